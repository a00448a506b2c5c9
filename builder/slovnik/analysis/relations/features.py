"""The input of the scorer of stated relations: each argument, the pair, and the pair's rivals and repetitions."""

from functools import partial

import numpy as np
import pandas as pd

from slovnik.analysis.relations.candidates import MEMBER_COLUMNS, SIDES
from slovnik.analysis.relations.extraction import NO_TAG
from slovnik.analysis.relations.lexical_features import (
    TERM_FEATURES,
    compare_words,
    compute_similarity,
    describe_terms,
    describe_words,
)
from slovnik.analysis.relations.sentence_features import IDENTIFIER_COLUMNS, describe_arguments
from slovnik.analysis.results import Definitions, Terms
from slovnik.core.arrays import Floats, Ints
from slovnik.corpus.store import Corpus
from slovnik.linguistics.context_features import MIN_STATISTICS_WORDS, FeatureColumns, concatenate_features
from slovnik.linguistics.cues import compute_document_weights
from slovnik.linguistics.lexical_prior import load_prior
from slovnik.linguistics.noun_phrases import get_category_codes
from slovnik.linguistics.prior_rows import find_prior_rows
from slovnik.linguistics.reference_shares import compute_reference_frequencies
from slovnik.query.occurrences import decode_position
from slovnik.runtime.workers import Workers

MEMBER_FLAGS = ("is_complete", "lacks_complement", "is_bare_action", "is_elliptical")
MEMBER_COUNTS = ("member_index", "member_count", "site_index", "site_count", "omitted_word_count", "length")
STATISTICS_FEATURES = (
    *("has_statistics", "pair_count", "pair_cue_count", "head_pair_count", "has_reverse_pair"),
    *(f"{side}_{name}" for side in SIDES for name in (*TERM_FEATURES, "head_termhood", "partner_count")),
)


def mask_statistics(features: pd.DataFrame) -> pd.DataFrame:
    """Return `features` with the values that tell the scorer to judge without corpus statistics."""
    return features.assign(**dict.fromkeys(STATISTICS_FEATURES, 0.0))


def compute_statement_features(
    corpus: Corpus, candidates: pd.DataFrame, definitions: Definitions, terms: Terms, workers: Workers
) -> pd.DataFrame:
    """Return a row of features for each of `candidates`, which must not be empty. See `list_candidates`."""
    sources, targets = _describe_sentences(corpus, candidates, workers)
    prior = load_prior(corpus.language)
    source_rows, target_rows = (find_prior_rows(corpus)[side["head_word"]] for side in (sources, targets))
    columns = {
        **_describe_pairs(corpus, candidates, sources, targets),
        **_count_repetitions(candidates, sources, targets),
        **compare_words(prior, source_rows, target_rows),
    }
    columns |= _compare_with_rivals(candidates, columns, prior.get_vectors(source_rows))
    columns |= _cross_features(corpus, candidates, columns, targets)
    tables = [pd.DataFrame(columns)]
    for side, table, rows in zip(SIDES, (sources, targets), (source_rows, target_rows), strict=True):
        head_keys = corpus.words["key"].take(table["head_word"])
        side_columns = {
            **{name: candidates[f"{side}_{name}"].to_numpy() for name in MEMBER_FLAGS},
            **{name: np.log1p(candidates[f"{side}_{name}"].to_numpy()) for name in MEMBER_COUNTS},
            **describe_terms(candidates[side], terms, definitions),
            **describe_words(prior, rows),
            "head_termhood": describe_terms(head_keys, terms, definitions)["termhood"],
        }
        sentence_columns = table.filter(regex="^sentence_").columns if side == "target" else []
        table = table.drop(columns=[*IDENTIFIER_COLUMNS, *sentence_columns])
        tables.append(table.join(pd.DataFrame(side_columns)).add_prefix(f"{side}_"))
    features = pd.concat(tables, axis=1).copy()
    return features if corpus.size >= MIN_STATISTICS_WORDS else mask_statistics(features)


def _describe_sentences(corpus: Corpus, candidates: pd.DataFrame, workers: Workers) -> list[pd.DataFrame]:
    """Return the result of `describe_arguments` for each of `SIDES`. A list item may lie in a later shard."""
    occurrences, heads, lengths = (
        np.concatenate([candidates[f"{side}_{name}"] for side in SIDES])
        for name in ("occurrence", "head_position", "length")
    )
    first = decode_position(occurrences)
    spans = pd.DataFrame({"first": first, "last": first + lengths - 1, "head": heads})
    inputs = (spans, compute_reference_frequencies(corpus, None), compute_document_weights(corpus, workers))
    table = concatenate_features(list(corpus.map_shards(partial(describe_arguments, *inputs), workers)))
    table = table.sort_values("row").drop(columns="row")
    return [half.reset_index(drop=True) for half in (table[: len(candidates)], table[len(candidates) :])]


