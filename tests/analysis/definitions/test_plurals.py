import pytest


@pytest.mark.parametrize(
    ("usage", "expected_citation"),
    [("Мы говорили о земляных работах.", "земляные работы"), ("Мы заняты земляной работой.", "земляная работа")],
)
def test_find_plural_terms_selects_citation_number_by_corpus_usage(create_pipeline, usage, expected_citation):
    texts = [f"{usage} Прошло {day_count} дней." for day_count in range(5, 9)]
    pipeline = create_pipeline("Земляными работами называются операции с грунтом.", *texts)
    assert pipeline.get_definitions().load().definitions["text"].tolist() == [expected_citation]
