"""Removes the sections that the configuration switches off from an entry, and so from the exports too."""

from collections.abc import Collection
from dataclasses import MISSING, fields, replace
from typing import Any

from slovnik.dictionary.model import Entry, Sense
from slovnik.runtime.sections import EntrySection

FIELDS_BY_SECTION: dict[EntrySection, tuple[str, ...]] = {
    "frequency": (),  # the exports keep the counts, so only the template hides them
    "definitions": ("definitions", "context"),
    "similar": ("interchangeable", "characterising", "associated", "semantic_class"),
    "stresses": ("marked_stresses",),
    "corpora": ("by_corpus",),
    "distribution": ("timeline", "trend", "facets"),
}
"""Any other section is the field of the same name."""


def remove_sections(entry: Entry, sections: Collection[EntrySection]) -> Entry:
    names = {name for section in sections for name in FIELDS_BY_SECTION.get(section, (section,))}
    senses = tuple(replace(sense, **_get_defaults(Sense, names)) for sense in entry.senses)
    return replace(entry, senses=senses, **_get_defaults(Entry, names))


def _get_defaults(model: type[Entry | Sense], names: Collection[str]) -> dict[str, Any]:
    return {
        field.name: () if field.default is MISSING else field.default for field in fields(model) if field.name in names
    }
