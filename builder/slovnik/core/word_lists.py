"""Stop lists and term lists, from text files, tables and YAML values."""

import re
from collections.abc import Iterable
from pathlib import Path

from slovnik.core.decoding import read_config_text
from slovnik.core.normalization import clean_text
from slovnik.core.tables import CODE_FENCE, TABLE_SUFFIXES, Columns, read_list_column

MAX_LITERAL_COMMA_SHARE = 0.1
"""If at most this share of a file's lines have a separator, the file has one entry per line."""

_TERM_COLUMN = Columns(
    ["term"], {"term": ("terms", "word", "words", "headword", "термин", "термины", "слово", "слова")}
)
_COMMENT = re.compile(rf"^\s*#.*|\s#(?!\d).*|^{CODE_FENCE.pattern}$")
_BULLET = re.compile(r"^(?:[-–—•*]|\d{1,4}[.)]) ")
_QUOTED = re.compile(r'"([^"]*)"|«([^«»]*)»|“([^“”]*)”|\'([^\']*)\'')
# A comma between digits, as in «2,4-динитрофенол», is not a separator.
_ENTRY = re.compile(r'(?:"[^"\n]*"|«[^«»\n]*»|(?<=\d),(?=\d)|[^,;\t\n])+')


def split_entries(text: str) -> list[str]:
    """Split `text` at line breaks, tabs, commas and semicolons outside quotes; strip bullets and enclosing quotes."""
    return list(filter(None, map(_clean_entry, _ENTRY.findall(text))))


def read_word_list(path: Path) -> list[str]:
    """Return the distinct entries of a text file, without # comments, or of a table's `term` or first column."""
    if path.suffix.lower() in TABLE_SUFFIXES:
        return _collect_entries(read_list_column(path, _TERM_COLUMN), is_entry_per_line=True)
    lines = [line for line in (_COMMENT.sub("", line) for line in read_config_text(path).split("\n")) if line.strip()]
    separated_count = sum(len(split_entries(line)) > 1 for line in lines)
    return _collect_entries(lines, is_entry_per_line=separated_count <= MAX_LITERAL_COMMA_SHARE * len(lines))


def _collect_entries(lines: Iterable[str], is_entry_per_line: bool) -> list[str]:
    """If `is_entry_per_line`, a line is split only when all its parts are single words: a phrase may have a comma."""
    entries: list[str] = []
    for line in lines:
        parts = split_entries(line)
        is_phrase = is_entry_per_line and len(parts) > 1 and any(" " in part for part in parts)
        entries += [_clean_entry(line)] if is_phrase else parts
    return list(dict.fromkeys(entries))


def _clean_entry(text: str) -> str:
    entry = _BULLET.sub("", clean_text(text))
    return entry[1:-1].strip() if _QUOTED.fullmatch(entry) else entry
