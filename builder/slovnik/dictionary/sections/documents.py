"""The metadata and keywords of each document."""

from slovnik.dictionary.document_labels import get_document_qualifiers
from slovnik.dictionary.index import DictionaryIndex
from slovnik.dictionary.model import DocumentSummary, Link

SHOWN_FIELDS = ("corpus", "file", "title", "author", "date", "url")
"""The metadata fields that a summary has even if they are not facets."""


def build_document_summaries(index: DictionaryIndex) -> tuple[DocumentSummary, ...]:
    keywords = index.publication.filter_keywords(index.headwords["key"])
    links_by_document: list[list[Link]] = [[] for _ in index.document_ids]
    for document, key, text in zip(*(keywords[name].tolist() for name in ("document", "key", "text")), strict=True):
        links_by_document[document].append(index.links.get(key) or Link(text))
    columns = {
        name: index.corpus.metadata[field].tolist() for field, name in index.facets.items() if field not in SHOWN_FIELDS
    }
    documents = zip(index.document_ids, index.corpus.documents.itertuples(), links_by_document, strict=True)
    qualifiers = get_document_qualifiers(index.corpus)
    return tuple(
        DocumentSummary(
            document_id,
            index.corpus.names[row.corpus],
            row.name,
            row.title,
            row.author,
            row.date,
            row.url,
            row.words,
            tuple(links),
            tuple((name, values[row.Index]) for name, values in columns.items() if values[row.Index]),
            qualifier=qualifiers[row.Index],
        )
        for document_id, row, links in documents
    )
