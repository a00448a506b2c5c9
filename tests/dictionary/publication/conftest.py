import pytest

from tests.dictionary.publication.support import BuiltSite
from tests.support import read_sample_chapters, write_files

FRUITS = ("яблоки", "груши", "сливы", "дыни", "арбузы", "персики")


EXTRA_TEXT = "\n\n".join(f"Лиловый дирижабль вдруг привёз {fruit} в депо." for fruit in FRUITS)
"""The narrative word «вдруг» keeps «лиловый дирижабль» from being a term with an entry of its own."""


SKIPPED_FILES = {
    "rail/payroll-2026.csv": "confidential,4711\n1,2\n3,4\n",
    "rail/dismissal-letter.docx": b"PK\x03\x04 truncated",
    "rail/private-copy.txt": EXTRA_TEXT,
    "rail/merger-memo.txt": "The board has agreed to sell the northern branch of the railway next year.",
    "passport-scan.pdf": b"%PDF-1.4 truncated",
}


@pytest.fixture(scope="session")
def root(tmp_path_factory):
    texts = {f"rail/{name}": text for name, text in (read_sample_chapters(3) | {"extra.txt": EXTRA_TEXT}).items()}
    return write_files(tmp_path_factory.mktemp("publication") / "content/corpora", texts | SKIPPED_FILES).parents[1]


@pytest.fixture(scope="session")
def baseline(root):
    return BuiltSite(root, {})
