from types import SimpleNamespace

import pandas as pd
import pytest

from slovnik.corpus.dates import parse_document_dates
from slovnik.corpus.groups import group_by_field, group_by_period


def create_corpus(**fields):
    metadata = pd.DataFrame(fields)
    texts = metadata.get("date", pd.Series("", metadata.index))
    dates, _ = parse_document_dates(texts, texts)
    return SimpleNamespace(metadata=metadata, dates=dates, documents=metadata.assign(words=10), memo={})


@pytest.mark.parametrize(
    ("dates", "expected_labels"),
    [
        (["2015-03-04", "", "2015-03-06"], ["2015-03-04", "2015-03-06"]),
        (["2015-03-04", "2015-05-06"], ["2015-03-02", "2015-05-04"]),
        (["2015-03-04", "2015-05-06", "2016-01-01", "2015"], ["2015-03", "2015-05", "2016-01"]),
        (["2015-03-04", "2019-12-01"], ["2015-01–03", "2019-10–12"]),
        (["2015", "2016"], ["2015", "2016"]),
        (["1790", "2019"], ["1790–1799", "2010–2019"]),
        (["1015", *["2015", "2016"] * 30], ["1015", "2015", "2016"]),
        ([""], []),
    ],
)
def test_group_by_period_selects_a_calendar_unit(dates, expected_labels):
    assert group_by_period(create_corpus(date=dates)).labels == expected_labels


def test_group_by_field_splits_lists_and_sorts_numbers_numerically():
    groups = group_by_field(create_corpus(level=["10", "9; b", "", "B; b", "b"]), "level")
    assert (groups.labels, groups.word_counts.tolist()) == (["9", "10", "b"], [10, 10, 30])
