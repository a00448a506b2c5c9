"""The one pattern language of collocations, terms, cues and profile queries. docs/reference/patterns.md describes it.

дом  "C++"       a word form, case-insensitive, with е or ё
[дом]            a lemma
NOUN             a part of speech
Case=Gen,Par     a category with any of these values
@nmod            a dependency relation, with its subtypes
X                any token; in a profile query, an open slot
!a  a|b  a&b     not, or, and; `a|b&c` is (a or b) and c
a b              one token after another, within a sentence
(a b / c)        a group, with alternatives
a?  a*  a+       optional or repeated
name:a           a part to capture
^  $             the start and the end of the sentence
"""

import re
import unicodedata
from dataclasses import dataclass, field
from functools import cache
from typing import Literal, NoReturn

from slovnik.core.errors import SlovnikError
from slovnik.core.identity import normalize_text
from slovnik.core.yaml_files import format_suggestion

PARTS_OF_SPEECH = "ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB".split()  # noqa: SIM905
MAX_REPEATS = 6
MAX_LENGTH = 4000
MAX_DEPTH = 20
TOKEN_TEST_PATTERN = re.compile(
    r"""(?P<negated>!)?(?:
        "(?P<quoted>[^"]+)"
      | \[(?P<lemma>[^\[\]\s]+)\]
      | @(?P<relation>[a-z]+(?::[a-z]+)?)
      | (?P<category>[A-Za-z]+)=(?P<values>[A-Za-z0-9]+(?:,[A-Za-z0-9]+)*)
      | (?P<bare>[\w\u0301]+(?:[-'’.][\w\u0301]+)*|[,.;:—–-])
    )""",
    re.VERBOSE,
)
INVISIBLE_CHARACTER_PATTERN = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]")
CAPTURE_PATTERN = re.compile(r"([a-z][a-z_0-9]*):(?=\S)")


class PatternError(SlovnikError):
    def __init__(self, pattern: str, position: int, cause: str) -> None:
        super().__init__(pattern, position, cause)

    def __str__(self) -> str:
        pattern, position, cause = self.args
        printable_pattern = "".join(character if character.isprintable() else "�" for character in pattern)
        column = position - sum(map(bool, map(unicodedata.combining, pattern[:position])))
        return f"{cause}\n  {printable_pattern}\n  {' ' * column}^"


@dataclass(frozen=True)
class TokenTest:
    kind: Literal["any", "form", "lemma", "pos", "feature", "relation"]
    values: tuple[str, ...] = ()
    category: str = ""
    negated: bool = False
    position: int = field(default=0, compare=False)
    """The character offset in the normalized pattern."""


@dataclass(frozen=True)
class Condition:
    """A predicate on one token, in conjunctive normal form: each clause needs one true test."""

    clauses: tuple[tuple[TokenTest, ...], ...]


@dataclass(frozen=True)
class Element:
    body: "Condition | Pattern | Literal['^', '$']"
    min_repeats: int = 1
    max_repeats: int = 1
    name: str = ""
    position: int = 0
    end: int = 0
    """`position:end` is the element's span in the normalized pattern."""


@dataclass(frozen=True)
class Pattern:
    alternatives: tuple[tuple[Element, ...], ...]


def normalize_pattern(text: str) -> str:
    """Return `text` in NFC with collapsed whitespace. Element and error positions are offsets into the result."""
    return " ".join(unicodedata.normalize("NFC", INVISIBLE_CHARACTER_PATTERN.sub("", text)).split())


@cache
def parse_pattern(text: str) -> Pattern:
    parser = _Parser(text)
    pattern = parser.parse_pattern(0)
    if parser.peek_character():
        parser.raise_error("This bracket closes nothing.")
    return pattern


@cache
def parse_condition(text: str) -> Condition:
    parser = _Parser(text)
    condition = parser.parse_condition()
    if parser.peek_character():
        parser.raise_error("Expected a condition on one word only; join its parts with & or |.")
    return condition


