"""Reading and search in Firefox, which Playwright can drive only in its own patched build."""

import json
import re
import shutil
import subprocess
import time
from http.client import HTTPConnection

import pytest

from tests.conftest import skip_unless_ci

TIMEOUT_SECONDS = 120
ENTER_KEY = "\ue007"


class WebDriverSession:
    def __init__(self, port, firefox_path):
        self.connection, self.path = HTTPConnection("127.0.0.1", port, timeout=TIMEOUT_SECONDS), "/session"
        options = {"moz:firefoxOptions": {"binary": firefox_path, "args": ["-headless"]}}
        self.path += "/" + self.send_command("", capabilities={"alwaysMatch": options})["sessionId"]

    def send_command(self, command, method="POST", **parameters):
        body = json.dumps(parameters) if method == "POST" else None
        self.connection.request(method, self.path + command, body, {"Content-Type": "application/json"})
        response = self.connection.getresponse()
        value = json.load(response)["value"]
        assert response.status == 200, value
        return value

    def send_element_command(self, selector, command, **parameters):
        [element_id] = self.send_command("/element", using="css selector", value=selector).values()
        self.send_command(f"/element/{element_id}/{command}", **parameters)

    def get_text(self, selector):
        script = "return document.querySelector(arguments[0])?.innerText ?? ''"
        # The result is null if a navigation interrupts the script.
        return self.send_command("/execute/sync", script=script, args=[selector]) or ""

    def wait_for_text(self, selector, expected_text):
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while expected_text not in (text := self.get_text(selector)):
            assert time.monotonic() < deadline, f"{selector} has the text {text!r}"
            time.sleep(0.05)

    def enter_query(self, site, query):
        self.send_command("/url", url=(site / "index.html").as_uri())
        self.send_element_command(".top input", "value", text=query + ENTER_KEY)


@pytest.fixture(scope="module")
def firefox():
    firefox_path = shutil.which("firefox-esr") or shutil.which("firefox")
    if not (firefox_path and shutil.which("geckodriver")):
        skip_unless_ci("Firefox or geckodriver is not on PATH")
    command = ["geckodriver", "--port", "0", "--websocket-port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as driver:
        try:
            session = WebDriverSession(int(re.search(r":(\d+)$", driver.stdout.readline())[1]), firefox_path)
            yield session
            session.send_command("", "DELETE")
            session.connection.close()
        finally:
            driver.terminate()


@pytest.mark.parametrize(
    ("query", "selector", "expected_text"),
    [
        ("лет", ".entry h1", "год"),
        ("харашо", ".entry h1", "хорошо́"),
        ("сильный дождь", "[data-collocation] [open] .sentence", "сильный дождь"),
        ("сделать помощь", ".results p", "не найдено"),
        ("меня", ".results p", "нет статьи «меня»"),
    ],
)
def test_firefox_search_shows_result(firefox, russian_site, query, selector, expected_text):
    firefox.enter_query(russian_site, query)
    firefox.wait_for_text(selector, expected_text)


def test_firefox_entry_expands_example_and_statistics(firefox, russian_site):
    firefox.enter_query(russian_site, "уплатой")
    firefox.wait_for_text(".entry h1", "упла́та")
    firefox.wait_for_text("#collocations > button", "Статистика")
    firefox.send_element_command("[data-collocation] summary", "value", text=ENTER_KEY)
    firefox.wait_for_text("[data-collocation] [open] .sentence", "Суд")
    firefox.send_element_command("#collocations > button", "click")
    firefox.wait_for_text(".statistics table", "logDice")


def test_firefox_compares_two_words(firefox, russian_site):
    firefox.send_command("/url", url=(russian_site / "compare/index.html").as_uri() + "?a=оплата&b=уплата")
    firefox.wait_for_text(".comparison", "задолженность")
