import gzip
import tarfile

from tests.readers.support import PROSE, create_zip, load_documents, load_texts


def test_read_documents_reads_nested_archive_members(write_file, tmp_path):
    members = {
        "б.txt.gz": gzip.compress(PROSE.encode()),
        "../а.zip": create_zip({"в.md": PROSE}),
        "г.pdf": "?",
        ".д": "?",
    }
    member_documents = load_documents(write_file("a.zip", create_zip(members)))
    assert [(document.part, len(document.paragraphs)) for document in member_documents] == [
        ("а.zip/в.md", 2),
        ("б.txt.gz", 2),
        ("г.pdf", 0),
    ]
    assert "corrupt" in member_documents[2].skipped
    with tarfile.open(tmp_path / "a.tgz", "w:gz") as archive:
        archive.add(write_file("a.txt", PROSE), "a.txt")
    assert load_texts(tmp_path / "a.tgz") == PROSE.split("\n\n")


def test_read_documents_skips_only_corrupt_member(write_file):
    corrupt_content = (PROSE * 9000).encode() + b"\xff"
    member_documents = load_documents(write_file("a.zip", create_zip({"a.txt": corrupt_content, "b.txt": PROSE})))
    assert [(document.part, bool(document.skipped)) for document in member_documents] == [
        ("a.txt", True),
        ("b.txt", False),
    ]
