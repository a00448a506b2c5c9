"""One key lists an entry's other candidate definitions, and a digit saves one."""

import pytest
from playwright.sync_api import expect

from slovnik.dictionary.curation_queries import list_definition_candidates
from tests.preview.support import get_entry, open_queue, wait_for_commands
from tests.support import write_files

DEFINITIONS = (
    "Земляное полотно — это грунтовое сооружение, которое служит основанием пути.\n\n"
    "Земляным полотном называется полоса уплотнённого грунта под рельсами."
)


@pytest.mark.parametrize("is_queue", [False, True])
def test_candidate_dialog_saves_definition_by_digit(start_preview, project_directory, page, is_queue):
    write_files(project_directory, {"content/corpora/rail/definitions.txt": DEFINITIONS})
    client = start_preview()
    open_queue(client, page)
    cards = page.locator(".rv-cards > li").all()
    card_by_key = {card.get_attribute("data-key"): card for card in cards}
    key = next(key for key in card_by_key if len(list_definition_candidates(client.dictionary, key)) > 1)
    displayed_texts = [definition.text for definition in get_entry(client, key).definitions[:1]]
    candidates = [text for text in list_definition_candidates(client.dictionary, key) if text not in displayed_texts]
    if is_queue:
        card_by_key[key].locator(".example").first.click()
    else:
        page.goto(client.url + client.get_entry_path(key)[1:])
    page.keyboard.press("d")
    expect(page.locator(".rv-candidates span")).to_have_text(candidates)
    page.keyboard.press("1")
    wait_for_commands(page)
    expect(page.locator(".definition > p", has_text=candidates[0])).to_be_visible()
    definition = get_entry(client, key).definitions[0]
    assert (definition.text, definition.quotation is not None) == (candidates[0], True)
    client.post_change(action="undo")
    assert [definition.text for definition in get_entry(client, key).definitions[:1]] == displayed_texts
