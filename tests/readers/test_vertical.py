import pytest

from tests.readers.support import load_documents, load_texts


def create_vertical(*lines):
    """A line that is not a tag is split into tokens, each with a tag and a lemma column."""
    return "\n".join(
        item
        for line in lines
        for item in ([line] if line.endswith(">") else [f"{word}\tX\t_" for word in line.split()])
    )


def test_read_vertical_returns_structure_attributes_as_metadata(write_file):
    source = create_vertical(
        *('<?xml version="1.0"?>', '<corpus medium="print">'),
        *("<doc title='Ports &amp; piers' year=1999 Genre=\"news > local\">", "<head>", "Routes", "</head>"),
        *('<p n="1">', "<s>", "Boats sail", "<g/>", ".", "</s>", "<s>", "Gulls follow .", "</s>", "</p>", "</doc>"),
        *('<doc genre="fiction">', '<text id="2">', "<s>", "It rains .", "</s>", "</text>", "</doc>", "</corpus>"),
    )
    first_document, second_document = load_documents(write_file("a.vert", source))
    assert (first_document.title, first_document.date) == ("Ports & piers", "1999")
    assert first_document.metadata == {"medium": "print", "genre": "news > local"}
    assert [(paragraph.kind, paragraph.text) for paragraph in first_document.paragraphs] == [
        ("heading", "Routes"),
        ("text", "Boats sail. Gulls follow."),
    ]
    assert second_document.part == "document 2"
    assert second_document.metadata == {"medium": "print", "genre": "fiction", "id": "2"}


def test_read_vertical_starts_document_at_outermost_structure(write_file):
    source = create_vertical('<speech party="A">', "Yes", "</speech>", '<speech party="B">', "No", "</speech>")
    documents = load_documents(write_file("a.vrt", source))
    assert [document.metadata for document in documents] == [{"party": "A"}, {"party": "B"}]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (['She said , " it \'s ( almost ) R&D " .'], ['She said, "it\'s (almost) R&D".']),
        (["x < 5 &lt; y"], ["x < 5 < y"]),
        (["<p>", "<s>", "No stop", "</s>", "<s>", "Next one", "</s>", "</p>"], ["No stop", "Next one"]),
        (["Boats", '<name type="a">', "Star", "</name>", '<pb n="2"/>', "sail ."], ["Boats Star sail."]),
    ],
)
def test_read_vertical_rebuilds_text(write_file, lines, expected):
    assert load_texts(write_file("a.vert", create_vertical(*lines))) == expected


@pytest.mark.parametrize("separator", ["\t", "   ", " "])
def test_read_vertical_reads_only_first_column(write_file, separator):
    source = "<s>\nBoats|NNS|boat\nsail|VBP|sail\n</s>\n".replace("|", separator)
    assert load_texts(write_file("a.vert", source)) == ["Boats sail"]


def test_read_vertical_skips_token_number_column(write_file):
    source = "<s>\n1\tBoats\tNNS\n2\tsail\tVBP\n</s>\n<s>\n1\t3\tCD\n2\tsink\tVBP\n</s>\n"
    assert load_texts(write_file("a.vert", source)) == ["Boats sail", "3 sink"]
