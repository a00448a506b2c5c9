import io

import pytest
import xlsxwriter

from tests.corpus.support import LAW_SENTENCE, RAILWAY_SENTENCE
from tests.readers.support import create_zip


def create_workbook():
    buffer = io.BytesIO()
    with xlsxwriter.Workbook(buffer) as workbook:
        workbook.add_worksheet().write_column(0, 0, ["text", "Поезд ушёл."])
        workbook.add_worksheet().write_column(0, 0, ["Первая строка без заголовка.", "Вторая строка."])
        hidden_sheet = workbook.add_worksheet()
        hidden_sheet.write(0, 0, "Тайна.")
        hidden_sheet.hide()
    return buffer.getvalue()


@pytest.fixture(scope="module")
def files():
    lines = f'{{"text": "{RAILWAY_SENTENCE}"}}\n{{"message": {{"parts": ["Другой ключ."]}}}}'
    return {"a.txt": LAW_SENTENCE, "b.xlsx": create_workbook(), "c.zip": create_zip({"c.jsonl": lines})}


def test_file_report_counts_omissions_by_cause(create_pipeline, files):
    pipeline = create_pipeline(files, min_frequency=1)
    assert pipeline.corpus.files[["omitted_words", "omissions"]].to_numpy().tolist() == [
        [0, ""],
        [7, "sheets with no «text» header: 6; hidden cells: 1"],
        [2, "lines with no «text» key: 2"],
    ]
    assert not {"omitted_words", "omissions"} & set(pipeline.build_dictionary().publication.files)


@pytest.mark.parametrize("command", ["corpus", "annotate"])
def test_command_warns_if_most_of_file_is_omitted(run_cli, tmp_path, files, command):
    for name, content in files.items():
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
    warnings = " ".join(run_cli(command, *files, "--lang", "ru").stderr.split())
    assert "Most of b.xlsx was left out: 7 of 9 words (sheets with no «text» header: 6;" in warnings
    assert "c.zip" not in warnings
