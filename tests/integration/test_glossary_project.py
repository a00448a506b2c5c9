"""The steps of docs/guide/termbase.md, on a small parallel text."""

import re
from urllib.parse import unquote, urldefrag

import lxml.etree
import lxml.html
import openpyxl
import pypdfium2
import pytest
from playwright.sync_api import expect
from translate.storage import tbx
from typer.testing import CliRunner

import slovnik
from slovnik.cli import app
from slovnik.dictionary.model import Equivalent
from tests.parallel_corpus import SENTENCE_PAIRS, build_text
from tests.support import write_files

TYPST_MARKUP = '#read("/etc/hostname") *a* $x$ <b> @c \\'
SPREADSHEET = [
    ("Термин", "Определение", "Область", "English", "Deutsch", "Синонимы"),
    ("стрелочный перевод", "", "", "turnout; switch (deprecated)", "Weiche", "стрелка"),
    ("путь", "Рельсы со шпалами", "строительство", "track"),
    ("путь", TYPST_MARKUP, "", "route"),
]
DECISIONS = """
контактная сеть: {status: accepted}
диспетчер: {status: accepted, translation: {en: dispatcher (rejected)}}
"""


def run_command(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    directory = tmp_path_factory.mktemp("glossary")
    run_command("init", "--glossary", directory)
    config = (directory / "site_config.yml").read_text("utf-8").replace("max_entries: 200", "max_entries: 7")
    config = re.sub(r"(?m)^    # (?=translation:|  )", "    ", config)
    files = {
        "site_config.yml": f"{config}\ntitle: Путь и сеть\nsite: {{url: 'https://example.org/'}}",
        "content/source/book.txt": build_text(0),
        "content/translation/book.txt": build_text(1),
        "content/curation/entries.yml": DECISIONS,
    }
    workbook = openpyxl.Workbook()
    for row in SPREADSHEET:
        workbook.active.append(row)
    workbook.save(directory / "terms.xlsx")
    run_command("import", directory / "terms.xlsx", "--config", write_files(directory, files))
    run_command("build", "--config", directory, "--jobs", 1)
    return directory


def test_glossary_publishes_editors_terms_then_best_automatic_ones(project):
    headwords = {
        lxml.html.parse(path).findtext(".//title").partition(" —")[0] for path in project.glob("site/entries/*")
    }
    assert len(headwords) == 7
    assert headwords > {"стрелочный перевод", "путь", "контактная сеть", "диспетчер", "шпала"}
    assert not headwords & {"на", "каждый", "новый"}


def test_glossary_has_no_hidden_section_and_no_broken_link(project):
    site = project / "site"
    assert not any((site / name).exists() for name in ("tables", "compare", "classes", "reports/stress.html"))
    for path in site.glob("*/*.html"):
        page = lxml.html.fromstring(path.read_bytes())
        assert not page.xpath("//*[@id='profile' or @id='forms' or @id='termhood' or @class='frequency']")
        targets = (urldefrag(url).url.partition("?")[0] for url in page.xpath("//a/@href") if "://" not in url)
        assert [target for target in targets if target and not (path.parent / unquote(target)).is_file()] == []
    urls = re.findall(r"<loc>https://example.org/([^<]*)", (site / "sitemap.xml").read_text())
    assert [url for url in urls if not (site / url).is_file()] == []


def test_entry_has_automatic_equivalent_unless_decided(project):
    with slovnik.open_project(project, jobs=1) as api:
        [automatic] = api.get_entry("контактная сеть").equivalents
        turnout, switch, _ = api.get_entry("стрелочный перевод").all_equivalents
        assert api.get_entry("диспетчер").equivalents == ()
    assert (automatic.text, automatic.is_automatic, automatic.frequency) == ("overhead line", True, 4)
    assert (automatic.example.example.text, "".join(automatic.example.translation)) in SENTENCE_PAIRS
    assert (turnout.is_automatic, turnout.frequency, switch) == (False, 4, Equivalent("en", "switch", "deprecated"))


def test_reviewed_only_withholds_automatic_equivalents_and_names_empty_entries(project, tmp_path):
    settings = {"site.reviewed_only": True, "site.sections": {"documents": False}, "output": tmp_path / "site"}
    config = (project / "site_config.yml").read_text("utf-8")
    files = {
        "site_config.yml": config.replace("content/", f"{project}/content/"),
        "content/curation/entries.yml": (project / "content/curation/entries.yml").read_bytes(),
    }
    with slovnik.open_project(write_files(tmp_path, files), jobs=1, settings=settings) as api:
        [warning] = api.build_site().warnings
    assert "2 of 4 entries with no content: " in warning
    assert "контактная сеть" in warning
    assert not (tmp_path / "site/documents").exists()
    assert not any(b"overhead" in path.read_bytes() for path in (tmp_path / "site").rglob("*.*"))


def test_reverse_index_lists_each_language_in_order(project):
    def read_rows(name):
        page = lxml.html.fromstring((project / "site/alphabet" / name).read_text("utf-8"))
        return [" ".join(row.text_content().split()) for row in page.xpath("//ul[@class='index reverse']/li")]

    assert read_rows("equivalents.html") == ["Weiche → стрелочный перевод"]
    rows = read_rows("equivalents-en.html")
    assert rows == sorted(rows)
    assert {"overhead line° → контактная сеть", "route → путь", "turnout → стрелочный перевод"} <= set(rows)


@pytest.mark.parametrize(
    ("query", "headword"),
    [("overhead lines", "контактная сеть"), ("weiche", "стрелочный перевод"), ("стрелками", "стрелочный перевод")],
)
def test_search_opens_entry_by_equivalent_or_synonym(project, browser, query, headword):
    with browser.new_page() as page:
        page.goto((project / "site/index.html").as_uri())
        page.get_by_role("combobox").fill(query)
        expect(page.get_by_role("option").first).to_contain_text(f"→ {headword}", timeout=20_000)
        page.keyboard.press("Enter")
        expect(page).to_have_title(re.compile(headword), timeout=20_000)


def test_tbx_download_is_valid_and_readable_by_translate_toolkit(project, shared):
    schema = lxml.etree.RelaxNG(file=str(shared / "data/schemas/TBXcoreStructV03.rng"))
    schema.assertValid(lxml.etree.parse(project / "site/downloads/dictionary-v3.tbx"))
    units = tbx.tbxfile.parsestring((project / "site/downloads/dictionary.tbx").read_bytes()).units
    assert {("путь", "track"), ("стрелочный перевод", "turnout")} <= {(unit.source, unit.target) for unit in units}


def test_export_pdf_prints_book_with_users_text_as_text(project, tmp_path):
    for name in ("a.pdf", "b.pdf"):
        run_command("export", "pdf", "--config", project, "--out", tmp_path / name)
    assert (tmp_path / "a.pdf").read_bytes() == (tmp_path / "b.pdf").read_bytes()
    document = pypdfium2.PdfDocument((tmp_path / "a.pdf").read_bytes())
    title, _, entries, _, english_index, sources = (
        " ".join(page.get_textpage().get_text_range().split()) for page in document
    )
    assert title.startswith("Путь и сеть")
    assert entries.startswith("диспетчер шпала")
    assert TYPST_MARKUP.replace(" ", "") in entries.replace(" ", "")
    assert all(text in entries for text in ("конта́ктная сеть", "overhead line°", "2. EN route"))
    assert "turnout стрелочный перевод" in english_index
    assert "[1] book" in sources
