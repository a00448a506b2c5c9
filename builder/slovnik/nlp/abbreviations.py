"""Classifies a period after a word that may be an abbreviation, an initial or a clause number."""

import re
from dataclasses import dataclass
from enum import Flag, auto
from functools import cache

from slovnik.core.language import Language

# Roman numerals may contain the Cyrillic homoglyph of X.
_NUMBER_PATTERN = re.compile(r"\d[\d.]*|[IVXLCХ]+|[A-Z]+(?:\.\d+)+")
_CLAUSE_NUMBER_PATTERN = re.compile(r"(?:\d{1,3}|[IVXLC]+|[^\W\d_])(?:\.\d{1,3})*")
_CLAUSE_BOUNDARY_PATTERN = re.compile(r"[.!?…:;(]*")
_MAX_UNIT_LENGTH = 2


class PeriodRole(Flag):
    NEITHER = 0
    ABBREVIATES = auto()
    ENDS_SENTENCE = auto()


@dataclass(frozen=True, slots=True)
class PeriodContext:
    """The tokens around a period. A token outside the paragraph is the empty string."""

    second_previous_token: str
    previous_token: str
    word: str
    next_word: str
    """The next word, skipping quotes and dashes."""
    second_next_token: str


@dataclass(frozen=True)
class Abbreviations:
    leading: frozenset[str]
    trailing: frozenset[str]
    word_homographs: frozenset[str]
    name_prefixes: frozenset[str]
    divisions: frozenset[str]
    sentence_starters: frozenset[str]
    list_markers: frozenset[str]
    unit_complements: frozenset[str]
    title_abbreviation: re.Pattern[str]
    letter_labeled_noun: re.Pattern[str]
    surname: re.Pattern[str]
    common_word: re.Pattern[str]
    unlisted: re.Pattern[str]
    letter: re.Pattern[str]

    def is_ambiguous(self, word: str) -> bool:
        """Return whether a period between `word` and an uppercase letter may be other than a sentence boundary."""
        lowercase_word = word.lower()
        return (
            len(word) == 1
            or lowercase_word in self.leading
            or lowercase_word in self.trailing
            or bool(_NUMBER_PATTERN.fullmatch(word))
        )

    def classify_period(self, context: PeriodContext) -> PeriodRole:
        """Return whether the period after `context.word` is part of that token, ends the sentence, both or neither."""
        word, next_word = context.word, context.next_word
        lowercase_word = word.lower()
        if word.endswith("."):
            is_final = self._precedes_sentence_starter(context) or self._is_final_unit(context)
            return PeriodRole.ENDS_SENTENCE if is_final else PeriodRole.NEITHER
        is_initial = len(word) == 1 and word.isupper()
        if self._is_clause_number(context):
            return PeriodRole.ABBREVIATES if word.isalpha() and len(word) == 1 else PeriodRole.NEITHER
        if is_initial:
            return PeriodRole.ABBREVIATES if self._is_initial(context) else PeriodRole.ENDS_SENTENCE
        if word.isupper() and (next_word[:1].isupper() or not next_word) and lowercase_word not in self.divisions:
            return PeriodRole.ENDS_SENTENCE
        is_listed = lowercase_word in self.leading or lowercase_word in self.trailing
        if next_word[:1].islower() or next_word in (",", ";", ":"):
            is_unit = context.previous_token[:1].isdigit() and len(word) <= _MAX_UNIT_LENGTH and word.isalpha()
            if is_listed or is_unit or self.unlisted.fullmatch(word):
                return PeriodRole.ABBREVIATES
            return PeriodRole.ENDS_SENTENCE if word.isalpha() and next_word.isalpha() else PeriodRole.NEITHER
        if not is_listed:
            return PeriodRole.ABBREVIATES if self._is_abbreviated_title(context) else PeriodRole.ENDS_SENTENCE
        if next_word[:1].isdigit() or (
            _NUMBER_PATTERN.fullmatch(next_word) and not self._precedes_sentence_starter(context)
        ):
            return PeriodRole.ABBREVIATES
        return self._classify_period_before_uppercase(context)

    def _classify_period_before_uppercase(self, context: PeriodContext) -> PeriodRole:
        """Classify the period after a listed abbreviation that no lowercase word or number follows."""
        lowercase_word = context.word.lower()
        follows_number = bool(_NUMBER_PATTERN.fullmatch(context.previous_token))
        precedes_sentence_starter = self._precedes_sentence_starter(context)
        if lowercase_word in self.word_homographs and not follows_number:
            is_leading_abbreviation = (
                lowercase_word in self.leading and context.next_word and not precedes_sentence_starter
            )
            is_name = lowercase_word in self.name_prefixes and (
                context.second_next_token == "." or self.surname.search(context.next_word)
            )
            is_gloss = context.previous_token == "(" or not self.letter.match(context.next_word)
            return (
                PeriodRole.ABBREVIATES
                if is_leading_abbreviation and (is_name or is_gloss)
                else PeriodRole.ENDS_SENTENCE
            )
        follows_abbreviation = (
            context.previous_token == "."
            and len(context.second_previous_token) == 1
            and context.second_previous_token.islower()
        )
        if lowercase_word in self.trailing and (
            lowercase_word not in self.leading or follows_number or follows_abbreviation or precedes_sentence_starter
        ):
            return PeriodRole.ABBREVIATES | PeriodRole.ENDS_SENTENCE
        return PeriodRole.ABBREVIATES

    def _is_final_unit(self, context: PeriodContext) -> bool:
        """Return whether a dotted unit after a number ends the sentence: "5 p.m. Dinner", but not "5 p.m. EST"."""
        return (
            context.word.islower()
            and context.previous_token[:1].isdigit()
            and context.next_word.istitle()
            and context.next_word.lower() not in self.unit_complements
        )

    def _is_abbreviated_title(self, context: PeriodContext) -> bool:
        """Return whether an unlisted word is part of a run of abbreviations, such as "Fed. R. Civ. P."."""
        precedes_initial = len(context.next_word) == 1 and context.second_next_token == "."
        follows_initial = context.previous_token == "." and len(context.second_previous_token) == 1
        precedes_volume = follows_initial and context.next_word[:1].isdigit()
        return (precedes_initial or precedes_volume) and bool(self.title_abbreviation.fullmatch(context.word))

    def _precedes_sentence_starter(self, context: PeriodContext) -> bool:
        next_word = context.next_word
        if not next_word[:1].isupper() or (len(next_word) == 1 and context.second_next_token == "."):
            return False
        return next_word.lower() in self.sentence_starters

    def _is_clause_number(self, context: PeriodContext) -> bool:
        """Return whether `context.word` is a list marker or the number of a division, such as "1." or "5.1."."""
        if not _CLAUSE_NUMBER_PATTERN.fullmatch(context.word) or not context.next_word:
            return False
        if context.word.isalpha() and len(context.word) == 1 and not context.previous_token:
            return context.word.lower() not in self.sentence_starters or context.word in self.list_markers
        if context.previous_token.lower() in self.divisions and not context.previous_token.islower():
            return bool(_CLAUSE_BOUNDARY_PATTERN.fullmatch(context.second_previous_token))
        if context.word.isalpha() and len(context.word) == 1:
            return False
        follows_abbreviation = (
            context.previous_token == "."
            and self.is_ambiguous(context.second_previous_token)
            and context.second_previous_token.isalpha()
        )
        is_ratio = context.previous_token == ":" and context.second_previous_token.isdigit()
        return (
            bool(_CLAUSE_BOUNDARY_PATTERN.fullmatch(context.previous_token))
            and not follows_abbreviation
            and not is_ratio
        )

    def _is_initial(self, context: PeriodContext) -> bool:
        """Return whether the uppercase letter `context.word` is a name initial rather than a sentence-final label."""
        next_word = context.next_word
        if (
            next_word[:1].islower()
            or next_word in (",", ";", ":")
            or (len(next_word) == 1 and context.second_next_token == ".")
        ):
            return True
        if next_word[:1].isdigit():
            return context.previous_token == "." and bool(
                self.title_abbreviation.fullmatch(context.second_previous_token)
            )
        follows_initial = context.previous_token == "." and len(context.second_previous_token) == 1
        if not next_word or self._precedes_sentence_starter(context):
            return False
        if follows_initial or self.surname.search(next_word):
            return context.previous_token != "°" and bool(self.letter.match(context.word)) == bool(
                self.letter.match(next_word)
            )
        is_label = self.letter_labeled_noun.fullmatch(context.previous_token.lower()) or self.common_word.search(
            next_word
        )
        return not is_label and bool(self.letter.match(context.word)) == bool(self.letter.match(next_word))


@cache
def load_abbreviations(language: Language) -> Abbreviations:
    rules = language.resources.splitting
    return Abbreviations(
        leading=frozenset(rules.leading.split()),
        trailing=frozenset(rules.trailing.split()),
        word_homographs=frozenset(rules.also_words.split()),
        name_prefixes=frozenset(rules.before_names.split()),
        divisions=frozenset(rules.divisions.split()),
        sentence_starters=frozenset(rules.openers.split()),
        list_markers=frozenset(rules.list_markers.split()),
        unit_complements=frozenset(rules.after_units.split()),
        title_abbreviation=re.compile(rules.in_titles),
        letter_labeled_noun=re.compile("|".join(rules.lettered.split())),
        surname=re.compile(rules.surname),
        common_word=re.compile(rules.common_word),
        unlisted=re.compile(rules.unlisted),
        letter=re.compile(f"[{rules.alphabet}]", re.IGNORECASE),
    )
