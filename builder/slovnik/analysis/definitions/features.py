"""The input of the definition scorer that can be computed from a candidate's own sentences."""

import numpy as np
import pandas as pd

from slovnik.analysis.definitions.candidates import Candidates
from slovnik.core.arrays import Floats, Ints
from slovnik.core.id_pairs import pack_id_pairs, unpack_id_pairs
from slovnik.linguistics.context_features import (
    ABSENT,
    FeatureColumns,
    TokenContext,
    find_next,
    find_previous,
    find_window,
    match_capitalized_forms,
)
from slovnik.query.patterns import match_condition

PRECEDING_UNITS, FOLLOWING_UNITS, TAGGED_UNITS = 4, 5, 2


def compute_sentence_features(context: TokenContext, candidates: Candidates, document_weights: Floats) -> pd.DataFrame:
    """Return one row of features for each row of `candidates.table`."""
    spans = {name: column.to_numpy() for name, column in candidates.table.items()}
    cue_names = pd.Categorical([*(matches.cue.name for matches in candidates.matches), ""])
    columns: FeatureColumns = {
        "cue": cue_names.take(spans["cue"]),
        **context.describe_sentences(spans["text_first"], document_weights),
        **_describe_term(context, spans["first"], spans["last"], spans["head"], spans["phrase_first"]),
        **_describe_neighbors(context, spans["phrase_first"], spans["last"], spans["text_first"], spans["text_last"]),
        **_describe_genus(context, *find_genus(context, candidates.table), spans["text_first"], spans["text_last"]),
        **context.count_classes(
            {"before": (spans["text_first"], spans["first"] - 1), "after": (spans["last"] + 1, spans["text_last"])}
        ),
        **_describe_discourse(context, spans["head"], spans["text_first"], spans["text_last"]),
        "is_truncated": spans["last"] < spans["phrase_last"],
    }
    return pd.DataFrame(columns, copy=False)


def find_genus(context: TokenContext, table: pd.DataFrame) -> tuple[Ints, Ints]:
    """Return the start and the first noun of the defining words of each row of `table`, from `Candidates`.

    For a cue with no `definition` capture, and for no cue, the defining words are those after the term.
    """
    definition, term_last = table["definition"].to_numpy(), table["last"].to_numpy()
    is_before_term = (definition != ABSENT) & (definition < term_last)
    starts = np.select([is_before_term, definition != ABSENT], [table["text_first"], definition], term_last + 1)
    return starts, find_next(context.chunks.is_head & context.is_visible, starts - 1, table["text_last"].to_numpy())


def _describe_discourse(context: TokenContext, head: Ints, text_first: Ints, text_last: Ints) -> FeatureColumns:
    """Describe the quoted text as a whole: its main predicate and subject, and whether it repeats the term's `head`."""
    shard = context.shard
    roots = find_next(shard.head == np.arange(len(shard)), text_first - 1, text_last)
    subjects = find_next(match_condition("@nsubj", shard), text_first - 1, text_last)
    # Sorting packed keys is several times faster than a stable argsort.
    _, order = unpack_id_pairs(np.sort(pack_id_pairs(shard.word, np.arange(len(shard)))))
    ranks = np.empty(len(shard), np.int64)
    ranks[order] = np.arange(len(shard))
    previous, following = (order[np.clip(ranks[head] + offset, 0, len(shard) - 1)] for offset in (-1, 1))
    is_repeated_before = (shard.word[previous] == shard.word[head]) & (text_first <= previous) & (previous < head)
    is_repeated_after = (shard.word[following] == shard.word[head]) & (head < following) & (following <= text_last)
    return {
        "sentence_quality": shard.sentences.quality[shard.sentence[text_first]] / 255,
        "root_symbol": context.get_symbols(roots),
        "root_tag": context.get_tags(roots),
        "is_root_before": roots < head,
        "subject_symbol": context.get_symbols(subjects),
        "is_first_subject": subjects == head,
        "is_repeated_before": is_repeated_before,
        "is_repeated_after": is_repeated_after,
    }


