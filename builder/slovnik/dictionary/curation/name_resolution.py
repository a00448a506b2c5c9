"""Resolves a name in the curation files to an entry key, whatever its inflection or spelling."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from slovnik.core.columns import get_rows, is_in
from slovnik.core.documents import Paragraph
from slovnik.core.errors import SlovnikError
from slovnik.core.identity import FROZEN, build_entry_key, get_key_pos, get_key_words, normalize_text
from slovnik.core.language import Language
from slovnik.core.messages import Message
from slovnik.corpus.shards import annotate_paragraphs
from slovnik.corpus.vocabulary import normalize_tokens
from slovnik.dictionary.analysis_results import AnalysisResults
from slovnik.dictionary.candidates import strip_pos
from slovnik.dictionary.curation.citation_forms import can_be_nominalized
from slovnik.dictionary.curation.names import ACUTE, EntryName
from slovnik.query.word_lookup import find_word_ids, get_readings, tokenize_text


class AmbiguousNameError(SlovnikError):
    pass


class NameResolver:
    """Resolves only the `names` passed to the constructor, which are looked up in one batch."""

    def __init__(self, names: Iterable[str], results: AnalysisResults, candidates: pd.DataFrame) -> None:
        self.results, self.corpus, self.candidates = results, results.corpus, candidates
        self.texts = {EntryName.from_entry_key(name).text for name in names}
        headwords = normalize_tokens(pa.chunked_array(candidates["headword"]).combine_chunks())
        is_match = is_in(headwords, [normalize_text(text) for text in self.texts])
        self.candidates_by_headword = defaultdict(list)
        for row in _get_candidate_rows(candidates[is_match]):
            self.candidates_by_headword[normalize_text(row.headword)].append(row)

    def find_key(self, name: str) -> str | None:
        """Return the key of the candidate that `name` denotes, or None. Raises AmbiguousNameError."""
        parsed_name = EntryName.from_entry_key(name)
        qualifier, literal_key = parsed_name.qualifier, _build_literal_key(parsed_name)
        matches = [
            row
            for row in self.candidates_by_headword[normalize_text(parsed_name.text)]
            if qualifier in ("", get_key_pos(row.key))
        ]
        if literal_key in self.candidates.index and all(row.key != literal_key for row in matches):
            return literal_key
        if not matches:
            keys = [key for key in self._find_keys_by_form(parsed_name) if qualifier in ("", get_key_pos(key))]
            matches = _get_candidate_rows(self.candidates.loc[[key for key in keys if key in self.candidates.index]])
        return _select_key(matches, parsed_name) if matches else None

    def find_retagged_key(self, name: str) -> str | None:
        """Return the phrase that `name` denotes if its part of speech, which depends on the parse, is ignored."""
        parsed_name = EntryName.from_entry_key(name)
        if parsed_name.qualifier in ("", FROZEN) or len(tokenize_text(parsed_name.text, self.corpus.language)) == 1:
            return None
        rows = self.candidates_by_headword[normalize_text(parsed_name.text)]
        rows = [row for row in rows if get_key_pos(row.key) != FROZEN]
        if not rows:
            keys = self._find_keys_by_form(parsed_name) or self._find_phrase_keys(_build_literal_key(parsed_name))
            rows = _get_candidate_rows(self.candidates.loc[keys])
        return str(max(rows, key=lambda row: (row.is_eligible, row.frequency)).key) if rows else None

    def find_duplicate_keys(self, key: str) -> list[str]:
        """Return the other candidates with the same word ids, which differ from `key` only in the parse of the head."""
        if get_key_pos(key) == FROZEN or key not in self.candidates.index:
            return []
        word_ids = self.candidates["words"]
        return [
            phrase_key
            for phrase_key in self._find_phrase_keys(key)
            if phrase_key != key and list(word_ids[phrase_key]) == list(word_ids[key])
        ]

    def find_source_lemma(self, name: str) -> str | None:
        """Return the corpus lemma of a `name` that is not a headword, such as the verb of a participle."""
        word_ids = self._word_ids_by_text.get(EntryName.from_entry_key(name).text)
        return str(self.corpus.words["lemma"][word_ids[0]]) if word_ids else None

    def find_corrected_key(self, name: str) -> str | None:
        """Return the key that replaced the lemma `name` through the editor's lemma corrections, or None."""
        parsed_name = EntryName.from_entry_key(name)
        corrections = self.corpus.corrections.sort_values("frequency", ascending=False, kind="stable")
        for old_key, new_key in zip(corrections["old"].tolist(), corrections["new"].tolist(), strict=True):
            is_match = _has_lemma(old_key, parsed_name.text) and parsed_name.qualifier in ("", get_key_pos(old_key))
            if is_match and old_key not in self.candidates.index and new_key in self.candidates.index:
                return str(new_key)
        return None

    @cached_property
    def _phrase_keys(self) -> tuple[pd.Series, pd.Index]:
        """The keys of the phrases that inflect, and an index of their lemmas."""
        keys = self.candidates.index[(self.candidates["word"] < 0) & (self.candidates["pos"] != "")].to_series()
        return keys, pd.Index(strip_pos(keys))

    def _find_phrase_keys(self, key: str) -> list[str]:
        """Return the candidates with the lemmas of `key`, under any part of speech."""
        if " " not in key:
            return []
        keys, lemmas = self._phrase_keys
        rows = lemmas.get_indexer_for([" ".join(get_key_words(key))])
        return list(keys.iloc[rows[rows >= 0]])

    @cached_property
    def _word_ids_by_text(self) -> dict[str, list[int]]:
        """For the `texts` that match no headword."""
        return find_word_ids(
            self.corpus, sorted(text for text in self.texts if not self.candidates_by_headword[normalize_text(text)])
        )

    def _find_keys_by_form(self, name: EntryName) -> list[str]:
        """Return the keys of which `name.text` may be an inflected form."""
        language = self.corpus.language
        if len(tokenize_text(name.text, language)) > 1:
            user_phrases = self.results.user_phrases.tables.phrases
            phrase_keys = user_phrases.loc[user_phrases["text"] == name.text, "key"]
            return [key for phrase_key in phrase_keys for key in self._find_phrase_keys(phrase_key)]
        keys = [key for key in _get_reading_keys(name.text, language) if name.qualifier in ("", get_key_pos(key))]
        # A lemma takes precedence even if the corpus lacks it: a decision on the noun «пила» must not apply to «пить».
        if lemma_keys := [key for key in keys if _has_lemma(key, name.text)]:
            return lemma_keys
        if _is_nominalized(name, language):
            return [key for key in keys if get_key_pos(key) not in ("ADJ", "VERB")]
        return self.corpus.words["key"].iloc[self._word_ids_by_text.get(name.text, [])].tolist() or keys


