"""Matching of a user's term list against the term candidates."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import islice, product
from pathlib import Path

import numpy as np
import pandas as pd

from slovnik.core.arrays import Ints, Mask
from slovnik.core.errors import SlovnikError
from slovnik.core.identity import get_key_words, normalize_text
from slovnik.corpus.store import Corpus
from slovnik.query.word_lookup import find_word_ids, tokenize_text

MAX_READINGS = 200


@dataclass(frozen=True)
class KnownTerms:
    accepted: Mask
    """Indexed by candidate, as is `rejected`."""
    rejected: Mask
    missing: tuple[str, ...]
    """The known terms that match no candidate, with one surface form per term."""

    @property
    def count(self) -> int:
        return int(self.accepted.sum()) + len(self.missing)

    @property
    def summary(self) -> str:
        message = f"{self.accepted.sum()} of {self.count} known terms are among the candidates"
        return message + (f"; not «{'», «'.join(self.missing[:3])}», for example." if self.missing else ".")

    def require_min_count(self, min_count: int, source_path: Path | None) -> None:
        """Raise `SlovnikError`, naming `source_path`, if fewer than `min_count` candidates are accepted."""
        if self.accepted.sum() >= min_count:
            return
        if not source_path and not self.count:
            raise SlovnikError(
                "There are no known terms. Pass a term list with --known FILE, or accept some entries first."
            )
        raise SlovnikError(
            f"{source_path or 'The accepted entries'}: {self.summary} At least {min_count} matches are required. "
            "Add terms that occur in the corpus, one per line, or lower --min-frequency."
        )


def match_known_terms(
    corpus: Corpus, candidates: pd.DataFrame, term_texts: Sequence[str], decisions: Mapping[str, bool]
) -> KnownTerms:
    """Match `term_texts` against `candidates`, which has the columns key and frequency.

    `decisions` maps a key to whether the editor accepted it, and takes precedence over `term_texts`.
    """
    readings = _generate_readings(corpus, term_texts)
    rows = _match_readings(readings, candidates)
    accepted = np.zeros(len(candidates), bool)
    accepted[rows[rows >= 0]] = True
    keys = candidates["key"]
    accepted |= keys.isin([key for key, is_accepted in decisions.items() if is_accepted]).to_numpy()
    rejected = keys.isin([key for key, is_accepted in decisions.items() if not is_accepted]).to_numpy()

    candidate_keys = set(keys)
    unmatched = [
        (text, term_readings)
        for text, term_readings, row in zip(term_texts, readings, rows, strict=True)
        if row < 0 and term_readings
    ]
    unmatched += [
        (" ".join(get_key_words(key)), [_parse_key_lemmas(key)])
        for key in sorted(decisions)
        if decisions[key] and key not in candidate_keys
    ]
    missing, seen_readings = [], {_parse_key_lemmas(key) for key, is_accepted in decisions.items() if not is_accepted}
    for text, term_readings in unmatched:
        if seen_readings.isdisjoint(term_readings):
            missing.append(text)
        seen_readings.update(term_readings)
    return KnownTerms(accepted & ~rejected, rejected, tuple(missing))


def find_candidate_indices(corpus: Corpus, candidates: pd.DataFrame, term_texts: Sequence[str]) -> Ints:
    """Return the row index in `candidates` of each of `term_texts`, in any inflected form; -1 if there is no match."""
    return _match_readings(_generate_readings(corpus, term_texts), candidates)


def _parse_key_lemmas(key: str) -> tuple[str, ...]:
    """Return the normalized lemmas of `key`, without punctuation."""
    return tuple(normalize_text(lemma) for lemma in get_key_words(key) if any(map(str.isalnum, lemma)))


def _generate_readings(corpus: Corpus, term_texts: Sequence[str]) -> list[list[tuple[str, ...]]]:
    """Return up to `MAX_READINGS` lemma sequences for each of `term_texts`. The first is its normalized tokens."""
    get_readings = corpus.language.morphology.get_readings
    tokenized_terms = [
        [normalize_text(token) for token in tokenize_text(text, corpus.language) if any(map(str.isalnum, token))]
        for text in term_texts
    ]
    normalized_lemmas = corpus.words["folded"].tolist()
    lemmas_by_token = {
        token: dict.fromkeys(
            [
                token,
                *(normalized_lemmas[word_id] for word_id in word_ids),
                *(normalize_text(reading[0]) for reading in get_readings(token)),
            ]
        )
        for token, word_ids in find_word_ids(
            corpus, [token for term_tokens in tokenized_terms for token in term_tokens]
        ).items()
    }
    return [
        list(islice(product(*map(lemmas_by_token.__getitem__, term_tokens)), MAX_READINGS)) if term_tokens else []
        for term_tokens in tokenized_terms
    ]


def _match_readings(readings: list[list[tuple[str, ...]]], candidates: pd.DataFrame) -> Ints:
    """Return the row of the most frequent candidate that matches each term's `readings`, or -1.

    A match of the first reading takes precedence over the others.
    """
    rows_by_lemmas: dict[tuple[str, ...], list[int]] = defaultdict(list)
    for row, key in enumerate(candidates["key"].tolist()):
        rows_by_lemmas[_parse_key_lemmas(key)].append(row)
    frequency = candidates["frequency"].tolist()
    matches = (
        rows_by_lemmas.get(term_readings[0])
        or [row for lemmas in term_readings for row in rows_by_lemmas.get(lemmas, ())]
        if term_readings
        else []
        for term_readings in readings
    )
    return np.array([max(matching_rows, key=frequency.__getitem__, default=-1) for matching_rows in matches], np.int64)
