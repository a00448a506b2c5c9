import pytest

from slovnik import stress_conflicts


@pytest.mark.parametrize(
    ("text", "norm", "verdict"),
    [
        ("Это доро́га.", "доро́га", "agrees"),
        ("Это ката́лог.", "катало́г", "conflict"),
        ("Он вклю́чит свет.", "включи́т", "also-recorded"),
        ("Плывёт баржа́.", "ба́ржа́", "agrees"),
        ("Это бóльшая часть.", "бо́льшая", "agrees"),
        ("Это свёкла́.", "свёкла", "conflict"),
        ("Это раб́ота.", "рабо́та", "conflict"),
        ("Это во́доснабже́ние.", "водоснабже́ние", "agrees"),
        ("Я знаю, что́ он купил.", "что", "agrees"),
        ("Это тестбе́нч.", "", "unknown"),
        ("Это токе́низация.", "токениза́ция", "unknown"),
    ],
)
def test_stress_conflicts_compares_marks_with_standard_stress(text, norm, verdict):
    (row,) = stress_conflicts(["Без знаков, café с André’ем.", text]).itertuples()
    assert (row.text, text[row.start : row.end], row.norm, row.verdict) == (1, row.word, norm, verdict)


def test_stress_conflicts_returns_columns_for_empty_input():
    assert list(stress_conflicts([]).columns) == ["text", "start", "end", "word", "lemma", "pos", "norm", "verdict"]
