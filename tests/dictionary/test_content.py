import re

import pytest
from playwright.sync_api import expect

from slovnik.core.errors import SlovnikError
from slovnik.core.identity import compute_stable_id, get_entry_url
from slovnik.dictionary.curation.directory import read_curation
from slovnik.dictionary.dictionary import Dictionary
from slovnik.dictionary.lookup import find_entry
from slovnik.dictionary.urls import URL_REGISTRY_FILE, PublishedPage, write_url_registry
from tests.support import read_sample_chapters, write_files

KEY = "совет/NOUN"
OLD_URL = get_entry_url(compute_stable_id("ru", KEY))


@pytest.fixture(scope="module")
def pipeline(create_pipeline):
    text = "Нужен совет. Она ушла без совета. Где же совет? Мы пришли за советом."
    return create_pipeline(*read_sample_chapters(1).values(), text, min_entries=1)


@pytest.fixture(scope="module")
def dictionary(pipeline):
    return pipeline.build_dictionary()


@pytest.fixture(scope="module")
def site_directory(pipeline):
    old_page = PublishedPage(OLD_URL, key=KEY, headword="совет")
    write_url_registry(pipeline.project.root / URL_REGISTRY_FILE, {OLD_URL: old_page})
    pipeline.build_site()
    return pipeline.settings.output


def apply_settings(dictionary, **settings):
    return Dictionary(dictionary.settings.model_copy(update=settings), dictionary.results, dictionary.curation)


def apply_entries(dictionary, directory, text):
    curation = read_curation(write_files(directory, {"entries.yml": text}), dictionary.language)
    return Dictionary(dictionary.settings, dictionary.results, curation)


def test_select_headwords_publishes_only_words_with_content(dictionary):
    assert KEY not in dictionary.ids
    for entry in dictionary.build_entries(dictionary.headwords["id"].tolist()):
        sections = (entry.collocations, entry.definitions, entry.related, entry.government, entry.variants)
        assert any(sections) or entry.termhood or entry.kind != "word", entry.headword


def test_build_pageless_word_list_counts_forms(dictionary):
    row = dictionary.pageless_words.set_index("key").loc[KEY]
    assert (row["frequency"], row["forms"]) == (4, {"совет": 2, "совета": 1, "советом": 1})


def test_select_headwords_counts_only_pages_for_max_entries(dictionary):
    limited_dictionary = apply_settings(dictionary, max_entries=20, min_entries=100)
    assert list(limited_dictionary.ids) == list(dictionary.ids)[:20]
    assert KEY not in limited_dictionary.pageless_words["key"].tolist()


def test_select_headwords_fills_min_entries_with_most_frequent_words(dictionary):
    filled_dictionary = apply_settings(dictionary, min_entries=len(dictionary.ids) + 2)
    assert filled_dictionary.ids.keys() - dictionary.ids.keys() == set(dictionary.pageless_words["key"][:2])


@pytest.mark.parametrize(("status", "has_page"), [("accepted", True), ("rejected", False)])
def test_select_pageless_words_omits_curated_word(dictionary, tmp_path, status, has_page):
    curated_dictionary = apply_entries(dictionary, tmp_path, f"совет:\n  status: {status}\n")
    assert (KEY in curated_dictionary.ids) == has_page
    assert KEY not in curated_dictionary.pageless_words["key"].tolist()


def test_select_pageless_words_is_empty_with_reviewed_only(dictionary, tmp_path):
    curated_dictionary = apply_entries(dictionary, tmp_path, "поезд:\n  status: accepted\n")
    site_settings = dictionary.settings.site.model_copy(update={"reviewed_only": True})
    assert apply_settings(curated_dictionary, site=site_settings).pageless_words.empty


def test_find_entry_explains_pageless_word(dictionary):
    with pytest.raises(SlovnikError, match="no collocation, definition"):
        find_entry(dictionary, "совет")


def test_build_site_links_only_to_existing_entries(dictionary, site_directory):
    texts = (path.read_text("utf-8") for path in site_directory.rglob("*.html"))
    linked_ids = {match for text in texts for match in re.findall(r'href="[^"]*?([a-z0-9-]+-[0-9a-f]{8})\.html', text)}
    page_ids = {path.stem for path in site_directory.rglob("*.html")}
    assert set(dictionary.ids.values()) <= linked_ids <= page_ids


def test_build_site_leads_from_old_url_and_search_to_word_table(browser, site_directory):
    with browser.new_page() as page:
        page.set_default_timeout(20_000)
        row = page.locator(".ranking tbody tr")
        page.goto((site_directory / OLD_URL).as_uri())
        expect(row).to_contain_text("совет, совета, советом", timeout=20_000)
        expect(row.locator("a")).to_have_count(0)

        page.goto((site_directory / "index.html").as_uri())
        page.locator(".top .search input").fill("советами")
        option = page.get_by_role("option").first
        expect(option).to_contain_text("без статьи; 4 раза: совет, совета, советом", timeout=20_000)
        option.click()
        expect(row).to_contain_text("совет, совета, советом", timeout=20_000)
