"""Train the definition models of a language, and print their precision and recall on each left-out corpus."""

from dataclasses import replace
from pathlib import Path

from slovnik.analysis.definitions.scoring import FILTER_FILE, SCORER_FILE
from slovnik.core.scorer import save_scorer
from slovnik.languages import get_language
from training.definitions.examples import CorpusExamples, collect_candidates
from training.definitions.fitting import fit_definition_models
from training.definitions.glossaries import compare_with_glossary
from training.definitions.report import format_report
from training.definitions.written import collect_written_examples
from training.scoring.corpora import create_argument_parser, open_corpus
from training.scoring.labels import add_labels

CORPORA = {
    "en": ("en-anatomy", "en-economics", "en-psychology", "en-web-100k", "en-sociology"),
    "ru": (
        *("ru-law", "ru-law-more-400k", "ru-encyclopedias", "ru-linguistics-train"),
        *("ru-opencorpora-400k", "ru-fiction-100k"),
    ),
}


def collect_examples(name: str, data_directory: Path, work_directory: Path) -> CorpusExamples:
    with open_corpus(name, data_directory, work_directory) as pipeline:
        collected = collect_candidates(pipeline)
    rows = collected.examples.rows.assign(corpus=name)
    if (glossary_path := data_directory / "textbooks" / name / "glossary.jsonl").exists():
        rows = rows.join(compare_with_glossary(rows, glossary_path))
    labels_path = Path(__file__).parent / f"{name[:2]}.csv"
    return replace(collected, examples=add_labels(replace(collected.examples, rows=rows), labels_path))


def main() -> None:
    parser = create_argument_parser(__doc__)
    parser.add_argument("language", choices=list(CORPORA))
    arguments = parser.parse_args()
    corpora = [collect_examples(name, arguments.data, arguments.work) for name in CORPORA[arguments.language]]
    models = fit_definition_models([*corpora, collect_written_examples(arguments.language)])
    directory = get_language(arguments.language).models_directory
    save_scorer(models.filter, directory / FILTER_FILE)
    save_scorer(models.scorer, directory / SCORER_FILE)
    print(format_report(models.predictions))


if __name__ == "__main__":
    main()
