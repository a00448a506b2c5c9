"""Morphological tags and readings, in the terms of Universal Dependencies."""

from typing import NamedTuple


class Tag(NamedTuple):
    pos: str
    features: str
    """As in CoNLL-U, or ""."""
    marks: str = ""
    """Model features that the output omits: transitivity, and how the reading was guessed."""


Reading = tuple[str, Tag, int]
"""A lemma, its tag, and a small integer for their prior likelihood. A plain tuple, because millions are created."""


def parse_tag(text: str) -> Tag:
    """Parse `text` in the format of the language resources, such as «NOUN Number=Sing»."""
    pos, _, features = text.partition(" ")
    return Tag(pos, features)


def parse_features(features: str) -> dict[str, str]:
    return {name: value for name, _, value in (pair.partition("=") for pair in features.split("|")) if value}


def join_features(features: dict[str, str]) -> str:
    return "|".join(f"{name}={features[name]}" for name in sorted(features, key=str.lower))
