"""Suggests a sense for each unassigned row of an entry, from the rows that the editor assigned.

A row is the sum of the vectors of the content words in its text and its sentence. It gets the sense whose assigned rows
and definition have the nearest centroid. Suggestions appear in review only, and are never published.
"""

from collections.abc import Collection, Sequence

import numpy as np
import pandas as pd

from slovnik.analysis.similarity.units import CONTENT_POS
from slovnik.core.arrays import Floats
from slovnik.dictionary.dictionary import Dictionary
from slovnik.dictionary.model import Entry, Example, Sense
from slovnik.query.word_lookup import find_word_ids, tokenize_text

MIN_ASSIGNED_ROWS = 3
MIN_MARGIN = 0.1
"""The cosine with the suggested sense must exceed that with every other sense by this much."""
PHRASE_WEIGHT = 2.0
"""The weight of a collocation's or a related term's own words, relative to its whole sentence."""

RowId = tuple[str, str]
"""The kind of a row (collocation, relation or example), and its id or its text."""
RowText = tuple[str, str]
"""The phrase and the sentence of a row. Either may be ""."""


def suggest_senses(dictionary: Dictionary, entry: Entry) -> dict[RowId, int]:
    """Return sense numbers for the unassigned rows. Returns {} until at least two senses have rows."""
    assigned_rows = [list(list_rows(sense).values()) for sense in entry.senses]
    rows = list_rows(entry.unassigned)
    if not rows or sum(map(bool, assigned_rows)) < 2 or sum(map(len, assigned_rows)) < MIN_ASSIGNED_ROWS:
        return {}
    for sense, texts in zip(entry.senses, assigned_rows, strict=True):
        texts += [("", definition.text) for definition in sense.definitions]
    similarities = compute_similarities(dictionary, entry.headword, assigned_rows, list(rows.values()))
    second_best, best = np.sort(similarities)[:, -2:].T
    return {
        row_id: int(sense_index) + 1
        for row_id, sense_index, margin in zip(rows, similarities.argmax(1), best - second_best, strict=True)
        if margin >= MIN_MARGIN
    }


def list_rows(sense: Sense) -> dict[RowId, RowText]:
    def get_sentence(example: Example | None) -> str:
        return example.text if example else ""

    collocations = (row for group in sense.collocations for row in group.collocations)
    return (
        {("collocation", row.id): (row.text, get_sentence(row.example)) for row in collocations}
        | {("relation", row.target.text): (row.target.text, get_sentence(row.evidence)) for row in sense.related}
        | {("example", example.text): ("", example.text) for example in sense.examples}
    )


def compute_similarities(
    dictionary: Dictionary, headword: str, assigned_rows: Sequence[Sequence[RowText]], rows: Sequence[RowText]
) -> Floats:
    """Return the cosine of each of `rows` with the centroid of each list of `assigned_rows`; -1 if it is empty."""
    all_rows = [*rows, *(row for sense_rows in assigned_rows for row in sense_rows)]
    text_vectors = _embed_texts(dictionary, [text for row in all_rows for text in row], headword)
    vectors = _normalize_rows(PHRASE_WEIGHT * text_vectors[::2] + text_vectors[1::2])
    # Centering removes what all rows of the entry share. A row with no known word stays zero.
    vectors = _normalize_rows((vectors - vectors.mean(0)) * vectors.any(1, keepdims=True))
    row_vectors, *sense_vectors = np.split(vectors, np.cumsum([len(rows), *map(len, assigned_rows[:-1])]))
    centroids = _normalize_rows(np.array([sense_matrix.sum(0) for sense_matrix in sense_vectors]))
    return np.where(list(map(bool, assigned_rows)), row_vectors @ centroids.T, -1)


def _embed_texts(dictionary: Dictionary, texts: Sequence[str], headword: str) -> Floats:
    """Return unit vectors. A word has its thesaurus vector and a dimension of its own, weighted by its rarity."""
    corpus, thesaurus = dictionary.corpus, dictionary.results.thesaurus.tables
    token_lists = [tokenize_text(text, dictionary.language) for text in (*texts, headword)]
    ids_by_token = find_word_ids(corpus, sorted({token for tokens in token_lists for token in tokens}))
    headword_ids = {word_id for token in token_lists.pop() for word_id in ids_by_token[token]}
    id_sets = [{word_id for token in tokens for word_id in ids_by_token[token][:1]} for tokens in token_lists]
    words = corpus.words.loc[sorted(set().union(*id_sets) - headword_ids)]
    words = words[words["pos"].isin(CONTENT_POS)]
    weights = _build_incidence_matrix(id_sets, words.index) * np.log(corpus.size / words["frequency"].to_numpy())
    unit_rows = pd.Index(thesaurus.units["key"]).get_indexer(words["key"])
    is_unit = unit_rows >= 0
    return _normalize_rows(np.hstack([weights[:, is_unit] @ thesaurus.blend[unit_rows[is_unit]], weights]))


def _build_incidence_matrix(id_sets: Sequence[Collection[int]], word_ids: pd.Index) -> Floats:
    return np.array([word_ids.isin(ids) for ids in id_sets], float)


def _normalize_rows(matrix: Floats) -> Floats:
    return np.asarray(matrix / np.maximum(np.linalg.norm(matrix, axis=1, keepdims=True), 1e-9))
