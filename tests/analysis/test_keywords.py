import pytest

from slovnik.core.errors import SlovnikError
from tests.dated_corpus import GENRES


def test_get_keywords_reports_typical_items_and_no_burst(dated_pipeline):
    keywords = dated_pipeline.get_keywords([f"genre={GENRES[1]}"]).set_index("text")
    assert set(keywords.index[keywords["kind"] == "word"]) == {"поэт", "читать", "новый", "стих"}
    assert keywords.loc["читать стихи", ["frequency", "rest_frequency", "documents"]].tolist() == [30, 0, 15]
    assert keywords["score"].is_monotonic_decreasing


def test_get_keywords_describes_a_single_document(dated_pipeline):
    assert "плотина" in dated_pipeline.get_keywords(["date=2019"])["text"].tolist()


@pytest.mark.parametrize(("where", "message"), [([], "The fields are: .*genre"), (["date=1990.."], "no rest")])
def test_get_keywords_requires_a_proper_subcorpus(dated_pipeline, where, message):
    with pytest.raises(SlovnikError, match=message):
        dated_pipeline.get_keywords(where)
