"""The features of one argument of a candidate that its own sentence gives."""

import numpy as np
import pandas as pd

from slovnik.core.arrays import Floats, Ints
from slovnik.corpus.store import Shard
from slovnik.linguistics.context_features import (
    ABSENT,
    FeatureColumns,
    TokenContext,
    concatenate_features,
    find_next,
    find_previous,
    find_window,
    match_capitalized_forms,
)
from slovnik.linguistics.noun_phrases import Chunks
from slovnik.query.patterns import match_condition
from slovnik.query.sentence_selection import select_sentences
from slovnik.query.spans import count_in_spans

WINDOW_UNITS = 2
MAX_SHORT_SENTENCE_WORDS = 12
"""A sentence of this length has little but the statement, so the limits of its arguments are seldom in doubt."""
PHRASE_CLASSES = (
    "name",
    "number",
    "foreign",
    "anaphor",
    "participle",
    "comparative",
    "evaluative",
    "quantifier",
    "ordinal",
)
SENTENCE_CLASSES = (
    "past",
    "name",
    "number",
    "negation",
    "hedge",
    "personal",
    "modality",
    "deictic",
    "stance",
    "rare",
    "word",
)
PREFIX_CLASSES = ("word", "predicate", "comma", "preposition", "subordinator", "negation", "backreference")
IDENTIFIER_COLUMNS = ["governor_position", "list_governor_position", "sentence_position", "head_word", "tag_id"]
"""Columns that only serve to compare an argument with the other."""


def describe_arguments(
    spans: pd.DataFrame, reference_frequencies: Floats, document_weights: Floats, shard: Shard
) -> pd.DataFrame:
    """Return the features of the `spans` that lie in `shard`, with their index in the column row.

    `spans` has the corpus positions first, last and head.
    """
    spans = spans[spans["head"].between(shard.first_token, shard.first_token + len(shard) - 1)]
    selection = select_sentences(shard, spans["head"].to_numpy() - shard.first_token)
    first, last, head = (
        selection.find_tokens(spans[name].to_numpy() - shard.first_token) for name in ("first", "last", "head")
    )
    shard = selection.shard
    context = TokenContext(Chunks(shard), reference_frequencies)
    sentence_first, sentence_last = context.get_sentence_bounds(head)
    first_conjuncts = np.where(match_condition("@conj", shard, head), shard.head[head], head)
    columns: FeatureColumns = {
        "row": spans.index.to_numpy(),
        "governor_position": selection.get_positions(shard.head[head]),
        "list_governor_position": selection.get_positions(shard.head[first_conjuncts]),
        "sentence_position": selection.get_positions(sentence_first),
        "head_word": shard.word[head],
        "tag_id": shard.tag[head],
        **_describe_phrases(context, first, last, head),
        **_count_tokens(context, "before", PREFIX_CLASSES, sentence_first, first - 1),
        **_count_tokens(context, "sentence", SENTENCE_CLASSES, sentence_first, sentence_last),
        "sentence_document_weight": document_weights[shard.sentences.document[shard.sentence[head]]],
        "sentence_is_gapped": shard.sentences.gapped[shard.sentence[head]],
        "remaining_length": np.log1p(sentence_last - last),
    }
    columns["sentence_is_short"] = np.asarray(columns["sentence_word_count"]) < np.log1p(MAX_SHORT_SENTENCE_WORDS + 0.5)
    return concatenate_features([pd.DataFrame(columns)])


def _count_tokens(
    context: TokenContext, prefix: str, class_names: tuple[str, ...], first: Ints, last: Ints
) -> FeatureColumns:
    return {
        f"{prefix}_{name}_count": np.log1p(count_in_spans(context.match_class(name), first, last))
        for name in class_names
    }


def _describe_phrases(context: TokenContext, first: Ints, last: Ints, head: Ints) -> FeatureColumns:
    chunks, shard = context.chunks, context.shard
    sentence_first, sentence_last = context.get_sentence_bounds(head)
    phrase_first = np.maximum(find_previous(~chunks.is_premodifier, first, sentence_first) + 1, sentence_first)
    is_capitalized = match_capitalized_forms(context.corpus)[shard.form] & ~chunks.is_sentence_start
    following = np.minimum(last + 1, sentence_last)
    last_dependents = np.arange(len(shard))
    content_tokens = np.flatnonzero(~match_condition("PUNCT|@conj|@cc|@cop", shard))
    np.maximum.at(last_dependents, shard.head[content_tokens], content_tokens)
    columns: FeatureColumns = {
        "has_complement": last > head,
        "has_modifier": first < head,
        "has_later_dependent": np.maximum(last_dependents[head], last_dependents[last]) > last,
        "has_omitted_coordination": find_next(chunks.is_conjunction | chunks.is_comma, phrase_first - 1, first)
        != ABSENT,
        "has_capital": find_next(is_capitalized, first - 1, last) != ABSENT,
        "has_bracket": find_next(chunks.is_opening_bracket, first - 1, last) != ABSENT,
        "is_head_capitalized": is_capitalized[head],
        "is_plural": match_condition("Number=Plur", shard, head),
        "is_animate": match_condition("Animacy=Anim", shard, head),
        "is_quoted": chunks.is_ignored[following],
        "is_bracketed": chunks.is_bracketed[head],
        "is_emphasized": shard.emphasis[head] > 0,
        "is_definite": find_next(context.match_class("definite"), phrase_first - 1, first) != ABSENT,
        **{
            f"has_{name}": find_next(context.match_class(name), phrase_first - 1, last) != ABSENT
            for name in PHRASE_CLASSES
        },
        "determiner": context.get_symbols(np.where(phrase_first < first, first - 1, ABSENT)),
        "head_symbol": context.get_symbols(head),
        "head_tag": context.get_tags(head),
        "head_relation": context.get_relations(head),
        "head_confidence": shard.head_confidence[head] / 100,
        "tag_confidence": shard.tag_confidence[head] / 100,
        "head_reference_frequency": context.get_reference_frequencies(head),
        "first_reference_frequency": context.get_reference_frequencies(first),
    }
    is_unit = ~chunks.is_premodifier & ~chunks.is_ignored
    windows = {
        "previous": find_window(is_unit, phrase_first, sentence_first, -WINDOW_UNITS),
        "next": find_window(is_unit, last, sentence_last, WINDOW_UNITS),
    }
    for side, window in windows.items():
        columns |= {f"{side}_symbol_{offset}": context.get_symbols(tokens) for offset, tokens in enumerate(window)}
        columns[f"{side}_tag"] = context.get_tags(window[0])
    return columns
