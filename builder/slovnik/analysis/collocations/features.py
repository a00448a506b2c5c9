"""The input of the collocation scorer: one row per pair, with features that carry across subjects."""

import numpy as np
import pandas as pd

from slovnik.analysis.collocations.events import FLAGS
from slovnik.analysis.collocations.general_counts import encode_lemma_pairs, find_lexeme_rows, load_general_counts
from slovnik.analysis.collocations.slots import SLOTS
from slovnik.core.arrays import Floats, Ints
from slovnik.core.resources.collocations import SketchGrammar
from slovnik.corpus.store import Corpus, cache_per_corpus
from slovnik.linguistics.lexical_prior import UNKNOWN_ROW, load_prior
from slovnik.linguistics.prior_rows import find_prior_rows
from slovnik.linguistics.reference_shares import MIN_WORDFREQ_FREQUENCY, compute_reference_frequencies

SIDES = ("head", "dependent")
SUFFIX_LENGTH = 3
VECTOR_DIMENSIONS = 48
"""The number of leading principal components of each word's vector that are features."""
SIMILARITY_SCALE, VECTOR_SCALE = 4, 0.6
"""The scorer does not standardize a feature with a small variance, so a smaller scale regularizes it more."""
RATIO_FLAGS = tuple(name for name in FLAGS if name not in ("swapped", "accusative", "animate", "inanimate"))
USAGE_FEATURES = ("has_attribute_placeholder", "incomplete", "negated", "passive", "genitive", "dependent_plural")
NEIGHBOR_CLASSES = {"content": ("NOUN", "PROPN", "ADJ", "VERB", "X", "NUM"), "linking": ("ADP", "SCONJ", "PART")}
CAPITAL_FEATURES = ("head_capitalized", "dependent_capitalized")


def compute_features(corpus: Corpus, grammar: SketchGrammar, pairs: pd.DataFrame, usage: pd.DataFrame) -> pd.DataFrame:
    """`pairs` has the columns of `PairCounts.pairs`, the measures, relation_name and text."""
    numeric_columns = (
        _compute_association_features(corpus, pairs)
        | _compute_occurrence_features(corpus, pairs)
        | _compute_wording_features(pairs, usage)
        | _compute_boundary_features(corpus, pairs)
    )
    names, styles = list(grammar.relations), [relation.cite for relation in grammar.relations.values()]
    categories = {
        "relation": pd.Categorical(names)[pairs["relation"]],
        "subtype": pd.Categorical(pairs["relation_name"]),
        "language": pd.Categorical([corpus.language.code] * len(pairs)),
        "style": pd.Categorical(styles)[pairs["relation"]],
    }
    numeric_columns |= _compute_prior_features(corpus, pairs)
    words = _describe_words(corpus)
    for side in SIDES:
        for name, column in words.items():
            target = categories if isinstance(column.dtype, pd.CategoricalDtype) else numeric_columns
            target[f"{side}_{name}"] = column.array.take(pairs[side].to_numpy())
    return pd.DataFrame({name: np.asarray(column, np.float32) for name, column in numeric_columns.items()} | categories)


def _compute_association_features(corpus: Corpus, pairs: pd.DataFrame) -> dict[str, Floats]:
    frequency, word_frequency = pairs["frequency"], corpus.words["frequency"].to_numpy()
    expected_valency = pairs["head_frequency"] * (pairs["subtype_frequency"] / pairs["relation_frequency"])
    # Nominative and accusative forms are often homographs, so a much rarer relation of two words is a parser error.
    max_frequency = frequency.groupby([pairs["head"], pairs["dependent"]]).transform("max")
    features = {
        "corpus_size": np.full(len(pairs), np.log(corpus.size + 1)),
        "frequency": np.log(frequency),
        "mi": pairs["mi"],
        "log_dice": pairs["log_dice"],
        "log_likelihood": np.log1p(pairs["log_likelihood"]),
        "valency_ratio": np.log(pairs["valency"] / expected_valency),
        "valency_share": np.log(pairs["valency"] / word_frequency[pairs["head"]]),
        "relation_share": frequency / max_frequency,
    }
    for side in SIDES:
        marginal = pairs[f"{side}_frequency"]
        features[f"{side}_conditional"] = np.log(frequency / marginal)
        features[f"{side}_token_share"] = np.log(frequency / word_frequency[pairs[side]])
        features[f"{side}_type_ratio"] = pairs[f"{side}_types"] / marginal
        features[f"{side}_types"] = np.log(pairs[f"{side}_types"])
    return features


def _compute_occurrence_features(corpus: Corpus, pairs: pd.DataFrame) -> dict[str, Floats]:
    frequency = pairs["frequency"]
    return {
        "sections": np.log(pairs["sections"]),
        "section_ratio": pairs["sections"] / np.minimum(frequency, len(corpus.sections)),
        "document_ratio": pairs["documents"] / np.minimum(frequency, len(corpus.documents)),
        "contexts": np.log(pairs["contexts"]),
        "context_ratio": pairs["contexts"] / frequency,
        "confidence": pairs["confidence"] / frequency / 100,
        **{f"{name}_ratio": pairs[name] / frequency for name in RATIO_FLAGS},
    }


