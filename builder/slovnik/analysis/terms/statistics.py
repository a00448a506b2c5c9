"""Corpus statistics of the term candidates, which are the input of every ranker."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from slovnik.analysis.results import Definitions
from slovnik.analysis.terms.candidates import Candidates, count_candidates
from slovnik.analysis.terms.nesting import Nesting, find_nesting
from slovnik.analysis.terms.word_classes import COMPOUND_CLASS, load_word_classes
from slovnik.core.arrays import Floats, Ints, Mask
from slovnik.core.columns import is_in
from slovnik.core.identity import build_entry_key, get_key_words, normalize_text
from slovnik.corpus.store import Corpus
from slovnik.linguistics.misspellings import find_misspellings
from slovnik.linguistics.term_lexicon import TermLexicon, build_lexicon, match_word_list
from slovnik.runtime.settings import TermSettings, compute_required_frequency
from slovnik.runtime.workers import Workers

MIN_ESTABLISHED_FREQUENCY = 3
NARRATIVE_PRIOR_WEIGHT = 5
MAX_NARRATIVE_RATIO = 0.35
MAX_EXHAUSTIVE_CORPUS_WORDS = 500_000
"""Most candidates occur once, so scoring them all in a larger corpus would dominate time and memory."""


@dataclass(frozen=True)
class CandidateStatistics:
    corpus: Corpus
    lexicon: TermLexicon
    candidates: Candidates
    nesting: Nesting
    keys: list[str]
    is_defined: Mask
    is_abbreviated: Mask
    definition_confidence: Floats
    """The confidence of the candidate's best definition, even if that is too low to publish, or 0."""
    defined_term_counts: Ints
    """For each id of `lexicon.lemma`, the number of defined phrases that contain it."""

    @cached_property
    def is_established(self) -> Mask:
        return self.candidates.frequency >= _compute_established_frequency(self.corpus)

    @cached_property
    def content_mask(self) -> Mask:
        """A mask over `candidates.words` of the head and of every word that is not a function word or a hyphen."""
        mask = self.candidates.match_words(~self.lexicon.is_linking)
        mask[np.arange(len(mask)), self.candidates.head] = True
        return mask

    @cached_property
    def word_count(self) -> Ints:
        word_mask = self.candidates.match_words(self.corpus.is_word & ~self.lexicon.is_hyphen)
        return np.asarray(np.maximum(word_mask.sum(axis=1), 1))

    @cached_property
    def weirdness(self) -> Floats:
        """The relative frequency in the corpus divided by that in the reference corpus.

        The reference has only single words, so a phrase gets the geometric mean of its content words' frequencies.
        """
        log_frequencies = np.log(self.lexicon.reference_frequency)[self.candidates.words]
        reference_frequency = np.exp((log_frequencies * self.content_mask).sum(axis=1) / self.content_mask.sum(axis=1))
        return np.asarray(self.candidates.frequency / max(self.corpus.size, 1) / reference_frequency)

    @cached_property
    def tf_idf(self) -> Floats:
        """tf-idf over documents, or over sections if the corpus has a single document."""
        unit = "documents" if len(self.corpus.documents) > 1 else "sections"
        document_frequency = self.candidates.counts[unit].to_numpy()
        return np.asarray(
            self.candidates.frequency * np.log((len(getattr(self.corpus, unit)) + 1) / document_frequency)
        )

    @cached_property
    def is_excluded(self) -> Mask:
        """A mask of the candidates that are never listed.

        These are personal names and, unless the corpus defines them, candidates that consist only of academic words and
        words whose lemma mostly has another part of speech.
        """
        is_academic = ~(
            self.content_mask
            & ~self.candidates.match_words(
                match_word_list(self.corpus, self.corpus.language.resources.terms.academic_words)
            )
        ).any(axis=1)
        single_word_frequency, lemma = (
            self.candidates.frequency * (self.candidates.length == 1),
            self.lexicon.lemma[self.candidates.head_word],
        )
        is_minority_pos = (single_word_frequency > 0) & (
            3 * single_word_frequency < np.bincount(lemma, single_word_frequency)[lemma]
        )
        return np.asarray(
            ((is_academic | is_minority_pos) & ~self.is_defined) | (self.compute_flag_ratio("person") > 0.5)
        )

    @cached_property
    def is_capitalized(self) -> Mask:
        """A mask of the candidates that are almost always capitalized, other than by sentence-initial position."""
        return np.asarray(
            (self.compute_flag_ratio("small") < 0.1)
            & (self.compute_flag_ratio("capital") + self.compute_flag_ratio("proper") > 0.5)
        )

    @cached_property
    def is_name(self) -> Mask:
        """A mask of the capitalized candidates other than eponyms, whose head is in lower case: "Doppler effect"."""
        return np.asarray(self.is_capitalized & (self.compute_flag_ratio("capital_head") > 0.5))

    @cached_property
    def is_introduced(self) -> Mask:
        """A mask of the candidates that the text names, explains or uses as a heading at least once."""
        flags = ["named_whole", "definiendum", "whole_heading"]
        return np.asarray(self.candidates.counts[flags].to_numpy().any(axis=1) | self.is_abbreviated)

    @cached_property
    def is_misspelled(self) -> Mask:
        """A mask of the undefined candidates with a misspelling of a more frequent word."""
        lemmas = self.corpus.words["folded"]
        is_unattested = self.lexicon.reference_frequency <= self.lexicon.min_reference_frequency
        misspellings = find_misspellings(self.corpus, lemmas[is_unattested & lemmas.str.isalpha()])
        return np.asarray(self.candidates.match_words(is_in(lemmas, list(misspellings))).any(axis=1) & ~self.is_defined)

    @cached_property
    def is_compound(self) -> Mask:
        """A mask of the compounds of the general language, in either number."""
        return self.match_compounds(True) | self.match_compounds(False)

    def match_compounds(self, is_head_lemmatized: bool) -> Mask:
        """Return a mask of the candidates whose wording is a compound of the general language."""
        compounds = load_word_classes(self.corpus.language)[COMPOUND_CLASS]
        if not len(compounds):
            return np.zeros(len(self.keys), bool)
        return np.asarray(pc.is_in(self.get_wordings(is_head_lemmatized), compounds))

    def get_wordings(self, is_head_lemmatized: bool) -> pa.Array:
        """Return the normalized text of each candidate's best occurrence, with spaces for hyphen tokens."""
        candidates, lemmas = self.candidates, self.corpus.words["folded"]
        texts = pa.chunked_array(pd.concat([self.corpus.forms["folded"], lemmas])).cast(pa.string()).combine_chunks()
        text_ids = candidates.forms.copy()
        if is_head_lemmatized:
            text_ids[np.arange(len(text_ids)), candidates.head] = len(self.corpus.forms) + candidates.head_word
        word_mask = candidates.match_words(~self.lexicon.is_hyphen)
        offsets = np.concatenate([[0], np.cumsum(word_mask.sum(axis=1))])
        word_lists = pa.ListArray.from_arrays(offsets, texts.take(text_ids[word_mask]))
        return pc.replace_substring(pc.binary_join(word_lists, " "), " '", "'")

    @cached_property
    def is_narrative(self) -> Mask:
        """A mask of the candidates that often occur in sentences with personal pronouns or exclamations.

        The ratio is smoothed toward the corpus-wide ratio with `NARRATIVE_PRIOR_WEIGHT` pseudo-counts.
        """
        narrative_counts, frequency = self.candidates.counts["narrative"].to_numpy(), self.candidates.frequency
        prior_ratio = narrative_counts[self.is_established].sum() / max(frequency[self.is_established].sum(), 1)
        ratio = (narrative_counts + NARRATIVE_PRIOR_WEIGHT * prior_ratio) / (frequency + NARRATIVE_PRIOR_WEIGHT)
        return np.asarray(ratio > MAX_NARRATIVE_RATIO)

    def compute_flag_ratio(self, flag: str) -> Floats:
        """Return the share of each candidate's occurrences that have `flag`, one of `FLAGS` or `CONTEXT_FLAGS`."""
        return np.asarray(self.candidates.counts[flag].to_numpy() / self.candidates.frequency)


