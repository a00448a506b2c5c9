"""Schema of `noun_phrases.yml`: the token classes of the noun chunker, and the named parts of cue patterns."""

from slovnik.core.resources.base import Condition, Regex, Resource, Template, WordList


class NounPhraseRules(Resource):
    noun: Condition
    modifier: Condition
    compound: Condition
    adverb: Condition
    determiner: Condition
    anaphor: Condition
    generic_modifier: Condition
    conjunction: Condition
    hyphen: Condition
    possessive: Condition
    complement: Condition
    linker: Condition
    negation: Condition
    hedge: Condition
    narrative: Condition
    personal: Condition
    generic_nouns: WordList
    letter: Regex
    initialism: Regex
    pieces: dict[str, Template]