def _describe_term(context: TokenContext, first: Ints, last: Ints, head: Ints, phrase_first: Ints) -> FeatureColumns:
    chunks, shard, masks = context.chunks, context.shard, context.class_masks
    sentence_first, sentence_last = context.get_sentence_bounds(head)
    following, governors = np.minimum(last + 1, sentence_last), context.get_governors(head)
    is_capitalized = match_capitalized_forms(context.corpus)[shard.form]
    is_initial = find_previous(~chunks.is_ignored, first, sentence_first) == ABSENT
    modifiers = np.where(first < head, first, ABSENT)
    return {
        "term_length": np.log(last - first + 1),
        "has_complement": last > head,
        "has_name": find_next(masks["name"], first - 1, last) != ABSENT,
        "has_foreign_word": find_next(masks["foreign"], first - 1, last) != ABSENT,
        "has_anaphor": find_next(chunks.is_anaphor, phrase_first - 1, last) != ABSENT,
        "is_capitalized": is_capitalized[first] & ~is_initial,
        "is_head_capitalized": is_capitalized[head] & ~(is_initial & (first == head)),
        "is_quoted": chunks.is_ignored[following],
        "is_bracketed": chunks.is_bracketed[head],
        "precedes_bracket": chunks.is_opening_bracket[following],
        "determiner": context.get_symbols(np.where(phrase_first < first, first - 1, ABSENT)),
        "modifier_symbol": context.get_symbols(modifiers),
        "head_symbol": context.get_symbols(head),
        "head_tag": context.get_tags(head),
        "head_relation": context.get_relations(head),
        "head_confidence": shard.head_confidence[head] / 100,
        "tag_confidence": shard.tag_confidence[head] / 100,
        "governor_symbol": context.get_symbols(governors),
        "governor_tag": context.get_tags(governors),
        "governor_relation": context.get_relations(governors),
        "head_reference_frequency": context.get_reference_frequencies(head),
        "first_reference_frequency": context.get_reference_frequencies(first),
        "last_reference_frequency": context.get_reference_frequencies(last),
    }


def _describe_neighbors(
    context: TokenContext, first: Ints, last: Ints, text_first: Ints, text_last: Ints
) -> FeatureColumns:
    columns: FeatureColumns = {}
    windows = {
        "previous": find_window(context.is_unit, first, text_first, -PRECEDING_UNITS),
        "next": find_window(context.is_unit, last, text_last, FOLLOWING_UNITS),
    }
    for side, window in windows.items():
        columns |= {f"{side}_symbol_{offset}": context.get_symbols(tokens) for offset, tokens in enumerate(window)}
        columns |= {f"{side}_tag_{offset}": context.get_tags(window[offset]) for offset in range(TAGGED_UNITS)}
    predicates = find_next(context.class_masks["predicate"], last, text_last)
    is_boundary = context.class_masks["comma"] | context.class_masks["dash"] | context.class_masks["predicate"]
    previous_nouns = find_previous(context.chunks.is_head & context.is_visible, first, text_first)
    clause_first = np.maximum(find_previous(is_boundary, previous_nouns, text_first), text_first)
    return columns | {
        "previous_noun_symbol": context.get_symbols(previous_nouns),
        "previous_noun_relation": context.get_relations(previous_nouns),
        "previous_phrase_length": np.log1p(np.maximum(previous_nouns - clause_first, 0)),
        "previous_noun_lemma": context.get_lemmas(previous_nouns),
        "predicate_distance": np.log1p(np.maximum(predicates - last, 0)),
        "predicate_symbol": context.get_symbols(predicates),
        "predicate_tag": context.get_tags(predicates),
        "predicate_relation": context.get_relations(predicates),
    }


def _describe_genus(
    context: TokenContext, starts: Ints, heads: Ints, text_first: Ints, text_last: Ints
) -> FeatureColumns:
    """Describe the first noun of the defining words. `starts` and `heads` are the result of `find_genus`."""
    chunks = context.chunks
    phrase_starts = find_previous(~chunks.is_premodifier, heads, text_first) + 1
    phrase_starts = np.where(heads == ABSENT, ABSENT, np.maximum(phrase_starts, text_first))
    modifiers = np.where(heads == ABSENT, ABSENT, find_next(~chunks.is_determiner, phrase_starts - 1, heads - 1))
    columns: FeatureColumns = {
        "has_genus_evaluation": find_next(context.match_class("evaluative"), starts - 1, heads) != ABSENT,
        "has_genus_comparison": find_next(context.match_class("comparative"), starts - 1, heads) != ABSENT,
        "definition_symbol": context.get_symbols(np.where(starts <= text_last, starts, ABSENT)),
        "genus_distance": np.log1p(np.maximum(phrase_starts - starts, 0)),
        "genus_determiner": context.get_symbols(np.where(phrase_starts < heads, phrase_starts, ABSENT)),
        "genus_modifier": context.get_symbols(modifiers),
        "genus_symbol": context.get_symbols(heads),
        "genus_lemma": context.get_lemmas(heads),
        "genus_tag": context.get_tags(heads),
        "genus_relation": context.get_relations(heads),
        "genus_reference_frequency": context.get_reference_frequencies(heads),
    }
    window = find_window(context.is_unit, heads, text_last, 3)
    columns |= {f"differentia_symbol_{offset}": context.get_symbols(tokens) for offset, tokens in enumerate(window)}
    return columns | {"differentia_tag": context.get_tags(window[0])}
