"""Vocabulary lookups for citation forms: tokens by id, attested forms, capitalization and usual number."""

import sys
from collections.abc import Callable, Collection
from functools import cached_property, lru_cache
from itertools import pairwise

import numpy as np
import pandas as pd
import pyarrow as pa
from numpy.typing import ArrayLike

from slovnik.core.arrays import Ints, Mask, concatenate_ranges
from slovnik.core.identity import normalize_text
from slovnik.corpus.store import Corpus, Shard, cache_per_corpus
from slovnik.linguistics.citation.inflector import NOMINAL_POS, CitationFormatter, Grammar, Token, copy_capitalization
from slovnik.query.conditions import find_ids_by_spelling

CATEGORIES = ("pos", "Case", "Number", "Gender", "Animacy", "VerbForm", "Aspect", "Variant")
MIN_PLURAL_RATIO = 0.85
MIN_PLURAL_FREQUENCY = 3
CACHE_SIZE = 1 << 15


class Lexicon:
    def __init__(self, corpus: Corpus) -> None:
        self.corpus = corpus
        self.lemmas: list[str] = corpus.words["lemma"].tolist()
        # Indexed by tag id.
        self.tags = corpus.tags.reindex(columns=list(CATEGORIES), fill_value="")
        self.grammars = [Grammar(*row) for row in self.tags.itertuples(index=False)]
        self.is_plural = np.asarray(self.tags["Number"].isin(("Plur", "Ptan")))
        self.is_name = np.asarray(self.tags["pos"] == "PROPN")
        self.is_name_component = np.asarray(
            self.tags["pos"].isin((*NOMINAL_POS, "ADJ", "NUM", "X")) | (self.tags["VerbForm"] == "Part")
        )
        self.case: Ints = self.tags["Case"].replace("Par", "Gen").factorize()[0]
        # Indexed by form id.
        form_texts = pa.array(corpus.forms["text"])
        self.get_form: Callable[[int], str] = lru_cache(CACHE_SIZE)(lambda form_id: form_texts[form_id].as_py())
        self.is_capitalized = np.asarray(corpus.forms["text"] != corpus.forms["text"].str.lower())
        self.spelling = get_spelling_ids(corpus)
        self.is_comma = np.asarray(corpus.forms["text"] == ",")

    def build_token(self, word_id: int, form_id: int, tag_id: int, is_capitalized: bool) -> Token:
        """Build a `Token`. `is_capitalized` means that the word has a capital mid-sentence too: «Нижний Новгород»."""
        text, grammar = self._get_form_of_lemma(word_id, form_id, tag_id)
        lemma = self.lemmas[word_id]
        if not text.islower() and lemma.islower():
            if text.isupper():
                text = text if is_capitalized and self._most_frequent_form_ids[word_id] == form_id else text.lower()
            elif not is_capitalized and text[1:].islower():
                text = text.lower()
        elif text.isupper() and lemma.istitle():
            text = text.title()
        return Token(text, lemma, grammar)

    def is_cited_in_plural(
        self, word_ids: Ints, plural_counts: Ints, frequencies: Ints, min_ratio: ArrayLike = MIN_PLURAL_RATIO
    ) -> Mask:
        """Return a mask of the items whose `plural_counts` are at least `min_ratio` of their `frequencies`.

        An item with a frequency below `MIN_PLURAL_FREQUENCY` qualifies only if its word is usually plural.
        """
        has_evidence = (frequencies >= MIN_PLURAL_FREQUENCY) | self._is_usually_plural[word_ids]
        return np.asarray((plural_counts >= np.multiply(min_ratio, frequencies)) & has_evidence)

    def find_spelling_ids(self, words: Collection[str]) -> dict[str, int]:
        """Map each of the normalized `words` that occurs in the corpus to its id in `self.spelling`."""
        ids_by_word = {word: find_ids_by_spelling(self.corpus, "form", word) for word in words}
        return {word: int(self.spelling[form_ids[0]]) for word, form_ids in ids_by_word.items() if len(form_ids)}

    @cached_property
    def parts_of_speech(self) -> list[str]:
        """Indexed by word id."""
        return list(map(sys.intern, self.corpus.words["pos"].tolist()))

    @cached_property
    def formatter(self) -> CitationFormatter:
        return CitationFormatter(self.corpus.language, lru_cache(CACHE_SIZE)(self._find_attested_forms))

    def _find_attested_forms(self, lemma: str) -> dict[tuple[str, str], str]:
        """Return the most frequent form of the lowercase noun `lemma` for each case and number."""
        ranges, inflections = self._noun_inflections
        start, stop = ranges.get(lemma, (0, 0))
        forms = (self._get_form_of_lemma(*ids) for ids in inflections[start:stop].tolist())
        return {(grammar.case, grammar.number): form.lower() for form, grammar in forms}

    @cached_property
    def _noun_inflections(self) -> tuple[dict[str, tuple[int, int]], Ints]:
        """The range of rows of each lowercase lemma, and the rows: word, form and tag ids, by ascending frequency."""
        inflections = self.corpus.inflections
        tag_mask = (self.tags["pos"] == "NOUN") & self.tags["Case"].isin(("Nom", "Dat", "Acc", "Ins"))
        inflections = inflections[np.asarray(tag_mask)[inflections["tag"]]]
        word_ids, word_indices = np.unique(inflections["word"], return_inverse=True)
        lemma_ids, lemmas = pd.factorize(np.array([self.lemmas[word].lower() for word in word_ids.tolist()], object))
        lemma_ids = lemma_ids[word_indices]
        order = np.lexsort((inflections["tag"], inflections["form"], inflections["frequency"], lemma_ids))
        bounds = [0, *np.cumsum(np.bincount(lemma_ids)).tolist()]
        ranges = dict(zip(lemmas.tolist(), pairwise(bounds), strict=True))
        return ranges, inflections[["word", "form", "tag"]].to_numpy()[order]

    def _get_form_of_lemma(self, word_id: int, form_id: int, tag_id: int) -> tuple[str, Grammar]:
        """Return the token's form and grammar, re-inflected if the editor merged another noun into its lemma."""
        form, grammar = self.get_form(form_id), self.grammars[tag_id]
        if word_id not in self._corrected_noun_ids or not grammar.case:
            return form, grammar
        language, lemma = self.corpus.language, self.lemmas[word_id].lower()
        if normalize_text(lemma) in {normalize_text(reading[0]) for reading in language.morphology.get_readings(form)}:
            return form, grammar
        gender, _ = language.inflection.get_inherent_features(lemma)
        declined_form = language.inflection.decline_noun(lemma, lemma, grammar.case, grammar.number, gender)
        return copy_capitalization(declined_form or lemma, form), grammar._replace(gender=gender or grammar.gender)

    @cached_property
    def _corrected_noun_ids(self) -> frozenset[int]:
        words = self.corpus.words
        return frozenset(words.index[words["key"].isin(self.corpus.corrections["new"]) & (words["pos"] == "NOUN")])

    @cached_property
    def _is_usually_plural(self) -> Mask:
        inflections = self.corpus.inflections
        weights = inflections["frequency"] * self.is_plural[inflections["tag"]]
        plural_counts = np.bincount(inflections["word"], weights, len(self.lemmas))
        min_counts = np.maximum(MIN_PLURAL_RATIO * self.corpus.words["frequency"], MIN_PLURAL_FREQUENCY)
        return np.asarray(plural_counts >= min_counts)

    @cached_property
    def _most_frequent_form_ids(self) -> Ints:
        inflections = self.corpus.inflections.sort_values(["word", "frequency", "form"])
        return np.asarray(inflections.drop_duplicates("word", keep="last")["form"])


