"""Each count that a dictionary shows equals the number of its hits."""

import random

import numpy as np
import pytest

from slovnik.dictionary.evidence.counts import (
    UnknownCountError,
    find_candidate_evidence,
    find_collocate_evidence,
    find_collocation_evidence,
    find_entry_evidence,
    find_query_evidence,
)
from slovnik.dictionary.evidence.occurrences import (
    collect_candidate_occurrences,
    collect_collocation_occurrences,
    collect_entry_occurrences,
)
from slovnik.preview.views import build_cards
from slovnik.query.concordance import build_lines
from tests.dictionary.support import get_entry
from tests.support import read_sample_chapters

MAX_SAMPLES_PER_KIND = 3
COUNTED_FIELDS = ("by_corpus", "forms", "government", "marked_stresses", "surroundings", "variants")
NOTES = (
    "Тяжёлый состав ушёл. Тяжелый вагон стоял. Тяжёлый рельс лёг. Этот догово́р подписан. Старый до́говор истёк. "
    "Новый договор готов. Интернет-магазин открыт. Наш интернет-магазин закрыт. Твой интернет магазин работает. "
    "Контактная сеть (КС) питает поезд. КС проверяют весной. Контактную сеть чинят."
)
SETTINGS = {"min_frequency": 2, "profiles__queries": ["на X"], "machine__shard_words": 1500, "vectors__epochs": 1}
ENTRIES = """
железная дорога: {variants: [железнодорожная линия, дорога]}
поезд: {variants: [состав]}
путь и: {status: accepted}
самолёт: {note: Его нет в текстах.}
"""


@pytest.fixture(scope="module")
def dictionary(create_pipeline):
    chapters = {f"{index % 2}/{name}": text for index, (name, text) in enumerate(read_sample_chapters(4).items())}
    files = chapters | {"1/notes.txt": NOTES, "../curation/entries.yml": ENTRIES}
    return create_pipeline(files, min_entries=10_000, **SETTINGS).build_dictionary()


def assert_counts_equal(item_occurrences, frequencies):
    assert np.bincount(item_occurrences[0], minlength=len(frequencies)).tolist() == frequencies.tolist()


def test_collect_occurrences_equals_every_frequency(dictionary):
    index, headwords, pairs = dictionary.index, dictionary.headwords, dictionary.results.collocations.tables.pairs
    assert (pairs["head_member"] != pairs["head"]).any() or (pairs["dependent_member"] != pairs["dependent"]).any()
    assert index.decisions.merge_counts and 0 in headwords["frequency"].tolist()
    assert_counts_equal(collect_entry_occurrences(index, headwords["key"].tolist()), headwords["frequency"])
    candidates = dictionary.candidates
    assert_counts_equal(collect_candidate_occurrences(index, candidates.index.tolist()), candidates["frequency"])
    assert_counts_equal(collect_collocation_occurrences(index, np.arange(len(pairs))), pairs["frequency"])


def test_collect_collocation_occurrences_separates_forms(create_pipeline):
    text = "Новый вагон стоял. Новый вагон ушёл. Новые вагоны шли. Новые вагоны пришли. Новые вагоны стояли."
    dictionary = create_pipeline(text, min_frequency=2, collocations__count="forms").build_dictionary()
    pairs = dictionary.results.collocations.tables.pairs
    assert sorted(pairs["frequency"]) == [2, 3]
    assert_counts_equal(collect_collocation_occurrences(dictionary.index, np.arange(len(pairs))), pairs["frequency"])


