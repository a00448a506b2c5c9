"""The arrangement of an entry's collocations: fixed slots, groups of collocates by meaning, and aspect pairs."""

from collections.abc import Sequence
from fnmatch import fnmatchcase
from functools import cache
from itertools import groupby
from typing import NamedTuple

from slovnik.core.language import Language
from slovnik.dictionary.model import Collocation, CollocationGroup
from slovnik.linguistics.lexical_prior import LexicalPrior, load_prior

MIN_GROUP_COSINE = 0.38
"""Two meaning groups merge if the mean cosine between their collocates reaches this value."""


class SlotPosition(NamedTuple):
    slot_index: int
    relation_index: int
    label: str
    featured_count: int


class RankedCollocation(NamedTuple):
    collocation: Collocation
    lemma: str
    """The lemma of the collocate."""
    order: int
    """A lower value is a stronger collocation."""


type RelationRows = tuple[CollocationGroup, Sequence[RankedCollocation]]
"""A group without collocations, and its rows from the strongest."""


def arrange_slots(
    relations: Sequence[RelationRows], pos: str, language: Language, interface_code: str
) -> tuple[CollocationGroup, ...]:
    """Order the `relations` of a headword of `pos` by slot, and fill each group with its rows, grouped by meaning."""
    prior = load_prior(language)
    positions = [find_slot(group.relation, group.side, pos, language, interface_code) for group, _ in relations]
    groups = []
    # The relations of a slot without a label have separate headings, so their lines are ranked separately.
    for _, slot_indices in groupby(
        sorted(range(len(relations)), key=positions.__getitem__),
        lambda index: positions[index].label or index,
    ):
        lines_by_index = {index: _pair_aspects(relations[index][1], prior) for index in slot_indices}
        line_keys = {
            line[0].order: min((not row.collocation.reviewed, row.order) for row in line)
            for lines in lines_by_index.values()
            for line in lines
        }
        ranks = {order: rank for rank, order in enumerate(sorted(line_keys, key=line_keys.__getitem__))}
        for index, lines in lines_by_index.items():
            position = positions[index]
            collocations = tuple(
                row.collocation._replace(
                    rank=ranks[line[0].order],
                    is_featured=ranks[line[0].order] < position.featured_count,
                    meaning_group=meaning_group,
                    aspect_partner=partner.collocation.id if partner is not row else "",
                )
                for meaning_group, line_indices in enumerate(group_by_meaning([line[0].lemma for line in lines], prior))
                for line in map(lines.__getitem__, line_indices)
                for row, partner in zip(line, reversed(line), strict=True)
            )
            groups.append(relations[index][0]._replace(collocations=collocations, slot=position.label))
    return tuple(groups)


@cache
def find_slot(relation: str, side: str, pos: str, language: Language, interface_code: str) -> SlotPosition:
    """Return the position of `relation` in the entry of a `pos` that is on its `side`; the last if no slot has it."""
    slots = language.resources.slots.slots.get(pos, ())
    for slot_index, slot in enumerate(slots):
        for relation_index, pattern in enumerate(slot.relations):
            if fnmatchcase(f"{relation} {side}", pattern):
                return SlotPosition(slot_index, relation_index, slot.label.get(interface_code, ""), slot.featured_count)
    return SlotPosition(len(slots), 0, "", 0)


def group_by_meaning(lemmas: Sequence[str], prior: LexicalPrior) -> list[list[int]]:
    """Cluster the indices of `lemmas` by average linkage. The clusters and their members are in ascending order."""
    clusters = [[index] for index in range(len(lemmas))]
    if len(lemmas) < 2:
        return clusters
    vectors = prior.get_vectors(prior.find_rows(lemmas))
    cosines = (vectors @ vectors.T).round(5)
    cosines.flat[:: len(lemmas) + 1] = float("-inf")
    while True:
        first, second = sorted(divmod(int(cosines.argmax()), len(lemmas)))
        if cosines[first, second] < MIN_GROUP_COSINE:
            return [sorted(cluster) for cluster in clusters if cluster]
        share = len(clusters[first]) / (len(clusters[first]) + len(clusters[second]))
        cosines[first] = cosines[:, first] = share * cosines[first] + (1 - share) * cosines[second]
        cosines[second] = cosines[:, second] = float("-inf")
        clusters[first], clusters[second] = clusters[first] + clusters[second], []


def _pair_aspects(rows: Sequence[RankedCollocation], prior: LexicalPrior) -> list[list[RankedCollocation]]:
    """Return the lines of `rows`: a single row, or a perfective and its imperfective at the position of the first."""
    lines: list[list[RankedCollocation]] = []
    unpaired_lines: dict[tuple[str, bool], list[RankedCollocation]] = {}
    for row in rows:
        is_perfective = row.lemma in prior.imperfectives
        imperfective = prior.imperfectives.get(row.lemma, row.lemma)
        if line := unpaired_lines.pop((imperfective, not is_perfective), None):
            line.insert(0 if is_perfective else 1, row)
        else:
            lines.append([row])
            unpaired_lines.setdefault((imperfective, is_perfective), lines[-1])
    return lines
