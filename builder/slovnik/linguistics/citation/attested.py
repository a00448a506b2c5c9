"""Citation by attested wording, for a language whose forms cannot be generated."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import batched, chain, takewhile
from typing import NamedTuple

import numpy as np

from slovnik.corpus.store import Corpus, Shard
from slovnik.linguistics.citation.lexicon import get_lexicon
from slovnik.query.occurrences import locate_occurrences
from slovnik.query.patterns import match_condition
from slovnik.runtime.workers import Workers

BATCH_SIZE = 10_000
FUNCTION_RELATIONS = frozenset(("aux", "case", "cc", "clf", "cop", "det", "expl", "fixed", "mark"))
MAX_ADPOSITION_DISTANCE = 3
GAP = " … "


class _Wording(NamedTuple):
    """The fields after `text` are its defects as a citation form, the most serious first."""

    text: str
    gap_count: int
    is_oblique: bool
    """The head has a case other than the nominative."""
    is_inflected: bool
    """The head's form differs from its lemma."""
    is_determined: bool
    """A determiner or an adposition precedes the phrase."""


def select_attested_wordings(corpus: Corpus, samples: Sequence[Sequence[int]], workers: Workers) -> list[str]:
    """Return, for each sample of occurrences, the wording of the occurrence that is closest to a citation form.

    Between the words of a pair, anything but their function words is replaced by `GAP`.
    """
    return list(
        chain.from_iterable(workers.map(partial(_select_batch, corpus), batched(samples, BATCH_SIZE, strict=False)))
    )


def _select_batch(corpus: Corpus, samples: Sequence[Sequence[int]]) -> list[str]:
    sample_indices = np.repeat(np.arange(len(samples)), [len(sample) for sample in samples])
    candidates: list[list[_Wording]] = [[] for _ in samples]
    for batch in locate_occurrences(corpus, np.concatenate(samples)):
        reader = _WordingReader(batch.shard)
        sentences = batch.shard.sentences.text.take(batch.shard.sentence[batch.first]).to_pylist()
        columns = (sample_indices[batch.rows], batch.first, batch.middle, batch.last)
        for sentence, sample_index, first, middle, last in zip(sentences, *(c.tolist() for c in columns), strict=True):
            members = set(range(first, last + 1)) if middle == first else {first, middle, last}
            candidates[sample_index].append(reader.read_wording(sentence, members, is_pair=middle != first))
    return list(map(_select_text, candidates))


def _select_text(wordings: Sequence[_Wording]) -> str:
    counts = Counter(wording.text for wording in wordings)
    return min(
        wordings,
        key=lambda wording: (*wording[1:], -counts[wording.text], len(wording.text), wording.text),
    ).text


class _WordingReader:
    def __init__(self, shard: Shard) -> None:
        self.shard, self.lexicon = shard, get_lexicon(shard.corpus)
        self.article_or_adposition_mask = match_condition("PronType=Art|@case", shard)
        self.base_relations = [name.partition(":")[0] for name in shard.corpus.relations]

    def read_wording(self, sentence: str, members: set[int], is_pair: bool) -> _Wording:
        """Return the wording of the tokens `members` in the text `sentence`.

        A pair includes the article and adposition before it, on which the forms of its words may depend.
        """
        shard = self.shard
        head = min(members, key=lambda token: (shard.head[token] in members and shard.head[token] != token, token))
        is_oblique = self.lexicon.grammars[shard.tag[head]].case not in ("", "Nom", "Abs")
        members = members | set(self._iter_adpositions(members, head))
        leading_tokens = list(self._iter_leading(members, ("det", "case") if is_oblique else ("det",)))
        if is_pair:
            members |= set(takewhile(self.article_or_adposition_mask.__getitem__, leading_tokens))
        included = {
            token
            for token in range(min(members), max(members) + 1)
            if token in members or self._is_linking(token, members)
        }
        tokens = sorted(included.union(*(self._iter_contracted(sentence, token) for token in included)))
        runs = np.split(tokens, np.flatnonzero(np.diff(tokens) > 1) + 1)
        text = GAP.join(sentence[shard.start[run[0]] : shard.end[run[-1]]] for run in runs)
        form, lemma = self.lexicon.get_form(shard.form[head]), self.lexicon.lemmas[shard.word[head]]
        text = self._remove_positional_capital(text, tokens[0])
        return _Wording(text, len(runs) - 1, is_oblique, form.lower() != lemma.lower(), bool(leading_tokens))

    def _iter_adpositions(self, members: set[int], head: int) -> Iterator[int]:
        """Yield the nearby adpositions of the `members` other than `head`."""
        shard = self.shard
        start, stop = min(members) - MAX_ADPOSITION_DISTANCE, max(members) + MAX_ADPOSITION_DISTANCE + 1
        for token in range(max(start, 0), min(stop, len(shard))):
            parent = shard.head[token]
            if self.base_relations[shard.relation[token]] == "case" and parent != head and parent in members:
                yield token

    def _iter_leading(self, members: set[int], relations: Sequence[str]) -> Iterator[int]:
        """Yield the run of tokens directly before `members` that depend on one of them by one of `relations`."""
        shard = self.shard
        for token in range(min(members) - 1, -1, -1):
            if self.base_relations[shard.relation[token]] not in relations or shard.head[token] not in members:
                return
            yield token

    def _iter_contracted(self, sentence: str, token: int) -> Iterator[int]:
        """Yield the other words of the contraction that contains `token`, as «am» contains «an» and «dem»."""
        shard = self.shard
        sentence_tokens = range(*shard.bounds[shard.sentence[token] : shard.sentence[token] + 2])
        for step in (-1, 1):
            current = token
            while current + step in sentence_tokens and shard.corpus.is_word[shard.word[current + step]]:
                pair = sorted((current, current + step))
                if shard.end[pair[0]] != shard.start[pair[1]] or all(
                    sentence[shard.start[item] : shard.end[item]] == self.lexicon.get_form(shard.form[item])
                    for item in pair
                ):
                    break
                current += step
                yield current

    def _is_linking(self, token: int, members: set[int]) -> bool:
        """Whether `token` is a function word of one of `members`, or a mark that joins its neighbors, as a hyphen."""
        shard = self.shard
        if not shard.corpus.is_word[shard.word[token]]:
            is_joined = shard.end[token - 1] == shard.start[token] and shard.end[token] == shard.start[token + 1]
            return bool(is_joined) and {token - 1, token + 1} <= members
        return self.base_relations[shard.relation[token]] in FUNCTION_RELATIONS and shard.head[token] in members

    def _remove_positional_capital(self, text: str, token: int) -> str:
        """Lowercase the initial of `text` if its first `token` has a lowercase lemma and follows no word or comma."""
        shard, lemma = self.shard, self.lexicon.lemmas[self.shard.word[token]]
        is_interior = token > shard.bounds[shard.sentence[token]] and (
            shard.corpus.is_word[shard.word[token - 1]] or self.lexicon.is_comma[shard.form[token - 1]]
        )
        if is_interior or not lemma[:1].islower() or text[1:2].isupper():
            return text
        return (lemma[0] if lemma[0].upper() == text[0] else text[0].lower()[0]) + text[1:]
