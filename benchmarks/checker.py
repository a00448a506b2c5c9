"""Measures the false positive rate of `slovnik check` and its correction rate on injected word substitutions.

python -m benchmarks.checker [--develop] [DATA]

The dictionary is built from ru-law and the text is from ru-law-more. The checker was tuned on `DEVELOPMENT_FILES`;
results are reported on the other files. `--develop` also measures `DEVELOPMENT_ERRORS_FILE` on its own corpora.
"""

import argparse
import random
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import islice
from pathlib import Path

import pandas as pd

from slovnik.checker import ReferenceData, check_paragraphs, read_input_text
from slovnik.checker.input_text import Sentence, annotate_paragraphs
from slovnik.core.identity import normalize_text
from slovnik.languages import get_language
from slovnik.languages.ru.lexicon import get_analyzer
from slovnik.pipeline import Pipeline, open_pipeline
from slovnik.runtime.project import load_project
from slovnik.runtime.workers import Workers
from training.scoring.corpora import open_corpus

DEVELOPMENT_FILES = ("air", "budget", "civil-procedure", "criminal", "forest", "merchant-shipping")
WORK_DIRECTORY = Path(".slovnik/training")
PARAGRAPH_COUNT = 4000
SUBSTITUTION_COUNT = 1000
LEARNER_ERRORS_FILE = Path(__file__).with_name("learner_errors.tsv")
"""Written by a language model that had not seen the checker. It is a test set: do not tune on it."""
DEVELOPMENT_ERRORS_FILE = Path(__file__).with_name("learner_errors_development.tsv")
"""Model-written. Each sentence marks its error as «[wrong words|right words]»."""
ERROR_MARKUP = r"\[(.*)\|(.*)\]"
ALPHABET = "абвгдежзийклмнопрстуфхцчшщъыьэюя"


@dataclass(frozen=True)
class Substitution:
    text: str
    start: int
    expected_form: str


@cache
def find_edit_neighbors(form: str) -> list[str]:
    """Return the forms of other common words with the same part of speech at edit distance 1 from `form`."""
    morphology = get_analyzer()
    splits = [(form[:index], form[index:]) for index in range(len(form) + 1)]
    edits = {
        left + letter + right[skip_count:]
        for left, right in splits
        for letter in ("", *ALPHABET)
        for skip_count in (0, 1)
    }
    edits |= {left + right[1] + right[0] + right[2:] for left, right in splits if len(right) > 1}
    form_parses = morphology.parse(form)
    lemmas, neighbors = {parse.normal_form for parse in form_parses}, []
    for edit in sorted(filter(morphology.word_is_known, edits)):
        parses = morphology.parse(edit)
        is_common = parses[0].tag.grammemes.isdisjoint(("Name", "Surn", "Patr", "Geox", "Orgn", "Abbr"))
        if (
            is_common
            and parses[0].tag.POS == form_parses[0].tag.POS
            and lemmas.isdisjoint(parse.normal_form for parse in parses)
        ):
            neighbors.append(edit)
    return neighbors


def generate_substitutions(
    sentences: list[Sentence], reference_data: ReferenceData, rng: random.Random, require_attested: bool
) -> Iterator[Substitution]:
    """Yield at most one substitution per sentence and per collocation, so that frequent phrases do not dominate.

    With `require_attested`, the substitute must occur in the reference corpus, which makes it harder to detect.
    """
    attested_forms = set(reference_data.corpus.forms["folded"])
    pairs, lemmas = (
        reference_data.collocations[reference_data.collocations["publishable"]],
        reference_data.corpus.words["folded"],
    )
    unused_pairs = set(zip(lemmas.take(pairs["head"]), lemmas.take(pairs["dependent"]), strict=True))
    for _, text, words in rng.sample(sentences, len(sentences)):
        dependencies = [(words[word.head], word) for word in words if word.head >= 0]
        dependencies = [(head, word) for head, word in dependencies if (head.lemma, word.lemma) in unused_pairs]
        if dependencies:
            head, dependent = rng.choice(dependencies)
            word = rng.choice((head, dependent))
            neighbors = [
                form for form in find_edit_neighbors(word.form) if form in attested_forms or not require_attested
            ]
            if word.text.islower() and neighbors:
                unused_pairs.remove((head.lemma, dependent.lemma))
                start, end = word.start - words[0].start, word.end - words[0].start
                yield Substitution(text[:start] + rng.choice(neighbors) + text[end:], start, word.form)


