"""Schema of `words.yml`: what distinguishes a headword from a unit, a name and a tagging error."""

from slovnik.core.resources.base import Regex, Resource, WordList


class Declension(Resource):
    features: str
    stem: Regex
    endings: tuple[str, ...]


class WordRules(Resource):
    """`languages/ru/words.yml` documents each key."""

    lemma_patterns: dict[str, Regex]
    common_noun_pattern: Regex
    modifier_pattern: Regex
    foreign_pattern: Regex
    bound_forms: WordList
    headword_pos: dict[str, str]
    declension_cells: tuple[str, ...]
    declensions: tuple[Declension, ...]
    units: dict[str, str]
    person_classes: tuple[str, ...]
    public_name_classes: tuple[str, ...]
    place_markers: WordList