def _count_nested_repeats(element: Element) -> int:
    sequences = element.body.alternatives if isinstance(element.body, Pattern) else ()
    return element.max_repeats * max(
        (_count_nested_repeats(child) for sequence in sequences for child in sequence), default=1
    )


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = normalize_pattern(text)
        self.position = 0
        if len(self.text) > MAX_LENGTH:
            raise SlovnikError(f"The pattern «{self.text[:40]}…» is over {MAX_LENGTH} characters long. Split it.")

    def raise_error(self, cause: str) -> NoReturn:
        raise PatternError(self.text, self.position, cause)

    def peek_character(self) -> str:
        return self.text[self.position : self.position + 1]

    def accept_symbol(self, symbol: str) -> bool:
        is_match = self.peek_character() == symbol
        self.position += is_match
        return is_match

    def parse_pattern(self, depth: int) -> Pattern:
        if depth > MAX_DEPTH:
            self.raise_error("The brackets are nested too deeply.")
        alternatives = [self.parse_sequence(depth)]
        while self.accept_symbol("/"):
            alternatives.append(self.parse_sequence(depth))
        return Pattern(tuple(alternatives))

    def parse_sequence(self, depth: int) -> tuple[Element, ...]:
        self.accept_symbol(" ")
        elements = [self.parse_element(depth)]
        while (self.accept_symbol(" ") or self.peek_character() == ",") and self.peek_character() not in ("", "/", ")"):
            elements.append(self.parse_element(depth))
        if self.peek_character() not in ("", "/", ")"):
            self.raise_error("Expected a space here. Put a word that contains this character in double quotes.")
        return tuple(elements)

    def parse_element(self, depth: int) -> Element:
        position = self.position
        if self.accept_symbol("^"):
            return Element("^", position=position)
        if self.accept_symbol("$"):
            return Element("$", position=position)
        capture = CAPTURE_PATTERN.match(self.text, self.position)
        self.position = capture.end() if capture else self.position
        body: Condition | Pattern
        if self.accept_symbol("("):
            body = self.parse_pattern(depth + 1)
            if not self.accept_symbol(")"):
                self.raise_error("Expected a closing bracket.")
        else:
            body = self.parse_condition()
        bounds_by_quantifier = {"?": (0, 1), "*": (0, MAX_REPEATS), "+": (1, MAX_REPEATS)}
        min_repeats, max_repeats = next(
            (bounds for symbol, bounds in bounds_by_quantifier.items() if self.accept_symbol(symbol)), (1, 1)
        )
        element = Element(body, min_repeats, max_repeats, capture[1] if capture else "", position, self.position)
        if _count_nested_repeats(element) > MAX_REPEATS**2:
            self.position -= 1
            self.raise_error("Repeats may be nested only two deep.")
        return element

    def parse_condition(self) -> Condition:
        clauses = [self.parse_clause()]
        while self.accept_symbol("&"):
            clauses.append(self.parse_clause())
        return Condition(tuple(clauses))

    def parse_clause(self) -> tuple[TokenTest, ...]:
        tests = [self.parse_test()]
        while self.accept_symbol("|"):
            tests.append(self.parse_test())
        return tuple(tests)

    def parse_test(self) -> TokenTest:
        match = TOKEN_TEST_PATTERN.match(self.text, self.position)
        if not match:
            self.raise_error(
                "Expected a word, a [lemma], a part of speech such as NOUN, a feature such as Case=Gen, or X."
            )
        negated, position, bare_word = bool(match["negated"]), self.position, match["bare"]
        if bare_word and re.fullmatch("[A-Z]{3,}", bare_word) and bare_word not in PARTS_OF_SPEECH:
            self.raise_error(
                f"«{bare_word}» is not a part of speech. {format_suggestion(bare_word, PARTS_OF_SPEECH)} "
                "A word goes in quotes."
            )
        self.position = match.end()
        if bare_word in ("X", "Х"):  # the second is Cyrillic, as typed on a Russian keyboard
            return TokenTest("any", (), "", negated, position)
        if bare_word in PARTS_OF_SPEECH:
            return TokenTest("pos", (bare_word,), "", negated, position)
        if match["category"]:
            return TokenTest("feature", tuple(match["values"].split(",")), match["category"], negated, position)
        if match["relation"]:
            return TokenTest("relation", (match["relation"],), "", negated, position)
        if match["lemma"]:
            return TokenTest("lemma", tuple(normalize_text(match["lemma"]).split("|")), "", negated, position)
        return TokenTest("form", (normalize_text(bare_word or match["quoted"]),), "", negated, position)
