"""Layout analysis, on PDFs that are written operator by operator."""

import random

import pytest

from tests.readers.support import load_texts

FERRY = [
    "The night ferry leaves the northern pier when",
    "the last train has arrived and crosses the",
    "strait in three hours.",
]
ORCHARD = [
    "Apples from the lower orchard are pressed in",
    "the old barn and the juice is kept in oak",
    "barrels until the spring.",
]
EXPECTED_TEXT = " ".join(FERRY + ORCHARD)
FONTS = ("Times-Roman", "Courier", "MonotypeGaramond")


def draw_text(text, x, y, size=11, font=0, matrix="1 0 0 1"):
    """`text` is a string or, in square brackets, the operand of TJ."""
    operand = text if text.startswith("[") else f"[({text})]"
    return f"BT /F{font} {size} Tf {matrix} {x} {y} Tm {operand} TJ ET\n"


def draw_lines(lines, x=80, y=700, **options):
    return [draw_text(line, x, y - 13 * index, **options) for index, line in enumerate(lines)]


@pytest.fixture
def read_pages(write_file):
    def create_and_read_pdf(*pages, rotation=0):
        fonts = "".join(
            f"/F{index} <</Type/Font/Subtype/Type1/BaseFont/{name}/Encoding/WinAnsiEncoding>>"
            for index, name in enumerate(FONTS)
        )
        page_references = " ".join(f"{3 + 2 * index} 0 R" for index in range(len(pages)))
        objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Count {len(pages)}/Kids[{page_references}]>>"]
        for content in map("".join, pages):
            objects += [
                f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 800 800]/Rotate {rotation}/Contents {len(objects) + 2} 0 R"
                f"/Resources<</Font<<{fonts}>>>>>>",
                f"<</Length {len(content)}>>\nstream\n{content}\nendstream",
            ]
        body = "".join(f"{number} 0 obj\n{source}\nendobj\n" for number, source in enumerate(objects, 1))
        return load_texts(write_file("a.pdf", f"%PDF-1.4\n{body}trailer <</Root 1 0 R>>\n%%EOF".encode("cp1252")))

    return create_and_read_pdf


@pytest.mark.parametrize("column_count", [2, 3])
@pytest.mark.parametrize("baseline_offset", [0, 3, 7])
def test_read_pdf_separates_columns_drawn_row_by_row(read_pages, column_count, baseline_offset):
    columns = [FERRY, ORCHARD, FERRY][:column_count]
    drawn_columns = [
        draw_lines(lines, 40 + 230 * index, 700 - baseline_offset * (index % 2)) for index, lines in enumerate(columns)
    ]
    title = "A title that is long enough to cross the gutter between the columns"
    rows = [line for row in zip(*drawn_columns, strict=True) for line in row]
    texts = read_pages([draw_text(title, 100, 725, 16), *rows])
    assert " ".join(texts) == " ".join([title, *(line for lines in columns for line in lines)])


def test_read_pdf_reads_table_by_rows(read_pages):
    rows = [("1", "oak", "hard wood"), ("2", "pine", "soft wood"), ("3", "ash", "hard wood")]
    page = [
        draw_text(cell, 80 + 100 * column_index, 700 - 13 * row_index)
        for row_index, row in enumerate(rows)
        for column_index, cell in enumerate(row)
    ]
    assert " ".join(read_pages(page)) == " ".join(map(" ".join, rows))


@pytest.mark.parametrize("x", [50, 320])
@pytest.mark.parametrize("step", [1, 5])
@pytest.mark.parametrize("is_drawn_last", [False, True])
def test_read_pdf_removes_line_numbers(read_pages, x, step, is_drawn_last):
    lines = draw_lines(FERRY + ORCHARD)
    numbers = [draw_text(str(96 + index), x, 700 - 13 * index, 8) * ((96 + index) % step == 0) for index in range(6)]
    page = lines + numbers if is_drawn_last else [number + line for number, line in zip(numbers, lines, strict=True)]
    assert " ".join(read_pages(page)) == EXPECTED_TEXT


def test_read_pdf_removes_line_number_on_short_last_page(read_pages):
    lines = [*FERRY, *ORCHARD]
    page = draw_lines(lines[:5]) + draw_lines("12345", 50)
    assert " ".join(read_pages(page, [draw_text("6", 50, 700), draw_text(lines[5], 80, 700)])) == EXPECTED_TEXT


def test_read_pdf_removes_line_numbers_of_verse(read_pages):
    lines = [line.capitalize() for line in (FERRY + ORCHARD) * 2]
    page = [*draw_lines(lines), draw_text("5", 50, 700 - 13 * 4), draw_text("10", 50, 700 - 13 * 9)]
    assert " ".join(read_pages(page)) == " ".join(lines)


