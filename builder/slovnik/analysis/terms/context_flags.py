"""Boolean flags for the ways in which a text introduces a term: naming verbs, copulas, headings and emphasis."""

import numpy as np

from slovnik.analysis.terms.spans import TermSpans, match_term_cue
from slovnik.analysis.terms.usage_flags import match_token_prefix
from slovnik.core.arrays import Ints, Mask, pack_masks
from slovnik.corpus.store import HEADING, Shard
from slovnik.query.patterns import find_matches, match_condition
from slovnik.query.spans import count_in_spans

LEFT_CONTEXTS = ("after_naming", "after_copula", "after_alternative", "after_example", "after_indefinite", "initial")
RIGHT_CONTEXTS = ("before_definition", "before_apposition", "before_relative")
"""Keys of `contexts` in `terms.yml`. A match of a left context ends where the span starts, and vice versa."""
CONTEXT_FLAGS = (
    *LEFT_CONTEXTS,
    *RIGHT_CONTEXTS,
    *("definiendum", "final_predicate", "named_whole", "closed", "whole_heading", "capital_head", "emphasized"),
    *("definite", "possessed", "after_number", "coordinated", "in_calculation", "before_verb"),
)
INTRODUCTION_FLAGS = ("named_whole", "definiendum", "whole_heading", "emphasized")


def compute_context_flags(shard: Shard, spans: TermSpans) -> Ints:
    """Return a bit field for each of `spans`, with one bit for each of `CONTEXT_FLAGS`."""
    first, last, contexts = spans.first, spans.last, shard.corpus.language.resources.terms.contexts
    sentence = shard.sentence[first]
    is_first, is_last = first == shard.bounds[sentence], last + 1 == shard.bounds[sentence + 1]
    next_token = np.minimum(last + 1, len(shard) - 1)

    def match_boundaries(tokens: Ints, boundaries: Ints) -> Mask:
        is_boundary = np.zeros(len(shard) + 1, bool)
        is_boundary[boundaries] = True
        return np.asarray(is_boundary[tokens])

    def is_preceded_by(condition: str) -> Mask:
        return np.asarray(match_condition(condition, shard, first - 1) & ~is_first)

    def is_followed_by(condition: str) -> Mask:
        return np.asarray(match_condition(condition, shard, next_token) & ~is_last)

    number_counts = count_in_spans(match_condition("NUM", shard), shard.bounds[:-1], shard.bounds[1:] - 1)
    flags = {
        name: match_boundaries(first, find_matches(contexts[name], shard).end) & ~is_first for name in LEFT_CONTEXTS
    }
    flags |= {
        name: match_boundaries(last + 1, find_matches(contexts[name], shard).start) & ~is_last
        for name in RIGHT_CONTEXTS
    }
    flags["initial"] |= is_first
    is_heading = shard.sentences.kind[sentence] == HEADING
    is_closed = is_last | ~match_term_cue("continues", shard)[next_token]
    is_before_punctuation = is_last | is_followed_by("PUNCT")
    flags |= {
        "definiendum": flags["initial"] & flags["before_definition"],
        "final_predicate": flags["after_copula"] & is_before_punctuation,
        "named_whole": flags["after_naming"] & is_closed,
        "closed": is_closed & (is_first | ~match_term_cue("extends_left", shard)[first - 1]),
        "whole_heading": is_heading & flags["initial"] & is_last,
        "capital_head": match_token_prefix(shard, r"\p{Lu}")[spans.head],
        "emphasized": _match_emphasized_spans(shard, spans) & ~is_heading,
        "definite": is_preceded_by("Definite=Def"),
        "possessed": is_preceded_by("Poss=Yes"),
        "after_number": is_preceded_by("NUM"),
        "coordinated": is_preceded_by("CCONJ") | is_followed_by("CCONJ"),
        "in_calculation": ((number_counts > 1) | shard.sentences.gapped)[sentence],
        "before_verb": is_followed_by("VERB|AUX"),
    }
    return pack_masks(flags[name] for name in CONTEXT_FLAGS)


def _match_emphasized_spans(shard: Shard, spans: TermSpans) -> Mask:
    """Return a mask of the `spans` that are exactly a bold or italic run, in a sentence with unformatted words."""
    is_word = shard.corpus.is_word[shard.word]
    is_plain_word = is_word & (shard.emphasis == 0)
    continues_run = is_word & np.roll(is_word, 1) & (shard.emphasis == np.roll(shard.emphasis, 1))
    continues_run[shard.bounds[:-1]] = False
    has_plain_word = count_in_spans(is_plain_word, shard.bounds[:-1], shard.bounds[1:] - 1) > 0
    return np.asarray(
        (count_in_spans(is_plain_word, spans.first, spans.last) == 0)
        & ~continues_run[spans.first]
        & ~np.roll(continues_run, -1)[spans.last]
        & has_plain_word[shard.sentence[spans.first]]
    )
