import pytest

from tests.readers.support import PROSE, load_documents

LONG_HEADLINE = (
    "Власти области решили отложить до весны ремонт моста, который связывает два берега реки в центре города"
)


@pytest.mark.parametrize(
    "headline",
    ["Мост закрыли на ремонт", LONG_HEADLINE, "10 фактов о мостах", "Кто заплатит за новый мост?", "«Мост» закрыт"],
)
@pytest.mark.parametrize("captions", [[], ["Вид на мост с набережной"], ["Вид на мост", "Фото: архив редакции"]])
@pytest.mark.parametrize("separator", ["\n", "\n\n"])
def test_apply_headline_takes_line_1_as_title_and_only_heading(write_file, headline, captions, separator):
    [document] = load_documents(write_file("book_1.txt", separator.join([headline, *captions, PROSE])))
    assert document.title == headline
    assert [paragraph.text for paragraph in document.paragraphs if paragraph.kind == "heading"] == [headline]


@pytest.mark.parametrize(
    "line", ["Поезд ушёл.", "Уважаемые коллеги!", "— Кто там стучит в дверь?", "1. Введение", "IV", "4 марта 2015"]
)
def test_apply_headline_ignores_other_first_lines(write_file, line):
    [document] = load_documents(write_file("book_1.txt", f"{line}\n\n{PROSE}"))
    assert document.title == ""


def test_apply_headline_skips_a_leading_date(write_file):
    [document] = load_documents(write_file("book_1.txt", f"04.03.2015\n\nМост закрыли\n\n{PROSE}"))
    assert (document.title, document.date) == ("Мост закрыли", "04.03.2015")


@pytest.mark.parametrize(("caption", "expected"), [("Вид на мост", "Мост закрыли на ремонт."), ("", "")])
def test_apply_headline_accepts_a_final_period_only_before_a_caption(write_file, caption, expected):
    [document] = load_documents(write_file("book_1.txt", f"Мост закрыли на ремонт.\n\n{caption}\n\n{PROSE}"))
    assert document.title == expected
