import pytest

from slovnik.core.errors import SlovnikError
from tests.dictionary.support import get_entry
from tests.support import write_files


def test_resolve_decisions_reports_unmatched_items_and_keeps_edits(build_small_dictionary):
    entries = "кенгуру:\n  definition: Зверь.\nрельс:\n  collocations:\n    сладкий рельс: rejected\n"
    entries += "  examples:\n    нет такого: pinned"
    dictionary = build_small_dictionary(entries, "коалы: коала")
    locations = [message.partition(": ")[0].rpartition("curation")[2][1:] for message in dictionary.decisions.unmatched]
    assert locations == ["lemmas.yml, line 1", "entries.yml, line 1", "entries.yml, line 5", "entries.yml, line 7"]
    assert get_entry(dictionary, "кенгуру").definitions[0].text == "Зверь."


@pytest.mark.parametrize(
    ("edits", "note", "warning_count"), [("note: Сиденье.", "Сиденье.", 0), ("status: rejected", "", 1)]
)
def test_resolve_entries_transfers_edits_but_not_rejection_to_corrected_lemma(
    build_small_dictionary, edits, note, warning_count
):
    dictionary = build_small_dictionary(f"скамья:\n  {edits}", "скамья: лавка")
    assert (get_entry(dictionary, "лавка").note, len(dictionary.decisions.unmatched)) == (note, warning_count)


def test_resolve_headwords_keeps_citation_form_of_key(create_pipeline):
    pipeline = create_pipeline(
        "Переменное окружение мешает работе. Переменное окружение влияет на сборку. Нас утомило переменное окружение.",
        "Он сопровождает груз. Она сопровождала поезд. Сопровождающий подписал акт. Они сопровождают вагон.",
        min_frequency=1,
    )
    entries = "переменная окружения:\n  status: accepted\nсопровождающий:\n  status: accepted"
    write_files(pipeline.project.root, {"content/curation/entries.yml": entries})
    dictionary = pipeline.build_dictionary()
    reviewed = dictionary.headwords.query("reviewed")
    assert dict(zip(reviewed["headword"], reviewed["pos"], strict=True)) == {
        "переменная окружения": "NOUN",
        "сопровождающий": "NOUN",
    }
    assert "сопровождать/VERB" in dictionary.ids
    [warning] = dictionary.decisions.unmatched
    assert "only as a form of «сопровождать»" in warning


@pytest.mark.parametrize(("target", "variant"), [("поезд", "вагон"), ("железная дорога", "земляное полотно")])
def test_resolve_merges_keeps_edits_of_variant(build_small_dictionary, target, variant):
    entries = f"{target}:\n  definition: А.\n  translation: {{en: a}}\n  variants: [{variant}]\n"
    entries += f"{variant}:\n  status: accepted\n  definition: Б.\n  note: В.\n  translation: {{en: b, de: c}}"
    dictionary = build_small_dictionary(entries)
    entry = get_entry(dictionary, target)
    assert [definition.text for definition in entry.definitions[:2]] == ["А.", "Б."]
    assert (entry.note, entry.translations) == ("В.", (("en", "a; b"), ("de", "c")))
    assert variant not in dictionary.headwords["headword"].tolist()
    assert dictionary.decisions.unmatched == []


@pytest.mark.parametrize(
    "chain",
    [
        ("поезд", "вагон", "молоток"),
        ("железная дорога", "земляное полотно", "рабочая одежда"),
        ("поезд", "земляное полотно", "молоток"),
        ("земляное полотно", "вагон", "молоток"),
        ("поезд", "вагон", "рабочая одежда"),
    ],
)
def test_resolve_merges_follows_chain_to_last_target(build_small_dictionary, chain):
    unmerged_headwords = build_small_dictionary(
        "".join(f"{name}:\n  status: accepted\n" for name in chain)
    ).headwords.set_index("headword")
    dictionary = build_small_dictionary(f"{chain[1]}:\n  variants: [{chain[2]}]\n{chain[0]}:\n  variants: [{chain[1]}]")
    entry = get_entry(dictionary, chain[0])
    assert entry.frequency == unmerged_headwords.loc[list(chain), "frequency"].sum()
    assert set(chain) & set(dictionary.headwords["headword"]) == {chain[0]}
    assert dictionary.decisions.unmatched == []


@pytest.mark.parametrize(
    ("entries", "message"),
    [
        ("поезд: {variants: [вагон]}\nвагон: {variants: [поезд]}", "list each other"),
        ("поезд: {variants: [железной дороги]}\nжелезная дорога: {variants: [поезд]}", "list each other"),
        ("поезд: {variants: [вагон]}\nрельс: {variants: [Вагон]}", "line 2: .*both «поезд» and «рельс»"),
        ("поезд: {variants: [железная дорога]}\nрельс: {variants: [железной дороги]}", "line 2: .*both «поезд»"),
        ("поезд:\n  grammar: сущиствительное", "line 2: .*Did you mean «существительное»"),
        ("поезд:\n  grammar: сущ., гл.", "line 2: .*more than one part of speech"),
        ("поезд:\n  grammar: составной союз", "line 2: .*only to phrases"),
    ],
)
def test_resolve_decisions_raises_for_invalid_merge_or_grammar(build_small_dictionary, entries, message):
    with pytest.raises(SlovnikError, match=message):
        _ = build_small_dictionary(entries).headwords
