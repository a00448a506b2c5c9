"""The development corpora, which are written once to a work directory and opened as cached pipelines."""

import argparse
import gzip
import json
import random
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from slovnik.core.decoding import read_text
from slovnik.pipeline import Pipeline, open_pipeline
from slovnik.runtime.project import load_project

SEED = 1
WORD_COUNT_BY_SUFFIX = {"-100k": 100_000, "-400k": 400_000, "-2m": 2_000_000}
"""A corpus name with one of these suffixes selects a seeded sample of about that many words."""
MAX_SAMPLE_SHARE = 0.1
"""The largest share of a sample that one document may fill."""
NEWS_SENTENCES_PER_DOCUMENT = 60

type Texts = dict[str, str]


@dataclass(frozen=True)
class DevelopmentCorpus:
    read_texts: Callable[[Path], Texts]
    """Maps the data directory to the text of each file, by relative name."""
    is_trainable: bool
    """Whether the licence lets a shipped model train on it. The other corpora serve for validation."""


def _read_directory(relative_path: str, data_directory: Path) -> Texts:
    directory = data_directory / relative_path
    paths = sorted(path for path in directory.rglob("*") if path.is_file())
    return {path.relative_to(directory).as_posix(): read_text(path) for path in paths}


def _read_abstracts(data_directory: Path) -> Texts:
    lines = (data_directory / "terms/ru-linguistics-train.jsonl").read_bytes().splitlines()
    return {f"{index:03}.txt": json.loads(line)["text"].replace("\n", "\n\n") for index, line in enumerate(lines)}


def _read_taiga(genre_pattern: str, data_directory: Path) -> Texts:
    """Return the documents of the Taiga training set whose genre matches `genre_pattern`, a sentence to a paragraph."""
    sentences_by_document: dict[int, list[str]] = defaultdict(list)
    document_id, genre = 0, ""
    for path in sorted(data_directory.glob("treebanks/ru_taiga-ud-train-2026-*.conllu.gz")):
        for key, value in re.findall(r"^# (newdoc|genre|text)\w*(?: id)? = (.*)", _read_gzip(path), re.MULTILINE):
            document_id += key == "newdoc"
            genre = value if key == "genre" else genre
            if key == "text" and re.fullmatch(genre_pattern, genre):
                sentences_by_document[document_id].append(value)
    return {f"{index:05}.txt": "\n\n".join(sentences) for index, sentences in sentences_by_document.items()}


def _read_gzip(path: Path) -> str:
    return gzip.decompress(path.read_bytes()).decode()


def _read_opencorpora(data_directory: Path) -> Texts:
    """Return the OpenCorpora sentences, mostly news and blogs, detokenized. The file marks no documents."""
    blocks = read_text(data_directory / "treebanks/ru_opencorpora-morphology.conllu").split("\n\n")
    spaced_sentences = (" ".join(re.findall(r"^\d+\t([^\t]+)", block, re.MULTILINE)) for block in blocks)
    sentences = [re.sub(r" (?=[,.:;!?…»)%])|(?<=[«(]) ", "", sentence) for sentence in spaced_sentences]
    return {
        f"{start:05}.txt": "\n\n".join(sentences[start : start + NEWS_SENTENCES_PER_DOCUMENT])
        for start in range(0, len(sentences), NEWS_SENTENCES_PER_DOCUMENT)
    }


def _read_ewt(data_directory: Path) -> Texts:
    documents = read_text(data_directory / "treebanks/en_ewt-ud-train.conllu").split("# newdoc id")[1:]
    return {
        f"{index:03}.txt": "\n\n".join(
            " ".join(re.findall(r"^# text = (.*)", paragraph, re.MULTILINE)) for paragraph in document.split("# newpar")
        )
        for index, document in enumerate(documents)
    }


CORPORA: dict[str, DevelopmentCorpus] = {
    **{
        name: DevelopmentCorpus(partial(_read_directory, f"corpora/{name}"), is_trainable=True)
        for name in ("ru-law", "ru-law-more", "ru-fiction")
    },
    "ru-linguistics-train": DevelopmentCorpus(_read_abstracts, is_trainable=True),
    "ru-encyclopedias": DevelopmentCorpus(partial(_read_taiga, "nonfiction.*|wiki"), is_trainable=True),
    "ru-social": DevelopmentCorpus(partial(_read_taiga, "QA.*|review|social"), is_trainable=True),
    "ru-opencorpora": DevelopmentCorpus(_read_opencorpora, is_trainable=True),
    **{
        name: DevelopmentCorpus(partial(_read_directory, f"textbooks/{name}/texts"), is_trainable=True)
        for name in ("en-anatomy", "en-economics", "en-psychology", "en-sociology")
    },
    "en-web": DevelopmentCorpus(_read_ewt, is_trainable=True),
    **{
        name: DevelopmentCorpus(partial(_read_directory, f"corpora/{name}"), is_trainable=False)
        for name in ("ru-processors", "ru-office-help", "ru-handbook", "en-handbook")
    },
    **{
        name: DevelopmentCorpus(partial(_read_directory, f"terms/{name}/texts"), is_trainable=False)
        for name in ("en-corruption", "en-dressage")
    },
}


def sample_texts(texts: Texts, word_count: int) -> Texts:
    """Return randomly chosen `texts` with about `word_count` words in all. A long text is cut at a line break."""
    max_words_per_text = max(int(word_count * MAX_SAMPLE_SHARE), word_count // len(texts))
    sample: Texts = {}
    for name in random.Random(SEED).sample(sorted(texts), len(texts)):
        lines, text_word_count = [], 0
        for line in texts[name].split("\n"):
            lines.append(line)
            text_word_count += len(line.split())
            if text_word_count >= max_words_per_text:
                break
        sample[name] = "\n".join(lines)
        word_count -= text_word_count
        if word_count <= 0:
            break
    return sample


def write_corpus(name: str, data_directory: Path, work_directory: Path) -> Path:
    """Write the corpus `name`, such as «ru-law» or «ru-fiction-400k», unless it exists. Return its directory."""
    directory = work_directory / "corpora" / name
    if not directory.is_dir():
        suffix = next((suffix for suffix in WORD_COUNT_BY_SUFFIX if name.endswith(suffix)), "")
        texts = CORPORA[name.removesuffix(suffix)].read_texts(data_directory)
        temp_directory = directory.with_name(f".{name}")
        for file_name, text in (sample_texts(texts, WORD_COUNT_BY_SUFFIX[suffix]) if suffix else texts).items():
            (temp_directory / file_name).parent.mkdir(parents=True, exist_ok=True)
            (temp_directory / file_name).write_text(text, "utf-8")
        temp_directory.rename(directory)
    return directory


@contextmanager
def open_corpus(
    name: str, data_directory: Path, work_directory: Path, overrides: Mapping[str, Any] | None = None
) -> Iterator[Pipeline]:
    """Open the corpus `name` with default settings and `overrides`. Its stages are cached in `work_directory`."""
    project_directory = work_directory / "projects" / name
    project_directory.mkdir(parents=True, exist_ok=True)
    settings = {"language": name[:2], "machine.jobs": 1, **(overrides or {})}
    texts = [write_corpus(name, data_directory, work_directory)]
    with open_pipeline(load_project(texts, overrides=settings, working_directory=project_directory)) as pipeline:
        yield pipeline


def create_argument_parser(description: str | None) -> argparse.ArgumentParser:
    """Return a parser with the options `--data` and `--work`, which every training command takes."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"), help="the corpora and treebanks")
    parser.add_argument("--work", type=Path, default=Path(".slovnik/training"), help="the cache directory")
    return parser
