"""The source sentence and document of each relation, for listings."""

import numpy as np
import pandas as pd

from slovnik.corpus.store import Corpus
from slovnik.linguistics.examples.quotations import extract_quotations


def add_evidence_columns(corpus: Corpus, relations: pd.DataFrame) -> pd.DataFrame:
    """Add to `relations` the columns evidence (the sentence, preceded by the lead-in of its list) and document.

    Both are empty for nesting, which no sentence states.
    """
    evidence, document_names = (np.full(len(relations), "", object) for _ in range(2))
    for column, separator in (("lead_in", " "), ("occurrence", "")):
        has_sentence = (relations[column] >= 0).to_numpy()
        quotations = extract_quotations(corpus, relations[column][has_sentence], truncate=False)
        evidence[has_sentence] += np.array(["".join(pieces) + separator for pieces in quotations.pieces], object)
        document_names[has_sentence] = corpus.documents["name"].to_numpy()[quotations.documents]
    return relations.assign(evidence=evidence, document=document_names)
