"""The table of every word and phrase that could have an entry, before curation and `max_entries` are applied."""

import numpy as np
import pandas as pd

from slovnik.core.arrays import Ints, Mask
from slovnik.core.columns import find_indices, is_in, sort_table
from slovnik.core.identity import FROZEN, get_key_words
from slovnik.core.language import Language
from slovnik.corpus.store import Corpus
from slovnik.corpus.words.exclusions import NAME, PERSON
from slovnik.dictionary.analysis_results import AnalysisResults
from slovnik.dictionary.readings import count_abbreviated_uses
from slovnik.linguistics.citation.spelling import apply_conventional_spelling
from slovnik.query.word_lookup import match_stop_words
from slovnik.runtime.settings import Thresholds

COLUMNS = ["key", "headword", "kind", "words", "frequency", "documents", "by_corpus", "examples", "is_eligible"]
HEADWORD_POS = ("NOUN", "PROPN", "VERB", "ADJ", "ADV", "ADP")
MIN_CAPITALIZED_RATIO = 0.9
MAX_LOCAL_DOCUMENT_RATIO = 0.05
MISSPELLING_KINDS = ("typo", "layout", "yo", "hyphen")
"""Kinds of variant that are listed in the entry of the preferred spelling and have no separate entry."""
DEFINITION_FREQUENCY_BONUS = 2
"""Added to the frequency of a defined term before the comparison with `min_frequency`."""
TERM_FREQUENCY_BONUS = 30
"""Added to the frequency of a term in its priority, so that a rare term outranks all but the commonest words."""
TERM_WEIGHT, PHRASE_WEIGHT, DEFINED_WEIGHT = 3, 4, 20


def find_candidates(results: AnalysisResults, thresholds: Thresholds) -> pd.DataFrame:
    """Return a table indexed by key, in descending order of priority.

    Columns: COLUMNS, pos, word (the word id, or -1 for a phrase), is_within_thresholds, priority and successor. A
    candidate that `is_eligible` and `is_within_thresholds` is published unless the editor rejects it. `successor` is
    the key of the entry that covers an ineligible candidate, and to which its old URL redirects, or "".
    """
    terms, definitions = results.terms.tables.terms, results.definitions.tables.definitions
    term_keys = terms.loc[terms["is_term"], "key"]
    defined_keys, words = definitions["key"], results.corpus.words
    multiword_terms = terms[terms["words"].map(len) > 1].assign(kind="term", is_eligible=False)
    phrase_tables = (
        multiword_terms[multiword_terms["is_term"]],
        results.phrases.tables.phrases.assign(is_eligible=True),
        multiword_terms,
        results.defined_terms.tables.terms.assign(kind="term", is_eligible=False),
    )
    tables = [_build_word_candidates(results), *(table.rename(columns={"text": "headword"}) for table in phrase_tables)]
    table = pd.concat([table[COLUMNS] for table in tables if len(table)])
    user_phrases = results.user_phrases.tables.phrases
    user_phrases = user_phrases.rename(columns={"text": "headword"}).assign(kind="term", is_eligible=False)
    if len(user_phrases):
        # A user phrase adds a candidate only if no analysis extracted its lemmas, under any part of speech.
        inflecting_keys = table.loc[~table["key"].str.endswith(FROZEN), "key"]
        user_phrases = user_phrases.loc[~is_in(strip_pos(user_phrases["key"]), strip_pos(inflecting_keys)), COLUMNS]
    table = (pd.concat([table, user_phrases]) if len(user_phrases) else table).drop_duplicates("key").set_index("key")

    is_term, is_defined = is_in(table.index, term_keys), is_in(table.index, defined_keys)
    is_rare_term = is_in(table.index, term_keys[terms["frequency"] < thresholds.min_frequency])
    is_rare_term = is_rare_term & ~is_in(table.index, words.loc[words["is_tentative"], "key"])
    short_frequency = count_abbreviated_uses(results.corpus, results.definitions.tables, table["frequency"])
    is_defined = is_defined | (short_frequency > 0)
    preferred_keys = get_misspellings(results).drop_duplicates("variant_key", keep="last").set_index("variant_key")
    successors = preferred_keys["preferred_key"].reindex(table.index, fill_value="")
    word_ids = find_indices(words["key"], table.index)
    is_stop_word = (word_ids >= 0) & match_stop_words(results.corpus, thresholds)[word_ids]
    is_excluded = _find_excluded_candidates(results.corpus, table.index, word_ids, is_defined)
    table = _adopt_pair_counts(table, results, is_defined & (word_ids < 0) & ~is_term & ~table["is_eligible"])
    frequency = table["frequency"] + short_frequency
    base_weight = np.where(word_ids < 0, PHRASE_WEIGHT * table["is_eligible"], 1)
    weight = np.maximum.reduce([TERM_WEIGHT * is_term, DEFINED_WEIGHT * is_defined, base_weight])
    table = table.assign(
        pos=_get_headword_pos(table.index, results.corpus.language),
        headword=apply_conventional_spelling(table["headword"], results.corpus.language),
        word=word_ids,
        is_eligible=(table["is_eligible"] | is_term | is_defined) & (successors == "") & ~is_stop_word & ~is_excluded,
        is_within_thresholds=(
            (frequency + DEFINITION_FREQUENCY_BONUS * is_defined >= thresholds.min_frequency) | is_rare_term
        )
        & (frequency <= (thresholds.max_frequency or np.inf)),
        priority=(frequency + TERM_FREQUENCY_BONUS * (is_term | is_defined)) * weight,
        successor=successors,
    )
    return _retire_duplicate_phrases(sort_table(table, priority="descending", key="ascending"))


