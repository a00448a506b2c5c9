"""The general-language prior of a language: lemma vectors and dictionary relations between lemmas."""

from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import numpy as np
from numpy.typing import NDArray

from slovnik.core.arrays import Floats, Ints
from slovnik.core.identity import normalize_text
from slovnik.core.language import Language

if TYPE_CHECKING:
    from scipy import sparse

type PriorRelation = Literal["synonym", "antonym", "hypernym", "gloss", "aspect"]
"""`gloss` links a lemma to the words of its definitions, and `aspect` a perfective verb to its imperfective."""

PRIOR_FILE_NAME = "lexical_prior.npz"
UNKNOWN_ROW = 0
"""The row of every lemma that the prior lacks. Its vector is zero, and it has no relations."""
MAX_STRENGTH = 15
"""The stored strength of a relation between the main senses of two lemmas."""


class LexicalPrior:
    """Reads each array of the file at `path` on first use. Without a `path`, the prior has only `UNKNOWN_ROW`."""

    def __init__(self, path: Path | None = None) -> None:
        self._path = path

    @cached_property
    def lemmas(self) -> list[str]:
        """The normalized lemma of each row, in descending order of general frequency."""
        return self._read_array("lemmas", np.zeros(0, np.uint8)).tobytes().decode().split("\n")

    @cached_property
    def synonym_projection(self) -> Floats:
        """Maps vectors to the subspace in which synonyms differ less than other close lemmas do."""
        return self._read_array("synonym_projection", np.zeros((0, 0), np.float32))

    @cached_property
    def imperfectives(self) -> dict[str, str]:
        """The imperfective partner of each perfective verb."""
        pairs = zip(*self._read_relation("aspect")[:2].tolist(), strict=True)
        return {self.lemmas[perfective]: self.lemmas[imperfective] for perfective, imperfective in pairs}

    def find_rows(self, lemmas: Iterable[str]) -> Ints:
        row_by_lemma = self._row_by_lemma
        return np.array([row_by_lemma.get(normalize_text(lemma), UNKNOWN_ROW) for lemma in lemmas], np.int64)

    def get_vectors(self, rows: Ints) -> Floats:
        """Return the unit vectors of `rows`."""
        vectors = self._quantized_vectors[rows].astype(np.float32)
        return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1))

    def read_relation_matrix(self, relation: PriorRelation) -> "sparse.csr_array":
        """Return the strengths of `relation`, up to 1, by source row and target row."""
        from scipy import sparse

        sources, targets, strengths = self._read_relation(relation)
        cells = (strengths.astype(np.float32) / MAX_STRENGTH, (sources, targets))
        return sparse.csr_array(cells, (len(self.lemmas),) * 2)

    @cached_property
    def _row_by_lemma(self) -> dict[str, int]:
        return {lemma: row for row, lemma in enumerate(self.lemmas)}

    @cached_property
    def _quantized_vectors(self) -> Ints:
        return self._read_array("vectors", np.zeros((1, 0), np.int8))

    def _read_relation(self, relation: PriorRelation) -> Ints:
        """Return three rows: the sources, the targets and the stored strengths."""
        return self._read_array(relation, np.zeros((3, 0), np.uint16)).astype(np.int32)

    def _read_array(self, name: str, default: NDArray[Any]) -> NDArray[Any]:
        if self._path is None:
            return default
        with np.load(self._path) as arrays:
            return np.asarray(arrays[name])


def get_lexical_prior_path(language: Language) -> Path:
    """Not under `models_directory`, which the generic language shares with English."""
    return language.directory / "models" / PRIOR_FILE_NAME


@cache
def load_prior(language: Language) -> LexicalPrior:
    """Return the prior of `language`, which is empty if its directory has none."""
    path = get_lexical_prior_path(language)
    return LexicalPrior(path if path.is_file() else None)


def save_prior(
    path: Path,
    lemmas: list[str],
    quantized_vectors: Ints,
    synonym_projection: Floats,
    relations: Mapping[PriorRelation, Mapping[tuple[int, int], float]],
) -> None:
    """Write a prior. `lemmas[UNKNOWN_ROW]` must be "". `relations` map pairs of rows to strengths up to 1."""
    arrays: dict[str, Any] = {
        "lemmas": np.frombuffer("\n".join(lemmas).encode(), np.uint8),
        "vectors": quantized_vectors.astype(np.int8),
        "synonym_projection": synonym_projection.astype(np.float32),
    }
    for name, strengths in relations.items():
        rows = [(*pair, max(round(strength * MAX_STRENGTH), 1)) for pair, strength in sorted(strengths.items())]
        arrays[name] = np.array(rows, np.uint16).reshape(-1, 3).T.copy()
    np.savez_compressed(path, **arrays)
