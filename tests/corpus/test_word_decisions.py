"""The decisions are tested on tables with given tagging errors, so that they do not depend on the tagger."""

import random

import pandas as pd
import pytest

from slovnik.core.identity import build_entry_key, normalize_text
from slovnik.corpus.words.contexts import COUNT_COLUMNS
from slovnik.corpus.words.decisions import decide_words
from slovnik.corpus.words.table import WordTable
from slovnik.languages import get_language
from tests.dictionary.support import get_entry


def create_row(text, lemma, pos, features="", frequency=3, is_predicted=True, **counts):
    """By default every token is confident and in the middle of a sentence."""
    counts = dict.fromkeys(COUNT_COLUMNS, 0) | dict.fromkeys(("frequency", "confident", "medial"), frequency) | counts
    key = build_entry_key([lemma], pos)
    row = {"text": text, "folded": normalize_text(text), "lemma": lemma, "pos": pos, "features": features, "key": key}
    return row | {"is_predicted": is_predicted} | counts


def decide(*rows, language="ru"):
    return decide_words(WordTable.from_rows(pd.DataFrame(rows), get_language(language)))


def get_final_rows(*rows, language="ru"):
    table, revised_rows = pd.DataFrame(rows), decide(*rows, language=language).revised_rows
    table.update(revised_rows.astype("str"))
    return table


def get_keys(*rows, language="ru"):
    return get_final_rows(*rows, language=language)["key"].tolist()


OOV_ROWS = [
    create_row("метипредом", "метипредом", "ADV", frequency=5),
    create_row("метипред", "метипред", "NOUN", "Case=Nom|Number=Sing"),
    create_row("метипреда", "метипреда", "NOUN", "Case=Nom|Number=Sing", frequency=1, confident=0),
]


def test_decide_words_gives_oov_forms_one_lemma_in_any_row_order():
    for seed in range(3):
        assert set(get_keys(*random.Random(seed).sample(OOV_ROWS, 3))) == {"метипред/NOUN"}


def test_decide_words_keeps_given_annotation():
    rows = [row | {"is_predicted": False} for row in OOV_ROWS]
    assert get_keys(*rows) == [row["key"] for row in rows]


def test_decide_words_merges_uncertain_homograph():
    rows = [
        create_row("падежей", "падёж", "NOUN", "Case=Gen|Number=Plur", confident=0),
        create_row("падеж", "падеж", "NOUN", "Case=Nom|Number=Sing", frequency=9),
    ]
    assert get_keys(*rows) == ["падеж/NOUN"] * 2


@pytest.mark.parametrize(
    ("rare_row", "frequent_row"),
    [
        (create_row("нёбо", "нёбо", "NOUN", confident=0), create_row("небо", "небо", "NOUN", frequency=30)),
        (
            create_row("часы", "часы", "NOUN", "Number=Plur", confident=0),
            create_row("час", "час", "NOUN", frequency=30),
        ),
    ],
)
def test_decide_words_keeps_distinct_word(rare_row, frequent_row):
    assert get_keys(rare_row, frequent_row) == [rare_row["key"], frequent_row["key"]]


@pytest.mark.parametrize(("number_count", "expected"), [(3, "минута/NOUN"), (0, "мина/NOUN")])
def test_decide_words_reads_unit_after_number(number_count, expected):
    assert get_keys(create_row("мин", "мина", "NOUN", "Case=Gen", after_number=number_count)) == [expected]


@pytest.mark.parametrize(("medial_count", "expected"), [(0, "anatomy/NOUN"), (2, "anatomy/PROPN")])
def test_decide_words_retags_capital_from_headings(medial_count, expected):
    rows = [create_row("Anatomy", "Anatomy", "PROPN", medial=medial_count), create_row("anatomy", "anatomy", "NOUN")]
    assert get_keys(*rows, language="en")[0] == expected


def test_decide_words_retags_oov_noun_with_adjective_ending():
    assert get_keys(create_row("muscarinic", "muscarinic", "NOUN"), language="en") == ["muscarinic/ADJ"]


def test_decide_words_excludes_second_part_of_foreign_term():
    row = create_row("brachii", "brachii", "NOUN", after_noun=3)
    assert decide(row, language="en").exclusions == {"brachii/NOUN": "fragment"}


