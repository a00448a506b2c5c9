"""The word lists of `checker.yml`, with each perfective verb replaced by its imperfective partner."""

from functools import cache

from slovnik.checker.complements.extraction import MODIFIER_FRAME, OBJECT_FRAME
from slovnik.core.language import Language
from slovnik.linguistics.lexical_prior import load_prior


class Lexicon:
    def __init__(self, language: Language) -> None:
        rules = language.resources.checker
        self._imperfectives = load_prior(language).imperfectives
        self.light_verbs = set(map(self.get_lexeme, rules.light_verbs.split()))
        self.prepositions = {"", *rules.prepositions.split()}
        self.intensifiers = set(rules.intensifiers)
        self.collocations = {
            (self.get_lexeme(key.partition(" ")[0]), parse_frame(key.partition(" ")[2]), noun)
            for key, nouns in rules.verb_collocations.items()
            for noun in nouns.split()
        } | {(word, MODIFIER_FRAME, noun) for word, nouns in rules.intensifiers.items() for noun in nouns.split()}
        """Triples of a head, a frame and a noun."""
        self.government = {
            (self.get_lexeme(head), parse_frame(frame))
            for frame, heads in rules.government.items()
            for head in heads.split()
        }
        """Pairs of a head and a frame."""

    def get_lexeme(self, lemma: str) -> str:
        """Return the lemma under which `lemma` is counted as a head."""
        return self._imperfectives.get(lemma, lemma)


@cache
def load_lexicon(language: Language) -> Lexicon:
    return Lexicon(language)


def parse_frame(text: str) -> str:
    """Convert a preposition, a capitalized case or both to a frame. An empty `text` stands for the direct object."""
    if not text or " " in text:
        return text or OBJECT_FRAME
    return f" {text}" if text[0].isupper() else f"{text} "


def get_preposition(frame: str) -> str:
    return frame.partition(" ")[0]
