"""Features of the learned term ranker: ratios and word classes that are independent of domain and language.

Saved models refer to features by name, so the column names are a stored format.
"""

import numpy as np
import pandas as pd

from slovnik.analysis.terms.candidates import NEIGHBOR_BUCKET_COUNT
from slovnik.analysis.terms.context_flags import CONTEXT_FLAGS
from slovnik.analysis.terms.nesting import compute_c_value
from slovnik.analysis.terms.semantic_features import compute_topic_features, compute_vector_features
from slovnik.analysis.terms.statistics import CandidateStatistics
from slovnik.analysis.terms.usage_flags import FLAGS
from slovnik.analysis.terms.word_classes import WORD_CLASSES, count_compound_members, load_word_classes
from slovnik.core.arrays import Floats, Ints, Mask
from slovnik.core.columns import is_in
from slovnik.linguistics.term_lexicon import match_word_list
from slovnik.query.measures import compute_phrase_mi

REFERENCE_CORPUS_WORDS = 60_000
"""Counts from a larger corpus are scaled toward this size. Saved models depend on the value."""
WORD_FLAGS = ("whole", "open_left", "open_right", "attribute", "plural", "heading", "governs")
EXTREMA_FEATURES = (
    *("general", "weirdness", "frequency", "keyness", "family", "free_modifier"),
    *("topic_neighbors", "compounds_as_modifier", "bound", "defined_family"),
)

FeatureColumns = dict[str, Floats | Mask]


def compute_term_features(statistics: CandidateStatistics) -> pd.DataFrame:
    """Return the float32 feature matrix, with one row per candidate."""
    columns: FeatureColumns = {}
    for compute_columns in (
        _compute_frequency_features,
        _compute_usage_features,
        _compute_context_features,
        _compute_nesting_features,
        _compute_shape_features,
        _aggregate_word_features,
        compute_vector_features,
    ):
        columns |= {name: np.asarray(column, np.float32) for name, column in compute_columns(statistics).items()}
    return pd.DataFrame(columns, copy=False)


def _scale_counts(statistics: CandidateStatistics, counts: Floats | Ints) -> Floats:
    """Return log(1 + `counts`), after scaling `counts` down if the corpus exceeds `REFERENCE_CORPUS_WORDS`."""
    return np.asarray(np.log1p(counts * min(1, REFERENCE_CORPUS_WORDS / max(statistics.corpus.size, 1)) ** 0.75))


def _compute_frequency_features(statistics: CandidateStatistics) -> FeatureColumns:
    corpus, candidates = statistics.corpus, statistics.candidates
    frequency, corpus_size = candidates.frequency.astype(np.float64), max(corpus.size, 1)
    section_counts = candidates.counts["sections"].to_numpy()
    word_frequencies = np.where(statistics.content_mask, statistics.lexicon.frequency[candidates.words], corpus_size)
    bigram_counts = np.maximum(statistics.content_mask.sum(axis=1) - 1, 1)
    return {
        "corpus_size": np.full(len(frequency), np.log(min(corpus_size, REFERENCE_CORPUS_WORDS))),
        "frequency": _scale_counts(statistics, frequency),
        "raw_frequency": np.log(frequency),
        "raw_corpus_size": np.full(len(frequency), np.log(corpus_size)),
        "raw_sections": np.log(section_counts),
        "repeated": frequency > 1,
        "sections": _scale_counts(statistics, section_counts),
        "bursts": np.log(frequency / section_counts),
        "tf_idf": _scale_counts(statistics, frequency * np.log((len(corpus.sections) + 1) / section_counts)),
        "weirdness": np.log(statistics.weirdness),
        "mi": compute_phrase_mi(frequency, word_frequencies, corpus_size) / bigram_counts,
        "dice": np.log(
            frequency * statistics.content_mask.sum(axis=1) / (word_frequencies * statistics.content_mask).sum(axis=1)
        ),
        "share_of_rarest": np.log(frequency / word_frequencies.min(axis=1)),
        "share_of_head": np.log(frequency / statistics.lexicon.frequency[candidates.head_word]),
    }


