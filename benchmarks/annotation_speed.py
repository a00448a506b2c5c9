"""Compares single-core annotation speed with slovnet's: `python -m benchmarks.annotation_speed [DIRECTORY]`.

Requires the `natasha` package, which includes slovnet's models. Both start from raw text and exclude model loading;
slovnik's time includes the morphological analysis of each spelling on its first occurrence.
"""

import argparse
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from threadpoolctl import threadpool_limits

from slovnik.languages import get_language
from slovnik.nlp.annotator import annotate_sentences
from slovnik.nlp.sentence_splitter import split_sentences

BATCH_SIZE = 4000
"""Paragraphs; about as many tokens as a shard."""
SLOVNET_SAMPLE_SIZE = 3000

Annotator = Callable[[Sequence[str]], int]
"""Annotates paragraphs and returns the number of tokens."""


def annotate_with_slovnik(paragraphs: Sequence[str]) -> int:
    return len(annotate_sentences(split_sentences(paragraphs, get_language("ru")), get_language("ru")).head)


def load_slovnet() -> Annotator:
    from natasha import Doc, NewsEmbedding, NewsMorphTagger, NewsSyntaxParser, Segmenter

    embedding, segmenter = NewsEmbedding(), Segmenter()
    tagger, parser = NewsMorphTagger(embedding), NewsSyntaxParser(embedding)

    def annotate_with_slovnet(paragraphs: Sequence[str]) -> int:
        document = Doc("\n".join(paragraphs))
        document.segment(segmenter)
        document.tag_morph(tagger)
        document.parse_syntax(parser)
        return len(document.tokens)

    return annotate_with_slovnet


def measure_speed(name: str, annotator: Annotator, paragraphs: Sequence[str]) -> float:
    annotator(["Модели загружены."])
    start_time = time.process_time()
    token_count = sum(
        annotator(paragraphs[offset : offset + BATCH_SIZE]) for offset in range(0, len(paragraphs), BATCH_SIZE)
    )
    tokens_per_second = token_count / (time.process_time() - start_time)
    print(f"{name}: {token_count:,} tokens, {tokens_per_second:,.0f} a CPU-second")
    return tokens_per_second


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("directory", nargs="?", type=Path, default=Path("../shared/data/corpora/ru-fiction"))
    files = sorted(parser.parse_args().directory.rglob("*.txt"))
    lines = (line.strip() for file in files for line in file.read_text("utf-8", "replace").splitlines())
    paragraphs = [line for line in lines if line and "\ufffd" not in line]
    if not paragraphs:
        parser.error("the directory has no .txt files in UTF-8")
    slovnet = load_slovnet()
    with threadpool_limits(1):
        slovnet_speed = measure_speed("slovnet", slovnet, paragraphs[:: len(paragraphs) // SLOVNET_SAMPLE_SIZE + 1])
        slovnik_speed = measure_speed("slovnik", annotate_with_slovnik, paragraphs)
    print(f"ratio: {slovnik_speed / slovnet_speed:.1f}")


if __name__ == "__main__":
    main()
