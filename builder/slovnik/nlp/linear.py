"""Linear models over hashed features.

A decision is described by *positions* (rows of a table of readings, such as the current word or its head) and *scalar
features* (such as a distance). A feature combines up to four *atoms*, each a scalar feature or one column at one
position. Its hash is the offset of its weights in one flat array. Weights are integers, so predictions are identical on
every platform.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, cast

import numba
import numpy as np
from numba.extending import register_jitable

from slovnik.core.arrays import Floats, Ints

Integer = int | np.integer[Any]
"""Kernels widen integers to 64 bits before passing them on, so that each kernel is compiled only once."""

MAX_SCALAR_FEATURES = 32
"""Atoms below this index are scalar features; the last of them is always 0 and pads features with under four atoms."""
MAX_ATOMS = 256
MAX_OUTCOMES = 64
_JIT_OPTIONS: dict[str, Any] = {"_nrt": False, "no_cfunc_wrapper": True, "error_model": "numpy"}


def compile_kernel[Function: Callable[..., object]](function: Function) -> Function:
    """JIT-compile `function`, which must not allocate. Disabling reference counting speeds up compilation and calls."""
    try:
        return cast(Function, numba.jit(cache=True, nogil=True, **_JIT_OPTIONS)(function))
    except RuntimeError:  # no writable cache directory, as in many containers
        return cast(Function, numba.jit(nogil=True, **_JIT_OPTIONS)(function))


def compile_subroutine[Function: Callable[..., object]](function: Function) -> Function:
    """Like `compile_kernel`, for a `function` that only kernels call. Without a wrapper it compiles faster."""
    return register_jitable(**_JIT_OPTIONS)(function)


class Features(NamedTuple):
    sources: Ints
    """The position and the column of each atom that is not a scalar feature."""
    terms: Ints
    """The four atom indices of each feature, followed by its hash salt."""


class ScoringBuffers(NamedTuple):
    """Preallocated arrays for extracting the features of one decision and scoring it."""

    positions: Ints
    atoms: Ints
    weight_offsets: Ints
    """The offset of each feature's first weight."""
    scores: Ints
    activations: Floats
    products: Floats
    logits: Ints


def create_buffers() -> ScoringBuffers:
    return ScoringBuffers(
        np.zeros(32, np.uint32),
        np.zeros(MAX_ATOMS, np.uint32),
        np.zeros(MAX_ATOMS, np.uint32),
        np.zeros(MAX_OUTCOMES, np.int32),
        np.zeros(MAX_OUTCOMES, np.float32),
        np.zeros(MAX_OUTCOMES, np.float32),
        np.zeros(MAX_OUTCOMES, np.int32),
    )


@compile_subroutine
def hash_features(features: Features, rows: Ints, weight_count: Integer, buffers: ScoringBuffers) -> int:
    """Fill `buffers.weight_offsets` for an array of `weight_count` weights, and return the feature count."""
    sources, terms = features
    positions, atoms, weight_offsets = buffers.positions, buffers.atoms, buffers.weight_offsets
    for index in range(len(sources)):
        atoms[MAX_SCALAR_FEATURES + index] = rows[positions[sources[index, 0]], sources[index, 1]]
    offset_range = np.uint64(weight_count - MAX_OUTCOMES)
    for index in range(len(terms)):
        hash_value = (
            np.uint64(atoms[terms[index, 0]]) * np.uint64(0x9E3779B97F4A7C15)
            + np.uint64(atoms[terms[index, 1]]) * np.uint64(0xC2B2AE3D27D4EB4F)
            + np.uint64(atoms[terms[index, 2]]) * np.uint64(0xD6E8FEB86659FD93)
            + np.uint64(atoms[terms[index, 3]]) * np.uint64(0xA0761D6478BD642F)
        )
        weight_offsets[index] = (
            np.uint64(np.uint32(hash_value >> np.uint64(32)) ^ terms[index, 4]) & np.uint64(0xFFFFFFFF)
        ) * offset_range >> np.uint64(32)
    return len(terms)


@compile_subroutine
def compute_score(features: Features, rows: Ints, weights: Ints, buffers: ScoringBuffers) -> int:
    """Return the score of the decision in `buffers`, for a model with one weight per feature."""
    score = 0
    for index in range(hash_features(features, rows, len(weights), buffers)):
        score += weights[buffers.weight_offsets[index]]
    return score
