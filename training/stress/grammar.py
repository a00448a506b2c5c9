"""Conversion of Wiktionary's tags to Universal Dependencies features."""

from collections import defaultdict
from functools import cache

from slovnik.languages.ru.stress.syllables import normalize_word
from slovnik.languages.ru.stress.table import Analysis
from training.stress.sources import Record

FEATURES = {
    "nominative": "Case=Nom",
    "genitive": "Case=Gen",
    "dative": "Case=Dat",
    "accusative": "Case=Acc",
    "instrumental": "Case=Ins",
    "prepositional": "Case=Loc",
    "locative": "Case=Loc Subcase=Loc2",
    "partitive": "Case=Par",
    "vocative": "Case=Voc",
    "singular": "Number=Sing",
    "plural": "Number=Plur",
    "masculine": "Gender=Masc",
    "feminine": "Gender=Fem",
    "neuter": "Gender=Neut",
    "short-form": "Variant=Short",
    "infinitive": "VerbForm=Inf",
    "imperative": "Mood=Imp VerbForm=Fin",
    "first-person": "Person=1",
    "second-person": "Person=2",
    "third-person": "Person=3",
    "present": "Tense=Pres",
    "future": "Tense=Fut",
    "past": "Tense=Past",
}
NONSTANDARD_TAGS = {
    "dated",
    "archaic",
    "obsolete",
    "poetic",
    "nonstandard",
    "colloquial",
    "informal",
    "rare",
    "uncommon",
}


def is_standard(record: Record) -> bool:
    return NONSTANDARD_TAGS.isdisjoint(record.tags.split()) and not record.lemma.endswith("ъ")


@cache
def _convert_tags(wiktionary_tags: str, is_capitalized: bool) -> str:
    tags = set(wiktionary_tags.split())
    values_by_feature = defaultdict(set)
    for tag in tags & FEATURES.keys():
        for feature in FEATURES[tag].split():
            name, _, value = feature.partition("=")
            values_by_feature[name].add(value)
    if not values_by_feature and "participle" not in tags:
        return ""
    if "participle" in tags:
        values_by_feature["VerbForm"] = {"Conv" if "adverbial" in tags else "Part"}
    elif "Tense" in values_by_feature:
        values_by_feature.update(VerbForm={"Fin"}, Mood={"Ind"})
    if "Gender" in values_by_feature:
        values_by_feature.setdefault("Number", {"Sing"})
    word_class = "Verb" if "VerbForm" in values_by_feature else "Short" if "Variant" in values_by_feature else "Nominal"
    values_by_feature["Class"] = {"Name" if is_capitalized else word_class}
    return "|".join(f"{name}={','.join(sorted(values_by_feature[name]))}" for name in sorted(values_by_feature))


def get_analysis(record: Record) -> Analysis | None:
    """Return the analysis of `record`, or None if it is a page headword or a related word, not a paradigm cell."""
    features = _convert_tags(record.tags, record.spelling[0].isupper())
    return Analysis(normalize_word(record.lemma), features) if features else None
