import pytest
import xlsxwriter

from slovnik.core.errors import SlovnikError
from slovnik.core.tables import read_table


def write_input_file(directory, name, content):
    path = directory / name
    if isinstance(content, str):
        path.write_bytes(content.encode())
    else:
        with xlsxwriter.Workbook(path) as workbook:
            sheet = workbook.add_worksheet()
            for row_index, row in enumerate(content):
                sheet.write_row(row_index, 0, row)
    return path


@pytest.mark.parametrize(
    ("name", "content", "expected_line"),
    [
        ("a.csv", 'term,note\nстрелка,"путь, перевод"\n', 2),
        ("a.csv", "\ufeffTerm;NOTE\r\n;\r\n\r\n стрелка\xa0;путь, перевод\r\n", 4),
        ("a.csv", "sep=;\nСписок, первый;\nterm;note\nстрелка;путь, перевод", 4),
        ("a.csv", 'Term\n\nterm, note\nстрелка, "путь,\nперевод"', 4),
        ("a.TSV", "note\tterm\nпуть, перевод\tстрелка", 2),
        ("a.xlsx", [["Список"], [], ["", "Term", "Note"], ["", "стрелка", "путь, перевод"]], 4),
    ],
)
def test_read_table_detects_header_and_delimiter(tmp_path, name, content, expected_line):
    [row] = read_table(write_input_file(tmp_path, name, content), ["term"])
    assert (row.line, dict(row)) == (expected_line, {"term": "стрелка", "note": "путь, перевод"})


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("word,note\nа,б", "no header with «term»"),
        ('term,note\nа,б\n"в,г\nд,е', "line 3 has a malformed cell"),
        ("term,note\nа,б,в", "line 2 has more cells"),
    ],
)
def test_read_table_error_names_file_and_cause(tmp_path, content, message):
    with pytest.raises(SlovnikError, match=f"a.csv: .*{message}"):
        list(read_table(write_input_file(tmp_path, "a.csv", content), ["term"]))
