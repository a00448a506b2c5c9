"""Schema of `variants.yml`: the orthographic rules that relate variants, typos and paronyms."""

from pydantic import Field

from slovnik.core.resources.base import Regex, Resource, WordList

type Replacements = tuple[tuple[Regex, str], ...]


class TermVariantRules(Resource):
    link: str
    suffixes: str
    noun_endings: str = ""
    adverb_suffix: str = ""
    consonant_alternations: dict[str, str] = Field(default={})


class ParonymRules(Resource):
    suffix: Regex
    verb_suffix: Regex
    prefix: Regex
    negation: Regex
    listed: tuple[WordList, ...]


class VariantRules(Resource):
    native_letters: str
    foreign_letters: str
    optional_diacritics: dict[str, str]
    min_established_frequency: float
    endings: Regex
    doublets: tuple[str, ...]
    alternations: Replacements
    distinct_words: WordList
    usually_without_yo: WordList
    phonetic_rules: Replacements
    skeleton_rules: Replacements
    derivation: Regex
    prefixes: WordList
    solid_prefixes: WordList
    suffixes: dict[Regex, tuple[str, ...]]
    particles: WordList
    terms: TermVariantRules
    paronyms: ParonymRules
