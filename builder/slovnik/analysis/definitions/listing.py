"""The rows of `slovnik definitions`."""

import pandas as pd

from slovnik.analysis.results import Definitions
from slovnik.corpus.store import Corpus
from slovnik.linguistics.citation.phrases import build_citation_forms
from slovnik.linguistics.examples.quotations import extract_quotations
from slovnik.query.phrase_lookup import count_sequences
from slovnik.runtime.workers import Workers


def list_definitions(
    corpus: Corpus, definitions: Definitions, include_alternatives: bool, workers: Workers
) -> pd.DataFrame:
    """Return the columns term, definition, score, source, frequency, pattern and evidence, by descending score."""
    table = definitions.definitions
    if include_alternatives:
        alternatives = definitions.alternatives
        citation_forms = build_citation_forms(corpus, alternatives[["occurrence"]].to_numpy().tolist(), workers)
        table = pd.concat([table, alternatives.assign(text=citation_forms)], ignore_index=True)
    sequence_ids, sequences = pd.factorize(table["words"].map(tuple))
    frequencies = count_sequences(corpus, list(sequences), workers).set_index("sequence")["frequency"]
    quotations = extract_quotations(corpus, table["occurrence"], truncate=False)
    return pd.DataFrame(
        {
            "term": table.groupby("key")["text"].transform("first"),
            "definition": table["definition"],
            "score": table["confidence"],
            "source": corpus.documents["name"].to_numpy()[quotations.documents],
            "frequency": frequencies.loc[sequence_ids].to_numpy(),
            "pattern": table["pattern"],
            "evidence": list(map("".join, quotations.pieces)),
        }
    )
