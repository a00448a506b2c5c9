import csv
import io

from tests.analysis.similarity.support import generate_texts
from tests.support import write_files


def test_similar_command_prints_one_row_per_pair(run_cli, tmp_path):
    write_files(tmp_path, {f"texts/{index}.txt": text for index, text in enumerate(generate_texts())})
    write_files(tmp_path, {"pairs.csv": "Word1;Word2\n" + "чай;сок\n" * 40 + "чай;кенгуру\n"})
    rows = list(
        csv.DictReader(io.StringIO(run_cli("similar", "texts", "--pairs", "pairs.csv", "--format", "csv").stdout))
    )
    assert [bool(row["similarity"]) for row in rows] == [True] * 40 + [False]
    assert [bool(row["interchangeability"]) for row in rows] == [True] * 40 + [False]
