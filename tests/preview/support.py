from playwright.sync_api import Error

RAIL = "рельс/NOUN"
ACCEPT_REQUEST = '{"action": "entry", "entry": "рельс/NOUN", "fields": {"status": "accepted"}}'.encode()


def get_entry(client, key):
    return client.dictionary.build_entries([client.dictionary.ids[key]])[0]


def open_queue(client, page):
    """Open the review queue in `page` and return the headwords of its cards."""
    page.goto(client.url + "_slovnik/queue.html")
    page.wait_for_selector(".rv-cards > .rv-selected")
    return page.locator(".rv-cards h2").all_inner_texts()


def wait_for_commands(page):
    """Wait until `page` has run its queued commands and finished their writes, or has reloaded instead."""
    try:
        page.evaluate("""async () => {
            const { page } = await import("/_slovnik/preview.js");
            while (page.pendingCount) await new Promise((resolve) => setTimeout(resolve, 10));
        }""")
    except Error as error:
        if "context was destroyed" not in error.message:
            raise
        page.wait_for_selector(".rv-bar")
        page.wait_for_load_state()
