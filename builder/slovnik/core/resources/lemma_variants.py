"""Schema of `lemma_variants.yml`: lemmas that the annotator distinguishes but a dictionary merges."""

from slovnik.core.resources.base import Resource


class LemmaVariantRules(Resource):
    endings: dict[str, tuple[str, ...]]
    """By part of speech: the endings in which variants of one lemma differ."""
    citation_features: tuple[str, ...]
    """The morphological features of the form that distinguishes the variants."""
    canonical_lemmas: dict[str, dict[str, str]]
    """By part of speech: a mapping from a variant to the lemma that always replaces it."""
