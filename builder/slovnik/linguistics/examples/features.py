"""The features of each sentence for the example scorer. A feature never depends on another sentence's tokens."""

import numpy as np
import pandas as pd
import pyarrow.compute as pc

from slovnik.core.arrays import Ints
from slovnik.corpus.layout import HAS_NEXT, HAS_PREVIOUS
from slovnik.corpus.store import ITEM, MIN_TAG_CONFIDENCE, Shard
from slovnik.linguistics.examples.anaphora import OPENING_TOKEN_COUNT, compute_anaphora_features
from slovnik.linguistics.examples.lexical_features import compute_lexical_features
from slovnik.linguistics.examples.token_classes import SentenceTokens

COUNTED_CLASSES = (
    *("links", "references", "speech_verbs", "participants", "name", "number", "foreign", "letter"),
    *("comma", "colon", "opening", "quote", "ellipsis", "interjection", "particle", "imperative", "past", "noun"),
    *("generalizers", "shell_nouns", "plural", "definite", "pronouns", "demonstratives"),
)
INITIAL_CLASSES = (
    *("capital", "connectives", "clause_openers", "instructions", "participants", "name", "noun", "definite"),
    *("imperative", "predicate", "preposition", "conjunction", "particle", "adverb"),
)
FINAL_CLASSES = ("full_stop", "question", "exclamation", "ellipsis")


def compute_sentence_features(shard: Shard, paragraph_positions: Ints) -> pd.DataFrame:
    """Return one row per sentence of `shard`. For `paragraph_positions`, see `compute_paragraph_positions`."""
    tokens = SentenceTokens(shard)
    masks = tokens.masks
    features = {f"{name}_count": np.log1p(tokens.count(masks[name] & tokens.is_body)) for name in COUNTED_CLASSES}
    features |= {f"initial_{name}": masks[name][tokens.first] for name in INITIAL_CLASSES}
    features |= {f"final_{name}": masks[name][tokens.last] for name in FINAL_CLASSES}
    features |= _compute_form_features(tokens) | _compute_syntax_features(tokens) | compute_anaphora_features(tokens)
    features["has_previous_sentence"] = paragraph_positions & HAS_PREVIOUS > 0
    features["has_next_sentence"] = paragraph_positions & HAS_NEXT > 0
    return pd.DataFrame(features | compute_lexical_features(tokens), dtype=np.float32)


def _compute_form_features(tokens: SentenceTokens) -> dict[str, np.ndarray]:
    shard, masks = tokens.shard, tokens.masks
    word_count = tokens.count(shard.corpus.is_word[shard.word] & tokens.is_body)
    expects_capital = masks["name"] | masks["foreign"] | tokens.shift(masks["opening"] | masks["quote"], 1)
    expects_capital |= shard.corpus.has_regular_capital[shard.word] | masks["participants"]
    has_odd_quotes = tokens.count(masks["quote"]) % 2 > 0
    is_in_brackets = tokens.shift(masks["opening"], 1) | tokens.shift(masks["closing"], -1)
    precedes_number = tokens.shift(masks["number"] | masks["letter"], -1)
    return {
        "length": np.log1p(word_count),
        "is_short": word_count < OPENING_TOKEN_COUNT,
        "word_length": pc.utf8_length(shard.sentences.text).to_numpy() / np.diff(shard.bounds),
        "is_item": shard.sentences.kind == ITEM,
        "has_leading_dash": masks["dash"][tokens.starts],
        "has_leading_bracket": (masks["opening"] | masks["quote"])[tokens.starts],
        "is_unbalanced": (tokens.count(masks["opening"]) != tokens.count(masks["closing"])) | has_odd_quotes,
        "has_inner_stop": tokens.count(tokens.is_interior & (masks["question"] | masks["exclamation"])) > 0,
        "inner_dash_count": np.log1p(tokens.count(tokens.is_interior & masks["dash"])),
        "inner_capital_count": np.log1p(tokens.count(tokens.is_interior & masks["capital"] & ~expects_capital)),
        "has_bracketed_number": tokens.count(masks["number"] & tokens.is_interior & is_in_brackets) > 0,
        "has_bracketed_reference": tokens.count(masks["references"] & is_in_brackets) > 0,
        "has_numbered_reference": tokens.count(masks["references"] & precedes_number) > 0,
        "has_opening_aside": tokens.find_first(masks["comma"])
        < np.minimum(tokens.find_first(masks["noun"] | masks["predicate"]), tokens.first + OPENING_TOKEN_COUNT),
        "has_speech_tag": tokens.count(masks["speech_verbs"] & tokens.shift(masks["dash"] | masks["quote"], 1)) > 0,
    }


def _compute_syntax_features(tokens: SentenceTokens) -> dict[str, np.ndarray]:
    shard, masks = tokens.shard, tokens.masks
    is_subject, is_main_subject = tokens.is_subject, tokens.is_main_subject
    is_main_verb = tokens.is_root | (tokens.match_relations("aux", "cop") & tokens.is_root[shard.head])
    has_predicate = tokens.count(masks["predicate"]) > 0
    confidence_sums = np.add.reduceat(shard.head_confidence, tokens.starts, dtype=np.int64)
    subject_frequency = shard.corpus.words["frequency"].to_numpy()[shard.word] * (is_main_subject & masks["noun"])
    subject_per_million = np.maximum.reduceat(subject_frequency, tokens.starts) * 1e6 / max(shard.corpus.size, 1)
    return {
        "subject_frequency": np.log1p(subject_per_million),
        "has_predicate": has_predicate,
        "is_nominal_clause": ~has_predicate & (tokens.count(tokens.is_interior & masks["dash"]) > 0),
        "has_subject": tokens.count(is_subject) > 0,
        "has_noun_subject": tokens.count(is_main_subject & masks["noun"]) > 0,
        "has_anaphoric_subject": tokens.count(is_main_subject & (masks["pronouns"] | masks["demonstratives"])) > 0,
        "has_expletive": tokens.count(tokens.match_relations("expl")) > 0,
        "has_past_predicate": tokens.count(is_main_verb & masks["past"]) > 0,
        "has_nominal_predicate": tokens.count(tokens.is_root & masks["noun"]) > 0,
        "uncertain_tag_ratio": tokens.count(shard.tag_confidence < MIN_TAG_CONFIDENCE) / np.diff(shard.bounds) * 4,
        "parse_confidence": confidence_sums / (25 * np.diff(shard.bounds)),
    }