def compute_candidate_statistics(
    corpus: Corpus,
    definitions: Definitions,
    reference: Corpus | None,
    min_frequency: int,
    settings: TermSettings,
    workers: Workers,
    count_rare: bool = False,
) -> CandidateStatistics:
    """Count the candidates of `corpus`, and mark those that `definitions` defines or abbreviates.

    `count_rare` adds candidates below `min_frequency`: all in a small corpus, and otherwise the introduced ones.
    """
    is_exhaustive = count_rare and corpus.size <= MAX_EXHAUSTIVE_CORPUS_WORDS
    lexicon = workers.submit(build_lexicon, corpus, reference).result()
    candidates = count_candidates(
        corpus,
        lexicon,
        settings.patterns,
        1 if is_exhaustive else min(min_frequency, _compute_established_frequency(corpus)),
        count_rare,
        workers,
    )
    lemmas, pos = corpus.words["lemma"].tolist(), corpus.words["pos"].tolist()
    keys = [
        build_entry_key([lemmas[word] for word in words.tolist() if word >= 0], pos[head])
        for words, head in zip(candidates.words, candidates.head_word.tolist(), strict=True)
    ]
    normalized_keys = pd.Index(_normalize_keys(keys), dtype="str")
    abbreviations = definitions.abbreviations
    is_defined = normalized_keys.isin(_normalize_keys(definitions.definitions["key"]))
    is_abbreviated = normalized_keys.isin(_normalize_keys([*abbreviations["key"], *abbreviations["full_key"]]))
    scored = pd.concat(table[["key", "confidence"]] for table in (definitions.definitions, definitions.alternatives))
    best_confidence = scored["confidence"].groupby(np.array(_normalize_keys(scored["key"]), str)).max()
    defined_terms = definitions.definitions.drop_duplicates("key")["words"]
    defined_words = [word for word_ids in defined_terms if len(word_ids) > 1 for word in word_ids]
    return CandidateStatistics(
        corpus,
        lexicon,
        candidates,
        find_nesting(candidates, lexicon),
        keys,
        is_defined,
        is_abbreviated,
        best_confidence.reindex(normalized_keys, fill_value=0).to_numpy(np.float64),
        np.bincount(lexicon.lemma[defined_words], minlength=len(corpus.words)),
    )


def _compute_established_frequency(corpus: Corpus) -> int:
    """Candidates with at least this frequency are always counted, and only they affect the learned scores of the
    candidates nested in them. Scores are therefore independent of the `min_frequency` setting.

    It rises with the size of `corpus` as the default `min_frequency` does, which bounds the number of candidates.
    """
    return max(MIN_ESTABLISHED_FREQUENCY, compute_required_frequency(corpus.size))


def _normalize_keys(keys: Iterable[str]) -> list[str]:
    """Return the normalized lemma string of each of `keys`, without the part of speech."""
    return [normalize_text(" ".join(get_key_words(key))) for key in keys]
