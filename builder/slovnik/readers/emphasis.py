"""Carries bold and italic formatting from the runs of a source to its normalized paragraphs."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache

from slovnik.core.documents import BOLD, ITALIC, Paragraph, count_nonspace_characters
from slovnik.core.normalization import clean_text

type Run = tuple[str, int]
"""A text and its emphasis flags."""

_BOLD_NAME = re.compile(r"bold|strong|-(?:demi|medi)(?:ital)?\b|cmbx|sfbx|weight\s*:\s*[6-9]00|^b$", re.IGNORECASE)
_ITALIC_NAME = re.compile(
    r"(?<!cap)(?<!dig)ital|oblique|emph|cmti|sfti|^(?:i|it|em|dfn|term|firstterm)$", re.IGNORECASE
)


@lru_cache(maxsize=1024)
def parse_emphasis(name: str) -> int:
    """Return the emphasis flags that `name` implies. It is a tag, a rendition, a CSS declaration or a font name."""
    return BOLD * bool(_BOLD_NAME.search(name)) | ITALIC * bool(_ITALIC_NAME.search(name))


def apply_emphasis(paragraphs: Iterable[Paragraph], runs: Sequence[Run]) -> Iterable[Paragraph]:
    """Set `emphasis` on `paragraphs`, which were normalized from the concatenated texts of `runs`."""
    if not any(flags for _, flags in runs):
        return paragraphs
    results = list(paragraphs)
    texts = [clean_text(text).replace(" ", "") for text, _ in runs]
    source_flags = b"".join(bytes([flags]) * len(text) for text, (_, flags) in zip(texts, runs, strict=True))
    target = "".join(paragraph.text for paragraph in results).replace(" ", "")
    target_flags, start = _align_flags("".join(texts), source_flags, target), 0
    for index, paragraph in enumerate(results):
        stop = start + count_nonspace_characters(paragraph.text)
        if any(flags := target_flags[start:stop]):
            results[index] = replace(paragraph, emphasis=flags)
        start = stop
    return results


def _align_flags(source: str, source_flags: bytes, target: str) -> bytes:
    """Return the flags of the characters of `target`, or no flags if it is not a subsequence of `source`.

    Normalization only deletes characters, such as note markers and line-end hyphens.
    """
    if source == target:
        return source_flags
    target_flags, offset = bytearray(), -1
    for character in target:
        if (offset := source.find(character, offset + 1)) < 0:
            return b""
        target_flags.append(source_flags[offset])
    return bytes(target_flags)
