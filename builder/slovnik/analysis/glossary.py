"""The back matter of one document: its keywords, its glossary and a two-level subject index.

Templates read the fields of these classes.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
import pandas as pd

from slovnik.analysis.results import Definitions, Terms
from slovnik.core.arrays import Ints
from slovnik.core.columns import get_rows
from slovnik.core.identity import normalize_text
from slovnik.corpus.store import Corpus, Shard
from slovnik.query.counting import count_events, open_event_database
from slovnik.query.occurrences import locate_occurrences
from slovnik.query.sequences import find_sequences
from slovnik.runtime.workers import Workers

MAX_KEYWORDS = 20
MAX_TERMS = 1000
"""The maximum number of ranked terms in the index, not counting keywords and defined terms."""
MAX_LOCATORS = 8
MAX_SENSES = 3
MAX_OPENING_WORDS = 8


@dataclass(frozen=True)
class Locator:
    number: int
    """The page number, or the section number in a document without pages."""
    defines: bool = False


@dataclass(frozen=True)
class Sense:
    definition: str
    place: Locator


@dataclass(frozen=True)
class GlossaryEntry:
    term: str
    full_forms: tuple[Sense, ...]
    senses: tuple[Sense, ...]


@dataclass(frozen=True)
class IndexEntry:
    term: str
    places: tuple[Locator, ...]
    subentries: tuple["IndexEntry", ...] = ()


@dataclass(frozen=True)
class Section:
    number: int
    heading: str
    opening: str
    """The first words of the section, or "" if the section starts with its heading."""


@dataclass(frozen=True)
class Glossary:
    title: str
    keywords: tuple[str, ...]
    entries: tuple[GlossaryEntry, ...]
    index: tuple[IndexEntry, ...]
    sections: tuple[Section, ...]
    """Empty if the locators are page numbers."""


def compile_glossary(
    corpus: Corpus, terms: Terms, definitions: Definitions, default_title: str, workers: Workers
) -> Glossary:
    """Compile the glossary of `corpus`. `default_title` is used if it has no title or has several documents."""
    is_single_document = len(corpus.documents) == 1
    has_pages = is_single_document and all((shard.sentences.page > 0).all() for shard in corpus.iter_shards())
    scores = terms.keywords.groupby(["key", "text"], as_index=False)["score"].sum()
    keywords = scores.sort_values(["score", "key"], ascending=[False, True]).head(MAX_KEYWORDS)
    senses, abbreviations = (
        table.assign(locator=_get_occurrence_locators(corpus, table["occurrence"], has_pages))
        for table in (definitions.definitions.groupby("key").head(MAX_SENSES), definitions.abbreviations)
    )
    index_terms = _select_index_terms(terms, keywords, senses, abbreviations)
    locator_counts = _count_locators(corpus, index_terms, has_pages, workers)
    return Glossary(
        title=(is_single_document and corpus.documents["title"].iloc[0]) or default_title,
        keywords=tuple(keywords["text"]),
        entries=_build_entries(senses, abbreviations),
        index=_build_index(corpus, index_terms, senses, locator_counts),
        sections=() if has_pages else _build_sections(corpus),
    )


def _get_sort_key(term: str) -> tuple[str, str]:
    return normalize_text(term), term


def _get_token_locators(shard: Shard, tokens: Ints, has_pages: bool) -> Ints:
    sentences = shard.sentence[tokens]
    return shard.sentences.page[sentences] if has_pages else shard.sentences.section[sentences] + 1


def _get_occurrence_locators(corpus: Corpus, occurrences: pd.Series, has_pages: bool) -> Ints:
    locators = np.zeros(len(occurrences), np.int64)
    for batch in locate_occurrences(corpus, occurrences):
        locators[batch.rows] = _get_token_locators(batch.shard, batch.first, has_pages)
    return locators


def _build_entries(senses: pd.DataFrame, abbreviations: pd.DataFrame) -> tuple[GlossaryEntry, ...]:
    full_forms = _group_senses(abbreviations, "full_text")
    definitions = _group_senses(senses, "definition")
    terms = sorted({*full_forms, *definitions}, key=_get_sort_key)
    return tuple(GlossaryEntry(term, full_forms[term], definitions[term]) for term in terms)


def _group_senses(table: pd.DataFrame, definition_column: str) -> Mapping[str, tuple[Sense, ...]]:
    senses_by_term: dict[str, tuple[Sense, ...]] = defaultdict(tuple)
    for term, definition, locator in zip(table["text"], table[definition_column], table["locator"], strict=True):
        senses_by_term[term] += (Sense(definition, Locator(locator)),)
    return senses_by_term


def _select_index_terms(terms: Terms, keywords: pd.DataFrame, *definition_tables: pd.DataFrame) -> pd.DataFrame:
    """Return the columns key, text, words and head (a word id) of the keywords, recurring terms and defined terms."""
    ranked_terms = terms.terms
    recurring_terms = ranked_terms[ranked_terms["is_term"] & (ranked_terms["frequency"] > 1)].head(MAX_TERMS)
    tables = [ranked_terms[ranked_terms["key"].isin(keywords["key"])], recurring_terms]
    for table in definition_tables:
        head_ids = [word_ids[head_index] for word_ids, head_index in zip(table["words"], table["head"], strict=True)]
        tables.append(table.assign(head=head_ids))
    return pd.concat([table[["key", "text", "words", "head"]] for table in tables]).drop_duplicates("key")


def _count_locators(
    corpus: Corpus, terms: pd.DataFrame, has_pages: bool, workers: Workers
) -> Mapping[str, dict[int, int]]:
    """Return the frequency of each term on each page or in each section, by entry key and locator number."""
    extract_events = partial(_extract_locator_events, [list(word_ids) for word_ids in terms["words"]], has_pages)
    with open_event_database(corpus, extract_events, workers) as database:
        counts = count_events(database, ["term", "locator"])
    keys = terms["key"].tolist()
    counts_by_key: dict[str, dict[int, int]] = defaultdict(dict)
    for term_index, locator, frequency in get_rows(counts):
        counts_by_key[keys[term_index]][locator] = frequency
    return counts_by_key


def _extract_locator_events(sequences: Sequence[Sequence[int]], has_pages: bool, shard: Shard) -> dict[str, Ints]:
    matches = find_sequences(sequences, shard)
    return {"term": matches.sequence, "locator": _get_token_locators(shard, matches.first, has_pages)}


def _build_index(
    corpus: Corpus, terms: pd.DataFrame, senses: pd.DataFrame, locator_counts: Mapping[str, dict[int, int]]
) -> tuple[IndexEntry, ...]:
    """Nest each phrase under its head lemma, unless it is the only phrase of a lemma that is not itself a term."""
    definition_locators = set(zip(senses["key"], senses["locator"], strict=True))
    word_entries: dict[str, IndexEntry] = {}
    phrase_entries: dict[str, list[IndexEntry]] = defaultdict(list)
    for key, text, word_ids, head_id in get_rows(terms[["key", "text", "words", "head"]]):
        frequencies = locator_counts[key]
        locators = [
            Locator(locator_number, (key, locator_number) in definition_locators) for locator_number in frequencies
        ]
        locators.sort(key=lambda locator: (not locator.defines, -frequencies[locator.number], locator.number))
        entry = IndexEntry(text, tuple(sorted(locators[:MAX_LOCATORS], key=lambda locator: locator.number)))
        lemma = corpus.words["lemma"].iat[int(head_id)]
        if len(word_ids) == 1:
            word_entries.setdefault(lemma, entry)
        else:
            phrase_entries[lemma].append(entry)
    entries = []
    for lemma in {*word_entries, *phrase_entries}:
        subentries = tuple(sorted(phrase_entries[lemma], key=lambda entry: _get_sort_key(entry.term)))
        heading = word_entries.get(lemma, IndexEntry(lemma, ()))
        has_heading = lemma in word_entries or len(subentries) > 1
        entries.append(IndexEntry(heading.term, heading.places, subentries) if has_heading else subentries[0])
    return tuple(sorted(entries, key=lambda entry: (_get_sort_key(entry.term), repr(entry))))


def _build_sections(corpus: Corpus) -> tuple[Section, ...]:
    sections: dict[int, Section] = {}
    headings = corpus.sections["heading"].tolist()
    for shard in corpus.iter_shards():
        for section_id, first_sentence in zip(*np.unique(shard.sentences.section, return_index=True), strict=True):
            heading, words = headings[section_id], shard.sentences.text[first_sentence].as_py().split()
            opening = " ".join(words[:MAX_OPENING_WORDS]) + "…" * (len(words) > MAX_OPENING_WORDS)
            starts_with_heading = heading and heading.split()[: len(words)] == words
            section = Section(int(section_id) + 1, heading, "" if starts_with_heading else opening)
            sections.setdefault(section_id, section)
    return tuple(sections.values())
