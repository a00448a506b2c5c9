import re

import pytest

from tests.readers.support import SAMPLES_DIRECTORY, load_documents, load_texts


def test_read_markdown_omits_code_formulas_and_markup():
    [document] = load_documents(SAMPLES_DIRECTORY / "bridges.md")
    text = " ".join(paragraph.text for paragraph in document.paragraphs)
    assert not re.search(r"[A-Za-z*#$\[|]", text)
    assert "нагрузку определяют" in text
    assert [paragraph.level for paragraph in document.paragraphs if paragraph.kind == "heading"] == [1, 2, 1]
    assert document.date == "2024-05-17"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('{{< figure\n  src="a.png" >}}\nText.\n{%- include a.html -%}', ["Text."]),
        ("{{% note %}}\nKept *text*.\n{{% /note %}}", ["Kept text."]),
        ("{% highlight sh %}\nmake all\n\nmake it\n{% endhighlight %}\nText.", ["Text."]),
        ("{{< highlight sh >}}\nmake all\n{{< /highlight >}}\nText.", ["Text."]),
        ('See [the map]({{< ref "map.md" >}}) of {{ site.name }} here.', ["See the map of here."]),
        ("+++\ntitle = 'Map'\n+++\nimport Tabs from '@theme/Tabs';\n\nSee [[map|the map]].", ["See the map."]),
        ('=== "Tab"\n\n    Kept text', ["Kept text"]),
        ("Text.\n\n    The *ferry* left at dawn.\n\n    x = f(y);", ["Text.", "The ferry left at dawn."]),
        ("#\xa0Map\n\n-\xa0The ferry", ["Map", "The ferry"]),
        ("\tThe ferry left\nthe pier at dawn.", ["The ferry left the pier at dawn."]),
        ("    Паром ушёл на рассвете.\n\n    — Куда?", ["Паром ушёл на рассвете.", "— Куда?"]),
        ("Text.\n\n    sudo apt install ferry\n\n    SELECT name FROM ferries;", ["Text."]),
        ("Text.\n\n```\n    The ferry left at dawn.\n```", ["Text."]),
    ],
)
def test_read_markdown_separates_prose_from_tags_and_code(write_file, text, expected):
    assert load_texts(write_file("a.md", text)) == expected
