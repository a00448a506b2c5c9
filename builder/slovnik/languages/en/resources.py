"""Schemas of the resources that only English has: `morphology.yml` and `inflection.yml`."""

from functools import cache
from pathlib import Path

from pydantic import RootModel

from slovnik.core.resources.base import Regex, Resource, WordList, load_resource

DIRECTORY = Path(__file__).parent
MODELS_DIRECTORY = DIRECTORY / "models"


class EndingRule(Resource):
    ending: Regex
    tags: tuple[str, ...]
    stems: tuple[tuple[Regex, str], ...] = ()


class MorphologyRules(Resource):
    inflections: tuple[EndingRule, ...]
    prefixes: WordList


class ParadigmRules(RootModel[dict[str, tuple[tuple[Regex, tuple[str, ...]], ...]]]):
    """By part of speech: the end of a lemma, and the endings that may replace it."""


@cache
def load_morphology_rules() -> MorphologyRules:
    return load_resource(DIRECTORY / "morphology.yml", MorphologyRules)


@cache
def load_paradigm_rules() -> ParadigmRules:
    return load_resource(DIRECTORY / "inflection.yml", ParadigmRules)
