"""Decides which capitals belong to a word, and which come from a heading or the start of a sentence."""

import re
from collections.abc import Iterator

from slovnik.core.tags import join_features, parse_features
from slovnik.corpus.lexicon import get_lexicon_readings
from slovnik.corpus.words.table import Revision, WordTable, group_readings, revise_row


def restore_inner_capitals(table: WordTable) -> Iterator[Revision]:
    """Give a hyphenated lemma the inner capitals that the corpus always writes: «ВИЧ-инфекция», "non-English"."""
    rows = table.predicted_rows
    rows = rows[rows["lemma"].str.contains("-") & rows["lemma"].str.islower() & (rows["medial"] > 0)]
    has_inner_capital = rows["text"].str.contains(r".\p{Lu}") & ~rows["text"].str.isupper()
    is_consistent = has_inner_capital.groupby(rows["key"]).all()
    for word_rows in table.group_rows(is_consistent.index[is_consistent]).values():
        spelling = next(row for row in word_rows if row.medial).text
        lemma = "".join(
            written if written.lower() == letter else letter
            for letter, written in zip(word_rows[0].lemma, spelling.ljust(len(word_rows[0].lemma)), strict=False)
        )
        if not lemma.istitle():
            yield from (Revision(row.row_id, lemma, row.pos, row.features) for row in word_rows)


def retag_capitalized_words(table: WordTable) -> Iterator[Revision]:
    """Retag each proper noun that has no informative capital as the word that the corpus writes in lowercase.

    An unknown word with the ending of a common noun needs no lowercase occurrence: "Autophagy".
    """
    rows, words, language = table.predicted_rows, table.words, table.language
    common_noun_pattern = language.resources.words.common_noun_pattern
    is_lowercase = rows["text"].str.islower()
    capital_counts = table.sum_by_word(rows["medial"] * ~is_lowercase)
    lowercase_counts = table.sum_by_word(rows["frequency"] * (is_lowercase & (rows["pos"] != "PROPN")))
    is_common = lowercase_counts > 0
    frequencies = dict(zip(words.index[is_common].tolist(), lowercase_counts[is_common].tolist(), strict=True))
    name_keys = words.index[(words["pos"] == "PROPN") & (capital_counts == 0)]
    for name_rows in table.group_rows(name_keys).values():
        for row in name_rows:
            readings = group_readings(get_lexicon_readings(row.text.lower(), language))
            if common_keys := sorted(readings.keys() & frequencies.keys()):
                key = max(common_keys, key=lambda key: (key.endswith("/NOUN"), frequencies[key]))
                yield revise_row(row, readings[key])
            elif re.search(common_noun_pattern, row.lemma.lower()) and not get_lexicon_readings(row.text, language):
                features = parse_features(row.features)
                features.pop("NameType", None)
                yield Revision(row.row_id, row.lemma.lower(), "NOUN", join_features(features))
