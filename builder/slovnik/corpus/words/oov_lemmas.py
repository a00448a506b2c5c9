"""Gives all forms of an out-of-vocabulary (OOV) word, which the tagger analyzes one by one, the same lemma."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

import pandas as pd

from slovnik.core.columns import is_in
from slovnik.core.identity import build_entry_key, get_key_pos, get_key_words
from slovnik.core.language import Language
from slovnik.core.tags import Tag, join_features, parse_features
from slovnik.corpus.words.table import Revision, Row, WordTable, group_readings, revise_row

MIN_STEM_LENGTH, MAX_ENDING_LENGTH = 3, 4
AGREEMENT_FEATURES = ("Animacy", "Case", "Gender", "Number")

type Readings = dict[str, list[tuple[str, Tag]]]


def retag_malformed_lemmas(table: WordTable) -> Iterator[Revision]:
    """Retag each OOV word whose lemma is impossible for its part of speech: «метипредом» is no adverb."""
    keys = [key for key in table.oov_words.index.tolist() if not is_well_formed(key, table.language)]
    for row in (row for rows in table.group_rows(keys).values() for row in rows):
        readings = _get_readings(row.text, table.language)
        # An adjective is accepted only as it is written, because almost any spelling is a form of a guessed one.
        adjective_key = build_entry_key([row.text], "ADJ")
        is_name = not row.text.islower() and row.medial > 0
        options = [
            *(key for key in readings if is_name and get_key_pos(key) == "PROPN"),
            *(key for key in readings if get_key_pos(key) == "NOUN"),
            *(key for key in readings if key == adjective_key),
        ]
        if key := next((key for key in options if is_well_formed(key, table.language)), ""):
            yield revise_row(row, readings[key])


def retag_participles(table: WordTable) -> Iterator[Revision]:
    """Make an adjective of each unused OOV verb that occurs only as a declined participle: «ВИЧ-инфицированный»."""
    words = table.oov_words
    inflect_modifier = table.language.inflection.inflect_modifier
    for rows in table.group_rows(words.index[(words["pos"] == "VERB") & (words["reference_share"] == 0)]).values():
        if all("VerbForm=Part" in row.features and "Case=" in row.features for row in rows):
            prefix, hyphen, base_lemma = rows[0].lemma.rpartition("-")
            base_form = rows[0].text.lower().rpartition("-")[2]
            if adjective := inflect_modifier(base_form, base_lemma, "Nom", "Sing", "Masc", ""):
                for row in rows:
                    features = {
                        name: value
                        for name, value in parse_features(row.features).items()
                        if name in AGREEMENT_FEATURES
                    }
                    yield Revision(
                        row.row_id, prefix + hyphen + adjective, "ADJ", join_features(features | {"Degree": "Pos"})
                    )


def merge_oov_words(table: WordTable) -> Iterator[Revision]:
    """Merge each OOV word into a better supported one that accounts for all of its forms."""
    words = table.oov_words
    oov_rows = table.predicted_rows[is_in(table.predicted_rows["key"], words.index)]
    shares_form = oov_rows.groupby("folded")["key"].transform("nunique") > 1
    rows_by_key = table.group_rows([*_select_similar_keys(words), *oov_rows.loc[shares_form, "key"]])
    reference_shares = words["reference_share"].to_dict()
    readings_by_text = {
        row.text: _get_readings(row.text, table.language) for rows in rows_by_key.values() for row in rows
    }
    forms_by_key = defaultdict(set)
    for rows in rows_by_key.values():
        for row in rows:
            for key in (row.key, *readings_by_text[row.text]):
                forms_by_key[key].add(row.folded)

    def get_rank(key: str, other_key: str) -> tuple[float | str, ...]:
        """A second part of speech of one lemma adds forms ("podcast", "podcasting"), so only its tokens count."""
        rows, has_same_lemma = rows_by_key[key], get_key_words(key) == get_key_words(other_key)
        return (
            0 if has_same_lemma else len(forms_by_key[key]),
            get_key_pos(key) != "PROPN" and any(row.text.islower() for row in rows),
            not has_same_lemma and reference_shares[key] > 0 and get_key_words(key)[0] not in forms_by_key[key],
            get_key_words(key)[0] in forms_by_key[key] and get_key_pos(key) != get_key_pos(other_key),
            sum(row.frequency + row.confident for row in rows),
            key,
        )

    targets: dict[str, str] = {}
    for key, rows in rows_by_key.items():
        rivals = set(readings_by_text[rows[0].text]).intersection(*(readings_by_text[row.text] for row in rows))
        for rival in sorted(rivals & rows_by_key.keys()):
            best_key = targets.get(key, key)
            if _may_merge(rows, rival) and get_rank(rival, best_key) > get_rank(best_key, rival):
                targets[key] = rival
    for key, target in targets.items():
        if target not in targets:
            yield from (revise_row(row, readings_by_text[row.text][target]) for row in rows_by_key[key])


def _may_merge(rows: list[Row], rival_key: str) -> bool:
    """A word with informative capitals stays a name, and two names stay apart: «Иванов», «Иванова»."""
    is_name = rows[0].pos == "PROPN"
    if get_key_pos(rival_key) == "PROPN":
        return not is_name and not any(row.text.islower() for row in rows)
    return not any("Abbr" in row.features or (is_name and row.medial and not row.text.islower()) for row in rows)


def _select_similar_keys(words: pd.DataFrame) -> list[str]:
    """Return the keys of the `words` whose lemma differs from another one at most in an ending."""
    keys, lemmas = words.index.tolist(), words["lemma"].tolist()
    keys_by_stem = defaultdict(list)
    for key, lemma in zip(keys, lemmas, strict=True):
        for length in range(max(len(lemma) - MAX_ENDING_LENGTH, MIN_STEM_LENGTH), len(lemma) + 1):
            keys_by_stem[lemma[:length]].append(key)
    return [
        key
        for stem_keys in keys_by_stem.values()
        if len(stem_keys) > 1 and not all(key.endswith("/PROPN") for key in stem_keys)
        for key in stem_keys
    ]


def is_well_formed(key: str, language: Language) -> bool:
    """Whether the lemma of `key` matches the `lemma_patterns` of its part of speech."""
    return bool(re.search(language.resources.words.lemma_patterns.get(get_key_pos(key), ""), get_key_words(key)[0]))


@lru_cache(maxsize=1 << 12)
def _get_readings(text: str, language: Language) -> Readings:
    """Return the listed and the predicted readings of `text`, as it is written and in lowercase."""
    spellings = dict.fromkeys((text.lower(), text))
    return group_readings(
        (lemma, tag) for spelling in spellings for lemma, tag, _ in language.morphology.get_readings(spelling)
    )
