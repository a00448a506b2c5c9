from urllib.parse import unquote

from slovnik.core.identity import get_entry_url
from tests.site.support import CONTRACT, render_all_files
from tests.support import write_files


def test_wikilinks_resolve_stress_marks_and_apostrophes(browser, dictionary, tmp_path):
    markdown = "[[догово́р]] [[дóговор]] [[Елка]] [[IP-адрес]] [[don't]] [[don’t go]] [[1, 2]] `[[договор]]` [[<b>]]"
    write_files(tmp_path, {"pages/links.md": markdown})
    site = write_files(tmp_path / "site", render_all_files(dictionary, tmp_path / "shell", pages=tmp_path / "pages"))
    ids = {link.text: link.id for link in dictionary.links.values()}
    with browser.new_page() as page:
        page.goto((site / "links.html").as_uri())
        assert [
            (link.inner_text(), unquote(link.get_attribute("href"))) for link in page.locator(".prose a").all()
        ] == [
            ("догово́р", get_entry_url(CONTRACT)),
            ("дóговор", get_entry_url(CONTRACT)),
            ("Елка", get_entry_url(ids["ёлка"])),
            ("IP-адрес", get_entry_url(ids["IP-адрес"])),
            ("don't", "alphabet/index.html?q=don't"),
            ("don’t go", "alphabet/index.html?q=don’t+go"),
        ]
        assert "[[1, 2]] [[договор]]" in page.locator(".prose").inner_text()
