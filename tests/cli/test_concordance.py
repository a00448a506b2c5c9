import json

import pytest

import slovnik
from tests.support import write_files

TEXTS = {
    "texts/a.txt": "Суд принял решение. Совет, который долго и шумно заседал в старом здании у самой реки, "
    "принял важное решение о мосте.",
    "texts/b.txt": "Мы приняли бы любой закон. Они примут решение завтра.",
    "texts/metadata.csv": "file,genre\na.txt,право\nb.txt,проза\n",
}
PATTERN = "[принять] ADJ* [решение]"


@pytest.fixture(autouse=True)
def write_texts(tmp_path, monkeypatch):
    monkeypatch.chdir(write_files(tmp_path, TEXTS))
    monkeypatch.setenv("COLUMNS", "90")


def test_concordance_aligns_lines_on_match(run_cli):
    result = run_cli("concordance", PATTERN, "texts", "--sort", "left", "--top", "2")
    assert result.stdout.splitlines() == [
        "                          Они  примут решение         завтра.                        b.txt",
        "… старом здании у самой реки,  принял важное решение  о мосте.                       a.txt",
    ]
    assert "2 of 3 hits" in result.stderr


def test_concordance_prints_metadata_of_selected_documents(run_cli):
    result = run_cli("concordance", PATTERN, "texts", "--where", "Genre=проза", "--format", "jsonl")
    [row] = map(json.loads, result.stdout.splitlines())
    expected = {"left": "Они", "match": "примут решение", "right": "завтра.", "document": "b.txt", "genre": "проза"}
    assert row.items() >= expected.items()


def test_search_corpus_explains_empty_result():
    with slovnik.open_texts("texts") as project:
        assert len(project.search_corpus(PATTERN)) == 3
        assert "[принять]" in project.search_corpus("принять").attrs["empty_reason"]
        assert "1 hit" in project.search_corpus("мосте", where={"genre": "проза"}).attrs["empty_reason"]
        with pytest.raises(slovnik.SlovnikError, match="left, right, document"):
            project.search_corpus(PATTERN, sort="size")
