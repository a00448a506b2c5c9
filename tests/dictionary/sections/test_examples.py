from slovnik.dictionary.dictionary import Dictionary
from tests.dictionary.support import get_entry


def test_build_example_sections_applies_pins_and_rejections(build_dictionary):
    rejected_text = get_entry(build_dictionary(), "рельс").examples[0].text
    dictionary = build_dictionary(
        f'рельс:\n  examples:\n    "{rejected_text}": rejected\nрабочий (NOUN):\n  examples:\n    сел на скамью: pinned'
    )
    rail_entry = get_entry(dictionary, "рельс")
    examples = [
        *rail_entry.examples,
        *(collocation.example for group in rail_entry.collocations for collocation in group.collocations),
    ]
    assert rejected_text not in [example.text for example in examples]
    [worker_entry] = dictionary.build_entries([dictionary.ids["рабочий/NOUN"]])
    assert (worker_entry.examples[0].text, worker_entry.examples[0].pinned) == ("Усталый рабочий сел на скамью.", True)


def test_attach_fallback_contexts_fills_only_entry_without_sentence(create_pipeline, monkeypatch):
    monkeypatch.setattr("slovnik.dictionary.sections.examples.FALLBACK_SCORE_RATIO", 0.1)
    text = "Старый мост стоит на реке. Старый мост ведёт в город. Старый мост закрыт. Погода сегодня была хорошая."
    dictionary = create_pipeline(text, min_frequency=1, site__min_example_score=1).build_dictionary()
    pairs = dictionary.results.collocations.tables.pairs
    pairs["publishable"] = pairs["text"] == "старый мост"
    dictionary = Dictionary(dictionary.settings, dictionary.results, dictionary.curation)
    entry = get_entry(dictionary, "погода")
    assert (entry.examples, entry.context.text) == ((), "Погода сегодня была хорошая.")
    assert get_entry(dictionary, "мост").context is None
