"""The input of the definition scorer that comes from the lexical prior: what a candidate's words mean in general."""

import numpy as np
import pandas as pd

from slovnik.analysis.definitions.features import find_genus
from slovnik.core.arrays import Floats, Ints, concatenate_ranges
from slovnik.corpus.store import Corpus, cache_per_corpus
from slovnik.linguistics.context_features import ABSENT, FeatureColumns, TokenContext
from slovnik.linguistics.lexical_prior import UNKNOWN_ROW, load_prior
from slovnik.linguistics.prior_rows import find_prior_rows
from slovnik.query.patterns import match_condition

MIN_NORM = 1e-6


def compute_lexical_features(context: TokenContext, table: pd.DataFrame) -> pd.DataFrame:
    """Return one row of features for each row of `table`, from `Candidates`.

    Every feature is a cosine, so none depends on the basis of the prior's vectors.
    """
    shard, prior = context.shard, load_prior(context.corpus.language)
    first, last, head = (table[name].to_numpy() for name in ("first", "last", "head"))
    genus = find_genus(context, table)[1]
    tokens_by_role = {
        "head": head,
        "modifier": np.select([first < head, last > head], [first, last], ABSENT),
        "genus": genus,
    }
    prior_rows = np.append(find_prior_rows(context.corpus)[shard.word], UNKNOWN_ROW)
    vectors = {role: prior.get_vectors(prior_rows[tokens]) for role, tokens in tokens_by_role.items()}
    vectors["text"] = _average_other_words(context, table, prior_rows)
    columns: FeatureColumns = {
        "is_head_unknown": prior_rows[head] == UNKNOWN_ROW,
        "head_genus_cosine": (vectors["head"] * vectors["genus"]).sum(axis=1),
        "head_text_cosine": (vectors["head"] * vectors["text"]).sum(axis=1),
        "modifier_text_cosine": (vectors["modifier"] * vectors["text"]).sum(axis=1),
    }
    for name, prototype in _build_prototypes(context.corpus).items():
        columns |= {f"{role}_{name}_cosine": vectors[role] @ prototype for role in ("head", "genus", "text")}
    return pd.DataFrame(columns, dtype=np.float32)


def _average_other_words(context: TokenContext, table: pd.DataFrame, prior_rows: Ints) -> Floats:
    """Return the unit mean vector of the content words in the text of each row of `table`, apart from its term."""
    from scipy import sparse

    starts, stops = table["text_first"].to_numpy(), table["text_last"].to_numpy() + 1
    tokens, rows = concatenate_ranges(starts, stops), np.repeat(np.arange(len(table)), stops - starts)
    keep_mask = match_condition("NOUN|ADJ|VERB", context.shard)[tokens]
    keep_mask &= (tokens < table["first"].to_numpy()[rows]) | (tokens > table["last"].to_numpy()[rows])
    distinct_rows, columns = np.unique(prior_rows[tokens[keep_mask]], return_inverse=True)
    cells = (np.ones(len(columns), np.float32), (rows[keep_mask], columns))
    counts = sparse.csr_array(cells, (len(table), len(distinct_rows)))
    return _normalize(counts @ load_prior(context.corpus.language).get_vectors(distinct_rows))


def _normalize(vectors: Floats) -> Floats:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), MIN_NORM))


@cache_per_corpus
def _build_prototypes(corpus: Corpus) -> dict[str, Floats]:
    prior = load_prior(corpus.language)
    return {
        name: _normalize(prior.get_vectors(prior.find_rows(words.split())).sum(axis=0))
        for name, words in corpus.language.resources.definitions.prototypes.items()
    }
