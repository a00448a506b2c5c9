"""Rank tables. The first data file holds the top rows under every measure; the script loads the others on demand.

A row is an array: position, text, group index, link indices, values, ranks, the frequencies by corpus if there are
several, and for a collocation the index of the link whose entry displays it (or -1) and its id. A word has 0
and "" there, followed by its forms if it is pageless.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from slovnik.core.arrays import Ints
from slovnik.core.json_output import serialize_json
from slovnik.core.output_files import SiteFile
from slovnik.dictionary.dictionary import Dictionary
from slovnik.dictionary.interface import Interface, get_interface
from slovnik.dictionary.model import Link
from slovnik.site import routes
from slovnik.site.markup import RowLink
from slovnik.site.pages import build_data_file, render_page
from slovnik.site.shell import Shell
from slovnik.site.table_forms import serialize_link_forms

TABLES = ("collocations", "phrases", "terms", "words")
ROWS_PER_PAGE = 50
TOP_ROW_COUNT = 200
ROWS_PER_FILE = 20_000
DECIMALS = {"frequency": 0, "documents": 0, "per_million": 1, "log_likelihood": 1, "dice": 4, "learned": 3}
DEFAULT_DECIMALS = 2


@dataclass(frozen=True)
class RankTable:
    name: str
    rows: pd.DataFrame
    """The columns `text`, `group`, `by_corpus` and `measures`, in the default sort order."""
    heading: str
    group: str
    """The name of the attribute by which rows can be filtered, or ""."""
    measures: tuple[str, ...]
    links: tuple[tuple[str, str, str], ...]
    """The (text column, id column, key column) of each entry that a row links to."""
    download: str
    """The file in `downloads/` that is offered without JavaScript."""
    notes: Sequence[str]
    """Sentences that state which rows the table has."""


def render_collocation_table(dictionary: Dictionary, shell: Shell) -> Iterator[SiteFile]:
    if "tables" in shell.hidden_sections:
        return
    rows, undisplayed_count, omitted_count = dictionary.collocation_ranking
    interface = get_interface(shell.interface)
    text = interface.text.tables
    count_notes = [
        template.format(count=interface.format_number(count))
        for template, count in ((text.unlinked_pairs, undisplayed_count), (text.omitted_pairs, omitted_count))
        if count
    ]
    table = RankTable(
        "collocations",
        rows.assign(
            group=rows["label"],
            target=np.select([rows["entry_id"] == "", rows["entry_id"] == rows["head_id"]], [-1, 0], 1),
            fragment=rows["id"],
        ),
        "collocation",
        "relation",
        ("frequency", "log_dice", "mi", "mi3", "t_score", "log_likelihood", "dice", "score"),
        (("head", "head_id", "head_key"), ("dependent", "dependent_id", "dependent_key")),
        "collocations.csv",
        [
            text.reviewed_pairs if rows["reviewed"].all() else text.filtered_pairs,
            *count_notes,
            text.corpus_ranks,
        ],
    )
    yield from _render_table_files(table, dictionary, shell)


def render_entry_tables(dictionary: Dictionary, shell: Shell) -> Iterator[SiteFile]:
    if "tables" in shell.hidden_sections:
        return
    interface, links = get_interface(shell.interface), (("text", "id", "key"),)
    labels, notes = interface.labels, [interface.text.tables.entries_only]
    phrases = dictionary.phrases.assign(group=dictionary.phrases["kind"].map(labels.kinds))
    terms, term_notes = dictionary.terms.assign(group=""), [*notes, interface.text.tables.corpus_ranks]
    term_measures = ("frequency", "learned", "c_value", "tf_idf", "weirdness")
    words = _list_word_rows(dictionary)
    words = words.assign(text=words["headword"], group=words["pos"].map(labels.pos), target=0, fragment="")
    word_measures, word_notes = ("frequency", "per_million", "documents"), [interface.text.tables.pageless_words]
    for table in (
        RankTable("phrases", phrases, "phrase", "kind", ("frequency", "documents", "mi"), links, "phrases.csv", notes),
        RankTable("terms", terms, "term", "", term_measures, links, "terms.csv", term_notes),
        RankTable("words", words, "word", "pos", word_measures, links, "entries.csv", word_notes),
    ):
        yield from _render_table_files(table, dictionary, shell)


def get_words_by_frequency(dictionary: Dictionary) -> pd.DataFrame:
    words = dictionary.headwords[dictionary.headwords["kind"] == "word"]
    return words.sort_values("frequency", ascending=False, kind="stable")


def _list_word_rows(dictionary: Dictionary) -> pd.DataFrame:
    """Return the one-word entries and the pageless words, which have no `id` and have their `forms` as text."""
    pageless_words = dictionary.pageless_words
    pageless_words = pageless_words.assign(id="", forms=pageless_words["forms"].map(", ".join))
    tables = [get_words_by_frequency(dictionary).assign(forms=""), *([pageless_words] if len(pageless_words) else [])]
    return pd.concat(tables).sort_values("frequency", ascending=False, kind="stable")


def _render_table_files(table: RankTable, dictionary: Dictionary, shell: Shell) -> Iterator[SiteFile]:
    rows = table.rows.reset_index(drop=True)
    ranks = pd.DataFrame({measure: _get_ranks(rows, measure) for measure in table.measures})
    decimals = {measure: DECIMALS.get(measure, DEFAULT_DECIMALS) for measure in table.measures}
    values = rows[list(table.measures)].round(decimals)
    is_top_row = np.arange(len(rows)) < TOP_ROW_COUNT
    for measure in table.measures:
        # The sort order of the script: by displayed value, then rank, then position.
        is_top_row[np.lexsort((ranks[measure], -values[measure].astype(float)))[:TOP_ROW_COUNT]] = True
    row_order = np.argsort(~is_top_row, kind="stable")
    rows, values, ranks = rows.iloc[row_order], values.iloc[row_order], ranks.iloc[row_order]
    group_indices, groups = pd.factorize(rows["group"].fillna(""), sort=True)
    link_indices, links, link_keys = _factorize_links(rows, table)
    encoded_rows = pd.concat(
        [
            pd.DataFrame({"place": rows.index + 1, "text": rows["text"], "group": group_indices}, rows.index),
            pd.DataFrame(link_indices, rows.index),
            values,
            ranks,
            rows[["by_corpus"] if len(shell.corpora) > 1 else []],
            rows.filter(["target", "fragment", "forms"]),
        ],
        axis=1,
        ignore_index=True,
    )
    row_offsets, written_link_count = [0, *range(int(is_top_row.sum()), len(rows), ROWS_PER_FILE)], 0
    for file_index, (start, end) in enumerate(zip(row_offsets, [*row_offsets[1:], len(rows)], strict=True)):
        required_link_count = max(written_link_count, int(link_indices[start:end].max(initial=-1)) + 1)
        rows_json = encoded_rows.iloc[start:end].to_json(orient="values", force_ascii=False, double_precision=4)
        yield build_data_file(
            f"tables/{table.name}-{file_index}",
            f'{{"links":{serialize_json(links[written_link_count:required_link_count])},"rows":{rows_json}}}',
        )
        written_link_count = required_link_count
    yield build_data_file(f"tables/{table.name}-forms", serialize_link_forms(dictionary, links, link_keys))

    layout = {
        "name": table.name,
        "files": len(row_offsets),
        "total": len(rows),
        "leaders": TOP_ROW_COUNT,
        "pageRows": ROWS_PER_PAGE,
        "links": len(table.links),
        "measures": table.measures,
        "decimals": list(decimals.values()),
        "groups": groups.tolist() if table.group else [],
        "corpora": shell.corpora,
    }
    first_page = rows[:ROWS_PER_PAGE]
    first_page_links: Sequence[Link | RowLink] = (
        list(map(RowLink, first_page["text"], first_page["entry_id"], first_page["id"]))
        if "entry_id" in rows
        else list(map(Link, first_page["text"], first_page["id"]))
    )
    has_download = "csv" in dictionary.settings.site.downloads or table.download == "entries.csv"
    yield _render_table_page(table, shell, get_interface(shell.interface), layout, first_page_links, has_download)


def _render_table_page(
    table: RankTable,
    shell: Shell,
    interface: Interface,
    layout: object,
    first_page_links: Sequence[Link | RowLink],
    has_download: bool,
) -> SiteFile:
    title, description = getattr(interface.text.tables, table.name)
    context = {
        "table": table,
        "tables": TABLES,
        "layout": layout,
        "rows": first_page_links,
        "has_download": has_download,
        "swipe_hint": interface.resource.script["swipe"],
    }
    return render_page(shell, routes.get_table_url(table.name), "table.html", title, description, **context)


def _get_ranks(rows: pd.DataFrame, measure: str) -> pd.Series:
    if f"rank_{measure}" in rows:
        return rows[f"rank_{measure}"]
    return rows[measure].rank(method="min", ascending=False, na_option="bottom").astype(int)


def _factorize_links(rows: pd.DataFrame, table: RankTable) -> tuple[Ints, list[Link], list[str]]:
    """Return each row's link indices, and the unique links with their entry keys, in order of first use."""
    texts, ids, keys = (rows[list(columns)].to_numpy(object).ravel() for columns in zip(*table.links, strict=True))
    link_indices, unique_keys = pd.factorize(keys)
    first_indices = np.unique(link_indices, return_index=True)[1]
    links = list(map(Link, texts[first_indices], ids[first_indices]))
    return link_indices.reshape(len(rows), len(table.links)), links, unique_keys.tolist()
