"""The surface forms and citation forms of token spans."""

from collections.abc import Sequence
from functools import partial
from itertools import chain, pairwise

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from slovnik.core.arrays import Ints, Mask, concatenate_ranges
from slovnik.corpus.store import Corpus
from slovnik.linguistics.citation.attested import select_attested_wordings
from slovnik.linguistics.citation.lexicon import get_lexicon, has_significant_capital
from slovnik.query.occurrences import ShardOccurrences, locate_occurrences
from slovnik.query.patterns import match_condition
from slovnik.runtime.workers import Workers

PHRASE_BATCH_SIZE = 25_000
NO_HEAD = -1


def get_surface_forms(corpus: Corpus, occurrences: ArrayLike) -> list[str]:
    texts = [""] * np.size(occurrences)
    for batch in locate_occurrences(corpus, occurrences):
        shard = batch.shard
        sentences = shard.sentences.text.take(shard.sentence[batch.first]).to_pylist()
        character_spans = zip(shard.start[batch.first].tolist(), shard.end[batch.last].tolist(), strict=True)
        for row, sentence, (start, end) in zip(batch.rows.tolist(), sentences, character_spans, strict=True):
            texts[row] = sentence[start:end]
    return texts


def build_citation_forms(
    corpus: Corpus,
    occurrences: Sequence[Sequence[int]],
    workers: Workers,
    keep_plural: bool = False,
    plural_mask: Mask | None = None,
) -> list[str]:
    """Return the citation form of each phrase, from its sample in `occurrences`.

    A phrase without a nominal or verbal head keeps its most frequent surface form. A phrase is cited in the plural
    if `Lexicon.is_cited_in_plural` says so or, with `keep_plural`, if all its occurrences are plural.
    `plural_mask`, with a value for each phrase, replaces both tests.
    """
    samples = list(occurrences)
    if not corpus.language.has_inflection:
        return select_attested_wordings(corpus, samples, workers)
    batches = (
        _build_example_table(samples, plural_mask, slice(start, start + PHRASE_BATCH_SIZE))
        for start in range(0, len(samples), PHRASE_BATCH_SIZE)
    )
    return list(chain.from_iterable(workers.map(partial(_build_batch_citations, corpus, keep_plural), batches)))


def _build_example_table(samples: Sequence[Sequence[int]], plural_mask: Mask | None, batch: slice) -> pd.DataFrame:
    samples = samples[batch]
    phrase_indices = np.repeat(np.arange(len(samples)), [len(occurrences) for occurrences in samples])
    table = pd.DataFrame({"phrase": phrase_indices, "occurrence": np.concatenate(samples).astype(np.int64)})
    return table if plural_mask is None else table.assign(is_plural_only=plural_mask[batch][phrase_indices])


def _build_batch_citations(corpus: Corpus, keep_plural: bool, examples: pd.DataFrame) -> list[str]:
    lexicon = get_lexicon(corpus)
    table = pd.concat(map(_build_token_table, locate_occurrences(corpus, examples["occurrence"])), ignore_index=True)
    table["phrase"] = examples["phrase"].to_numpy()[table["example"]]
    case_counts = table.groupby(["phrase", "offset"])[["has_capital", "is_lowercase"]].transform("sum")
    table["is_capitalized"] = case_counts["has_capital"] > 2 * case_counts["is_lowercase"]
    best_examples = _select_best_examples(corpus, table, keep_plural, examples.get("is_plural_only"))
    table = table[table["example"].isin(best_examples["example"])].sort_values(["phrase", "offset"])

    token_columns = (table[column].tolist() for column in ("word", "form", "tag", "is_capitalized"))
    tokens = list(map(lexicon.build_token, *token_columns))
    agreement_mask, separators = table["agrees"].tolist(), np.where(table["follows_space"], " ", "").tolist()
    bounds = pairwise([*np.flatnonzero(table["offset"] == 0).tolist(), len(table)])
    head_offsets, plural_mask = best_examples["head_offset"].tolist(), best_examples["is_plural"].tolist()
    texts = []
    for (start, end), head_offset, is_plural in zip(bounds, head_offsets, plural_mask, strict=True):
        words = lexicon.formatter.inflect_phrase(tokens[start:end], head_offset, agreement_mask[start:end], is_plural)
        texts.append("".join(map(str.__add__, separators[start:end], words)))
    return texts


def _build_token_table(batch: ShardOccurrences) -> pd.DataFrame:
    """Return one row per token of each occurrence in `batch`."""
    shard, lexicon, spans = batch.shard, get_lexicon(batch.shard.corpus), _FlattenedSpans(batch)
    rules, token, offset, head_offset = spans.rules, spans.token, spans.offset, spans.find_head_offset()
    head_token, is_head = spans.get_token_index(head_offset), offset == head_offset
    has_nominal_head = (head_offset != NO_HEAD) & ~match_condition(rules.verb, shard, head_token)
    has_head_case = spans.has_same_case(head_token)
    no_intervening_noun = offset > spans.find_last_offset(spans.match_condition(rules.noun) & (offset < head_offset))
    is_premodifier = (offset < head_offset) & spans.match_condition(rules.modifier)
    is_premodifier &= has_head_case | (spans.match_condition(rules.adjective) & no_intervening_noun)
    is_apposition = (offset > head_offset) & spans.match_condition(rules.apposition)
    is_apposition &= has_head_case & (shard.head[token] == head_token)
    agrees = has_nominal_head & (is_premodifier | is_apposition)
    form_ids, tag_ids = shard.form[token], shard.tag[token]
    return pd.DataFrame(
        {
            "word": shard.word[token],
            "form": form_ids,
            "tag": tag_ids,
            "example": np.repeat(batch.rows, spans.lengths),
            "offset": offset,
            "head_offset": head_offset,
            "agrees": agrees,
            "follows_space": (offset > 0) & (shard.start[token] > shard.end[token - 1]),
            "has_capital": has_significant_capital(shard, token),
            "is_lowercase": ~lexicon.is_capitalized[form_ids],
            "tag_uncertainty": 100 - shard.tag_confidence[token].astype(np.int64),
            "is_citation_form": is_head & spans.match_condition(rules.citation_form),
            "is_plural": is_head & has_nominal_head & lexicon.is_plural[tag_ids],
            "head_word": shard.word[head_token],
            "governed_hash": np.where(agrees | is_head, 0, (form_ids + 1) * (offset * 1_000_003 + 1)),
        }
    )


