import pytest
import yaml

from slovnik.core.normalization import normalize_spelling
from slovnik.languages import get_language
from slovnik.nlp.sentence_splitter import split_sentences


def tokenize_text(text, language_code="ru"):
    sentences = split_sentences([text], get_language(language_code))
    return [sentences.spellings[form_id] for form_id in sentences.form]


@pytest.mark.parametrize(
    ("language_code", "text", "expected"),
    [
        ("ru", "Кто-то из-за 5G-сети, в 1990-х", "Кто-то из-за 5G-сети , в 1990-х"),
        ("ru", "1.5 и 2,5-литровый, 10-15%", "1.5 и 2,5-литровый , 10 - 15 %"),
        ("ru", "(https://example.org/a?b=1), C# и с.-х. банк", "( https://example.org/a?b=1 ) , C# и с.-х. банк"),
        ("ru", "т.е. «да»?! Ну...", "т. е. « да » ?! Ну ..."),
        ("ru", "Конец.Начало", "Конец . Начало"),
        ("en", "I don't, can’t; John's", "I do n't , ca n’t ; John 's"),
        ("en", "Cannot, doesn´t scannot; Ann´s o´clock", "Can not , does n´t scannot ; Ann ´s o´clock"),
        ("ru", "Notepad++ и C++-код", "Notepad++ и C++-код"),
        ("en", "C++, F# and Notepad++", "C++ , F# and Notepad++"),
        ("en", "wind-farm e-mail R&D $200,000", "wind - farm e-mail R&D $ 200,000"),
    ],
)
def test_split_sentences_finds_token_boundaries(language_code, text, expected):
    assert tokenize_text(text, language_code) == expected.split()


@pytest.mark.parametrize(
    ("language_code", "raw_spelling", "expected"),
    [
        ("ru", "доро\u0301га", "дорога"),
        ("ru", "Ёлкой", "Ёлкой"),
        ("ru", "вс\u0450", "все"),
        ("ru", "б\u00f3льший", "больший"),
        ("ru", "\u0063л\u006fво", "слово"),
        ("ru", "Wind\u043ews", "Windows"),
        ("ru", "PC-карта", "PC-карта"),
        ("en", "\u0441op", "cop"),
        ("en", "café", "café"),
    ],
)
def test_split_sentences_preserves_text_of_normalized_spellings(language_code, raw_spelling, expected):
    assert normalize_spelling(raw_spelling, get_language(language_code)) == expected
    assert split_sentences([raw_spelling], get_language(language_code)).texts == [raw_spelling]


def test_split_sentences_tokenizes_shared_cases(shared):
    for case in yaml.safe_load((shared / "cases.yml").read_bytes())["words"]:
        assert case["word"] in tokenize_text(case["text"], case.get("lang", "ru"))
