"""The dictionary as flat tables, and its vectors."""

import io
from collections.abc import Callable

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.csv
import pyarrow.parquet as pq

from slovnik.core.csv_output import format_csv
from slovnik.core.identity import get_entry_url
from slovnik.dictionary.dictionary import Dictionary

VECTOR_DECIMALS = 4


def _flatten_table(dictionary: Dictionary, table: pd.DataFrame) -> pd.DataFrame:
    """Drop the internal columns of `table`, and add a frequency column for each corpus if there are several."""
    names = dictionary.corpus.names
    if len(names) > 1:
        counts = np.array(table["by_corpus"].tolist(), np.int64).reshape(len(table), len(names))
        table = table.assign(**{f"frequency in {name}": counts[:, index] for index, name in enumerate(names)})
    return table.drop(columns=["by_corpus", "key", "reasons"], errors="ignore")


def _build_entry_table(dictionary: Dictionary) -> pd.DataFrame:
    table = dictionary.headwords
    table = table.assign(url=list(map(get_entry_url, table["id"].tolist())), definition=dictionary.first_definitions)
    leading_columns = ["id", "headword", "kind", "frequency", "url"]
    return _flatten_table(
        dictionary, table[[*leading_columns, "pos", "per_million", "documents", "reviewed", "definition", "by_corpus"]]
    )


TABLES: dict[str, Callable[[Dictionary], pd.DataFrame]] = {
    "entries": _build_entry_table,
    "collocations": lambda dictionary: _flatten_table(dictionary, dictionary.collocations),
    "terms": lambda dictionary: _flatten_table(dictionary, dictionary.terms),
    "phrases": lambda dictionary: _flatten_table(dictionary, dictionary.phrases),
    "relations": lambda dictionary: dictionary.relations,
}


def serialize_csv(table: pd.DataFrame) -> bytes:
    """Encode `table` with a byte order mark, without which Excel does not detect UTF-8."""
    return format_csv(table).encode("utf-8-sig")


def serialize_parquet(table: pd.DataFrame) -> bytes:
    buffer = io.BytesIO()
    pq.write_table(pa.Table.from_pandas(table, preserve_index=False).combine_chunks(), buffer, compression="zstd")
    return buffer.getvalue()


def serialize_word2vec(dictionary: Dictionary) -> bytes:
    """Return the word2vec text format. A key is the headword with «_» for spaces, or the entry id for a duplicate."""
    vectors = dictionary.vectors
    ids = vectors.keys["id"]
    names = pd.Series(
        ["_".join(dictionary.links_by_id[entry_id].text.replace('"', "").split()) for entry_id in ids], dtype="str"
    )
    matrix = vectors.matrix.astype(float).round(VECTOR_DECIMALS)
    columns = {"name": names.mask(names.duplicated(), ids)} | {
        str(index): column for index, column in enumerate(matrix.T)
    }
    buffer = io.BytesIO()
    buffer.write(f"{len(names)} {matrix.shape[1]}\n".encode())
    options = pyarrow.csv.WriteOptions(include_header=False, delimiter=" ", quoting_style="none")
    pyarrow.csv.write_csv(pa.table(columns), buffer, options)
    return buffer.getvalue()
