import re

import pytest
from playwright.sync_api import expect

from slovnik.core.identity import get_entry_url
from slovnik.exports import DOWNLOADS
from slovnik.site import create_shell, search
from tests.site.support import CONTRACT

QUERIES = {
    "договорами": "договор",
    "людьми": "человек",
    "заключившими": "заключить",
    "зеленее": "зелёный",
    "елками": "ёлка",
    "Догово́р ": "договор",
    "е\u0308лка": "ёлка",
    "ljujdjh": "договор",
    "cjukfitybt": "соглашение",
    "[jhjibq": "хороший",
    "дагавор": "договор",
    "дгоовор": "договор",
    "тоговорами": "договор",
    "соглшение": "соглашение",
    "согл": "соглашение",
    "ч": "человек",
    "ip": "ip-адрес",
    "шз": "ip-адрес",
    "3D-принтеру": "3d-принтер",
    "договор-ами": "договор",
    "3d": "3d-принтер",
    "принтерами": "3d-принтер",
    "железными дорогами": "железная дорога",
    "дорога желе": "железная дорога",
    "жилезная дорога": "железная дорога",
    "constructor": None,
    "?!": None,
}


def get_top_results(page):
    results = page.evaluate("(queries) => Promise.all(queries.map(slovnik.search))", list(QUERIES))
    return {
        query: hits[0]["entry"]["text"].lower() if hits else None for query, hits in zip(QUERIES, results, strict=True)
    }


def test_search_matches_inflected_misspelled_and_partial_queries(page, site_directory):
    page.goto((site_directory / "index.html").as_uri())
    assert get_top_results(page) == QUERIES


def test_search_results_do_not_depend_on_shard_size(page, site_directory, dictionary, tmp_path, monkeypatch):
    monkeypatch.setattr(search, "ENTRIES_PER_FILE", 1)
    files = dict(search.render_search_index(dictionary, create_shell(dictionary, tmp_path, DOWNLOADS)))
    page.route(
        re.compile(r"/search/(keys|\d+)\.js"),
        lambda route: route.fulfill(body=files["search/" + route.request.url.split("/")[-1]]),
    )
    page.goto((site_directory / "index.html").as_uri())
    assert len(files) > 30 and get_top_results(page) == QUERIES


@pytest.mark.parametrize("is_served", [False, True])
def test_search_keyboard_navigation_opens_entry_or_synonym(page, site_directory, base_url, is_served):
    root_url = base_url if is_served else site_directory.as_uri() + "/"
    page.goto(root_url + "tables/words.html")
    page.keyboard.type("/договорами")
    page.keyboard.press("Enter")
    page.wait_for_url(root_url + get_entry_url(CONTRACT))
    page.get_by_role("combobox").fill("договор")
    expect(page.get_by_role("option").nth(1)).to_have_text("соглашение синоним к слову «договор»")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("соглаше́ние")


def test_search_for_collocation_expands_its_example(page, site_directory):
    page.goto((site_directory / "index.html").as_uri() + "?q=заключили соглашение")
    page.get_by_role("option").first.click()
    expect(page.locator("[open] .sentence")).to_contain_text("заключил")
