"""An abbreviation and its full form share one entry."""

import pytest

from slovnik.dictionary.evidence.occurrences import collect_entry_occurrences
from slovnik.dictionary.lookup import find_entry
from slovnik.site.search import _iter_search_records
from tests.dictionary.support import create_dictionary_factory, get_entry, list_collocation_texts

TEXT = """Рабочие осмотрели верхнее строение пути (ВСП). Верхнее строение пути требует ухода.
Бригада ремонтирует ВСП.
Зимой путейцы ремонтируют ВСП.
Весной они тоже ремонтируют ВСП.
На станции стоит пункт контроля (ПК). Диспетчер включил персональный компьютер (ПК). Потом ПК сломался."""
FULL_FORM, FULL_KEY = "верхнее строение пути", "верхний строение путь/NOUN"


@pytest.fixture(scope="module")
def build_dictionary(tmp_path_factory):
    return create_dictionary_factory(
        tmp_path_factory.mktemp("abbreviations"),
        {f"{index}.txt": line for index, line in enumerate(TEXT.splitlines())},
        "min_frequency: 2",
    )


def list_headwords(dictionary):
    return dictionary.headwords["headword"].tolist()


def test_entry_counts_full_form_and_abbreviation(build_dictionary):
    dictionary = build_dictionary()
    entry = get_entry(dictionary, FULL_FORM)
    assert "ВСП" not in list_headwords(dictionary)
    assert [(variant.text, variant.kind, variant.frequency) for variant in entry.variants] == [
        (FULL_FORM, "preferred", 2),
        ("ВСП", "abbreviation", 4),
    ]
    assert [link.text for link in entry.abbreviations] == ["ВСП"]
    assert entry.frequency == len(collect_entry_occurrences(dictionary.index, [FULL_KEY])[1]) == 6


def test_abbreviation_leads_to_shared_entry_by_old_key_name_and_search(build_dictionary):
    dictionary = build_dictionary()
    [short_key] = dictionary.decisions.abbreviations
    assert dictionary.get_renamed_keys([short_key])[short_key] == FULL_KEY
    assert find_entry(dictionary, "ВСП").headword == FULL_FORM
    records = _iter_search_records(dictionary, type("Shell", (), {"interface": "ru"}))
    assert [record.link.text for record in records if record.form_counts["всп"]] == [FULL_FORM]


def test_shared_entry_lists_accepted_collocation_of_abbreviation(build_dictionary):
    dictionary = build_dictionary(f"{FULL_FORM}: {{collocations: {{ремонтировать ВСП: accepted}}}}")
    assert "ремонтировать ВСП" in list_collocation_texts(get_entry(dictionary, FULL_FORM))
    assert not dictionary.decisions.unmatched


def test_shared_entry_keeps_edits_of_abbreviation(build_dictionary):
    edits = "ВСП: {status: accepted, definition: Рельсы и шпалы., note: Заметка., translation: {en: track}}"
    entry = get_entry(build_dictionary(edits), FULL_FORM)
    assert (entry.definitions[0].text, entry.note, entry.reviewed) == ("Рельсы и шпалы.", "Заметка.", True)
    assert dict(entry.translations) == {"en": "track"}


@pytest.mark.parametrize(
    "edits", [f"ВСП: {{relations: {{{FULL_FORM}: rejected}}}}", f"{FULL_FORM}: {{relations: {{ВСП: rejected}}}}"]
)
def test_rejected_link_separates_entries(build_dictionary, edits):
    dictionary = build_dictionary(edits)
    short_entry, full_entry = get_entry(dictionary, "ВСП"), get_entry(dictionary, FULL_FORM)
    assert (short_entry.frequency, full_entry.frequency) == (4, 2)
    assert not (short_entry.full_forms or short_entry.variants or full_entry.abbreviations)


def test_rejected_full_form_leaves_abbreviation_published(build_dictionary):
    assert not get_entry(build_dictionary(f"{FULL_FORM}: {{status: rejected}}"), "ВСП").full_forms


def test_ambiguous_abbreviation_lists_readings(build_dictionary):
    entry = get_entry(build_dictionary(), "ПК")
    assert {link.text for link in entry.full_forms if link.id} == {"пункт контроля", "персональный компьютер"}
    assert not entry.variants
