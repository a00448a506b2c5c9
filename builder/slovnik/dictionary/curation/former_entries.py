"""Recognizes the names in entries.yml that were written for an entry whose lemma or part of speech has changed."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property

import pandas as pd

from slovnik.core.identity import get_key_pos, get_key_words
from slovnik.corpus.lexicon import is_lexicon_lemma
from slovnik.corpus.store import Corpus
from slovnik.dictionary.curation.model import CuratedEntry
from slovnik.dictionary.curation.name_resolution import infer_entry_key
from slovnik.dictionary.curation.names import ACUTE
from slovnik.dictionary.successors import find_successors


class FormerEntries:
    def __init__(self, published_headwords: Mapping[str, str], corpus: Corpus, candidates: pd.DataFrame) -> None:
        """`published_headwords` is the field of `Curation`."""
        self.published_headwords, self.corpus, self.candidates = published_headwords, corpus, candidates

    def is_former_name(self, entry: CuratedEntry, key: str, is_duplicate: bool) -> bool:
        """Whether `entry` resolves to `key` only because its name, once a headword, is now a form of that word.

        `is_duplicate` is whether another name resolves to `key` too. An entry that was rejected before its first build
        was never published, so such a conflict is the only evidence of it.
        """
        text = entry.parsed_name.text.replace(ACUTE, "")
        if text == self.candidates.at[key, "headword"]:
            return False
        if published_keys := self._get_published_keys(entry):
            return not any(published_key in self.candidates.index for published_key in published_keys)
        return is_duplicate and entry.edits.status == "rejected"

    def find_successors(self, entries: Sequence[CuratedEntry]) -> dict[str, str]:
        """Map the name of each of `entries`, which match no candidate, to the key that takes over its edits, if any."""
        language = self.corpus.language
        old_keys = {
            entry.key: next(iter(self._get_published_keys(entry)), "") or infer_entry_key(entry.parsed_name, language)
            for entry in entries
            if language.has_annotator
        }
        absent_keys = [key for key in old_keys.values() if key not in self.candidates.index]
        successors = find_successors(absent_keys, self.corpus, self.candidates) if absent_keys else {}
        return {
            name: successors[key]
            for name, key in old_keys.items()
            if key in successors and self._is_correction(key, successors[key])
        }

    def _is_correction(self, old_key: str, new_key: str) -> bool:
        """Whether `new_key` corrects an annotation error. Otherwise `old_key` is a word that the editor added."""
        if new_key not in self.candidates.index:
            return False
        if " " in old_key:
            return old_key in self.published_headwords and any(map(self._is_absent_lemma, get_key_words(old_key)))
        (old_lemma,), (new_lemma,), language = get_key_words(old_key), get_key_words(new_key), self.corpus.language
        if old_lemma == new_lemma and get_key_pos(old_key) == "PROPN":
            return True
        if old_lemma == new_lemma:
            return not is_lexicon_lemma(old_lemma, get_key_pos(old_key), language)
        is_known_word = language.morphology.is_known_word(old_lemma)
        return not is_known_word and is_lexicon_lemma(new_lemma, get_key_pos(new_key), language)

    def _is_absent_lemma(self, lemma: str) -> bool:
        return not (self.corpus.words["lemma"].str.lower() == lemma).any()

    def _get_published_keys(self, entry: CuratedEntry) -> list[str]:
        name = entry.parsed_name
        keys = self._keys_by_headword.get(name.text.replace(ACUTE, ""), ())
        return [key for key in keys if name.qualifier in ("", get_key_pos(key))]

    @cached_property
    def _keys_by_headword(self) -> dict[str, list[str]]:
        keys_by_headword = defaultdict(list)
        for key, headword in self.published_headwords.items():
            keys_by_headword[headword].append(key)
        return keys_by_headword
