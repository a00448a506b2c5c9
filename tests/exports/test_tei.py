from lxml import etree

from slovnik import exports


def test_tei_has_element_for_each_sense_and_unassigned_rows_after_them(dictionary):
    [entry] = dictionary.build_entries([dictionary.ids["дорога/NOUN"]])
    element = etree.fromstring(exports.ENTRY_FORMATS["tei"].render_entry(dictionary, entry))
    first, second = element.findall("sense")
    assert [sense.findtext("def") for sense in (first, second)] == ["Путь из рельсов.", "Поездка."]
    assert first.xpath("cit[@type='translationEquivalent']//text()") == [
        *("railway", "preferred", "road", "deprecated", "Bahn", "preferred")
    ]
    assert first.xpath("xr[@type='synonymy']//text()") == ["admitted", "магистраль", "deprecated", "чугунка"]
    assert first.xpath("cit[@subtype='collocation']//text()") == ["железная дорога"]
    assert "железная дорога" not in element.xpath("cit[@subtype='collocation']//text()")
    assert element.xpath("cit[@type='translationEquivalent']//orth/text()") == ["way"]
