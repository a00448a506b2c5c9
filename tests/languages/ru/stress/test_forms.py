import pytest

from slovnik import stress_headword
from slovnik.languages.ru.stress.forms import restore_yo, stress_form
from slovnik.pipeline import open_pipeline
from slovnik.runtime.project import load_project
from tests.support import write_files


@pytest.mark.parametrize(
    ("form", "lemma", "pos", "features", "expected"),
    [
        ("актеру", "актёр", "NOUN", "Case=Dat|Number=Sing", "актёру"),
        ("актеру", "актер", "NOUN", "Case=Dat|Number=Sing", "актёру"),
        ("легких", "лёгкий", "ADJ", "Case=Gen|Number=Plur", "лёгких"),
        ("казенного", "казённый", "ADJ", "Case=Gen|Number=Sing", "казённого"),
        ("шел", "идти", "VERB", "", "шёл"),
        ("сестры", "сестра", "NOUN", "Case=Nom|Number=Plur", "сёстры"),
        ("сёстры", "сестра", "NOUN", "Case=Gen|Number=Sing", "сестры́"),
        ("сестры", "сестра", "NOUN", "", "сестры"),
        ("неба", "небо", "NOUN", "Case=Gen|Number=Sing", "не́ба"),
        ("неба", "нёбо", "NOUN", "Case=Gen|Number=Sing", "нёба"),
        ("узнает", "узнавать", "VERB", "", "узнаёт"),
        ("узнает", "узнать", "VERB", "", "узна́ет"),
        ("желчи", "желчь", "NOUN", "Case=Gen|Number=Sing", "же́лчи"),
        ("актера-комика", "актёр-комик", "NOUN", "Case=Gen|Number=Sing", "актёра-ко́мика"),
        ("бутявкеру", "бутявкёр", "NOUN", "Case=Dat|Number=Sing", "бутявкёру"),
        ("переходного", "переходной", "ADJ", "Case=Gen", "переходно́го"),
        ("переходного", "переходный", "ADJ", "Case=Gen", "перехо́дного"),
        ("большего", "большой", "ADJ", "Case=Gen", "большего"),
        ("большого", "больший", "ADJ", "Case=Gen", "большого"),
        ("выше", "высокий", "ADJ", "Degree=Cmp", "вы́ше"),
        ("туннеля", "тоннель", "NOUN", "Case=Gen|Number=Sing", "тунне́ля"),
    ],
)
def test_stress_form_uses_lemma_and_features(form, lemma, pos, features, expected):
    assert stress_form(restore_yo(form, lemma, pos, features), lemma, pos, features) == expected


def test_stress_headword_stresses_adjective_ending_oy():
    assert stress_headword("переходной", "ADJ").marked == "переходно́й"


TEXT = """Актер вышел на сцену. Зрители хлопали актеру. Мы ждали актера.
Небо было сухим. Врач коснулся неба. Язык прижат к небу.
Договор подписан. Стороны верны договору. Он доволен договором."""


def build_forms(directory, entries="", lemmas=""):
    files = {"corpora/a.txt": TEXT, "curation/entries.yml": entries, "curation/lemmas.yml": lemmas}
    write_files(directory, {"site_config.yml": ""} | {f"content/{name}": text for name, text in files.items()})
    with open_pipeline(load_project((), directory / "site_config.yml")) as pipeline:
        dictionary = pipeline.build_dictionary()
        entries = dictionary.build_entries(dictionary.headwords["id"].tolist())
        return {entry.headword: {form.text for form in entry.forms} for entry in entries}


def test_form_tables_restore_yo_and_apply_curation(tmp_path):
    forms = build_forms(tmp_path)
    assert forms["актёр"] == {"актёр", "актёру", "актёра"}
    assert forms["небо"] == {"не́бо", "не́ба", "не́бу"}
    forms = build_forms(tmp_path, "договор:\n  stress: до́говор\n", "небо: нёбо\n")
    assert forms["нёбо"] == {"нёбо", "нёба", "нёбу"}
    assert forms["договор"] == {"до́говор", "договору", "договором"}
