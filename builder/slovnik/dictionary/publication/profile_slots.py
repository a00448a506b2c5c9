"""Removes words from the slots of grammatical profiles, for the publication filter."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pandas as pd

from slovnik.analysis.results import Profiles
from slovnik.core.arrays import Ints, Mask
from slovnik.corpus.store import Corpus
from slovnik.query.occurrences import locate_occurrences

SLOT_COLUMNS = ["subject", "item", "slot"]
VALUE_COLUMNS = ["pos", "parameter", "value"]


def remove_slot_words(
    profiles: Profiles, corpus: Corpus, words: Ints, word_pairs: Sequence[tuple[int, int]]
) -> Profiles:
    """Remove `words` from every slot, and the second word of each of `word_pairs` from the slots beside the first.

    A word is removed as a filler, and as a value of the parameters «lemma» and «form».
    """
    if not len(words) and not word_pairs:
        return profiles
    fillers, values = profiles.fillers, profiles.values
    pairs = pd.DataFrame(word_pairs, columns=["context_word", "word"], dtype="int64")
    slot_words = _find_context_words(fillers, corpus).merge(pairs)[[*SLOT_COLUMNS, "word"]]
    lexical_values = _build_lexical_values(corpus, np.union1d(words, slot_words["word"]))
    is_removed_filler = fillers["word"].isin(words) | _match_rows(fillers, slot_words)
    is_removed_value = _match_rows(values, lexical_values.loc[lexical_values["word"].isin(words), VALUE_COLUMNS])
    is_removed_value |= _match_rows(values, slot_words.merge(lexical_values)[[*SLOT_COLUMNS, *VALUE_COLUMNS]])
    is_removed_value &= (values["subject"] != "word").to_numpy()
    return replace(profiles, fillers=fillers[~is_removed_filler], values=values[~is_removed_value])


def _find_context_words(fillers: pd.DataFrame, corpus: Corpus) -> pd.DataFrame:
    """Return SLOT_COLUMNS and context_word: the headword, or each word common to all examples of a query slot."""
    neighbor_slots = fillers.loc[fillers["subject"] == "neighbour", SLOT_COLUMNS].drop_duplicates()
    query_fillers = fillers[fillers["subject"] == "query"]
    slots = list(query_fillers[SLOT_COLUMNS].itertuples(index=False, name=None))
    common_words: dict[tuple[str, int, int], set[int]] = {}
    for spans in locate_occurrences(corpus, query_fillers["occurrence"]):
        for row, first, last in zip(spans.rows, spans.first, spans.last, strict=True):
            span_words = set(spans.shard.word[first : last + 1].tolist())
            common_words[slots[row]] = common_words.get(slots[row], span_words) & span_words
    rows = [(*slot, word) for slot, slot_words in common_words.items() for word in slot_words]
    contexts = neighbor_slots.assign(context_word=neighbor_slots["item"])
    return pd.concat([contexts, pd.DataFrame(rows, columns=contexts.columns).astype(contexts.dtypes)])


def _build_lexical_values(corpus: Corpus, words: Ints) -> pd.DataFrame:
    """Return the columns word and VALUE_COLUMNS for the lemma and every attested form of the `words`."""
    inflections = corpus.inflections[corpus.inflections["word"].isin(words)]
    lemmas = {"word": words, "parameter": "lemma", "value": corpus.words["lemma"].array.take(words)}
    forms = {
        "word": inflections["word"].to_numpy(np.int64),
        "parameter": "form",
        "value": corpus.forms["folded"].array.take(inflections["form"].to_numpy()),
    }
    table = pd.concat([pd.DataFrame(lemmas), pd.DataFrame(forms)], ignore_index=True)
    return table.assign(pos=corpus.words["pos"].array.take(table["word"].to_numpy()))


def _match_rows(table: pd.DataFrame, rows: pd.DataFrame) -> Mask:
    """Whether each row of `table` equals one of `rows` in all the columns of `rows`."""
    joined_table = table[rows.columns].merge(rows.drop_duplicates(), how="left", indicator=True)
    return np.array(joined_table["_merge"] == "both")
