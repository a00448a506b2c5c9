import shutil
import subprocess

import openpyxl
import pytest

from slovnik.core.errors import SlovnikError
from slovnik.core.yaml_files import read_yaml
from tests.support import write_files

ENTRIES = "content/curation/entries.yml"
EDGE_CASE_ENTRIES = (
    '# Моё\nрельс:\n  definition: =1+1\n  note: "<r>а\\x07_x0041_\\nб</r>"\n  translation: {en: rail, de: Schiene}\n'
)
EDGE_CASE_ENTRIES += "вагон:\n  status: rejected\nпоезд:\n  note: 1.10\n"
SENSE_ENTRIES = """дорога:
  senses:
    1:
      definition: Путь из рельсов.
      translation: {en: [railway, road (rejected)]}
      collocations: [железная дорога]
      relations: {рельс: part, шпала: part}
    2:
      subject: "1.10"
      synonyms: {поездка: preferred, путь: deprecated}
"""


class EditableWorkbook:
    def __init__(self, path):
        self.path, self.spreadsheet = path, openpyxl.load_workbook(path)

    def get_rows(self, sheet_name="entries"):
        headings, *rows = self.spreadsheet[sheet_name].rows
        return [{heading.value: cell for heading, cell in zip(headings, row, strict=True)} for row in rows]

    def find_row(self, row_key, sheet_name="entries"):
        return next(row for row in self.get_rows(sheet_name) if list(row.values())[1].value == row_key)

    def set_cells(self, row_key, sheet_name="entries", **cells):
        row = self.find_row(row_key, sheet_name)
        for column, value in cells.items():
            row[column].value = value


@pytest.fixture
def workbook(project_directory, run_cli):
    write_files(project_directory, {ENTRIES: EDGE_CASE_ENTRIES})
    run_cli("export", "xlsx")
    return EditableWorkbook(project_directory / "dictionary.xlsx")


@pytest.fixture
def run_import(project_directory, run_cli, workbook):
    def save_and_import(*options):
        workbook.spreadsheet.save(workbook.path)
        return run_cli("import", workbook.path, *options).stdout, read_yaml(project_directory / ENTRIES).content

    return save_and_import


def test_import_of_unmodified_export_changes_nothing(project_directory, run_cli, workbook):
    sheet, definition = workbook.spreadsheet["entries"], workbook.find_row("рельс")["definition"]
    assert (definition.value, definition.data_type, sheet.freeze_panes) == ("=1+1", "s", "C2")
    assert sheet.data_validations.dataValidation[0].formula1 == '"accepted,rejected"'
    assert workbook.find_row("вагон")["status"].value == "rejected"
    run_cli("export", "xlsx", "--out", "again.xlsx")
    assert (project_directory / "again.xlsx").read_bytes() == workbook.path.read_bytes()
    for path in (workbook.path, project_directory / "site/downloads/dictionary.xlsx"):
        assert run_cli("import", path).stdout == "Cells imported: 0\n"
    assert (project_directory / ENTRIES).read_text("utf-8") == EDGE_CASE_ENTRIES


def test_workbook_download_lists_omitted_sheets(project_directory):
    spreadsheet = openpyxl.load_workbook(project_directory / "site/downloads/dictionary.xlsx")
    assert "collocations" not in spreadsheet
    assert "collocations.csv" in "".join(cell.value for cell in spreadsheet["about"]["A"])


