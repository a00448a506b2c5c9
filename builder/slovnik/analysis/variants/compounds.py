"""Compounds that are also written as two words: «интернет магазин», "wind farm".

The English tokenizer splits most words at a hyphen, so this module also finds "off-shore".
"""

from collections.abc import Iterator
from functools import partial

import numpy as np
import pandas as pd

from slovnik.analysis.variants.lexemes import Lexemes
from slovnik.analysis.variants.pairs import VariantForm, VariantPair, format_selector, sort_by_frequency
from slovnik.analysis.variants.usage import count_usage, find_words
from slovnik.core.arrays import Ints
from slovnik.core.columns import get_rows
from slovnik.core.id_pairs import find_sorted_indices, pack_id_pairs
from slovnik.core.identity import build_entry_key, normalize_text
from slovnik.corpus.store import Corpus, Shard
from slovnik.linguistics.citation.lexicon import get_lexicon
from slovnik.linguistics.orthography import get_orthography
from slovnik.query.occurrences import locate_occurrences
from slovnik.runtime.workers import Workers

MIN_PART_LENGTH = 3
CONTENT_POS = ("NOUN", "PROPN", "ADJ", "ADV", "X")
MIN_CONTEXT_FIT = -0.3


def iter_compound_variants(corpus: Corpus, lexemes: Lexemes, workers: Workers) -> Iterator[VariantPair]:
    spelling_by_form, spellings = corpus.forms["folded"].factorize()
    splits = _generate_splits(corpus, lexemes)
    left_ids, right_ids = (spellings.get_indexer(pd.Index(splits[side], dtype="str")) for side in ("left", "right"))
    splits["code"] = pack_id_pairs(2 * left_ids + (splits["separator"] == "-").to_numpy(), right_ids)
    splits = splits[(left_ids >= 0) & (right_ids >= 0)].drop_duplicates("code").sort_values("code")
    if splits.empty:
        return
    # The split forms have the first item ids, and the compounds have the rest.
    splits["item"] = splits.groupby(["lexeme", "left", "separator"]).ngroup()
    items = splits.drop_duplicates("item").sort_values("item")
    compound_ids = np.unique(items["lexeme"].to_numpy(np.int64))
    item_by_lexeme = np.full(len(lexemes.table) + 1, -1, np.int32)
    item_by_lexeme[compound_ids] = len(items) + np.arange(len(compound_ids))
    columns = (spelling_by_form.astype(np.int32), splits["code"].to_numpy(), splits["item"].to_numpy())
    find_occurrences = partial(find_compound_occurrences, *columns, item_by_lexeme[lexemes.lexeme_by_word])
    counts, contexts = count_usage(corpus, find_occurrences, len(items) + len(compound_ids), workers)

    attested_ids = np.flatnonzero(counts.example[: len(items)])
    has_curated_dictionary = get_orthography(corpus.language).has_curated_dictionary
    item_rows, lexicon = get_rows(items[["lexeme", "left", "separator"]]), get_lexicon(corpus)
    for batch in locate_occurrences(corpus, counts.example[attested_ids]):
        for item_id, first, last in zip(attested_ids[batch.rows].tolist(), batch.first, batch.last, strict=True):
            lexeme_id, left_part, separator = item_rows[item_id]
            compound = lexemes.build_variant_form(lexeme_id)
            word_ids = batch.shard.word[first : last + 1]
            text = compound.text[: len(left_part)] + separator + compound.text[len(left_part) :].lstrip("-")
            # A dictionary word keeps its entry key, even if the hyphenated form is more frequent.
            is_known = lexemes.columns["is_known"][lexeme_id]
            shares_key = separator == "-" and is_known
            split_key = build_entry_key(
                map(lexicon.lemmas.__getitem__, word_ids), lexicon.parts_of_speech[word_ids[-1]]
            )
            key = compound.key if shares_key else split_key
            selector = format_selector("splits", columns[1][columns[2] == item_id])
            split_form = VariantForm(key, text, counts.by_corpus[item_id], selector)
            item_pair = item_id, int(item_by_lexeme[lexeme_id])
            is_split_rarer = split_form.frequency < compound.frequency
            context_fit = contexts.compute_context_fit(*(item_pair if is_split_rarer else item_pair[::-1]))
            is_variant = separator == "-" or context_fit > MIN_CONTEXT_FIT
            if is_variant and normalize_text(compound.text).startswith(left_part):
                is_standard = is_known and has_curated_dictionary
                forms = (compound, split_form) if is_standard else sort_by_frequency(compound, split_form)
                yield VariantPair(*forms, "hyphen")


