"""The JSON endpoints of the preview's concordance page. templates/concordance/types.d.ts describes the responses."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, cast

import numpy as np

from slovnik.core.arrays import Ints
from slovnik.core.errors import SlovnikError
from slovnik.core.identity import build_entry_key
from slovnik.corpus.subcorpus import get_field_values, list_fields
from slovnik.dictionary import model
from slovnik.dictionary.curation_queries import get_example_statuses
from slovnik.dictionary.dictionary import Dictionary
from slovnik.dictionary.evidence import counts
from slovnik.dictionary.evidence.lines import (
    LINES_PER_PAGE,
    argsort_lines,
    get_hit_sentences,
    get_sentence_table,
    quote_context,
)
from slovnik.dictionary.interface import Interface, get_interface
from slovnik.preview.edits import match_examples
from slovnik.preview.snapshot import SiteSnapshot
from slovnik.query.concordance import SortOrder, find_pattern_hits, get_hit_documents, select_hits
from slovnik.query.occurrences import locate_occurrences
from slovnik.query.pattern_validation import explain_missing_matches
from slovnik.site.concordance import SourceFormatter

SUBJECT_PARAMETERS = ("pattern", "entry", "collocation", "candidate", "query", "count", "collocate")
"""The query parameters that select the hits. The others filter, sort and paginate them."""
MAX_CONTEXT_RADIUS = 200
MAX_FILTER_VALUES = 500
UNFILTERED_FIELDS = ("date", "url")


def build_lines_view(snapshot: SiteSnapshot, query: Mapping[str, str]) -> dict[str, Any]:
    """`where` has one condition per line. A `page` past the end selects the last page."""
    dictionary, evidence = _resolve_subject(snapshot, query)
    corpus, formatter = dictionary.corpus, SourceFormatter(snapshot.shell)
    hits = select_hits(corpus, evidence.hits, list(filter(None, query.get("where", "").split("\n"))))
    order = cast("SortOrder", query["sort"] if query.get("sort") in ("left", "right") else "document")
    page = max(min(_parse_count(query.get("page", "")), -(-len(hits) // LINES_PER_PAGE)), 1)
    page_hits = hits[argsort_lines(dictionary, hits, order)[(page - 1) * LINES_PER_PAGE : page * LINES_PER_PAGE]]
    examples = dictionary.publication.quote_occurrences(page_hits.tolist(), truncate=False)
    keys = [evidence.key] * len(page_hits) if evidence.key else _find_entry_keys(dictionary, page_hits)
    lines = []
    for hit, sentence, key in zip(page_hits.tolist(), get_hit_sentences(corpus, page_hits).tolist(), keys, strict=True):
        line: dict[str, Any] = {"id": str(hit), "sentence": sentence}
        if example := examples.get(hit):
            line |= {"pieces": example.pieces, "source": formatter.format_source(example.source)}
            if key:
                statuses = match_examples(get_example_statuses(dictionary, key), example.text)
                line["entry"] = {"key": key, "headword": dictionary.index.get_headword(key), "examples": statuses}
        lines.append(line)
    is_empty_pattern = "pattern" in query and not len(evidence.hits)
    return {
        "version": snapshot.version,
        "title": evidence.title,
        "detail": _describe_item(evidence.item, get_interface(snapshot.shell.interface)),
        "entryId": dictionary.ids.get(evidence.key, ""),
        "total": len(hits),
        "unfilteredTotal": len(evidence.hits),
        "documents": len(np.unique(get_hit_documents(corpus, hits))),
        "page": page,
        "lines": lines,
        "hint": explain_missing_matches(query["pattern"], corpus) if is_empty_pattern else "",
    }


def build_filters_view(snapshot: SiteSnapshot, query: Mapping[str, str]) -> dict[str, Any]:
    """List the values of each field that have hits, and the range of their years."""
    dictionary, evidence = _resolve_subject(snapshot, query)
    corpus = dictionary.corpus
    hit_counts = np.bincount(get_hit_documents(corpus, evidence.hits), minlength=len(corpus.documents))
    fields = []
    for field in (field for field in list_fields(corpus) if field not in UNFILTERED_FIELDS):
        values = get_field_values(corpus, field)
        totals = values.to_frame("value").assign(total=hit_counts[values.index]).groupby("value")["total"].sum()
        totals = totals[totals > 0].nlargest(MAX_FILTER_VALUES)
        fields.append({"name": field, "label": "", "values": list(zip(totals.index, totals.tolist(), strict=True))})
    dates = corpus.dates[hit_counts > 0].dropna()
    return {"fields": fields, "years": [dates["start"].min().year, dates["end"].max().year] if len(dates) else None}


def build_context_view(snapshot: SiteSnapshot, query: Mapping[str, str]) -> dict[str, Any]:
    dictionary, sentence = _select_dictionary(snapshot, query), _parse_count(query.get("sentence", ""))
    if sentence >= len(get_sentence_table(dictionary.corpus).document):
        raise _create_stale_link_error(snapshot)
    before, after = quote_context(dictionary, sentence, min(_parse_count(query.get("radius", "")), MAX_CONTEXT_RADIUS))
    return {"before": before, "after": after}


VIEW_BY_ENDPOINT: dict[str, Callable[[SiteSnapshot, Mapping[str, str]], dict[str, Any]]] = {
    "concordance/lines": build_lines_view,
    "concordance/filters": build_filters_view,
    "concordance/context": build_context_view,
}


def _resolve_subject(snapshot: SiteSnapshot, query: Mapping[str, str]) -> tuple[Dictionary, counts.Evidence]:
    dictionary = _select_dictionary(snapshot, query)
    try:
        return dictionary, _find_evidence(dictionary, *(query.get(name, "") for name in SUBJECT_PARAMETERS))
    except counts.UnknownCountError:
        raise _create_stale_link_error(snapshot) from None


def _select_dictionary(snapshot: SiteSnapshot, query: Mapping[str, str]) -> Dictionary:
    """During a rebuild, an entry page takes some of its fields from the draft, and so must their hits."""
    if (draft := snapshot.draft) and query.get("entry") in draft.partial_dictionary.links_by_id:
        field = "collocations" if "collocation" in query else query.get("count", "frequency").partition(".")[0]
        if field in draft.checkpoint.entry_fields or query["entry"] not in snapshot.keys:
            return draft.partial_dictionary
    return snapshot.dictionary


@lru_cache(maxsize=1)
def _find_evidence(
    dictionary: Dictionary,
    pattern: str,
    entry_id: str,
    collocation_id: str,
    key: str,
    query_id: str,
    count: str,
    collocate: str,
) -> counts.Evidence:
    """The last result is memoized for its other pages, orders and filters. With `collocate`, `count` is its label."""
    if collocate:
        return counts.find_collocate_evidence(dictionary, entry_id, count, collocate)
    if collocation_id:
        return counts.find_collocation_evidence(dictionary, collocation_id, entry_id)
    if entry_id:
        return counts.find_entry_evidence(dictionary, entry_id, count)
    if key:
        return counts.find_candidate_evidence(dictionary, key)
    if query_id:
        return counts.find_query_evidence(dictionary, query_id, count)
    return counts.Evidence("", find_pattern_hits(dictionary.corpus, pattern))


def _find_entry_keys(dictionary: Dictionary, hits: Ints) -> list[str]:
    """Return the entry that each of `hits` can be an example of: the whole match, or else its rarest word, or ""."""
    keys = [""] * len(hits)
    for batch in locate_occurrences(dictionary.corpus, hits, cache_shards=True):
        for row, first, last in zip(batch.rows, batch.first, batch.last, strict=True):
            words = dictionary.corpus.words.take(batch.shard.word[first : last + 1])
            phrase_keys = [build_entry_key(words["lemma"], pos) for pos in words["pos"]]
            word_keys = words.sort_values("frequency", kind="stable")["key"].tolist()
            keys[row] = next(filter(dictionary.ids.__contains__, phrase_keys + word_keys), "")
    return keys


def _describe_item(item: object, interface: Interface) -> str:
    match item:
        case model.WordForm():
            return ", ".join(filter(None, (item.text, interface.format_features(item.features))))
        case model.Government():
            category = "VerbForm" if item.complement == "Inf" else "Case"
            complement = interface.get_value_label(category, item.complement, is_abbreviated=True)
            return " ".join(
                filter(None, (item.preposition and item.preposition.text, complement and f"+ {complement}"))
            )
        case model.SlotProfile():
            side = interface.text.entry.left if item.slot < 0 else interface.text.entry.right
            return f"{side} {interface.get_kind_label('word', item.pos)}"
        case model.Variant():
            return item.text
        case model.MarkedStress():
            return item.marked
        case model.CorpusFrequency():
            return item.corpus
        case model.GroupFrequency():
            return item.label
    return ""


def _parse_count(text: str) -> int:
    return int(text[:9]) if text.isdecimal() else 0


def _create_stale_link_error(snapshot: SiteSnapshot) -> SlovnikError:
    return SlovnikError(get_interface(snapshot.shell.interface).text.concordance.missing)
