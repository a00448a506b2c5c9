import pytest

from slovnik.core.errors import SlovnikError
from slovnik.dictionary.curation.directory import read_curation
from slovnik.languages import get_language
from tests.dictionary.support import get_entry
from tests.support import write_files


@pytest.mark.parametrize("stress", ["дОрога", "до\u0301рога", "до'рога", "д+орога", "дóрога"])
def test_build_stress_sections_applies_editor_stress_and_reports_conflict(build_dictionary, stress):
    dictionary = build_dictionary(f"дорога:\n  stress: {stress}")
    assert get_entry(dictionary, "дорога").stress.marked == "до\u0301рога"
    assert dictionary.stress_report.query("finding == 'conflict'")["headword"].tolist() == ["дорога"]


def test_apply_stress_raises_for_language_without_stress_model(tmp_path):
    write_files(tmp_path, {"entries.yml": "rail:\n  stress: rAil"})
    language = get_language("en")
    [entry] = read_curation(tmp_path, language).entries
    with pytest.raises(SlovnikError, match="line 2: stress is not supported for the language «en»"):
        entry.apply_stress("rail", language)


def test_build_stress_sections_marks_phrase_whole_or_not_at_all(build_small_dictionary):
    dictionary = build_small_dictionary("железный тестбенч: {status: accepted}\nжелезная дорога: {status: accepted}")
    assert get_entry(dictionary, "железный тестбенч").stress.marked == "железный тестбенч"
    assert get_entry(dictionary, "железная дорога").stress.marked == "желе\u0301зная доро\u0301га"


@pytest.mark.parametrize(("word", "expected"), [("договор", ()), ("до\u0301говор", ("до\u0301говор",))])
def test_build_stress_sections_lists_only_attested_variant(create_pipeline, word, expected):
    dictionary = create_pipeline(f"Стороны подписали {word} весной.", min_frequency=1).build_dictionary()
    assert get_entry(dictionary, "договор").stress.also_recorded == expected
