"""Extraction of abbreviations with their full forms: «верхнее строение пути (ВСП)», «… (далее — банки)»."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np

from slovnik.analysis.definitions.extraction import is_term
from slovnik.core.arrays import Mask
from slovnik.core.identity import normalize_text
from slovnik.corpus.store import Corpus, cache_per_corpus
from slovnik.linguistics.cues import ChunkSequence, CueMatch
from slovnik.linguistics.noun_phrases import Chunks, NounPhrase
from slovnik.query.patterns import match_condition

MAX_FULL_FORM_TOKENS = 14
MIN_ROOT_LETTERS = 4
MAX_SKIPPED_WORDS, MIN_LETTERS_FOR_SKIPPING = 2, 3
YEAR_PATTERN = re.compile(r"(?:1[6-9]|20)\d\d")
INITIALISM_CONFIDENCE = 0.95
LOCAL_ALIAS_CONFIDENCE = 0.5
FUNCTION_WORD_CONDITION = "ADP|CCONJ|DET|PART|PUNCT|SCONJ"


@dataclass(frozen=True)
class Abbreviation:
    short: NounPhrase
    full: NounPhrase
    confidence: float


def find_initialisms(chunks: Chunks) -> Iterator[Abbreviation]:
    """Yield each initialism in `chunks` that is adjacent to its full form, with either in brackets or after a dash."""
    shard = chunks.shard
    initialism_tokens = np.flatnonzero(_match_initialism_forms(chunks.corpus)[shard.form])
    for token in initialism_tokens.tolist():
        sentence = range(*shard.bounds[shard.sentence[token] : shard.sentence[token] + 2])
        spans = list(_iter_full_form_spans(chunks, token, sentence))
        if full_form := _select_full_form(chunks, token, spans):
            yield Abbreviation(chunks.build_phrase(token, token, token), full_form, INITIALISM_CONFIDENCE)


def _select_full_form(chunks: Chunks, token: int, spans: list[tuple[int, int]]) -> NounPhrase | None:
    """Return the longest of `spans` that `token` abbreviates word by word.

    Failing that, return the nearest phrase before a bracket that has only `token`, if few of its modifiers have no
    letter: "quantitative real-time PCR (qPCR)".
    """
    if full_forms := list(filter(None, (_extract_full_form(chunks, token, first, last, 0) for first, last in spans))):
        return max(full_forms, key=lambda full_form: len(full_form.words))
    if not spans or not chunks.is_opening_bracket[token - 1] or not chunks.is_closing_bracket[token + 1]:
        return None
    return next(
        (
            full_form
            for first, last in spans
            if last < token and chunks.is_continuation[first + 1 : last + 1].all()
            if (full_form := _extract_full_form(chunks, token, first, last, MAX_SKIPPED_WORDS))
        ),
        None,
    )


@cache_per_corpus
def _match_initialism_forms(corpus: Corpus) -> Mask:
    """Return a mask, indexed by form id, of the initialisms in `corpus`, excluding Roman numerals."""
    forms = corpus.forms["text"]
    initialism_pattern = corpus.language.resources.noun_phrases.initialism
    return np.asarray(forms.str.fullmatch(initialism_pattern) & ~forms.str.fullmatch("[IVX]+"))


def _iter_full_form_spans(chunks: Chunks, initialism_token: int, sentence: range) -> Iterator[tuple[int, int]]:
    """Yield the (first, last) token spans in `sentence` that may hold the full form of `initialism_token`."""
    preceding_tokens = range(initialism_token - 1, max(initialism_token - 6, sentence[0]), -1)
    opening_bracket = (
        next((token for token in preceding_tokens if chunks.is_opening_bracket[token]), None)
        if chunks.is_bracketed[initialism_token]
        else None
    )
    if opening_bracket is not None:
        last = opening_bracket - 1 - bool(chunks.is_ignored[opening_bracket - 1])
        yield from ((first, last) for first in range(last, max(last - MAX_FULL_FORM_TOKENS, sentence[0] - 1), -1))
    first = initialism_token + 2
    separator = chunks.get_text(first - 1, first - 1) if first in sentence else ""
    # An unspaced hyphen forms a compound, as in "US-Umweltbehörde".
    is_dash = separator == "-" and chunks.shard.start[first] > chunks.shard.end[initialism_token] + 1
    if is_dash or separator in ("(", "—", "–"):
        ends = range(first, min(first + MAX_FULL_FORM_TOKENS, sentence.stop))
        yield from ((first, last) for last in ends if last + 1 not in sentence or not chunks.is_continuation[last + 1])


def _extract_full_form(
    chunks: Chunks, initialism_token: int, first: int, last: int, max_skipped_words: int
) -> NounPhrase | None:
    """Return the phrase from `first` to `last` if `initialism_token` abbreviates it, and otherwise None."""
    plural_suffix = chunks.corpus.language.resources.definitions.initialism_plural_suffix
    letters, span_text = (
        normalize_text(chunks.get_text(initialism_token, initialism_token).removesuffix(plural_suffix)),
        normalize_text(chunks.get_text(first, last)),
    )
    if span_text[0] != letters[0] or re.search(r"[()\[\];:]", span_text) or letters in re.findall(r"\w+", span_text):
        return None
    tokens = np.arange(first, last + 1)
    texts = [normalize_text(chunks.get_text(token, token)) for token in tokens.tolist()]
    is_optional = match_condition(FUNCTION_WORD_CONDITION, chunks.shard, tokens).tolist()
    if is_optional[0] or is_optional[-1]:
        return None
    # A title may end in its date: "Harbour Safety Act 1998", «… 1998 года».
    length = next((index for index in range(1, len(texts))[-2:] if YEAR_PATTERN.fullmatch(texts[index])), len(texts))
    words = tuple(zip(texts[:length], is_optional, strict=False))
    head = chunks.find_head(first, first + length - 1)
    skip_count = max_skipped_words if len(letters) >= MIN_LETTERS_FOR_SKIPPING else 0
    if head is None or not _is_initialism_match(letters, words, skip_count):
        return None
    return chunks.build_phrase(first, last, head)


@cache
def _is_initialism_match(
    letters: str, words: tuple[tuple[str, bool], ...], skip_count: int, is_first: bool = True
) -> bool:
    """Return whether `letters` abbreviates `words`, a tuple of (word, is_optional) pairs.

    Each word contributes its initial and possibly later letters («гидроэлектростанция»). An optional word may be
    skipped, and so may `skip_count` others, except the first and the last.
    """
    if not words:
        return not letters
    (word, is_optional), remaining_words = words[0], words[1:]
    can_skip = is_optional or (skip_count > 0 and not is_first and bool(letters))
    if can_skip and _is_initialism_match(letters, remaining_words, skip_count - (not is_optional), False):
        return True
    prefix_lengths = [length for length in range(1, len(letters) + 1) if _can_abbreviate_word(word, letters[:length])]
    return any(_is_initialism_match(letters[length:], remaining_words, skip_count, False) for length in prefix_lengths)


def _can_abbreviate_word(word: str, letters: str) -> bool:
    """Return whether `letters` is a subsequence of `word` that starts with its initial.

    In a closed compound, the last letter must start a root of `MIN_ROOT_LETTERS` letters: ГК does not match
    «гиперссылка».
    """
    is_closed_compound = len(letters) > 1 and letters != word and word.isalpha()
    root_pattern = "." * (MIN_ROOT_LETTERS - 1) if is_closed_compound else ""
    return bool(re.match(".*".join(map(re.escape, letters)) + root_pattern, word))


def extract_alias(match: CueMatch) -> Abbreviation | None:
    """Return the alias that `match` introduces, with its full form, or None.

    The full form starts at the nearest preceding phrase with the same head lemma, or else is the phrase before the
    bracket.
    """
    units, chunks = match.units, match.units.chunks
    alias, sentence = units.extract_phrase(match.captures["term"]), units.get_sentence_range(match.span[0])
    if not alias or not is_term(chunks, alias) or match.span[0] == sentence[0]:
        return None
    previous_unit = match.span[0] - 1
    last = int(units.last[previous_unit])
    search_range = range(last, max(last - MAX_FULL_FORM_TOKENS, units.first[sentence[0]] - 1), -1)
    lemma = chunks.get_lemma(alias.first + alias.head)
    head = next((token for token in search_range if chunks.is_head[token] and chunks.get_lemma(token) == lemma), None)
    if head is None and _is_alias_antecedent(units, alias, previous_unit):
        head = int(units.head[previous_unit])
    full_form = None if head is None else chunks.extract_phrase(chunks.find_phrase_start(head), last)
    if not full_form or full_form.last != last or full_form.is_anaphoric or len(full_form.words) <= len(alias.words):
        return None
    if not match_condition("!VerbForm=Fin,Inf", chunks.shard, np.arange(full_form.first, last)).all():
        return None
    # An alias such as «третейский суд (далее — суд)» is valid only within its document.
    is_document_local = len(alias.words) == 1 and alias.words[0] in full_form.words
    return Abbreviation(alias, full_form, LOCAL_ALIAS_CONFIDENCE if is_document_local else match.confidence)


def _is_alias_antecedent(units: ChunkSequence, alias: NounPhrase, unit: int) -> bool:
    """Return whether `alias` refers to the subject or object at `unit`, although their heads differ.

    An agent does not qualify: «сайт, определённый правительством (далее — сайт)». An initialism must match its full
    form letter by letter, and an alias in another script denotes an instance rather than the class.
    """
    chunks = units.chunks
    alias_text, head_text = (
        chunks.get_text(alias.first, alias.last),
        chunks.get_text(units.head[unit], units.head[unit]),
    )
    initialism_pattern = chunks.corpus.language.resources.noun_phrases.initialism
    if (
        not units.is_noun(unit)
        or re.fullmatch(initialism_pattern, alias_text)
        or alias_text.isascii() != head_text.isascii()
    ):
        return False
    is_object = units.is_preceded_by(unit, "VERB&!VerbForm=Part") and not units.match_condition(unit, "Case=Ins")
    return is_object or unit == units.get_sentence_range(unit)[0]
