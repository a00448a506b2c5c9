"""Agreement of `slovnik similar` with the RUSSE judgements: python -m benchmarks.similarity [DATA]"""

import json
import sys
from pathlib import Path

import pandas as pd
from sklearn.metrics import roc_auc_score

from slovnik.analysis.similarity import compute_pair_similarity
from slovnik.core.identity import normalize_text
from slovnik.pipeline import open_pipeline
from slovnik.runtime.project import load_project

MIN_FREQUENCY = 20


def main(data_directory: Path) -> None:
    with open_pipeline(load_project([data_directory / "corpora/ru-fiction"])) as pipeline:
        corpus, thesaurus = pipeline.corpus, pipeline.get_thesaurus().load()
        contexts = pipeline.get_contexts().load()
        frequencies = corpus.words.groupby("folded")["frequency"].sum()
        for name in ("hj", "rt-test", "ae2-test"):
            gold_pairs = pd.read_csv(data_directory / f"relations/{name}.csv")
            words = gold_pairs[["word1", "word2"]]
            gold_pairs = gold_pairs[
                (words.map(lambda word: frequencies.get(normalize_text(word), 0)) >= MIN_FREQUENCY).all(axis=1)
            ].reset_index(drop=True)
            scores = compute_pair_similarity(corpus, thesaurus, contexts, gold_pairs[list(words)].to_numpy().tolist())
            for column in ("similarity", "interchangeability"):
                predicted_scores = scores[column].fillna(0)
                metric = (
                    {"spearman": round(gold_pairs["sim"].corr(predicted_scores, "spearman"), 3)}
                    if name == "hj"
                    else {"auc": round(roc_auc_score(gold_pairs["sim"], predicted_scores), 3)}
                )
                print(json.dumps({"set": name, "pairs": len(gold_pairs), "score": column} | metric))


if __name__ == "__main__":
    main(Path(sys.argv[1] if len(sys.argv) > 1 else "../shared/data"))
