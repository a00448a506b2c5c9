"""Corrects the lemma of an out-of-vocabulary noun by the forms that the corpus and general text have for its stem."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from slovnik.core.columns import is_in
from slovnik.core.resources.words import WordRules
from slovnik.core.tags import Tag, join_features, parse_features
from slovnik.corpus.words.oov_lemmas import is_well_formed
from slovnik.corpus.words.table import Revision, Row, WordTable, revise_row

MIN_STEM_LENGTH = 5
"""A shorter stem matches the forms of unrelated words."""


class Paradigm(NamedTuple):
    forms: tuple[str, ...]
    """One for each of `WordRules.declension_cells`, so the lemma is first."""
    features: str


def select_declensions(table: WordTable) -> Iterator[Revision]:
    """Move each OOV noun to the declension with the most attested forms: «транскриптов» rules out «транскрипта»."""
    rules = table.language.resources.words
    if not rules.declensions:
        return
    words = table.oov_words
    rows_by_key = table.group_rows(words.index[(words["pos"] == "NOUN") & words["lemma"].str.isalpha()])
    paradigms_by_key = {key: _find_paradigms(rows, rules) for key, rows in rows_by_key.items()}
    forms = sorted({form for paradigms in paradigms_by_key.values() for item in paradigms for form in item.forms})
    folded_texts = table.rows["folded"]
    attested_forms = set(folded_texts[is_in(folded_texts, forms)])
    attested_forms.update(form for form, share in zip(forms, table.get_reference_shares(forms), strict=True) if share)
    for key, paradigms in paradigms_by_key.items():
        rows = rows_by_key[key]
        form_counts = {paradigm: len(attested_forms.intersection(paradigm.forms)) for paradigm in paradigms}
        own_count = max(
            (count for paradigm, count in form_counts.items() if paradigm.forms[0] == rows[0].lemma),
            default=len({row.folded for row in rows}) * is_well_formed(key, table.language),
        )
        # Of two equally supported lemmas, prefer one that is attested apart from these rows, and then the shorter.
        other_forms = attested_forms.intersection(item.forms[0] for item in paradigms) - {row.folded for row in rows}
        ranks = {
            paradigm: (count, paradigm.forms[0] in other_forms, -len(paradigm.forms[0]))
            for paradigm, count in form_counts.items()
            if count > own_count
        }
        if ranks:
            yield from (_decline_row(row, max(ranks, key=ranks.__getitem__), rules) for row in rows)


def _find_paradigms(rows: list[Row], rules: WordRules) -> list[Paradigm]:
    """Return the paradigms that contain the form of each of `rows`."""
    if any("Abbr" in row.features or "ё" in row.lemma or not row.lemma.islower() for row in rows):
        return []
    forms, first_form = {row.folded for row in rows}, rows[0].folded
    paradigms = (
        Paradigm(tuple(stem + ending for ending in declension.endings), declension.features)
        for declension in rules.declensions
        for stem in sorted({first_form.removesuffix(ending) for ending in declension.endings})
        if len(stem) >= MIN_STEM_LENGTH and re.search(declension.stem, stem)
    )
    return [paradigm for paradigm in paradigms if forms.issubset(paradigm.forms)]


def _decline_row(row: Row, paradigm: Paradigm, rules: WordRules) -> Revision:
    cells = (cell for cell, form in zip(rules.declension_cells, paradigm.forms, strict=True) if form == row.folded)
    tags = (Tag("NOUN", join_features(parse_features(f"{row.features}|{cell}|{paradigm.features}"))) for cell in cells)
    return revise_row(row, [(paradigm.forms[0], tag) for tag in tags])