class _FlattenedSpans:
    """Concatenated token spans. Every array has one value per token; a per-span value is repeated for its tokens."""

    def __init__(self, batch: ShardOccurrences) -> None:
        self.shard, self.rules = batch.shard, batch.shard.corpus.language.resources.citation
        self.lengths = batch.last - batch.first + 1
        self.token = concatenate_ranges(batch.first, batch.last + 1)
        self.first = np.repeat(batch.first, self.lengths)
        self.offset = self.token - self.first
        self._starts = np.cumsum(self.lengths) - self.lengths

    def match_condition(self, condition: str) -> Mask:
        return match_condition(condition, self.shard, self.token)

    def find_first_offset(self, mask: Mask) -> Ints:
        """Return the offset of the first token in `mask` within each span, or the span length if there is none."""
        offsets = np.where(mask, self.offset, np.repeat(self.lengths, self.lengths))
        return np.repeat(np.minimum.reduceat(offsets, self._starts), self.lengths)

    def find_last_offset(self, mask: Mask) -> Ints:
        """Return the offset of the last token in `mask` within each span, or `NO_HEAD` if there is none."""
        return np.repeat(np.maximum.reduceat(np.where(mask, self.offset, NO_HEAD), self._starts), self.lengths)

    def get_token_index(self, offset: Ints) -> Ints:
        return self.first + np.maximum(offset, 0)

    def has_same_case(self, reference_tokens: Ints) -> Mask:
        case_ids = get_lexicon(self.shard.corpus).case
        return np.asarray(case_ids[self.shard.tag[self.token]] == case_ids[self.shard.tag[reference_tokens]])

    def find_head_offset(self) -> Ints:
        """Return the offset of each span's head: a noun, else a verb, else a nominalized adjective, else `NO_HEAD`.

        It relies on the tags, which are more accurate than the parse.
        """
        rules, offset = self.rules, self.offset
        is_verb, is_noun = self.match_condition(rules.verb), self.match_condition(rules.noun)
        in_prefix = offset < self.find_first_offset(~self.match_condition(rules.before_head) & ~is_noun | is_verb)
        is_candidate = in_prefix & is_noun
        head = self.find_last_offset(
            is_candidate if rules.head_is_last else offset == self.find_first_offset(is_candidate)
        )
        verb_offset = self.find_last_offset(is_verb & (offset == self.find_first_offset(~in_prefix)))
        head = np.where(head == NO_HEAD, verb_offset, head)
        has_only_modifiers = (head == NO_HEAD) & (self.find_last_offset(~in_prefix) == NO_HEAD)
        head = np.where(has_only_modifiers, self.find_last_offset(self.match_condition(rules.adjective)), head)

        # In «установленных законом правил» the first noun depends on the participle, so the head is a later noun.
        head_token = self.get_token_index(head)
        modifies_head = self.has_same_case(head_token) | (self.shard.head[self.token] == head_token)
        participle = self.find_last_offset((offset < head) & self.match_condition(rules.participle) & ~modifies_head)
        participle_governor = self.shard.head[self.get_token_index(participle)]
        later_noun = self.find_last_offset(is_noun & (self.token == participle_governor) & (offset > head))
        head = np.where(participle == NO_HEAD, head, later_noun)
        return np.where(self.find_first_offset(self.match_condition(rules.numeral)) < head, NO_HEAD, head)


def _select_best_examples(
    corpus: Corpus, token_table: pd.DataFrame, keep_plural: bool, is_plural_only: pd.Series | None
) -> pd.DataFrame:
    """Return one example per phrase: the one with the most frequent governed forms that needs the least inflection."""
    aggregations = dict.fromkeys(("phrase", "head_offset", "head_word", "is_citation_form", "is_plural"), "max")
    aggregations |= {"tag_uncertainty": "sum", "governed_hash": "sum"}
    examples = token_table.groupby("example", as_index=False).agg(aggregations)
    plural_groups = examples.groupby("phrase")["is_plural"]
    is_usually_plural = get_lexicon(corpus).is_cited_in_plural(
        np.asarray(examples["head_word"]),
        np.asarray(plural_groups.transform("sum")),
        np.asarray(plural_groups.transform("size")),
    )
    if is_plural_only is not None:
        is_usually_plural = is_plural_only.to_numpy()[examples["example"]]
    is_plural = (is_usually_plural | (keep_plural & plural_groups.transform("all"))) & examples["is_plural"]
    examples = examples.assign(
        is_plural=is_plural,
        number_mismatch=examples["is_plural"] != is_plural,
        form_frequency=examples.groupby(["phrase", "head_offset", "governed_hash"])["example"].transform("size"),
    )
    examples["number_mismatch"] |= examples.groupby("phrase")["is_plural"].transform("max") & ~is_plural
    sort_order = {
        "phrase": True,
        "number_mismatch": True,
        "form_frequency": False,
        "is_citation_form": False,
        "tag_uncertainty": True,
        "example": True,
    }
    return examples.sort_values(list(sort_order), ascending=list(sort_order.values())).drop_duplicates("phrase")
