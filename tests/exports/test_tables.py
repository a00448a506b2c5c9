import csv
import io

import pytest
from gensim.models import KeyedVectors

from tests.exports.support import UNSAFE_TEXT, export_bytes
from tests.support import write_files


def test_serialize_csv_writes_byte_order_mark_and_escapes_formulas(dictionary):
    content = export_bytes(dictionary, "csv")
    assert content.startswith(b"\xef\xbb\xbfid,headword,kind,frequency,url,")
    [rail_row] = [row for row in csv.DictReader(io.StringIO(content.decode("utf-8-sig"))) if row["headword"] == "рельс"]
    assert rail_row["definition"] == f"'{UNSAFE_TEXT}"
    assert int(rail_row["frequency in 0"]) + int(rail_row["frequency in 1"]) == int(rail_row["frequency"])


def test_serialize_word2vec_is_readable_by_gensim(dictionary, tmp_path):
    vectors = KeyedVectors.load_word2vec_format(write_files(tmp_path, {"v": export_bytes(dictionary, "vectors")}) / "v")
    row = dictionary.vectors.keys["key"].tolist().index("рельс/NOUN")
    assert vectors["рельс"] == pytest.approx(dictionary.vectors.matrix[row], abs=1e-4)
