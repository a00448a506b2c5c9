"""Three-way merge of an edited workbook into the curation files."""

from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from slovnik.core.errors import SlovnikError
from slovnik.core.identity import compute_stable_id, normalize_text
from slovnik.core.yaml_files import format_suggestion
from slovnik.dictionary.curation import (
    VERDICTS,
    format_translations,
    parse_translations,
)
from slovnik.dictionary.curation.model import SENSE_NUMBER, SenseEdits
from slovnik.dictionary.curation.name_resolution import AmbiguousNameError
from slovnik.dictionary.curation.shorthand import ROW_FIELDS
from slovnik.dictionary.curation.term_lists import format_rows, format_terms, parse_rows, parse_terms
from slovnik.dictionary.curation_queries import get_headword, get_relation_status
from slovnik.exports.sheets import EDITABLE_COLUMNS, FIELD_BY_COLUMN, STATUSES, compute_relation_id
from slovnik.languages import list_languages
from slovnik.preview.cells import Cell, Row, normalize_cell
from slovnik.preview.conflicts import Write, format_conflicts
from slovnik.preview.curation_update import build_name_resolver
from slovnik.preview.edits import (
    build_collocation_edits,
    build_entry_edits,
    build_relation_edits,
    build_sense_edits,
    choose_entry_name,
    get_current_edits,
    get_headword_override,
)
from slovnik.preview.import_transaction import ImportTransaction
from slovnik.preview.writer import Edit


def merge_workbook(rows: Sequence[Row], transaction: ImportTransaction) -> None:
    """Raises SlovnikError for an invalid cell."""
    merger = _WorkbookMerger(transaction)
    rows_by_table = {
        table: [_normalize_status(row) for row in rows if row.table == table] for table in EDITABLE_COLUMNS
    }
    edits = [
        *merger.merge_entries(rows_by_table["entries"]),
        *merger.merge_senses(rows_by_table["senses"]),
        *merger.merge_collocations(rows_by_table["collocations"]),
        *merger.merge_relations(rows_by_table["relations"]),
    ]
    transaction.apply_edits(edits)


def _normalize_status(row: Row) -> Row:
    """Return `row` with its status, given in any interface language, in canonical form. Raises if it is invalid."""
    if not (cell := row.changed_cells.get("status")):
        return row
    alias_tables = (language.resources.review.workbook["statuses"] for language in list_languages())
    status = next(
        (aliases[normalize_text(cell.text)] for aliases in alias_tables if normalize_text(cell.text) in aliases),
        cell.text,
    )
    if status not in STATUSES[row.table]:
        raise SlovnikError(
            f"{row.location}: «{cell.text}» is not a status. {format_suggestion(status, STATUSES[row.table])}"
        )
    return replace(row, changed_cells=row.changed_cells | {"status": replace(cell, text=status)})


