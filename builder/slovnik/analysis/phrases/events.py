"""Extraction of one event per occurrence of a candidate phrase, with its syntactic and orthographic flags."""

from dataclasses import dataclass

import numpy as np

from slovnik.analysis.phrases.grammar import MAX_TOKENS, load_phrase_grammar
from slovnik.analysis.phrases.spans import (
    PhraseSpans,
    PhraseVocabulary,
    find_spans,
    get_adjacent_tokens,
    match_adjacent_tokens,
)
from slovnik.core.arrays import Ints, Mask, pack_masks
from slovnik.corpus.store import Shard
from slovnik.linguistics.citation.lexicon import get_lexicon, has_significant_capital
from slovnik.query.occurrences import encode_spans
from slovnik.query.patterns import match_condition
from slovnik.query.spans import compute_dependent_bounds, count_in_spans

FLAGS = (
    *("parsed", "whole", "bare", "aside", "final", "attached", "verbal", "person", "before_noun"),
    *("capital", "small", "small_head", "beside_capital", "prose", "narrative"),
)
"""The bits of the column `flags`. Their means are features of the scorer."""
NO_WORD = -1


@dataclass(frozen=True)
class SpanSyntax:
    """Properties of each span in the dependency parse."""

    root_count: Ints
    """The number of tokens that have no head inside the span."""
    root: Ints
    """The last such token."""
    has_external_modifier: Mask
    """Any token of the span has a modifier outside it."""
    last_has_external_modifier: Mask
    """The last token of the span has a modifier outside it."""


def extract_phrase_events(vocabulary: PhraseVocabulary, shard: Shard) -> dict[str, Ints]:
    spans = find_spans(shard, vocabulary)
    previous_tokens = get_adjacent_tokens(shard, spans.first, -1)
    next_tokens = get_adjacent_tokens(shard, spans.last, 1)
    cues = load_phrase_grammar(shard.corpus.language).cues
    syntax = _analyze_span_syntax(shard, spans, cues["modifier"])
    flags = _compute_flags(shard, spans, syntax, previous_tokens, next_tokens)
    # Halve the example quality of an occurrence that is nested in a longer phrase.
    quality = shard.sentences.quality[shard.sentence[spans.first]] >> (~flags["whole"] & (spans.shape >= 0))
    is_negated = match_adjacent_tokens("Polarity=Neg", shard, previous_tokens)
    is_citable = match_condition(cues["citable"], shard, spans.head) & ~is_negated

    def get_neighbor_lemmas(tokens: Ints) -> Ints:
        lemma_ids = vocabulary.lexicon.lemma[shard.word[tokens]]
        return np.where(match_adjacent_tokens(cues["neighbor"], shard, tokens), lemma_ids, NO_WORD).astype(np.int32)

    return {
        "phrase": spans.phrase,
        "shape": spans.shape.astype(np.int8),
        "has_gap": spans.has_gap.astype(np.int8),
        "occurrence": encode_spans(shard, spans.first, spans.last, quality),
        "first": spans.first.astype(np.int64) + shard.first_token,
        "length": (spans.last - spans.first + 1).astype(np.int8),
        "head": (spans.head - spans.first).astype(np.int8),
        "flags": pack_masks(flags[name] for name in FLAGS),
        "before": get_neighbor_lemmas(previous_tokens),
        "after": get_neighbor_lemmas(next_tokens),
        "governor": get_neighbor_lemmas(np.where(shard.head[syntax.root] == syntax.root, -1, shard.head[syntax.root])),
        "is_citable": is_citable.astype(np.int8),
        "last_spelling": vocabulary.spelling_by_form[shard.form[spans.last]],
    }


def _compute_flags(
    shard: Shard, spans: PhraseSpans, syntax: SpanSyntax, previous_tokens: Ints, next_tokens: Ints
) -> dict[str, Mask]:
    cues = load_phrase_grammar(shard.corpus.language).cues
    extends_left = match_adjacent_tokens(cues["extends_left"], shard, previous_tokens)
    extends_right = match_adjacent_tokens(cues["extends_right"], shard, next_tokens)
    is_capitalized = get_lexicon(shard.corpus).is_capitalized
    has_capital = is_capitalized[shard.form[spans.first]]
    is_name_capital = np.zeros(len(has_capital), bool)
    is_name_capital[has_capital] = has_significant_capital(shard, spans.first[has_capital])
    case_mismatch_count = count_in_spans(_find_case_mismatches(shard), spans.first, spans.last - 1)

    def has_inner_capital(tokens: Ints) -> Mask:
        return np.asarray((tokens > shard.bounds[shard.sentence[spans.first]]) & is_capitalized[shard.form[tokens]])

    def match_sentence_cue(cue_name: str) -> Mask:
        sentence_mask = np.logical_or.reduceat(match_condition(cues[cue_name], shard), shard.bounds[:-1])
        return np.asarray(sentence_mask[shard.sentence[spans.first]])

    return {
        "parsed": (syntax.root_count == 1) & (case_mismatch_count == 0),
        "whole": ~(extends_left | extends_right) & ~syntax.has_external_modifier,
        "bare": ~syntax.last_has_external_modifier & ~extends_right,
        "aside": match_adjacent_tokens(cues["boundary"], shard, previous_tokens, edge_value=True)
        & match_adjacent_tokens('","', shard, next_tokens),
        "final": match_adjacent_tokens("PUNCT", shard, next_tokens, edge_value=True),
        "attached": match_adjacent_tokens("NOUN|PROPN", shard, previous_tokens)
        & (shard.head[syntax.root] == previous_tokens),
        "capital": is_name_capital,
        "small": ~has_capital,
        "beside_capital": has_inner_capital(previous_tokens) | has_inner_capital(next_tokens),
        "person": match_condition(cues["person"], shard, spans.head),
        "small_head": ~is_capitalized[shard.form[spans.head]],
        "verbal": count_in_spans(match_condition("VERB", shard), spans.first, spans.last) > 0,
        "before_noun": match_adjacent_tokens("NOUN|ADJ", shard, next_tokens),
        "prose": match_sentence_cue("prose"),
        "narrative": match_sentence_cue("narrative"),
    }


def _analyze_span_syntax(shard: Shard, spans: PhraseSpans, modifier_condition: str) -> SpanSyntax:
    first, last = spans.first, spans.last
    leftmost, rightmost = compute_dependent_bounds(shard, match_condition(modifier_condition, shard))
    root_count, root, has_external_modifier = np.zeros(len(first), np.int8), first.copy(), np.zeros(len(first), bool)
    rows = np.arange(len(first))
    for offset in range(MAX_TOKENS):
        rows = rows[first[rows] + offset <= last[rows]]
        start, end = first[rows], last[rows]
        token = start + offset
        governor = shard.head[token]
        is_root = (governor < start) | (governor > end) | (governor == token)
        root_count[rows] += is_root
        root[rows[is_root]] = token[is_root]
        has_external_modifier[rows] |= (leftmost[token] < start) | (rightmost[token] > end)
    return SpanSyntax(root_count, root, has_external_modifier, (leftmost[last] < first) | (rightmost[last] > last))


def _find_case_mismatches(shard: Shard) -> Mask:
    """Return a mask of the modifiers whose case differs from the next token's, as a participle's from its object's."""
    case = get_lexicon(shard.corpus).case[shard.tag]
    requires_agreement = match_condition(load_phrase_grammar(shard.corpus.language).cues["agreeing"], shard)
    return np.asarray(requires_agreement & (case != np.roll(case, -1)))
