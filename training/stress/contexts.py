"""Training of the model that scores a homograph's readings in context, on treebanks and silero-stress labels."""

import gzip
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from slovnik.languages import get_language
from slovnik.languages.ru.stress.context_model import extract_cues
from slovnik.languages.ru.stress.grammar import Grammar, compute_best_fit_mask
from slovnik.languages.ru.stress.homographs import select_readings
from slovnik.languages.ru.stress.syllables import (
    ACUTE,
    Syllables,
    find_marked_syllables,
    get_code_points,
    normalize_word,
)
from slovnik.languages.ru.stress.table import Reading, load_stress_table
from slovnik.languages.ru.stress.tokens import annotate_tokens, iter_text_batches

MIN_FORM_FREQUENCY = 10
"""The prior of a less frequent form was estimated on these same sentences, so training would overweight it."""
MIN_CUE_FREQUENCY = 3
MIN_WEIGHT = 0.02
L2_PENALTY = 2.0
TRUSTED_CONFIDENCE = 97
"""A silero-stress label is dropped if the tagger contradicts it with this confidence: «стал у́же традиционным»."""


@dataclass(frozen=True)
class HomographOccurrence:
    form: str
    readings: tuple[Reading, ...]
    grammar: Grammar
    stress: Syllables


def iter_homograph_occurrences(texts: Sequence[str]) -> Iterator[HomographOccurrence]:
    """Yield each stress-marked token of `texts` that has several readings."""
    for passage in iter_text_batches(texts, get_language("ru")):
        is_marked = passage.match_characters(get_code_points(passage.text) == ord(ACUTE))
        grammar_indices, grammars = annotate_tokens(passage, is_marked)
        for token in np.flatnonzero(is_marked):
            form = passage.sentences.spellings[passage.sentences.form[token]]
            entry = load_stress_table().get_entry(normalize_word(form))
            if entry and len(entry.readings) > 1:
                stress = find_marked_syllables(passage.text[passage.start[token] : passage.end[token]])
                yield HomographOccurrence(form, entry.readings, grammars[grammar_indices[token]], stress)


def _iter_cue_differences(occurrence: HomographOccurrence) -> Iterator[dict[str, float]]:
    """Yield the cue values of the correct reading of `occurrence` minus those of each incorrect reading."""
    assert occurrence.grammar.context
    cue_vectors = extract_cues(occurrence.form, occurrence.readings, occurrence.grammar, occurrence.grammar.context)
    correct_vectors = [
        cues
        for cues, reading in zip(cue_vectors, occurrence.readings, strict=True)
        if occurrence.stress in reading.norm
    ]
    for incorrect_cues in cue_vectors if len(correct_vectors) == 1 else ():
        if incorrect_cues is not correct_vectors[0]:
            yield {
                name: correct_vectors[0].get(name, 0) - incorrect_cues.get(name, 0)
                for name in correct_vectors[0] | incorrect_cues
            }


def _is_label_reliable(occurrence: HomographOccurrence) -> bool:
    """Return whether the stress of `occurrence` agrees with the tagger, or the tagger is below `TRUSTED_CONFIDENCE`."""
    assert occurrence.grammar.context
    reading_fits = zip(occurrence.readings, compute_best_fit_mask(occurrence.readings, occurrence.grammar), strict=True)
    agrees_with_tagger = any(is_best_fit and occurrence.stress in reading.norm for reading, is_best_fit in reading_fits)
    return agrees_with_tagger or occurrence.grammar.context.confidence < TRUSTED_CONFIDENCE


def train_cues(treebank_sentences: Sequence[str], model_labeled_sentences: Sequence[str], output_path: Path) -> None:
    """Fit a pairwise logistic regression on the cues of homographs, and write its weights to `output_path`."""
    occurrences = [
        *iter_homograph_occurrences(treebank_sentences),
        *filter(_is_label_reliable, iter_homograph_occurrences(model_labeled_sentences)),
    ]
    form_counts = Counter(normalize_word(occurrence.form) for occurrence in occurrences)
    vectorizer = DictVectorizer()
    differences = vectorizer.fit_transform(
        difference
        for occurrence in occurrences
        if form_counts[normalize_word(occurrence.form)] >= MIN_FORM_FREQUENCY
        for difference in _iter_cue_differences(occurrence)
    )
    frequent_columns = np.flatnonzero(differences.getnnz(axis=0) >= MIN_CUE_FREQUENCY)
    # Negate every second difference, because the classifier requires two classes.
    signs = np.resize([1, -1], differences.shape[0])
    model = LogisticRegression(alpha=L2_PENALTY, fit_intercept=False, max_iter=1000)
    model.fit(differences[:, frequent_columns].multiply(signs[:, None]).tocsr(), signs)
    weights = {
        name: round(weight, 2)
        for name, weight in zip(
            vectorizer.get_feature_names_out()[frequent_columns], model.coef_[0].tolist(), strict=True
        )
        if abs(weight) >= MIN_WEIGHT
    }
    write_weights(weights, output_path)


def write_weights(weights: dict[str, float], output_path: Path) -> None:
    output_path.write_bytes(gzip.compress(json.dumps(weights, ensure_ascii=False).encode(), mtime=0))


def measure_cues(texts: Sequence[str]) -> str:
    """Return a summary of the coverage and the accuracy of homograph disambiguation on the stress-marked `texts`."""
    predictions = [
        (occurrence.stress, select_readings(occurrence.form, occurrence.readings, occurrence.grammar))
        for occurrence in iter_homograph_occurrences(texts)
    ]
    is_correct = [
        stress in selected_readings[0].norm for stress, selected_readings in predictions if len(selected_readings) == 1
    ]
    coverage = len(is_correct) / len(predictions)
    return f"{len(predictions):,} homographs: {coverage:.1%} marked, {np.mean(is_correct):.1%} of those correct"
