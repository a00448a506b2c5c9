from playwright.sync_api import expect

from slovnik.exports import DOWNLOADS
from slovnik.site import alphabet, create_shell


def test_format_page_ranges_distinguishes_adjacent_headwords():
    bounds = ["пай", "правило", "право", "право аренды земли", "право собственности", "пятый"]
    assert alphabet.format_page_ranges(bounds) == ["пай – прави", "право – право аренды", "право собственности – пяты"]


def test_alphabet_pager_has_distinct_bounds(browser, create_pipeline, tmp_path, monkeypatch):
    monkeypatch.setattr(alphabet, "MAX_ENTRIES_PER_PAGE", 2)
    dictionary = create_pipeline("Правда. Правило. Правитель. Право.", min_frequency=1).build_dictionary()
    files = dict(alphabet.render_alphabet_pages(dictionary, create_shell(dictionary, tmp_path, DOWNLOADS)))
    with browser.new_page() as page:
        page.set_content(files["alphabet/index.html"].decode())
        expect(page.locator(".pager a")).to_have_text(["правд – правил", "правит – право"])
