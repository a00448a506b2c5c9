"""Conversion of annotated sentences to the gold labels of the tagger and the parser."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

import numpy as np

from slovnik.core.arrays import Ints
from slovnik.core.tags import Tag, parse_features
from slovnik.nlp.labeler import CORE_RELATIONS
from slovnik.nlp.linear import compile_kernel
from slovnik.nlp.network import get_arc_bucket
from slovnik.nlp.parser import LEFT, RIGHT, SHIFT
from slovnik.nlp.readings import FORM, LEMMA, TAG_INDEX
from slovnik.nlp.tagged_words import TaggedWords, build_tagged_words, get_distance_bucket
from slovnik.nlp.tagger import TaggerInput, build_tagger_input
from slovnik.nlp.vocabulary import Readings, Vocabulary
from training.annotation.treebanks import Sentence, build_sentence_table

_MIN_RELATION_FREQUENCY = 30
_SIMILAR_POS_GROUPS = [
    {"NOUN", "PROPN"},
    {"ADJ", "DET", "NUM"},
    {"PRON", "DET"},
    {"VERB", "AUX"},
    {"CCONJ", "SCONJ"},
    {"ADV", "PART"},
]


@dataclass(frozen=True)
class Examples:
    readings: Readings
    form_ids: Ints
    text: TaggerInput
    expected: Ints
    """For each token, a bit mask of the readings that best match its annotation."""
    heads: Ints
    """The index of each token's head: -1 for a root, and below -1 if the sentence has no tree."""
    relations: list[str]

    @property
    def expected_rows(self) -> Ints:
        """The first of the best-matching readings of each token."""
        rows: Ints = self.text.first + np.log2(self.expected & -self.expected).astype(np.int64)
        return rows


@dataclass(frozen=True)
class Trees:
    """The gold syntax of `words`. A row of `transitions` or `arcs` that starts with 0 is padding."""

    words: TaggedWords
    heads: Ints
    relations: list[str]
    labels: Ints
    """Indices into `relations`."""
    actions: Ints
    """Two for each word: those of a sentence start at twice its first row. They are -1 if it has no valid tree."""
    transitions: Ints
    """Two states for each word, as the top, second and next word, their distance bucket, and the action."""
    arcs: Ints
    """For each word, its row, its head, their distance bucket, and the label."""


def build_examples(sentences: Sequence[Sentence], vocabulary: Vocabulary) -> Examples:
    """Return the tagger input and the gold readings, heads and relations of `sentences`."""
    sentence_table = build_sentence_table(sentences)
    readings = vocabulary.get_readings(sentence_table.spellings)
    tags = [readings.tags[index] for index in readings.rows[:, TAG_INDEX].tolist()]
    bounds = readings.bounds.tolist()
    tokens = [token for sentence in sentences for token in sentence]

    @cache
    def compute_best_reading_mask(form: int, lemma: str, pos: str, features: str) -> int:
        scores = [
            _score_tag_similarity(tags[row], pos, features)
            + 5 * (normalize_lemma(readings.lemmas[row]) == normalize_lemma(lemma))
            for row in range(bounds[form], bounds[form + 1])
        ]
        best_score = max(scores)
        return sum(1 << index for index, score in enumerate(scores) if score == best_score)

    expected = [
        compute_best_reading_mask(form, *token[1:4])
        for form, token in zip(sentence_table.form.tolist(), tokens, strict=True)
    ]
    heads = np.array([token.head for token in tokens])
    heads = np.where(
        heads > 0, heads - 1 + sentence_table.bounds[:-1].repeat(np.diff(sentence_table.bounds)), heads - 1
    )
    text = build_tagger_input(readings, sentence_table.form, sentence_table.bounds)
    return Examples(
        readings, sentence_table.form, text, np.array(expected, np.int64), heads, [token.relation for token in tokens]
    )


def build_trees(examples: Examples) -> Trees:
    words = build_tagged_words(examples.text.rows, examples.expected_rows, examples.text.bounds)
    heads = compute_word_heads(examples, words)
    frequent_relations = {
        name for name, count in Counter(examples.relations).items() if count >= _MIN_RELATION_FREQUENCY
    }
    relations = [*CORE_RELATIONS, *sorted(frequent_relations - {*CORE_RELATIONS, "punct", "_", ""})]
    labels = encode_gold_labels(examples, words, relations)
    actions = np.full(2 * len(heads), -1)
    for start, end in pairwise(words.bounds.tolist()):
        if start < end and heads[start] >= 0:
            sentence_actions = derive_transitions((heads[start:end] - start).clip(-1).tolist())
            actions[2 * start : 2 * start + len(sentence_actions)] = sentence_actions
    transitions, arcs = np.zeros((len(actions), 5), np.int32), np.zeros((len(heads), 4), np.int32)
    _fill_decisions(words.bounds, heads, labels, actions, np.zeros_like(heads), transitions, arcs)
    return Trees(words, heads, relations, labels, actions, transitions.reshape(-1, 2, 5), arcs)


