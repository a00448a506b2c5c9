"""The features of a token's context that the scorers of definitions and relations share. All work on whole arrays."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from slovnik.core.arrays import Floats, Ints, Mask
from slovnik.core.columns import get_rows
from slovnik.corpus.store import HEADING, ITEM, TEXT, Corpus, cache_per_corpus
from slovnik.linguistics.noun_phrases import Chunks, has_letters
from slovnik.query.patterns import match_condition
from slovnik.query.spans import count_in_spans

OPEN_CLASS_POS = ("NOUN", "PROPN", "ADJ", "NUM", "X", "SYM")
DASHES = ("—", "–", "-", "--", "−")
TAG_CATEGORIES = ("Case", "Number", "VerbForm", "Tense")
PARAGRAPH_KINDS = pd.Index(map(str, (TEXT, HEADING, ITEM)))
MIN_REFERENCE_FREQUENCY = 1e-8
MAX_RARE_LOG_FREQUENCY = -4.7
MIN_STATISTICS_WORDS = 20_000
"""In a smaller corpus, a term's frequency says too little, so a scorer reads only the sentence."""
ABSENT = -1
"""The token index for a position outside the quoted text."""

type FeatureColumns = dict[str, Floats | Ints | Mask | pd.Categorical]


class TokenContext:
    """Look-ups by token index in one shard. `reference_frequencies` is indexed by word id."""

    def __init__(self, chunks: Chunks, reference_frequencies: Floats) -> None:
        self.chunks, self.shard, self.corpus = chunks, chunks.shard, chunks.corpus
        self.is_visible = ~chunks.is_ignored & ~chunks.is_bracketed
        self.is_unit = self.is_visible & ~chunks.is_premodifier
        """Whether the token stands for a unit of a context window, in which premodifiers are skipped."""
        self.log_reference_frequency = np.log10(np.maximum(reference_frequencies, MIN_REFERENCE_FREQUENCY))

    def get_symbols(self, tokens: Ints) -> pd.Categorical:
        """Return the lemma of a verb or a function word, and the word class or part of speech of any other word."""
        return _take_categories(_build_symbols(self.corpus), self.shard.word, tokens)

    def get_lemmas(self, tokens: Ints) -> pd.Categorical:
        return _take_categories(_build_lemmas(self.corpus), self.shard.word, tokens)

    def get_tags(self, tokens: Ints) -> pd.Categorical:
        return _take_categories(_build_tag_names(self.corpus), self.shard.tag, tokens)

    def get_relations(self, tokens: Ints) -> pd.Categorical:
        return _take_categories(_build_relation_names(self.corpus), self.shard.relation, tokens)

    def get_governors(self, tokens: Ints) -> Ints:
        governors = self.shard.head[tokens]
        return np.where((tokens == ABSENT) | (governors == tokens), ABSENT, governors)

    def get_reference_frequencies(self, tokens: Ints) -> Floats:
        """Return the log10 general-language frequency of each of `tokens`, or 0 for `ABSENT`."""
        return np.where(tokens == ABSENT, 0, self.log_reference_frequency[self.shard.word[tokens]])

    def get_sentence_bounds(self, tokens: Ints) -> tuple[Ints, Ints]:
        """Return the first and the last token of the sentence of each of `tokens`."""
        sentences = self.shard.sentence[tokens]
        return self.shard.bounds[sentences], self.shard.bounds[sentences + 1] - 1

    @cached_property
    def class_masks(self) -> Mapping[str, Mask]:
        """A token mask for each of the language's `token_classes` and `word_classes`, and for some universal ones."""
        shard, corpus, chunks = self.shard, self.corpus, self.chunks
        rules, phrase_rules = corpus.language.resources.definitions, corpus.language.resources.noun_phrases
        conditions = {
            "name": "PROPN",
            "number": "NUM",
            "pronoun": "PRON",
            "adjective": "ADJ",
            "preposition": "ADP",
            "coordinator": "CCONJ",
            "past": "Tense=Past&VerbForm=Fin",
            "participle": "VerbForm=Part",
            "predicate": rules.predicate,
            "subordinator": rules.subordinator,
            "negation": phrase_rules.negation,
            "hedge": phrase_rules.hedge,
            "personal": phrase_rules.personal,
            "dash": phrase_rules.pieces.get("dash", "!X"),
            **rules.token_classes,
        }
        masks = {name: match_condition(condition, shard) & self.is_visible for name, condition in conditions.items()}
        symbols = _build_symbols(corpus)
        symbol_codes = symbols.codes.take(shard.word)
        class_codes = symbols.categories.get_indexer(pd.Index([f"<{name}>" for name in rules.word_classes]))
        masks |= {name: symbol_codes == code for name, code in zip(rules.word_classes, class_codes, strict=True)}
        is_word = has_letters(corpus)[shard.form] & self.is_visible
        return masks | {
            "word": is_word,
            "noun": chunks.is_head & self.is_visible,
            "rare": is_word & (self.log_reference_frequency[shard.word] <= MAX_RARE_LOG_FREQUENCY),
            "comma": chunks.is_comma & self.is_visible,
            "anaphor": chunks.is_anaphor & self.is_visible,
            "bracket": chunks.is_opening_bracket,
            "foreign": _match_foreign_forms(corpus)[shard.form],
        }

    def match_class(self, name: str) -> Mask:
        """Return the mask of the class `name`, which matches no token if the language does not define it."""
        return self.class_masks[name] if name in self.class_masks else np.zeros(len(self.shard), bool)

    def count_classes(self, spans: Mapping[str, tuple[Ints, Ints]]) -> FeatureColumns:
        """Return the log count of each of `class_masks` in each named span of (first, last) tokens."""
        first, last = (np.stack(bounds).astype(np.intp) for bounds in zip(*spans.values(), strict=True))
        last = np.maximum(last, first - 1)
        return {
            f"{span_name}_{class_name}_count": np.log1p(counts, dtype=np.float32)
            for class_name, mask in self.class_masks.items()
            for span_name, counts in zip(spans, count_in_spans(mask, first, last), strict=True)
        }

    def describe_sentences(self, tokens: Ints, document_weights: Floats) -> FeatureColumns:
        """Return the features of the sentence of each of `tokens`."""
        sentences, indices = self.shard.sentences, self.shard.sentence[tokens]
        first, last = self.get_sentence_bounds(tokens)
        opening = find_next(~self.chunks.is_ignored, first - 1, last)
        return {
            "opening_symbol": self.get_symbols(opening),
            "final_symbol": self.get_symbols(last),
            "is_opening_capitalized": match_capitalized_forms(self.corpus)[self.shard.form[opening]],
            "paragraph_kind": pd.Categorical.from_codes(sentences.kind[indices], PARAGRAPH_KINDS),
            "document_weight": document_weights[sentences.document[indices]],
        }


