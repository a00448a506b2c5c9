"""Filtering of the collocation table by word and relation, and its output rows."""

import unicodedata
from dataclasses import dataclass

import numpy as np
import pandas as pd

from slovnik.analysis.collocations.candidates import MARGINALS
from slovnik.analysis.collocations.grammar import load_sketch_grammar
from slovnik.analysis.collocations.table import RANKED_COLUMNS
from slovnik.analysis.results import Collocations
from slovnik.core.errors import SlovnikError
from slovnik.core.identity import normalize_text
from slovnik.core.yaml_files import format_suggestion
from slovnik.corpus.store import Corpus
from slovnik.linguistics.examples.quotations import extract_quotations
from slovnik.query.measures import MEASURES
from slovnik.runtime.settings import Settings


@dataclass(frozen=True)
class CollocationQuery:
    word: str | None = None
    """A lemma or any word form."""
    relation: str | None = None
    """A relation name, which also matches its subtypes."""
    strict_order: bool = False
    """Sort by the measure alone, without moving pairs with low dispersion to the end."""
    limit: int = 0


@dataclass(frozen=True)
class CollocationQueryResult:
    rows: pd.DataFrame
    empty_reason: str


def parse_measure_name(text: str) -> str:
    """Return the member of `RANKED_COLUMNS` that equals `text`, ignoring case and separators, as in "logDice"."""
    for name in RANKED_COLUMNS:
        if name.replace("_", "") == "".join(filter(str.isalnum, text.lower())):
            return name
    raise SlovnikError(f"«{text}» is not a measure. {format_suggestion(text, RANKED_COLUMNS)}")


def list_collocations(
    corpus: Corpus, collocations: Collocations, settings: Settings, query: CollocationQuery
) -> CollocationQueryResult:
    pairs, empty_reason = collocations.pairs, _explain_empty_table(collocations.funnel, settings)
    hint = f"min_frequency is {settings.min_frequency}: try --min-frequency 1." if settings.min_frequency > 1 else ""
    if query.relation:
        pairs = pairs[pairs["relation"].isin(_expand_relation_name(query.relation, corpus, pairs, settings))]
        empty_reason = empty_reason or ("" if len(pairs) else f"No pair has the relation {query.relation}. {hint}")
    if query.word:
        word_ids = _find_word_ids(corpus, query.word)
        pairs = pairs[
            pairs["head"].isin(word_ids) | pairs["dependent"].isin(word_ids) | pairs["preposition"].isin(word_ids)
        ]
        if not len(word_ids):
            empty_reason = f"«{query.word}» is not a word of the corpus. --word takes one lemma or word form."
        empty_reason = empty_reason or f"No matching pair contains «{query.word}». {hint}"
    if query.strict_order:
        pairs = pairs.sort_values([f"rank_{settings.collocations.by}", "order"])
    return CollocationQueryResult(
        _build_output_rows(corpus, pairs.head(query.limit) if query.limit else pairs), empty_reason.strip()
    )


def _explain_empty_table(filter_counts: pd.DataFrame, settings: Settings) -> str:
    """Return a message that names the step of `filter_counts` that removed the last pair, or "" if pairs remain."""
    pair_counts = filter_counts["pairs"].tolist()
    if pair_counts[-1]:
        return ""
    if not pair_counts[0]:
        return "The corpus contains no pair of words in a grammatical relation. Check --lang, or add more text."
    step_index = pair_counts.index(0)
    templates = {
        "stop_words": "stop_words removed all {} pairs. Shorten the list.",
        "min_frequency": f"min_frequency ({settings.min_frequency}) removed all {{}} pairs. Try --min-frequency 1.",
        "max_frequency": f"max_frequency ({settings.max_frequency}) removed all {{}} pairs. Raise it or remove it.",
    }
    return "No collocations: " + templates[filter_counts["step"][step_index]].format(pair_counts[step_index - 1])


def _expand_relation_name(name: str, corpus: Corpus, pairs: pd.DataFrame, settings: Settings) -> list[str]:
    """Return the relation `name` and its subtypes. Raise `SlovnikError` if the grammar has no such relation."""
    grammar = load_sketch_grammar(corpus.language, settings.collocations)
    subtypes = [f"{preposition}:{case}" for preposition, cases in grammar.government.items() for case in cases]
    base_names = [base_name for base_name, relation in grammar.relations.items() if relation.subtypes]
    subtype_names = [f"{base_name}:{subtype}" for base_name in base_names for subtype in (*grammar.cases, *subtypes)]
    valid_names = [*grammar.relations, *sorted(set(pairs["relation"])), *subtype_names]
    prefix = normalize_text(f"{name.strip()}:")
    matches = [valid_name for valid_name in valid_names if normalize_text(f"{valid_name}:").startswith(prefix)]
    if not matches:
        candidates = valid_names if name.partition(":")[0] in base_names and ":" in name else grammar.relations
        hint = format_suggestion(name, candidates)
        raise SlovnikError(
            f"«{name}» is not a relation. {hint if len(hint) < 200 else format_suggestion('', grammar.relations)}"
        )
    return matches


def _find_word_ids(corpus: Corpus, text: str) -> list[int]:
    """Return the ids of the words whose lemma is `text`, or else of those with the form `text`, attested or not."""
    spelling, words = normalize_text(unicodedata.normalize("NFC", text).strip()), corpus.words
    lemma_mask = words["folded"] == spelling
    form_ids = np.flatnonzero(corpus.forms["folded"] == spelling)
    inflections = corpus.inflections[corpus.inflections["form"].isin(form_ids)]
    # A capitalized plural that was tagged PROPN has its own lemma, which must not shadow the common noun.
    if (lemma_mask & (words["pos"] != "PROPN")).any():
        return np.flatnonzero(lemma_mask).tolist()
    if lemma_mask.any():
        return sorted({*np.flatnonzero(lemma_mask).tolist(), *inflections["word"]})
    if len(inflections):
        return sorted(set(inflections["word"]))
    readings = corpus.language.morphology.get_readings(spelling) if spelling else []
    return np.flatnonzero(words["folded"].isin({normalize_text(reading[0]) for reading in readings})).tolist()


def _build_output_rows(corpus: Corpus, pairs: pd.DataFrame) -> pd.DataFrame:
    lemmas, pos = (np.array([*corpus.words[name], ""], object) for name in ("lemma", "pos"))
    word_ids = pairs[["head", "dependent"]].to_numpy()
    quotations = extract_quotations(corpus, [occurrences[0] for occurrences in pairs["examples"]])
    rank_columns = [f"rank_{name}" for name in RANKED_COLUMNS]
    numeric_columns = ["frequency", *MEASURES, "documents", "sections", *MARGINALS, *rank_columns]
    rows = pairs[["text"]].assign(
        lemmas=lemmas[word_ids].tolist(),
        relation=pairs["relation"],
        **{name: pairs[name] for name in numeric_columns},
        pos=pos[word_ids].tolist(),
        preposition=lemmas[pairs["preposition"]],
        wording=pairs["wording"],
        publishable=pairs["publishable"],
        score=pairs["score"],
        example=list(map("".join, quotations.pieces)),
        source=corpus.documents["name"].to_numpy()[quotations.documents],
    )
    if len(corpus.names) > 1:
        rows["typical_of"] = np.array([*corpus.names, ""], object)[pairs["typical_of"]]
        counts = np.array(pairs["by_corpus"].tolist()).reshape(-1, len(corpus.names))
        for name, rates in zip(corpus.names, (1e6 * counts / np.maximum(corpus.sizes, 1)).T, strict=True):
            rows[f"per_million_{name}"] = rates
    return rows
