"""Schemas of the resources that only Russian has: `morphology.yml` and `stress.yml`."""

from functools import cache
from pathlib import Path

from slovnik.core.resources.base import Regex, Resource, WordList, load_resource
from slovnik.core.resources.variants import VariantRules

DIRECTORY = Path(__file__).parent
MODELS_DIRECTORY = DIRECTORY / "models"


class MorphologyRules(Resource):
    parts_of_speech: dict[str, str]
    features: dict[str, str]
    marks: tuple[str, ...]
    pronominal_adjectives: frozenset[str]
    old_spellings: tuple[tuple[Regex, str], ...]
    impossible_lemmas: dict[str, Regex]
    verb_prefixes: frozenset[str]
    headwords: dict[str, str]
    short_headwords: dict[str, str]
    clitics: frozenset[str]
    words: dict[str, list[str]]
    pronouns: dict[str, tuple[str, ...]]
    relative_pronouns: frozenset[str]
    abbreviations: dict[str, list[str]]
    name_declensions: tuple[tuple[str, str, tuple[str, ...]], ...]


class CountForms(Resource):
    after: WordList
    forms: WordList


class ParadigmRule(Resource):
    forms: str
    like: str
    stem_only: bool = False


class CompoundRule(Resource):
    first: str
    forms: str
    stem_only: bool = False


class StressResource(Resource):
    classes: dict[str, tuple[str, ...]]
    citation_features: dict[str, str]
    count_forms: CountForms
    clitics: WordList
    second_locative_prepositions: WordList
    lemma_cues: dict[str, WordList]
    unstressed_yo: WordList
    endings: dict[str, WordList]
    paradigms: dict[str, tuple[ParadigmRule, ...]]
    stressed_suffixes: tuple[str, ...]
    joins: dict[str, tuple[CompoundRule, ...]]


@cache
def load_morphology_rules() -> MorphologyRules:
    return load_resource(DIRECTORY / "morphology.yml", MorphologyRules)


@cache
def load_stress_resource() -> StressResource:
    return load_resource(DIRECTORY / "stress.yml", StressResource)


@cache
def load_variant_rules() -> VariantRules:
    return load_resource(DIRECTORY / "variants.yml", VariantRules)
