import pytest

from slovnik.core.documents import UnreadableFileError
from slovnik.languages import get_language
from slovnik.readers import read_documents

TMX = """<tmx version="1.4"><header srclang="en-US"/><body>
<tu><tuv xml:lang="EN-US"><seg>Open the <bpt i="1">&lt;b></bpt>valve<ept i="1">&lt;/b></ept> slowly.</seg></tuv>
    <tuv xml:lang="ru-RU"><note>проверить</note><seg>Медленно откройте <hi>клапан</hi>.</seg></tuv></tu>
<tu><tuv xml:lang="en-US"><seg>This one has no translation.</seg></tuv></tu>
<tu><tuv lang="ru"><seg>Насос работает.</seg></tuv><tuv lang="en"><seg>The pump is running.</seg></tuv></tu>
</body></tmx>"""
XLIFF_1 = """<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">
<file source-language="en" target-language="ru"><body><group>
<trans-unit id="a"><source>Open the <g id="1">valve</g> slowly.</source>
  <target>Медленно откройте <x id="2"/>клапан.</target>
  <alt-trans><target>Черновик перевода.</target></alt-trans></trans-unit>
<trans-unit id="b"><source>This one has no translation.</source>
  <target state="new">Машинный черновик.</target></trans-unit>
</group><trans-unit id="c"><source>The pump is running.</source><target>Насос работает.</target></trans-unit>
</body></file></xliff>"""
XLIFF_2 = """<xliff version="2.0" xmlns="urn:oasis:names:tc:xliff:document:2.0" srcLang="en" trgLang="ru"><file id="f">
<unit id="a"><segment><source>Open the <pc id="1">valve</pc> slowly.</source>
<target>Медленно откройте клапан.</target></segment>
<segment><source>This one has no translation.</source></segment></unit>
<unit id="b"><segment><source>The pump is running.</source><target>Насос работает.</target></segment></unit>
</file></xliff>"""
PO = """msgid ""
msgstr ""
"Language: ru_RU\\n"
"Content-Type: text/plain; charset=UTF-8\\n"

msgid "_Open the <b>valve</b> "
"slowly."
msgstr "Медленно &откройте клапан."

#, fuzzy
msgid "This one has no translation."
msgstr "Неточный перевод."

msgid "The pump %s is running."
msgstr "Насос %s работает."
"""
ROWS = """Open the valve slowly.\tМедленно откройте клапан.
This one has no translation.\t
The pump is running.\tНасос работает.
"""


def read_texts(path, code):
    documents = read_documents(path, language=get_language(code))
    return {document.part: " ".join(paragraph.text for paragraph in document.paragraphs) for document in documents}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.tmx", TMX),
        ("a.tmx", TMX.encode("utf-16")),
        ("a.xml", TMX),
        ("a.xlf", XLIFF_1),
        ("a.xliff", XLIFF_2),
        ("a.po", PO),
        ("a.tsv", ROWS),
        ("a.tsv", f"en-US\tРусский\n{ROWS}"),
        ("a.csv", f"English;RU\n{ROWS.replace('\t', ';')}"),
    ],
    ids=lambda value: value[:12] if isinstance(value, str) else "utf-16",
)
def test_read_documents_gives_each_language_of_a_unit_the_same_name(tmp_path, name, content):
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    russian, english = read_texts(tmp_path / name, "ru"), read_texts(tmp_path / name, "en")
    assert [(text, english[part]) for part, text in russian.items()] == [
        ("Медленно откройте клапан.", "Open the valve slowly."),
        ("Насос работает.", "The pump is running."),
    ]
    assert len(english) == 3


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.tmx", TMX.replace('"ru', '"de'), "no text in «ru», only in de, en"),
        ("a.tmx", "<html/>", "not TMX or XLIFF"),
        ("a.po", PO.replace("Language", "Project"), "does not name its language"),
        ("a.po", f"{PO}\nstray line", "not a valid PO catalog"),
        ("a.tsv", "one two\tthree four\nfive six\tseven eight", "no header"),
    ],
    ids=range(5),
)
def test_read_documents_names_the_fault_of_a_bilingual_file(tmp_path, name, content, message):
    (tmp_path / name).write_text(content, "utf-8")
    with pytest.raises(UnreadableFileError, match=message):
        read_texts(tmp_path / name, "ru")
