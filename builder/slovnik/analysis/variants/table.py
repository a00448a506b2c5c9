"""The stage that merges variant pairs of every kind into groups with one preferred form each."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace

import numpy as np
import pandas as pd

from slovnik.analysis.results import Definitions, Terms, Variants
from slovnik.analysis.variants.abbreviations import iter_abbreviation_variants
from slovnik.analysis.variants.pairs import VariantForm, VariantPair, build_pair_table, parse_pair_table
from slovnik.analysis.variants.spellings import Spellings
from slovnik.analysis.variants.terms import iter_term_variants
from slovnik.core.identity import get_key_words, normalize_text
from slovnik.corpus.store import Corpus
from slovnik.runtime.settings import Thresholds
from slovnik.runtime.workers import Workers

ERROR_KINDS = ("typo", "layout")


def find_variants(
    corpus: Corpus,
    spellings: Spellings,
    terms: Terms,
    definitions: Definitions,
    thresholds: Thresholds,
    workers: Workers,
) -> Variants:
    pairs = [*iter_term_variants(corpus, terms, workers), *iter_abbreviation_variants(corpus, definitions, workers)]
    groups = _group_pairs([*pairs, *parse_pair_table(spellings.pairs)])
    selected_pairs = [pair for group in groups if _meets_thresholds(group, thresholds) for pair in group]
    table, selector_columns = _build_sorted_table(selected_pairs), ["preferred_selector", "variant_selector"]
    return Variants(table.drop(columns=selector_columns), table[selector_columns])


def _group_pairs(pairs: list[VariantPair]) -> list[list[VariantPair]]:
    """Link each variant to the preferred form of its strongest pair, and group the resulting forest by root."""
    links: dict[str, VariantPair] = {}
    for pair in sorted(pairs, key=lambda pair: (-pair.strength, pair.preferred.key, pair.variant.key, pair.kind)):
        if pair.variant.key not in links and _find_root(pair.preferred, links).key != pair.variant.key:
            links[pair.variant.key] = pair
    groups: dict[str, list[VariantPair]] = defaultdict(list)
    for pair in pairs:
        if pair.variant.key == pair.preferred.key and pair.preferred.key not in links:
            _add_to_group(groups[pair.preferred.key], pair)
    for pair in links.values():
        # A variant of a typo is more likely a different word.
        if pair.preferred.key in links and links[pair.preferred.key].kind == "typo":
            continue
        root = _find_root(pair.preferred, links)
        _add_to_group(groups[root.key], replace(pair, preferred=root))
    return [group for group in groups.values() if group]


def _find_root(form: VariantForm, links: Mapping[str, VariantPair]) -> VariantForm:
    while form.key in links:
        form = links[form.key].preferred
    return form


def _add_to_group(group: list[VariantPair], pair: VariantPair) -> None:
    """Append `pair` with the existing preferred form of `group`, unless `group` already has its spelling."""
    preferred = group[0].preferred if group else pair.preferred
    variant = pair.preferred if pair.variant.text == preferred.text else pair.variant
    if variant.text not in (preferred.text, *(member.variant.text for member in group)):
        group.append(VariantPair(preferred, variant, pair.kind))


def _meets_thresholds(group: list[VariantPair], thresholds: Thresholds) -> bool:
    preferred = group[0].preferred
    frequency = preferred.frequency + sum(pair.variant.frequency for pair in group if pair.kind not in ERROR_KINDS)
    stop_words = set(map(normalize_text, thresholds.stop_words))
    has_stop_word = not stop_words.isdisjoint(get_key_words(normalize_text(preferred.key)))
    return thresholds.min_frequency <= frequency <= (thresholds.max_frequency or np.inf) and not has_stop_word


def _build_sorted_table(pairs: list[VariantPair]) -> pd.DataFrame:
    """Sort `pairs` by the descending frequency of the rarer form. The kind "yo" is free variation and comes last."""
    pairs = sorted(
        pairs,
        key=lambda pair: (
            pair.kind == "yo",
            -min(pair.preferred.frequency, pair.variant.frequency),
            -pair.preferred.frequency,
            pair.preferred.key,
            pair.variant.text,
        ),
    )
    return build_pair_table(pairs).drop(columns="strength")
