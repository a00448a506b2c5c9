"""Pairs of an abbreviation and its full form."""

import re
from collections.abc import Iterator
from functools import partial

import numpy as np
import pandas as pd

from slovnik.analysis.results import Definitions
from slovnik.analysis.variants.pairs import VariantForm, VariantPair, format_selector
from slovnik.analysis.variants.usage import count_items
from slovnik.core.arrays import Ints
from slovnik.core.identity import build_entry_key, normalize_text
from slovnik.corpus.store import Corpus, Shard
from slovnik.linguistics.misspellings import find_misspellings
from slovnik.linguistics.orthography import get_orthography
from slovnik.query.sequences import find_sequences
from slovnik.runtime.workers import Workers

MIN_ABBREVIATION_CONFIDENCE = 0.5


def iter_abbreviation_variants(corpus: Corpus, definitions: Definitions, workers: Workers) -> Iterator[VariantPair]:
    """Yield pairs that prefer the full form, regardless of frequency. A misspelled full form yields no pair."""
    table = definitions.abbreviations
    table = table[(table["confidence"] > MIN_ABBREVIATION_CONFIDENCE) & (table["key"] != table["full_key"])]
    rows = list(table.to_dict("records"))
    phrases = sorted({tuple(row[column]) for row in rows for column in ("words", "full_words")})
    initialism_pattern = corpus.language.resources.noun_phrases.initialism
    initialisms = sorted({row["text"] for row in rows if re.fullmatch(initialism_pattern, row["text"])})
    phrase_counts, form_counts = _count_phrases_and_forms(corpus, phrases, initialisms, workers)
    word_pattern = re.compile(f"{get_orthography(corpus.language).letter_pattern}+")
    words_by_text = {text: word_pattern.findall(normalize_text(text)) for text in table["full_text"]}
    misspellings = find_misspellings(corpus, set().union(*words_by_text.values()))
    for row in rows:
        full_form, short_form = (
            VariantForm(
                row[f"{prefix}key"],
                row[f"{prefix}text"],
                phrase_counts[tuple(row[f"{prefix}words"])],
                format_selector("phrase", row[f"{prefix}words"]),
            )
            for prefix in ("full_", "")
        )
        # "BE" for "baseline emissions" is lemmatized as a verb, whose frequency and entry it must not share.
        text = short_form.text
        is_minority_form = text in form_counts and 2 * form_counts[text].sum() < short_form.frequency
        if is_minority_form and _is_dictionary_word(corpus, row["words"][0]):
            selector = format_selector("form", np.flatnonzero(corpus.forms["text"] == text))
            short_form = VariantForm(build_entry_key([text], "NOUN"), text, form_counts[text], selector)
        if misspellings.isdisjoint(words_by_text[full_form.text]):
            yield VariantPair(full_form, short_form, "abbreviation", row["confidence"])


def _is_dictionary_word(corpus: Corpus, word_id: int) -> bool:
    lemma = corpus.words["lemma"].iat[word_id]
    return bool(lemma.islower() and get_orthography(corpus.language).is_known(lemma))


def _count_phrases_and_forms(
    corpus: Corpus, phrases: list[tuple[int, ...]], forms: list[str], workers: Workers
) -> tuple[dict[tuple[int, ...], Ints], dict[str, Ints]]:
    """Return the per-corpus frequencies of the word id sequences `phrases` and of the case-sensitive `forms`."""
    form_indices = pd.Index(forms, dtype="str").get_indexer(pd.Index(corpus.forms["text"]))
    item_by_form = np.where(form_indices >= 0, form_indices + len(phrases), -1).astype(np.int32)
    find_occurrences = partial(_find_phrases_and_forms, phrases, item_by_form)
    counts = count_items(corpus, find_occurrences, len(phrases) + len(forms), workers).by_corpus
    return dict(zip(phrases, counts[: len(phrases)], strict=True)), dict(
        zip(forms, counts[len(phrases) :], strict=True)
    )


def _find_phrases_and_forms(
    phrases: list[tuple[int, ...]], item_by_form: Ints, shard: Shard
) -> tuple[Ints, Ints, Ints]:
    matches = find_sequences(phrases, shard)
    tokens = np.flatnonzero((item_by_form >= 0)[shard.form])
    item_ids = np.append(matches.sequence, item_by_form[shard.form[tokens]])
    return item_ids, np.append(matches.first, tokens), np.append(matches.last, tokens)
