"""The links between multiword entries and their component words, and the list of set phrases."""

from collections.abc import Sequence
from typing import Any

import pandas as pd

from slovnik.dictionary.index import DictionaryIndex
from slovnik.dictionary.model import Link
from slovnik.dictionary.rows import group_rows
from slovnik.dictionary.sections import Section
from slovnik.dictionary.sections.listings import join_headwords

MAX_PHRASES = 40


def build_phrase_sections(index: DictionaryIndex, headwords: Sequence[Any]) -> list[Section]:
    ids, table = [row.id for row in headwords], index.get_cached(_build_component_table)
    words_by_phrase = group_rows(table, "id", ids)
    phrases_by_word = group_rows(table, "word_id", ids, MAX_PHRASES)
    sections: list[Section] = []
    for row in headwords:
        components = tuple(Link(word.text, word.word_id) for word in words_by_phrase[row.id])
        phrases = tuple(index.links_by_id[phrase.id] for phrase in phrases_by_word[row.id])
        sections.append({"components": components, "phrases": phrases})
    return sections


def build_phrase_list(index: DictionaryIndex) -> pd.DataFrame:
    """Return the set phrases in rank order. Columns: id, key, text, kind, mi, frequency, documents, by_corpus."""
    return join_headwords(index, index.results.phrases.tables.phrases[["key", "kind", "mi"]])


def _build_component_table(index: DictionaryIndex) -> pd.DataFrame:
    """Return a row for each word of each multiword entry. Columns: id, word_id (an entry id, or ""), text."""
    phrases = index.headwords[index.headwords["word"] < 0]
    rows = [
        (phrase_id, index.word_links[word].id, index.word_links[word].text)
        for phrase_id, words in zip(phrases["id"].tolist(), phrases["words"], strict=True)
        for word in dict.fromkeys(words)
        if index.corpus.is_word[word] and not index.publication.rejected_word_mask[word]
    ]
    return pd.DataFrame(rows, columns=["id", "word_id", "text"], dtype="str")
