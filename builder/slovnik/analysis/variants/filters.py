"""Filters variant candidates by dictionary membership, frequency and context similarity."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property, partial
from math import inf, log
from typing import NamedTuple

import numpy as np

from slovnik.analysis.variants.candidates import Candidate, MatchKind, find_candidates
from slovnik.analysis.variants.lexemes import Lexemes
from slovnik.analysis.variants.pairs import VariantKind, VariantPair, sort_by_frequency
from slovnik.analysis.variants.usage import count_contexts, find_words
from slovnik.core.identity import normalize_text
from slovnik.corpus.store import Corpus
from slovnik.linguistics.orthography import CharacterNgrams, StringEdit, apply_edit, get_orthography
from slovnik.runtime.workers import Workers

MIN_FIT_PROVEN, MIN_FIT_LIKELY, MIN_FIT_POSSIBLE, MIN_FIT_DOUBTFUL, MIN_FIT_UNLIKELY = -inf, -0.5, 0.0, 0.6, 1.2
"""Thresholds for `ContextCounts.compute_context_fit`. Weaker orthographic evidence requires a higher fit."""
MIN_CORPUS_FREQUENCY_RATIO = 3
"""The minimum ratio of the corpus frequency of a word to that of its typo."""
MIN_REFERENCE_FREQUENCY_RATIO = 30
"""The same ratio for the frequencies in general language."""
MIN_ESTABLISHED_FREQUENCY, MIN_ESTABLISHED_RATIO = 5, 0.02
"""A spelling with this frequency, and this ratio to the target's frequency, is a variant rather than a typo."""
MIN_VARIANT_RATIO = 0.15
TYPO_CANDIDATES_PER_OCCURRENCE = 100
SHORT_WORD_LENGTH, MIN_LONG_WORD_LENGTH = 5, 9


class _Proposal(NamedTuple):
    """A pair that is accepted if its context fit exceeds `min_fit`."""

    pair: VariantPair
    min_fit: float


def iter_word_variants(corpus: Corpus, lexemes: Lexemes, min_frequency: int, workers: Workers) -> Iterator[VariantPair]:
    evaluator = _CandidateEvaluator(corpus, lexemes)
    proposals_by_pair = defaultdict(list)
    for candidate in find_candidates(lexemes, evaluator.orthography, min_frequency):
        if proposal := evaluator.evaluate_candidate(candidate):
            proposals_by_pair[candidate.source_id, candidate.target_id].append(proposal)
    if not proposals_by_pair:
        return
    lexeme_ids = np.unique(np.array(list(proposals_by_pair), np.int64))
    item_by_lexeme = np.full(len(lexemes.table) + 1, -1, np.int32)
    item_by_lexeme[lexeme_ids] = np.arange(len(lexeme_ids))
    contexts = count_contexts(corpus, partial(find_words, item_by_lexeme[lexemes.lexeme_by_word]), workers)
    for lexeme_pair, proposals in proposals_by_pair.items():
        pair, min_fit = min(proposals, key=lambda proposal: proposal.min_fit)
        rare_id, frequent_id = sorted(lexeme_pair, key=evaluator.frequency.__getitem__)
        context_fit = contexts.compute_context_fit(int(item_by_lexeme[rare_id]), int(item_by_lexeme[frequent_id]))
        if context_fit > min_fit:
            yield replace(pair, strength=min(context_fit - min_fit, 10) + log(evaluator.frequency[frequent_id]) / 4)


