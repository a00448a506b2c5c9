import json


def test_definitions_command_prints_term_definition_score_and_source(run_cli, tmp_path):
    (tmp_path / "a.txt").write_text("Рельс — это стальная балка, по которой катятся колёса. Рельс лежит.", "utf-8")
    row = json.loads(run_cli("definitions", "a.txt", "--format", "jsonl").stdout)
    expected = {"term": "рельс", "definition": "стальная балка, по которой катятся колёса", "frequency": 2}
    assert row.items() >= expected.items()
    assert (row["source"].endswith("a.txt"), 0.5 < row["score"] <= 1) == (True, True)
    assert "Lower --min-frequency" in run_cli("definitions", "a.txt", "--min-frequency", "3").stderr


def test_definitions_command_lists_alternatives_only_if_doubtful(run_cli, tmp_path):
    (tmp_path / "a.txt").write_text("The urethra transports urine from the bladder to the outside.", "utf-8")
    result = run_cli("definitions", "a.txt", "--lang", "en")
    assert (result.stdout, result.exit_code, "No definitions" in result.stderr) == ("", 0, True)
    assert "urethra" in run_cli("definitions", "a.txt", "--lang", "en", "--doubtful").stdout
