"""Parses dates as people write them, with dateutil and the month names of every language from Babel."""

import calendar
import re
from datetime import date, datetime
from functools import cache
from typing import NamedTuple

from babel.dates import get_month_names
from dateutil import parser

from slovnik.core.language_codes import list_language_codes

NUMERIC_DATE = re.compile(r"(?<![\d./-])(\d\d?) ?([./-]) ?(\d\d?) ?\2 ?(\d{4}|\d\d)(?!\d)")
"""The day and the month in either order, then the year. Groups: first number, separator, second number, year."""

_YEAR = re.compile(r"(?<!\d)[12]\d{3}(?!\d)|^\d{3}$")
_DECADE = re.compile(r"(?<!\d)([12]\d\d0)(?:['’]?s|-[^\W\d]{1,2})\b")
_SHORT_YEAR_RANGE = re.compile(r"([12]\d)(\d\d) ?[-–—/] ?(\d\d)")
_COMPACT_DATE = re.compile(r"^([12]\d{3})(\d\d)(\d\d)$")
_TIME = re.compile(r"T?\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]\.?m\.?)?(?: ?(?:Z|[+-]\d\d:?\d\d))?", re.IGNORECASE)
_WORD_OR_BRACKET = re.compile(r"-?[^\W\d]+\.?|[()\[\]?~«»\"“”]")
_MONTH_AND_YEAR = re.compile(r"^(\d\d?)[./](\d{4})$")
_PROBE_DEFAULTS = (datetime(2000, 1, 1), datetime(2000, 3, 2))
"""A date component that differs between parses with these two defaults is absent from the text."""


class DateRange(NamedTuple):
    """The first and the last day that a written date covers: «1995» is the whole year."""

    start: date
    end: date


@cache
def get_month_numbers() -> dict[str, int]:
    """Map each lowercase month name, full or abbreviated and with no final period, to its number."""
    numbers: dict[str, int] = {}
    for code in list_language_codes():
        for names in (
            get_month_names("wide", "format", code),
            get_month_names("wide", "stand-alone", code),
        ):
            for number, name in names.items():
                for length in range(min(3, len(name)), len(name) + 1):
                    numbers.setdefault(name[:length].lower(), number)
    return numbers


def parse_date(text: str, day_first: bool | None = None) -> DateRange | None:
    """Return the days that `text` covers, or None if it has no year or is not a valid date.

    `day_first` is the order of a date such as 03/04/2015. If it is None and the text allows both, the result is
    the whole year.
    """
    try:
        return _parse_date(_TIME.sub(" ", _COMPACT_DATE.sub(r"\1-\2-\3", text)).strip(), day_first)
    except (ValueError, OverflowError):
        return None


def detect_day_first(text: str) -> bool | None:
    """Return whether the numeric date in `text` must have the day first or second; None if it allows both."""
    match = NUMERIC_DATE.search(text)
    if not match or max(int(match[1]), int(match[3])) <= 12:
        return None
    return int(match[1]) > 12


def is_order_ambiguous(text: str) -> bool:
    """Whether `text` is a date such as 03/04/2015. With periods, the day is first by convention."""
    match = NUMERIC_DATE.search(text)
    return bool(match and match[2] != "." and int(match[1]) != int(match[3]) and detect_day_first(text) is None)


def _parse_date(text: str, day_first: bool | None) -> DateRange | None:
    years = [int(year) for year in _YEAR.findall(text)]
    if not years:
        return None
    if _DECADE.search(text):
        return _get_year_range(min(years), max(years) + 9)
    if (match := _SHORT_YEAR_RANGE.fullmatch(text)) and int(match[3]) > max(int(match[2]), 12):
        return _get_year_range(years[0], int(match[1] + match[3]))
    if len(years) > 1 or text.isdigit() or (day_first is None and is_order_ambiguous(text)):
        return _get_year_range(min(years), max(years))
    is_day_first = bool(NUMERIC_DATE.search(text)) and day_first is not False
    text = _MONTH_AND_YEAR.sub(r"\2-\1", _WORD_OR_BRACKET.sub(_translate_month, text).strip(" ,."))
    if text.isdigit():
        return _get_year_range(years[0], years[0])
    first, second = (parser.parse(text, default=default, dayfirst=is_day_first).date() for default in _PROBE_DEFAULTS)
    if first.year != years[0]:
        return None
    if first.month != second.month:
        return _get_year_range(first.year, first.year)
    if first.day != second.day:
        return DateRange(first, first.replace(day=calendar.monthrange(first.year, first.month)[1]))
    return DateRange(first, first)


def _translate_month(word: re.Match[str]) -> str:
    """Replace a month name with the one that dateutil knows, and any other word («г.», "circa") with a space."""
    number = get_month_numbers().get(word[0].strip("-.").lower())
    return f" {parser.parserinfo.MONTHS[number - 1][0]} " if number else " "


def _get_year_range(first_year: int, last_year: int) -> DateRange:
    return DateRange(date(first_year, 1, 1), date(last_year, 12, 31))