class _WorkbookMerger:
    def __init__(self, transaction: ImportTransaction) -> None:
        self.dictionary, self.temp_directory = transaction.dictionary, transaction.temp_directory
        self.overwrite, self.result, self.row_locations = (
            transaction.overwrite,
            transaction.result,
            transaction.locations,
        )
        self.entry_names: dict[str, str] = {}
        """By entry key, its key in entries.yml, so that two tables add an entry under one name."""

    def select_row(self, column: str, rows: Sequence[Row], current_value: str) -> Row | None:
        """Return the one of `rows` whose `column` must be written, or None. All `rows` refer to the same item."""
        rows_by_value = {
            _normalize_value(column, row.changed_cells[column].text): row for row in rows if column in row.changed_cells
        }
        if not rows_by_value:
            return None
        row, *conflicting_rows = rows_by_value.values()
        subject, field_name = " — ".join(row.names), FIELD_BY_COLUMN.get(column, column)
        write = Write(
            field_name, row.changed_cells[column].exported_text, current_value, row.changed_cells[column].text
        )
        language = self.dictionary.interface_language
        if conflicting_rows:
            messages = language.resources.review.conflicts
            message = messages["duplicate"].format(
                subject=subject,
                field=messages["fields"][field_name],
                first=write.proposed,
                row=conflicting_rows[0].location.rpartition(" ")[2],
                second=conflicting_rows[0].changed_cells[column].text,
            )
            self.result.conflicts.append(f"{row.location}: {message}")
        elif write.has_conflict(partial(_normalize_value, column)) and not self.overwrite:
            self.result.conflicts.append(f"{row.location}: {format_conflicts(subject, [write], language)}")
        elif _normalize_value(column, current_value) not in rows_by_value:
            self.result.change_count += 1
            return row
        return None

    def skip_row(self, row: Row, cause: str = "is not in the dictionary") -> None:
        self.result.skipped.append(f"{row.location}: «{' — '.join(row.names)}» {cause}.")

    def merge_entries(self, rows: Sequence[Row]) -> Iterator[Edit]:
        dictionary = self.dictionary
        for key, entry_rows in self.group_by_entry(rows).items():
            input_name = next((row.names[0] for row in entry_rows if row.is_new_entry), "")
            entry_name = choose_entry_name(
                dictionary, key, input_name or entry_rows[0].names[0], is_addition=bool(input_name)
            )
            self.entry_names[key] = entry_name
            current_texts, changed_texts = get_current_edits(dictionary, entry_name).format_fields(), {}
            for column, field_name in FIELD_BY_COLUMN.items():
                if row := self.select_row(column, entry_rows, current_texts[field_name]):
                    changed_texts[field_name] = row.changed_cells[column].text
                    self.row_locations[entry_name, field_name] = row.location
            if "headword" not in changed_texts and (headword := get_headword_override(dictionary, key, input_name)):
                changed_texts["headword"] = headword
                self.result.change_count += 1
            yield from build_entry_edits(entry_name, changed_texts)

    def merge_senses(self, rows: Sequence[Row]) -> Iterator[Edit]:
        for key, entry_rows in self.group_by_entry(rows).items() if rows else ():
            entry_name = self.entry_names.get(key) or choose_entry_name(
                self.dictionary, key, entry_rows[0].names[0], is_addition=False
            )
            senses = get_current_edits(self.dictionary, entry_name).senses
            for number, sense_rows in _group_by_number(entry_rows, senses).items():
                sense, changed_texts = senses.get(number, SenseEdits()), {}
                current_texts = sense.format_fields() | {name: format_rows(getattr(sense, name)) for name in ROW_FIELDS}
                for column in EDITABLE_COLUMNS["senses"]:
                    if row := self.select_row(column, sense_rows, current_texts[column]):
                        changed_texts[column] = row.changed_cells[column].text
                        self.row_locations[entry_name, "senses"] = row.location
                yield from build_sense_edits(entry_name, number, changed_texts)

    def group_by_entry(self, rows: Sequence[Row]) -> dict[str, list[Row]]:
        dictionary, language = self.dictionary, self.dictionary.language
        matching_candidates = dictionary.candidates[
            dictionary.candidates["headword"].isin([row.names[0] for row in rows])
        ]
        keys_by_id = {
            compute_stable_id(language.code, key): key
            for key in (*dictionary.decisions.entries, *matching_candidates.index)
        }
        keys_by_id |= {entry_id: key for key, entry_id in dictionary.ids.items()}
        resolve_name = build_name_resolver(
            dictionary, [row.names[0] for row in rows if not row.id], self.temp_directory
        )
        rows_by_key = defaultdict(list)
        for row in rows:
            if not row.id and row.names[0]:
                try:
                    key = resolve_name(row.names[0])
                except AmbiguousNameError as error:
                    raise SlovnikError(f"{row.location}: {error}") from None
                rows_by_key[key].append(self.prepare_new_row(row, key) if row.table == "entries" else row)
            elif row.id not in keys_by_id:
                self.skip_row(row, "is not in the dictionary under this id. To add it, clear the id")
            # The id and headword disagree if a row was copied or a single column was sorted.
            elif row.names[0] and not self.matches_headword(row, keys_by_id[row.id]):
                headword = get_headword(dictionary, keys_by_id[row.id])
                self.skip_row(row, f"has the id of «{headword}». Type that headword, or clear the id to add a term")
            else:
                rows_by_key[keys_by_id[row.id]].append(row)
        return rows_by_key

    def matches_headword(self, row: Row, key: str) -> bool:
        """Compare `row` with every current or former headword of `key`, which may have changed since the export."""
        dictionary = self.dictionary
        headwords = [
            get_headword(dictionary, key),
            dictionary.candidates["headword"].get(key, ""),
            row.exported_headword,
        ]
        if entry := dictionary.decisions.entries.get(key):
            headwords.append(entry.parsed_name.text)
        return normalize_text(row.names[0]) in map(normalize_text, headwords)

    def prepare_new_row(self, row: Row, key: str) -> Row:
        """Default a new entry's status to accepted, and ignore a definition that equals an extracted one."""
        definitions = self.dictionary.definitions
        changed_cells = dict(row.changed_cells)
        if "definition" in changed_cells and changed_cells["definition"].text in set(
            definitions.loc[definitions["key"] == key, "definition"]
        ):
            del changed_cells["definition"]
        default_cells = {"status": Cell(VERDICTS[0], "")} if row.is_new_entry else {}
        return replace(row, changed_cells=default_cells | changed_cells)

    def merge_collocations(self, rows: Sequence[Row]) -> list[Edit]:
        if not rows:
            return []
        dictionary = self.dictionary
        pairs = dictionary.results.collocations.tables.pairs
        pairs = pairs[pairs["text"].isin([row.names[0] for row in rows])]
        pair_indices = dict(zip(dictionary.compute_collocation_ids(pairs), pairs.index, strict=True))
        if any(row.id not in pair_indices for row in rows):
            pairs = dictionary.results.collocations.tables.pairs
            pair_indices = dict(zip(dictionary.compute_collocation_ids(pairs), pairs.index, strict=True))
        status_by_row = {}
        for pair_id, pair_rows in self.group_by_id(rows, pair_indices).items():
            if row := self.select_row(
                "status", pair_rows, dictionary.decisions.collocations.get(pair_indices[pair_id], "")
            ):
                status_by_row[pair_indices[pair_id]] = row.changed_cells["status"].text
        return build_collocation_edits(dictionary, status_by_row)

    def merge_relations(self, rows: Sequence[Row]) -> Iterator[Edit]:
        if not rows:
            return
        dictionary, extracted_relations = self.dictionary, self.dictionary.results.relations.tables.relations
        key_pairs = (
            *dictionary.decisions.relations,
            *zip(extracted_relations["source"].tolist(), extracted_relations["target"].tolist(), strict=True),
        )
        key_pairs_by_id = {compute_relation_id(dictionary, *key_pair): key_pair for key_pair in key_pairs}
        for relation_id, relation_rows in self.group_by_id(rows, key_pairs_by_id).items():
            key, related_key = key_pairs_by_id[relation_id]
            if normalize_text(get_headword(dictionary, related_key)) == normalize_text(relation_rows[0].names[0]):
                key, related_key = related_key, key
            if row := self.select_row("status", relation_rows, get_relation_status(dictionary, key, related_key)):
                yield from build_relation_edits(dictionary, key, related_key, row.changed_cells["status"].text)

    def group_by_id(self, rows: Sequence[Row], known_ids: Container[str]) -> dict[str, list[Row]]:
        rows_by_id = defaultdict(list)
        for row in rows:
            if row.id in known_ids:
                rows_by_id[row.id].append(row)
            else:
                self.skip_row(row)
        return rows_by_id


def _group_by_number(rows: Sequence[Row], senses: Mapping[str, SenseEdits]) -> dict[str, list[Row]]:
    """Group the `rows` of one entry by sense number. Raises SlovnikError if a row has none."""
    rows_by_number: dict[str, list[Row]] = defaultdict(list)
    for row in rows:
        if not SENSE_NUMBER.fullmatch(number := row.names[1].removesuffix(".")):
            next_number = max(map(int, [*senses, *rows_by_number]), default=0) + 1
            raise SlovnikError(
                f"{row.location}: the column «sense» needs a number. A new sense would be {next_number}."
            )
        rows_by_number[number].append(row)
    return rows_by_number


def _normalize_value(column: str, text: str) -> str:
    if column == "translation":
        text = format_translations(parse_translations(text))
    elif column == "synonyms":
        text = format_terms(parse_terms(text))
    elif column in ROW_FIELDS:
        text = format_rows(parse_rows(text, has_sentences=column == "examples"))
    return normalize_cell(text)
