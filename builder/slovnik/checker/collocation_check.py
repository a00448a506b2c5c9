"""Detection of real-word errors: words whose near-homograph or paronym would form a collocation in the context."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import log

import numpy as np

from slovnik.checker.confusion_model import ConfusionModel
from slovnik.checker.cooccurrence import MAX_PAIR_DISTANCE, CooccurrenceCounts, count_cooccurrences
from slovnik.checker.inflection import Inflector
from slovnik.checker.input_text import Sentence, Word
from slovnik.checker.types import Diagnostic, ReferenceData
from slovnik.linguistics.orthography import find_single_edit_pairs
from slovnik.runtime.workers import Workers

CONTENT_POS = ("NOUN", "ADJ", "VERB", "ADV", "PROPN", "X")
BOUNDARY_POS = ("PUNCT", "CCONJ", "SCONJ")
MIN_WORD_LENGTH = 3
MIN_SCORE = 1.3
PRIOR_COUNT = 0.5
MIN_FREQUENCY_RATIO = 8
"""The suggested pair must be at least this many times as frequent in the corpus as the observed pair."""
WORD_FREQUENCY_WEIGHT = 0.15
DISTANT_LINK_PENALTY = 0.5
DISTANCE_SMOOTHING = 0.06
NO_DEPENDENCY_PENALTY = 0.5
REPETITION_PENALTY = 1.0
BASELINE_LOG_DICE, LOG_DICE_WEIGHT = 9, 0.15
CONTEXT_WEIGHT = 0.5


@dataclass(frozen=True)
class _Collocation:
    text: str
    frequency: int
    log_dice: float
    suggested_pos: str


@dataclass(frozen=True)
class _Candidate:
    """A candidate correction: replace the word at `word_index` with a form of `suggested_lemma_id`."""

    sentence: Sentence
    lemma_ids: list[int]
    """The corpus lemma id of each word of `sentence`, or -1 for an out-of-vocabulary word."""
    word_index: int
    collocate_index: int
    suggested_lemma_id: int
    collocation: _Collocation
    cost: float

    def get_lemma_pair(self, lemma_id: int, context_index: int) -> tuple[int, int]:
        """Return `lemma_id`, placed at `word_index`, and the lemma id at `context_index`, in text order."""
        context_id = self.lemma_ids[context_index]
        return (lemma_id, context_id) if self.word_index < context_index else (context_id, lemma_id)

    @property
    def observed_pair(self) -> tuple[str, int]:
        return self.sentence.words[self.word_index].lemma, self.lemma_ids[self.collocate_index]

    @property
    def context_indices(self) -> list[int]:
        window = range(max(self.word_index - 2, 0), min(self.word_index + 3, len(self.lemma_ids)))
        return [
            index
            for index in window
            if index not in (self.word_index, self.collocate_index) and self.lemma_ids[index] >= 0
        ]


class CollocationChecker:
    def __init__(self, reference: ReferenceData, workers: Workers) -> None:
        self.corpus, self.workers = reference.corpus, workers
        self.confusion_model, self.inflector = ConfusionModel(self.corpus.language), Inflector(self.corpus.language)
        words = self.corpus.words
        self.lemma_by_word, lemmas = words["folded"].factorize()
        self.lemmas: list[str] = lemmas.tolist()
        self.lemma_ids = {lemma: lemma_id for lemma_id, lemma in enumerate(self.lemmas)}
        self.lemma_frequency = np.bincount(self.lemma_by_word, words["frequency"])
        # In ascending order, the most frequent spelling of a lemma overwrites the others.
        order = np.argsort(words["frequency"].to_numpy(), kind="stable")
        self.citation_forms = dict(
            zip(self.lemma_by_word[order].tolist(), words["lemma"].iloc[order].tolist(), strict=True)
        )
        self.collocates: dict[int, dict[int, _Collocation]] = defaultdict(dict)
        pairs = reference.collocations[reference.collocations["score"] > 0].sort_values("frequency", kind="stable")
        pos, columns = words["pos"].tolist(), ("head", "dependent", "text", "frequency", "log_dice")
        for head, dependent, text, frequency, log_dice in zip(*(pairs[name].tolist() for name in columns), strict=True):
            for word_id, collocate_id in ((head, dependent), (dependent, head)):
                collocation = _Collocation(text, frequency, log_dice, pos[word_id])
                self.collocates[int(self.lemma_by_word[collocate_id])][int(self.lemma_by_word[word_id])] = collocation
        form_counts = self.corpus.inflections.assign(lemma=self.lemma_by_word[self.corpus.inflections["word"]])
        form_counts = form_counts.assign(form=self.corpus.forms["folded"].array[form_counts["form"].to_numpy()])
        form_counts = form_counts.groupby(["lemma", "form"], as_index=False)["frequency"].sum()
        form_counts = form_counts.sort_values("frequency", ascending=False, kind="stable")
        self.forms_by_lemma: dict[int, list[str]] = defaultdict(list)
        self.lemmas_by_form: dict[str, list[int]] = defaultdict(list)
        for lemma_id, form in zip(form_counts["lemma"].tolist(), form_counts["form"].tolist(), strict=True):
            self.forms_by_lemma[lemma_id].append(form)
            self.lemmas_by_form[form].append(lemma_id)

    def iter_diagnostics(self, sentences: Sequence[Sentence]) -> Iterator[Diagnostic]:
        candidates = list(self._iter_candidates(sentences))
        pairs = {
            pair
            for candidate in candidates
            for lemma_id in (candidate.suggested_lemma_id, candidate.lemma_ids[candidate.word_index])
            for index in (candidate.collocate_index, *candidate.context_indices)
            for pair in (candidate.get_lemma_pair(lemma_id, index), candidate.get_lemma_pair(lemma_id, index)[::-1])
        }
        excluded_sentences = sorted({candidate.sentence.text for candidate in candidates})
        counts = count_cooccurrences(self.corpus, self.lemma_by_word, pairs, excluded_sentences, self.workers)
        reported_positions: set[tuple[int, int]] = set()
        # A pair that recurs in several sentences is more probably a term of the text's domain than an error.
        sentence_counts = Counter(
            pair for pair, _ in {(candidate.observed_pair, candidate.sentence.text) for candidate in candidates}
        )
        scores = [
            self._score_candidate(candidate, counts)
            - REPETITION_PENALTY * log(sentence_counts[candidate.observed_pair])
            for candidate in candidates
        ]
        for score, candidate in sorted(zip(scores, candidates, strict=True), key=lambda item: -item[0]):
            paragraph, words = candidate.sentence.paragraph, candidate.sentence.words
            positions = {(paragraph, words[index].start) for index in (candidate.word_index, candidate.collocate_index)}
            if score >= MIN_SCORE and reported_positions.isdisjoint(positions):
                word, lemma_id = words[candidate.word_index], candidate.suggested_lemma_id
                reported_positions.add((paragraph, word.start))
                suggestion = self.inflector.inflect_word(
                    self.citation_forms[lemma_id], word, self.forms_by_lemma[lemma_id]
                )
                evidence = _format_evidence(candidate, counts)
                yield Diagnostic(paragraph, word.start, word.end, "collocation", suggestion, evidence)

    def _get_lemma_id(self, word: Word) -> int:
        """Return the lemma id of `word`, or -1. The corpus takes precedence, since it has the editor's corrections."""
        annotated_id, attested_ids = self.lemma_ids.get(word.lemma, -1), self.lemmas_by_form.get(word.form)
        return attested_ids[0] if attested_ids and annotated_id not in attested_ids else annotated_id

    def _iter_candidates(self, sentences: Sequence[Sentence]) -> Iterator[_Candidate]:
        input_forms = sorted({word.form for sentence in sentences for word in sentence.words if _is_checkable(word)})
        corpus_forms = [(lemma_id, form) for lemma_id in self.collocates for form in self.forms_by_lemma[lemma_id]]
        single_edit_ids = defaultdict(set)
        edit_pairs = find_single_edit_pairs(input_forms, [form for _, form in corpus_forms])
        for input_index, corpus_index in zip(*edit_pairs, strict=True):
            single_edit_ids[input_forms[input_index]].add(corpus_forms[corpus_index][0])
        confusion_cache: dict[tuple[str, str, str, int], list[tuple[int, float]]] = {}
        for sentence in sentences:
            lemma_ids = [self._get_lemma_id(word) for word in sentence.words]
            for word_index, collocate_index, is_near in _iter_links(sentence.words):
                word, collocates = sentence.words[word_index], self.collocates.get(lemma_ids[collocate_index])
                if not collocates or not _is_checkable(word):
                    continue
                if self._is_collocate(word, lemma_ids[word_index], collocates):
                    continue
                if (key := (word.form, word.lemma, word.pos, lemma_ids[collocate_index])) not in confusion_cache:
                    confusion_cache[key] = list(self._iter_confusions(word, collocates, single_edit_ids[word.form]))
                for lemma_id, cost in confusion_cache[key]:
                    cost += DISTANT_LINK_PENALTY * (not is_near)
                    yield _Candidate(
                        sentence, lemma_ids, word_index, collocate_index, lemma_id, collocates[lemma_id], cost
                    )

    def _is_collocate(self, word: Word, lemma_id: int, collocates: dict[int, _Collocation]) -> bool:
        return lemma_id in collocates or not collocates.keys().isdisjoint(self.lemmas_by_form.get(word.form, ()))

    def _iter_confusions(
        self, word: Word, collocates: dict[int, _Collocation], single_edit_ids: set[int]
    ) -> Iterator[tuple[int, float]]:
        """Yield the lemma id and the confusion cost of each of the `collocates` that is confusable with `word`."""
        for lemma_id, collocation in collocates.items():
            cost = self.confusion_model.compute_cost(
                word.lemma, word.pos, self.lemmas[lemma_id], collocation.suggested_pos, lemma_id in single_edit_ids
            )
            if cost is not None and not self._is_same_lexeme(word, lemma_id):
                yield lemma_id, cost

    def _is_same_lexeme(self, word: Word, lemma_id: int) -> bool:
        """Test whether `word` and `lemma_id` share a dictionary lemma. The annotator may split a lexeme's forms."""
        word_lemmas = self.inflector.get_lemmas(word.form)
        return (
            any(word_lemmas & self.inflector.get_lemmas(form) for form in self.forms_by_lemma[lemma_id][:1])
            or self.lemmas[lemma_id] in word_lemmas
        )

    def _score_candidate(self, candidate: _Candidate, counts: CooccurrenceCounts) -> float:
        """Return the approximate log-odds that the author intended the lemma that `candidate` suggests."""
        word_index, collocate_index = candidate.word_index, candidate.collocate_index
        observed_id, suggested_id = candidate.lemma_ids[word_index], candidate.suggested_lemma_id
        counts_by_distance = counts[candidate.get_lemma_pair(suggested_id, collocate_index)]
        suggested_count, observed_count = sum(counts_by_distance), _count_observed_pair(candidate, counts)
        if not suggested_count or MIN_FREQUENCY_RATIO * observed_count > suggested_count:
            return -np.inf
        smoothed_count = (
            counts_by_distance[min(abs(word_index - collocate_index), MAX_PAIR_DISTANCE + 1) - 1]
            + DISTANCE_SMOOTHING * suggested_count
        )
        score = log(smoothed_count / (observed_count + PRIOR_COUNT)) - candidate.cost
        score += LOG_DICE_WEIGHT * (candidate.collocation.log_dice - BASELINE_LOG_DICE)
        observed_frequency = self.lemma_frequency[observed_id] if observed_id >= 0 else 0
        score -= WORD_FREQUENCY_WEIGHT * log(1 + observed_frequency)
        for context_index in candidate.context_indices:
            # Add the context word's smoothed PMI with the suggested lemma, and subtract its PMI with the observed one.
            context_probability = self.lemma_frequency[candidate.lemma_ids[context_index]] / self.corpus.size
            distance = abs(word_index - context_index)
            for lemma_id, frequency, sign in (
                (suggested_id, self.lemma_frequency[suggested_id], 1),
                (observed_id, observed_frequency, -1),
            ):
                pair_count = counts[candidate.get_lemma_pair(lemma_id, context_index)][distance - 1]
                expected_count = frequency * context_probability
                score += sign * CONTEXT_WEIGHT / distance * log((pair_count + 1) / (expected_count + 1))
        words = candidate.sentence.words
        return score - NO_DEPENDENCY_PENALTY * (
            words[word_index].head != collocate_index and words[collocate_index].head != word_index
        )


