import pytest

from slovnik.core.documents import UnreadableFileError
from tests.readers.support import load_documents

ARTICLE = """<article><front><journal-meta><journal-title>Journal</journal-title></journal-meta><article-meta>
<article-id pub-id-type="doi">10.1000/182</article-id>
<title-group><article-title>Owls of <italic>old</italic> forests</article-title></title-group>
<contrib-group><contrib contrib-type="author"><name><surname>Lee</surname><given-names>Ann</given-names></name>
<email>ann@example.org</email></contrib><contrib contrib-type="editor"><name><surname>Chan</surname></name></contrib>
</contrib-group><pub-date><day>3</day><month>2</month><year>2021</year></pub-date>
<abstract><p>Owls are rare.</p></abstract></article-meta></front>
<body><sec><label>1</label><title>Nests</title>
<p>Owls nest in trees [<xref ref-type="bibr">3</xref>–<xref ref-type="bibr">5</xref>] and<fig><label>Figure 1</label>
<caption><p>A nest.</p></caption></fig> hunt mice (<xref ref-type="bibr">Roy, 2001</xref>; <xref ref-type="bibr">Kim,
2003</xref>) on 10<sup>5</sup> fields<sup><xref ref-type="bibr">7</xref></sup>,
as <xref ref-type="bibr">Roy</xref> found.</p>
<code>x = 1</code></sec></body>
<back><ack><p>We thank all.</p></ack>
<ref-list><ref><mixed-citation>Roy. A book.</mixed-citation></ref></ref-list></back>
</article>"""


@pytest.mark.parametrize(
    ("name", "source", "document_count"),
    [("a.nxml", ARTICLE, 1), ("a.xml", f"<pmc-articleset>{ARTICLE * 2}</pmc-articleset>", 2)],
    ids=["article", "article set"],
)
def test_parse_jats_extracts_prose_and_citation(write_file, name, source, document_count):
    documents = load_documents(write_file(name, source))
    assert len(documents) == document_count
    document = documents[-1]
    assert (document.title, document.author, document.date) == ("Owls of old forests", "Ann Lee", "2021-02-03")
    assert document.url == "https://doi.org/10.1000/182"
    assert [paragraph.text for paragraph in document.paragraphs] == [
        "Owls are rare.",
        "Nests",
        "Owls nest in trees and hunt mice on 10⁵ fields, as Roy found.",
        "A nest.",
    ]


def test_read_xml_rejects_docbook_article(write_file):
    with pytest.raises(UnreadableFileError, match="not TEI, JATS or FB2"):
        load_documents(write_file("a.xml", "<article><para>Text.</para></article>"))
