"""Candidate corrections that replace, add or remove a preposition, or change the case of a noun phrase."""

import numpy as np
import pandas as pd

from slovnik.checker.complements.candidates import (
    Candidates,
    describe_complements,
    describe_tokens,
    encode_links,
    get_columns,
    is_listed,
    is_named,
)
from slovnik.checker.complements.counts import ComplementCounts
from slovnik.checker.complements.extraction import (
    KEY_COLUMNS,
    MODIFIER_FRAME,
    OBJECT_FRAME,
    OCCURRENCE_FRAME,
    SUBJECT_FRAME,
)
from slovnik.checker.complements.lexicon import get_preposition
from slovnik.checker.complements.text_links import TextLinks
from slovnik.core.arrays import Ints, Mask

LINK_COLUMNS = ["token", "head_token"]
MAX_HEAD_DISTANCE = 4
MIN_PHRASE_COUNT = 2
MIN_SLOT_COUNT, MIN_HEAD_SHARE, MIN_NOUN_SHARE = 4, 0.15, 0.1
"""A frame is a candidate for a head or a noun that has it this often in the corpus, as a count and as a share."""
MIN_LOG_RATIO = 1.0
"""A candidate is dropped unless it is this much more probable than the best reading of the text."""
NO_READING_LOG_PROBABILITY = -25.0


def find_frame_candidates(text: TextLinks, counts: ComplementCounts) -> Candidates:
    readings = encode_links(text.possible, counts)
    links = _select_best_frames(readings, counts)
    rows = _list_candidates(links, readings, text, counts)
    heads, frames, nouns = get_columns(rows, *KEY_COLUMNS)
    offered_frames, government = rows["offered_frame"].to_numpy(), counts.lexicon.government
    written_names, offered_names = counts.decode(frames), counts.decode(offered_frames)
    written_prepositions, offered_prepositions = (
        np.array(list(map(get_preposition, names)), object) for names in (written_names, offered_names)
    )
    pos, parsed = text.tokens["pos"].to_numpy(), encode_links(text.parsed, counts)
    features = {
        **describe_complements(counts, "written", heads, frames, nouns),
        **describe_complements(counts, "offered", heads, offered_frames, nouns),
        **describe_tokens(rows, text.tokens),
        **_describe_other_heads(rows, links),
        "offered_head_rate": counts.estimate_frame_share(heads, offered_frames),
        "head_choice_count": np.log(rows["token"].map(links["token"].value_counts()).to_numpy(float)),
        "is_parsed_subject": (text.tokens["relation"] == "nsubj").to_numpy()[rows["token"]],
        "log_ratio": rows["log_ratio"].to_numpy(),
        "head_frequency": np.log1p(counts.get_occurrences(heads).combined),
        "noun_frequency": np.log1p(counts.get_occurrences(nouns).combined),
        "written_frame_count": np.log1p(counts.get_totals(frame=frames).combined),
        "is_written_governed": rows["is_governed"].to_numpy(),
        "is_offered_governed": is_listed(counts, government, heads, offered_frames),
        "is_head_listed": is_named(counts, {head for head, _ in government}, heads),
        "is_offered_filled": _is_filled(rows, parsed),
        "is_offered_nearby": _is_filled(rows, readings),
        "is_written_bare": written_prepositions == "",
        "is_offered_bare": offered_prepositions == "",
        "is_same_preposition": written_prepositions == offered_prepositions,
        "is_common_noun": pos[rows["token"]] == "NOUN",
        "confidence": text.tokens["confidence"].to_numpy()[rows["token"]],
        "head_pos": pd.Categorical(pos[rows["head_token"]]),
        "written": pd.Categorical(written_names),
        "offered": pd.Categorical(offered_names),
        "confusion": pd.Categorical(list(map(">".join, zip(offered_names, written_names, strict=True)))),
    }
    return Candidates(rows, pd.DataFrame(features))


