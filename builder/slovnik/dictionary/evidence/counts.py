"""Resolves the reference to one count, as a page gives it in `data-count`, to the hits that were counted."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from slovnik.analysis.profiles.government import collect_frame_occurrences
from slovnik.analysis.profiles.neighbors import collect_neighbor_occurrences
from slovnik.analysis.profiles.queries import collect_slot_occurrences
from slovnik.analysis.profiles.query_syntax import parse_query
from slovnik.analysis.stress_marks import collect_mark_occurrences
from slovnik.analysis.variants.occurrences import collect_variant_occurrences
from slovnik.core.arrays import Ints
from slovnik.core.columns import get_rows
from slovnik.core.errors import SlovnikError
from slovnik.corpus.groups import group_by_field, group_by_period
from slovnik.corpus.subcorpus import resolve_field
from slovnik.dictionary.curation.merge_counts import collect_member_occurrences
from slovnik.dictionary.curation_queries import get_member_pairs
from slovnik.dictionary.dictionary import Dictionary
from slovnik.dictionary.evidence.occurrences import (
    collect_candidate_occurrences,
    collect_collocation_occurrences,
    collect_entry_occurrences,
    get_hit_corpora,
)
from slovnik.dictionary.model import Entry, FacetChart
from slovnik.dictionary.sections.comparison import list_collocate_pairs
from slovnik.dictionary.sections.forms import match_reading
from slovnik.dictionary.sections.variants import group_variant_pairs, list_word_merges
from slovnik.query.concordance import get_hit_documents
from slovnik.query.occurrences import decode_position, locate_occurrences

type _Collector = Callable[[Dictionary, Entry, Any, int], Ints]
"""Returns the hits of one item of an entry, given the entry's row of `headwords` and the item's index."""


class UnknownCountError(SlovnikError):
    """The dictionary has no such count, as after a change of the corpus or of the curation."""


@dataclass(frozen=True)
class Evidence:
    title: str
    hits: Ints
    key: str = ""
    """The key of the entry that the hits are examples of, or ""."""
    item: Any = None
    """The row of the entry that has the count, such as a `WordForm`, unless the count is the entry's frequency."""


def find_candidate_evidence(dictionary: Dictionary, key: str) -> Evidence:
    """Return the hits that a card of the review queue counts."""
    if key in dictionary.ids:
        return find_entry_evidence(dictionary, dictionary.ids[key])
    if key not in dictionary.candidates.index and key not in dictionary.decisions.entries:
        raise UnknownCountError(key)
    return Evidence(dictionary.index.get_headword(key), collect_candidate_occurrences(dictionary.index, [key])[1], key)


def find_collocation_evidence(dictionary: Dictionary, collocation_id: str, entry_id: str = "") -> Evidence:
    """`entry_id`, if it names a member of the collocation, spares computing the id of every pair."""
    key = _get_headword_row(dictionary, entry_id).key if entry_id in dictionary.links_by_id else ""
    pairs = get_member_pairs(dictionary, key) if key else None
    ids = [] if pairs is None else dictionary.compute_collocation_ids(pairs)
    if pairs is None or collocation_id not in ids:
        pairs = dictionary.results.collocations.tables.pairs
        key, ids = "", dictionary.compute_collocation_ids(pairs)
    if collocation_id not in ids:
        raise UnknownCountError(collocation_id)
    pair = pairs.iloc[ids.index(collocation_id)]
    member_keys = dictionary.members["key"].take([pair["head_member"], pair["dependent_member"]])
    _, hits = collect_collocation_occurrences(dictionary.index, np.array([pair.name]))
    return Evidence(pair["text"], hits, key or next(filter(dictionary.ids.__contains__, member_keys), ""))


def find_collocate_evidence(dictionary: Dictionary, entry_id: str, label: str, collocate: str) -> Evidence:
    """Return the hits of a count on the comparison page. `collocate` is an entry id, or a word that has no entry."""
    row, table = _get_headword_row(dictionary, entry_id), dictionary.index.get_cached(list_collocate_pairs)
    table = table[(table["entry"] == row.entry) & (table["label"] == label)]
    table = table[table["id"].mask(table["id"] == "", table["word"]) == collocate]
    if table.empty:
        raise UnknownCountError(collocate)
    _, hits = collect_collocation_occurrences(dictionary.index, table["pair"].to_numpy())
    return Evidence(f"{row.headword} + {table['word'].iloc[0]}", np.sort(hits), row.key)


