"""Browser tests of the rank tables, the query pages and the documents, on a site of part of the sample corpus."""

import csv
import re

import pandas as pd
import pytest
from playwright.sync_api import expect

from benchmarks import site_links
from slovnik.dictionary.sections import collocations
from slovnik.exports import DOWNLOADS
from slovnik.site import RENDERERS, create_shell, render_entry_pages, routes
from slovnik.site.rank_tables import render_collocation_table
from tests.site.support import parse_html
from tests.support import read_sample_chapters, write_files

MEASURES = ("frequency", "log_dice", "mi", "mi3", "t_score", "log_likelihood", "dice")
FORMULA_CORPUS = "=track"


@pytest.fixture(scope="module")
def pipeline(create_pipeline):
    chapters = list(read_sample_chapters(3).values())
    untitled_chapters = [re.sub(r"(?s)\A(---.*?---)?\s*(# [^\n]*)?", "# Учебник", text, count=1) for text in chapters]
    texts = dict(
        zip(("general/a.md", f"{FORMULA_CORPUS}/a.md", f"{FORMULA_CORPUS}/b.md"), untitled_chapters, strict=True)
    )
    texts["general/c.txt"] = "Вопреки прогнозу поезд пришёл вовремя. Вопреки расписанию вагон остался на станции."
    texts["general/broken.docx"] = "not an archive"
    return create_pipeline(
        texts, min_frequency=2, site__collocations_per_relation=1, profiles__queries=("вопреки X", "наперекор X")
    )


@pytest.fixture(scope="module")
def sample(pipeline):
    return pipeline.build_dictionary()


@pytest.fixture(scope="module")
def shell(sample, tmp_path_factory):
    return create_shell(sample, tmp_path_factory.mktemp("shell"), DOWNLOADS)


@pytest.fixture(scope="module")
def sample_site(sample, shell, tmp_path_factory):
    files = dict(file for renderer in RENDERERS for file in renderer(sample, shell))
    files |= dict(render_entry_pages(sample, shell, sample.build_entries(sample.headwords["id"].tolist())))
    return write_files(tmp_path_factory.mktemp("sample"), files)


@pytest.fixture(scope="module")
def page(browser):
    """Shared by the module; `open_page` resets it."""
    errors = []
    with browser.new_page() as page:
        page.on("pageerror", errors.append)
        yield page
    assert not errors


@pytest.fixture
def open_page(page, sample_site):
    def open_url(url, width=1280):
        page.set_viewport_size({"width": width, "height": 700})
        page.goto(f"{sample_site.as_uri()}/{url}")
        if url.startswith("tables/"):
            page.wait_for_selector("thead")

    return open_url


