"""Morphological tagger: selects one reading per token with a left-to-right beam search."""

from typing import NamedTuple

import numpy as np

from slovnik.core.arrays import Ints
from slovnik.nlp.beam import (
    ACTION,
    MAX_MARGIN,
    PARENT,
    REGRET,
    STATE,
    STEP,
    Beam,
    add_node,
    create_beam,
    is_dominated,
    propagate_regrets,
    prune_beam,
)
from slovnik.nlp.linear import (
    Features,
    Integer,
    ScoringBuffers,
    compile_kernel,
    compile_subroutine,
    compute_score,
    create_buffers,
)
from slovnik.nlp.network import LOGIT_SCALE, Mixing, ReadingScores
from slovnik.nlp.readings import (
    AGREES,
    CASE,
    GENDER,
    LEMMA,
    MAY_AGREE,
    MODIFIER_ROLES,
    NOUN_ROLES,
    NUMBER,
    PERSON,
    POS,
    PREDICATE_ROLES,
    ROLE,
    ROLES,
    Role,
)
from slovnik.nlp.vocabulary import Readings

POSITIONS = (
    "this",
    "-2",
    "-1",
    "+1",
    "+2",
    "+3",
    "next_verb",
    "next_noun",
    "last",
    "second_last",
    "preposition",
    "verb",
    "noun",
    "modifier",
    "subject",
)
SCALAR_FEATURES = (
    "fits_next",
    "fits_next_noun",
    "fits_next_verb",
    "verb_distance",
    "with_last",
    "with_noun",
    "with_modifier",
    "with_verb",
    "with_subject",
    "clause",
    "phrase",
)
# State columns: reading rows, then the role mask of the clause and the case of the phrase.
LAST, SECOND_LAST, PREPOSITION, VERB, NOUN, MODIFIER, SUBJECT, CLAUSE, PHRASE = range(STATE, STATE + 9)

_CLAUSE_BOUNDARY_ROLES = 1 << Role.PUNCTUATION | 1 << Role.SUBORDINATOR
_VERB_ROLES = (
    1 << Role.FINITE
    | 1 << Role.SHORT
    | 1 << Role.AUXILIARY
    | 1 << Role.INFINITIVE
    | 1 << Role.GERUND
    | 1 << Role.PARTICIPLE
)
_PRENOMINAL_ROLES = MODIFIER_ROLES | 1 << Role.ADVERB | 1 << Role.COORDINATOR | 1 << Role.NUMERAL | 1 << Role.NEGATION
_CLAUSE_ROLES = PREDICATE_ROLES | 1 << Role.NOMINATIVE | 1 << Role.ACCUSATIVE | 1 << Role.NEGATION
_MAX_LOOKAHEAD_TOKENS = 10


class Tagger(NamedTuple):
    word_features: Features
    """Features that are independent of earlier decisions, and so are scored once for all paths."""
    path_features: Features
    weights: Ints
    width: int
    max_score_gap: int
    mixing: Mixing


class TaggerInput(NamedTuple):
    """Token `i` has the readings `rows[first[i]:last[i]]`."""

    rows: Ints
    first: Ints
    last: Ints
    bounds: Ints


def build_tagger_input(readings: Readings, form_ids: Ints, bounds: Ints) -> TaggerInput:
    start_rows, end_rows = readings.bounds[:-1][form_ids], readings.bounds[1:][form_ids]
    return TaggerInput(readings.rows, start_rows, end_rows, bounds.astype(np.int64))


def predict_tags(tagger: Tagger, tagger_input: TaggerInput, reading_scores: ReadingScores) -> tuple[Ints, Ints]:
    """Return each token's selected row and its score margin over any other lemma, part of speech or case."""
    reading_rows = np.zeros(len(tagger_input.first), np.int64)
    margins = np.full(len(tagger_input.first), MAX_MARGIN, np.int64)
    beam = create_beam(int(np.diff(tagger_input.bounds).max(initial=0)), tagger.width, tagger.max_score_gap)
    _tag_sentences(tagger, tagger_input, reading_scores, beam, create_buffers(), reading_rows, margins)
    return reading_rows, margins


