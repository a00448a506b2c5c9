"""The statistics of each candidate phrase, and the inputs of the scorer."""

from dataclasses import dataclass, replace
from functools import partial

import duckdb
import numpy as np
import pandas as pd

from slovnik.analysis.phrases.events import FLAGS, NO_WORD
from slovnik.analysis.phrases.grammar import MAX_TOKENS, load_phrase_grammar
from slovnik.analysis.phrases.spans import PhraseVocabulary
from slovnik.core.arrays import Floats, Ints, Mask
from slovnik.corpus.store import Corpus, Shard
from slovnik.query.measures import compute_phrase_mi
from slovnik.query.occurrences import locate_occurrences
from slovnik.query.sequences import find_sequences
from slovnik.runtime.workers import Workers

MIN_DOCUMENTS_FOR_DISPERSION = 50
MIN_SECTIONS_FOR_DISPERSION = 20
"""`spread` counts documents; in a corpus with too few, sections; with too few of both, occurrences."""
MIN_DISPERSION = 3
"""Suffix frequencies are counted only for candidates whose `spread` reaches this value."""
MAX_EVIDENCE_COUNT = 30
"""Counts are capped in the inputs, so that a large corpus does not make every candidate probable."""
SHARE_COLUMNS = (*FLAGS, "broken", "fixed", "same_before", "same_after", "same_governor", "exclusive", "bond")
MIN_RATIO = 0.001
MIN_NAME_CAPITAL_RATIO, MAX_NAME_LOWERCASE_RATIO = 0.3, 0.2
NEIGHBOR_COLUMNS = ("before", "after", "governor")
FUNCTION_POS = ("ADP", "CCONJ", "SCONJ", "PART", "DET", "PRON", "AUX")


@dataclass(frozen=True)
class PhraseFeatures:
    table: pd.DataFrame
    """The statistics, with `pos` and `wording`: the normalized forms, in which a verbal head is its lemma."""
    inputs: pd.DataFrame
    """The inputs of the scorer, with the same rows."""
    word_ids: Ints
    """One row per candidate, with NO_WORD for padding and punctuation."""


def compute_phrase_features(
    database: duckdb.DuckDBPyConnection,
    corpus: Corpus,
    vocabulary: PhraseVocabulary,
    min_frequency: int,
    workers: Workers,
) -> PhraseFeatures:
    """Compute the features, and create the table `occurrences` in `database` with the candidates' gapless events."""
    database.execute(f"""
        CREATE TABLE candidates AS SELECT phrase, sum(has_gap)::BIGINT AS gap_count FROM events
        GROUP BY phrase HAVING count(*) - sum(has_gap) >= {min_frequency};
        CREATE TABLE occurrences AS FROM events SEMI JOIN candidates USING (phrase) WHERE has_gap = 0
    """)
    flag_means = ", ".join(f"sum((flags >> {bit}) & 1)::BIGINT / count(*) AS {name}" for bit, name in enumerate(FLAGS))
    mode_ratios = ", ".join(f"coalesce(same_{name}, 0) / frequency AS same_{name}" for name in NEIGHBOR_COLUMNS)
    joins = " ".join(f"LEFT JOIN ({_build_mode_count_query(name)}) USING (phrase)" for name in NEIGHBOR_COLUMNS)
    features = database.sql(f"""
        WITH totals AS (
            SELECT phrase, min(shape) AS shape, count(*) AS frequency,
                count(DISTINCT {_select_dispersion_column(corpus)}) AS spread,
                min(head) AS head, {flag_means}
            FROM occurrences GROUP BY phrase
        ),
        spellings AS (
            SELECT phrase, is_citable, last_spelling, count(*) AS n, max(occurrence) AS best
            FROM occurrences GROUP BY ALL
        ),
        modes AS (SELECT phrase, is_citable, max(n) AS n, arg_max(best, (n, best)) AS best FROM spellings GROUP BY ALL),
        mode_totals AS (
            SELECT phrase, sum(n)::BIGINT AS mode_count, arg_max(best, is_citable) AS citation_occurrence,
                max(is_citable) = 1 AS is_citable
            FROM modes GROUP BY ALL
        )
        SELECT totals.*, gap_count / (gap_count + frequency) AS broken, citation_occurrence, is_citable,
            mode_count / frequency AS fixed, {mode_ratios}
        FROM totals JOIN candidates USING (phrase) JOIN mode_totals USING (phrase) {joins}
        ORDER BY phrase
    """).df()
    word_ids, form_ids = _read_tokens(corpus, features["citation_occurrence"].to_numpy(np.int64))
    frequency = features["frequency"]
    mean_narrative = (features["narrative"] * frequency).round().sum() / max(frequency.sum(), 1)
    features = features.assign(
        narrative=(features["narrative"] + mean_narrative) / 2,
        exclusive=frequency / _count_suffixes(corpus, vocabulary, features, word_ids, workers),
        **_compute_association_features(corpus, vocabulary, word_ids, frequency.to_numpy()),
        **_describe_wordings(corpus, vocabulary, features, word_ids, form_ids),
    )
    return PhraseFeatures(features, _build_inputs(corpus, vocabulary, features, word_ids, form_ids), word_ids)


