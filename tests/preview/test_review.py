import json

import pytest

from slovnik.core.errors import SlovnikError
from slovnik.core.yaml_files import read_yaml
from tests.preview.support import get_entry

RAIL, ROAD = "рельс/NOUN", "дорога/NOUN"


def get_collocations(client, key):
    return {
        collocation.text: collocation
        for group in get_entry(client, key).collocations
        for collocation in group.collocations
    }


def remove_hidden_decisions(client, key):
    for row in client.get_preview_data(client.get_entry_path(key))["entry"]["withdrawable"]:
        assert "error" not in client.post_change(**row["request"])


def test_rejection_can_be_removed_from_either_entry(client):
    original_text = client.entries_file.read_text("utf-8")
    pair = get_collocations(client, ROAD)["железная дорога"]
    client.post_change(action="collocation", entry=ROAD, item=pair.id, status="rejected")
    assert "железная дорога" not in get_collocations(client, "железный/ADJ")
    remove_hidden_decisions(client, "железный/ADJ")
    assert "железная дорога" in get_collocations(client, ROAD)

    sentence = get_entry(client, RAIL).examples[0].text
    client.post_change(action="example", entry=RAIL, item=sentence, status="rejected")
    assert sentence not in [example.text for example in get_entry(client, RAIL).examples]
    remove_hidden_decisions(client, RAIL)
    assert get_entry(client, RAIL).examples[0].text == sentence

    entry_path = client.get_entry_path(RAIL)
    client.post_change(action="entry", entry=RAIL, fields={"status": "rejected"})
    assert RAIL not in client.dictionary.ids
    client.post_change(
        action="entry",
        entry=client.get_preview_data(entry_path)["entry"]["key"],
        fields={"status": ""},
        expected={"status": "rejected"},
    )
    assert client.get_entry_path(RAIL) == entry_path
    assert client.entries_file.read_text("utf-8").strip() == original_text.strip()


def test_handle_request_accepts_displayed_relations_and_collocations(client):
    entries = client.dictionary.build_entries(client.dictionary.headwords["id"].tolist())
    keys_by_id = client.preview.snapshot.keys
    related_targets = [(keys_by_id[entry.id], relation.target) for entry in entries for relation in entry.related]
    for key, target in [*related_targets[:3], *[(key, target) for key, target in related_targets if not target.id][:3]]:
        client.post_change(action="relation", entry=key, item=target.text, other=target.id, status="rejected")
        assert target not in [relation.target for relation in get_entry(client, key).related]
        remove_hidden_decisions(client, key)
        assert target in [relation.target for relation in get_entry(client, key).related]
    for key in [keys_by_id[entry.id] for entry in entries if entry.kind == "term" and entry.collocations][:2]:
        text, pair = next(iter(get_collocations(client, key).items()))
        client.post_change(action="collocation", entry=key, item=pair.id, status="accepted")
        assert get_collocations(client, key)[text].reviewed
    assert related_targets
    assert client.dictionary.decisions.unmatched == []


def test_relation_request_from_target_entry_replaces_existing_relation(client):
    client.post_change(action="relation", entry=RAIL, item="поездами", status="whole")
    client.post_change(
        action="relation",
        entry="поезд/NOUN",
        item="рельс",
        other=client.dictionary.ids[RAIL],
        status="cause",
        expected="part",
    )
    assert read_yaml(client.entries_file).content == {"поезд": {"relations": {"рельс": "cause"}}}


def test_entry_request_writes_validates_and_undoes_fields(client):
    fields = {"definition": "Балка: <b>стальная</b>.", "translation": "en: rail; de: Schiene", "stress": "рЕльс"}
    client.post_change(action="entry", entry=RAIL, fields=fields)
    assert get_entry(client, RAIL).translations == (("en", "rail"), ("de", "Schiene"))
    assert client.get_preview_data(client.get_entry_path(RAIL))["entry"]["fields"].items() >= fields.items()
    assert "<b>стальная" not in client.get_text(client.get_entry_path(RAIL))
    saved_text = client.entries_file.read_text("utf-8")
    response = client.post_change(action="entry", entry=RAIL, fields={"stress": "шпАла"}, expected=fields)
    assert "в поле ударения нужно «рельс»" in response["error"]
    client.post_change(action="entry", entry=RAIL, fields={"definition": "", "note": "Прим."}, expected=fields)
    external_text = "шпала:\n  note: Моё  # вручную\n"
    client.entries_file.write_text(client.entries_file.read_text("utf-8") + external_text, "utf-8")
    client.post_change(action="undo")
    assert set(client.entries_file.read_text("utf-8").splitlines()) == set((saved_text + external_text).splitlines())
    client.entries_file.write_text(saved_text.replace("rail", "track"), "utf-8")
    message = client.post_change(action="undo")["error"]
    assert "изменили в файле" in message
    assert "перевод: в файле — «en: track; de: Schiene», в вашей правке — пусто" in message
    assert "track" in client.entries_file.read_text("utf-8")


def test_add_request_accepts_inflected_term_and_queue_drops_reviewed_entry(client):

    def get_queue(queue_name):
        return json.loads(client.get_text(f"/_slovnik/queue?list={queue_name}"))

    first_card = get_queue("")["cards"][0]
    assert (get_queue("")["list"], bool(first_card["examples"])) == ("terms", True)
    client.post_change(action="entry", entry=first_card["key"], fields={"status": "rejected"})
    assert first_card["key"] not in [card["key"] for card in get_queue("terms")["cards"]]
    assert [card["key"] for card in get_queue("rejected")["cards"]] == [first_card["key"]]
    for text in ("железными дорогами", "железная дорога"):
        assert client.post_change(action="add", text=text)["id"] == client.dictionary.ids["железный дорога/NOUN"]
    assert len(read_yaml(client.entries_file).content) == 2
    response = client.post_change(action="add", text="по рельсам")
    [added_entry] = client.dictionary.build_entries([response["id"]])
    assert added_entry.frequency > 0
    occurrences = client.dictionary.headwords.set_index("id").at[added_entry.id, "examples"]
    quotations = client.dictionary.publication.quote_occurrences(occurrences)
    assert {quotation.pieces[1].lower() for quotation in quotations.values()} == {"по рельсам"}


def test_review_requires_project(project_directory, run_cli):
    with pytest.raises(SlovnikError, match="slovnik init"):
        run_cli("serve", "--review", "content/corpora")
