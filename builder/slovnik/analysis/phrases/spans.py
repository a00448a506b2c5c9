"""Matching of closed-class phrases and phrase patterns against a shard."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from slovnik.analysis.phrases.grammar import MAX_TOKENS, PhraseGrammar, PhrasePattern, load_phrase_grammar
from slovnik.core.arrays import Ints, Mask, concatenate_ranges
from slovnik.corpus.store import Corpus, Shard
from slovnik.linguistics.term_lexicon import TermLexicon, build_lexicon
from slovnik.query.patterns import find_matches, match_condition
from slovnik.query.sequences import HASH_BASE, find_sequences

CLOSED_CLASS_ID = -1
"""The shape id of a closed-class phrase."""


@dataclass(frozen=True)
class PhraseVocabulary:
    """The corpus-wide lookup tables that `find_spans` uses."""

    lexicon: TermLexicon
    """Shared with term extraction, so that a phrase has the same key in both."""
    lemma_frequency: Ints
    """Indexed by word id, like `is_allowed`."""
    is_allowed: Mask
    spelling_by_form: Ints
    """Forms that are equal after `normalize_text` share a spelling id."""
    sequences: list[list[int]]
    """The spelling ids of each expansion of a closed-class phrase whose words all occur in the corpus."""
    closed_class_indices: Ints
    """For each sequence, an index into `PhraseGrammar.closed_class_phrases`."""


@dataclass(frozen=True)
class PhraseSpans:
    phrase: Ints
    """A hash of the shape and the words, or an index into `PhraseGrammar.closed_class_phrases`."""
    shape: Ints
    first: Ints
    last: Ints
    head: Ints
    has_gap: Mask
    """The match is discontinuous, and does not count as an occurrence of the phrase."""


def build_phrase_vocabulary(corpus: Corpus, min_frequency: int) -> PhraseVocabulary:
    lexicon = build_lexicon(corpus, None)
    lemma_frequency = np.bincount(lexicon.lemma, corpus.words["frequency"])[lexicon.lemma].astype(np.int64)
    is_alphabetic = corpus.words["folded"].str.fullmatch(r"\pL[\pL\pM]*(?:[-'][\pL\pM]+)*").to_numpy()
    spelling_by_form, spellings = pd.factorize(corpus.forms["folded"])
    phrases = load_phrase_grammar(corpus.language).closed_class_phrases
    expansions = [(index, tokens) for index, phrase in enumerate(phrases) for tokens in phrase.spellings]
    is_phrase_token = spellings.isin({token for _, tokens in expansions for token in tokens})
    spelling_ids = dict(zip(spellings[is_phrase_token], np.flatnonzero(is_phrase_token).tolist(), strict=True))
    expansions = [(index, tokens) for index, tokens in expansions if all(map(spelling_ids.__contains__, tokens))]
    return PhraseVocabulary(
        lexicon,
        lemma_frequency,
        is_alphabetic & (lemma_frequency >= min_frequency),
        spelling_by_form.astype(np.int32),
        [[spelling_ids[token] for token in tokens] for _, tokens in expansions],
        np.array([index for index, _ in expansions], np.int64),
    )


def find_spans(shard: Shard, vocabulary: PhraseVocabulary) -> PhraseSpans:
    """Return the closed-class matches in `shard`, and the pattern matches that share no word with them."""
    grammar = load_phrase_grammar(shard.corpus.language)
    closed_class_spans = _find_closed_class_spans(shard, vocabulary, grammar)
    is_hyphen = vocabulary.lexicon.is_hyphen[shard.word]
    is_in_compound = np.roll(is_hyphen, -1) & (shard.end == np.roll(shard.start, -1))
    is_in_compound |= np.roll(is_hyphen, 1) & (shard.start == np.roll(shard.end, 1))
    is_available = vocabulary.is_allowed[shard.word] & ~is_in_compound
    is_available[concatenate_ranges(closed_class_spans.first, closed_class_spans.last + 1)] = False
    pattern_spans = [
        _find_pattern_spans(shard, vocabulary, shape_id, shape, is_available)
        for shape_id, shape in enumerate(grammar.patterns)
    ]
    columns = zip(*(vars(spans).values() for spans in (closed_class_spans, *pattern_spans)), strict=True)
    return PhraseSpans(*map(np.concatenate, columns))


def get_adjacent_tokens(shard: Shard, tokens: Ints, offset: int) -> Ints:
    """Return `tokens + offset`, with -1 where that index is outside the sentence."""
    neighbors = np.clip(tokens + offset, 0, len(shard) - 1)
    return np.where((neighbors != tokens) & (shard.sentence[neighbors] == shard.sentence[tokens]), neighbors, -1)


def match_adjacent_tokens(condition: str, shard: Shard, tokens: Ints, edge_value: bool = False) -> Mask:
    """Test `condition` on `tokens` from `get_adjacent_tokens`. The result for the index -1 is `edge_value`."""
    return np.where(tokens < 0, edge_value, match_condition(condition, shard, tokens))


def _find_closed_class_spans(shard: Shard, vocabulary: PhraseVocabulary, grammar: PhraseGrammar) -> PhraseSpans:
    matches = find_sequences(vocabulary.sequences, replace(shard, word=vocabulary.spelling_by_form[shard.form]))
    phrase_ids = vocabulary.closed_class_indices[matches.sequence]
    previous_tokens = get_adjacent_tokens(shard, matches.first, -1)
    next_tokens = get_adjacent_tokens(shard, matches.last, 1)
    constraints = pd.DataFrame(
        map(vars, grammar.closed_class_phrases), columns=["after_boundary", "before_boundary", "next_token"]
    )
    is_after_boundary = match_adjacent_tokens(grammar.cues["boundary"], shard, previous_tokens, edge_value=True)
    is_before_boundary = match_adjacent_tokens("PUNCT", shard, next_tokens, edge_value=True)
    keep_mask = ~constraints["after_boundary"].to_numpy(bool)[phrase_ids] | is_after_boundary
    keep_mask &= ~constraints["before_boundary"].to_numpy(bool)[phrase_ids] | is_before_boundary
    condition_ids, conditions = pd.factorize(constraints["next_token"])
    for condition_id, condition in enumerate(conditions):
        rows = np.flatnonzero(condition_ids[phrase_ids] == condition_id)
        keep_mask[rows] &= match_adjacent_tokens(condition, shard, next_tokens[rows], edge_value=condition == "X")
    rows = np.flatnonzero(keep_mask)
    rows = rows[np.lexsort((phrase_ids[rows], -matches.last[rows], matches.first[rows]))]
    # Drop nested matches: in this order, they end no later than a preceding match.
    rows = rows[np.diff(np.maximum.accumulate(matches.last[rows]), prepend=-1) > 0]
    first, last, shape_ids = matches.first[rows], matches.last[rows], np.full(len(rows), CLOSED_CLASS_ID)
    return PhraseSpans(phrase_ids[rows], shape_ids, first, last, first, np.zeros(len(rows), bool))


def _find_pattern_spans(
    shard: Shard, vocabulary: PhraseVocabulary, shape_id: int, shape: PhrasePattern, is_available: Mask
) -> PhraseSpans:
    matches = find_matches(shape.pattern, shard)
    body = matches.captures["body"] if shape.has_context else matches
    first, end = body.start, body.end
    gap = matches.captures.get("gap")
    gap_start, gap_end = (gap.start, gap.end) if gap else (np.full(len(first), -1),) * 2
    key_by_id, id_by_token = (
        (vocabulary.spelling_by_form, shard.form) if shape.is_frozen else (vocabulary.lexicon.lemma, shard.word)
    )
    digest = np.full(len(first), shape_id + 1, np.uint64) * HASH_BASE
    keep_mask = end - first <= MAX_TOKENS
    rows = np.flatnonzero(keep_mask)
    for offset in range(MAX_TOKENS):
        rows = rows[first[rows] + offset < end[rows]]
        word_rows = rows[(first[rows] + offset < gap_start[rows]) | (first[rows] + offset >= gap_end[rows])]
        tokens = first[word_rows] + offset
        product = (digest[word_rows] ^ key_by_id[id_by_token[tokens]].astype(np.uint64)) * HASH_BASE
        digest[word_rows] = product ^ (product >> np.uint64(29))
        keep_mask[word_rows] &= is_available[tokens]
    head = first if shape.is_frozen else matches.captures["head"].start
    rows = np.flatnonzero(keep_mask)
    rows = rows[(np.diff(first[rows], prepend=-1) != 0) | (np.diff(digest[rows].view(np.int64), prepend=0) != 0)]
    phrase_ids, shape_ids = digest[rows].view(np.int64), np.full(len(rows), shape_id)
    return PhraseSpans(phrase_ids, shape_ids, first[rows], end[rows] - 1, head[rows], (gap_end > gap_start)[rows])
