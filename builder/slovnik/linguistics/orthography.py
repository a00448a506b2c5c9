"""Spelling similarity, by the orthographic rules of a language and by edit distance."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
import pandas as pd
from rapidfuzz.distance import OSA, Postfix, Prefix
from rapidfuzz.process import cpdist

from slovnik.core.arrays import Ints
from slovnik.core.identity import TRANSLITERATION_TABLE
from slovnik.core.language import Language
from slovnik.core.resources.transliteration import load_transliteration_rules
from slovnik.query.sequences import HASH_BASE

MAX_WORD_LENGTH = 32
MIN_BASE_LENGTH = 5


class RewriteRules:
    """Regular expression substitutions, applied in order. Spellings with the same result are equivalent."""

    def __init__(self, rules: Sequence[Sequence[str]]) -> None:
        self.rules = [(re.compile(pattern), replacement) for pattern, replacement in rules]
        self.find_match = re.compile("|".join(pattern for pattern, _ in rules if "\\1" not in pattern)).search

    def __call__(self, spelling: str) -> str:
        for pattern, replacement in self.rules:
            spelling = pattern.sub(replacement, spelling)
        return spelling


class Orthography:
    """The compiled rules of the language's `variants.yml`, which documents each of them."""

    def __init__(self, language: Language) -> None:
        rules, script_rules = language.resources.variants, load_transliteration_rules()
        self.is_known = language.morphology.is_known_word
        self.restore_spelling = language.inflection.restore_spelling
        self.native_letter_pattern = f"[{rules.native_letters}]"
        self.foreign_letter_pattern = f"[{rules.foreign_letters}]"
        self.letter_pattern = f"[{rules.native_letters}{rules.foreign_letters}]"
        self.ending_pattern = re.compile(f"(?<=...)(?:{rules.endings})$")
        self.derivation_pattern = re.compile(rules.derivation)
        self.standard_rules = RewriteRules([*(pair.split() for pair in rules.doublets), *rules.alternations])
        self.phonetic_rules = RewriteRules(rules.phonetic_rules)
        self.skeleton_rules = RewriteRules(rules.skeleton_rules)
        self.distinct_words = frozenset(rules.distinct_words.split())
        self.prefixes = frozenset(rules.prefixes.split())
        self.word_prefixes = self.prefixes | frozenset(rules.solid_prefixes.split())
        self.suffixes = [(re.compile(suffix), endings) for suffix, endings in rules.suffixes.items()]
        self.particles = frozenset(rules.particles.split())
        self.min_established_frequency = rules.min_established_frequency
        self.has_curated_dictionary = not rules.min_established_frequency
        self.transliteration_rules = RewriteRules(script_rules.transliteration)
        latin_keys, cyrillic_keys = script_rules.keyboard
        self.keyboard_layout_map = str.maketrans(latin_keys + cyrillic_keys, cyrillic_keys + latin_keys)

    def get_stem(self, spelling: str) -> str:
        return self.ending_pattern.sub("", spelling)

    def is_compound_prefix(self, prefix: str) -> bool:
        return prefix in self.prefixes or (len(prefix) > 3 and self.is_known(prefix))

    def is_word_without_diacritics(self, spelling: str) -> bool:
        """Return whether the normalized `spelling` is a word as written: «небо» is not only a spelling of «нёбо»."""
        return bool(self.is_known(spelling) and self.restore_spelling(spelling, spelling, "") == spelling)

    def is_derived(self, word: str) -> bool:
        """Return whether `word` is a productive affix plus a dictionary word: «прождался», «халатце»."""
        bases = [word[index:] for index in range(1, len(word)) if word[:index] in self.word_prefixes]
        for suffix_pattern, endings in self.suffixes:
            if match := suffix_pattern.search(word):
                bases += [word[: match.start()] + ending for ending in endings]
        return any(len(base) >= MIN_BASE_LENGTH and self.is_known(base) for base in bases)

    def is_homophone(self, first_word: str, second_word: str) -> bool:
        return self.phonetic_rules(first_word) == self.phonetic_rules(second_word)

    def romanize_spelling(self, spelling: str) -> str:
        return self.transliteration_rules(spelling.translate(TRANSLITERATION_TABLE))


@cache
def get_orthography(language: Language) -> Orthography:
    return Orthography(language)