def test_import_is_idempotent_and_ignores_row_order_and_deleted_rows(project_directory, workbook, run_import):
    workbook.set_cells("рельс", definition=None, note=" ", status="Принято", stress="рЕльс")
    workbook.set_cells("вагон", status="accepted", translation="en: car", note=7)
    workbook.set_cells("железная дорога", "collocations", status="rejected")
    relation = workbook.get_rows("relations")[0]
    relation["status"].value = "synonym"
    sheet = workbook.spreadsheet["entries"]
    rows = sorted(list(sheet.values)[1:], key=lambda row: row[1])
    sheet.delete_rows(2, len(rows))
    for row in [*(row for row in rows if row[1] != "поезд"), [None, "по рельсам"], [None, "дрезина"]]:
        sheet.append([" " + cell if cell == "=1+1" else cell for cell in row])
    report, entries = run_import()
    assert report == "Cells imported: 9\n"
    assert entries["рельс"].items() >= {"definition": "=1+1", "status": "accepted", "stress": "рЕльс"}.items()
    assert entries["рельс"]["note"]
    assert entries["вагон"].items() >= {"status": "accepted", "translation": {"en": "car"}, "note": "7"}.items()
    assert entries["дорога"]["collocations"] == {"железная дорога": "rejected"}
    assert entries["по рельсам"] == entries["дрезина"] == {"status": "accepted"}
    assert entries["поезд"]["note"] == "1.10"
    assert [list(fields["relations"].values()) for fields in entries.values() if "relations" in fields] == [["synonym"]]
    assert [key for key, fields in entries.items() if "definition" in fields] == ["рельс"]
    first_import_content = (project_directory / ENTRIES).read_bytes()
    assert first_import_content.startswith("# Моё".encode())
    assert run_import()[0] == "Cells imported: 0\n"
    assert (project_directory / ENTRIES).read_bytes() == first_import_content


def test_import_keeps_newer_decision_and_reports_conflict(project_directory, workbook, run_import):
    extracted_row = next(
        row for row in workbook.get_rows() if row["definition"].font.i and " " in row["headword"].value
    )
    extracted_row["definition"].value = "Своё."
    workbook.set_cells("поезд", note="из книги", definition="Состав.")
    write_files(project_directory, {ENTRIES: "рельс:\n  definition: Новее.\nпоезд:\n  note: из файла\n"})
    report, entries = run_import()
    assert report.count("Conflict:") == 1
    assert "«поезд», примечание: в файле — «из файла», в вашей правке — «из книги»." in report
    assert entries == {
        "рельс": {"definition": "Новее."},
        "поезд": {"note": "из файла", "definition": "Состав."},
        extracted_row["headword"].value: {"definition": "Своё."},
    }
    assert run_import("--overwrite")[1]["поезд"]["note"] == "из книги"


def test_import_skips_row_with_mismatched_id(workbook, run_import):
    workbook.set_cells("поезд", headword="дрезина", definition="Тележка.")
    workbook.set_cells("шпала", id="x-00000000", note="а")
    report, entries = run_import()
    assert (report.count("Skipped:"), list(entries)) == (2, ["рельс", "вагон", "поезд"])
    assert "definition" not in entries["поезд"]


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ({"status": "acepted"}, "Did you mean «accepted»"),
        ({"stress": "шпАла"}, "must be «поезд»"),
        ({"grammar": "сущиствительное"}, "Did you mean «существительное»"),
    ],
)
def test_import_reports_invalid_cell_and_writes_nothing(project_directory, workbook, run_import, cells, message):
    workbook.set_cells("рельс", status="accepted")
    workbook.set_cells("поезд", **cells)
    with pytest.raises(SlovnikError, match=f"sheet entries, row {workbook.find_row('поезд')['id'].row}: .*{message}"):
        run_import()
    assert (project_directory / ENTRIES).read_text("utf-8") == EDGE_CASE_ENTRIES


@pytest.mark.skipif(not shutil.which("localc"), reason="LibreOffice Calc is not installed")
def test_import_round_trips_senses_and_equivalents_through_libreoffice(project_directory, run_cli):
    write_files(project_directory, {ENTRIES: EDGE_CASE_ENTRIES + SENSE_ENTRIES})
    expected = read_yaml(project_directory / ENTRIES).content
    run_cli("export", "xlsx")
    workbook = EditableWorkbook(project_directory / "dictionary.xlsx")
    workbook.set_cells("дорога", "senses", translation="EN: railway; railroad (deprecated), DE: Bahn")
    workbook.spreadsheet["senses"].append([None, "Дорога", 3, "Образ жизни.", None, "перен."])
    workbook.spreadsheet.save("edited.xlsx")
    command = ["soffice", f"-env:UserInstallation={(project_directory / 'profile').as_uri()}", "--convert-to", "xlsx"]
    subprocess.run([*command, "--outdir", "saved", "dictionary.xlsx", "edited.xlsx"], check=True)
    assert run_cli("import", "saved/dictionary.xlsx").stdout == "Cells imported: 0\n"
    assert run_cli("import", "saved/edited.xlsx").stdout == "Cells imported: 3\n"
    senses = expected["дорога"]["senses"]
    senses["1"]["translation"] = {"en": ["railway", "railroad (deprecated)"], "de": "Bahn"}
    senses["3"] = {"definition": "Образ жизни.", "usage": "перен."}
    assert read_yaml(project_directory / ENTRIES).content == expected


