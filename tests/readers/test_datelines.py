import pytest

from tests.readers.support import PROSE, load_documents


@pytest.mark.parametrize(
    ("opening", "expected"),
    [
        ("Abraham Lincoln\nDecember 1, 1862", "December 1, 1862"),
        ("Мост закрыли\n\nМосква, 4 марта 2015 г.", "4 марта 2015"),
        ("МОСКВА, 4 мар 2015 — Агентство. Мост закрыли на ремонт.", "4 мар 2015"),
        ("NEW YORK, March 4th, 2015 (Agency) - The bridge is closed.", "March 4th, 2015"),
        ("Опубликовано: 04.03.2015, 10:15", "04.03.2015"),
        ("Date: 2015-03-04", "2015-03-04"),
        ("4 марта 2015 года мост закрыли.", ""),
        ("Мост закрыли 4 марта 2015 года.", ""),
        ("Иван Петров (4 марта 1915 — 5 мая 1990) — инженер.", ""),
        ("Это случилось в среду, 4 марта 2015 года.", ""),
        ("31.02.2015", ""),
    ],
)
def test_find_dateline_dates_a_document(write_file, opening, expected):
    [document] = load_documents(write_file("a.txt", f"{opening}\n\n{PROSE}"))
    assert document.date == expected


def test_find_dateline_yields_to_front_matter(write_file):
    [document] = load_documents(write_file("a.md", f"---\ndate: 1999\n---\n4 марта 2015\n\n{PROSE}"))
    assert document.date == "1999"
