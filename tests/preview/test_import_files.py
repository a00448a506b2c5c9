import pytest

from slovnik.core.errors import SlovnikError
from slovnik.languages import get_language
from slovnik.preview.import_files import read_import_file
from tests.support import write_files

TBX_2008 = """<?xml version="1.0"?><!DOCTYPE martif SYSTEM "TBXcoreStructV02.dtd"><martif type="TBX"><text><body>
<termEntry><descrip type="subjectField">пути</descrip>
<langSet xml:lang="EN"><descrip type="definition">A way.</descrip>
<ntig><termGrp><term>road</term><termNote type="normativeAuthorization">supersededTerm</termNote></termGrp></ntig>
<tig><term>route</term></tig></langSet>
<langSet xml:lang="ru-RU"><descripGrp><descrip type="definition">Ось <hi>пути</hi>.</descrip></descripGrp>
<tig><term>линия</term><descrip type="context">Линия прямая.</descrip></tig>
<tig><term>трасса</term><termNote type="administrativeStatus">preferredTerm-admn-sts</termNote></tig>
</langSet></termEntry>
<termEntry><langSet xml:lang="en"><tig><term>tie</term></tig></langSet></termEntry></body></text></martif>"""
TBX_3 = """<tbx xmlns="urn:iso:std:iso:30042:ed-2" xmlns:min="urn:min" xmlns:basic="urn:basic" style="dct"><text><body>
<conceptEntry><min:subjectField>пути</min:subjectField>
<langSec xml:lang="ru"><basic:definition>Ось пути.</basic:definition><termSec><term>трасса</term></termSec>
<termSec><term>линия</term><basic:context>Линия прямая.</basic:context></termSec></langSec>
<langSec xml:lang="en"><basic:definition>A way.</basic:definition>
<termSec><term>road</term><min:administrativeStatus>deprecatedTerm-admn-sts</min:administrativeStatus></termSec>
<termSec><term>route</term></termSec><termSec><term>path</term><note>automatic</note></termSec></langSec>
</conceptEntry>
<conceptEntry><langSec xml:lang="en"><termSec><term>tie</term></termSec></langSec></conceptEntry></body></text></tbx>"""


@pytest.fixture
def read_termbase(tmp_path):
    def read_text(text, *options, name="a.csv", language="ru"):
        return read_import_file(write_files(tmp_path, {name: text}) / name, get_language(language), options)

    return read_text


def format_concepts(termbase):
    return [
        (concept.term, {name: text for name, text in concept.sense.format_fields().items() if text})
        for concept in termbase.concepts
    ]


@pytest.mark.parametrize(
    "header",
    [
        "Термин;Определение;Предметная область;Английский;Немецкий",
        "TERM,Definition,Domain,EN,de",
        "Термин (рус.)\tТолкование:\tОбласть\tПеревод на английский язык\tТермин на немецком",
        "Глоссарий\n\nRussian|definition_ru|Subject field|English term|Equivalent (DEU)",
    ],
)
def test_read_import_file_recognizes_usual_headings(read_termbase, header):
    delimiter = next(character for character in ";,\t|" if character in header)
    termbase = read_termbase(f"{header}\n{delimiter.join(['Трасса', 'Ось.', 'пути', 'route', 'Trasse'])}\n")
    expected = {"definition": "Ось.", "subject": "пути", "translation": "en: route; de: Trasse"}
    assert (format_concepts(termbase), termbase.unused_columns) == ([("Трасса", expected)], [])


def test_read_import_file_takes_terms_from_language_of_dictionary(read_termbase):
    termbase = read_termbase("Термин;English\nтрасса;route\n", language="en")
    assert format_concepts(termbase) == [("route", {"translation": "трасса"})]


def test_read_import_file_lists_unused_columns_and_applies_options(read_termbase):
    text = "No.;ID;Слово А;Кто;Где;Definition (EN);Пусто;Fr\n1;7;мост;Я;пути;A span.;;pont\n"
    termbase = read_termbase(text, "слово а=term", "Где=subject", "Fr=translation:fr-CA")
    assert format_concepts(termbase) == [("мост", {"subject": "пути", "translation": "fr-CA: pont"})]
    assert termbase.unused_columns == ["No.", "ID", "Кто", "Definition (EN)"]