def _compute_wording_features(pairs: pd.DataFrame, usage: pd.DataFrame) -> dict[str, Floats]:
    """Describe how stable the wording is, and how often an occurrence has words that the citation form omits."""
    frequency = pairs["frequency"]
    features = {
        "word_count": pairs["text"].str.count(" ") + 1,
        "has_mixed_capitalized_words": pairs["text"].str.contains(r"^\p{Ll}\S* \p{Lu}\p{Ll}+$|^\p{Lu}\p{Ll}+ \p{Ll}+$"),
        "unit_share": frequency / pairs["pair_frequency"],
        "has_frame": usage["frame_case"] >= 0,
        "frame_ratio": pairs["frame_total"] / frequency,
        "extended_span_ratio": pairs["extended_span_count"] / frequency,
        "article_ratio": pairs["dependent_article_count"] / frequency,
        "has_article": usage["dependent_article"] >= 0,
        **{f"{side}_form_ratio": pairs[f"{side}_inflection_count"] / frequency for side in SIDES},
        **{f"cites_{name}": usage[name] for name in (*USAGE_FEATURES, *CAPITAL_FEATURES)},
    }
    for slot in SLOTS:
        is_cited = usage.get(f"has_{slot}", pairs[f"cited_{slot}"] >= 0)
        features[f"cites_{slot}"] = is_cited
        features[f"omits_{slot}"] = (pairs[f"{slot}_filled"] / frequency).mask(is_cited, 0)
        features[f"omits_fixed_{slot}"] = pairs[f"{slot}_top_ratio"].mask(is_cited, 0)
    return features


def _compute_boundary_features(corpus: Corpus, pairs: pd.DataFrame) -> dict[str, Floats]:
    """A pair that one word usually precedes or follows, and whose text lacks that word, is probably a fragment."""
    features, frequency = {}, pairs["frequency"]
    for name in ("previous_word", "next_word"):
        word_ids, ratio = pairs[name].to_numpy(), (pairs[f"{name}_count"] - 1).clip(0) / frequency
        is_cited = pairs["slot_mask"].to_numpy() > 0
        features[f"{name}_ratio"] = pairs[f"{name}_total"] / frequency
        for word_class, pos_tags in NEIGHBOR_CLASSES.items():
            is_member = corpus.words["pos"].isin(pos_tags).to_numpy()[word_ids]
            features[f"{name}_{word_class}"] = ratio.where(is_member & ~is_cited, 0)
    return features


def _compute_prior_features(corpus: Corpus, pairs: pd.DataFrame) -> dict[str, Floats]:
    """Describe the meaning of the two words in general language. A language without a prior has no such features."""
    prior = load_prior(corpus.language)
    if len(prior.lemmas) == 1:
        return {}
    word_ids, indices = np.unique(pairs[list(SIDES)].to_numpy(), return_inverse=True)
    prior_rows = find_prior_rows(corpus)[word_ids]
    vectors, (head, dependent) = prior.get_vectors(prior_rows), indices.reshape(-1, 2).T
    glosses = prior.read_relation_matrix("gloss")[prior_rows][:, prior_rows]
    similarity = np.zeros(len(pairs))
    for component in vectors.T.copy():
        similarity += component[head] * component[dependent]
    features: dict[str, Floats] = {"prior_similarity": SIMILARITY_SCALE * similarity}
    features |= load_general_counts(corpus.language).compute_features(encode_general_keys(corpus, pairs))
    for side, rows, other_rows in zip(SIDES, (head, dependent), (dependent, head), strict=True):
        features[f"prior_{side}_is_known"] = prior_rows[rows] != UNKNOWN_ROW
        features[f"prior_{side}_gloss"] = glosses[rows, other_rows] > 0 if len(pairs) else np.zeros(0)
        for index in range(VECTOR_DIMENSIONS):
            features[f"prior_{side}_{corpus.language.code}_{index}"] = VECTOR_SCALE * vectors[rows, index]
    return features


def encode_general_keys(corpus: Corpus, pairs: pd.DataFrame) -> Ints:
    """Return the key of each of `pairs` in `GeneralCounts`."""
    word_ids, indices = np.unique(pairs[list(SIDES)].to_numpy(), return_inverse=True)
    rows = find_lexeme_rows(load_prior(corpus.language), corpus.words["folded"].take(word_ids).tolist())
    return encode_lemma_pairs(*rows[indices.reshape(-1, 2).T])


@cache_per_corpus
def _describe_words(corpus: Corpus) -> pd.DataFrame:
    """Return the features of each word, by word id."""
    words, inflections = corpus.words, corpus.inflections
    general_frequency = np.log10(np.maximum(compute_reference_frequencies(corpus, None), MIN_WORDFREQ_FREQUENCY))

    def compute_tag_ratio(category: str, value: str) -> Floats:
        has_value = np.asarray(corpus.tags.get(category, pd.Series("", corpus.tags.index)) == value)
        counts = np.bincount(inflections["word"], inflections["frequency"] * has_value[inflections["tag"]], len(words))
        return np.asarray(counts / np.maximum(words["frequency"], 1))

    return pd.DataFrame(
        {
            "general_frequency": general_frequency,
            "weirdness": np.log10(np.maximum(words["frequency"], 1) / max(corpus.size, 1)) - general_frequency,
            "length": np.log(words["lemma"].str.len().clip(1)),
            "pos_share": words["frequency"] / words.groupby("folded")["frequency"].transform("sum").clip(1),
            "is_alphabetic": words["lemma"].str.isalpha(),
            "is_uppercase": words["lemma"].str.isupper(),
            "animate": compute_tag_ratio("Animacy", "Anim"),
            "perfective": compute_tag_ratio("Aspect", "Perf"),
            "participle": compute_tag_ratio("VerbForm", "Part"),
            "pos": words["pos"].astype("category"),
            "lemma": words["folded"].astype("category"),
            "suffix": words["folded"].str[-SUFFIX_LENGTH:].astype("category"),
        }
    )
