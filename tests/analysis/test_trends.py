import numpy as np
import pandas as pd
import pytest
from scipy import sparse, stats

from slovnik.analysis.trends import adjust_p_values, compute_log_changes, compute_t_scores
from slovnik.core.errors import SlovnikError
from slovnik.query.document_matrix import clip_row_maxima, load_rows


def test_get_trends_reports_planted_trends_and_no_burst_or_stable_word(dated_pipeline):
    trends = dated_pipeline.get_trends()
    words = trends[trends["kind"] == "word"]
    assert set(words["text"][words["trend"] > 0]) == {"инженер", "проверять", "молодой", "система"}
    assert set(words["text"][words["trend"] < 0]) == {"кочегар", "топить", "старый", "паровоз"}
    assert "проверять систему" in set(trends["text"][trends["trend"] > 0])
    assert trends["text"].is_unique
    assert trends["p_value"].is_monotonic_increasing


def test_get_trends_gives_the_rate_in_each_period(dated_pipeline):
    rates = dated_pipeline.get_trends().set_index("text").at["паровоз", "per_million"]
    assert list(rates)[::14] == ["1990–1991", "2018–2019"]
    assert rates["1990–1991"] == round(14e6 / dated_pipeline.corpus.documents["words"][:2].sum(), 2)


def test_get_document_counts_adds_up_to_the_frequency_of_every_item(dated_pipeline):
    counts = dated_pipeline.get_document_counts().tables
    matrix = load_rows(counts, np.arange(len(counts.items)), len(dated_pipeline.corpus.documents))
    assert matrix.sum(axis=1).tolist() == counts.items["frequency"].tolist()
    assert {"word", "collocation"} < set(counts.items["kind"])


@pytest.mark.parametrize(("table", "message"), [("file\na.txt", "«date» column"), ("file,date\na.txt,1990", "in 1990")])
def test_get_trends_says_how_to_give_dates(create_pipeline, table, message):
    with pytest.raises(SlovnikError, match=message):
        create_pipeline({"a.txt": "Поезд идёт.", "metadata.csv": table}).get_trends()


def test_compute_t_scores_equals_least_squares_for_equal_weights():
    counts, times = np.random.default_rng(0).poisson(2, (5, 40)).astype(float), np.arange(40.0)
    expected = [(fit := stats.linregress(times, row)).slope / fit.stderr for row in counts]
    assert compute_t_scores(sparse.csr_array(counts), np.full(40, 7.0), times) == pytest.approx(expected)


def test_compute_t_scores_is_calibrated_when_documents_grow_longer():
    generator, sizes = np.random.default_rng(0), np.geomspace(200, 20_000, 100)
    counts = generator.poisson(sizes * generator.gamma(0.5, 1e-3, (4000, 100)))
    weights = np.minimum(sizes, np.median(sizes))
    matrix = clip_row_maxima(sparse.csr_array(counts * weights / sizes))
    assert (abs(compute_t_scores(matrix, weights, np.arange(100.0))) > 3.4).mean() < 0.002


def test_adjust_p_values_equals_scipy():
    p_values = np.random.default_rng(0).random(50) ** 3
    assert adjust_p_values(p_values) == pytest.approx(stats.false_discovery_control(p_values))


def test_compute_log_changes_ignores_an_outlying_period():
    frequencies = np.array([[10.0] * 9 + [90], [0.0] * 8 + [10, 20]])
    changes = compute_log_changes(frequencies, np.full(10, 1000.0), np.arange(10), 9)
    assert changes[0] == 0
    assert 1 < changes[1] <= np.log2(20.3 / 0.3) + 1e-9


def test_clip_row_maxima_lowers_only_one_cell_of_each_row():
    matrix = sparse.csr_array(np.array([[1, 9, 2], [0, 0, 0], [5, 0, 5], [0, 7, 0]]))
    assert clip_row_maxima(matrix).toarray().tolist() == [[1, 2, 2], [0, 0, 0], [5, 0, 5], [0, 0, 0]]


def test_get_trends_works_on_a_subcorpus(dated_pipeline):
    trends = dated_pipeline.select_subcorpus(["genre=отчёт"]).get_trends()
    assert pd.Series(trends["trend"].array, trends["text"])["паровоз"] < 0
