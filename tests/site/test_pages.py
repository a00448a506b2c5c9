import re
from urllib.parse import unquote, urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe

from slovnik.core.identity import get_entry_url
from slovnik.exports import DOWNLOADS
from slovnik.site import RENDERERS, create_shell, routes
from slovnik.site.sections import list_menu_sections
from tests.site.support import CONTRACT, parse_html, render_all_files


def test_pages_have_no_broken_link(site_directory):
    for path in site_directory.rglob("*.html"):
        page = parse_html(path.read_bytes())
        for _, _, link, _ in page.iterlinks():
            url_parts = urlsplit(link)
            if not url_parts.scheme and "downloads/" not in link:
                assert (path.parent / unquote(url_parts.path or path.name)).is_file(), (path, link)
                assert url_parts.path or page.get_element_by_id(url_parts.fragment) is not None


def test_pages_have_heading_and_description_and_no_raw_tag(site_directory):
    for path in site_directory.rglob("*.html"):
        page = parse_html(path.read_bytes())
        assert len(page.xpath("//h1")) == 1 and page.xpath("string(//meta[@name='description']/@content)"), path
        visible_text = " ".join(page.xpath("//body//text()[not(parent::script)]"))
        assert not re.search(r"\b(NOUN|VERB|ADJ|Gen|Erg|Sing|Masc|Strange|Odd|amod|None|nan)\b|\w=\w", visible_text), (
            path
        )
        assert not page.xpath("//body//script | //script[contains(., 'alert')]"), path


def test_renderers_produce_menu_pages_for_one_word_dictionary(create_pipeline, tmp_path):
    dictionary = create_pipeline("Turbines.", language="en", min_frequency=1).build_dictionary()
    shell = create_shell(dictionary, tmp_path, DOWNLOADS)
    files = dict(file for renderer in RENDERERS for file in renderer(dictionary, shell))
    assert {routes.SECTIONS[name] for name in list_menu_sections(dictionary.settings)} < files.keys()
    assert "yielded nothing" in files["tables/collocations.html"].decode()


def test_renderers_are_deterministic(dictionary, tmp_path):
    assert render_all_files(dictionary, tmp_path / "a") == render_all_files(dictionary, tmp_path / "b")


PAGES = [
    "index.html",
    get_entry_url(CONTRACT),
    "entries/gone.html",
    "alphabet/index.html",
    "tables/collocations.html",
    "compare/index.html?a=договор&b=соглашение",
    "tree/index.html",
    "classes/index.html",
    "profiles/zak*.html",
    "documents/index.html",
    "documents/a-*.html",
    "reports/corpus.html",
    "reports/stress.html",
    "reports/downloads.html",
    "reports/method.html",
]


@pytest.mark.parametrize("url_pattern", PAGES)
def test_page_is_accessible_and_fits_narrow_viewport(page, site_directory, url_pattern):
    path_pattern, separator, query = url_pattern.partition("?")
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto(next(site_directory.glob(path_pattern)).as_uri() + separator + query)
    page.wait_for_function("!document.querySelector('.ranking, .compare') || document.querySelector('td, .sides')")
    page.evaluate("document.querySelectorAll('details').forEach((details) => (details.open = true))")
    if url_pattern == "index.html":
        page.get_by_role("combobox").fill("договор")
        page.get_by_role("option").first.wait_for()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    violations = Axe().run(page, options={"preload": False, "resultTypes": ["violations"]}).response["violations"]
    page.emulate_media(color_scheme="dark")
    violations += page.evaluate("axe.run({preload: false, runOnly: ['color-contrast', 'link-in-text-block']})")[
        "violations"
    ]
    serious_violations = [violation for violation in violations if violation["impact"] in ("serious", "critical")]
    assert not [(violation["id"], node["html"]) for violation in serious_violations for node in violation["nodes"]]
