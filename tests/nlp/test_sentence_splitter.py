import random

import numpy as np
import pytest
import yaml

from slovnik.core import limits
from slovnik.languages import get_language
from slovnik.nlp.language_detection import find_foreign_sentences
from slovnik.nlp.sentence_splitter import split_sentences
from slovnik.readers.plain import parse_plain_text


@pytest.mark.parametrize(
    ("language_code", "delimited_text"),
    [
        ("ru", "Поезд ушёл.|Мы остались!|Почему?|Не знаю…|Так вышло."),
        ("ru", "Отвар снимает жар.3,7|Это проверено."),
        ("ru", "Схема дана на рис.12 Приложения."),
        ("en", "Frost cracks the stone.[4, 9]|Rain follows."),
        ("en", "Frost cracks the stone.7–9|Rain follows."),
        ("en", "Install python3.12 First Edition."),
        ("en", "It appeared in Am. J. Med. 44 last year."),
        ("en", "Cut a 3 in. strip."),
        ("en", "Work ends at 6 p.m.|Trains run later."),
        ("en", "Work ends at 6 p.m. Friday or at 4 p.m. EST."),
        ("ru", "Писал А. С. Пушкин и В. Даль.|Потом другие."),
        ("ru", "Доклад сделал Иванов И. И.|Он был краток."),
        ("ru", "У него гепатит В.|Лечение долгое."),
        ("ru", "Правил Пётр I.|Флот рос."),
        ("ru", "Нагрели до 40 °С.|Раствор помутнел."),
        ("ru", "Дом стоит в г. Туле на ул. Мира, д. 5.|Он стар."),
        ("ru", "Мост открыли в 1905 г.|Строили его долго."),
        ("ru", "Рельсы, шпалы и т. д.|Балласт отдельно, т. е. Петров прав."),
        ("ru", "Мы гордимся им.|Завод им. Лихачёва закрыт."),
        ("ru", "Думали о нем.|Левин молчал, не разжимая губ.|Вальс (нем. Walzer) стих."),
        ("ru", "Глава V.1. Обмен участков"),
        ("ru", "Сварите рис.|Затем см. рис. 5 и табл. 2."),
        ("ru", "1. Договор заключают письменно.|2. Иное ничтожно."),
        ("ru", "Статья 5.1. Обычаи"),
        ("ru", "Это сказано в статье 5.|Иное ничтожно."),
        ("ru", "См. п. 2 ст. 5.|Иное ничтожно."),
        ("ru", "— Где он? — спросила она.|— Ушёл."),
        ("ru", "Книга «Путь. Начало» (Тула. Второе издание) вышла.|Её ждали."),
        ("ru", "Он сказал: «Иди».|Я пошёл."),
        ("ru", "Уплачена тамож. пошлина."),
        ("ru", "Это конец.|Начало было лучше."),
        ("en", "Dr. Smith met J. R. Jones in the U.S. last May.|They talked."),
        ("en", "See Fig. 3, e.g. the hub.|It turns at 1.5 m/s."),
        ("en", 'He said no.|"Why?" she asked.'),
        ("ru", "В. Договор заключают письменно."),
        ("en", "A. The rotor turns."),
        ("en", "We sell bolts, nuts, etc.|Prices vary."),
    ],
)
def test_split_sentences_finds_sentence_boundaries(language_code, delimited_text):
    assert split_sentences(
        [delimited_text.replace("|", " ")], get_language(language_code)
    ).texts == delimited_text.split("|")


def test_split_sentences_segments_shared_cases(shared):
    failed_indices = set()
    for index, case in enumerate(yaml.safe_load((shared / "cases.yml").read_bytes())["sentences"]):
        paragraphs = [paragraph.text for paragraph in parse_plain_text(case["text"])]
        if len(split_sentences(paragraphs, get_language(case.get("lang", "ru"))).texts) != case["count"]:
            failed_indices.add(index)
    assert failed_indices == set()


@pytest.mark.parametrize("language_code", ["ru", "en"])
def test_split_sentences_is_lossless_and_independent_of_batch(language_code):
    rng = random.Random(1)
    fragments = [
        *".....,!?«»\"()—-'+#@\u0301😀",
        *[" "] * 12,
        "Он",
        "дом",
        "г",
        "А",
        "5",
        "т",
        "Mr",
        "n't",
        "Статья",
        "U.S.",
    ]
    paragraphs = ["".join(rng.choices(fragments, k=rng.randrange(14))) for _ in range(400)]

    def get_paragraph_tokens(sentences, paragraph_index):
        return [
            [
                (
                    sentences.texts[index][sentences.start[token_index] : sentences.end[token_index]],
                    sentences.spellings[sentences.form[token_index]],
                )
                for token_index in range(*sentences.bounds[index : index + 2])
            ]
            for index in np.flatnonzero(sentences.paragraph == paragraph_index)
        ]

    batch = split_sentences(paragraphs, get_language(language_code))
    assert len(set(batch.spellings)) == len(batch.spellings) == len(set(batch.form))
    for index, paragraph in enumerate(paragraphs):
        unbatched_tokens = get_paragraph_tokens(split_sentences([paragraph], get_language(language_code)), 0)
        assert unbatched_tokens == get_paragraph_tokens(batch, index), paragraph
        assert "".join(text for sentence in unbatched_tokens for text, _ in sentence) == paragraph.replace(" ", "")


@pytest.mark.parametrize("paragraphs", [[], [""], [" ", ""]])
def test_split_sentences_accepts_empty_input(paragraphs):
    sentences = split_sentences(paragraphs, get_language("ru"))
    assert (sentences.texts, list(sentences.bounds)) == ([], [0])
    assert len(find_foreign_sentences(sentences, get_language("ru"))) == 0


def test_split_sentences_splits_long_sentences_at_clause_boundaries():
    sentences = split_sentences(["один, два и три; " * 300], get_language("ru"))
    assert np.diff(sentences.bounds).max() <= limits.MAX_SENTENCE_TOKENS
    assert all(text.endswith(";") for text in sentences.texts)


def test_split_sentences_limits_word_length():
    sentences = split_sentences(["я" * 100_000], get_language("ru"))
    assert max(map(len, sentences.texts)) <= limits.MAX_SENTENCE_CHARACTERS
    assert max(map(len, sentences.spellings)) == limits.MAX_WORD_CHARACTERS