def test_find_evidence_equals_sampled_counts_of_every_kind(dictionary):
    cases_by_kind = {}
    for entry in dictionary.build_entries(dictionary.headwords["id"].tolist()):
        cases_by_kind.setdefault(entry.kind, []).append((find_entry_evidence, entry.id, "", entry.frequency))
        for field_name in COUNTED_FIELDS:
            for index, item in enumerate(getattr(entry, field_name)):
                count = item.hits if field_name == "surroundings" else item.frequency
                case = (find_entry_evidence, entry.id, f"{field_name}.{index}", count)
                cases_by_kind.setdefault(getattr(item, "kind", field_name) + " row", []).append(case)
        for row in (row for group in entry.collocations for row in group.collocations):
            cases = cases_by_kind.setdefault(f"collocation of a {entry.kind}", [])
            cases += [(find_collocation_evidence, row.id, entry_id, row.frequency) for entry_id in (entry.id, "")]
    [query] = dictionary.queries
    for slot in query.slots:
        counts = {"": slot.hits} | {f".filler.{index}": row.frequency for index, row in enumerate(slot.fillers)}
        for parameter in slot.parameters:
            counts |= {f".{parameter.name}.{value.value}": value.frequency for value in parameter.values}
        for suffix, count in counts.items():
            case = (find_query_evidence, query.id, f"{slot.slot}.{slot.pos}{suffix}", count)
            cases_by_kind.setdefault("query" + suffix.rpartition(".")[0], []).append(case)
    row_kinds = {*COUNTED_FIELDS[:-1], "preferred", "editor", "yo", "abbreviation"}
    assert {"word", "term", "preposition", "query.filler", "query.Case", *(f"{kind} row" for kind in row_kinds)} <= {
        *cases_by_kind
    }
    generator = random.Random(21)
    for cases in cases_by_kind.values():
        for find_evidence, *arguments, count in generator.sample(cases, min(len(cases), MAX_SAMPLES_PER_KIND)):
            assert len(find_evidence(dictionary, *arguments).hits) == count, arguments


def test_find_entry_evidence_equals_chart_counts(dated_pipeline):
    dictionary = dated_pipeline.build_dictionary()
    entry = get_entry(dictionary, "инженер")
    [facet] = entry.facets
    counts = {f"timeline.{index}": period.frequency for index, period in enumerate(entry.timeline)}
    counts |= {f"facets.0.{index}": value.frequency for index, value in enumerate(facet.values)}
    assert sum(counts.values()) == 2 * entry.frequency
    assert {count: len(find_entry_evidence(dictionary, entry.id, count).hits) for count in counts} == counts


def test_find_collocate_evidence_equals_comparison_counts(dictionary):
    table = dictionary.collocate_counts
    table = table.assign(entry=dictionary.headwords["id"].array.take(table["entry"].to_numpy()))
    totals = table.groupby(["entry", "label", table["id"].mask(table["id"] == "", table["word"])])["frequency"].sum()
    for arguments, total in totals.sample(10, random_state=21).items():
        assert len(find_collocate_evidence(dictionary, *arguments).hits) == total, arguments


def test_build_cards_counts_merged_variants(dictionary):
    entry, key = get_entry(dictionary, "железная дорога"), "железный дорога/NOUN"
    assert entry.frequency > dictionary.candidates.at[key, "frequency"]
    assert str(entry.frequency) in build_cards(dictionary, [key])[0]["label"].split()
    assert len(find_candidate_evidence(dictionary, key).hits) == entry.frequency


def test_find_entry_evidence_separates_merged_words(dictionary):
    entry = get_entry(dictionary, "поезд")
    for index, variant in enumerate(entry.variants):
        lines = build_lines(dictionary.corpus, find_entry_evidence(dictionary, entry.id, f"variants.{index}").hits)
        assert len(lines) == variant.frequency
        assert lines["match"].str.lower().str.startswith(variant.text).all()
    assert [variant.text for variant in entry.variants] == ["поезд", "состав"]


@pytest.mark.parametrize("count", ["forms", "forms.999", "forms.-1", "headword.0", "facets.0.0"])
def test_find_entry_evidence_rejects_unknown_count(dictionary, count):
    with pytest.raises(UnknownCountError):
        find_entry_evidence(dictionary, dictionary.ids["поезд/NOUN"], count)
