"""Schema of `grammar_labels.yml`: further labels that the `grammar:` field of entries.yml accepts."""

from pydantic import RootModel


class GrammarLabels(RootModel[dict[str, tuple[str, ...]]]):
    """Labels by part of speech or by `Category=Value`."""
