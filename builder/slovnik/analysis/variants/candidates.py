"""Generates pairs of lexemes whose spellings are similar enough to be variants of one word."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import combinations
from typing import Literal, NamedTuple

import numpy as np
import pandas as pd
from rapidfuzz.distance import OSA

from slovnik.analysis.variants.lexemes import Lexemes
from slovnik.linguistics.orthography import Orthography, find_single_edit_pairs

MIN_WORD_LENGTH = 4
MIN_TYPO_WORD_LENGTH = 5
MAX_GROUP_SIZE = 8
"""A larger group of spellings with the same skeleton key is assumed to consist of different words."""

MatchKind = Literal["standard", "skeleton", "typo", "hyphen", "layout", "transliteration"]


class Candidate(NamedTuple):
    """If `match_kind` is directional, the source is the possible variant and the target is the standard spelling."""

    match_kind: MatchKind
    source_id: int
    target_id: int
    source_spelling: str
    target_spelling: str


def find_candidates(lexemes: Lexemes, orthography: Orthography, min_frequency: int) -> list[Candidate]:
    candidates = [
        *_iter_standard_candidates(lexemes, orthography),
        *_iter_skeleton_candidates(lexemes, orthography),
        *_iter_typo_candidates(lexemes, min_frequency),
        *_iter_hyphen_candidates(lexemes),
        *_iter_cross_script_candidates(lexemes, orthography),
    ]
    return [candidate for candidate in candidates if candidate.source_id != candidate.target_id]


def _iter_standard_candidates(lexemes: Lexemes, orthography: Orthography) -> Iterator[Candidate]:
    table = lexemes.table[~lexemes.table["is_name"]]
    lemmas = list(zip(table.index.tolist(), table["folded"].tolist(), strict=True))
    lexeme_by_lemma = {lemma: lexeme_id for lexeme_id, lemma in reversed(lemmas)}
    distinct_words = orthography.distinct_words
    for lexeme_id, lemma in lemmas:
        if orthography.standard_rules.find_match(lemma) and lemma not in distinct_words:
            standard_lemma = orthography.standard_rules(lemma)
            if standard_lemma != lemma and standard_lemma in lexeme_by_lemma and standard_lemma not in distinct_words:
                yield Candidate("standard", lexeme_id, lexeme_by_lemma[standard_lemma], lemma, standard_lemma)


def _iter_skeleton_candidates(lexemes: Lexemes, orthography: Orthography) -> Iterator[Candidate]:
    """Pair out-of-vocabulary words with the same skeleton key, up to edit distance 2: «шаурма», «шаверма»."""
    table = lexemes.table.query("is_native and not is_known and not is_name")
    table = table.sort_values("frequency", ascending=False, kind="stable")
    groups, frequency = defaultdict(list), lexemes.columns["frequency"]
    for lexeme_id, form in zip(table.index.tolist(), table["form"].tolist(), strict=True):
        if len(stem := orthography.get_stem(form)) >= MIN_TYPO_WORD_LENGTH and "-" not in stem:
            groups[orthography.skeleton_rules(stem)].append((lexeme_id, stem))
    for group in groups.values():
        if len(group) > MAX_GROUP_SIZE:
            continue
        for (target_id, target_stem), (source_id, source_stem) in combinations(group, 2):
            if frequency[target_id] > 1 + (frequency[source_id] == 1) and OSA.distance(source_stem, target_stem) <= 2:
                yield Candidate("skeleton", source_id, target_id, source_stem, target_stem)


def _iter_typo_candidates(lexemes: Lexemes, min_frequency: int) -> Iterator[Candidate]:
    table, spellings = lexemes.table, lexemes.spellings
    lexeme_ids, lengths = spellings["lexeme"].to_numpy(), spellings["spelling"].str.len()
    is_eligible = (lengths >= MIN_TYPO_WORD_LENGTH) & ~spellings["spelling"].str.contains("-", regex=False)
    is_frequent = table["frequency"].to_numpy() >= min(min_frequency, 2)
    sources = spellings[is_eligible & np.asarray(table["is_typo_candidate"] & table["is_native"])[lexeme_ids]]
    targets = spellings[is_eligible & np.asarray(~table["is_name"] & is_frequent)[lexeme_ids]]
    source_rows, target_rows = find_single_edit_pairs(sources["spelling"].tolist(), targets["spelling"].tolist())
    sources, targets = sources.iloc[source_rows], targets.iloc[target_rows]
    columns = (sources["lexeme"], targets["lexeme"], sources["spelling"], targets["spelling"])
    for row in zip(*(column.tolist() for column in columns), strict=True):
        yield Candidate("typo", *row)


def _iter_hyphen_candidates(lexemes: Lexemes) -> Iterator[Candidate]:
    spellings = lexemes.spellings[lexemes.spellings["spelling"].str.contains("-", regex=False)]
    return _iter_rewrite_candidates("hyphen", lexemes, spellings, lambda spelling: spelling.replace("-", ""))


def _iter_cross_script_candidates(lexemes: Lexemes, orthography: Orthography) -> Iterator[Candidate]:
    """Pair foreign-script words with native words by keyboard layout and by transliteration."""
    table, spellings = lexemes.table, lexemes.spellings
    spellings = spellings[(spellings["frequency"] > 0) & (spellings["spelling"].str.len() >= MIN_WORD_LENGTH)]
    is_native = table["is_native"].to_numpy()[spellings["lexeme"]]
    single_script_pattern = f"{orthography.native_letter_pattern}+|{orthography.foreign_letter_pattern}+"
    foreign_spellings = spellings[~is_native & spellings["spelling"].str.fullmatch(single_script_pattern)]
    yield from _iter_rewrite_candidates(
        "layout", lexemes, foreign_spellings, lambda spelling: spelling.translate(orthography.keyboard_layout_map)
    )
    sources_by_romanization = defaultdict(list)
    for source_id, spelling in zip(*(foreign_spellings[name].tolist() for name in ("lexeme", "spelling")), strict=True):
        sources_by_romanization[orthography.romanize_spelling(spelling)].append((source_id, spelling))
    nouns = table[table["is_native"] & (table["pos"].isin(("NOUN", "PROPN", "X")) | ~table["is_known"])]
    nouns = nouns[(nouns["frequency"] > 1) & bool(sources_by_romanization)]
    for target_id, text in zip(nouns.index.tolist(), nouns["text"].str.lower().tolist(), strict=True):
        for source_id, spelling in sources_by_romanization.get(orthography.romanize_spelling(text), ()):
            yield Candidate("transliteration", source_id, target_id, spelling, text)


def _iter_rewrite_candidates(
    match_kind: MatchKind, lexemes: Lexemes, spellings: pd.DataFrame, rewrite_spelling: Callable[[str], str]
) -> Iterator[Candidate]:
    """Pair each row of `spellings` with the lexeme that has the result of `rewrite_spelling`, if there is one."""
    source_spellings = spellings["spelling"].tolist()
    target_spellings = list(map(rewrite_spelling, source_spellings))
    target_ids = lexemes.lexeme_by_spelling.reindex(target_spellings, fill_value=-1).tolist()
    for row in zip(spellings["lexeme"].tolist(), target_ids, source_spellings, target_spellings, strict=True):
        if row[1] >= 0:
            yield Candidate(match_kind, *row)