def _describe_wordings(
    corpus: Corpus, vocabulary: PhraseVocabulary, features: pd.DataFrame, word_ids: Ints, form_ids: Ints
) -> dict[str, pd.Series]:
    """Return the columns `pos`, which is "" for a frozen phrase, and `wording`."""
    patterns = load_phrase_grammar(corpus.language).patterns
    is_inflected = features["shape"].isin([index for index, shape in enumerate(patterns) if not shape.is_frozen])
    head_offsets = features["head"].to_numpy(np.int64)
    head_ids = vocabulary.lexicon.canonical_word[word_ids[np.arange(len(word_ids)), head_offsets]]
    heads = corpus.words[["folded", "pos"]].take(head_ids).set_index(features.index)
    pos_tags = heads["pos"].where(is_inflected, "")
    wordings = pd.Series("", features.index, dtype="str")
    for offset in range(MAX_TOKENS):
        forms = corpus.forms["folded"].take(form_ids[:, offset]).set_axis(features.index)
        forms = forms.mask((pos_tags == "VERB") & (head_offsets == offset), heads["folded"])
        wordings += (" " + forms).where(word_ids[:, offset] != NO_WORD, "")
    return {"pos": pos_tags, "wording": wordings.str.lstrip()}


def _build_inputs(
    corpus: Corpus, vocabulary: PhraseVocabulary, features: pd.DataFrame, word_ids: Ints, form_ids: Ints
) -> pd.DataFrame:
    is_word, rows, frequency = word_ids != NO_WORD, np.arange(len(word_ids)), features["frequency"]
    is_content, head_offsets = _match_content_words(corpus, word_ids), features["head"].to_numpy(np.int64)
    spelling_frequency = np.bincount(vocabulary.spelling_by_form, corpus.forms["frequency"])
    form_counts = np.where(is_content, spelling_frequency[vocabulary.spelling_by_form[form_ids]], np.inf)
    general_logs = np.log10(vocabulary.lexicon.reference_frequency)[word_ids]
    weirdness_logs = np.log10(vocabulary.lexicon.weirdness.clip(MIN_RATIO))[word_ids]
    shape_names = np.array([*(shape.name for shape in load_phrase_grammar(corpus.language).patterns), ""])
    lemmas, pos_tags = corpus.words["folded"].array, corpus.words["pos"].array
    last_ids = word_ids[rows, is_word.cumsum(axis=1).argmax(axis=1)]
    categories = {
        "shape": shape_names[features["shape"]],
        "first_pos": pos_tags[word_ids[:, 0]],
        "last_pos": pos_tags[last_ids],
        "first_lemma": lemmas[word_ids[:, 0]],
        "last_lemma": lemmas[last_ids],
    }
    return features[[*SHARE_COLUMNS, "length", "cohesion", "log_dice", "echo", "vague"]].assign(
        evidence=np.log2(features["spread"].clip(upper=MAX_EVIDENCE_COUNT)),
        burstiness=np.log2(frequency / features["spread"]),
        log_bond=np.log2(features["bond"]),
        log_exclusive=np.log2(features["exclusive"].clip(MIN_RATIO)),
        form_bond=(frequency / form_counts.min(axis=1)).clip(upper=1),
        min_general=np.where(is_content, general_logs, np.inf).min(axis=1),
        max_general=np.where(is_content, general_logs, -np.inf).max(axis=1),
        weirdness=(weirdness_logs * is_content).sum(axis=1) / is_content.sum(axis=1),
        is_name=match_names(features),
        **_match_word_lists(corpus, word_ids, head_offsets),
        **{name: pd.Categorical(values) for name, values in categories.items()},
    )


