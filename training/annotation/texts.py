"""Reading of the raw training text, and writing of the lexicon file."""

import gzip
import json
from collections.abc import Mapping
from pathlib import Path

_TEXTBOOKS = ("en-anatomy", "en-economics", "en-psychology", "en-sociology")


def read_textbook_paragraphs(data_directory: Path) -> list[str]:
    return _read_lines([path for name in _TEXTBOOKS for path in (data_directory / "textbooks" / name).glob("texts/*")])


def read_russian_paragraphs(data_directory: Path) -> list[str]:
    """Return the paragraphs of the fiction, law and science texts."""
    patterns = ("ru-fiction/prose/*/*.txt", "ru-fiction/publicism/*/*.txt", "ru-law/*.txt", "ru-law-more/*.txt")
    abstracts = (data_directory / "terms/ru-linguistics-train.jsonl").read_text("utf-8").split("\n")
    return [
        *(line for pattern in patterns for line in _read_lines(list((data_directory / "corpora").glob(pattern)))),
        *(line for abstract in abstracts if abstract for line in json.loads(abstract)["text"].split("\n")),
    ]


def _read_lines(paths: list[Path]) -> list[str]:
    """Return the non-empty lines of the files at `paths`, skipping lines that are not valid UTF-8."""
    lines = (line.strip() for path in sorted(paths) for line in path.read_text("utf-8", "replace").split("\n"))
    return [line for line in lines if line and "\ufffd" not in line]


def write_lexicon(lexicon: Mapping[str, object], output_directory: Path) -> None:
    text = json.dumps(lexicon, ensure_ascii=False, separators=(",", ":"), sort_keys=True)
    (output_directory / "lexicon.json.gz").write_bytes(gzip.compress(text.encode(), mtime=0))
