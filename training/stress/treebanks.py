"""Stress labels from treebanks, for the homographs that the annotators' lemma and features disambiguate."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from slovnik.languages.ru.stress.syllables import normalize_word
from slovnik.languages.ru.stress.table import load_stress_table
from slovnik.languages.ru.stress.words import stress_word

TRAINING = ("ru_opencorpora-morphology", "ru_taiga-ud-train-2020", "ru_taiga-ud-dev", "ru_gsd-ud-dev")
CALIBRATION = ("ru_opencorpora-morphology",)
"""The tagger does not train on it, so its errors here are those of unseen text."""
TEST = ("ru_gsd-ud-test", "ru_taiga-ud-test")


class Word(NamedTuple):
    form: str
    lemma: str
    pos: str
    features: str


def read_sentences(data_directory: Path, treebank_names: Iterable[str]) -> Iterator[list[Word]]:
    for name in treebank_names:
        for block in (data_directory / "treebanks" / f"{name}.conllu").read_text("utf-8").split("\n\n"):
            rows = [line.split("\t") for line in block.splitlines() if line[:1].isdigit()]
            yield [Word(row[1], row[2], row[3], row[5]) for row in rows]


def _mark_homograph(word: Word) -> str:
    """Return the form of `word`, with a stress mark if it is a homograph that its annotation disambiguates."""
    entry = load_stress_table().get_entry(normalize_word(word.form))
    if entry is None or len(entry.readings) == 1:
        return word.form
    # The annotation has no senses and no second locative (в связи́). Skip such forms to avoid a biased sample.
    analyses = [analysis for reading in entry.readings for analysis in reading.analyses]
    if len(set(analyses)) < len(analyses) or any("Loc2" in analysis.features for analysis in analyses):
        return word.form
    stress = stress_word(*word)
    return stress.marked if stress.status == "norm" else word.form


def read_marked_sentences(data_directory: Path, treebank_names: Iterable[str]) -> list[str]:
    """Return the sentences of `treebank_names` that contain a disambiguated homograph, with its stress marked."""
    return [
        " ".join(marked_forms)
        for sentence in read_sentences(data_directory, treebank_names)
        if (marked_forms := list(map(_mark_homograph, sentence))) != [word.form for word in sentence]
    ]
