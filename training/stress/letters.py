"""Train the model that stresses unlisted Russian words on the shipped stress table, and evaluate it."""

import zlib
from collections import defaultdict
from collections.abc import Sequence
from itertools import batched
from typing import NamedTuple

import numpy as np

from slovnik.core.arrays import Floats, Ints
from slovnik.languages.ru.lexicon import look_up_word
from slovnik.languages.ru.resources import MODELS_DIRECTORY
from slovnik.languages.ru.stress.predictor import (
    HASH_BITS,
    WEIGHTS_FILE,
    VowelFeatures,
    compute_probabilities,
    extract_features,
)
from slovnik.languages.ru.stress.table import load_stress_table

SEED = 1
SAMPLE_SIZE = 600_000
MAX_FORMS_PER_LEXEME = 6
"""Without a limit, the large paradigms of verbs would outweigh the nouns."""
UNLISTED_STEM_LENGTH = 6
"""The forms that the morphological dictionary lacks are grouped into lexemes by a prefix of this length."""
HELD_OUT_MODULUS = 25
EPOCHS, BATCH_SIZE, LEARNING_RATE, INITIAL_SQUARED_GRADIENT = 3, 1024, 0.1, 0.1
MAX_QUANTIZED_WEIGHT = 31
TEMPERATURES = np.arange(0.8, 2.5, 0.05)
THRESHOLDS = (0, 0.6, 0.7, 0.8, 0.9, 0.95, 0.98)


class Batch(NamedTuple):
    features: VowelFeatures
    stressed_rows: Ints


def sample_lexemes(rng: np.random.Generator) -> dict[str, list[tuple[str, int]]]:
    """Return some forms of each lexeme, with their stressed syllables. Homographs and doublets are omitted."""
    table, forms_by_lexeme = load_stress_table(), defaultdict[str, list[tuple[str, int]]](list)
    forms = [form for form in table.iter_forms() if form.isalpha()]
    for form in (forms[index] for index in rng.permutation(len(forms))[:SAMPLE_SIZE]):
        entry = table.get_entry(form)
        if entry and len(entry.readings) == 1 and len(entry.readings[0].norm) == 1:
            lexeme = min((lemma for lemma, _, _ in look_up_word(form)), default=form[:UNLISTED_STEM_LENGTH])
            if len(forms_by_lexeme[lexeme]) < MAX_FORMS_PER_LEXEME:
                forms_by_lexeme[lexeme].append((form, entry.readings[0].norm[0][-1]))
    return forms_by_lexeme


def build_batch(examples: Sequence[tuple[str, int]]) -> Batch:
    features = extract_features([form for form, _ in examples], load_stress_table().get_entry)
    return Batch(features, features.word_starts + np.array([syllable for _, syllable in examples]))


def fit_weights(batches: Sequence[Batch], rng: np.random.Generator) -> Floats:
    """Minimize the cross-entropy with AdaGrad."""
    weights, squared_gradients = np.zeros(1 << HASH_BITS), np.full(1 << HASH_BITS, INITIAL_SQUARED_GRADIENT)
    for _ in range(EPOCHS):
        for features, stressed_rows in (batches[index] for index in rng.permutation(len(batches))):
            errors = compute_probabilities(features, weights)
            errors[stressed_rows] -= 1
            indices, inverse = np.unique(features.indices.ravel(), return_inverse=True)
            gradients = np.bincount(inverse, np.repeat(errors, features.indices.shape[1]))
            squared_gradients[indices] += gradients**2
            weights[indices] -= LEARNING_RATE * gradients / np.sqrt(squared_gradients[indices])
    return weights


def fit_temperature(batch: Batch, weights: Floats) -> float:
    """Return the divisor of `weights` that maximizes the likelihood of the held-out `batch`."""
    log_likelihoods = [
        np.log(compute_probabilities(batch.features, weights / temperature)[batch.stressed_rows]).sum()
        for temperature in TEMPERATURES
    ]
    return float(TEMPERATURES[np.argmax(log_likelihoods)])


def format_accuracy(batch: Batch, weights: Floats) -> str:
    probabilities = compute_probabilities(batch.features, weights)
    confidence = np.maximum.reduceat(probabilities, batch.features.word_starts)
    is_correct = probabilities[batch.stressed_rows] == confidence
    return "\n".join(
        f"probability {threshold:.2f}: {np.mean(confidence >= threshold):.1%} marked, "
        f"{np.mean(is_correct[confidence >= threshold]):.1%} of those correct"
        for threshold in THRESHOLDS
    )


def main() -> None:
    rng = np.random.default_rng(SEED)
    training, held_out = list[tuple[str, int]](), list[tuple[str, int]]()
    for lexeme, examples in sample_lexemes(rng).items():
        (training if zlib.crc32(lexeme.encode()) % HELD_OUT_MODULUS else held_out).extend(examples)
    shuffled_examples = [training[index] for index in rng.permutation(len(training))]
    batches = [build_batch(examples) for examples in batched(shuffled_examples, BATCH_SIZE, strict=False)]
    weights, held_out_batch = fit_weights(batches, rng), build_batch(held_out)
    step = np.abs(weights).max() / MAX_QUANTIZED_WEIGHT
    quantized_weights = np.round(weights / step).astype(np.int8)
    scale = np.float32(step / fit_temperature(held_out_batch, quantized_weights * step))
    np.savez_compressed(MODELS_DIRECTORY / WEIGHTS_FILE, weights=quantized_weights, scale=scale)
    print(f"{len(training):,} training forms, {len(held_out):,} forms of held-out lexemes")
    print(format_accuracy(held_out_batch, quantized_weights * scale))


if __name__ == "__main__":
    main()
