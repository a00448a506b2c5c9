"""Features of a pair of lexical units: corpus evidence, the general-language prior, and spelling."""

from typing import get_args

import numpy as np
import pandas as pd
from rapidfuzz import process
from rapidfuzz.distance import Postfix, Prefix
from scipy import sparse

from slovnik.analysis.similarity.contexts import Contexts, get_cooccurrence_counts, unpack_sparse_mask
from slovnik.analysis.similarity.neighbors import build_contingency_table, count_shared_columns
from slovnik.analysis.similarity.vectors import normalize_vectors
from slovnik.core.arrays import Floats, Ints, Mask
from slovnik.core.id_pairs import find_sorted_indices, pack_id_pairs
from slovnik.core.identity import get_key_words, normalize_text
from slovnik.corpus.store import Corpus
from slovnik.linguistics.lexical_prior import UNKNOWN_ROW, LexicalPrior, PriorRelation

MIN_UNITS_FOR_CENTERING = 20
PAIR_BATCH_SIZE = 4096
MIN_STEM_LENGTH = 3
GLOSS_WEIGHT = 0.5
"""The weight of a definition's words relative to synonyms in the dictionary vector of a lemma."""

type Columns = dict[str, Floats | Ints | Mask]


class PairFeatureExtractor:
    """`unit_table` has the columns key, text, pos and frequency, and the same rows as `contexts`."""

    def __init__(self, corpus: Corpus, unit_table: pd.DataFrame, contexts: Contexts, prior: LexicalPrior) -> None:
        self._corpus, self._units, self._contexts, self._prior = corpus, unit_table, contexts, prior

    def compute_features(self, pairs: pd.DataFrame) -> pd.DataFrame:
        """Return a row for each of `pairs`, whose columns unit and neighbor are rows of `unit_table`.

        Every feature is symmetric in the two units, and none depends on Word2Vec.
        """
        columns = self._compute_corpus_features(pairs) | self._compute_prior_features(pairs)
        columns |= self._compute_spelling_features(pairs)
        pos_codes, pos_names = pd.factorize(self._units["pos"])
        first_pos, second_pos = _select_pair_values(pos_codes, pairs)
        pos = pd.Categorical.from_codes(np.where(first_pos == second_pos, first_pos + 1, 0), ["mixed", *pos_names])
        return pd.DataFrame(columns, pairs.index, dtype=np.float32).assign(pos=pos)

    def _compute_corpus_features(self, pairs: pd.DataFrame) -> Columns:
        contexts, corpus_size = self._contexts, max(self._corpus.size, 1)
        frequencies = _select_pair_values(self._units["frequency"].to_numpy(np.float64), pairs)
        collocates = unpack_sparse_mask(contexts.collocates)
        shared_collocates = count_shared_columns(collocates, pairs)
        collocate_counts = _select_pair_values(np.diff(collocates.indptr), pairs)
        passages = build_contingency_table(unpack_sparse_mask(contexts.passages), pairs)
        cooccurrences = get_cooccurrence_counts(contexts, pairs["unit"].to_numpy(), pairs["neighbor"].to_numpy())
        mean_frequency = np.sqrt(frequencies.prod(axis=0))
        return {
            "min_frequency": np.log(frequencies.min(axis=0)),
            "max_relative_frequency": np.log(frequencies.max(axis=0) / corpus_size),
            "collocate_cosine": 4 * compute_row_dot_products(center_by_pos(contexts.by_collocates, self._units), pairs),
            "window_cosine": 4 * compute_row_dot_products(center_by_pos(contexts.by_windows, self._units), pairs),
            "shared_collocates": np.log1p(shared_collocates),
            "collocate_overlap": np.log((shared_collocates + 0.5) / (collocate_counts.min(axis=0) + 5)),
            "shared_passages": np.log1p(passages.pair),
            "passage_lift": np.log((passages.pair + 1) / (passages.expected + 1)),
            "window_share": np.log(cooccurrences["window"] / mean_frequency + 0.01),
            "connective_share": np.log((sum(cooccurrences.values()) - cooccurrences["window"]) / mean_frequency + 0.01),
            **{f"{kind}_count": np.log1p(counts) for kind, counts in cooccurrences.items()},
        }

    def _compute_prior_features(self, pairs: pd.DataFrame) -> Columns:
        """Cosines are scaled by 4, because the scorer standardizes by a deviation of at least 0.25."""
        prior = self._prior
        rows = prior.find_rows(" ".join(get_key_words(key)) for key in self._units["key"].tolist())
        vectors = compute_prior_vectors(prior, self._units)
        matrices = {name: prior.read_relation_matrix(name) for name in get_args(PriorRelation.__value__)}
        dictionary_links = (matrices["synonym"] + GLOSS_WEIGHT * (matrices["gloss"] + matrices["hypernym"]))[rows]
        linked_rows = np.unique(dictionary_links.indices)
        dictionary_vectors = normalize_vectors(dictionary_links[:, linked_rows] @ prior.get_vectors(linked_rows))
        embeddings = {
            "prior": center_by_pos(vectors, self._units),
            "projected": normalize_vectors(vectors @ prior.synonym_projection),
            "retrofitted": center_by_pos(normalize_vectors(vectors + dictionary_vectors), self._units),
        }
        row_pairs = _select_pair_values(rows, pairs)
        general_ranks = np.log(np.where(row_pairs == UNKNOWN_ROW, 1 << 16, row_pairs) + 100)
        columns: Columns = {
            "has_prior": _select_pair_values(vectors.any(axis=1), pairs).all(axis=0),
            "min_general_rank": general_ranks.min(axis=0),
            "max_general_rank": general_ranks.max(axis=0),
            **{f"{name}_cosine": 4 * compute_row_dot_products(matrix, pairs) for name, matrix in embeddings.items()},
        }
        for name, matrix in matrices.items():
            columns[f"is_{name}"] = 2 * np.sqrt(_get_symmetric_values(matrix, row_pairs))
        for name in ("synonym", "hypernym", "gloss"):
            first_links, second_links = (matrices[name][pair_rows] for pair_rows in row_pairs)
            columns[f"{name}_overlap"] = np.log1p(10 * first_links.multiply(second_links).sum(axis=1))
        return columns

    def _compute_spelling_features(self, pairs: pd.DataFrame) -> Columns:
        word_lists = [get_key_words(normalize_text(key)) for key in self._units["key"].tolist()]
        texts = _select_pair_values(np.array([" ".join(words) for words in word_lists], object), pairs)
        is_phrase = _select_pair_values(np.array([len(words) > 1 for words in word_lists], bool), pairs)
        lengths = _select_pair_values(np.array([len(" ".join(words)) for words in word_lists], np.int64), pairs)
        prefix_length, suffix_length = (
            process.cpdist(*texts, scorer=scorer.similarity) for scorer in (Prefix, Postfix)
        )
        prefixes = {"", *self._corpus.language.resources.similarity.polarity_prefixes}
        differs_in_polarity, shares_word = np.zeros((2, len(pairs)))
        for index in np.flatnonzero(suffix_length >= MIN_STEM_LENGTH):
            first_text, second_text = texts[:, index]
            differs_in_polarity[index] = any(
                first_text[:-stem_length] in prefixes and second_text[:-stem_length] in prefixes
                for stem_length in range(MIN_STEM_LENGTH, suffix_length[index] + 1)
            )
        for index in np.flatnonzero(is_phrase.all(axis=0)):
            shares_word[index] = not set(texts[0, index].split()).isdisjoint(texts[1, index].split())
        return {
            "phrase_count": is_phrase.sum(axis=0),
            "min_length": np.log(lengths.min(axis=0)),
            "shared_prefix": 3 * prefix_length / lengths.min(axis=0),
            "shared_suffix": 3 * suffix_length / lengths.min(axis=0),
            "differs_in_polarity": differs_in_polarity,
            "shares_word": shares_word,
        }


