import pytest
from playwright.sync_api import expect


@pytest.fixture
def comparison(page, russian_site):
    page.goto((russian_site / "compare/index.html").as_uri() + "?a=оплата&b=уплата")
    expect(page.locator(".comparison h2")).to_have_text("оплата — уплата")
    return page.locator(".comparison")


def test_compare_shows_true_counts_and_only_significant_differences(comparison):
    columns = comparison.locator("section", has_text="задолженность").evaluate(
        """(section) => [...section.querySelector(".sides").children].map((column) =>
            [...column.querySelectorAll("li")].map((row) =>
                [...row.querySelectorAll(":not(i)")].map((cell) => cell.textContent).join(" ")).sort())"""
    )
    assert columns == [
        ["труд 24 —"],
        ["задолженность 8 8", "пошлина 5 —", "товар 3 —", "штраф — 5"],
        ["налог — 24"],
    ]


def test_compare_accepts_word_left_with_tab(page, comparison):
    page.locator('[name="a"]').fill("помощи")
    page.keyboard.press("Tab")
    expect(comparison.locator("h2")).to_have_text("помощь — уплата")
    page.reload()
    expect(page.locator('[name="a"]')).to_have_value("помощь")


@pytest.mark.parametrize(("word", "key"), [("ъъъъ", "Enter"), ("ъъъъ", "Tab"), ("три", "Enter")])
def test_compare_clears_result_for_word_without_entry(page, comparison, word, key):
    page.locator('[name="b"]').fill(word)
    page.keyboard.press(key)
    expect(page.locator(".compare > .hint")).to_have_text(f"В словаре нет статьи «{word}».")
    expect(comparison).to_be_empty()
    expect(page.locator('[name="b"]')).to_have_value(word)
