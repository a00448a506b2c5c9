"""Government frames from the parse: the preposition and case, or the infinitive, that a word requires."""

import numpy as np
import pandas as pd

from slovnik.analysis.profiles.background import InflectionTable
from slovnik.analysis.profiles.statistics import MAX_AMBIGUOUS_RATIO, is_overrepresented
from slovnik.analysis.profiles.tables import concat_tables
from slovnik.core.arrays import Ints, Mask
from slovnik.core.resources.profiles import GovernmentRules
from slovnik.corpus.store import Corpus, Shard, cache_per_corpus
from slovnik.query.measures import ContingencyTable
from slovnik.query.occurrences import encode_pairs
from slovnik.query.patterns import has_dependent, match_condition
from slovnik.query.scanning import ItemOccurrences, build_word_mask, collect_occurrences
from slovnik.runtime.workers import Workers

COLUMNS = {
    "word": "int64",
    "preposition": "int64",
    "complement": "str",
    "frequency": "int64",
    "share": "float64",
    "occurrence": "int64",
}
SORT_ORDER = {"word": True, "frequency": False, "preposition": True, "complement": True}
MIN_CONFIDENCE = 40
"""Low, because the rare frames are the most informative and get the lowest annotation confidence."""
MIN_PREPOSITION_CONFIDENCE = 85
"""High, because prepositions are frequent enough to discard uncertain hits."""
MIN_HITS = 4
MIN_DISTINCT_FILLERS = 3
"""A frame with fewer distinct fillers is a set phrase."""
MIN_FRAME_RATIO = 0.04
MIN_PREPOSITION_CASE_RATIO = 0.05
MIN_ADVERB_RATIO = 0.1
MIN_MAIN_CASE_RATIO = 0.6
MIN_BARE_CASE_RATIO = 0.08
MIN_OBJECT_RATIO = 0.12
MIN_ODDS_RATIO = 4
MIN_LOG_LIKELIHOOD = 20
"""G² at about p = 0.00001, since every word is tested with every frame."""
MAX_FRAMES = 4
MAX_EXAMPLE_DISTANCE = 4
"""An example gets a lower quality if the complement is more tokens than this from its head."""


def find_government(corpus: Corpus, is_headword: Mask, min_frequency: int, workers: Workers) -> pd.DataFrame:
    from slovnik.query.counting import open_event_database  # Deferred, so that a profile query does not load DuckDB.

    with open_event_database(corpus, _extract_government_events, workers) as database:
        frames = database.sql(
            """WITH frame_counts AS (
                SELECT word, preposition, complement, count(*) AS frequency, count(DISTINCT filler) AS filler_count,
                    max(example) AS occurrence
                FROM events GROUP BY ALL
            ), modes AS (
                SELECT word, preposition, arg_max(complement, frequency * 100 + complement) AS top_complement
                FROM frame_counts GROUP BY ALL
            ), ambiguous_counts AS (
                SELECT word, preposition, complement,
                    count(*) FILTER (complement != top_complement AND reading_bits >> top_complement & 1 = 1)
                    AS ambiguous_count
                FROM events JOIN modes USING (word, preposition) GROUP BY ALL
            )
            SELECT * FROM frame_counts JOIN ambiguous_counts USING (word, preposition, complement)"""
        ).df()
    complement_names = pd.Series(_list_complement_names(_get_rules(corpus)), dtype="str")
    frames["complement"] = complement_names.take(frames["complement"]).array
    frames["pos"] = corpus.words["pos"].take(frames["word"]).array
    is_preposition = frames["pos"] == "ADP"
    frames = pd.concat(
        [
            _select_preposition_frames(frames[is_preposition], corpus),
            _select_content_word_frames(frames[~is_preposition], corpus),
        ]
    )
    is_unambiguous = frames["ambiguous_count"] <= MAX_AMBIGUOUS_RATIO * frames["frequency"]
    is_frequent = frames["frequency"] >= max(min_frequency, MIN_HITS)
    frames = frames[is_headword[frames["word"]] & is_unambiguous & is_frequent]
    return concat_tables([frames], COLUMNS, SORT_ORDER).groupby("word").head(MAX_FRAMES).reset_index(drop=True)