def test_decide_words_labels_initialism_as_one_noun():
    rows = [create_row("ATP", "ATP", pos) for pos in ("PROPN", "NOUN")] + [create_row("ATPs", "ATP", "PROPN")]
    decisions = decide(*rows, language="en")
    assert set(get_keys(*rows, language="en")) == set(decisions.abbreviation_keys) == {"atp/NOUN"}


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        (create_row("Пушкин", "Пушкин", "PROPN", "NameType=Sur"), "person"),
        (create_row("Лима", "Лима", "PROPN", "NameType=Geo", in_citation=2), "person"),
        (create_row("Хведор", "Хведор", "PROPN", "NameType=Geo"), "name"),
        (create_row("Зеландия", "Зеландия", "PROPN", "NameType=Geo", in_name=3), "fragment"),
        (create_row("чн", "чн", "NOUN"), "fragment"),
        (create_row("чжуань", "чжуанить", "VERB"), "unconfirmed"),
        (create_row("см.", "сантиметр", "NOUN", "Abbr=Yes"), "unconfirmed"),
        (create_row("Франция", "Франция", "PROPN", "NameType=Geo"), None),
        (create_row("Вестеросе", "Вестерос", "PROPN", after_place_marker=2), None),
        (create_row("кореференции", "кореференция", "NOUN"), None),
    ],
)
def test_decide_words_excludes_names_and_guesses(row, expected):
    assert decide(row).exclusions.get(row["key"]) == expected


@pytest.mark.parametrize(
    ("written_count", "expected"), [(0, "падеж/NOUN"), (3, "падёж/NOUN")], ids=["never_written", "written"]
)
def test_decide_words_keeps_yo_lemma_only_if_corpus_writes_it(written_count, expected):
    rows = [create_row("падежа", "падёж", "NOUN", "Case=Gen|Number=Sing", frequency=9)]
    rows += [create_row("падёж", "падёж", "NOUN", "Case=Nom|Number=Sing")] * bool(written_count)
    assert get_keys(*rows)[0] == expected


def test_decide_words_keeps_yo_lemma_without_homograph():
    assert get_keys(create_row("ежа", "ёж", "NOUN", "Case=Gen|Number=Sing")) == ["ёж/NOUN"]


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (
            [create_row(text, "псевдотранскрипта", "NOUN") for text in ("псевдотранскрипты", "псевдотранскрипта")]
            + [create_row("псевдотранскриптов", "псевдотранскрипт", "NOUN")],
            "псевдотранскрипт/NOUN",
        ),
        ([create_row("полисемантов", "полисеманты", "NOUN", "Case=Gen|Number=Plur")], "полисемант/NOUN"),
        ([create_row("криптофразем", "криптофразема", "NOUN", "Case=Gen|Number=Plur")], "криптофразема/NOUN"),
    ],
)
def test_decide_words_selects_declension_by_attested_forms(rows, expected):
    assert set(get_keys(*rows)) == {expected}


def test_decide_words_retags_compound_participle_as_adjective():
    features = "Aspect=Perf|Case=Gen|Number=Plur|VerbForm=Part|Voice=Pass"
    row = decide(create_row("АНЦА-ассоциированных", "АНЦА-ассоциировать", "VERB", features)).revised_rows.iloc[0]
    assert (row["lemma"], row["pos"]) == ("АНЦА-ассоциированный", "ADJ")
    assert row["features"] == "Case=Gen|Degree=Pos|Number=Plur"


@pytest.mark.parametrize(("other_text", "expected"), [("ellipse", "ellipse/NOUN"), ("orbit", "ellipsis/NOUN")])
def test_decide_words_prefers_attested_lemma(other_text, expected):
    rows = [create_row("ellipses", "ellipsis", "NOUN", "Number=Plur", 9), create_row(other_text, other_text, "NOUN")]
    assert get_keys(*rows, language="en")[0] == expected


@pytest.mark.parametrize(
    ("language", "row", "expected"),
    [
        ("ru", create_row("ВИЧ-инфекции", "вич-инфекция", "NOUN"), "ВИЧ-инфекция"),
        ("ru", create_row("Гц", "гц", "NOUN", "Abbr=Yes", medial=0, after_number=3), "Гц"),
        ("ru", create_row("мкмоль", "мкмоль", "NOUN", after_number=3), "микромоль"),
        ("ru", create_row("ПОЭТИЗМОВ", "Поэтизм", "PROPN", medial=0), "поэтизм"),
        ("ru", create_row("Франция", "Франция", "PROPN", medial=0), "Франция"),
        ("en", create_row("non-English", "non-english", "ADJ"), "non-English"),
        ("en", create_row("Hg", "hg", "NOUN"), "Hg"),
    ],
)
def test_decide_words_gives_lemma_its_conventional_spelling(language, row, expected):
    assert get_final_rows(row, language=language)["lemma"].tolist() == [expected]


def test_decide_words_labels_initialism_that_occurs_only_in_plural():
    assert decide(create_row("RBCs", "RBC", "NOUN"), language="en").abbreviation_keys.tolist() == ["rbc/NOUN"]


