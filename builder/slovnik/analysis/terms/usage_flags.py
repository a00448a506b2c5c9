"""Boolean flags for the context of each candidate occurrence. Their per-candidate ratios are ranker features."""

import numpy as np

from slovnik.analysis.terms.spans import TermSpans, match_term_cue
from slovnik.core.arrays import Ints, Mask, pack_masks
from slovnik.corpus.store import HEADING, MIN_TAG_CONFIDENCE, Corpus, Shard, cache_per_corpus
from slovnik.query.patterns import match_condition
from slovnik.query.spans import compute_dependent_bounds, count_in_spans

HEAD_CONDITIONS = {
    "subject": "@nsubj",
    "object": "@obj",
    "oblique": "@obl|@iobj",
    "attribute": "@nmod|@compound",
    "conjunct": "@conj",
    "plural": "Number=Plur",
    "proper": "PROPN",
    "animate": "Animacy=Anim",
}
FLAGS = (
    *HEAD_CONDITIONS,
    *("parsed", "whole", "open_left", "open_right", "cut", "governs", "sure", "person", "capital", "small"),
    *(
        "heading",
        "enclosed",
        "glossed",
        "after_preposition",
        "after_pointer",
        "before_stop",
        "before_number",
        "narrative",
    ),
)


def compute_usage_flags(shard: Shard, spans: TermSpans) -> Ints:
    """Return a bit field for each of `spans`, with one bit for each of `FLAGS`."""
    first, last, head = spans.first, spans.last, spans.head
    is_sentence_start = np.zeros(len(shard), bool)
    is_sentence_start[shard.bounds[:-1]] = True
    is_sentence_end = np.roll(is_sentence_start, -1)

    def is_preceded_by(token_mask: Mask) -> Mask:
        return np.asarray((np.roll(token_mask, 1) & ~is_sentence_start)[first])

    def is_followed_by(token_mask: Mask) -> Mask:
        return np.asarray((np.roll(token_mask, -1) & ~is_sentence_end)[last])

    leftmost, rightmost = compute_dependent_bounds(shard, match_condition("@amod|@nmod|@compound|@flat", shard))
    open_left, open_right = (
        is_preceded_by(match_term_cue("extends_left", shard)),
        is_followed_by(match_term_cue("extends_right", shard)),
    )
    is_punctuation = match_condition("PUNCT", shard)
    is_capitalized = match_token_prefix(shard, r"\p{Lu}\p{Ll}") & ~is_sentence_start & ~np.roll(is_punctuation, 1)
    is_capitalized &= ~shard.corpus.has_regular_capital[shard.word]
    is_narrative = count_in_spans(match_term_cue("narrative", shard), shard.bounds[:-1], shard.bounds[1:] - 1) > 0
    sentence = shard.sentence[first]
    flag_masks = {name: match_condition(condition, shard, head) for name, condition in HEAD_CONDITIONS.items()} | {
        "parsed": spans.parsed,
        "whole": ~open_left & ~open_right,
        "open_left": open_left,
        "open_right": open_right,
        "cut": ((last != head) & (rightmost[last] > last)) | ((first != head) & (leftmost[first] < first)),
        "governs": rightmost[head] > last,
        "sure": count_in_spans(shard.tag_confidence < MIN_TAG_CONFIDENCE, first, last) == 0,
        "person": match_term_cue("person", shard)[head],
        "capital": count_in_spans(is_capitalized, first, last) > 0,
        "small": count_in_spans(match_token_prefix(shard, r"\p{Lu}\p{Ll}"), first, last) == 0,
        "heading": shard.sentences.kind[sentence] == HEADING,
        "enclosed": is_preceded_by(match_token_prefix(shard, '[«"“„‘(]'))
        & is_followed_by(match_token_prefix(shard, '[»"”“’)]')),
        "glossed": is_followed_by(match_term_cue("dash", shard) | match_token_prefix(shard, "[(]")),
        "after_preposition": is_preceded_by(match_condition("ADP", shard)),
        "after_pointer": is_preceded_by(match_term_cue("pointer", shard)),
        "before_stop": is_followed_by(is_punctuation) | is_sentence_end[last],
        "before_number": is_followed_by(match_condition("NUM", shard)),
        "narrative": is_narrative[sentence],
    }
    return pack_masks(flag_masks[name] for name in FLAGS)


def match_token_prefix(shard: Shard, regex: str) -> Mask:
    """Return a mask of the tokens of `shard` whose text starts with a match of `regex`."""
    return _match_form_prefix(shard.corpus, regex).take(shard.form)


@cache_per_corpus
def _match_form_prefix(corpus: Corpus, regex: str) -> Mask:
    return np.asarray(corpus.forms["text"].str.match(regex))
