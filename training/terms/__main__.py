"""Rebuild the shipped term rankers and filters: python -m training.terms [--data ../shared/data]"""

import pandas as pd
from threadpoolctl import threadpool_limits

from slovnik.analysis.terms.model import FILTER_FILE, RANKER_FILE
from slovnik.core.language_codes import GENERIC_PACKAGE_NAME, LANGUAGES_DIRECTORY
from slovnik.core.scorer import save_scorer
from training.scoring.corpora import create_argument_parser
from training.terms.examples import SAMPLE_SHARES_BY_CORPUS, build_examples
from training.terms.rankers import train_english, train_generic, train_russian


def train_scorers(examples_by_corpus: dict[str, pd.DataFrame]) -> None:
    """Fit and save the scorers of every language."""
    russian, english = (
        pd.concat(examples for name, examples in examples_by_corpus.items() if name.startswith(code))
        for code in ("ru", "en")
    )
    scorers = {"ru": train_russian(russian), GENERIC_PACKAGE_NAME: train_generic(russian)}
    scorers["en"] = train_english(english, scorers[GENERIC_PACKAGE_NAME].ranker)
    for name, (ranker, term_filter) in scorers.items():
        save_scorer(ranker, LANGUAGES_DIRECTORY / name / "models" / RANKER_FILE)
        save_scorer(term_filter, LANGUAGES_DIRECTORY / name / "models" / FILTER_FILE)


def main() -> None:
    arguments = create_argument_parser(__doc__).parse_args()
    with threadpool_limits(1):
        train_scorers({name: build_examples(name, arguments.data, arguments.work) for name in SAMPLE_SHARES_BY_CORPUS})


if __name__ == "__main__":
    main()
