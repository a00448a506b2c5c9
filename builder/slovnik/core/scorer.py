"""The learned scorer of every kind of published line: a network with one hidden layer, stored as NumPy arrays."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from slovnik.core.arrays import Floats, Ints, Mask
from slovnik.core.atomic_write import replace_file

ROW_BATCH_SIZE = 1024
MAX_MODEL_BYTES = 20_000_000
NAME_FIELDS = ("features", "categories")

type CategoryIndex = dict[str, dict[str, int]]
"""The index in `Scorer.categories`, by column name and value."""


class InvalidScorerError(ValueError):
    """The file is not a scorer, or it needs a feature that does not exist."""


@dataclass(frozen=True)
class Scorer:
    features: list[str]
    """The numeric columns."""
    low: Floats
    high: Floats
    """Features are clipped to [`low`, `high`], the training range, because the network extrapolates unreliably."""
    mean: Floats
    scale: Floats
    hidden: Floats
    hidden_bias: Floats
    output: Floats
    """The weights of the columns that `compute_activations` returns."""
    bias: float
    categories: list[str] = field(default_factory=list)
    """The one-hot inputs, each as `column=value`. A value that is not listed has no effect."""
    category_weights: Floats = field(default_factory=lambda: np.zeros((0, 1)))
    """For each of `categories`, its weights into the hidden layer, and then its direct weight."""

    def compute_activations(self, features: pd.DataFrame) -> Floats:
        """Return the hidden-layer activations for `features`, concatenated with the standardized numeric inputs."""
        batches = [np.hstack([activations, inputs]) for activations, inputs, _ in self._run_hidden_layer(features)]
        return np.vstack([np.zeros((0, len(self.output))), *batches])

    def predict_log_odds(self, features: pd.DataFrame) -> Floats:
        hidden_weights, input_weights = np.split(self.output, [len(self.hidden_bias)])
        batches = [
            activations @ hidden_weights + inputs @ input_weights + offset + self.bias
            for activations, inputs, offset in self._run_hidden_layer(features)
        ]
        return np.concatenate([np.zeros(0), *batches])

    def predict_probabilities(self, features: pd.DataFrame) -> Floats:
        """The result is rounded, because the last bits of a matrix product depend on the batch and the processor."""
        return compute_sigmoid(self.predict_log_odds(features)).round(8)

    @cached_property
    def _category_index(self) -> CategoryIndex:
        return index_categories(self.categories)

    @cached_property
    def _padded_category_weights(self) -> Floats:
        """`category_weights` with a first row of zeros, for the values that are not listed."""
        weights = self.category_weights.reshape(len(self.categories), len(self.hidden_bias) + 1)
        return np.pad(weights, ((1, 0), (0, 0)))

    def _sum_category_weights(self, category_ids: Ints) -> Floats:
        """Return the sum of the weights that each column of `category_ids` selects."""
        from scipy import sparse

        weights, (column_count, row_count) = self._padded_category_weights, category_ids.shape
        row_starts = np.arange(row_count + 1, dtype=np.int32) * column_count
        one_hot_cells = (np.ones(category_ids.size), category_ids.T.ravel() + 1, row_starts)
        return np.asarray(sparse.csr_array(one_hot_cells, (row_count, len(weights))) @ weights)

    def _run_hidden_layer(self, features: pd.DataFrame) -> Iterator[tuple[Floats, Floats, Floats]]:
        """Yield, for each batch of rows, the activations, the standardized inputs, and the direct contribution of the
        categories to the log odds."""
        columns = [features[name].to_numpy() for name in self.features]
        category_ids = encode_categories(features, self._category_index)
        for start in range(0, len(features), ROW_BATCH_SIZE):
            stop = min(start + ROW_BATCH_SIZE, len(features))
            inputs = np.array([column[start:stop] for column in columns], np.float64).reshape(-1, stop - start).T
            np.clip(inputs, self.low, self.high, out=inputs)
            inputs -= self.mean
            inputs /= self.scale
            offsets: Floats = np.zeros(len(inputs))
            activations = inputs @ self.hidden
            activations += self.hidden_bias
            if self.categories:
                category_sums = self._sum_category_weights(category_ids[:, start:stop])
                activations += category_sums[:, :-1]
                offsets = category_sums[:, -1]
            yield np.maximum(activations, 0, out=activations), inputs, offsets


def index_categories(categories: list[str]) -> CategoryIndex:
    category_index: CategoryIndex = {}
    for index, category in enumerate(categories):
        column_name, _, value = category.partition("=")
        category_index.setdefault(column_name, {})[value] = index
    return category_index


def encode_categories(features: pd.DataFrame, category_index: CategoryIndex) -> Ints:
    """Return, for each column in `category_index`, the category index of each row's value, or -1."""
    category_ids = np.empty((len(category_index), len(features)), np.int32)
    for column_ids, (name, index_by_value) in zip(category_ids, category_index.items(), strict=True):
        column = features[name].array
        if isinstance(column, pd.Categorical) and column.categories.dtype == "str":
            codes, texts = column.codes, pa.array(column.categories.array)
        else:
            codes, values = pd.factorize(column)
            texts = pa.array(map(str, np.asarray(values, object).tolist()), pa.string())
        positions = pc.index_in(texts, pa.array(index_by_value, texts.type)).fill_null(-1).to_numpy()
        column_ids[:] = np.array([*index_by_value.values(), -1])[np.append(positions, -1)].take(codes)
    return category_ids


