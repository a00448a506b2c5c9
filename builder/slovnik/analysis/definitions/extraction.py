"""Extraction of the term, the defining text and the genus from a candidate."""

import re
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from slovnik.analysis.definitions.candidates import MAX_TERM_WORDS, NO_CUE, Candidates
from slovnik.core.arrays import Mask
from slovnik.linguistics.cues import ChunkSequence, CueMatch
from slovnik.linguistics.noun_phrases import Chunks, NounPhrase, get_generic_nouns, has_letters
from slovnik.query.occurrences import encode_spans
from slovnik.query.patterns import match_condition

MAX_GENUS_WORDS = 3
MIN_DEFINITION_WORDS = 2
MAX_WORDS_BEFORE_GENUS = 14
"""The limit on premodifiers of the genus, as in «выраженное в объективной форме произведение»."""
REFERENCE = r"\((?:[^()\d]+ \d+(?:\.\d+)* ?\w?|[^()]*\b\d{4}\w?)\)|\[\d[^\[\]]*\]"
CITATION_PATTERN = re.compile(rf"(?: ?(?:{REFERENCE}))+(?=\.?$)|(?<=\.) \([^()]*\)$")
"""Matches the references at the end of a text, such as "(Figure 3)", "(Smith, 2010)" and "[12]", or a note after it."""
NO_OCCURRENCE = -1


@dataclass(frozen=True)
class ExtractedDefinition:
    term: NounPhrase
    definition: str
    pattern: str
    is_plural: bool
    """Whether `term` is an inanimate plural. An animate plural, as in «арендаторы — лица…», is generic."""
    is_custom: bool
    """Whether a user's cue matched."""
    paired_occurrence: int = NO_OCCURRENCE
    """A token of the other sentence, if `definition` quotes two."""
    broader: NounPhrase | None = None
    relation: str = ""
    """The relation of `broader` to `term`: `genus` or `whole`."""


def extract_definition(chunks: Chunks, candidates: Candidates, row: Any) -> ExtractedDefinition:
    """Return the definition that `row` of `candidates.table` would give.

    Its text is the defining words if they can stand alone, and otherwise the whole sentence or pair of sentences.
    """
    shard = chunks.shard
    match = None if row.cue == NO_CUE else candidates.matches[row.cue].get_match(row.match)
    paired_tokens = np.array(
        [token for token in (row.text_first, row.text_last) if shard.sentence[token] != shard.sentence[row.head]], int
    )
    definition = ExtractedDefinition(
        chunks.build_phrase(row.first, row.last, row.head),
        _quote_sentences(chunks, row.text_first, row.text_last),
        match.cue.name if match else "",
        _has_match(chunks, row.head, "Number=Plur&!Animacy=Anim"),
        bool(match and match.cue.is_custom),
        next(iter(encode_spans(shard, paired_tokens, paired_tokens).tolist()), NO_OCCURRENCE),
    )
    return _cut_definition(definition, match) if match and "definition" in match.captures else definition


def match_satisfied_cues(candidates: Candidates) -> Mask:
    """Return a mask of `candidates`, without those that have a main predicate and a cue with the check `verbless`."""
    mask = np.ones(len(candidates.table), bool)
    for index, matches in enumerate(candidates.matches):
        if "verbless" in matches.cue.checks:
            rows = candidates.table.loc[candidates.table["cue"] == index, "match"]
            spans = (_find_definition_span(matches.get_match(row)) for row in rows)
            mask[rows.index] = [not _has_main_predicate(matches.units, span) for span in spans]
    return mask


def _has_match(chunks: Chunks, token: int, condition: str) -> bool:
    return bool(match_condition(condition, chunks.shard, np.array([token]))[0])


def _quote_sentences(chunks: Chunks, first: int, last: int) -> str:
    """Return the sentences from token `first` to `last`, without a list marker or an opening connective."""
    shard, rules = chunks.shard, chunks.corpus.language.resources.definitions
    first_sentence_last = int(shard.bounds[shard.sentence[first] + 1]) - 1
    start = next((token for token in range(first, first_sentence_last) if not chunks.is_ignored[token]), first)
    if start > first and shard.end[start - 1] == shard.start[start]:
        start -= 1  # An opening quotation mark.
    has_connective = start + 2 < first_sentence_last and chunks.is_comma[start + 1]
    has_connective = has_connective and _has_match(chunks, start, rules.connective)
    text = chunks.get_text(start + 2 * has_connective, first_sentence_last)
    if has_connective and text.partition(" ")[0].islower():
        text = text[0].upper() + text[1:]
    if last > first_sentence_last:
        text = f"{CITATION_PATTERN.sub('', text)} {chunks.get_text(first_sentence_last + 1, last)}"
    return _strip_ending(text)


def _strip_ending(text: str) -> str:
    """Remove the terminal punctuation and a final reference from `text`."""
    return CITATION_PATTERN.sub("", text.rstrip(";,:-–— ")).removesuffix(".").rstrip(", ")


