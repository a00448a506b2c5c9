"""The stage that counts the multiword terms that the corpus defines or abbreviates."""

import pandas as pd

from slovnik.analysis.results import DefinedTerms, Definitions
from slovnik.corpus.store import Corpus
from slovnik.query.phrase_lookup import count_sequences
from slovnik.runtime.workers import Workers


def count_defined_terms(corpus: Corpus, definitions: Definitions, workers: Workers) -> DefinedTerms:
    columns = ["key", "text", "words"]
    full_forms = definitions.abbreviations[[f"full_{name}" for name in columns]].set_axis(columns, axis=1)
    terms = pd.concat([definitions.definitions[columns], full_forms]).drop_duplicates("key")
    terms = terms[terms["words"].map(len) > 1].reset_index(drop=True)
    counts = count_sequences(corpus, [tuple(word_ids) for word_ids in terms["words"]], workers)
    return DefinedTerms(terms.join(counts.set_index("sequence"), how="inner").reset_index(drop=True))
