"""The noun phrase chunker. It uses case, agreement and word order, which are more accurate than the parse."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property, partial

import numpy as np

from slovnik.core.arrays import Ints, Mask
from slovnik.core.identity import build_entry_key, normalize_text
from slovnik.core.language import Language
from slovnik.corpus.store import Corpus, Shard, cache_per_corpus
from slovnik.linguistics.citation.lexicon import get_lexicon
from slovnik.linguistics.citation.phrases import build_citation_forms, get_surface_forms
from slovnik.query.counting import MAX_EXAMPLES
from slovnik.query.occurrences import encode_span
from slovnik.query.patterns import match_condition
from slovnik.runtime.workers import Workers

MAX_MODIFIERS = 7
MAX_LIST_MARKER_TOKENS = 4
QUOTE_CONDITION = '"«"|"»"|"“"|"”"|"„"|"\'"|"‘"|"`"|"*"|"_"'


@dataclass(frozen=True)
class NounPhrase:
    key: str
    words: tuple[int, ...]
    head: int
    """An index into `words`."""
    occurrence: int
    first: int
    """`first` and `last` are token indices in the shard, inclusive."""
    last: int
    is_anaphoric: bool
    """Whether it had an anaphoric modifier, such as «такой» or «указанный»."""
    is_truncated: bool
    """Whether a part that cannot belong to a term was removed: «нарушение [этих правил]»."""
    is_generic: bool
    """Whether it is an unmodified generic noun, such as «часть» or «случай», or its head is a single letter."""


class Chunks:
    """The noun phrases of a shard, as token masks. A phrase is a noun with its premodifiers and complements."""

    def __init__(self, shard: Shard) -> None:
        self.shard, self.corpus = shard, shard.corpus
        self.rules = rules = shard.corpus.language.resources.noun_phrases
        self.is_sentence_start = np.zeros(len(shard), bool)
        self.is_sentence_start[shard.bounds[:-1]] = True
        self.is_noun = match_condition(rules.noun, shard)
        self.is_anaphor = match_condition(rules.anaphor, shard)
        self.is_conjunction = match_condition(rules.conjunction, shard)
        self.is_linker = match_condition(rules.linker, shard)
        self.is_determiner = ~self.is_noun & (
            match_condition(rules.determiner, shard) | self.is_anaphor | match_condition(rules.generic_modifier, shard)
        )
        self.is_modifier = match_condition(rules.modifier, shard) & ~self.is_determiner
        self.is_comma, self.is_opening_bracket, self.is_closing_bracket = (
            match_condition(condition, shard) for condition in (",", '"("', '")"')
        )
        self.is_gloss = self._match_glosses()
        self.is_premodifier = self._match_premodifiers()
        """Whether the token belongs to the phrase of a following noun."""
        self.is_head = self.is_noun & ~self.is_premodifier
        self.is_continuation = self._match_continuations()
        """Whether the token is in the same phrase as the previous token."""
        self._phrases: dict[tuple[int, int], NounPhrase | None] = {}

    def _match_next(self, mask: Mask) -> Mask:
        """Return a mask of the tokens whose next token in the sentence is in `mask`."""
        return np.append(mask[1:] & ~self.is_sentence_start[1:], False)

    def _match_previous(self, mask: Mask) -> Mask:
        """Return a mask of the tokens whose previous token in the sentence is in `mask`."""
        return np.append(False, mask[:-1] & ~self.is_sentence_start[1:])

    def _match_glosses(self) -> Mask:
        """Match a bracketed word in a phrase, with its brackets: «крестьянское (фермерское) хозяйство», «и (или)»."""
        is_gloss_word = self._match_previous(self.is_opening_bracket) & self._match_next(self.is_closing_bracket)
        follows_modifier = self._match_previous(self._match_previous(self.is_modifier))
        is_gloss_word &= self.is_conjunction | (self.is_modifier & follows_modifier)
        return is_gloss_word | self._match_next(is_gloss_word) | self._match_previous(is_gloss_word)

    def _match_premodifiers(self) -> Mask:
        """Match the tokens that are connected to a following noun by a chain of at most `MAX_MODIFIERS` tokens."""
        shard, rules = self.shard, self.rules
        is_adjectival = self.is_modifier | self.is_determiner
        attaches_right = is_adjectival.copy()
        modifiers = np.flatnonzero(self.is_modifier & self._match_next(self.is_noun | is_adjectival))
        attaches_right[modifiers] = self._match_agreement(modifiers, modifiers + 1)
        attaches_right[self._find_postposed_participles(modifiers)] = False
        adverbs = np.flatnonzero(match_condition(rules.adverb, shard) & self._match_next(self.is_modifier))
        attaches_right[adverbs] = shard.head[adverbs] == adverbs + 1
        is_compound = match_condition(rules.compound, shard)
        attaches_right |= is_compound & self._match_next(is_compound)
        hyphens = self._find_compound_hyphens()
        attaches_right[hyphens - 1] = attaches_right[hyphens] = True
        attaches_right[hyphens + 1] |= ~self.is_noun[hyphens + 1]
        possessives = self._match_previous(match_condition("PROPN", shard)) & match_condition(rules.possessive, shard)
        attaches_right |= possessives | self._match_next(possessives)
        follows_modifier = self._match_previous(self.is_modifier)
        coordinators = np.flatnonzero(
            (self.is_conjunction | self.is_comma) & follows_modifier & self._match_next(is_adjectival)
        )
        attaches_right[coordinators] = self._match_agreement(coordinators - 1, coordinators + 1)
        attaches_right |= self.is_gloss | (self.is_conjunction & follows_modifier & self._match_next(self.is_gloss))
        attaches_right &= ~(self.is_gloss & self._match_noun_conjunction_glosses())
        is_premodifier = np.zeros_like(attaches_right)
        for _ in range(MAX_MODIFIERS):
            is_premodifier = attaches_right & self._match_next(self.is_noun | is_premodifier)
        return is_premodifier

    def _find_postposed_participles(self, modifiers: Ints) -> Ints:
        """Return the `modifiers` that follow a comma and modify a preceding noun: «правила, установленные законом»."""
        shard = self.shard
        participles = modifiers[match_condition("VERB", shard, modifiers)]
        commas = participles - 1 - match_condition("ADV", shard, participles - 1)
        follows_comma = self.is_comma[commas] & (commas > shard.bounds[shard.sentence[participles]])
        participles, commas = participles[follows_comma], commas[follows_comma]
        agrees_with_previous_noun = self.is_noun[commas - 1] & self._match_agreement(participles, commas - 1)
        is_active = match_condition("Voice=Act", shard, participles)
        is_passive = match_condition("Voice=Pass", shard, participles)
        has_agent = is_passive & match_condition("Case=Ins", shard, participles + 1)
        is_postposed = (shard.head[participles] <= participles) | (is_active & agrees_with_previous_noun) | has_agent
        return np.asarray(participles[is_postposed])

    def _find_compound_hyphens(self) -> Ints:
        """Return the hyphen tokens inside a sentence that have no space on either side."""
        shard = self.shard
        is_hyphen = match_condition(self.rules.hyphen, shard)
        hyphens = np.flatnonzero(self._match_next(self._match_previous(is_hyphen)) & ~self.is_sentence_start)
        is_unspaced = (shard.start[hyphens] == shard.end[hyphens - 1]) & (
            shard.end[hyphens] == shard.start[hyphens + 1]
        )
        return np.asarray(hyphens[is_unspaced])

    def _match_noun_conjunction_glosses(self) -> Mask:
        """Match the three tokens of a bracketed conjunction between nouns: «(или)» in «суд и (или) прокурор»."""
        is_noun_conjunction = self.is_conjunction & ~self._match_previous(self.is_modifier)
        is_gloss_start = self._match_previous(is_noun_conjunction) & self.is_opening_bracket
        is_gloss_word = self._match_previous(is_gloss_start)
        return is_gloss_start | is_gloss_word | self._match_previous(is_gloss_word)

    def _match_agreement(self, modifiers: Ints, targets: Ints) -> Mask:
        """Return a mask of the `modifiers` that agree in case with their `targets`.

        For an adjective, agreement in number suffices, because its case is often mistagged.
        """
        case_codes, number_codes = (get_category_codes(self.corpus, category) for category in ("Case", "Number"))
        modifier_tags, target_tags = self.shard.tag[modifiers], self.shard.tag[targets]
        modifier_cases, target_cases = case_codes[modifier_tags], case_codes[target_tags]
        has_same_case = (modifier_cases == target_cases) | (modifier_cases == 0) | (target_cases == 0)
        has_same_number = number_codes[modifier_tags] == number_codes[target_tags]
        return np.asarray(has_same_case | (match_condition("ADJ", self.shard, modifiers) & has_same_number))

    def _match_continuations(self) -> Mask:
        is_continuation = self._match_previous(self.is_premodifier)
        is_phrase_start = (self.is_premodifier | self.is_noun) & ~is_continuation
        follows_head = self._match_previous(self.is_head)
        starts, heads = np.flatnonzero(is_phrase_start & follows_head), np.flatnonzero(self.is_head)
        complement_heads = heads[np.searchsorted(heads, starts)]
        is_continuation[starts] = match_condition(self.rules.complement, self.shard, complement_heads)
        is_link = self.is_linker & follows_head & self._match_next(is_phrase_start)
        return is_continuation | is_link | self._match_previous(is_link)

    @cached_property
    def is_bracketed(self) -> Mask:
        """A mask of the parenthetical tokens, including the brackets."""
        mask = np.zeros(len(self.shard), bool)
        brackets = np.flatnonzero((self.is_opening_bracket | self.is_closing_bracket) & ~self.is_gloss)
        bracket_stack: list[int] = []
        current_sentence = -1
        for token, sentence in zip(brackets.tolist(), self.shard.sentence[brackets].tolist(), strict=True):
            if sentence != current_sentence:
                bracket_stack, current_sentence = [], sentence
            if self.is_opening_bracket[token]:
                bracket_stack.append(token)
            elif bracket_stack:
                mask[bracket_stack.pop() : token + 1] = True
        return mask

    @cached_property
    def is_ignored(self) -> Mask:
        """A mask of the tokens that cues skip: quotation marks, the «(или)» of «и (или)», and list markers."""
        mask = match_condition(QUOTE_CONDITION, self.shard) | (self.is_gloss & ~self.is_premodifier)
        mask |= _match_straight_quotes(self.corpus).take(self.shard.form)
        is_item_label = self._match_next(self.is_closing_bracket) & self.is_sentence_start
        tokens = self.shard.bounds[:-1]
        for _ in range(MAX_LIST_MARKER_TOKENS):
            is_marker = ~has_letters(self.corpus)[self.shard.form[tokens]] & ~self.is_opening_bracket[tokens]
            tokens = tokens[is_marker | is_item_label[tokens]]
            mask[tokens] = True
            tokens = tokens[tokens + 1 < self.shard.bounds[self.shard.sentence[tokens] + 1]] + 1
        return mask

    def get_text(self, first: int, last: int) -> str:
        sentence: str = self.shard.sentences.text[self.shard.sentence[first]].as_py()
        return sentence[self.shard.start[first] : self.shard.end[last]]

    def get_lemma(self, token: int) -> str:
        return normalize_text(get_lexicon(self.corpus).lemmas[self.shard.word[token]])

    def find_phrase_start(self, head: int) -> int:
        """Return the index of the first premodifier of the noun token `head`, or `head` if it has none."""
        start = head
        while start and self.is_premodifier[start - 1]:
            start -= 1
        return start

    def find_head(self, first: int, last: int) -> int | None:
        nouns = [token for token in range(first, last + 1) if self.is_noun[token]]
        return next((token for token in nouns if self.is_head[token]), nouns[-1] if nouns else None)

    def extract_phrase(self, first: int, last: int) -> NounPhrase | None:
        """Return the phrase in tokens `first` to `last`, trimmed to what a headword may contain, or None if no noun."""
        if (first, last) not in self._phrases:
            self._phrases[first, last] = self._trim_phrase(first, last)
        return self._phrases[first, last]

    def _trim_phrase(self, first: int, last: int) -> NounPhrase | None:
        head = self.find_head(first, last)
        if head is None:
            return None
        is_anaphoric = bool(self.is_anaphor[first:head].any())
        start = head
        while start > first and self.is_premodifier[start - 1] and not self._is_term_boundary(start - 1):
            start -= 1
        while start < head and not has_letters(self.corpus)[self.shard.form[start]]:
            start += 3 if self.is_gloss[start] and self.is_opening_bracket[start] else 1
        end = head
        for token in range(head + 1, last + 1):
            if self._is_term_boundary(token) or (self.is_bracketed[token] and not self.is_bracketed[head]):
                break
            end = token if self.is_head[token] else end
        is_truncated = bool(self.is_noun[end + 1 : last + 1].any())
        return self.build_phrase(min(start, head), end, head, is_anaphoric, is_truncated)

    def _is_term_boundary(self, token: int) -> bool:
        coordinates_modifiers = self.is_conjunction[token] and self.is_premodifier[token]
        return bool(
            self.is_determiner[token] or coordinates_modifiers or self.is_comma[token] or self.is_ignored[token]
        )

    def build_phrase(
        self, first: int, last: int, head: int, is_anaphoric: bool = False, is_truncated: bool = False
    ) -> NounPhrase:
        word_ids = tuple(self.shard.word[first : last + 1].tolist())
        occurrence = encode_span(self.shard, first, last)
        lemma = self.get_lemma(head)
        is_generic = len(lemma) == 1 or (first == last and lemma in get_generic_nouns(self.corpus.language))
        key = build_phrase_key(self.corpus, word_ids, head - first)
        return NounPhrase(key, word_ids, head - first, occurrence, first, last, is_anaphoric, is_truncated, is_generic)


def build_phrase_citations(
    corpus: Corpus, phrases: Iterable[NounPhrase], workers: Workers, keep_plural: bool = False
) -> dict[str, str]:
    """Map the key of each of `phrases` to its citation form. `keep_plural` is passed to `build_citation_forms`."""
    occurrences_by_key: dict[str, set[int]] = defaultdict(set)
    for phrase in phrases:
        occurrences_by_key[phrase.key].add(phrase.occurrence)
    samples = [sorted(occurrences, reverse=True)[:MAX_EXAMPLES] for occurrences in occurrences_by_key.values()]
    citation_forms = build_citation_forms(corpus, samples, workers, keep_plural)
    surface_forms = get_surface_forms(corpus, [occurrences[0] for occurrences in samples])
    texts = map(partial(_restore_capitalization, corpus.language), citation_forms, surface_forms)
    return dict(zip(occurrences_by_key, texts, strict=True))


def _restore_capitalization(language: Language, citation_form: str, surface_form: str) -> str:
    """Return `surface_form` if it is an initialism or a name whose capitals `citation_form` lost by lemmatization.

    Examples are «ПЛИС» and "Thread Level Parallelism". Otherwise return `citation_form`.
    """
    is_initialism = re.fullmatch(language.resources.noun_phrases.initialism, surface_form)
    keeps_capitals = is_initialism or (surface_form.isascii() and not citation_form.islower())
    is_same_text = keeps_capitals and normalize_text(surface_form) == normalize_text(citation_form)
    return surface_form if is_same_text else citation_form


def build_phrase_key(corpus: Corpus, word_ids: tuple[int, ...], head_index: int) -> str:
    lexicon = get_lexicon(corpus)
    head_pos = lexicon.parts_of_speech[word_ids[head_index]]
    return build_entry_key((lexicon.lemmas[word_id] for word_id in word_ids), head_pos)


@cache_per_corpus
def _match_straight_quotes(corpus: Corpus) -> Mask:
    return np.asarray(corpus.forms["text"] == '"')


@cache_per_corpus
def has_letters(corpus: Corpus) -> Mask:
    """Return a mask, indexed by form id, of the forms that contain a letter."""
    return np.asarray(corpus.forms["folded"].str.contains(corpus.language.resources.noun_phrases.letter))


@cache_per_corpus
def get_category_codes(corpus: Corpus, category: str) -> Ints:
    """Return an integer code for the value of `category` in each tag, with 0 for a tag that lacks it."""
    values = corpus.tags[category].tolist() if category in corpus.tags else [""] * len(corpus.tags)
    return np.unique(["", *values], return_inverse=True)[1][1:]


@cache
def get_generic_nouns(language: Language) -> frozenset[str]:
    return frozenset(language.resources.noun_phrases.generic_nouns.split())
