"""The publication filter: the only code that applies rejections and `site.reviewed_only`.

The section builders read the tables and quotations of this class, and the site and the exports read only `Dictionary`.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, filterfalse, islice

import numpy as np
import pandas as pd
import pyarrow.compute as pc
from numpy.typing import ArrayLike

from slovnik.analysis.results import Profiles
from slovnik.core.arrays import Ints, Mask
from slovnik.core.columns import is_in
from slovnik.core.identity import normalize_text
from slovnik.core.normalization import strip_accents
from slovnik.dictionary.analysis_results import AnalysisResults
from slovnik.dictionary.curation.abbreviations import get_link_status, move_relations
from slovnik.dictionary.curation.decisions import Decisions
from slovnik.dictionary.curation.relations import NO_EVIDENCE, build_editor_relations
from slovnik.dictionary.model import Example
from slovnik.dictionary.publication.profile_slots import remove_slot_words
from slovnik.dictionary.publication.sentences import find_sentence_bounds, quote_occurrences
from slovnik.dictionary.publication.word_forms import map_forms_to_keys, match_extra_words
from slovnik.dictionary.readings import Abbreviation, Reading
from slovnik.query.occurrences import decode_position


@dataclass(frozen=True, eq=False)
class PublicationFilter:
    """Each table has the columns of the analysis result of the same name, and only its publishable rows."""

    _results: AnalysisResults
    _candidates: pd.DataFrame
    _decisions: Decisions
    _document_ids: Sequence[str]
    _reviewed_only: bool
    _has_pairs: bool
    """False if the collocations of the entries are switched off."""

    def quote_occurrences(self, occurrences: Iterable[int], truncate: bool = True) -> dict[int, Example]:
        """Return examples by occurrence. An occurrence in a rejected sentence is absent from the result."""
        distinct_occurrences = np.fromiter(set(occurrences), np.int64)
        publishable_occurrences = distinct_occurrences[~self.match_rejected_sentences(distinct_occurrences)]
        return quote_occurrences(self._results.corpus, self._document_ids, publishable_occurrences.tolist(), truncate)

    def quote_first_occurrences(self, occurrence_lists: Sequence[Sequence[int]], count: int) -> dict[int, Example]:
        """Like `quote_occurrences`, for only the first `count` publishable occurrences of each list."""
        occurrences = np.fromiter(chain.from_iterable(occurrence_lists), np.int64)
        rejected_occurrences = set(occurrences[self.match_rejected_sentences(occurrences)].tolist())
        publishable_lists = (
            filterfalse(rejected_occurrences.__contains__, candidates) for candidates in occurrence_lists
        )
        return self.quote_occurrences(
            chain.from_iterable(islice(publishable_occurrences, count) for publishable_occurrences in publishable_lists)
        )

    def quote_unreviewed_occurrences(self, occurrences: Iterable[int]) -> dict[int, Example]:
        """Like `quote_occurrences`, for sentences that are not the evidence of a published item."""
        return self.quote_occurrences(() if self._reviewed_only else occurrences)

    def quote_curated_examples(self, keys: Sequence[str]) -> dict[str, list[Example]]:
        """Return each entry's pinned examples, then its accepted ones. They override another entry's rejection."""
        return self._quote_chosen_examples({key: self._decisions.chosen_examples.get(key, {}) for key in keys})

    def quote_sense_examples(self, key: str, occurrences: Sequence[int]) -> list[Example]:
        """Like `quote_curated_examples`, for the `occurrences` that are assigned to a sense of the entry `key`."""
        statuses = {occurrence: self._decisions.chosen_examples[key][occurrence] for occurrence in occurrences}
        return self._quote_chosen_examples({key: statuses})[key] if statuses else []

    def _quote_chosen_examples(self, statuses: dict[str, dict[int, str]]) -> dict[str, list[Example]]:
        occurrences = list(
            {occurrence for status_by_occurrence in statuses.values() for occurrence in status_by_occurrence}
        )
        examples = quote_occurrences(self._results.corpus, self._document_ids, occurrences, truncate=True)
        return {
            key: sorted(
                (
                    examples[occurrence]._replace(pinned=status == "pinned")
                    for occurrence, status in status_by_occurrence.items()
                ),
                key=lambda example: not example.pinned,
            )
            for key, status_by_occurrence in statuses.items()
        }

    def select_concordance_sentences(self, hit_sentences: Ints, sentence_count: int) -> Ints:
        """Return the sorted indices of the sentences that a concordance may list: with `reviewed_only`, no context."""
        return np.unique(hit_sentences) if self._reviewed_only else np.arange(sentence_count)

    def filter_entries(self, table: pd.DataFrame) -> pd.DataFrame:
        """`table` is indexed by entry key."""
        if self._reviewed_only:
            decisions = self._decisions
            approved_keys = [
                key
                for key in (*decisions.entries, *decisions.merged_entries)
                if any(edits.has_content for edits in decisions.list_edits(key))
            ]
            table = table[table.index.isin(approved_keys)]
        return table[~table.index.isin(self._rejected_keys)]

    @cached_property
    def definitions(self) -> pd.DataFrame:
        return self._filter_definitions(self._results.definitions.tables.definitions)

    @cached_property
    def alternative_definitions(self) -> pd.DataFrame:
        return self._filter_definitions(self._results.definitions.tables.alternatives)

    def _filter_definitions(self, table: pd.DataFrame) -> pd.DataFrame:
        table = self._filter_unreviewed(table, "key")
        is_rejected = self.match_rejected_sentences(table["occurrence"])
        return table[~is_rejected & ~self.match_rejected_sentences(table["paired_occurrence"])]

    @cached_property
    def accepted_pair_mask(self) -> Mask:
        """By row of `Sketches.pairs`: accepted, and therefore published regardless of other rejections."""
        return self._match_pair_status("accepted") & self._has_pairs

    @cached_property
    def unreviewed_pair_mask(self) -> Mask:
        """By row of `Sketches.pairs`: publishable without the editor's acceptance."""
        sketches, words = self._results.collocations.tables, self._results.corpus.words
        pairs = sketches.pairs
        if not self.has_unreviewed_pairs:
            return np.zeros(len(pairs), bool)
        is_rejected_member = is_in(pd.concat([words["key"], sketches.terms["key"]]), self._rejected_keys)
        heads, dependents = pairs["head_member"].to_numpy(), pairs["dependent_member"].to_numpy()
        is_rejected = self._match_pair_status("rejected") | is_rejected_member[heads] | is_rejected_member[dependents]
        is_rejected |= is_in(pairs["text"], self._rejected_entries["headword"].tolist())
        if self._rejected_keys_by_form:
            is_rejected |= match_extra_words(self._results.corpus, pairs, self._rejected_keys_by_form)
        if bigrams := self._rejected_bigrams:
            # The headword and the collocation may cite the same two words in a different grammatical number.
            rows = np.flatnonzero(np.isin(heads, bigrams) & np.isin(dependents, bigrams))
            is_same_pair = pd.MultiIndex.from_arrays([heads[rows], dependents[rows]]).isin(_add_reversed_pairs(bigrams))
            is_rejected[rows] |= is_same_pair & (pairs["text"].take(rows).str.count(" ") == 1).to_numpy()
        if len(self._rejected_bounds):
            examples = sketches.details["examples"].combine_chunks()
            is_quotable = ~self.match_rejected_sentences(pc.list_flatten(examples))
            is_rejected |= np.bincount(pc.list_parent_indices(examples), is_quotable, len(pairs)) == 0
        return np.asarray(~is_rejected)

    def match_entry_pairs(self, side: str, include_low_scores: bool = False) -> Mask:
        """By row of `Sketches.pairs`: listed in the entry of its member at `side`, "head" or "dependent".

        A pair whose collocate is a term is not, because the entry lists the pair with the head word of that term.
        """
        pairs, opposite_side = self._results.collocations.tables.pairs, "dependent" if side == "head" else "head"
        is_eligible = pairs["score"] > 0 if include_low_scores else pairs["publishable"]
        keep_mask = self.accepted_pair_mask | (self.unreviewed_pair_mask & is_eligible.to_numpy())
        return np.asarray(keep_mask & (pairs[f"{opposite_side}_member"] == pairs[opposite_side]))

    @property
    def has_unreviewed_pairs(self) -> bool:
        return self._has_pairs and not self._reviewed_only

    def filter_word_forms(self, forms: Iterable[str]) -> list[str]:
        """Drop each of `forms` that is a form of a rejected one-word entry, or all of them under `reviewed_only`."""
        if self._reviewed_only:
            return []
        rejected_forms = self._rejected_keys_by_form
        return [form for form in forms if not rejected_forms or strip_accents(form) not in rejected_forms]

    def filter_wordings(self, wordings: pd.Series) -> pd.Series:
        """Replace with "" each of `wordings` that is a rejected text or has a rejected word; all if `reviewed_only`."""
        is_rejected = is_in(wordings, self._rejected_texts) | self._reviewed_only
        if forms := self._rejected_keys_by_form.keys():
            is_rejected |= np.array(
                [not forms.isdisjoint(strip_accents(text).split()) for text in wordings.tolist()], bool
            )
        return wordings.mask(is_rejected, "")

    @cached_property
    def relations(self) -> pd.DataFrame:
        """Extracted and editor-added relations, `reviewed` rows first. Rejected evidence becomes NO_EVIDENCE."""
        table = self._results.relations.tables.relations
        status = self._get_relation_statuses(table["source"], table["target"])
        if full_keys := self._decisions.abbreviations:
            table = move_relations(table, full_keys, self._candidates)
            status = status.mask(status == "", self._get_relation_statuses(table["source"], table["target"]))
        is_evidence_rejected = self.match_rejected_sentences(table["occurrence"]) | self.match_rejected_sentences(
            table["lead_in"]
        )
        is_supported = table["is_confident"] & ~is_evidence_rejected
        table = table.assign(
            reviewed=status == "accepted",
            **{column: table[column].mask(is_evidence_rejected, NO_EVIDENCE) for column in ("occurrence", "lead_in")},
        )
        table = table[table["reviewed"] | ((status == "") & is_supported & (not self._reviewed_only))]
        editor_relations = move_relations(
            build_editor_relations(self._candidates, self._decisions), full_keys, self._candidates
        )
        table = (
            pd.concat([editor_relations, table[editor_relations.columns]], ignore_index=True)
            if len(editor_relations)
            else table[editor_relations.columns]
        )
        removed_keys = [*self._rejected_keys, *(self._decisions.merged.keys() - full_keys.keys())]
        table = table[~table["source"].isin(removed_keys) & ~table["target"].isin(removed_keys)]
        return table.sort_values("reviewed", ascending=False, kind="stable", ignore_index=True)

    def list_readings(self, abbreviations: Sequence[Abbreviation]) -> list[tuple[Abbreviation, Reading]]:
        """Return each of `abbreviations` with each of its publishable readings."""
        rejected_keys, statuses = set(self._rejected_keys), ("accepted",) if self._reviewed_only else ("accepted", "")
        return [
            (abbreviation, reading)
            for abbreviation in abbreviations
            for reading in abbreviation.readings
            if rejected_keys.isdisjoint([reading.key, *abbreviation.word_keys])
            and get_link_status(abbreviation, reading, self._decisions) in statuses
        ]

    @cached_property
    def equivalents(self) -> pd.DataFrame:
        """The equivalents that the editor listed, and the confident ones with no decision, which are `is_automatic`."""
        table, language = self._results.equivalents.tables.pairs, self._results.corpus.language
        statuses = pd.Series(None, table.index, object)
        for key, rows in table[is_in(table["key"], list(self._decisions.entries))].groupby("key"):
            status_by_equivalent = self._decisions.get_equivalent_statuses(key, language)
            equivalents = zip(rows["language"], map(normalize_text, rows["equivalent"]), strict=True)
            statuses[rows.index] = list(map(status_by_equivalent.get, equivalents))
        is_automatic = statuses.isna() & table["is_confident"] & (not self._reviewed_only)
        return table.assign(is_automatic=is_automatic)[is_automatic | (statuses.notna() & (statuses != "rejected"))]

    @cached_property
    def variants(self) -> pd.DataFrame:
        table = self._filter_unreviewed(self._results.variants.tables.variants, "preferred_key", "variant_key")
        return table[self._get_relation_statuses(table["preferred_key"], table["variant_key"]) != "rejected"]

    @cached_property
    def neighbors(self) -> pd.DataFrame:
        return self._filter_unreviewed(self._results.thesaurus.tables.neighbours, "neighbour")

    @cached_property
    def classes(self) -> pd.DataFrame:
        return self._filter_unreviewed(self._results.thesaurus.tables.classes, "key")

    @cached_property
    def profiles(self) -> Profiles:
        profiles, corpus = self._results.profiles.tables, self._results.corpus
        if self._reviewed_only:
            empty_tables = {
                name: getattr(profiles, name)[:0] for name in ("values", "fillers", "query_slots", "government")
            }
            return replace(profiles, **empty_tables)
        pairs = self._results.collocations.tables.pairs[self._match_pair_status("rejected")]
        word_pairs = [*zip(pairs["head_member"], pairs["dependent_member"], strict=True), *self._rejected_bigrams]
        return remove_slot_words(
            profiles, corpus, np.flatnonzero(self.rejected_word_mask), _add_reversed_pairs(word_pairs)
        )

    def filter_queries(self, queries: Sequence[str]) -> Sequence[str]:
        """Return no `queries` under `reviewed_only`, because a query page has no reviewable items."""
        return () if self._reviewed_only else queries

    def filter_items(self, table: pd.DataFrame, published_keys: pd.Series, published_pairs: ArrayLike) -> pd.DataFrame:
        """Keep the rows of `table` whose `item`, a row of `DocumentCounts.items`, is an entry or a pair that an entry
        shows, and add its key, pair, text and kind."""
        table = table.join(self._results.document_counts.tables.items[["key", "pair", "text", "kind"]], on="item")
        return table[is_in(table["key"], published_keys) | np.isin(table["pair"], published_pairs)]

    def filter_keywords(self, published_keys: pd.Series) -> pd.DataFrame:
        keywords = self._results.terms.tables.keywords
        is_rejected = is_in(keywords["key"], self._rejected_keys) | is_in(keywords["text"], self._rejected_texts)
        return keywords[is_in(keywords["key"], published_keys) | (~is_rejected & (not self._reviewed_only))]

    @cached_property
    def files(self) -> pd.DataFrame:
        """Only the files that were read. The name of a skipped file is private, and its `reason` may quote it."""
        files = self._results.corpus.files
        return files[files["status"] == "read"].drop(columns=["reason", "omitted_words", "omissions"])

    @cached_property
    def file_counts(self) -> dict[str, int]:
        """The number of input files by status, including skipped files."""
        return {str(status): count for status, count in self._results.corpus.files["status"].value_counts().items()}

    @cached_property
    def rejected_word_mask(self) -> Mask:
        """By word id, whether the entry of the word is rejected."""
        return is_in(self._results.corpus.words["key"], self._rejected_keys)

    @cached_property
    def _rejected_keys_by_form(self) -> dict[str, set[str]]:
        return map_forms_to_keys(self._results.corpus, self._rejected_keys)

    @cached_property
    def _rejected_keys(self) -> list[str]:
        """The keys of the rejected entries, and of the variants and duplicates merged into them."""
        keys = set(self._decisions.get_keys_by_status("rejected"))
        return sorted(keys | {variant for variant, target in self._decisions.merged.items() if target in keys})

    @cached_property
    def _rejected_entries(self) -> pd.DataFrame:
        return self._candidates[is_in(self._candidates.index, self._rejected_keys)]

    @cached_property
    def _rejected_texts(self) -> list[str]:
        """The texts of the rejected entries and collocations."""
        pair_texts = self._results.collocations.tables.pairs["text"][self._match_pair_status("rejected")]
        return [*self._rejected_entries["headword"], *pair_texts]

    @cached_property
    def _rejected_bigrams(self) -> list[tuple[int, int]]:
        """The word ids of each rejected two-word entry."""
        return [(int(words[0]), int(words[1])) for words in self._rejected_entries["words"] if len(words) == 2]

    @cached_property
    def _rejected_bounds(self) -> Ints:
        fragments = [
            (int(word), fragment)
            for key, texts in self._decisions.rejected_examples.items()
            for word in self._candidates["words"].get(key, ())[:1]
            for fragment in texts
        ]
        return find_sentence_bounds(self._results.corpus, fragments)

    def match_rejected_sentences(self, occurrences: ArrayLike) -> Mask:
        """Return a mask of the `occurrences` whose sentence may not be quoted."""
        return np.asarray(np.searchsorted(self._rejected_bounds, decode_position(occurrences), side="right") % 2 == 1)

    def _match_pair_status(self, status: str) -> Mask:
        mask = np.zeros(len(self._results.collocations.tables.pairs), bool)
        mask[[row for row, row_status in self._decisions.collocations.items() if row_status == status]] = True
        return mask

    def _get_relation_statuses(self, sources: pd.Series, targets: pd.Series) -> pd.Series:
        """Return the editor's status for each pair of `sources` and `targets` in either order, or ""."""
        statuses = {
            (related_key, key): status for (key, related_key), status in self._decisions.relations.items()
        } | self._decisions.relations
        pairs = zip(sources.tolist(), targets.tolist(), strict=True)
        return pd.Series([statuses.get(pair, "") for pair in pairs], sources.index, dtype="str")

    def _filter_unreviewed(self, table: pd.DataFrame, *key_columns: str) -> pd.DataFrame:
        """Drop the rows of `table` with a rejected key in `key_columns`, or all rows under `reviewed_only`."""
        is_rejected = np.any([is_in(table[column], self._rejected_keys) for column in key_columns], axis=0)
        return table[~is_rejected & (not self._reviewed_only)]


def _add_reversed_pairs(pairs: Sequence[tuple[int, int]]) -> list[tuple[int, int]]:
    return [*pairs, *((second, first) for first, second in pairs)]
