"""Generates synthetic corpora of extreme shapes and sizes from a real corpus."""

import random
import re
import zlib
from collections.abc import Iterator
from pathlib import Path

from slovnik.core.decoding import read_text

LONG_WORD = re.compile(r"\b[а-яё]{9,}")
RENAME_MODULUS = 8
SYLLABLES = [consonant + vowel for vowel in "аоу" for consonant in "бвгдзклмнпрст"]


def generate_texts(source_directory: Path, copy_count: int) -> Iterator[tuple[str, str]]:
    """Yield (file name, text). Each copy shuffles and pairs the paragraphs to avoid duplicates, and adds new words."""
    for file_index, path in enumerate(sorted(source_directory.rglob("*.txt"))):
        lines = [line.strip() for line in read_text(path).splitlines() if line.strip()]
        for copy_index in range(copy_count):
            random.Random(copy_index).shuffle(lines)
            text = "\n\n".join(" ".join(lines[start : start + 2]) for start in range(0, len(lines), 2))
            yield f"{copy_index}-{file_index}.txt", _add_synthetic_words(text, copy_index)


def write_copies(source_directory: Path, copy_count: int, output_directory: Path) -> Path:
    output_directory.mkdir(parents=True)
    for name, text in generate_texts(source_directory, copy_count):
        (output_directory / name).write_text(text, "utf-8")
    return output_directory


def write_one_line(source_directory: Path, copy_count: int, output_directory: Path) -> Path:
    output_directory.mkdir(parents=True)
    with (output_directory / "line.txt").open("w", encoding="utf-8") as file:
        file.writelines(text.replace("\n\n", " ") + " " for _, text in generate_texts(source_directory, copy_count))
    return output_directory


def _add_synthetic_words(text: str, copy_index: int) -> str:
    def prefix_word(match: re.Match[str]) -> str:
        is_renamed = copy_index and zlib.crc32(f"{copy_index}{match[0][:6]}".encode()) % RENAME_MODULUS == 0
        return SYLLABLES[copy_index] + match[0] if is_renamed else match[0]

    return LONG_WORD.sub(prefix_word, text)
