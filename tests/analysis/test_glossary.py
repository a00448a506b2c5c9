import pytest

from slovnik.analysis.glossary import IndexEntry, Locator, Section, Sense, compile_glossary

TEXT = """# Вагоны

Вагон — это повозка, которая идёт по рельсам. Грузовой вагон — это вагон для грузов.

# Поезда

Пассажирский вагон — это вагон для людей. Грузовой вагон ставят в хвост. Вагоны давят на верхнее строение пути (ВСП).
"""


@pytest.fixture(scope="module")
def glossary(create_pipeline):
    pipeline = create_pipeline({"book/wagons.md": TEXT}, min_frequency=1)
    return compile_glossary(
        pipeline.corpus, pipeline.get_terms().load(), pipeline.get_definitions().load(), "wagons.md", pipeline.workers
    )


def test_compile_glossary_sorts_entries_and_adds_locators(glossary):
    assert [entry.term for entry in glossary.entries] == ["вагон", "ВСП", "грузовой вагон", "пассажирский вагон"]
    assert glossary.entries[1].full_forms == (Sense("верхнее строение пути", Locator(2)),)
    assert glossary.entries[2].senses == (Sense("вагон для грузов", Locator(1)),)
    assert "вагон" in glossary.keywords


def test_compile_glossary_nests_phrases_under_head_with_section_locators(glossary):
    heading = next(entry for entry in glossary.index if entry.term == "вагон")
    assert IndexEntry("грузовой вагон", (Locator(1, defines=True), Locator(2))) in heading.subentries
    assert glossary.sections == (Section(1, "Вагоны", ""), Section(2, "Поезда", ""))
