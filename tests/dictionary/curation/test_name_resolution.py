from itertools import product

import pytest

from slovnik.pipeline import open_pipeline
from slovnik.runtime.project import load_project
from tests.dictionary.support import get_entry
from tests.support import ROOT, write_files


@pytest.mark.parametrize("key", ["железная дорога", "Железной дороги", "желе\u0301зная  дорога"])
def test_find_key_ignores_case_inflection_and_stress(build_dictionary, key):
    entries = (
        f"{key}:\n  status: Accepted\n  definition: Путь из рельсов.\n  note: Ср. чугунка.\n  translation: railway"
    )
    entry = get_entry(build_dictionary(entries), "железная дорога")
    assert (entry.reviewed, entry.note, entry.translations) == (True, "Ср. чугунка.", (("", "railway"),))
    assert (entry.definitions[0].text, entry.definitions[0].quotation) == ("Путь из рельсов.", None)


def test_find_key_accepts_lemmas_of_phrase(build_dictionary):
    assert list(build_dictionary("железный дорога (NOUN):\n  note: а").decisions.entries) == ["железный дорога/NOUN"]


@pytest.mark.parametrize(
    ("name", "expected_key", "is_attested"),
    [
        ("рельсами", "рельс/NOUN", True),
        ("молоткам", "молоток/NOUN", True),
        ("пила", "пила/NOUN", False),
        ("пила (VERB)", "пить/VERB", True),
    ],
)
def test_find_key_resolves_inflected_form_unless_it_is_a_lemma(build_dictionary, name, expected_key, is_attested):
    decisions = build_dictionary(f"{name}:\n  status: rejected").decisions
    assert (list(decisions.entries), not decisions.unmatched) == ([expected_key], is_attested)


def test_find_retagged_key_keeps_identity_after_documents_are_removed(tmp_path):
    paths = sorted((ROOT / "content/corpora/railway").glob("*.md"))
    texts = {path.name: path.read_text("utf-8") for path in paths if path.name[:2] not in ("03", "04", "05", "06")}
    write_files(tmp_path / "content/corpora", texts)
    write_files(tmp_path, {"site_config.yml": ""})
    project = load_project((), tmp_path / "site_config.yml")
    key = "стрелочный перевод/NOUN"
    for name, status in product(("стрелочный перевод", "стрелочный перевод (ADJ)"), ("accepted", "rejected")):
        write_files(project.root, {"content/curation/entries.yml": f"{name}:\n  status: {status}"})
        with open_pipeline(project) as pipeline:
            dictionary = pipeline.build_dictionary()
        assert (list(dictionary.decisions.entries), dictionary.decisions.unmatched) == ([key], [])
        published_keys = [entry_key for entry_key in dictionary.ids if entry_key.startswith("стрелочный перевод/")]
        assert published_keys == ([key] if status == "accepted" else [])
