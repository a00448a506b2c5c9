"""Key presses in review mode, in a browser: their order, undo, and a restart of the server."""

import pytest
from playwright.sync_api import expect

from slovnik.core.yaml_files import read_yaml
from tests.preview.conftest import PreviewClient, run_server
from tests.preview.support import open_queue, wait_for_commands

TRACK = "путь/NOUN"


def press_keys(page, keys):
    """Dispatch all `keys` in one task of the event loop, so that none of them sees the response to another."""
    script = """keys => [...keys].forEach(key =>
        document.body.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true})))"""
    page.evaluate(script, keys)
    wait_for_commands(page)


def open_entry(client, page):
    """Select the first collocation of TRACK, and return the ids of the visible collocations."""
    page.goto(client.url + client.get_entry_path(TRACK)[1:])
    rows = page.locator("[data-collocation]:visible")
    rows.first.dispatch_event("click")
    return rows.evaluate_all("rows => rows.map(row => row.dataset.collocation)")


def get_collocation_statuses(client):
    return client.get_preview_data(client.get_entry_path(TRACK))["entry"]["collocations"]


def test_entry_applies_every_queued_key_without_reloading(client, page):
    row_ids = open_entry(client, page)
    loads = []
    page.on("load", lambda _: loads.append(page.url))
    press_keys(page, "aj" + "r" * 5)
    statuses = get_collocation_statuses(client)
    assert [statuses[row_id] for row_id in row_ids[:3]] == ["accepted", "rejected", "rejected"]
    expect(page.locator(".rv-withdrawable li")).to_have_count(5)
    for selector in (".contents", ".shortcuts", "#collocations > [aria-expanded]", "#collocations .settled"):
        expect(page.locator(selector)).to_have_count(1)
    press_keys(page, "u" * 6)
    assert (read_yaml(client.entries_file).content, loads) == ({}, [])


def test_entry_refresh_preserves_view_state(client, page):
    page.set_viewport_size({"width": 600, "height": 400})
    open_entry(client, page)
    press_keys(page, "jo")
    read_state = """() => [scrollY,
        ...[".rv-selected", ".rv-row:has(> [open])"].map(selector => document.querySelector(selector).dataset.rowId)]"""
    state = page.evaluate(read_state)
    assert state[0] > 0
    press_keys(page, "a")
    expect(page.locator(".rv-selected > .tick")).to_have_count(1)
    assert page.evaluate(read_state) == state


def test_entry_can_be_rejected_and_restored_in_place(client, page):
    open_entry(client, page)
    page.keyboard.press("Escape")
    press_keys(page, "r")
    page.get_by_role("button", name="Вернуть").click()
    expect(page.locator("[data-entry] > header [data-action=reject]")).to_have_attribute("aria-pressed", "false")


def test_queued_keys_never_replace_unseen_decision(client, page):
    page.route("**/_slovnik/state", lambda route: route.abort())
    first_id, second_id, *_ = open_entry(client, page)
    client.post_change(action="collocation", entry=TRACK, item=second_id, status="accepted")
    press_keys(page, "rrr")
    assert get_collocation_statuses(client) == {first_id: "rejected", second_id: "accepted"}
    expect(page.locator(".rv-message.rv-fault")).to_contain_text("не сработали")


def test_queue_applies_keys_beyond_loaded_cards(client, page):
    key_count = len(open_queue(client, page)) + 2
    press_keys(page, "r" * key_count)
    assert len(client.dictionary.decisions.get_keys_by_status("rejected")) == key_count


def test_undo_names_and_selects_undone_term(client, page):
    headwords = open_queue(client, page)
    for keys, index in (("arau", 2), ("u", 1), ("u", 0)):
        press_keys(page, keys)
        expect(page.locator(".rv-message")).to_have_text(f"Отменено: {headwords[index]}")
        expect(page.locator(".rv-selected h2")).to_have_text(headwords[index])
    press_keys(page, "u")
    expect(page.locator(".rv-message")).to_have_text("Отменять нечего.")
    press_keys(page, "aur")
    assert read_yaml(client.entries_file).content == {headwords[0]: {"status": "rejected"}}


@pytest.mark.parametrize("is_same_project", [True, False])
def test_queue_saves_after_restart_only_to_same_project(client, page, start_preview, is_same_project):
    page.route("**/_slovnik/state", lambda route: route.abort())
    with run_server(client.preview) as first_server:
        headword = open_queue(PreviewClient(first_server, []), page)[0]
    preview = client.preview if is_same_project else start_preview().preview
    with run_server(preview, port=first_server.server_port) as second_server:
        restarted_client = PreviewClient(second_server, [])
        stale_header = {"X-Slovnik-Token": first_server.token}
        assert restarted_client.send_request("/_slovnik/change", '{"action": "undo"}', **stale_header)[0] == 403
        press_keys(page, "a")
    expect(page.locator(".rv-message")).to_contain_text("Принято" if is_same_project else "другой проект")
    expected = {headword: {"status": "accepted"}} if is_same_project else {}
    assert read_yaml(restarted_client.entries_file).content == expected
