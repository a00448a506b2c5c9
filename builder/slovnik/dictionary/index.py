"""The index of a dictionary: which entries exist, their ids and links, and which analysis results are publishable."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, cast

import numpy as np
import pandas as pd

from slovnik.analysis.collocations import get_relation_label
from slovnik.analysis.collocations.sketches import SIDES
from slovnik.core.columns import find_indices, is_in
from slovnik.core.identity import build_entry_key, compute_collocation_id, compute_stable_id, get_key_pos, get_key_words
from slovnik.corpus.groups import find_facet_fields
from slovnik.dictionary.analysis_results import AnalysisResults
from slovnik.dictionary.candidates import find_candidates, get_misspellings
from slovnik.dictionary.content import find_content_keys, select_pageless_words
from slovnik.dictionary.curation.decisions import Decisions
from slovnik.dictionary.curation.model import Curation
from slovnik.dictionary.curation.name_resolution import disambiguate_name
from slovnik.dictionary.curation.names import ACUTE
from slovnik.dictionary.curation.resolution import resolve_decisions
from slovnik.dictionary.glossary_terms import restrict_to_terms
from slovnik.dictionary.headwords import select_headwords
from slovnik.dictionary.model import Link
from slovnik.dictionary.publication.filter import PublicationFilter
from slovnik.dictionary.readings import Abbreviation, find_abbreviations
from slovnik.dictionary.successors import find_successors, resolve_chains
from slovnik.languages import get_language
from slovnik.linguistics.citation.spelling import apply_conventional_spelling
from slovnik.runtime.memo import Memo
from slovnik.runtime.settings import Settings


class DictionaryIndex:
    """The input of every section builder. Each table is computed on first access."""

    def __init__(self, settings: Settings, results: AnalysisResults, curation: Curation) -> None:
        self.settings, self.results, self.curation = settings, results, curation
        self.corpus, self.language = results.corpus, results.corpus.language
        self.interface_language = get_language(settings.interface)
        self.cache: dict[Callable[[DictionaryIndex], Any], Any] = {}
        """The results of `get_cached`, by builder function."""
        self.memo = Memo()
        """The stressed spellings of headwords and their forms."""
        self._relation_labels: dict[tuple[str, str, str], str] = {}

    def get_cached[Table](self, build_table: "Callable[[DictionaryIndex], Table]") -> Table:
        """Return `build_table(self)`, computed once, for a table that several builders or batches of entries read."""
        if build_table not in self.cache:
            self.cache[build_table] = build_table(self)
        return cast("Table", self.cache[build_table])

    @cached_property
    def candidates(self) -> pd.DataFrame:
        return find_candidates(self.results, self.settings.thresholds)

    @cached_property
    def decisions(self) -> Decisions:
        reviewed_only = self.settings.site.reviewed_only
        return resolve_decisions(self.curation, self.results, self.candidates, self.abbreviations, reviewed_only)

    @cached_property
    def abbreviations(self) -> list[Abbreviation]:
        return find_abbreviations(self.corpus, self.results.definitions.tables, self.candidates["frequency"])

    @cached_property
    def publication(self) -> PublicationFilter:
        """The source of every analysis table and quotation that is published."""
        reviewed_only, has_pairs = (
            self.settings.site.reviewed_only,
            "collocations" not in self.settings.hidden_entry_sections,
        )
        return PublicationFilter(
            self.results, self.candidates, self.decisions, self.document_ids, reviewed_only, has_pairs
        )

    @cached_property
    def content_keys(self) -> set[str]:
        """The keys of the words that have enough content for a page."""
        return find_content_keys(self.results, self.candidates, self.publication)

    @cached_property
    def headwords(self) -> pd.DataFrame:
        """Columns: id, key, headword, kind, pos, word, words, frequency, per_million, band, documents, by_corpus,
        reviewed."""
        return select_headwords(
            self._mode_candidates, self.content_keys, self.decisions, self.publication, self.corpus, self.settings
        )

    @cached_property
    def pageless_words(self) -> pd.DataFrame:
        """The words that only the search and the word table show. Columns: those of `candidates`, key, and id."""
        return select_pageless_words(
            self._mode_candidates, self.headwords, self.decisions, self.publication, self.settings
        )

    @cached_property
    def _mode_candidates(self) -> pd.DataFrame:
        if self.settings.mode == "glossary":
            return restrict_to_terms(self.candidates, self.results, self.definitions["key"])
        return self.candidates

    @cached_property
    def ids(self) -> dict[str, str]:
        """Entry ids by key."""
        return dict(zip(self.headwords["key"].tolist(), self.headwords["id"].tolist(), strict=True))

    @cached_property
    def links(self) -> dict[str, Link]:
        """Links to the entries, by key."""
        texts = self.headwords["headword"].tolist()
        return {key: Link(text, entry_id) for (key, entry_id), text in zip(self.ids.items(), texts, strict=True)}

    @cached_property
    def links_by_id(self) -> dict[str, Link]:
        return {link.id: link for link in self.links.values()}

    @cached_property
    def phrase_ids(self) -> dict[str, str]:
        """The ids of the multiword entries, by headword."""
        return {link.text: link.id for link in reversed(self.links.values()) if " " in link.text}

    @cached_property
    def word_links(self) -> list[Link]:
        """A link for every word of the corpus, by word id."""
        words = self.corpus.words
        texts = self.apply_edited_headwords(words["key"], apply_conventional_spelling(words["lemma"], self.language))
        return list(map(Link, texts.tolist(), self.get_entry_ids(words["key"]).tolist()))

    @cached_property
    def document_ids(self) -> list[str]:
        """The page id of each row of `corpus.documents`."""
        documents = self.corpus.documents
        return [
            compute_stable_id(self.language.code, f"{name}/{self.corpus.names[corpus_index].replace('/', ' ')}")
            for corpus_index, name in zip(documents["corpus"].tolist(), documents["name"].tolist(), strict=True)
        ]

    @cached_property
    def facets(self) -> dict[str, str]:
        """The only fields of `corpus.metadata` that are published besides the citation, each with its display name."""
        return find_facet_fields(self.corpus, self.settings.site.facets)

    @cached_property
    def definitions(self) -> pd.DataFrame:
        """The publishable extracted definitions, in rank order. Columns: key, definition, occurrence."""
        return self.publication.definitions[["key", "definition", "occurrence"]].drop_duplicates(["key", "definition"])

    @cached_property
    def alternative_definitions(self) -> pd.DataFrame:
        """The quotable rows of `Definitions.alternatives`."""
        return self.publication.alternative_definitions

    @cached_property
    def members(self) -> pd.DataFrame:
        """The members of collocation pairs, words first and then terms.

        Columns: key, text, pos, and entry, which is a row of `headwords` or -1.
        """
        words = self.corpus.words[["key", "lemma", "pos"]].rename(columns={"lemma": "text"})
        terms = self.results.collocations.tables.terms
        table = pd.concat([words, terms.assign(pos=terms["key"].map(get_key_pos).astype("str"))], ignore_index=True)
        return table.assign(
            text=self.apply_edited_headwords(table["key"], apply_conventional_spelling(table["text"], self.language)),
            entry=find_indices(self.headwords["key"], self._replace_abbreviations(table["key"])),
        )

    def get_entry_ids(self, keys: pd.Series) -> pd.Series:
        """Return the entry id of each of `keys`, or "" for a key without an entry."""
        rows = find_indices(self.headwords["key"], self._replace_abbreviations(keys))
        ids = self.headwords["id"].array.take(rows, allow_fill=True, fill_value="")
        return pd.Series(ids, keys.index)

    def _replace_abbreviations(self, keys: pd.Series) -> pd.Series:
        """Return `keys`, with the key of the shared entry for each merged abbreviation."""
        full_keys = self.decisions.abbreviations
        return keys.mask(is_in(keys, list(full_keys)), keys.map(full_keys)) if full_keys else keys

    def apply_edited_headwords(self, keys: pd.Series, texts: pd.Series) -> pd.Series:
        """Return `texts`, with the editor's headword for each of the `keys` that has one."""
        headwords = self.decisions.headwords
        return texts.mask(is_in(keys, list(headwords)), keys.map(headwords)) if headwords else texts

    def get_headword(self, key: str) -> str:
        """Return the headword of an entry, published or not, or of a term that occurs only in a relation."""
        if key in self.links:
            return self.links[key].text
        if key in self.decisions.headwords:
            return self.decisions.headwords[key]
        if key in self.candidates.index:
            return str(self.candidates.at[key, "headword"])
        if key in self.decisions.entries:
            return self.decisions.entries[key].parsed_name.text.replace(ACUTE, "")
        relations = self.results.relations.tables.relations
        texts = (
            text
            for column in ("source", "target")
            for text in relations.loc[relations[column] == key, f"{column}_text"]
        )
        return next(texts, " ".join(get_key_words(key)))

    def get_renamed_keys(self, keys: Sequence[str]) -> dict[str, str]:
        """Map each replaced key to its new key, following chains of replacements.

        The causes, by precedence: a merge, a lemma correction, the `successor` of a candidate, a detected misspelling,
        and for those of `keys` that have no entry, a new lemma or part of speech. A rejection replaces nothing.
        """
        rejected_keys = set(self.decisions.get_keys_by_status("rejected"))
        retired_keys = [key for key in keys if key not in self.ids and key not in rejected_keys]
        retagged_keys = find_successors(retired_keys, self.corpus, self.candidates)
        successors = self.candidates.loc[self.candidates["successor"] != "", "successor"]
        candidate_renames = dict(zip(successors.index.tolist(), successors.tolist(), strict=True))
        misspellings = get_misspellings(self.results)
        spelling_renames = dict(
            zip(misspellings["variant_key"].tolist(), misspellings["preferred_key"].tolist(), strict=True)
        )
        corrections = self.corpus.corrections.query("old != new").sort_values("frequency", kind="stable")
        word_renames = dict(zip(corrections["old"], corrections["new"], strict=True))
        new_lemmas = {get_key_words(old_key)[0]: get_key_words(new_key)[0] for old_key, new_key in word_renames.items()}
        phrase_renames = {
            key: build_entry_key([new_lemmas.get(lemma, lemma) for lemma in get_key_words(key)], get_key_pos(key))
            for key in (keys if new_lemmas else ())
            if " " in key and not new_lemmas.keys().isdisjoint(get_key_words(key))
        }
        automatic_renames = retagged_keys | spelling_renames | candidate_renames
        return resolve_chains(automatic_renames | phrase_renames | word_renames | self.decisions.merged, self.ids)

    def get_curation_name(self, key: str) -> str:
        """Return the name of the entry `key` in entries.yml, or a new name that resolves to no other entry."""
        if key in self.decisions.entries:
            return self.decisions.entries[key].key
        headword = str(self.candidates.at[key, "headword"])
        name = f"{headword} ({get_key_pos(key)})" if self._homograph_mask[key] else headword
        return disambiguate_name(key, name, self.candidates)

    @cached_property
    def _homograph_mask(self) -> pd.Series:
        """By key, whether another candidate has the same headword, ignoring case."""
        return self.candidates["headword"].str.lower().duplicated(keep=False)

    def get_pairs(self, rows: Sequence[int]) -> pd.DataFrame:
        """Return the `rows` of `Sketches.pairs`, with the columns of `Sketches.details` and an `id` column."""
        sketches = self.results.collocations.tables
        table = sketches.pairs.take(rows)
        details = sketches.details.take(np.asarray(rows, np.int64)).to_pandas()
        return table.reset_index(drop=True).assign(
            **details, id=pd.Series(self.compute_collocation_ids(table), dtype="str")
        )

    def compute_collocation_ids(self, pairs: pd.DataFrame) -> list[str]:
        """Return the ids of the rows of `Sketches.pairs` that are in `pairs.index`."""
        pairs = self.results.collocations.tables.pairs.take(pairs.index)
        head_keys, dependent_keys = (self.members["key"].take(pairs[f"{side}_member"]).tolist() for side in SIDES)
        relations = pairs["relation"]
        has_shared_words = pairs["is_alternative"] | (self.settings.collocations.count == "forms")
        relations = relations.mask(has_shared_words, relations + ":" + pairs["text"])
        triples = zip(head_keys, relations.tolist(), dependent_keys, strict=True)
        return [compute_collocation_id(self.language.code, *triple) for triple in triples]

    def get_relation_label(self, relation: str, side: Any, pos: str) -> str:
        """Return the interface label of `relation` for a headword of `pos` that is its head or dependent (`side`)."""
        if (relation, side, pos) not in self._relation_labels:
            self._relation_labels[relation, side, pos] = get_relation_label(
                relation, side, pos, self.language, self.interface_language, self.settings.collocations
            )
        return self._relation_labels[relation, side, pos]
