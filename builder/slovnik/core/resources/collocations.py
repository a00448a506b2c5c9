"""Schema of `collocations.yml`, the sketch grammar: which pairs of words form which relation, and its labels."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field, NonNegativeInt, PositiveInt, model_validator

from slovnik.core.pattern_syntax import PatternError, parse_pattern
from slovnik.core.resources.base import Condition, LanguageCode, Regex, Resource

Side = Literal["head", "dependent"]
CitationStyle = Literal["attribute", "object", "subject", "governed", "modifier", "coordination"]

CASES = ("", "Nom", "Gen", "Dat", "Acc", "Ins", "Loc")
"""The values of `Case` that relation subtypes distinguish. Tables store an index into this tuple."""


def _validate_pair_pattern(text: str) -> str:
    try:
        sequences = parse_pattern(text).alternatives
    except PatternError as error:
        raise ValueError(f"in «{text}»: {error.args[2].rstrip('.')}") from None
    for sequence in sequences:
        if not {"head", "dependent"} <= {element.name for element in sequence if element.min_repeats}:
            raise ValueError("a pattern must capture both head and dependent, as in «dependent:NUM head:NOUN»")
    return text


class PairConstraints(Resource):
    """Conditions on the two words, and on a child that each must have (`_with`) or lack (`_without`)."""

    head: Condition = "X"
    dependent: Condition = "X"
    head_with: Condition | None = None
    head_without: Condition | None = None
    dependent_with: Condition | None = None
    dependent_without: Condition | None = None
    first: Side | None = None
    beyond: NonNegativeInt = 0
    """The distance between the words, in tokens, must exceed this value."""


class Link(PairConstraints):
    """One realization of a relation: a dependency arc, or a `pattern` of adjacent tokens."""

    pattern: Annotated[str, AfterValidator(_validate_pair_pattern)] | None = None
    inverted: bool = False
    """The head of the pair is the child in the parse, as a participle is the child of its object."""
    within: PositiveInt = 8
    commas: bool = False
    """Punctuation between the words does not reduce the confidence."""
    agree: tuple[str, ...] = ()
    preposition: bool = False
    """Whether the dependent has a preposition."""
    doubts: tuple[PairConstraints, ...] = ()
    """Contexts with frequent parser errors. A matching occurrence is counted with half its confidence."""


class Relation(Resource):
    links: tuple[Link, ...] = Field(min_length=1)
    cite: CitationStyle = "governed"
    subtypes: bool = False
    """The relation name includes the preposition and the case: `name:preposition:case`."""
    light_heads: tuple[str, ...] = ()
    """Heads whose pairs in this relation are published only with a complement."""
    labels: dict[Side, dict[LanguageCode, str]] = Field(default={})

    @model_validator(mode="after")
    def _validate_subtypes(self) -> "Relation":
        if not self.subtypes and any(link.preposition for link in self.links):
            raise ValueError("a relation with «preposition: true» requires «subtypes: true»")
        return self


class GrammarExtension(Resource):
    """Schema of the `collocations.relations` file. A relation overrides the built-in relation of the same name."""

    relations: dict[Annotated[str, Field(pattern=r"^[\w-]+(:[\w-]+)*$")], Relation] = Field(default={})
    light_words: tuple[str, ...] = ()
    formulas: tuple[str, ...] = ()


class TokenConditions(Resource):
    """Conditions that select the tokens around a pair."""

    preposition: Condition
    leading_preposition: Condition
    """The prepositions with which a citation form may begin."""
    conjunction: Condition
    negation: Condition
    attribute: Condition
    article: Condition
    possessive: Condition
    particle: Condition
    """The first word of a double preposition."""
    determiner: Condition
    qualifier: Condition
    complement: Condition
    noun_complement: Condition
    arguments: tuple[Condition, ...]
    """The arguments of a verb other than its subject, in order of precedence."""
    adjunct_preposition: Condition
    """Prepositions that never introduce an argument."""
    animate: Condition
    inanimate: Condition
    numeral: Condition
    passive: Condition
    excluded: Condition
    """Names and foreign words. The share of a pair's occurrences that contain one is a feature of the scorer."""
    left_extension: Condition
    right_extension: Condition


class SketchGrammar(GrammarExtension):
    tokens: TokenConditions
    numeral_pattern: Regex
    """Matches, from its start, the normalized lemma of a numeral in digits. Numerals count as `light_words`."""
    roman_numeral_pattern: Regex
    """Matches the whole lemma of a Roman numeral, case-sensitively."""
    government: dict[str, tuple[str, ...]] = Field(default={})
    free_adpositions: bool = False
    """An adposition may follow its noun, and may mark a subject or an object."""
    vague_nouns: tuple[str, ...] = ()
    genitive_verbs: tuple[str, ...] = ()
    attribute_placeholder: str = ""
    argument_placeholders: dict[str, tuple[str, str]] = Field(default={})
    """Maps a case to its inanimate and animate indefinite pronouns."""
    possessive_placeholder: str = ""
    """Stands for a possessive pronoun. A language that has it is cited with the attested article of each noun."""
    negation: str
    negates_finite: bool
    infinitive_marker: str = ""
    cases: dict[str, dict[LanguageCode, str]] = Field(default={})
    subtype_labels: dict[str, dict[Side, dict[LanguageCode, str]]] = Field(default={})
