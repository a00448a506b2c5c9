"""The input of the definition scorer that describes how the rest of the corpus uses a candidate's term."""

from collections.abc import Sequence
from functools import partial

import numpy as np
import pandas as pd

from slovnik.core.arrays import Floats, Ints
from slovnik.corpus.store import HEADING, Corpus, Shard
from slovnik.linguistics.context_features import MIN_STATISTICS_WORDS
from slovnik.query.counting import open_event_database
from slovnik.query.occurrences import decode_position
from slovnik.query.patterns import match_condition
from slovnik.query.sequences import find_sequences
from slovnik.runtime.workers import Workers

NEARBY_TOKENS = 300
MAX_DISTANCE = 2000
"""In tokens. It is also the distance to a mention that does not exist."""
MENTION_FEATURES = (
    *("has_statistics", "frequency", "document_ratio", "document_share", "weirdness", "standalone_ratio"),
    *("heading_count", "earlier_count", "later_count", "nearby_count", "is_first_mention"),
    *("heading_ratio", "subject_ratio", "is_main_document", "previous_distance", "next_distance", "follows_heading"),
)
MENTION_QUERY = f"""
    WITH totals AS (
        SELECT sequence, count(*) AS frequency, count(DISTINCT document) AS documents,
               sum(is_standalone)::BIGINT AS standalone_count, sum(is_heading)::BIGINT AS total_heading_count,
               sum(is_subject)::BIGINT AS subject_count, list_max(map_values(histogram(document))) AS max_document_count
        FROM events GROUP BY sequence
    ), mentions AS (
        SELECT sequence, position,
               sum(is_heading) OVER (PARTITION BY sequence, document)::BIGINT AS heading_count,
               count(*) OVER (PARTITION BY sequence, document) AS document_count,
               sum(1 - is_heading) OVER ordered::BIGINT - (1 - is_heading) AS earlier_count,
               count(*) OVER (ordered RANGE BETWEEN 1 FOLLOWING AND {NEARBY_TOKENS} FOLLOWING) AS nearby_count,
               least(position - lag(position) OVER ordered, {MAX_DISTANCE}) AS previous_distance,
               least(lead(position) OVER ordered - position, {MAX_DISTANCE}) AS next_distance,
               coalesce(lag(is_heading) OVER ordered, 0) AS follows_heading
        FROM events SEMI JOIN candidates USING (sequence, document)
        WINDOW ordered AS (PARTITION BY sequence, document ORDER BY position)
    )
    SELECT * EXCLUDE (sequence, position, document, row)
    FROM candidates JOIN mentions USING (sequence, position) JOIN totals USING (sequence) ORDER BY row
"""


def mask_mention_features(features: pd.DataFrame) -> pd.DataFrame:
    """Return `features` with the values that tell the scorer to judge by the sentence alone."""
    return features.assign(**dict.fromkeys(MENTION_FEATURES, np.float32(0)))


def add_mention_features(
    features: pd.DataFrame, terms: pd.DataFrame, corpus: Corpus, reference_frequencies: Floats, workers: Workers
) -> pd.DataFrame:
    """Add `MENTION_FEATURES` to `features`. `terms` has the columns words, occurrence and document for each row."""
    if corpus.size < MIN_STATISTICS_WORDS or terms.empty:
        return mask_mention_features(features)
    sequence_ids, sequences = pd.factorize(terms["words"].map(tuple))
    candidates = pd.DataFrame(
        {
            "row": np.arange(len(terms)),
            "sequence": sequence_ids,
            "position": decode_position(terms["occurrence"]),
            "document": terms["document"].to_numpy(),
        }
    )
    with open_event_database(corpus, partial(_extract_mention_events, list(sequences)), workers) as database:
        database.register("candidates", candidates)
        counts = {name: np.asarray(column) for name, column in database.sql(MENTION_QUERY).fetchnumpy().items()}
    rarest_frequencies = np.array([reference_frequencies[list(words)].min() for words in sequences])[sequence_ids]
    return features.assign(
        has_statistics=1.0,
        frequency=np.log(counts["frequency"]),
        document_ratio=counts["documents"] / counts["frequency"],
        document_share=counts["document_count"] / counts["frequency"],
        weirdness=np.log1p(counts["frequency"] / (corpus.size * rarest_frequencies + 1)),
        standalone_ratio=counts["standalone_count"] / counts["frequency"],
        heading_count=np.log1p(counts["heading_count"]),
        earlier_count=np.log1p(counts["earlier_count"]),
        later_count=np.log(counts["document_count"] - counts["earlier_count"]),
        nearby_count=np.log1p(counts["nearby_count"]),
        is_first_mention=(counts["earlier_count"] == 0).astype(float),
        heading_ratio=counts["total_heading_count"] / counts["frequency"],
        subject_ratio=counts["subject_count"] / (counts["frequency"] + 1),
        is_main_document=(counts["document_count"] == counts["max_document_count"]).astype(float),
        previous_distance=np.log1p(counts["previous_distance"] / NEARBY_TOKENS),
        next_distance=np.log1p(counts["next_distance"] / NEARBY_TOKENS),
        follows_heading=counts["follows_heading"].astype(float),
    )


def _extract_mention_events(sequences: Sequence[Sequence[int]], shard: Shard) -> dict[str, Ints]:
    matches = find_sequences(sequences, shard)
    sentences = shard.sentence[matches.first]
    is_nominal = match_condition("NOUN|PROPN|ADJ", shard)
    has_left_neighbor = (matches.first > shard.bounds[sentences]) & is_nominal[matches.first - 1]
    has_right_neighbor = is_nominal[np.minimum(matches.last + 1, shard.bounds[sentences + 1] - 1)]
    has_right_neighbor &= matches.last + 1 < shard.bounds[sentences + 1]
    subject_counts = np.append(0, np.cumsum(match_condition("@nsubj", shard)))
    return {
        "is_subject": (subject_counts[matches.last + 1] > subject_counts[matches.first]).astype(np.int8),
        "sequence": matches.sequence,
        "position": matches.first + shard.first_token,
        "document": shard.sentences.document[sentences],
        "is_heading": (shard.sentences.kind[sentences] == HEADING).astype(np.int8),
        "is_standalone": (~has_left_neighbor & ~has_right_neighbor).astype(np.int8),
    }
