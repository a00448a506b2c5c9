"""Disambiguates the readings of a homograph."""

from collections import defaultdict
from collections.abc import Sequence

from slovnik.languages.ru.resources import load_stress_resource
from slovnik.languages.ru.stress.context_model import compute_context_odds
from slovnik.languages.ru.stress.grammar import Context, Grammar, compute_best_fit_mask, parse_feature_values
from slovnik.languages.ru.stress.meter import compute_meter_weight
from slovnik.languages.ru.stress.syllables import Syllables
from slovnik.languages.ru.stress.table import Reading

MIN_PROBABILITY_IN_CONTEXT = 0.8
MIN_PROBABILITY_WITHOUT_CONTEXT = 0.95
MIN_PROBABILITY_WITH_LEMMA = 0.9999
"""High, so that frequency alone never selects between homonymous headwords (за́мок, замо́к)."""
LEMMA_CUE_WEIGHT = 100
"""The factor by which an adjacent word from `lemma_cues` multiplies the odds of a reading."""


def _is_proper_noun(reading: Reading) -> bool:
    return all("Class=Name" in analysis.features for analysis in reading.analyses)


def _has_case(reading: Reading, case: str) -> bool:
    return any(case in parse_feature_values(analysis.features).get("Case", ()) for analysis in reading.analyses)


def _is_second_locative(reading: Reading) -> bool:
    return all("Subcase=Loc2" in analysis.features for analysis in reading.analyses)


def _compute_cue_weight(reading: Reading, context: Context) -> float:
    lemma_cues = load_stress_resource().lemma_cues
    cues = {cue for analysis in reading.analyses for cue in lemma_cues.get(analysis.lemma, "").split()}
    return LEMMA_CUE_WEIGHT if {context.previous_word, context.next_word} & cues else 1


def _compute_meter_weight(reading: Reading, context: Context) -> float:
    return max(compute_meter_weight(stress[-1], context.foot, context.phase) for stress in reading.norm)


def compute_reading_probabilities(form: str, readings: Sequence[Reading], grammar: Grammar) -> dict[Reading, float]:
    """Return the probability of each of `readings`, omitting those with probability 0."""
    if grammar.context:
        if form.islower():
            readings = [reading for reading in readings if not _is_proper_noun(reading)] or readings
        readings = [reading for reading in readings if _has_case(reading, grammar.context.case)] or readings
        if grammar.context.preposition not in load_stress_resource().second_locative_prepositions.split():
            readings = [reading for reading in readings if not _is_second_locative(reading)] or readings
        odds = compute_context_odds(form, readings, grammar, grammar.context)
        odds = [
            reading_odds
            * _compute_meter_weight(reading, grammar.context)
            * _compute_cue_weight(reading, grammar.context)
            for reading, reading_odds in zip(readings, odds, strict=True)
        ]
    else:
        odds = [
            reading.share * is_best_match
            for reading, is_best_match in zip(readings, compute_best_fit_mask(readings, grammar), strict=True)
        ]
    return {
        reading: reading_odds / sum(odds) for reading, reading_odds in zip(readings, odds, strict=True) if reading_odds
    }


def select_readings(form: str, readings: Sequence[Reading], grammar: Grammar) -> list[Reading]:
    """Return one reading if a stress reaches the probability threshold, else all candidates, most probable first."""
    probabilities = compute_reading_probabilities(form, readings, grammar)
    candidates = sorted(probabilities, key=lambda reading: -probabilities[reading])
    probability_by_stress: dict[Syllables, float] = defaultdict(float)
    for reading in candidates:
        for stress in reading.norm:
            probability_by_stress[stress] += probabilities[reading]
    min_probability = (
        MIN_PROBABILITY_IN_CONTEXT
        if grammar.context
        else MIN_PROBABILITY_WITH_LEMMA
        if grammar.lemma
        else MIN_PROBABILITY_WITHOUT_CONTEXT
    )
    accepted_stresses = tuple(
        stress for stress in probability_by_stress if probability_by_stress[stress] >= min_probability
    )
    if not accepted_stresses:
        return candidates
    best_reading = next(reading for reading in candidates if accepted_stresses[0] in reading.norm)
    return [Reading(accepted_stresses, best_reading.also_recorded)]
