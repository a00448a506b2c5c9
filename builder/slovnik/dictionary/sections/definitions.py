"""The definitions of an entry: the editor's first, then those from the corpus, or else a context sentence."""

from collections.abc import Iterator, Mapping, Sequence
from difflib import Match, SequenceMatcher
from typing import Any

import pandas as pd

from slovnik.core.columns import is_in
from slovnik.corpus.store import Shard
from slovnik.dictionary.index import DictionaryIndex
from slovnik.dictionary.model import Definition, Link
from slovnik.dictionary.rows import group_rows
from slovnik.dictionary.sections import Section
from slovnik.query.occurrences import locate_occurrences

MAX_DEFINITIONS = 3
MIN_CONTEXT_CONFIDENCE = 0.35
MAX_LINKED_WORDS = 8
MAX_LINKED_RELATIVE_FREQUENCY = 20e-6
"""In the reference corpus. A more frequent word is linked only if it is a term."""


def build_definition_sections(index: DictionaryIndex, headwords: Sequence[Any]) -> list[Section]:
    keys = [row.key for row in headwords]
    rows_by_key = group_rows(index.get_cached(_merge_variant_definitions), "key", keys)
    alternatives_by_key = group_rows(index.alternative_definitions, "key", keys)
    texts_by_key = {key: index.decisions.get_definitions(key) for key in keys}
    selections = {key: _select_rows(texts_by_key[key], rows_by_key[key], alternatives_by_key[key]) for key in keys}
    definitions = _quote_definitions(index, [row for rows in selections.values() for row in rows.values() if row])
    context_occurrences = {
        key: row.occurrence
        for key in keys
        for row in alternatives_by_key[key][::-1]
        if not selections[key] and _is_context(row)
    }
    contexts = index.publication.quote_occurrences(context_occurrences.values(), truncate=False)
    return [
        {
            "definitions": tuple(
                definitions[row.occurrence] if row else Definition(text, None) for text, row in selections[key].items()
            ),
            "context": contexts[context_occurrences[key]] if key in context_occurrences else None,
        }
        for key in keys
    ]


def _select_rows(editor_texts: Sequence[str], rows: Sequence[Any], alternatives: Sequence[Any]) -> dict[str, Any]:
    """Map each definition text to show to its row. An editor's text that is no candidate from the corpus has None."""
    row_by_text = {row.definition: row for row in (*alternatives, *rows)}
    texts = [*editor_texts, *(row.definition for row in rows[:MAX_DEFINITIONS])]
    return {text: row_by_text.get(text) for text in texts}


def _is_context(row: Any) -> bool:
    """Return whether the sentence of `row`, from `Definitions.alternatives`, explains its term and can stand alone."""
    return bool(row.confidence >= MIN_CONTEXT_CONFIDENCE and row.paired_occurrence < 0)


def _quote_definitions(index: DictionaryIndex, rows: Sequence[Any]) -> dict[int, Definition]:
    """Return the definition of each of `rows` by its occurrence, with its source sentence and links."""
    occurrences = [row.occurrence for row in rows]
    quotations = index.publication.quote_occurrences(occurrences, truncate=False)
    definitions = {}
    for spans in locate_occurrences(index.corpus, occurrences, cache_shards=True):
        for row_index, sentence in zip(spans.rows.tolist(), spans.shard.sentence[spans.first].tolist(), strict=True):
            row = rows[row_index]
            mentions = _find_mentions(spans.shard, sentence, row.definition, index.get_cached(_find_link_targets))
            pieces = _link_mentions(row.definition, mentions, index.ids[row.key])
            definitions[row.occurrence] = Definition(row.definition, quotations[row.occurrence], pieces)
    return definitions


def list_first_definitions(index: DictionaryIndex) -> list[str]:
    """For each row of `index.headwords`, return the editor's definition, else the top-ranked extracted one, else ""."""
    table, decisions = index.get_cached(_merge_variant_definitions), index.decisions
    texts_by_key = dict(table.drop_duplicates("key")[["key", "definition"]].itertuples(index=False))
    texts_by_key |= {
        key: text
        for key in (*decisions.entries, *decisions.merged_entries)
        if (text := decisions.get_first_definition(key))
    }
    return [texts_by_key.get(key, "") for key in index.ids]


