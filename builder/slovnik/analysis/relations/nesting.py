"""Genus relations from nesting: a term may be a kind of a nested term with its head («трудовой договор», «договор»).

A scorer refuses free phrases, heads that are no terms of the subject, and changes of meaning: a "black hole" is no
"hole".
"""

from collections.abc import Container, Iterator, Sequence

import numpy as np
import pandas as pd

from slovnik.analysis.relations.lexical_features import (
    compare_words,
    describe_terms,
    describe_words,
)
from slovnik.analysis.results import Definitions, Terms
from slovnik.core.identity import get_key_pos, normalize_text
from slovnik.corpus.store import Corpus
from slovnik.linguistics.context_features import MIN_REFERENCE_FREQUENCY, FeatureColumns
from slovnik.linguistics.lexical_prior import load_prior
from slovnik.linguistics.noun_phrases import build_phrase_key, get_generic_nouns
from slovnik.linguistics.prior_rows import find_prior_rows
from slovnik.linguistics.reference_shares import compute_reference_frequencies
from slovnik.linguistics.term_lexicon import match_word_list

PRIOR_PREFIX = "prior_"
"""Marks the features that need a lexical prior, which the generic language lacks."""


def list_nested_pairs(corpus: Corpus, definitions: Definitions, terms: Terms, min_frequency: int) -> pd.DataFrame:
    """Return a row for each term and its longest nested term. A defined candidate counts as a term.

    Columns: source and target (keys), each also with _text and _words; head (a word id); frequency (of the source).
    """
    table = terms.terms.drop_duplicates("key")
    table = table[table["is_term"] | table["key"].isin(definitions.definitions["key"])]
    table = table[table["frequency"] >= min_frequency].set_index("key")
    known_keys, generic_nouns = set(table.index), get_generic_nouns(corpus.language)
    is_privative = match_word_list(corpus, corpus.language.resources.relations.privative)

    def find_genus_key(key: str, words: Sequence[int], head_word: int) -> str:
        head = list(words).index(head_word)
        if get_key_pos(key) != "NOUN" or is_privative[list(words[:head])].any():
            return ""
        nested_key = next(_iter_nested_terms(corpus, words, head, known_keys), "")
        return "" if normalize_text(nested_key.rpartition("/")[0]) in generic_nouns else nested_key

    genus_keys = pd.Series(list(map(find_genus_key, table.index, table["words"], table["head"])), table.index, "str")
    sources = table[genus_keys != ""].reset_index()
    targets = table.loc[genus_keys[genus_keys != ""].tolist()].reset_index()
    pairs = sources[["head", "frequency"]]
    for side, rows in (("source", sources), ("target", targets)):
        pairs = pairs.assign(**{side: rows["key"], f"{side}_text": rows["text"], f"{side}_words": rows["words"]})
    return pairs


def _iter_nested_terms(corpus: Corpus, words: Sequence[int], head: int, known_keys: Container[str]) -> Iterator[str]:
    """Yield the `known_keys` of the proper subsequences of `words` that contain the index `head`, longest first."""
    for length in range(len(words) - 1, 0, -1):
        for first in range(min(head, len(words) - length), max(head - length, -1), -1):
            key = build_phrase_key(corpus, tuple(words[first : first + length]), head - first)
            if key in known_keys:
                yield key


def compute_nesting_features(
    corpus: Corpus, pairs: pd.DataFrame, definitions: Definitions, terms: Terms
) -> pd.DataFrame:
    """Return a row of features for each of `pairs`. See `list_nested_pairs`."""
    words, prior = corpus.words, load_prior(corpus.language)
    reference_frequencies = np.maximum(compute_reference_frequencies(corpus, None), MIN_REFERENCE_FREQUENCY)
    added_words = [
        [word for word in source_words if word not in target_words] or list(source_words)
        for source_words, target_words in zip(pairs["source_words"], pairs["target_words"].map(set), strict=True)
    ]
    modifiers = np.array([min(word_ids, key=reference_frequencies.__getitem__) for word_ids in added_words], int)
    heads, word_frequencies = pairs["head"].to_numpy(int), words["frequency"].to_numpy()
    genus_definitions = definitions.definitions[definitions.definitions["broader_head"] >= 0]
    genus_heads = [row.broader_words[row.broader_head] for row in genus_definitions.itertuples()]
    columns: FeatureColumns = {
        "modifier_share": np.minimum(pairs["frequency"].to_numpy() / word_frequencies[modifiers], 1),
        "head_share": np.log(pairs["frequency"].to_numpy() / word_frequencies[heads]),
        "sibling_count": np.log(pairs.groupby("target")["source"].transform("size").to_numpy()),
        "modifier_head_count": np.log(pairs.groupby(modifiers)["head"].transform("nunique").to_numpy()),
        "modifier_pos": pd.Categorical(words["pos"].take(modifiers)),
        "added_length": np.log([len(word_ids) for word_ids in added_words]),
        "target_length": np.log(pairs["target_words"].map(len).to_numpy()),
        "is_postmodified": (pairs["source_words"].str[-1] != pairs["target_words"].str[-1]).to_numpy(),
        "source_has_complement": (pairs["source_words"].str[-1] != pairs["head"]).to_numpy(),
        "target_has_complement": (pairs["target_words"].str[-1] != pairs["head"]).to_numpy(),
        "has_capital": (pairs["source_text"] != pairs["source_text"].str.lower()).to_numpy(),
        "has_stated_genus": pairs["source"].isin(genus_definitions["key"]).to_numpy(),
        "has_head_as_genus": pd.MultiIndex.from_frame(pairs[["source", "head"]]).isin(
            list(zip(genus_definitions["key"], genus_heads, strict=True))
        ),
        "is_head_a_genus": np.isin(heads, genus_heads),
    }
    rows_by_name = {}
    for name, word_ids in (("head", heads), ("modifier", modifiers)):
        expected_counts = corpus.size * reference_frequencies[word_ids]
        columns[f"{name}_weirdness"] = np.log1p(word_frequencies[word_ids] / (expected_counts + 1))
        columns[f"{name}_reference_frequency"] = np.log10(reference_frequencies[word_ids])
        rows_by_name[name] = find_prior_rows(corpus)[word_ids]
    groups = {
        "source_": describe_terms(pairs["source"], terms, definitions),
        "target_": describe_terms(pairs["target"], terms, definitions),
        PRIOR_PREFIX: compare_words(prior, rows_by_name["modifier"], rows_by_name["head"]),
        **{f"{PRIOR_PREFIX}{name}_": describe_words(prior, rows) for name, rows in rows_by_name.items()},
    }
    columns |= {prefix + name: column for prefix, group in groups.items() for name, column in group.items()}
    return pd.DataFrame(columns)
