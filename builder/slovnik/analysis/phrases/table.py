"""The set phrase stage: score the candidates, drop nested fragments, then count and cite the rest."""

from collections import Counter
from functools import partial
from itertools import islice

import duckdb
import numpy as np
import pandas as pd
import pyarrow as pa

from slovnik.analysis.phrases.events import NO_WORD, extract_phrase_events
from slovnik.analysis.phrases.features import PhraseFeatures, compute_phrase_features
from slovnik.analysis.phrases.grammar import load_phrase_grammar
from slovnik.analysis.phrases.scoring import classify_phrases, match_scored_candidates, predict_probabilities
from slovnik.analysis.phrases.spans import CLOSED_CLASS_ID, PhraseVocabulary, build_phrase_vocabulary
from slovnik.analysis.results import Phrases, Terms
from slovnik.core.arrays import Ints
from slovnik.core.identity import build_entry_key, build_frozen_key
from slovnik.corpus.store import Corpus
from slovnik.linguistics.citation.phrases import build_citation_forms, get_surface_forms
from slovnik.query.counting import count_occurrences, open_event_database
from slovnik.query.document_counts import count_by_document, select_items
from slovnik.query.word_lookup import match_stop_words
from slovnik.runtime.settings import PhraseSettings, Thresholds
from slovnik.runtime.workers import Workers

COLUMNS = ["key", "text", "kind", "pos", "words", "frequency", "documents", "sections", "by_corpus", "examples"]
MIN_INDEPENDENT_RATIO = 0.25
"""A phrase is a fragment unless this ratio of its occurrences lie outside longer phrases."""


def find_phrases(
    corpus: Corpus, terms: Terms, thresholds: Thresholds, options: PhraseSettings, workers: Workers
) -> Phrases:
    vocabulary = build_phrase_vocabulary(corpus, thresholds.min_frequency)
    with open_event_database(corpus, partial(extract_phrase_events, vocabulary), workers) as database:
        features = compute_phrase_features(database, corpus, vocabulary, thresholds.min_frequency, workers)
        phrases = features.table.assign(key=build_candidate_keys(corpus, vocabulary, features))
        phrases["probability"] = predict_probabilities(features, corpus.language, options.model)
        term_keys = terms.terms.loc[terms.terms["is_term"], "key"]
        phrases["kind"] = classify_phrases(phrases, term_keys, load_phrase_grammar(corpus.language))
        phrases = _drop_fragments(database, phrases[phrases["kind"] != ""], thresholds.min_frequency)
        is_stop_word = match_stop_words(corpus, thresholds)[features.word_ids] & (features.word_ids != NO_WORD)
        keep_mask = phrases["length"] <= options.max_words
        keep_mask &= phrases["frequency"] <= (thresholds.max_frequency or np.inf)
        phrases = phrases[keep_mask & ~is_stop_word.any(axis=1)[phrases.index]]
        database.register("selected", phrases[["phrase"]])
        source = "(FROM occurrences SEMI JOIN selected USING (phrase))"
        counts = count_occurrences(database, corpus, ["phrase"], source=source)
        by_document = count_by_document(database, "phrase", source)
    word_ids = features.word_ids[phrases.index]
    phrases = phrases.drop(columns="frequency").merge(counts, on="phrase")
    table = _add_citation_columns(corpus, vocabulary, phrases, word_ids, workers).assign(
        mi=phrases["mi"],
        score=(phrases["cohesion"].clip(lower=0) * np.log2(1 + phrases["spread"])).round(6),
        listed=phrases["shape"] == CLOSED_CLASS_ID,
    )
    table = table.sort_values(["shape", "frequency", "phrase"], ascending=[True, False, True]).drop_duplicates("key")
    table = table.drop_duplicates("text").sort_values(["score", "key"], ascending=[False, True], ignore_index=True)
    return Phrases(table[[*COLUMNS, "mi", "score", "listed", "phrase"]], select_items(by_document, table["phrase"]))


