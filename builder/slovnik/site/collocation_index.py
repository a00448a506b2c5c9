"""The search index of collocations: the rows that each entry's page shows, sharded by entry id.

`search/collocations.js` holds the number of files.
"""

from collections.abc import Iterator
from typing import Any

from slovnik.core.json_output import serialize_json
from slovnik.core.output_files import SiteFile
from slovnik.dictionary.dictionary import Dictionary
from slovnik.dictionary.interface import get_interface
from slovnik.site.entry_shards import get_id_digest, get_shard_index
from slovnik.site.pages import build_data_file
from slovnik.site.shell import Shell

ROWS_PER_FILE = 100
MAX_FILES = 1024


def render_collocation_index(dictionary: Dictionary, shell: Shell) -> Iterator[SiteFile]:
    table, get_kind_label = dictionary.searchable_collocations, get_interface(shell.interface).get_kind_label
    file_count = min(MAX_FILES, len(table) // ROWS_PER_FILE + 1)
    label_indices = {pos: index for index, pos in enumerate(sorted(set(table["collocate_pos"].tolist())))}
    labels = [get_kind_label("word", pos) for pos in label_indices]
    shards: list[dict[str, tuple[bool, list[list[Any]]]]] = [{} for _ in range(file_count)]
    columns = ("entry_id", "entry_pos", "id", "text", "frequency", "collocate_id", "collocate_pos", "wording")
    for entry_id, pos, *fields, collocate_id, collocate_pos, wording in zip(
        *(table[column].tolist() for column in columns), strict=True
    ):
        _, rows = shards[get_shard_index(entry_id, file_count)].setdefault(entry_id, (pos == "NOUN", []))
        rows.append([*fields, get_id_digest(collocate_id), label_indices[collocate_pos], *filter(None, [wording])])
    yield build_data_file("search/collocations", serialize_json(file_count))
    for file_index, entries in enumerate(shards):
        yield build_data_file(
            f"search/collocations-{file_index}", serialize_json({"labels": labels, "entries": entries})
        )
