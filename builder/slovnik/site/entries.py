"""Entry pages. Each depends only on its `Entry` and the `Shell`."""

from collections.abc import Iterator, Sequence
from math import log2
from textwrap import shorten
from typing import get_args

from slovnik.core.identity import get_entry_url
from slovnik.core.output_files import SiteFile
from slovnik.dictionary.dictionary import Dictionary
from slovnik.dictionary.model import Collocation, Entry, Related, RelatedKind
from slovnik.site.markup import split_lines
from slovnik.site.pages import get_page_renderer
from slovnik.site.shell import Shell

MAX_TOP_COLLOCATIONS = 6
MAX_TOP_PER_HEADING = 3
COORDINATION = "conj"
MAX_DESCRIPTION_CHARACTERS = 160


def render_entry_pages(dictionary: Dictionary, shell: Shell, entries: Sequence[Entry]) -> Iterator[SiteFile]:
    renderer = get_page_renderer(shell, get_entry_url(""))
    for entry in entries:
        has_assigned_collocations = any(sense.collocations for sense in entry.senses)
        top_collocations = [] if has_assigned_collocations else _select_top_collocations(entry)
        description_prefix = renderer.interface.text.entry.description.format(headword=entry.headword)
        summary = (
            entry.definitions[0].text
            if entry.definitions
            else ", ".join(collocation.text for collocation in top_collocations)
        )
        description = f"{description_prefix} {summary[:1].upper()}{summary[1:]}".strip()
        if len(description) > MAX_DESCRIPTION_CHARACTERS:
            description = shorten(description, MAX_DESCRIPTION_CHARACTERS, placeholder="…")
        unassigned = entry.unassigned
        yield renderer.render_page(
            get_entry_url(entry.id),
            "entry.html",
            entry.headword,
            description,
            entry=entry,
            best=top_collocations,
            anchored={collocation.id for group in entry.collocations for collocation in group.collocations},
            unassigned=unassigned,
            related=_group_relations(unassigned.related),
            sense_relations=[_group_relations(sense.related) for sense in entry.senses],
        )


def _group_relations(relations: Sequence[Related]) -> dict[str, list[Related]]:
    groups = ((kind, [relation for relation in relations if relation.kind == kind]) for kind in get_args(RelatedKind))
    return {kind: group for kind, group in groups if group}


def _select_top_collocations(entry: Entry) -> list[Collocation]:
    """Select the summary at the top of the page, in page order.

    Accepted and featured lines take precedence, then the best lines of each heading by logDice plus log frequency.
    Returns [] if `entry` has fewer than 2 groups or at most `MAX_TOP_COLLOCATIONS` collocations.
    """
    groups = entry.collocations
    if len(groups) < 2 or sum(len(group.collocations) for group in groups) <= MAX_TOP_COLLOCATIONS:
        return []
    candidates = [
        max(line, key=lambda collocation: (collocation.reviewed, collocation.frequency))
        for group in groups
        if group.relation != COORDINATION
        for line in split_lines(group.collocations)
        if line[0].rank < MAX_TOP_PER_HEADING
    ]
    best_candidates = sorted(
        {collocation.text: collocation for collocation in candidates}.values(),
        key=lambda row: (not row.reviewed, not row.is_featured, -row.scores.log_dice - log2(row.frequency)),
    )
    return sorted(best_candidates[:MAX_TOP_COLLOCATIONS], key=candidates.index)