def _select_best_frames(readings: pd.DataFrame, counts: ComplementCounts) -> pd.DataFrame:
    """Return the most probable of `readings` for each noun and head, with the most probable head of a noun first."""
    heads, frames, nouns = get_columns(readings, *KEY_COLUMNS)
    links = readings.assign(
        log_probability=counts.estimate_log_probability(heads, frames, nouns),
        is_governed=is_listed(counts, counts.lexicon.government, heads, frames),
        written_count=counts.get_totals(head=heads, frame=frames, noun=nouns).combined,
        head_share=np.log(counts.estimate_frame_share(heads, frames)),
    )
    links = links.sort_values(["token", "log_probability"], ascending=[True, False], kind="stable")
    return links.drop_duplicates(LINK_COLUMNS).reset_index(drop=True)


def _list_candidates(
    links: pd.DataFrame, readings: pd.DataFrame, text: TextLinks, counts: ComplementCounts
) -> pd.DataFrame:
    links = links.assign(best_log_probability=links.groupby("token")["log_probability"].transform("max"))
    is_pronoun = (text.tokens["pos"] == "PRON").to_numpy()[links["token"]]
    links = links[_is_confusable(counts, links["frame"].to_numpy()) & ~is_pronoun & _is_near_head(links, text)]
    table = counts.table[counts.table["corpus"] > 0]
    is_structural = is_named(counts, (SUBJECT_FRAME, MODIFIER_FRAME, OCCURRENCE_FRAME), table["frame"].to_numpy())
    table = table[_is_confusable(counts, table["frame"].to_numpy()) & ~is_structural]
    table = table.rename(columns={"frame": "offered_frame"})
    head_slots, noun_slots = (
        table[table[name].isin(links[name])].groupby([name, "offered_frame"], as_index=False)[["corpus"]].sum()
        for name in ("head", "noun")
    )
    is_governed = is_listed(counts, counts.lexicon.government, *get_columns(head_slots, "head", "offered_frame"))
    head_slots = head_slots[is_governed | _is_typical(head_slots, "head", MIN_HEAD_SHARE, counts)]
    noun_slots = noun_slots[_is_typical(noun_slots, "noun", MIN_NOUN_SHARE, counts)]
    noun_slots = noun_slots[~_is_bare(counts, noun_slots["offered_frame"].to_numpy())]
    prepositional_links = links[links["preposition_token"] >= 0].drop_duplicates("token")
    tables = (
        links.merge(table[table["corpus"] >= MIN_PHRASE_COUNT], on=["head", "noun"]),
        links.merge(head_slots, on="head"),
        prepositional_links.merge(noun_slots, on="noun"),
        prepositional_links.merge(_list_case_changes(prepositional_links, table, counts), on="frame"),
    )
    rows = pd.concat(tables)[[*links.columns, "offered_frame"]].drop_duplicates([*LINK_COLUMNS, "offered_frame"])
    rows = rows[~_is_in_table(rows[["token", "offered_frame"]], readings[["token", "frame"]])]
    log_probability = counts.estimate_log_probability(*get_columns(rows, "head", "offered_frame", "noun"))
    rows = rows.assign(offered_head=rows["head"], log_ratio=log_probability - rows["best_log_probability"])
    is_governed = is_listed(counts, counts.lexicon.government, *get_columns(rows, "head", "offered_frame"))
    is_probable = rows["log_ratio"] >= np.where(is_governed & ~rows["is_governed"], -MIN_LOG_RATIO, MIN_LOG_RATIO)
    # Only a verb has an object, and a noun takes almost any other noun without a preposition.
    is_verb = (text.tokens["pos"] == "VERB").to_numpy()[rows["head_token"]]
    is_bare = _is_bare(counts, rows["offered_frame"].to_numpy())
    is_object = is_named(counts, [OBJECT_FRAME], rows["offered_frame"].to_numpy())
    is_possible = is_verb | ~is_bare | is_governed & ~is_object
    # A passive participle has no object, and its agent or its own noun may have any case.
    is_passive = text.tokens["is_passive_participle"].to_numpy()[rows["head_token"]]
    is_agent = (text.tokens["relation"] == "obl:agent").to_numpy()[rows["token"]]
    is_possible &= ~(is_passive & (is_object | is_agent))
    return rows[is_probable & is_possible].sort_values([*LINK_COLUMNS, "offered_frame"]).reset_index(drop=True)


