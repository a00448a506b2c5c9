"""Schema of `definitions.yml`: definition cues, the word classes of the scorers, and the conditions of extraction."""

from slovnik.core.resources.base import Condition, CueDefinition, Resource, Template, WordList


class DefinitionRules(Resource):
    definitions: tuple[CueDefinition, ...]
    continuation: Template
    aliases: tuple[CueDefinition, ...]
    initialism_plural_suffix: str

    kind_nouns: WordList
    part_nouns: WordList
    collection_nouns: WordList
    word_classes: dict[str, WordList]
    token_classes: dict[str, Condition]
    prototypes: dict[str, WordList]

    predicate: Condition
    modal: Condition
    subordinator: Condition
    premodifier: Condition
    selective_modifier: Condition
    apposition_mark: Condition
    oblique: Condition
    clause_boundary: Condition
    connective: Condition
