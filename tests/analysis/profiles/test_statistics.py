import numpy as np
import pytest

from slovnik.analysis.profiles.statistics import compute_diversity, compute_kl_divergence, find_stable_values

CASES = ["Nom", "Gen", "Dat", "Acc", "Ins", "Loc"]
CORPUS_FREQUENCY = np.array([30_000, 25_000, 5_000, 20_000, 10_000, 10_000], float)


@pytest.mark.parametrize(
    ("frequency", "corpus_share", "expected"),
    [
        ([20], [0.25], 2),
        ([500_000, 500_000], [0.25, 0.125], 1.5),
        ([750_000, 250_000], [0.75, 0.25], 0),
        ([1] * 11, [1e-5] * 11, 0),
    ],
)
def test_compute_kl_divergence_returns_expected_bits(frequency, corpus_share, expected):
    slot_ids = np.zeros(len(frequency), int)
    [divergence] = compute_kl_divergence(slot_ids, np.array(frequency, float), np.array(corpus_share), 1)
    assert divergence == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize("hits", [10, 30, 100, 1000])
def test_compute_kl_divergence_is_near_zero_for_random_samples(hits):
    rng = np.random.default_rng(hits)
    corpus_share = 1 / np.arange(10, 10_000)
    corpus_share /= corpus_share.sum()
    samples = rng.multinomial(hits, corpus_share, 50)
    slot_ids, word_ids = np.nonzero(samples)
    assert (
        compute_kl_divergence(slot_ids, samples[slot_ids, word_ids].astype(float), corpus_share[word_ids], 50).mean()
        < 0.2
    )


@pytest.mark.parametrize(
    ("frequency", "confident_frequency", "expected"),
    [
        ([3, 990, 2, 5, 0, 0], None, "Gen"),
        ([10, 130, 0, 10, 850, 0], None, "Gen Ins"),
        ([10, 130, 0, 10, 850, 0], [5, 10, 0, 5, 840, 0], "Ins"),
        ([0, 20, 0, 0, 980, 0], None, "Ins"),
        ([45, 35, 8, 30, 870, 12], None, "Ins"),
        ([310, 240, 55, 195, 105, 95], None, ""),
        ([0, 2, 0, 0, 0, 0], None, ""),
    ],
)
def test_find_stable_values_selects_overrepresented_cases(frequency, confident_frequency, expected):
    stable_mask = find_stable_values(
        np.array([frequency], float), np.array([confident_frequency or frequency], float), CORPUS_FREQUENCY
    )[0]
    assert [case for case, is_stable in zip(CASES, stable_mask, strict=True) if is_stable] == expected.split()


def test_compute_diversity_returns_gini_simpson_index():
    assert compute_diversity(np.array([0, 1, 1, 2, 2, 2]), [9, 2, 2, 1, 1, 1], 3) == pytest.approx([0, 2 / 3, 1])
