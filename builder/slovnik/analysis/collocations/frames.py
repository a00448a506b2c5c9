"""Valency frames: the preposition and case of the argument that a verb requires besides its subject."""

import numpy as np
import pandas as pd

from slovnik.analysis.collocations.links import LinkFinder
from slovnik.analysis.collocations.tree import NONE
from slovnik.core.arrays import Ints, Mask
from slovnik.core.columns import is_in
from slovnik.core.resources.collocations import CASES
from slovnik.query.patterns import match_condition

INFINITIVE_CODE = len(CASES)
"""The case code of an infinitive argument."""
MIN_VERB_FRAME_RATIO, MIN_PAIR_FRAME_RATIO = 0.5, 0.33
"""Ratios to the occurrences with a subject. They are low because the parser misses many arguments."""
MIN_FRAME_FREQUENCY = 3


def find_frames(
    link_finder: LinkFinder, head: Ints, dependent: Ints, is_subject: Mask, is_excluded: Mask
) -> tuple[Ints, Ints]:
    """Return the frame and the animacy of the verb's argument for each arc in `is_subject`.

    A frame packs a preposition and a case into one integer, or is NONE. Animacy is 1 (animate), -1 (inanimate) or 0.
    Tokens in `is_excluded` are never arguments.
    """
    shard, grammar, rows = link_finder.shard, link_finder.grammar, np.flatnonzero(is_subject)
    argument = _find_arguments(link_finder, head[rows], is_excluded)[head[rows]]
    has_argument = (argument != NONE) & (argument != dependent[rows])
    rows, argument = rows[has_argument], argument[has_argument]
    preposition = link_finder.prepositions[argument]
    case = link_finder.case_by_tag[shard.tag[argument]].astype(np.int32)
    # Negation, a numeral or a tagging error changes the case of an object, so the verb determines it.
    is_object = match_condition("@obj&!Case=Dat,Ins,Loc", shard, argument) & (preposition == NONE)
    governs_genitive = is_in(shard.corpus.words["folded"], grammar.genitive_verbs)[shard.word[head[rows]]]
    case[is_object] = np.where(governs_genitive[is_object], CASES.index("Gen"), CASES.index("Acc"))
    case[match_condition("VERB", shard, argument)] = INFINITIVE_CODE
    frame, animacy = np.full(len(head), NONE, np.int32), np.zeros(len(head), np.int8)
    frame[rows] = np.where(preposition == NONE, 0, shard.word[preposition] + 1) * (INFINITIVE_CODE + 1) + case
    animacy[rows] += match_condition(grammar.tokens.animate, shard, argument)
    animacy[rows] -= match_condition(grammar.tokens.inanimate, shard, argument)
    return frame, animacy


def _find_arguments(link_finder: LinkFinder, verbs: Ints, is_excluded: Mask) -> Ints:
    """Return an array, indexed by token, with the argument of each of the `verbs` and NONE elsewhere.

    Among the children that match the same condition, the nearest one after the verb is selected.
    """
    shard, conditions = link_finder.shard, link_finder.grammar.tokens
    is_verb, arguments = np.zeros(len(shard), bool), np.full(len(shard), NONE, np.int32)
    is_verb[verbs] = True
    children = np.flatnonzero(is_verb[shard.head] & link_finder.tree.is_word & ~is_excluded)
    preposition = link_finder.prepositions[children]
    children = children[(preposition == NONE) | ~match_condition(conditions.adjunct_preposition, shard, preposition)]
    preposition = link_finder.prepositions[children]
    children = children[(preposition <= 0) | ~match_condition(conditions.particle, shard, preposition - 1)]
    for condition in reversed(conditions.arguments):
        matches = children[match_condition(condition, shard, children)]
        matches = matches[np.lexsort((abs(matches - shard.head[matches]), matches < shard.head[matches]))]
        heads, first_indices = np.unique(shard.head[matches], return_index=True)
        arguments[heads] = matches[first_indices]
    return arguments


def find_required_frames(pairs: pd.DataFrame) -> pd.DataFrame:
    """Return `frame_preposition`, `frame_case` and `animacy` for each row of `pairs`.

    All are NONE unless the frame reaches `MIN_VERB_FRAME_RATIO` for the verb and `MIN_PAIR_FRAME_RATIO` for the pair.
    """
    verb_key = ["relation", "head"]
    candidates = pairs.loc[pairs["frame_count"] > 0, [*verb_key, "frame", "frame_count", "frequency"]]
    candidates = candidates.assign(animacy=(pairs["animate"] - pairs["inanimate"])[candidates.index])
    subject_pairs = pairs.loc[pairs["relation"].isin(candidates["relation"].unique())]
    verb_frequency = subject_pairs.groupby(verb_key)["frequency"].transform("sum")
    frame_totals = candidates.groupby([*verb_key, "frame"])[["frame_count", "animacy"]].transform("sum")
    min_frame_count = np.maximum(MIN_VERB_FRAME_RATIO * verb_frequency[candidates.index], MIN_FRAME_FREQUENCY)
    is_required = frame_totals["frame_count"] >= min_frame_count
    is_required &= candidates["frame_count"] >= MIN_PAIR_FRAME_RATIO * candidates["frequency"]
    frames = pd.DataFrame(
        {
            "frame_preposition": candidates["frame"] // (INFINITIVE_CODE + 1) - 1,
            "frame_case": candidates["frame"] % (INFINITIVE_CODE + 1),
            "animacy": candidates["animacy"].mask(candidates["animacy"] == 0, frame_totals["animacy"]),
        }
    )
    return frames[is_required].reindex(pairs.index, fill_value=NONE)
