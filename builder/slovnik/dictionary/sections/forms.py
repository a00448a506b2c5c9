"""The attested word forms of each entry, and the table of forms for the search index."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from operator import itemgetter
from typing import Any

import numpy as np
import pandas as pd

from slovnik.core.arrays import Ints, Mask
from slovnik.core.identity import normalize_text
from slovnik.core.language import StressModel
from slovnik.corpus.store import Corpus
from slovnik.dictionary.index import DictionaryIndex
from slovnik.dictionary.model import WordForm
from slovnik.dictionary.rows import group_rows
from slovnik.dictionary.sections import Section
from slovnik.dictionary.sections.variants import build_variant_pairs

INFLECTIONAL_FEATURES = ("VerbForm", "Mood", "Tense", "Person", "Degree", "Variant", "Case", "Subcase", "Number")
MIN_READING_RATIO = 0.04
"""A reading with a smaller fraction of the tokens of its form is omitted as a probable tagging error."""


def build_form_sections(index: DictionaryIndex, headwords: Sequence[Any]) -> list[Section]:
    corpus = index.corpus
    inflections = corpus.inflections[corpus.inflections["word"].isin([row.word for row in headwords])]
    inflections = inflections[["word"]].assign(
        text=corpus.forms["text"].take(inflections["form"]).str.lower().array,
        features=pd.Categorical(corpus.tags["features"]).take(inflections["tag"]),
        frequency=inflections["frequency"],
    )
    inflections_by_word = group_rows(inflections, "word", inflections["word"])
    return [{"forms": _build_word_forms(index, row, inflections_by_word[row.word])} for row in headwords]


def build_searchable_forms(index: DictionaryIndex) -> pd.DataFrame:
    """Return the attested forms of each word, and the variants of words and phrases. Columns: id, form, frequency."""
    corpus, variants = index.corpus, index.get_cached(build_variant_pairs)
    entry_ids = np.array([link.id for link in index.word_links], object)
    word_ids_by_key = pd.Series(corpus.words.index, corpus.words["key"])
    preferred_ids = [index.ids.get(key, "") for key in variants["preferred_key"].tolist()]
    for word_id, entry_id in zip(variants["variant_key"].map(word_ids_by_key), preferred_ids, strict=True):
        if pd.notna(word_id) and not entry_ids[int(word_id)]:
            entry_ids[int(word_id)] = entry_id
    counts = corpus.inflections.groupby(["word", "form"], as_index=False)["frequency"].sum()
    counts = counts[entry_ids[counts["word"]] != ""]
    texts = corpus.forms["text"].take(counts["form"]).str.lower().array
    table = pd.concat(
        [
            pd.DataFrame({"id": entry_ids[counts["word"]], "form": texts, "frequency": counts["frequency"].to_numpy()}),
            pd.DataFrame({"id": preferred_ids, "form": variants["variant"].str.lower().array, "frequency": 0}),
        ]
    ).astype({"id": "str", "form": "str"})
    return table[table["id"] != ""].groupby(["id", "form"], as_index=False)["frequency"].sum()


def match_reading(corpus: Corpus, word_form: WordForm, pos: str, form_ids: Ints, tag_ids: Ints) -> Mask:
    """Return a mask of the tokens that `word_form` counts. `form_ids` and `tag_ids` are of its headword's tokens."""
    tag_features = [_select_inflectional_features(features, pos) for features in corpus.tags["features"].tolist()]
    has_spelling = corpus.forms["folded"].take(form_ids) == normalize_text(word_form.text)
    return np.asarray(has_spelling.to_numpy() & (np.array(tag_features) == word_form.features)[tag_ids])


@cache
def _select_inflectional_features(features: str, pos: str) -> str:
    """Return the `features` that vary within a word of `pos`: Gender except in nouns, and Voice in participles."""
    values = dict(feature.partition("=")[::2] for feature in features.split("|"))
    categories = {*INFLECTIONAL_FEATURES} if pos in ("NOUN", "PROPN") else {*INFLECTIONAL_FEATURES, "Gender"}
    if values.get("VerbForm") == "Part":
        categories.add("Voice")
    return "|".join(f"{name}={value}" for name, value in values.items() if name in categories and value != "Pos")


def _build_word_forms(index: DictionaryIndex, row: Any, inflections: Sequence[Any]) -> tuple[WordForm, ...]:
    """Return the forms of the headword `row` by descending frequency, or () if only one form is attested.

    Spellings that are equal under `normalize_text` count as one form.
    """
    reading_counts: dict[tuple[str, str], int] = defaultdict(int)
    form_counts: dict[str, int] = defaultdict(int)
    spellings: dict[str, str] = {}
    full_features = {}
    lemma, pos = row.headword, row.pos
    for _, text, features, frequency in inflections:
        form = normalize_text(text)
        reading = form, _select_inflectional_features(features, pos)
        reading_counts[reading] += frequency
        form_counts[form] += frequency
        full_features[reading] = features
        if text > spellings.get(form, ""):
            spellings[form] = text
    if len(form_counts) < 2:
        return ()
    entry = index.decisions.entries.get(row.key)
    editor_stress = entry.apply_stress(lemma, index.language) if entry and entry.stress else ""
    word_forms, displayed_texts = [], index.memo.get_table(repr(("forms", lemma, pos, editor_stress)))
    for reading, frequency in sorted(reading_counts.items(), key=itemgetter(1), reverse=True):
        form, features = reading
        if frequency >= MIN_READING_RATIO * form_counts[form]:
            if (memo_key := f"{spellings[form]} {full_features[reading]}") not in displayed_texts:
                displayed_texts[memo_key] = _spell_form(
                    spellings[form], lemma, pos, full_features[reading], editor_stress, index.language.stress
                )
            word_forms.append(WordForm(displayed_texts[memo_key], features, frequency))
    return tuple(word_forms)


def _spell_form(
    text: str, lemma: str, pos: str, features: str, editor_stress: str, stress_model: StressModel | None
) -> str:
    """Return the lowercase form `text` with its diacritics, the capitals of `lemma`, and its stress mark."""
    if stress_model:
        text = stress_model.restore_diacritics(text, lemma, pos, features)
    if lemma != (lowercase_lemma := lemma.lower()):
        text = lemma + text[len(lemma) :] if text.startswith(lowercase_lemma) else text
        text = text.capitalize() if lemma.istitle() and text.islower() else text
    return stress_model.stress_form(text, lemma, pos, features, editor_stress) if stress_model else text
