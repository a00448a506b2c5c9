import pytest

from slovnik import stress_headword, stress_word
from slovnik.core.language import Stress


def strip_stress_marks(word):
    return word.replace("\u0301", "")


@pytest.mark.parametrize(
    ("expected", "status"),
    [
        ("желе́зная", "norm"),
        ("Москва́", "norm"),
        ("РАБО́ТА", "norm"),
        ("зеле́ный", "norm"),
        ("трёхэта́жный", "norm"),
        ("ку́пля-прода́жа", "norm"),
        ("како́й-нибудь", "norm"),
        ("ба́ржа́", "doublet"),
        ("ну́жны́", "doublet"),
        ("зелёный", "plain"),
        ("стол", "plain"),
        ("", "plain"),
        ("server", "plain"),
        ("интерне́т-магази́н", "inferred"),
        ("3D-печа́ть", "inferred"),
        ("маршрутизи́рующего", "inferred"),
        ("микроархитекту́рами", "inferred"),
        ("токениза́ция", "inferred"),
        ("четырёхпроце́ссорный", "inferred"),
        ("неподпи́санного", "inferred"),
        ("переадресо́вывает", "inferred"),
        ("бутя́вка", "inferred"),
        ("антецеде́нт", "inferred"),
        ("тестбенч", "unknown"),
        ("ОАО", "unknown"),
        ("ВСиСУ", "unknown"),
        ("ЕЯ-запро́с", "inferred"),
        ("холецистэктоми́я", "inferred"),
        ("ритуксима́бом", "inferred"),
        ("пора́ньше", "inferred"),
        ("по́дня́л", "doublet"),
        ("удало́сь", "norm"),
        ("интернет-тестбенч", "unknown"),
        ("а" * 5000, "unknown"),
    ],
    ids=lambda value: value[:20],
)
def test_stress_word_returns_mark_and_status(expected, status):
    stress = stress_word(strip_stress_marks(expected))
    assert (stress.marked, stress.status) == (expected, status)


@pytest.mark.parametrize(
    ("expected", "lemma", "pos", "features"),
    [
        ("ру́ки", "рука", "NOUN", "Case=Nom|Number=Plur"),
        ("руки́", "рука", "NOUN", "Case=Gen|Number=Sing"),
        ("ле́су", "лес", "NOUN", "Case=Dat|Number=Sing"),
        ("лесу́", "лес", "NOUN", "Case=Loc|Number=Sing|Subcase=Loc2"),
        ("до́ма", "дома", "ADV", ""),
        ("дома́", "дом", "NOUN", "Case=Acc|Number=Plur"),
        ("уже́", "уже", "ADV", ""),
        ("у́же", "узкий", "ADJ", "Degree=Cmp"),
        ("пото́м", "потом", "ADV", ""),
        ("по́том", "пот", "NOUN", "Case=Ins|Number=Sing"),
        ("сто́ит", "стоить", "VERB", ""),
        ("стои́т", "стоять", "VERB", ""),
        ("са́мом", "самый", "ADJ", "Case=Loc"),
        ("само́м", "сам", "DET", "Case=Loc"),
        ("бо́льшая", "больший", "ADJ", ""),
        ("смотри́те", "смотреть", "VERB", "Mood=Imp|Number=Plur|Person=2|VerbForm=Fin"),
        ("смо́трите", "смотреть", "VERB", "Mood=Ind|Number=Plur|Person=2|Tense=Pres|VerbForm=Fin"),
        ("отре́зать", "отрезать", "VERB", "Aspect=Perf|VerbForm=Inf"),
        ("отреза́ть", "отрезать", "VERB", "Aspect=Imp|VerbForm=Inf"),
        ("се́ла", "сесть", "VERB", "Gender=Fem|Number=Sing|Tense=Past"),
        ("села́", "село", "NOUN", "Case=Gen|Number=Sing"),
    ],
)
def test_stress_word_disambiguates_homographs_by_lemma_and_features(expected, lemma, pos, features):
    assert stress_word(strip_stress_marks(expected), lemma, pos, features).marked == expected


def test_stress_word_leaves_ambiguous_homograph_unmarked():
    stress = stress_word("руки")
    assert (stress.marked, stress.status, set(stress.readings)) == ("руки", "homograph", {"ру́ки", "руки́"})


@pytest.mark.parametrize("readings", [{"за́мок", "замо́к"}, {"о́рган", "орга́н"}, {"му́ка", "мука́"}])
def test_stress_headword_lists_readings_of_homonyms(readings):
    stress = stress_headword(strip_stress_marks(min(readings)), "NOUN")
    assert (stress.status, set(stress.readings)) == ("homograph", readings)


def test_stress_word_lists_substandard_stress_as_also_recorded():
    stress = stress_word("включит", "включить", "VERB")
    assert stress == Stress("включи́т", "norm", also_recorded=("вклю́чит",))


def test_stress_word_replaces_existing_mark():
    assert stress_word("ра́бота").marked == "рабо́та"