class StringEdit(NamedTuple):
    """The difference between two strings: `old` is replaced with `new` between their common `prefix` and `suffix`."""

    prefix: str
    old: str
    new: str
    suffix: str

    @classmethod
    def from_strings(cls, source: str, target: str) -> "StringEdit":
        prefix_length = Prefix.similarity(source, target)
        suffix_length = Postfix.similarity(source[prefix_length:], target[prefix_length:])
        source_end, target_end = len(source) - suffix_length, len(target) - suffix_length
        return cls(
            source[:prefix_length],
            source[prefix_length:source_end],
            target[prefix_length:target_end],
            source[source_end:],
        )


def apply_edit(form: str, source: str, target: str) -> str:
    """Apply the edit from `source` to `target` to `form`, or return "" if it does not apply.

    The edit from «сачок» to «скачок» turns «сачка» into «скачка».
    """
    prefix, old_text, new_text, _ = StringEdit.from_strings(source, target)
    return prefix + new_text + form.removeprefix(prefix + old_text) if form.startswith(prefix + old_text) else ""


class CharacterNgrams:
    """The set of character 4-grams in `spellings`, with a space as the word boundary."""

    def __init__(self, spellings: Sequence[str]) -> None:
        self.ngrams = frozenset(pd.unique(self._encode_ngrams(" ".join(["", *spellings, ""]))).tolist())

    def has_unseen_ngram(self, edit: StringEdit) -> bool:
        context = f" {edit.prefix}"[-3:] + edit.old + f"{edit.suffix} "[:3]
        return not self.ngrams.issuperset(self._encode_ngrams(context))

    @staticmethod
    def _encode_ngrams(text: str) -> Ints:
        code_units = np.frombuffer(text.encode("utf-16-le"), np.uint16).astype(np.int64)
        return code_units[:-3] << 45 | code_units[1:-2] << 30 | code_units[2:-1] << 15 | code_units[3:]


def compute_edit_distances(sources: Sequence[str], targets: Sequence[str]) -> Ints:
    """Return the optimal string alignment distance between `sources[i]` and `targets[i]` for each `i`."""
    return np.asarray(cpdist(sources, targets, scorer=OSA.distance), np.int64)


def find_single_edit_pairs(sources: Sequence[str], targets: Sequence[str]) -> tuple[Ints, Ints]:
    """Return the indices into `sources` and `targets` of all pairs at edit distance 1.

    Uses symmetric deletion: only strings that are equal after deleting at most one character from each are compared.
    """
    source_hashes, target_hashes = _hash_deletions(sources), _hash_deletions(targets)
    target_hashes = target_hashes[target_hashes["hash"].isin(source_hashes["hash"])]
    candidates = source_hashes.merge(target_hashes, on="hash")
    pair_codes = np.unique(candidates["row_x"] * len(targets) + candidates["row_y"])
    source_rows, target_rows = np.divmod(pair_codes, max(len(targets), 1))
    distances = compute_edit_distances(
        [sources[row] for row in source_rows.tolist()], [targets[row] for row in target_rows.tolist()]
    )
    return source_rows[distances == 1], target_rows[distances == 1]


def _hash_deletions(spellings: Sequence[str]) -> pd.DataFrame:
    """Return the columns hash and row for each of `spellings` and for each of its single-character deletions."""
    texts = np.array(spellings, f"U{MAX_WORD_LENGTH}")
    lengths = np.char.str_len(texts)
    powers = np.cumprod(np.full(MAX_WORD_LENGTH, HASH_BASE))
    hash_arrays: list[Ints] = [np.empty(0, np.uint64)]
    row_arrays = [np.empty(0, np.int64)]
    for length in np.unique(lengths[lengths > 0]).tolist():
        rows = np.flatnonzero(lengths == length)
        code_points = texts[rows].view(np.uint32).reshape(-1, MAX_WORD_LENGTH)[:, :length].astype(np.uint64)
        hash_deltas = (code_points[:, :-1] - code_points[:, 1:]) * powers[: length - 1]
        tail_hashes = code_points[:, 1:] @ powers[: length - 1]
        columns = [code_points @ powers[:length], tail_hashes, tail_hashes[:, None] + hash_deltas.cumsum(axis=1)]
        hash_arrays.append(np.column_stack(columns).ravel())
        row_arrays.append(np.repeat(rows, length + 1))
    return pd.DataFrame({"hash": np.concatenate(hash_arrays), "row": np.concatenate(row_arrays)})