def download_rows(page):
    with page.expect_download() as download:
        page.get_by_role("button", name="Скачать CSV").click()
    with download.value.path().open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_collocation_links_open_their_rows(page, sample, sample_site):
    links = site_links.collect_links(page, sample_site)
    assert {link.url.partition("#")[2] for link in links} == set(sample.collocations["id"])
    assert list(site_links.find_missing_rows(links)) == []
    assert list(site_links.find_unopened_rows(page, links[:: len(links) // 3])) == []
    wrong_link = links[0]._replace(text="другое сочетание")
    assert list(site_links.find_missing_rows([wrong_link])) == [wrong_link]


def test_collocation_table_lists_pairs_past_entry_limit(page, open_page, sample):
    rows, undisplayed_count, _ = sample.collocation_ranking
    undisplayed_texts = rows.loc[rows["entry_id"] == "", "text"].tolist()
    assert len(undisplayed_texts) == undisplayed_count == len(rows) - len(sample.collocations) > 0
    open_page("tables/collocations.html")
    expect(page.locator(".scope")).to_contain_text(f"на одну связь: {undisplayed_count}.")
    page.get_by_label("Содержит").fill(undisplayed_texts[0])
    expect(page.locator("tbody span.word", has_text=undisplayed_texts[0])).to_be_visible()


def test_collocation_table_states_omitted_row_count(sample, shell, monkeypatch):
    full_ranking = sample.collocation_ranking
    monkeypatch.setattr(collocations, "MAX_UNDISPLAYED_PAIRS", 1)
    monkeypatch.setattr(sample, "collocation_ranking", collocations.build_collocation_ranking(sample.index))
    assert len(sample.collocation_ranking.rows) == len(sample.collocations) + 1
    html = dict(render_collocation_table(sample, shell))["tables/collocations.html"].decode()
    assert f"не попали: {full_ranking.undisplayed_count - 1}." in html


def test_table_ranks_equal_command_ranks(page, open_page, pipeline, sample):
    pairs = pipeline.load_collocation_listing().pairs
    pairs = pairs.assign(rank_score=pairs["score"].rank(method="min", ascending=False))
    # The pair of a term may have the text of a word pair, and has measures of its own.
    texts = pipeline.get_sketches().load().pairs["text"].drop_duplicates(keep=False)
    pairs = pairs[pairs["text"].isin(texts)].set_index("text")
    open_page("tables/collocations.html")
    rows = [row for row in download_rows(page) if row["Сочетание"] in pairs.index]
    assert len(rows) > 50
    for row in rows:
        ranks = [int(value) for name, value in row.items() if name.endswith(": место")]
        assert ranks == [pairs.at[row["Сочетание"], f"rank_{name}"] for name in (*MEASURES, "score")], row
    terms = pipeline.get_terms().load().terms.set_index("key")
    assert sample.terms["rank_c_value"].tolist() == terms.loc[sample.terms["key"], "rank_c_value"].tolist()


@pytest.mark.parametrize(
    ("table", "query", "expected_pattern", "expected_text"),
    [
        ("collocations", "путями", r"\bпут(ь|и|ей|ям|ях|ём)\b", "верхнее строение пути"),
        ("collocations", "рельс", r"\bрельс(|а|ы|ов|у|е|ом|ам|ами|ах)\b", None),
        ("terms", "Доро́гами железными", r"железн\w+ дорог", "железная дорога"),
        ("words", "рельсами", r"^рельс$", "рельс"),
        ("words", "путь", r"^путь$", "путь"),
    ],
)
def test_table_filter_matches_whole_word_in_any_form(page, open_page, table, query, expected_pattern, expected_text):
    open_page(f"tables/{table}.html?text={query}")
    texts = page.locator("tbody .word").all_text_contents()
    assert texts and all(re.search(expected_pattern, text) for text in texts), texts
    assert expected_text is None or expected_text in texts, texts


def test_table_filter_reports_prefix_match(page, open_page):
    open_page("tables/words.html?text=рель")
    expect(page.locator(".ranking [role=status]")).to_contain_text("Слова «рель» в таблице нет")
    assert {"рельс", "рельсовый"} <= set(page.locator("tbody .word").all_text_contents())


def test_table_filter_keeps_sort_order(page, open_page):
    open_page("tables/collocations.html?sort=mi&reversed=1")
    page.get_by_label("Содержит").fill("путь")
    expect(page.locator("tbody .word").first).to_contain_text("пут")
    expect(page.locator("[aria-sort=ascending]")).to_have_text("MI")


def test_table_sorts_by_selected_corpus_and_downloads_view(page, open_page, sample):
    open_page("tables/words.html?sort=documents&reversed=1&group=существительное")
    page.locator("[name=corpus]").select_option(FORMULA_CORPUS)
    expect(page.locator("[aria-sort=descending]")).to_have_text(FORMULA_CORPUS)
    rows = download_rows(page)
    nouns = pd.concat([sample.headwords, sample.pageless_words]).query("kind == 'word' and pos == 'NOUN'")
    counts = [counts[sample.corpus.names.index(FORMULA_CORPUS)] for counts in nouns["by_corpus"]]
    assert [int(row[f"Частота в корпусе «{FORMULA_CORPUS}»"]) for row in rows] == sorted(filter(None, counts))[::-1]
    assert len(rows) > 50 and {row["Часть речи"] for row in rows} == {"существительное"}
    assert [row["Слово"] for row in rows[:50]] == page.locator("tbody .word").all_text_contents()


def test_table_download_escapes_formulas(page, open_page, sample_site):
    data = (sample_site / "tables/words-0.js").read_text("utf-8").replace('[1,"', '[1,"=1,\\"', 1)
    page.route("**/words-0.js", lambda route: route.fulfill(body=data), times=1)
    open_page("tables/words.html")
    assert download_rows(page)[0]["Слово"].startswith("'=1,\"")


CLIPPED_CELLS_SCRIPT = """(area) => {
    const left = area.querySelector("td:has(.word), td.word").getBoundingClientRect().right;
    const right = area.getBoundingClientRect().right;
    return [...area.querySelectorAll(".n")].filter((cell) => {
        const range = document.createRange();
        range.selectNodeContents(cell);
        const box = range.getBoundingClientRect();
        return [left, right].some((edge) => box.left < edge - 1 && box.right > edge + 1);
    }).map((cell) => cell.textContent);
}"""


@pytest.mark.parametrize("width", [360, 700])
def test_table_clips_no_number_on_narrow_viewport(page, open_page, width):
    open_page("tables/collocations.html?sort=t_score", width)
    scroll_area = page.locator(".scroll")
    scroll_area.evaluate("(area) => scrollBy({top: area.getBoundingClientRect().top - 200, behavior: 'instant'})")
    expect(page.locator("[aria-sort]")).to_be_in_viewport(ratio=0.99)
    for scroll_left in (0, 40, 130, 1000):
        assert scroll_area.evaluate(CLIPPED_CELLS_SCRIPT) == []
        scroll_area.evaluate("(area, left) => area.scrollTo({left})", scroll_left)
    assert scroll_area.evaluate(CLIPPED_CELLS_SCRIPT) == []
    assert page.evaluate("document.documentElement.scrollWidth") == width


def test_table_restores_scroll_position_on_back(page, open_page):
    open_page("tables/collocations.html?sort=mi&reversed=1")
    link = page.locator("tbody a.word").last
    link.scroll_into_view_if_needed()
    expected_position = link.bounding_box()
    link.click()
    page.wait_for_url("**/entries/*")
    page.go_back()
    expect(link).to_be_in_viewport()
    assert link.bounding_box() == expected_position


def test_query_page_shows_hits_words_and_examples_of_rare_query(page, open_page, sample):
    rare_query, unmatched_query = sample.queries
    open_page(routes.get_query_url(rare_query.id))
    expect(page.locator(".lead")).to_have_text("Всего в корпусе: 2 употребления")
    expect(page.locator("section")).to_contain_text("слишком мало примеров")
    assert sorted(page.locator("td.word").all_text_contents()) == ["прогноз", "расписание"]
    expect(page.locator(".example")).to_have_count(2)
    open_page(routes.get_query_url(unmatched_query.id))
    expect(page.locator("#content")).to_contain_text("не нашлось")


def test_documents_with_same_title_are_distinguishable(page, open_page, sample, sample_site):
    qualifiers = [f"{FORMULA_CORPUS}/a.md", "b.md", "general/a.md"]
    assert sorted(document.qualifier for document in sample.documents) == ["", *qualifiers]
    open_page(routes.SECTIONS["documents"])
    for qualifier in qualifiers:
        expect(page.locator("td", has_text=f"Учебник {qualifier}")).to_have_count(1)
    paths = sample_site.glob("documents/*-*.html")
    assert len({parse_html(path.read_bytes()).findtext(".//title") for path in paths}) == len(sample.documents)
    open_page(f"entries/{sample.ids['путь/NOUN']}.html")
    citations = page.locator(".example > a").all_text_contents()
    assert {citation.split(" · ")[1] for citation in citations} == set(qualifiers)


def test_corpus_report_has_no_english_reason(page, open_page):
    open_page(routes.SECTIONS["corpus"])
    text = page.locator("#content").inner_text()
    assert "Не удалось прочитать" in text and not re.search(r"[a-z]+ [a-z]+ [a-z]+", text)
