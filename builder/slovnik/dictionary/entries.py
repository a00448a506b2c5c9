"""Assembles a batch of entries from the results of the section builders."""

from collections.abc import Sequence
from functools import reduce
from operator import ior

from slovnik.core.columns import find_indices, get_rows
from slovnik.dictionary.hidden_sections import remove_sections
from slovnik.dictionary.index import DictionaryIndex
from slovnik.dictionary.model import Entry
from slovnik.dictionary.sections.abbreviations import build_abbreviation_sections
from slovnik.dictionary.sections.aspects import build_aspect_sections
from slovnik.dictionary.sections.collocations import build_collocation_sections
from slovnik.dictionary.sections.definitions import build_definition_sections
from slovnik.dictionary.sections.distribution import build_distribution_sections
from slovnik.dictionary.sections.equivalents import attach_equivalents
from slovnik.dictionary.sections.examples import attach_fallback_contexts, build_example_sections
from slovnik.dictionary.sections.forms import build_form_sections
from slovnik.dictionary.sections.headings import build_heading_sections
from slovnik.dictionary.sections.phrases import build_phrase_sections
from slovnik.dictionary.sections.profiles import build_profile_sections
from slovnik.dictionary.sections.relations import build_relation_sections
from slovnik.dictionary.sections.senses import attach_senses, build_terminology_sections
from slovnik.dictionary.sections.similarity import build_similarity_sections
from slovnik.dictionary.sections.stress import build_stress_sections
from slovnik.dictionary.sections.terms import build_termhood_sections
from slovnik.dictionary.sections.variants import build_variant_sections

SECTION_BUILDERS = (
    build_heading_sections,
    build_terminology_sections,
    build_aspect_sections,
    build_termhood_sections,
    build_abbreviation_sections,
    build_definition_sections,
    build_example_sections,
    build_collocation_sections,
    build_phrase_sections,
    build_form_sections,
    build_variant_sections,
    build_stress_sections,
    build_relation_sections,
    build_similarity_sections,
    build_profile_sections,
    build_distribution_sections,
)


def assemble_entries(index: DictionaryIndex, ids: Sequence[str]) -> list[Entry]:
    """Return the entries with the `ids`, in that order."""
    rows = find_indices(index.headwords["id"], ids)
    headwords = get_rows(index.headwords.iloc[rows].reset_index(names="entry"))
    sections_by_entry = zip(*(build_sections(index, headwords) for build_sections in SECTION_BUILDERS), strict=True)
    entries = [Entry(**reduce(ior, sections)) for sections in sections_by_entry]
    entries = attach_fallback_contexts(index, headwords, entries)
    keys, hidden_sections = [row.key for row in headwords], index.settings.hidden_entry_sections
    entries = [attach_senses(index, key, entry) for key, entry in zip(keys, entries, strict=True)]
    entries = attach_equivalents(index, keys, entries)
    return [remove_sections(entry, hidden_sections) for entry in entries] if hidden_sections else entries