@compile_kernel
def _fill_decisions(
    bounds: Ints, heads: Ints, labels: Ints, actions: Ints, stack: Ints, transitions: Ints, arcs: Ints
) -> None:
    """Fill `Trees.transitions` by replaying `actions` on `stack`, and `Trees.arcs` from `heads` and `labels`."""
    for sentence in range(len(bounds) - 1):
        next_word, end, depth = bounds[sentence], bounds[sentence + 1], 0
        for step in range(2 * next_word, 2 * end - 1):
            if actions[step] < 0:
                break
            if depth > 1:
                state = transitions[step]
                state[0], state[1], state[2] = stack[depth - 1], stack[depth - 2], next_word if next_word < end else 0
                state[3], state[4] = get_distance_bucket(stack[depth - 1] - stack[depth - 2]), actions[step]
            if actions[step] == SHIFT:
                stack[depth] = next_word
                depth, next_word = depth + 1, next_word + 1
            else:
                depth -= 1
                stack[depth - 1] = stack[depth] if actions[step] == LEFT else stack[depth - 1]
    for word in range(len(heads)):
        if heads[word] > 0 and labels[word]:
            arc = arcs[word]
            arc[0], arc[1], arc[2], arc[3] = word, heads[word], get_arc_bucket(word, heads[word]), labels[word]


def encode_gold_labels(examples: Examples, words: TaggedWords, relations: list[str]) -> Ints:
    """Return the index in `relations` of the gold relation of each row of `words`, or 0 if it is not listed."""
    index_by_relation = {name: index for index, name in enumerate(relations)}
    return np.append(0, np.array([index_by_relation.get(name, 0) for name in examples.relations])[words.tokens])


def mask_rare_words(text: TaggerInput, min_frequency: int) -> TaggerInput:
    """Return `text` with other form and lemma hashes for the forms that occur fewer than `min_frequency` times.

    Weights that are trained on these hashes never apply at run time. Otherwise a few occurrences in one use, such as
    the adjective «mass», would outweigh the dictionary.
    """
    form_hashes, counts = np.unique(text.rows[text.first, FORM], return_counts=True)
    is_rare = np.isin(text.rows[:, FORM], form_hashes[counts < min_frequency])
    rows = text.rows.copy()
    for column in (FORM, LEMMA):
        rows[is_rare, column] = ~rows[is_rare, column]
    return text._replace(rows=rows)


def normalize_lemma(lemma: str) -> str:
    return lemma.lower().replace("ё", "е")


@cache
def _score_tag_similarity(tag: Tag, pos: str, features: str) -> int:
    """Score how closely `tag` matches the gold `pos` and `features`. A case mismatch has the largest penalty."""
    reading_features, gold_features = (
        parse_features(tag.features.replace("=Par|", "=Gen|")),
        parse_features(features.replace("=Par|", "=Gen|")),
    )
    score = 6 if tag.pos == pos else 4 if any({tag.pos, pos} <= pos_group for pos_group in _SIMILAR_POS_GROUPS) else 0
    if (pos, tag.pos) == ("PROPN", "NOUN"):
        score = 0  # A gold proper noun must not match a homographic form of a rare common noun.
    score += "Case" in reading_features and "Case" in gold_features
    for name in reading_features.keys() & gold_features.keys():
        if reading_features[name] != gold_features[name]:
            score -= 6 if name == "Case" else 1
    return score


def compute_word_heads(examples: Examples, words: TaggedWords) -> Ints:
    """Return the head row of each row of `words`: 0 for a root, and negative if the sentence has no tree."""
    row_by_token = np.zeros(len(examples.heads), np.int64)
    row_by_token[words.tokens] = np.arange(1, len(words.rows))
    heads = examples.heads[words.tokens]
    while (has_punctuation_head := (heads >= 0) & (row_by_token[heads.clip(0)] == 0)).any():
        heads[has_punctuation_head] = examples.heads[heads[has_punctuation_head]]
    return np.append(0, np.where(heads >= 0, row_by_token[heads.clip(0)], heads + 1))


def derive_transitions(heads: list[int]) -> list[int]:
    """Return the arc-standard transitions that build the tree `heads` (0-based; -1 for the root), or [] if none do.

    Non-projective arcs are lifted until the tree is projective.
    """
    heads = heads.copy()
    while True:
        unattached_child_counts = [0] * (len(heads) + 1)
        for head in heads:
            unattached_child_counts[head] += 1
        if unattached_child_counts[-1] != 1:
            return []
        stack: list[int] = []
        actions = []
        for word in range(len(heads)):
            stack.append(word)
            actions.append(SHIFT)
            while len(stack) > 1:
                if heads[stack[-2]] == stack[-1] and not unattached_child_counts[stack[-2]]:
                    actions.append(LEFT)
                    del stack[-2]
                elif heads[stack[-1]] == stack[-2] and not unattached_child_counts[stack[-1]]:
                    actions.append(RIGHT)
                    del stack[-1]
                else:
                    break
                unattached_child_counts[stack[-1]] -= 1
        if len(stack) == 1:
            return actions
        nonprojective_words = [
            word for word in stack if heads[word] >= 0 and heads[heads[word]] >= 0 and _is_nonprojective(heads, word)
        ]
        if not nonprojective_words:
            return []
        word = min(nonprojective_words, key=lambda word: abs(heads[word] - word))
        heads[word] = heads[heads[word]]


def _is_nonprojective(heads: list[int], word: int) -> bool:
    """Return whether the arc from `heads[word]` to `word` spans a token that its head does not dominate."""
    left, right = sorted((word, heads[word]))
    for token in range(left + 1, right):
        while token not in (-1, heads[word]):
            token = heads[token]
        if token == -1:
            return True
    return False