def _count_observed_pair(candidate: _Candidate, counts: CooccurrenceCounts) -> int:
    pair = candidate.get_lemma_pair(candidate.lemma_ids[candidate.word_index], candidate.collocate_index)
    return sum(counts[pair] + counts[pair[::-1]])


def _format_evidence(candidate: _Candidate, counts: CooccurrenceCounts) -> str:
    left_index, right_index = sorted((candidate.word_index, candidate.collocate_index))
    separator = " " if right_index - left_index == 1 else " … "
    observed_text = separator.join(candidate.sentence.words[index].text.lower() for index in (left_index, right_index))
    collocation = candidate.collocation
    return (
        f"in the corpus «{collocation.text}»: {collocation.frequency} (logDice {collocation.log_dice:.1f}); "
        f"«{observed_text}»: {_count_observed_pair(candidate, counts)}"
    )


def _is_checkable(word: Word) -> bool:
    is_name = word.pos == "PROPN" and not word.text.islower()
    return word.pos in CONTENT_POS and len(word.form) >= MIN_WORD_LENGTH and word.form.isalpha() and not is_name


def _iter_links(words: Sequence[Word]) -> Iterator[tuple[int, int, bool]]:
    """Yield `(index, linked_index, is_near)` in both directions for each arc and each nearby pair of `words`.

    Nearby pairs are included because a wrong word causes parser errors. `is_near` requires a distance within
    `MAX_PAIR_DISTANCE`, and either an arc or no intervening content word.
    """
    links = {}
    for left, word in enumerate(words):
        for right in range(left + 1, min(left + MAX_PAIR_DISTANCE + 1, len(words))):
            if word.pos in BOUNDARY_POS or words[right].pos in BOUNDARY_POS:
                break
            links[left, right] = all(inner_word.pos not in CONTENT_POS for inner_word in words[left + 1 : right])
    for index, word in enumerate(words):
        if word.head >= 0:
            left, right = sorted((index, word.head))
            links[left, right] = (left, right) in links
    for (left, right), is_near in links.items():
        yield left, right, is_near
        yield right, left, is_near
