import json


def test_relations_command_prints_evidence_sentence(run_cli, tmp_path):
    (tmp_path / "a.txt").write_text("Перегрев приводит к деформации.", "utf-8")
    row = json.loads(run_cli("relations", "a.txt", "--format", "jsonl").stdout)
    expected = {"source": "перегрев", "relation": "cause", "target": "деформация", "method": "pattern"}
    assert row.items() >= (expected | {"evidence": "Перегрев приводит к деформации."}).items()


def test_relations_command_reports_empty_result(run_cli, tmp_path):
    (tmp_path / "a.txt").write_text("Да.", "utf-8")
    result = run_cli("relations", "a.txt")
    assert (result.stdout, result.exit_code) == ("", 0)
    assert "No relations" in result.stderr
