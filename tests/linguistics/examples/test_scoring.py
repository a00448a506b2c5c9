import pytest

from slovnik.linguistics.examples.scoring import MAX_QUALITY
from slovnik.runtime.settings import SiteSettings

MIN_EXAMPLE_QUALITY = MAX_QUALITY * SiteSettings().min_example_score
GOOD_SENTENCES = {
    "ru": "Пассажирский поезд медленно подходит к станции ранним зимним утром.",
    "en": "Most countries impose a tax on the import of foreign goods.",
}
SENTENCE_BY_DEFECT = {
    ("ru", "fragment"): "пассажирский поезд медленно подходит к станции ранним зимним утром;",
    ("ru", "no verb"): "Пассажирский поезд у станции ранним зимним утром",
    ("ru", "anaphora"): "Поэтому он медленно подходит к этой станции ранним зимним утром.",
    ("ru", "reference"): "Пассажирский поезд медленно подходит к станции (см. рис. 3).",
    ("ru", "verse"): "Пассажирский поезд медленно Подходит к станции Ранним зимним утром.",
    ("ru", "unclosed"): "Пассажирский поезд медленно подходит к станции ранним зимним утром».",
    ("ru", "offensive"): "Пьяная шлюха медленно подходит к станции ранним зимним утром.",
    ("ru", "gap"): "Пассажирский поезд медленно подходит к станции `A` и `B` зимним утром.",
    ("ru", "heading"): "# Пассажирский поезд медленно подходит к станции зимним утром.",
    ("ru", "too long"): f"Пассажирский поезд подходит к станции{' и стоит у высокой платформы' * 7}.",
    ("en", "figure"): "Figure 2 shows how central banks raise interest rates.",
    ("en", "bracketed figure"): "Central banks raise interest rates to slow down inflation (Figure 1).",
    ("en", "question"): "Why do central banks raise interest rates?",
    ("en", "exercise"): "Explain why central banks raise interest rates.",
    ("en", "credit"): "(credit: modification of work by the Federal Reserve)",
    ("en", "citation"): "Central banks raise interest rates to slow down inflation (Taylor, 1993).",
    ("en", "demonstrative"): "These banks raise interest rates to slow down inflation.",
    ("en", "definite noun"): "The result depends on the method.",
    ("en", "anaphoric modifier"): "The resulting increase slows down inflation.",
    ("en", "open comparison"): "The tax on the import was much lower.",
    ("en", "headless subject"): "Some impose a tax on the import of foreign goods.",
    ("ru", "shell noun"): "Подход учитывает особенности железных дорог.",
    ("ru", "anaphoric modifier"): "Полученные данные используются для составления расписания поездов.",
    ("en", "connective"): "However, central banks raise interest rates to slow down inflation.",
}


@pytest.fixture(scope="module")
def quality_by_case(create_pipeline):
    qualities = {}
    for code, good_sentence in GOOD_SENTENCES.items():
        sentences = {(code, "good"): good_sentence} | {
            case: text for case, text in SENTENCE_BY_DEFECT.items() if case[0] == code
        }
        shard = create_pipeline({"a.md": "\n\n".join(sentences.values())}, language=code).corpus.load_shard(0)
        qualities |= zip(sentences, shard.sentences.quality.tolist(), strict=True)
    return qualities


@pytest.mark.parametrize("case", SENTENCE_BY_DEFECT, ids="-".join)
def test_compute_sentence_quality_rejects_defect(quality_by_case, case):
    assert quality_by_case[case] < MIN_EXAMPLE_QUALITY <= quality_by_case[case[0], "good"]


def test_build_entries_lists_no_example_instead_of_poor_one(create_pipeline):
    files = {"a.md": GOOD_SENTENCES["ru"], "b.md": "Локомотив тянет поезд от `A` до `B` без остановок."}
    dictionary = create_pipeline(files, min_frequency=1).build_dictionary()
    entries = dictionary.build_entries([dictionary.ids[key] for key in ("поезд/NOUN", "локомотив/NOUN")])
    assert [[example.text for example in entry.examples] for entry in entries] == [[GOOD_SENTENCES["ru"]], []]
