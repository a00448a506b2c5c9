"""The collocations of each entry, and the list of all published collocations."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from slovnik.analysis.collocations.sketches import SIDES
from slovnik.analysis.results import Sketches
from slovnik.core.arrays import Ints
from slovnik.core.columns import find_indices, get_rows
from slovnik.dictionary.index import DictionaryIndex
from slovnik.dictionary.model import Collocation, CollocationGroup, Link, Scores
from slovnik.dictionary.rows import group_rows
from slovnik.dictionary.sections import Section
from slovnik.dictionary.sections.slots import RankedCollocation, arrange_slots
from slovnik.query.measures import MEASURES

MAX_UNDISPLAYED_PAIRS = 100_000
"""The rank table has at most this many pairs that no entry displays, which bounds what a browser loads."""


class CollocationRanking(NamedTuple):
    """The pairs of all entries, regardless of their score and of the limit `site.collocations_per_relation`."""

    rows: pd.DataFrame
    """The columns of `build_collocation_list`, head_key, dependent_key, and entry_id: an entry that displays the pair,
    or ""."""
    undisplayed_count: int
    """The number of pairs that no entry displays."""
    omitted_count: int
    """The number of those that `rows` lacks because of `MAX_UNDISPLAYED_PAIRS`."""


def select_sketch_lines(index: DictionaryIndex) -> pd.DataFrame:
    """Return a row for each collocation of each entry, grouped by relation, the most frequent relation first.

    Curation is applied before the limit `site.collocations_per_relation`. Columns: entry (a row of `index.headwords`),
    side (an index into SIDES), group (a code for the relation), pair (a row of `Sketches.pairs`), reviewed, and total
    (the size of the group before the limit).
    """
    lines = index.get_cached(_select_publishable_lines)
    lines = lines[lines["is_displayed"]]
    lines = lines.iloc[np.lexsort((lines["group"], lines["side"], -lines["weight"], lines["entry"]))]
    return lines[["entry", "side", "group", "pair", "reviewed", "total"]].reset_index(drop=True)


def _select_publishable_lines(index: DictionaryIndex) -> pd.DataFrame:
    """Return the lines of `select_sketch_lines`, which `is_displayed` marks, and those that it omits."""
    pairs, entry_by_member = index.results.collocations.tables.pairs, index.members["entry"].to_numpy()
    is_accepted = index.publication.accepted_pair_mask
    relation_codes = pd.factorize(pairs["relation"], sort=True)[0]
    side_tables = []
    for side_index, side in enumerate(SIDES):
        entry_rows = entry_by_member[pairs[f"{side}_member"]]
        rows = np.flatnonzero(index.publication.match_entry_pairs(side, include_low_scores=True) & (entry_rows >= 0))
        columns = {"entry": entry_rows[rows], "side": side_index, "group": relation_codes[rows], "pair": rows}
        side_tables.append(pd.DataFrame(columns | {"frequency": pairs["frequency"].to_numpy()[rows]}))
    lines = pd.concat(side_tables, ignore_index=True)
    # Coordination is symmetric, so both sides form one group.
    lines.loc[(pairs["relation"] == "conj").to_numpy()[lines["pair"]], "side"] = 0
    lines = lines.assign(reviewed=is_accepted[lines["pair"]]).drop_duplicates(["entry", "pair"])
    lines["is_confident"] = lines["reviewed"] | pairs["publishable"].to_numpy()[lines["pair"]]
    lines["frequency"] *= lines["is_confident"]
    lines = lines.iloc[np.lexsort((lines["pair"], ~lines["reviewed"], ~lines["is_confident"]))]
    groups = lines.groupby(["entry", "side", "group"], sort=False)
    return lines.assign(
        total=groups["is_confident"].transform("sum"),
        weight=groups["frequency"].transform("sum"),
        is_displayed=lines["reviewed"]
        | (lines["is_confident"] & (groups.cumcount() < index.settings.site.collocations_per_relation)),
    )


def build_collocation_sections(index: DictionaryIndex, headwords: Sequence[Any]) -> list[Section]:
    lines_by_entry = group_rows(index.get_cached(select_sketch_lines), "entry", [row.entry for row in headwords])
    headword_lines = group_rows(index.get_cached(_select_headword_lines), "phrase", [row.entry for row in headwords])
    pair_rows = sorted({line.pair for lines in (*lines_by_entry.values(), *headword_lines.values()) for line in lines})
    table = index.get_pairs(pair_rows)
    table = table.drop(columns=[*MEASURES, "by_corpus"]).assign(
        head_entry=index.members["entry"].to_numpy()[table["head_member"]],
        scores=list(map(Scores._make, table[list(MEASURES)].to_numpy().tolist())),
        wording=index.publication.filter_wordings(table["wording"]),
    )
    pairs = dict(zip(pair_rows, get_rows(table), strict=True))
    quotations = index.publication.quote_first_occurrences(table["examples"].tolist(), 1)
    corpus_names, word_links, phrase_ids = [*index.corpus.names, ""], index.word_links, index.phrase_ids
    lemmas = index.get_cached(_get_normalized_lemmas)

    def build_collocation(line: Any, collocate: Link, phrase_id: str) -> Collocation:
        pair = pairs[line.pair]
        return Collocation(
            pair.id,
            pair.text,
            pair.wording,
            collocate,
            phrase_id,
            pair.frequency,
            pair.documents,
            pair.scores,
            corpus_names[pair.typical_of],
            next(filter(None, map(quotations.get, pair.examples)), None),
            line.reviewed,
        )

    sections = []
    for row in headwords:
        relations = []
        for (side_index, _), lines in groupby(lines_by_entry[row.entry], lambda line: (line.side, line.group)):
            ranked_collocations = []
            for line in lines:
                pair = pairs[line.pair]
                collocate = pair.dependent if pair.head_entry == row.entry else pair.head
                collocation = build_collocation(line, word_links[collocate], phrase_ids.get(pair.text, ""))
                ranked_collocations.append(RankedCollocation(collocation, lemmas[collocate], line.pair))
            label = index.get_relation_label(pair.relation, SIDES[side_index], row.pos)
            group = CollocationGroup(pair.relation, SIDES[side_index], label, (), line.total)
            relations.append((group, ranked_collocations))
        groups = arrange_slots(relations, row.pos, index.language, index.interface_language.code)
        headword_collocations = tuple(build_collocation(line, Link(""), "") for line in headword_lines[row.entry])
        sections.append({"collocations": groups, "headword_collocations": headword_collocations})
    return sections


def _select_headword_lines(index: DictionaryIndex) -> pd.DataFrame:
    """Return the displayed pairs whose text is a headword. Columns: pair, reviewed, phrase (a row of `headwords`)."""
    lines = index.get_cached(select_sketch_lines).drop_duplicates("pair")
    texts = index.results.collocations.tables.pairs["text"].take(lines["pair"])
    phrase_rows = find_indices(index.headwords["id"], [index.phrase_ids.get(text, "") for text in texts.tolist()])
    return lines[["pair", "reviewed"]].assign(phrase=phrase_rows)[phrase_rows >= 0].sort_values("pair")


def _get_normalized_lemmas(index: DictionaryIndex) -> list[str]:
    return list(index.corpus.words["folded"].tolist())


def build_collocation_list(index: DictionaryIndex) -> pd.DataFrame:
    """Return every pair that at least one entry lists.

    Columns: id, text, relation, label, head, head_id, dependent, dependent_id, frequency, documents, by_corpus,
    MEASURES, score, reviewed, and the ranks among all word pairs of the corpus.
    """
    table = _build_pair_table(index, index.get_cached(select_sketch_lines).drop_duplicates("pair"))
    return table.drop(columns=["head_key", "dependent_key", "entry_id"])


def build_collocation_ranking(index: DictionaryIndex) -> CollocationRanking:
    lines = index.get_cached(_select_publishable_lines)
    lines = lines.sort_values(["is_displayed", "side"], ascending=[False, True], kind="stable").drop_duplicates("pair")
    undisplayed_lines = lines[~lines["is_displayed"]].assign(entry=-1)
    listed_lines = undisplayed_lines.nlargest(MAX_UNDISPLAYED_PAIRS, "frequency")
    return CollocationRanking(
        _build_pair_table(index, pd.concat([lines[lines["is_displayed"]], listed_lines])),
        len(undisplayed_lines),
        len(undisplayed_lines) - len(listed_lines),
    )


def _build_pair_table(index: DictionaryIndex, lines: pd.DataFrame) -> pd.DataFrame:
    """Return a row of `CollocationRanking.rows` for each of `lines`, whose pairs are distinct."""
    lines = lines.sort_values("pair")
    pairs = index.get_pairs(lines["pair"].tolist())
    members = index.members.assign(id=index.get_entry_ids(index.members["key"]))
    heads, dependents = (members.take(pairs[f"{side}_member"]).reset_index(drop=True) for side in SIDES)
    label_codes, label_keys = pd.MultiIndex.from_arrays([pairs["relation"], heads["pos"]]).factorize()
    labels = [index.get_relation_label(relation, "head", pos) for relation, pos in label_keys]
    return pairs[["id", "text", "relation"]].assign(
        label=pd.Series(labels, dtype="str").array[label_codes],
        head=heads["text"],
        head_id=heads["id"],
        dependent=dependents["text"],
        dependent_id=dependents["id"],
        **pairs[["frequency", "documents", "by_corpus", *MEASURES, "score"]],
        reviewed=lines["reviewed"].to_numpy(),
        **_compute_corpus_ranks(index.results.collocations.tables, pairs),
        head_key=heads["key"],
        dependent_key=dependents["key"],
        entry_id=index.headwords["id"].array.take(lines["entry"].to_numpy(), allow_fill=True, fill_value=""),
    )


def _compute_corpus_ranks(sketches: Sketches, pairs: pd.DataFrame) -> dict[str, Ints]:
    """Return the columns `rank_NAME` of `pairs`: 1 plus the number of word pairs with a greater value.

    For a word pair, this equals its rank in `Collocations.pairs`. A term's pair is ranked on the same scale.
    """
    is_word_pair = np.all([sketches.pairs[f"{side}_member"] == sketches.pairs[side] for side in SIDES], axis=0)
    ranks = {}
    for name in (*MEASURES, "frequency", "score"):
        column = sketches.pairs[name] if name in sketches.pairs else sketches.details[name]
        sorted_values = np.sort(column.to_numpy()[is_word_pair])
        ranks[f"rank_{name}"] = len(sorted_values) + 1 - np.searchsorted(sorted_values, pairs[name], side="right")
    return ranks
