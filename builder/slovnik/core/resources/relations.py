"""Schema of `relations.yml`: relation cues, and the conditions that delimit their arguments."""

from slovnik.core.resources.base import Condition, CueDefinition, Resource, WordList


class RelationRules(Resource):
    genus: tuple[CueDefinition, ...]
    whole: tuple[CueDefinition, ...]
    synonym: tuple[CueDefinition, ...]
    cause: tuple[CueDefinition, ...]
    relative_clause_start: Condition
    agreeing_relative: Condition
    separator: Condition
    conjunction: Condition
    multiword_conjunction: tuple[Condition, ...]
    boundary: Condition
    required_complement: Condition
    restriction: Condition
    restriction_prefix: Condition
    action_endings: tuple[str, ...]
    privative: WordList

    @property
    def cues_by_relation(self) -> dict[str, tuple[CueDefinition, ...]]:
        return {"genus": self.genus, "whole": self.whole, "synonym": self.synonym, "cause": self.cause}
