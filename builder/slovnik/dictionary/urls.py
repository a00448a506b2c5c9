"""The registry of every URL ever published, from which redirects are generated. It is a project file, not a cache."""

import csv
import io
import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from operator import attrgetter
from pathlib import Path

from slovnik.core.atomic_write import replace_file
from slovnik.core.decoding import read_text
from slovnik.core.errors import SlovnikError
from slovnik.core.file_checks import check_merge_conflict, check_symlinks
from slovnik.core.identity import normalize_text
from slovnik.core.messages import Message

URL_REGISTRY_FILE = "published_urls.tsv"
FORMAT = "# slovnik's record of published URLs, format 1"
PREAMBLE = f"{FORMAT}. Keep it in version control; builds add to it."
CORPORA_LABEL = " Corpora: "
"""Follows the preamble, before a JSON list of the names of the published corpora. Optional in format 1."""
COLUMNS = ["url", "state", "key", "headword", "successor"]
LIVE, RETIRED = "live", "retired"


@dataclass(frozen=True)
class PublishedPage:
    url: str
    state: str = LIVE
    key: str = ""
    """The entry key. Other pages have no key and no headword."""
    headword: str = ""
    successor: str = ""
    """The redirect target of a retired page, or ""."""


@dataclass(frozen=True)
class Changes:
    """The headwords that were added, removed and redirected since the previous build."""

    new: tuple[str, ...] = ()
    lost: tuple[str, ...] = ()
    moved: tuple[str, ...] = ()


UrlRegistry = Mapping[str, PublishedPage]


def read_url_registry(path: Path) -> UrlRegistry:
    registry: dict[str, PublishedPage] = {}
    for line_number, row in _read_rows(path):
        cells = row[: len(COLUMNS)]
        if _is_preamble(row) or [cell.lower() for cell in cells] == COLUMNS:
            continue
        page = PublishedPage(*cells)
        is_valid = page.state in (LIVE, RETIRED) and all(map(_is_page_url, (page.url, page.successor or page.url)))
        if not is_valid:
            raise SlovnikError(
                Message(
                    "invalid_url_row",
                    "{path}, line {line}: invalid row. Expected the tab-separated columns {columns}, in that order, "
                    "with the state «{live}» or «{retired}». Restore or delete the line.",
                    path=path,
                    line=line_number,
                    columns=", ".join(COLUMNS),
                    live=LIVE,
                    retired=RETIRED,
                )
            )
        registry[page.url] = page
    return registry


def read_corpus_names(path: Path) -> set[str]:
    """Return the corpus names of the previous build, if recorded. A version control merge can leave two preambles."""
    names: set[str] = set()
    for line_number, row in _read_rows(path):
        if _is_preamble(row) and CORPORA_LABEL in row[0]:
            try:
                names.update(json.loads(row[0].partition(CORPORA_LABEL)[2]))
            except (ValueError, TypeError):
                raise SlovnikError(
                    Message(
                        "invalid_corpus_list",
                        "{path}, line {line}: the list of corpora is not valid JSON. "
                        "Restore the line from version control.",
                        path=path,
                        line=line_number,
                    )
                ) from None
    return names


def write_url_registry(path: Path, registry: UrlRegistry, corpus_names: Sequence[str] = ()) -> None:
    text = io.StringIO()
    corpora = CORPORA_LABEL + json.dumps(sorted(corpus_names), ensure_ascii=False) if corpus_names else ""
    text.write(f"{PREAMBLE}{corpora}\n")
    rows = map(attrgetter(*COLUMNS), registry.values())
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows([COLUMNS, *rows])
    content = text.getvalue().encode()
    if not path.exists() or path.read_bytes() != content:
        replace_file(path, [content])


def merge_url_registry(
    registry: UrlRegistry, live_pages: Iterable[PublishedPage], renamed_keys: Mapping[str, str]
) -> UrlRegistry:
    """Return `registry` with the `live_pages` added and all other pages retired.

    `renamed_keys` maps each corrected or merged key to its new key.
    A new page is also the successor of a page with the same normalized headword that is retired in the same build,
    because the word was retagged. Pages that were live together are different words, such as «нёбо» and «небо».
    """
    pages = {page.url: page for page in live_pages}
    urls_by_key = {page.key: page.url for page in pages.values() if page.key}
    previous_live_urls = {url for url, page in registry.items() if page.state == LIVE}
    new_urls_by_headword = {
        normalize_text(page.headword): url
        for url, page in reversed(pages.items())
        if page.key and url not in previous_live_urls
    }
    retired_pages = {url: page for url, page in registry.items() if url not in pages}
    fallback_successors = {
        url: new_urls_by_headword.get(normalize_text(page.headword), "")
        if url in previous_live_urls
        else page.successor
        for url, page in retired_pages.items()
    }
    successors = {
        url: urls_by_key.get(renamed_keys.get(page.key, "")) or fallback_successors[url]
        for url, page in retired_pages.items()
    }
    for url, page in retired_pages.items():
        successor, visited_urls = successors[url], {url}
        while successor in successors and successor not in visited_urls:
            visited_urls.add(successor)
            successor = successors[successor]
        pages[url] = replace(page, state=RETIRED, successor=successor if successor not in retired_pages else "")
    return dict(sorted(pages.items()))


def compute_changes(old_registry: UrlRegistry, new_registry: UrlRegistry) -> Changes:
    previous_live_urls = {url for url, page in old_registry.items() if page.state == LIVE}
    entries = [page for page in new_registry.values() if page.key]
    retired_pages = [page for page in entries if page.state == RETIRED and page.url in previous_live_urls]
    return Changes(
        tuple(sorted(page.headword for page in entries if page.state == LIVE and page.url not in previous_live_urls)),
        tuple(sorted(page.headword for page in retired_pages if not page.successor)),
        tuple(
            sorted(
                f"{page.headword} → {new_registry[page.successor].headword}" for page in retired_pages if page.successor
            )
        ),
    )


def _read_rows(path: Path) -> list[tuple[int, list[str]]]:
    """Return the line number and the stripped cells of each non-empty row."""
    check_symlinks(path)
    if not path.exists():
        return []
    text = read_text(path)
    check_merge_conflict(path, text, "Keep the lines of both sides")
    # One reader for each line, so that an unbalanced quote cannot consume the following rows.
    parsed_lines = (next(csv.reader([line], delimiter="\t")) for line in text.split("\n"))
    stripped_lines = ([cell.strip() for cell in cells] for cells in parsed_lines)
    rows = [(line_number, cells) for line_number, cells in enumerate(stripped_lines, start=1) if any(cells)]
    if not rows or not _is_preamble(rows[0][1]):
        raise SlovnikError(
            Message(
                "invalid_preamble",
                "{path}, line 1: the preamble is missing or names an unsupported format. "
                "Restore it from version control, or upgrade slovnik.",
                path=path,
            )
        )
    return rows


def _is_preamble(row: list[str]) -> bool:
    return row[0].startswith(f"{FORMAT}.")


def _is_page_url(url: str) -> bool:
    return (
        url.endswith(".html") and not url.startswith("/") and not {":", "\\"} & set(url) and ".." not in url.split("/")
    )
