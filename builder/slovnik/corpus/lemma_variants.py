"""Merges lemmas that the annotator distinguishes but a dictionary treats as one word.

«Подвижного» is a form of both «подвижной» and «подвижный». The sentence context is ambiguous, so the corpus frequencies
of the two citation forms decide.
"""

import numpy as np

from slovnik.core.arrays import Ints, Mask
from slovnik.core.identity import normalize_text
from slovnik.core.language import Language
from slovnik.corpus.vocabulary import Vocabulary

MIN_DOMINANT_RATIO = 0.9


def find_citation_tags(vocabulary: Vocabulary, language: Language) -> Mask:
    """Return a mask, by provisional tag id, of the tags that mark a citation form."""
    citation_features = set(language.resources.lemma_variants.citation_features)
    return np.array([citation_features <= set(features.split("|")) for _, features in vocabulary.tags.ids], bool)


def resolve_lemma_variants(vocabulary: Vocabulary, citation_counts: Ints, language: Language) -> Ints:
    """Map each provisional word id to its canonical id. `citation_counts` is each word's citation form frequency."""
    rules = language.resources.lemma_variants
    variant_groups: dict[str, list[int]] = {}
    for (lemma, pos), word_id in vocabulary.words.ids.items():
        for ending in rules.endings.get(pos, ()):
            if lemma.endswith(ending):
                variant_groups.setdefault(f"{normalize_text(lemma).removesuffix(ending)}/{pos}", []).append(word_id)
    canonical_ids = np.arange(len(vocabulary.words.ids), dtype=np.int32)
    for word_ids in (word_ids for word_ids in variant_groups.values() if len(word_ids) > 1):
        if citation_counts[word_ids].max() > MIN_DOMINANT_RATIO * citation_counts[word_ids].sum():
            canonical_ids[word_ids] = word_ids[int(citation_counts[word_ids].argmax())]
    for pos, canonical_lemmas in rules.canonical_lemmas.items():
        for lemma, canonical_lemma in canonical_lemmas.items():
            if (lemma, pos) in vocabulary.words.ids:
                canonical_ids[vocabulary.words.ids[lemma, pos]] = vocabulary.words.encode_values(
                    [(canonical_lemma, pos)]
                )[0]
    return canonical_ids
