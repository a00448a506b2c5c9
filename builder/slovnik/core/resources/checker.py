"""Schema of `checker.yml`: the words that learners confuse, and the conventional combinations."""

from slovnik.core.resources.base import Resource, WordList


class CheckerRules(Resource):
    """A frame is written as a preposition, a capitalized case, or both."""

    light_verbs: WordList
    """Verbs that learners use when they do not know which one a noun takes."""
    prepositions: WordList
    """The prepositions that learners confuse with one another or with a bare case. Others have a clear meaning."""
    subcase_prepositions: WordList
    """The prepositions after which some nouns have a special form of their case."""
    verb_collocations: dict[str, WordList]
    """The nouns that take each verb. A key is a verb, followed by a frame unless the noun is its direct object."""
    intensifiers: dict[str, WordList]
    """The nouns that take each adjective of degree."""
    government: dict[str, WordList]
    """The words that govern each frame."""
