import json

import pytest

from slovnik.core.errors import SlovnikError
from slovnik.core.yaml_files import read_yaml
from tests.support import write_files

ENTRIES = "content/curation/entries.yml"
HEADER = "Термин;Область;Определение;Перевод;Синонимы\n"
ROWS = """путь;ж.-д.;Рельсы на шпалах.;en: track, de: Gleis;колея
путь;физика;Длина траектории.;"EN: path; DE: Weg";
путь;ж.-д.;Рельсы на шпалах;en: line;
Железные дороги;;;railways;
полоса отвода (ПО);;Земля вдоль пути.;;
дрезина;;=1+1 #2;;
"""


@pytest.fixture
def run_import(project_directory, run_cli):
    def import_text(text, *options):
        write_files(project_directory, {"terms.csv": text})
        return run_cli("import", "terms.csv", *options).stdout, read_yaml(project_directory / ENTRIES).content

    return import_text


def test_import_makes_senses_keeps_terms_as_typed_and_is_idempotent(project_directory, run_cli, run_import):
    _, entries = run_import(HEADER + ROWS)
    assert entries["путь"] == {
        "status": "accepted",
        "senses": {
            "1": {
                "definition": "Рельсы на шпалах.",
                "subject": "ж.-д.",
                "translation": {"en": ["track", "line"], "de": "Gleis"},
                "synonyms": "колея",
            },
            "2": {"definition": "Длина траектории.", "subject": "физика", "translation": {"en": "path", "de": "Weg"}},
        },
    }
    records = {record["headword"]: record for record in map(json.loads, run_cli("export", "jsonl").stdout.splitlines())}
    assert records["Железные дороги"]["frequency"] > 0 and records["Железные дороги"]["examples"]
    assert records["полоса отвода (ПО)"]["definitions"][0]["text"] == "Земля вдоль пути."
    assert records["дрезина"]["definitions"][0]["text"] == "=1+1 #2"
    content = (project_directory / ENTRIES).read_bytes()
    assert run_import(HEADER + "".join(reversed(ROWS.splitlines(True))))[0] == "Cells imported: 0\n"
    assert (project_directory / ENTRIES).read_bytes() == content


def test_import_adds_sense_to_existing_entry_and_reports_conflict(project_directory, run_import):
    existing = "путь:\n  definition: Рельсы на шпалах. # моё\n  translation: way\nрельс:\n  definition: Балка.\n"
    write_files(project_directory, {ENTRIES: existing + "шпала:\n  status: rejected\n"})
    text = HEADER + "".join(ROWS.splitlines(True)[:2]) + "рельс;;Брус.;rail;\nшпала;;;;\n"
    report, entries = run_import(text)
    assert report.count("Conflict:") == 2
    assert entries["рельс"] == {"definition": "Балка.", "status": "accepted", "translation": "rail"}
    assert list(entries["путь"]) == ["status", "senses"]
    assert entries["путь"]["senses"]["1"]["translation"] == {"en": ["way", "track"], "de": "Gleis"}
    assert "# моё" in (project_directory / ENTRIES).read_text("utf-8")
    report, entries = run_import(text, "--overwrite")
    assert (report, entries["рельс"]["definition"]) == ("Cells imported: 2\n", "Брус.")


def test_failed_import_writes_nothing(project_directory, run_import):
    content = (project_directory / ENTRIES).read_bytes()
    with pytest.raises(SlovnikError, match=r"terms\.csv, line 3: the stress must be «поезд»"):
        run_import("Термин;Ударение\nрельс;\nпоезд;шпАла\n")
    assert (project_directory / ENTRIES).read_bytes() == content
