import pytest

from slovnik.languages.ru import morphology


def get_lemmas(spelling, pos=None):
    return {lemma for lemma, tag, _ in morphology.get_readings(spelling) if pos in (None, tag.pos)}


def get_features(spelling):
    return {feature for _, tag, _ in morphology.get_readings(spelling) for feature in tag.features.split("|")}


@pytest.mark.parametrize(
    ("spelling", "expected"),
    [
        ("счастием", {"счастье"}),
        ("рукою", {"рука"}),
        ("денег", {"деньги"}),
        ("лучших", {"лучший"}),
        ("должна", {"должен"}),
        ("черт", {"чёрт", "черта"}),
        ("чёрт", {"чёрт"}),
        ("Юрьевича", {"Юрьевич"}),
        ("Вронского", {"Вронский"}),
        ("США", {"США"}),
        ("ТК", {"ТК"}),
        ("Нью-Йорка", {"Нью-Йорк"}),
        ("Ростове-на-Дону", {"Ростов-на-Дону"}),
        ("человека-паука", {"человек-паук"}),
        ("IP-адреса", {"IP-адрес"}),
        ("сказал-то", {"сказать"}),
        ("нейросетями", {"нейросеть"}),
        ("токенизатора", {"токенизатор"}),
        ("явилася", {"явиться"}),
        ("безконечный", {"бесконечный"}),
        ("1990-х", {"1990-й"}),
        ("АЛУ", {"АЛУ"}),
        ("нереабилитирующим", {"нереабилитирующий"}),
        ("млн", {"миллион"}),
    ],
)
def test_get_readings_returns_expected_lemmas(spelling, expected):
    assert get_lemmas(spelling) == expected


def test_get_readings_excludes_invalid_verb_lemmas():
    assert get_lemmas("верификационного", "ADJ") == {"верификационный"}
    assert not get_lemmas("верификационного", "VERB")


@pytest.mark.parametrize(("spelling", "name"), [("Кити", "Кити"), ("Базарова", "Базаров"), ("Ивановой", "Иванова")])
def test_get_readings_adds_proper_noun_for_capitalized_word(spelling, name):
    assert name in get_lemmas(spelling, "PROPN")


@pytest.mark.parametrize("spelling", ["Кодекса", "Федерации", "вера"])
def test_get_readings_omits_proper_noun_for_frequent_noun(spelling):
    assert not get_lemmas(spelling, "PROPN")


@pytest.mark.parametrize(
    ("spelling", "feature", "expected"),
    [
        ("лесу", "Subcase=Loc2", True),
        ("связи", "Subcase=Loc2", False),
        ("смеху", "Case=Par", True),
        ("смеха", "Case=Par", False),
    ],
)
def test_get_readings_keeps_secondary_case_only_for_distinct_form(spelling, feature, expected):
    assert (feature in get_features(spelling)) == expected
