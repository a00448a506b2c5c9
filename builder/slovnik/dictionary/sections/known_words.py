"""The words without an entry: the pageless ones, and the forms that the search must not correct to another word."""

from collections import Counter

import pandas as pd

from slovnik.core.columns import is_in
from slovnik.core.identity import get_key_words
from slovnik.dictionary.index import DictionaryIndex
from slovnik.dictionary.rows import group_rows
from slovnik.nlp.reference_frequencies import list_common_spellings


def build_pageless_word_list(index: DictionaryIndex) -> pd.DataFrame:
    """Return `index.pageless_words` with the columns per_million and forms: counts by spelling, in descending order."""
    corpus, table = index.corpus, index.pageless_words
    inflections = corpus.inflections[corpus.inflections["word"].isin(table["word"])]
    inflections = inflections[["word", "frequency"]].assign(text=corpus.forms["text"].take(inflections["form"]).array)
    inflections_by_word = group_rows(inflections, "word", table["word"])
    form_counts = []
    for word, headword in zip(table["word"].tolist(), table["headword"].tolist(), strict=True):
        counts: Counter[str] = Counter()
        for row in inflections_by_word[word]:
            counts[row.text.lower() if headword.islower() else row.text] += row.frequency
        form_counts.append(dict(counts.most_common()))
    return table.assign(per_million=table["frequency"] * 1e6 / corpus.size, forms=pd.Series(form_counts, dtype=object))


def count_known_forms(index: DictionaryIndex) -> dict[str, int]:
    """Map lowercase forms to the number of their tokens that belong to a word without an entry.

    The forms are the common words of the language, most with a count of 0, and those of the corpus's words that reach
    `min_frequency`. Names, misspellings, pageless words and whatever the publication filter withholds are omitted.
    """
    corpus, words, is_known_word = index.corpus, index.corpus.words, index.language.morphology.is_known_word
    # An auxiliary verb has no entry, but the entry of the main verb with the same lemma is the right result.
    entry_lemmas = [" ".join(get_key_words(key)) for key in index.ids]
    is_listed = (
        ~is_in(words["lemma"], entry_lemmas)
        & ~is_in(words["key"], [*index.ids, *index.decisions.merged, *index.pageless_words["key"].tolist()])
        & (words["pos"] != "PROPN")
        & (words["frequency"] >= index.settings.thresholds.min_frequency)
    )
    inflections = corpus.inflections[is_listed.to_numpy()[corpus.inflections["word"]]]
    texts = corpus.forms["text"].take(inflections["form"]).str.lower().array
    corpus_counts = pd.Series(inflections["frequency"].array, texts).groupby(level=0).sum()
    counts = dict.fromkeys(list_common_spellings(index.language), 0)
    counts |= {
        form: count
        for form, count in zip(corpus_counts.index.tolist(), corpus_counts.tolist(), strict=True)
        if is_known_word(form)
    }
    return {form: counts[form] for form in index.publication.filter_word_forms(counts)}