def _retire_duplicate_phrases(table: pd.DataFrame) -> pd.DataFrame:
    """Of the publishable phrases with one headword, keep the most frequent, and make it the successor of the others.

    Their keys differ because the tagger gave one of the words two lemmas or two parts of speech.
    """
    phrases = table.loc[table["is_eligible"] & table["is_within_thresholds"] & (table["word"] < 0)]
    headwords = phrases.sort_values("frequency", ascending=False, kind="stable")["headword"]
    is_duplicate = headwords.duplicated()
    if is_duplicate.any():
        key_by_headword = pd.Series(headwords.index[~is_duplicate], headwords[~is_duplicate])
        successors = headwords[is_duplicate].map(key_by_headword)
        table.loc[successors.index, "successor"] = successors
        table.loc[successors.index, "is_eligible"] = False
    return table


def _get_headword_pos(keys: pd.Index, language: Language) -> pd.Series:
    """Return the part of speech to publish for each of `keys`; "" for a frozen phrase.

    A single foreign word has an entry only as a term, so it is a noun: "EEPROM".
    """
    overrides = language.resources.words.headword_pos

    def get_pos(key: str) -> str:
        lemmas, _, pos = key.rpartition("/")
        return overrides.get(key, "" if pos == FROZEN else "NOUN" if pos == "X" and " " not in lemmas else pos)

    return pd.Series(list(map(get_pos, keys.tolist())), keys, dtype="str")


def _adopt_pair_counts(table: pd.DataFrame, results: AnalysisResults, row_mask: pd.Series) -> pd.DataFrame:
    """Give each row in `row_mask` the counts of the publishable collocation with its text.

    The added column `pair` is that row of `Sketches.pairs`, or -1. The analyses do this for set phrases and terms.
    """
    sketches = results.collocations.tables
    texts = sketches.pairs.loc[sketches.pairs["publishable"], "text"].drop_duplicates()
    rows = np.flatnonzero(row_mask)
    matches = find_indices(texts, table["headword"].take(rows).tolist())
    rows, pair_rows = rows[matches >= 0], texts.index.to_numpy(np.int64)[matches[matches >= 0]]
    columns = {name: table[name].to_numpy(copy=True) for name in ("frequency", "documents", "by_corpus")}
    columns["pair"] = np.full(len(table), -1)
    if len(rows):
        columns["pair"][rows], columns["frequency"][rows] = pair_rows, sketches.pairs["frequency"].take(pair_rows)
        for name in ("documents", "by_corpus"):
            columns[name][rows] = sketches.details[name].take(pair_rows).to_numpy()
    return table.assign(**columns)


