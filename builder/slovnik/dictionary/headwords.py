"""Selects the candidates that become entries. Curation is applied before the limit `max_entries`."""

from itertools import chain

import numpy as np
import pandas as pd

from slovnik.core.columns import find_indices, is_in
from slovnik.core.errors import SlovnikError
from slovnik.core.identity import compute_stable_id, get_key_pos, get_key_words
from slovnik.core.messages import Message
from slovnik.corpus.store import Corpus
from slovnik.dictionary.content import match_page_rows
from slovnik.dictionary.curation.decisions import Decisions
from slovnik.dictionary.curation.grammar import parse_grammar
from slovnik.dictionary.curation.model import EntryEdits
from slovnik.dictionary.curation.names import ACUTE
from slovnik.dictionary.publication.filter import PublicationFilter
from slovnik.runtime.settings import Settings

BAND_STARTS = (1, 10, 100, 1000)
"""The lower bounds, in occurrences per million words, of frequency bands 2 to 5."""


def select_headwords(
    candidates: pd.DataFrame,
    content_keys: set[str],
    decisions: Decisions,
    publication: PublicationFilter,
    corpus: Corpus,
    settings: Settings,
) -> pd.DataFrame:
    """Return the published rows of `candidates`, with the added columns key, id, per_million, band and reviewed."""
    no_edits = EntryEdits()
    edited_keys = [key for key, entry in decisions.entries.items() if entry.edits != no_edits]
    edited_keys = list(dict.fromkeys(decisions.abbreviations.get(key, key) for key in edited_keys))
    edited_keys = [key for key in edited_keys if key not in decisions.merged]
    table = candidates[
        (candidates["is_eligible"] & candidates["is_within_thresholds"]) | is_in(candidates.index, edited_keys)
    ]
    table = pd.concat(
        [table, *(_build_unattested_row(key, decisions, corpus) for key in edited_keys if key not in table.index)]
    )
    table = publication.filter_entries(table[~table.index.isin(list(decisions.merged))])
    table = _apply_heading_edits(_apply_merge_counts(table, candidates, decisions), decisions)
    accepted_keys = [decisions.abbreviations.get(key, key) for key in decisions.get_keys_by_status("accepted")]
    table = table.assign(reviewed=table.index.isin(accepted_keys))
    table = table[match_page_rows(table, content_keys.union(edited_keys), settings)]
    is_automatic = ~table.index.isin(edited_keys)
    table = table[~is_automatic | (np.cumsum(is_automatic) <= settings.max_entries - (~is_automatic).sum())]
    if table.empty:
        raise SlovnikError(
            Message(
                "no_entries",
                "No entry is left to publish: {reason}",
                reason=_explain_empty_dictionary(candidates, settings),
            )
        )
    per_million = table["frequency"] * 1e6 / corpus.size
    return table.assign(
        id=[compute_stable_id(corpus.language.code, key) for key in table.index.tolist()],
        per_million=per_million,
        band=np.searchsorted(BAND_STARTS, per_million, side="right") + 1,
    ).reset_index(names="key")


def _build_unattested_row(key: str, decisions: Decisions, corpus: Corpus) -> pd.DataFrame:
    """Return a candidate row with zero counts for a curated `key` that does not occur in the corpus."""
    row = {
        "headword": decisions.entries[key].parsed_name.text.replace(ACUTE, ""),
        "kind": "word" if len(get_key_words(key)) == 1 else "term",
        "pos": get_key_pos(key),
        "word": -1,
        "successor": "",
        "by_corpus": [0] * len(corpus.names),
        **dict.fromkeys(("frequency", "documents", "priority"), 0),
        **dict.fromkeys(("is_eligible", "is_within_thresholds"), False),
        **{name: [] for name in ("words", "examples")},
    }
    return pd.DataFrame([row], index=[key])


def _apply_merge_counts(table: pd.DataFrame, candidates: pd.DataFrame, decisions: Decisions) -> pd.DataFrame:
    """Replace the counts and examples of each merge target in `table` with those of all its members."""
    names = ("frequency", "documents", "by_corpus", "examples")
    member_columns = {name: candidates[name].to_numpy() for name in names}
    columns = {name: table[name].to_numpy(copy=True) for name in names}
    member_keys = list({member for counts in decisions.merge_counts.values() for member in counts.by_member})
    row_by_member = dict(zip(member_keys, find_indices(candidates.index, member_keys).tolist(), strict=True))
    target_rows = find_indices(table.index, list(decisions.merge_counts))
    for row, counts in zip(target_rows, decisions.merge_counts.values(), strict=True):
        members = [row_by_member[member] for member in counts.by_member if row_by_member[member] >= 0]
        if row >= 0 and members:
            # A phrase pattern can match across punctuation and `count_merges` cannot, so take the maximum.
            by_corpus = np.max([counts.by_corpus, *member_columns["by_corpus"][members]], axis=0)
            columns["frequency"][row], columns["by_corpus"][row] = by_corpus.sum(), by_corpus.tolist()
            columns["documents"][row] = max(len(counts.by_document), *member_columns["documents"][members])
            columns["examples"][row] = sorted(chain.from_iterable(member_columns["examples"][members]), reverse=True)
    return table.assign(**columns)


def _apply_heading_edits(table: pd.DataFrame, decisions: Decisions) -> pd.DataFrame:
    """Apply the editor's headword, part of speech and kind of phrase to `table`."""
    for key, entry in decisions.entries.items():
        grammar = parse_grammar(entry.edits.grammar)
        values = {"headword": decisions.headwords.get(key), "pos": grammar.pos, "kind": grammar.kind}
        for column, value in values.items():
            if value and key in table.index:
                table.at[key, column] = value
    return table


def _explain_empty_dictionary(candidates: pd.DataFrame, settings: Settings) -> str:
    """Return a message that names the setting which excluded all `candidates`, and the remedy."""
    eligible_candidates = candidates[candidates["is_eligible"]]
    if eligible_candidates.empty:
        if settings.stop_words:
            return Message("all_stop_words", "stop_words removed every word. Shorten the list.")
        return Message(
            "no_headwords",
            "the texts have no noun, verb, adjective or adverb of the language «{language}». "
            "Add texts, or check the language setting.",
            language=settings.language,
        )
    if (highest_frequency := eligible_candidates["frequency"].max()) < settings.min_frequency:
        return Message(
            "min_frequency",
            "min_frequency is {limit}, and the highest frequency is {frequency}. "
            "Lower it with --min-frequency, or add texts.",
            limit=settings.min_frequency,
            frequency=highest_frequency,
        )
    if not eligible_candidates["is_within_thresholds"].any():
        return Message(
            "max_frequency",
            "max_frequency ({limit}) removed every word that min_frequency left. Raise it.",
            limit=settings.max_frequency,
        )
    if settings.site.reviewed_only:
        return Message(
            "none_reviewed", "site.reviewed_only is on, and no entry has been reviewed. Accept some, or turn it off."
        )
    return Message("all_rejected", "the curation files reject every entry.")