def list_scored_candidates(corpus: Corpus, min_frequency: int, workers: Workers) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Return the candidates that the scorer decides, with their `key`, and their inputs. Training reads them."""
    vocabulary = build_phrase_vocabulary(corpus, min_frequency)
    with open_event_database(corpus, partial(extract_phrase_events, vocabulary), workers) as database:
        features = compute_phrase_features(database, corpus, vocabulary, min_frequency, workers)
    is_scored = match_scored_candidates(features.table, load_phrase_grammar(corpus.language))
    table = features.table.assign(key=build_candidate_keys(corpus, vocabulary, features))
    return table[is_scored].reset_index(drop=True), features.inputs[is_scored].reset_index(drop=True)


def build_candidate_keys(corpus: Corpus, vocabulary: PhraseVocabulary, features: PhraseFeatures) -> pd.Series:
    """Return the entry key of each candidate: by lemmas if it inflects, and otherwise by its wording."""
    table, lemmas = features.table, corpus.words["lemma"].take(vocabulary.lexicon.canonical_word).tolist()
    keys = [
        build_entry_key((lemmas[word_id] for word_id in word_ids if word_id != NO_WORD), pos)
        if pos
        else build_frozen_key(wording.split())
        for word_ids, pos, wording in zip(
            features.word_ids.tolist(), table["pos"].tolist(), table["wording"].tolist(), strict=True
        )
    ]
    return pd.Series(keys, table.index, dtype="str")


def _drop_fragments(database: duckdb.DuckDBPyConnection, phrases: pd.DataFrame, min_frequency: int) -> pd.DataFrame:
    """Drop the `phrases` with too few occurrences outside longer ones. For equal spans, the earlier shape is longer."""
    database.register("classified", phrases[["phrase"]])
    nested_counts = database.sql("""
        WITH spans AS MATERIALIZED (
            SELECT phrase, shape, first, length FROM occurrences SEMI JOIN classified USING (phrase)
        ),
        enclosing AS (
            SELECT shape, length, first + length AS stop, unnest(range(first, first + length)) AS token FROM spans
        )
        SELECT phrase, count(*) AS nested_count FROM spans SEMI JOIN enclosing
        ON token = spans.first AND spans.first + spans.length <= stop
            AND (spans.length < enclosing.length OR spans.shape > enclosing.shape)
        GROUP BY phrase
    """).df()
    nested_count = phrases["phrase"].map(nested_counts.set_index("phrase")["nested_count"]).fillna(0)
    independent_count = phrases["frequency"] - nested_count
    return phrases[independent_count >= np.maximum(MIN_INDEPENDENT_RATIO * phrases["frequency"], min_frequency)]


def _add_citation_columns(
    corpus: Corpus, vocabulary: PhraseVocabulary, phrases: pd.DataFrame, word_ids: Ints, workers: Workers
) -> pd.DataFrame:
    """Return `phrases` with the columns `text` and `words`, and the `key` of a frozen phrase in its final spelling."""
    grammar = load_phrase_grammar(corpus.language)
    is_closed_class, is_inflected = (phrases["shape"] == CLOSED_CLASS_ID).to_numpy(), (phrases["pos"] != "").to_numpy()
    is_frozen = ~is_closed_class & ~is_inflected
    canonical_ids = np.where(
        is_inflected[:, None] & (word_ids != NO_WORD), vocabulary.lexicon.canonical_word[word_ids], word_ids
    )
    # A verb phrase is cited from `citation_occurrence` alone, because negation changes the case of its object.
    occurrences = pd.Series(
        [
            [occurrence] if pos == "VERB" else sorted({occurrence, *examples})
            for pos, occurrence, examples in zip(
                phrases["pos"], phrases["citation_occurrence"], phrases["examples"], strict=True
            )
        ]
    )

    texts = np.empty(len(phrases), object)
    texts[is_closed_class] = [grammar.closed_class_phrases[index].text for index in phrases["phrase"][is_closed_class]]
    frozen_examples = phrases["examples"][is_frozen].tolist()
    if corpus.language.has_inflection:
        texts[is_frozen] = _select_frozen_spellings(corpus, frozen_examples)
    else:
        texts[is_frozen] = build_citation_forms(corpus, frozen_examples, workers)
    texts[is_inflected] = build_citation_forms(corpus, occurrences[is_inflected].tolist(), workers)
    is_name = (phrases["kind"] == "name").to_numpy()
    texts[is_name] = [text[0].upper() + text[1:] for text in texts[is_name]]
    id_lists = [[word_id for word_id in row if word_id != NO_WORD] for row in canonical_ids.tolist()]
    keys = [
        key if pos else build_frozen_key(text.split())
        for key, pos, text in zip(phrases["key"], phrases["pos"], texts, strict=True)
    ]
    return phrases.assign(
        key=pd.array(keys, "str"),
        text=pd.array(texts, "str"),
        words=pa.array(id_lists, pa.list_(pa.int32())).to_pandas(),
    )


def _select_frozen_spellings(corpus: Corpus, examples: list[Ints]) -> list[str]:
    """Return the most frequent lowercase spelling in each array of `examples`; `preferred_letters` take precedence."""
    preferred_letters = set(corpus.language.resources.phrases.preferred_letters)
    surface_forms = get_surface_forms(corpus, [occurrence for occurrences in examples for occurrence in occurrences])
    spellings = (" ".join(text.lower().replace("\u0301", "").split()) for text in surface_forms)
    spelling_counts = [Counter(islice(spellings, len(occurrences))) for occurrences in examples]
    best_spellings = [
        max(counts, key=lambda text: (not preferred_letters.isdisjoint(text), counts[text], text))
        for counts in spelling_counts
    ]
    restore_spelling = corpus.language.inflection.restore_spelling
    return [" ".join(restore_spelling(word, word, "") for word in text.split()) for text in best_spellings]
