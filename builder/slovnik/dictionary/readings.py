"""The readings of each abbreviation: the distinct full forms that the corpus gives for it."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

import numpy as np
import pandas as pd
from rapidfuzz import fuzz

from slovnik.analysis.results import Definitions
from slovnik.core.arrays import Ints
from slovnik.core.columns import get_rows, is_in
from slovnik.corpus.store import Corpus

MIN_SAME_READING_SIMILARITY = 90
"""Full forms with at least this similarity, from 0 to 100, differ only in hyphens, number or a typo."""


@dataclass
class Reading:
    key: str
    """The key of the full form: that of a candidate, if one has its lemmas."""
    text: str
    extracted_keys: list[str] = field(default_factory=list)
    """The values of `full_key` in `Definitions.abbreviations` that spell this reading."""


@dataclass
class Abbreviation:
    text: str
    """In the singular."""
    word_keys: list[str]
    """The words that spell it, in either number. Empty if it shares its lemma with an ordinary word: "WHO"."""
    extracted_keys: set[str] = field(default_factory=set)
    """Its values of `key` in `Definitions.abbreviations`."""
    readings: list[Reading] = field(default_factory=list)
    """The most frequently introduced one first."""


def _select_initialisms(corpus: Corpus, definitions: Definitions) -> pd.DataFrame:
    """Return the rows of `definitions.abbreviations` other than aliases, which hold only within their document."""
    table = definitions.abbreviations
    return table[table["text"].str.fullmatch(corpus.language.resources.noun_phrases.initialism)]


def find_abbreviations(corpus: Corpus, definitions: Definitions, frequency: pd.Series) -> list[Abbreviation]:
    """`frequency` is indexed by candidate key. Of several candidates with a full form's lemmas, the commonest wins."""
    table, resources = _select_initialisms(corpus, definitions), corpus.language.resources
    if table.empty:
        return []
    candidate_keys = frequency.sort_index().sort_values(ascending=False, kind="stable").index
    plural_suffix, word_keys = resources.definitions.initialism_plural_suffix, defaultdict(list)
    words = corpus.words[corpus.words["lemma"].str.fullmatch(resources.noun_phrases.initialism)]
    for word in get_rows(words.sort_values("frequency", ascending=False, kind="stable")):
        word_keys[word.lemma.removesuffix(plural_suffix)].append(word.key)
    lemmas, candidate_lemmas = (
        keys.str.replace("/[^/]*$", "", regex=True) for keys in (table["full_key"], candidate_keys)
    )
    is_full_form = is_in(candidate_lemmas, lemmas)
    key_by_lemmas = dict(zip(candidate_lemmas[is_full_form][::-1], candidate_keys[is_full_form][::-1], strict=True))
    abbreviations: dict[str, Abbreviation] = {}
    for row in get_rows(table.assign(lemmas=lemmas)):
        text = row.text.removesuffix(plural_suffix)
        abbreviation = abbreviations.setdefault(text, Abbreviation(text, word_keys[text]))
        abbreviation.extracted_keys.add(row.key)
        key = key_by_lemmas.get(row.lemmas, row.full_key)
        reading = next((reading for reading in abbreviation.readings if _is_same_reading(reading.key, key)), None)
        if reading is None:
            abbreviation.readings.append(reading := Reading(key, row.full_text))
        reading.extracted_keys.append(row.full_key)
    return list(abbreviations.values())


def count_abbreviated_uses(corpus: Corpus, definitions: Definitions, frequency: pd.Series) -> Ints:
    """Return, for each candidate in the index of `frequency`, the frequency of the abbreviations that stand for it.

    The uses of an ambiguous abbreviation cannot be attributed, so each of its readings gets 1.
    """
    counts: Counter[str] = Counter()
    for abbreviation in find_abbreviations(corpus, definitions, frequency):
        total = sum(frequency.get(key, 0) for key in abbreviation.word_keys) * (len(abbreviation.readings) == 1)
        counts.update({reading.key: max(total, 1) for reading in abbreviation.readings})
    return np.asarray(pd.Series(counts, dtype="int64").reindex(frequency.index, fill_value=0))


def _is_same_reading(first_key: str, second_key: str) -> bool:
    first_letters, second_letters = (
        "".join(filter(str.isalnum, key.rpartition("/")[0])) for key in (first_key, second_key)
    )
    return fuzz.ratio(first_letters, second_letters) >= MIN_SAME_READING_SIMILARITY