def match_names(features: pd.DataFrame) -> pd.Series:
    """Whether each candidate is a noun phrase that is written with a capital."""
    is_capitalized = (features["capital"] >= MIN_NAME_CAPITAL_RATIO) & (features["small"] <= MAX_NAME_LOWERCASE_RATIO)
    return is_capitalized & features["pos"].isin(("NOUN", "PROPN"))


def _select_dispersion_column(corpus: Corpus) -> str:
    if len(corpus.documents) >= MIN_DOCUMENTS_FOR_DISPERSION:
        return "document"
    return "section" if len(corpus.sections) >= MIN_SECTIONS_FOR_DISPERSION else "first"


def _build_mode_count_query(column: str) -> str:
    """Return SQL that selects, as `same_<column>`, the frequency of each phrase's most frequent value of `column`."""
    subquery = f'SELECT phrase, "{column}", count(*) AS n FROM occurrences WHERE "{column}" <> {NO_WORD} GROUP BY ALL'
    return f"SELECT phrase, max(n) AS same_{column} FROM ({subquery}) GROUP BY phrase"


def _read_tokens(corpus: Corpus, occurrences: Ints) -> tuple[Ints, Ints]:
    """Return the word ids and the form ids of `occurrences`, in `MAX_TOKENS` columns."""
    word_ids, form_ids = np.full((2, len(occurrences), MAX_TOKENS), NO_WORD, np.int32)
    for spans in locate_occurrences(corpus, occurrences):
        tokens, last = spans.first[:, None] + np.arange(MAX_TOKENS), spans.last[:, None]
        span_word_ids = spans.shard.word[np.minimum(tokens, last)]
        word_ids[spans.rows] = np.where((tokens <= last) & corpus.is_word[span_word_ids], span_word_ids, NO_WORD)
        form_ids[spans.rows] = spans.shard.form[np.minimum(tokens, last)]
    return word_ids, form_ids


def _match_content_words(corpus: Corpus, word_ids: Ints) -> Mask:
    """In a phrase that has only function words, all of them count as content words."""
    is_word = word_ids != NO_WORD
    is_content = is_word & ~corpus.words["pos"].isin(FUNCTION_POS).to_numpy()[word_ids]
    return np.asarray(np.where(is_content.any(axis=1, keepdims=True), is_content, is_word))


