"""Predicts the dependency relation between each word and its head, using features of the complete tree."""

from typing import NamedTuple

import numpy as np

from slovnik.core.arrays import Floats, Ints
from slovnik.nlp.linear import (
    MAX_OUTCOMES,
    Features,
    Integer,
    ScoringBuffers,
    compile_kernel,
    compile_subroutine,
    create_buffers,
    hash_features,
)
from slovnik.nlp.matrices import pack_weights
from slovnik.nlp.network import LOGIT_SCALE, Classifier, Encoding, Mixing, compute_relation_logits
from slovnik.nlp.parser import get_child_role_mask
from slovnik.nlp.readings import AGREES, LINKING_ROLES, MAY_AGREE, PAUSES, ROLE, Role
from slovnik.nlp.tagged_words import get_distance_bucket
from slovnik.nlp.tagger import encode_agreement

POSITIONS = (
    "this",
    "head",
    "grandhead",
    "edge",
    "left",
    "right",
    "marker",
    "head_marker",
    "sibling",
    "next_sibling",
    "auxiliary",
    "previous",
)
SCALAR_FEATURES = (
    "side",
    "distance",
    "pauses",
    "agreement",
    "may_agree",
    "children",
    "links",
    "siblings",
    "rivals",
    "taken",
    "last_label",
)
(
    EDGE,
    LEFTMOST,
    RIGHTMOST,
    MARKER,
    AUXILIARY,
    SIBLING,
    NEXT_SIBLING,
    CHILDREN,
    REPEATED_ROLES,
    ASSIGNED_RELATIONS,
    LABEL,
) = range(11)

CORE_RELATIONS = ("root", "nsubj", "nsubj:pass", "obj", "iobj", "cop", "aux:pass", "expl")
"""The first relations of every model. `ASSIGNED_RELATIONS` is a bit mask of those that a head's children have."""
_CORE_RELATION_COUNT = len(CORE_RELATIONS)
_ARGUMENT_ROLES = (
    1 << Role.NOMINATIVE | 1 << Role.ACCUSATIVE | 1 << Role.AUXILIARY | 1 << Role.NEGATION | 1 << Role.INFINITIVE
)
_INFORMATIVE_ROLES = LINKING_ROLES | 1 << Role.NOMINATIVE | 1 << Role.AUXILIARY | 1 << Role.NUMERAL


class Labeler(NamedTuple):
    features: Features
    weights: Ints
    relation_count: int
    mixing: Mixing
    classifier: Classifier


def predict_labels(labeler: Labeler, rows: Ints, encoding: Encoding, heads: Ints) -> tuple[Ints, Ints]:
    """Return the relation index of each row and its score margin over the second-best relation."""
    tree_context = compute_tree_context(rows, heads)
    margins = np.zeros(len(heads), np.int64)
    _label_words(
        labeler,
        pack_weights(labeler.classifier.weights.T),
        rows,
        encoding,
        heads,
        tree_context,
        create_buffers(),
        margins,
    )
    return tree_context[:, LABEL], margins


def compute_tree_context(rows: Ints, heads: Ints) -> Ints:
    """Return a row per word with the columns `EDGE` to `LABEL`: selected children, siblings and role masks."""
    tree_context = np.zeros((len(heads), LABEL + 1), np.int32)
    _fill_tree_context(rows, heads, tree_context)
    return tree_context


@compile_kernel
def _fill_tree_context(rows: Ints, heads: Ints, tree_context: Ints) -> None:
    for word in range(1, len(heads)):
        if not tree_context[word, EDGE]:
            tree_context[word, EDGE] = word
        head = heads[word]
        if not head:
            continue
        role_mask = 1 << rows[word, ROLE]
        if not tree_context[head, LEFTMOST]:
            tree_context[head, LEFTMOST] = word
            if word < head:
                tree_context[head, EDGE] = tree_context[word, EDGE]
        else:
            tree_context[word, SIBLING] = tree_context[head, RIGHTMOST]
            tree_context[tree_context[head, RIGHTMOST], NEXT_SIBLING] = word
        tree_context[head, RIGHTMOST] = word
        if role_mask & LINKING_ROLES and (
            not tree_context[head, MARKER] or rows[tree_context[head, MARKER], ROLE] == Role.COORDINATOR
        ):
            tree_context[head, MARKER] = word
        if role_mask & 1 << Role.AUXILIARY:
            tree_context[head, AUXILIARY] = word
        role_mask = get_child_role_mask(role_mask, np.int64(tree_context[word, CHILDREN]))
        tree_context[head, REPEATED_ROLES] |= tree_context[head, CHILDREN] & role_mask
        tree_context[head, CHILDREN] |= role_mask