def concatenate_features(tables: Sequence[pd.DataFrame]) -> pd.DataFrame:
    """Concatenate the rows of `tables`. Each categorical column keeps only the categories that occur in it."""
    column_parts = zip(*([column.array for _, column in table.items()] for table in tables), strict=True)
    return pd.DataFrame(dict(zip(tables[0], map(_concatenate_column, column_parts), strict=True)))


def _concatenate_column(parts: Sequence[Any]) -> Any:
    if not isinstance(parts[0], pd.Categorical):
        return np.concatenate(parts)
    arrays = [pa.array(part.categories.array, pa.large_string()).take(part.codes) for part in parts]
    encoded_values = pa.chunked_array(arrays).combine_chunks().dictionary_encode()
    order = pc.sort_indices(encoded_values.dictionary).to_numpy()
    categories = pd.Index(pd.array(encoded_values.dictionary.take(order), "str"))
    return pd.Categorical.from_codes(np.argsort(order)[encoded_values.indices.to_numpy()], categories, validate=False)


def find_next(mask: Mask, tokens: Ints, limits: Ints) -> Ints:
    """Return the first token in `mask` after each of `tokens`, or `ABSENT` if there is none up to `limits`."""
    matches = np.append(np.flatnonzero(mask), len(mask))
    following = matches[np.minimum(np.searchsorted(matches, tokens, "right"), len(matches) - 1)]
    return np.where(following <= limits, following, ABSENT)


