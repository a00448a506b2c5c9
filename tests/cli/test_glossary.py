import lxml.html

from tests.analysis.test_glossary import TEXT


def test_glossary_command_links_resolve_to_sections(run_cli, tmp_path):
    (tmp_path / "a.md").write_text(TEXT, "utf-8")
    page = lxml.html.fromstring(run_cli("glossary", "a.md", "--format", "html").stdout)
    assert (
        set(page.xpath("//@href"))
        == {f"#{element_id}" for element_id in page.xpath("//@id")}
        == {"#section-1", "#section-2"}
    )


def test_glossary_command_reports_no_definitions(run_cli, tmp_path):
    (tmp_path / "a.txt").write_text("Да.", "utf-8")
    assert "Определений в тексте не найдено." in run_cli("glossary", "a.txt").stdout
