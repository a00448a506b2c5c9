"""Reads a termbase from a table that has a row for each concept, or a row for each term with its language."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from slovnik.core.errors import SlovnikError
from slovnik.core.normalization import clean_text
from slovnik.dictionary.curation.language_names import find_language_code
from slovnik.dictionary.curation.term_lists import TermList, merge_terms, parse_terms, parse_translations
from slovnik.preview.spreadsheets import Sheet
from slovnik.preview.termbase.columns import IGNORE, TERM_FIELDS, Column, ColumnMatcher
from slovnik.preview.termbase.concepts import ENTRY_FIELDS, SEPARATOR_BY_FIELD, ConceptBuilder, Termbase

MAX_HEADER_ROWS = 30
MAX_QUOTED_CHARACTERS = 200
LIST_COMMA = re.compile(r",\s+(?![^()]*\))")
"""A comma and a space outside parentheses."""


def read_table_termbase(path: Path, sheets: Sequence[Sheet], matcher: ColumnMatcher) -> Termbase:
    termbase, has_header = Termbase(), False
    sheets = [sheet for sheet in sheets if sheet.rows]
    for sheet in sheets:
        headers = [matcher.match_header(cells) for _, cells in sheet.rows[:MAX_HEADER_ROWS]]
        if sheet.is_visible and any(headers):
            # A title above the header may equal a heading.
            header_index, has_header = headers.index(max(headers, key=len)), True
            _TableReader(path, sheet, header_index, headers[header_index], matcher, termbase).read_rows()
        else:
            cause = "has no column of terms" if sheet.is_visible else "is hidden"
            termbase.skipped.append(f"{path}, sheet {sheet.name}: the sheet {cause}.")
    if not has_header:
        first_row = clean_text(", ".join(filter(None, sheets[0].rows[0][1])))[:MAX_QUOTED_CHARACTERS] if sheets else ""
        raise SlovnikError(
            f"{path}: found no column of terms in the language «{matcher.language.code}» (first row: «{first_row}»). "
            "Put the heading «term» above that column, or name its heading with --column HEADING=term."
        )
    return termbase


class _TableReader:
    def __init__(
        self,
        path: Path,
        sheet: Sheet,
        header_index: int,
        columns: Mapping[int, Column],
        matcher: ColumnMatcher,
        termbase: Termbase,
    ) -> None:
        self.path, self.sheet, self.columns, self.matcher, self.termbase = path, sheet, columns, matcher, termbase
        self.headings = sheet.rows[header_index][1]
        self.rows = [(number, cells) for number, cells in sheet.rows[header_index + 1 :] if cells != self.headings]
        self.indices = {column.field: index for index, column in sorted(columns.items(), reverse=True)}
        self.has_row_per_term = {"language", "concept"} <= self.indices.keys()
        self.comma_list_indices = {
            index
            for index, column in columns.items()
            if column.field in TERM_FIELDS and not self.is_term_column(column) and not self.has_explicit_lists(index)
        }
        """The columns in which a comma separates terms."""
        self.reported_indices: set[int] = set()

    def is_term_column(self, column: Column) -> bool:
        return column.field == "term" and (column.language is None or self.matcher.is_own_language(column.language))

    def has_explicit_lists(self, index: int) -> bool:
        """Whether a semicolon or a line break separates two terms of one language anywhere in the column."""
        cells = (cell for _, cells in self.rows for cell in cells[index : index + 1])
        return any(len(terms) > 1 for cell in cells for terms in parse_translations(cell).values())

    def read_rows(self) -> None:
        builders: dict[object, ConceptBuilder] = {}
        for row_number, cells in self.rows:
            location = self.sheet.get_location(self.path, row_number)
            if any(cells[len(self.headings) :]):
                raise SlovnikError(
                    f"{location}: the row has more cells than the header. Put its text in double quotes."
                )
            # A dash is a common way to leave a cell empty.
            values = {index: cell for index, cell in enumerate(cells) if any(map(str.isalnum, cell))}
            if values:
                concept_id = self.has_row_per_term and values.get(self.indices["concept"])
                builder = builders.setdefault(concept_id or row_number, ConceptBuilder(self.termbase, location))
                self.read_row(builder, values, location)
        for builder in builders.values():
            builder.finish_concept(self.matcher.language.code)

    def read_row(self, builder: ConceptBuilder, values: Mapping[int, str], location: str) -> None:
        row_language = values.get(self.indices["language"]) if self.has_row_per_term else None
        row_code = row_language and (find_language_code(row_language) or row_language)
        codes = {index: self.get_code(column, row_code) for index, column in self.columns.items()}
        status_labels = {
            codes[index]: values.get(index, "") for index, column in self.columns.items() if column.field == "status"
        }
        # The column of terms is read first, so that its term becomes the headword.
        for index in sorted(values, key=lambda index: not self.is_term_column(self.columns.get(index, Column("")))):
            field = self.columns[index].field if index in self.columns else ""
            if field in TERM_FIELDS:
                label = status_labels.get(codes[index], "") if field in ("term", "translation") else ""
                for code, terms in self.parse_cell(index, values[index], codes[index], location).items():
                    builder.add_terms(code, terms, field if field in ("admitted", "deprecated") else label)
            elif (field in SEPARATOR_BY_FIELD or field in ENTRY_FIELDS) and (
                codes[index] is None or field == "subject"
            ):
                builder.add_text(field, values[index])
            elif field not in ("status", IGNORE) and not (self.has_row_per_term and field in ("language", "concept")):
                heading = clean_text(self.headings[index]) or f"column {index + 1}"
                self.termbase.add_unused_column(f"{heading} ({row_code})" if field and row_code else heading)

    def get_code(self, column: Column, row_code: str | None) -> str | None:
        """Return the language code of a cell: None for the dictionary's language, and "" for an unnamed other one."""
        code = column.language or row_code
        if code is None:
            return "" if column.field == "translation" else None
        return None if self.matcher.is_own_language(code) else code

    def parse_cell(self, index: int, text: str, code: str | None, location: str) -> dict[str | None, TermList]:
        terms_by_code: dict[str | None, TermList] = {}
        for cell_code, terms in ({"": parse_terms(text)} if code is None else parse_translations(text)).items():
            if index in self.comma_list_indices and any(map(LIST_COMMA.search, terms)):
                terms = self.split_terms(index, terms, location)
            terms_by_code[cell_code or code] = merge_terms([terms_by_code.get(cell_code or code, {}), terms])
        return terms_by_code

    def split_terms(self, index: int, terms: TermList, location: str) -> TermList:
        [(text, status)] = terms.items()
        split_terms = parse_terms(LIST_COMMA.sub(";", f"{text} ({status})" if status else text))
        if index not in self.reported_indices:
            self.reported_indices.add(index)
            self.termbase.warnings.append(
                f"{location}: «{text}» was read as {len(split_terms)} terms, like every list with commas under "
                f"«{self.headings[index]}». Commas are literal in a column that separates any terms with a semicolon."
            )
        return split_terms
