import lxml.etree
import lxml.html
import pytest

from slovnik.core.errors import SlovnikError
from slovnik.core.identity import get_entry_url
from tests.site.support import CONTRACT, parse_html, render_all_files
from tests.support import write_files


def test_build_shell_uses_custom_pages_logo_and_templates(dictionary, tmp_path):
    custom_files = {
        "pages/index.md": "Добро пожаловать. [О нас](О%20нас.md), [[договор]], {{ x }}.",
        "pages/О нас.md": "# О проекте\r\n\r\nЭтот словарь составлен на кафедре русского языка.".encode("cp1251"),
        "pages/more/deep.md": "[[Договор]] ![](../picture.png)",
        "pages/picture.png": b"picture",
        "logo.PNG": b"logo",
        "templates/entry.html": '{% extends "slovnik/entry.html" %}{% block citation %}'
        '<p id="custom">{{ entry.id }}{% endblock %}',
        "templates/styles/custom.css": "h1 { color: teal }",
    }
    write_files(tmp_path, custom_files)
    path_settings = {"pages": tmp_path / "pages", "logo": tmp_path / "logo.PNG", "templates": tmp_path / "templates"}
    files = render_all_files(dictionary, tmp_path / "shell", url="https://example.org/d", **path_settings)
    home_page, entry_page = parse_html(files["index.html"]), parse_html(files[get_entry_url(CONTRACT)])
    assert "Добро пожаловать. О нас, договор, {{ x }}." in home_page.text_content()
    assert get_entry_url(CONTRACT) in home_page.xpath("//*[contains(@class, 'prose')]//a/@href")
    assert f"../{get_entry_url(CONTRACT)}" in parse_html(files["more/deep.html"]).xpath("//article//a/@href")
    assert "на кафедре" in files["О нас.html"].decode()
    assert entry_page.xpath("//nav/a/text()")[-1] == "О проекте"
    assert entry_page.get_element_by_id("custom").text == CONTRACT and entry_page.get_element_by_id("forms") is not None
    assert (files["picture.png"], files["assets/logo.png"]) == (b"picture", b"logo")
    assert files["assets/site.css"].endswith(b"h1 { color: teal }")
    assert entry_page.xpath("//link[@rel='canonical']/@href") == [f"https://example.org/d/{get_entry_url(CONTRACT)}"]
    assert "/d/assets/site.css" in parse_html(files["404.html"]).xpath("//link/@href")
    sitemap_urls = lxml.etree.fromstring(files["sitemap.xml"]).xpath("//*[local-name()='loc']/text()")
    assert {f"https://example.org/d/{get_entry_url(entry_id)}" for entry_id in dictionary.headwords["id"]} < set(
        sitemap_urls
    )


@pytest.mark.parametrize(
    ("filename", "content", "message"),
    [
        ("templates/entry.html", "\n{% if %}", r"entry\.html, line 2"),
        ("templates/home.html", "\n\n{{ nothing.at.all }}", r"home\.html, line 3"),
        ("templates/theme/main.html", "{% block %}", r"main\.html, line 1"),
        ("pages/entries/mine.md", "text", r"mine\.md.*«entries»"),
    ],
)
def test_invalid_custom_file_error_names_its_path(dictionary, tmp_path, filename, content, message):
    write_files(tmp_path, {filename: content})
    with pytest.raises(SlovnikError, match=message):
        render_all_files(dictionary, tmp_path / "shell", pages=tmp_path / "pages", templates=tmp_path / "templates")


def test_build_shell_skips_junk_files_and_copies_host_files(dictionary, tmp_path):
    junk_paths = ["about.md~", "about.md.bak", "About.BAK", "~$about.md", "#about.md#", ".about.md.swp", "~WRL0001.tmp"]
    junk_paths += ["Thumbs.db", "img/thumbs.db", "desktop.ini", ".DS_Store", "__MACOSX/about.md", "old.bak/about.md"]
    junk_paths += ["about (conflicted copy 2027-01-09).md", "entries/Thumbs.db", ".env", ".git/config", ".htpasswd"]
    junk_paths += [".well-known/.DS_Store", ".well-known/security.txt~", ".git/.well-known/config", ".draft.md"]
    expected_paths = [".well-known/security.txt", ".well-known/acme-challenge/token", ".htaccess", ".domains", "CNAME"]
    expected_paths += ["_headers", "_redirects", "robots.txt", "img/old.png"]
    write_files(
        tmp_path / "pages", dict.fromkeys(junk_paths, "private draft") | dict.fromkeys(expected_paths, "host file")
    )
    files = render_all_files(dictionary, tmp_path / "shell", pages=tmp_path / "pages")
    assert [path for path, content in files.items() if b"private draft" in content] == []
    assert {path for path, content in files.items() if content == b"host file"} == set(expected_paths)
