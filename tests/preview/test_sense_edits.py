"""Editing senses and automatic equivalents in review."""

from dataclasses import replace

import pandas as pd
import pytest
from playwright.sync_api import expect

from slovnik.core.yaml_files import read_yaml
from slovnik.preview.sense_suggestions import compute_similarities
from tests.preview.support import get_entry, wait_for_commands

TRACK = "путь/NOUN"
RELATIONS = "  relations: {рельс: part, шпала: part, балласт: part, станция: whole}\n"
SENSES = "путь:\n  senses:\n    - definition: Колея. # моё\n    - Поездка.\n"


def press_key(page, key):
    page.keyboard.press(key)
    wait_for_commands(page)


def read_track(client):
    return read_yaml(client.entries_file).content["путь"]


@pytest.fixture
def automatic_equivalents(client, monkeypatch):
    """Gives TRACK the automatic equivalents «track» and «way», from the next change of entries.yml."""
    cached_result, occurrence = (
        client.dictionary.results.equivalents,
        client.dictionary.candidates.at[TRACK, "examples"][0],
    )
    row = {"key": TRACK, "language": "en", "frequency": 5, "occurrence": occurrence, "is_confident": True}
    pairs = pd.DataFrame([row | {"equivalent": text, "translation": ["A ", text, "."]} for text in ("track", "way")])
    monkeypatch.setitem(vars(cached_result), "tables", replace(cached_result.tables, pairs=pairs))


def test_review_adds_senses_assigns_rows_and_suggests_others(client, page):
    client.write_entries("путь:\n  definition: Колея.\n  translation: {en: track}\n" + RELATIONS)
    page.goto(client.url + client.get_entry_path(TRACK)[1:])
    press_key(page, "s")
    page.get_by_label("Толкование").fill("Поездка.")
    page.get_by_label("Перевод").fill("EN: journey; trip (допустимый)")
    page.get_by_label("Синонимы").fill("дорога")
    press_key(page, "Control+Enter")
    expect(page.locator("#sense-2 .equivalents")).to_contain_text("journey; trip допустимый")
    assert read_track(client)["senses"] == {
        "1": {"definition": "Колея.", "translation": {"en": "track"}},
        "2": {"definition": "Поездка.", "translation": {"en": ["journey", "trip (admitted)"]}, "synonyms": "дорога"},
    }

    page.locator("#collocations [data-collocation]:visible").first.dispatch_event("click")
    press_key(page, "1")
    page.locator("#related [data-related]").last.dispatch_event("click")
    press_key(page, "1")
    for selector in ("[data-collocation]", "[data-related]"):
        expect(page.locator(f"#sense-1 {selector}")).to_have_count(1)
    expect(page.locator(".rv-suggestion")).to_have_count(0)
    page.locator("#examples [data-action=assign]").first.click()
    page.locator(".rv-senses button", has_text="Поездка.").click()
    expect(page.locator("#sense-2 .examples .example")).to_have_count(1)
    suggestion = page.locator(".rv-suggestion:visible").first
    number = suggestion.inner_text()[0]
    row_id = suggestion.evaluate("button => button.closest('.rv-row').dataset.rowId")
    suggestion.dispatch_event("click")
    wait_for_commands(page)
    assert row_id in page.locator(f"#sense-{number} .rv-row").evaluate_all("rows => rows.map(row => row.dataset.rowId)")

    track = read_track(client)
    page.locator("#sense-1 [data-action=remove]").click()
    expect(page.locator(".sense .definition > p")).to_have_text(["Поездка."])
    assert len(read_track(client)["collocations"]) >= 1
    press_key(page, "u")
    expect(page.locator(".sense")).to_have_count(2)
    assert read_track(client) == track


def test_review_accepts_rejects_and_restores_automatic_equivalent(client, page, automatic_equivalents):
    client.write_entries("путь:\n  translation: line\n")
    page.goto(client.url + client.get_entry_path(TRACK)[1:])
    page.locator("[data-equivalent]").first.dispatch_event("click")
    for key in "ar":
        press_key(page, key)
    expect(page.locator("[data-equivalent]")).to_have_count(0)
    assert read_track(client) == {"translation": ["line", "track", "way (rejected)"]}
    page.locator(".rv-withdrawable [data-action=restore]").click()
    expect(page.locator("[data-equivalent] > span[lang]")).to_have_text(["way"])


def test_assignment_moves_decision_and_keeps_its_value(client):
    client.write_entries(SENSES + "  relations:\n    рельс: part\n")
    request = {"action": "assignment", "entry": TRACK, "kind": "relation", "item": "рельс"}
    client.post_change(**request, sense="путь/2")
    expected_senses = {"1": {"definition": "Колея."}, "2": {"definition": "Поездка.", "relations": {"рельс": "part"}}}
    assert read_track(client) == {"senses": expected_senses}
    assert "# моё" in client.entries_file.read_text("utf-8")
    assert client.post_change(**request, sense="путь/1")["current"] == "путь/2"
    client.post_change(action="relation", entry="рельс/NOUN", item="путь", status="broader", expected="whole")
    [relation] = get_entry(client, TRACK).senses[1].related
    assert (relation.kind, relation.target.text, client.dictionary.decisions.unmatched) == ("narrower", "рельс", [])
    response = client.post_change(action="relation", entry="рельс/NOUN", item="путь", status="", expected="broader")
    assert "отнесена к значению" in response["error"]


def test_sense_edit_is_refused_after_external_change(client):
    client.write_entries(SENSES)
    request = {
        "action": "sense",
        "entry": TRACK,
        "fields": {"definition": "Новое."},
        "expected": {"definition": "Старое."},
    }
    assert client.post_change(**request, sense="путь/1")["current"] == {"definition": "Колея."}
    assert "current" in client.post_change(**request, sense="путь/1", is_removal=True)
    assert "уже нет" in client.post_change(**request, sense="путь/3")["error"]
    assert client.entries_file.read_text("utf-8") == SENSES


def test_compute_similarities_prefers_sense_with_shared_words(client):
    assigned_rows = [[("", "Рельсы пути лежат на шпалах.")], [], [("", "Поезд прошёл путь до станции.")]]
    rows = [("шпалы пути", ""), ("", "Путь поезда."), ("путь", "")]
    similarities = compute_similarities(client.dictionary, "путь", assigned_rows, rows)
    assert similarities[:2].argmax(1).tolist() == [0, 2]
    assert similarities[2].tolist() == [0, -1, 0]
