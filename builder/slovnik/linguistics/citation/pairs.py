"""Citation forms of collocation pairs, generated from the dominant features of their occurrences."""

from collections.abc import Callable
from functools import partial
from itertools import chain
from typing import Any, NamedTuple

import pandas as pd

from slovnik.core.columns import get_rows
from slovnik.core.identity import normalize_text
from slovnik.core.resources.collocations import CASES, CitationStyle, SketchGrammar
from slovnik.corpus.store import Corpus
from slovnik.linguistics.citation.inflector import NOMINAL_POS, Token
from slovnik.linguistics.citation.lexicon import get_lexicon
from slovnik.linguistics.citation.units import Unit, read_units
from slovnik.runtime.workers import Workers

PAIR_BATCH_SIZE = 25_000

PairRow = Any
"""A row of the `usage` table of `build_pair_citations`, as a named tuple."""


class _Member(NamedTuple):
    """One word of a pair, with what is cited around it."""

    token: Token
    unit: Unit | None
    is_plural: bool
    determiner: str


def build_pair_citations(
    corpus: Corpus, grammar: SketchGrammar, usage: pd.DataFrame, by_forms: bool, workers: Workers
) -> list[str]:
    """Return the citation form for each row of `usage`, or the surface forms if `by_forms` is true.

    A row holds the word ids and dominant features of one pair. An absent word or form has the id -1.
    """
    batches = (usage[start : start + PAIR_BATCH_SIZE] for start in range(0, len(usage), PAIR_BATCH_SIZE))
    return list(chain.from_iterable(workers.map(partial(_cite_batch, corpus, grammar, by_forms), batches)))


def _cite_batch(corpus: Corpus, grammar: SketchGrammar, by_forms: bool, usage: pd.DataFrame) -> list[str]:
    formatter = _PairFormatter(corpus, grammar)
    method_by_style: dict[CitationStyle, Callable[[PairRow, _Member, _Member], list[str]]] = {
        "attribute": formatter.format_attribute,
        "object": formatter.format_object,
        "subject": formatter.format_subject,
        "governed": formatter.format_governed,
        "modifier": formatter.format_modifier,
        "coordination": formatter.format_coordination,
    }
    method_by_relation = [
        formatter.format_surface_forms if by_forms else method_by_style[relation.cite]
        for relation in grammar.relations.values()
    ]
    sides = [formatter.build_members(usage, side) for side in ("head", "dependent")]
    return [
        _join_words(method_by_relation[pair.relation](pair, head, dependent))
        for pair, head, dependent in zip(get_rows(usage), *sides, strict=True)
    ]


def _join_words(words: list[str]) -> str:
    return " ".join(filter(None, words))


