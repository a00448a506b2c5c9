"""A compact representation of a paradigm: stems with their endings."""

from collections.abc import Iterable
from typing import NamedTuple

from rapidfuzz.distance import Prefix


class Stem(NamedTuple):
    text: str
    endings: tuple[str, ...] = ("",)


def build_stem_from_forms(forms: Iterable[str]) -> Stem:
    sorted_forms = sorted(set(forms))
    stem = sorted_forms[0][: Prefix.similarity(sorted_forms[0], sorted_forms[-1])]
    return Stem(stem, tuple(form[len(stem) :] for form in sorted_forms))
