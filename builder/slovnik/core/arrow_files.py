"""Reading and writing Arrow IPC files."""

from pathlib import Path

import pandas as pd
import pyarrow as pa


def write_table(path: Path, table: pa.Table | pd.DataFrame) -> None:
    if isinstance(table, pd.DataFrame):
        table = pa.Table.from_pandas(table, preserve_index=False)
    with pa.OSFile(str(path), "wb") as sink, pa.ipc.new_file(sink, table.schema) as writer:
        writer.write_table(table.combine_chunks())


def map_table(path: Path) -> pa.Table:
    """Memory-map the Arrow file at `path`; its pages are read on first access."""
    return pa.ipc.open_file(pa.memory_map(str(path))).read_all()
