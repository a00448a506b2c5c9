"""Finds the rows of `Sketches.pairs` that the collocation names in entries.yml denote."""

from collections.abc import Sequence
from typing import Any

from rapidfuzz.fuzz import ratio

from slovnik.analysis.results import Sketches
from slovnik.core.identity import normalize_text
from slovnik.corpus.store import Corpus
from slovnik.dictionary.curation.names import EntryName
from slovnik.dictionary.rows import group_rows
from slovnik.query.word_lookup import find_candidate_word_ids, tokenize_text

LookupQuery = tuple[str, tuple[int, ...], str]
"""The key and the word ids of an entry, and the text of one of its collocations or examples."""


def find_pair_rows(corpus: Corpus, sketches: Sketches, queries: Sequence[LookupQuery]) -> list[list[int]]:
    """For each query, return the rows whose text equals its name, or else the row of the most similar rewording."""
    term_members = {key: len(corpus.words) + row for row, key in enumerate(sketches.terms["key"].tolist())}
    members_by_key = {key: (term_members.get(key, -1), *word_ids) for key, word_ids, _ in queries}
    all_members = list({member for members in members_by_key.values() for member in members})
    pairs = sketches.pairs.reset_index(names="row")
    pairs_by_side = [group_rows(pairs, column, all_members) for column in ("head_member", "dependent_member")]
    tokens_by_name = {name: tokenize_text(EntryName.from_key(name).text, corpus.language) for *_, name in queries}
    ids_by_token = find_candidate_word_ids(
        corpus, sorted({token for tokens in tokens_by_name.values() for token in tokens})
    )
    rows_by_query = []
    for key, _, name in queries:
        parsed_name, readings = EntryName.from_key(name), [ids_by_token[token] for token in tokens_by_name[name]]
        word_ids = {word_id for token_ids in readings for word_id in token_ids}
        candidate_pairs = {
            pair
            for pairs_by_member in pairs_by_side
            for member in members_by_key[key]
            for pair in pairs_by_member[member]
            if (pair.head in word_ids and pair.dependent in word_ids) or pair.text == parsed_name.text
            if parsed_name.qualifier in ("", pair.relation)
        }
        normalized_text = normalize_text(parsed_name.text)
        if exact_rows := sorted(pair.row for pair in candidate_pairs if normalize_text(pair.text) == normalized_text):
            rows_by_query.append(exact_rows)
            continue
        ranked_rows = sorted(
            (-ratio(normalize_text(pair.text), normalized_text), pair.row)
            for pair in candidate_pairs
            if _is_rewording(corpus, pair, parsed_name.text, readings, key)
        )
        rows_by_query.append([row for _, row in ranked_rows[:1]])
    return rows_by_query


def _is_rewording(corpus: Corpus, pair: Any, text: str, readings: Sequence[Sequence[int]], key: str) -> bool:
    """Whether `text`, listed under the entry `key`, denotes `pair`. `readings` has the word ids of each token.

    The wording of a pair depends on the corpus, «склонить (голову) на плечо»; its words and preposition do not.
    """
    words = corpus.words.iloc[[word_id for token_ids in readings for word_id in token_ids[:1]]]
    prepositions = set(words.loc[words["pos"] == "ADP", "folded"])
    pair_tokens = set(normalize_text(pair.text).split())
    relation_prepositions = (pair_tokens | prepositions).intersection(pair.relation.split(":")[1:])
    if not (relation_prepositions <= prepositions if relation_prepositions else prepositions <= pair_tokens):
        return False
    boundary_ids = {*readings[0], *readings[-1]}
    is_word_pair = " " not in key and (pair.head, pair.dependent) == (pair.head_member, pair.dependent_member)
    has_same_length = len(pair.text.split()) == len(text.split())
    is_prefix = normalize_text(pair.text).startswith(f"{normalize_text(text)} ")
    return has_same_length or is_prefix or (is_word_pair and {pair.head, pair.dependent} <= boundary_ids)
