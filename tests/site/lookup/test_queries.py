import re

import pytest
from playwright.sync_api import expect

from slovnik.dictionary.dictionary import Dictionary
from slovnik.site.search import hash_known_word


def enter_query(page, site, query):
    page.goto((site / "index.html").as_uri())
    page.get_by_role("combobox").fill(query)
    page.keyboard.press("Enter")


def get_first_results(page, site, queries):
    page.goto((site / "index.html").as_uri())
    script = """(queries) => Promise.all(queries.map(async (query) => {
        const hits = await search(query);
        return hits.missing ?? (hits[0]?.collocation ?? hits[0]?.entry)?.text;
    }))"""
    return dict(zip(queries, page.evaluate(script, list(queries)), strict=True))


@pytest.mark.parametrize(
    ("query", "row_text"),
    [("оказать помощь", "оказать помощь"), ("сильного дождя", "сильный дождь"), ("оказали пом", "оказать помощь")],
)
def test_search_opens_collocation_row_by_id(page, russian_site, query, row_text):
    enter_query(page, russian_site, query)
    page.wait_for_url(re.compile(r"#c[0-9a-f]{12}$"))
    expect(page.locator(f'[data-collocation="{page.url.partition("#")[2]}"]:has([open])')).to_contain_text(row_text)


def test_search_opens_row_of_headword_on_its_own_entry(page, english_site):
    enter_query(page, english_site, "a black hole")
    page.wait_for_url(re.compile(r"/black-hole-\w+\.html#c[0-9a-f]{12}$"))
    expect(page.locator("[data-collocation]:target:has([open]) > span")).to_have_text("black hole")
    expect(page.get_by_role("heading", name="black hole", exact=True)).to_be_in_viewport()


@pytest.mark.parametrize(
    ("query", "alternative"), [("сделать помощь", "оказать помощь"), ("крепкий дождь", "крепкий чай")]
)
def test_search_reports_missing_collocation_and_offers_published_ones(page, russian_site, query, alternative):
    enter_query(page, russian_site, query)
    expect(page.locator(".results p")).to_contain_text(f"Сочетание «{query}» в словаре не найдено")
    options = page.get_by_role("option").all_inner_texts()
    index = next(index for index, text in enumerate(options) if alternative in text)
    expect(page.get_by_role("option", selected=True)).to_have_count(0)
    for _ in range(index + 1):
        page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator("[data-collocation]:has([open])")).to_contain_text(alternative)


@pytest.mark.parametrize("query", ["меня", "это", "три", "город"])
def test_search_reports_known_word_without_entry(page, russian_site, query):
    enter_query(page, russian_site, query)
    expect(page.locator(".results p")).to_contain_text(f"В словаре нет статьи «{query}»")
    expect(page.get_by_role("option", selected=True)).to_have_count(0)
    assert page.url.endswith("index.html")


def test_search_ranks_russian_forms_and_sound_alikes(page, russian_site):
    expected = {
        "лет": "год",
        "лёт": "лёт",
        "сонце": "солнце",
        "малоко": "молоко",
        "харашо": "хорошо",
        "щастье": "счастье",
        "окозал помащь": "оказать помощь",
        "оказатьпомощь": "оказать помощь",
        "оказать о помощи": "collocation",
    }
    assert get_first_results(page, russian_site, expected) == expected


def test_search_ranks_english_forms_and_phrases(page, english_site):
    expected = {
        "found": "find",
        "form stars": "form stars",
        "a black hole": "black hole",
        "the solar system": "solar system",
        "the telescope": "telescope",
        "blackhole": "black hole",
        "blackholes": "black hole",
        "xray": "X-ray",
        "x ray": "X-ray",
        "nolege": "knowledge",
        "me": "word",
    }
    assert get_first_results(page, english_site, expected) == expected


def test_search_and_compare_files_omit_rejected_items(page, russian_site):
    content = "".join(
        path.read_text("utf-8") for name in ("search", "compare") for path in russian_site.glob(f"{name}/*.js")
    )
    assert "уплата налога" in content and hash_known_word("меня") in content
    assert not [text for text in ("взятк", hash_known_word("взятки"), "уплата пошлины") if text in content]
    assert get_first_results(page, russian_site, ["уплата пошлины"]) == {"уплата пошлины": "collocation"}


def test_reviewed_only_withholds_known_forms_and_unreviewed_counts(russian_dictionary):
    settings = russian_dictionary.settings
    settings = settings.model_copy(update={"site": settings.site.model_copy(update={"reviewed_only": True})})
    dictionary = Dictionary(settings, russian_dictionary.results, russian_dictionary.curation)
    assert dictionary.known_forms == {} and dictionary.collocate_counts.empty
    assert dictionary.max_unlisted_counts == [None]
