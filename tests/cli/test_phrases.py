import json


def test_phrases_command_filters_by_kind(run_cli, tmp_path):
    text = "Несмотря на дождь, он ушёл, потому что спешил."
    (tmp_path / "a.txt").write_text(text, "utf-8")
    result = run_cli("phrases", "a.txt", "--kind", "conjunction", "--min-frequency", 1, "--format", "jsonl")
    assert [json.loads(line)["text"] for line in result.stdout.splitlines()] == ["потому что"]
    assert "--min-frequency" in run_cli("phrases", "a.txt").stderr
