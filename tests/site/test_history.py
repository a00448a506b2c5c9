"""Browser tests of Back: from `file://`, and over HTTP with and without the back-forward cache."""

import json
import time

import pytest
from playwright.sync_api import Error as PlaywrightError

from slovnik.core.identity import get_entry_url
from tests.site.support import CONTRACT

GET_VIEW_SCRIPT = """JSON.stringify({
    open: [...document.querySelectorAll("details")].map((details) => details.open),
    collapsedCount: document.querySelectorAll(".folded").length,
    sortedHeading: document.querySelector(".statistics [aria-sort]")?.textContent,
    scrollTop: Math.round(scrollY),
})"""


@pytest.fixture(scope="module")
def caching_browser(launch_chromium):
    with launch_chromium(ignore_default_args=["--disable-back-forward-cache"]) as caching_browser:
        yield caching_browser


class Tab:
    """Evaluates through CDP, because Playwright loses track of a page that the back-forward cache restores."""

    def __init__(self, page):
        self._session = page.context.new_cdp_session(page)

    def evaluate(self, expression):
        """Return None if a navigation destroys the document before it replies."""
        try:
            return self._session.send("Runtime.evaluate", {"expression": expression})["result"].get("value")
        except PlaywrightError as error:
            if "navigated" not in error.message:
                raise
            return None

    def click(self, selector):
        assert self.evaluate(f"document.querySelector({json.dumps(selector)}).click(), true")

    def wait_until(self, expression, expected=True):
        deadline = time.monotonic() + 20
        while (value := self.evaluate(expression)) != expected and time.monotonic() < deadline:
            time.sleep(0.02)
        assert value == expected

    def wait_for_page(self, url):
        self.wait_until("document.readyState === 'complete' && location.href", url)


@pytest.mark.parametrize("mode", ["file", "http", "http with cache"])
def test_back_restores_view_and_applies_color_scheme(request, browser, site_directory, base_url, mode):
    is_cached = mode == "http with cache"
    root_url = f"{site_directory.as_uri()}/" if mode == "file" else base_url
    entry_url = f"{root_url}{get_entry_url(CONTRACT)}#c1"
    selected_browser = request.getfixturevalue("caching_browser") if is_cached else browser
    with selected_browser.new_page(viewport={"width": 360, "height": 600}) as page:
        page.goto(entry_url)
        tab = Tab(page)
        tab.evaluate("window.isSameDocument = true")
        for selectors in (
            ["#c1 summary", "#c3 summary", ".more > summary", "#related summary"],
            ["#collocations > .button", ".statistics th:nth-child(5) button"],
        ):
            for selector in selectors:
                tab.click(selector)
            tab.evaluate("document.querySelector('#variants').scrollIntoView()")
            expected_view = tab.evaluate(GET_VIEW_SCRIPT)
            tab.evaluate("document.querySelector('.brand').click()")
            tab.wait_for_page(f"{root_url}index.html")
            tab.click(".scheme")
            expected_scheme = tab.evaluate("document.documentElement.dataset.scheme")
            tab.evaluate("history.back()")
            tab.wait_for_page(entry_url)
            assert tab.evaluate("window.isSameDocument === true") == is_cached
            tab.wait_until(GET_VIEW_SCRIPT, expected_view)
            tab.wait_until("document.documentElement.dataset.scheme", expected_scheme)


def test_back_restores_expanded_list(page, site_directory):
    page.set_viewport_size({"width": 360, "height": 600})
    page.goto((site_directory / get_entry_url(CONTRACT)).as_uri())
    page.get_by_role("button", name="ещё 2").click()
    page.locator("#c6 summary").press("Enter")
    expected_position = page.locator("#c6").bounding_box()
    page.locator("#c6 .example a").dispatch_event("click")
    page.wait_for_url("**/documents/*")
    page.go_back()
    page.wait_for_function(
        "(top) => document.querySelector('#c6').getBoundingClientRect().top === top", arg=expected_position["y"]
    )
    assert page.locator("#c6").bounding_box() == expected_position
