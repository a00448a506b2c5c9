"""Schema of `profiles.yml`: the categories, neighbors and complements that grammatical profiles consider."""

from slovnik.core.resources.base import Condition, Resource


class ProfileCategories(Resource):
    always: tuple[str, ...]
    if_stable: tuple[str, ...]


class GovernmentException(Resource):
    """A case that the construction assigns, and that the head therefore does not govern."""

    complement: Condition
    head: Condition = "X"
    head_has: Condition | None = None


class GovernmentRules(Resource):
    governor: Condition
    nominal: Condition
    cases: dict[str, tuple[str, ...]]
    object: str | None
    case_assigner: Condition
    """A dependent, such as a numeral, that determines the case of its noun."""
    complement: Condition
    adjunct_preposition: Condition
    exceptions: tuple[GovernmentException, ...]
    infinitive: Condition
    clause_marker: Condition
    """An infinitive with a matching dependent heads a separate clause and is not a complement."""


class ProfileRules(Resource):
    features: dict[str, tuple[str, ...]]
    ignored_categories: tuple[str, ...]
    clause_opener: Condition
    """A query skips a comma before a matching token."""
    constant_categories: dict[str, tuple[str, ...]]
    citation_form_features: dict[str, str]
    word_categories: dict[str, ProfileCategories]
    neighbors: dict[str, dict[str, dict[str, tuple[str, ...]]]]
    """Categories by the headword's part of speech, the side, and the neighbor's part of speech."""
    unmarked_values: tuple[str, ...]
    government: GovernmentRules
