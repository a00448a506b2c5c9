import random

import pytest
import yaml

from slovnik.languages import get_language
from slovnik.nlp import vocabulary
from slovnik.nlp.annotator import annotate_sentences
from slovnik.nlp.sentence_splitter import split_sentences

COLUMNS = ("lemma", "pos", "features", "head", "relation", "tag_confidence", "head_confidence")
WORDS = {
    "ru": "стали мыла дом в на и не который быстро Левин новые суд решение принял 12 Linux , , . — ( ) « »",
    "en": "the turbine turns of and not which quickly Smith new can 's running 12 , , . - ( ) “ ”",
}


def annotate_paragraphs(paragraphs, language_code="ru"):
    sentences = split_sentences(paragraphs, get_language(language_code))
    annotation = annotate_sentences(sentences, get_language(language_code))
    columns = [getattr(annotation, name).tolist() for name in COLUMNS]
    tokens = [dict(zip(COLUMNS, row, strict=True)) for row in zip(*columns, strict=True)]
    for token, form_id in zip(tokens, sentences.form, strict=True):
        token["form"] = sentences.spellings[form_id]
    return [tokens[start:end] for start, end in zip(sentences.bounds, sentences.bounds[1:], strict=False)]


def annotate_word(text, form, language_code="ru"):
    (sentence,) = annotate_paragraphs([text], language_code)
    token = next(token for token in sentence if token["form"] == form)
    return token | {"governor": sentence[token["head"] - 1]["form"]}


def generate_random_paragraphs(language_code, paragraph_count):
    rng = random.Random(1)
    return [
        " ".join(rng.choices(WORDS[language_code].split(), k=rng.choice([1, 2, 5, 20, 60])))
        for _ in range(paragraph_count)
    ]


def test_annotate_sentences_lemmatizes_shared_cases(shared):
    failed_indices = set()
    for index, case in enumerate(yaml.safe_load((shared / "cases.yml").read_bytes())["lemmas"]):
        token = annotate_paragraphs([case["text"]], case.get("lang", "ru"))[0][case["word"] - 1]
        if token["lemma"].lower().replace("ё", "е") != case["lemma"]:
            failed_indices.add(index)
    assert failed_indices == set()


@pytest.mark.parametrize(
    ("text", "form", "lemma", "feature"),
    [
        ("Они стали друзьями.", "стали", "стать", "Voice=Act"),
        ("Завод выпускает трубы из нержавеющей стали.", "стали", "сталь", "Case=Gen"),
        ("Ремонт стоит тысячу рублей.", "стоит", "стоить", "Person=3"),
        ("Шкаф стоит у окна.", "стоит", "стоять", "Person=3"),
        ("Мы долго гуляли в лесу.", "лесу", "лес", "Subcase=Loc2"),
        ("Они подошли к лесу.", "лесу", "лес", "Case=Dat"),
        ("Ему было не до смеху.", "смеху", "смех", "Case=Par"),
        ("Договор подписан сторонами.", "подписан", "подписать", "Voice=Pass"),
        ("Дверь открылась.", "открылась", "открыться", "Voice=Mid"),
        ("Она ждала Вронского.", "Вронского", "Вронский", "NameType=Sur"),
    ],
)
def test_annotate_sentences_disambiguates_readings_by_context(text, form, lemma, feature):
    token = annotate_word(text, form)
    assert token["lemma"] == lemma
    assert feature in token["features"].split("|")


@pytest.mark.parametrize(
    ("language_code", "text", "form", "relation", "governor"),
    [
        ("ru", "Суд принял новое решение.", "решение", "obj", "принял"),
        ("ru", "Суд принял новое решение.", "Суд", "nsubj", "принял"),
        ("ru", "Суд принял новое решение.", "новое", "amod", "решение"),
        ("ru", "Суд принял новое решение.", ".", "punct", "принял"),
        ("ru", "Он стал врачом.", "врачом", "xcomp", "стал"),
        ("ru", "Он живёт в другом городе.", "другом", "amod", "городе"),
        ("ru", "Закон вступает в силу.", "силу", "obl", "вступает"),
        ("ru", "Договор был подписан директором.", "Договор", "nsubj:pass", "подписан"),
        ("ru", "Договор был подписан директором.", "директором", "obl:agent", "подписан"),
        ("ru", "Вот книга, которую он читал.", "читал", "acl:relcl", "книга"),
        ("ru", "Вот книга, которую он читал.", ",", "punct", "читал"),
        ("en", "The turbine generates electricity.", "electricity", "obj", "generates"),
        ("en", "Friction leads to damage.", "damage", "obl", "leads"),
        ("en", "They shut down the plant.", "down", "compound:prt", "shut"),
        ("en", "Its blades were made of steel.", "Its", "nmod:poss", "blades"),
    ],
)
def test_annotate_sentences_predicts_heads_and_relations(language_code, text, form, relation, governor):
    token = annotate_word(text, form, language_code)
    assert (token["relation"], token["governor"]) == (relation, governor)


@pytest.mark.parametrize("language_code", ["ru", "en"])
def test_annotate_sentences_builds_one_tree_per_sentence(language_code):
    for sentence in annotate_paragraphs(
        [*generate_random_paragraphs(language_code, 300), "!", "( , )", "да " * 400], language_code
    ):
        assert [token["relation"] for token in sentence if token["head"] == 0] == ["root"]
        assert sum(token["relation"] == "root" for token in sentence) == 1
        for token in sentence:
            assert 0 <= token["tag_confidence"] <= 100
            assert 0 <= token["head_confidence"] <= 100
            head = token["head"]
            for _ in sentence:
                head = head and sentence[head - 1]["head"]
            assert head == 0


@pytest.mark.parametrize("language_code", ["ru", "en"])
def test_annotate_sentences_is_independent_of_batch_and_cache(language_code, monkeypatch):
    paragraphs = generate_random_paragraphs(language_code, 80)
    batch_result = annotate_paragraphs(paragraphs, language_code)
    monkeypatch.setattr(vocabulary, "MAX_SPELLINGS", 5)
    assert [
        sentence for paragraph in paragraphs for sentence in annotate_paragraphs([paragraph], language_code)
    ] == batch_result


@pytest.mark.parametrize("language_code", ["ru", "en"])
def test_annotate_sentences_accepts_empty_input(language_code):
    assert annotate_paragraphs([], language_code) == []


@pytest.mark.parametrize(
    "text",
    [
        "The mass of the star is large.",
        "Stars lose mass as they age.",
        "Its mass and radius are known.",
        "The mass number of carbon is twelve.",
        "Winds cause rapid mass loss.",
    ],
)
def test_annotate_sentences_prefers_dictionary_part_of_speech_to_rare_treebank_use(text):
    assert annotate_word(text, "mass", "en")["pos"] == "NOUN"


def test_annotate_sentences_lowers_confidence_for_ambiguous_words():
    unambiguous_token, ambiguous_token = (
        annotate_word("Он читает новую книгу.", "книгу"),
        annotate_word("Мыла дали стали пила.", "стали"),
    )
    assert unambiguous_token["tag_confidence"] > max(95, ambiguous_token["tag_confidence"])
    assert unambiguous_token["head_confidence"] > ambiguous_token["head_confidence"]
