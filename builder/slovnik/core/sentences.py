"""Tokenized sentences and their annotation, as columns."""

from dataclasses import dataclass, field

import pyarrow as pa

from slovnik.core.arrays import Ints


@dataclass(frozen=True)
class Sentences:
    """Sentence `i` has the text `texts[i]` and the tokens `bounds[i]:bounds[i + 1]`."""

    texts: list[str]
    paragraph: Ints
    """For each sentence, the index of its paragraph."""
    bounds: Ints
    spellings: list[str]
    """The distinct tokens: case and ё are preserved, stress marks removed and homoglyphs normalized."""
    form: Ints
    """For each token, an index into `spellings`."""
    start: Ints
    """For each token, its offsets in the text of its sentence."""
    end: Ints
    contractions: dict[int, list[str]] = field(default_factory=dict)
    """The words of each contraction that they do not spell (German «zum» is «zu dem»), by the index of its first
    token. The offsets of those tokens partition the contraction."""


@dataclass(frozen=True)
class Annotation:
    """One value for each token, in the terms of Universal Dependencies."""

    lemma: pa.DictionaryArray
    pos: pa.DictionaryArray
    features: pa.DictionaryArray
    """As in CoNLL-U («Case=Gen|Number=Sing»), or ""."""
    head: Ints
    """The head's position in the sentence, from 1; 0 for the root."""
    relation: pa.DictionaryArray
    tag_confidence: Ints
    """An estimate, from 0 to 100, of the probability that lemma, part of speech and case are correct."""
    head_confidence: Ints
    """The same for head and relation."""
