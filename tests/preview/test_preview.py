import shutil

import pytest

from tests.preview.support import RAIL
from tests.support import read_sample_chapters, write_files


@pytest.mark.parametrize(
    ("filename", "invalid_text", "page_message", "terminal_message", "valid_text"),
    [
        ("content/curation/entries.yml", "рельс:\n  staus: x", "строка 2", "line 2", "рельс:\n  note: Исправлено"),
        ("site_config.yml", "titel: Путь", "titel", "titel", "title: Исправлено"),
    ],
)
def test_preview_reports_error_and_keeps_previous_snapshot(
    start_preview, project_directory, filename, invalid_text, page_message, terminal_message, valid_text
):
    client = start_preview()
    entry_path = client.get_entry_path(RAIL)
    write_files(project_directory, {filename: invalid_text})
    client.wait_until(lambda: client.preview.error_message)
    assert page_message in client.get_preview_data(entry_path)["state"]["fault"]
    assert terminal_message in client.log_messages[-1]
    assert client.send_request(entry_path)[0] == 200
    client.post_change(action="entry", entry=RAIL, fields={"status": "accepted"})
    assert (project_directory / filename).read_text("utf-8") == invalid_text
    write_files(project_directory, {filename: valid_text})
    client.wait_until(lambda: "Исправлено" in client.get_text(entry_path))
    assert not client.preview.error_message


def test_watch_inputs_reloads_pages_and_templates(start_preview, project_directory):
    write_files(project_directory, {"site_config.yml": "site:\n  templates: custom", "custom/styles/custom.css": ""})
    client = start_preview(is_review_mode=False)
    write_files(
        project_directory,
        {"content/pages/about.md": "# О словаре", "custom/entry.html": "<p>{{ entry.headword }}!</p>"},
    )
    client.wait_until(
        lambda: (
            client.send_request("/about.html")[0] == 200 and "рельс!" in client.get_text(client.get_entry_path(RAIL))
        )
    )
    write_files(project_directory, {"custom/entry.html": "{% if %}"})
    client.wait_until(lambda: "entry.html, line 1" in client.preview.error_message)
    assert "рельс!" in client.get_text(client.get_entry_path(RAIL))


def test_rebuild_site_retrains_vectors_after_large_corpus_change(start_preview, project_directory):
    client = start_preview(is_review_mode=False)
    previous_dictionary = client.dictionary
    write_files(project_directory / "content/corpora/rail", read_sample_chapters(4))
    client.wait_until(lambda: len(client.dictionary.corpus.documents) == 4)
    assert client.dictionary.results.vectors is not previous_dictionary.results.vectors


def test_preview_allows_concurrent_build_and_rebuilds_deleted_cache(start_preview, project_directory, run_cli):
    client = start_preview()
    assert "Entries:" in run_cli("build").stdout
    shutil.rmtree(client.dictionary.corpus.directory)
    client.wait_until(lambda: client.send_request(client.get_entry_path(RAIL))[0] == 200)
    assert not client.preview.error_message
