import pytest

from tests.readers.support import load_texts


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ('1\t"Stop," she said.', ['"Stop," she said.']),
        ('1\t"Never closed.\n2\tNext row.', ['"Never closed.', "Next row."]),
        ('1\t"Opened here.\n2\tClosed here."', ['"Opened here.', 'Closed here."']),
        ('1\t"She said ""stop""."', ['She said "stop".']),
        ('1\t"First line.\nSecond line."', ["First line.", "Second line."]),
    ],
)
def test_read_delimited_detects_tsv_quoting_in_whole_file(write_file, rows, expected):
    filler_rows = f"{'0' * 1000}\tFiller.\n" * 100
    assert load_texts(write_file("a.tsv", f"\ufeffid\ttext\n{filler_rows}{rows}"))[100:] == expected