def find_previous(mask: Mask, tokens: Ints, limits: Ints) -> Ints:
    """Return the last token in `mask` before each of `tokens`, or `ABSENT` if there is none down to `limits`."""
    matches = np.append(ABSENT, np.flatnonzero(mask))
    preceding = matches[np.maximum(np.searchsorted(matches, tokens) - 1, 0)]
    return np.where(preceding >= limits, preceding, ABSENT)


def find_window(mask: Mask, tokens: Ints, limits: Ints, size: int) -> list[Ints]:
    """Return the `size` tokens in `mask` after each of `tokens`, or if `size` is negative before it, nearest first."""
    matches = np.concatenate([[ABSENT], np.flatnonzero(mask), [len(mask)]])
    ranks = np.searchsorted(matches, tokens, "right" if size > 0 else "left") - (size > 0)
    window = []
    for distance in range(1, abs(size) + 1):
        neighbors = matches.take(ranks + (distance if size > 0 else -distance), mode="clip")
        is_within = neighbors <= limits if size > 0 else neighbors >= limits
        window.append(np.where(is_within & (tokens != ABSENT), neighbors, ABSENT))
    return window


def _take_categories(values: pd.Categorical, ids: Ints, tokens: Ints) -> pd.Categorical:
    """Return `values[ids[tokens]]`. The last of `values` stands for `ABSENT`."""
    return values.take(np.where(tokens == ABSENT, len(values) - 1, ids[tokens].astype(np.int64)))


@cache_per_corpus
def _build_symbols(corpus: Corpus) -> pd.Categorical:
    words, rules = corpus.words, corpus.language.resources.definitions
    word_lists = {"kind": rules.kind_nouns, "part": rules.part_nouns, "collection": rules.collection_nouns}
    class_by_lemma = {
        lemma: f"<{name}>"
        for name, word_list in (rules.word_classes | word_lists).items()
        for lemma in word_list.split()
    }
    open_class_symbols = words["folded"].map(class_by_lemma).astype("str").fillna(words["pos"])
    symbols = words["folded"].mask(words["pos"].isin(OPEN_CLASS_POS), open_class_symbols)
    return _build_categories(symbols.mask(words["folded"].isin(DASHES), DASHES[0]))


@cache_per_corpus
def _build_lemmas(corpus: Corpus) -> pd.Categorical:
    return _build_categories(corpus.words["folded"])


@cache_per_corpus
def _build_relation_names(corpus: Corpus) -> pd.Categorical:
    return _build_categories(corpus.relations)


@cache_per_corpus
def _build_tag_names(corpus: Corpus) -> pd.Categorical:
    tags = corpus.tags.reindex(columns=["pos", *TAG_CATEGORIES], fill_value="")
    return _build_categories([" ".join(values) for values in get_rows(tags)])


def _build_categories(values: pd.Series | list[str]) -> pd.Categorical:
    """Return `values`, followed by "" for `ABSENT`."""
    return pd.Categorical(pd.concat([pd.Series(values, dtype="str"), pd.Series([""])]))


@cache_per_corpus
def match_capitalized_forms(corpus: Corpus) -> Mask:
    """Return a mask, indexed by form id, of the forms that start with an uppercase letter."""
    initials = corpus.forms["text"].str[:1]
    return np.asarray(initials != initials.str.lower())


@cache_per_corpus
def _match_foreign_forms(corpus: Corpus) -> Mask:
    alphabet = corpus.language.resources.examples.alphabet
    return np.asarray(has_letters(corpus) & ~corpus.forms["text"].str.contains(f"[{alphabet}]"))
