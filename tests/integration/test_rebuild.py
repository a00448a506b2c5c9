"""A rebuild reuses annotation, stage results, stress marks and pages, and still equals a clean build."""

import random
import shutil

import yaml

import slovnik
from slovnik.site import rendering
from tests.support import read_files, read_sample_chapters, write_files

TEXTS = {f"content/corpora/rail/{name}": text[:2500] for name, text in read_sample_chapters(5).items()}
DECISIONS = (
    {"status": "rejected"},
    {"status": "accepted"},
    {"note": "Проверено."},
    {"definition": "Часть железной дороги."},
)
STEP_COUNT = 6


def build_project(directory, **options):
    with slovnik.open_project(directory, **options) as project:
        return project.build_site()


def build_clean_copy(directory, copy_directory, **options):
    shutil.copytree(directory, copy_directory, ignore=shutil.ignore_patterns("site", ".slovnik"))
    build_project(copy_directory, **options)
    return read_files(copy_directory / "site")


def test_rebuild_equals_clean_build_after_any_history(tmp_path):
    generator, directory = random.Random(25), tmp_path / "project"
    names, edits = list(TEXTS), {}
    write_files(directory, {name: TEXTS[name] for name in names[:3]} | {"site_config.yml": "min_frequency: 2"})
    build_project(directory)
    for step in range(STEP_COUNT):
        if step % 3 == 0:
            path = directory / (name := generator.choice(names[1:]))
            path.unlink() if path.exists() else write_files(directory, {name: TEXTS[name]})
        else:
            edits[generator.choice(["рельс", "путь", "поезд", "железная дорога"])] = generator.choice(DECISIONS)
            write_files(directory, {"content/curation/entries.yml": yaml.safe_dump(edits, allow_unicode=True)})
        build_project(directory)
        if step % 3 == 2:
            assert read_files(directory / "site") == build_clean_copy(directory, tmp_path / f"clean-{step}")


def test_rebuild_renders_only_pages_whose_data_changed(tmp_path, monkeypatch):
    write_files(tmp_path, dict(list(TEXTS.items())[:2]) | {"site_config.yml": "min_frequency: 2"})
    entry_count = build_project(tmp_path).entry_count
    rendered_headwords, render_entry_pages = [], rendering.render_entry_pages

    def record_entries(dictionary, shell, entries):
        rendered_headwords.extend(entry.headword for entry in entries)
        return render_entry_pages(dictionary, shell, entries)

    monkeypatch.setattr(rendering, "render_entry_pages", record_entries)
    write_files(tmp_path, {"content/curation/entries.yml": "путь:\n  note: Проверено."})
    build_project(tmp_path)
    assert rendered_headwords == ["путь"]

    rendered_headwords.clear()
    write_files(tmp_path, {"site_config.yml": "min_frequency: 2\ntitle: Новое имя"})
    build_project(tmp_path)
    assert len(rendered_headwords) == entry_count


def test_downloads_do_not_depend_on_chunk_size(tmp_path, monkeypatch):
    directory = write_files(tmp_path / "project", dict(list(TEXTS.items())[:2]) | {"site_config.yml": ""})
    monkeypatch.setattr(rendering, "FRAGMENT_SIZE", 2)
    build_project(directory)
    expected_files = read_files(directory / "site")
    shutil.rmtree(directory / "site")
    monkeypatch.setattr(rendering, "CHUNKS_PER_WORKER", 1000)
    build_project(directory)
    assert read_files(directory / "site") == expected_files