def _compute_usage_features(statistics: CandidateStatistics) -> FeatureColumns:
    columns: FeatureColumns = {
        flag: statistics.compute_flag_ratio(flag) for flag in FLAGS if flag not in ("narrative", "person")
    }
    columns |= {f"{side}_variety": _compute_neighbor_variety(statistics, side) for side in ("left", "right")}
    columns |= {f"ever_{flag}": statistics.compute_flag_ratio(flag) > 0 for flag in ("whole", "heading", "enclosed")}
    return columns | {
        "named": statistics.is_capitalized,
        "defined": statistics.is_defined,
        "abbreviated": statistics.is_abbreviated,
        "definition_confidence": np.sqrt(statistics.definition_confidence),
    }


def _compute_context_features(statistics: CandidateStatistics) -> FeatureColumns:
    counts = statistics.candidates.counts
    columns: FeatureColumns = {}
    for flag in CONTEXT_FLAGS:
        if flag != "emphasized":  # the training texts have no formatting, so `rank_terms` weighs it
            columns |= {flag: statistics.compute_flag_ratio(flag), f"ever_{flag}": counts[flag].to_numpy() > 0}
    return columns | {
        "closed_count": np.log1p(counts["closed"].to_numpy()),
        "ever_glossed": counts["glossed"].to_numpy() > 0,
        "narrative": statistics.compute_flag_ratio("narrative"),
        "eponym": statistics.is_capitalized & ~statistics.is_name,
    }


def _compute_neighbor_variety(statistics: CandidateStatistics, side: str) -> Floats:
    """Return the ratio of observed to expected distinct neighbors on `side`, capped at 1.

    The expectation assumes that each occurrence draws its neighbor uniformly at random.
    """
    expected_bucket_count = NEIGHBOR_BUCKET_COUNT * (
        1 - (1 - 1 / NEIGHBOR_BUCKET_COUNT) ** statistics.candidates.frequency
    )
    return np.asarray(np.minimum(statistics.candidates.counts[side].to_numpy() / expected_bucket_count, 1))


def _compute_nesting_features(statistics: CandidateStatistics) -> FeatureColumns:
    frequency, nesting = statistics.candidates.frequency, statistics.nesting
    established_nesting = nesting.filter_by_outer(statistics.is_established)
    max_outer_frequency, max_inner_log_ratio, max_inner_whole_ratio = np.zeros((3, len(frequency)))
    np.maximum.at(
        max_outer_frequency, established_nesting.inner, frequency[established_nesting.outer].astype(np.float64)
    )
    is_inner_multiword = statistics.word_count[nesting.inner] > 1
    inner, outer = nesting.inner[is_inner_multiword], nesting.outer[is_inner_multiword]
    np.maximum.at(max_inner_log_ratio, outer, np.log(frequency[inner] / frequency[outer]))
    np.maximum.at(max_inner_whole_ratio, outer, statistics.compute_flag_ratio("whole")[inner])
    is_established = statistics.is_established
    is_lexicalized = statistics.is_compound | statistics.is_defined
    return {
        "lexicalized_part": np.bincount(outer, is_lexicalized[inner], len(frequency)) > 0,
        "introduced_part": np.bincount(outer, (statistics.is_introduced & is_established)[inner], len(frequency)) > 0,
        "c_value": _scale_counts(
            statistics, np.maximum(compute_c_value(statistics.word_count, frequency, established_nesting), 0)
        ),
        "containers": _scale_counts(
            statistics, np.bincount(established_nesting.inner, minlength=len(frequency)).astype(np.float64)
        ),
        "in_one_container": np.minimum(max_outer_frequency / frequency, 1),
        "commonest_part": max_inner_log_ratio,
        "wholest_part": max_inner_whole_ratio,
    }


