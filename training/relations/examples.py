"""The candidate relations of a development corpus, with their features and the keys of their labels."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd

from slovnik.analysis.relations.candidates import SIDES, list_candidates
from slovnik.analysis.relations.features import compute_statement_features
from slovnik.analysis.relations.nesting import compute_nesting_features, list_nested_pairs
from slovnik.corpus.store import Corpus
from slovnik.pipeline import Pipeline, open_pipeline
from slovnik.query.occurrences import locate_occurrences
from slovnik.runtime.project import load_project
from training.scoring.labels import Examples, hash_sentence


def collect_statements(pipeline: Pipeline) -> Examples:
    """Return every stated candidate. `rows` has the columns of `list_candidates` and of `_quote_arguments`.

    A label's key is sentence (the hash of the source's sentence), relation, source_form and target_form.
    """
    corpus, workers = pipeline.corpus, pipeline.workers
    definitions, terms = pipeline.get_definitions().load(), pipeline.get_terms().load()
    candidates = list_candidates(corpus, definitions, terms, pipeline.settings.relations, workers)
    rows = candidates.join([_quote_arguments(corpus, candidates, side) for side in SIDES])
    return Examples(
        compute_statement_features(corpus, candidates, definitions, terms, workers),
        rows.assign(sentence=rows["source_sentence"].map(hash_sentence)),
    )


def _quote_arguments(corpus: Corpus, candidates: pd.DataFrame, side: str) -> pd.DataFrame:
    """Return the columns form, sentence and file of the arguments on `side`, with `side` as a prefix."""
    forms, sentences, files = (np.empty(len(candidates), object) for _ in range(3))
    for location in locate_occurrences(corpus, candidates[f"{side}_occurrence"]):
        shard, indices = location.shard, location.shard.sentence[location.first]
        sentences[location.rows] = texts = shard.sentences.text.take(indices).to_pylist()
        spans = zip(texts, shard.start[location.first], shard.end[location.last], strict=True)
        forms[location.rows] = [text[start:end] for text, start, end in spans]
        files[location.rows] = corpus.documents["name"].to_numpy()[shard.sentences.document[indices]]
    return pd.DataFrame({"form": forms, "sentence": sentences, "file": files}, dtype="str").add_prefix(f"{side}_")


def collect_nested_pairs(pipeline: Pipeline) -> Examples:
    """Return every nested pair. A label's key is the lowercase citation forms, term and genus."""
    definitions, terms = pipeline.get_definitions().load(), pipeline.get_terms().load()
    pairs = list_nested_pairs(pipeline.corpus, definitions, terms, pipeline.thresholds.min_frequency)
    rows = pd.DataFrame({"term": pairs["source_text"].str.lower(), "genus": pairs["target_text"].str.lower()})
    features = compute_nesting_features(pipeline.corpus, pairs, definitions, terms) if len(pairs) else pd.DataFrame()
    return Examples(features, rows)


def collect_written_examples(code: str) -> Examples:
    """Return the labelled candidates of the short model-written sentences in the language `code`.

    The corpora have few statements as brief as those of a manual. Each line is a document, in which square brackets
    mark the sources and braces the targets.
    """
    lines = (Path(__file__).parent / f"written-{code}.txt").read_text("utf-8").splitlines()
    with TemporaryDirectory() as name:
        text_paths = [Path(name) / f"{index}.txt" for index in range(len(lines))]
        for path, line in zip(text_paths, lines, strict=True):
            path.write_text(re.sub(r"[][{}]", "", line).replace(r"\n", "\n"), "utf-8")
        project = load_project(
            text_paths, overrides={"language": code, "machine.jobs": 1}, working_directory=Path(name)
        )
        with open_pipeline(project) as pipeline:
            examples = collect_statements(pipeline)
    labels = [
        f"[{row.source_form}]" in (line := lines[int(Path(row.source_file).stem)]) and f"{{{row.target_form}}}" in line
        for row in examples.rows.itertuples()
    ]
    return Examples(examples.features, examples.rows.assign(label=list(map(float, labels))))
