import csv
import json
import subprocess
import sys

import pytest

from slovnik.core.pattern_syntax import PatternError
from tests.analysis.profiles.synthetic_treebank import generate_treebank
from tests.support import ROOT, write_files


@pytest.fixture
def run_profile(run_cli, tmp_path):
    write_files(tmp_path, {"text.conllu": generate_treebank()})
    return lambda query, *options: run_cli("profile", query, "text.conllu", *options)


def test_profile_command_nests_same_parameters_in_jsonl_and_csv(run_profile):
    [row] = map(json.loads, run_profile("не до X", "--format", "jsonl", "--top", 2).stdout.splitlines())
    assert [row[name] for name in ("slot", "pos", "hits", "verdict")] == [3, "NOUN", 58, "both"]
    case = row["parameters"][0]
    assert (case["name"], case["values"][0]["value"], case["values"][0]["stable"]) == ("Case", "Par", True)
    assert [(filler["lemma"], filler["frequency"]) for filler in row["fillers"]] == [("смех", 4), ("жир", 4)]
    [csv_row] = csv.DictReader(run_profile("не до X", "--format", "csv", "--top", 2).stdout.splitlines())
    assert [parameter["name"] for parameter in json.loads(csv_row["parameters"])] == [
        parameter["name"] for parameter in row["parameters"]
    ]


def test_profile_command_prints_verdict_and_stable_forms(run_profile):
    output = run_profile("не до X", "--min-frequency", 5).stdout
    assert output.startswith("Slot 3, NOUN: 58 hits")
    assert "stable: жиру, смеху" in output
    assert "filler" not in output


def test_profile_command_explains_empty_result_on_stderr(run_profile):
    result = run_profile("после X")
    assert (result.exit_code, result.stdout) == (0, "")
    assert "«после» is not in the texts" in result.stderr


def test_profile_command_validates_query_before_reading_texts(run_cli):
    with pytest.raises(PatternError, match="no open slot"):
        run_cli("profile", "не до", "absent.txt")


def test_profile_command_skips_slow_imports_for_cached_corpus(run_profile, tmp_path):
    run_profile("от X")
    script = (
        f"import sys; sys.path.insert(0, {str(ROOT / 'builder')!r}); from slovnik.cli import app;"
        "app(['profile', 'X X', 'text.conllu', '--format', 'jsonl'], standalone_mode=False);"
        "sys.exit(' '.join({'duckdb', 'numba', 'scipy', 'pymorphy3'} & set(sys.modules)) or 0)"
    )
    result = subprocess.run([sys.executable, "-X", "utf8", "-c", script], cwd=tmp_path, capture_output=True)
    assert result.returncode == 0, result.stderr
