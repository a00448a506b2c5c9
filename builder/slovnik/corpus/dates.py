"""Parses the dates of all documents. The order of day and month is decided once for each source of dates."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from slovnik.readers.dates import NUMERIC_DATE, detect_day_first, is_order_ambiguous, parse_date

MAX_REPORTED_DATES = 3
DATE_ADVICE = "Write dates as 2015-03-04, 4 March 2015 or 2015."


def parse_document_dates(texts: pd.Series, origins: pd.Series) -> tuple[pd.DataFrame, list[str]]:
    """Return the `start` and `end` day of each of `texts` (NaT if it is no date), and warnings.

    `origins` names the table or the corpus that each text comes from.
    """
    bounds = np.full((len(texts), 2), "NaT", "datetime64[D]")
    warnings = []
    dated_rows = np.flatnonzero(texts != "")
    for origin, indices in origins.iloc[dated_rows].groupby(origins.iloc[dated_rows].to_numpy()).indices.items():
        codes, values = pd.factorize(texts.iloc[dated_rows[indices]])
        orders = {order: value for value in values[::-1] if (order := detect_day_first(value)) is not None}
        day_first = next(iter(orders)) if len(orders) == 1 else None
        ranges = [parse_date(value, day_first) for value in values]
        bounds[dated_rows[indices]] = np.array([days or (None, None) for days in ranges], "datetime64[D]")[codes]
        if day_first is None and (ambiguous_values := list(filter(is_order_ambiguous, values))):
            conflict = f" («{orders[True]}» has the day first, and «{orders[False]}» the month)" if orders else ""
            warnings.append(
                f"{origin}: the order of day and month is ambiguous in {_list_values(ambiguous_values)}{conflict}, "
                f"so only the year is used. {DATE_ADVICE}"
            )
        invalid_values = [value for value, days in zip(values, ranges, strict=True) if days is None]
        warnings += _describe_invalid_dates(str(origin), invalid_values)
    return pd.DataFrame(bounds.astype("datetime64[s]"), texts.index, ["start", "end"]), warnings


def _describe_invalid_dates(origin: str, values: Sequence[str]) -> list[str]:
    values_by_cause: dict[str, list[str]] = {}
    for value in values:
        if value.isdigit() and len(value) == 5:
            cause = "a spreadsheet's serial number. Format the column as dates and save the table again."
        elif (match := NUMERIC_DATE.search(value)) and len(match[4]) == 2:
            cause = f"a two-digit year, so the century is ambiguous. {DATE_ADVICE}"
        else:
            cause = f"not a valid date with a year. {DATE_ADVICE}"
        values_by_cause.setdefault(cause, []).append(value)
    return [
        f"{origin}: documents dated {_list_values(cause_values)} count as undated: {cause}"
        for cause, cause_values in values_by_cause.items()
    ]


def _list_values(values: Sequence[str]) -> str:
    remainder = f" and {len(values) - MAX_REPORTED_DATES} more" if len(values) > MAX_REPORTED_DATES else ""
    return ", ".join(f"«{value}»" for value in values[:MAX_REPORTED_DATES]) + remainder
