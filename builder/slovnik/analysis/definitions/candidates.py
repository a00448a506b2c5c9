"""Candidate generation: every mention of a possible term in a sentence, with the cue that matches around it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from slovnik.core.arrays import Ints, Mask
from slovnik.corpus.store import HEADING, TEXT, Corpus, Shard, cache_per_corpus
from slovnik.linguistics.context_features import ABSENT, find_next, find_previous
from slovnik.linguistics.cues import ChunkSequence, Cue, CueMatches, find_cue_matches, parse_cue_pattern
from slovnik.linguistics.noun_phrases import Chunks, has_letters
from slovnik.query.patterns import find_matches, match_condition

MAX_TERM_WORDS = 8
MAX_PAIR_TOKENS = 90
NO_CUE = -1


@dataclass(frozen=True)
class Candidates:
    table: pd.DataFrame
    """One row per term span. All positions are token indices in the shard, and all spans are inclusive.

    - first, last, head: the term; phrase_first, phrase_last: the noun phrase that it was trimmed from.
    - cue: an index into `matches`, or `NO_CUE`; match: a row of those matches.
    - text_first, text_last: the sentence, or the pair of sentences.
    - definition: the token at which the cue's `definition` capture starts, or `ABSENT`.
    """
    matches: Sequence[CueMatches]


def find_candidates(chunks: Chunks, cues: Sequence[Cue]) -> Candidates:
    """Return the terms that `cues` capture and every other noun phrase. A span gets the first cue that matches it."""
    shard = chunks.shard
    matches = list(find_cue_matches(cues, chunks))
    tables = [_list_captures(cue_matches).assign(cue=index) for index, cue_matches in enumerate(matches)]
    table = pd.concat([*tables, _list_noun_phrases(chunks)], ignore_index=True)
    table = _add_term_spans(chunks, _add_complements(chunks, table[table["text_first"] != ABSENT]))
    sentences, lengths = shard.sentence[table["head"]], table["last"] - table["first"] + 1
    is_single_letter = (lengths == 1) & (shard.end[table["last"]] - shard.start[table["first"]] < 2)
    is_valid = (lengths <= MAX_TERM_WORDS) & ~is_single_letter & ~shard.sentences.gapped[sentences]
    is_valid &= (table["cue"] != NO_CUE) | (shard.sentences.kind[sentences] != HEADING)
    is_valid &= ~_match_compound_fragments(shard, table["first"].to_numpy(), table["last"].to_numpy())
    is_custom = table["cue"].isin([index for index, cue_matches in enumerate(matches) if cue_matches.cue.is_custom])
    is_selective = _match_ordinal_forms(chunks.corpus)[shard.form] & ~chunks.is_ignored
    is_selective |= match_condition(chunks.corpus.language.resources.definitions.selective_modifier, shard)
    modifiers = find_next(is_selective, table["phrase_first"].to_numpy() - 1, table["head"].to_numpy() - 1)
    is_valid &= is_custom | ((modifiers == ABSENT) & ~_precedes_label(chunks, table["last"].to_numpy()))
    return Candidates(table[is_valid].drop_duplicates(["first", "last"]).reset_index(drop=True), matches)


@cache_per_corpus
def _match_ordinal_forms(corpus: Corpus) -> Mask:
    """Return a mask, indexed by form id, of the ordinals such as «3-й». A noun that has one names a single thing."""
    return np.asarray(corpus.forms["text"].str.fullmatch(r"\d+-\pL{1,2}"))


def _match_compound_fragments(shard: Shard, first: Ints, last: Ints) -> Mask:
    """Return a mask of the spans that a hyphen joins to more text: "second-[hand smoke]", «[радио]- и телевещание»."""
    is_suffixed = np.append(False, (shard.start[1:] == shard.end[:-1]) & (np.diff(shard.sentence) == 0))
    is_hyphen = np.append(match_condition('"-"|"–"', shard) & is_suffixed, False)
    return np.asarray((is_hyphen[first - 1] & is_suffixed[first]) | is_hyphen[last + 1])


def _precedes_label(chunks: Chunks, tokens: Ints) -> Mask:
    """Return a mask of the `tokens` before a name or a number, which singles out one thing: «бит Tag», "type 2"."""
    shard = chunks.shard
    following = find_next(~chunks.is_ignored, tokens, shard.bounds[shard.sentence[tokens] + 1] - 1)
    return np.asarray((following != ABSENT) & match_condition("PROPN|NUM|Foreign=Yes", shard, following))


def _list_captures(matches: CueMatches) -> pd.DataFrame:
    """Return a row for each of `matches`. `text_first` is `ABSENT` if the cue needs a sentence that is missing."""
    units, captures, checks = matches.units, matches.spans.captures, matches.cue.checks
    shard, term = units.chunks.shard, captures["term"]
    sentences = shard.sentence[units.head[term.start]]
    first_sentences, last_sentences = sentences - ("previous" in checks), sentences + ("next" in checks)
    is_complete = np.ones(len(sentences), bool)
    if checks & {"previous", "next"}:
        is_complete = _match_sentence_pairs(units.chunks, first_sentences)
    if "next" in checks:
        is_complete &= np.isin(last_sentences, _find_continuations(units.chunks, last_sentences[is_complete]))
    return pd.DataFrame(
        {
            "phrase_first": units.first[term.start],
            "phrase_last": units.last[term.end - 1],
            "match": np.arange(len(sentences)),
            "text_first": np.where(is_complete, shard.bounds[first_sentences], ABSENT),
            "text_last": shard.bounds[np.where(is_complete, last_sentences, sentences) + 1] - 1,
            "definition": units.first[captures["definition"].start] if "definition" in captures else ABSENT,
        }
    )


def _match_sentence_pairs(chunks: Chunks, first_sentences: Ints) -> Mask:
    """Return a mask of the `first_sentences` that can be quoted together with the next sentence."""
    shard, sentences = chunks.shard, chunks.shard.sentences
    first, second = (np.clip(first_sentences + offset, 0, len(shard.bounds) - 2) for offset in (0, 1))
    is_pair = (first != second) & (sentences.section[first] == sentences.section[second])
    is_running_text = (sentences.kind[first] == TEXT) & (sentences.kind[second] == TEXT)
    is_running_text &= match_condition(".", shard, shard.bounds[first + 1] - 1)
    is_pair &= is_running_text | (sentences.paragraph[first] == sentences.paragraph[second])
    is_short = shard.bounds[second + 1] - shard.bounds[first] <= MAX_PAIR_TOKENS
    return np.asarray(is_pair & is_short & ~sentences.gapped[first] & ~sentences.gapped[second])


def _find_continuations(chunks: Chunks, sentences: Ints) -> Ints:
    """Return the `sentences` that go on to explain the last phrase of the previous one: "It is a…"."""
    if not len(sentences):
        return sentences
    language, units = chunks.corpus.language, ChunkSequence(chunks, np.unique(sentences))
    pattern = parse_cue_pattern(language.resources.definitions.continuation, language)
    return np.asarray(chunks.shard.sentence[units.head[find_matches(pattern, units.shard).start]])


def _list_noun_phrases(chunks: Chunks) -> pd.DataFrame:
    """Return a row for each maximal noun phrase, except those after a preposition that no apposition can follow."""
    shard = chunks.shard
    first = np.flatnonzero((chunks.is_noun | chunks.is_premodifier) & ~chunks.is_continuation)
    follows_preposition = match_condition("ADP", shard, first - 1) & ~chunks.is_sentence_start[first]
    phrase_ends = np.flatnonzero(np.append(~chunks.is_continuation[1:], True))
    last = phrase_ends[np.searchsorted(phrase_ends, first)]
    keep_mask = ~follows_preposition | chunks.is_sentence_start[first - 1] | _precedes_apposition(chunks, last)
    first, last = first[keep_mask], last[keep_mask]
    sentences = shard.sentence[first]
    return pd.DataFrame(
        {
            "phrase_first": first,
            "phrase_last": last,
            "match": ABSENT,
            "text_first": shard.bounds[sentences],
            "text_last": shard.bounds[sentences + 1] - 1,
            "definition": ABSENT,
            "cue": NO_CUE,
        }
    )


def _precedes_apposition(chunks: Chunks, tokens: Ints) -> Mask:
    is_mark = match_condition(chunks.corpus.language.resources.definitions.apposition_mark, chunks.shard)
    return np.asarray(np.append(is_mark & ~chunks.is_sentence_start, False)[tokens + 1])


def _add_complements(chunks: Chunks, table: pd.DataFrame) -> pd.DataFrame:
    """Add a row for each complement that an apposition can follow: "the issue of [net neutrality], the…"."""
    last = table["phrase_last"].to_numpy()
    linkers = find_next(chunks.is_linker, table["phrase_first"].to_numpy(), last - 1)
    complements = table.assign(phrase_first=linkers + 1)[(linkers != ABSENT) & _precedes_apposition(chunks, last)]
    return pd.concat([table, complements]).sort_index(kind="stable")


def _add_term_spans(chunks: Chunks, table: pd.DataFrame) -> pd.DataFrame:
    """Add the columns first, last and head: each phrase of `table`, trimmed to what a headword may contain.

    An adjective that the chunker takes for a determiner may belong to the term, as in "second messenger", so such a
    phrase gets a second row that keeps it.
    """
    shard = chunks.shard
    first, last = table["phrase_first"].to_numpy(), table["phrase_last"].to_numpy()
    heads = find_next(chunks.is_head, first - 1, last)
    heads = np.where(heads == ABSENT, last, heads)
    is_boundary = chunks.is_determiner | (chunks.is_conjunction & chunks.is_premodifier)
    is_boundary |= chunks.is_comma | chunks.is_ignored
    starts = np.maximum(find_previous(is_boundary | ~chunks.is_premodifier, heads, first) + 1, first)
    is_initial = has_letters(chunks.corpus)[shard.form] & ~chunks.is_gloss & ~chunks.is_conjunction
    starts = find_next(is_initial, starts - 1, heads)
    stops = find_next(is_boundary | chunks.is_bracketed, heads, last)
    ends = np.maximum(find_previous(chunks.is_head, np.where(stops == ABSENT, last + 1, stops), heads), heads)
    table = table.assign(first=starts, last=ends, head=heads)
    has_adjective = (starts > first) & chunks.is_determiner[starts - 1] & match_condition("ADJ", shard, starts - 1)
    extended = table.assign(first=starts - 1)[has_adjective]
    return pd.concat([table[starts != ABSENT], extended]).sort_index(kind="stable")
