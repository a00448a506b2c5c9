"""Model-labelled English text: a sample of textbook sentences, with tags and trees from the teacher."""

from collections.abc import Iterator, Sequence
from itertools import batched
from pathlib import Path

import numpy as np

from slovnik.languages import get_language
from slovnik.nlp.sentence_splitter import split_sentences
from training.annotation.teacher import Encoder, train_teacher
from training.annotation.texts import read_textbook_paragraphs
from training.annotation.treebanks import Sentence, Token, get_sentence_key

SILVER_TOKEN_COUNT = 134_669
_MAX_SENTENCE_LENGTH = 60
_BATCH_SIZE = 2000


def generate_silver_sentences(
    data_directory: Path, gold_sentences: Sequence[Sentence], seed: int
) -> Iterator[Sentence]:
    """Train the teacher on `gold_sentences`, and yield the textbook sentences that it labels."""
    encoder = Encoder()
    teacher = train_teacher(gold_sentences, encoder(gold_sentences), seed)
    for batch in batched(sample_raw_sentences(data_directory, seed), _BATCH_SIZE, strict=False):
        yield from teacher.label_sentences(batch, encoder(batch))


def sample_raw_sentences(data_directory: Path, seed: int) -> list[Sentence]:
    """Return distinct, unannotated textbook sentences in random order, up to `SILVER_TOKEN_COUNT` tokens."""
    table = split_sentences(read_textbook_paragraphs(data_directory), get_language("en"))
    tokens = [Token(spelling, "", "", "", -1, "") for spelling in table.spellings]
    sentences = ([tokens[form] for form in forms.tolist()] for forms in np.split(table.form, table.bounds[1:-1]))
    unique_sentences = list(
        {
            get_sentence_key(sentence): sentence for sentence in sentences if 1 < len(sentence) <= _MAX_SENTENCE_LENGTH
        }.values()
    )
    order = np.random.default_rng(seed).permutation(len(unique_sentences))
    is_sampled = np.cumsum([len(unique_sentences[index]) for index in order]) <= SILVER_TOKEN_COUNT
    return [unique_sentences[index] for index in order[is_sampled]]
