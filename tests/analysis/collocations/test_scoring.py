import pytest

from slovnik.core.errors import SlovnikError
from slovnik.runtime.settings import CollocationSettings
from tests.treebank_notation import find_pairs, format_amod_pair

SUBJECTS = ["Отец", "Сосед", "Гость", "Учитель"]


def test_score_candidates_publishes_english_collocation(create_pipeline):
    texts = (f"{name} made a decision. The uncle saw {name}." for name in ("Ann", "Bob", "Eve", "Tom"))
    pipeline = create_pipeline(*texts, language="en", collocations__min_score=CollocationSettings().min_score)
    assert pipeline.get_collocations().load().pairs.query("publishable")["text"].tolist() == ["make a decision"]


def test_entry_shows_low_scoring_pair_only_if_accepted(create_pipeline):
    files = {f"{index}.txt": f"{name} принял решение. {name} видел стол." for index, name in enumerate(SUBJECTS)}
    files["../curation/entries.yml"] = "стол:\n  collocations: {видеть стол: accepted}\n"
    dictionary = create_pipeline(files, collocations__min_score=1).build_dictionary()
    assert dictionary.collocations["text"].tolist() == ["видеть стол"]
    ranking = dictionary.collocation_ranking.rows.set_index("text")
    assert ranking.at["принять решение", "entry_id"] == ""
    assert ranking.at["принять решение", "score"] > ranking.at["видеть стол", "score"] > 0


def test_score_candidates_excludes_light_words_and_formulas(create_pipeline):
    formula = "ждал/ждать/VERB/Fin/0/root в//ADP//3/case течение//NOUN/Acc,Sing/1/obl"
    pairs = find_pairs(create_pipeline, [format_amod_pair("белый", "снег"), format_amod_pair("другой", "дом"), formula])
    assert len(pairs) == 3
    assert pairs["text"][pairs["publishable"]].tolist() == pairs["text"][pairs["score"] > 0].tolist() == ["белый снег"]


def test_score_candidates_publishes_project_relation_and_obeys_its_light_words(create_pipeline, tmp_path):
    path = tmp_path / "relations.yml"
    path.write_text(
        "relations:\n  det:\n    links: [{pattern: dependent:DET head:NOUN}]\nlight_words: [вид]\n", "utf-8"
    )
    sentences = [f"всякий//DET/Nom,Sing,Masc/2/det {noun}//NOUN/Nom,Sing,Masc/0/root" for noun in ("род", "вид")]
    pairs = find_pairs(create_pipeline, sentences, collocations__relations=path, collocations__min_score=1)
    assert pairs.sort_values("text")["publishable"].tolist() == [False, True]


def test_match_duplicate_texts_keeps_most_frequent_pair(create_pipeline):
    adjective = "вполне//ADV//2/advmod уверенный//ADJ/Nom,Sing,Masc/0/root"
    participle = "вполне//ADV//2/advmod уверенный/уверить/VERB/Part,Pass,Nom,Sing,Masc/0/root"
    pairs = find_pairs(create_pipeline, [adjective] * 5 + [participle] * 3).sort_values("frequency")
    assert pairs[["text", "publishable"]].to_numpy().tolist() == [
        ["вполне уверенный", False],
        ["вполне уверенный", True],
    ]


def test_load_collocation_scorer_names_invalid_file(create_pipeline, tmp_path):
    path = tmp_path / "scorer.npz"
    path.write_bytes(b"text")
    with pytest.raises(SlovnikError, match=r"scorer\.npz.*slovnik train collocations"):
        find_pairs(create_pipeline, [format_amod_pair("белый", "снег")], collocations__model=path)
