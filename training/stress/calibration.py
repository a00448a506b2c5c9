"""Fit how far the homograph model trusts the tagger. It needs only the treebanks. See docs/methods/stress.md."""

import argparse
import gc
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from sklearn.feature_extraction import DictVectorizer

from slovnik.languages import get_language
from slovnik.languages.ru.stress.context_model import CALIBRATION_FILE, score_readings
from training.stress import treebanks
from training.stress.contexts import iter_homograph_occurrences, measure_cues, write_weights


def calibrate_cues(data_directory: Path) -> dict[str, float]:
    """Fit and write the weights that are added to the cues' log-odds, by a pairwise logistic regression."""
    offsets, differences = [], []
    for occurrence in iter_homograph_occurrences(
        treebanks.read_marked_sentences(data_directory, treebanks.CALIBRATION)
    ):
        assert occurrence.grammar.context
        scores = score_readings(occurrence.form, occurrence.readings, occurrence.grammar, occurrence.grammar.context)
        correct_indices = [index for index, item in enumerate(occurrence.readings) if occurrence.stress in item.norm]
        if len(correct_indices) == 1:
            correct_log_odds, correct_values = scores.pop(correct_indices[0])
            for log_odds, values in scores:
                offsets.append(correct_log_odds - log_odds)
                differences.append({name: correct_values[name] - value for name, value in values.items()})
    vectorizer = DictVectorizer(sparse=False)
    features, offset_array = vectorizer.fit_transform(differences), np.array(offsets)
    result = minimize(
        lambda weights: np.logaddexp(0, -offset_array - features @ weights).sum() + weights @ weights,
        np.zeros(features.shape[1]),
    )
    weights = dict(zip(vectorizer.feature_names_, result.x.round(2).tolist(), strict=True))
    write_weights(weights, get_language("ru").models_directory / CALIBRATION_FILE)
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.stress.calibration", description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"), help="the corpora and treebanks")
    parser.add_argument("--test", action="store_true", help="also score homographs on the test treebanks")
    arguments = parser.parse_args()
    gc.disable()  # The records have no reference cycles.
    print(calibrate_cues(arguments.data))
    if arguments.test:
        print(measure_cues(treebanks.read_marked_sentences(arguments.data, treebanks.TEST)))


if __name__ == "__main__":
    main()
