import pytest

from slovnik.core.errors import SlovnikError
from slovnik.runtime.project import load_project
from slovnik.runtime.settings import Settings, StrictModel
from tests.support import ROOT, write_files

CLEAN_CONFIG = "title: Словарь железной дороги\nmin_frequency: 5\nstop_words: [рисунок, таблица]\n"


def create_project(directory, config, **files):
    write_files(directory, {"site_config.yml": config, "content/corpora/a.txt": "Текст.", **files})
    return load_project((), directory / "site_config.yml")


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ("title: x\nmin_frequncy: 2", "line 2: unknown key «min_frequncy». Did you mean «min_frequency»?"),
        ("site:\n  url: https://example.org\n  autor: x", "line 3: unknown key «autor». Did you mean «author»?"),
        ("reviewed_only: true", "line 1: unknown key «reviewed_only». It belongs under «site:»."),
        ("site:\n  max_entries: 5", "line 2: unknown key «max_entries». It belongs at the top level"),
        ("\nmin_frequency: many", "line 2: min_frequency: input should be a valid integer"),
        ("language: german", "line 1: language: «german» is not an ISO 639"),
        ("title: a\ntitle: b", "line 2: «title» is already on line 1"),
        ("site:\n\tauthor: x", "line 2: this is not YAML"),
        ("title:Словарь", "with a space after the colon"),
        ("curation: content/curaton", "line 1: curation: .*curaton does not exist"),
        ("curation: site_config.yml", "line 1: curation: .* is a file; specify the directory"),
        ("site:\n  pages: pags", "line 2: site.pages: .*pags does not exist"),
        ("site:\n  templates: site_config.yml", "line 2: site.templates: .* is a file"),
        ("site:\n  logo: content", "line 2: site.logo: .* is not an image"),
        ("output: content/pages/site", "the output directory is inside site.pages"),
        ("corpora:\n  law: content\n  press:", "line 3: the corpus «press» has no path"),
        ("corpora:\n  law: nowhere", "line 2: .*nowhere does not exist"),
        ("corpora:\n  law:\n    path: content\n    encoding: cp12510", "line 4: .*«cp12510» is not an encoding"),
        ("site:\n  primary_colour: #123456", "line 2: .*quotes"),
    ],
)
def test_settings_error_names_line_and_remedy(tmp_path, config, message):
    with pytest.raises(SlovnikError, match=message.replace("?", r"\?")):
        create_project(tmp_path, config)


@pytest.mark.parametrize(
    "content",
    [
        CLEAN_CONFIG.encode("cp1251"),
        CLEAN_CONFIG.encode("utf-16"),
        CLEAN_CONFIG.encode("utf-8-sig"),
        CLEAN_CONFIG.replace("\n", "\r\n"),
        CLEAN_CONFIG.replace(": ", ":\u00a0"),
        CLEAN_CONFIG.replace("й", "и\u0306"),
        CLEAN_CONFIG + "description:\nsite:\n",
    ],
)
def test_settings_ignore_encoding_and_whitespace_variants(tmp_path, content):
    assert create_project(tmp_path, content).settings == create_project(tmp_path, CLEAN_CONFIG).settings


def test_settings_read_boolean_and_numeric_scalars_as_strings(tmp_path):
    assert create_project(tmp_path, "title: 1.10\nstop_words: [no, on, 007]").settings.stop_words == ("no", "on", "007")


def test_settings_resolve_paths_relative_to_config_file(tmp_path):
    project = create_project(
        tmp_path, "stop_words: stop.txt\ncorpora:\n  law: content\\corpora", **{"stop.txt": "статья\n"}
    )
    assert project.settings.stop_words == ("статья",)
    assert project.collections[0].paths == (tmp_path / "content/corpora",)
    assert project.settings.site.pages == tmp_path / "content/pages"


def test_settings_are_all_documented():
    def iter_setting_names(section, prefix=""):
        for name, field in section.model_fields.items():
            is_section = isinstance(field.annotation, type) and issubclass(field.annotation, StrictModel)
            yield from iter_setting_names(field.annotation, f"{name}.") if is_section else [prefix + name]

    manual = (ROOT / "docs/reference/configuration.md").read_text("utf-8")
    assert [name for name in iter_setting_names(Settings) if f"`{name}`" not in manual] == []


ENGLISH_COMMENT = "# Every setting has a good default, and the manual lists them all with their meanings.\n"


@pytest.mark.parametrize("encoding", ["cp1251", "koi8-r"])
@pytest.mark.parametrize("comment_count", [1, 10])
@pytest.mark.parametrize("word", ["Словарь", "поезд", "Мой словарь"])
def test_settings_decode_legacy_cyrillic_in_mostly_ascii_file(tmp_path, word, comment_count, encoding):
    create_project(tmp_path, "")
    (tmp_path / "site_config.yml").write_text(
        f"{ENGLISH_COMMENT * comment_count}title: {word}\nstop_words: stop.txt", encoding
    )
    (tmp_path / "stop.txt").write_text(ENGLISH_COMMENT * comment_count + word, encoding)
    settings = load_project((), tmp_path / "site_config.yml").settings
    assert (settings.title, settings.stop_words) == (word, (word,))


def test_settings_reject_cp1252_instead_of_decoding_it_as_cyrillic(tmp_path):
    (tmp_path / "site_config.yml").write_text(f"{ENGLISH_COMMENT}title: Café terms\n", "cp1252")
    with pytest.raises(SlovnikError, match=r"site_config\.yml: .*save it as UTF-8"):
        load_project((), tmp_path / "site_config.yml")
