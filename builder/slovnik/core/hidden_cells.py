"""Finds the rows and columns that are hidden in the sheets of an XLSX workbook."""

import io
import posixpath
import re
from dataclasses import dataclass, field
from zipfile import ZipFile

from lxml import etree

_WORKBOOK = "xl/workbook.xml"
_RELATIONSHIPS = "xl/_rels/workbook.xml.rels"
_MAX_COLUMNS = 16_384


@dataclass(frozen=True)
class HiddenCells:
    """Row and column numbers, from 1."""

    rows: set[int] = field(default_factory=set)
    columns: set[int] = field(default_factory=set)


def find_hidden_cells(package: ZipFile) -> dict[str, HiddenCells]:
    """Map sheet names to their hidden cells. Rows excluded by an active filter do not count: a filter is a view."""
    return {name: _scan_sheet(package, path) for name, path in list_sheet_parts(package)}


def list_sheet_parts(package: ZipFile) -> list[tuple[str, str]]:
    """Return the name of each sheet and the path of its part in `package`."""
    part_names = set(package.namelist())
    if not part_names >= {_WORKBOOK, _RELATIONSHIPS}:
        return []
    workbook, relationships = (_parse_part(package, name) for name in (_WORKBOOK, _RELATIONSHIPS))
    targets = {relationship.get("Id"): relationship.get("Target", "") for relationship in relationships}
    sheet_parts = []
    for sheet in workbook.iter("{*}sheet"):
        relationship_id = next((value for key, value in sheet.items() if key.endswith("}id")), None)
        if (path := _resolve_target("xl", targets.get(relationship_id, ""))) in part_names:
            sheet_parts.append((sheet.get("name", ""), path))
    return sheet_parts


def _scan_sheet(package: ZipFile, path: str) -> HiddenCells:
    markup, hidden_cells = package.read(path), HiddenCells()
    if not re.search(rb"""hidden=["'](?:1|true)""", markup):
        return hidden_cells
    row_number, filter_ranges = 0, []
    tags = ("{*}row", "{*}col", "{*}autoFilter")
    for _, element in etree.iterparse(io.BytesIO(markup), tag=tags, resolve_entities=False, huge_tree=True):
        is_hidden = element.get("hidden") in ("1", "true")
        if element.tag.endswith("row"):
            row_number = int(element.get("r", row_number + 1))
            if is_hidden:
                hidden_cells.rows.add(row_number)
        elif element.tag.endswith("autoFilter"):
            filter_ranges += [element.get("ref", "")] if element.find("{*}filterColumn") is not None else []
        elif is_hidden:
            hidden_cells.columns.update(
                range(max(int(element.get("min")), 1), min(int(element.get("max")), _MAX_COLUMNS) + 1)
            )
        element.clear()
    for cell_range in filter_ranges + _get_table_filter_ranges(package, path):
        bounds = [int(number) for number in re.findall(r"\d+", cell_range)] or [0]
        hidden_cells.rows.difference_update([row for row in hidden_cells.rows if bounds[0] <= row <= bounds[-1]])
    return hidden_cells


def _get_table_filter_ranges(package: ZipFile, sheet_path: str) -> list[str]:
    """Return the ranges of the active filters of a sheet's formatted tables, which are stored in separate parts."""
    directory, name = posixpath.split(sheet_path)
    if (relationships := f"{directory}/_rels/{name}.rels") not in package.namelist():
        return []
    tables = (
        _parse_part(package, _resolve_target(directory, relationship.get("Target", "")))
        for relationship in _parse_part(package, relationships)
        if relationship.get("Type", "").endswith("/table")
    )
    return [table.get("ref", "") for table in tables if table.find("{*}autoFilter/{*}filterColumn") is not None]


def _resolve_target(directory: str, target: str) -> str:
    return posixpath.normpath(posixpath.join(directory, target)).lstrip("/")


def _parse_part(package: ZipFile, name: str) -> etree._Element:
    return etree.fromstring(package.read(name), etree.XMLParser(resolve_entities=False, remove_comments=True))
