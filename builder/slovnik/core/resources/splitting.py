"""Schema of `splitting.yml`: tokens, sentence boundaries, headings, hyphenation and language detection."""

from slovnik.core.resources.base import Regex, Resource, WordList


class SplittingRules(Resource):
    """`languages/ru/splitting.yml` documents each key."""

    alphabet: str
    hyphen_joins: bool
    tokens: tuple[Regex, ...]
    fused: Regex = ""
    leading: WordList
    trailing: WordList
    also_words: WordList
    before_names: WordList
    divisions: WordList
    openers: WordList
    list_markers: WordList
    unfinishing: WordList
    native_words: WordList
    foreign_words: WordList
    hyphen_before: WordList
    hyphen_after: WordList
    hyphen_suspended: WordList
    solid_prefixes: WordList
    after_units: WordList = ""
    unlisted: Regex
    in_titles: Regex = "(?!)"
    ordinal: Regex
    lettered: Regex
    surname: Regex
    common_word: Regex
    native_spelling: Regex
    plainly_native: Regex
    foreign_spelling: Regex
    sections: tuple[WordList, ...]
    linked: dict[str, tuple[str, ...]]
