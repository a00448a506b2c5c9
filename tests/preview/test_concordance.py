import json
import random
import re
from urllib.parse import urlencode, urlsplit

from playwright.sync_api import expect

from tests.preview.support import RAIL, get_entry

MAX_LINKS_PER_SECTION = 3
READ_LINKS = "links => links.map(link => [link.closest('section, header')?.id, link.href, link.textContent])"


def request_lines(client, query):
    return json.loads(client.get_text(f"/_slovnik/concordance/lines?{query}"))


def assert_links_open_their_counts(client, page):
    """Check a seeded sample of the links of each section, and return the ids of the sections."""
    expect(page.locator("a.count").first).to_be_attached()
    links_by_section = {}
    for section_id, *link in page.locator("a.count").evaluate_all(READ_LINKS):
        links_by_section.setdefault(section_id, []).append(link)
    for links in links_by_section.values():
        for url, text in random.Random(21).sample(links, min(len(links), MAX_LINKS_PER_SECTION)):
            assert request_lines(client, urlsplit(url).query)["total"] == int(re.search(r"\d+", text)[0]), url
    return set(links_by_section)


def test_preview_links_each_count_to_as_many_lines(start_preview, page):
    client = start_preview()
    page.goto(client.url + client.get_entry_path("путь/NOUN")[1:])
    assert {"", "collocations", "forms"} <= assert_links_open_their_counts(client, page)
    page.get_by_role("button", name="Статистика").click()
    expect(page.locator(".statistics a.count").first).to_be_visible()
    page.locator(".sketch").first.evaluate("sketch => sketch.remove()")
    assert_links_open_their_counts(client, page)
    comparison_path = f"compare/index.html?{urlencode({'a': 'путь', 'b': 'рельс'})}"
    table_paths = ("tables/collocations.html", "tables/terms.html", "tables/phrases.html")
    for path in (*table_paths, "_slovnik/queue.html", comparison_path):
        page.goto(client.url + path)
        assert_links_open_their_counts(client, page)


def test_concordance_page_searches_pages_and_pins(start_preview, page):
    client = start_preview()
    page.goto(client.url)
    page.get_by_role("link", name="Конкорданс").click()
    page.get_by_role("textbox", name="Шаблон").fill("ADJ (NOUN")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("ADJ (NOUN")
    assert page.get_by_role("alert").text_content().endswith("\n  ADJ (NOUN\n           ^")
    page.get_by_role("textbox", name="Шаблон").fill("[рельс]")
    page.keyboard.press("Enter")
    expect(page.locator(".lead")).to_contain_text(f"{get_entry(client, RAIL).frequency} употреблен")
    page.get_by_label("Порядок").select_option("right")
    page.get_by_role("button", name="Вперёд").click()
    expected = request_lines(client, urlencode({"pattern": "[рельс]", "sort": "right", "page": 2}))["lines"][1]
    expect(page.locator(".lines > li").nth(1)).to_have_attribute("data-row-id", expected["id"])
    for key in "jop":
        page.keyboard.press(key)
    expect(page.locator(".rv-selected [data-action=pin]")).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".rv-selected .context .sentence")).to_have_text("".join(expected["pieces"]))
    example = get_entry(client, RAIL).examples[0]
    assert example.pinned and example.text.strip("…") in "".join(expected["pieces"])
    page.keyboard.press("p")
    expect(page.locator(".rv-selected [data-action=pin]")).to_have_attribute("aria-pressed", "false")
    assert not get_entry(client, RAIL).examples[0].pinned

    filters = json.loads(client.get_text(f"/_slovnik/concordance/filters?{urlencode({'pattern': '[рельс]'})}"))
    for field in filters["fields"]:
        for value, total in field["values"]:
            query = urlencode({"pattern": "[рельс]", "where": f"{field['name']}={value}", "page": "999"})
            view = request_lines(client, query)
            assert (view["total"], len(view["lines"])) == (total, (total - 1) % 20 + 1)
    assert "уже нет" in request_lines(client, "entry=gone-00000000")["error"]
