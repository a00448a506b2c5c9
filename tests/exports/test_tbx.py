import dataclasses

import pytest
from lxml import etree
from translate.storage import tbx

from slovnik import exports
from tests.exports.support import UNSAFE_TEXT, export_bytes


def test_tbx_2008_is_readable_by_translate_toolkit(dictionary):
    units = {unit.getid(): unit for unit in tbx.tbxfile.parsestring(export_bytes(dictionary, "tbx")).units}
    unit = units[dictionary.ids["рельс/NOUN"]]
    assert (len(units), unit.source, unit.target) == (len(dictionary.headwords) + 1, "рельс", "rail")
    senses = [units[dictionary.ids["дорога/NOUN"] + suffix] for suffix in ("", ".2")]
    assert [(sense.source, sense.target) for sense in senses] == [("дорога", "railway"), ("дорога", "journey")]


@pytest.mark.parametrize("format_name", ["tbx", "tbx3"])
def test_tbx_has_concept_for_each_sense_and_term_for_each_equivalent(dictionary, format_name):
    [entry] = dictionary.build_entries([dictionary.ids["дорога/NOUN"]])
    body = exports.serialize_fragment(dictionary, format_name, [entry]).decode()
    first, second = etree.fromstring(f"<body>{body}</body>")
    statuses = first.xpath(".//termNote[@type='administrativeStatus']/text()")
    assert list(zip(first.xpath(".//term/text()"), statuses, strict=True)) == [
        ("дорога", "preferredTerm-admn-sts"),
        ("магистраль", "admittedTerm-admn-sts"),
        ("чугунка", "deprecatedTerm-admn-sts"),
        ("railway", "preferredTerm-admn-sts"),
        ("way", "admittedTerm-admn-sts"),
        ("road", "deprecatedTerm-admn-sts"),
        ("Bahn", "preferredTerm-admn-sts"),
    ]
    assert first.xpath("descrip[@type='subjectField']/text()") == [UNSAFE_TEXT]
    assert first.xpath("ref/@target") == [dictionary.ids["рельс/NOUN"]]
    assert all(text in "".join(first.itertext()) for text in ("разг.", "collocations: железная дорога"))
    assert second.xpath(".//descrip/text() | .//note/text()") == ["Поездка.", "Место для движения."]


def test_tbx3_uses_only_data_categories_and_values_of_tbx_basic(dictionary):
    """The expected levels and picklist are those of TBX-Basic_DCA.sch in version 1.2 of the dialect."""
    [entry] = dictionary.build_entries([dictionary.ids["рельс/NOUN"]])
    entries = [dataclasses.replace(entry, pos=pos) for pos in ("PROPN", "NOUN", "VERB", "ADJ", "ADV", "ADP", "X", "")]
    body = exports.serialize_fragment(dictionary, "tbx3", entries).decode()
    document = etree.fromstring(f"<body>{body}</body>")
    expected = ["noun", "noun", "verb", "adjective", "adverb", "other", "other", "other"]
    assert document.xpath("//termNote[@type='partOfSpeech']/text()") == expected
    categories = {
        (element.xpath("name(ancestor::*[not(self::descripGrp)][1])"), element.tag, element.get("type"))
        for element in document.xpath("//*[@type]")
    }
    assert categories == {
        ("termSec", "termNote", "partOfSpeech"),
        ("termSec", "termNote", "administrativeStatus"),
        ("termSec", "descrip", "context"),
        ("termSec", "admin", "source"),
        ("langSec", "descrip", "definition"),
        ("conceptEntry", "ref", "crossReference"),
    }