@compile_kernel
def _tag_sentences(
    tagger: Tagger,
    tagger_input: TaggerInput,
    reading_scores: ReadingScores,
    beam: Beam,
    buffers: ScoringBuffers,
    reading_rows: Ints,
    margins: Ints,
) -> None:
    nodes, rows = beam.nodes, tagger_input.rows
    for sentence_index in range(len(tagger_input.bounds) - 1):
        start, end = tagger_input.bounds[sentence_index], tagger_input.bounds[sentence_index + 1]
        node_count = run_beam_search(tagger, tagger_input, reading_scores, start, end, beam, buffers)
        node = beam.best_nodes[end - start]
        for token_index in range(end - 1, start - 1, -1):
            reading_rows[token_index] = tagger_input.first[token_index] + nodes[node, ACTION]
            node = nodes[node, PARENT]
        propagate_regrets(beam, node_count)
        for node in range(1, node_count):
            token_index = start + nodes[node, STEP] - 1
            alternative_row = tagger_input.first[token_index] + nodes[node, ACTION]
            if nodes[node, REGRET] < margins[token_index] and _is_rival(
                rows, reading_rows[token_index], alternative_row
            ):
                margins[token_index] = nodes[node, REGRET]
    # For the readings that the network ruled out, doubling its score substitutes for the perceptron's.
    for token_index in range(len(margins)):
        for row in range(tagger_input.first[token_index], tagger_input.last[token_index]):
            logit = reading_scores.scores[reading_scores.offsets[token_index] + row - tagger_input.first[token_index]]
            gap = -(logit * tagger.mixing.weight // LOGIT_SCALE)
            if gap >= tagger.mixing.decisive_margin and _is_rival(rows, reading_rows[token_index], row):
                margins[token_index] = min(margins[token_index], 2 * gap)


@compile_subroutine
def _is_rival(rows: Ints, first_row: Integer, second_row: Integer) -> bool:
    """Return whether two readings differ in lemma, part of speech or case."""
    first, second = rows[first_row], rows[second_row]
    return bool((first[LEMMA] ^ second[LEMMA]) | (first[POS] ^ second[POS]) | (first[CASE] ^ second[CASE]))


@compile_subroutine
def run_beam_search(
    tagger: Tagger,
    tagger_input: TaggerInput,
    reading_scores: ReadingScores,
    start: Integer,
    end: Integer,
    beam: Beam,
    buffers: ScoringBuffers,
) -> Integer:
    """Fill `beam` for the tokens `start:end`, and return the node count."""
    node_count, active_count = np.int64(1), np.int64(1)
    beam.active_nodes[0] = 0
    for token_index in range(start, end):
        start_row, reading_count = (
            tagger_input.first[token_index],
            tagger_input.last[token_index] - tagger_input.first[token_index],
        )
        network_scores, candidate_count = buffers.logits, 0
        for reading_index in range(reading_count):
            logit = reading_scores.scores[reading_scores.offsets[token_index] + reading_index]
            network_scores[reading_index] = logit * tagger.mixing.weight // LOGIT_SCALE
            candidate_count += network_scores[reading_index] > -tagger.mixing.decisive_margin
        # One path with one candidate needs no scoring, except in training, where two searches must have equal scores.
        needs_scoring = candidate_count > 1 or active_count > 1 or beam.bias != 0
        if needs_scoring:
            extract_context_features(tagger_input, token_index, start, end, buffers)
        for reading_index in range(reading_count):
            buffers.scores[reading_index] = network_scores[reading_index]
            if candidate_count > 1 and network_scores[reading_index] > -tagger.mixing.decisive_margin:
                extract_word_features(tagger_input.rows, start_row + reading_index, buffers)
                buffers.scores[reading_index] += compute_score(
                    tagger.word_features, tagger_input.rows, tagger.weights, buffers
                )
        first_new_node = node_count
        for rank in range(active_count):
            if is_dominated(beam, rank):
                continue
            parent = np.int64(beam.active_nodes[rank])
            for reading_index in range(reading_count):
                if network_scores[reading_index] <= -tagger.mixing.decisive_margin:
                    continue
                action_score = np.int64(buffers.scores[reading_index])
                if needs_scoring:
                    extract_path_features(tagger_input.rows, start_row + reading_index, beam.nodes, parent, buffers)
                    action_score += compute_score(tagger.path_features, tagger_input.rows, tagger.weights, buffers)
                add_node(beam, node_count, parent, reading_index, action_score)
                node_count += 1
        active_count = np.int64(prune_beam(beam, first_new_node, node_count))
        for rank in range(active_count):
            _update_path_state(tagger_input.rows, start_row, beam.nodes, beam.active_nodes[rank])
    return node_count


@compile_subroutine
def extract_context_features(
    tagger_input: TaggerInput, token_index: Integer, start: Integer, end: Integer, buffers: ScoringBuffers
) -> None:
    """Write the positions of the neighbors of `token_index` to `buffers`. Only their spelling columns are valid."""
    rows, positions = tagger_input.rows, buffers.positions
    for position in range(1, 6):
        neighbor_index = token_index + position - (3 if position < 3 else 2)
        positions[position] = tagger_input.first[neighbor_index] if start <= neighbor_index < end else 0
    positions[6] = positions[7] = buffers.atoms[3] = 0
    is_in_noun_phrase = True
    for neighbor_index in range(token_index + 1, end):
        role_mask = rows[tagger_input.first[neighbor_index], ROLES]
        if is_in_noun_phrase and role_mask & NOUN_ROLES and not role_mask & MODIFIER_ROLES:
            positions[7] = tagger_input.first[neighbor_index]
        is_in_noun_phrase = is_in_noun_phrase and not positions[7] and role_mask & _PRENOMINAL_ROLES != 0
        if role_mask & PREDICATE_ROLES and not role_mask & (1 << Role.ADVERB | 1 << Role.COORDINATOR):
            positions[6] = tagger_input.first[neighbor_index]
            buffers.atoms[3] = 1 + (neighbor_index > token_index + 1) + (neighbor_index > token_index + 3)
        if positions[6] or role_mask == 1 << Role.PUNCTUATION or neighbor_index > token_index + _MAX_LOOKAHEAD_TOKENS:
            break


@compile_subroutine
def extract_word_features(rows: Ints, row: Integer, buffers: ScoringBuffers) -> None:
    positions, atoms = buffers.positions, buffers.atoms
    positions[0] = row
    agreement_mask = rows[row, AGREES]
    atoms[0] = agreement_mask & rows[positions[3], MAY_AGREE] != 0
    atoms[1] = agreement_mask & rows[positions[7], MAY_AGREE] != 0
    atoms[2] = agreement_mask & rows[positions[6], MAY_AGREE] != 0


@compile_subroutine
def extract_path_features(rows: Ints, row: Integer, nodes: Ints, node: Integer, buffers: ScoringBuffers) -> None:
    positions, atoms = buffers.positions, buffers.atoms
    extract_word_features(rows, row, buffers)
    for offset in range(7):
        positions[8 + offset] = nodes[node, LAST + offset]
    atoms[4] = encode_agreement(rows, row, np.int64(nodes[node, LAST]))
    atoms[5] = encode_agreement(rows, row, np.int64(nodes[node, NOUN]))
    atoms[6] = encode_agreement(rows, row, np.int64(nodes[node, MODIFIER]))
    atoms[7] = encode_agreement(rows, row, np.int64(nodes[node, VERB]))
    atoms[8] = encode_agreement(rows, row, np.int64(nodes[node, SUBJECT]))
    atoms[9] = nodes[node, CLAUSE]
    atoms[10] = nodes[node, PHRASE]


@compile_subroutine
def encode_agreement(rows: Ints, first_row: Integer, second_row: Integer) -> Integer:
    """Return a base-3 digit each for case, number, gender and person: 0 if unspecified, 1 if unequal, 2 if equal."""
    agreement_code = 0
    for column in (CASE, NUMBER, GENDER, PERSON):
        first_value, second_value = rows[first_row, column], rows[second_row, column]
        agreement_code = agreement_code * 3 + ((first_value != 0) & (second_value != 0)) * (
            1 + (first_value == second_value)
        )
    return agreement_code


@compile_subroutine
def _update_path_state(rows: Ints, start_row: Integer, nodes: Ints, node: Integer) -> None:
    """Compute the state columns of `node` from its parent and the reading that its action selects."""
    parent, row = nodes[node, PARENT], start_row + nodes[node, ACTION]
    for column in range(LAST, PHRASE + 1):
        nodes[node, column] = nodes[parent, column]
    nodes[node, SECOND_LAST] = nodes[parent, LAST]
    nodes[node, LAST] = row
    role_mask = 1 << rows[row, ROLE]
    has_preposition = nodes[parent, PREPOSITION] != 0
    if role_mask & _CLAUSE_BOUNDARY_ROLES:
        # A quotation mark may occur between a preposition and its noun.
        if rows[nodes[parent, LAST], ROLE] != Role.PREPOSITION:
            nodes[node, PREPOSITION] = 0
        nodes[node, CLAUSE] = 0
    elif role_mask & (NOUN_ROLES | 1 << Role.RELATIVE):
        nodes[node, NOUN] = row
        nodes[node, MODIFIER] = nodes[node, PREPOSITION] = 0
        if not role_mask & 1 << Role.GENITIVE:
            nodes[node, PHRASE] = rows[row, CASE] + 8 * has_preposition
        if rows[row, CASE] == Role.NOMINATIVE:
            nodes[node, SUBJECT] = row
    elif role_mask & 1 << Role.PREPOSITION:
        nodes[node, PREPOSITION] = row
        nodes[node, MODIFIER] = 0
    elif role_mask & (MODIFIER_ROLES | 1 << Role.NUMERAL) and (rows[row, CASE] or role_mask & 1 << Role.NUMERAL):
        nodes[node, MODIFIER] = row
    if role_mask & _VERB_ROLES and not (has_preposition and role_mask & MODIFIER_ROLES):
        nodes[node, VERB] = row
        nodes[node, PREPOSITION] = 0
        nodes[node, CLAUSE] = nodes[node, CLAUSE] & ~(1 << Role.ACCUSATIVE) | 1
        if not role_mask & MODIFIER_ROLES:
            nodes[node, MODIFIER] = 0
    if not has_preposition:
        nodes[node, CLAUSE] |= role_mask & _CLAUSE_ROLES