def _cut_definition(definition: ExtractedDefinition, match: CueMatch) -> ExtractedDefinition:
    """Return `definition` with the genus that `match` states, and with only the defining words where that is safe."""
    units, chunks = match.units, match.units.chunks
    span = _find_definition_span(match)
    if not span or "no_genus" in match.cue.checks:
        return definition
    head_unit = _find_head_unit(units, span)
    head_phrase = None if head_unit is None else units.extract_phrase(range(head_unit, head_unit + 1))
    first, last = int(units.first[span[0]]), _find_last_token(units, span)
    is_phrase = head_phrase and not _is_clause(units, span) and _can_stand_alone(chunks, first, last, head_phrase)
    if match.cue.is_custom or is_phrase:
        definition = replace(definition, definition=_strip_ending(chunks.get_text(first, last)))
    if head_unit is None or head_phrase is None:
        return definition
    broader, relation = _extract_broader_term(units, head_unit, head_phrase)
    if not broader or broader.is_generic or broader.key == definition.term.key:
        return definition
    return replace(definition, broader=broader, relation=relation)


def _is_clause(units: ChunkSequence, span: range) -> bool:
    """Return whether `span` opens with a subject and its verb: "[the patient chooses to attend]"."""
    return len(span) > 1 and units.match_condition(span[1], "VerbForm=Fin")


def _can_stand_alone(chunks: Chunks, first: int, last: int, head_phrase: NounPhrase) -> bool:
    """Return whether tokens `first` to `last` are grammatical in isolation, unlike «поперечную опору», «их число»."""
    is_word = has_letters(chunks.corpus)[chunks.shard.form[first : last + 1]] & ~chunks.is_bracketed[first : last + 1]
    oblique = chunks.corpus.language.resources.definitions.oblique
    return (
        int(is_word.sum()) >= MIN_DEFINITION_WORDS
        and not head_phrase.is_anaphoric
        and not _has_match(chunks, head_phrase.first + head_phrase.head, oblique)
    )


def is_term(chunks: Chunks, phrase: NounPhrase) -> bool:
    """Return whether `phrase` is complete, non-anaphoric, longer than one character and within `MAX_TERM_WORDS`."""
    is_complete = not (phrase.is_anaphoric or phrase.is_truncated)
    return is_complete and len(phrase.words) <= MAX_TERM_WORDS and len(chunks.get_text(phrase.first, phrase.last)) > 1


def _find_definition_span(match: CueMatch) -> range:
    """Return the units from the `definition` capture of `match`, away from the term, to the end of the clause.

    The range is empty if the units form a clause rather than a phrase, or if their end is ambiguous.
    """
    units, capture, term_span = match.units, match.captures["definition"], match.captures["term"]
    sentence = units.get_sentence_range(term_span[0])
    if capture[0] > term_span[0]:
        span = range(capture[0], sentence.stop)
        if match.cue.is_custom:
            return span
        span = _truncate_at_next_clause(units, span)
        is_subject = term_span[0] == sentence[0]
        return _truncate_apposition(units, span, is_subject) if "apposition" in match.cue.checks else span
    clause_starts = [unit + 1 for unit in range(sentence[0], capture[0]) if units.match_condition(unit, ";|:")]
    span = range(max(clause_starts, default=sentence[0]), capture.stop)
    is_phrase = _truncate_at_predicate(units, span) == span and not units.match_condition(span[0], "ADV")
    is_phrase = is_phrase and not units.match_condition(span[-1], "PRON|CCONJ|SCONJ")
    return span if is_phrase or match.cue.is_custom else range(0)


def _truncate_at_next_clause(units: ChunkSequence, span: range) -> range:
    """Return the part of `span` before a clause with a subject of its own: "…, whereas a vein is…".

    The last item of a list, as in "comfort, advice, and help received from friends", starts no clause.
    """
    rules = units.chunks.corpus.language.resources.definitions
    for unit in span[1:-1]:
        has_conjunction = units.match_condition(unit, ",") and units.match_condition(unit + 1, rules.clause_boundary)
        is_list_end = unit - 2 > span[0] and units.match_condition(unit - 2, ",") and units.is_noun(unit - 1)
        has_conjunction = has_conjunction and not (is_list_end and units.chunks.is_conjunction[units.head[unit + 1]])
        if has_conjunction or units.match_condition(unit, ";"):
            for next_unit in range(unit + 1 + has_conjunction, span.stop):
                if units.match_condition(next_unit, rules.subordinator):
                    break
                if units.match_condition(next_unit, rules.predicate):
                    if next_unit > unit + 2:
                        return range(span[0], unit)
                    break
    return span


def _truncate_apposition(units: ChunkSequence, span: range, is_subject: bool) -> range:
    """Return the apposition at the start of `span`, or an empty range if its end is ambiguous.

    An apposition to the subject ends before the predicate. Any other must run to the end with no punctuation.
    """
    apposition = _truncate_at_predicate(units, span)
    has_punctuation = any(units.match_condition(unit, "PUNCT") for unit in apposition[:-1])
    if is_subject:
        return apposition if _is_one_clause(units, apposition) else range(0)
    return range(0) if has_punctuation or apposition != span else span


