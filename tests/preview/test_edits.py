"""An added term is published with the headword that the editor entered."""

import openpyxl
import pytest

from slovnik.core.yaml_files import read_yaml
from slovnik.pipeline import open_pipeline
from slovnik.runtime.project import load_project
from tests.preview.support import wait_for_commands
from tests.support import write_files

TEXT = (
    "Переменное окружение мешает работе. Переменное окружение влияет на сборку. Нас утомило переменное окружение. "
    "Он сопровождает груз. Она сопровождала поезд. Сопровождающий подписал акт. Они сопровождают вагон."
)
TERMS = ("переменная окружения", "сопровождающий")
ENTRIES = "content/curation/entries.yml"


@pytest.fixture(params=["", "переменное окружение:\n  note: Старое\n"], ids=["new", "already_curated"])
def project_directory(tmp_path, request):
    files = {"site_config.yml": "min_frequency: 1", "content/corpora/a.txt": TEXT, ENTRIES: request.param}
    return write_files(tmp_path, files)


def get_reviewed_pos(dictionary):
    reviewed_entries = dictionary.headwords.query("reviewed")
    return dict(zip(reviewed_entries["headword"], reviewed_entries["pos"], strict=True))


def test_import_preserves_headwords_of_new_rows(project_directory, run_cli):
    workbook = openpyxl.Workbook()
    for text in ("headword", *TERMS):
        workbook.active.append([text])
    workbook.save(project_directory / "terms.xlsx")
    run_cli("import", "terms.xlsx")
    with open_pipeline(load_project((), project_directory / "site_config.yml")) as pipeline:
        assert get_reviewed_pos(pipeline.build_dictionary()) == dict.fromkeys(TERMS, "NOUN")
    assert run_cli("import", "terms.xlsx").stdout == "Cells imported: 0\n"


def test_add_request_preserves_headword(start_preview):
    client = start_preview()
    for text in TERMS:
        entry_id = client.post_change(action="add", text=text)["id"]
        assert client.get_preview_data(f"/entries/{entry_id}.html")["entry"]["headword"] == text
    assert get_reviewed_pos(client.dictionary) == dict.fromkeys(TERMS, "NOUN")


@pytest.mark.parametrize("project_directory", [""], indirect=True)
def test_form_edits_headword_and_grammar(start_preview, page):
    client = start_preview()
    page.goto(client.url + client.get_entry_path("вагон/NOUN")[1:])
    page.keyboard.press("e")
    page.get_by_label("Заголовок").fill("вагон-цистерна")
    page.get_by_label("Грамматика").fill("сущ., ж. р.")
    page.keyboard.press("Control+Enter")
    wait_for_commands(page)
    assert "вагон-цистерна" in page.locator("[data-entry] h1").inner_text().replace("\u0301", "")
    assert client.post_change(action="add", text="вагон-цистерна")["id"] == client.dictionary.ids["вагон/NOUN"]
    expected = {"headword": "вагон-цистерна", "grammar": "сущ., ж. р.", "status": "accepted"}
    assert read_yaml(client.entries_file).content == {"вагон": expected}
