"""The forms show what a term or a variant matches, and save nothing that matches nothing."""

import pytest
from playwright.sync_api import expect

from slovnik.core.yaml_files import read_yaml
from slovnik.preview.matches import NameMatcher
from tests.preview.support import RAIL, get_entry, open_queue, wait_for_commands

RAILWAY = "железный дорога/NOUN"


def open_form(client, page, key):
    page.goto(client.url + client.get_entry_path(key)[1:])
    page.keyboard.press("e")


def submit_form(page):
    page.keyboard.press("Control+Enter")
    wait_for_commands(page)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("шпала, вагон;поезд\nшпала,", {"шпала": True, "вагон": True, "поезд": True}),
        ("рельсы; шпалла", {"рельсы": False, "шпалла": False}),
        ('«шпала, вагон», "поезд, вагон", шпала', {"шпала, вагон": False, "поезд, вагон": False, "шпала": True}),
    ],
)
def test_match_variants_splits_and_validates_names(client, tmp_path, text, expected):
    matches = NameMatcher(client.dictionary, tmp_path).match_variants(RAIL, text)
    assert {match.text: match.is_valid for match in matches} == expected


def test_match_variants_reports_ambiguous_comma(create_pipeline, tmp_path):
    text = "Лицо, участвующее в деле, подало иск. Суд вызвал лицо, участвующее в деле."
    matcher = NameMatcher(create_pipeline(text, min_frequency=1).build_dictionary(), tmp_path)
    [ambiguous_match] = matcher.match_variants("суд/NOUN", "лицо, участвующее в деле")
    assert (ambiguous_match.is_valid, "в кавычки" in ambiguous_match.description) == (False, True)
    [quoted_match] = matcher.match_variants("суд/NOUN", "«лицо, участвующее в деле»")
    assert (quoted_match.text, quoted_match.description.split()[-2:]) == ("лицо, участвующее в деле", ["2", "раза."])


def test_form_shows_matches_and_merges_comma_separated_variants(client, page):
    frequencies = [get_entry(client, key).frequency for key in (RAILWAY, "шпала/NOUN", "вагон/NOUN")]
    open_form(client, page, RAILWAY)
    page.get_by_label("Варианты").fill("шпала, вагонн")
    expect(page.locator(".rv-matches li")).to_contain_text([f"{frequencies[1]}", "Может быть, «вагон»?"])
    submit_form(page)
    expect(page.locator("dialog [role=alert]")).to_contain_text("Не сохранено: «вагонн» в текстах не встречается.")
    assert (read_yaml(client.entries_file).content, page.locator(".rv-message").inner_text()) == ({}, "")
    page.get_by_label("Варианты").fill("шпала, вагон")
    submit_form(page)
    expect(page.locator(".rv-message")).to_contain_text("Сохранено: шпала")
    assert read_yaml(client.entries_file).content == {"железная дорога": {"variants": ["шпала", "вагон"]}}
    assert get_entry(client, RAILWAY).frequency == sum(frequencies)


def test_term_form_requires_confirmation_of_unattested_term(client, page):
    open_queue(client, page)
    page.keyboard.press("n")
    page.locator("dialog [name=text]").fill("железными дорогами")
    expect(page.locator(".rv-matches li")).to_contain_text([f": {get_entry(client, RAILWAY).frequency}"])
    page.locator("dialog [name=text]").fill("железная дорга")
    submit_form(page)
    expect(page.locator("dialog [role=alert]")).to_contain_text("Может быть, «железная дорога»?")
    assert read_yaml(client.entries_file).content == {}
    page.get_by_label("Всё равно добавить").check()
    page.keyboard.press("Control+Enter")
    page.wait_for_url("**/entries/*")
    assert read_yaml(client.entries_file).content == {"железная дорга": {"status": "accepted"}}


@pytest.mark.parametrize(
    "change",
    [
        {"action": "relation", "entry": RAIL, "item": "шпалла", "status": "part"},
        {"action": "lemma", "written": "шпалла", "lemma": "шпала"},
    ],
)
def test_handle_request_refuses_unattested_name(client, change):
    assert "«шпалла» в текстах не встречается." in client.post_change(**change)["error"]


@pytest.mark.parametrize("is_queue", [False, True])
def test_form_removes_cleared_definition(client, page, is_queue):
    open_queue(client, page)
    card = page.locator(".rv-cards > li", has=page.locator(".definition")).first
    key, definition = card.get_attribute("data-key"), card.locator(".definition").inner_text()
    if is_queue:
        card.locator("[data-action=edit]").click()
    else:
        open_form(client, page, key)
    expect(page.get_by_label("Толкование")).to_have_value(definition)
    page.get_by_label("Толкование").fill(" ")
    submit_form(page)
    expect(page.locator(".rv-message")).to_contain_text("Сохранено")
    expect(page.locator(".definition > p", has_text=definition)).to_have_count(0)
    assert definition not in [item.text for item in get_entry(client, key).definitions]
    client.post_change(action="undo")
    assert get_entry(client, key).definitions[0].text == definition
