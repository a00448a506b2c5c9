"""The order of the decisions."""

from dataclasses import dataclass

import pandas as pd

from slovnik.core.arrays import Ints
from slovnik.core.columns import is_in
from slovnik.corpus.words.abbreviations import find_abbreviations, label_initialisms, label_symbols, label_units
from slovnik.corpus.words.capitals import restore_inner_capitals, retag_capitalized_words
from slovnik.corpus.words.declensions import select_declensions
from slovnik.corpus.words.exclusions import PERSON, find_exclusions, find_tentative_words
from slovnik.corpus.words.homographs import merge_homographs, remove_unattested_diacritics, replace_unattested_lemmas
from slovnik.corpus.words.modifiers import retag_attributive_adjectives
from slovnik.corpus.words.oov_lemmas import merge_oov_words, retag_malformed_lemmas, retag_participles
from slovnik.corpus.words.table import WordTable

REVISION_STEPS = (
    label_initialisms,
    label_symbols,
    label_units,
    retag_capitalized_words,
    select_declensions,
    retag_malformed_lemmas,
    retag_participles,
    retag_attributive_adjectives,
    merge_oov_words,
    remove_unattested_diacritics,
    replace_unattested_lemmas,
    merge_homographs,
    restore_inner_capitals,
)


@dataclass(frozen=True)
class WordDecisions:
    revised_rows: pd.DataFrame
    """The lemma, pos, features and key of the rows that have a new analysis, indexed by row_id."""
    resolved_row_ids: Ints
    """The rows of the revised words with one form, which leaves their tokens no choice of lemma."""
    abbreviation_keys: pd.Index
    exclusions: dict[str, str]
    """By key, why a word gets no automatic entry."""
    tentative_keys: pd.Index
    """The words that get no entry below `min_frequency`, even as terms."""

    def label_words(self, words: pd.DataFrame, corrected_keys: pd.Series) -> pd.DataFrame:
        """Add is_abbreviation, is_tentative and exclusion to `words`. The editor has confirmed `corrected_keys`."""
        exclusions = words["key"].map(self.exclusions).astype("str").fillna("")
        is_confirmed = is_in(words["key"], corrected_keys) & (exclusions != PERSON)
        return words.assign(
            is_abbreviation=is_in(words["key"], self.abbreviation_keys),
            is_tentative=is_in(words["key"], self.tentative_keys) & ~is_confirmed,
            exclusion=exclusions.mask(is_confirmed, ""),
        )


def decide_words(table: WordTable) -> WordDecisions:
    tagged_keys = table.rows["key"]
    for find_revisions in REVISION_STEPS:
        if len(table.predicted_rows):
            table = table.apply_revisions(find_revisions(table))
    abbreviation_keys = find_abbreviations(table)
    rows = table.rows
    changed_rows = rows.loc[is_in(rows["key"], rows.loc[rows["key"] != tagged_keys, "key"]), ["key", "folded"]]
    resolved_row_ids = changed_rows.index[changed_rows.groupby("key")["folded"].transform("nunique") == 1].to_numpy()
    exclusions, tentative_keys = (
        find_exclusions(table, abbreviation_keys),
        find_tentative_words(table, abbreviation_keys),
    )
    revised_rows = rows.loc[rows["is_revised"], ["lemma", "pos", "features", "key"]]
    return WordDecisions(revised_rows, resolved_row_ids, abbreviation_keys, exclusions, tentative_keys)
