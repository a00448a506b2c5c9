"""The static concordance. Each sentence is published once, and a line refers to it by its address.

- `text-N` holds a few kilobytes of consecutive sentences. An address is `N * MAX_CHUNK_SENTENCES` plus an index.
- `items-N` holds the entries and collocations whose ids hash to N, each with its counts and its first lines.
- `ID-N` holds `LINES_PER_FILE` lines of an item that has more than `MAX_INLINE_LINES`.
- `documents` holds the published metadata. Only a filter loads it.

Lines are separated by semicolons. Each is a comma-separated list of its address, its ranks by left and by right
context, and the character offsets at which the highlighting starts and stops.
"""

from collections import defaultdict
from collections.abc import Generator, Iterator
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from slovnik.core.arrays import Ints
from slovnik.core.json_output import serialize_json
from slovnik.core.output_files import SiteFile
from slovnik.corpus.store import Corpus
from slovnik.corpus.subcorpus import get_field_values
from slovnik.dictionary.dictionary import Dictionary
from slovnik.dictionary.evidence.lines import (
    LINES_PER_PAGE,
    argsort_lines,
    get_hit_sentences,
    get_sentence_table,
    quote_sentences,
)
from slovnik.dictionary.evidence.published import collect_published_hits
from slovnik.dictionary.interface import get_interface
from slovnik.dictionary.model import Source
from slovnik.query.occurrences import compute_highlight_offsets, locate_occurrences
from slovnik.site import routes
from slovnik.site.front import NOINDEX_TAG
from slovnik.site.markup import MarkupFilters
from slovnik.site.pages import build_data_file, render_page
from slovnik.site.shell import Shell

MAX_CHUNK_BYTES = 5000
"""A page of lines loads up to `LINES_PER_PAGE` chunks."""
MAX_CHUNK_SENTENCES = 64
MAX_INLINE_LINES = 200
LINES_PER_FILE = 4000
ITEM_FILE_BYTES = 16_000
HASH_DIGITS = 6
"""The number of hex digits at the end of an id that select its item file."""
SENTENCES_PER_BATCH = 20_000
CITATION_FIELDS = ("corpus", "author", "title")


def render_concordance_files(dictionary: Dictionary, shell: Shell) -> Iterator[SiteFile]:
    if not dictionary.settings.site.concordance:
        return
    corpus, (titles, items, hits) = dictionary.corpus, collect_published_hits(dictionary)
    records: dict[str, dict[str, Any]] = {item_id: {"title": title} for item_id, title in titles.items()}
    sentence_table, hit_sentences = get_sentence_table(corpus), get_hit_sentences(corpus, hits)
    sentences = dictionary.publication.select_concordance_sentences(hit_sentences, len(sentence_table.document))
    addresses = yield from _render_text_files(dictionary, shell, sentences)
    yield _render_document_file(dictionary, sentence_table.document[sentences], addresses)

    lines = _format_lines(dictionary, items, hits, addresses[np.searchsorted(sentences, hit_sentences)])
    bounds = np.searchsorted(items, np.arange(len(records) + 1)).tolist()
    starts_document = (np.diff(items, prepend=-1) != 0) | (
        np.diff(sentence_table.document[hit_sentences], prepend=-1) != 0
    )
    document_counts = np.bincount(items[starts_document], minlength=len(records)).tolist()
    record_texts = {}
    for index, (item_id, record) in enumerate(records.items()):
        item_lines = lines[bounds[index] : bounds[index + 1]].to_pylist()
        is_inline = len(item_lines) <= MAX_INLINE_LINES
        first_lines = ";".join(item_lines if is_inline else item_lines[:LINES_PER_PAGE])
        counts = {"total": len(item_lines), "documents": document_counts[index]}
        record_texts[item_id] = serialize_json(record | counts | {"lines": first_lines})
        for file_index, start in enumerate(range(0, 0 if is_inline else len(item_lines), LINES_PER_FILE)):
            yield _build_file(f"{item_id}-{file_index}", ";".join(item_lines[start : start + LINES_PER_FILE]))

    file_count = sum(map(len, record_texts.values())) // ITEM_FILE_BYTES + 1
    members_by_file = defaultdict(list)
    for item_id, text in record_texts.items():
        members_by_file[int(item_id[-HASH_DIGITS:], 16) % file_count].append(f'"{item_id}":{text}')
    for file_index in range(file_count):
        json_text = f"{{{','.join(members_by_file[file_index])}}}"
        yield build_data_file(f"{routes.CONCORDANCE_DIRECTORY}items-{file_index}", json_text)
    layout = {
        "directory": routes.CONCORDANCE_DIRECTORY,
        "itemFiles": file_count,
        "hashDigits": HASH_DIGITS,
        "linesPerFile": LINES_PER_FILE,
        "chunks": int(addresses.max(initial=0)) // MAX_CHUNK_SENTENCES + 1,
        "chunkSentences": MAX_CHUNK_SENTENCES,
        "hasContext": len(sentences) == len(sentence_table.document),
    }
    yield render_concordance_page(shell, routes.CONCORDANCE, layout)


