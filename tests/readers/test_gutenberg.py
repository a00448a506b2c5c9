import pytest

from tests.readers.support import load_documents, load_texts

BODY = "The ferry left the pier at dawn."
HEADER = "The Project Gutenberg eBook of Ferries\n\nTitle: Ferries\n\nAuthor: Anonymous\n\n"
START, END = (f"*** {word} OF THIS PROJECT GUTENBERG EBOOK FERRIES\nAND PIERS ***\n\n" for word in ("START", "END"))
BOOK = f"{HEADER}{START}Produced by volunteers.\n\n{BODY}\n\n{END}Section 1. General Terms of Use.\n\n"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (BOOK, [BODY]),
        (BOOK * 2, [BODY, BODY]),
        (BOOK.replace("\n", "\r\n").replace("*** ", "***"), [BODY]),
        (f"{HEADER}*END*THE SMALL PRINT! Ver.04.29.93*END*\n\n{BODY}\n\nEnd of Project Gutenberg's Ferries", [BODY]),
        (BOOK.replace(BODY, f"{BODY}\n\n" * 9000), [BODY] * 9000),
    ],
    ids=["single", "concatenated", "compact", "small-print", "several-chunks"],
)
def test_read_plain_omits_gutenberg_header_and_licence(write_file, text, expected):
    path = write_file("a.txt", text)
    [document] = load_documents(path)
    assert (load_texts(path), document.title, document.author) == (expected, "Ferries", "Anonymous")


def test_read_plain_keeps_text_that_mentions_gutenberg(write_file):
    text = "The end of Project Gutenberg is not in sight."
    assert load_texts(write_file("a.txt", f"{text}\n\n{BODY}")) == [text, BODY]
