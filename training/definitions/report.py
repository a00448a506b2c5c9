"""The figures that the training command prints, all from models that did not see the corpus."""

import pandas as pd

from slovnik.analysis.definitions.scoring import MIN_DEFINITION_CONFIDENCE
from training.scoring.fitting import format_threshold_table

THRESHOLDS = (0.5, MIN_DEFINITION_CONFIDENCE, 0.8)


def format_report(predictions: pd.DataFrame) -> str:
    """Tabulate precision and recall over the labelled rows of `predictions`, then the number of defined terms."""
    labelled = predictions.dropna(subset="label")
    probabilities, labels = (labelled[name].to_numpy() for name in ("probability", "label"))
    best_scores = predictions.groupby(["corpus", "lemmas"])["probability"].max()
    term_counts = pd.DataFrame({value: (best_scores >= value).groupby("corpus").sum() for value in THRESHOLDS})
    table = format_threshold_table(probabilities, labels, labelled["corpus"], THRESHOLDS)
    return f"Precision/recall\n{table}\n\nDefined terms\n{term_counts.to_string()}"
