"""Training of the Russian lexicon and models on the treebanks."""

import re
from collections import Counter
from pathlib import Path

from slovnik.languages import get_language
from slovnik.languages.ru.lexicon import load_lemma_log_frequencies, look_up_word
from slovnik.nlp.annotator import get_vocabulary
from slovnik.nlp.models import save_models
from training.annotation.fit import Source, fit_models
from training.annotation.homographs import build_homograph_sentences, find_homograph_substitutes
from training.annotation.network import NetworkSettings
from training.annotation.perceptron import Hyperparameters
from training.annotation.russian_conventions import harmonize_relations
from training.annotation.texts import read_russian_paragraphs, write_lexicon
from training.annotation.treebanks import Sentence, get_sentence_key, read_treebank

_HYPERPARAMETERS = Hyperparameters("ru", 1 << 22, 1 << 23, 1 << 21)
_NETWORK_SETTINGS = NetworkSettings(batch_word_count=1200, dropout=0.06, word_dropout=0.15)
_EPOCHS_BY_TREEBANK = {
    "gsd-ud-dev.conllu": (40, 12),
    "taiga-ud-dev.conllu": (14, 6),
    "taiga-ud-train-2020.conllu": (12, 4),
    "poetry-ud-dev.conllu": (5, 2),
    "poetry-ud-test.conllu": (5, 2),
    "taiga-ud-train-2026-a.conllu.gz": (8, 2),
    "taiga-ud-train-2026-b.conllu.gz": (7, 2),
    "taiga-ud-train-2026-c.conllu.gz": (7, 2),
    "taiga-ud-train-2026-d.conllu.gz": (3, 1),
    "taiga-ud-train-2026-e.conllu.gz": (3, 1),
}
"""For the network and the perceptrons. GSD is small and is the only sample of its genre. The last two files are
children's fiction."""
_HOMOGRAPH_EPOCHS = (12, 4)
_PARTLY_HELD_OUT = ("gsd-ud-dev.conllu", "taiga-ud-dev.conllu")


def train_russian(data_directory: Path, output_directory: Path) -> None:
    """Write the lexicon and the models to `output_directory`."""
    paragraphs = read_russian_paragraphs(data_directory)
    write_lexicon(count_lemmas(data_directory, paragraphs), output_directory)
    load_lemma_log_frequencies.cache_clear()
    sources, held_out_sentences = split_treebanks(data_directory)
    substitutes = find_homograph_substitutes(sentence for source in sources for sentence in source.sentences)
    sources.append(Source(build_homograph_sentences(substitutes, paragraphs), *_HOMOGRAPH_EPOCHS))
    models = fit_models(
        _NETWORK_SETTINGS, _HYPERPARAMETERS, sources, held_out_sentences, get_vocabulary(get_language("ru"))
    )
    save_models(models, output_directory)


def split_treebanks(data_directory: Path) -> tuple[list[Source], list[Sentence]]:
    """Return the training sources and the calibration sentences, without duplicates and without test sentences."""
    seen_keys = {
        get_sentence_key(sentence)
        for name in ("gsd", "taiga")
        for sentence in read_treebank(data_directory / f"treebanks/ru_{name}-ud-test.conllu")
    }
    sources: list[Source] = []
    held_out_sentences: list[Sentence] = []
    for name, epoch_counts in _EPOCHS_BY_TREEBANK.items():
        sentences = []
        for sentence in read_treebank(data_directory / f"treebanks/ru_{name}"):
            if (key := get_sentence_key(sentence)) not in seen_keys:
                seen_keys.add(key)
                sentences.append(harmonize_relations(sentence))
        if name in _PARTLY_HELD_OUT:
            held_out_sentences += sentences[::3]
            del sentences[::3]
        sources.append(Source(sentences, *epoch_counts))
    return sources, held_out_sentences


def count_lemmas(data_directory: Path, paragraphs: list[str]) -> dict[str, int]:
    """Return the log2 lemma frequencies that `load_lemma_log_frequencies` reads.

    The count of an ambiguous form is distributed over its lemmas by expectation maximization.
    """
    news_sentences = read_treebank(data_directory / "treebanks/ru_opencorpora-morphology.conllu")
    form_counts = Counter(word for text in paragraphs for word in re.findall(r"\b[а-яё]+(?:-[а-яё]+)*\b", text))
    form_counts.update(token.form for sentence in news_sentences for token in sentence if token.form.islower())
    lemmas_by_form = {
        form: sorted({lemma for lemma, tag, _ in look_up_word(form) if tag.pos != "PROPN"}) for form in form_counts
    }
    counts = {lemma: 1.0 for lemmas in lemmas_by_form.values() for lemma in lemmas}
    for _ in range(4):
        previous_counts, counts = counts, dict.fromkeys(counts, 0.0)
        for form, lemmas in lemmas_by_form.items():
            total_count = sum(previous_counts[lemma] for lemma in lemmas)
            for lemma in lemmas:
                counts[lemma] += form_counts[form] * previous_counts[lemma] / total_count
    return {lemma: int(count).bit_length() for lemma, count in counts.items() if count >= 1}
