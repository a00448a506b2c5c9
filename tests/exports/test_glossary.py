import lxml.html
import pytest
from markdown_it import MarkdownIt

from slovnik.analysis.glossary import Glossary, GlossaryEntry, IndexEntry, Locator, Section, Sense
from slovnik.exports.glossary import render_glossary
from slovnik.languages import get_language


def render_body(text, output_format):
    """Render a glossary that has `text` in every field, and return its parsed HTML body."""
    entry, subentry = GlossaryEntry(text, (), (Sense(text, Locator(1)),)), IndexEntry(text, (Locator(1),))
    glossary = Glossary(text, (text,), (entry,), (IndexEntry(text, (), (subentry,)),), (Section(1, text, text),))
    output = render_glossary(glossary, output_format, get_language("en"))
    markup = MarkdownIt().enable("strikethrough").render(output) if output_format == "markdown" else output
    return lxml.html.document_fromstring(markup).body


@pytest.mark.parametrize("output_format", ["markdown", "html"])
@pytest.mark.parametrize(
    "text", ["<script>a()</script>", "[a](b) ![c](d)", "*a* `b` _c_ ~~d~~", "1. a &amp; b\\", "# a"]
)
def test_render_glossary_escapes_user_text(output_format, text):
    body, plain_body = render_body(text, output_format), render_body("word", output_format)
    assert [element.tag for element in body.iter()] == [element.tag for element in plain_body.iter()]
    assert body.text_content().count(text) == 8


def test_render_glossary_uses_page_locators_without_sections():
    entry = GlossaryEntry("рельс", (), (Sense("балка", Locator(7)),))
    index = (IndexEntry("рельс", (Locator(7, defines=True), Locator(9))),)
    markdown = render_glossary(Glossary("Путь", ("рельс",), (entry,), index, ()), "markdown", get_language("ru"))
    assert "**рельс** — балка (с. 7)." in markdown
    assert "- рельс, **7**, 9" in markdown
