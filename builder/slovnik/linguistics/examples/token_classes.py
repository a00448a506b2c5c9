"""The classes of a shard's tokens that the example scorer's features count, with aggregations by sentence."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from slovnik.core.arrays import Ints, Mask, pack_masks
from slovnik.core.columns import is_in
from slovnik.corpus.store import Corpus, Shard, cache_per_corpus

WORD_CLASSES = (
    *("connectives", "links", "pronouns", "demonstratives", "contrastives", "clause_openers", "deictics"),
    *("shell_nouns", "anaphoric_modifiers", "quantifiers", "comparatives", "comparison_markers", "generalizers"),
    *("references", "instructions", "speech_verbs", "participants"),
)
"""The word lists of `examples.yml`."""


@dataclass(frozen=True)
class _PackedClasses:
    names: list[str]
    bits: Ints
    """For each id of a vocabulary, one bit for each of `names`."""


@dataclass(frozen=True)
class _VocabularyMasks:
    by_form: _PackedClasses
    by_word: _PackedClasses
    by_tag: _PackedClasses


class SentenceTokens:
    """The token classes of a shard, with aggregations by sentence."""

    def __init__(self, shard: Shard) -> None:
        vocabulary_masks = _build_vocabulary_masks(shard.corpus)
        self.shard, self.starts, self.ends = shard, shard.bounds[:-1], shard.bounds[1:] - 1
        self.masks = (
            _take_masks(vocabulary_masks.by_form, shard.form)
            | _take_masks(vocabulary_masks.by_word, shard.word)
            | _take_masks(vocabulary_masks.by_tag, shard.tag)
        )
        tokens, is_trailing = np.arange(len(shard)), self.masks["closing"] | self.masks["quote"]
        self.first = np.minimum(self.find_first(self.masks["letters"]), self.ends)
        """The first token that has a letter. A list number or a dash may precede it."""
        self.last = np.maximum(np.maximum.reduceat(np.where(is_trailing, 0, tokens), self.starts), self.starts)
        """The last token before any closing brackets and quotation marks."""
        self.is_body = tokens >= self.first[shard.sentence]
        self.is_interior = (tokens > self.first[shard.sentence]) & (tokens < self.last[shard.sentence])
        self.is_root, self.precedes_head = shard.head == tokens, tokens < shard.head
        self.is_subject = self.match_relations("nsubj", "csubj")
        self.is_main_subject = self.is_subject & self.is_root[shard.head]
        self.is_phrase_head = self.masks["nominal"] & ~self.match_relations("compound", "nmod:poss")

    def count(self, token_mask: Mask) -> Ints:
        return np.bincount(self.shard.sentence.take(np.flatnonzero(token_mask)), minlength=len(self.starts))

    def find_first(self, token_mask: Mask) -> Ints:
        """Return the first token of each sentence in `token_mask`, or the index after the sentence."""
        tokens, first = np.flatnonzero(token_mask)[::-1], self.ends + 1
        first[self.shard.sentence[tokens]] = tokens
        return first

    def has_child(self, token_mask: Mask) -> Mask:
        """Return, for each token, whether one of its dependents is in `token_mask`."""
        parent_mask = np.zeros(len(token_mask), bool)
        parent_mask[self.shard.head[token_mask & ~self.is_root]] = True
        return parent_mask

    def shift(self, token_mask: Mask, step: Literal[-1, 1]) -> Mask:
        """Return the value of the previous token (`step` is 1) or the next one, or false at the sentence boundary."""
        shifted_mask = np.roll(token_mask, step)
        shifted_mask[self.starts if step > 0 else self.ends] = False
        return shifted_mask

    def match_relations(self, *prefixes: str) -> Mask:
        return np.array([name.startswith(prefixes) for name in self.shard.corpus.relations]).take(self.shard.relation)


def _take_masks(classes: _PackedClasses, ids: Ints) -> dict[str, Mask]:
    bits = classes.bits.take(ids)
    return {name: bits & 1 << bit != 0 for bit, name in enumerate(classes.names)}


@cache_per_corpus
def _build_vocabulary_masks(corpus: Corpus) -> _VocabularyMasks:
    rules, forms, words = corpus.language.resources.examples, corpus.forms["text"], corpus.words
    categories = ["pos", "VerbForm", "Variant", "Mood", "Tense", "PronType", "Definite", "Degree", "Number", "Animacy"]
    tags = corpus.tags.reindex(columns=categories, fill_value="")
    by_form = {
        "letters": forms.str.lower() != forms.str.upper(),
        "capital": forms.str[:1] != forms.str[:1].str.lower(),
        "number": forms.str.contains("[0-9]"),
        "letter": forms.str.fullmatch("[B-HJ-Zb-z]"),
        "foreign": forms.str.contains(f"[^{rules.alphabet}0-9.,:;!?…()«»„“”‘’'\"–—-]"),
        "full_stop": forms == ".",
        "question": forms.str.startswith("?"),
        "exclamation": forms.str.startswith("!"),
        "ellipsis": forms.str.contains(r"…|\.\."),
        "opening": forms.isin(("(", "[", "«")),
        "closing": forms.isin((")", "]", "»")),
        "quote": forms.isin(('"', "„", "“", "”")),
        "dash": forms.isin(("-", "--", "–", "—")),
        "colon": forms.isin((":", ";")),
        "comma": forms == ",",
    }
    by_word = {name: is_in(words["folded"], getattr(rules, name)) for name in WORD_CLASSES}
    pos_by_class = {"name": "PROPN", "noun": "NOUN", "interjection": "INTJ", "particle": "PART", "adverb": "ADV"}
    pos_by_class |= {"preposition": "ADP", "conjunction": "CCONJ"}
    by_tag = {name: tags["pos"] == pos for name, pos in pos_by_class.items()} | {
        "predicate": (tags["VerbForm"] == "Fin") | (tags["Variant"] == "Short") | (tags["Mood"] != ""),
        "imperative": tags["Mood"] == "Imp",
        "past": (tags["Tense"] == "Past") & (tags["VerbForm"] != "Part"),
        "relative": tags["PronType"] == "Rel",
        "definite": tags["Definite"] == "Def",
        "comparative": tags["Degree"] == "Cmp",
        "plural": tags["Number"] == "Plur",
        "animate": tags["Animacy"] == "Anim",
        "nominal": tags["pos"].isin(("NOUN", "PROPN", "PRON")),
    }
    if not corpus.language.has_annotator:
        by_tag |= _match_pronoun_tags(corpus)
    return _VocabularyMasks(*map(_pack_classes, (by_form, by_word, by_tag)))


def _match_pronoun_tags(corpus: Corpus) -> dict[str, pd.Series]:
    """Return the word classes that the annotation identifies, for a language that has no word lists."""
    tags = corpus.tags.reindex(columns=["pos", "PronType", "Person"], fill_value="")
    is_pronoun = tags["pos"].isin(("PRON", "DET"))
    return {
        "pronouns": is_pronoun & (tags["Person"] == "3"),
        "participants": is_pronoun & tags["Person"].isin(("1", "2")),
        "demonstratives": is_pronoun & (tags["PronType"] == "Dem"),
        "connectives": tags["pos"] == "CCONJ",
    }


def _pack_classes(columns: Mapping[str, ArrayLike]) -> _PackedClasses:
    return _PackedClasses(list(columns), pack_masks(np.asarray(column, bool) for column in columns.values()))