class _CandidateEvaluator:
    """Applies the checks that need no context. The list attributes are indexed by lexeme id."""

    def __init__(self, corpus: Corpus, lexemes: Lexemes) -> None:
        self.lexemes, self.orthography = lexemes, get_orthography(corpus.language)
        columns = lexemes.columns
        self.frequency, self.reference_frequency = columns["frequency"], columns["reference_frequency"]
        self.is_known, self.is_name = columns["is_known"], columns["is_name"]
        self.lemma, self.form = columns["folded"], columns["form"]
        self.typo_candidate_count = int(lexemes.table["is_typo_candidate"].sum())
        self._handlers: dict[MatchKind, Callable[[Candidate], _Proposal | None]] = {
            "standard": self._evaluate_standard,
            "skeleton": self._evaluate_skeleton,
            "typo": self._evaluate_typo,
            "hyphen": self._evaluate_hyphen,
            "layout": self._evaluate_layout,
            "transliteration": self._evaluate_transliteration,
        }

    @cached_property
    def character_ngrams(self) -> CharacterNgrams:
        spellings = self.lexemes.spellings
        is_typo_candidate = self.lexemes.table["is_typo_candidate"].to_numpy()[spellings["lexeme"]]
        return CharacterNgrams(spellings["spelling"][~is_typo_candidate].tolist())

    def evaluate_candidate(self, candidate: Candidate) -> _Proposal | None:
        return self._handlers[candidate.match_kind](candidate)

    def _build_proposal(self, candidate: Candidate, kind: VariantKind, min_fit: float) -> _Proposal:
        """Prefer the more frequent form, unless only the other is in the dictionary and reaches `MIN_VARIANT_RATIO`."""
        source_id, target_id = candidate.source_id, candidate.target_id
        known_id, unknown_id = (source_id, target_id) if self.is_known[source_id] else (target_id, source_id)
        forms = self.lexemes.build_variant_form(known_id), self.lexemes.build_variant_form(unknown_id)
        prefers_known = (
            self.is_known[source_id] != self.is_known[target_id]
            and kind != "transliteration"
            and self.frequency[known_id] >= MIN_VARIANT_RATIO * self.frequency[unknown_id]
        )
        return _Proposal(VariantPair(*(forms if prefers_known else sort_by_frequency(*forms)), kind), min_fit)

    def _evaluate_standard(self, candidate: Candidate) -> _Proposal | None:
        texts, lexeme_ids = self.lexemes.columns["text"], (candidate.source_id, candidate.target_id)
        has_reliable_lemmas = all(normalize_text(texts[lexeme_id]) == self.lemma[lexeme_id] for lexeme_id in lexeme_ids)
        return self._build_proposal(candidate, "spelling", MIN_FIT_PROVEN) if has_reliable_lemmas else None

    def _evaluate_skeleton(self, candidate: Candidate) -> _Proposal | None:
        _, source_id, target_id, source_stem, target_stem = candidate
        forms = self.form[source_id], self.form[target_id]
        if source_stem[-1] != target_stem[-1] or any(map(self.orthography.is_derived, forms)):
            return None
        is_likely = self.frequency[source_id] > 1 or len(source_stem) > SHORT_WORD_LENGTH + 2
        return self._build_proposal(candidate, "spelling", MIN_FIT_LIKELY if is_likely else MIN_FIT_POSSIBLE)

    def _evaluate_transliteration(self, candidate: Candidate) -> _Proposal | None:
        frequency, length = self.frequency[candidate.source_id], len(candidate.source_spelling)
        if frequency == 1 and length < SHORT_WORD_LENGTH:
            return None
        is_confident = frequency > 1 and length >= SHORT_WORD_LENGTH
        return self._build_proposal(candidate, "transliteration", -0.2 if is_confident else MIN_FIT_DOUBTFUL)

    def _evaluate_layout(self, candidate: Candidate) -> _Proposal | None:
        _, foreign_id, native_id, foreign_spelling, native_spelling = candidate
        correct_id = max(foreign_id, native_id, key=self._get_plausibility_key)
        error_id, text = (foreign_id, foreign_spelling) if correct_id == native_id else (native_id, native_spelling)
        if self.is_known[error_id] and self._is_too_frequent_for_typo(error_id, correct_id):
            return None
        forms = self.lexemes.build_variant_form(correct_id), self.lexemes.build_variant_form(error_id, text)
        min_fit = MIN_FIT_PROVEN if len(text) > SHORT_WORD_LENGTH else MIN_FIT_DOUBTFUL
        return _Proposal(VariantPair(*forms, "layout"), min_fit)

    def _get_plausibility_key(self, lexeme_id: int) -> tuple[bool, float, int]:
        return self.is_known[lexeme_id], self.reference_frequency[lexeme_id], self.frequency[lexeme_id]

    def _is_too_frequent_for_typo(self, source_id: int, target_id: int) -> bool:
        frequencies = self.reference_frequency
        return bool(frequencies[source_id] * MIN_REFERENCE_FREQUENCY_RATIO > frequencies[target_id])

    def _is_established_spelling(self, source_id: int, target_id: int) -> bool:
        min_frequency = max(MIN_ESTABLISHED_FREQUENCY, MIN_ESTABLISHED_RATIO * self.frequency[target_id])
        return bool(self.frequency[source_id] >= min_frequency)

    def _evaluate_hyphen(self, candidate: Candidate) -> _Proposal | None:
        _, hyphenated_id, solid_id, spelling, _ = candidate
        left, _, right = spelling.partition("-")
        lemma, orthography = self.lemma[hyphenated_id], self.orthography
        if lemma in orthography.distinct_words or "-" not in lemma:
            return None
        if self.is_name[hyphenated_id] != self.is_name[solid_id]:
            return None
        are_both_known = self.is_known[solid_id] and self.is_known[hyphenated_id]
        if are_both_known and (len(right) < 3 or lemma.replace("-", "") != self.lemma[solid_id]):
            return None
        # Exclude hyphens that transcribe pronunciation: «со-вершенно», «н-нет».
        is_compound = len(right) > 3 and orthography.is_known(right) and orthography.is_compound_prefix(left)
        min_frequency = max(2, MIN_VARIANT_RATIO * self.frequency[solid_id])
        is_frequent = self.frequency[hyphenated_id] >= min_frequency and len(right) > 2
        if self.is_known[hyphenated_id] or is_compound or is_frequent:
            min_fit = MIN_FIT_PROVEN if len(spelling) >= MIN_LONG_WORD_LENGTH else 2 * MIN_FIT_LIKELY
            return self._build_proposal(candidate, "hyphen", min_fit)
        return None

    def _evaluate_typo(self, candidate: Candidate) -> _Proposal | None:
        _, source_id, target_id, misspelling, correction = candidate
        source_frequency, target_frequency = self.frequency[source_id], self.frequency[target_id]
        orthography = self.orthography
        if target_frequency < source_frequency or (
            not self.is_known[target_id]
            and (self.is_known[source_id] or target_frequency < MIN_CORPUS_FREQUENCY_RATIO * source_frequency)
        ):
            return None
        if misspelling == self.lemma[source_id] != self.form[source_id]:
            # The lemma is predicted, so the same edit must also correct the attested form.
            misspelling, correction = self.form[source_id], apply_edit(self.form[source_id], misspelling, correction)
            if not correction or not (
                orthography.is_known(correction) or correction in self.lexemes.lexeme_by_spelling
            ):
                return None
        if correction[0] != self.lemma[target_id][0]:
            return None
        if orthography.get_stem(misspelling) == orthography.get_stem(correction):
            return None
        edit = StringEdit.from_strings(misspelling, correction)
        if orthography.derivation_pattern.search(f"{edit.prefix}[{edit.old}/{edit.new}]{edit.suffix}"):
            return None
        min_fit = self._compute_typo_threshold(Candidate("typo", source_id, target_id, misspelling, correction), edit)
        is_established = self._is_established_spelling(source_id, target_id) and not self.is_known[source_id]
        if min_fit is None or (not is_established and self._is_too_frequent_for_typo(source_id, target_id)):
            return None
        misspelled_lemma = apply_edit(self.lemma[target_id], correction, misspelling) if source_frequency > 1 else ""
        variant = self.lexemes.build_variant_form(source_id, misspelled_lemma or misspelling)
        kind: VariantKind = "spelling" if is_established else "typo"
        return _Proposal(VariantPair(self.lexemes.build_variant_form(target_id), variant, kind), min_fit)

    def _compute_typo_threshold(self, candidate: Candidate, edit: StringEdit) -> float | None:
        """Return the minimum context fit for a typo `candidate`, or None if its source is probably a separate word."""
        _, source_id, target_id, misspelling, correction = candidate
        source_frequency, target_frequency = self.frequency[source_id], self.frequency[target_id]
        is_long, is_short = len(misspelling) >= MIN_LONG_WORD_LENGTH, len(misspelling) <= SHORT_WORD_LENGTH + 1
        has_unseen_ngram = self.character_ngrams.has_unseen_ngram(edit)
        min_fit = MIN_FIT_LIKELY if is_long else MIN_FIT_DOUBTFUL if is_short else MIN_FIT_POSSIBLE
        if source_frequency > 2 and len(self.orthography.get_stem(misspelling)) < SHORT_WORD_LENGTH:
            return None
        # An accidental match is more probable for a rare target and in a corpus with many typo candidates.
        coincidence_log_odds = log(self.typo_candidate_count / (TYPO_CANDIDATES_PER_OCCURRENCE * target_frequency))
        min_fit += min(max(coincidence_log_odds / 3, -1), 0)
        if self.is_known[source_id] and is_short:
            return None
        is_derived = self.orthography.is_derived(misspelling)
        # Derived words can be homophones of other words: «ввернуться» of «вернуться», «подпивали» of «подпевали».
        if is_derived and (len(misspelling) > len(correction) or source_frequency == 1):
            return None
        if self.orthography.is_homophone(misspelling, correction):
            return min_fit + MIN_FIT_LIKELY * has_unseen_ngram if self.is_known[target_id] else MIN_FIT_UNLIKELY
        if target_frequency < MIN_CORPUS_FREQUENCY_RATIO * source_frequency or is_derived:
            return None
        if not (is_long or has_unseen_ngram):
            return None
        if sorted(misspelling) == sorted(correction):
            return min_fit + MIN_FIT_LIKELY
        if self.is_known[source_id] or self._is_established_spelling(source_id, target_id):
            return None
        return max(coincidence_log_odds, 0) + (min_fit if has_unseen_ngram else MIN_FIT_UNLIKELY)
