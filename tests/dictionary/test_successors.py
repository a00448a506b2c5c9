"""Upgrades a project whose URL registry and entries.yml have the wrong lemmas of an earlier annotator."""

import pytest

from slovnik.core.errors import SlovnikError
from slovnik.core.identity import compute_stable_id, get_entry_url
from slovnik.dictionary.successors import resolve_chains
from slovnik.dictionary.urls import URL_REGISTRY_FILE, PublishedPage, read_url_registry, write_url_registry
from slovnik.pipeline import open_pipeline
from slovnik.runtime.project import load_project
from tests.dictionary.support import get_entry
from tests.support import write_files

TEXT = (
    "Поезд прибыл на станцию. Машинист остановил поезд. Вагоны стояли в тупике. Железная дорога идёт на север. "
    "Город построил железную дорогу. Бригада заменила шпалы. Под рельсами лежат шпалы. Она пила чай. Небо потемнело."
)
OLD_HEADWORDS = {
    "шпал/NOUN": "шпал",
    "рельсами/ADV": "рельсами",
    "вагоны/PROPN": "Вагоны",
    "тупик/PROPN": "Тупик",
    "машинист/ADJ": "машинист",
    "железная дорога/NOUN": "железная дорога",
    "поезд/NOUN": "поезд",
}
ENTRIES = """
шпал: {definition: Опора рельсов., stress: шпАл}
Вагоны: {status: rejected}
рельс: {note: Первая заметка.}
рельсами: {note: Вторая заметка.}
машинист (ADJ): {translation: {en: driver}}
"""


def get_url(key):
    return get_entry_url(compute_stable_id("ru", key))


def write_registry(root, headwords):
    pages = [PublishedPage(get_url(key), key=key, headword=headword) for key, headword in headwords.items()]
    write_url_registry(root / URL_REGISTRY_FILE, {page.url: page for page in pages})


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    config = "min_frequency: 1\nsite: {downloads: []}"
    files = {"content/corpora/a.txt": TEXT, "content/curation/entries.yml": ENTRIES, "site_config.yml": config}
    root = write_files(tmp_path_factory.mktemp("upgrade"), files)
    write_registry(root, OLD_HEADWORDS)
    with open_pipeline(load_project((), root / "site_config.yml")) as pipeline:
        pipeline.build_site()
    return root


@pytest.fixture(scope="module")
def dictionary(root):
    with open_pipeline(load_project((), root / "site_config.yml")) as pipeline:
        return pipeline.build_dictionary()


@pytest.mark.parametrize(
    ("old_key", "new_key"),
    [
        ("шпал/NOUN", "шпала/NOUN"),
        ("рельсами/ADV", "рельс/NOUN"),
        ("вагоны/PROPN", "вагон/NOUN"),
        ("тупик/PROPN", "тупик/NOUN"),
        ("машинист/ADJ", "машинист/NOUN"),
    ],
)
def test_build_site_redirects_word_with_new_lemma_or_pos(root, old_key, new_key):
    assert read_url_registry(root / URL_REGISTRY_FILE)[get_url(old_key)].successor == get_url(new_key)


def test_get_renamed_keys_maps_phrase_with_new_lemmas(dictionary):
    assert dictionary.get_renamed_keys(["железная дорога/NOUN"])["железная дорога/NOUN"] == "железный дорога/NOUN"


@pytest.mark.parametrize("key", ["пила/NOUN", "нёбо/NOUN", "бутявка/NOUN"])
def test_get_renamed_keys_omits_word_that_left_corpus(dictionary, key):
    assert key not in dictionary.get_renamed_keys([key])


def test_resolve_decisions_moves_edits_to_successor(dictionary):
    assert dictionary.decisions.get_definitions("шпала/NOUN") == ["Опора рельсов."]
    assert get_entry(dictionary, "шпала").stress.marked == "шпа́ла"
    assert get_entry(dictionary, "машинист").translations == (("en", "driver"),)


def test_resolve_decisions_merges_edits_of_two_former_entries(dictionary):
    assert get_entry(dictionary, "рельс").note == "Первая заметка.\nВторая заметка."


def test_resolve_decisions_does_not_move_rejection_to_successor(dictionary):
    assert "вагон/NOUN" in dictionary.ids
    assert any("«Вагоны» is now part of «вагон»" in warning for warning in dictionary.decisions.unmatched)


def test_build_site_still_stops_if_words_left_corpus(root, dictionary):
    registry_path = root / URL_REGISTRY_FILE
    content = registry_path.read_bytes()
    write_registry(root, OLD_HEADWORDS | {"корабль/NOUN": "корабль"})
    expected_error = pytest.raises(SlovnikError, match="no longer occur in the texts: 1, including корабль")
    with open_pipeline(load_project((), root / "site_config.yml")) as pipeline, expected_error:
        pipeline.build_site()
    registry_path.write_bytes(content)


def test_resolve_chains_stops_at_live_key_and_cycle():
    renamed_keys = {"a": "b", "b": "c", "c": "d", "x": "y", "y": "x"}
    assert resolve_chains(renamed_keys, {"c": ""}) == {"a": "c", "b": "c", "c": "d", "x": "x", "y": "y"}
