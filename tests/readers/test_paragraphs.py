from slovnik.core import limits
from tests.readers.support import load_texts


def test_normalize_paragraphs_splits_long_line_at_sentence_boundaries(write_file):
    text = "Поезд идёт по мосту через реку. " * 30_000
    paragraph_texts = load_texts(write_file("a.txt", text))
    assert " ".join(paragraph_texts) == text.strip()
    assert all(
        len(paragraph) <= limits.MAX_PARAGRAPH_CHARACTERS and paragraph.endswith(".") for paragraph in paragraph_texts
    )