def _merge_variant_definitions(index: DictionaryIndex) -> pd.DataFrame:
    """Return `index.definitions`, with the rows of each merged variant moved to the end under its target key."""
    table, target_keys = index.definitions, index.decisions.merged
    is_merged = is_in(table["key"], list(target_keys))
    if not is_merged.any():
        return table
    variant_rows = table[is_merged].assign(key=table.loc[is_merged, "key"].map(target_keys))
    return pd.concat([table[~is_merged], variant_rows]).drop_duplicates(["key", "definition"])


def _find_link_targets(index: DictionaryIndex) -> dict[tuple[int, ...], str]:
    """Map word ids to the id of each entry that a definition links to: terms, phrases and infrequent words.

    A compound preposition or conjunction maps to "", so that its words are not linked separately.
    """
    terms, headwords = index.results.terms.tables.terms, index.headwords
    reference_frequency = terms["frequency"] / index.corpus.size / terms["weirdness"]
    # The reference frequency sums only attested forms, so it underestimates most verbs.
    is_infrequent = (reference_frequency < MAX_LINKED_RELATIVE_FREQUENCY) & (terms["pos"] != "VERB")
    linkable_keys = pd.concat([terms.loc[terms["is_term"] | is_infrequent, "key"], index.definitions["key"]])
    rows = headwords[is_in(headwords["key"], linkable_keys) | (headwords["kind"] != "word")][::-1]
    ids = rows["id"].mask(rows["kind"].isin(("preposition", "conjunction")), "")
    return {tuple(map(int, words)): entry_id for words, entry_id in zip(rows["words"], ids.tolist(), strict=True)}


def _find_mentions(
    shard: Shard, sentence: int, definition: str, link_targets: Mapping[tuple[int, ...], str]
) -> Iterator[tuple[slice, str]]:
    """Yield the character span and entry id of each longest match in the part of `definition` from `sentence`."""
    tokens = slice(shard.bounds[sentence], shard.bounds[sentence + 1])
    overlap = _find_overlap(shard.sentences.text[sentence].as_py(), definition)
    starts, ends = (offsets[tokens].astype(int) + overlap.b - overlap.a for offsets in (shard.start, shard.end))
    token_mask = (starts >= overlap.b) & (ends <= overlap.b + overlap.size)
    words, starts, ends = tuple(shard.word[tokens][token_mask].tolist()), starts[token_mask], ends[token_mask]
    start = 0
    while start < len(words):
        stops = range(min(start + MAX_LINKED_WORDS, len(words)), start, -1)
        stop = next((stop for stop in stops if words[start:stop] in link_targets), start + 1)
        if entry_id := link_targets.get(words[start:stop]):
            yield slice(int(starts[start]), int(ends[stop - 1])), entry_id
        start = stop


def _find_overlap(sentence: str, definition: str) -> Match:
    """Return the longest substring that `sentence` shares with `definition`, which may quote a second sentence."""
    if (offset := sentence.find(definition)) >= 0:
        return Match(offset, 0, len(definition))
    return SequenceMatcher(None, sentence, definition, autojunk=False).find_longest_match()


def _link_mentions(text: str, mentions: Iterator[tuple[slice, str]], excluded_id: str) -> tuple[Link, ...]:
    """Split `text` into pieces, linking the first of the `mentions` of each entry except `excluded_id`."""
    pieces, seen_ids, offset = [], {excluded_id}, 0
    for span, entry_id in mentions:
        if entry_id not in seen_ids:
            pieces += [Link(text[offset : span.start], ""), Link(text[span], entry_id)]
            seen_ids.add(entry_id)
            offset = span.stop
    return tuple(piece for piece in (*pieces, Link(text[offset:], "")) if piece.text)
