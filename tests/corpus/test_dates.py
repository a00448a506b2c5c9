import pandas as pd
import pytest

from slovnik.corpus.dates import parse_document_dates


@pytest.mark.parametrize(
    ("texts", "expected_end", "message"),
    [
        (["03/04/2015", "25/04/2015"], "2015-04-03", ""),
        (["03/04/2015", "04/25/2015"], "2015-03-04", ""),
        (["03.04.2015", ""], "2015-04-03", ""),
        (["03/04/2015", "05/06/2015"], "2015-12-31", "a.csv: the order of day and month is ambiguous in «03/04/2015»"),
        (["03/04/2015", "25/04/2015", "04/25/2015"], "2015-12-31", "«25/04/2015» has the day first"),
        (["2015", "03.04.15"], "2015-12-31", "«03.04.15» count as undated: a two-digit year"),
        (["2015", "давно"], "2015-12-31", "«давно» count as undated: not a valid date"),
    ],
)
def test_parse_document_dates_decides_the_order_for_a_whole_column(texts, expected_end, message):
    origins = pd.Series(["a.csv"] * len(texts) + ["b.csv"])
    dates, warnings = parse_document_dates(pd.Series([*texts, "12/31/2015"]), origins)
    assert str(dates["end"][0].date()) == expected_end
    assert [message in warning for warning in warnings] == [True] * bool(message)