def test_read_pdf_keeps_list_numbers(read_pages):
    items = ["Open the valve on the left of the boiler.", "Wait until the pressure has dropped to zero."]
    page = map("".join, zip(draw_lines("12", 50), draw_lines(items), strict=True))
    assert " ".join(read_pages(page)) == f"1 {items[0]} 2 {items[1]}"


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
@pytest.mark.parametrize(("cosine", "sine"), [(1, 0), (0, 1), (-1, 0), (0, -1)])
def test_read_pdf_reads_rotated_text(read_pages, rotation, cosine, sine):
    page = [
        draw_text(line, 400 + 13 * index * sine, 400 - 13 * index * cosine, matrix=f"{cosine} {sine} {-sine} {cosine}")
        for index, line in enumerate(FERRY + ORCHARD)
    ]
    assert read_pages(page, rotation=rotation) == [" ".join(FERRY), " ".join(ORCHARD)]


def test_read_pdf_excludes_watermark_and_margin_stamp(read_pages):
    lines = draw_lines(FERRY)
    stamps = [draw_text("DRAFT", 90, 600, 60, matrix=".7 .7 -.7 .7"), draw_text("Preprint", 30, 600, matrix="0 1 -1 0")]
    assert read_pages([lines[0], *stamps, *lines[1:]]) == [" ".join(FERRY)]


@pytest.mark.parametrize("baseline", [700, 687, 674])
@pytest.mark.parametrize("is_drawn_last", [False, True])
@pytest.mark.parametrize(
    ("capital", "first_words", "expected"), [("T", "he night", "The night"), ("A", "late", "A late")]
)
def test_read_pdf_attaches_drop_capital(read_pages, baseline, is_drawn_last, capital, first_words, expected):
    lines = [FERRY[0].replace("The night", first_words), *FERRY[1:]]
    page = [draw_text(capital, 52, baseline, 40), *draw_lines(lines)]
    assert read_pages(page[1:] + page[:1] if is_drawn_last else page) == [
        " ".join(FERRY).replace("The night", expected)
    ]


def draw_with_superscript(before, superscript, after, rise=4):
    return f"BT /F0 11 Tf 80 700 Td ({before}) Tj /F0 7 Tf {rise} Ts ({superscript}) Tj /F0 11 Tf 0 Ts ({after}) Tj ET"


@pytest.mark.parametrize("citation", ["3", "3–5", "3,7-12", "3, 14", "*", "[4]"])
def test_read_pdf_removes_superscript_citations(read_pages, citation):
    page = draw_with_superscript("Owls nest in hollow trees", citation, " and hunt at night.")
    assert read_pages(page) == ["Owls nest in hollow trees and hunt at night."]


@pytest.mark.parametrize(
    ("before", "script", "rise", "expected"),
    [
        ("10", "57", 4, "10⁵⁷"),
        ("10", "-3", 4, "10⁻³"),
        ("5 km", "2", 4, "5 km²"),
        ("CO", "2", -2, "CO2"),
        ("4", "th", 4, "4th"),
    ],
)
def test_read_pdf_keeps_exponents_and_subscripts(read_pages, before, script, rise, expected):
    page = draw_with_superscript(f"The table gives {before}", script, " in its last row.", rise)
    assert read_pages(page) == [f"The table gives {expected} in its last row."]


def test_read_pdf_combines_separate_accents(read_pages):
    operand = "[(The caf) -55 (´) 388 (e) -250 (has a fa) -55 (¸) 388 (cade) -250 (by M) -83 (¨) 416 (uller`s son.)]"
    assert read_pages(draw_text(operand, 80, 700)) == ["The café has a façade by Müller`s son."]


def test_read_pdf_restores_spaces_of_tight_lines(read_pages):
    rng = random.Random(1)
    operands = [
        "[{}]".format(
            " -120 ".join(
                f"({word[:2]}) {rng.randint(-30, 80)} ({word[2:]})" if word[2:] else f"({word})"
                for word in line.split()
            )
        )
        for line in FERRY
    ]
    assert " ".join(read_pages(draw_lines(operands))) == " ".join(FERRY)


def test_read_pdf_joins_letter_spaced_word(read_pages):
    operand = "[(The ferry is ) (n) -200 (e) -200 (v) -200 (e) -200 (r) ( late in the summer.)]"
    assert read_pages(draw_text(operand, 80, 700)) == ["The ferry is never late in the summer."]


@pytest.mark.parametrize("font", [1, 2])
def test_read_pdf_keeps_prose_in_font_named_mono_or_monospaced(read_pages, font):
    page = draw_lines(FERRY * 2) + draw_lines(ORCHARD, y=600, font=font)
    assert read_pages(page)[-1] == " ".join(ORCHARD)


def test_read_pdf_excludes_code_unless_document_is_monospaced(read_pages):
    listing = draw_lines(["for item in items:", "print item"], y=640, font=1)
    assert read_pages(draw_lines(FERRY) + listing) == [" ".join(FERRY)]
    assert "for item in items:" in " ".join(read_pages(draw_lines(FERRY, font=1) + listing))
