"""The error model: which lemmas are confusable, and the cost of each confusion."""

import re
from functools import lru_cache

from rapidfuzz.distance import OSA, Postfix

from slovnik.core.language import Language
from slovnik.linguistics.orthography import get_orthography

TYPO_COST, PARONYM_COST, PREFIX_CHANGE_COST, SUFFIX_CHANGE_COST, DOUBLE_TYPO_COST = 0.0, 0.0, 1.5, 0.7, 2.7
"""Costs are subtracted from the log-odds score of a candidate correction."""
MAX_SHORT_WORD_LENGTH, SHORT_WORD_COST = 3, 1.0
MIN_LONG_WORD_LENGTH = 6


class ConfusionModel:
    def __init__(self, language: Language) -> None:
        rules = language.resources.variants.paronyms
        self.get_stem = get_orthography(language).get_stem
        self.paronym_pairs = {
            frozenset((lemma, paronym))
            for group in rules.listed
            for lemma in group.split()
            for paronym in group.split()
        }
        self.suffix_pattern, self.verb_suffix_pattern, self.prefix_pattern, self.negation_pattern = map(
            re.compile, (rules.suffix, rules.verb_suffix, rules.prefix, rules.negation)
        )
        self.get_root = lru_cache(maxsize=None)(lambda lemma: self.suffix_pattern.sub("", lemma))

    def compute_cost(
        self, observed_lemma: str, observed_pos: str, suggested_lemma: str, suggested_pos: str, is_single_edit: bool
    ) -> float | None:
        """Return the cost of the confusion, or None if the lemmas are dissimilar or differ only in grammar.

        `is_single_edit` is true if the observed form is one edit from a form of `suggested_lemma`.
        """
        if frozenset((observed_lemma, suggested_lemma)) in self.paronym_pairs:
            return PARONYM_COST
        distance = 1 if is_single_edit else OSA.distance(observed_lemma, suggested_lemma, score_cutoff=2)
        shares_root = observed_pos == suggested_pos and self.get_root(observed_lemma) == self.get_root(suggested_lemma)
        if distance > 2 and not shares_root:
            return None
        if self._differs_in_grammar(observed_lemma, observed_pos, suggested_lemma, suggested_pos):
            return None
        min_length = min(len(observed_lemma), len(suggested_lemma))
        if distance == 1:
            edit_cost = PREFIX_CHANGE_COST if self._differs_in_prefix(observed_lemma, suggested_lemma) else TYPO_COST
            return SHORT_WORD_COST * (min_length <= MAX_SHORT_WORD_LENGTH) + edit_cost
        if shares_root:
            return SUFFIX_CHANGE_COST
        if observed_pos == suggested_pos and min_length >= MIN_LONG_WORD_LENGTH:
            return DOUBLE_TYPO_COST + PREFIX_CHANGE_COST * self._differs_in_prefix(observed_lemma, suggested_lemma)
        return None

    def _differs_in_grammar(
        self, observed_lemma: str, observed_pos: str, suggested_lemma: str, suggested_pos: str
    ) -> bool:
        """Test whether the lemmas differ only in negation, aspect, voice or part of speech."""
        if self.negation_pattern.sub("", observed_lemma) == self.negation_pattern.sub("", suggested_lemma):
            return True
        if observed_pos == suggested_pos == "VERB":
            return self.verb_suffix_pattern.sub("", observed_lemma) == self.verb_suffix_pattern.sub("", suggested_lemma)
        return observed_pos != suggested_pos and self.get_stem(observed_lemma) == self.get_stem(suggested_lemma)

    def _differs_in_prefix(self, observed_lemma: str, suggested_lemma: str) -> bool:
        common_suffix_length = Postfix.similarity(observed_lemma, suggested_lemma)
        return any(
            self.prefix_pattern.fullmatch(observed_lemma[:-stem_length])
            and self.prefix_pattern.fullmatch(suggested_lemma[:-stem_length])
            for stem_length in range(MAX_SHORT_WORD_LENGTH, common_suffix_length + 1)
        )
