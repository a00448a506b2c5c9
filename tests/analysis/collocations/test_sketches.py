import pytest

from tests.support import read_sample_chapters

SUBJECTS = ["Отец", "Сосед", "Гость", "Учитель"]


@pytest.fixture(scope="module")
def dictionary(create_pipeline):
    return create_pipeline(read_sample_chapters(18)).build_dictionary()


def get_collocations(dictionary, key):
    [entry] = dictionary.build_entries([dictionary.ids[key]])
    return {collocation.text: collocation for group in entry.collocations for collocation in group.collocations}


def test_build_sketches_inflects_whole_term_in_collocations(dictionary):
    collocations = get_collocations(dictionary, "безопасность движение/NOUN")
    assert "обеспечивать безопасность движения" in collocations
    for text, collocation in collocations.items():
        assert "движения" in text
        assert collocation.example.pieces[1].count(" ") >= 2


def test_build_sketches_scores_collocations_above_free_phrases(dictionary):
    scores = dictionary.results.collocations.tables.pairs.groupby("text")["score"].max()
    assert scores[["пропускная способность", "земляное полотно", "обеспечивать безопасность движения"]].min() > 0.7
    assert scores[scores.index.str.startswith(("машинист видит", "поезд проходит"))].max() < 0.4


def test_published_collocations_have_unique_ids(dictionary):
    assert dictionary.collocations["id"].is_unique


def test_multiword_headwords_are_unique(dictionary):
    assert dictionary.headwords.query("word < 0")["headword"].is_unique


def test_sketch_omits_collocations_with_light_word(create_pipeline):
    texts = [f"{subject} очень любит чай. {subject} горячо любит сына." for subject in SUBJECTS]
    dictionary = create_pipeline(*texts).build_dictionary()
    assert {"очень любить", "горячо любить"} & get_collocations(dictionary, "любить/VERB").keys() == {"горячо любить"}
    assert "очень любить" not in set(dictionary.collocation_ranking.rows["text"])


def test_collocation_has_count_of_entry_with_same_text(dictionary):
    frequency_by_headword = dictionary.headwords.set_index("headword")["frequency"]
    # An entry that includes an abbreviation lists the count of its full form among its variants.
    for entry in dictionary.build_entries(sorted({entry_id for entry_id, _, _ in dictionary.abbreviation_forms})):
        frequency_by_headword[entry.headword] = {row.text: row.frequency for row in entry.variants}[entry.headword]
    rows = dictionary.collocations[dictionary.collocations["text"].isin(frequency_by_headword.index)]
    assert len(rows) > 10
    assert rows["frequency"].tolist() == frequency_by_headword[rows["text"]].tolist()
    assert (dictionary.collocations.groupby("text")["frequency"].nunique() == 1).all()


def test_headwords_include_toponyms_but_not_personal_names(create_pipeline):
    texts = [f"{verb} Грушенька с Иваном в Москву." for verb in ("Едет", "Уехала", "Вернулась")]
    headwords = create_pipeline(*texts).build_dictionary().headwords
    assert headwords.query("pos == 'PROPN'")["headword"].tolist() == ["Москва"]


@pytest.mark.parametrize(
    ("template", "key", "expected"),
    [
        ("{} достиг высшей степени.", "степень/NOUN", {"высшая степень"}),
        ("{} боролся с смертью.", "смерть/NOUN", {"бороться со смертью"}),
        ("{} встретил пьяную шлюху.", "пьяный/ADJ", set()),
    ],
)
def test_sketch_shows_publishable_collocations_in_citation_form(create_pipeline, template, key, expected):
    dictionary = create_pipeline(*map(template.format, SUBJECTS)).build_dictionary()
    actual = get_collocations(dictionary, key).keys()
    assert expected <= actual if expected else not actual
