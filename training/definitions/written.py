"""Short model-written sentences, in which brackets mark a defined term.

The corpora have few definitions as brief as those of a glossary or a manual, few examples of the rarer cues, and little
in the manner of speeches, news or medical abstracts.
"""

import re
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from slovnik.pipeline import open_pipeline
from slovnik.runtime.project import load_project
from training.definitions.examples import CorpusExamples, collect_candidates

CORPUS_NAME = "written"


def collect_written_examples(code: str) -> CorpusExamples:
    """Return the labelled candidates of the sentences in the language `code`. Each line is a document."""
    lines = (Path(__file__).parent / f"{CORPUS_NAME}-{code}.txt").read_text("utf-8").splitlines()
    with TemporaryDirectory() as name:
        directory = Path(name) / "texts"
        directory.mkdir()
        for index, line in enumerate(lines):
            (directory / f"{index}.txt").write_text(re.sub(r"[][]", "", line), "utf-8")
        overrides = {"language": code, "machine.jobs": 1}
        with open_pipeline(load_project([directory], overrides=overrides, working_directory=Path(name))) as pipeline:
            collected = collect_candidates(pipeline)
    rows = collected.examples.rows
    labels = [f"[{term}]" in lines[int(Path(file).stem)] for term, file in zip(rows["term"], rows["file"], strict=True)]
    rows = rows.assign(corpus=CORPUS_NAME, label=list(map(float, labels)))
    return replace(collected, examples=replace(collected.examples, rows=rows))
