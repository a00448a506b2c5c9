"""Schema of `terms.yml`: candidate patterns, and the word lists behind the features of the term ranker."""

from slovnik.core.resources.base import Condition, Resource, Template, WordList


class TermThresholds(Resource):
    """The least probability, by the language's filter, at which a candidate is a term."""

    word: float
    rare_phrase: float
    frequent_phrase: float


class TermRules(Resource):
    parts: dict[str, Template]
    patterns: tuple[Template, ...]
    parsed_patterns: tuple[Template, ...]
    agreement: tuple[str, ...]
    cues: dict[str, Condition]
    contexts: dict[str, Template]
    adjective_endings: dict[str, str]
    alphabet: str
    """The lowercase letters of the language, as the contents of a regular expression character class."""
    suffixes: dict[str, str]
    stop_words: WordList
    academic_words: WordList
    vague_words: WordList
    word_classes: dict[str, WordList]
    word_class_file: str
    """The name of a file of further word classes in the models directory, or ""."""
    plural_heads: WordList
    thresholds: TermThresholds
    reasons: dict[str, str]
