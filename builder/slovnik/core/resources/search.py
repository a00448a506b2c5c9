"""Schema of `search.yml`: what the site's search ignores, and the misspellings that it expects."""

from slovnik.core.resources.base import Regex, Resource, WordList


class SearchRules(Resource):
    stop_words: WordList
    """Words that a query and a phrase may differ in, such as articles."""
    sound_alikes: dict[Regex, WordList]
    """The standard spellings that typed letters may stand for, in lowercase and without accents.

    The browser runs each pattern, so it must be valid in JavaScript too.
    """