def _compute_association_features(
    corpus: Corpus, vocabulary: PhraseVocabulary, word_ids: Ints, frequency: Ints
) -> dict[str, Ints | Floats | Mask]:
    is_word, lemma_counts = word_ids != NO_WORD, vocabulary.lemma_frequency[word_ids]
    corpus_size, word_count = max(corpus.size, 1), is_word.sum(axis=1)
    is_content = _match_content_words(corpus, word_ids)
    lemma_ids = np.where(is_content, vocabulary.lexicon.lemma[word_ids], NO_WORD)
    is_repeated = is_content & (np.tril(lemma_ids[:, :, None] == lemma_ids[:, None, :], -1)).any(axis=2)
    mutual_information = compute_phrase_mi(frequency, np.where(is_word, lemma_counts, corpus_size), corpus_size)
    return {
        "length": word_count,
        "mi": mutual_information,
        "cohesion": mutual_information / np.maximum(word_count - 1, 1),
        "bond": frequency / np.where(is_content, lemma_counts, corpus_size).min(axis=1),
        "log_dice": 14 + np.log2(frequency * is_content.sum(axis=1) / (lemma_counts * is_content).sum(axis=1)),
        "echo": is_repeated.any(axis=1),
        "vague": (is_content & ~vocabulary.lexicon.is_allowed[word_ids]).any(axis=1),
    }


def _match_word_lists(corpus: Corpus, word_ids: Ints, head_offsets: Ints) -> dict[str, Mask]:
    """Return two masks per word list: `<name>` if it contains any word of a candidate, `<name>_head` if the head."""
    unique_ids, inverse = np.unique(word_ids, return_inverse=True)
    lemmas = corpus.words["folded"].iloc[unique_ids]
    masks: dict[str, Mask] = {}
    for name, pattern in load_phrase_grammar(corpus.language).word_lists.items():
        is_member = lemmas.str.fullmatch(f"(?:{pattern})").to_numpy(bool)[inverse].reshape(word_ids.shape)
        is_member &= word_ids != NO_WORD
        masks |= {name: is_member.any(axis=1), f"{name}_head": is_member[np.arange(len(word_ids)), head_offsets]}
    return masks


def _count_suffixes(
    corpus: Corpus, vocabulary: PhraseVocabulary, features: pd.DataFrame, word_ids: Ints, workers: Workers
) -> Floats:
    """Return the corpus frequency of each candidate's suffix: the lemmas after its head, or else its first word.

    The suffix of a shape with context is the whole phrase, so that its occurrences in other contexts are counted.
    The frequency is infinite for a candidate below `MIN_DISPERSION`, and for a closed-class phrase.
    """
    has_context = np.array([shape.has_context for shape in load_phrase_grammar(corpus.language).patterns], bool)
    rows = np.flatnonzero((features["shape"] >= 0) & (features["spread"] >= MIN_DISPERSION))
    head_offsets = features["head"].to_numpy(np.int64)[rows]
    is_head_last = head_offsets == (word_ids[rows] != NO_WORD).sum(axis=1) - 1
    starts = np.select([has_context[features["shape"].to_numpy()[rows]], is_head_last], [0, 1], head_offsets + 1)
    suffixes = [
        tuple(word_id for word_id in phrase_word_ids[start:] if word_id != NO_WORD)
        for phrase_word_ids, start in zip(word_ids[rows].tolist(), starts.tolist(), strict=True)
    ]
    multiword_suffixes = sorted({suffix for suffix in suffixes if len(suffix) > 1})
    lemma_by_word = vocabulary.lexicon.lemma
    sequences = [lemma_by_word[list(suffix)].tolist() for suffix in multiword_suffixes]
    shard_counts = corpus.map_shards(partial(_count_sequences, lemma_by_word, sequences), workers)
    count_by_suffix = dict(zip(multiword_suffixes, sum(shard_counts, np.zeros(len(sequences))), strict=True))
    frequencies = np.full(len(features), np.inf)
    frequencies[rows] = [count_by_suffix.get(suffix) or vocabulary.lemma_frequency[suffix[0]] for suffix in suffixes]
    return frequencies


def _count_sequences(lemma_by_word: Ints, sequences: list[list[int]], shard: Shard) -> Ints:
    matches = find_sequences(sequences, replace(shard, word=lemma_by_word[shard.word]))
    return np.bincount(matches.sequence, minlength=len(sequences))
