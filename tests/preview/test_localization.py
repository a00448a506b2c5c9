"""The browser shows diagnostics in the interface language, and the terminal in English."""

import re

import pytest
from playwright.sync_api import expect

from tests.preview.support import open_queue

ENGLISH_WORDS = re.compile(r"\b(?:the|is|not|line|should|or|and)\b")


def test_queue_shows_unmatched_decisions_and_errors_in_russian(client, page):
    client.write_entries("рельс:\n  collocations:\n    жидкий рельс: rejected\n")
    open_queue(client, page)
    expect(page.locator(".rv-unmatched")).to_contain_text("строка 3: «жидкий рельс» нет среди сочетаний статьи «рельс»")
    assert "line 3: «жидкий рельс» is not among" in client.dictionary.decisions.unmatched[0]
    page.keyboard.press("e")
    page.get_by_label("Грамматика").fill("сущиствительное")
    page.keyboard.press("Control+Enter")
    expect(page.locator("dialog [role=alert]")).to_contain_text(
        "грамматический признак. Может быть, «существительное»?"
    )
    client.write_entries("рельс:\n  staus: accepted\n")
    expect(page.locator(".pv-notice")).to_contain_text("строка 2: неизвестный ключ «staus». Может быть, «status»?")
    assert "line 2: unknown key «staus»" in client.preview.error_message


@pytest.mark.parametrize(
    "text",
    ["рельс:\n\tnote: a", "рельс:\n  status: да", "рельс:\n  note: [a]", "рельс:\nРельс:", "рельс (XYZ):", "======="],
)
def test_get_state_translates_curation_error(client, text):
    client.write_entries(text)
    assert ENGLISH_WORDS.search(client.preview.error_message)
    assert not ENGLISH_WORDS.search(client.get_preview_data("/")["state"]["fault"].partition("entries.yml")[2])