def _is_one_clause(units: ChunkSequence, span: range) -> bool:
    """Return whether no predicate in `span` directly follows a punctuation mark, as a resumed main clause does."""
    return not any(
        units.match_condition(unit, "VerbForm=Fin") and units.match_condition(unit - 1, "PUNCT") for unit in span
    )


def _find_last_token(units: ChunkSequence, span: range) -> int:
    """Return the last token of `span`, including closing quotes and brackets but not terminal punctuation."""
    shard = units.chunks.shard
    content_units = [unit for unit in span if not units.match_condition(unit, ".|;|,")] or [span[0]]
    if content_units[-1] + 1 in units.get_sentence_range(content_units[-1]):
        return int(units.first[content_units[-1] + 1]) - 1
    return int(shard.bounds[shard.sentence[units.last[content_units[-1]]] + 1]) - 1


def _has_main_predicate(units: ChunkSequence, definition_span: range) -> bool:
    """Return whether `definition_span` contains a main-clause predicate.

    If so, the dash introduces an apposition to the subject: «Продавец - лицо, которое торгует, обязан…».
    """
    rules = units.chunks.corpus.language.resources.definitions
    is_subordinate = False
    for unit in definition_span:
        if units.match_condition(unit, rules.subordinator):
            is_subordinate = True
        elif units.match_condition(unit, rules.modal) and not is_subordinate:
            return True
        elif units.match_condition(unit, rules.predicate):
            is_subordinate = False
    return _truncate_at_predicate(units, definition_span) != definition_span


def _truncate_at_predicate(units: ChunkSequence, definition_span: range) -> range:
    """Return the part of `definition_span` before the main-clause predicate.

    A comma must precede the predicate, or the boundary is ambiguous: «Право авторства, то есть право признаваться
    автором, неотчуждаемо».
    """
    rules = units.chunks.corpus.language.resources.definitions
    last_word_units = [unit for unit in definition_span if not units.match_condition(unit, "PUNCT")][-1:]
    for unit in definition_span:
        if units.match_condition(unit, rules.subordinator):
            has_final_predicate = units.match_condition(last_word_units[0], rules.predicate) and units.is_preceded_by(
                last_word_units[0], ","
            )
            return range(definition_span[0], last_word_units[0]) if has_final_predicate else definition_span
        if units.match_condition(unit, rules.predicate):
            return range(definition_span[0], unit if units.match_condition(unit - 1, ",") else definition_span[0])
    return definition_span


def _find_head_unit(units: ChunkSequence, definition_span: range) -> int | None:
    """Return the unit of the noun that heads `definition_span`, or None if there is none in a direct case."""
    direct_case_condition = "!Case=Gen,Dat,Ins,Loc"
    premodifier = units.chunks.corpus.language.resources.definitions.premodifier
    for unit in definition_span[:MAX_WORDS_BEFORE_GENUS]:
        is_phrase_initial = all(
            units.match_condition(previous_unit, premodifier) for previous_unit in range(definition_span[0], unit)
        )
        if units.is_noun(unit) and units.match_condition(unit, direct_case_condition):
            if is_phrase_initial:
                return unit
            if units.match_condition(
                definition_span[0], "ADJ|VerbForm=Part&Case=Nom,Acc"
            ) and not units.match_condition(unit - 1, "ADP"):
                return unit
        elif units.match_condition(unit, "VerbForm=Fin,Inf|SCONJ") or (is_phrase_initial and units.is_noun(unit)):
            return None
    return None


def _extract_broader_term(units: ChunkSequence, unit: int, phrase: NounPhrase) -> tuple[NounPhrase | None, str]:
    """Return the broader term that `phrase` at `unit` denotes and its relation, or (None, "") if there is none."""
    chunks = units.chunks
    head, language = phrase.first + phrase.head, chunks.corpus.language
    lemma, rules = chunks.get_lemma(head), language.resources.definitions
    if lemma in rules.collection_nouns.split():
        return None, ""
    for shell_nouns, relation in ((rules.kind_nouns, "genus"), (rules.part_nouns, "whole")):
        if lemma in shell_nouns.split() and (head < units.last[unit] or lemma in get_generic_nouns(language)):
            complement = chunks.extract_phrase(head + 1, int(units.last[unit]))
            return (complement, relation) if complement and is_term(chunks, complement) else (None, "")
    following_units = range(unit + 1, units.get_sentence_range(unit).stop)
    is_coordinated = (
        len(following_units) > 1
        and units.match_condition(following_units[0], ",|CCONJ")
        and units.is_noun(following_units[1])
    )
    if is_coordinated and (head == units.last[unit] or units.shard.tag[following_units[1]] == units.shard.tag[unit]):
        return None, ""
    has_continuation = bool(following_units) and (
        is_coordinated or not units.match_condition(following_units[0], "PUNCT")
    )
    if phrase.is_truncated or has_continuation or len(phrase.words) > MAX_GENUS_WORDS:
        return chunks.build_phrase(phrase.first, head, head), "genus"
    return phrase, "genus"
