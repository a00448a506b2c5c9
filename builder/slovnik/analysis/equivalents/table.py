"""The stage that ranks the equivalents of each item by the votes of its occurrences."""

from collections import Counter

import numpy as np
import pandas as pd

from slovnik.analysis.equivalents.alignment import Alignment
from slovnik.analysis.equivalents.items import LookupItems
from slovnik.analysis.equivalents.projection import find_source_occurrences, project_occurrences
from slovnik.analysis.results import Equivalents
from slovnik.core.arrays import Ints
from slovnik.corpus.store import Corpus
from slovnik.linguistics.citation.phrases import build_citation_forms
from slovnik.linguistics.examples.quotations import extract_quotations
from slovnik.query.occurrences import decode_quality
from slovnik.runtime.workers import Workers

MAX_EQUIVALENTS = 5
MAX_CITATION_EXAMPLES = 5
OTHER_CLASS_FACTOR = 0.6
"""Scales a vote for another word class, such as the verb «install» for a noun."""
PRIOR_COUNT = 0.5
MIN_CONFIDENCE = 0.7
MIN_FREQUENCY = 2
MIN_FIRST_SHARE, MIN_OTHER_SHARE = 0.4, 0.25
"""The share of an item's aligned occurrences that its first confident equivalent needs, and that another needs."""
MIN_OTHER_FREQUENCY = 4
COLUMN_TYPES = {
    **dict.fromkeys(("key", "text", "language", "equivalent"), "str"),
    **{"score": float, "frequency": np.int64, "text_frequency": np.int64, "is_term": bool, "is_confident": bool},
    **{"occurrence": np.int64, "translation": object},
}


def find_equivalents(
    source: Corpus, target: Corpus, alignment: Alignment, items: LookupItems, workers: Workers
) -> Equivalents:
    vote_tables, aligned_counts = [], np.zeros(len(items.items), np.int64)
    for shard in source.iter_shards():
        occurrences = find_source_occurrences(items, alignment, shard)
        aligned_counts += np.bincount(occurrences["item"], minlength=len(aligned_counts))
        spans = project_occurrences(occurrences, alignment.links, target)
        vote_tables.append(spans.join(occurrences[["item", "occurrence"]]))
    votes = pd.concat(vote_tables, ignore_index=True)
    if votes.empty:
        return merge_equivalents()
    votes["weight"] = (votes["confidence"] * np.where(votes["is_same_class"], 1, OTHER_CLASS_FACTOR)).round(4)
    # The first votes of a pair are its examples, so they must be good sentences and be aligned well.
    votes["quality"] = votes["weight"] * (1 + decode_quality(votes["occurrence"]))
    votes = votes.sort_values(["quality", "occurrence"], ascending=False)
    pairs = _count_votes(votes, aligned_counts)
    pairs = pairs.join(items.items.reset_index(drop=True), on="item").assign(
        language=target.language.code, equivalent=_build_equivalent_texts(target, pairs, votes, workers)
    )
    pairs["equivalent"] = _remove_title_case(target, pairs)
    pairs["is_confident"] = _select_confident(pairs)
    pairs["translation"] = extract_quotations(target, pairs["target_occurrence"], truncate=False).pieces
    pairs = pairs.drop_duplicates(["item", "equivalent"])
    return Equivalents(pairs[list(COLUMN_TYPES)].astype(COLUMN_TYPES).reset_index(drop=True))


def merge_equivalents(*results: Equivalents) -> Equivalents:
    """Join the `results` of several target languages."""
    tables = [result.pairs for result in results] or [pd.DataFrame(columns=list(COLUMN_TYPES)).astype(COLUMN_TYPES)]
    return Equivalents(pd.concat(tables, ignore_index=True))


def format_listing(source: Corpus, pairs: pd.DataFrame) -> pd.DataFrame:
    """Return the rows of `slovnik equivalents` for `pairs`, which are rows of `Equivalents.pairs`."""
    quotations = extract_quotations(source, pairs["occurrence"], truncate=False)
    columns = ["text", "equivalent", "score", "frequency", "text_frequency", "is_confident", "language"]
    return pairs[columns].assign(
        example=list(map("".join, quotations.pieces)),
        example_translation=list(map("".join, pairs["translation"])),
        document=source.documents["name"].to_numpy()[quotations.documents],
    )


def _count_votes(votes: pd.DataFrame, aligned_counts: Ints) -> pd.DataFrame:
    """Return the best phrases of each item, by item and then by descending score."""
    pairs = votes.groupby(["item", "phrase"], as_index=False).agg(
        frequency=("weight", "size"),
        weight=("weight", "sum"),
        word=("word", "first"),
        occurrence=("occurrence", "first"),
        target_occurrence=("target_occurrence", "first"),
    )
    pairs["text_frequency"] = aligned_counts[pairs["item"]]
    pairs["score"] = (pairs["weight"] / (pairs["text_frequency"] + PRIOR_COUNT)).round(4)
    pairs = pairs.sort_values(["item", "score", "occurrence"], ascending=[True, False, False])
    return pairs.groupby("item").head(MAX_EQUIVALENTS).reset_index(drop=True)


def _build_equivalent_texts(target: Corpus, pairs: pd.DataFrame, votes: pd.DataFrame, workers: Workers) -> pd.Series:
    """Return the lemma of a word, and the citation form of a phrase from the best of its `votes`."""
    texts = pd.Series(target.words["lemma"].to_numpy()[pairs["word"]], dtype="str")
    examples = votes.groupby(["item", "phrase"]).head(MAX_CITATION_EXAMPLES)
    examples = examples.merge(pairs.loc[pairs["word"] < 0, ["item", "phrase"]].reset_index(names="row"))
    samples = examples.groupby("row")["target_occurrence"].agg(list)
    texts[samples.index] = build_citation_forms(target, samples.tolist(), workers)
    return texts


def _remove_title_case(target: Corpus, pairs: pd.DataFrame) -> list[str]:
    """Lowercase the words that `target` mostly has in lowercase, unless the source text is capitalized like a name."""
    form_counts = Counter(dict(zip(target.forms["text"].tolist(), target.forms["frequency"].tolist(), strict=True)))

    def lowercase_word(word: str) -> str:
        return word.lower() if word.istitle() and form_counts[word.lower()] > form_counts[word] else word

    return [
        equivalent if any(map(str.istitle, text.split())) else " ".join(map(lowercase_word, equivalent.split(" ")))
        for text, equivalent in zip(pairs["text"].tolist(), pairs["equivalent"].tolist(), strict=True)
    ]


def _select_confident(pairs: pd.DataFrame) -> pd.Series:
    """Select the first equivalent of an item if it dominates, and then others that are frequent and not nested."""
    is_reliable = (pairs["weight"] / pairs["frequency"] >= MIN_CONFIDENCE) & (pairs["frequency"] >= MIN_FREQUENCY)
    share, is_first = pairs["frequency"] / pairs["text_frequency"], ~pairs["item"].duplicated()
    word_sets = [set(text.lower().split()) for text in pairs["equivalent"]]
    first_rows = pairs.index.to_series().groupby(pairs["item"]).transform("first")
    is_distinct = [
        not (words <= word_sets[row] or words >= word_sets[row])
        for words, row in zip(word_sets, first_rows, strict=True)
    ]
    is_dominant = is_reliable & is_first & (share >= MIN_FIRST_SHARE)
    is_alternative = (
        is_reliable & np.array(is_distinct) & (share >= MIN_OTHER_SHARE) & (pairs["frequency"] >= MIN_OTHER_FREQUENCY)
    )
    return is_dominant | (is_alternative & is_dominant[first_rows].to_numpy())