def evaluate_checker(reference_data: ReferenceData, files: list[Path], workers: Workers) -> Iterator[str]:
    rng = random.Random(0)
    paragraphs = sorted({paragraph for file in files for paragraph in read_input_text(file).paragraphs})
    paragraphs = rng.sample(paragraphs, PARAGRAPH_COUNT)
    word_count = sum(len(re.findall(r"[^\W\d_]+(?:-\w+)*", paragraph)) for paragraph in paragraphs)
    false_positive_count = sum(
        diagnostic.kind == "collocation" for diagnostic in check_paragraphs(paragraphs, reference_data, workers)
    )
    rate = 2000 * false_positive_count / word_count
    yield f"{false_positive_count} collocation false positives in {word_count} clean words: {rate:.2f} in 2,000"
    sentences = annotate_paragraphs(paragraphs, get_language("ru"))
    for require_attested, source in ((False, "any real word"), (True, "a word of the corpus")):
        substitutions = list(
            islice(generate_substitutions(sentences, reference_data, rng, require_attested), SUBSTITUTION_COUNT)
        )
        diagnostics = check_paragraphs([substitution.text for substitution in substitutions], reference_data, workers)
        suggestions = {
            (diagnostic.paragraph, diagnostic.start): normalize_text(diagnostic.suggestion)
            for diagnostic in diagnostics
        }
        corrected_count = sum(
            suggestions.get((index, substitution.start)) == substitution.expected_form
            for index, substitution in enumerate(substitutions)
        )
        recall = corrected_count / len(substitutions)
        yield f"{corrected_count} of {len(substitutions)} substitutions with {source} were corrected: {recall:.1%}"


def load_development_errors() -> pd.DataFrame:
    """Return the columns of `LEARNER_ERRORS_FILE`, followed by corpus."""
    table = pd.read_csv(DEVELOPMENT_ERRORS_FILE, sep="\t")
    sentences = table["sentence"].str
    return table[["kind"]].assign(
        sentence=sentences.replace(ERROR_MARKUP, r"\1", regex=True),
        wrong_words=sentences.extract(ERROR_MARKUP)[0],
        correction=sentences.replace(ERROR_MARKUP, r"\2", regex=True),
        corpus=table["corpus"],
    )


def load_reference_data(pipeline: Pipeline) -> ReferenceData:
    pairs, variants = pipeline.load_collocation_listing().pairs, pipeline.get_variants().load().variants
    return ReferenceData(pipeline.corpus, pairs, variants)


def evaluate_learner_errors(errors: pd.DataFrame, reference_data: ReferenceData, workers: Workers) -> Iterator[str]:
    """An error is found if a diagnostic overlaps its wrong words, and corrected if that gives the listed correction."""
    errors = errors.reset_index(drop=True).assign(is_found=False, is_corrected=False)
    for diagnostic in check_paragraphs(errors["sentence"].tolist(), reference_data, workers):
        _, sentence, wrong_words, correction, *_ = errors.iloc[diagnostic.paragraph]
        starts = [match.start() for match in re.finditer(rf"\b{re.escape(wrong_words)}\b", sentence)]
        if any(diagnostic.start < start + len(wrong_words) and start < diagnostic.end for start in starts):
            result = sentence[: diagnostic.start] + diagnostic.suggestion + sentence[diagnostic.end :]
            is_corrected = normalize_text(result) == normalize_text(correction)
            errors.loc[diagnostic.paragraph, ["is_found", "is_corrected"]] = True, is_corrected
    for kind, rows in errors.groupby("kind"):
        yield f"{kind}: of {len(rows)} errors, {rows['is_found'].sum()} found, {rows['is_corrected'].sum()} corrected"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?", type=Path, default=Path("../shared/data"))
    parser.add_argument("--develop", action="store_true", help="measure on the development codes")
    arguments = parser.parse_args()
    all_files = sorted((arguments.data / "corpora/ru-law-more").glob("*.txt"))
    files = [file for file in all_files if (file.stem in DEVELOPMENT_FILES) == arguments.develop]
    with open_pipeline(load_project([arguments.data / "corpora/ru-law"], None, {})) as pipeline:
        reference_data = load_reference_data(pipeline)
        print(*evaluate_checker(reference_data, files, pipeline.workers), sep="\n")
        if not arguments.develop:
            errors = pd.read_csv(LEARNER_ERRORS_FILE, sep="\t")
            print(*evaluate_learner_errors(errors, reference_data, pipeline.workers), sep="\n")
    for name, errors in load_development_errors().groupby("corpus") if arguments.develop else ():
        with open_corpus(str(name), arguments.data, WORK_DIRECTORY) as pipeline:
            print(name, *evaluate_learner_errors(errors, load_reference_data(pipeline), pipeline.workers), sep="\n")


if __name__ == "__main__":
    main()