def collect_frame_occurrences(corpus: Corpus, word_id: int, preposition_id: int, complement: str) -> Ints:
    """Return the occurrences that a row of `Profiles.government` counts."""
    complement_code = _list_complement_names(_get_rules(corpus)).index(complement)

    def find_occurrences(shard: Shard) -> ItemOccurrences:
        events = _extract_government_events(shard)
        is_frame = (events["preposition"] == preposition_id) & (events["complement"] == complement_code)
        rows = np.flatnonzero(is_frame & (events["word"] == word_id))
        return np.zeros_like(rows), events["example"][rows]

    return collect_occurrences(corpus, find_occurrences, build_word_mask(corpus, [word_id]))[1]


def _select_preposition_frames(frames: pd.DataFrame, corpus: Corpus) -> pd.DataFrame:
    """Return the `frames` with a sufficient `share` of their preposition's hits.

    An adverb that is mistagged as a preposition precedes any case, so its homograph needs `MIN_MAIN_CASE_RATIO`.
    """
    share = frames["frequency"] / frames.groupby("word")["frequency"].transform("sum")
    prepositions = corpus.words.take(frames["word"])
    adverb_counts = corpus.words[corpus.words["pos"] == "ADV"].groupby("folded")["frequency"].sum()
    adverb_frequency = prepositions["folded"].map(adverb_counts).to_numpy(np.float64)
    is_also_adverb = adverb_frequency >= MIN_ADVERB_RATIO * prepositions["frequency"].to_numpy()
    min_share = np.where(is_also_adverb, MIN_MAIN_CASE_RATIO, MIN_PREPOSITION_CASE_RATIO)
    return frames.assign(share=share)[share >= min_share]


def _select_content_word_frames(frames: pd.DataFrame, corpus: Corpus) -> pd.DataFrame:
    """Return the `frames` that are overrepresented for their word within its part of speech, unlike adjuncts."""
    word_frequency = corpus.words["frequency"].to_numpy()[frames["word"]]
    frame_frequency = frames.groupby(["pos", "preposition", "complement"])["frequency"].transform("sum")
    pos_frequency = frames["pos"].map(corpus.tags.groupby("pos")["frequency"].sum())
    table = ContingencyTable.from_counts(frames["frequency"], word_frequency, frame_frequency, pos_frequency)
    share = frames["frequency"] / word_frequency
    is_bare_case = frames["preposition"] < 0
    # Direct objects are too common to be overrepresented for any verb, so only their share is tested.
    is_object = (frames["pos"] == "VERB") & is_bare_case & (frames["complement"] == _get_rules(corpus).object)
    is_governed = is_overrepresented(table, MIN_ODDS_RATIO, MIN_LOG_LIKELIHOOD) & (
        share >= np.where(is_bare_case, MIN_BARE_CASE_RATIO, MIN_FRAME_RATIO)
    )
    is_governed |= is_object & (share >= MIN_OBJECT_RATIO)
    return frames.assign(share=share)[is_governed & (frames["filler_count"] >= MIN_DISTINCT_FILLERS)]


def _get_rules(corpus: Corpus) -> GovernmentRules:
    return corpus.language.resources.profiles.government


def _list_complement_names(rules: GovernmentRules) -> list[str]:
    return ["", "Inf", *rules.cases]


@cache_per_corpus
def _build_case_tables(corpus: Corpus) -> tuple[Ints, Ints]:
    """Return the complement code of each tag, and a bit mask of the possible complement codes of each inflection."""
    rules, inflections = _get_rules(corpus), InflectionTable.from_corpus(corpus)
    case_by_tag = np.zeros(len(corpus.tags), np.int64)
    for case, values in rules.cases.items() if "Case" in corpus.tags else ():
        case_by_tag[corpus.tags["Case"].isin(values)] = _list_complement_names(rules).index(case)
    rows = np.arange(len(inflections.word))
    reading_bits = inflections.compute_reading_bits(case_by_tag, rows, inflections.compute_homograph_ids(rows))
    return case_by_tag.astype(np.int8), reading_bits.astype(np.int16)


