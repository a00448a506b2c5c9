import pytest

from slovnik.readers.dates import parse_date


@pytest.mark.parametrize(
    "text",
    [
        *("2015-03-04", "2015/3/4", "2015.03.04", "20150304", "2015-03-04T23:30:00+0300", "04.03.2015 10:15"),
        *("4 марта 2015", "4 марта 2015 г.", "«4» марта 2015 года", "4-го мар. 2015г.", "среда, 4 марта 2015"),
        *("March 4, 2015", "4th of March 2015", "Mar. 4th, 2015", "04-Mar-2015", "Wed, 04 Mar 2015 10:00:00 GMT"),
    ],
)
def test_parse_date_reads_a_day(text):
    assert list(map(str, parse_date(text))) == ["2015-03-04", "2015-03-04"]


@pytest.mark.parametrize(
    ("text", "start", "end"),
    [
        *((text, "2016-02-01", "2016-02-29") for text in ("2016-02", "02.2016", "февраль 2016", "Feb 2016")),
        *((text, "1888-01-01", "1888-12-31") for text in ("1888", "1888 г.", "c. 1888", "весна 1888", "[1888?]")),
        *((text, "1863-01-01", "1869-12-31") for text in ("1863–1869", "1863-69", "1863—1869 гг.")),
        *((text, "1990-01-01", "1999-12-31") for text in ("1990s", "1990-е годы")),
        ("03/04/2015", "2015-01-01", "2015-12-31"),
        ("03/14/2015", "2015-03-14", "2015-03-14"),
        ("14/03/2015", "2015-03-14", "2015-03-14"),
        ("988", "0988-01-01", "0988-12-31"),
    ],
)
def test_parse_date_covers_the_stated_precision(text, start, end):
    assert list(map(str, parse_date(text))) == [start, end]


@pytest.mark.parametrize("text", ["", "вчера", "March 4", "04.03.15", "45429", "31.02.2015", "2015-13-40", "9" * 300])
def test_parse_date_rejects_text_without_a_valid_date(text):
    assert parse_date(text) is None
