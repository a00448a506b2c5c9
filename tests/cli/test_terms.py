import json
from xml.etree import ElementTree

import pytest
import yaml

from slovnik.core.errors import SlovnikError
from tests.support import ROOT, write_files

TEXTS = sorted((ROOT / "content/corpora/railway").iterdir())[:3]


@pytest.fixture
def project(tmp_path):
    texts = {f"content/corpora/{path.name}": path.read_bytes() for path in TEXTS}
    return write_files(tmp_path, {"site_config.yml": "min_frequency: 2\n", **texts})


def parse_rows(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_train_terms_improves_evaluated_precision(project, run_cli):
    candidates = parse_rows(run_cli("terms", "--top", 0, "--format", "jsonl"))
    assert [row["score"] for row in candidates] == sorted((row["learned"] for row in candidates), reverse=True)
    # The shipped ranker scores adjectives low, so retraining on them must raise the precision.
    known_terms = [row["text"] for row in candidates if row["pos"] == "ADJ"]
    write_files(project, {"known.txt": "\r\n".join(known_terms).encode("cp1251")})

    def measure_learned_precision():
        scores = parse_rows(run_cli("evaluate", "terms", "--known", "known.txt", "--format", "jsonl"))
        return next(row["average_precision"] for row in scores if row["ranker"] == "learned")

    baseline_precision = measure_learned_precision()
    plot = ElementTree.parse(project / "term-rankers.svg")
    assert len(plot.findall("{http://www.w3.org/2000/svg}polyline")) == 5

    config_snippet = run_cli("train", "terms", "--known", "known.txt").stdout.rpartition("\n\n")[2]
    assert yaml.safe_load(config_snippet) == {"terms": {"model": "term-ranker.npz"}}
    write_files(project, {"site_config.yml": f"min_frequency: 2\n{config_snippet}"})
    assert measure_learned_precision() > baseline_precision + 0.3


def test_terms_scores_with_selected_ranker(tmp_path, run_cli):
    write_files(tmp_path, {"a.txt": "Шпала держит рельс. Рельс лежит."})
    first_row = parse_rows(run_cli("terms", "a.txt", "--by", "frequency", "--min-frequency", 1, "--format", "jsonl"))[0]
    assert (first_row["text"], first_row["frequency"], first_row["score"]) == ("рельс", 2, 2)


@pytest.mark.parametrize(
    ("settings", "arguments", "message"),
    [
        ("", ["evaluate", "terms"], "no known terms"),
        ("", ["train", "terms", "--known", "known.txt"], "known.txt: 1 of 2 known terms .* At least 10"),
        ("terms: {model: known.txt}", ["terms"], "known.txt: this is not a term ranker"),
    ],
)
def test_term_commands_report_invalid_input(tmp_path, run_cli, settings, arguments, message):
    files = {"content/corpora/a.txt": "Шпала держит рельс.", "known.txt": "шпала\nбукса"}
    write_files(tmp_path, {"site_config.yml": f"min_frequency: 1\n{settings}", **files})
    with pytest.raises(SlovnikError, match=message):
        run_cli(*arguments)
