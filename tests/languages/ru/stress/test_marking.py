import random
import re

import pytest
import yaml
from typer.testing import CliRunner

from slovnik import mark_texts, stress_conflicts
from slovnik.cli import app
from slovnik.languages.ru.stress import tokens

ACUTE = "\u0301"


@pytest.mark.parametrize(
    "expected",
    [
        "Он уже́ до́ма, а пото́м уе́дет.",
        "У неё краси́вые ру́ки.",
        "Э́то кисть пра́вой руки́.",
        "права́ челове́ка",
        "ши́на а́дреса",
        "Мы сиде́ли на берегу́ реки́.",
        "Она́ взяла́ де́ньги за э́ту рабо́ту.",
        "В конце́ го́да бы́ли ска́заны э́ти слова́.",
        "На са́мом де́ле э́то больша́я рабо́та.",
        "Желе́зная\r\n\r\n  рабо́та\t—\u00a0зеле́ная и зелёная…\n",
        "Он ждал два часа́, а не о́коло ча́са.",
        "Врач говори́л о кро́ви.",
        "Он был весь в крови́.",
        "Биле́т сто́ит до́рого.",
        "Э́то име́ют в виду́.",
        "доро́\u00adгами",
        "но́выи\u0306",
        "б\u0061́за",
        "https://пример.рф/новости",
        "",
    ],
)
def test_mark_texts_marks_running_text(expected):
    assert mark_texts([expected.replace(ACUTE, "")]) == [expected]


@pytest.mark.parametrize(("line", "word"), [("И старый замок у реки", "за́мок"), ("И на двери висит замок", "замо́к")])
def test_mark_texts_disambiguates_homographs_by_meter(line, word):
    stanza = f"Над полем утренним туман,\nВдали чернеет старый сад,\n{line},\nИ птицы медленно летят."
    assert word in mark_texts([stanza])[0]


def test_mark_texts_selects_recorded_variant_by_meter():
    line = "И включит сторож свой фонарь"
    stanza = f"Над полем утренним туман,\nВдали чернеет старый сад,\n{line},\nИ птицы медленно летят."
    assert "вклю́чит" in mark_texts([stanza])[0]


def test_mark_texts_preserves_existing_marks():
    assert mark_texts(["до́рога и бóльшая вода"]) == ["до́рога и бóльшая вода́"]


def test_mark_texts_only_inserts_marks_at_any_batch_size(monkeypatch):
    fragments = [
        "вода",
        "руки",
        "Ёлка",
        "кто-то",
        "за́мок",
        "é",
        "😀",
        "7",
        " ",
        " ",
        "\n",
        "\r\n",
        ".",
        "-",
        "\u00ad",
        ACUTE,
    ]
    rng = random.Random(1)
    texts = ["".join(rng.choices(fragments, k=rng.randrange(12))) for _ in range(200)]
    marked_texts = mark_texts(texts)
    assert [text.replace(ACUTE, "") for text in marked_texts] == [text.replace(ACUTE, "") for text in texts]
    assert mark_texts(marked_texts) == marked_texts != texts
    conflicts = stress_conflicts(marked_texts)
    assert [marked_texts[row.text][row.start : row.end] for row in conflicts.itertuples()] == list(conflicts["word"])
    monkeypatch.setattr(tokens, "MAX_BATCH_CHARACTERS", 300)
    assert mark_texts(texts) == marked_texts
    assert stress_conflicts(marked_texts).equals(conflicts)


def test_mark_texts_accepts_empty_input():
    assert mark_texts([]) == []


def test_stress_command_prints_marked_text(tmp_path):
    (tmp_path / "text.txt").write_bytes("Железная дорога\n".encode())
    assert CliRunner().invoke(app, ["stress", str(tmp_path / "text.txt")]).stdout == "Желе́зная доро́га\n"


def test_mark_texts_passes_shared_cases(shared):
    failed_indices = set()
    for index, case in enumerate(yaml.safe_load((shared / "cases.yml").read_bytes())["stress"]):
        (marked_text,) = mark_texts([case["text"].lower()], language=case.get("lang", "ru"))
        unmarked_count = sum(ACUTE not in word for word in marked_text.split())
        # A case capitalizes each vowel that may be stressed.
        marked_vowels = [
            expected_word[match.start() - mark_index - 1]
            for expected_word, word in zip(case["text"].split(), marked_text.split(), strict=True)
            for mark_index, match in enumerate(re.finditer(ACUTE, word))
        ]
        if unmarked_count > case["unmarked"] or not all(map(str.isupper, marked_vowels)):
            failed_indices.add(index)
    assert failed_indices == set()
