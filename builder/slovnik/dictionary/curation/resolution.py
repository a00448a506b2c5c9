"""Resolves a `Curation` against the analysis results to `Decisions`, with a warning for each unmatched decision."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

import pandas as pd

from slovnik.core.columns import get_rows
from slovnik.core.identity import build_entry_key, get_key_words, normalize_text
from slovnik.core.messages import Message, get_error_message
from slovnik.dictionary.analysis_results import AnalysisResults
from slovnik.dictionary.curation.abbreviations import merge_abbreviations, move_relations
from slovnik.dictionary.curation.citation_forms import is_citation_form
from slovnik.dictionary.curation.collocation_lookup import LookupQuery, find_pair_rows
from slovnik.dictionary.curation.decisions import CuratedSense, Decisions, KeyPath, get_longest_fragment
from slovnik.dictionary.curation.former_entries import FormerEntries
from slovnik.dictionary.curation.grammar import parse_grammar
from slovnik.dictionary.curation.merge_counts import count_merges
from slovnik.dictionary.curation.model import VERDICTS, CuratedEntry, Curation, SenseEdits
from slovnik.dictionary.curation.name_resolution import AmbiguousNameError, NameResolver, infer_entry_key
from slovnik.dictionary.curation.names import ACUTE, EntryName, normalize_input
from slovnik.dictionary.curation.parsing import format_unattested
from slovnik.dictionary.curation.word_merges import (
    find_word_merges,
    is_word_merge,
    make_merge_cycle_error,
    make_shared_variant_error,
)
from slovnik.dictionary.readings import Abbreviation
from slovnik.query.phrase_lookup import find_sentences


def resolve_decisions(
    curation: Curation,
    results: AnalysisResults,
    candidates: pd.DataFrame,
    abbreviations: Sequence[Abbreviation],
    reviewed_only: bool,
) -> Decisions:
    """Raises SlovnikError if a name is ambiguous or if two decisions conflict."""
    decisions = Decisions()
    matched_indices = set(results.corpus.corrections["correction"])
    decisions.unmatched += [
        message for index, message in enumerate(curation.unmatched_messages) if index not in matched_indices
    ]
    resolver = _DecisionResolver(curation, results, candidates, decisions, abbreviations) if curation.entries else None
    if resolver:
        resolver.resolve_entries(curation.entries)
        resolver.resolve_merges()
        resolver.resolve_headwords()
        resolver.resolve_senses()
        for scope in resolver.scopes:
            resolver.resolve_relations(scope)
    merge_abbreviations(abbreviations, results.corpus, candidates, decisions, reviewed_only)
    if resolver:
        resolver.resolve_collocations()
        resolver.resolve_examples()
    return decisions


class _Scope(NamedTuple):
    """A curated entry, or one of its senses."""

    key: str
    entry: CuratedEntry
    key_path: KeyPath
    """Relative to `entry`."""
    edits: SenseEdits
    sense: CuratedSense | None


class _DecisionResolver:
    """Each `resolve_` method fills some fields of `decisions`."""

    def __init__(
        self,
        curation: Curation,
        results: AnalysisResults,
        candidates: pd.DataFrame,
        decisions: Decisions,
        abbreviations: Sequence[Abbreviation],
    ) -> None:
        self.abbreviations = abbreviations
        self.results, self.corpus, self.candidates, self.decisions = results, results.corpus, candidates, decisions
        names = []
        for entry in curation.entries:
            related_names = (name for _, edits in entry.edits.list_scopes() for name in edits.relations)
            names += [entry.key, *entry.edits.variants, *related_names]
        self.name_resolver = NameResolver(names, results, candidates)
        self.former_entries = FormerEntries(curation.published_headwords, self.corpus, candidates)
        self.word_targets = find_word_merges(curation.entries, self.corpus.language)
        self.keyed_entries: list[tuple[str, CuratedEntry]] = []
        """Each curated entry with its entry key. A word merged into a word has the key of its target."""
        self.scopes: list[_Scope] = []

    def report_unmatched(self, entry: CuratedEntry, cause: str, *key_path: str) -> None:
        self.decisions.unmatched.append(entry.build_warning(cause, *key_path))

    def resolve_name(self, name: str, entry: CuratedEntry, *key_path: str) -> str | None:
        """Return the entry key of `name`, or None. An ambiguity error gets the location of `key_path` in `entry`."""
        try:
            return self.name_resolver.find_key(name)
        except AmbiguousNameError as error:
            raise entry.build_error(get_error_message(error), *key_path) from None

    def resolve_entries(self, entries: Sequence[CuratedEntry]) -> None:
        entries_by_key, corrected_entries, unmatched_entries = self.decisions.entries, [], []
        old_lemmas = {normalize_text(key.rpartition("/")[0]) for key in self.corpus.corrections["old"].tolist()}
        resolved_entries, moved_entries = [], []
        for entry in entries:
            text = normalize_text(entry.parsed_name.text)
            if text in self.word_targets:
                continue
            is_replaced_lemma = text in old_lemmas and not self.name_resolver.candidates_by_headword[text]
            if is_replaced_lemma and (key := self.name_resolver.find_corrected_key(entry.key)):
                corrected_entries.append((key, entry))
            elif key := self.resolve_name(entry.key, entry):
                resolved_entries.append((key, entry))
            else:
                unmatched_entries.append(entry)
        name_counts = Counter(key for key, _ in resolved_entries)
        for key, entry in resolved_entries:
            if self.former_entries.is_former_name(entry, key, is_duplicate=name_counts[key] > 1):
                moved_entries.append((key, entry))
            else:
                self.add_entry(key, entry)
        successors = self.former_entries.find_successors(unmatched_entries)
        for entry in unmatched_entries:
            key = self.name_resolver.find_retagged_key(entry.key)
            if key is None and entry.key in successors:
                moved_entries.append((successors[entry.key], entry))
                continue
            if key is None or key in entries_by_key:
                key = infer_entry_key(entry.parsed_name, self.corpus.language)
                self.report_unmatched(entry, self.format_unattested_warning(entry, key))
            self.add_entry(key, entry)
        inherited_entries = [(key, entry) for key, entry in moved_entries if self.move_entry(key, entry)]
        # A rejection or a stress that was entered for the old lemma does not transfer to the corrected lemma.
        for key, entry in corrected_entries:
            if key in entries_by_key or entry.edits.status == "rejected" or entry.stress:
                self.report_moved_entry(key, entry)
            else:
                entries_by_key[key] = entry
        keys_by_name = {entry.key: key for key, entry in entries_by_key.items()}
        for entry in entries:
            if key := keys_by_name.get(self.word_targets.get(normalize_text(entry.parsed_name.text), entry).key):
                self.keyed_entries.append((key, entries_by_key[key] if entry.key in keys_by_name else entry))
        self.keyed_entries += inherited_entries

    def move_entry(self, key: str, entry: CuratedEntry) -> bool:
        """Apply `entry`, whose name denoted an entry of an earlier build, to its successor `key`.

        Returns True if `key` has a curated entry of its own, which then inherits the edits as it would from a variant.
        """
        is_rejected, is_taken = entry.edits.status == "rejected", key in self.decisions.entries
        is_respelled = entry.parsed_name.text.replace(ACUTE, "") != self.candidates.at[key, "headword"]
        if is_taken or (is_rejected and (is_respelled or key in self.former_entries.published_headwords)):
            self.report_moved_entry(key, entry)
            return not is_rejected
        if is_respelled and entry.edits.stress and not entry.headword:
            self.report_moved_entry(key, entry)
            entry = replace(entry, edits=entry.edits.model_copy(update={"stress": ""}))
        self.decisions.entries[key] = entry
        return False

    def report_moved_entry(self, key: str, entry: CuratedEntry) -> None:
        cause = Message(
            "moved_entry",
            "«{name}» is now part of «{headword}». Move the edits that still apply to that entry.",
            name=entry.key,
            headword=self.candidates.at[key, "headword"],
        )
        self.report_unmatched(entry, cause)

    def add_entry(self, key: str, entry: CuratedEntry) -> None:
        if (existing_entry := self.decisions.entries.setdefault(key, entry)) is not entry:
            raise entry.build_error(
                Message(
                    "duplicate_entry",
                    "«{name}» is the same entry as «{other}». Merge the two keys.",
                    name=entry.key,
                    other=existing_entry.key,
                )
            )

    def format_unattested_warning(self, entry: CuratedEntry, key: str) -> str:
        text, lemma = entry.parsed_name.text, self.name_resolver.find_source_lemma(entry.key)
        if lemma and key == build_entry_key([text], "NOUN") and normalize_text(lemma) != normalize_text(text):
            return Message(
                "form_only",
                "«{name}» occurs in the texts only as a form of «{lemma}», so its entry has no counts. "
                "To count it separately, add a line such as «{text}: {text} (NOUN)» to lemmas.yml for each form. "
                "If you mean «{lemma}», use that key.",
                name=entry.key,
                lemma=lemma,
                text=text,
            )
        return format_unattested(entry.key)

    def resolve_merges(self) -> None:
        decisions, parents = self.decisions, self.find_merge_parents()
        for variant_key, (target_key, entry) in parents.items():
            chain = [entry]
            while target_key in parents:
                target_key, entry = parents[target_key]
                if entry in chain:
                    raise make_merge_cycle_error(chain[chain.index(entry) :])
                chain.append(entry)
            decisions.merged[variant_key] = target_key
        for key in [*decisions.entries, *parents]:
            for duplicate_key in self.name_resolver.find_duplicate_keys(key):
                if duplicate_key not in decisions.entries and duplicate_key not in decisions.merged:
                    decisions.merged[duplicate_key] = decisions.merged.get(key, key)
        attested_merges = {key: decisions.merged[key] for key in parents if key in self.candidates.index}
        decisions.merge_counts = count_merges(self.corpus, self.candidates, attested_merges)
        for key, entry in self.keyed_entries:
            target_key = decisions.merged.get(key, key)
            if entry is not decisions.entries[target_key] and entry.edits.status != "rejected":
                decisions.merged_entries.setdefault(target_key, []).append(entry)

    def find_merge_parents(self) -> dict[str, tuple[str, CuratedEntry]]:
        """Map the key of each variant that is not merged by a lemma correction to the key and entry that list it."""
        parents: dict[str, tuple[str, CuratedEntry]] = {}
        language = self.corpus.language
        for key, entry in self.keyed_entries:
            for variant in entry.edits.variants:
                if is_word_merge(variant, entry, self.word_targets, language):
                    continue
                variant_key = self.resolve_name(variant, entry, "variants")
                variant_key = variant_key or self.name_resolver.find_retagged_key(variant)
                if variant_key is None:
                    self.decisions.unmatched.append(entry.build_variant_warning(variant))
                    variant_key = infer_entry_key(EntryName.from_entry_key(variant), language)
                    if variant_key not in self.decisions.entries:
                        continue
                if variant_key != key and parents.setdefault(variant_key, (key, entry))[0] != key:
                    raise make_shared_variant_error(variant, parents[variant_key][1], entry)
        return parents

    def resolve_headwords(self) -> None:
        """Also validates the `stress` and `grammar` fields, whose validity depends on the headword."""
        language = self.corpus.language
        for key, entry in self.decisions.entries.items():
            text, lemmas = entry.parsed_name.text.replace(ACUTE, ""), get_key_words(key)
            generated_headword = self.candidates["headword"].get(key, text)
            is_lemma_list = entry.parsed_name.qualifier and normalize_text(text) == normalize_text(" ".join(lemmas))
            if entry.headword:
                self.decisions.headwords[key] = entry.headword
            elif len(lemmas) > 1 and not is_lemma_list and is_citation_form(text, generated_headword, lemmas, language):
                self.decisions.headwords[key] = text
            if entry.stress:
                entry.apply_stress(self.decisions.headwords.get(key, generated_headword), language)
            if len(lemmas) == 1 and parse_grammar(entry.edits.grammar).kind:
                cause = Message(
                    "phrase_label",
                    "«{text}» has a label that applies only to phrases. Give a part of speech.",
                    text=entry.edits.grammar,
                )
                raise entry.build_error(cause, "grammar")

    def resolve_senses(self) -> None:
        """Also fills `scopes`. A sense that has nothing but rejections is not displayed."""
        decisions, senses_by_path = self.decisions, {}
        for key in (key for key in decisions.entries if key not in decisions.merged):
            for entry in decisions.list_entries(key):
                for key_path, edits in entry.edits.list_scopes()[1:]:
                    if edits.has_content:
                        sense = CuratedSense((entry.key, *key_path), edits)
                        senses_by_path[sense.key_path] = sense
                        decisions.senses.setdefault(key, []).append(sense)
        self.scopes = [
            _Scope(key, entry, key_path, edits, senses_by_path.get((entry.key, *key_path)))
            for key, entry in self.keyed_entries
            for key_path, edits in entry.edits.list_scopes()
        ]
        # Senses come last: accepting a row there preserves a pin or a kind of relation that is written elsewhere.
        self.scopes.sort(key=lambda scope: bool(scope.key_path))

    def resolve_relations(self, scope: _Scope) -> None:
        key, entry, merged = scope.key, scope.entry, self.decisions.merged
        for name, status in scope.edits.relations.items():
            key_path = (*scope.key_path, "relations", name)
            related_texts, normalized_name = self.related_terms[key], normalize_text(normalize_input(name))
            matching_keys = [
                term_key for term_key, text in related_texts.items() if normalize_text(text) == normalized_name
            ]
            is_verdict = status in VERDICTS
            if is_verdict and len(matching_keys) == 1:
                related_key = matching_keys[0]
            else:
                related_key = (
                    self.resolve_name(name, entry, *key_path)
                    or self.keys_by_headword.get(normalized_name)
                    or self.name_resolver.find_retagged_key(name)
                    or ""
                )
            key_pair = (key, related_key)
            if not is_verdict:
                key_pair = (merged.get(key, key), merged.get(related_key, related_key))
            statuses = {self.decisions.relations.get(pair, "accepted") for pair in (key_pair, key_pair[::-1])}
            if scope.sense and status == "accepted" and not statuses <= set(VERDICTS):
                self.decisions.key_paths[key_pair].append((entry.key, *key_path))
                scope.sense.related_keys.append(related_key)
            elif related_key and key_pair[0] != key_pair[1] and (related_key in related_texts or not is_verdict):
                self.decisions.relations[key_pair] = status
                self.decisions.key_paths[key_pair].append((entry.key, *key_path))
                if scope.sense and status != "rejected":
                    scope.sense.related_keys.append(key_pair[1])
            else:
                cause = Message(
                    "unmatched_relation", "the texts show no relation of «{key}» to «{name}».", key=entry.key, name=name
                )
                self.report_unmatched(entry, cause, *key_path)

    @cached_property
    def keys_by_headword(self) -> dict[str, str]:
        return {normalize_text(headword): key for key, headword in self.decisions.headwords.items()}

    @cached_property
    def related_terms(self) -> dict[str, dict[str, str]]:
        """For each entry with a `relations` field, the text by key of every term in its extracted relations."""
        keys = [scope.key for scope in self.scopes if scope.edits.relations]
        table = self.results.relations.tables.relations[["source", "target", "source_text", "target_text"]]
        # The page of a full form also shows the relations of its abbreviation.
        full_keys = {key: item.readings[0].key for item in self.abbreviations for key in item.word_keys}
        table = pd.concat([table, move_relations(table, full_keys, self.candidates)])
        related_terms: dict[str, dict[str, str]] = defaultdict(dict)
        for row in get_rows(table[table["source"].isin(keys) | table["target"].isin(keys)]):
            related_terms[row.source][row.target] = row.target_text
            related_terms[row.target][row.source] = row.source_text
        return related_terms

    def look_up_section(
        self, section: str, find_matches: Callable[[Sequence[LookupQuery]], list[Any]]
    ) -> list[tuple[_Scope, str, Any]]:
        """Return the scope, name and result of `find_matches` for each item of the field `section`.

        Results are memoized on the corpus, so that an edit in the preview looks up only the new item.
        """
        items = [(scope, name) for scope in self.scopes for name in getattr(scope.edits, section)]
        word_ids = self.candidates["words"].reindex(list({scope.key for scope, _ in items})).dropna().to_dict()
        queries = [(scope.key, tuple(map(int, word_ids.get(scope.key, [-1]))), name) for scope, name in items]
        cache = self.corpus.memo.setdefault((section, self.results.collocations.directory), {})
        if uncached_queries := [query for query in dict.fromkeys(queries) if query not in cache]:
            cache.update(zip(uncached_queries, find_matches(uncached_queries), strict=True))
        return [(*item, cache[query]) for item, query in zip(items, queries, strict=True)]

    def resolve_collocations(self) -> None:
        for scope, name, rows in self.look_up_section("collocations", self.find_pair_rows):
            if not rows and (short_keys := self.decisions.list_abbreviation_keys(scope.key)):
                queries = [(key, tuple(map(int, self.candidates.at[key, "words"])), name) for key in short_keys]
                rows = [row for pair_rows in self.find_pair_rows(queries) for row in pair_rows]
            entry, status, key_path = (
                scope.entry,
                scope.edits.collocations[name],
                (*scope.key_path, "collocations", name),
            )
            for row in rows:
                self.decisions.collocations[row] = status
                self.decisions.key_paths[row].append((entry.key, *key_path))
            if scope.sense and status != "rejected":
                scope.sense.pair_rows += rows
            if not rows:
                cause = Message(
                    "unmatched_collocation",
                    "«{name}» is not among the collocations of «{key}».",
                    name=name,
                    key=entry.key,
                )
                self.report_unmatched(entry, cause, *key_path)

    def find_pair_rows(self, queries: Sequence[LookupQuery]) -> list[list[int]]:
        return find_pair_rows(self.corpus, self.results.collocations.tables, queries)

    def resolve_examples(self) -> None:
        for scope, text, occurrence in self.look_up_section("examples", self.find_example_occurrences):
            key, entry = scope.key, scope.entry
            status, target_key = scope.edits.examples[text], self.decisions.merged.get(key, key)
            if occurrence is None:
                occurrence = self.find_variant_example(target_key, text)
            if occurrence is None or not get_longest_fragment(text):
                cause = Message(
                    "unmatched_example", "no sentence with «{key}» contains «{text}».", key=entry.key, text=text
                )
                self.report_unmatched(entry, cause, *scope.key_path, "examples", text)
            elif status == "rejected":
                for member_key in (target_key, *self.variant_keys.get(target_key, ())):
                    self.decisions.rejected_examples[member_key].append(get_longest_fragment(text))
            else:
                statuses = self.decisions.chosen_examples[target_key]
                statuses[occurrence] = "pinned" if scope.sense and statuses.get(occurrence) == "pinned" else status
                if scope.sense:
                    scope.sense.occurrences.append(occurrence)

    def find_example_occurrences(self, queries: Sequence[LookupQuery]) -> list[int | None]:
        return find_sentences(self.corpus, [(word_ids, get_longest_fragment(text)) for _, word_ids, text in queries])

    @cached_property
    def variant_keys(self) -> dict[str, list[str]]:
        """By target key, the merged keys that occur in the corpus."""
        return {
            target_key: [key for key in counts.by_member if key != target_key]
            for target_key, counts in self.decisions.merge_counts.items()
        }

    def find_variant_example(self, key: str, text: str) -> int | None:
        """Return an occurrence of a variant of `key` in a sentence that contains `text`, or None."""
        queries = [
            (list(self.candidates.at[variant_key, "words"]), get_longest_fragment(text))
            for variant_key in self.variant_keys.get(key, ())
        ]
        return next((match for match in find_sentences(self.corpus, queries) if match is not None), None)
