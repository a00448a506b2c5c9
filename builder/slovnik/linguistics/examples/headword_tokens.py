"""Decides whether a token shows its word well enough for the sentence to be an example of that word."""

import numpy as np

from slovnik.core.arrays import Mask
from slovnik.corpus.store import Corpus, Shard, cache_per_corpus
from slovnik.linguistics.hyphens import match_joining_hyphens
from slovnik.query.patterns import match_condition

MIN_HEADWORD_CONFIDENCE = 90
"""The lowest tag confidence, in percent, of the headword in an example."""


def match_illustrative_tokens(shard: Shard) -> Mask:
    """Match the confidently tagged tokens, except those that do not act as a separate word of their part of speech.

    These are a verb that is used as an attribute ("running water"), a word inside a fixed expression or a hyphenated
    compound, and a common word that has a capital in mid-sentence because it belongs to a name or a title.
    """
    is_capitalized, is_common_word = _classify_vocabulary(shard.corpus)
    is_word = shard.corpus.is_word[shard.word]
    follows_word = np.roll(is_word, 1)
    follows_word[shard.bounds[:-1]] = False
    is_name_part = is_capitalized[shard.form] & is_common_word[shard.word] & follows_word
    is_joiner = match_joining_hyphens(shard)
    is_compound_part = np.roll(is_joiner, 1) | np.roll(is_joiner, -1) | match_condition("@fixed", shard)
    is_attribute = match_condition("VERB&@amod|@compound", shard) & (shard.head > np.arange(len(shard)))
    is_confident = shard.tag_confidence >= MIN_HEADWORD_CONFIDENCE
    return np.asarray(is_confident & ~is_name_part & ~is_compound_part & ~is_attribute)


@cache_per_corpus
def _classify_vocabulary(corpus: Corpus) -> tuple[Mask, Mask]:
    """Return masks of the capitalized forms and of the words whose lemma is in lowercase."""
    initials, lemmas = corpus.forms["text"].str[:1], corpus.words["lemma"]
    is_common_word = np.asarray(lemmas == lemmas.str.lower()) & ~corpus.has_regular_capital
    return np.asarray(initials != initials.str.lower()), is_common_word
