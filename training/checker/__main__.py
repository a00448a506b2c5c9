"""Rebuild the checker's general-language counts and its scorers: python -m training.checker [--lang CODE]"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
import pandas as pd

from slovnik.checker.complements.counts import get_general_counts_path
from slovnik.checker.complements.extraction import KEY_COLUMNS, OCCURRENCE_FRAME
from slovnik.checker.complements.lexicon import load_lexicon
from slovnik.checker.complements.scoring import FINDER_BY_KIND, get_scorer_path, rank_corrections
from slovnik.core.arrays import Floats
from slovnik.core.language import Language
from slovnik.core.scorer import save_scorer
from slovnik.languages import get_language
from training.checker.corruption import load_confusions
from training.checker.examples import CLEAN, Examples, build_examples
from training.checker.sources import Source, concatenate_tables
from training.scoring.corpora import create_argument_parser, open_corpus
from training.scoring.fitting import FitConfig, fit_calibrated_scorer


class CorpusRole(NamedTuple):
    reference_word_count: int
    """The size of the reference corpus against which its examples are made, or 0 if it gives none."""
    fold: int = 0
    """Calibration leaves out one fold at a time."""
    is_general: bool = True
    """Whether the shipped counts include it."""


ROLE_BY_CORPUS = {
    # The counts lack ru-law, so that the benchmark shows how the checker does on a subject that they do not cover.
    "ru-law": CorpusRole(450_000, 1, is_general=False),
    "ru-opencorpora": CorpusRole(350_000, 0),
    "ru-fiction-2m": CorpusRole(400_000, 0),
    "ru-encyclopedias-400k": CorpusRole(200_000, 1),
    "ru-linguistics-train": CorpusRole(100_000, 1),
    "en-anatomy": CorpusRole(200_000, 0),
    "en-economics": CorpusRole(450_000, 1),
    "en-psychology": CorpusRole(100_000, 1),
    "en-sociology": CorpusRole(450_000, 0),
    "en-web": CorpusRole(0),
}
MIN_LEMMA_COUNT = 3
"""Rarer lemmas are mostly names and annotation errors."""
TYPICAL_ERROR_WEIGHT, OTHER_ERROR_WEIGHT, TYPICAL_VERB_WEIGHT = 1.3, 0.4, 9.0
FIT_CONFIG = FitConfig(network_count=2, hidden_unit_count=24, epochs=20, network_l2_penalty=0.3, linear_l2_penalty=1)
THRESHOLDS = [0.5, 0.6, 0.7, 0.8, 0.9]


def write_general_counts(sources: Mapping[str, Source], language: Language) -> None:
    """Add up the counts of `sources`, with aspect partners as one head and without the rare lemmas."""
    table = concatenate_tables([source.counts for name, source in sources.items() if ROLE_BY_CORPUS[name].is_general])
    occurrences = table[table["frame"] == OCCURRENCE_FRAME].groupby("noun")["count"].sum()
    rare_lemmas = occurrences.index[occurrences < MIN_LEMMA_COUNT]
    table = table[~table["head"].isin(rare_lemmas) & ~table["noun"].isin(rare_lemmas)]
    table = table.assign(head=table["head"].map(load_lexicon(language).get_lexeme).astype("category"))
    table = table.groupby(KEY_COLUMNS, observed=True, as_index=False)[["count"]].sum()
    table = table.astype(dict.fromkeys(KEY_COLUMNS, "str"))
    table.to_parquet(get_general_counts_path(language), index=False, compression="zstd", compression_level=9)


def build_corpus_examples(name: str, sources: Mapping[str, Source]) -> Examples:
    """The general counts omit the reference corpus and the clean text, as they omit those of a user."""
    tables = [
        source.remainder_counts if source_name == name else source.counts
        for source_name, source in sources.items()
        if ROLE_BY_CORPUS[source_name].is_general
    ]
    return build_examples(sources[name], tables)


def train_scorer(kind: str, examples_by_corpus: Mapping[str, Examples], language: Language) -> pd.DataFrame:
    """Fit and save the scorer of `kind`. Return the rows with their corpus and their out-of-fold probability."""
    candidates = {name: examples.candidates_by_kind[kind] for name, examples in examples_by_corpus.items()}
    rows = pd.concat([rows.assign(corpus=name) for name, (rows, _) in candidates.items()], ignore_index=True)
    tables = [features for _, features in candidates.values()]
    category_types = dict.fromkeys(tables[0].select_dtypes("category"), "category")
    features = pd.concat(tables, ignore_index=True).astype(category_types)
    folds = rows["corpus"].map({name: role.fold for name, role in ROLE_BY_CORPUS.items()})
    typical_verbs = load_confusions(language)["typical_verbs"].split()
    labels, weights = rows["label"].to_numpy(), _weight_rows(rows, features, typical_verbs)
    scorer, probabilities = fit_calibrated_scorer(features, labels, folds, weights, FIT_CONFIG)
    save_scorer(scorer, get_scorer_path(language, kind))
    return rows.assign(kind=kind, probability=probabilities)


def _weight_rows(rows: pd.DataFrame, features: pd.DataFrame, typical_verbs: list[str]) -> Floats:
    """Favor the errors in a phrase of `checker.yml`. Another wording of any other phrase is often no error."""
    is_listed = features.filter(["offered_is_listed", "is_offered_governed"]).any(axis=1)
    is_attribute = features.filter(["is_attribute"]).any(axis=1) & features["head_is_passive_participle"]
    is_typical = (is_listed & ~is_attribute & (rows["label"] > 0)).groupby([rows["corpus"], rows["error"]])
    factors = np.where(is_typical.transform("any"), TYPICAL_ERROR_WEIGHT, OTHER_ERROR_WEIGHT)
    factors *= np.where(is_typical.transform("any") & features["written"].isin(typical_verbs), TYPICAL_VERB_WEIGHT, 1)
    return np.asarray(rows["weight"] * np.where(rows["error"] == CLEAN, 1, factors))


def format_validation(rows: pd.DataFrame, examples_by_corpus: Mapping[str, Examples]) -> str:
    """Tabulate «share of the synthetic errors found/false alarms in 2,000 words» at each of `THRESHOLDS`."""
    cells_by_corpus = {}
    for name, examples in examples_by_corpus.items():
        corpus_rows = rows[rows["corpus"] == name]
        alarms = rank_corrections(corpus_rows[corpus_rows["error"] == CLEAN])["error_probability"]
        hits = corpus_rows[corpus_rows["error"] != CLEAN].groupby("error")["probability"].sum()
        cells_by_corpus[name] = [
            f"{(hits >= threshold).sum() / examples.error_count:.2f}/"
            f"{(alarms >= threshold).sum() * 2000 / examples.clean_word_count:.2f}"
            for threshold in THRESHOLDS
        ]
    return str(pd.DataFrame(cells_by_corpus, index=THRESHOLDS).T.to_string())


def main() -> None:
    codes = sorted({name[:2] for name in ROLE_BY_CORPUS})
    parser = create_argument_parser(__doc__)
    parser.add_argument("--lang", choices=codes, help="train only this language")
    arguments = parser.parse_args()
    for code in [arguments.lang] if arguments.lang else codes:
        language, sources = get_language(code), {}
        roles = {name: role for name, role in ROLE_BY_CORPUS.items() if name.startswith(code)}
        for name, role in roles.items():
            with open_corpus(name, arguments.data, arguments.work) as pipeline:
                sources[name] = Source.from_corpus(pipeline.corpus, role.reference_word_count)
        write_general_counts(sources, language)
        examples = {name: build_corpus_examples(name, sources) for name in roles if roles[name].reference_word_count}
        rows = pd.concat([train_scorer(kind, examples, language) for kind in FINDER_BY_KIND], ignore_index=True)
        print(format_validation(rows, examples))


if __name__ == "__main__":
    main()
