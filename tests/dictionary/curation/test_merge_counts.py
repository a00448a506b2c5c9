import pytest

from tests.dictionary.support import create_dictionary_factory, get_entry


@pytest.fixture(scope="module")
def build_two_corpus_dictionary(tmp_path_factory):
    texts = {
        "a/1.txt": "Верхнее строение пути изнашивается. Мастер осмотрел верхнее строение пути.",
        "a/2.txt": "Рабочие привезли балласт.",
        "b/1.txt": "Бригада чинит верхнее строение пути.",
        "b/2.txt": "Верхнее строение стоит дорого.",
        "b/3.txt": "Инженер изучает строение пути.",
    }
    return create_dictionary_factory(tmp_path_factory.mktemp("merges"), texts, "min_frequency: 1")


@pytest.mark.parametrize(
    ("target", "variant", "by_corpus", "document_count"),
    [
        ("верхнее строение пути", "верхнее строение", [2, 2], 3),
        ("верхнее строение", "строение пути", [2, 3], 4),
        ("строение", "верхнее строение", [2, 3], 4),
        ("верхнее строение пути", "балласт", [3, 1], 3),
    ],
)
def test_count_merges_counts_union_of_occurrences(
    build_two_corpus_dictionary, target, variant, by_corpus, document_count
):
    entry = get_entry(build_two_corpus_dictionary(f"{target}:\n  variants: [{variant}]"), target)
    assert [corpus.frequency for corpus in entry.by_corpus] == by_corpus
    assert (entry.frequency, entry.documents) == (sum(by_corpus), document_count)
    assert sum(member.frequency for member in entry.variants) == entry.frequency
