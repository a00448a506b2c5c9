"""The English lexicon: the readings of each listed word form, and the irregular forms of each lemma."""

import gzip
import json
from dataclasses import dataclass
from functools import cache
from itertools import batched

from slovnik.core.tags import Reading, Tag
from slovnik.languages.en.resources import MODELS_DIRECTORY

PRIOR_BUCKET_COUNT = 8
"""A listed reading's prior is the log2 bucket of its share of the form, plus this if the form is rare in training."""
MIN_GUESSED_PRIOR = 2 * PRIOR_BUCKET_COUNT

_APOSTROPHES = str.maketrans("’´", "''")


@dataclass(frozen=True)
class Lexicon:
    tags: list[Tag]
    packed_readings: dict[str, str]
    """By `get_lexicon_key`: tab-separated triples of lemma (empty if it equals the key), index in `tags`, and prior."""
    irregular_forms: dict[str, dict[str, list[str]]]
    """By part of speech and lemma."""

    def look_up_word(self, key: str) -> list[Reading]:
        """Return the readings of `key`, the most probable first, or [] if it is not listed."""
        if key not in self.packed_readings:
            return []
        return [
            (lemma or key, self.tags[int(tag_index)], int(prior))
            for lemma, tag_index, prior in batched(self.packed_readings[key].split("\t"), 3, strict=True)
        ]

    def has_lemma(self, key: str) -> bool:
        return any(lemma.lower() == key for lemma, _, _ in self.look_up_word(key))


def get_lexicon_key(spelling: str) -> str:
    return spelling.lower() if spelling.isascii() else spelling.lower().translate(_APOSTROPHES)


@cache
def load_lexicon() -> Lexicon:
    fields = json.loads(gzip.decompress((MODELS_DIRECTORY / "lexicon.json.gz").read_bytes()))
    return Lexicon(**fields | {"tags": [Tag(*tag) for tag in fields["tags"]]})


def get_frequency(word: str) -> float:
    """Return the relative frequency of the lowercase `word` in general text."""
    return _load_frequencies().get(word, 0.0)


@cache
def _load_frequencies() -> dict[str, float]:
    from wordfreq import get_frequency_dict

    return get_frequency_dict("en")
