import zipfile

import openpyxl
import pytest

from slovnik.core.errors import SlovnikError
from slovnik.preview.spreadsheets import read_spreadsheet
from tests.support import write_files


def test_read_spreadsheet_rejects_non_workbook(tmp_path):
    with pytest.raises(SlovnikError, match=r"a\.xlsx: this is not a workbook"):
        read_spreadsheet(write_files(tmp_path, {"a.xlsx": "id,headword"}) / "a.xlsx", bool)


def test_read_spreadsheet_limits_cells_summed_over_sheets(tmp_path):
    workbook = openpyxl.Workbook()
    for sheet in (workbook.active, workbook.create_sheet()):
        sheet.cell(1, 1, "term")
        sheet.cell(1_000_000, 11, "x")
    workbook.save(tmp_path / "a.xlsx")
    with pytest.raises(SlovnikError, match=r"a\.xlsx: the workbook spans over 20,000,000 cells"):
        read_spreadsheet(tmp_path / "a.xlsx", bool)


def test_read_spreadsheet_limits_repeated_cells_of_ods(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.ods", "w") as package:
        package.writestr(
            "content.xml",
            '<table:table table:name="a"><table:table-row table:number-rows-repeated="1000000">'
            '<table:table-cell table:number-columns-repeated="21" office:value-type="float" office:value="1"/>',
        )
    with pytest.raises(SlovnikError, match="spans over 20,000,000 cells"):
        read_spreadsheet(tmp_path / "a.ods", bool)


def test_read_spreadsheet_repeats_merged_cell_in_each_row(tmp_path):
    workbook = openpyxl.Workbook()
    for row in (["мост", "А."], [None, 7]):
        workbook.active.append(row)
    workbook.active.merge_cells("A1:A2")
    workbook.save(tmp_path / "a.xlsx")
    assert read_spreadsheet(tmp_path / "a.xlsx", bool)[0].rows == [(1, ["мост", "А."]), (2, ["мост", "7"])]
