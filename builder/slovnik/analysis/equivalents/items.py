"""The words and terms whose equivalents are looked up."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, islice, product

import numpy as np
import pandas as pd

from slovnik.analysis.equivalents.sides import get_word_classes
from slovnik.analysis.results import DefinedTerms, Terms, UserPhrases
from slovnik.corpus.store import Corpus
from slovnik.query.word_lookup import find_candidate_word_ids, tokenize_text

MAX_READINGS = 50


@dataclass(frozen=True)
class LookupItems:
    items: pd.DataFrame
    """One row per item, the best terms first: key, text, is_term."""
    readings: pd.DataFrame
    """One row per sequence of word ids that counts as an occurrence: item (a row of `items`), words."""


def list_dictionary_items(
    corpus: Corpus, terms: Terms, defined_terms: DefinedTerms, user_phrases: UserPhrases
) -> LookupItems:
    """Return the terms, the editor's phrases, and then every other content word."""
    words = corpus.words[get_word_classes(corpus) > 0].sort_values("frequency", ascending=False, kind="stable")
    tables = [
        terms.terms[terms.terms["is_term"]].assign(is_term=True),
        defined_terms.terms.assign(is_term=True),
        user_phrases.phrases.assign(is_term=True),
        words.assign(text=words["lemma"], words=[[word_id] for word_id in words.index], is_term=False),
    ]
    items = pd.concat(table[["key", "text", "is_term", "words"]] for table in tables).drop_duplicates("key")
    # A word of a phrase may be tagged differently from one occurrence to the next.
    lemmas = corpus.words["folded"].tolist()
    ids_by_lemma = corpus.words.groupby("folded").indices
    alternatives = (
        [ids_by_lemma[lemmas[word_id]] for word_id in word_ids] if len(word_ids) > 1 else [word_ids]
        for word_ids in items.pop("words")
    )
    return LookupItems(items, _build_readings(alternatives))


def list_requested_items(corpus: Corpus, texts: Sequence[str]) -> LookupItems:
    """Return an item for each of `texts`, as typed and in any inflected form."""
    token_lists = [tokenize_text(text, corpus.language) for text in texts]
    ids_by_token = find_candidate_word_ids(corpus, set(chain.from_iterable(token_lists)))
    items = pd.DataFrame({"key": "", "text": pd.Series(texts, dtype="str"), "is_term": True})
    return LookupItems(items, _build_readings([ids_by_token[token] for token in tokens] for tokens in token_lists))


def _build_readings(alternatives_by_item: Iterable[Sequence[Sequence[int]]]) -> pd.DataFrame:
    rows = [
        (item, np.array(word_ids, np.int64))
        for item, alternatives in enumerate(alternatives_by_item)
        for word_ids in islice(product(*alternatives), MAX_READINGS)
        if word_ids
    ]
    return pd.DataFrame(rows, columns=["item", "words"]).astype({"item": np.int64})
