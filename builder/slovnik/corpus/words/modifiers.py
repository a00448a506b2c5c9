"""Retags the adjectives that the tagger took for nouns, because either may precede a noun: "spinal cord"."""

import re
from collections.abc import Iterator

from slovnik.corpus.lexicon import is_lexicon_lemma
from slovnik.corpus.words.table import Revision, WordTable, revise_row

MIN_ATTRIBUTIVE_RATIO = 0.85
MIN_UNMARKED_FREQUENCY, MIN_UNMARKED_RATIO = 10, 0.95
"""The evidence that a word needs if it lacks the ending of an adjective: "amino", "motor"."""


def retag_attributive_adjectives(table: WordTable) -> Iterator[Revision]:
    """Retag the uninflected tokens of each noun that nearly always precedes a noun and can be an adjective."""
    words, language = table.words, table.language
    if language.resources.words.declensions:
        return  # Agreement shows the part of speech, and a noun before a noun governs it.
    words = words[(words["pos"] == "NOUN") & (words["before_noun"] >= MIN_ATTRIBUTIVE_RATIO * words["frequency"])]
    has_evidence = (words["before_noun"] >= MIN_UNMARKED_RATIO * words["frequency"]) & (
        words["frequency"] >= MIN_UNMARKED_FREQUENCY
    )
    for key, rows in table.group_rows(words.index).items():
        lemma = rows[0].lemma
        has_ending = re.search(language.resources.words.modifier_pattern, lemma)
        if lemma.islower() and (has_ending or (has_evidence[key] and is_lexicon_lemma(lemma, "ADJ", language))):
            readings = [reading[:2] for reading in language.morphology.get_readings(lemma)]
            if adjectives := [(other, tag) for other, tag in readings if (other, tag.pos) == (lemma, "ADJ")]:
                yield from (revise_row(row, adjectives) for row in rows if row.folded == lemma)
