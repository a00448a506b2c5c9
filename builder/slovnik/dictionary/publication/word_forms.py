"""The forms of rejected words, and the collocations whose wording includes one besides its two members."""

from collections import defaultdict
from collections.abc import Collection

import numpy as np
import pandas as pd

from slovnik.core.arrays import Mask
from slovnik.core.columns import is_in
from slovnik.core.identity import get_key_pos, get_key_words
from slovnik.core.normalization import strip_accents
from slovnik.corpus.store import Corpus


def map_forms_to_keys(corpus: Corpus, keys: Collection[str]) -> dict[str, set[str]]:
    """Map each attested or generated form of the one-word `keys`, without accents, to the keys that have it."""
    keys_by_form = defaultdict(set)
    inflections = corpus.inflections[is_in(corpus.words["key"], list(keys))[corpus.inflections["word"]]]
    attested_forms = corpus.forms["text"].take(inflections["form"]).tolist()
    for form, key in zip(attested_forms, corpus.words["key"].take(inflections["word"]).tolist(), strict=True):
        keys_by_form[strip_accents(form)].add(key)
    for key in keys:
        if len(lemmas := get_key_words(key)) == 1:
            for stem, endings in corpus.language.inflection.generate_stems(strip_accents(lemmas[0]), get_key_pos(key)):
                for ending in endings:
                    keys_by_form[stem + ending].add(key)
    return dict(keys_by_form)


def match_extra_words(corpus: Corpus, pairs: pd.DataFrame, keys_by_form: dict[str, set[str]]) -> Mask:
    """By row of `Sketches.pairs`: a word pair whose text has one of `keys_by_form` that is not a form of a member.

    A preposition does not count, because it belongs to the relation.
    """
    is_word_pair = (pairs["head_member"] == pairs["head"]) & (pairs["dependent_member"] == pairs["dependent"])
    rows = np.flatnonzero(is_word_pair & (pairs["text"].str.count(" ") > 1))
    member_lemmas = (corpus.words["folded"].take(pairs[side].take(rows)).tolist() for side in ("head", "dependent"))
    mask = np.zeros(len(pairs), bool)
    mask[rows] = [
        any(
            get_key_pos(key) != "ADP" and strip_accents(get_key_words(key)[0]) not in map(strip_accents, lemmas)
            for form in strip_accents(text).split()
            for key in keys_by_form.get(form, ())
        )
        for text, *lemmas in zip(pairs["text"].take(rows).tolist(), *member_lemmas, strict=True)
    ]
    return mask