def _compute_shape_features(statistics: CandidateStatistics) -> FeatureColumns:
    candidates, lexicon, pos = statistics.candidates, statistics.lexicon, statistics.corpus.words["pos"]
    hyphen_counts = candidates.match_words(lexicon.is_hyphen).sum(axis=1)
    length = np.maximum(statistics.word_count - hyphen_counts, 1)

    def count_pos(*tags: str) -> Floats:
        return np.asarray(candidates.match_words(pos.isin(tags).to_numpy()).sum(axis=1))

    is_before_head = np.arange(candidates.words.shape[1]) < candidates.head[:, None]
    is_compound = candidates.match_words(
        statistics.corpus.words["folded"].str.contains("-", regex=False).to_numpy()
    ).any(axis=1)
    return {
        "length": length.astype(np.float64),
        "one_word": length == 1,
        "two_words": length == 2,
        "premodifiers": np.minimum((statistics.content_mask & is_before_head).sum(axis=1), length - 1),
        "postmodifiers": (statistics.content_mask & ~is_before_head).sum(axis=1) - 1,
        "verbs": count_pos("VERB"),
        "adverbs": count_pos("ADV"),
        "prepositions": count_pos("ADP") * (hyphen_counts == 0),
        "proper_nouns": count_pos("PROPN") / statistics.word_count,
        "nominal": lexicon.is_nominal[candidates.head_word],
        "compound": is_compound,
        "hyphenated": hyphen_counts > 0,
        "numbers": count_pos("NUM"),
        "particles": count_pos("PART"),
        "determiners": count_pos("DET"),
        "adjectives": count_pos("ADJ"),
        "known_compound": statistics.is_compound,
    }


def _aggregate_word_features(statistics: CandidateStatistics) -> FeatureColumns:
    """Aggregate each word feature per candidate: the head's value, the mean over the modifiers, and the extrema."""
    candidates = statistics.candidates
    modifier_mask = statistics.content_mask.copy()
    modifier_mask[np.arange(len(modifier_mask)), candidates.head] &= modifier_mask.sum(axis=1) == 1
    word_ids, inverse_indices = np.unique(candidates.words[statistics.content_mask], return_inverse=True)
    word_indices = np.zeros(candidates.words.shape, np.int32)
    word_indices[statistics.content_mask] = inverse_indices
    head_indices, modifier_indices = (
        word_indices[np.arange(len(word_indices)), candidates.head],
        word_indices[modifier_mask],
    )
    modifier_counts = modifier_mask.sum(axis=1)
    offsets = np.cumsum(modifier_counts) - modifier_counts
    columns: FeatureColumns = {}
    for name, values in _compute_word_features(statistics, word_ids).items():
        head_values, modifier_values = (
            np.asarray(values, np.float32)[indices] for indices in (head_indices, modifier_indices)
        )
        if name == "relational":
            # A premodifying noun counts as a relational adjective: «wind turbine», «ветровая турбина».
            is_before_head = np.arange(modifier_mask.shape[1]) < candidates.head[:, None]
            modifier_values = np.maximum(
                modifier_values, (is_before_head & candidates.match_words(statistics.lexicon.is_nominal))[modifier_mask]
            )
        columns |= {
            f"head_{name}": head_values,
            f"mean_{name}": (np.add.reduceat(modifier_values, offsets) / modifier_counts).astype(np.float32),
        }
        if name in EXTREMA_FEATURES:
            columns[f"least_{name}"] = np.minimum(np.minimum.reduceat(modifier_values, offsets), head_values)
            columns[f"most_{name}"] = np.maximum(np.maximum.reduceat(modifier_values, offsets), head_values)
    return columns


