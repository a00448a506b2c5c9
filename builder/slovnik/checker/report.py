"""Runs all checks on a text and sorts the diagnostics by position."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, chain, groupby

import pandas as pd

from slovnik.checker.collocation_check import CollocationChecker
from slovnik.checker.complements.check import ComplementChecker
from slovnik.checker.input_text import InputText, annotate_paragraphs
from slovnik.checker.source_map import SourceMap
from slovnik.checker.stress_check import iter_stress_diagnostics
from slovnik.checker.types import Diagnostic, ReferenceData
from slovnik.checker.variant_check import VariantChecker
from slovnik.runtime.workers import Workers

MAX_BATCH_CHARACTERS = 1_000_000
COLUMNS = ["line", "column", "kind", "text", "suggestion", "evidence"]


def check_input_text(input_text: InputText, reference: ReferenceData, workers: Workers) -> pd.DataFrame:
    """Return a table with `COLUMNS`. For a format without lines, `line` is the 1-based paragraph index."""
    paragraphs, raw_text, is_markdown = input_text
    diagnostics = check_paragraphs(paragraphs, reference, workers)
    source_map = SourceMap(raw_text, paragraphs, is_markdown) if raw_text and diagnostics else None
    rows = []
    for diagnostic in diagnostics:
        paragraph, start = diagnostic.paragraph, diagnostic.start
        line, column = source_map.get_line_and_column(paragraph, start) if source_map else (paragraph + 1, start + 1)
        text = paragraphs[paragraph][start : diagnostic.end]
        rows.append((line, column, diagnostic.kind, text, diagnostic.suggestion, diagnostic.evidence))
    return pd.DataFrame(sorted(rows), columns=COLUMNS)


def check_paragraphs(paragraphs: Sequence[str], reference: ReferenceData, workers: Workers) -> list[Diagnostic]:
    language = reference.corpus.language
    collocation_checker, variant_checker = CollocationChecker(reference, workers), VariantChecker(reference)
    complement_checker = ComplementChecker(reference, workers)
    diagnostics: list[Diagnostic] = []
    if language.stress:
        diagnostics += iter_stress_diagnostics(paragraphs, reference.stresses, language.stress)
    for indices in _iter_index_batches(paragraphs):
        sentences = annotate_paragraphs([paragraphs[index] for index in indices], language)
        sentences = [sentence._replace(paragraph=indices[sentence.paragraph]) for sentence in sentences]
        diagnostics += _drop_overlaps(
            chain(
                variant_checker.iter_diagnostics(sentences),
                collocation_checker.iter_diagnostics(sentences),
                complement_checker.iter_diagnostics(sentences),
            )
        )
    return sorted(diagnostics)


def _drop_overlaps(diagnostics: Iterable[Diagnostic]) -> Iterator[Diagnostic]:
    """Yield each of `diagnostics` that overlaps no earlier one."""
    reported_positions: set[tuple[int, int]] = set()
    for diagnostic in diagnostics:
        positions = {(diagnostic.paragraph, offset) for offset in range(diagnostic.start, diagnostic.end)}
        if reported_positions.isdisjoint(positions):
            reported_positions |= positions
            yield diagnostic


def _iter_index_batches(paragraphs: Sequence[str]) -> Iterator[list[int]]:
    """Yield consecutive indices into `paragraphs`, in batches of about `MAX_BATCH_CHARACTERS` characters."""
    end_offsets = list(accumulate(map(len, paragraphs)))
    for _, indices in groupby(range(len(paragraphs)), lambda index: end_offsets[index] // MAX_BATCH_CHARACTERS):
        yield list(indices)
