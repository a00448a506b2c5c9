"""Thesaurus queries: neighbors, analogies and pairwise similarity."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from slovnik.analysis.results import Thesaurus
from slovnik.analysis.similarity.contexts import Contexts
from slovnik.analysis.similarity.features import PairFeatureExtractor, compute_row_dot_products
from slovnik.analysis.similarity.scoring import predict_interchangeability
from slovnik.analysis.similarity.units import NONE
from slovnik.analysis.similarity.vectors import normalize_vectors
from slovnik.core.errors import SlovnikError
from slovnik.core.identity import normalize_text
from slovnik.corpus.store import Corpus
from slovnik.linguistics.lexical_prior import load_prior
from slovnik.query.word_lookup import find_word_ids


def get_neighbors(corpus: Corpus, thesaurus: Thesaurus, word: str) -> pd.DataFrame:
    """Return the neighbors that the entry of `word` shows: word, kind, similarity, frequency, interchangeability."""
    [row] = _require_unit_rows(corpus, thesaurus, [word])
    neighbors = thesaurus.neighbours[thesaurus.neighbours["key"] == thesaurus.units["key"][row]]
    neighbors = neighbors.join(thesaurus.units.set_index("key")["frequency"], on="neighbour")
    return neighbors.rename(columns={"neighbour_text": "word", "score": "similarity"})[
        ["word", "kind", "similarity", "frequency", "interchangeability"]
    ]


def solve_analogy(corpus: Corpus, thesaurus: Thesaurus, words: Sequence[str]) -> pd.DataFrame:
    """Rank the solutions x of the analogy a : b = c : x, where `words` is (a, b, c).

    The result has the columns word, similarity and frequency.
    """
    rows, units = _require_unit_rows(corpus, thesaurus, words), thesaurus.units
    first, second, third = thesaurus.blend[rows]
    table = units.assign(
        word=units["text"], similarity=(thesaurus.blend @ normalize_vectors(second - first + third)).round(4)
    )
    table = table[units["attested"] & ~units["text"].isin(units["text"][rows])]
    return table.sort_values("similarity", ascending=False, kind="stable")[["word", "similarity", "frequency"]]


def compute_pair_similarity(
    corpus: Corpus, thesaurus: Thesaurus, contexts: Contexts, pairs: Sequence[Sequence[str]]
) -> pd.DataFrame:
    """Return the columns word1, word2, similarity and interchangeability. Scores are NaN if either word is unknown."""
    table = pd.DataFrame(pairs, columns=["word1", "word2"], dtype="str")
    rows = pd.DataFrame(
        {
            name: np.array(_find_unit_rows(corpus, thesaurus, table[column].tolist()), np.int64)
            for name, column in (("unit", "word1"), ("neighbor", "word2"))
        }
    )
    rows = rows[(rows != NONE).all(axis=1)]
    extractor = PairFeatureExtractor(corpus, thesaurus.units, contexts, load_prior(corpus.language))
    interchangeability = predict_interchangeability(extractor.compute_features(rows), corpus.language)
    scores = {
        "similarity": compute_row_dot_products(thesaurus.blend, rows).astype(np.float64),
        "interchangeability": np.where(rows["unit"] == rows["neighbor"], 1, interchangeability),
    }
    return table.join(pd.DataFrame(scores, rows.index).round(4))


def _find_unit_rows(corpus: Corpus, thesaurus: Thesaurus, queries: Sequence[str]) -> list[int]:
    """Return the row of the most frequent unit that each of `queries` matches by text or else by form; NONE if none."""
    units = thesaurus.units[thesaurus.blend.any(axis=1)][::-1]
    row_by_text = dict(zip(map(normalize_text, units["text"].tolist()), units.index.tolist(), strict=True))
    row_by_key = dict(zip(units["key"].tolist(), units.index.tolist(), strict=True))
    normalized_queries = [" ".join(normalize_text(text).split()) for text in queries]
    for query, word_ids in find_word_ids(
        corpus, [query for query in normalized_queries if query not in row_by_text]
    ).items():
        matching_words = corpus.words.iloc[word_ids]
        # A lemma below the frequency threshold must not match as an inflected form of another word.
        keys = [] if (matching_words["folded"] == query).any() else matching_words["key"]
        row_by_text[query] = next((row_by_key[key] for key in keys if key in row_by_key), NONE)
    return [row_by_text[query] for query in normalized_queries]


def _require_unit_rows(corpus: Corpus, thesaurus: Thesaurus, queries: Sequence[str]) -> list[int]:
    """Return the unit row of each of `queries`. Raises `SlovnikError` if one is not in `thesaurus`."""
    rows = _find_unit_rows(corpus, thesaurus, queries)
    if NONE in rows:
        word = queries[rows.index(NONE)]
        raise SlovnikError(
            f"«{word}» is not in the thesaurus: it is not a content word, or its frequency is too low. "
            "Check its spelling, or add texts."
        )
    return rows