def _compute_word_features(statistics: CandidateStatistics, word_ids: Ints) -> FeatureColumns:
    """Return the word-level features, with one value for each of `word_ids`."""
    corpus, lexicon, candidates = statistics.corpus, statistics.lexicon, statistics.candidates
    rules, words = corpus.language.resources.terms, corpus.words.iloc[word_ids]
    normalized_lemmas = words["folded"]
    is_established_phrase = statistics.is_established & (candidates.length > 1)
    is_introduced = statistics.is_introduced
    phrase_word_ids = candidates.words[statistics.content_mask & is_established_phrase[:, None]]
    columns: FeatureColumns = {
        "general": np.log(lexicon.reference_frequency[word_ids]),
        "weirdness": np.log(lexicon.weirdness[word_ids]),
        "frequency": _scale_counts(statistics, lexicon.frequency[word_ids]),
        "keyness": _scale_counts(statistics, lexicon.frequency[word_ids] * np.log1p(lexicon.weirdness[word_ids] / 10)),
        "family": _scale_counts(statistics, np.bincount(phrase_word_ids, minlength=len(corpus.words))[word_ids]),
        "absent": lexicon.reference_frequency[word_ids] <= lexicon.min_reference_frequency,
        "in_dictionary": corpus.language.morphology.match_dictionary_lemmas(
            normalized_lemmas.tolist(), lexicon.reference_frequency[word_ids]
        ),
        "ambiguity": 1
        - lexicon.frequency[word_ids] / np.bincount(lexicon.lemma, corpus.words["frequency"])[lexicon.lemma[word_ids]],
        "academic": match_word_list(corpus, corpus.language.resources.terms.academic_words)[word_ids],
        "vague": match_word_list(corpus, corpus.language.resources.terms.vague_words)[word_ids],
        "letters": np.log(normalized_lemmas.str.len().to_numpy()),
        "foreign": ~normalized_lemmas.str.contains(f"[{rules.alphabet}]").to_numpy(),
        "digits": normalized_lemmas.str.contains(r"\d").to_numpy(),
        "acronym": words["lemma"].str.contains(r"\p{Lu}.*\p{Lu}").to_numpy(),
    }
    columns |= {
        name: normalized_lemmas.str.contains(f"..(?:{suffix_pattern})$").to_numpy()
        for name, suffix_pattern in rules.suffixes.items()
    }
    word_classes = load_word_classes(corpus.language)
    columns |= {name: is_in(normalized_lemmas, word_classes[name]) for name in WORD_CLASSES}
    compound_counts = count_compound_members(corpus.language).reindex(normalized_lemmas, fill_value=0)
    columns |= {f"compounds_as_{role}": np.log1p(counts.to_numpy()) for role, counts in compound_counts.items()}
    columns |= compute_topic_features(statistics, word_ids)
    columns["defined_family"] = np.log(np.maximum(statistics.defined_term_counts[lexicon.lemma[word_ids]], 1))
    # The candidate id of a single word is its word id, so this looks up each word's own candidate row.
    candidate_rows = pd.Index(candidates.counts["candidate"]).get_indexer(pd.Index(word_ids))
    nominal_frequency = (
        np.where(candidate_rows >= 0, candidates.frequency[candidate_rows], 0) * lexicon.is_nominal[word_ids]
    )
    for flag in WORD_FLAGS:
        columns[flag] = (statistics.compute_flag_ratio(flag)[candidate_rows] * nominal_frequency + 0.5) / (
            nominal_frequency + 2
        )
    # The share of a word's recurring two-word phrases that the text introduces as terms.
    is_pair = statistics.content_mask.sum(axis=1) == 2
    pair_counts, introduced_pair_counts = (
        np.bincount(candidates.words[statistics.content_mask & mask[:, None]], minlength=len(corpus.words))[word_ids]
        for mask in (is_pair & is_established_phrase, is_pair & is_established_phrase & is_introduced)
    )
    columns["introduced_family"] = (introduced_pair_counts + 0.2) / (pair_counts + 2)
    # The share of a word's uses that are in those phrases. A free modifier spreads over many rare ones.
    pair_rows, pair_columns = np.nonzero(statistics.content_mask & (is_pair & is_established_phrase)[:, None])
    pair_words = candidates.words[pair_rows, pair_columns]
    bound_frequency = np.bincount(pair_words, candidates.frequency[pair_rows], len(corpus.words))[word_ids]
    columns["bound"] = np.minimum((bound_frequency + 1) / (lexicon.frequency[word_ids] + 3), 1)
    columns["bursts"] = np.where(
        nominal_frequency > 0,
        np.log(candidates.frequency / candidates.counts["sections"].to_numpy())[candidate_rows],
        0,
    )
    return columns
