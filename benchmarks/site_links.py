"""Crawls a built site in Chromium and reports each link to a collocation that does not lead to its row.

python -m benchmarks.site_links SITE_DIRECTORY
"""

import argparse
import random
import shutil
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit
from urllib.request import url2pathname

import lxml.html
from playwright.sync_api import Page, sync_playwright

BROWSER_SAMPLE_SIZE = 100
COLLECT_TABLE_LINKS_SCRIPT = """async () => {
    const [scrollArea, nextButton] = [".scroll", ".turner > :last-child"].map((name) => document.querySelector(name));
    const links = [];
    while (true) {
        links.push(...[...scrollArea.querySelectorAll("a.word")].map((link) => [link.textContent, link.href]));
        if (nextButton.disabled) return links;
        await new Promise((resolve) => {
            const observer = new MutationObserver(() => resolve(observer.disconnect()));
            observer.observe(scrollArea, { childList: true });
            nextButton.click();
        });
    }
}"""
GET_OPEN_ROW_SCRIPT = """() => {
    const row = document.querySelector("[data-collocation]:has(> details[open])");
    const top = row?.getBoundingClientRect().top;
    return row?.checkVisibility() && top >= 0 && top < innerHeight ? row.querySelector("span").textContent : null;
}"""


class CollocationLink(NamedTuple):
    text: str
    url: str


def collect_links(page: Page, site_directory: Path) -> list[CollocationLink]:
    """Return the collocation links of the home page, of every page of the table and of each entry's summary."""
    page.goto((site_directory / "index.html").as_uri())
    home_links = page.locator(".showcase section:has([href$='collocations.html']) li a")
    links = home_links.evaluate_all("(links) => links.map((link) => [link.textContent, link.href])")
    page.goto((site_directory / "tables/collocations.html").as_uri())
    page.wait_for_selector("tbody tr")
    links += page.evaluate(COLLECT_TABLE_LINKS_SCRIPT)
    for path in sorted(site_directory.glob("entries/*.html")):
        links += [(text, path.as_uri() + fragment) for text, fragment in _parse_entry(path)[1]]
    return list(map(CollocationLink._make, links))


@cache
def _parse_entry(path: Path) -> tuple[dict[str, str], list[tuple[str, str]]]:
    """Return the text of each collocation row by id, and the (text, href) of the links in the entry's summary."""
    document = lxml.html.fromstring(path.read_text("utf-8"))
    row_texts = {row.get("id"): row[0].text_content() for row in document.xpath("//*[@data-collocation]")}
    return row_texts, [
        (link.text_content(), link.get("href")) for link in document.xpath("//*[@class='words best']//a")
    ]


def find_missing_rows(links: Iterable[CollocationLink]) -> Iterator[CollocationLink]:
    """Yield the `links` whose target page has no row with that id and text."""
    for link in links:
        url = urlsplit(link.url)
        path = Path(url2pathname(url.path))
        if not path.is_file() or _parse_entry(path)[0].get(url.fragment) != link.text:
            yield link


def find_unopened_rows(page: Page, links: Iterable[CollocationLink]) -> Iterator[CollocationLink]:
    """Follow the `links` and yield those whose row is not open within the viewport."""
    for link in links:
        page.goto("about:blank")
        page.goto(link.url)
        if page.evaluate(GET_OPEN_ROW_SCRIPT) != link.text:
            yield link


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site_directory", type=Path)
    site_directory = parser.parse_args().site_directory.resolve()
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        links = collect_links(page, site_directory)
        sampled_links = random.Random(0).sample(links, min(len(links), BROWSER_SAMPLE_SIZE))
        missing_rows, unopened_rows = list(find_missing_rows(links)), list(find_unopened_rows(page, sampled_links))
    for link in missing_rows + unopened_rows:
        print(f"{link.text}\t{link.url}")
    print(f"Links whose page lacks the row: {len(missing_rows):,} of {len(links):,}")
    print(f"Followed in Chromium, and the row is not open in view: {len(unopened_rows)} of {len(sampled_links)}")
    raise SystemExit(bool(missing_rows or unopened_rows))


if __name__ == "__main__":
    main()
