"""Relative frequencies of spellings in general text, from wordfreq."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from importlib.metadata import distribution
from pathlib import Path

import msgpack
import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from zlib_ng import gzip_ng

from slovnik.core.arrays import Floats
from slovnik.core.language import Language

WORDFREQ_CODES = {"bs": "sh", "hr": "sh", "sr": "sh", "no": "nb", "tl": "fil"}
"""The languages whose list wordfreq files under another code."""
MIN_COMMON_FREQUENCY = 3e-6
COMPOUND_DISCOUNT = 0.01
"""wordfreq splits words at hyphens, so the frequency of a compound is this factor times that of its rarest part."""


@dataclass(frozen=True)
class FrequencyList:
    spellings: pa.Array
    relative_frequencies: Floats

    @cached_property
    def yo_normalized_list(self) -> "FrequencyList":
        return FrequencyList(pc.replace_substring(self.spellings, "ё", "е"), self.relative_frequencies)

    def get_relative_frequencies(self, spellings: pa.Array) -> Floats:
        """Return the frequency of each of `spellings`: 0 if it is unlisted, and the sum if it is listed repeatedly."""
        encoded_spellings = spellings.dictionary_encode()
        dictionary_indices = (
            pc.index_in(self.spellings, encoded_spellings.dictionary)
            .fill_null(len(encoded_spellings.dictionary))
            .to_numpy()
        )
        return np.asarray(
            np.bincount(dictionary_indices, self.relative_frequencies, len(encoded_spellings.dictionary) + 1)[
                encoded_spellings.indices.to_numpy()
            ],
            float,
        )


def normalize_for_wordfreq(spellings: pa.Array, language: Language) -> pa.Array:
    """Apply wordfreq's own normalization, such as «ss» for «ß», unless the rules of `language` already match it."""
    if language.has_annotator:
        return spellings
    import langcodes
    from wordfreq.preprocess import preprocess_text

    language_tag = langcodes.Language.get(language.code)
    return pa.array([preprocess_text(text, language_tag) for text in spellings.to_pylist()], pa.string())


@lru_cache(maxsize=1)
def load_frequency_list(language: Language) -> FrequencyList:
    """Load wordfreq's largest list for `language`, which is empty if there is none."""
    frequency_bins = _read_frequency_bins(language, ("large", "small")) or [[]]
    relative_frequencies = np.repeat(
        10 ** (-np.arange(len(frequency_bins)) / 100), [len(frequency_bin) for frequency_bin in frequency_bins]
    )
    spellings = pa.array(frequency_bins, pa.list_(pa.binary())).flatten().cast(pa.string())
    return FrequencyList(spellings, relative_frequencies)


@cache
def list_common_spellings(language: Language) -> list[str]:
    """Return the known words with at least `MIN_COMMON_FREQUENCY`; none if wordfreq has no list for `language`."""
    frequency_bins = _read_frequency_bins(language, ("small",))[: round(-100 * np.log10(MIN_COMMON_FREQUENCY))]
    words = (word.decode() for frequency_bin in frequency_bins for word in frequency_bin)
    return list(filter(language.morphology.is_known_word, words))


def _read_frequency_bins(language: Language, list_names: Sequence[str]) -> list[list[bytes]]:
    """Read the first of wordfreq's `list_names` that exists for `language`, or return [].

    Bin `i` holds the UTF-8 spellings with frequency `10 ** (-i / 100)`. wordfreq's own reader takes three times as
    long, because of its imports and because it decodes every spelling.
    """
    directory = Path(str(distribution("wordfreq").locate_file("wordfreq/data")))
    for name in list_names:
        if (path := directory / f"{name}_{WORDFREQ_CODES.get(language.code, language.code)}.msgpack.gz").is_file():
            _, *frequency_bins = msgpack.unpackb(gzip_ng.decompress(path.read_bytes()), raw=True)
            return list(frequency_bins)
    return []


def get_compound_frequencies(spellings: pa.Array, language: Language) -> Floats:
    """Return the frequency of each of the normalized `spellings`, or NaN if wordfreq has no list for `language`."""
    frequency_list = load_frequency_list(language).yo_normalized_list
    if not len(frequency_list.spellings):
        return np.full(len(spellings), np.nan)
    parts = pc.split_pattern(normalize_for_wordfreq(spellings, language), "-")
    offsets = parts.offsets.to_numpy()
    discounts = np.where(np.diff(offsets) > 1, COMPOUND_DISCOUNT, 1)
    return np.asarray(
        np.minimum.reduceat(frequency_list.get_relative_frequencies(parts.flatten()), offsets[:-1]) * discounts
    )
