"""PDF layout analysis: removes headers and footers and groups the remaining lines into paragraphs."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain, groupby, pairwise

from slovnik.core.documents import Paragraph
from slovnik.core.omissions import Omissions
from slovnik.readers.emphasis import apply_emphasis
from slovnik.readers.hyphens import LineJoiner
from slovnik.readers.markup import CODE_CAUSE
from slovnik.readers.outline import BULLET, NUMBERING, get_section_level
from slovnik.readers.paragraphs import normalize_paragraphs
from slovnik.readers.pdf_lines import PdfLine
from slovnik.readers.plain import classify_paragraphs
from slovnik.readers.prose import is_prose

_PAGE_NUMBER = re.compile(
    r"(?i:стр\.?|страница|с\.|page|p\.)?[\s—–-]*(?:\d{1,4}|[ivx]{1,6})(?:\s*(?:/|из|of)\s*\d+)?[\s—–-]*"
)
_TOC_LINE = re.compile(r"(?:\. ?){6}\s*\d+$")
_CLAUSE_END = re.compile(r"[.!?…:;][»”\")]*[\ufffb\ufffc]?$")

_MARGIN_LINE_COUNT = 3


def remove_headers_and_footers(pages: list[list[PdfLine]], omissions: Omissions) -> list[PdfLine]:
    """Remove page numbers, table of contents lines, and margin lines that repeat on nearby pages."""
    margins = []
    pages_by_key: defaultdict[tuple[str, int], set[int]] = defaultdict(set)
    for lines in pages:
        sorted_lines = sorted(lines, key=lambda line: -line.baseline)
        margins += [sorted_lines[:_MARGIN_LINE_COUNT], sorted_lines[::-1][:_MARGIN_LINE_COUNT]]
        for line in margins[-1] + margins[-2]:
            pages_by_key[_get_repetition_key(line)].add(line.page)
    excluded_lines = set()
    for margin_lines in margins:
        for line in margin_lines:
            other_pages = pages_by_key[_get_repetition_key(line)] - {line.page}
            is_repeated = any(abs(page - line.page) <= 2 for page in other_pages) and not _is_section_start(
                line, len(other_pages), len(pages)
            )
            if not (is_repeated or _PAGE_NUMBER.fullmatch(line.text)):
                break
            excluded_lines.add(line)
    body_lines = []
    for line in chain.from_iterable(pages):
        if line in excluded_lines or _TOC_LINE.search(line.text[-40:]):
            omissions.record_text("running heads and contents", line.text)
        else:
            body_lines.append(line)
    return body_lines


def _get_repetition_key(line: PdfLine) -> tuple[str, int]:
    """Return the text of `line` without digits and whitespace, and its quantized baseline."""
    return re.sub(r"[\d\s]+", "", line.text), round(line.baseline / 4)


def _is_section_start(line: PdfLine, repeat_count: int, page_count: int) -> bool:
    """Return whether `line` is a section heading: «Глава 2» has the repetition key of «Глава 1» but is not a header."""
    return bool(get_section_level(line.text)) and line.text.count(" ") < 2 and repeat_count < page_count // 2


def build_paragraphs(lines: list[PdfLine], joiner: LineJoiner, omissions: Omissions) -> Iterator[Paragraph]:
    character_counts: Counter[float] = Counter()
    for line in lines:
        character_counts[line.font_size] += len(line.text)
    body_font_size = character_counts.most_common(1)[0][0]
    lines = list(_remove_listings(lines, omissions))
    heading_font_sizes = sorted(
        (font_size for font_size in character_counts if font_size > 1.1 * body_font_size), reverse=True
    )
    for group in _group_lines(_move_footnotes_to_end(lines, body_font_size)):
        text, first_line = joiner.join_lines(line.text for line in group), group[0]
        if first_line.font_size in heading_font_sizes and len(group) <= 3:
            yield from normalize_paragraphs(
                text, "heading", heading_font_sizes.index(first_line.font_size) + 1, first_line.page
            )
        else:
            runs = [run for line in group for run in line.runs]
            yield from apply_emphasis(classify_paragraphs(text, len(group), first_line.page), runs)


def _remove_listings(lines: list[PdfLine], omissions: Omissions) -> Iterator[PdfLine]:
    """Yield `lines` without the monospaced blocks, except for those that are prose, such as a typewritten letter."""
    for is_code, group in groupby(lines, lambda line: line.is_code):
        block = list(group)
        if is_code and not is_prose(text := " ".join(line.text for line in block)):
            omissions.record_text(CODE_CAUSE, text)
        else:
            yield from block


def _move_footnotes_to_end(lines: list[PdfLine], body_font_size: float) -> list[PdfLine]:
    """Move footnote lines to the end of `lines`, so that they do not interrupt a paragraph that spans two pages."""
    last_body_indices = {line.page: index for index, line in enumerate(lines) if line.font_size > 0.92 * body_font_size}
    for index, (previous_line, line) in enumerate(pairwise(lines)):
        if (
            line.is_footnote_start
            and previous_line.page == line.page
            and previous_line.baseline - line.baseline > 1.4 * line.font_size
        ):
            last_body_indices[line.page] = min(index, last_body_indices.get(line.page, index))
    indexed_lines = sorted(enumerate(lines), key=lambda pair: pair[0] > last_body_indices.get(pair[1].page, len(lines)))
    return [line for _, line in indexed_lines]


def _group_lines(lines: list[PdfLine]) -> Iterator[list[PdfLine]]:
    spacing_counts = Counter(
        round((previous_line.baseline - next_line.baseline) / previous_line.font_size, 1)
        for previous_line, next_line in pairwise(lines)
        if previous_line.font_size and previous_line.baseline > next_line.baseline and next_line.text[0].islower()
    )
    line_spacing = spacing_counts.most_common(1)[0][0] if spacing_counts else 1.2
    start = 0
    for index in range(1, len(lines)):
        right_edges = [
            line.right
            for line in lines[max(0, index - 8) : index + 8]
            if line.left < lines[index - 1].right and line.right > lines[index - 1].left
        ]
        if _is_paragraph_start(lines[index - 1], lines[index], line_spacing, max(right_edges, default=0)):
            yield lines[start:index]
            start = index
    if lines:
        yield lines[start:]


def _is_paragraph_start(previous_line: PdfLine, line: PdfLine, line_spacing: float, right_margin: float) -> bool:
    if (
        line.is_footnote_start
        or BULLET.match(line.text)
        or abs(previous_line.font_size - line.font_size) > 0.1 * line.font_size
    ):
        return True
    is_clause_end = bool(_CLAUSE_END.search(previous_line.text[-6:]))
    baseline_distance = previous_line.baseline - line.baseline if previous_line.page == line.page else 0
    if baseline_distance > (line_spacing + 0.25) * line.font_size and (is_clause_end or not line.text[0].islower()):
        return True
    first_word_length = len(line.text.split(None, 1)[0]) + 2
    is_early_break = right_margin - previous_line.right > 1.2 * first_word_length * (line.right - line.left) / len(
        line.text
    )
    if not is_clause_end:
        return is_early_break and not line.text[0].islower() and previous_line.text[-1] not in ",-"
    is_indented = 0.5 * line.font_size < line.left - previous_line.left < 6 * line.font_size and not (
        BULLET.match(previous_line.text) or NUMBERING.match(previous_line.text)
    )
    is_list_end = bool(BULLET.match(previous_line.text)) and line.left < previous_line.left + 0.5 * line.font_size
    return is_early_break or is_indented or is_list_end or bool(NUMBERING.match(line.text))
