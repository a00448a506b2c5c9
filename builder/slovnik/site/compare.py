"""The page that compares two headwords, and the data files of collocates that it loads."""

from collections.abc import Iterator
from typing import Any

import pandas as pd

from slovnik.core.json_output import serialize_json
from slovnik.core.output_files import SiteFile
from slovnik.dictionary.dictionary import Dictionary
from slovnik.site.entry_shards import get_shard_index
from slovnik.site.pages import build_data_file, render_section
from slovnik.site.shell import Shell

ENTRIES_PER_FILE = 60
MAX_FILES = 512
ROW_COLUMNS = ["entry", "group", "word", "id", "frequency", "log_dice"]


def render_compare_files(dictionary: Dictionary, shell: Shell) -> Iterator[SiteFile]:
    if "compare" in shell.hidden_sections:
        return
    headwords, counts = dictionary.headwords, dictionary.collocate_counts
    file_count = min(MAX_FILES, len(headwords) // ENTRIES_PER_FILE + 1)
    columns = (headwords[column].tolist() for column in ("id", "headword", "frequency"))
    entries = list(zip(*columns, dictionary.max_unlisted_counts, strict=True))
    file_index_by_entry = pd.Series([get_shard_index(entry[0], file_count) for entry in entries], dtype=int)
    entry_indices_by_file = file_index_by_entry.groupby(file_index_by_entry).indices
    row_indices_by_file = counts.groupby(file_index_by_entry.to_numpy()[counts["entry"]]).indices
    groups = counts["relation"].astype("str") + " " + counts["side"] + "\n" + counts["label"]
    counts = counts.assign(group=groups, log_dice=counts["log_dice"].round(1))
    row_columns = [counts[name].to_numpy(object) for name in (*ROW_COLUMNS, "is_published")]
    for file_index in range(file_count):
        entry_indices = entry_indices_by_file.get(file_index, [])
        position_by_entry = {entry_index: position for position, entry_index in enumerate(entry_indices)}
        group_indices: dict[str, int] = {}
        rows_by_status: dict[bool, list[list[Any]]] = {True: [], False: []}
        file_columns = (column[row_indices_by_file.get(file_index, [])] for column in row_columns)
        for entry_index, group, *values, is_published in zip(*file_columns, strict=True):
            group_index = group_indices.setdefault(group, len(group_indices))
            rows_by_status[is_published].append([position_by_entry[entry_index], group_index, *values])
        fields = {
            "entries": [entries[entry_index] for entry_index in entry_indices],
            "groups": [group.split("\n", 1) for group in group_indices],
            "rows": rows_by_status[True],
            "unpublished": rows_by_status[False],
        }
        yield build_data_file(f"compare/{file_index}", serialize_json(fields))
    yield render_section(shell, "compare", "compare.html", files=file_count)
