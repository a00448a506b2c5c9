"""Runs `slovnik annotate` on the files of ../shared/inputs, and compares its sentences with expected.yml."""

import pytest
import yaml

from slovnik.core.errors import SlovnikError
from slovnik.corpus.conllu_export import export_conllu
from slovnik.runtime.progress import Progress
from slovnik.runtime.project import load_project

SUFFIXES = [
    ".docx",
    ".fb2",
    ".html",
    ".md",
    ".tei",
    ".txt",
    ".tsv",
    *(".adoc", ".pdf", ".rst", ".rtf", ".srt", ".tex", ".vert"),
]


class RecordingProgress(Progress):
    def __init__(self):
        self.warnings = []

    def warn(self, message):
        self.warnings.append(message)


def annotate_file(path, language_code, progress):
    project = load_project([path], None, {"language": language_code, "machine.jobs": 1})
    lines = "".join(export_conllu(project.collections, project.settings, False, progress)).splitlines()
    return [line.removeprefix("# text = ") for line in lines if line.startswith("# text = ")]


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_annotate_matches_expected_sentences(shared, suffix, subtests):
    cases = yaml.safe_load((shared / "inputs/expected.yml").read_bytes())
    cases = [case for case in cases if case["file"].endswith(suffix)]
    assert cases
    for case in cases:
        with subtests.test(case["file"]):
            progress = RecordingProgress()
            try:
                sentences = annotate_file(shared / "inputs" / case["file"], case["lang"], progress)
            except SlovnikError:
                assert case.get("may_skip"), progress.warnings
                assert "encoding" in progress.warnings[0]
                continue
            for expected_text in case["must_contain"]:
                assert any(expected_text in sentence for sentence in sentences), sentences[:5]
            for unexpected_text in case.get("must_not_contain", ()):
                assert not any(unexpected_text in sentence for sentence in sentences)
