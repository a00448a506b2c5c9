"""A log-linear model that scores the readings of a homograph in context, where the tagger alone is inaccurate."""

import gzip
import json
import math
from collections.abc import Iterable, Sequence
from functools import cache

from slovnik.languages.ru.resources import MODELS_DIRECTORY
from slovnik.languages.ru.stress.grammar import Context, Grammar, compute_best_fit_mask, parse_feature_values
from slovnik.languages.ru.stress.syllables import normalize_word
from slovnik.languages.ru.stress.table import Reading

WEIGHTS_FILE = "stress-cues.json.gz"
CALIBRATION_FILE = "stress-calibration.json.gz"
"""How far to trust the tagger against the cues. It is fitted again whenever the tagger changes."""

_DISCRIMINATIVE_FEATURES = ("Class", "Case", "Number", "Mood", "VerbForm", "Aspect")


@cache
def _abbreviate_features(features: str) -> str:
    values = parse_feature_values(features)
    return ".".join(min(values[name]) for name in _DISCRIMINATIVE_FEATURES if name in values)


def _get_reading_class(reading: Reading) -> str:
    """Return a key shared by equivalent readings of different words: ру́ки and сте́ны are both «Acc.Plur Nom.Plur»."""
    return " ".join(sorted({_abbreviate_features(analysis.features) for analysis in reading.analyses}))


def _get_reading_key(form: str, reading: Reading) -> str:
    return f"{normalize_word(form)} {reading.norm[0][-1]}"


def _build_indicator_features(prefix: str, cues: Iterable[str]) -> dict[str, float]:
    return {f"{prefix}/{cue}": 1.0 for cue in cues}


def extract_cues(form: str, readings: Sequence[Reading], grammar: Grammar, context: Context) -> list[dict[str, float]]:
    """Return a sparse feature vector for each of `readings`. Its keys are those of `WEIGHTS_FILE`."""
    lexical_cues = [
        "",
        f"-1 {context.previous_word}",
        f"+1 {context.next_word}",
        f"-1 {_abbreviate_features(context.previous_features)}",
        f"+1 {_abbreviate_features(context.next_features)}",
        f"tag {grammar.pos} {_abbreviate_features(grammar.features)}",
        f"capital {form.istitle() and bool(context.previous_word)}",
    ]
    class_cues = [
        f"-2 {context.second_previous_word}",
        f"-1 ends {context.previous_word[-2:]}",
        f"+1 ends {context.next_word[-2:]}",
        f"relation {context.relation}",
    ]
    confidence_log_odds = math.log((context.confidence + 1) / (101 - context.confidence))
    return [
        {
            "share": math.log(reading.share),
            "fits": float(is_best_match),
            "fits surely": is_best_match * confidence_log_odds,
        }
        | _build_indicator_features(_get_reading_class(reading), [*lexical_cues, *class_cues, f"fits {is_best_match}"])
        | _build_indicator_features(_get_reading_key(form, reading), [*lexical_cues, f"fits {is_best_match}"])
        for reading, is_best_match in zip(readings, compute_best_fit_mask(readings, grammar), strict=True)
    ]


@cache
def _load_weights(file_name: str) -> dict[str, float]:
    return dict(json.loads(gzip.decompress((MODELS_DIRECTORY / file_name).read_bytes())))


def _compute_score(feature_values: dict[str, float], file_name: str) -> float:
    weights = _load_weights(file_name)
    return sum(weights.get(name, 0) * value for name, value in feature_values.items())


def score_readings(
    form: str, readings: Sequence[Reading], grammar: Grammar, context: Context
) -> list[tuple[float, dict[str, float]]]:
    """Return the uncalibrated log-odds of each of `readings`, and its values for the keys of `CALIBRATION_FILE`.

    A form that the cues were not trained on is scored by the frequencies of its readings, and has its own keys.
    """
    is_trained = any(f"{_get_reading_key(form, item)}/fits True" in _load_weights(WEIGHTS_FILE) for item in readings)
    prefix = "trained" if is_trained else "untrained"
    return [
        (
            _compute_score(cues, WEIGHTS_FILE) if is_trained else cues["share"],
            {f"{prefix}/{name}": cues[name] for name in ("fits", "fits surely")},
        )
        for cues in extract_cues(form, readings, grammar, context)
    ]


def compute_context_odds(form: str, readings: Sequence[Reading], grammar: Grammar, context: Context) -> list[float]:
    return [
        math.exp(log_odds + _compute_score(feature_values, CALIBRATION_FILE))
        for log_odds, feature_values in score_readings(form, readings, grammar, context)
    ]
