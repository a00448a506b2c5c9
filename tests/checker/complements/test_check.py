from dataclasses import replace

import pytest

from slovnik.checker import ReferenceData, check_paragraphs

SENTENCES = {
    "ru": (
        "Суд принял решение в {} часов.",
        "Суд принимает решение в {} часов.",
        "Участие в судебном заседании заняло {} часов.",
        "Покупатель отказался от договора в {} часов.",
        "Собственник распоряжается имуществом {} лет.",
        "Срок имеет значение в {} случаях.",
        "Закон вступает в силу в {} часов.",
    ),
    "en": ("Firms make decisions in {} countries.", "The price depends on demand in {} countries."),
}


@pytest.fixture(scope="module")
def arguments_by_language(create_pipeline):
    arguments = {}
    for code, sentences in SENTENCES.items():
        text = "\n\n".join(sentence.format(number) for sentence in sentences for number in range(5, 21))
        pipeline = create_pipeline(text, language=code)
        pairs, variants = pipeline.get_collocations().load().pairs, pipeline.get_variants().load().variants
        arguments[code] = ReferenceData(pipeline.corpus, pairs, variants), pipeline.workers
    return arguments


@pytest.mark.parametrize(
    ("code", "corrections"),
    [
        (
            "ru",
            {
                "Комиссия сделала решение.": ("сделала", "приняла"),
                "Мы делаем решения быстро.": ("делаем", "принимаем"),
                "Решение было сделано вчера.": ("сделано", "принято"),
                "Указ войдёт в силу завтра.": ("войдёт", "вступит"),
                "Погода играет значение.": ("играет", "имеет"),
                "Его участие на этом заседании обязательно.": ("на этом заседании", "в этом заседании"),
                "Она отказалась с нового договора.": ("с нового договора", "от нового договора"),
                "Он распоряжается над чужим имуществом.": ("над чужим имуществом", "чужим имуществом"),
                "Она распоряжается чужое имущество.": ("чужое имущество", "чужим имуществом"),
                "Комиссия отменила решение. Он сделал вывод. Мы спорили на заседании.": None,
            },
        ),
        (
            "en",
            {
                "She does a decision.": ("does", "makes"),
                "It depends of the local demand.": ("of the local demand", "on the local demand"),
                "They announced a decision. They do business.": None,
            },
        ),
    ],
)
def test_check_paragraphs_corrects_light_verb_preposition_and_case(arguments_by_language, code, corrections):
    texts = list(corrections)
    diagnostics = check_paragraphs(texts, *arguments_by_language[code])
    actual = {
        texts[item.paragraph]: (texts[item.paragraph][item.start : item.end], item.suggestion) for item in diagnostics
    }
    assert actual == {text: correction for text, correction in corrections.items() if correction}
    assert all(": 16; " in diagnostic.evidence for diagnostic in diagnostics)


def test_check_paragraphs_cites_government_for_unattested_noun(arguments_by_language):
    (diagnostic,) = check_paragraphs(["Она отказалась из наследства."], *arguments_by_language["ru"])
    assert diagnostic.suggestion == "от наследства"
    assert diagnostic.evidence == "in the corpus «отказаться от + Gen»: 16; «отказалась из наследства»: 0"


@pytest.mark.parametrize("text", ["Комиссия сделала решение.", "Она отказалась с нового договора."])
def test_check_paragraphs_omits_rejected_and_rare_phrases(arguments_by_language, text):
    reference, workers = arguments_by_language["ru"]
    assert len(check_paragraphs([text], replace(reference, min_frequency=16), workers)) == 1
    for changes in (
        {"rejected_collocations": reference.collocations},
        {"rejected_lemmas": frozenset(("принять", "отказаться"))},
        {"min_frequency": 40},
    ):
        assert check_paragraphs([text], replace(reference, **changes), workers) == []


def test_check_paragraphs_accepts_complement_repeated_in_input(arguments_by_language):
    paragraphs = [f"В {year} году комиссия сделала решение." for year in range(1990, 2020)]
    assert check_paragraphs(paragraphs, *arguments_by_language["ru"]) == []
