import pytest

from slovnik.core.errors import SlovnikError
from slovnik.dictionary.urls import (
    Changes,
    PublishedPage,
    compute_changes,
    merge_url_registry,
    read_corpus_names,
    read_url_registry,
    write_url_registry,
)

FORMAT_1 = (
    "# slovnik's record of published URLs, format 1. Keep it in version control; builds add to it.\n"
    "url\tstate\tkey\theadword\tsuccessor\n"
    "entries/a.html\tretired\tварение/NOUN\tварение\tentries/b.html\n"
    "entries/b.html\tlive\tваренье/NOUN\tваренье\t\n"
    "index.html\tlive\t\t\t\n"
)


def create_page(name):
    return PublishedPage(f"{name}.html", key=f"{name}/NOUN", headword=name)


def test_merge_url_registry_follows_redirect_chain_and_restores_republished_page():
    first_registry = merge_url_registry({}, [create_page("a"), create_page("lost")], {})
    second_registry = merge_url_registry(first_registry, [create_page("b")], {"a/NOUN": "b/NOUN"})
    assert compute_changes(first_registry, second_registry) == Changes(new=("b",), lost=("lost",), moved=("a → b",))
    third_registry = merge_url_registry(second_registry, [create_page("c")], {"b/NOUN": "c/NOUN"})
    assert {url: page.successor for url, page in third_registry.items() if page.state == "retired"} == {
        "a.html": "c.html",
        "b.html": "c.html",
        "lost.html": "",
    }
    assert merge_url_registry(third_registry, [create_page("c")], {"b/NOUN": "c/NOUN"}) == third_registry
    assert merge_url_registry(third_registry, [create_page("a")], {})["a.html"] == create_page("a")


def test_merge_url_registry_does_not_redirect_to_existing_homograph():
    old_registry = merge_url_registry({}, [create_page("нёбо"), create_page("небо")], {})
    new_registry = merge_url_registry(old_registry, [create_page("небо")], {})
    assert compute_changes(old_registry, new_registry) == Changes(lost=("нёбо",))
    assert merge_url_registry(new_registry, [create_page("небо")], {}) == new_registry


def test_merge_url_registry_redirects_retagged_word():
    adjective_page = PublishedPage("new.html", key="рабочий/ADJ", headword="рабочий")
    registry = merge_url_registry(merge_url_registry({}, [create_page("рабочий")], {}), [adjective_page], {})
    assert registry["рабочий.html"].successor == "new.html"
    assert merge_url_registry(registry, [adjective_page], {}) == registry


@pytest.mark.parametrize(
    "content",
    [
        FORMAT_1.encode(),
        FORMAT_1.replace("\n", "\r\n").encode("utf-8-sig"),
        FORMAT_1.replace("\t", " \t").replace("\n", "\t\n  \n").replace("url ", "URL ").encode(),
    ],
)
def test_read_url_registry_round_trips_format_1(tmp_path, content):
    path = tmp_path / "record.tsv"
    path.write_bytes(content)
    write_url_registry(path, read_url_registry(path))
    assert path.read_bytes() == FORMAT_1.encode()


@pytest.mark.parametrize(
    "line", ["../outside.html\tlive", "<<<<<<< HEAD", "a.html\tretired\t\t\thttps://example.org/a.html"]
)
def test_read_url_registry_reports_line_of_invalid_row(tmp_path, line):
    (tmp_path / "record.tsv").write_bytes(f"{FORMAT_1}{line}\n".encode())
    with pytest.raises(SlovnikError, match="line 6"):
        read_url_registry(tmp_path / "record.tsv")


def test_read_corpus_names_round_trips_optional_names(tmp_path):
    path = tmp_path / "record.tsv"
    path.write_bytes(FORMAT_1.encode())
    registry, names = read_url_registry(path), {"Законы", '"a", b\tc', "2020"}
    assert read_corpus_names(path) == set()
    write_url_registry(path, registry, list(names))
    assert (read_url_registry(path), read_corpus_names(path)) == (registry, names)


def test_read_url_registry_reports_merge_conflict_and_accepts_both_sides(tmp_path):
    path = tmp_path / "record.tsv"
    preamble, rows = FORMAT_1.split("\n", 1)
    ours, theirs = f'{preamble} Corpora: ["law"]\n', f'{preamble} Corpora: ["press"]\n'
    path.write_text(f"<<<<<<< HEAD\n{ours}=======\n{theirs}>>>>>>> main\n{rows}", "utf-8")
    with pytest.raises(SlovnikError, match="line 1: unresolved merge conflict"):
        read_url_registry(path)
    path.write_text(ours + theirs + rows, "utf-8")
    assert (len(read_url_registry(path)), read_corpus_names(path)) == (3, {"law", "press"})


def test_read_url_registry_rejects_broken_symlink(tmp_path):
    (tmp_path / "record.tsv").symlink_to("unmounted/record.tsv")
    with pytest.raises(SlovnikError, match="broken link"):
        read_url_registry(tmp_path / "record.tsv")
