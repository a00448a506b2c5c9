"""The partial dictionary that the preview displays while the analyses of a changed corpus are running."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any

import pandas as pd

from slovnik.dictionary.analysis_results import AnalysisResults
from slovnik.dictionary.dictionary import Dictionary
from slovnik.dictionary.model import Entry
from slovnik.pipeline import HEADWORD_RESULTS, Checkpoint
from slovnik.preview.curation_update import replace_tables
from slovnik.runtime.stages import CachedResult


class Draft:
    def __init__(self, checkpoint: Checkpoint, previous_dictionary: Dictionary, partial_dictionary: Dictionary) -> None:
        """`partial_dictionary` has the results of `checkpoint` and the reused results; all others are empty."""
        self.checkpoint, self.previous_dictionary, self.partial_dictionary = (
            checkpoint,
            previous_dictionary,
            partial_dictionary,
        )

    def restore_content_keys(self) -> None:
        """Keep a page for each word whose content may come from results that `partial_dictionary` still lacks."""
        keys, previous_keys = (
            set(dictionary.candidates.query("is_within_thresholds").index.tolist())
            for dictionary in (self.partial_dictionary, self.previous_dictionary)
        )
        self.partial_dictionary.content_keys |= self.previous_dictionary.content_keys | (keys - previous_keys)

    def build_entry(self, entry_id: str, previous_entry: Entry | None) -> Entry | None:
        if entry_id not in self.partial_dictionary.links_by_id:
            return previous_entry
        [partial_entry] = self.partial_dictionary.build_entries([entry_id])
        return (
            replace(
                previous_entry,
                **{field_name: getattr(partial_entry, field_name) for field_name in self.checkpoint.entry_fields},
            )
            if previous_entry
            else partial_entry
        )

    @cached_property
    def listing_dictionary(self) -> Dictionary:
        """`partial_dictionary` with its missing `HEADWORD_RESULTS` taken from `previous_dictionary`.

        Valid for entry lists only, not for entry pages.
        """
        partial_dictionary = self.partial_dictionary
        stale_names = [name for name in HEADWORD_RESULTS if name not in self.checkpoint.result_names]
        stale_results = {
            name: self._reindex_corpus_counts(getattr(self.previous_dictionary.results, name)) for name in stale_names
        }
        dictionary = Dictionary(
            partial_dictionary.settings,
            replace(partial_dictionary.results, **stale_results),
            partial_dictionary.curation,
        )
        # Computing these attributes would read the corpus at stale offsets.
        dictionary.decisions = partial_dictionary.decisions
        dictionary.content_keys = partial_dictionary.content_keys
        definition_source = self.previous_dictionary if "definitions" in stale_names else partial_dictionary
        dictionary.definitions = definition_source.definitions
        dictionary.alternative_definitions = definition_source.alternative_definitions
        return dictionary

    def _reindex_corpus_counts(self, cached_result: CachedResult[Any]) -> Any:
        previous_names, current_names = self.previous_dictionary.corpus.names, self.partial_dictionary.corpus.names

        def reindex_table(table: pd.DataFrame) -> pd.DataFrame:
            if previous_names == current_names or "by_corpus" not in table:
                return table
            counts = pd.DataFrame(table["by_corpus"].tolist(), columns=previous_names).reindex(
                columns=current_names, fill_value=0
            )
            return table.assign(by_corpus=list(counts.to_numpy()))

        return replace_tables(
            cached_result,
            cached_result.result_type(
                **{name: reindex_table(table) for name, table in vars(cached_result.tables).items()}
            ),
        )


def fill_missing_results(
    results: Mapping[str, CachedResult[Any]], previous_results: AnalysisResults
) -> dict[str, CachedResult[Any]]:
    return {
        result_name: results.get(result_name)
        or replace_tables(
            previous_result,
            previous_result.result_type(**{name: table[:0] for name, table in vars(previous_result.tables).items()}),
        )
        for result_name, previous_result in vars(previous_results).items()
        if isinstance(previous_result, CachedResult)
    }
