import pytest

from slovnik.core.errors import SlovnikError
from slovnik.core.yaml_files import read_yaml
from slovnik.dictionary.curation.directory import read_curation
from slovnik.languages import get_language
from slovnik.preview.yaml_patch import patch_yaml
from slovnik.runtime.project import load_project
from tests.support import write_files


def read_entry(directory, fields):
    write_files(directory, {"entries.yml": f"балка:\n  {fields}\n"})
    return read_curation(directory, get_language("ru")).entries[0].edits


def read_settings(directory, config):
    write_files(directory, {"site_config.yml": config, "content/corpora/a.txt": "Текст."})
    return load_project((), directory).settings


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ("definition: Балка типа #65 по ГОСТ", "line 2: YAML reads «#65 по ГОСТ» as a comment"),
        ("definition: Балка типа  #65", "line 2: .*«#65»"),
        ("definition: Балка типа\n    #65 по ГОСТ", "line 2: .*«#65 по ГОСТ»"),
        ("definition: #65 по ГОСТ", "line 2: .*«#65 по ГОСТ»"),
        ("note: Директива #include", "line 2: .*«#include»"),
        ("translation:\n    en: beam #65", "line 3: .*«#65»"),
        ("variants:\n    - балка #65", "line 3: .*«#65»"),
        ("translation: {en: rail, track}", "line 2: «track» has no value"),
        ("translation: {en:rail}", "line 2: «en:rail» has no value"),
        ("note: !важно проверить", "line 2"),
        ("note: !important text", "line 2: YAML drops «!important»"),
        ("note: &c and so on", "line 2: YAML drops «&c»"),
    ],
)
def test_read_yaml_rejects_truncated_value_with_line_number(tmp_path, fields, message):
    with pytest.raises(SlovnikError, match=message):
        read_entry(tmp_path, fields)


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ('definition: "Балка типа #65" #проверить', {"definition": "Балка типа #65"}),
        ("definition: |-\n    Балка #65", {"definition": "Балка #65"}),
        ("definition: Язык C# # проверить", {"definition": "Язык C#"}),
        ("definition: Брус   #проверить", {"definition": "Брус"}),
        ("definition: Брус\n  #2 раза проверено", {"definition": "Брус"}),
        ("status: accepted #2 раза проверено", {"status": "accepted"}),
        ("status: accepted #да", {"status": "accepted"}),
        ("variants:\n    - брус #разг.", {"variants": ("брус",)}),
        ("translation: {en: 'rail, track', de: , fr: null}", {"translation": {"en": {"rail, track": ""}}}),
        ("note: &text Брус\n  definition: *text", {"note": "Брус", "definition": "Брус"}),
    ],
)
def test_read_yaml_accepts_comments_and_quoted_values(tmp_path, fields, expected):
    assert read_entry(tmp_path, fields).model_dump(exclude_unset=True) == expected


def test_validate_model_rejects_truncated_text_but_accepts_commented_number(tmp_path):
    with pytest.raises(SlovnikError, match=r"site_config\.yml, line 2: .*«#1»"):
        read_settings(tmp_path, "language: ru\ntitle: Словарь #1")
    assert read_settings(tmp_path, "max_entries: 500 #10000").max_entries == 500


def test_patch_yaml_quotes_value_before_ambiguous_comment(tmp_path):
    text = 'балка:\n  note: "а" #65\n'
    write_files(tmp_path, {"entries.yml": patch_yaml(text, {"балка": {"note": "а"}}, {"балка": {"note": "б"}})})
    assert read_curation(tmp_path, get_language("ru")).entries[0].edits.note == "б"
    assert (tmp_path / "entries.yml").read_text("utf-8").endswith(" #65\n")


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_read_yaml_reports_merge_conflict(tmp_path, newline):
    text = "а: б\n<<<<<<< HEAD\nв: г\n=======\nв: д\n>>>>>>> main\n".replace("\n", newline)
    write_files(tmp_path, {"lemmas.yml": text})
    with pytest.raises(SlovnikError, match="line 2: unresolved merge conflict"):
        read_yaml(tmp_path / "lemmas.yml")
