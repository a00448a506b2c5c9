"""The definition candidates of a development corpus, with their features and the keys of their labels."""

from dataclasses import dataclass

import pandas as pd

from slovnik.analysis.definitions.lexical_features import compute_lexical_features
from slovnik.analysis.definitions.mentions import add_mention_features
from slovnik.analysis.definitions.scoring import describe_candidates, list_terms, prepare_scoring
from slovnik.core.arrays import Ints
from slovnik.corpus.padding import pad_shard
from slovnik.linguistics.context_features import TokenContext, concatenate_features
from slovnik.linguistics.noun_phrases import Chunks
from slovnik.pipeline import Pipeline
from training.scoring.labels import Examples, hash_sentence


@dataclass(frozen=True)
class CorpusExamples:
    examples: Examples
    """The columns of `rows` are those of `list_terms`, and sentence (a hash), term, lemmas, text and file."""
    filter_columns: list[str]
    """The features that the filter sees."""
    document_word_counts: Ints


def collect_candidates(pipeline: Pipeline) -> CorpusExamples:
    """Return every candidate, with all features except those that depend on the filter."""
    corpus, workers = pipeline.corpus, pipeline.workers
    inputs = prepare_scoring(corpus, pipeline.settings.definitions, workers)
    feature_tables, row_tables = [], []
    for shard in corpus.iter_shards():
        chunks = Chunks(pad_shard(shard))
        context = TokenContext(chunks, inputs.reference_frequencies)
        positions = range(shard.first_token, shard.first_token + len(shard))
        candidates, sentence_features = describe_candidates(inputs, context, positions)
        feature_tables.append(sentence_features.join(compute_lexical_features(context, candidates.table)))
        row_tables.append(list_terms(chunks.shard, candidates.table).join(_quote_candidates(chunks, candidates.table)))
    rows, lemmas = pd.concat(row_tables, ignore_index=True), corpus.words["folded"].tolist()
    features = concatenate_features(feature_tables)
    examples = Examples(
        add_mention_features(features, rows, corpus, inputs.reference_frequencies, workers),
        rows.assign(
            lemmas=[" ".join(lemmas[word] for word in words) for words in rows["words"]],
            file=corpus.documents["name"].to_numpy()[rows["document"]],
        ),
    )
    return CorpusExamples(examples, list(sentence_features), corpus.documents["words"].to_numpy(copy=True))


def _quote_candidates(chunks: Chunks, table: pd.DataFrame) -> pd.DataFrame:
    shard, texts = chunks.shard, chunks.shard.sentences.text.to_pylist()
    sentences, first_sentences, last_sentences = (
        shard.sentence[table[column]].tolist() for column in ("head", "text_first", "text_last")
    )
    spans = zip(sentences, shard.start[table["first"]].tolist(), shard.end[table["last"]].tolist(), strict=True)
    return pd.DataFrame(
        {
            "sentence": [hash_sentence(texts[sentence]) for sentence in sentences],
            "term": [texts[sentence][start:end] for sentence, start, end in spans],
            "text": [" ".join(texts[a : b + 1]) for a, b in zip(first_sentences, last_sentences, strict=True)],
        }
    )
