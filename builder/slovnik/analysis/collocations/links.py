"""Matching of a relation's links against the tokens of a shard."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from slovnik.analysis.collocations.tree import NONE, DependencyTree
from slovnik.core.arrays import Ints, Mask
from slovnik.core.identity import normalize_text
from slovnik.core.resources.collocations import CASES, Link, PairConstraints, Relation, SketchGrammar
from slovnik.corpus.store import Corpus, cache_per_corpus
from slovnik.linguistics.citation.lexicon import get_lexicon
from slovnik.query.patterns import find_matches, match_condition


class Arcs(NamedTuple):
    """The token indices of each pair occurrence, and its annotation confidence from 0 to 100."""

    head: Ints
    dependent: Ints
    confidence: Ints

    @classmethod
    def from_parts(cls, parts: Sequence["Arcs"]) -> "Arcs":
        return cls(*map(np.concatenate, zip(*parts, strict=True)))


class LinkFinder:
    def __init__(self, grammar: SketchGrammar, tree: DependencyTree) -> None:
        self.grammar, self.tree, self.shard, self.corpus = grammar, tree, tree.shard, tree.shard.corpus
        self.lexicon = get_lexicon(self.corpus)
        self.prepositions = self.tree.find_last_child(grammar.tokens.preposition)
        cases = self.lexicon.tags["Case"].replace("Par", "Gen")
        self.case_by_tag = np.array([CASES.index(case) if case in CASES else 0 for case in cases], np.int8)
        """Indices into `CASES`."""

    def find_arcs(self, relation: Relation) -> Arcs:
        head, dependent, confidence = Arcs.from_parts([self._match_link(link, relation) for link in relation.links])
        _, unique_rows = np.unique(head.astype(np.int64) * len(self.shard) + dependent, return_index=True)
        return Arcs(head[unique_rows], dependent[unique_rows], confidence[unique_rows])

    def _match_link(self, link: Link, relation: Relation) -> Arcs:
        shard, tree = self.shard, self.tree
        if link.pattern:
            captures = find_matches(link.pattern, shard).captures
            head, dependent = captures["head"].end - 1, captures["dependent"].end - 1
            keep_mask = match_condition(link.head, shard, head) & match_condition(link.dependent, shard, dependent)
            keep_mask &= self.corpus.is_word[shard.word[head]] & self.corpus.is_word[shard.word[dependent]]
            confidence = np.full(len(head), 100)
        else:
            child = tree.find_dependents(link.head if link.inverted else link.dependent)
            parent = shard.head[child]
            head, dependent = (child, parent) if link.inverted else (parent, child)
            keep_mask = match_condition(link.dependent if link.inverted else link.head, shard, parent)
            checked_styles = ("governed",) if self.grammar.free_adpositions else ("object", "subject", "governed")
            if relation.cite in checked_styles and not link.inverted:
                keep_mask &= (self.prepositions[dependent] != NONE) == link.preposition
            confidence = shard.head_confidence[child].astype(np.int64)
        keep_mask &= (abs(head - dependent) <= link.within) & (shard.word[head] != shard.word[dependent])
        head, dependent, confidence = head[keep_mask], dependent[keep_mask], confidence[keep_mask]

        keep_mask = self._match_agreement(link, head, dependent) & self._match_constraints(link, head, dependent)
        if link.preposition:
            keep_mask &= self._match_government(self.prepositions[dependent], dependent, head)
        head, dependent, confidence = head[keep_mask], dependent[keep_mask], confidence[keep_mask]
        confidence = np.minimum(confidence, np.minimum(shard.tag_confidence[head], shard.tag_confidence[dependent]))
        is_penalized = tree.has_punctuation_between(head, dependent) & (not link.commas)
        for constraints in link.doubts:
            is_penalized |= (
                match_condition(constraints.head, shard, head)
                & match_condition(constraints.dependent, shard, dependent)
                & self._match_constraints(constraints, head, dependent)
            )
        return Arcs(head, dependent, confidence >> is_penalized)

    def _match_constraints(self, constraints: PairConstraints, head: Ints, dependent: Ints) -> Mask:
        """Test the distance, the word order and the children that `constraints` requires or forbids."""
        mask: Mask = abs(head - dependent) > constraints.beyond
        if constraints.first:
            mask &= (head < dependent) == (constraints.first == "head")
        for tokens, condition, is_required in (
            (head, constraints.head_with, True),
            (head, constraints.head_without, False),
            (dependent, constraints.dependent_with, True),
            (dependent, constraints.dependent_without, False),
        ):
            if condition:
                mask &= (self.tree.find_last_child(condition)[tokens] != NONE) == is_required
        return mask

    def _match_agreement(self, link: Link, head: Ints, dependent: Ints) -> Mask:
        mask = np.ones(len(head), bool)
        for category in set(link.agree) & set(self.corpus.tags):
            head_value, dependent_value = (
                _encode_agreement_values(self.corpus, category).take(self.shard.tag[tokens])
                for tokens in (head, dependent)
            )
            mask &= (head_value == dependent_value) | (head_value == NONE) | (dependent_value == NONE)
        return mask

    def _match_government(self, preposition: Ints, dependent: Ints, head: Ints) -> Mask:
        """Test that `preposition` is one word, precedes `dependent` with no `head` between, and governs its case."""
        shard = self.shard
        mask: Mask = (
            (self.tree.find_last_child("@fixed")[preposition] == NONE)
            & (preposition != NONE)
            & ((preposition < dependent) | self.grammar.free_adpositions)
        )
        mask &= (head < preposition) | (head > dependent)
        if self.grammar.government:
            word_ids, rows = np.unique(shard.word[preposition], return_inverse=True)
            governed_cases = [
                self.grammar.government.get(normalize_text(self.lexicon.lemmas[word_id]), ()) for word_id in word_ids
            ]
            is_allowed = np.array([[case in cases for case in CASES] for cases in governed_cases], bool)
            mask &= is_allowed.reshape(-1, len(CASES))[rows, self.case_by_tag[shard.tag[dependent]]]
        return mask


@cache_per_corpus
def _encode_agreement_values(corpus: Corpus, category: str) -> Ints:
    """Return the code of each tag's value of `category`, or NONE if the tag agrees with every value."""
    values = corpus.tags[category].replace({"Par": "Gen"} if category == "Case" else {})
    is_unmarked = np.asarray(values == "") | (get_lexicon(corpus).is_plural if category == "Gender" else False)
    return np.where(is_unmarked, NONE, values.factorize()[0])