def compute_prior_vectors(prior: LexicalPrior, unit_table: pd.DataFrame) -> Floats:
    """Return the vector of each unit in `prior`, or zeros. That of a term is the mean over its known words."""
    word_lists = [get_key_words(key) for key in unit_table["key"].tolist()]
    vectors = prior.get_vectors(prior.find_rows(word for words in word_lists for word in words))
    return normalize_vectors(np.add.reduceat(vectors, np.cumsum([0, *map(len, word_lists)])[:-1]))


def center_by_pos(embeddings: Floats, unit_table: pd.DataFrame) -> Floats:
    """Subtract the mean of each part of speech, which carries no semantic information, from the nonzero rows."""
    centered, is_nonzero = np.array(embeddings), embeddings.any(axis=1)
    for rows in unit_table.groupby("pos").indices.values():
        nonzero_rows = rows[is_nonzero[rows]]
        if len(nonzero_rows) >= MIN_UNITS_FOR_CENTERING:
            centered[nonzero_rows] = normalize_vectors(centered[nonzero_rows] - centered[nonzero_rows].mean(axis=0))
    return centered


def compute_row_dot_products(matrix: Floats, pairs: pd.DataFrame) -> Floats:
    """Return the dot product of the rows `unit` and `neighbor` of `matrix`, for each of `pairs`."""
    batches = np.array_split(pairs[["unit", "neighbor"]].to_numpy(), len(pairs) // PAIR_BATCH_SIZE + 1)
    return np.concatenate([np.einsum("ij,ij->i", matrix[batch[:, 0]], matrix[batch[:, 1]]) for batch in batches])


def _select_pair_values(values: np.ndarray, pairs: pd.DataFrame) -> np.ndarray:
    """Return the `values` of the units and of the neighbors in `pairs`, as an array with two rows."""
    return np.asarray(values[pairs[["unit", "neighbor"]].to_numpy().T])


def _get_symmetric_values(matrix: sparse.csr_array, row_pairs: Ints) -> Floats:
    """Return the greater of `matrix[first, second]` and `matrix[second, first]` for each column of `row_pairs`."""
    cells = matrix.maximum(matrix.T).tocsr().sorted_indices().tocoo()
    indices = find_sorted_indices(pack_id_pairs(cells.row, cells.col), pack_id_pairs(*row_pairs))
    return np.asarray(np.append(cells.data, 0)[indices])
