"""Options and behavior that several commands share."""

import json
import re

import pytest

from slovnik.core.errors import SlovnikError
from tests.support import write_files


@pytest.fixture(autouse=True)
def texts(tmp_path):
    cues = "Путь состоит из рельсов. Любой путь состоит из рельсов. Поезд состоит из вагонов."
    write_files(tmp_path, {"a.txt": cues, "marked.txt": "Это ката́лог. Он зво́нит.", "yes.txt": "да да да да и"})


def test_relations_applies_min_frequency(run_cli):
    def list_sources(*options):
        lines = run_cli("relations", "a.txt", "--format", "jsonl", *options).stdout.splitlines()
        return sorted(json.loads(line)["source"] for line in lines)

    assert list_sources() == ["вагон", "рельс"]
    assert list_sources("--min-frequency", 2) == ["рельс"]


@pytest.mark.parametrize("output_format", ["table", "jsonl"])
@pytest.mark.parametrize(("top", "expected_line_count"), [(0, 2), (1, 1)])
def test_check_applies_top(run_cli, output_format, top, expected_line_count):
    result = run_cli("check", "marked.txt", "a.txt", "--top", top, "--format", output_format)
    assert (result.exit_code, len(result.stdout.splitlines())) == (1, expected_line_count)


def test_stress_requires_language_with_stress_model(run_cli):
    assert "ваго́нов" in run_cli("stress", "a.txt", "--lang", "ru").stdout
    with pytest.raises(SlovnikError, match="«en» has no stress model"):
        run_cli("stress", "a.txt", "--lang", "en")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("glossary .", "is a directory"),
        ("export csv a.txt --out . --force", "is a directory"),
        ("build a.txt --out yes.txt", "is a file"),
        ("init a.txt", "is a file"),
    ],
)
def test_path_options_distinguish_files_from_directories(run_cli, command, cause):
    result = run_cli(*command.split())
    assert result.exit_code == 2
    assert cause in result.stderr


def test_build_rejects_corpus_without_content_words(run_cli):
    with pytest.raises(SlovnikError, match="no noun, verb, adjective or adverb"):
        run_cli("build", "yes.txt")


@pytest.mark.parametrize("command", ["collocations", "phrases", "terms", "variants"])
def test_empty_listing_names_scaled_min_frequency(run_cli, tmp_path, monkeypatch, command):
    monkeypatch.setattr("slovnik.runtime.settings.WORDS_PER_REQUIRED_OCCURRENCE", 1)
    write_files(tmp_path, {"seven.txt": "Новый поезд медленно идёт по старому мосту."})
    assert re.search(r"frequency (of |\()7\b", run_cli(command, "seven.txt").stderr)
