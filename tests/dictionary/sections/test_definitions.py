import json

import pytest

from slovnik.dictionary.sections import definitions
from tests.dictionary.support import create_dictionary_factory, get_entry
from tests.exports.support import export_bytes
from tests.support import write_files


def test_build_definition_sections_moves_variant_definition_to_target(create_pipeline):
    pipeline = create_pipeline("Стрелочный перевод — это соединение двух путей.", "Стрелка замёрзла.", min_frequency=1)
    write_files(pipeline.project.root, {"content/curation/entries.yml": "стрелка:\n  variants: [стрелочный перевод]"})
    [definition] = get_entry(pipeline.build_dictionary(), "стрелка").definitions
    assert "соединение двух путей" in definition.text


def test_build_definition_sections_links_each_term_once_and_no_frequent_word(create_pipeline):
    definition = "устройство, которое в соответствии с планом переводит стрелочный перевод на семафор или от семафора"
    texts = [
        f"Привод — это {definition}.",
        "Стрелочный перевод — это соединение двух путей.",
        *(
            f"В соответствии с планом устройство и привод стоят у семафора на {track_number} пути."
            for track_number in range(2, 8)
        ),
    ]
    dictionary = create_pipeline(*texts, min_frequency=1).build_dictionary()
    [entry] = dictionary.build_entries([dictionary.ids["привод/NOUN"]])
    pieces = entry.definitions[0].pieces
    ids_by_text = {piece.text: piece.id for piece in pieces if piece.id}
    assert "".join(piece.text for piece in pieces) == definition
    assert ids_by_text["стрелочный перевод"] == dictionary.ids["стрелочный перевод/NOUN"]
    assert ids_by_text["семафор"] == dictionary.ids["семафор/NOUN"]
    assert not {"в", "на", "от", "в соответствии с", "соответствии", "переводит", "семафора"} & set(ids_by_text)


PAIR = "Plants release water through pores in their leaves. This process is called transpiration."
EXPLANATION = "The urethra transports urine from the bladder to the outside of the body."


@pytest.fixture(scope="module")
def build_dictionary(tmp_path_factory):
    texts = {"a.txt": PAIR, "b.txt": EXPLANATION, "c.txt": "Oxygen is a gas that supports burning."}
    return create_dictionary_factory(tmp_path_factory.mktemp("definitions"), texts, "language: en\nmin_frequency: 1")


def test_build_definition_sections_shows_and_exports_explanation_as_context(build_dictionary, monkeypatch):
    monkeypatch.setattr(definitions, "MIN_CONTEXT_CONFIDENCE", 0)
    dictionary = build_dictionary()
    entry = get_entry(dictionary, "urethra")
    assert (entry.definitions, entry.context.text) == ((), EXPLANATION)
    assert get_entry(dictionary, "oxygen").context is None
    records = map(json.loads, export_bytes(dictionary, "jsonl").splitlines())
    [record] = [record for record in records if record["id"] == entry.id]
    assert (record["definitions"], record["context"]["text"]) == ([], EXPLANATION)
    assert f'subtype="context"><quote>{EXPLANATION}'.encode() in export_bytes(dictionary, "tei")
    assert f'"context">{EXPLANATION}'.encode() in export_bytes(dictionary, "tbx")


def test_build_definition_sections_keeps_source_of_chosen_candidate(build_dictionary):
    entry = get_entry(build_dictionary(f"urethra:\n  definition: {EXPLANATION.removesuffix('.')}"), "urethra")
    assert ([definition.quotation.text for definition in entry.definitions], entry.context) == ([EXPLANATION], None)


def test_build_definition_sections_withholds_pair_whose_other_sentence_is_rejected(build_dictionary):
    [definition] = get_entry(build_dictionary(), "transpiration").definitions
    assert "".join(piece.text for piece in definition.pieces) == PAIR.removesuffix(".")
    dictionary = build_dictionary("pore:\n  examples:\n    release water: rejected")
    assert get_entry(dictionary, "transpiration").definitions == ()
