"""Recognizes the initialisms and units that the tagger took for names or ordinary words."""

from collections.abc import Iterator

import pandas as pd

from slovnik.core.columns import get_rows, is_in
from slovnik.core.tags import join_features, parse_features
from slovnik.corpus.words.table import Revision, Row, WordTable

INITIALISM_PATTERN = (
    r"\p{Lu}{2,7}(?:-\p{Lu}{2,7})?|\p{Ll}{1,2}\p{Lu}{1,4}\p{Ll}?|\p{Lu}{2,4}\p{Ll}|\p{Lu}{1,3}\p{Ll}{1,2}\p{Lu}{1,3}"
)
"""«ИТАР-ТАСС», "mRNA", «кВт», «МГц», «ГИБДД», «КоАП»."""
ROMAN_NUMERAL_PATTERN = "[IVXХ]+"
"""The last letter is the Cyrillic homoglyph of X."""
MAX_HOMOGRAPH_LENGTH = 4
"""A longer word in capitals is emphasized, if it is also an ordinary word."""
MAX_SHORT_LENGTH = 5
SYMBOL_LENGTH = 2
MIN_HOMOGRAPH_FREQUENCY = 3
MIN_UPPERCASE_RATIO = 0.9
INFLECTIONAL_CATEGORIES = ("Case", "Number", "Foreign")


def label_initialisms(table: WordTable) -> Iterator[Revision]:
    """Make each initialism one noun with the feature `Abbr`, whatever each of its tokens was tagged."""
    rows = table.predicted_rows
    # An inflected initialism, such as "RBCs" or «СПИДа», is spelled as its lemma.
    rows = rows[rows["text"].str.contains(r".\p{Lu}")]
    stems = rows["text"].str.replace(r"\p{Ll}{1,3}$", "", regex=True)
    has_suffix = (stems != rows["text"]) & (stems == rows["lemma"].str.upper())
    rows = rows.assign(spelling=stems.where(has_suffix, rows["text"]), lemma=stems.where(has_suffix, rows["lemma"]))
    rows = rows[rows["spelling"].str.fullmatch(INITIALISM_PATTERN)]
    rows = rows[~rows["spelling"].str.fullmatch(ROMAN_NUMERAL_PATTERN) & ~rows["features"].str.contains("NumType")]
    is_listed = rows["features"].str.contains("Abbr=Yes") & (rows["lemma"].str.upper() == rows["spelling"])
    is_own_lemma = (rows["lemma"] == rows["spelling"]) | is_listed
    counts = rows.assign(as_lemma=rows["frequency"] * is_own_lemma).groupby("spelling")[
        ["frequency", "medial", "after_number", "in_brackets", "as_lemma"]
    ]
    totals, lengths = counts.transform("sum"), rows["spelling"].str.len()
    word_frequency = table.words["frequency"].reindex(rows["key"]).to_numpy()
    uppercase_ratio = rows.groupby(["key", "spelling"])["frequency"].transform("sum") / word_frequency
    is_known = rows["spelling"].str.lower().map(table.language.morphology.is_known_word).astype(bool)
    is_homograph = (
        (uppercase_ratio >= MIN_UPPERCASE_RATIO)
        & (totals["frequency"] >= MIN_HOMOGRAPH_FREQUENCY)
        & (lengths <= MAX_HOMOGRAPH_LENGTH)
    )
    is_initialism = (2 * totals["as_lemma"] >= totals["frequency"]) | is_homograph
    is_short_unknown = (~is_known | (rows["lemma"] == rows["spelling"])) & (lengths <= MAX_SHORT_LENGTH)
    is_initialism &= (totals["medial"] + totals["after_number"] > 0) | is_short_unknown
    is_initialism |= (totals["in_brackets"] > 0) & (lengths <= MAX_SHORT_LENGTH)
    is_initialism |= is_listed & (rows["lemma"] == rows["spelling"])
    is_initialism &= (lengths <= MAX_SHORT_LENGTH) | ~rows["features"].str.contains("Foreign=Yes")
    return (_build_abbreviation(row, row.spelling) for row in get_rows(rows[is_initialism]))


def label_symbols(table: WordTable) -> Iterator[Revision]:
    """Label each common noun of two letters that the corpus always capitalizes: "Hg", «Гц»."""
    words = table.words
    is_short_noun = (words["pos"] == "NOUN") & (words["lemma"].str.len() == SYMBOL_LENGTH)
    for rows in table.group_rows(words.index[is_short_noun & (words["medial"] + words["after_number"] > 0)]).values():
        if all(len(row.text) == SYMBOL_LENGTH and not row.text.islower() for row in rows):
            yield from (_build_abbreviation(row, rows[0].text) for row in rows)


def label_units(table: WordTable) -> Iterator[Revision]:
    """Read a spelling as a unit if it mostly follows a number and its word has no other form: «15 мин» is not «мина».

    One of the language's `units` gets its full lemma. Any other short spelling must be out of vocabulary.
    """
    rows, units = table.predicted_rows, table.language.resources.words.units
    is_short = (rows["text"].str.len() <= MAX_SHORT_LENGTH) & rows["text"].str.fullmatch(r"\p{Ll}+")
    is_listed = is_in(rows["text"], list(units))
    rows = rows[is_listed | (is_short & ~rows["features"].str.contains("Abbr|Foreign"))]
    totals = rows.groupby("text")[["frequency", "after_number"]].transform("sum")
    rows = rows[(2 * totals["after_number"] > totals["frequency"])]
    other_rows = table.predicted_rows[is_in(table.predicted_rows["key"], rows["key"])]
    is_inflected = other_rows.groupby("key")["folded"].nunique() > 1
    inflected_texts = set(rows.loc[is_inflected.reindex(rows["key"]).to_numpy(), "text"])
    for row in get_rows(rows):
        if row.text in units and (row.text not in inflected_texts or row.after_number == row.frequency):
            yield _build_abbreviation(row, units[row.text])
        elif row.text not in inflected_texts and not table.language.morphology.is_known_word(row.text):
            yield _build_abbreviation(row, row.text)


def find_abbreviations(table: WordTable) -> pd.Index:
    """Return the keys of the words that are abbreviations themselves, unlike «килограмм» with its form «кг»."""
    rows = table.rows
    is_own_lemma = (rows["folded"] == rows["lemma"].str.lower()) | rows["lemma"].str.contains(r".\p{Lu}")
    is_abbreviation = rows["features"].str.contains("Abbr=Yes") & is_own_lemma
    rows = rows.assign(abbreviated=rows["frequency"] * is_abbreviation)[
        is_in(rows["key"], rows["key"][is_abbreviation])
    ]
    totals = rows.groupby("key")[["frequency", "abbreviated"]].sum()
    return totals.index[2 * totals["abbreviated"] >= totals["frequency"]]


def _build_abbreviation(row: Row, lemma: str) -> Revision:
    """Gender and animacy are kept only from a reading as an abbreviation, because they belong to the lemma."""
    features = parse_features(row.features)
    if "Abbr" not in features or row.pos not in ("NOUN", "PROPN"):
        features = {name: value for name, value in features.items() if name in INFLECTIONAL_CATEGORIES}
    return Revision(row.row_id, lemma, "NOUN", join_features(features | {"Abbr": "Yes"}))