@compile_kernel
def _label_words(
    labeler: Labeler,
    classifier_weights: Floats,
    rows: Ints,
    encoding: Encoding,
    heads: Ints,
    tree_context: Ints,
    buffers: ScoringBuffers,
    margins: Ints,
) -> None:
    logits, scores = buffers.logits, buffers.scores
    for word in range(1, len(heads)):
        if not heads[word]:
            margins[word] = 1 << 20
            continue
        compute_relation_logits(labeler.classifier, classifier_weights, encoding, word, heads[word], buffers)
        relation, margin = _find_best_relation(logits, labeler.relation_count)
        margin = margin * labeler.mixing.weight // LOGIT_SCALE
        if margin >= labeler.mixing.decisive_margin:
            margin *= 2  # substitutes for the perceptron's margin
        else:
            score_labels(labeler, rows, heads, tree_context, word, buffers)
            for outcome in range(labeler.relation_count):
                scores[outcome] += logits[outcome] * labeler.mixing.weight // LOGIT_SCALE
            relation, margin = _find_best_relation(scores, labeler.relation_count)
        margins[word] = margin
        set_label(heads, tree_context, word, relation)


@compile_subroutine
def _find_best_relation(scores: Ints, relation_count: int) -> tuple[int, int]:
    """Return the relation with the highest of `scores`, other than "root", and its margin over the second best."""
    best_relation, best_score, second_best_score = 1, int(scores[1]), -(1 << 30)
    for relation in range(2, relation_count):
        score = int(scores[relation])
        second_best_score = max(second_best_score, min(score, best_score))
        best_relation = relation if score > best_score else best_relation
        best_score = max(score, best_score)
    return best_relation, best_score - second_best_score


@compile_subroutine
def set_label(heads: Ints, tree_context: Ints, word: Integer, relation: Integer) -> None:
    tree_context[word, LABEL] = relation
    if relation < _CORE_RELATION_COUNT:
        tree_context[heads[word], ASSIGNED_RELATIONS] |= 1 << relation


@compile_subroutine
def score_labels(
    labeler: Labeler, rows: Ints, heads: Ints, tree_context: Ints, word: Integer, buffers: ScoringBuffers
) -> Integer:
    """Write the score of each relation for `word` to `buffers.scores`, and return the feature count."""
    positions, atoms, weight_offsets, scores = buffers.positions, buffers.atoms, buffers.weight_offsets, buffers.scores
    head = heads[word]
    positions[0], positions[1], positions[2] = word, head, heads[head]
    for column_offset in range(4):
        positions[3 + column_offset] = tree_context[word, EDGE + column_offset]
    positions[7] = tree_context[head, MARKER]
    positions[8], positions[9] = tree_context[word, SIBLING], tree_context[word, NEXT_SIBLING]
    positions[10] = tree_context[head, AUXILIARY]
    positions[11] = tree_context[word, EDGE] - 1 if word > head else 0
    left_word, right_word = (word, head) if word < head else (head, word)
    role_mask = get_child_role_mask(1 << rows[word, ROLE], np.int64(tree_context[word, CHILDREN]))
    atoms[0] = word < head
    atoms[1] = get_distance_bucket(right_word - left_word) * 2 + atoms[0]
    atoms[2] = (rows[right_word, PAUSES] != rows[left_word, PAUSES]) * 2 + atoms[0]
    atoms[3] = encode_agreement(rows, word, head)
    atoms[4] = rows[word, MAY_AGREE] & rows[head, AGREES] != 0
    atoms[5] = tree_context[word, CHILDREN]
    atoms[6] = atoms[5] & _INFORMATIVE_ROLES
    atoms[7] = (tree_context[head, CHILDREN] & ~role_mask | tree_context[head, REPEATED_ROLES]) & _ARGUMENT_ROLES
    atoms[8] = tree_context[head, REPEATED_ROLES] & role_mask != 0
    atoms[9] = tree_context[head, ASSIGNED_RELATIONS]
    atoms[10] = tree_context[tree_context[word, SIBLING], LABEL]
    feature_count = hash_features(labeler.features, rows, len(labeler.weights), buffers)
    for relation in range(MAX_OUTCOMES):
        scores[relation] = 0
    for index in range(feature_count):
        weights = labeler.weights[weight_offsets[index] :]
        for relation in range(MAX_OUTCOMES):
            scores[relation] += weights[relation]
    return feature_count
