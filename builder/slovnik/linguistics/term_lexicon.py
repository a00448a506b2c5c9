"""The context-independent properties of each word that term extraction uses."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from slovnik.core.arrays import Floats, Ints, Mask
from slovnik.core.identity import normalize_text
from slovnik.corpus.store import Corpus
from slovnik.linguistics.reference_shares import compute_reference_frequencies, get_min_reference_frequency

NOMINAL_POS = ("NOUN", "PROPN", "X")
LINKING_POS = ("ADP", "DET", "CCONJ", "PUNCT", "PRON", "PART", "SCONJ", "AUX")
WORD_PATTERN = r"[\pL\d][\pL\pM\d]*(?:[-/'&][\pL\pM\d]+)*(?:\+\+|#)?"
FORMULA_SYMBOL_PATTERN = r"\pL|[a-zα-ω]{2}|\pL?\d+\p{Ll}?|[a-zα-ω\d]*\d[a-zα-ω\d]*"
"""Mathematical notation, which is the same in every language: «x», «dx», «k1», «2j». It also matches «1990s»."""
CONNECTOR_PATTERN = r"\d{1,3}|'s?"
MAX_WORD_LENGTH = 40
MIN_NON_NOMINAL_WEIRDNESS = 6
"""The minimum ratio of corpus frequency to reference frequency for a verb or an adjective to be a candidate."""
COMMON_NOUN_WEIGHT = 4
"""The weight of a NOUN reading against a PROPN one, because capitalized nouns in headings are mistagged as PROPN."""


@dataclass(frozen=True)
class TermLexicon:
    """Every array is indexed by word id."""

    canonical_word: Ints
    """The id of the representative word. Nouns, proper nouns and foreign words with the same lemma share one."""
    lemma: Ints
    """An id shared by all words with the same normalized lemma."""
    frequency: Ints
    """Summed, like `reference_frequency`, over all words with the same `canonical_word`."""
    reference_frequency: Floats
    """The relative frequency in general language, at least `min_reference_frequency`."""
    min_reference_frequency: float
    weirdness: Floats
    is_nominal: Mask
    is_linking: Mask
    is_hyphen: Mask
    is_allowed: Mask
    """Whether the word may be part of a term."""
    is_connector: Mask
    """Whether the word is a short number or a possessive marker, which a term may contain but not consist of."""
    is_symbol: Mask
    """Whether the word matches `FORMULA_SYMBOL_PATTERN`, and so cannot be the head of a term."""
    is_standalone: Mask
    """Whether the word may be a one-word term."""


def build_lexicon(corpus: Corpus, reference: Corpus | None) -> TermLexicon:
    words, rules = corpus.words, corpus.language.resources.terms
    normalized_lemmas, is_nominal = words["folded"], words["pos"].isin(NOMINAL_POS).to_numpy()
    spellings = normalized_lemmas
    for variant_ending, standard_ending in rules.adjective_endings.items():
        standard_spellings = spellings.str.replace(f"{variant_ending}$", standard_ending, regex=True)
        spellings = spellings.mask(words["pos"] == "ADJ", standard_spellings)
    lemma_ids = pd.factorize(spellings)[0]
    canonical_ids = _select_canonical_words(words, lemma_ids, is_nominal)
    frequency = np.bincount(canonical_ids, words["frequency"], len(words)).astype(np.int64)[canonical_ids]
    min_reference_frequency = get_min_reference_frequency(reference)
    reference_totals = np.bincount(canonical_ids, compute_reference_frequencies(corpus, reference), len(words))
    reference_frequency = np.maximum(reference_totals[canonical_ids], min_reference_frequency)
    weirdness = frequency / max(corpus.size, 1) / reference_frequency
    is_hyphen = normalized_lemmas.isin(("-", "–")).to_numpy()
    is_well_formed = (
        normalized_lemmas.str.fullmatch(WORD_PATTERN)
        & normalized_lemmas.str.contains(r"\pL")
        & (normalized_lemmas.str.len() <= MAX_WORD_LENGTH)
    ).to_numpy()
    is_allowed = is_hyphen | (is_well_formed & ~match_word_list(corpus, rules.stop_words))
    return TermLexicon(
        canonical_word=canonical_ids,
        lemma=lemma_ids[canonical_ids],
        frequency=frequency,
        reference_frequency=reference_frequency,
        min_reference_frequency=min_reference_frequency,
        weirdness=weirdness,
        is_nominal=is_nominal,
        is_linking=words["pos"].isin(LINKING_POS).to_numpy() | is_hyphen,
        is_hyphen=is_hyphen,
        is_allowed=is_allowed,
        is_connector=normalized_lemmas.str.fullmatch(CONNECTOR_PATTERN).to_numpy(),
        is_symbol=words["lemma"].str.fullmatch(FORMULA_SYMBOL_PATTERN).to_numpy()[canonical_ids],
        is_standalone=is_allowed & (is_nominal | (weirdness >= MIN_NON_NOMINAL_WEIRDNESS)),
    )


def match_word_list(corpus: Corpus, word_list: str) -> Mask:
    """Return a mask, indexed by word id, of the words whose lemma is in the whitespace-separated `word_list`."""
    return np.asarray(corpus.words["folded"].isin(normalize_text(word_list).split()))


def _select_canonical_words(words: pd.DataFrame, lemma_ids: Ints, is_nominal: Mask) -> Ints:
    """Map each word id to the most frequent word with the same lemma and part of speech. Nominals count as one."""
    pos_ids = pd.factorize(words["pos"])[0]
    group_ids = lemma_ids * (pos_ids.max(initial=0) + 2) + np.where(is_nominal, 0, pos_ids + 1)
    weights = words["frequency"].to_numpy() * np.where(words["pos"] == "NOUN", COMMON_NOUN_WEIGHT, 1)
    order = np.lexsort((-weights, group_ids))
    distinct_group_ids, group_starts = np.unique(group_ids[order], return_index=True)
    return np.asarray(order[group_starts][np.searchsorted(distinct_group_ids, group_ids)], np.int32)
