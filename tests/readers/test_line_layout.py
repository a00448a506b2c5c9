import textwrap

import pytest

from slovnik.readers.plain import parse_plain_text
from tests.readers.support import SAMPLES_DIRECTORY, load_texts


@pytest.mark.parametrize("width", [40, 60, 72, 100])
@pytest.mark.parametrize(
    ("indent", "paragraph_separator", "line_separator"),
    [("", "\n\n", "\n"), ("   ", "\n", "\n"), ("", "\n\n\n\n", "\n\n")],
)
def test_parse_plain_text_joins_wrapped_lines(width, indent, paragraph_separator, line_separator):
    expected = [text for text in load_texts(SAMPLES_DIRECTORY / "bridges.md") if len(text) > 100]
    wrapped_text = paragraph_separator.join(
        line_separator.join(textwrap.wrap(text, width, initial_indent=indent)) for text in expected
    )
    assert [paragraph.text for paragraph in parse_plain_text(wrapped_text)] == expected


@pytest.mark.parametrize("template", ["слово{}", "новое слово{}"])
@pytest.mark.parametrize("punctuated_item", ["конец.", "др.", "да, нет"])
def test_parse_plain_text_keeps_list_items_around_punctuated_one(template, punctuated_item):
    items = [template.format(index) for index in range(300)]
    items[150] = punctuated_item
    assert [paragraph.text for paragraph in parse_plain_text("\n".join(items))] == items


def test_parse_plain_text_keeps_word_list_among_prose():
    items = ["шпала", "рельс", "стрелка", "вагон", "тупик", "насыпь", "перегон", "колея"]
    paragraphs = parse_plain_text("\n".join(["Ниже даны термины, которые нужно знать.", "", *items]))
    assert [paragraph.text for paragraph in paragraphs][1:] == items
