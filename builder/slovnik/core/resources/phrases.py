"""Schema of `phrases.yml`: closed classes of set phrases, and the shapes of open-class ones."""

from slovnik.core.resources.base import Condition, Resource, Template, WordList


class ClosedClass(Resource):
    kind: str
    phrases: str
    """Separated by semicolons."""
    after_boundary: bool = False
    before_boundary: bool = False
    next_token: Condition = "X"


class PhraseShape(Resource):
    patterns: tuple[Template, ...]
    kind: str = "cliche"
    """The kind of an accepted candidate that is neither a name nor a term."""
    is_annotated: bool = False
    """The annotation itself marks a match as a set phrase, so it is not scored."""


class WordClasses(Resource):
    """Each class is a feature of the scorer. Its members are regular expressions for normalized lemmas."""

    light: WordList = ""
    manner: WordList = ""
    body: WordList = ""
    concrete: WordList = ""
    institution: WordList = ""
    calendar: WordList = ""
    numeric: WordList = ""
    describing: WordList = ""
    portion: WordList = ""
    action: WordList = ""


class PhraseRules(Resource):
    closed_classes: tuple[ClosedClass, ...]
    parts: dict[str, Template]
    shapes: dict[str, PhraseShape]
    idioms: str
    """The wordings of known idioms, separated by semicolons."""
    preferred_letters: tuple[str, ...] = ()
    """Of the spellings of a frozen phrase, one that contains any of these letters is preferred."""
    cues: dict[str, Template]
    word_lists: WordClasses