def disambiguate_name(key: str, name: str, candidates: pd.DataFrame) -> str:
    """Return `name`, or the lemmas of `key` if `name` resolves to a phrase with the same text and other lemmas."""
    parsed_name = EntryName.from_entry_key(name)
    if not _build_literal_key(parsed_name) or key not in candidates.index:
        return name
    homographs = [
        row
        for row in _get_candidate_rows(candidates[candidates["headword"] == parsed_name.text])
        if get_key_pos(row.key) == get_key_pos(key)
    ]
    if not homographs or _select_key(homographs, parsed_name) == key:
        return name
    return f"{' '.join(get_key_words(key))} ({get_key_pos(key)})"


@lru_cache(maxsize=10_000)
def infer_entry_key(name: EntryName, language: Language) -> str:
    """Return the key of a `name` that does not occur in the corpus, by annotating its text."""
    if not language.has_annotator:
        return build_entry_key(tokenize_text(name.text, language), name.qualifier or "NOUN")
    annotation = next(annotate_paragraphs([Paragraph(name.text)], language)).annotation
    lemmas = annotation.lemma.to_pylist() if len(annotation.lemma) > 1 else [name.text.replace(ACUTE, "")]
    pos = annotation.pos[int(np.argmin(annotation.head))].as_py()
    if len(lemmas) == 1:
        lemma_pos_tags = [
            get_key_pos(key) for key in _get_reading_keys(name.text, language) if _has_lemma(key, name.text)
        ]
        if lemma_pos_tags:
            pos = pos if pos in lemma_pos_tags else lemma_pos_tags[0]
        elif _is_nominalized(name, language):
            pos = "NOUN"
    return build_entry_key(lemmas, name.qualifier or pos)


def _build_literal_key(name: EntryName) -> str:
    """Return the key whose lemmas are the words of `name`, or "" unless `name` is a phrase with a qualifier."""
    return build_entry_key([name.text], name.qualifier) if name.qualifier and " " in name.text else ""


def _has_lemma(key: str, text: str) -> bool:
    """Whether the first lemma of `key` equals `text` after normalization."""
    return normalize_text(get_key_words(key)[0]) == normalize_text(text)


def _get_candidate_rows(candidates: pd.DataFrame) -> list[Any]:
    columns = ["headword", "words", "frequency", "is_eligible", "is_within_thresholds"]
    return get_rows(candidates[columns].reset_index(names="key"))


def _select_key(matches: list[Any], name: EntryName) -> str:
    """Return the key of the best of `matches`. Raises AmbiguousNameError if several are publishable.

    A proper noun causes no ambiguity for a lowercase `name`.
    """
    rows = [row for row in matches if row.is_eligible and row.is_within_thresholds]
    rows = [row for row in rows if row.headword.lower() == name.text.lower()] or rows
    if name.text.islower():
        rows = [row for row in rows if get_key_pos(row.key) != "PROPN"] or rows
    qualified_names = list(dict.fromkeys(f"«{row.headword} ({get_key_pos(row.key)})»" for row in rows))
    # The same word ids under two parses of the head are one phrase.
    if len(qualified_names) > 1 and len({(get_key_pos(row.key) == FROZEN, *row.words) for row in rows}) > 1:
        raise AmbiguousNameError(
            Message(
                "ambiguous_name",
                "«{name}» fits several entries: {names}. Write one of these instead.",
                name=name.text,
                names=", ".join(qualified_names),
            )
        )
    return str(max(rows or matches, key=lambda row: (row.key == _build_literal_key(name), row.frequency)).key)


def _get_reading_keys(word: str, language: Language) -> list[str]:
    """Return the distinct entry keys of the morphological readings of `word`."""
    return list(dict.fromkeys(build_entry_key([lemma], tag.pos) for lemma, tag in get_readings(word, language)))


def _is_nominalized(name: EntryName, language: Language) -> bool:
    """Whether a `name` that is not a lemma is treated as a noun («сопровождающий») rather than as an inflected form."""
    readings = get_readings(name.text, language)
    return name.qualifier not in ("ADJ", "VERB") and any(can_be_nominalized(tag) for _, tag in readings)