def strip_pos(keys: pd.Series) -> pd.Series:
    """Return the lemmas of each of `keys`, without its part of speech."""
    return keys.str.replace("/[^/]*$", "", regex=True)


def get_misspellings(results: AnalysisResults) -> pd.DataFrame:
    """Return the variants of MISSPELLING_KINDS whose key differs from that of the preferred spelling."""
    variants = results.variants.tables.variants
    return variants[variants["kind"].isin(MISSPELLING_KINDS) & (variants["variant_key"] != variants["preferred_key"])]


def _build_word_candidates(results: AnalysisResults) -> pd.DataFrame:
    corpus = results.corpus
    table = results.words.tables.counts.join(corpus.words[["key", "lemma", "pos", "exclusion"]], on="word")
    is_eligible = (
        table["pos"].isin(HEADWORD_POS)
        & table["lemma"].str.fullmatch(corpus.language.headword_pattern)
        & (~table["lemma"].str.fullmatch(r"\P{Han}") | (table["pos"] == "ADP"))
        & (table["exclusion"] == "")
        & ~_is_local_name(corpus, table)
    )
    word_ids = table["word"].to_numpy()[:, None].tolist()
    return table.assign(headword=table["lemma"], kind="word", words=word_ids, is_eligible=is_eligible)


def _find_excluded_candidates(corpus: Corpus, keys: pd.Index, word_ids: Ints, is_defined: Mask) -> Mask:
    """Return a mask of the `keys` that get no entry even as terms.

    A term may be the name of a product, and a definition confirms any word but a personal name.
    """
    words = corpus.words
    is_error = (word_ids >= 0) & ~is_in(words["exclusion"], ["", NAME])[word_ids] & ~is_defined
    name_parts = set(strip_pos(words.loc[words["pos"].isin(("PROPN", "PUNCT")), "key"]).tolist())
    personal_names = set(strip_pos(words.loc[words["exclusion"] == PERSON, "key"]).tolist())
    person_keys = [
        key
        for key in keys[keys.str.endswith("/PROPN")].tolist()
        if name_parts.issuperset(get_key_words(key)) and not personal_names.isdisjoint(get_key_words(key))
    ]
    return is_error | is_in(keys, person_keys)


def _is_local_name(corpus: Corpus, words: pd.DataFrame) -> Mask:
    """Whether each of `words` is capitalized and confined to a few documents, like the character «Тетерев».

    This applies to common nouns, and to proper nouns that neither a lexicon nor the feature NameType classifies.
    """
    inflections, form_texts = corpus.inflections, corpus.forms["text"]
    has_capitals = np.asarray(form_texts != form_texts.str.lower())[inflections["form"]]
    capital_counts = np.bincount(inflections["word"], inflections["frequency"] * has_capitals)[words["word"]]
    is_regular = (corpus.has_regular_capital | corpus.words["is_abbreviation"].to_numpy())[words["word"]]
    is_capitalized = (capital_counts >= MIN_CAPITALIZED_RATIO * words["frequency"]) & ~is_regular
    is_unclassified = not corpus.language.has_annotator and "NameType" not in corpus.tags
    is_name = np.where(words["pos"] == "PROPN", is_unclassified, (words["pos"] == "NOUN") & is_capitalized)
    is_local = words["documents"] < MAX_LOCAL_DOCUMENT_RATIO * len(corpus.documents)
    return np.asarray(is_name & is_local & (words["lemma"] != words["lemma"].str.upper()))
