"""The stress of each headword (the editor's, else the norm), and the stress marks attested in the corpus."""

from collections.abc import Sequence
from typing import Any

import pandas as pd

from slovnik.core.columns import get_rows
from slovnik.core.language import Stress, StressModel
from slovnik.dictionary.index import DictionaryIndex
from slovnik.dictionary.model import MarkedStress
from slovnik.dictionary.rows import group_rows
from slovnik.dictionary.sections import Section

REPORTED_STATUSES = ("doublet", "homograph", "unknown")


def build_stress_sections(index: DictionaryIndex, headwords: Sequence[Any]) -> list[Section]:
    model = index.language.stress
    if not model:
        return [{} for _ in headwords]
    phrases = [row.headword for row in headwords if row.kind != "word"]
    marked_phrases = _mark_phrases(index, phrases, model)
    marks_by_word = group_rows(index.results.stress_marks.tables.marks, "word", [row.word for row in headwords])
    sections = []
    for row in headwords:
        marks = [MarkedStress(mark.marked, mark.norm, mark.verdict, mark.frequency) for mark in marks_by_word[row.word]]
        entry = index.decisions.entries.get(row.key)
        if entry and entry.stress:
            stress = Stress(entry.apply_stress(row.headword, index.language), "norm")
            marks += [
                MarkedStress(mark.word, mark.norm, mark.verdict, 0)
                for mark in model.stress_conflicts([stress.marked]).itertuples()
                if mark.verdict != "agrees"
            ]
        elif row.kind == "word":
            stress = model.stress_headword(row.headword, row.pos)
            attested_spellings = {mark.marked for mark in marks}
            also_recorded = tuple(text for text in stress.also_recorded if text.lower() in attested_spellings)
            stress = stress._replace(also_recorded=also_recorded)
        else:
            stress = _build_phrase_stress(row.headword, marked_phrases[row.headword], model)
        sections.append({"stress": stress, "marked_stresses": tuple(marks)})
    return sections


def _mark_phrases(index: DictionaryIndex, phrases: Sequence[str], model: StressModel) -> dict[str, str]:
    """Map each of `phrases` to its text with stress marks. Only a new phrase makes the process load the annotator."""
    tables = {phrase: index.memo.get_table(repr(("phrase", phrase))) for phrase in phrases}
    if new_phrases := [phrase for phrase, table in tables.items() if not table]:
        for phrase, marked_phrase in zip(new_phrases, model.mark_texts(new_phrases), strict=True):
            tables[phrase]["marked"] = marked_phrase
    return {phrase: table["marked"] for phrase, table in tables.items()}


def _build_phrase_stress(phrase: str, marked_phrase: str, model: StressModel) -> Stress:
    """Return `marked_phrase` if every word that needs a mark has one, and otherwise `phrase` without marks."""
    unmarked_words = (word for word in marked_phrase.split() if not model.find_marked_syllables(word))
    if any(model.stress_word(word).status != "plain" for word in unmarked_words):
        return Stress(phrase, "unknown")
    return Stress(marked_phrase, "plain" if marked_phrase == phrase else "norm")


def build_stress_report(index: DictionaryIndex) -> pd.DataFrame:
    """Return the stress diagnostics of the single-word entries and the curated entries.

    Columns: id, headword, marked, finding ("conflict" or one of REPORTED_STATUSES), detail.
    """
    table = index.headwords
    table = table[(table["kind"] == "word") | table["key"].isin(list(index.decisions.entries))]
    headwords = get_rows(table[["id", "key", "headword", "kind", "pos", "word"]])
    report_rows = []
    for row, section in zip(headwords, build_stress_sections(index, headwords), strict=True):
        if section:
            stress = section["stress"]
            conflicts = (mark for mark in section["marked_stresses"] if mark.verdict in ("conflict", "also-recorded"))
            report_rows += [(row.id, row.headword, mark.marked, "conflict", mark.norm) for mark in conflicts]
            if stress.status in REPORTED_STATUSES:
                report_rows.append((row.id, row.headword, stress.marked, stress.status, ", ".join(stress.readings)))
    return pd.DataFrame(report_rows, columns=["id", "headword", "marked", "finding", "detail"], dtype="str")
