import docx
import pytest

from slovnik.checker import ReferenceData, check_input_text, check_paragraphs, read_input_text
from tests.checker.sample_corpus import CORPUS_TEXT


@pytest.fixture(scope="module")
def checker_arguments(create_pipeline):
    pipeline = create_pipeline(CORPUS_TEXT)
    reference = ReferenceData(
        pipeline.corpus, pipeline.get_collocations().load().pairs, pipeline.get_variants().load().variants
    )
    return reference, pipeline.workers


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("В мае произошёл сачок цен.", [("collocation", "сачок", "скачок")]),
        ("Все недовольны сачком цен.", [("collocation", "сачком", "скачком")]),
        ("Сачки цен пугают.", [("collocation", "Сачки", "Скачки")]),
        ("Он страдал от неутомимого голода.", [("collocation", "неутомимого", "неутолимого")]),
        ("Они занялись массивным производством.", [("collocation", "массивным", "массовым")]),
        ("Он спал на матраце.", [("variant", "матраце", "матрасе")]),
        ("Дело в контроллере диска.", [("variant", "контроллере диска", "дисковом контроллере")]),
        ("Он зво́нит домой.", [("stress", "зво́нит", "звони́т")]),
        ("Он звони́т домой. Скачок цен прошёл. Неутомимый работник взял сачок. Вот елка.", []),
        ("Он взял сачок, цен никто не знал.", []),
        ("…", []),
    ],
)
def test_check_paragraphs_reports_kind_span_and_suggestion(checker_arguments, text, expected):
    diagnostics = check_paragraphs([text], *checker_arguments)
    assert [
        (diagnostic.kind, text[diagnostic.start : diagnostic.end], diagnostic.suggestion) for diagnostic in diagnostics
    ] == expected


@pytest.mark.parametrize(
    ("name", "content", "encoding", "expected_position"),
    [
        ("a.txt", "Всё тихо.\r\n\r\n  Был   сачок цен.\r\n", "utf-8-sig", (3, 9)),
        ("a.txt", "Всё было тихо и спокойно.\n\nПотом случился сачок цен.", "cp1251", (3, 16)),
        ("a.txt", "Вчера́ слу\xadчился са\xadчок цен.", "utf-8", (1, 18)),
        ("a.txt", "В прошлом году во всех больших городах страны случился сачок\nцен на хлеб.\n", "utf-8", (1, 56)),
        ("a.md", "# Цены\n\n```\nсачок цен\n```\n\n[Это](http://a.example/сачок) **сачок** цен.", "utf-8", (7, 33)),
    ],
)
def test_check_input_text_reports_source_line_and_column(
    checker_arguments, tmp_path, name, content, encoding, expected_position
):
    (tmp_path / name).write_bytes(content.encode(encoding))
    rows = check_input_text(read_input_text(tmp_path / name), *checker_arguments)
    assert list(zip(rows["line"], rows["column"], rows["suggestion"], strict=True)) == [(*expected_position, "скачок")]


def test_check_input_text_reports_paragraph_index_for_docx(checker_arguments, tmp_path):
    document = docx.Document()
    for paragraph in ("Всё тихо.", "Был сачок цен."):
        document.add_paragraph(paragraph)
    document.save(tmp_path / "a.docx")
    assert check_input_text(read_input_text(tmp_path / "a.docx"), *checker_arguments)[
        ["line", "column"]
    ].to_numpy().tolist() == [[2, 5]]


def test_check_paragraphs_supports_english(create_pipeline):
    text = "The wind speed rose. We measured the wind speed. A low wind speed is bad. High wind speeds help."
    pipeline = create_pipeline(text, language="en")
    reference = ReferenceData(
        pipeline.corpus, pipeline.get_collocations().load().pairs, pipeline.get_variants().load().variants
    )
    diagnostics = check_paragraphs(["The wind steeds fell. The wand speed fell."], reference, pipeline.workers)
    assert [diagnostic.suggestion for diagnostic in diagnostics] == ["speeds", "wind"]


def test_check_paragraphs_accepts_pair_repeated_in_input(checker_arguments):
    paragraphs = [f"В {year} году началось массивное производство." for year in range(1990, 2020)]
    assert len(check_paragraphs(paragraphs[:1], *checker_arguments)) == 1
    assert check_paragraphs(paragraphs, *checker_arguments) == []
