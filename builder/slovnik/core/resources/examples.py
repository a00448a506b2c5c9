"""Schema of `examples.yml`: the word lists by which example sentences are scored and truncated."""

from slovnik.core.resources.base import Regex, Resource


class ExampleRules(Resource):
    alphabet: str
    list_letter: Regex
    connectives: tuple[str, ...]
    links: tuple[str, ...]
    pronouns: tuple[str, ...]
    demonstratives: tuple[str, ...]
    contrastives: tuple[str, ...]
    clause_openers: tuple[str, ...]
    deictics: tuple[str, ...]
    shell_nouns: tuple[str, ...]
    anaphoric_modifiers: tuple[str, ...]
    quantifiers: tuple[str, ...]
    comparatives: tuple[str, ...]
    comparison_markers: tuple[str, ...]
    generalizers: tuple[str, ...]
    references: tuple[str, ...]
    instructions: tuple[str, ...]
    speech_verbs: tuple[str, ...]
    participants: tuple[str, ...]
    coordinators: tuple[str, ...]
    subordinators: tuple[str, ...]
    offensive: tuple[str, ...]
