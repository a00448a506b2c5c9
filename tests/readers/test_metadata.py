import datetime

import xlsxwriter

from slovnik.core.tables import is_metadata_table
from slovnik.readers.metadata import Source, read_metadata


def test_read_metadata_parses_workbook_with_russian_header(tmp_path):
    rows = [
        ["Файл", "Название", "Автор", "Год", "URL", "Жанр"],
        ["том\\а.txt", "Мосты", "Отдел пути", 1905, "https://example.org/a", "очерк"],
        ["б.txt", "", "", datetime.date(2024, 5, 17), "javascript:alert(1)"],
    ]
    path = tmp_path / "Metadata.XLSX"
    with xlsxwriter.Workbook(path, {"default_date_format": "dd.mm.yyyy"}) as workbook:
        sheet = workbook.add_worksheet()
        for row_index, row in enumerate(rows):
            sheet.write_row(row_index, 0, row)
    assert is_metadata_table(path)
    assert not is_metadata_table(tmp_path / "metadata.txt")
    assert read_metadata(path) == {
        "том/а.txt": Source("Мосты", "Отдел пути", "1905", "https://example.org/a", {"жанр": "очерк"}),
        "б.txt": Source(date="2024-05-17"),
    }