class _PairFormatter:
    """Has one method per `CitationStyle`. Each returns the words in order, with "" for an absent word."""

    def __init__(self, corpus: Corpus, grammar: SketchGrammar) -> None:
        self.lexicon, self.grammar = get_lexicon(corpus), grammar
        self.formatter = self.lexicon.formatter

    def build_members(self, usage: pd.DataFrame, side: str) -> list[_Member]:
        unit_columns = (usage[name].to_numpy() for name in (f"{side}_unit", f"has_{side}_left", f"has_{side}_right"))
        names = ("inflection", "capitalized", "lowercase", "plural", "article", "possessed")
        columns = (usage[side].tolist(), *(usage[f"{side}_{name}"].tolist() for name in names))
        members = []
        for unit, word_id, inflection, is_capitalized, is_lowercase, is_plural, article, is_possessed in zip(
            read_units(self.lexicon.corpus, *unit_columns), *columns, strict=True
        ):
            token = self._build_token(word_id, inflection, is_capitalized)
            if is_lowercase:
                token = token._replace(form=token.form.lower())
            determiner = self.lexicon.lemmas[article].lower() if article >= 0 else ""
            determiner = self.grammar.possessive_placeholder if is_possessed else determiner
            members.append(_Member(token, unit, is_plural, determiner))
        return members

    def format_attribute(self, pair: PairRow, noun: _Member, attribute: _Member) -> list[str]:
        case, is_plural = self._get_head_features(pair, noun)
        modifier = self.formatter.inflect_modifier(attribute.token, noun.token, case, is_plural)
        words = [self._format_unit(attribute, modifier), self._format_noun(noun, case, is_plural)]
        return self._add_head_preposition(pair, noun, words)

    def format_object(self, pair: PairRow, verb: _Member, noun: _Member) -> list[str]:
        attested_case = noun.token.grammar.case
        is_genitive = pair.genitive or (pair.negated and attested_case in ("Gen", "Par"))
        case = attested_case if is_genitive and attested_case == "Par" else "Gen" if is_genitive else "Acc"
        return [
            self._format_negation(pair),
            self.formatter.format_lemma(verb.token),
            self._format_complement(pair),
            *self._format_dependent_noun(pair, noun, case, noun.is_plural),
        ]

    def format_subject(self, pair: PairRow, verb: _Member, noun: _Member) -> list[str]:
        return [
            *self._format_dependent_noun(pair, noun, "Nom", noun.is_plural),
            self._format_negation(pair, is_finite=True),
            self.formatter.inflect_predicate(verb.token, noun.token, noun.is_plural),
            self._format_complement(pair) or self._format_argument_placeholder(pair),
        ]

    def format_governed(self, pair: PairRow, head: _Member, dependent: _Member) -> list[str]:
        grammar = dependent.token.grammar
        if grammar.pos in NOMINAL_POS:
            is_plural = grammar.number == "Plur" if grammar.case else dependent.is_plural
            words = self._format_dependent_noun(pair, dependent, grammar.case, is_plural)
        elif grammar.pos == "VERB" and grammar.verb_form == "Inf":
            words = [self.grammar.infinitive_marker, self.formatter.format_lemma(dependent.token)]
        else:
            words = [self.formatter.inflect_adjective(dependent.token, grammar.case)]
        return [*self._format_head(pair, head), self._format_preposition(pair, _join_words(words)), *words]

    def format_modifier(self, pair: PairRow, head: _Member, dependent: _Member) -> list[str]:
        words, modifier = self._format_head(pair, head), self.formatter.format_surface_form(dependent.token)
        if head.token.grammar.pos == "ADJ" and head.token.grammar.variant == "Short":
            words = [self._format_negation(pair), self.formatter.format_lemma(head.token)]
        return [modifier, *words] if pair.dependent_first else [*words, modifier]

    def format_coordination(self, pair: PairRow, head: _Member, dependent: _Member) -> list[str]:
        return [self._format_word(head), self._format_marker(pair), self._format_word(dependent)]

    def format_surface_forms(self, pair: PairRow, head: _Member, dependent: _Member) -> list[str]:
        head_form, form = head.token.form, dependent.token.form
        dependent_words = [self._format_preposition(pair, form) or self._format_marker(pair), form]
        return [*dependent_words, head_form] if pair.dependent_first else [head_form, *dependent_words]

    def _format_marker(self, pair: PairRow) -> str:
        """Return the conjunction, or the form of the preposition that is attested directly before the dependent."""
        return self.lexicon.get_form(int(pair.marker)).lower() if pair.marker >= 0 else ""

    def _build_token(self, word_id: int, inflection: int, is_capitalized: bool) -> Token:
        return self.lexicon.build_token(word_id, *divmod(inflection, len(self.lexicon.grammars)), is_capitalized)

    def _format_word(self, member: _Member) -> str:
        """Return the nominative of a nominal `member`, the surface form of an adverb, and otherwise the lemma."""
        if member.token.grammar.pos in NOMINAL_POS:
            return self._format_noun(member, "Nom", member.is_plural)
        if member.token.grammar.pos == "ADV":
            return self.formatter.format_surface_form(member.token)
        return self.formatter.format_lemma(member.token)

    def _format_head(self, pair: PairRow, head: _Member) -> list[str]:
        """Format `head` with its negation and complement. An adjective or passive participle is not lemmatized."""
        grammar = head.token.grammar
        if grammar.pos in NOMINAL_POS:
            return self._add_head_preposition(
                pair, head, [self._format_noun(head, *self._get_head_features(pair, head))]
            )
        is_adjectival = (pair.passive and grammar.verb_form == "Part") or grammar.pos == "ADJ"
        word = self.formatter.inflect_adjective(head.token, "Nom") if is_adjectival else self._format_word(head)
        return [self._format_negation(pair), word, self._format_complement(pair)]

    def _get_head_features(self, pair: PairRow, noun: _Member) -> tuple[str, bool]:
        """Return the case of a head `noun` and whether it is plural. After a preposition both are as attested."""
        grammar = noun.token.grammar
        if pair.head_preposition >= 0 and grammar.case:
            return grammar.case, grammar.number == "Plur"
        return "Nom", noun.is_plural

    def _add_head_preposition(self, pair: PairRow, noun: _Member, words: list[str]) -> list[str]:
        if pair.head_preposition < 0:
            return words
        words = self._add_determiner(noun, words)
        return [self.formatter.select_allomorph(self.lexicon.lemmas[pair.head_preposition].lower(), words[0]), *words]

    def _format_complement(self, pair: PairRow) -> str:
        if pair.complement < 0:
            return ""
        return self.formatter.format_surface_form(self._build_token(pair.complement, pair.complement_inflection, False))

    def _format_argument_placeholder(self, pair: PairRow) -> str:
        if pair.frame_case < 0 or (case := CASES[pair.frame_case]) not in self.grammar.argument_placeholders:
            return ""
        pronoun, government = self.grammar.argument_placeholders[case][pair.frame_animate], self.grammar.government
        if pair.frame_preposition < 0:
            return pronoun
        preposition = self.lexicon.lemmas[pair.frame_preposition].lower()
        governs_case = not government or case in government.get(normalize_text(preposition), ())
        return f"{self.formatter.select_allomorph(preposition, pronoun)} {pronoun}" if governs_case else ""

    def _format_negation(self, pair: PairRow, is_finite: bool = False) -> str:
        return self.grammar.negation if pair.negated and (self.grammar.negates_finite or not is_finite) else ""

    def _format_dependent_noun(self, pair: PairRow, noun: _Member, case: str, is_plural: bool) -> list[str]:
        words = [self._format_noun(noun, case, is_plural)]
        if pair.has_attribute_placeholder:
            pronoun, hyphen, particle = self.grammar.attribute_placeholder.partition("-")
            pronoun_token = Token(pronoun, pronoun, noun.token.grammar)
            words.insert(
                0, self.formatter.inflect_modifier(pronoun_token, noun.token, case, is_plural) + hyphen + particle
            )
        return self._add_determiner(noun, words)

    def _add_determiner(self, noun: _Member, words: list[str]) -> list[str]:
        return [self.formatter.select_allomorph(noun.determiner, words[0]), *words] if noun.determiner else words

    def _format_noun(self, noun: _Member, case: str, is_plural: bool) -> str:
        """Inflect `noun` with its unit. An abbreviation, and a form that already fits, stay as they are attested."""
        token, number = noun.token, "Plur" if is_plural else "Sing"
        if token.form.isupper() or (case != "Nom" and (token.grammar.case, token.grammar.number) == (case, number)):
            word = self.formatter.format_surface_form(token)
        else:
            word = self.formatter.inflect_noun(token, case, is_plural)
        return self._format_unit(noun, word, case, is_plural)

    def _format_unit(self, member: _Member, word: str, case: str = "", is_plural: bool = False) -> str:
        """Surround `word`, a form of `member`, with its unit. With a `case`, the modifiers agree with it."""
        if member.unit is None:
            return word
        # If the word itself loses its capital, the sample was in title case.
        text, is_title_case = "", word.islower() and member.unit.tokens[member.unit.word_index].token.form.istitle()
        for index, (token, agrees, separator) in enumerate(member.unit.tokens):
            if index == member.unit.word_index:
                form = word
            elif agrees and case:
                form = self.formatter.inflect_modifier(token, member.token, case, is_plural)
            else:
                form = self.formatter.format_surface_form(token)
            text += separator + (form.lower() if is_title_case and form.istitle() else form)
        return text.lstrip()

    def _format_preposition(self, pair: PairRow, following_text: str) -> str:
        if pair.preposition < 0:
            return ""
        if pair.marker >= 0 and " " not in following_text:
            return self.formatter.select_allomorph(self._format_marker(pair), following_text)
        return self.formatter.select_allomorph(self.lexicon.lemmas[pair.preposition].lower(), following_text)
