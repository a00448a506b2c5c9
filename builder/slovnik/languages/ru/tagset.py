"""Converts OpenCorpora tags to Universal Dependencies."""

from functools import cache

from slovnik.core.tags import Tag, join_features, parse_features
from slovnik.languages.ru.resources import load_morphology_rules

PROPER_NOUN_GRAMMEMES = frozenset({"Name", "Surn", "Patr", "Geox", "Orgn", "Trad"})


@cache
def convert_tag(opencorpora_tag: str, is_reflexive: bool, origin: str = "") -> Tag:
    """Convert `opencorpora_tag`. `origin` is a model feature: the method that predicted an unknown word's reading."""
    rules = load_morphology_rules()
    grammemes = opencorpora_tag.replace(" ", ",").split(",")
    pos, _, pos_features = rules.parts_of_speech.get(grammemes[0], "X").partition(" ")
    features = parse_features("|".join([pos_features, *(rules.features.get(grammeme, "") for grammeme in grammemes)]))
    if pos == "NOUN" and PROPER_NOUN_GRAMMEMES.intersection(grammemes):
        pos = "PROPN"
    elif pos == "ADJ" and "Apro" in grammemes:
        pos = "DET"
        del features["Degree"]
    elif pos == "VERB" and features.get("Voice") != "Pass":
        features["Voice"] = "Mid" if is_reflexive else "Act"
    elif pos == "SCONJ" and "Prnt" in grammemes:
        pos, features = "ADV", {"Degree": "Pos"}
    if pos != "PROPN":
        features.pop("NameType", None)
    if features.get("Mood") == "Imp":
        features["Person"] = "1" if "incl" in grammemes else "2"
    return Tag(pos, join_features(features), origin + "".join(mark for mark in rules.marks if mark in grammemes))


@cache
def derive_tag(tag: Tag, pos: str, features: str = "", removed_features: str = "", mark: str = "") -> Tag:
    """Return `tag` with `pos`, with `features` and `mark` added, and without the names in `removed_features`."""
    merged_features = {
        name: value
        for name, value in parse_features(f"{tag.features}|{features}").items()
        if name not in removed_features.split()
    }
    return Tag(pos, join_features(merged_features), tag.marks + mark)
