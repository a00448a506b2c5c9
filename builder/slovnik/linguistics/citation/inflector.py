"""Inflects words to their citation form: «железной дорогой» becomes «железная дорога»."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from slovnik.core.language import Language

NOMINAL_POS = ("NOUN", "PROPN")


class Grammar(NamedTuple):
    pos: str
    case: str = ""
    number: str = ""
    gender: str = ""
    animacy: str = ""
    verb_form: str = ""
    aspect: str = ""
    variant: str = ""


class Token(NamedTuple):
    form: str
    """The surface form, with the capitalization that the output must have."""
    lemma: str
    grammar: Grammar


class CitationFormatter:
    """Prefers the attested forms of a lemma, by case and number, to generated forms: «договоры», not «договора»."""

    def __init__(self, language: Language, find_attested_forms: Callable[[str], Mapping[tuple[str, str], str]]) -> None:
        self.inflection = language.inflection
        self._find_attested_forms = find_attested_forms

    def format_surface_form(self, token: Token) -> str:
        form = self.inflection.restore_spelling(token.form.lower(), token.lemma.lower(), token.grammar.number)
        return copy_capitalization(form, token.form)

    def format_lemma(self, token: Token) -> str:
        return copy_capitalization(token.lemma, token.form)

    def inflect_noun(self, token: Token, case: str, is_plural: bool) -> str:
        grammar, lemma, number = token.grammar, token.lemma.lower(), "Plur" if is_plural else "Sing"
        if token.form.endswith("."):
            return token.form
        if grammar.pos == "NOUN" and case == "Nom" and not is_plural:
            return self.format_lemma(token)
        if grammar.pos == "NOUN" and (form := self._find_attested_forms(lemma).get((case, number))):
            form = self.inflection.restore_spelling(form, lemma, number)
        elif grammar.case in (case, "") and grammar.number in (number, ""):
            return self.format_surface_form(token)
        else:
            form = self.inflection.decline_noun(token.form.lower(), lemma, case, number, grammar.gender)
        return copy_capitalization(form or token.lemma, token.form)

    def inflect_modifier(self, token: Token, noun: Token, case: str, is_plural: bool) -> str:
        number, gender = self._get_agreement_features(noun, is_plural)
        if noun.lemma[-2:].isupper() and token.grammar.gender:  # an initialism shows its gender only on its modifier
            gender = token.grammar.gender
        form = self.inflection.inflect_modifier(
            token.form.lower(), token.lemma.lower(), case, number, gender, noun.grammar.animacy
        )
        return copy_capitalization(form, token.form) if form else token.form

    def inflect_adjective(self, token: Token, case: str) -> str:
        """Return the masculine singular of an adjective without a noun. A short form stays short: «полон», «обязан»."""
        is_short_form = token.grammar.variant == "Short" and token.grammar.pos == "ADJ"
        form = self.inflection.inflect_modifier(
            token.form.lower(), token.lemma.lower(), "" if is_short_form else case, "Sing", "Masc", ""
        )
        return copy_capitalization(form, token.form) if form else token.form

    def select_allomorph(self, word: str, next_word: str) -> str:
        """Return the allomorph of the preposition or article `word` before `next_word`: «об аренде», "an hour"."""
        return self.inflection.select_allomorph(word, next_word.lower())

    def inflect_predicate(self, verb: Token, subject: Token, is_plural: bool) -> str:
        """Conjugate `verb` for `subject` in the present («дождь идёт»), or if perfective the past («дождь пошёл»)."""
        number, gender = self._get_agreement_features(subject, is_plural)
        is_perfective = verb.grammar.aspect == "Perf"
        return self.inflection.conjugate_verb(verb.lemma.lower(), number, gender, is_perfective) or verb.form

    def inflect_phrase(
        self, tokens: Sequence[Token], head_index: int, agreement_mask: Sequence[bool], is_plural: bool
    ) -> list[str]:
        """Inflect the head and the tokens in `agreement_mask`. The other tokens keep their surface forms."""
        words = []
        for index, token in enumerate(tokens):
            if index == head_index and token.grammar.pos == "VERB":
                words.append(self.format_lemma(token))
            elif index == head_index:
                words.append(self._inflect_head(token, is_plural))
            elif not agreement_mask[index]:
                words.append(self.format_surface_form(token))
            elif token.grammar.pos in NOMINAL_POS:
                words.append(self.inflect_noun(token, "Nom", token.grammar.number == "Plur" and is_plural))
            else:
                words.append(self.inflect_modifier(token, tokens[head_index], "Nom", is_plural))
        return words

    def _inflect_head(self, head: Token, is_plural: bool) -> str:
        if head.grammar.pos in NOMINAL_POS:
            return self.inflect_noun(head, "Nom", is_plural)
        return self.inflect_modifier(head, head, "Nom", is_plural)

    def _get_agreement_features(self, noun: Token, is_plural: bool) -> tuple[str, str]:
        """Return the number and gender of a word that agrees with `noun`."""
        inherent_gender, inherent_number = (
            self.inflection.get_inherent_features(noun.lemma.lower()) if noun.grammar.pos == "NOUN" else ("", "")
        )
        return "Plur" if is_plural else inherent_number or "Sing", noun.grammar.gender or inherent_gender


def copy_capitalization(word: str, source_word: str) -> str:
    """Return `word` with the letter case of `source_word` at each index: «IP-адрес» from «IP-адресами»."""
    if source_word.islower():
        return word.lower()
    prefix = "".join(
        letter.upper() if source_letter.isupper() else letter
        for letter, source_letter in zip(word.lower(), source_word, strict=False)
    )
    return prefix + word[len(source_word) :].lower()