def find_entry_evidence(dictionary: Dictionary, entry_id: str, count: str = "") -> Evidence:
    """`count` is "" for the frequency, or a field of `Entry` and indices into it, as in «forms.0.3».

    A facet's count is «facets.FACET.VALUE».
    """
    row, (field_name, *index_texts) = _get_headword_row(dictionary, entry_id), count.split(".")
    if not count:
        return Evidence(row.headword, collect_entry_occurrences(dictionary.index, [row.key])[1], row.key)
    [entry] = dictionary.build_entries([entry_id])
    collect_hits: _Collector
    if field_name == "facets" and index_texts and index_texts[0] in map(str, range(len(entry.facets))):
        facet = entry.facets[int(index_texts.pop(0))]
        items, collect_hits = facet.values, partial(_collect_facet_hits, facet)
    elif field_name in _COLLECTOR_BY_FIELD:
        items, collect_hits = getattr(entry, field_name), _COLLECTOR_BY_FIELD[field_name]
    else:
        raise UnknownCountError(count)
    if not index_texts or not set(index_texts) <= set(map(str, range(len(items)))):
        raise UnknownCountError(count)
    indices = sorted(set(map(int, index_texts)))
    hit_arrays = [collect_hits(dictionary, entry, row, item_index) for item_index in indices]
    return Evidence(row.headword, np.sort(np.concatenate(hit_arrays)), row.key, items[indices[0]])


def find_query_evidence(dictionary: Dictionary, query_id: str, count: str) -> Evidence:
    """`count` is «SLOT.POS» for a slot's hits, «SLOT.POS.filler.INDEX» or «SLOT.POS.PARAMETER.VALUE»."""
    corpus, (slot_text, pos, parameter, value, *_) = dictionary.corpus, [*count.split(".", 3), "", "", ""]
    slots = ((query, slot) for query in dictionary.queries if query.id == query_id for slot in query.slots)
    match = next(((query, slot) for query, slot in slots if (str(slot.slot), slot.pos) == (slot_text, pos)), None)
    if not match:
        raise UnknownCountError(count)
    query, slot = match
    inflection_rows, hits = collect_slot_occurrences(corpus, parse_query(query.query), slot.slot)
    inflections = corpus.inflections.take(inflection_rows)
    mask = np.array(corpus.tags["pos"].take(inflections["tag"]) == pos)
    if parameter == "filler" and value in map(str, range(len(slot.fillers))):
        mask &= np.array([dictionary.word_links[word] == slot.fillers[int(value)].word for word in inflections["word"]])
        value = slot.fillers[int(value)].word.text
    elif parameter == "lemma":
        mask &= np.asarray(corpus.words["lemma"].take(inflections["word"]) == value)
    elif parameter == "form":
        mask &= np.asarray(corpus.forms["folded"].take(inflections["form"]) == value)
    elif parameter in corpus.tags:
        mask &= np.asarray(corpus.tags[parameter].take(inflections["tag"]) == value)
        value = f"{parameter}={value}"
    elif parameter:
        raise UnknownCountError(count)
    return Evidence(f"{query.query}: {value or pos}", np.sort(hits[mask]))


def _get_headword_row(dictionary: Dictionary, entry_id: str) -> Any:
    if entry_id not in dictionary.links_by_id:
        raise UnknownCountError(entry_id)
    return get_rows(dictionary.headwords[dictionary.headwords["id"] == entry_id].reset_index(names="entry"))[0]


def _collect_corpus_hits(dictionary: Dictionary, entry: Entry, row: Any, item_index: int) -> Ints:
    corpus, (_, hits) = dictionary.corpus, collect_entry_occurrences(dictionary.index, [row.key])
    return np.asarray(hits[get_hit_corpora(corpus, hits) == corpus.names.index(entry.by_corpus[item_index].corpus)])


def _collect_period_hits(dictionary: Dictionary, entry: Entry, row: Any, item_index: int) -> Ints:
    return _collect_document_hits(dictionary, row.key, group_by_period(dictionary.corpus).get_documents(item_index))