def _is_near_head(links: pd.DataFrame, text: TextLinks) -> Mask:
    """The analysis of a noun phrase that is far from its head, or in another clause, is too unreliable to correct."""
    nouns, heads, firsts = get_columns(links, "token", "head_token", "first_token")
    clauses = text.tokens["clause"].to_numpy()
    is_near = np.maximum(firsts - heads, heads - nouns) <= MAX_HEAD_DISTANCE
    return np.asarray(is_near & (clauses[heads] == clauses[np.where(heads < nouns, firsts, nouns)]))


def _list_case_changes(links: pd.DataFrame, table: pd.DataFrame, counts: ComplementCounts) -> pd.DataFrame:
    """Pair each frame of `links` with the frames of `table` that have the same preposition."""
    written, offered = (
        pd.DataFrame({name: ids, "preposition": [get_preposition(frame) for frame in counts.decode(ids)]}, dtype=object)
        for name, ids in (("frame", links["frame"].unique()), ("offered_frame", table["offered_frame"].unique()))
    )
    return written.merge(offered, on="preposition")[["frame", "offered_frame"]].astype(np.int64)


def _is_confusable(counts: ComplementCounts, frames: Ints) -> Mask:
    distinct_frames = np.unique(frames)
    mask = [get_preposition(frame) in counts.lexicon.prepositions for frame in counts.decode(distinct_frames)]
    return np.isin(frames, distinct_frames[np.array(mask, bool)])


def _is_bare(counts: ComplementCounts, frames: Ints) -> Mask:
    return np.array([get_preposition(frame) == "" for frame in counts.decode(frames)], bool)


def _is_typical(slots: pd.DataFrame, column: str, min_share: float, counts: ComplementCounts) -> Mask:
    min_count = np.maximum(min_share * counts.get_occurrences(slots[column].to_numpy()).corpus, MIN_SLOT_COUNT)
    return np.asarray(slots["corpus"] >= min_count)


def _is_in_table(rows: pd.DataFrame, table: pd.DataFrame) -> Mask:
    return np.asarray(pd.MultiIndex.from_frame(rows).isin(pd.MultiIndex.from_frame(table)))


def _is_filled(rows: pd.DataFrame, links: pd.DataFrame) -> Mask:
    """Test whether `links` give the head of each of `rows` another noun in the offered frame."""
    pairs = rows[[*LINK_COLUMNS, "offered_frame"]].reset_index()
    pairs = pairs.merge(links, left_on=["head_token", "offered_frame"], right_on=["head_token", "frame"])
    return np.asarray(rows.index.isin(pairs.loc[pairs["token_x"] != pairs["token_y"], "index"]))


def _describe_other_heads(rows: pd.DataFrame, links: pd.DataFrame) -> dict[str, np.ndarray]:
    """Return features that tell how well the noun phrase, as written, suits another head than that of each row."""
    pairs = rows[LINK_COLUMNS].reset_index().merge(links, on="token")
    pairs = pairs[pairs["head_token_x"] != pairs["head_token_y"]]
    defaults = {
        "log_probability": NO_READING_LOG_PROBABILITY,
        "head_share": NO_READING_LOG_PROBABILITY / 2,
        "written_count": 0.0,
        "is_governed": 0.0,
    }
    best = pairs.groupby("index")[list(defaults)].max().astype(float).reindex(rows.index)
    features = best.fillna(defaults).assign(is_absent=best["is_governed"].isna())
    features["written_count"] = np.log1p(features["written_count"])
    return {f"other_head_{name}": column.to_numpy() for name, column in features.items()}
