"""The heading of an entry: its identity, frequencies and grammar, with the editor's note."""

from collections.abc import Sequence
from typing import Any

from slovnik.core.identity import get_key_pos, get_key_words
from slovnik.core.language import Language
from slovnik.core.tags import join_features, parse_features
from slovnik.dictionary.curation.grammar import parse_grammar
from slovnik.dictionary.index import DictionaryIndex
from slovnik.dictionary.model import CorpusFrequency
from slovnik.dictionary.rows import group_rows
from slovnik.dictionary.sections import Section

COPIED_FIELDS = ("id", "headword", "kind", "pos", "frequency", "per_million", "band", "documents", "reviewed")


def build_heading_sections(index: DictionaryIndex, headwords: Sequence[Any]) -> list[Section]:
    corpus = index.corpus
    grammar_by_word = group_rows(index.results.profiles.tables.grammar, "word", [row.word for row in headwords])
    corpora = list(zip(corpus.names, corpus.sizes.tolist(), strict=True)) if len(corpus.names) > 1 else []
    sections, is_abbreviation = [], corpus.words["is_abbreviation"].to_numpy()
    for row in headwords:
        section = {name: getattr(row, name) for name in COPIED_FIELDS}
        section["by_corpus"] = tuple(
            CorpusFrequency(name, int(frequency), int(frequency) * 1e6 / size)
            for (name, size), frequency in zip(corpora, row.by_corpus, strict=False)
            if size
        )
        section["grammar"] = next((grammar.features for grammar in grammar_by_word[row.word]), "")
        if "Animacy=Anim" in section["grammar"] and _has_guessed_grammar(row.key, index.language):
            section["grammar"] = join_features(parse_features(section["grammar"].replace("Animacy=Anim", "")))
        section["note"] = index.decisions.get_note(row.key)
        if row.word >= 0 and is_abbreviation[row.word]:
            section["grammar"] = join_features(parse_features(section["grammar"]) | {"Abbr": "Yes"})
        if curated_entry := index.decisions.entries.get(row.key):
            edited_grammar = parse_grammar(curated_entry.edits.grammar)
            section |= {
                "grammar": edited_grammar.override_features(section["grammar"], get_key_pos(row.key)),
                "is_pos_edited": bool(edited_grammar.pos),
            }
        sections.append(section)
    return sections


def _has_guessed_grammar(key: str, language: Language) -> bool:
    """Whether the lexicon lacks the last part of the word `key`, so that its features come from its ending."""
    last_part = get_key_words(key)[0].rpartition("-")[2]
    return language.has_annotator and not language.morphology.is_known_word(last_part)