def _collect_facet_hits(facet: FacetChart, dictionary: Dictionary, entry: Entry, row: Any, item_index: int) -> Ints:
    groups = group_by_field(dictionary.corpus, resolve_field(dictionary.corpus, facet.name))
    document_ids = groups.get_documents(groups.labels.index(facet.values[item_index].corpus))
    return _collect_document_hits(dictionary, row.key, document_ids)


def _collect_document_hits(dictionary: Dictionary, key: str, document_ids: Ints) -> Ints:
    _, hits = collect_entry_occurrences(dictionary.index, [key])
    return hits[np.isin(get_hit_documents(dictionary.corpus, hits), document_ids)]


def _collect_form_hits(dictionary: Dictionary, entry: Entry, row: Any, item_index: int) -> Ints:
    _, hits = collect_candidate_occurrences(dictionary.index, [row.key])
    form_ids, tag_ids = np.zeros((2, len(hits)), np.int64)
    for batch in locate_occurrences(dictionary.corpus, hits, cache_shards=True):
        form_ids[batch.rows], tag_ids[batch.rows] = batch.shard.form[batch.first], batch.shard.tag[batch.first]
    return hits[match_reading(dictionary.corpus, entry.forms[item_index], row.pos, form_ids, tag_ids)]


def _collect_government_hits(dictionary: Dictionary, entry: Entry, row: Any, item_index: int) -> Ints:
    frames = dictionary.publication.profiles.government
    frame = get_rows(frames[frames["word"] == row.word])[item_index]
    return collect_frame_occurrences(dictionary.corpus, row.word, frame.preposition, frame.complement)


def _collect_neighbor_hits(dictionary: Dictionary, entry: Entry, row: Any, item_index: int) -> Ints:
    slot = entry.surroundings[item_index]
    return collect_neighbor_occurrences(dictionary.corpus, row.word, slot.slot, slot.pos)


def _collect_stress_hits(dictionary: Dictionary, entry: Entry, row: Any, item_index: int) -> Ints:
    mark = entry.marked_stresses[item_index]
    return collect_mark_occurrences(dictionary.corpus, (row.word, mark.marked, mark.norm, mark.verdict))


def _collect_variant_hits(dictionary: Dictionary, entry: Entry, row: Any, item_index: int) -> Ints:
    """The preferred form has the index 0, and is followed by the variant of each pair."""
    pair = group_variant_pairs(dictionary.index, [row.key])[0][max(item_index - 1, 0)]
    if pair.kind == "editor" or pair.variant_key in dictionary.decisions.abbreviations:
        return _collect_merged_variant_hits(dictionary, pair, is_preferred=not item_index)
    tables = dictionary.results.variants.tables
    is_pair = (tables.variants["preferred_key"] == pair.preferred_key) & (tables.variants["variant"] == pair.variant)
    selectors = tables.selectors["variant_selector" if item_index else "preferred_selector"]
    return collect_variant_occurrences(dictionary.corpus, selectors[is_pair].iloc[0])


def _collect_merged_variant_hits(dictionary: Dictionary, pair: Any, is_preferred: bool) -> Ints:
    """A word that is merged into a word is a lemma correction, so its hits are among those of the preferred key."""
    merge_counts = dictionary.decisions.merge_counts.get(pair.preferred_key)
    member_key = pair.preferred_key if is_preferred else pair.variant_key
    if merge_counts and member_key in merge_counts.by_member:
        member_keys = list(merge_counts.by_member)
        members, hits = collect_member_occurrences(dictionary.corpus, dictionary.candidates, member_keys)
        hits = hits[members == member_keys.index(member_key)]
    else:
        _, hits = collect_candidate_occurrences(dictionary.index, [member_key])
    if member_key != pair.preferred_key:
        return np.asarray(hits)
    word_merges = list_word_merges(dictionary.index, member_key)
    tokens = [token for text, row in word_merges if is_preferred or text == pair.variant for token in row.tokens]
    if not is_preferred:
        _, hits = collect_candidate_occurrences(dictionary.index, [member_key])
    return np.asarray(hits[np.isin(decode_position(hits), tokens, invert=is_preferred)])


_COLLECTOR_BY_FIELD: dict[str, _Collector] = {
    "by_corpus": _collect_corpus_hits,
    "forms": _collect_form_hits,
    "government": _collect_government_hits,
    "marked_stresses": _collect_stress_hits,
    "surroundings": _collect_neighbor_hits,
    "timeline": _collect_period_hits,
    "variants": _collect_variant_hits,
}