@pytest.mark.parametrize(
    ("cells", "expected", "warning_count"),
    [
        (["en: route, de: Trasse", "EN: bridge; DE: Brücke"], ["en: route; de: Trasse", "en: bridge; de: Brücke"], 0),
        (["sleeper, tie", "bank (a, b)"], ["sleeper; tie", "bank (a, b)"], 1),
        (["bolt, anchor", "a; b"], ["bolt, anchor", "a; b"], 0),
        (["—", "a\nb", "fa: راه\u200cآهن"], ["", "a; b", "fa: راه\u200cآهن"], 0),
    ],
)
def test_read_import_file_splits_equivalents(read_termbase, cells, expected, warning_count):
    termbase = read_termbase("Термин,Перевод\n" + "".join(f'мост,"{cell}"\n' for cell in cells))
    assert [concept.sense.format_fields()["translation"] for concept in termbase.concepts] == expected
    assert len(termbase.warnings) == warning_count


def test_read_import_file_reads_statuses(read_termbase):
    termbase = read_termbase(
        "Термин;Статус;Ндп;EN;Status (EN)\nмост;устаревший;;bridge;draft\nпуть;да;колея;way;obsolete\n"
    )
    assert format_concepts(termbase) == [
        ("мост", {"usage": "deprecated", "translation": "en: bridge"}),
        ("путь", {"translation": "en: way (deprecated)", "synonyms": "колея (deprecated)"}),
    ]
    assert "line 2: «draft» is not a status" in termbase.warnings[0]


def test_read_import_file_groups_rows_of_terms_by_concept(read_termbase):
    termbase = read_termbase("E_ID|E_DOMAINS|L_CODE|T_TERM\n1|пути|en|route\n1|пути|ru|трасса\n1|пути|ru|ось\n")
    expected = {"subject": "пути", "translation": "en: route", "synonyms": "ось"}
    assert format_concepts(termbase) == [("трасса", expected)]


@pytest.mark.parametrize("text", [TBX_2008, TBX_3], ids=["2008", "3"])
def test_read_import_file_reads_tbx(read_termbase, text):
    termbase = read_termbase(text, name="a.tbx")
    expected = {"definition": "Ось пути.", "subject": "пути", "translation": "en: road (deprecated); route"}
    assert format_concepts(termbase) == [("трасса", expected | {"synonyms": "линия"})]
    assert sorted(termbase.unused_columns) == ["context", "definition (en)"]
    assert termbase.skipped[0].endswith("no term in the language «ru».")
    assert read_termbase(text, "context=note", name="a.tbx").concepts[0].sense.note == "Линия прямая."


@pytest.mark.parametrize(
    ("text", "options", "name", "message"),
    [
        ("мост;bridge\n", [], "a.csv", "no column of terms .*«мост, bridge».*--column HEADING=term"),
        ("", [], "a.csv", "no column of terms"),
        ("term,note\n", [], "a.csv", "found no term"),
        ("term,note\nмост,а,б\n", [], "a.csv", "line 2: the row has more cells than the header"),
        ("term\nмост\n", ["Area=subject"], "a.csv", "no column has the heading «area»"),
        ("term\nмост\n", ["term=subjet"], "a.csv", "Did you mean «subject»"),
        ("term\nмост\n", ["term"], "a.csv", "expected HEADING=FIELD"),
        ("id,headword\nmost-0123abcd,мост\n", [], "a.csv", "slovnik exported this table"),
        ("<martif><text>", [], "a.tbx", r"a\.tbx: the XML is corrupt"),
        ("<tmx/>", [], "a.xml", "the root element is «tmx»"),
    ],
)
def test_read_import_file_names_cause_of_failure(read_termbase, text, options, name, message):
    with pytest.raises(SlovnikError, match=message):
        read_termbase(text, *options, name=name)