def _generate_splits(corpus: Corpus, lexemes: Lexemes) -> pd.DataFrame:
    """Return the columns lexeme, left, separator and right for each way to split a compound.

    Splits that would give a free phrase, such as «по моему», are excluded.
    """
    orthography, table, spellings = get_orthography(corpus.language), lexemes.table, lexemes.spellings
    is_uncurated, pos_by_lexeme = not orthography.has_curated_dictionary, lexemes.columns["pos"]
    nouns = _collect_spellings(lexemes, (table["pos"] == "NOUN") & ~table["is_typo_candidate"])
    content_words = _collect_spellings(lexemes, table["pos"].isin(CONTENT_POS))
    # An unhyphenated word in a curated dictionary has no other spelling.
    is_splittable = (((table["pos"] == "NOUN") & ~table["is_known"]) | is_uncurated).to_numpy()[spellings["lexeme"]]
    is_eligible = (table["is_native"] & (table["frequency"] > 1) | is_uncurated).to_numpy()[spellings["lexeme"]]
    is_hyphenated = spellings["spelling"].str.contains("-", regex=False)
    rows = spellings[(is_hyphenated | is_splittable) & is_eligible & (spellings["frequency"] > 0)]
    splits = []
    for lexeme_id, spelling in zip(rows["lexeme"].tolist(), rows["spelling"].tolist(), strict=True):
        left, hyphen, right = spelling.partition("-")
        if hyphen:
            is_compound = (left in content_words or left in orthography.prefixes) and right in content_words
            if {left, right} & orthography.particles or (is_compound and min(len(left), len(right)) >= MIN_PART_LENGTH):
                splits.append((lexeme_id, left, " ", right))
            continue
        for index in range(2, len(spelling) - 1):
            left, right = spelling[:index], spelling[index:]
            is_compound = pos_by_lexeme[lexeme_id] == "NOUN" and left in nouns and right in nouns
            if is_compound and min(len(left), len(right)) >= MIN_PART_LENGTH:
                splits.append((lexeme_id, left, " ", right))
            if is_uncurated and f"{left}-{right}" not in orthography.distinct_words:
                splits.append((lexeme_id, left, "-", right))
    return pd.DataFrame(splits, columns=["lexeme", "left", "separator", "right"])


def _collect_spellings(lexemes: Lexemes, lexeme_mask: pd.Series) -> set[str]:
    lexeme_by_spelling = lexemes.lexeme_by_spelling
    return set(lexeme_by_spelling.index[lexeme_mask.to_numpy()[lexeme_by_spelling]].tolist())


def find_compound_occurrences(
    spelling_by_form: Ints, split_codes: Ints, split_items: Ints, item_by_word: Ints, shard: Shard
) -> tuple[Ints, Ints, Ints]:
    """Find the split forms in the sorted `split_codes` and the one-token compounds in `item_by_word`."""
    is_left_part = np.zeros(len(spelling_by_form), bool)
    is_left_part[split_codes >> 33] = True
    first = np.flatnonzero(is_left_part[spelling_by_form][shard.form[:-1]])
    is_hyphen = np.asarray(shard.corpus.forms["text"] == "-")
    is_hyphenated = (shard.end[first] == shard.start[first + 1]) & is_hyphen[shard.form[first + 1]]
    last = np.minimum(first + 1 + is_hyphenated, len(shard) - 1)
    left_ids, right_ids = spelling_by_form[shard.form[first]], spelling_by_form[shard.form[last]]
    rows = find_sorted_indices(split_codes, pack_id_pairs(2 * left_ids + is_hyphenated, right_ids))
    is_match = (rows >= 0) & (shard.sentence[first] == shard.sentence[last])
    # Exclude fragments of longer compounds, such as "the-art" in "state-of-the-art".
    is_match &= ~is_hyphenated | ~(is_hyphen[shard.form[first - 1]] | is_hyphen[shard.form.take(last + 1, mode="clip")])
    compound_items, tokens, _ = find_words(item_by_word, shard)
    item_ids = np.append(split_items[rows[is_match]], compound_items)
    return item_ids, np.append(first[is_match], tokens), np.append(last[is_match], tokens)
