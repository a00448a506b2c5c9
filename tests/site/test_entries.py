import dataclasses

from playwright.sync_api import expect

from slovnik.core.identity import get_entry_url
from slovnik.dictionary.model import Entry
from slovnik.exports import DOWNLOADS
from slovnik.site import create_shell, render_entry_pages
from tests.site.support import CONTRACT, MARKUP, build_complete_entry, parse_html


def test_entry_page_has_review_data_attributes(site_directory):
    page = parse_html((site_directory / get_entry_url(CONTRACT)).read_bytes())
    assert page.xpath("//article/@data-entry") == [CONTRACT]
    assert page.xpath("//@data-collocation") == [f"c{index}" for index in (8, *range(8))]
    assert [attribute.partition(":")[0] for attribute in page.xpath("//@data-related")] == ["broader", "part"]
    sentences = {sentence.text_content() for sentence in page.xpath("//*[@class='example']/*[@class='sentence']")}
    assert sentences == {f"{MARKUP} договор {'длинное' * 12}"}
    assert page.xpath("//*[@data-collocation][i[@class='tick']]/@data-collocation") == ["c0"]


def test_render_entry_pages_omits_empty_sections(dictionary, tmp_path):
    minimal_entry = Entry("x-0", "икс", "word", "NOUN", 3, 1.0, 1, 1, ())
    (file,) = render_entry_pages(dictionary, create_shell(dictionary, tmp_path, DOWNLOADS), [minimal_entry])
    assert not parse_html(file.content).xpath("//article//section | //article//dl")


def test_render_entry_pages_is_independent_of_other_entries(dictionary, create_pipeline, tmp_path):
    texts = {"Законы/a.txt": "Кот спит.", "R&D/b.txt": "Пёс лает."}
    unrelated_dictionary = create_pipeline(texts, title=MARKUP, min_frequency=1).build_dictionary()
    entry = build_complete_entry(dictionary)
    pages = [
        list(render_entry_pages(source_dictionary, create_shell(source_dictionary, tmp_path, DOWNLOADS), [entry]))
        for source_dictionary in (dictionary, unrelated_dictionary)
    ]
    assert pages[0] == pages[1]


def test_build_complete_entry_sets_every_field(dictionary):
    assert all(getattr(build_complete_entry(dictionary), field.name) for field in dataclasses.fields(Entry))


def test_entry_page_works_without_javascript(browser, site_directory):
    with browser.new_page(java_script_enabled=False) as page:
        page.goto((site_directory / get_entry_url(CONTRACT)).as_uri())
        row = page.locator("[data-collocation=c6]")
        row.locator("summary").press("Enter")
        assert row.locator(".sentence").is_visible() and page.locator("#profile table").is_visible()


def test_entry_statistics_table_sorts_and_escapes_text(page, site_directory):
    page.goto((site_directory / get_entry_url(CONTRACT)).as_uri())
    expect(page.locator(".graph a")).to_have_text([MARKUP, MARKUP])
    page.get_by_role("button", name="Статистика").click()
    page.get_by_role("button", name="MI", exact=True).first.click()
    cells = page.locator(".statistics tr").nth(1).locator("td")
    expect(cells).to_have_text([f"договор {MARKUP}", "14", "2", "11,00", "6,00", "9,25", "2,00", "40,0", "0,1250"])
    assert page.title() == f"договор — {MARKUP}"


def test_entry_url_fragment_opens_collapsed_row(page, site_directory):
    page.set_viewport_size({"width": 360, "height": 600})
    page.goto((site_directory / get_entry_url(CONTRACT)).as_uri() + "#c6")
    expect(page.locator("#c6 .example")).to_be_in_viewport()
    expect(page.locator("details[open]")).to_have_count(1)


def test_entry_summary_link_reopens_closed_example(page, site_directory):
    page.goto((site_directory / get_entry_url(CONTRACT)).as_uri())
    for _ in range(2):
        page.locator(".best a").first.click()
        expect(page.locator(":target .example")).to_be_in_viewport()
        page.locator(":target summary").press("Enter")
        expect(page.locator(":target .example")).to_be_hidden()


def test_entry_contents_precede_entry_in_tab_order(page, site_directory):
    page.goto((site_directory / get_entry_url(CONTRACT)).as_uri())
    page.locator(".skip").press("Enter")
    page.keyboard.press("Tab")
    expect(page.locator(".contents a").first).to_be_focused()
    assert page.locator(".contents").bounding_box()["x"] > page.locator(".entry").bounding_box()["width"]


def test_printed_entry_has_every_definition(page, site_directory):
    page.goto((site_directory / get_entry_url(CONTRACT)).as_uri())
    definitions, script = (
        page.locator(".definition:not(.context) > p"),
        "(nodes) => nodes.map((node) => node.checkVisibility())",
    )
    assert definitions.evaluate_all(script) == [True, True, True, False]
    page.emulate_media(media="print")
    assert definitions.evaluate_all(script) == [True] * 4
