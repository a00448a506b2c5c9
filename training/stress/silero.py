"""Stress labels from the silero-stress model, for isolated words and for homographs in context."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

import pandas as pd

from slovnik.core.decoding import read_text
from slovnik.languages import get_language
from slovnik.languages.ru.stress.syllables import ACUTE, count_syllables, normalize_word
from slovnik.nlp.sentence_splitter import split_sentences
from training.stress.treebanks import TRAINING, read_sentences

CONTEXTS_PER_GENRE = 16
CONTEXT_WORDS = 7
SENTENCES_PER_GENRE = 50
MAX_SENTENCE_CHARACTERS = 220
UNINFLECTED_POS = {"ADV", "ADP", "PART", "CONJ", "CCONJ", "SCONJ", "INTJ"}


@cache
def _load_model() -> Any:
    from silero_stress import load_accentor

    return load_accentor()


def _get_homographs() -> set[str]:
    readings_by_form = _load_model().homosolver.homodict
    return {
        form
        for form, readings in readings_by_form.items()
        if len({_parse_stressed_syllable(reading) for reading in readings}) > 1
    }


def _parse_stressed_syllable(marked_text: str) -> int:
    """Return the index of the syllable that `marked_text` marks with a plus sign, or -1 if there is none."""
    return count_syllables(marked_text.partition("+")[0]) if "+" in marked_text else -1


def label_words(forms: Iterable[str]) -> pd.DataFrame:
    """Return the columns form and syllable for the `forms` that the model assigns a stress to."""
    words = sorted(form for form in forms if "-" not in form)
    marked_words = [
        marked_text
        for start in range(0, len(words), 2000)
        for marked_text in _load_model().accentor(" ".join(words[start : start + 2000])).split()
    ]
    return pd.DataFrame({"form": words, "syllable": map(_parse_stressed_syllable, marked_words)}).query("syllable >= 0")


def _iter_treebank_sentences(data_directory: Path) -> Iterator[list[tuple[str, str]]]:
    return ([(word.form, word.pos) for word in sentence] for sentence in read_sentences(data_directory, TRAINING))


def _iter_corpus_tokens(corpus_directory: Path) -> Iterator[list[tuple[str, str]]]:
    for path in sorted(corpus_directory.rglob("*.txt")):
        for line in path.read_text("utf-8", errors="ignore").splitlines():
            yield [(token, "") for token in re.findall(r"[\w-]+|[.,!?]", line)]


def _label_context(left_context: list[str], form: str, right_context: list[str]) -> int:
    """Return the stressed syllable that the model predicts for `form` between `left_context` and `right_context`."""
    solver = _load_model().homosolver
    context_words = [word for word in {word.lower() for word in left_context + right_context} if word != form]
    marked_text = solver(" ".join([*left_context, form, *right_context]), words_to_ignore=context_words)
    return _parse_stressed_syllable(marked_text.split(" ")[len(left_context)])


def label_homographs(data_directory: Path) -> pd.DataFrame:
    """Label a sample of each homograph's occurrences in three genres of `data_directory`.

    The columns are form, genre, pos, syllable, before and after. Adverbs and function words in the treebanks are also
    sampled separately, and only those rows have a pos.
    """
    homographs = _get_homographs()
    sentences_by_genre = {
        "modern": _iter_treebank_sentences(data_directory),
        "fiction": _iter_corpus_tokens(data_directory / "corpora" / "ru-fiction"),
        "law": _iter_corpus_tokens(data_directory / "corpora" / "ru-law"),
    }
    occurrences_by_key = defaultdict(list)
    for genre, sentences in sentences_by_genre.items():
        for sentence in sentences:
            for index, (word, pos) in enumerate(sentence):
                if (form := normalize_word(word)) in homographs:
                    occurrences_by_key[form, genre, ""].append((sentence, index))
                    if pos in UNINFLECTED_POS:
                        occurrences_by_key[form, genre, pos].append((sentence, index))
    rows = []
    for (form, genre, pos), occurrences in sorted(occurrences_by_key.items()):
        for sentence, index in random.Random(form).sample(occurrences, min(len(occurrences), CONTEXTS_PER_GENRE)):
            words = [word.replace(" ", "") for word, _ in sentence]
            left_context, right_context = (
                words[max(index - CONTEXT_WORDS, 0) : index],
                words[index + 1 : index + 1 + CONTEXT_WORDS],
            )
            rows.append(
                (
                    form,
                    genre,
                    pos,
                    _label_context(left_context, form, right_context),
                    " ".join(left_context),
                    " ".join(right_context),
                )
            )
    return pd.DataFrame(rows, columns=["form", "genre", "pos", "syllable", "before", "after"]).query("syllable >= 0")


def _iter_corpus_sentences(corpus_directory: Path, paragraph_separator: str) -> Iterator[str]:
    for path in sorted(corpus_directory.rglob("*.txt")):
        yield from split_sentences(re.split(paragraph_separator, read_text(path)), get_language("ru")).texts


def label_sentences(data_directory: Path) -> pd.DataFrame:
    """Return the columns genre and text: sentences of four genres in `data_directory` with their homographs stressed.

    Sampling stops for a homograph when it has `SENTENCES_PER_GENRE` sentences in the genre.
    """
    homographs, corpora_directory = _get_homographs(), data_directory / "corpora"
    texts_by_genre = {
        "modern": (" ".join(word for word, _ in sentence) for sentence in _iter_treebank_sentences(data_directory)),
        "fiction": _iter_corpus_sentences(corpora_directory / "ru-fiction" / "prose", r"\n"),
        "verse": _iter_corpus_sentences(corpora_directory / "ru-fiction" / "poems", r"\n\s*\n"),
        "law": _iter_corpus_sentences(corpora_directory / "ru-law", r"\n"),
    }
    rows = []
    for genre, texts in texts_by_genre.items():
        sentences = sorted({text for text in texts if len(text) <= MAX_SENTENCE_CHARACTERS})
        random.Random(genre).shuffle(sentences)
        sampled_counts: Counter[str] = Counter()
        for sentence in sentences:
            sentence_homographs = homographs.intersection(re.findall(r"\w+", sentence.lower()))
            if any(sampled_counts[form] < SENTENCES_PER_GENRE for form in sentence_homographs) and not re.search(
                f"[+{ACUTE}]", sentence
            ):
                sampled_counts.update(sentence_homographs)
                marked_text = _load_model().homosolver(sentence, put_yo=False, stress_single_vowel=False)
                rows.append((genre, re.sub(r"\+(.)", rf"\1{ACUTE}", marked_text)))
    return pd.DataFrame(rows, columns=["genre", "text"])
