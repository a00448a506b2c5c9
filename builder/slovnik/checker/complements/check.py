"""Turns the probable corrections of complements into diagnostics, each with the corpus's phrase and its count."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from slovnik.checker.complements.candidates import OFFERED_COLUMNS, get_columns
from slovnik.checker.complements.counts import ComplementCounts, load_general_counts
from slovnik.checker.complements.extraction import KEY_COLUMNS, MODIFIER_FRAME, count_complements
from slovnik.checker.complements.lexicon import get_preposition, load_lexicon
from slovnik.checker.complements.scoring import MIN_PROBABILITY_BY_KIND, rank_corrections, score_candidates
from slovnik.checker.complements.text_links import TextLinks
from slovnik.checker.inflection import Inflector, count_forms
from slovnik.checker.input_text import Sentence, Word
from slovnik.checker.types import Diagnostic, ReferenceData
from slovnik.core.columns import get_rows
from slovnik.core.identity import normalize_text
from slovnik.runtime.workers import Workers

NON_COMPLEMENT_RELATIONS = ("nsubj", "conj")


class _Phrase(NamedTuple):
    text: str
    frequency: int


class ComplementChecker:
    """A `row` is a row of `rank_corrections`, with names in place of ids."""

    def __init__(self, reference: ReferenceData, workers: Workers) -> None:
        self._reference, self._workers, self._language = reference, workers, reference.corpus.language
        self._lexicon, self._inflector = load_lexicon(self._language), Inflector(self._language)
        self._form_counts = count_forms(reference.corpus)

    def iter_diagnostics(self, sentences: Sequence[Sentence]) -> Iterator[Diagnostic]:
        """Yield the best correction of each complement that is probably wrong, the most probable first."""
        if not sentences:
            return
        text = TextLinks(sentences, self._language)
        corpus_counts = count_complements(self._reference.corpus, [item.text for item in sentences], self._workers)
        general_counts = [load_general_counts(self._language)]
        counts = ComplementCounts(self._language, corpus_counts, general_counts)
        rows = rank_corrections(self._drop_unusable(_add_corpus_counts(score_candidates(text, counts), counts), counts))
        rows = rows[rows["error_probability"] >= rows["kind"].map(MIN_PROBABILITY_BY_KIND).astype(float)]
        rows = rows.assign(**{name: counts.decode(rows[name].to_numpy()) for name in {*KEY_COLUMNS, *OFFERED_COLUMNS}})
        phrases = self._find_phrases(self._reference.collocations, set(rows["noun"]))
        for row in get_rows(rows):
            words = text.words
            if row.kind == "word":
                span = [words[row.head_token]]
                suggestion = self._inflector.inflect_head(row.offered_head, span[0], self._form_counts)
            else:
                span, has_preposition = words[row.first_token : row.token + 1], row.preposition_token >= 0
                suggestion = self._inflector.apply_frame(span, has_preposition, row.offered_frame, self._form_counts)
            if "".join(normalize_text(suggestion).split()) != "".join(word.form for word in span):
                phrase = _look_up_phrase(phrases, row) or self._cite_correction(row, words)
                written_text = _join_words(words, {row.head_token, row.preposition_token, row.token} - {-1})
                evidence = f"in the corpus «{phrase.text}»: {phrase.frequency}; «{written_text}»: {row.written_count}"
                paragraph = sentences[text.sentence_indices[row.token]].paragraph
                yield Diagnostic(paragraph, span[0].start, span[-1].end, "collocation", suggestion, evidence)

    def _drop_unusable(self, rows: pd.DataFrame, counts: ComplementCounts) -> pd.DataFrame:
        """Drop the candidates that the editor rejected, and those with less evidence than `min_frequency`."""
        reference = self._reference
        rejected = {key[:3] for key in self._find_phrases(reference.rejected_collocations, None)}
        rejected_lemmas = set(map(self._lexicon.get_lexeme, reference.rejected_lemmas))
        is_rejected = [
            (head, get_preposition(frame), noun) in rejected or not rejected_lemmas.isdisjoint((head, noun))
            for head, frame, noun in zip(*map(counts.decode, get_columns(rows, *OFFERED_COLUMNS)), strict=True)
        ]
        slot_count = rows[["head_slot_count", "noun_slot_count"]].max(axis=1)
        evidence_count = rows["offered_count"].mask(rows["kind"] == "frame", slot_count)
        return rows[~np.array(is_rejected, bool) & (evidence_count >= reference.min_frequency)]

    def _find_phrases(self, pairs: pd.DataFrame | None, nouns: set[str] | None) -> dict[tuple[str, ...], _Phrase]:
        """Return the most frequent of `pairs` by head, preposition, noun and case, for `nouns` or for all."""
        if pairs is None:
            return {}
        lemmas = np.array([*self._reference.corpus.words["folded"].tolist(), ""], object)
        pairs = pairs.assign(**{name: lemmas[pairs[name]] for name in ("head", "preposition", "dependent")})
        if nouns is not None:
            pairs = pairs[pairs["head"].isin(nouns) | pairs["dependent"].isin(nouns)]
        pairs = pairs[~pairs["relation"].isin(NON_COMPLEMENT_RELATIONS)].sort_values("frequency", kind="stable")
        phrases: dict[tuple[str, ...], _Phrase] = {}
        for row in get_rows(pairs[["head", "preposition", "dependent", "relation", "text", "frequency"]]):
            head, noun, case = row.head, row.dependent, row.relation.rpartition(":")[2]
            if row.relation == "amod":
                head, noun, case = noun, head, MODIFIER_FRAME.strip()
            key = self._lexicon.get_lexeme(head), row.preposition, noun, case if case.istitle() else ""
            phrases[key] = _Phrase(row.text, row.frequency)
        return phrases

    def _cite_correction(self, row: Any, words: Sequence[Word]) -> _Phrase:
        """Cite a correction that is no row of the dictionary: the phrase, else the head's frame, else the noun's."""
        noun, (preposition, _, case) = words[row.token], row.offered_frame.partition(" ")
        head = row.offered_head if row.kind == "word" else words[row.head_token].lemma
        if row.offered_frame == MODIFIER_FRAME:
            adjective = self._inflector.inflect_head(head, words[row.head_token], self._form_counts)
            return _Phrase(f"{adjective} {noun.text}".lower(), row.offered_count)
        complement = self._inflector.apply_frame([noun], False, row.offered_frame, self._form_counts).lower()
        if row.offered_count >= self._reference.min_frequency:
            return _Phrase(f"{head} {complement}", row.offered_count)
        if row.head_slot_count >= self._reference.min_frequency and (row.is_head_evidence or not preposition):
            return _Phrase(" ".join(filter(None, (head, preposition, case and f"+ {case}"))), row.head_slot_count)
        return _Phrase(complement, row.noun_slot_count)


def _add_corpus_counts(rows: pd.DataFrame, counts: ComplementCounts) -> pd.DataFrame:
    heads, frames, nouns = get_columns(rows, *OFFERED_COLUMNS)
    totals = {
        "written_count": counts.get_totals(**dict(zip(KEY_COLUMNS, get_columns(rows, *KEY_COLUMNS), strict=True))),
        "offered_count": counts.get_totals(head=heads, frame=frames, noun=nouns),
        "head_slot_count": counts.get_totals(head=heads, frame=frames),
        "noun_slot_count": counts.get_totals(frame=frames, noun=nouns),
    }
    head_share, noun_share = (
        totals[name].corpus / (counts.get_occurrences(ids).corpus + 1)
        for name, ids in (("head_slot_count", heads), ("noun_slot_count", nouns))
    )
    columns = {name: total.corpus.astype(int) for name, total in totals.items()}
    return rows.assign(**columns, is_head_evidence=head_share >= noun_share)


def _look_up_phrase(phrases: dict[tuple[str, ...], _Phrase], row: Any) -> _Phrase | None:
    preposition, _, case = row.offered_frame.partition(" ")
    key = row.offered_head, preposition, row.noun
    return (phrases.get((*key, case)) or phrases.get((*key, ""))) if row.offered_count else None


def _join_words(words: Sequence[Word], indices: set[int]) -> str:
    parts = [("" if index - 1 in indices else "… ") + words[index].text.lower() for index in sorted(indices)]
    return " ".join(parts).removeprefix("… ")
