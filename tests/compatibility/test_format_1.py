"""A project stored by commit 699d093 opens with all of its data.

These tests use only the command line and files, so that they survive any restructuring. They assert the user's data,
not automatic output. Never change the fixture to make them pass; see format_1/README.md.
"""

import csv
import gzip
import json
import re
import shutil
from contextlib import chdir
from functools import cache
from pathlib import Path

import lxml.html
import pytest
import yaml
from typer.testing import CliRunner

from slovnik.cli import app

FIXTURE_DIRECTORY = Path(__file__).parent / "format_1" / "project"
ENTRIES_FILE = "decisions/entries.yml"
URL_RECORD_FILE = "published_urls.tsv"


def run_command(project_directory, *arguments):
    with chdir(project_directory):
        result = CliRunner().invoke(app, arguments, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result


def parse_json_lines(text):
    return [json.loads(line) for line in text.splitlines()]


@cache
def list_terms(project_directory):
    output = run_command(project_directory, "terms", "--top", "0", "--format", "jsonl").stdout
    return {row["text"]: row for row in parse_json_lines(output)}


def read_text(path):
    return path.read_text(encoding="utf-8")


def read_url_record(project_directory):
    lines = read_text(project_directory / URL_RECORD_FILE).splitlines()[1:]
    return {row["url"]: row for row in csv.DictReader(lines, delimiter="\t")}


def find_recorded_url(headword):
    (url,) = (url for url, row in read_url_record(FIXTURE_DIRECTORY).items() if row["headword"] == headword)
    return url


def find_entries(entries, headword, pos=None):
    return [entry for entry in entries if entry["headword"] == headword and pos in (None, entry["pos"])]


def get_entry(entries, headword, pos=None):
    matches = find_entries(entries, headword, pos)
    assert len(matches) == 1, f"expected 1 entry for headword={headword!r}, pos={pos!r}; got {len(matches)}"
    return matches[0]


def get_texts(rows):
    return [row["text"] for row in rows]


def get_relations(entry):
    return {(row["kind"], row["text"]) for row in entry["related"]}


def select_texts(page, xpath):
    return [element.text_content().strip() for element in page.xpath(xpath)]


def get_template_field(page, name):
    """Return the value that the fixture's theme/entry.html printed for `name`, such as "Entry.id"."""
    (value,) = select_texts(page, f'//*[@data-field="{name}"]')
    return value


class BuiltProject:
    """A copy of the fixture in `directory`, after one `slovnik build`."""

    def __init__(self, directory):
        self.directory = shutil.copytree(FIXTURE_DIRECTORY, directory)
        self.build_result = run_command(directory, "build")
        self.output_directory = directory / "public"
        download = (self.output_directory / "downloads/dictionary.jsonl.gz").read_bytes()
        self.entries = parse_json_lines(gzip.decompress(download).decode())

    def read_output(self, url):
        return read_text(self.output_directory / url)

    def parse_page(self, url):
        return lxml.html.fromstring(self.read_output(url))

    def parse_entry_page(self, headword):
        return self.parse_page(get_entry(self.entries, headword)["url"])

    def copy_to(self, directory):
        """Copy the project with its cache, for a test that modifies files."""
        return shutil.copytree(self.directory, directory, ignore=shutil.ignore_patterns("public"))


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return BuiltProject(tmp_path_factory.mktemp("format_1") / "project")


@pytest.fixture(scope="module")
def entries(project):
    return project.entries


class TestBuild:
    def test_build_reports_no_unmatched_decision(self, project):
        """A warning about a decision names its file."""
        assert not re.search(r"matches nothing|(entries|lemmas)\.yml", project.build_result.output)

    def test_build_rewrites_no_stored_file(self, project):
        """The URL record is exempt, since a build adds its new pages to it."""
        for path in FIXTURE_DIRECTORY.rglob("*"):
            if path.is_file() and path.name != URL_RECORD_FILE:
                name = path.relative_to(FIXTURE_DIRECTORY)
                assert (project.directory / name).read_bytes() == path.read_bytes(), name


class TestSettings:
    def test_site_settings_reach_home_page(self, project):
        page = project.parse_page("index.html")
        assert page.get("lang") == "en"
        assert page.xpath('//link[@rel="canonical"]/@href')[0].startswith("https://example.org/railway/")
        for expected in ("Словарь: путь & станции", "Термины, сочетания и определения.", "Служба пути"):
            assert expected in page.body.text_content()

    def test_logo_and_colours_reach_assets(self, project):
        assert project.read_output("assets/logo.svg") == read_text(FIXTURE_DIRECTORY / "logo.svg")
        assert "#204060" in project.read_output("assets/site.css")
        assert "#903010" in project.read_output("assets/site.css")

    def test_downloads_setting_selects_formats(self, project):
        names = {path.name for path in (project.output_directory / "downloads").iterdir()}
        assert {"entries.csv", "dictionary.jsonl.gz", "dictionary.tbx"} <= names
        assert not names & {"dictionary.xlsx", "dictionary.tei.xml.gz", "entries.parquet"}

    def test_corpora_keep_names_encoding_and_text_column(self, entries):
        frequencies = get_entry(entries, "рельс")["by_corpus"]
        assert set(frequencies) == {"Путь", "Станции", "Заметки", "Депо"}
        assert frequencies["Заметки"] == 1

    @pytest.mark.parametrize("headword", ["локомотив", "машинист"])
    def test_stop_list_file_excludes_word(self, entries, headword):
        assert not find_entries(entries, headword)

    def test_limits_bound_entries(self, entries):
        assert len(entries) <= 120
        assert len(get_entry(entries, "станция")["examples"]) == 2
        assert not find_entries(entries, "на"), "its frequency exceeds max_frequency"

    def test_relations_file_adds_collocation_group(self, project):
        assert "Project determiners" in project.parse_entry_page("вагон").text_content()

    def test_term_pattern_adds_candidate(self, project):
        assert "закрепить вагон" in list_terms(project.directory)

    def test_definition_pattern_extracts_definition(self, entries):
        definitions = get_texts(get_entry(entries, "шаблон")["definitions"])
        assert any("измерения ширины колеи" in text for text in definitions)

    def test_relation_pattern_extracts_relation(self, project):
        output = run_command(project.directory, "relations", "--top", "0", "--format", "jsonl").stdout
        assert any("искрение" in row.values() and "cause" in row.values() for row in parse_json_lines(output))

    @pytest.mark.parametrize("query", ["[зависеть] от X", "[состоять] из X&Case=Gen"])
    def test_profile_query_gets_page(self, project, query):
        urls = [url for url in read_url_record(FIXTURE_DIRECTORY) if url.startswith("profiles/")]
        assert query in [heading for url in urls for heading in select_texts(project.parse_page(url), "//h1")]


class TestEntryDecisions:
    @pytest.mark.parametrize(
        "headword", ["рельс", "железная дорога", "шпала", "предельный столбик", "глухое пересечение"]
    )
    def test_accepted_entry_is_reviewed(self, entries, headword):
        assert get_entry(entries, headword)["reviewed"]

    @pytest.mark.parametrize(("headword", "pos"), [("светофор", None), ("рабочий", "ADJ")])
    def test_rejected_entry_is_unpublished(self, entries, headword, pos):
        assert not find_entries(entries, headword, pos)

    @pytest.mark.parametrize(
        ("headword", "expected"),
        [
            ("рельс", "Стальная балка: по ней катятся колёса."),
            ("шпала", "Опора #1: брус, плита или \"лежень\", т. е. 'подкладка'."),
            ("железная дорога", '"Чугунка": путь, станции и #поезда'),
        ],
    )
    def test_definition_comes_first_verbatim(self, project, entries, headword, expected):
        assert get_entry(entries, headword)["definitions"][0]["text"] == expected
        assert expected in project.parse_entry_page(headword).xpath('string(//*[@data-block="meaning"])')

    @pytest.mark.parametrize(
        ("headword", "expected"),
        [
            ("рельс", "1.10"),
            ("железная дорога", "no"),
            ("глухое пересечение", "yes"),
            ("шпала", "[устар.] см. п. 3 # не комментарий\nВторая строка: да, нет"),
            ("колёсная пара", "Ключ без буквы ё."),
            ("крестовина", "Ключ с ударением, изменён после экспорта."),
            ("рабочий", "Существительное."),
            ("за счёт", "Составной предлог."),
            ("сортировочная станция", "Ключ из лемм, изменён после экспорта."),
            ("дрезина", "Записано под ошибочной леммой."),
        ],
    )
    def test_key_resolves_to_entry_with_verbatim_note(self, entries, headword, expected):
        assert get_entry(entries, headword)["note"] == expected

    def test_translations_keep_language_codes(self, entries):
        assert get_entry(entries, "рельс")["translations"] == {"en": "rail", "de": "Schiene"}
        assert get_entry(entries, "шпала")["translations"] == {"en": "sleeper, tie", "de": "Schwelle"}
        assert list(get_entry(entries, "железная дорога")["translations"].values()) == ["railway"]

    @pytest.mark.parametrize("expected", ["ва́гон", "пое́зд", "пере́гон", "щебе́нь", "шпала́"])
    def test_stress_notation_sets_stress(self, entries, expected):
        headword = expected.replace("\N{COMBINING ACUTE ACCENT}", "")
        assert get_entry(entries, headword)["stressed"] == expected

    @pytest.mark.parametrize(
        ("headword", "variant"), [("электропривод", "привод"), ("балластный слой", "балластная призма")]
    )
    def test_variant_merges_into_entry(self, entries, headword, variant):
        assert variant in get_texts(get_entry(entries, headword)["variants"])
        assert not find_entries(entries, variant)

    @pytest.mark.parametrize(
        ("headword", "text"),
        [
            ("рельс", "рамный рельс"),
            ("вагон", "каждый вагон"),
            ("поезд", "грузовой поезд"),
            ("путь", "строение пути"),
            ("работа", "маневровая работа"),
        ],
    )
    def test_accepted_collocation_is_marked_reviewed(self, project, headword, text):
        rows = select_texts(project.parse_entry_page(headword), "//*[@data-collocation]")
        assert any(text in row and "✓" in row for row in rows)

    @pytest.mark.parametrize("headword", ["рельс", "остряк"])
    def test_rejected_collocation_is_absent_from_both_entries(self, entries, headword):
        assert "остряк и рельс" not in get_texts(get_entry(entries, headword)["collocations"])

    def test_relation_kinds_add_relations(self, entries):
        assert get_relations(get_entry(entries, "стрелка")) >= {
            ("broader", "устройство"),
            ("narrower", "съезд"),
            ("whole", "горловина"),
            ("part", "электропривод"),
            ("synonym", "стрелочный перевод"),
            ("cause", "маршрут"),
            ("effect", "износ"),
        }

    def test_relation_kind_replaces_automatic_kind(self, entries):
        assert {kind for kind, text in get_relations(get_entry(entries, "рельс")) if text == "контррельс"} == {
            "synonym"
        }

    @pytest.mark.parametrize(("headword", "target"), [("рельс", "головка"), ("крестовина", "сердечник")])
    def test_accepted_relation_is_marked_reviewed(self, project, headword, target):
        rows = select_texts(project.parse_entry_page(headword), "//*[@data-related]")
        assert any(row.startswith(target) and "✓" in row for row in rows)

    def test_rejected_relation_is_absent(self, entries):
        assert "подошва" not in get_texts(get_entry(entries, "рельс")["related"])

    def test_example_decisions_order_and_filter_examples(self, entries):
        examples = get_texts(get_entry(entries, "рельс")["examples"])
        assert "получает маркировку" in examples[0]
        assert examples[1] == "Рельсы выполняют и электрическую работу."
        assert not any("Стрелка состоит из двух рамных рельсов" in text for text in examples)

    def test_rejected_sentence_removes_automatic_definition(self, entries):
        assert not any("подвижной рельс" in text for text in get_texts(get_entry(entries, "остряк")["definitions"]))


class TestLemmaCorrections:
    @pytest.mark.parametrize(("lemma", "expected"), [("костыль", 3), ("дрезина", 4), ("латунь", 3), ("печь", 3)])
    def test_correction_counts_tokens_under_noun_lemma(self, entries, lemma, expected):
        assert get_entry(entries, lemma, "NOUN")["by_corpus"]["Депо"] == expected


class TestUrlRecord:
    def test_build_serves_and_records_every_stored_url(self, project):
        stored_urls = read_url_record(FIXTURE_DIRECTORY).keys()
        assert stored_urls <= read_url_record(project.directory).keys()
        assert [url for url in stored_urls if not (project.output_directory / url).is_file()] == []

    @pytest.mark.parametrize("headword", ["рельс", "железная дорога", "за счёт", "предельный столбик"])
    def test_edited_entry_keeps_url(self, entries, headword):
        assert get_entry(entries, headword)["url"] == find_recorded_url(headword)

    @pytest.mark.parametrize(("source", "target"), [("балластная призма", "балластный слой"), ("дрезин", "дрезина")])
    def test_merged_or_corrected_entry_url_redirects(self, project, source, target):
        page = project.parse_page(find_recorded_url(source))
        (refresh,) = page.xpath('//meta[@http-equiv="refresh"]/@content')
        assert refresh.endswith(Path(find_recorded_url(target)).name)

    def test_rejected_entry_url_shows_notice(self, project):
        url = find_recorded_url("светофор")
        assert read_url_record(project.directory)[url]["state"] == "retired"
        assert not project.parse_page(url).xpath('//meta[@http-equiv="refresh"] | //*[@data-block]')


class TestTemplateOverride:
    def test_override_renders_every_block(self, project):
        template = read_text(FIXTURE_DIRECTORY / "theme/entry.html")
        page = project.parse_entry_page("рельс")
        assert set(page.xpath("//@data-block")) == set(re.findall(r"{% block (\w+) %}", template))
        assert select_texts(page, '//*[@data-block="citation"]') == ["© 2027, Служба пути"]

    def test_override_reads_no_undefined_field(self, project, entries):
        fields = [field for entry in entries for field in project.parse_page(entry["url"]).xpath("//*[@data-field]")]
        assert {field.get("data-field") for field in fields if field.text == "UNDEFINED"} == set()
        # Other types, such as Neighbour, are checked only if the analysis produces an instance.
        expected_types = {"Entry", "Stress", "MarkedStress", "CorpusFrequency", "Definition", "Termhood", "Link"}
        expected_types |= {"Example", "Source", "Collocation", "Scores", "WordForm", "Variant", "Related"}
        assert expected_types <= {field.get("data-field").partition(".")[0] for field in fields}

    @pytest.mark.parametrize(
        ("name", "expected"),
        [
            ("Entry.headword", "рельс"),
            ("Entry.kind", "word"),
            ("Entry.pos", "NOUN"),
            ("Entry.reviewed", "True"),
            ("Entry.note", "1.10"),
            ("Definition.text", "Стальная балка: по ней катятся колёса."),
            ("Example.pinned", "True"),
            ("Source.title", "Рельсы, шпалы и балласт"),
            ("site.url", "https://example.org/railway/"),
            ("site.language", "ru"),
            ("site.interface", "en"),
            ("context.root", "../"),
        ],
    )
    def test_override_reads_field_value(self, project, name, expected):
        assert get_template_field(project.parse_entry_page("рельс"), name) == expected

    @pytest.mark.parametrize(
        ("name", "expected"),
        [
            ("number", "1,234"),
            ("rounded", "12"),
            ("percent", "25%"),
            ("noun", "times"),
            ("counted", "2\N{NO-BREAK SPACE}times"),
            ("kind_label", "noun"),
            ("tick", "✓"),
            ("class_url", "classes/sample.html"),
            ("query_url", "profiles/sample.html"),
            ("table_url", "tables/terms.html"),
        ],
    )
    def test_override_calls_filter_or_global(self, project, name, expected):
        assert select_texts(project.parse_entry_page("рельс"), f'//*[@data-call="{name}"]') == [expected]

    @pytest.mark.parametrize(
        ("source", "url"), [("styles/project.css", "assets/site.css"), ("scripts/project.js", "assets/site.js")]
    )
    def test_added_asset_is_bundled(self, project, source, url):
        assert read_text(FIXTURE_DIRECTORY / "theme" / source).strip() in project.read_output(url)


class TestMarkdownPages:
    def test_page_links_to_entry(self, project):
        assert project.parse_page("about.html").xpath('//a[.="рельс"]/@href') == [find_recorded_url("рельс")]

    def test_page_renders_markdown_extensions(self, project):
        page = project.parse_page("about.html")
        assert page.xpath('//meta[@name="description"]/@content') == ["Как устроен словарь."]
        assert select_texts(page, "//td") == ["Путь", "2"]
        assert select_texts(page, "//dd") == ["Две рельсовые нити."]
        assert "Словарь пополняется." in page.xpath('string(//*[contains(@class, "admonition")])')
        assert "Сноска о рельсе." in page.xpath("string(//ol)")

    def test_home_page_includes_index_and_menu_link(self, project):
        page = project.parse_page("index.html")
        assert "Добро пожаловать в словарь пути." in page.text_content()
        assert "О словаре" in select_texts(page, '//a[@href="about.html"]')

    def test_attachment_is_copied(self, project):
        assert project.read_output("files/attachment.txt") == "Attachment of the about page.\n"


class TestWorkbook:
    @pytest.fixture(scope="class")
    @staticmethod
    def import_directory(project, tmp_path_factory):
        return project.copy_to(tmp_path_factory.mktemp("import") / "project")

    @pytest.fixture(scope="class", autouse=True)
    @staticmethod
    def import_result(import_directory):
        return run_command(import_directory, "import", "dictionary.xlsx")

    def test_import_preserves_existing_values(self, import_directory):
        expected = yaml.load(read_text(FIXTURE_DIRECTORY / ENTRIES_FILE), yaml.BaseLoader)
        actual = yaml.load(read_text(import_directory / ENTRIES_FILE), yaml.BaseLoader)
        assert actual["станция"]["definition"] == 'Пункт #2: приём, обгон и "отправление" поездов.'
        for key, fields in expected.items():
            for name, value in fields.items():
                if isinstance(value, dict):
                    assert value.items() <= actual[key][name].items(), (key, name)
                else:
                    assert actual[key][name] == value, (key, name)

    def test_import_preserves_lines_and_comments(self, import_directory):
        remaining_lines = iter(read_text(import_directory / ENTRIES_FILE).splitlines())
        for line in read_text(FIXTURE_DIRECTORY / ENTRIES_FILE).splitlines():
            assert line in remaining_lines

    def test_import_reports_conflict_and_skips_no_row(self, import_result):
        (conflict,) = re.findall(r"^Conflict:.*", import_result.output, re.MULTILINE)
        assert "крестовина" in conflict
        assert "Skipped" not in import_result.output

    def test_import_applies_edits_to_dictionary(self, import_directory):
        entries = parse_json_lines(run_command(import_directory, "export", "jsonl").stdout)
        station = get_entry(entries, "станция")
        assert station["reviewed"]
        assert station["stressed"] == "станци́я"
        assert station["note"] == "Из книги Excel."
        assert station["translations"] == {"en": "station", "fr": "gare"}
        added_entry = get_entry(entries, "симметричный перевод")
        assert added_entry["reviewed"]
        assert added_entry["definitions"][0]["text"] == "Разводит оба пути в стороны."
        assert not find_entries(entries, "парк")
        assert "железнодорожный путь" not in get_texts(get_entry(entries, "путь")["collocations"])
        assert ("narrower", "усовик") in get_relations(get_entry(entries, "крестовина"))

    def test_import_is_idempotent(self, import_directory):
        expected = (import_directory / ENTRIES_FILE).read_bytes()
        run_command(import_directory, "import", "dictionary.xlsx")
        assert (import_directory / ENTRIES_FILE).read_bytes() == expected


class TestRanker:
    def test_stored_ranker_changes_term_scores(self, project, tmp_path):
        default_directory = project.copy_to(tmp_path / "project")
        config_path = default_directory / "site_config.yml"
        config_path.write_text(read_text(config_path).replace("  model: term-ranker.npz\n", ""), encoding="utf-8")
        trained_terms, default_terms = list_terms(project.directory), list_terms(default_directory)
        for text in ("рельс", "шпала", "стрелочный перевод"):
            assert trained_terms[text]["score"] != default_terms[text]["score"]
        # The ranker was trained on these terms; weights applied to the wrong features would not separate them.
        assert min(trained_terms[text]["score"] for text in ("рельс", "шпала")) > trained_terms["город"]["score"]
