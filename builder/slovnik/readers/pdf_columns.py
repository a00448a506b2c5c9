"""Restores the reading order of a PDF page: removes margin line numbers and separates columns drawn row by row."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from statistics import median

from slovnik.readers.pdf_rows import MIN_FRAGMENT_GAP, Fragment, Row

_MAX_LINE_NUMBER_LENGTH = 5
_MIN_COLUMN_LINE_COUNT = 2
_MIN_LINE_WORD_COUNT = 3
"""Shorter fragments are table cells, or the words of loosely justified lines whose spaces align by chance."""
_MAX_ROW_DISTANCE = 3
"""In ems. A longer vertical distance ends a block of columns."""
_MAX_GUTTER_CANDIDATES = 12
_MIN_CONTINUATION_RATIO = 0.4


def remove_line_numbers(pages: list[list[Row]]) -> list[list[Row]]:
    """Remove margin line numbers. One page with enough evidence identifies their margin for all of `pages`."""
    candidates = [list(_find_number_columns(rows)) for rows in pages]
    margins = {
        (numbers[0].left, numbers[0].right)
        for rows, number_columns in zip(pages, candidates, strict=True)
        for numbers in number_columns
        if _is_line_numbering(numbers, rows)
    }
    line_numbers = {
        number
        for number_columns in candidates
        for numbers in number_columns
        if any(_overlaps_interval(numbers[0], left, right) for left, right in margins)
        for number in numbers
    }
    return [
        [fragments for row in rows if (fragments := [fragment for fragment in row if fragment not in line_numbers])]
        for rows in pages
    ]


def _overlaps_interval(fragment: Fragment, left: float, right: float) -> bool:
    return fragment.left < right and fragment.right > left


def _is_number(fragment: Fragment) -> bool:
    return len(text := fragment.text) <= _MAX_LINE_NUMBER_LENGTH and text.isdecimal()


def _find_number_columns(rows: list[Row]) -> Iterator[list[Fragment]]:
    """Yield the columns of numbers, from top to bottom, that have almost no text above or below them."""
    fragments = [fragment for row in rows for fragment in row]
    numbers = sorted(filter(_is_number, fragments), key=lambda number: number.left)
    columns: list[list[Fragment]] = []
    for number in numbers:
        if not columns or number.left >= columns[-1][-1].right:
            columns.append([])
        columns[-1].append(number)
    for column in columns:
        left, right = column[0].left, max(number.right for number in column)
        overlap_count = sum(_overlaps_interval(fragment, left, right) for fragment in fragments) - len(column)
        if overlap_count <= len(column) // 5:
            yield sorted(column, key=lambda number: -number.baseline)


def _is_line_numbering(numbers: list[Fragment], rows: list[Row]) -> bool:
    """Return whether `numbers` increase by a constant step beside running text, unlike list or table numbers."""
    steps = Counter(int(lower.text) - int(upper.text) for upper, lower in pairwise(numbers))
    lines = [fragment for row in rows for fragment in row if not _is_number(fragment)]
    for step, count in steps.most_common(1):
        if step <= 0 or count < 0.7 * steps.total():
            return False
        top, bottom = numbers[0].baseline, numbers[-1].baseline
        if step > 1 and sum(bottom + 1 < line.baseline < top + 1 for line in lines) == step * count:
            return True  # the numbers count the lines between them, which may be verse
    if not steps and int(numbers[0].text) % 5:
        return False
    numbered_lines = [
        min(adjacent_lines, key=lambda line: abs(line.left + line.right - 2 * number.left))
        for number in numbers
        if (adjacent_lines := [line for line in lines if abs(line.baseline - number.baseline) < 0.6 * line.font_size])
    ]
    return _is_running_text(numbered_lines)


def _is_running_text(lines: list[Fragment]) -> bool:
    """Return whether `lines` are wrapped prose: they have several words, and many start inside a sentence."""
    return (
        bool(lines)
        and median(line.text.count(" ") + 1 for line in lines) >= _MIN_LINE_WORD_COUNT
        and sum(line.text[0].islower() for line in lines) >= _MIN_CONTINUATION_RATIO * len(lines)
    )


def separate_columns(rows: list[Row]) -> list[Row]:
    """Reorder the blocks of `rows` that alternate between columns of running text, making each column contiguous."""
    left_edges = Counter(round(fragment.left) for row in rows for fragment in row)
    for left_edge, count in sorted(left_edges.most_common(_MAX_GUTTER_CANDIDATES))[1:]:
        if count >= _MIN_COLUMN_LINE_COUNT:
            rows = [row for block in _split_into_blocks(rows, left_edge) for row in _split_block(block, left_edge)]
    return rows


def _split_into_blocks(rows: list[Row], left_edge: float) -> Iterator[list[Row]]:
    """Yield the runs of `rows` that descend the page. A row with text just before `left_edge` is a run of its own."""
    block: list[Row] = []
    for row in rows:
        font_size = row[0].font_size
        crosses_gutter = any(
            _overlaps_interval(fragment, left_edge - MIN_FRAGMENT_GAP * font_size, left_edge - 1) for fragment in row
        )
        if block and (
            crosses_gutter or not -1 < (block[-1][0].baseline - row[0].baseline) / font_size < _MAX_ROW_DISTANCE
        ):
            yield block
            block = []
        if crosses_gutter:
            yield [row]
        else:
            block.append(row)
    yield block


def _split_block(block: list[Row], left_edge: float) -> list[Row]:
    left_rows, right_rows = (
        [
            fragments
            for row in block
            if (fragments := [fragment for fragment in row if (fragment.left < left_edge - 1) == is_left])
        ]
        for is_left in (True, False)
    )
    is_two_columns = all(
        len(rows) >= _MIN_COLUMN_LINE_COUNT and _is_running_text([row[0] for row in rows])
        for rows in (left_rows, right_rows)
    )
    return left_rows + right_rows if is_two_columns else block
