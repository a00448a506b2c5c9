import pytest
import xlsxwriter

from slovnik.core.documents import UnreadableFileError
from slovnik.core.word_lists import read_word_list
from tests.readers.support import PARAGRAPH, load_documents, load_texts


def test_read_xlsx_rejects_oversized_cell_range(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as workbook:
        sheet = workbook.add_worksheet()
        sheet.write("A1", "text")
        sheet.write("XFD1048576", "x")
    with pytest.raises(UnreadableFileError, match="spans over"):
        load_documents(tmp_path / "a.xlsx")


def test_read_xlsx_skips_hidden_sheets_rows_and_columns(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as workbook:
        hidden_sheet, very_hidden_sheet, visible_sheet = (workbook.add_worksheet() for _ in range(3))
        for sheet in (hidden_sheet, very_hidden_sheet):
            sheet.write_column(0, 0, ["text", "Тайна."])
        visible_sheet.write_column(0, 0, ["text", "Тайна.", PARAGRAPH])
        visible_sheet.write_column(0, 1, ["author", "Петров", "Петров"])
        visible_sheet.set_row(1, options={"hidden": True})
        visible_sheet.set_column(1, 1, options={"hidden": True})
        visible_sheet.activate()
        hidden_sheet.hide()
        very_hidden_sheet.very_hidden()
    assert load_texts(tmp_path / "a.xlsx") == [PARAGRAPH]
    assert load_documents(tmp_path / "a.xlsx")[0].author == ""
    assert "Тайна." not in read_word_list(tmp_path / "a.xlsx")


def test_read_xlsx_reads_rows_excluded_by_autofilter(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as workbook:
        sheet = workbook.add_worksheet()
        sheet.write_column(0, 0, ["text", "Да.", "Нет."])
        sheet.autofilter("A1:A3")
        sheet.filter_column_list(0, ["Нет."])
        sheet.set_row(1, options={"hidden": True})
    assert load_texts(tmp_path / "a.xlsx") == ["Да.", "Нет."]


def test_read_xlsx_limits_cells_of_whole_workbook(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as workbook:
        for _ in range(20):
            sheet = workbook.add_worksheet()
            sheet.write("A1", "text")
            sheet.write("XFD1160", "x")
    with pytest.raises(UnreadableFileError, match="workbook spans over"):
        load_documents(tmp_path / "a.xlsx")
