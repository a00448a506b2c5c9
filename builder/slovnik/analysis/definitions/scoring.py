"""Scoring of definition candidates with the language's two models.

In each shard, the filter scores every candidate by its sentence alone and keeps a shortlist. The scorer then judges the
shortlist, and also sees the lexical prior, the corpus-wide statistics of each term, and the competing candidates.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
import pandas as pd

from slovnik.analysis.definitions.candidates import Candidates, find_candidates
from slovnik.analysis.definitions.competition import compute_competition_features
from slovnik.analysis.definitions.extraction import ExtractedDefinition, extract_definition, match_satisfied_cues
from slovnik.analysis.definitions.features import compute_sentence_features
from slovnik.analysis.definitions.lexical_features import compute_lexical_features
from slovnik.analysis.definitions.mentions import add_mention_features
from slovnik.core.arrays import Floats, Mask
from slovnik.core.language import Language
from slovnik.core.scorer import Scorer, load_scorer
from slovnik.corpus.store import Corpus, Shard
from slovnik.linguistics.context_features import TokenContext, concatenate_features
from slovnik.linguistics.cues import (
    CUSTOM_CUE_CONFIDENCE,
    Cue,
    compute_document_weights,
    parse_custom_cues,
    parse_language_cues,
)
from slovnik.linguistics.noun_phrases import Chunks
from slovnik.linguistics.reference_shares import compute_reference_frequencies
from slovnik.query.occurrences import decode_position, encode_spans
from slovnik.runtime.settings import DefinitionSettings
from slovnik.runtime.workers import Workers

FILTER_FILE, SCORER_FILE = "definition_filter.npz", "definitions.npz"
MIN_DEFINITION_CONFIDENCE = 0.6
MIN_SHORTLIST_CONFIDENCE = 0.05


@dataclass(frozen=True)
class ScoringInputs:
    cues: Sequence[Cue]
    document_weights: Floats
    reference_frequencies: Floats
    """By word id."""


@dataclass(frozen=True)
class Shortlist:
    """`features` and `terms` have a row for each of `definitions`."""

    definitions: list[ExtractedDefinition]
    features: pd.DataFrame
    terms: pd.DataFrame
    """The columns of `list_terms`, filter_probability, and is_custom (whether a user's cue matched)."""


def prepare_scoring(corpus: Corpus, settings: DefinitionSettings, workers: Workers) -> ScoringInputs:
    language = corpus.language
    cues = parse_custom_cues(settings.patterns, ("term", "definition"), "definitions.patterns", language)
    cues += parse_language_cues(language.resources.definitions.definitions, language)
    return ScoringInputs(cues, compute_document_weights(corpus, workers), compute_reference_frequencies(corpus, None))


@cache
def _load_model(language: Language, file_name: str) -> Scorer | None:
    """Return None for a language that has no built-in cues."""
    return load_scorer(language.models_directory / file_name) if language.resources.definitions.definitions else None


def _predict_probabilities(language: Language, file_name: str, features: pd.DataFrame) -> Floats:
    model = _load_model(language, file_name)
    return model.predict_probabilities(features) if model and len(features) else np.zeros(len(features))


def select_shortlist(inputs: ScoringInputs, chunks: Chunks, positions: range) -> Shortlist:
    """Return the candidates within the corpus `positions` that a user's cue matches or that may be definitions."""
    context = TokenContext(chunks, inputs.reference_frequencies)
    candidates, features = describe_candidates(inputs, context, positions)
    probabilities = _predict_probabilities(chunks.corpus.language, FILTER_FILE, features)
    is_custom = _match_custom_cues(candidates)
    keep_mask = (probabilities >= MIN_SHORTLIST_CONFIDENCE) | is_custom
    table = candidates.table[keep_mask]
    return Shortlist(
        [extract_definition(chunks, candidates, row) for row in table.itertuples()],
        concatenate_features([features[keep_mask]]).join(compute_lexical_features(context, table)),
        list_terms(chunks.shard, table).assign(
            filter_probability=probabilities[keep_mask], is_custom=is_custom[keep_mask]
        ),
    )


def describe_candidates(
    inputs: ScoringInputs, context: TokenContext, positions: range
) -> tuple[Candidates, pd.DataFrame]:
    """Return the candidates within the corpus `positions`, and their sentence features."""
    candidates = find_candidates(context.chunks, inputs.cues)
    is_within = (candidates.table["head"] + context.shard.first_token).between(positions[0], positions[-1])
    table = candidates.table[is_within & match_satisfied_cues(candidates)]
    candidates = Candidates(table.reset_index(drop=True), candidates.matches)
    return candidates, compute_sentence_features(context, candidates, inputs.document_weights)


def _match_custom_cues(candidates: Candidates) -> Mask:
    """Return a mask of the candidates that a user's cue matches in an assertion."""
    mask = np.zeros(len(candidates.table), bool)
    for index, matches in enumerate(candidates.matches):
        if matches.cue.is_custom:
            rows = candidates.table.loc[candidates.table["cue"] == index, "match"]
            mask[rows.index] = [not matches.get_match(row).is_nonassertive() for row in rows]
    return mask


def list_terms(shard: Shard, candidate_table: pd.DataFrame) -> pd.DataFrame:
    """Return the columns words, occurrence, document and sentence_position for each row of `candidate_table`."""
    first, last = candidate_table["first"].to_numpy(), candidate_table["last"].to_numpy()
    words = [tuple(shard.word[start : end + 1].tolist()) for start, end in zip(first, last, strict=True)]
    return pd.DataFrame(
        {
            "words": pd.Series(words, dtype=object),
            "occurrence": encode_spans(shard, first, last),
            "document": shard.sentences.document[shard.sentence[first]],
            "sentence_position": shard.first_token + shard.bounds[shard.sentence[first]],
        }
    )


def score_shortlists(
    shortlists: Sequence[Shortlist], inputs: ScoringInputs, corpus: Corpus, workers: Workers
) -> tuple[list[ExtractedDefinition], Floats]:
    """Return the candidates of `shortlists` and their confidence. Of overlapping terms, only the best remains."""
    definitions = [definition for shortlist in shortlists for definition in shortlist.definitions]
    terms = pd.concat([shortlist.terms for shortlist in shortlists], ignore_index=True)
    features = concatenate_features([shortlist.features for shortlist in shortlists])
    features = add_mention_features(features, terms, corpus, inputs.reference_frequencies, workers)
    features = features.join(compute_competition_features(terms, corpus.documents["words"].to_numpy()))
    confidence = _predict_probabilities(corpus.language, SCORER_FILE, features).round(2)
    confidence[terms["is_custom"]] = CUSTOM_CUE_CONFIDENCE
    rows = [row for row in _select_best_spans(terms, confidence) if confidence[row] >= MIN_SHORTLIST_CONFIDENCE]
    return [definitions[row] for row in rows], confidence[rows]


def _select_best_spans(terms: pd.DataFrame, confidence: Floats) -> list[int]:
    """Return the rows of `terms` that overlap no term with a higher `confidence`. A longer term wins a tie."""
    starts, lengths = decode_position(terms["occurrence"]), terms["words"].map(len).to_numpy(np.int64)
    covered_positions: set[int] = set()
    rows = []
    for row in np.lexsort((starts, -lengths, -confidence, ~terms["is_custom"])).tolist():
        if covered_positions.isdisjoint(positions := range(starts[row], starts[row] + lengths[row])):
            covered_positions.update(positions)
            rows.append(row)
    return rows
