"""Counts the contexts of each inflection that show whether its capital, its tag and its lemma can be trusted."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from slovnik.core.arrays import Ints, Mask, pack_masks
from slovnik.core.language import Language
from slovnik.corpus.store import MIN_TAG_CONFIDENCE

CONTEXT_COLUMNS = [
    "confident",
    "medial",
    "in_name",
    "in_citation",
    "in_brackets",
    "beside_hyphen",
    "before_noun",
    "beside_noun",
    "after_noun",
    "after_number",
    "after_place_marker",
]
"""Token counts:

- confident: tagged with high confidence.
- medial: where a capital is informative, so not at the start of a sentence or a quotation, and not in a title.
- in_name: next to another capitalized word of a name.
- in_citation: an author's position, before a year, as in "(Tyre, 2005)", or next to an ampersand.
- in_brackets: alone between parentheses.
- beside_hyphen: next to a hyphen that is a token of its own.
- before_noun, beside_noun: directly before a noun; directly before or after one.
- after_noun, after_number, after_place_marker: directly after a noun, digits or a slash («мг/сут»), or one of the
  `place_markers`.
"""
COUNT_COLUMNS = ["frequency", *CONTEXT_COLUMNS]
MIN_TITLE_CAPITAL_RATIO = 0.7
"""A sentence is a title if this ratio of its long words is capitalized."""
FORM_PATTERNS = {
    "capitalized": r"^\p{Lu}",
    "long": r"^\pL{4}",
    "word_or_comma": r"^(\pL|,$)",
    "name_like": r"^\p{Lu}(\p{Ll}|\.)",
    "ampersand": "^&$",
    "hyphen": "^-$",
    "year_opener": "^[,(]$",
    "year": r"^[12]\d{3}$",
    "opening": r"^\($",
    "closing": r"^\)$",
    "number": r"^(\d|/$)",
}
POS_PATTERNS = {"name": "^PROPN$", "noun": "^(NOUN|PROPN|X)$"}
TOKEN_CLASSES = (*FORM_PATTERNS, "place_marker", *POS_PATTERNS)


def classify_inflections(forms: pa.DictionaryArray, pos: pa.DictionaryArray, language: Language) -> Ints:
    """Return a bit for each of `TOKEN_CLASSES`, for each pair of `forms` and `pos`."""
    place_markers = "|".join(language.resources.words.place_markers.split())
    form_classes, pos_classes = (
        pack_masks(np.asarray(pc.match_substring_regex(column.dictionary, pattern)) for pattern in patterns)[
            column.indices.to_numpy()
        ]
        for column, patterns in (
            (forms, [*FORM_PATTERNS.values(), f"(?i)^({place_markers})$"]),
            (pos, list(POS_PATTERNS.values())),
        )
    )
    return np.asarray(form_classes | pos_classes << len(FORM_PATTERNS) + 1)


def count_contexts(
    inflection_classes: Ints, token_rows: Ints, confidence: Ints, sentence_lengths: Ints
) -> dict[str, Ints]:
    """Return the COUNT_COLUMNS of each of a shard's inflections, given `classify_inflections` of them.

    `token_rows` and `confidence` have one value for each token of consecutive sentences with `sentence_lengths`.
    """
    token_classes = inflection_classes[token_rows]
    is_class = {name: token_classes & 1 << bit != 0 for bit, name in enumerate(TOKEN_CLASSES)}
    sentence_ids = np.repeat(np.arange(len(sentence_lengths)), sentence_lengths)
    has_previous = np.diff(sentence_ids, prepend=-1) == 0

    def match_previous(token_mask: Mask) -> Mask:
        return np.asarray(np.roll(token_mask, 1) & has_previous)

    def match_next(token_mask: Mask) -> Mask:
        return np.asarray(np.roll(token_mask & has_previous, -1))

    is_capitalized, is_long = is_class["capitalized"], is_class["long"]
    capital_counts, long_counts = (
        np.bincount(sentence_ids[mask], minlength=len(sentence_lengths)) for mask in (is_capitalized & is_long, is_long)
    )
    is_title = (capital_counts >= MIN_TITLE_CAPITAL_RATIO * long_counts) & (long_counts > 0)
    is_medial = match_previous(is_class["word_or_comma"]) & ~is_title[sentence_ids]
    is_name_part = is_class["name_like"] & (is_medial | is_class["name"])
    is_noun = is_class["noun"]
    is_ampersand, is_hyphen = is_class["ampersand"], is_class["hyphen"]
    opens_year = is_class["year_opener"] & match_next(is_class["year"])
    masks = {
        "frequency": np.ones(len(token_rows), bool),
        "confident": confidence >= MIN_TAG_CONFIDENCE,
        "medial": is_medial,
        "in_name": match_previous(is_name_part) | match_next(is_name_part),
        "in_citation": match_next(is_ampersand | opens_year) | match_previous(is_ampersand),
        "in_brackets": match_previous(is_class["opening"]) & match_next(is_class["closing"]),
        "beside_hyphen": match_next(is_hyphen) | match_previous(is_hyphen),
        "before_noun": match_next(is_noun),
        "beside_noun": match_next(is_noun) | match_previous(is_noun),
        "after_noun": match_previous(is_noun),
        "after_number": match_previous(is_class["number"]),
        "after_place_marker": match_previous(is_class["place_marker"]),
    }
    return {
        name: np.bincount(token_rows.compress(mask), minlength=len(inflection_classes)) for name, mask in masks.items()
    }
