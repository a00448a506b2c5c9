import json

import pytest

from tests.dated_corpus import GENRES, create_dated_files
from tests.support import write_files


@pytest.fixture
def texts(tmp_path):
    return write_files(tmp_path, create_dated_files()) / "texts"


def test_trends_and_keywords_print_tables_and_records(run_cli, texts):
    header, first_row = run_cli("trends", texts, "--top", 1).stdout.splitlines()
    assert header.split() == ["text", "kind", "frequency", "trend", "p_value", "1990–1991", "…", "2018–2019"]
    assert "█" in first_row
    record = json.loads(run_cli("trends", texts, "--top", 1, "--format", "jsonl").stdout)
    assert len(record["per_million"]) == 15
    result = run_cli("trends", texts, "--where", "date=1990..1992", "--format", "csv")
    assert result.stdout.splitlines() == ["text,kind,frequency,trend,p_value,per_million,documents,pos"]
    assert "Nothing changes significantly" in result.stderr
    output = run_cli("keywords", texts, "--where", f"GENRE={GENRES[1]}", "--format", "jsonl").stdout
    frequencies = {
        row["text"]: (row["frequency"], row["rest_frequency"]) for row in map(json.loads, output.splitlines())
    }
    assert frequencies["поэт"] == (30, 0)
