"""Applies changed curation to an existing dictionary, without rerunning the analyses."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

import pandas as pd

from slovnik.analysis.results import UserPhrases
from slovnik.analysis.user_phrases import count_user_phrases
from slovnik.core.identity import normalize_text
from slovnik.dictionary.curation import Curation, EntryName, normalize_input
from slovnik.dictionary.curation.name_resolution import NameResolver, infer_entry_key
from slovnik.dictionary.dictionary import Dictionary
from slovnik.runtime.stages import CachedResult
from slovnik.runtime.workers import Workers


def replace_tables[Tables](cached_result: CachedResult[Tables], tables: Tables) -> CachedResult[Tables]:
    """Return a copy of `cached_result` with `tables` replaced. The replacement is not pickled or cached."""
    result_copy = replace(cached_result)
    vars(result_copy)["tables"] = tables
    return result_copy


def apply_curation(
    dictionary: Dictionary, curation: Curation, temp_directory: Path, extra_names: Sequence[str] = ()
) -> Dictionary:
    """Return a dictionary with the results of `dictionary` and the decisions of `curation`.

    Lemma corrections are not applied, because they require a recount.
    """
    previous_curation, results = dictionary.curation, dictionary.results
    curation = replace(curation, published_headwords=previous_curation.published_headwords)
    entry_names = {*curation.entry_names, *(EntryName.from_entry_key(name).text for name in extra_names)}
    phrases = pd.Series(
        sorted(text for text in entry_names.difference(previous_curation.entry_names) if not text.isalpha()),
        dtype="str",
    )
    uncounted_phrases = phrases[~phrases.isin(dictionary.candidates["headword"])].tolist() if len(phrases) else []
    if uncounted_phrases and len(
        counted_phrases := count_user_phrases(dictionary.corpus, uncounted_phrases, Workers(temp_directory)).phrases
    ):
        phrase_table = pd.concat(filter(len, (results.user_phrases.tables.phrases, counted_phrases)), ignore_index=True)
        results = replace(
            results,
            user_phrases=replace_tables(results.user_phrases, UserPhrases(phrase_table.drop_duplicates("text"))),
        )
    if curation.corrections != previous_curation.corrections:
        curation = replace(previous_curation, entries=curation.entries)
    curated_dictionary = Dictionary(dictionary.settings, results, curation)
    if results is dictionary.results:
        curated_dictionary.candidates = dictionary.candidates
        if (
            _get_curated_variants(curated_dictionary) == _get_curated_variants(dictionary)
            and curated_dictionary.decisions.abbreviations == dictionary.decisions.abbreviations
            and curated_dictionary.decisions.headwords == dictionary.decisions.headwords
        ):
            curated_dictionary.variant_pairs = dictionary.variant_pairs
    return curated_dictionary


def _get_curated_variants(dictionary: Dictionary) -> dict[str, tuple[str, ...]]:
    return {key: entry.edits.variants for key, entry in dictionary.decisions.entries.items() if entry.edits.variants}


def build_name_resolver(dictionary: Dictionary, names: Sequence[str], temp_directory: Path) -> Callable[[str], str]:
    """Return a function that maps each of `names` to an entry key, by edited headword or as a curation file key."""
    extended_dictionary = apply_curation(dictionary, dictionary.curation, temp_directory, names)
    resolver = NameResolver(names, extended_dictionary.results, extended_dictionary.candidates)
    keys_by_headword = {normalize_text(headword): key for key, headword in dictionary.decisions.headwords.items()}
    return lambda name: (
        keys_by_headword.get(normalize_text(normalize_input(name)))
        or resolver.find_key(name)
        or resolver.find_retagged_key(name)
        or infer_entry_key(EntryName.from_entry_key(name), dictionary.language)
    )
