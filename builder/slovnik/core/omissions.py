"""Counts the words of a file that are left out of the corpus, by cause."""

import re
from collections import Counter

_WORD = re.compile(r"\w\S*")


class Omissions(Counter[str]):
    """Maps a cause, worded as a noun phrase such as «hidden text», to a word count."""

    def record_text(self, cause: str, text: str) -> None:
        if word_count := count_words(text):
            self[cause] += word_count

    def format_causes(self) -> str:
        """Return the causes by descending count: «code: 1,200; hidden text: 30»."""
        counts = sorted((+self).items(), key=lambda item: (-item[1], item[0]))
        return "; ".join(f"{cause}: {word_count:,}" for cause, word_count in counts)


def count_words(text: str) -> int:
    return sum(1 for _ in _WORD.finditer(text))


def format_omission_warning(file_name: str, read_count: int, omitted_count: int, causes: str) -> str:
    return f"Most of {file_name} was left out: {omitted_count:,} of {read_count + omitted_count:,} words ({causes})."
