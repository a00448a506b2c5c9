import pytest

from slovnik.core.errors import SlovnikError
from slovnik.dictionary.curation.directory import read_curation
from slovnik.languages import get_language
from tests.support import write_files

ENTRIES = "рельс:\n  status: rejected\n"


@pytest.mark.parametrize(
    "name",
    [
        *("entries.yml.txt", "Entries.YAML.TXT", "entries.txt", "entries", "entries (1).yml", "entries (1).txt"),
        *("entries.yml (1).txt", "entries.ymal", "entries,yml", "entries.уml", "lemmas.rtf", "terms.yml.docx"),
    ],
)
def test_read_curation_rejects_misnamed_file(tmp_path, name):
    write_files(tmp_path, {"entries.yml": "", name: ENTRIES})
    with pytest.raises(SlovnikError, match="would be ignored") as error:
        read_curation(tmp_path, get_language("ru"))
    assert name in str(error.value)


def test_read_curation_ignores_backups_lock_files_and_exports(tmp_path):
    names = ["entries.yml~", "entries.yml.bak", "entries.bak", "entries.yml.orig", "#entries.yml#", "~$entries.yml"]
    names += [".entries.yml.swp", "entries.yml.1", "entries.csv", "README.md", "notes.txt", "old/entries.yml"]
    write_files(tmp_path, {"entries.yml": ENTRIES} | dict.fromkeys(names, "шпала:"))
    (tmp_path / ".#entries.yml").symlink_to("user@host.1234")
    assert [entry.key for entry in read_curation(tmp_path, get_language("ru")).entries] == ["рельс"]


@pytest.mark.parametrize("link", ["content", "content/curation", "content/curation/lemmas.yml"])
def test_read_curation_rejects_broken_symlink(tmp_path, link):
    (tmp_path / link).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / link).symlink_to("unmounted")
    with pytest.raises(SlovnikError, match="broken link to unmounted"):
        read_curation(tmp_path / "content/curation", get_language("ru"))


def test_read_curation_accepts_missing_or_symlinked_directory_but_not_file(tmp_path):
    write_files(tmp_path, {"shared/entries.yml": ENTRIES, "file": "../shared"})
    (tmp_path / "link").symlink_to("shared")
    assert read_curation(tmp_path / "absent", get_language("ru")).entries == ()
    assert len(read_curation(tmp_path / "link", get_language("ru")).entries) == 1
    with pytest.raises(SlovnikError, match="expected a directory"):
        read_curation(tmp_path / "file", get_language("ru"))