@cache_per_corpus
def get_lexicon(corpus: Corpus) -> Lexicon:
    return Lexicon(corpus)


@cache_per_corpus
def get_spelling_ids(corpus: Corpus) -> Ints:
    """Map each form id to the lowest id of a form with the same normalized text."""
    codes = corpus.forms["folded"].factorize()[0]
    return np.asarray(np.unique(codes, return_index=True)[1][codes], np.int32)


def has_significant_capital(shard: Shard, tokens: Ints) -> Mask:
    """Return a mask of the `tokens` with a capital that is not explained by position, verse or title case."""
    lexicon = get_lexicon(shard.corpus)
    has_capital = _has_mid_sentence_capital(shard, tokens)
    sentences = np.unique(shard.sentence[tokens[has_capital & ~lexicon.is_name[shard.tag[tokens]]]])
    context_tokens = concatenate_ranges(shard.bounds[sentences], shard.bounds[sentences + 1])
    is_name_component = lexicon.is_name_component[shard.tag[context_tokens]]
    title_case_tokens = context_tokens[_has_mid_sentence_capital(shard, context_tokens) & ~is_name_component]
    return has_capital & ~np.isin(shard.sentence[tokens], shard.sentence[title_case_tokens])


def _has_mid_sentence_capital(shard: Shard, tokens: Ints) -> Mask:
    """Return a mask of the capitalized `tokens` that follow a word or a comma in the same sentence."""
    lexicon, previous_tokens = get_lexicon(shard.corpus), np.maximum(tokens - 1, 0)
    follows_word = shard.corpus.is_word[shard.word[previous_tokens]] | lexicon.is_comma[shard.form[previous_tokens]]
    is_mid_sentence = (shard.sentence[previous_tokens] == shard.sentence[tokens]) & (previous_tokens < tokens)
    return np.asarray(follows_word & is_mid_sentence & lexicon.is_capitalized[shard.form[tokens]])
