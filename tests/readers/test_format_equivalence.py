"""One text, saved in each format by another program, gives the collocations of its plain text."""

import subprocess
import textwrap
from itertools import chain

import pandas as pd
import pytest
import razdel
from webvtt import Caption, Timestamp, WebVTT

from slovnik.runtime.external_programs import ASCIIDOCTOR, LIBREOFFICE, PANDOC
from tests.readers.support import require_program

PANDOC_FORMATS = {"pptx": "pptx", "tex": "latex", "rst": "rst", "adoc": "asciidoc", "jats": "jats", "docx": "docx"}
SUBJECTS = ["Главный инженер", "Опытный обходчик", "Дежурный мастер", "Молодой техник"]
PARAGRAPHS = [
    f"{subject} внимательно осматривает опорные части и пролётное строение. После осмотра {subject.lower()} "
    f"принимает решение о капитальном ремонте, а «железная дорога» оказывает помощь {number} дней."
    for number, subject in enumerate(SUBJECTS * 2, 5)
]


@pytest.fixture(scope="module")
def saved_directory(tmp_path_factory):
    for program in (PANDOC, ASCIIDOCTOR, LIBREOFFICE):
        require_program(program)
    directory = tmp_path_factory.mktemp("saved")
    (directory / "a.txt").write_text("\n\n".join(PARAGRAPHS), "utf-8")
    markdown = "\n\n".join(PARAGRAPHS).replace("опорные", "*опорные*").replace("решение", "**решение**")
    for suffix, name in PANDOC_FORMATS.items():
        subprocess.run(
            ["pandoc", "-s", "-t", name, "-o", f"a.{suffix}"], input=markdown.encode(), cwd=directory, check=True
        )
    for suffix in ("doc", "rtf"):
        profile = f"-env:UserInstallation={(directory / 'profile').as_uri()}"
        LIBREOFFICE.run_command([profile, "--headless", "--convert-to", suffix, "a.docx"], directory)
    lines = [line for paragraph in PARAGRAPHS for line in textwrap.wrap(paragraph, 35)]
    subtitles = WebVTT(
        captions=[
            Caption(str(Timestamp.from_seconds(index)), str(Timestamp.from_seconds(index + 1)), f"<i>{line}</i>")
            for index, line in enumerate(lines)
        ]
    )
    subtitles.save(directory / "a.vtt")
    subtitles.save_as_srt(directory / "a.srt")
    sentence_lines = (
        ["<s>", *(f"{token.text}\tX" for token in razdel.tokenize(sentence.text)), "</s>"]
        for paragraph in PARAGRAPHS
        for sentence in razdel.sentenize(paragraph)
    )
    (directory / "a.vert").write_text("\n".join(["<doc>", "<p>", *chain(*sentence_lines), "</p>", "</doc>"]), "utf-8")
    return directory


@pytest.fixture(scope="module")
def load_collocations(create_pipeline):
    def compute_collocations(path):
        pipeline = create_pipeline({path.name: path.read_bytes()}, language="ru", min_frequency=2)
        return pipeline.get_collocations().load().pairs[["text", "relation", "frequency", "log_dice"]]

    return compute_collocations


@pytest.fixture(scope="module")
def expected_collocations(saved_directory, load_collocations):
    collocations = load_collocations(saved_directory / "a.txt")
    assert "принимать решение" in set(collocations["text"])
    return collocations


@pytest.mark.parametrize("suffix", ["doc", "rtf", "pptx", "tex", "rst", "adoc", "jats", "srt", "vtt", "vert"])
def test_collocations_equal_those_of_plain_text(saved_directory, load_collocations, expected_collocations, suffix):
    pd.testing.assert_frame_equal(load_collocations(saved_directory / f"a.{suffix}"), expected_collocations)
