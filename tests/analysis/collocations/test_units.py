import pytest

from tests.treebank_notation import find_pairs

MINISTER = (
    "министра/министр/NOUN/Gen,Sing,Masc/0/root {0}их/{0}ий/ADJ/Gen,Plur/3/amod дел/дело/NOUN/Gen,Plur,Neut/1/nmod"
)
BARE_MINISTER = "министра/министр/NOUN/Gen,Sing,Masc/0/root дел/дело/NOUN/Gen,Plur,Neut/1/nmod"
RUSSIAN_CASES = {
    ("рак молочной железы", "nmod:Gen"): (
        "раком/рак/NOUN/Ins,Sing,Masc/0/root молочной/молочный/ADJ/Gen,Sing,Fem/3/amod "
        "железы/железа/NOUN/Gen,Sing,Fem/1/nmod"
    ),
    ("на фоне терапии", "nmod:Gen"): (
        "на//ADP//2/case фоне/фон/NOUN/Loc,Sing,Masc/0/root терапии/терапия/NOUN/Gen,Sing,Fem/2/nmod"
    ),
    ("квалифицированная электронная подпись", "amod"): (
        "квалифицированной/квалифицированный/ADJ/Ins,Sing,Fem/3/amod электронной/электронный/ADJ/Ins,Sing,Fem/3/amod "
        "подписью/подпись/NOUN/Ins,Sing,Fem/0/root"
    ),
    ("больные АГ", "nmod:Ins"): "больных/больной/NOUN/Gen,Plur,Masc/0/root АГ/ага/NOUN/Ins,Sing,Masc/1/nmod",
    ("вводить в камеру", "obl:в:Acc"): (
        "вводят/вводить/VERB/Fin,Act/0/root 5//NUM//3/nummod мл//NOUN/Acc,Plur/1/obj в//ADP//5/case "
        "камеру/камера/NOUN/Acc,Sing,Fem/1/obl"
    ),
}
ENGLISH_CASES = {
    ("black holes in galaxies", "nmod:in"): (
        "black//ADJ//2/amod holes/hole/NOUN/Plur/0/root in//ADP//4/case galaxies/galaxy/NOUN/Plur/2/nmod"
    ),
    ("drop out of school", "obl:of"): (
        "dropped/drop/VERB/Fin/0/root out//ADP//4/case of//ADP//4/case school//NOUN/Sing/1/obl"
    ),
    ("in the long run", "amod"): "in//ADP//4/case the//DET//4/det long//ADJ//4/amod run//NOUN/Sing/0/root",
    ("change one's mind", "obj"): "changed/change/VERB/Fin/0/root her//PRON//3/nmod:poss mind//NOUN/Sing/1/obj",
}


@pytest.fixture(scope="module")
def citations(create_pipeline):
    tables = [
        find_pairs(create_pipeline, [*cases.values()] * 6, language=language)
        for language, cases in (("ru", RUSSIAN_CASES), ("en", ENGLISH_CASES))
    ]
    return {pair for table in tables for pair in zip(table["text"], table["relation"], strict=True)}


@pytest.mark.parametrize("pair", [*RUSSIAN_CASES, *ENGLISH_CASES], ids=lambda pair: pair[0])
def test_select_units_cites_whole_attested_phrase(citations, pair):
    assert pair in citations


@pytest.mark.parametrize(
    ("bare_count", "expected"),
    [
        (1, [["министр внешних дел", 6, False], ["министр внутренних дел", 4, True]]),
        (5, [["министр дел", 15, False]]),
    ],
)
def test_select_units_counts_each_unit_unless_bare_pair_is_attested(create_pipeline, bare_count, expected):
    sentences = [MINISTER.format("внешн")] * 6 + [MINISTER.format("внутренн")] * 4 + [BARE_MINISTER] * bare_count
    pairs = find_pairs(create_pipeline, sentences).query("relation == 'nmod:Gen'").sort_values("text")
    assert pairs[["text", "frequency", "is_alternative"]].to_numpy().tolist() == expected


def test_find_collocations_cites_plural_after_attribute_that_prefers_it(create_pipeline):
    template = "different//ADJ//2/amod {}/{}/NOUN/{}/0/root"
    nouns = (
        [("stimuli", "stimulus", "Plur")] * 3 + [("stimulus", "stimulus", "Sing")] * 2 + [("ways", "way", "Plur")] * 5
    )
    pairs = find_pairs(create_pipeline, [template.format(*noun) for noun in nouns], language="en")
    assert set(pairs["text"]) == {"different stimuli", "different ways"}


def test_find_collocations_ignores_capitals_of_headings(create_pipeline):
    text = "".join(f"# Chapter {number} Social Construction\n\nWe begin part {number}.\n\n" for number in range(5))
    pipeline = create_pipeline({"book.md": text + "Gender is a social construction."}, language="en", min_frequency=1)
    texts = pipeline.get_collocations().load().pairs["text"]
    assert set(texts[texts.str.lower() == "social construction"]) == {"social construction"}


def test_select_units_cites_whole_hyphenated_attribute(create_pipeline):
    text = " ".join(f"The state helps low-income families in {year}." for year in range(1990, 1996))
    texts = set(create_pipeline(text, language="en").get_collocations().load().pairs["text"])
    assert "low-income families" in texts
    assert "income families" not in texts
