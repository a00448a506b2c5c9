import re

import pytest

from slovnik.core.identity import get_entry_url
from slovnik.dictionary.interface import get_interface
from tests.site.support import CONTRACT, parse_html, render_all_files


def test_english_interface_has_no_russian_text(dictionary, tmp_path):
    files = render_all_files(dictionary, tmp_path, interface="en")
    entry_page = parse_html(files[get_entry_url(CONTRACT)])
    assert (entry_page.get("lang"), entry_page.xpath("//h1/@lang")) == ("en", ["ru"])
    assert "noun, masculine, inanimate" in entry_page.text_content()
    assert not re.search("[а-я]", " ".join(entry_page.xpath("//h2/text() | //dt/text() | //nav//text()")))


def test_interface_resources_have_same_keys():
    def get_key_tree(node):
        return {key: get_key_tree(value) for key, value in node.items()} if isinstance(node, dict) else None

    russian_resource, english_resource = (
        get_interface(language_code).resource.model_dump() for language_code in ("ru", "en")
    )
    assert get_key_tree(russian_resource | {"counts": list(russian_resource["counts"])}) == get_key_tree(
        english_resource | {"counts": list(english_resource["counts"])}
    )
    assert list(russian_resource["counts"]) == list(english_resource["counts"])


@pytest.mark.parametrize(
    ("count", "expected"),
    [(0, "0 статей"), (1, "1 статья"), (3, "3 статьи"), (11, "11 статей"), (112, "112 статей"), (1021, "1 021 статья")],
)
def test_format_count_selects_russian_plural_form(count, expected):
    assert get_interface("ru").format_count(count, "entries").split() == expected.split()


@pytest.mark.parametrize(
    ("value", "expected"), [(0, "0"), (0.456, "0.46"), (3.04, "3"), (12.6, "13"), (12345, "12,000")]
)
def test_format_rounded_keeps_two_significant_digits(value, expected):
    assert get_interface("en").format_rounded(value) == expected
