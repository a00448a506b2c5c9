import pytest

from slovnik.core.documents import BOLD, ITALIC
from slovnik.readers.emphasis import parse_emphasis
from tests.readers.support import create_docx, create_odt, create_run

SENTENCE = "Так работает {}рельсовая цепь{} на {}перегоне{}."
EXPECTED_TOKENS = [("рельсовая", BOLD), ("цепь", BOLD), ("перегоне", ITALIC)]
ODT_STYLES = (
    '<style name="B"><text-properties font-weight="bold"/></style>'
    '<style name="I"><text-properties font-style="italic"/></style><style name="T1" parent-style-name="I"/>'
)
DOCX_RUNS = [
    ("Так работает ", '<w:b w:val="0"/>'),
    ("рельсовая ", "<w:b/>"),
    ("цепь", "<w:b/>"),
    (" на ", ""),
    ("перегоне", '<w:rStyle w:val="E"/>'),
    (".", ""),
]
FILES = {
    "a.md": SENTENCE.format("**", "**", "_", "_"),
    "a.rst": SENTENCE.format("**", "**", ":dfn:`", "`"),
    "a.html": "<p>" + SENTENCE.format("<strong>", "</strong>", "<dfn>", "</dfn>"),
    "styled.html": '<b style="font-weight:normal"><p>'
    + SENTENCE.format('<span style="font-weight: 700">', "</span>", '<span class="italic">', "</span>"),
    "a.fb2": "<FictionBook><body><section><p>{}</p></section></body></FictionBook>".format(
        SENTENCE.format("<strong>", "</strong>", "<emphasis>", "</emphasis>")
    ),
    "a.tei": "<TEI><text><body><p>{}</p></body></text></TEI>".format(
        SENTENCE.format('<hi rend="bold">', "</hi>", "<term>", "</term>")
    ),
    "a.jats": "<article><body><p>{}</p></body></article>".format(
        SENTENCE.format("<bold>", "</bold>", "<italic>", "</italic>")
    ),
    "a.docx": create_docx(
        "<w:p>{}</w:p>".format("".join(create_run(*run) for run in DOCX_RUNS)),
        '<w:style w:styleId="E"><w:rPr><w:i/></w:rPr></w:style>',
    ),
    "a.odt": create_odt(
        "<p>{}</p>".format(SENTENCE.format('<span style-name="B">', "</span>", '<span style-name="T1">', "</span>")),
        ODT_STYLES,
    ),
}


def list_emphasized_tokens(pipeline):
    shard = pipeline.corpus.load_shard(0)
    forms = pipeline.corpus.forms["text"].to_numpy()[shard.form]
    return [(form, flags) for form, flags in zip(forms, shard.emphasis.tolist(), strict=True) if flags]


@pytest.mark.parametrize("file_name", FILES)
def test_token_store_keeps_emphasis_of_each_format(create_pipeline, file_name):
    assert list_emphasized_tokens(create_pipeline({file_name: FILES[file_name]})) == EXPECTED_TOKENS


def test_emphasis_stays_aligned_after_removed_markers_and_split_paragraphs(create_pipeline):
    markup = (
        "<p>• <b>Т</b>ок[12] идёт (<code>R</code>). Это <b>рель-\nсовая цепь</b>[3].<br><br>"
        "Она<sup>1</sup> лежит на <i>перегоне</i>.</p>"
    )
    assert list_emphasized_tokens(create_pipeline({"a.html": markup})) == EXPECTED_TOKENS


@pytest.mark.parametrize(
    ("font_name", "expected"),
    [
        ("ABCDEF+TimesNewRomanPS-BoldItalicMT", BOLD | ITALIC),
        ("NimbusRomNo9L-Medi", BOLD),
        ("CMTI10", ITALIC),
        ("Roboto-Medium", 0),
        ("DigitalSans", 0),
    ],
)
def test_parse_emphasis_reads_font_names(font_name, expected):
    assert parse_emphasis(font_name) == expected
