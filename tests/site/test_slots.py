from dataclasses import replace

import pytest
from playwright.sync_api import expect

from slovnik.core.identity import get_entry_url
from slovnik.dictionary.model import CollocationGroup, Link
from slovnik.exports import DOWNLOADS
from slovnik.site import create_shell, render_entry_pages
from tests.site.support import build_complete_entry, parse_html


@pytest.fixture(scope="module")
def entry_path(dictionary, site_directory, tmp_path_factory):
    """An entry with 8 strong adjectives, of which a7 is second by rank, and two aspect pairs."""
    entry = build_complete_entry(dictionary)
    template = entry.collocations[0].collocations[1]._replace(typical_of="", wording="")
    adjectives = tuple(
        template._replace(id=f"a{index}", text=f"договор {index}", rank=rank, meaning_group=index // 7)
        for index, rank in enumerate([0, 2, 3, 4, 5, 6, 7, 1])
    )
    verbs = tuple(
        template._replace(
            id=f"v{index}",
            text=text,
            collocate=Link(text.split()[0], f"verb-{index}"),
            frequency=6 - index,
            scores=template.scores._replace(log_dice=1),
            rank=index // 2,
            meaning_group=index // 2,
            is_featured=True,
            aspect_partner=f"v{index ^ 1}",
        )
        for index, text in enumerate(["заключить договор", "заключать договор", "взять договор", "брать договоры"])
    )
    groups = (
        CollocationGroup("amod", "head", "Определения", adjectives, 8),
        CollocationGroup("obj", "dependent", "Прямые", verbs[:2], 2, "Глаголы"),
        CollocationGroup("iobj", "dependent", "Косвенные", verbs[2:], 5, "Глаголы"),
    )
    shell = create_shell(dictionary, tmp_path_factory.mktemp("shell"), DOWNLOADS)
    [file] = render_entry_pages(dictionary, shell, [replace(entry, collocations=groups)])
    path = site_directory / get_entry_url("slots")
    path.write_bytes(file.content)
    yield path
    path.unlink()


def test_entry_page_merges_slot_relations_and_aspect_pairs(entry_path):
    page = parse_html(entry_path.read_bytes())
    assert [heading.text_content() for heading in page.xpath("//*[@id='collocations']//h3")] == [
        "Определения",
        "Глаголы 4 из 7",
    ]
    assert [line.text_content() for line in page.xpath("//li[@class='aspects']/span")] == [
        "заключить\u00a0/ заключать договор",
        "взять договор / брать договоры",
    ]
    assert page.xpath("//li[@class='aspects']/span/a/@href") == [f"verb-{index}.html" for index in range(4)]
    assert page.xpath("//li[@class='joined']/@id") == [f"a{index}" for index in range(1, 7)]
    assert page.xpath("//*[@class='words best']//@href") == ["#a0", "#a1", "#a7", "#v0", "#v2"]


def test_phone_page_folds_weakest_lines_and_opens_each_aspect_separately(page, entry_path):
    page.set_viewport_size({"width": 390, "height": 844})
    page.goto(entry_path.as_uri())
    assert page.locator("[id^=a][data-s]:visible").evaluate_all("rows => rows.map(row => row.id)") == [
        *("a0", "a1", "a2", "a3", "a7")
    ]
    first_box, second_box = (page.locator(f"#v{index} summary").bounding_box() for index in range(2))
    assert first_box["y"] == second_box["y"]
    assert first_box["x"] + first_box["width"] <= second_box["x"] + 1
    page.locator("#v1 summary").click()
    expect(page.locator("#v1 .example")).to_be_visible()
    expect(page.locator("#v0 .example")).to_be_hidden()
