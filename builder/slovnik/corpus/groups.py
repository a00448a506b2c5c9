"""Groups the documents of a corpus by period or by the values of a metadata field."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy import sparse

from slovnik.core.arrays import Ints
from slovnik.core.errors import SlovnikError
from slovnik.corpus.store import Corpus, cache_per_corpus
from slovnik.corpus.subcorpus import get_field_values, resolve_field

MAX_PERIODS = 24
OUTLIER_QUANTILE = 0.02
"""This ratio of the dates at either end does not affect the period length, so that a mistyped year cannot."""
MAX_FACET_VALUES = 200
MONDAY_OFFSET = 3
"""The number of days from a Monday to 1970-01-01."""
EPOCH_YEAR = 1970


class PeriodUnit(NamedTuple):
    code: str
    """A NumPy datetime unit."""
    length: int
    days: float
    offset: int = 0
    """Added to a NumPy date in units of `code`, so that periods start on Mondays or in round years."""


PERIOD_UNITS = (
    PeriodUnit("D", 1, 1),
    PeriodUnit("D", 7, 7, MONDAY_OFFSET),
    *(PeriodUnit("M", length, 31 * length) for length in (1, 3)),
    *(PeriodUnit("Y", length, 366 * length, EPOCH_YEAR) for length in (1, 2, 5, 10, 20, 50, 100, 200)),
)


@dataclass(frozen=True)
class DocumentGroups:
    """Non-empty groups. A document may be in none or in several."""

    labels: list[str]
    membership: sparse.csc_array
    """Documents by groups: 1 where the document is in the group."""
    word_counts: Ints
    positions: Ints
    """For periods, the index of each in the calendar, so that a difference over 1 is a gap."""

    def get_documents(self, group_index: int) -> Ints:
        start, stop = self.membership.indptr[group_index : group_index + 2]
        return np.asarray(self.membership.indices[start:stop])


def get_document_days(corpus: Corpus) -> pd.Series:
    """Return the middle day of each dated document as days since 1970, indexed by document id."""
    dates = corpus.dates.dropna()
    start, end = (dates[name].to_numpy().astype("datetime64[D]").astype(np.int64) for name in ("start", "end"))
    return pd.Series((start + end) // 2, dates.index)


@cache_per_corpus
def group_by_period(corpus: Corpus) -> DocumentGroups:
    """Group the dated documents by the shortest calendar unit that gives about `MAX_PERIODS` periods or fewer.

    The unit is no shorter than the median date, and a document whose date is much longer than it is in no period.
    """
    days = get_document_days(corpus)
    if days.empty:
        return _build_groups(corpus, days.index, np.zeros(0, np.int64), [], np.zeros(0, np.int64))
    durations = (corpus.dates["end"] - corpus.dates["start"]).dropna().dt.days + 1
    bounds = np.array([days.quantile(OUTLIER_QUANTILE, "lower"), days.quantile(1 - OUTLIER_QUANTILE, "higher")])
    unit = next(
        (
            unit
            for unit in PERIOD_UNITS
            if unit.days >= durations.median() and np.ptp(_get_period_positions(bounds, unit)) < MAX_PERIODS
        ),
        PERIOD_UNITS[-1],
    )
    days = days[durations <= 2 * unit.days]
    positions, group_indices = np.unique(_get_period_positions(days.to_numpy(), unit), return_inverse=True)
    labels = [_format_period(position, unit) for position in positions.tolist()]
    return _build_groups(corpus, days.index, group_indices, labels, positions)


@cache_per_corpus
def group_by_field(corpus: Corpus, field: str) -> DocumentGroups:
    """Group by the `MAX_FACET_VALUES` values of `field` with the most words, in sorted order; `date` by period."""
    if field == "date":
        return group_by_period(corpus)
    values = get_field_values(corpus, field)
    word_counts = corpus.documents["words"].take(values.index).groupby(values.to_numpy()).sum()
    labels = word_counts.nlargest(MAX_FACET_VALUES).index.to_series()
    sort_keys = pd.DataFrame({"number": pd.to_numeric(labels, errors="coerce"), "text": labels.str.casefold()})
    labels = sort_keys.sort_values(["number", "text"], kind="stable").index
    values = values[values.isin(labels)]
    return _build_groups(corpus, values.index, labels.get_indexer(values), labels.tolist(), np.arange(len(labels)))


def find_facet_fields(corpus: Corpus, facet_names: Sequence[str]) -> dict[str, str]:
    """Map the field of each of `facet_names` to that name. A name that is not a field of `corpus` is omitted."""
    names_by_field: dict[str, str] = {}
    for name in facet_names:
        with suppress(SlovnikError):
            names_by_field.setdefault(resolve_field(corpus, name), name)
    return names_by_field


def check_facets(corpus: Corpus, facet_names: Sequence[str]) -> None:
    """Raise `SlovnikError` if one of `facet_names` is not a field of `corpus`."""
    for name in facet_names:
        try:
            resolve_field(corpus, name)
        except SlovnikError as error:
            raise SlovnikError(f"site.facets: {error}") from None


def _build_groups(
    corpus: Corpus, document_ids: pd.Index, group_indices: Ints, labels: list[str], positions: Ints
) -> DocumentGroups:
    membership = sparse.csc_array(
        (np.ones(len(document_ids), np.int64), (document_ids.to_numpy(np.int64), group_indices)),
        shape=(len(corpus.documents), len(labels)),
    )
    return DocumentGroups(labels, membership, membership.T @ corpus.documents["words"].to_numpy(np.int64), positions)


def _get_period_positions(days: Ints, unit: PeriodUnit) -> Ints:
    values = days.astype("datetime64[D]").astype(f"datetime64[{unit.code}]").astype(np.int64)
    return (values + unit.offset) // unit.length


def _format_period(position: int, unit: PeriodUnit) -> str:
    """Return «2015», «1990–1999», «2015-01», «2015-01–03», or the first day of a day or a week."""
    bounds = position * unit.length - unit.offset + np.array([0, unit.length - 1])
    first, last = map(str, bounds.astype(f"datetime64[{unit.code}]"))
    return first if unit.code == "D" or first == last else f"{first}–{last.rpartition('-')[2]}"
