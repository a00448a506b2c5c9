from tests.readers.support import load_documents

TEI = """<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><fileDesc>
<titleStmt><title>Степь</title><editor>Отдел прозы</editor></titleStmt>
<publicationStmt><publisher>Наука</publisher><idno type="URL">https://example.org/a</idno></publicationStmt>
<seriesStmt><title>Повести</title></seriesStmt><notesStmt><note type="date">черновик</note></notesStmt></fileDesc>
<profileDesc><creation><date when="1888"/></creation><langUsage><language ident="ru"/></langUsage>
<textDesc><domain type="art"/></textDesc><textClass><keywords><term>дорога</term><term>детство</term>
<term type="Genre">повесть</term></keywords><catRef scheme="#form" target="#prose #long"/></textClass></profileDesc>
</teiHeader><text><body><p>Бричка выехала из города.</p></body></text></TEI>"""


def test_extract_header_fields_names_fields_by_tag_or_type(write_file):
    [document] = load_documents(write_file("a.xml", TEI))
    assert (document.title, document.date) == ("Степь", "1888")
    assert document.metadata == {
        "editor": "Отдел прозы",
        "publisher": "Наука",
        "series": "Повести",
        "language": "ru",
        "domain": "art",
        "keywords": "дорога; детство",
        "genre": "повесть",
        "form": "prose; long",
    }
