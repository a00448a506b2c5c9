"""Spelling variants to which the annotator assigns one lemma: «ёлка» and «елка», «офлайн» and «оффлайн»."""

from collections.abc import Iterator
from functools import partial

import numpy as np
import pandas as pd

from slovnik.analysis.variants.pairs import VariantForm, VariantKind, VariantPair, format_selector, sort_by_frequency
from slovnik.analysis.variants.usage import count_items
from slovnik.core.arrays import Ints
from slovnik.core.id_pairs import find_sorted_indices, pack_id_pairs
from slovnik.corpus.store import Corpus, Shard
from slovnik.linguistics.citation.spelling import apply_conventional_spelling
from slovnik.linguistics.orthography import StringEdit, compute_edit_distances, get_orthography
from slovnik.runtime.workers import Workers

MIN_LEMMA_LENGTH = 5
ENDING_LENGTH = 4
"""An edit within this many final letters is treated as inflection: «строится», «строиться»."""


def iter_form_variants(corpus: Corpus, workers: Workers) -> Iterator[VariantPair]:
    word_forms = corpus.inflections[["word", "form"]].drop_duplicates()
    word_forms = word_forms.assign(
        folded=corpus.forms["folded"].array[word_forms["form"].to_numpy()],
        lemma=corpus.words["folded"].array[word_forms["word"].to_numpy()],
    )
    tables = (
        [_classify_diacritic_forms(corpus, word_forms)]
        if corpus.language.resources.variants.optional_diacritics
        else []
    )
    rows = pd.concat([*tables, _classify_respelled_forms(corpus, word_forms)])
    rows = rows.drop_duplicates(["word", "form"]).sort_values(["word", "form"])
    rows["item"] = rows.groupby(["word", "text"]).ngroup()
    items = rows.drop_duplicates("item").sort_values("item")
    codes = pack_id_pairs(rows["word"].to_numpy(), rows["form"].to_numpy())
    counts = count_items(corpus, partial(find_word_forms, codes, rows["item"].to_numpy(np.int64)), len(items), workers)
    keys, kinds = corpus.words["key"].take(items["word"]).tolist(), items["kind"].tolist()
    row_indices = rows.groupby("item").indices
    selectors = [format_selector("word_forms", codes[row_indices[item_id]]) for item_id in range(len(items))]
    forms = [VariantForm(*row) for row in zip(keys, items["text"].tolist(), counts.by_corpus, selectors, strict=True)]
    lemma_forms = {form.key: form for form, kind in zip(forms, kinds, strict=True) if not kind}
    lemma_texts = pd.Series([form.text for form in lemma_forms.values()], dtype="str")
    conventional_texts = apply_conventional_spelling(lemma_texts, corpus.language).tolist()
    conventional_text_by_key = dict(zip(lemma_forms, conventional_texts, strict=True))
    for form, kind in zip(forms, kinds, strict=True):
        if kind and form.key in lemma_forms:
            pair = lemma_forms[form.key], form
            pair = pair[::-1] if kind == "yo" and conventional_text_by_key[form.key] == form.text else pair
            yield VariantPair(*(sort_by_frequency(*pair) if kind == "spelling" else pair), kind)


def _classify_diacritic_forms(corpus: Corpus, word_forms: pd.DataFrame) -> pd.DataFrame:
    """Return the `word_forms` of the lemmas that have one optional diacritic, with the columns text and kind added.

    The kind is "" for a form with the diacritic and "yo" for one without. Forms that never have it, such as «льда»,
    are excluded.
    """
    plain_letters = corpus.language.resources.variants.optional_diacritics
    diacritic_pattern, lemmas = f"[{''.join(plain_letters)}]", corpus.words["lemma"]
    rows = word_forms[np.asarray(lemmas.str.count(diacritic_pattern) == 1)[word_forms["word"]]]
    has_diacritic = np.asarray(corpus.forms["text"].take(rows["form"]).str.contains(diacritic_pattern), bool)
    rows = rows.assign(has_diacritic=has_diacritic, text=lemmas.array[rows["word"].to_numpy()])
    rows = rows[rows.groupby("word")["has_diacritic"].transform("any")]
    orthography = get_orthography(corpus.language)
    homographs = set(filter(orthography.is_word_without_diacritics, set(rows["lemma"].tolist())))
    rows = rows[~rows["lemma"].isin(homographs)]
    has_lemma_stem = [
        orthography.get_stem(form) == orthography.get_stem(lemma)
        for form, lemma in zip(rows["folded"], rows["lemma"], strict=True)
    ]
    # The diacritic is lost when the stress shifts off the stem («чёрт», «чертей»), but never in a long adjective.
    is_adjective = np.asarray(corpus.words["pos"].take(rows["word"]) == "ADJ")
    is_long_adjective = is_adjective & (rows["folded"].str.len() >= rows["lemma"].str.len())
    expects_diacritic = rows.groupby(["word", "folded"])["has_diacritic"].transform("any")
    expects_diacritic |= (rows["folded"] == rows["lemma"]) | (is_long_adjective & np.array(has_lemma_stem, bool))
    rows = rows[expects_diacritic]
    plain_texts = rows["text"].str.translate(str.maketrans(plain_letters))
    return rows.assign(
        text=rows["text"].where(rows["has_diacritic"], plain_texts), kind=np.where(rows["has_diacritic"], "", "yo")
    )


