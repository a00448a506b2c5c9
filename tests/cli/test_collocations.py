import json

import pytest

from slovnik.core.errors import SlovnikError

TEXT = "Новый закон вступил в силу. Стороны заключили трудовой договор. Работник подписал трудовой договор."


@pytest.fixture
def run_collocations(run_cli, tmp_path):
    (tmp_path / "text.txt").write_text(TEXT, "utf-8")
    return lambda *options: run_cli("collocations", "text.txt", "--format", "jsonl", *options)


@pytest.fixture
def list_rows(run_collocations):
    return lambda *options: list(
        map(json.loads, run_collocations("--min-frequency", 1, "--top", 0, *options).stdout.splitlines())
    )


def test_collocations_relation_filter_includes_subtypes(list_rows):
    (row,) = list_rows("--relation", "obl")
    assert (row["text"], row["lemmas"]) == ("вступить в силу", ["вступить", "сила"])
    assert (row["relation"], row["preposition"]) == ("obl:в:Acc", "в")
    assert {"frequency", "mi", "mi3", "t_score", "log_likelihood", "dice", "log_dice"} < set(row)


def test_collocations_word_filter_accepts_unattested_form(list_rows):
    texts = [row["text"] for row in list_rows("--word", "Договорами", "--by", "Frequency")]
    assert (texts[0], sorted(texts[1:])) == ("трудовой договор", ["заключить договор", "подписать договор"])


def test_collocations_counts_word_forms(list_rows):
    assert "заключили договор" in [row["text"] for row in list_rows("--forms")]


@pytest.mark.parametrize(
    ("option", "misspelled_name", "expected_suggestion"),
    [("--relation", "amd", "amod"), ("--by", "logdise", "log_dice")],
)
def test_collocations_suggests_closest_option_value(run_collocations, option, misspelled_name, expected_suggestion):
    with pytest.raises(SlovnikError, match=f"Did you mean «{expected_suggestion}»"):
        run_collocations(option, misspelled_name)


@pytest.mark.parametrize(
    ("options", "cause"), [((), "min_frequency (3) removed all"), (("--word", "кот"), "not a word")]
)
def test_collocations_explains_empty_result(run_collocations, options, cause):
    result = run_collocations(*options)
    assert (result.stdout, cause in result.stderr) == ("", True)