def _describe_pairs(
    corpus: Corpus, candidates: pd.DataFrame, sources: pd.DataFrame, targets: pd.DataFrame
) -> FeatureColumns:
    source, target = ({name: side[name].to_numpy() for name in IDENTIFIER_COLUMNS} for side in (sources, targets))
    source_heads, target_heads = (candidates[f"{side}_head_position"].to_numpy() for side in SIDES)
    left_tags = np.where(source_heads < target_heads, source["tag_id"], target["tag_id"])
    cue_tags = candidates["cue_tag"].to_numpy()
    columns: FeatureColumns = {
        "cue": pd.Categorical(candidates["method"] + " " + candidates["pattern"]),
        "relation": pd.Categorical(candidates["method"] + " " + candidates["relation"]),
        "definition_confidence": candidates["definition_confidence"].to_numpy(),
        "is_subject_missing": candidates["is_subject_missing"].to_numpy(),
        "distance": np.log1p(abs(source_heads - target_heads)),
        "is_source_first": source_heads < target_heads,
        "is_same_sentence": source["sentence_position"] == target["sentence_position"],
        "has_same_head": source["head_word"] == target["head_word"],
        "has_same_governor": source["list_governor_position"] == target["list_governor_position"],
        "is_source_dependent": source["list_governor_position"] == target_heads,
        "is_target_dependent": target["governor_position"] == source_heads,
    }
    for category in ("Case", "Number", "Gender", "Animacy"):
        codes = get_category_codes(corpus, category)
        columns[f"{category.lower()}_agreement"] = _compare_codes(codes[source["tag_id"]], codes[target["tag_id"]])
        cue_codes = np.where(cue_tags == NO_TAG, 0, codes[cue_tags])
        columns[f"cue_{category.lower()}_agreement"] = _compare_codes(codes[left_tags], cue_codes)
    return columns


def _cross_features(
    corpus: Corpus, candidates: pd.DataFrame, pair_columns: FeatureColumns, targets: pd.DataFrame
) -> FeatureColumns:
    """Return the conjunctions of features whose meaning depends on the relation or on the cue."""
    is_genus = (candidates["relation"] == "genus").to_numpy()
    is_definition = candidates["method"] == "definition"
    cues = candidates["pattern"].mask(is_definition, "")
    site_indices = (candidates["source_site_index"] + candidates["target_site_index"]).clip(upper=1)
    target_lemmas = corpus.words["folded"].take(targets["head_word"]).reset_index(drop=True)
    return {
        **{
            f"genus_{name}": np.asarray(pair_columns[name]) * is_genus
            for name in ("similarity", "list_similarity", "list_hypernymy", "gloss_strength")
        },
        "cue_site": pd.Categorical(cues + " " + site_indices.astype("str")),
        "cue_completeness": pd.Categorical(cues + " " + candidates["source_is_complete"].astype("str")),
        "genus_lemma": pd.Categorical((candidates["method"] + " " + target_lemmas).where(is_genus, "")),
    }


def _compare_codes(left_codes: Ints, right_codes: Ints) -> Ints:
    """Return 1 where the category codes are equal, -1 where they differ, and 0 where either is absent."""
    return np.where((left_codes == 0) | (right_codes == 0), 0, np.where(left_codes == right_codes, 1, -1))


def _count_repetitions(candidates: pd.DataFrame, sources: pd.DataFrame, targets: pd.DataFrame) -> FeatureColumns:
    """Return the log counts of the sentences and cues that support each pair, and of the partners of each end."""

    def count_distinct(values: pd.Series, *keys: pd.Series) -> Floats:
        return np.asarray(np.log(values.groupby([candidates["relation"], *keys]).transform("nunique")), float)

    source_keys, target_keys, sentences = candidates["source"], candidates["target"], sources["sentence_position"]
    reverse_pairs = pd.MultiIndex.from_arrays([target_keys, source_keys])
    return {
        "has_statistics": np.ones(len(candidates)),
        "pair_count": count_distinct(sentences, source_keys, target_keys),
        "pair_cue_count": count_distinct(candidates["pattern"], source_keys, target_keys),
        "head_pair_count": count_distinct(sentences, sources["head_word"], targets["head_word"]),
        "has_reverse_pair": reverse_pairs.isin(pd.MultiIndex.from_arrays([source_keys, target_keys])),
        "source_partner_count": count_distinct(targets["head_word"], source_keys),
        "target_partner_count": count_distinct(sources["head_word"], target_keys),
    }


def _compare_with_rivals(
    candidates: pd.DataFrame, pair_columns: FeatureColumns, source_vectors: Floats
) -> FeatureColumns:
    """Compare each candidate with the other readings of its statement, and with the other members of its list."""

    def number_groups(columns: list[str]) -> Ints:
        return np.asarray(candidates.groupby(columns).ngroup())

    statements = number_groups(MEMBER_COLUMNS)
    lists = number_groups(["match_position", "method", "pattern", "target_head_position", "target_length"])
    hypernymy = sum(np.asarray(column) for name, column in pair_columns.items() if name.startswith("hypernymy_"))
    evidence = pd.DataFrame({"similarity": pair_columns["similarity"], "hypernymy": np.minimum(hypernymy, 1)})
    list_means = evidence.groupby(lists).transform("mean")
    list_sums = np.zeros((lists.max() + 1, source_vectors.shape[1]))
    np.add.at(list_sums, lists, source_vectors)
    other_counts = np.maximum(np.bincount(lists)[lists] - 1, 1)
    columns = {
        "list": list_means,
        "rival": evidence - evidence.groupby(statements).transform("max"),
        "rival_list": list_means - list_means.groupby(statements).transform("max"),
    }
    return {
        **{f"{prefix}_{name}": table[name].to_numpy() for prefix, table in columns.items() for name in evidence},
        "member_similarity": compute_similarity(source_vectors, list_sums[lists] - source_vectors) / other_counts,
    }
