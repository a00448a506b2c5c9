import numpy as np
import pytest

from slovnik.languages import get_language
from slovnik.linguistics.lexical_prior import UNKNOWN_ROW, LexicalPrior, get_lexical_prior_path, load_prior, save_prior


def test_save_prior_round_trips(tmp_path):
    vectors = np.array([[0, 0], [3, 4], [0, 7]])
    relations = {"synonym": {(1, 2): 0.6}, "aspect": {(2, 1): 1.0}}
    save_prior(tmp_path / "prior.npz", ["", "решать", "учесть"], vectors, np.eye(2), relations)
    prior = LexicalPrior(tmp_path / "prior.npz")
    rows = prior.find_rows(["Реша́ть", "кенгуру"])
    assert np.allclose(prior.get_vectors(rows), [[0.6, 0.8], [0, 0]])
    assert prior.read_relation_matrix("synonym")[1, 2] == pytest.approx(0.6)
    assert prior.imperfectives == {"учесть": "решать"}


def test_load_prior_is_empty_for_generic_language():
    prior = load_prior(get_language("de"))
    assert prior.find_rows(["hand", "winter"]).tolist() == [UNKNOWN_ROW] * 2
    assert prior.imperfectives == {}


@pytest.mark.parametrize("language_code", ["ru", "en"])
def test_shipped_prior_is_at_most_8_megabytes(language_code):
    assert get_lexical_prior_path(get_language(language_code)).stat().st_size <= 8_000_000


def test_russian_prior_has_suffixed_prefixed_and_suppletive_aspect_pairs():
    imperfectives = load_prior(get_language("ru")).imperfectives
    expected = {
        "заключить": "заключать",
        "рассмотреть": "рассматривать",
        "вернуться": "возвращаться",
        "сделать": "делать",
        "взять": "брать",
        "купить": "покупать",
    }
    assert {verb: imperfectives.get(verb) for verb in expected} == expected
    assert imperfectives.keys().isdisjoint(["заплакать", "поспать", "читать"])
