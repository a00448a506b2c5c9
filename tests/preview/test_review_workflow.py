"""End-to-end tests of the review workflow in a browser."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from slovnik.core.identity import compute_stable_id, get_entry_url
from tests.preview.support import wait_for_commands
from tests.support import read_files, read_sample_chapters, write_files

DEFINITION = "Стальная балка, по которой катится колесо."


def get_url_for_key(key):
    return get_entry_url(compute_stable_id("ru", key))


@pytest.fixture
def base_url(project_directory):
    command = [sys.executable, "-m", "slovnik", "serve", "--review", "--port", "0", "--jobs", "1"]
    with subprocess.Popen(command, cwd=project_directory, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().strip()
        finally:
            process.terminate()


def test_review_workflow_preserves_edits_and_urls_across_builds(project_directory, base_url, page, run_cli):
    published_paths = [path for path in read_files(project_directory / "site") if path.endswith(".html")]

    page.goto(base_url + get_url_for_key("дорога/NOUN"))
    row = page.locator(
        "[data-collocation]",
        has=page.locator(":scope > span:text-is('железная дорога'), :scope > span > a:text-is('железная дорога')"),
    )
    pair_id = row.get_attribute("data-collocation")
    row.hover()
    row.locator(":scope > .rv-controls [data-action=reject]").click()
    wait_for_commands(page)
    expect(page.locator(".rv-withdrawable")).to_contain_text("железная дорога")

    page.goto(base_url + get_url_for_key("рельс/NOUN"))
    page.keyboard.press("e")
    page.get_by_label("Толкование").fill(DEFINITION)
    page.keyboard.press("Control+Enter")
    wait_for_commands(page)
    expect(page.locator(".definition").first).to_contain_text(DEFINITION)
    pinned_example = page.locator(
        "#examples .example", has_not_text=read_sample_chapters(1).popitem()[1].split("\n")[0].strip("# ")
    ).last
    sentence = pinned_example.locator(".sentence").inner_text()
    pinned_example.locator("[data-action=pin]").click()
    wait_for_commands(page)
    expect(page.locator("#examples .sentence").first).to_have_text(sentence)

    page.goto(base_url + get_url_for_key("поезд/NOUN"))
    page.get_by_role("button", name="Исправить лемму").click()
    page.locator("dialog [name=lemma]").fill("эшелон")
    page.get_by_role("button", name="Сохранить").click()
    page.wait_for_url(f"**/{get_url_for_key('эшелон/NOUN')}")
    page.close()

    first_chapter, *_, fourth_chapter = read_sample_chapters(4)
    write_files(project_directory / "content/corpora/rail", {fourth_chapter: read_sample_chapters(4)[fourth_chapter]})
    (project_directory / "content/corpora/rail" / first_chapter).unlink()
    result = run_cli("build")
    site_files = {
        path: content.decode(errors="replace") for path, content in read_files(project_directory / "site").items()
    }
    assert pair_id not in site_files[get_url_for_key("дорога/NOUN")]
    assert DEFINITION in site_files[get_url_for_key("рельс/NOUN")]
    examples_html = (
        site_files[get_url_for_key("рельс/NOUN")].partition('id="examples"')[2].replace("<b>", "").replace("</b>", "")
    )
    assert sentence in examples_html.partition("</p>")[0]
    assert (
        get_url_for_key("эшелон/NOUN") in site_files[get_url_for_key("поезд/NOUN")].partition('http-equiv="refresh"')[2]
    )
    assert "поезд → эшелон" in result.stdout
    assert set(published_paths) <= set(site_files)
    assert not any("_slovnik" in content for content in site_files.values())
    assert (project_directory / "content/curation/entries.yml").read_text("utf-8").startswith("# Решения редактора\n")

    def read_mtimes():
        return {
            path: path.stat().st_mtime_ns
            for path in (*project_directory.glob("site/**/*"), project_directory / "published_urls.tsv")
        }

    previous_mtimes = read_mtimes()
    run_cli("build")
    assert read_mtimes() == previous_mtimes


def test_queue_shortcuts_work_with_russian_keyboard_layout(client, page):

    def press_key(key, code):
        page.locator("body").dispatch_event("keydown", {"key": key, "code": code, "bubbles": True})

    page.goto(client.url + "_slovnik/queue.html")
    expect(page.locator(".rv-cards > .rv-selected .example").first).to_be_visible()
    first_key, second_key, third_key = (
        card.get_attribute("data-key") for card in page.locator(".rv-cards > li").all()[:3]
    )
    for key, code in (("ф", "KeyA"), ("о", "KeyJ"), ("к", "KeyR")):
        press_key(key, code)
    expect(page.locator(".rv-message")).to_contain_text("Отклонено")
    decisions = client.dictionary.decisions
    assert (decisions.get_keys_by_status("accepted"), decisions.get_keys_by_status("rejected")) == (
        [first_key],
        [third_key],
    )
    press_key("г", "KeyU")
    expect(page.locator(".rv-selected")).to_have_attribute("data-key", third_key)
    expect(page.locator(".rv-cards > li").first).to_have_attribute("data-key", second_key)
    assert list(client.dictionary.decisions.entries) == [first_key]


@pytest.mark.parametrize("width", [360, 1200])
def test_row_controls_do_not_overlap_row_text(client, page, width):
    page.set_viewport_size({"width": width, "height": 800})
    page.goto(client.url + get_url_for_key("путь/NOUN"))
    expect(page.locator(".rows > li > .rv-controls").first).to_be_attached()
    overlap_script = """rows => rows.filter(row => row.querySelector("span").getBoundingClientRect().right
        > row.querySelector(".rv-controls").getBoundingClientRect().left).map(row => row.firstChild.textContent)"""
    assert page.locator(".rows > li:visible").evaluate_all(overlap_script) == []
