"""Schema of `similarity.yml`: the evidence that tells near-synonyms from opposites and siblings."""

from slovnik.core.resources.base import Resource, Template


class Connectives(Resource):
    """Each is a pattern for the tokens between two words."""

    coordination: Template
    alternative: Template
    contrast: Template
    enumeration: Template
    paraphrase: Template


class SimilarityRules(Resource):
    connectives: Connectives
    polarity_prefixes: tuple[str, ...] = ()
    """Two words that differ only in such a prefix are usually opposites."""
