"""Finds one published entry by the name that a user typed."""

from rapidfuzz import fuzz, process

from slovnik.core.errors import SlovnikError
from slovnik.core.identity import normalize_text
from slovnik.core.normalization import clean_text
from slovnik.dictionary.curation.name_resolution import NameResolver
from slovnik.dictionary.dictionary import Dictionary
from slovnik.dictionary.model import Entry
from slovnik.query.word_lookup import find_candidate_word_ids, tokenize_text

MIN_SUGGESTION_SIMILARITY = 75


def find_entry(dictionary: Dictionary, name: str) -> Entry:
    """Return the entry that `name` denotes, in any form. Raises `SlovnikError` if there is none, or several."""
    name = clean_text(name)
    entry_id = name and _find_entry_id(dictionary, name)
    if not entry_id:
        _check_pageless_word(dictionary, name)
        headwords = dictionary.headwords["headword"].tolist()
        match = process.extractOne(
            name, headwords, scorer=fuzz.ratio, processor=normalize_text, score_cutoff=MIN_SUGGESTION_SIMILARITY
        )
        suggestion = f" The nearest headword is «{match[0]}»." if match else ""
        raise SlovnikError(f"«{name}» has no entry: it is not in the texts, is too rare, or was rejected.{suggestion}")
    return dictionary.build_entries([entry_id])[0]


def _check_pageless_word(dictionary: Dictionary, name: str) -> None:
    key = NameResolver([name], dictionary.results, dictionary.candidates).find_key(name)
    if key in dictionary.pageless_words["key"].tolist():
        raise SlovnikError(
            f"«{name}» has no entry: the texts give it no collocation, definition, relation or government pattern. "
            "To publish it, accept it in entries.yml."
        )


def _find_entry_id(dictionary: Dictionary, name: str) -> str | None:
    edited_keys = [key for key, text in dictionary.decisions.headwords.items() if text == name]
    key = (
        next(iter(edited_keys), None)
        or NameResolver([name], dictionary.results, dictionary.candidates).find_key(name)
        or _find_phrase_key(dictionary, name)
    )
    return key and (dictionary.ids.get(key) or dictionary.ids.get(dictionary.get_renamed_keys([key]).get(key, "")))


def _find_phrase_key(dictionary: Dictionary, name: str) -> str | None:
    """Return the key of the first entry whose words can have the forms in `name`."""
    tokens = tokenize_text(name, dictionary.language)
    ids_by_token = find_candidate_word_ids(dictionary.corpus, set(tokens))
    phrases = dictionary.headwords[dictionary.headwords["word"] < 0]
    for key, word_ids in zip(phrases["key"], phrases["words"], strict=True):
        if len(word_ids) == len(tokens) and all(
            word_id in ids_by_token[token] for word_id, token in zip(word_ids, tokens, strict=True)
        ):
            return str(key)
    return None
