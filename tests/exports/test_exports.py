import gzip

import pytest
from lxml import etree

from slovnik import exports
from tests.exports.support import UNSAFE_TEXT, export_bytes


@pytest.mark.parametrize(
    ("format_name", "validator", "schema"),
    [
        ("tbx", etree.XMLSchema, "tbx-2008.xsd"),
        ("tbx3", etree.RelaxNG, "TBXcoreStructV03.rng"),
        ("tei", etree.RelaxNG, "TEILex0.rng"),
    ],
)
def test_export_dictionary_writes_valid_xml_with_every_id(dictionary, shared, format_name, validator, schema):
    document = etree.fromstring(export_bytes(dictionary, format_name))
    validator(file=str(shared / "data/schemas" / schema)).assertValid(document)
    assert set(document.xpath("//@id | //@xml:id")) >= set(dictionary.headwords["id"])
    assert UNSAFE_TEXT in "".join(document.itertext())


def test_export_files_concatenates_fragments_to_complete_export(dictionary):
    entries = dictionary.build_entries(dictionary.headwords["id"].tolist())
    fragments = [exports.serialize_fragment(dictionary, "tei", batch) for batch in (entries[:7], entries[7:])]
    [download] = exports.export_files(dictionary, "tei", fragments)
    assert gzip.decompress(download.content) == export_bytes(dictionary, "tei")
