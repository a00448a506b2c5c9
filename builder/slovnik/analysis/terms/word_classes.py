"""The general-language word classes and compounds that are features of the term ranker."""

import gzip
import json
from collections import Counter
from functools import cache

import pandas as pd
import pyarrow as pa

from slovnik.core.identity import normalize_text
from slovnik.core.language import Language

WORD_CLASSES = (
    *("classifying", "descriptive", "polysemous", "natural", "artifact", "social", "event", "measure", "abstract"),
    *("free_modifier", "free_head"),
)
COMPOUND_CLASS = "compound"
"""Its members are phrases, with spaces for hyphens."""


@cache
def load_word_classes(language: Language) -> dict[str, pa.Array]:
    """Return the normalized members of `COMPOUND_CLASS` and of each of `WORD_CLASSES`. A class may be empty."""
    rules = language.resources.terms
    members = {name: normalize_text(words).split() for name, words in rules.word_classes.items()}
    if rules.word_class_file:
        members |= json.loads(gzip.decompress((language.models_directory / rules.word_class_file).read_bytes()))
    return {name: pa.array(members.get(name, ()), pa.string()) for name in (COMPOUND_CLASS, *WORD_CLASSES)}


@cache
def count_compound_members(language: Language) -> pd.DataFrame:
    """Return the number of compounds in which each word, the index, is the `modifier` and the `head`."""
    compounds = [text.split() for text in load_word_classes(language)[COMPOUND_CLASS].to_pylist()]
    counts = {
        "modifier": Counter(word for words in compounds for word in words[:-1]),
        "head": Counter(words[-1] for words in compounds),
    }
    return pd.DataFrame(counts, dtype=float).fillna(0)