def render_concordance_page(shell: Shell, url: str, static_layout: dict[str, Any] | None = None) -> SiteFile:
    """Without `static_layout`, the page requests its lines from the preview server and has a pattern field."""
    text = vars(get_interface(shell.interface).text.concordance)
    layout = {"pageLines": LINES_PER_PAGE, "static": static_layout, "text": text}
    return render_page(shell, url, "concordance.html", text["title"], head=NOINDEX_TAG, layout=layout)


class SourceFormatter:
    def __init__(self, shell: Shell) -> None:
        self._filters = MarkupFilters(shell, get_interface(shell.interface), "", "").get_filters()

    def format_source(self, source: Source) -> tuple[str, str]:
        """Return the citation of `source`, and the URL of its page relative to the site root."""
        return str(self._filters["source_name"](source)), str(self._filters["document_url"](source.document))


def _render_text_files(dictionary: Dictionary, shell: Shell, sentences: Ints) -> Generator[SiteFile, None, Ints]:
    """Yield the chunks of the sorted `sentences`, and return the address of each.

    A row is a document index, followed by the text and an index into the chunk's sources unless it is rejected.
    """
    formatter, documents = SourceFormatter(shell), get_sentence_table(dictionary.corpus).document
    addresses: list[int] = []
    rows: list[tuple[Any, ...]] = []
    sources: dict[Source, int] = {}
    chunk_index = byte_count = 0

    def build_chunk() -> SiteFile:
        return _build_file(
            f"text-{chunk_index}", {"sources": list(map(formatter.format_source, sources)), "rows": rows}
        )

    for start in range(0, len(sentences), SENTENCES_PER_BATCH):
        batch = sentences[start : start + SENTENCES_PER_BATCH]
        for document, example in zip(documents[batch].tolist(), quote_sentences(dictionary, batch), strict=True):
            text_size = len(example.text.encode()) if example else 0
            if rows and (byte_count + text_size > MAX_CHUNK_BYTES or len(rows) == MAX_CHUNK_SENTENCES):
                yield build_chunk()
                chunk_index, byte_count, rows, sources = chunk_index + 1, 0, [], {}
            if example and example.source not in sources:
                sources[example.source] = len(sources)
                byte_count += len("".join(formatter.format_source(example.source)).encode())
            addresses.append(chunk_index * MAX_CHUNK_SENTENCES + len(rows))
            rows.append((document, example.text, sources[example.source]) if example else (document,))
            byte_count += text_size
    yield build_chunk()
    return np.array(addresses, np.int64)


def _render_document_file(dictionary: Dictionary, sentence_documents: Ints, addresses: Ints) -> SiteFile:
    """Describe the documents that have a published sentence, each from the address of its first one."""
    corpus, first_rows = dictionary.corpus, np.flatnonzero(np.diff(sentence_documents, prepend=-1))
    documents = sentence_documents[first_rows]
    labels = dict.fromkeys(CITATION_FIELDS, "") | dictionary.facets
    fields = [
        {
            "name": field,
            "label": labels[field] * (field not in CITATION_FIELDS),
            **_encode_values(corpus, field, documents),
        }
        for field in labels
        if field != "date"
    ]
    years = [corpus.dates[bound].dt.year.fillna(0).astype(int).take(documents).tolist() for bound in ("start", "end")]
    return _build_file("documents", {"addresses": addresses[first_rows].tolist(), "fields": fields, "years": years})


def _encode_values(corpus: Corpus, field: str, documents: Ints) -> dict[str, Any]:
    """Return the distinct `values` of `field`, and the `indices` of those that each of the `documents` has."""
    values = get_field_values(corpus, field)
    values = values[values.index.isin(documents)]
    value_indices, distinct_values = pd.factorize(values, sort=True)
    indices_by_document = defaultdict(list)
    for document, value_index in zip(values.index.tolist(), value_indices.tolist(), strict=True):
        indices_by_document[document].append(value_index)
    return {"values": distinct_values.tolist(), "indices": [indices_by_document[document] for document in documents]}


def _format_lines(dictionary: Dictionary, items: Ints, hits: Ints, addresses: Ints) -> pa.Array:
    """Serialize each of `hits`, which are sorted by `items`. A line in a rejected sentence has no offsets."""
    columns = [pa.array(addresses)]
    for order in ("left", "right"):
        indices = argsort_lines(dictionary, hits, order)
        ranks = np.empty(len(hits), np.int64)
        ranks[indices[np.argsort(items[indices], kind="stable")]] = np.arange(len(hits))
        columns.append(pa.array(ranks - np.searchsorted(items, items)))
    offsets = np.full((6, len(hits)), -1, np.int32)
    for batch in locate_occurrences(dictionary.corpus, hits):
        offsets[:, batch.rows] = compute_highlight_offsets(batch)
    offsets[:, dictionary.publication.match_rejected_sentences(hits)] = -1
    columns += [pa.array(column, mask=column < 0) for column in offsets]
    texts = [column.cast(pa.large_string()) for column in columns]
    return pc.binary_join_element_wise(*texts, pa.scalar(",", pa.large_string()), null_handling="skip")


def _build_file(name: str, value: Any) -> SiteFile:
    return build_data_file(routes.CONCORDANCE_DIRECTORY + name, serialize_json(value))
