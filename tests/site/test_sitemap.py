from slovnik.core.identity import get_entry_url
from slovnik.site import routes, sitemap
from tests.site.support import CONTRACT, parse_html, render_all_files


def test_renderers_group_documents_and_split_sitemap_above_limits(dictionary, tmp_path, monkeypatch):
    monkeypatch.setattr(routes, "MAX_DOCUMENT_PAGES", 2)
    monkeypatch.setattr(sitemap, "MAX_URLS", 30)
    files = render_all_files(dictionary, tmp_path)
    (link,) = set(parse_html(files[get_entry_url(CONTRACT)]).xpath("//*[@class='example']/a/@href"))
    path, anchor = link.removeprefix("../").split("#")
    assert parse_html(files[path]).get_element_by_id(anchor).tag == "article"
    assert b"<loc>sitemap-2.xml</loc>" in files["sitemap.xml"] and files["sitemap-1.xml"].count(b"<url>") == 30
