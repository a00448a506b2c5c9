"""Distant supervision: how closely a candidate agrees with the glossary of its textbook."""

import json
import re
from collections import defaultdict
from pathlib import Path

import pandas as pd

GLOSSARY_COLUMNS = ("is_listed", "is_same_file", "overlap")
STEM_LENGTH = 5
STOP_WORDS = (
    "a an the of in on at to for from by with as and or that which who whose is are be it its this these their they "
    "not can may has have do into than such when where one also"
)


def _split_words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.lower())


def _get_stems(text: str) -> set[str]:
    return {word.removesuffix("s")[:STEM_LENGTH] for word in set(_split_words(text)).difference(STOP_WORDS.split())}


def _normalize_term(term: str) -> str:
    return " ".join(word.removesuffix("s") for word in _split_words(re.sub(r"\(.*?\)", "", term)))


def compare_with_glossary(rows: pd.DataFrame, glossary_path: Path) -> pd.DataFrame:
    """Return `GLOSSARY_COLUMNS` for `rows`, which has the columns term, lemmas, text and file.

    - is_listed: whether the glossary has the term; is_same_file: whether it is listed for the candidate's file.
    - overlap: the share of the content words of its glossary definition that the candidate's text has.
    """
    glosses = defaultdict(list)
    for record in map(json.loads, glossary_path.read_bytes().splitlines()):
        stems = _get_stems(record["definition"]) - _get_stems(record["term"])
        glosses[_normalize_term(record["term"])].append((record["file"], stems))

    def compare_row(term: str, lemmas: str, text: str, file: str) -> tuple[bool, bool, float]:
        entries = glosses.get(_normalize_term(term)) or glosses.get(_normalize_term(lemmas), [])
        text_stems = _get_stems(text) if entries else set()
        overlaps = [len(stems & text_stems) / max(len(stems), 1) for _, stems in entries]
        return bool(entries), any(file.endswith(name) for name, _ in entries), max(overlaps, default=0)

    comparisons = map(compare_row, *(rows[column].tolist() for column in ("term", "lemmas", "text", "file")))
    return pd.DataFrame(comparisons, rows.index, list(GLOSSARY_COLUMNS))
