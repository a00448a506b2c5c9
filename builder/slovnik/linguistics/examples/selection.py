"""Selects the examples of an entry from ranked candidates, skipping near-duplicates and poor sentences."""

from collections.abc import Iterable
from typing import Protocol

from rapidfuzz.fuzz import ratio
from rapidfuzz.process import extractOne

from slovnik.linguistics.examples.scoring import MAX_QUALITY
from slovnik.query.occurrences import QUALITY_SHIFT

MIN_DUPLICATE_SIMILARITY = 80
"""The normalized Indel similarity, in percent, from which two sentences are near-duplicates."""


class HasText(Protocol):
    @property
    def text(self) -> str: ...


def select_examples[Example: HasText](
    required_examples: Iterable[Example], candidates: Iterable[tuple[int, Example]], max_count: int, min_score: float
) -> list[Example]:
    """Return all `required_examples`, followed by `candidates` until there are `max_count` examples.

    `candidates` are pairs of an occurrence and its example, in rank order. A near-duplicate of an earlier example is
    skipped, and so is an occurrence whose quality, as a share of `MAX_QUALITY`, is below `min_score`.
    """
    examples = list(required_examples)
    texts = [example.text for example in examples]
    for occurrence, example in candidates:
        if len(examples) >= max_count:
            break
        if occurrence >> QUALITY_SHIFT < min_score * MAX_QUALITY:
            continue
        text = example.text
        if not extractOne(text, texts, scorer=ratio, score_cutoff=MIN_DUPLICATE_SIMILARITY):
            examples.append(example)
            texts.append(text)
    return examples