def _classify_respelled_forms(corpus: Corpus, word_forms: pd.DataFrame) -> pd.DataFrame:
    """Return the `word_forms` of the words that have a respelled lemma, with the columns text and kind added.

    The kind is "" for a form that is spelled like the lemma.
    """
    respellings = _find_respelled_lemmas(corpus, word_forms)
    rows = word_forms[word_forms["word"].isin(list(respellings))]
    texts, kinds = [], []
    for word_id, form, lemma in zip(*(rows[column].tolist() for column in ("word", "folded", "lemma")), strict=True):
        variant, kind = respellings[word_id]
        is_variant = form.startswith(variant[: len(StringEdit.from_strings(variant, lemma).prefix) + 1])
        texts.append(variant if is_variant else corpus.words["lemma"].iat[word_id])
        kinds.append(kind if is_variant else "")
    return rows.assign(text=pd.array(texts, "str"), kind=pd.array(kinds, "str"))


def _find_respelled_lemmas(corpus: Corpus, word_forms: pd.DataFrame) -> dict[int, tuple[str, VariantKind]]:
    """Map word ids to a form that is a variant or a typo of the lemma at edit distance 1, and to its kind."""
    orthography = get_orthography(corpus.language)
    has_same_last_letter = word_forms["folded"].str[-1:] == word_forms["lemma"].str[-1:]
    rows = word_forms[(word_forms["lemma"].str.len() >= MIN_LEMMA_LENGTH) & has_same_last_letter]
    rows = rows[np.asarray(corpus.words["lemma"].str.islower())[rows["word"]]]
    rows = rows[compute_edit_distances(rows["folded"].tolist(), rows["lemma"].tolist()) == 1]
    respellings: dict[int, tuple[str, VariantKind]] = {}
    for word_id, form, lemma in zip(*(rows[column].tolist() for column in ("word", "folded", "lemma")), strict=True):
        if not orthography.distinct_words.isdisjoint((form, lemma)):
            continue
        has_rule = orthography.standard_rules.find_match(form) or orthography.standard_rules.find_match(lemma)
        if has_rule and orthography.standard_rules(form) == orthography.standard_rules(lemma):
            respellings[word_id] = form, "spelling"
        elif (
            form[-ENDING_LENGTH:] != lemma[-ENDING_LENGTH:]
            or not (form + lemma).isalpha()
            or not orthography.is_known(lemma)
        ):
            continue
        elif orthography.is_homophone(form, lemma) or sorted(form) == sorted(lemma):
            is_standard = orthography.is_known(form) and orthography.has_curated_dictionary
            respellings[word_id] = form, "spelling" if is_standard else "typo"
    return respellings


def find_word_forms(codes: Ints, item_ids: Ints, shard: Shard) -> tuple[Ints, Ints, Ints]:
    """Find the tokens whose packed word id and form id are in the sorted `codes`, which parallel `item_ids`."""
    word_mask = np.zeros(len(shard.corpus.words), bool)
    word_mask[codes >> 32] = True
    tokens = np.flatnonzero(word_mask[shard.word])
    rows = find_sorted_indices(codes, pack_id_pairs(shard.word[tokens], shard.form[tokens]))
    return item_ids[rows[rows >= 0]], tokens[rows >= 0], tokens[rows >= 0]
