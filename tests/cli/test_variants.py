import json

from tests.analysis.variants.support import RUSSIAN_TEMPLATES, generate_text
from tests.support import write_files


def test_variants_command_lists_pairs(run_cli, tmp_path):
    write_files(tmp_path, {"a.txt": generate_text({"матрас": 4, "матрац": 2}, RUSSIAN_TEMPLATES)})
    row = json.loads(run_cli("variants", "a.txt", "--format", "jsonl").stdout)
    assert list(row.values())[:5] == ["матрас", "матрац", "spelling", 4, 2]
