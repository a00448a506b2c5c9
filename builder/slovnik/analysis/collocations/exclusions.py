"""The pairs that a word list keeps out of the entries, whatever their score."""

from collections.abc import Iterable

import numpy as np
import pandas as pd

from slovnik.core.arrays import Mask
from slovnik.core.columns import is_in
from slovnik.core.identity import normalize_text
from slovnik.core.resources.collocations import SketchGrammar
from slovnik.corpus.store import Corpus
from slovnik.linguistics.examples.scoring import is_offensive


def match_excluded_pairs(corpus: Corpus, grammar: SketchGrammar, pairs: pd.DataFrame) -> Mask:
    """Match the pairs with an offensive or a light word, those mostly inside a formula, and bare `light_heads`."""
    is_excluded_word = is_offensive(corpus) | _match_light_words(corpus, grammar)
    is_light_head = np.stack([_match_lemmas(corpus, relation.light_heads) for relation in grammar.relations.values()])
    return np.asarray(
        is_excluded_word[pairs["head"]]
        | is_excluded_word[pairs["dependent"]]
        | (2 * pairs["formulaic"] >= pairs["frequency"])
        | (is_light_head[pairs["relation"], pairs["head"]] & (pairs["cited_complement"] < 0))
    )


def _match_lemmas(corpus: Corpus, lemmas: Iterable[str]) -> Mask:
    return is_in(corpus.words["folded"], list(map(normalize_text, lemmas)))


def _match_light_words(corpus: Corpus, grammar: SketchGrammar) -> Mask:
    """Return a mask, by word id, of `grammar.light_words`, single characters and numerals."""
    lemmas = corpus.words["folded"]
    is_symbol = lemmas.str.fullmatch(r"\P{Han}?") | lemmas.str.match(grammar.numeral_pattern)
    is_roman_numeral = corpus.words["lemma"].str.fullmatch(grammar.roman_numeral_pattern)
    return np.asarray(_match_lemmas(corpus, grammar.light_words) | is_symbol | is_roman_numeral)