@pytest.mark.parametrize(
    ("language", "row", "expected"),
    [
        ("ru", create_row("carry", "carry", "X", "Foreign=Yes"), "foreign"),
        ("ru", create_row("RISC-V", "RISC-V", "X", "Foreign=Yes"), None),
        ("ru", create_row("и/или", "и/или", "NOUN"), "fragment"),
        ("ru", create_row("Шегрена", "Шегрен", "PROPN", beside_noun=3), "fragment"),
        ("en", create_row("femoris", "femoris", "NOUN", beside_noun=3), "fragment"),
        ("en", create_row("virus", "virus", "NOUN", beside_noun=3), None),
        ("en", create_row("rendering", "rendering", "NOUN", before_noun=3), "fragment"),
        ("en", create_row("rendering", "rendering", "NOUN", before_noun=1), None),
        ("en", create_row("like", "like", "ADJ", beside_hyphen=3), "fragment"),
        ("en", create_row("according", "accord", "VERB"), "fragment"),
    ],
)
def test_decide_words_excludes_foreign_and_bound_words(language, row, expected):
    assert decide(row, language=language).exclusions.get(row["key"]) == expected


@pytest.mark.parametrize(
    ("word", "frequency", "attributive_count", "expected"),
    [("spinal", 3, 3, "ADJ"), ("spinal", 3, 1, "NOUN"), ("amino", 20, 20, "ADJ"), ("carbon", 20, 20, "NOUN")],
)
def test_decide_words_retags_attributive_adjective(word, frequency, attributive_count, expected):
    row = create_row(word, word, "NOUN", frequency=frequency, before_noun=attributive_count)
    assert get_keys(row, language="en") == [f"{word}/{expected}"]


def test_decide_words_excludes_noun_tagged_as_adjective():
    rows = [create_row("mass", "mass", "ADJ", before_noun=3), create_row("mass", "mass", "NOUN", frequency=4)]
    assert decide(*rows, language="en").exclusions == {"mass/ADJ": "mistagged"}


def test_decide_words_marks_coinages_as_tentative():
    rows = [
        create_row("слово-узел", "слово-узел", "NOUN"),
        create_row("ВГ", "ВГ", "PROPN"),
        create_row("кореференция", "кореференция", "NOUN"),
    ]
    assert set(decide(*rows).tentative_keys) == {"слово-узел/NOUN", "вг/NOUN"}


def test_decide_words_excludes_uncertain_minority_pos():
    rows = [create_row("внутри", "внутри", "ADV", confident=1), create_row("внутри", "внутри", "ADP", frequency=9)]
    assert decide(*rows).exclusions == {"внутри/ADV": "mistagged"}


def test_build_dictionary_publishes_abbreviations_and_only_edited_names(create_pipeline):
    pipeline = create_pipeline(
        "Схема на ПЛИС работает 15 мин в день. Мы настроили ПЛИС за 20 мин до начала. В составе ПЛИС есть блоки. "
        "Об этом писал Пушкин. Нам помог Чехов из Москвы.",
        min_frequency=1,
    )
    (pipeline.project.root / "content/curation").mkdir()
    (pipeline.project.root / "content/curation/entries.yml").write_text("Чехов: {note: Писатель.}", "utf-8")
    dictionary = pipeline.build_dictionary()
    headwords, entry = set(dictionary.headwords["headword"]), get_entry(dictionary, "ПЛИС")
    assert (entry.pos, entry.frequency, "Abbr=Yes" in entry.grammar) == ("NOUN", 3, True)
    assert headwords & {"Пушкин", "Чехов", "Москва", "мина"} == {"Чехов", "Москва"}
    assert dictionary.get_renamed_keys(["плис/PROPN"])["плис/PROPN"] == "плис/NOUN"


def test_build_dictionary_publishes_dictionary_grammar(create_pipeline):
    text = "Здесь можно лечить больных. Исследуется новый препарат. Мы видим подоцитов и врачей."
    dictionary = create_pipeline(text, min_frequency=1).build_dictionary()
    assert get_entry(dictionary, "можно").pos == "ADV"
    assert get_entry(dictionary, "исследоваться").pos == "VERB"
    assert ["Animacy=Anim" in get_entry(dictionary, word).grammar for word in ("подоцит", "врач")] == [False, True]


def test_load_corpus_assigns_one_lemma_to_uninflected_form(create_pipeline):
    text = (
        "Он ничтоже сумняшеся подписал бумагу. Ничтоже сумняшеся, она вошла в дом. "
        "Автор, ничтоже сумняшеся, объявил себя гением. Они ничтоже сумняшеся продали дом."
    )
    words = create_pipeline(text).corpus.words
    assert words.loc[words["lemma"].str.startswith("сумн"), "frequency"].tolist() == [4]


def test_load_corpus_preserves_uppercase_lemma(create_pipeline):
    words = create_pipeline(
        "Схема на ПЛИС работает. ПЛИС состоит из блоков. Мы настроили ПЛИС. ДОМ и дом."
    ).corpus.words
    assert {"ПЛИС", "дом"} <= set(words["lemma"])
