import json

import xlsxwriter

from tests.readers.support import PROSE, load_documents, load_texts


def test_parse_record_document_returns_one_document_per_row(write_file, tmp_path):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as workbook:
        sheet = workbook.add_worksheet()
        sheet.write_row(1, 0, ["Текст", "Год"])
        sheet.write_row(2, 0, [PROSE, 1905])
    for path in (
        tmp_path / "a.xlsx",
        write_file("a.csv", f'Выгрузка\nTEXT;date\n"{PROSE}";1905\n;1906'.encode("cp1251")),
        write_file("fenced.jsonl", f"```json\n{json.dumps({'text': PROSE, 'date': 1905})}\n```"),
        write_file("a.jsonl", json.dumps({"Text": PROSE, "year": 1905, "url": "file:///a"}) + '\n\n{"text": null}'),
    ):
        [document] = load_documents(path)
        assert (load_texts(path), document.date, document.url) == (PROSE.split("\n\n"), "1905", "")
    assert load_texts(write_file("a.tsv", 'id\tРеплика\n1\t"Да", сказал он.'), text_column="реплика") == [
        '"Да", сказал он.'
    ]