def _extract_government_events(shard: Shard) -> dict[str, Ints]:
    """Return one row per complement of a content word, and one per noun of a preposition."""
    rules, (case_by_tag, reading_bits) = _get_rules(shard.corpus), _build_case_tables(shard.corpus)
    marker, nominals = _find_nominals(shard, rules)
    has_preposition, has_case = marker[nominals] != nominals, case_by_tag[shard.tag[nominals]] > 0
    objects = _select_governed_nominals(shard, rules, nominals[has_case if rules.cases else has_preposition], marker)
    infinitives = np.flatnonzero(match_condition(rules.infinitive, shard) & ~has_dependent(rules.clause_marker, shard))
    complement = case_by_tag[shard.tag]
    complement[infinitives], marker[infinitives] = _list_complement_names(rules).index("Inf"), infinitives

    dependents = np.concatenate([objects, infinitives])
    is_confident = shard.head_confidence[dependents] >= MIN_CONFIDENCE
    dependents = dependents[is_confident & match_condition(rules.governor, shard, shard.head[dependents])]
    preposition = shard.word[marker[dependents]].astype(np.int64)
    preposition[marker[dependents] == dependents] = -1
    # A frame counts once per head token, so that no share exceeds 1.
    frames = pd.DataFrame({"head": shard.head[dependents], "preposition": preposition, "case": complement[dependents]})
    is_first = ~frames.duplicated().to_numpy()

    nouns = nominals[has_preposition & has_case]
    nouns = nouns[
        np.minimum(shard.head_confidence[marker[nouns]], shard.tag_confidence[nouns]) >= MIN_PREPOSITION_CONFIDENCE
    ]
    heads = np.concatenate([shard.head[dependents[is_first]], marker[nouns]])
    dependents = np.concatenate([dependents[is_first], nouns])
    quality = _score_examples(shard, heads, dependents)
    return {
        "word": shard.word[heads],
        "preposition": np.concatenate([preposition[is_first], np.full(len(nouns), -1)]).astype(np.int32),
        "complement": complement[dependents],
        "reading_bits": reading_bits[InflectionTable.from_corpus(shard.corpus).find_rows(shard, dependents)],
        "filler": shard.word[dependents],
        "example": encode_pairs(shard, heads, dependents, marker[dependents], quality),
    }


def _find_nominals(shard: Shard, rules: GovernmentRules) -> tuple[Ints, Ints]:
    """Return each token's preposition (or its own index), and the nominal tokens whose frame is unambiguous.

    A frame is ambiguous with a multiword preposition, a second preposition or a `rules.case_assigner`.
    """
    tokens = np.arange(len(shard))
    prepositions = np.flatnonzero(match_condition("ADP&@case", shard) & ~has_dependent("@fixed", shard))
    marker = tokens.copy()
    marker[shard.head[prepositions]] = prepositions
    marker_count = np.bincount(shard.head[match_condition("@case", shard)], minlength=len(shard))
    is_unambiguous = (marker_count == (marker != tokens)) & ~has_dependent(rules.case_assigner, shard)
    is_confident = shard.tag_confidence >= MIN_CONFIDENCE
    return marker, tokens[is_unambiguous & match_condition(rules.nominal, shard) & is_confident]


def _select_governed_nominals(shard: Shard, rules: GovernmentRules, nominals: Ints, marker: Ints) -> Ints:
    """Return the `nominals` that match `rules.complement`, except adjuncts and `rules.exceptions`."""
    nominals = nominals[match_condition(rules.complement, shard, nominals)]
    is_bare_case, heads = marker[nominals] == nominals, shard.head[nominals]
    is_excluded = ~is_bare_case & match_condition(rules.adjunct_preposition, shard, marker[nominals])
    for rule in rules.exceptions:
        rule_mask = match_condition(rule.complement, shard, nominals) & match_condition(rule.head, shard, heads)
        if rule.head_has:
            rule_mask &= has_dependent(rule.head_has, shard)[heads]
        is_excluded |= is_bare_case & rule_mask
    return np.asarray(nominals[~is_excluded])


def _score_examples(shard: Shard, heads: Ints, dependents: Ints) -> Ints:
    """Return the sentence quality times the confidence, reduced unless a non-pronoun closely follows its head."""
    is_canonical = (
        (dependents > heads)
        & (dependents - heads <= MAX_EXAMPLE_DISTANCE)
        & ~match_condition("PRON", shard, dependents)
    )
    confidence = np.minimum(shard.head_confidence[dependents], shard.tag_confidence[dependents]) / 100
    sentence_quality = shard.sentences.quality[shard.sentence[heads]]
    return np.asarray(sentence_quality * confidence * np.where(is_canonical, 1, 0.6), np.int64)
