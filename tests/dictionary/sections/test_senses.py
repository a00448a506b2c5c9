import pytest

from slovnik.core.errors import SlovnikError
from slovnik.dictionary.model import Equivalent
from tests.dictionary.support import get_entry, list_collocation_texts

ENTRIES = """
дорога:
  subject: транспорт
  translation: {en: {way: rejected}}
  senses:
    10: Поездка.
    2:
      definition: Рельсовый путь.
      usage: разг.
      translation:
        en: [railway, railroad, road (deprecated)]
        de:
          Bahn:
      synonyms: {рельс: deprecated, чугунка: }
      collocations: [железная дорога]
      examples: {идёт на север: pinned}
      relations: {поезд: part}
"""


def test_attach_senses_numbers_senses_and_assigns_rows(build_small_dictionary):
    dictionary = build_small_dictionary(ENTRIES)
    entry = get_entry(dictionary, "дорога")
    first, second = entry.senses
    assert (first.number, second.number, entry.subject, first.usage) == (1, 2, "транспорт", "разг.")
    assert [definition.text for definition in entry.definitions] == ["Рельсовый путь.", "Поездка."]
    assert first.equivalents == (
        Equivalent("en", "railway", "preferred"),
        Equivalent("en", "railroad", "admitted"),
        Equivalent("en", "road", "deprecated"),
        Equivalent("de", "Bahn", "preferred"),
    )
    assert first.synonyms == (("рельс", "deprecated", dictionary.ids["рельс/NOUN"]), ("чугунка", "admitted", ""))
    assert list_collocation_texts(first) == ["железная дорога"]
    assert [example.text for example in first.examples] == ["Железная дорога идёт на север."]
    assert [(relation.kind, relation.target.text) for relation in first.related] == [("part", "поезд")]
    assert dictionary.decisions.unmatched == []


def test_entry_unassigned_has_remaining_rows(build_small_dictionary):
    entry = get_entry(build_small_dictionary(ENTRIES), "дорога")
    unassigned = entry.unassigned
    assert sorted([*list_collocation_texts(unassigned), "железная дорога"]) == sorted(list_collocation_texts(entry))
    assert (*entry.senses[0].examples, *unassigned.examples) == entry.examples
    assert (unassigned.definitions, unassigned.equivalents) == ((), ())
    assert entry.translations == (("en", "railway; railroad"), ("de", "Bahn"))


def test_get_equivalent_statuses_includes_rejections_and_senses(build_small_dictionary):
    dictionary = build_small_dictionary(ENTRIES)
    statuses = dictionary.decisions.get_equivalent_statuses("дорога/NOUN", dictionary.language)
    assert (statuses["en", "way"], statuses["de", "bahn"]) == ("rejected", "")


def test_reviewed_only_publishes_sense_but_not_rejected_equivalent(build_small_dictionary):
    entries = "рельс:\n  senses: [Балка.]\nвагон:\n  translation: cart (rejected)\n"
    dictionary = build_small_dictionary(entries, config="min_frequency: 1\nsite: {reviewed_only: true}")
    assert (dictionary.headwords["headword"].tolist(), dictionary.first_definitions) == (["рельс"], ["Балка."])


@pytest.mark.parametrize(
    ("senses", "message"),
    [
        ("    - definition: А.\n    - definiton: Б.\n", "line 4: unknown key «definiton». Did you mean «definition»"),
        ("    definition: А.\n", "line 3: .*«definition» is not the number of a sense"),
        ("    1:\n      synonyms: {балка: prefered}\n", "line 4: .*not «prefered»"),
        ("    - директива #include\n", "line 3: YAML reads «#include» as a comment"),
    ],
)
def test_invalid_sense_is_reported_with_line(build_small_dictionary, senses, message):
    with pytest.raises(SlovnikError, match=message):
        build_small_dictionary(f"рельс:\n  senses:\n{senses}")
