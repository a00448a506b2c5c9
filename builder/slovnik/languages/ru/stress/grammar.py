"""The grammatical context of a word, and its compatibility with the readings of a homograph."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from slovnik.languages.ru.resources import load_stress_resource
from slovnik.languages.ru.stress.syllables import normalize_word
from slovnik.languages.ru.stress.table import Analysis, Reading


@dataclass(frozen=True)
class Context:
    """The sentence context of a word. Neighbors are lowercase, and empty outside the sentence."""

    confidence: int
    """The tagger's confidence, from 0 to 100."""
    relation: str
    second_previous_word: str
    previous_word: str
    next_word: str
    previous_features: str
    next_features: str
    preposition: str
    """The nearest preposition among the few preceding words, if any."""
    case: str
    """The case that the word's position in a heading or a verbless phrase requires, if any."""
    foot: int
    """With `phase`, determines the metrically strong syllables of the word; see `meter.Beats`."""
    phase: int


@dataclass(frozen=True)
class Grammar:
    """Universal Dependencies values: predicted by the tagger if `context` is set, otherwise assumed to be correct."""

    lemma: str = ""
    pos: str = ""
    features: str = ""
    context: Context | None = None


@cache
def parse_feature_values(features: str, pos: str = "") -> dict[str, set[str]]:
    pairs = (feature.partition("=") for feature in features.split("|"))
    values = {name: set(value.split(",")) for name, _, value in pairs if value}
    if classes := load_stress_resource().classes.get(pos):
        values["Class"] = set(classes)
    if values.get("Case") == {"Loc"}:
        values.setdefault("Subcase", {"Loc1"})
    return values


def _score_analysis(analysis: Analysis, grammar: Grammar) -> tuple[bool, int, bool]:
    analysis_features, token_features = (
        parse_feature_values(analysis.features),
        parse_feature_values(grammar.features, grammar.pos),
    )
    common_names = analysis_features.keys() & token_features.keys()
    conflict_count = sum(analysis_features[name].isdisjoint(token_features[name]) for name in common_names)
    return analysis.lemma == normalize_word(grammar.lemma), -conflict_count, "Class" in common_names


def compute_best_fit_mask(readings: Sequence[Reading], grammar: Grammar) -> list[bool]:
    """Return, for each of `readings`, whether it has the maximum match score against `grammar`."""
    scores = [max(_score_analysis(analysis, grammar) for analysis in reading.analyses) for reading in readings]
    return [score == max(scores) for score in scores]
