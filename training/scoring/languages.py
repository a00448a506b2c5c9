"""Derives the scorer of one language from a scorer that was fitted to the rows of several."""

import re
from dataclasses import replace

import numpy as np

from slovnik.core.arrays import Floats, Mask
from slovnik.core.scorer import Scorer

LANGUAGE_CODES = ("ru", "en")
GENERIC_LANGUAGE_CODE = "de"
"""Any language without a directory of its own."""


def restrict_to_language(scorer: Scorer, code: str) -> Scorer:
    """Remove the inputs for the vectors of other languages, which are always 0."""
    other_codes = "|".join(other for other in LANGUAGE_CODES if other != code)
    is_removed = np.array([bool(re.fullmatch(rf"prior_\w+_({other_codes})_\d+", name)) for name in scorer.features])
    return _fix_inputs(scorer, is_removed, np.zeros(len(is_removed)))


def remove_prior_inputs(scorer: Scorer) -> Scorer:
    """Replace every input that needs a general-language prior by its mean."""
    return _fix_inputs(scorer, np.char.startswith(scorer.features, "prior_"), scorer.mean)


def _fix_inputs(scorer: Scorer, is_removed: Mask, values: Floats) -> Scorer:
    """Remove the inputs in `is_removed`, and add the effect of their constant `values` to the biases."""
    constants = ((np.clip(values, scorer.low, scorer.high) - scorer.mean) / scorer.scale)[is_removed]
    hidden_output, direct_output = np.split(scorer.output, [len(scorer.hidden_bias)])
    return replace(
        scorer,
        features=np.array(scorer.features)[~is_removed].tolist(),
        hidden_bias=scorer.hidden_bias + constants @ scorer.hidden[is_removed],
        output=np.concatenate([hidden_output, direct_output[~is_removed]]),
        bias=scorer.bias + float(constants @ direct_output[is_removed]),
        **{name: getattr(scorer, name)[~is_removed] for name in ("low", "high", "mean", "scale", "hidden")},
    )
