"""Splits paragraphs into sentences and tokens.

A terminator is a token that may end a sentence. Unambiguous terminators are classified with array operations over the
whole batch, and ambiguous ones individually.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from slovnik.core import limits
from slovnik.core.arrays import Ints, Mask
from slovnik.core.language import Language
from slovnik.core.sentences import Sentences
from slovnik.nlp.abbreviations import Abbreviations, PeriodContext, PeriodRole, load_abbreviations
from slovnik.nlp.tokenizer import DIGIT, HYPHEN, LOWER, TERMINATOR, UPPER, Tokens, tokenize_paragraphs

_QUOTES = "\"'«»„“”‘’"
_CLOSING_PUNCTUATION = _QUOTES.replace("«", "").replace("„", "") + ")]}"
_LEADING_PUNCTUATION = _QUOTES + "([{<—–-―…*•.#@§"
_MAX_PUNCTUATION_RUN_LENGTH = 4
# A quoted or bracketed span of up to this many tokens is not split. An embedded span directly follows a word.
_MAX_STANDALONE_SPAN_TOKENS, _MAX_EMBEDDED_SPAN_TOKENS = 16, 80
_CITATION_MARKER_PATTERN = re.compile(r"(?:\d{1,3}(?:[,–-]\d{1,3})*|\[\d{1,3}(?:[,–-] ?\d{1,3})*\])(?= )")
_CLAUSE_DELIMITERS_BY_PRIORITY = (".!?…", ";", ":", "—–", ",")


@dataclass(frozen=True)
class _Terminators:
    """Token indices, with one element per terminator."""

    token_index: Ints
    resume_index: Ints
    """The first token after any closing quotes and brackets, and after a citation marker."""
    next_word_index: Ints
    """The first token from `resume_index` on that is not leading punctuation."""


def split_sentences(paragraphs: Sequence[str], language: Language) -> Sentences:
    """Split `paragraphs`. No sentence crosses a paragraph boundary, and each paragraph is split independently."""
    tokens = tokenize_paragraphs(list(paragraphs), language)
    token_count = len(tokens.start)
    is_paragraph_start = np.ones(token_count + 1, bool)
    is_paragraph_start[1:token_count] = tokens.paragraph[1:] != tokens.paragraph[:-1]
    is_adjacent_to_previous = np.zeros(token_count + 1, bool)
    is_adjacent_to_previous[1:token_count] = tokens.start[1:] == tokens.end[:-1]

    abbreviations = load_abbreviations(language)
    terminators = _find_terminators(tokens, is_paragraph_start, is_adjacent_to_previous, abbreviations)
    ends_sentence, is_abbreviation_period = _classify_terminators(
        tokens, terminators, is_paragraph_start, is_adjacent_to_previous, abbreviations
    )
    is_sentence_start = np.zeros(token_count + 1, bool)
    is_sentence_start[terminators.resume_index[ends_sentence]] = True
    is_sentence_start &= ~_compute_enclosed_mask(tokens, is_adjacent_to_previous, is_paragraph_start)
    is_sentence_start |= is_paragraph_start
    return _build_sentences(tokens, is_sentence_start, terminators.token_index[is_abbreviation_period])


def _match_code_points(code_points: Ints, characters: str) -> Mask:
    return np.isin(code_points, [ord(character) for character in characters], kind="table")


def _find_terminators(
    tokens: Tokens, is_paragraph_start: Mask, is_adjacent_to_previous: Mask, abbreviations: Abbreviations
) -> _Terminators:
    ends_with_period = np.array([spelling[-1] == "." for spelling in tokens.spellings], bool)
    token_indices = np.flatnonzero((tokens.character_class == TERMINATOR) | ends_with_period[tokens.form])
    first_code_points = np.append(tokens.first_code_point, 0)
    resume_indices = token_indices + 1
    for _ in range(_MAX_PUNCTUATION_RUN_LENGTH):
        resume_indices += (
            _match_code_points(first_code_points[resume_indices], _CLOSING_PUNCTUATION)
            & is_adjacent_to_previous[resume_indices]
        )
    may_precede_marker = (
        _match_code_points(first_code_points[resume_indices], "[123456789")
        & is_adjacent_to_previous[resume_indices]
        & is_adjacent_to_previous[token_indices]
    )
    for index in np.flatnonzero(may_precede_marker).tolist():
        resume_indices[index] = _skip_citation_marker(
            tokens, int(token_indices[index]), int(resume_indices[index]), abbreviations
        )
    next_word_indices = resume_indices.copy()
    for _ in range(_MAX_PUNCTUATION_RUN_LENGTH):
        next_word_indices += (
            _match_code_points(first_code_points[next_word_indices], _LEADING_PUNCTUATION)
            & ~is_paragraph_start[next_word_indices]
        )
    return _Terminators(token_indices, resume_indices, next_word_indices)


def _skip_citation_marker(
    tokens: Tokens, terminator_index: int, resume_index: int, abbreviations: Abbreviations
) -> int:
    """Return the index of the token after a marker such as "12" or "[3–5]" at `resume_index`, if there is one.

    A number after an abbreviation or another number, as in "Fig.12", is not a marker.
    """
    word = tokens.spellings[tokens.form[terminator_index - 1]]
    marker = _CITATION_MARKER_PATTERN.match(tokens.text, int(tokens.start[resume_index]))
    if not marker or (word not in _CLOSING_PUNCTUATION and abbreviations.is_ambiguous(word)):
        return resume_index
    return int(np.searchsorted(tokens.start, marker.end()))


def _classify_terminators(
    tokens: Tokens,
    terminators: _Terminators,
    is_paragraph_start: Mask,
    is_adjacent_to_previous: Mask,
    abbreviations: Abbreviations,
) -> tuple[Mask, Mask]:
    """Return two masks over `terminators`: those that end a sentence, and those that are part of an abbreviation."""
    character_classes = np.append(tokens.character_class, 0)
    has_next_word = ~is_paragraph_start[terminators.next_word_index]
    next_class = np.where(has_next_word, character_classes[terminators.next_word_index], 0)
    is_leading_terminator = is_paragraph_start[terminators.token_index] | (
        ~is_adjacent_to_previous[terminators.token_index] & is_adjacent_to_previous[terminators.token_index + 1]
    )
    ends_sentence = (
        ((next_class == UPPER) | (next_class == DIGIT))
        & ~is_leading_terminator
        & (character_classes[terminators.resume_index] != TERMINATOR)
    )
    is_abbreviation_period = np.zeros(len(ends_sentence), bool)

    is_period = (tokens.first_code_point[terminators.token_index] == ord(".")) & (
        tokens.end[terminators.token_index] - tokens.start[terminators.token_index] == 1
    )
    follows_word = (
        is_period
        & is_adjacent_to_previous[terminators.token_index]
        & (character_classes[terminators.token_index - 1] >= DIGIT)
    )
    form_ids, inverse_indices = np.unique(tokens.form[terminators.token_index - 1], return_inverse=True)
    follows_ambiguous_word = np.array(
        [abbreviations.is_ambiguous(tokens.spellings[form_id]) for form_id in form_ids.tolist()], bool
    )[inverse_indices]
    has_continuation = (
        (terminators.next_word_index == terminators.token_index + 1)
        & has_next_word
        & (next_class != UPPER)
        & (next_class != DIGIT)
    )
    precedes_initial_or_number = (next_class == DIGIT) | (
        (next_class == UPPER)
        & (np.append(tokens.end - tokens.start, 0)[terminators.next_word_index] == 1)
        & (character_classes.take(terminators.next_word_index + 1, mode="clip") == TERMINATOR)
    )
    is_part_of_word = tokens.character_class[terminators.token_index] != TERMINATOR
    ambiguous_indices = np.flatnonzero(
        (follows_word & (follows_ambiguous_word | has_continuation | precedes_initial_or_number)) | is_part_of_word
    )

    word_indices = terminators.token_index[ambiguous_indices] - ~is_part_of_word[ambiguous_indices]
    for index, context in zip(
        ambiguous_indices.tolist(),
        _iter_period_contexts(tokens, word_indices, terminators.next_word_index[ambiguous_indices]),
        strict=True,
    ):
        role = abbreviations.classify_period(context)
        is_abbreviation_period[index] = PeriodRole.ABBREVIATES in role
        ends_sentence[index] = PeriodRole.ENDS_SENTENCE in role and (
            ends_sentence[index] or (has_continuation[index] and next_class[index] == LOWER)
        )
    # A period with no space after it ends a sentence only between an unambiguous word and an uppercase letter.
    precedes_hyphen = (character_classes[terminators.resume_index] == HYPHEN) & is_adjacent_to_previous[
        terminators.next_word_index
    ]
    is_missing_space = follows_word & ~follows_ambiguous_word & (next_class == UPPER) & ~precedes_hyphen
    return ends_sentence & (
        ~is_adjacent_to_previous[terminators.resume_index] | is_missing_space | (~is_period & ~is_part_of_word)
    ), is_abbreviation_period


def _iter_period_contexts(tokens: Tokens, word_indices: Ints, next_word_indices: Ints) -> Iterator[PeriodContext]:
    spellings = [*tokens.spellings, ""]
    window_indices = np.stack(
        [word_indices - 2, word_indices - 1, word_indices, next_word_indices, next_word_indices + 1], axis=1
    )
    clipped_indices = window_indices.clip(0, len(tokens.form) - 1)
    is_in_paragraph = (window_indices == clipped_indices) & (
        tokens.paragraph[clipped_indices] == tokens.paragraph[word_indices, None]
    )
    for form_ids in np.where(is_in_paragraph, tokens.form[clipped_indices], -1).tolist():
        yield PeriodContext(*[spellings[form_id] for form_id in form_ids])


def _compute_enclosed_mask(tokens: Tokens, is_adjacent_to_previous: Mask, is_paragraph_start: Mask) -> Mask:
    """Return a mask of the tokens inside short quoted or bracketed spans, where no sentence may start."""
    depth_deltas = np.zeros(len(is_adjacent_to_previous), np.int32)
    for delimiter_indices, is_opening in _iter_paired_delimiters(tokens, is_adjacent_to_previous):
        for _ in range(2):  # two nesting levels, innermost first
            is_same_paragraph = tokens.paragraph[delimiter_indices[1:]] == tokens.paragraph[delimiter_indices[:-1]]
            pair_starts = np.flatnonzero(is_opening[:-1] & ~is_opening[1:] & is_same_paragraph)
            opening_indices, closing_indices = delimiter_indices[pair_starts], delimiter_indices[pair_starts + 1]
            is_embedded = (tokens.character_class[opening_indices - 1] >= DIGIT) & ~is_paragraph_start[opening_indices]
            is_short = closing_indices - opening_indices <= np.where(
                is_embedded, _MAX_EMBEDDED_SPAN_TOKENS, _MAX_STANDALONE_SPAN_TOKENS
            )
            depth_deltas[opening_indices[is_short] + 1] += 1
            depth_deltas[closing_indices[is_short] + 1] -= 1
            paired_indices = np.concatenate([pair_starts, pair_starts + 1])
            delimiter_indices, is_opening = (
                np.delete(delimiter_indices, paired_indices),
                np.delete(is_opening, paired_indices),
            )
    return np.cumsum(depth_deltas) > 0


def _iter_paired_delimiters(tokens: Tokens, is_adjacent_to_previous: Mask) -> Iterator[tuple[Ints, Mask]]:
    """Yield (token indices, mask of opening delimiters) for brackets, then for quotes."""
    symbol_indices = np.flatnonzero(tokens.character_class < TERMINATOR)
    bracket_indices = symbol_indices[_match_code_points(tokens.first_code_point[symbol_indices], "()[]{}")]
    yield bracket_indices, _match_code_points(tokens.first_code_point[bracket_indices], "([{")
    quote_indices = symbol_indices[_match_code_points(tokens.first_code_point[symbol_indices], '"«»„“”')]
    follows_text = is_adjacent_to_previous[quote_indices] & ~_match_code_points(
        tokens.first_code_point[quote_indices - 1], "([«"
    )
    is_opening_by_position = (
        _match_code_points(tokens.first_code_point[quote_indices], '"“')
        & is_adjacent_to_previous[quote_indices + 1]
        & ~follows_text
    )
    yield quote_indices, _match_code_points(tokens.first_code_point[quote_indices], "«„") | is_opening_by_position


def _build_sentences(tokens: Tokens, is_sentence_start: Mask, period_indices: Ints) -> Sentences:
    """Merge each period in `period_indices` into the preceding token, and make offsets relative to the sentence."""
    token_ends, form_ids = tokens.end.copy(), tokens.form.copy()
    token_ends[period_indices - 1] = token_ends[period_indices]
    abbreviation_ids, inverse_indices = np.unique(form_ids[period_indices - 1], return_inverse=True)
    form_ids[period_indices - 1] = len(tokens.spellings) + inverse_indices
    spellings = tokens.spellings + [tokens.spellings[form_id] + "." for form_id in abbreviation_ids.tolist()]
    keep_mask = np.ones(len(form_ids), bool)
    keep_mask[period_indices] = False
    token_starts, token_ends, form_ids = tokens.start[keep_mask], token_ends[keep_mask], form_ids[keep_mask]

    used_ids = np.flatnonzero(np.bincount(form_ids, minlength=len(spellings)))
    id_by_spelling: dict[str, int] = {}
    new_ids = np.zeros(len(spellings), np.int32)
    new_ids[used_ids] = [
        id_by_spelling.setdefault(spellings[old_id], len(id_by_spelling)) for old_id in used_ids.tolist()
    ]

    bounds = _split_long_sentences(
        np.flatnonzero(is_sentence_start[np.append(keep_mask, True)]),
        token_starts,
        token_ends,
        tokens.first_code_point[keep_mask],
    )
    sentence_starts, sentence_ends = token_starts[bounds[:-1]], token_ends[bounds[1:] - 1]
    sentence_offsets = np.repeat(sentence_starts, np.diff(bounds))
    return Sentences(
        texts=[
            tokens.text[start_offset:end_offset]
            for start_offset, end_offset in zip(sentence_starts.tolist(), sentence_ends.tolist(), strict=True)
        ],
        paragraph=tokens.paragraph[keep_mask][bounds[:-1]],
        bounds=bounds,
        spellings=list(id_by_spelling),
        form=new_ids[form_ids],
        start=(token_starts - sentence_offsets).astype(np.int32),
        end=(token_ends - sentence_offsets).astype(np.int32),
    )


def _split_long_sentences(bounds: Ints, token_starts: Ints, token_ends: Ints, first_code_points: Ints) -> Ints:
    """Return `bounds` with extra boundaries, so that no sentence exceeds the token or character limit.

    The boundary follows the highest-priority delimiter in the second half of the longest prefix within the limits.
    """
    character_counts = token_ends[bounds[1:] - 1] - token_starts[bounds[:-1]]
    split_indices = []
    for sentence_index in np.flatnonzero(
        (np.diff(bounds) > limits.MAX_SENTENCE_TOKENS) | (character_counts > limits.MAX_SENTENCE_CHARACTERS)
    ):
        start_index, end_index = int(bounds[sentence_index]), int(bounds[sentence_index + 1])
        while True:
            candidate_ends = token_ends[start_index : min(end_index, start_index + limits.MAX_SENTENCE_TOKENS)]
            prefix_length = max(
                1,
                int(
                    np.searchsorted(candidate_ends, token_starts[start_index] + limits.MAX_SENTENCE_CHARACTERS, "right")
                ),
            )
            if start_index + prefix_length == end_index:
                break
            middle_index = start_index + prefix_length // 2
            matches_by_priority = (
                np.flatnonzero(
                    _match_code_points(first_code_points[middle_index : start_index + prefix_length], delimiters)
                )
                for delimiters in _CLAUSE_DELIMITERS_BY_PRIORITY
            )
            start_index = next(
                (middle_index + int(matches[-1]) + 1 for matches in matches_by_priority if len(matches)),
                start_index + prefix_length,
            )
            split_indices.append(start_index)
    return np.union1d(bounds, split_indices) if split_indices else bounds
