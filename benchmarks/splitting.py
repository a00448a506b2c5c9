"""Evaluates sentence splitting and tokenization on the development treebanks, with razdel as the baseline.

python -m benchmarks.splitting [DATA]
"""

import re
import sys
from collections.abc import Iterable, Iterator
from itertools import accumulate, pairwise
from pathlib import Path

import razdel

from slovnik.core.sentences import Sentences
from slovnik.languages import get_language
from slovnik.nlp.conllu import parse_sentences
from slovnik.nlp.sentence_splitter import split_sentences
from slovnik.readers import read_documents

TREEBANKS: dict[str, str] = {"ru_gsd": "ru", "ru_taiga": "ru", "ru_poetry": "ru", "en_ewt": "en"}
ESCAPED_QUOTES = re.compile("&#39;&#39;|``|&quot;")


def iter_tokens(sentences: Sentences) -> Iterator[str]:
    for text, (start, stop) in zip(sentences.texts, pairwise(sentences.bounds), strict=True):
        yield from (text[sentences.start[index] : sentences.end[index]] for index in range(start, stop))


def compute_spans(segments: Iterable[str]) -> set[tuple[int, int]]:
    """Return the (start, end) offsets of `segments` in their concatenation, ignoring whitespace."""
    return set(pairwise(accumulate((len("".join(segment.split())) for segment in segments), initial=0)))


def format_f1(gold: Iterable[str], predicted: Iterable[str]) -> str:
    gold_spans, predicted_spans = compute_spans(gold), compute_spans(predicted)
    return f"{200 * len(gold_spans & predicted_spans) / (len(gold_spans) + len(predicted_spans)):.1f}"


def main(data_directory: Path) -> None:
    print("treebank", "sentences", "razdel", "tokens", "razdel", sep="\t")
    for name, code in TREEBANKS.items():
        language = get_language(code)
        documents = read_documents(data_directory / "treebanks" / f"{name}-ud-dev.conllu")
        gold, _ = parse_sentences([paragraph for document in documents for paragraph in document.paragraphs], language)
        texts = [ESCAPED_QUOTES.sub('"', text) for text in gold.texts]
        tokens = [ESCAPED_QUOTES.sub('"', token) for token in iter_tokens(gold)]
        # A sentence without final punctuation ends a paragraph; the others are concatenated.
        paragraphs = "".join(text + (" " if re.search(r'[.!?…]["»)]*$', text) else "\n") for text in texts).split("\n")
        predicted = split_sentences(paragraphs, language)
        scores = (
            format_f1(texts, predicted.texts),
            format_f1(
                texts, (sentence.text for text in paragraphs for sentence in razdel.sentenize(text) if sentence.text)
            ),
            format_f1(tokens, iter_tokens(predicted)),
            format_f1(tokens, (token.text for text in paragraphs for token in razdel.tokenize(text))),
        )
        print(name, *scores, sep="\t")


if __name__ == "__main__":
    main(Path(sys.argv[1] if len(sys.argv) > 1 else "../shared/data"))