def compute_sigmoid(log_odds: Floats) -> Floats:
    return np.asarray(np.exp(-np.logaddexp(0, -log_odds)))


def load_scorer(path: Path, feature_names: list[str] | None = None) -> Scorer:
    """Raises `InvalidScorerError` if the file is invalid, or uses a column that is not in `feature_names`, if given."""
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_MODEL_BYTES:
                raise ValueError
            arrays = {name[:-4]: np.load(io.BytesIO(archive.read(name))) for name in archive.namelist()}
        bias = float(arrays.pop("bias"))
        scorer = Scorer(
            bias=bias,
            **{
                name: array.tolist() if name in NAME_FIELDS else array.astype(np.float64)
                for name, array in arrays.items()
            },
        )
        if feature_names and not np.isfinite(scorer.predict_log_odds(pd.DataFrame(0.0, [0], feature_names))).all():
            raise ValueError
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, KeyError, TypeError, MemoryError) as error:
        raise InvalidScorerError(f"{path} is not a valid scorer") from error
    return scorer


def save_scorer(scorer: Scorer, path: Path) -> None:
    """Write `scorer` atomically as an .npz archive without timestamps, so that the bytes are reproducible."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in scorer.__dataclass_fields__:
            member_info = zipfile.ZipInfo(f"{name}.npy")
            member_info.compress_type = zipfile.ZIP_DEFLATED
            with archive.open(member_info, "w") as member:
                np.save(member, np.asarray(getattr(scorer, name), str if name in NAME_FIELDS else np.float32))
    replace_file(path, [buffer.getvalue()])


def fit_weight_delta(activations: Floats, offset: Floats, labels: Mask, weight: Floats, l2_penalty: float) -> Floats:
    """Fit an L2-regularized logistic regression on `activations`, with `offset` added to the log odds.

    Adding the result to `Scorer.output` fine-tunes a scorer. The intercept is unpenalized and is not returned.
    """
    from scipy.optimize import minimize

    def compute_loss_and_gradient(parameters: Floats) -> tuple[float, Floats]:
        weight_delta = parameters[1:]
        log_odds = offset + parameters[0] + activations @ weight_delta.astype(np.float32)
        error = weight * (compute_sigmoid(log_odds) - labels)
        loss = weight @ (np.logaddexp(0, log_odds) - labels * log_odds) + l2_penalty * (weight_delta @ weight_delta) / 2
        return loss, np.append(error.sum(), error.astype(np.float32) @ activations + l2_penalty * weight_delta)

    solution = minimize(
        compute_loss_and_gradient,
        np.zeros(activations.shape[1] + 1),
        jac=True,
        method="L-BFGS-B",
        options={"maxiter": 100},
    )
    return np.asarray(solution.x[1:])
