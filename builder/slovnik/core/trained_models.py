"""Loading of a scorer that the user may have replaced with one from `slovnik train`."""

from pathlib import Path

from slovnik.core.errors import SlovnikError
from slovnik.core.scorer import InvalidScorerError, Scorer, load_scorer

MODEL_NAME_BY_SECTION = {"terms": "term ranker", "phrases": "set phrase scorer", "collocations": "collocation scorer"}
"""Each key is both a section of the configuration and a subcommand of `slovnik train`."""


def load_trainable_scorer(path: Path, feature_names: list[str], section: str) -> Scorer:
    """Raises `SlovnikError` if the file at `path` is not a scorer, or uses a feature that is not in `feature_names`."""
    try:
        return load_scorer(path, feature_names)
    except InvalidScorerError:
        raise SlovnikError(
            f"{path}: this is not a {MODEL_NAME_BY_SECTION[section]} of this version of slovnik. "
            f"Retrain it with `slovnik train {section}`, or remove {section}.model from the configuration."
        ) from None