def test_import_assigns_rows_to_sense_and_lists_unused_column(workbook, run_import):
    sheet = workbook.spreadsheet["senses"]
    sheet.cell(1, sheet.max_column + 1, "Автор")
    sheet.append([None, "дорога", 1, "Путь.", *[None] * 5, "железная дорога", "рельс (part)", None, "Я"])
    report, entries = run_import()
    assert report == "Columns not used: «автор».\nCells imported: 3\n"
    assert entries["дорога"]["senses"] == {
        "1": {"definition": "Путь.", "collocations": {"железная дорога": "accepted"}, "relations": {"рельс": "part"}}
    }
    sheet.append([None, "дорога", None, "Поездка."])
    with pytest.raises(SlovnikError, match=r"sheet senses, row 3: .* A new sense would be 2"):
        run_import()


def test_import_accepts_unreviewed_candidate_with_reviewed_only(project_directory, run_cli):
    write_files(project_directory, {"site_config.yml": "site:\n  reviewed_only: true"})
    run_cli("export", "xlsx")
    workbook = EditableWorkbook(project_directory / "dictionary.xlsx")
    workbook.set_cells("рельс", status="accepted")
    workbook.spreadsheet.save(workbook.path)
    assert run_cli("import", workbook.path).stdout == "Cells imported: 1\n"


def test_import_reports_two_rows_that_disagree(workbook, run_import):
    workbook.set_cells("шпала", note="первая")
    workbook.spreadsheet["entries"].append([cell.value for cell in workbook.find_row("шпала").values()])
    workbook.set_cells("шпала", note="вторая")
    report, entries = run_import()
    assert f"в этой строке — «вторая», в строке {workbook.spreadsheet['entries'].max_row} — «первая»" in report
    assert "шпала" not in entries


def test_import_round_trips_headword_and_grammar_columns(project_directory, run_cli, workbook, run_import):
    workbook.set_cells("шпала", display_headword="шпалы", grammar="мн. ч.", stress="шпАлы")
    report, entries = run_import()
    assert report == "Cells imported: 3\n"
    assert entries["шпала"] == {"headword": "шпалы", "grammar": "мн. ч.", "stress": "шпАлы"}
    assert run_import()[0] == "Cells imported: 0\n"

    run_cli("export", "xlsx", "--force")
    second_workbook = EditableWorkbook(workbook.path)
    assert [second_workbook.find_row("шпалы")[column].value for column in ("display_headword", "grammar")] == [
        "шпалы",
        "мн. ч.",
    ]
    second_workbook.set_cells("шпалы", note="Опора.")
    second_workbook.spreadsheet.save(second_workbook.path)
    write_files(project_directory, {ENTRIES: "шпала:\n  headword: полушпала\n"})
    assert run_cli("import", second_workbook.path).stdout == "Cells imported: 1\n"
    assert read_yaml(project_directory / ENTRIES).content == {"шпала": {"headword": "полушпала", "note": "Опора."}}


def test_import_accepts_workbook_without_headword_and_grammar_columns(project_directory, workbook, run_import):
    workbook.spreadsheet["entries"].delete_cols(workbook.find_row("шпала")["display_headword"].column, 2)
    assert not {"display_headword", "grammar"} & set(workbook.find_row("шпала"))
    workbook.set_cells("шпала", note="Опора.")
    write_files(project_directory, {ENTRIES: "шпала:\n  headword: шпалы\n  grammar: мн. ч.\n"})
    assert run_import()[1] == {"шпала": {"headword": "шпалы", "grammar": "мн. ч.", "note": "Опора."}}
