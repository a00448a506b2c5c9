"""A review write never replaces a value that the editor has not seen."""

import json

import pytest
from playwright.sync_api import expect

from slovnik.core.yaml_files import read_yaml
from slovnik.languages import get_language
from slovnik.preview.conflicts import Write, format_conflicts
from tests.preview.support import get_entry, open_queue, wait_for_commands
from tests.support import write_files

RAIL, CAR, ROAD = "рельс/NOUN", "вагон/NOUN", "дорога/NOUN"
ENTRIES, LEMMAS = "content/curation/entries.yml", "content/curation/lemmas.yml"


def pause_polling(page):
    """Block the state requests, so that `page` stays stale until `page.unroute_all()`."""
    page.route("**/_slovnik/state", lambda route: route.abort())


def test_handle_request_rejects_stale_value_and_accepts_retry(start_preview, project_directory):
    client = start_preview()
    groups = get_entry(client, ROAD).collocations
    pair_id = next(pair.id for group in groups for pair in group.collocations if pair.text == "железная дорога")
    sentence = get_entry(client, RAIL).examples[0].text
    entries = {
        "железный": {"collocations": {"железная дорога": "rejected"}},
        "рельс": {"note": "Из файла", "examples": {sentence: "rejected"}},
        "поезд": {"relations": {"рельс": "part"}},
        "вагон": {"status": "rejected"},
    }
    write_files(project_directory, {ENTRIES: json.dumps(entries, ensure_ascii=False), LEMMAS: "Шпалы: шпала\n"})
    for request, current, proposed in [
        ({"action": "entry", "entry": RAIL, "fields": {"note": "Моё", "definition": "Балка"}}, "Из файла", "Моё"),
        ({"action": "collocation", "entry": ROAD, "item": pair_id, "status": "accepted"}, "отклонено", "принято"),
        ({"action": "example", "entry": RAIL, "item": sentence, "status": "pinned"}, "отклонено", "закреплено"),
        ({"action": "relation", "entry": RAIL, "item": "поезд", "status": "cause"}, "целое", "причина"),
        ({"action": "add", "text": "вагон"}, "отклонено", "принято"),
        ({"action": "lemma", "written": "шпалы", "lemma": "брус"}, "шпала", "брус"),
    ]:
        original_contents = [(project_directory / name).read_bytes() for name in (ENTRIES, LEMMAS)]
        response = client.post_change(**request)
        assert f"в файле — «{current}», в вашей правке — «{proposed}»" in response["error"]
        assert [(project_directory / name).read_bytes() for name in (ENTRIES, LEMMAS)] == original_contents
        assert "error" not in client.post_change(**request, expected=response["current"])
        assert [(project_directory / name).read_bytes() for name in (ENTRIES, LEMMAS)] != original_contents


def test_handle_request_ignores_change_to_other_field_or_to_same_value(client):
    client.entries_file.write_text("рельс:\n  note: Из файла\n  status: accepted\n", "utf-8")
    client.post_change(action="entry", entry=RAIL, fields={"status": "accepted", "definition": "Балка"})
    expected = {"note": "Из файла", "status": "accepted", "definition": "Балка"}
    assert read_yaml(client.entries_file).content == {"рельс": expected}


def test_lemma_removal_compares_parsed_values(start_preview, project_directory):
    write_files(project_directory, {LEMMAS: "поезд: эшелон  (noun)\n"})
    client = start_preview()
    [row] = client.get_preview_data(client.get_entry_path("эшелон/NOUN"))["entry"]["withdrawable"]
    assert "error" not in client.post_change(**row["request"])
    assert read_yaml(project_directory / LEMMAS).content == {}


def test_format_conflicts_uses_interface_language():
    message = format_conflicts("rail", [Write("note", "old", "", "{new}")], get_language("en"))
    assert message == "“rail”, note: the file has no value; your change is “{new}”."


def test_form_shows_both_values_after_external_change(client, page):
    client.write_entries("вагон:\n  translation:\n    en: car\n")
    page.goto(client.url + client.get_entry_path(CAR)[1:])
    page.keyboard.press("e")
    page.get_by_label("Перевод").fill("en: wagon")
    external_text = "вагон:\n  translation:\n    en: car\n    de: Waggon\n"
    client.write_entries(external_text)
    page.keyboard.press("Control+Enter")
    expect(page.locator("dialog [role=alert]")).to_contain_text("«en: car; de: Waggon», в вашей правке — «en: wagon»")
    assert client.entries_file.read_text("utf-8") == external_text

    client.write_entries(external_text + "    fr: voiture\n")
    page.keyboard.press("Control+Enter")
    expect(page.locator("dialog [role=alert]")).to_contain_text("fr: voiture")

    page.get_by_label("Перевод").fill("en: wagon; de: Waggon")
    page.keyboard.press("Control+Enter")
    wait_for_commands(page)
    assert read_yaml(client.entries_file).content == {"вагон": {"translation": {"en": "wagon", "de": "Waggon"}}}


def test_queue_refreshes_after_save_that_follows_external_change(client, page):
    first_headword, second_headword = open_queue(client, page)[:2]
    page.keyboard.press("e")
    page.get_by_label("Перевод").fill("en:  first")
    client.write_entries(f"{second_headword}:\n  status: rejected\n")
    page.keyboard.press("Control+Enter")
    expect(page.locator(".rv-message")).to_contain_text("Сохранено")
    expect(page.locator(".rv-cards").get_by_role("heading", name=second_headword, exact=True)).to_have_count(0)

    # The second of these saves expects the normalized value that the first one stored.
    for translation in ("en:  second", "en: third"):
        page.keyboard.press("e")
        page.get_by_label("Перевод").fill(translation)
        page.keyboard.press("Control+Enter")
        expect(page.locator("dialog")).to_have_count(0)
    expected = {second_headword: {"status": "rejected"}, first_headword: {"translation": {"en": "third"}}}
    assert read_yaml(client.entries_file).content == expected


@pytest.mark.parametrize("is_queue", [True, False])
def test_accept_key_keeps_external_rejection(client, page, is_queue):
    pause_polling(page)
    headword, _ = open_queue(client, page)[:2]
    if not is_queue:
        page.goto(client.url + client.get_entry_path(page.locator(".rv-selected").get_attribute("data-key"))[1:])
    client.write_entries(f"{headword}:\n  status: rejected\n")
    page.keyboard.press("a")
    message = "в файле — «отклонено», в вашей правке — «принято»"
    expect(page.locator(".rv-message.rv-fault")).to_contain_text(message)
    page.unroute_all()
    if is_queue:
        expect(page.locator(".rv-cards").get_by_role("heading", name=headword, exact=True)).to_have_count(0)
    else:
        expect(page.locator("#content .lead")).to_contain_text("отклонена")
    expect(page.locator(".rv-message.rv-fault")).to_contain_text(message)
    assert read_yaml(client.entries_file).content == {headword: {"status": "rejected"}}


def test_row_controls_replace_values_that_page_shows(client, page):
    client.write_entries("поезд:\n  relations:\n    дорога: whole\n")
    page.goto(client.url + client.get_entry_path(ROAD)[1:])
    relation_selector = f"[data-related='part:{client.dictionary.ids['поезд/NOUN']}']"
    for selector, click_count in (("[data-collocation]", 2), ("#examples .example", 2), (relation_selector, 1)):
        for _ in range(click_count):
            page.locator(f"{selector} > .rv-controls [data-action=accept]").first.dispatch_event("click")
            wait_for_commands(page)
    assert read_yaml(client.entries_file).content == {}
