"""Report pages: documents, input files, stress, profile queries and downloads."""

from collections import defaultdict
from collections.abc import Iterator

from slovnik.core.collation import compute_sort_keys
from slovnik.core.output_files import SiteFile
from slovnik.dictionary.dictionary import Dictionary
from slovnik.dictionary.interface import get_interface
from slovnik.dictionary.model import DocumentSummary
from slovnik.site import routes
from slovnik.site.pages import paginate_rows, render_list, render_page, render_section
from slovnik.site.sections import list_available_sections
from slovnik.site.shell import Shell

ROWS_PER_PAGE = 500
STRESS_ROWS_PER_PAGE = 1500


def render_document_pages(dictionary: Dictionary, shell: Shell) -> Iterator[SiteFile]:
    if "documents" in shell.hidden_sections:
        return
    text = get_interface(shell.interface).text
    yield from render_list(shell, "documents", "documents.html", paginate_rows(dictionary.documents, ROWS_PER_PAGE))
    documents_by_url = defaultdict(list)
    for document in dictionary.documents:
        documents_by_url[routes.get_document_url(document.id, shell.shared_document_pages).partition("#")[0]].append(
            document
        )
    for url, documents in documents_by_url.items():
        title = text.sections.documents[0] if shell.shared_document_pages else _format_document_title(documents[0])
        description = text.documents.description.format(title=title)
        yield render_page(shell, url, "document.html", title, description, documents=documents)


def _format_document_title(document: DocumentSummary) -> str:
    parts = (document.title or document.name, document.qualifier, document.author, document.date)
    return " · ".join(filter(None, parts))


def render_report_pages(dictionary: Dictionary, shell: Shell) -> Iterator[SiteFile]:
    sections = list_available_sections(dictionary)
    if "corpus" in sections:
        yield from _render_corpus_report(dictionary, shell)
    if "stress" in sections:
        yield from _render_stress_report(dictionary, shell)
    if dictionary.queries:
        yield render_section(shell, "queries", "queries.html", queries=dictionary.queries)
    for query in dictionary.queries:
        description = f"{query.query}. {get_interface(shell.interface).text.sections.queries[1]}"
        yield render_page(shell, routes.get_query_url(query.id), "query.html", query.query, description, query=query)
    yield _render_downloads_page(dictionary, shell)


def _render_corpus_report(dictionary: Dictionary, shell: Shell) -> Iterator[SiteFile]:
    row_pages = paginate_rows(list(dictionary.publication.files.itertuples()), ROWS_PER_PAGE)
    return render_list(shell, "corpus", "corpus.html", row_pages, totals=dictionary.publication.file_counts)


def _render_stress_report(dictionary: Dictionary, shell: Shell) -> Iterator[SiteFile]:
    category_order = list(get_interface(shell.interface).text.stress.findings)
    report = dictionary.stress_report
    sort_keys = compute_sort_keys(report["headword"], dictionary.language.code)
    rows = sorted(
        report.itertuples(), key=lambda row: (category_order.index(row.finding), sort_keys[row.headword], row.id)
    )
    category_counts = report["finding"].value_counts().to_dict()
    return render_list(
        shell, "stress", "stress.html", paginate_rows(rows, STRESS_ROWS_PER_PAGE), totals=category_counts
    )


def _render_downloads_page(dictionary: Dictionary, shell: Shell) -> SiteFile:
    files_by_format = {"csv": ("entries.csv",)} | {
        export_format: shell.download_files[export_format] for export_format in dictionary.settings.site.downloads
    }
    return render_section(shell, "downloads", "downloads.html", formats=files_by_format)
