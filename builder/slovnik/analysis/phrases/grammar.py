"""A language's `phrases.yml` with its templates expanded: closed-class phrases and the patterns of open-class ones."""

from dataclasses import dataclass
from functools import cache
from itertools import product

from slovnik.core.identity import normalize_text
from slovnik.core.language import Language

MAX_TOKENS = 6
"""Five words and a comma."""


@dataclass(frozen=True)
class ClosedClassPhrase:
    """A member of a closed class. An occurrence counts only if its context meets the conditions in the fields."""

    template: str
    """The words. A comma is optional in the text, and `|` separates alternative forms of a word."""
    kind: str
    after_boundary: bool = False
    """The phrase must start the sentence or follow a token that matches the cue `boundary`."""
    before_boundary: bool = False
    """The phrase must end the sentence or precede punctuation."""
    next_token: str = "X"
    """A condition on the token after the phrase."""

    @property
    def text(self) -> str:
        return " ".join(word.partition("|")[0].rstrip(",") for word in self.template.split())

    @property
    def spellings(self) -> list[list[str]]:
        """The normalized tokens of each expansion of `template`."""
        words = normalize_text(self.template).split()
        alternatives = [(word[:-1], f"{word[:-1]} ,") if word.endswith(",") else word.split("|") for word in words]
        return [" ".join(combination).split() for combination in product(*alternatives)]


@dataclass(frozen=True)
class PhrasePattern:
    name: str
    pattern: str
    """A phrase without a `head` capture is frozen. A match with a non-empty `gap` capture is discontinuous.
    If there is a `body` capture, the rest of the match is only context."""
    kind: str
    is_annotated: bool

    @property
    def has_context(self) -> bool:
        return "body:" in self.pattern

    @property
    def is_frozen(self) -> bool:
        return "head:" not in self.pattern


@dataclass(frozen=True)
class PhraseGrammar:
    closed_class_phrases: list[ClosedClassPhrase]
    patterns: list[PhrasePattern]
    """If two patterns match the same words, the earlier one takes precedence."""
    idioms: frozenset[str]
    """Normalized wordings."""
    cues: dict[str, str]
    word_lists: dict[str, str]
    """Maps the name of each list to a regular expression over normalized lemmas."""


@cache
def load_phrase_grammar(language: Language) -> PhraseGrammar:
    rules = language.resources.phrases
    parts: dict[str, str] = {}

    def expand_template(template: str) -> str:
        return " ".join(template.split()).format_map(parts)

    for name, part in rules.parts.items():
        parts[name] = expand_template(part)
    closed_class_phrases = [
        ClosedClassPhrase(template, group.kind, group.after_boundary, group.before_boundary, group.next_token)
        for group in rules.closed_classes
        for template in group.phrases.split(";")
    ]
    patterns = [
        PhrasePattern(name, expand_template(" / ".join(shape.patterns)), shape.kind, shape.is_annotated)
        for name, shape in rules.shapes.items()
    ]
    idioms = frozenset(" ".join(text.split()) for text in normalize_text(rules.idioms).split(";"))
    cues = {name: expand_template(cue) for name, cue in rules.cues.items()}
    word_lists = {name: "|".join(normalize_text(lemmas).split()) for name, lemmas in rules.word_lists}
    return PhraseGrammar(closed_class_phrases, patterns, idioms, cues, word_lists)
