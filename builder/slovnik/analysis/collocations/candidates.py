"""The candidate collocations: counted, measured and cited pairs, with the features that the scorer reads."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from slovnik.analysis.collocations.aggregation import PairCounts, aggregate_pairs
from slovnik.analysis.collocations.exclusions import match_excluded_pairs
from slovnik.analysis.collocations.features import SIDES, compute_features
from slovnik.analysis.collocations.grammar import load_sketch_grammar
from slovnik.analysis.collocations.occurrences import hash_pair_keys
from slovnik.analysis.collocations.slots import SLOTS
from slovnik.analysis.collocations.term_arcs import TermSequences
from slovnik.analysis.collocations.usage_statistics import compute_usage_statistics
from slovnik.core.resources.collocations import CASES, SketchGrammar
from slovnik.corpus.store import Corpus
from slovnik.linguistics.citation.attested import select_attested_wordings
from slovnik.linguistics.citation.pairs import build_pair_citations
from slovnik.linguistics.citation.spelling import apply_conventional_spelling
from slovnik.query.measures import MEASURES, ContingencyTable
from slovnik.runtime.settings import CollocationSettings, Thresholds
from slovnik.runtime.workers import Workers

MARGINALS = ("head_frequency", "dependent_frequency", "relation_frequency")
WORD_PAIR_STATISTICS = (*MARGINALS, "head_types", "dependent_types", "valency", "subtype_frequency")
"""The columns of `Collocations.pairs` from which the pairs of a term take their association features."""


@dataclass(frozen=True)
class Candidates:
    pairs: pd.DataFrame
    """The columns of `PairCounts.pairs`, the `MEASURES`, relation_name, text, event_key, is_alternative (whether an
    earlier row has the same words in the same relation), and is_excluded (see `match_excluded_pairs`)."""
    features: pd.DataFrame
    counts: PairCounts


def find_word_candidates(
    corpus: Corpus, thresholds: Thresholds, options: CollocationSettings, workers: Workers
) -> Candidates:
    grammar = load_sketch_grammar(corpus.language, options)
    counts = aggregate_pairs(corpus, grammar, options.count == "forms", None, thresholds, workers)
    pairs = _reorder_coordinations(_add_identifiers(corpus, grammar, counts.pairs))
    return _describe_pairs(corpus, grammar, counts, pairs, options.count == "forms", False, workers)


def find_term_candidates(
    corpus: Corpus,
    word_pairs: pd.DataFrame,
    terms: TermSequences,
    thresholds: Thresholds,
    options: CollocationSettings,
    workers: Workers,
) -> Candidates:
    """Return the pairs of a word and one of `terms`. `word_pairs` is `Collocations.pairs`.

    The marginals are those of the term's head word; `term_frequency` is the marginal of the term itself.
    """
    grammar = load_sketch_grammar(corpus.language, options)
    counts = aggregate_pairs(corpus, grammar, False, terms, thresholds, workers)
    pairs = _add_identifiers(corpus, grammar, counts.pairs)
    pairs["term_frequency"] = pairs["head_frequency"].where(pairs["head_variant"] > 0, pairs["dependent_frequency"])
    keys = [*SIDES, "relation_name"]
    statistics = word_pairs.rename(columns={"relation": "relation_name"})[[*keys, *WORD_PAIR_STATISTICS]]
    pairs = pairs.drop(columns=list(WORD_PAIR_STATISTICS)).merge(statistics.drop_duplicates(keys), on=keys)
    return _describe_pairs(corpus, grammar, counts, pairs, False, True, workers)


def compute_measures(table: ContingencyTable) -> dict[str, np.ndarray]:
    return {name: measure(table) for name, measure in MEASURES.items()}


def _add_identifiers(corpus: Corpus, grammar: SketchGrammar, pairs: pd.DataFrame) -> pd.DataFrame:
    return pairs.assign(
        relation_name=_format_relation_names(corpus, grammar, pairs),
        event_key=hash_pair_keys(pairs, [pairs[f"cited_{slot}"] for slot in SLOTS]),
        is_alternative=pairs["candidate"].duplicated(),
    )


def _describe_pairs(
    corpus: Corpus,
    grammar: SketchGrammar,
    counts: PairCounts,
    pairs: pd.DataFrame,
    by_forms: bool,
    has_terms: bool,
    workers: Workers,
) -> Candidates:
    usage = compute_usage_statistics(corpus, grammar, pairs, has_terms)
    if corpus.language.has_inflection:
        citations = build_pair_citations(corpus, grammar, usage, by_forms, workers)
    else:
        citations = select_attested_wordings(corpus, pairs["wording_samples"].tolist(), workers)
    texts = pd.Series(citations, dtype="str")
    pairs = pairs.assign(
        text=texts if by_forms else apply_conventional_spelling(texts, corpus.language),
        is_excluded=match_excluded_pairs(corpus, grammar, pairs),
        **compute_measures(ContingencyTable.from_counts(*(pairs[name] for name in ("frequency", *MARGINALS)))),
    )
    return Candidates(pairs, compute_features(corpus, grammar, pairs, usage), counts)


def _reorder_coordinations(pairs: pd.DataFrame) -> pd.DataFrame:
    """Swap the head and dependent columns so that the head of a coordination is the word that is more often first."""
    swap_mask = 2 * pairs["swapped"] > pairs["frequency"]
    result = pairs.assign(dependent_first=pairs["dependent_first"].mask(swap_mask, 0))
    for head_column in pairs.filter(like="head"):
        if (dependent_column := head_column.replace("head", "dependent")) in pairs:
            result[head_column] = pairs[head_column].mask(swap_mask, pairs[dependent_column])
            result[dependent_column] = pairs[dependent_column].mask(swap_mask, pairs[head_column])
    return result


def _format_relation_names(corpus: Corpus, grammar: SketchGrammar, pairs: pd.DataFrame) -> pd.Series:
    """Return `relation:preposition:case` for each pair, omitting the absent parts."""
    base_names, lemmas = list(grammar.relations), corpus.words["lemma"]
    subtypes, rows = np.unique(pairs[["relation", "preposition", "governed_case"]], axis=0, return_inverse=True)
    names = [
        ":".join(filter(None, (base_names[relation_id], lemmas[word_id].lower() if word_id >= 0 else "", CASES[case])))
        for relation_id, word_id, case in subtypes.tolist()
    ]
    return pd.Series(names, dtype="str").take(rows.ravel()).reset_index(drop=True)
