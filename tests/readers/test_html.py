import pytest

from slovnik.core.omissions import Omissions
from tests.readers.support import create_zip, load_documents, load_texts


def test_read_html_removes_boilerplate(write_file):
    page = """<title>Мосты</title><link rel=canonical href="https://example.org/a"><body class="has-sidebar">
    <header>Сайт</header><div class="top-menu">Вход</div><ul><li><a href=/>Главная</a><li><a href=/b>Новости</a></ul>
    <h1>Мост</h1><p>Мост<sup>1</sup> стоит на <a href=/c>опорах</a> (<code>x</code>), а не на <b>во</b>де.
    <script>y</script>
    <p>Тег &lt;script&gt; и {{ x }} — это<br>текст.<footer>Права</footer>"""
    [document] = load_documents(write_file("a.html", page))
    assert load_texts(write_file("a.html", page)) == [
        "Мост",
        "Мост стоит на опорах, а не на воде.",
        "Тег <script> и {{ x }} — это текст.",
    ]
    assert (document.title, document.url) == ("Мосты", "https://example.org/a")


ARTICLE = "The ferry left the pier at dawn and reached the island before the first of the shops had opened."


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ('<div class="tag-search has-sidebar">Kept.</div>', ["Kept."]),
        ('<div class="hentry genre-social">Kept.<div class="social-share">Share</div></div>', ["Kept."]),
        ('<aside role="doc-endnotes"><ol><li>Kept. <a role="doc-backlink" href="#r">Back</a></ol></aside>', ["Kept."]),
        ('<footer><p class="endnote"><a href="#r1">1</a>. Kept.</p><p class="social">Share</footer>', ["Kept."]),
        ("<pre>A letter was left\non the table for us.</pre>", ["A letter was left on the table for us."]),
        ('<div class="section"><div class="sidebar">Kept.</div></div><div class="sidebar">About us.</div>', ["Kept."]),
        ('<article><aside>Kept.</aside><aside class="related">Also read this.</aside></article>', ["Kept."]),
        ("<pre>make all\nmake install</pre>", []),
        ('<p>Un<span epub:type="pagebreak">7</span>broken.</p>', ["Unbroken."]),
        ('<section class="pg-boilerplate"><p>Licence.</p></section>', []),
        ("<p>*** END OF THE PROJECT GUTENBERG EBOOK FERRIES ***<p>Licence.", []),
    ],
)
def test_read_html_separates_content_from_boilerplate(write_file, markup, expected):
    assert load_texts(write_file("a.html", f"<p>{ARTICLE}</p>{markup}")) == [ARTICLE, *expected]


def test_read_html_keeps_notes_outside_main_and_counts_omissions(write_file):
    page = f"""<div>Site name</div><main><p>{ARTICLE}<aside><div class=ads>Buy this now</div></aside>
    <pre><code>make all</code></pre><p hidden>Draft</main><section id=endnotes><p>Kept.</section>"""
    omissions = Omissions()
    assert load_texts(write_file("a.html", page), omissions=omissions) == [ARTICLE, "Kept."]
    assert omissions == {"navigation, sidebars and footers": 5, "code and formulas": 2, "hidden or deleted text": 1}


def test_read_epub_keeps_asides_and_notes_outside_spine(write_file):
    book = {
        "META-INF/container.xml": '<c><rootfile full-path="a.opf"/></c>',
        "a.opf": '<p><item id="n" href="endnotes.xhtml"/><item id="a" href="a.xhtml"/><itemref idref="a"/></p>',
        "a.xhtml": f'<p>{ARTICLE}</p><aside class="sidebar">Aside.</aside><aside epub:type="rearnote">First.</aside>',
        "endnotes.xhtml": "<p>Second.</p>",
    }
    assert load_texts(write_file("a.epub", create_zip(book))) == [ARTICLE, "Aside.", "First.", "Second."]


def test_read_html_removes_link_list_under_deep_nesting(write_file):
    markup = "<div>" * 1000 + "<p>The train crosses the bridge.</p><div><a href=home>Home page</a></div>"
    assert load_texts(write_file("a.html", markup)) == ["The train crosses the bridge."]
