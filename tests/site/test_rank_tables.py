from playwright.sync_api import expect

from slovnik.exports import DOWNLOADS
from slovnik.site import create_shell, rank_tables
from tests.support import write_files


def test_rank_table_sorts_filters_and_paginates(page, site_directory, dictionary, tmp_path, monkeypatch):
    for name, value in {"ROWS_PER_PAGE": 3, "TOP_ROW_COUNT": 3, "ROWS_PER_FILE": 4}.items():
        monkeypatch.setattr(rank_tables, name, value)
    files = dict(rank_tables.render_collocation_table(dictionary, create_shell(dictionary, tmp_path, DOWNLOADS)))
    write_files(
        site_directory,
        {name.replace("tables/", "small/"): content for name, content in files.items() if "html" in name},
    )
    page.route("**/tables/*.js", lambda route: route.fulfill(body=files["tables/" + route.request.url.split("/")[-1]]))
    try:
        page.goto((site_directory / "small/collocations.html").as_uri())
    finally:
        (site_directory / "small/collocations.html").unlink()
    pairs, word_cells = dictionary.collocations, page.locator("tbody .word")
    assert len(files) > 3
    expect(word_cells).to_have_text(pairs["text"].tolist()[:3])
    page.get_by_role("button", name="t-score").click()
    texts_by_t_score = pairs.round(2).sort_values(["t_score", "rank_t_score"], ascending=[False, True])["text"].tolist()
    for offset in range(0, len(pairs), 3):
        expect(word_cells).to_have_text(texts_by_t_score[offset : offset + 3])
        page.evaluate("document.querySelector('.turner').lastChild.click()")
    page.get_by_label("Содержит").fill("Елк")
    expect(word_cells).to_have_text([text for text in texts_by_t_score if "ёлк" in text][:3])
    page.locator("[name=group]").select_option(pairs.set_index("text").at["зелёная ёлка", "label"])
    page.locator("[name=corpus]").select_option("R&D")
    expect(word_cells).to_have_text(["зелёная ёлка"])
    expect(page.locator("tbody td").nth(2)).to_have_text("3")
    assert "corpus=R%26D" in page.url
