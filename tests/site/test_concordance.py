import json
import random

import pytest
from playwright.sync_api import expect

from slovnik.dictionary.dictionary import Dictionary
from slovnik.dictionary.evidence.counts import find_entry_evidence
from slovnik.dictionary.evidence.lines import LINES_PER_PAGE, argsort_lines
from slovnik.exports import DOWNLOADS
from slovnik.query.concordance import build_lines, select_hits
from slovnik.site import concordance, create_shell, render_entry_pages, routes
from slovnik.site.assets import render_asset_files
from tests.support import read_sample_chapters, write_files

KEY = "путь/NOUN"
REJECTED_SENTENCE = "Секретный путь ведёт в подземелье."
NOTES = f"Снег 🚂 замёл путь <b>ночью</b>. {REJECTED_SENTENCE} Утром путь расчистили. Бригада ушла обедать."
ENTRIES = f"путь: {{status: accepted, examples: {{{REJECTED_SENTENCE}: rejected}}}}\nвагон: {{status: rejected}}"
METADATA = "file,genre,owner,date\n0.md,учебник,Петров,1995\n1.md,учебник,Петров,2005\nnotes.txt,заметки,Петров,2020\n"


@pytest.fixture(scope="module")
def dictionary(create_pipeline):
    files = {f"rail/{index}.md": text for index, text in enumerate(read_sample_chapters(2).values())}
    files |= {"rail/notes.txt": NOTES, "rail/metadata.csv": METADATA, "../curation/entries.yml": ENTRIES}
    settings = {"site__concordance": True, "site__facets": ["genre"], "vectors__epochs": 1, "min_frequency": 2}
    return create_pipeline(files, machine__shard_words=700, **settings).build_dictionary()


@pytest.fixture(scope="module")
def shell(dictionary, tmp_path_factory):
    return create_shell(dictionary, tmp_path_factory.mktemp("shell"), DOWNLOADS)


@pytest.fixture(scope="module")
def files(dictionary, shell):
    """The limits are low, so that the lines of `KEY` span several files."""
    with pytest.MonkeyPatch.context() as monkeypatch:
        monkeypatch.setattr(concordance, "MAX_INLINE_LINES", LINES_PER_PAGE)
        monkeypatch.setattr(concordance, "LINES_PER_FILE", 11)
        return dict(concordance.render_concordance_files(dictionary, shell))


@pytest.fixture(scope="module")
def site_directory(dictionary, shell, files, tmp_path_factory):
    pages = render_entry_pages(dictionary, shell, dictionary.build_entries([dictionary.ids[KEY]]))
    return write_files(tmp_path_factory.mktemp("site"), files | dict([*pages, *render_asset_files(dictionary, shell)]))


@pytest.fixture(scope="module")
def base_url(site_directory):
    return site_directory.as_uri()


def render_with_settings(dictionary, shell, **site_settings):
    settings = dictionary.settings.model_copy(
        update={"site": dictionary.settings.site.model_copy(update=site_settings)}
    )
    return dict(
        concordance.render_concordance_files(Dictionary(settings, dictionary.results, dictionary.curation), shell)
    )


def read_data(files, prefix):
    paths = [path for path in files if path.startswith(routes.CONCORDANCE_DIRECTORY + prefix)]
    return [json.loads(files[path].decode().partition(",")[2][:-1]) for path in paths]


def read_items(files):
    return {item_id: item for items in read_data(files, "items-") for item_id, item in items.items()}


def test_render_concordance_files_has_lines_equal_to_every_published_count(dictionary, files):
    actual = {}
    for item_id, item in read_items(files).items():
        lines = ";".join(read_data(files, f"{item_id}-") or [item["lines"]]).split(";")
        assert len(set(lines)) == item["total"]
        actual[item_id] = [len(lines), item["documents"]]
    tables = (dictionary.headwords, dictionary.collocations)
    assert actual == {
        row[0]: row[1:] for table in tables for row in table[["id", "frequency", "documents"]].values.tolist()
    }


def test_render_concordance_files_applies_publication_filter(dictionary, shell, files):
    text = b"".join(files.values()).decode()
    assert "Бригада ушла обедать" in text and "заметки" in text
    assert "подземелье" not in text and "Петров" not in text
    assert "вагон" not in [item["title"] for item in read_items(files).values()]
    reviewed_files = render_with_settings(dictionary, shell, reviewed_only=True)
    assert list(read_items(reviewed_files)) == [dictionary.ids[KEY]]
    sentences = [row[1] for chunk in read_data(reviewed_files, "text-") for row in chunk["rows"] if row[1:]]
    assert sentences and all("пут" in sentence.lower() for sentence in sentences)
    assert render_with_settings(dictionary, shell, concordance=False) == {}


def test_concordance_page_lists_hits_from_file_url(dictionary, page, base_url):
    entry_id, generator = dictionary.ids[KEY], random.Random(21)
    all_hits = find_entry_evidence(dictionary, entry_id).hits
    assert len(all_hits) > LINES_PER_PAGE
    for where in ("", "genre=учебник", "date=2000..", "genre=учебник\ndate=..1999"):
        for order in generator.sample(["document", "left", "right"], 2):
            hits = select_hits(dictionary.corpus, all_hits, where.splitlines())
            hits = hits[argsort_lines(dictionary, hits, order)]
            start = generator.randrange(0, len(hits), LINES_PER_PAGE)
            lines = build_lines(dictionary.corpus, hits[start : start + LINES_PER_PAGE])
            page_number, condition_text = start // LINES_PER_PAGE + 1, where.replace("\n", "%0A")
            page.goto(
                f"{base_url}/{routes.CONCORDANCE}?entry={entry_id}&sort={order}&page={page_number}&where={condition_text}"
            )
            expect(page.locator(".lead")).to_contain_text(f"{len(hits)} употреблен")
            assert page.locator(".lines b").all_text_contents() == lines["match"][lines["left"] != "Секретный"].tolist()
            lefts = [left[-40:] for left in lines["left"] if left != "Секретный"]
            assert [text.rstrip()[-40:] for text in page.locator(".lines .left").all_text_contents()] == lefts


def test_entry_page_links_counts_to_filterable_lines(dictionary, page, base_url):
    page.goto(f"{base_url}/entries/{dictionary.ids[KEY]}.html")
    assert page.locator("#forms a.count").count() == 0
    link = page.locator("[data-collocation] > a.count").first
    count = int(link.text_content())
    link.click()
    expect(page.locator(".lines > li")).to_have_count(count)
    page.go_back()
    page.locator(".frequency a.count").click()
    page.get_by_role("button", name="Отбор по источнику").click()
    page.get_by_label("genre").select_option(label="заметки (3)")
    expect(page.locator(".lines > li")).to_have_count(3)
    expect(page.locator(".lines .withheld")).to_have_count(1)
    page.locator(".lines summary").first.click()
    expect(page.locator(".context > p").first).to_have_text(
        "Снег 🚂 замёл путь <b>ночью</b>. […] Утром путь расчистили."
    )
    page.get_by_role("button", name="Шире контекст").click()
    expect(page.locator(".context > p").first).to_contain_text("Бригада ушла обедать.")
    page.goto(f"{base_url}/{routes.CONCORDANCE}?entry=constructor")
    expect(page.get_by_role("alert")).to_contain_text("уже нет в словаре")
