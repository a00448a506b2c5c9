"""Matching of term candidate spans in a shard."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from slovnik.core.arrays import Ints, Mask
from slovnik.core.language import Language
from slovnik.corpus.store import Shard
from slovnik.linguistics.term_lexicon import TermLexicon
from slovnik.query.patterns import find_matches, match_condition
from slovnik.query.sequences import HASH_BASE
from slovnik.query.spans import count_in_spans

MAX_TOKENS = 8


@dataclass(frozen=True)
class TermSpans:
    first: Ints
    last: Ints
    head: Ints
    parsed: Mask
    """Whether the span is a single subtree of the dependency parse, rooted at `head`."""


def find_spans(
    shard: Shard, lexicon: TermLexicon, allowed_word_mask: Mask, custom_patterns: Sequence[str]
) -> TermSpans:
    """Return the distinct candidate spans of `shard`, including nested ones.

    `allowed_word_mask`, indexed by word id, restricts the language's patterns but not `custom_patterns`.
    """
    language = shard.corpus.language
    is_joining_hyphen = _find_joining_hyphens(shard, lexicon)
    is_allowed = allowed_word_mask[shard.word] & (is_joining_hyphen | ~lexicon.is_hyphen[shard.word])
    can_start = (~lexicon.is_linking[shard.word] | np.roll(is_joining_hyphen, -1)) & ~np.roll(is_joining_hyphen, 1)
    starts = np.flatnonzero(is_allowed & can_start & (lexicon.is_standalone[shard.word] | np.roll(is_allowed, -1)))
    span_groups, is_disagreeing = [], _find_disagreeing_modifiers(shard)
    for pattern, needs_parse in _expand_language_patterns(language):
        spans = _match_pattern(pattern, shard, starts, is_allowed)
        is_single_token = spans.first == spans.last
        is_valid = (
            spans.parsed
            if needs_parse
            else spans.parsed | ~count_in_spans(is_disagreeing, spans.first, spans.last - 1).astype(bool)
        )
        is_valid &= ~np.roll(is_joining_hyphen, -1)[spans.last] & (
            ~is_single_token | lexicon.is_standalone[shard.word[spans.first]]
        )
        span_groups.append(_select_spans(spans, is_valid & ~lexicon.is_symbol[shard.word[spans.head]]))
    span_groups += [_match_pattern(pattern, shard, None, np.ones(len(shard), bool)) for pattern in custom_patterns]
    spans = TermSpans(*map(np.concatenate, zip(*(vars(group).values() for group in span_groups), strict=True)))
    return _select_spans(spans, np.unique(spans.first * MAX_TOKENS + spans.last - spans.first, return_index=True)[1])


def compute_candidate_ids(words: Ints, first: Ints, length: Ints, lexicon: TermLexicon) -> Ints:
    """Return a 64-bit id for each subsequence of `words` that starts at `first` and has `length` tokens.

    A phrase's id is a hash of its lemmas. A single word's id is its canonical word id, which encodes the part of
    speech.
    """
    digest = np.where(length == 1, lexicon.canonical_word[words[first]], -1).astype(np.uint64)
    rows = np.flatnonzero(length > 1)
    for offset in range(MAX_TOKENS):
        rows = rows[length[rows] > offset]
        mixed = (digest[rows] ^ lexicon.lemma[words[first[rows] + offset]].astype(np.uint64)) * HASH_BASE
        digest[rows] = (mixed ^ (mixed >> np.uint64(29))) * HASH_BASE
    return digest.view(np.int64)


def match_term_cue(name: str, shard: Shard) -> Mask:
    """Return a mask of the tokens of `shard` that match the condition `cues[name]` of the language's `terms.yml`."""
    return match_condition(shard.corpus.language.resources.terms.cues[name], shard)


def _expand_language_patterns(language: Language) -> list[tuple[str, bool]]:
    """Return the term patterns of `language` with their parts substituted, as (pattern, needs_parse) pairs."""
    rules = language.resources.terms
    parts: dict[str, str] = {}
    for name, template in rules.parts.items():
        parts[name] = template.format_map(parts)
    return [
        (" / ".join(pattern.format_map(parts) for pattern in patterns), needs_parse)
        for patterns, needs_parse in ((rules.patterns, False), (rules.parsed_patterns, True))
    ]


def _match_pattern(pattern: str, shard: Shard, starts: Ints | None, is_allowed: Mask) -> TermSpans:
    """Return the matches of `pattern` that have at most `MAX_TOKENS` tokens, all of them set in `is_allowed`.

    The head is the `head` capture if there is one, and otherwise the span's root in the dependency parse.
    """
    matches = find_matches(pattern, shard, starts)
    keep_mask = (matches.end - matches.start <= MAX_TOKENS) & (
        count_in_spans(~is_allowed, matches.start, matches.end - 1) == 0
    )
    first, last = matches.start[keep_mask], matches.end[keep_mask] - 1
    root_counts, root = np.zeros(len(first), np.int8), first.copy()
    rows = np.arange(len(first))
    for offset in range(MAX_TOKENS):
        rows = rows[first[rows] + offset <= last[rows]]
        token = first[rows] + offset
        governor = shard.head[token]
        is_span_root = (governor < first[rows]) | (governor > last[rows]) | (governor == token)
        is_span_root &= shard.corpus.is_word[shard.word[token]]
        root_counts[rows] += is_span_root
        root[rows[is_span_root]] = token[is_span_root]
    captured_head = matches.captures["head"].start[keep_mask] if "head" in matches.captures else root
    head = np.where(captured_head < 0, root, captured_head)
    return TermSpans(first, last, head, (root_counts == 1) & (root == head))


def _select_spans(spans: TermSpans, rows: Mask | Ints) -> TermSpans:
    return TermSpans(*(column[rows] for column in vars(spans).values()))


def _find_joining_hyphens(shard: Shard, lexicon: TermLexicon) -> Mask:
    """Return a mask of the hyphens of `shard` that are directly adjacent to a word on both sides: «tip-speed»."""
    is_word = shard.corpus.is_word[shard.word]
    is_adjacent_to_next = (shard.end == np.roll(shard.start, -1)) & (shard.sentence == np.roll(shard.sentence, -1))
    return np.asarray(
        lexicon.is_hyphen[shard.word]
        & is_adjacent_to_next
        & np.roll(is_adjacent_to_next & is_word, 1)
        & np.roll(is_word, -1)
    )


def _find_disagreeing_modifiers(shard: Shard) -> Mask:
    """Return a mask of the modifiers in `shard` that differ from the next token in an agreement category."""
    tags, has_mismatch = shard.corpus.tags, np.zeros(len(shard), bool)
    for category in shard.corpus.language.resources.terms.agreement:
        if category in tags:
            codes = tags[category].where(tags[category] != "").factorize()[0][shard.tag]
            has_mismatch |= (codes != np.roll(codes, -1)) & (np.minimum(codes, np.roll(codes, -1)) >= 0)
    return has_mismatch & match_term_cue("modifier", shard)
