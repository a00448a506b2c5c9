"""Reason codes that explain the score of a term candidate."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from slovnik.analysis.terms.statistics import MIN_ESTABLISHED_FREQUENCY, CandidateStatistics
from slovnik.core.arrays import Mask
from slovnik.core.language import Language

MAX_POSITIVE_REASONS, MAX_NEGATIVE_REASONS = 4, 2


def format_reasons(reasons: Sequence[str], interface_language: Language) -> tuple[str, ...]:
    """Return the message in `interface_language` for each of the codes in `reasons`."""
    messages = interface_language.resources.terms.reasons
    return tuple(messages[reason] for reason in reasons)


def find_reasons(statistics: CandidateStatistics, features: pd.DataFrame, is_probable_term: Mask) -> list[list[str]]:
    """Return the reason codes of each candidate: the positive ones and then the negative ones, in priority order."""
    frequency, is_multiword = statistics.candidates.frequency, statistics.word_count > 1
    is_established, whole_phrase_ratio = frequency >= MIN_ESTABLISHED_FREQUENCY, statistics.compute_flag_ratio("whole")
    inner_rows = statistics.nesting.filter_by_outer(is_probable_term & is_established).inner
    is_absent_from_reference = ~is_multiword & (features["head_absent"] > 0)
    is_domain_specific = is_established & (statistics.weirdness >= 10) & ~is_absent_from_reference
    is_fragment = is_established & (features["in_one_container"] >= 0.8)
    positive_reasons = {
        "defined": statistics.is_defined,
        "emphasized": statistics.compute_flag_ratio("emphasized") > 0,
        "abbreviated": statistics.is_abbreviated,
        "unknown": is_absent_from_reference,
        "specific": is_domain_specific & ~is_multiword,
        "specific_word": is_multiword & (features["most_weirdness"] >= np.log(10)),
        "productive": np.bincount(inner_rows, minlength=len(frequency)) >= 3,
        "cohesive": is_multiword & is_established & (features["mi"] >= 5),
        "heading": statistics.compute_flag_ratio("heading") > 0,
        "frequent": frequency >= 10 + np.sqrt(statistics.corpus.size) / 10,
        "whole": is_established & (whole_phrase_ratio >= 0.6) & (features["nominal"] > 0) & ~is_fragment,
        "widespread": statistics.candidates.counts["sections"] >= max(10, len(statistics.corpus.sections) / 20),
    }
    negative_reasons = {
        "name": statistics.is_name,
        "narrative": statistics.is_narrative,
        "fragment": is_fragment,
        "common": ~is_multiword & (statistics.weirdness < 2),
        "vague": features[["head_vague", "mean_vague", "head_academic", "mean_academic"]].any(axis=1),
        "rare": ~is_established,
    }
    positive_reasons["shape"] = is_probable_term & (np.sum(list(positive_reasons.values()), axis=0) < 2)
    reason_masks = [np.column_stack(list(reasons.values())) for reasons in (positive_reasons, negative_reasons)]
    selected_mask = np.hstack(
        [
            mask & (mask.cumsum(1) <= max_count)
            for mask, max_count in zip(reason_masks, (MAX_POSITIVE_REASONS, MAX_NEGATIVE_REASONS), strict=True)
        ]
    )
    reason_codes = [*positive_reasons, *negative_reasons]
    combination_indices, combinations = pd.factorize(selected_mask @ (1 << np.arange(len(reason_codes))))
    code_lists = [[code for bit, code in enumerate(reason_codes) if bits >> bit & 1] for bits in combinations.tolist()]
    return [code_lists[index] for index in combination_indices.tolist()]
