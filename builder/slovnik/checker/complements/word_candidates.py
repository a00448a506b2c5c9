"""Candidate corrections that replace a verb or an intensifier by one that the corpus has with the noun."""

import numpy as np
import pandas as pd

from slovnik.checker.complements.candidates import (
    OFFERED_COLUMNS,
    Candidates,
    describe_complements,
    describe_tokens,
    encode_links,
    get_columns,
    is_listed,
    is_named,
)
from slovnik.checker.complements.counts import ComplementCounts
from slovnik.checker.complements.extraction import KEY_COLUMNS, MODIFIER_FRAME, OBJECT_FRAME, SUBJECT_FRAME
from slovnik.checker.complements.text_links import TextLinks
from slovnik.core.arrays import Floats

MIN_UNLISTED_COUNT = 3
"""The corpus count that a phrase needs if `checker.yml` lacks it."""
MAX_WRITTEN_RATIO = 0.34
"""A candidate is dropped if the written phrase is more frequent than this, relative to the offered one."""
MIN_SYNONYM_SIMILARITY = 0.4
MAX_CANDIDATE_COUNT = 4
MAX_NOUN_DISTANCE = 7


def find_word_candidates(text: TextLinks, counts: ComplementCounts) -> Candidates:
    rows = _list_candidates(_select_links(text, counts), counts)
    heads, frames, nouns = get_columns(rows, *KEY_COLUMNS)
    offered_heads, lexicon = rows["offered_head"].to_numpy(), counts.lexicon
    head_similarity, head_support = counts.compute_neighbor_support("head", heads, frame=frames, noun=nouns)
    is_closed_class = is_named(counts, lexicon.light_verbs | lexicon.intensifiers, heads)
    light_counts = counts.table[is_named(counts, lexicon.light_verbs, counts.table["head"].to_numpy())]
    light_counts = light_counts[is_named(counts, [OBJECT_FRAME], light_counts["frame"].to_numpy())]
    light_count = np.bincount(light_counts["noun"], light_counts["combined"], len(counts.names))[nouns]
    features = {
        **describe_complements(counts, "written", heads, frames, nouns),
        **describe_complements(counts, "offered", offered_heads, frames, nouns),
        **describe_tokens(rows, text.tokens),
        "rank": np.log1p(rows["rank"].to_numpy()),
        "pair_count": np.log1p(counts.get_totals(head=heads, noun=nouns).combined),
        "similarity": counts.compute_similarity(heads, offered_heads),
        "written_association": counts.compute_similarity(heads, nouns),
        "offered_association": counts.compute_similarity(offered_heads, nouns),
        "head_similarity": head_similarity,
        "head_support": head_support,
        "light_verb_share": light_count / (counts.get_occurrences(nouns).combined + 2),
        "is_written_light": is_closed_class,
        "is_offered_light": is_named(counts, lexicon.light_verbs, offered_heads),
        "is_attribute": text.tokens["relation"].isin(("amod", "acl")).to_numpy()[rows["head_token"]],
        "is_object": is_named(counts, [OBJECT_FRAME], frames),
        "is_modifier": is_named(counts, [MODIFIER_FRAME], frames),
        "other_complement_gain": _compare_other_complements(rows, text, counts),
        "written": pd.Categorical(np.where(is_closed_class, np.array(counts.decode(heads), object), "")),
    }
    return Candidates(rows, pd.DataFrame(features))


def _select_links(text: TextLinks, counts: ComplementCounts) -> pd.DataFrame:
    """Return the links whose head may be replaced: the parser's, and those of an object that follows its verb."""
    possible, pos = text.possible, text.tokens["pos"].to_numpy()
    is_adjacent_object = (possible["frame"] == OBJECT_FRAME) & (possible["head_token"] == possible["first_token"] - 1)
    objects = possible[is_adjacent_object]
    objects = objects[~objects["head"].map(counts.language.inflection.is_intransitive).astype(bool)]
    links = pd.concat([text.parsed[text.parsed["is_arc"]], objects])
    links = links.drop_duplicates(["token", "head_token", "frame"])
    is_intensifier = links["frame"] == MODIFIER_FRAME
    is_verb = (pos[links["head_token"]] == "VERB") & (links["frame"] != SUBJECT_FRAME)
    has_particle = text.tokens["has_particle"].to_numpy()[links["head_token"]]
    is_usable = (is_intensifier | is_verb & ~has_particle) & (pos[links["token"]] == "NOUN")
    is_near = (links["head_token"] - links["token"]).abs() <= MAX_NOUN_DISTANCE
    links = encode_links(links[is_usable & is_near], counts)
    return links[~is_listed(counts, counts.lexicon.collocations, *get_columns(links, *KEY_COLUMNS))]


def _list_candidates(links: pd.DataFrame, counts: ComplementCounts) -> pd.DataFrame:
    lexicon, table = counts.lexicon, counts.table
    phrases = table[(table["corpus"] > 0) & table["noun"].isin(links["noun"]) & table["frame"].isin(links["frame"])]
    phrases = phrases.assign(is_listed=is_listed(counts, lexicon.collocations, *get_columns(phrases, *KEY_COLUMNS)))
    phrases = phrases[phrases["is_listed"] | (phrases["corpus"] >= MIN_UNLISTED_COUNT)]
    heads, frames, nouns = get_columns(links, *KEY_COLUMNS)
    links = links.assign(written_count=counts.get_totals(head=heads, frame=frames, noun=nouns).combined)
    rows = links.merge(phrases.rename(columns={"head": "offered_head"}), on=["frame", "noun"])
    rows = rows[rows["written_count"] <= MAX_WRITTEN_RATIO * rows["combined"]]
    heads, offered_heads, frames = get_columns(rows, "head", "offered_head", "frame")
    is_synonym = counts.compute_similarity(heads, offered_heads) >= MIN_SYNONYM_SIMILARITY
    is_light = is_named(counts, lexicon.light_verbs, heads)
    is_object = is_named(counts, [OBJECT_FRAME], frames)
    rows = rows[np.where(is_object, is_light | is_synonym | rows["is_listed"], rows["is_listed"])]
    rows = rows.sort_values(["token", "is_listed", "corpus", "offered_head"], ascending=[True, False, False, True])
    rows = rows.assign(rank=rows.groupby(["token", "head_token"]).cumcount(), offered_frame=rows["frame"])
    columns = dict.fromkeys([*links.columns, *OFFERED_COLUMNS, "rank"])
    return rows.loc[rows["rank"] < MAX_CANDIDATE_COUNT, list(columns)].reset_index(drop=True)


def _compare_other_complements(rows: pd.DataFrame, text: TextLinks, counts: ComplementCounts) -> Floats:
    """Return the log ratio by which the head's other complements suit the offered head better than the written one."""
    others = encode_links(text.parsed[text.parsed["is_arc"]], counts)[["head_token", "token", "frame", "noun"]]
    pairs = rows[["head_token", "token", "head", "offered_head"]].reset_index().merge(others, on="head_token")
    pairs = pairs[pairs["token_x"] != pairs["token_y"]]
    offered, written = (
        counts.estimate_log_probability(*get_columns(pairs, name, "frame", "noun")) for name in ("offered_head", "head")
    )
    return np.asarray(np.bincount(pairs["index"], offered - written, len(rows)), float)
