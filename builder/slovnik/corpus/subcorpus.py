"""Selects documents by `FIELD=VALUE` conditions on `Corpus.metadata`."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import accumulate

import numpy as np
import pandas as pd

from slovnik.core.arrays import Mask
from slovnik.core.documents import VALUE_SEPARATOR
from slovnik.core.errors import SlovnikError
from slovnik.core.identity import normalize_text
from slovnik.core.normalization import clean_text
from slovnik.core.tables import normalize_column_name
from slovnik.corpus.store import Corpus, cache_per_corpus

RANGE_SEPARATOR = ".."
MAX_LISTED_VALUES = 30
MISSING_DATES_ADVICE = (
    "Give dates in a «date» column of a metadata.csv beside the texts (columns: file,date) or of a table corpus, "
    "in front matter, or on a line of their own at the top of each text."
)
_UNSPLIT_FIELDS = ("corpus", "file", "title", "date", "url")


def match_documents(corpus: Corpus, conditions: Sequence[str]) -> Mask:
    """Return a mask over `corpus.documents` for `conditions` such as `genre=prose` and `date=1990..1999`.

    Conditions on one field are alternatives, and every field must match. Raises `SlovnikError` if a condition is
    malformed, names an unknown field or value, or if no document matches.
    """
    masks_by_field: dict[str, Mask] = defaultdict(lambda: np.zeros(len(corpus.documents), bool))
    for condition in conditions:
        name, separator, value = condition.partition("=")
        if not separator or not name.strip():
            raise SlovnikError(
                f"«{condition}» is not a condition. Write FIELD=VALUE, such as genre=prose or date=1990..1999. "
                f"The fields are: {', '.join(list_fields(corpus))}."
            )
        field = resolve_field(corpus, name)
        masks_by_field[field] |= _match_condition(corpus, field, clean_text(value))
    mask = np.logical_and.reduce([np.ones(len(corpus.documents), bool), *masks_by_field.values()])
    if not mask.any():
        raise SlovnikError(f"No document matches all of these conditions: {', '.join(conditions)}. Remove one.")
    return np.asarray(mask)


def list_fields(corpus: Corpus) -> list[str]:
    """Return the columns of `corpus.metadata` for which some document has a value."""
    return [name for name, column in corpus.metadata.items() if (column != "").any()]


def resolve_field(corpus: Corpus, name: str) -> str:
    """Return the column of `corpus.metadata` for `name`, in any letter case. «year» resolves to `date`, and so on."""
    from slovnik.readers.metadata import FIELD_ALIASES

    fields, field = list_fields(corpus), normalize_column_name(name)
    if field not in fields:
        field = next((target for target, aliases in FIELD_ALIASES.items() if field in aliases), field)
    if field not in fields:
        advice = MISSING_DATES_ADVICE if field == "date" else "A column in metadata.csv adds a field."
        raise SlovnikError(f"No document has the field «{name.strip()}». The fields are: {', '.join(fields)}. {advice}")
    return field


@cache_per_corpus
def get_field_values(corpus: Corpus, field: str) -> pd.Series:
    """Return the non-empty values of `field`, indexed by document id; a document may have several.

    A list is split into its items, and a directory also yields its ancestors. Values that differ only in letter
    case get their most frequent spelling.
    """
    values = corpus.metadata[field]
    values = values[values != ""]
    if field == "directory":
        values = values.map(lambda path: list(accumulate(path.split("/"), "{}/{}".format))).explode()
    elif field not in _UNSPLIT_FIELDS:
        values = values.str.split(VALUE_SEPARATOR.strip(), regex=False).explode().str.strip()
    values = values[values != ""].astype("str")
    spellings = sorted(values.value_counts().items(), key=lambda item: (-item[1], item[0]))
    preferred_spellings: dict[str, str] = {}
    values = values.map({text: preferred_spellings.setdefault(normalize_text(text), text) for text, _ in spellings})
    return values[~pd.MultiIndex.from_arrays([values.index, values]).duplicated()]


def _match_condition(corpus: Corpus, field: str, value: str) -> Mask:
    column, values = corpus.metadata[field], get_field_values(corpus, field)
    expected = normalize_text(value.replace("\\", "/").strip("/") if field == "directory" else value)
    mask = column.isin(_filter_equal(column.unique(), expected)).to_numpy(copy=True)
    mask[values.index[values.isin(_filter_equal(values.unique(), expected))]] = True
    if field == "date" and value:
        mask |= _match_date_range(corpus, value, is_required=not mask.any())
    elif RANGE_SEPARATOR in value and not mask.any():
        lower, upper = (_parse_numbers(pd.Series([bound]))[0] for bound in _split_range(value, "-inf", "inf"))
        mask[values.index[_parse_numbers(values).between(lower, upper)]] = True
    if not mask.any():
        raise SlovnikError(f"No document has {field}={value}. {_describe_values(corpus, field)}")
    return np.asarray(mask)


def _filter_equal(texts: Iterable[str], expected: str) -> list[str]:
    return [text for text in texts if normalize_text(text) == expected]


def _parse_numbers(texts: pd.Series) -> pd.Series:
    return pd.to_numeric(texts.str.replace(",", "."), errors="coerce")


def _split_range(value: str, default_lower: str, default_upper: str) -> tuple[str, str]:
    lower, separator, upper = (part.strip(" .") for part in value.replace(RANGE_SEPARATOR, "\0", 1).partition("\0"))
    return (lower or default_lower, upper or default_upper) if separator else (value, value)


def _match_date_range(corpus: Corpus, value: str, is_required: bool) -> Mask:
    """Match the documents whose whole date lies in the range `value`. If `is_required`, an invalid range raises."""
    from slovnik.readers.dates import is_order_ambiguous, parse_date

    bounds = _split_range(value, "100", "2999")
    lower, upper = (None if is_order_ambiguous(bound) else parse_date(bound) for bound in bounds)
    if lower and upper:
        dates = corpus.dates
        return np.asarray((dates["start"] >= np.datetime64(lower.start)) & (dates["end"] <= np.datetime64(upper.end)))
    if is_required:
        raise SlovnikError(
            f"«{value}» is not an unambiguous date or range. "
            "Write date=1995, date=1995-03-04, date=1990..1999, date=1990.. or date=..1999."
        )
    return np.zeros(len(corpus.documents), bool)


def _describe_values(corpus: Corpus, field: str) -> str:
    if field == "date" and corpus.dates["start"].notna().any():
        return f"The dates run from {corpus.dates['start'].min().date()} to {corpus.dates['end'].max().date()}."
    counts = get_field_values(corpus, field).value_counts().sort_index().sort_values(ascending=False, kind="stable")
    remainder = f" and {len(counts) - MAX_LISTED_VALUES} more" if len(counts) > MAX_LISTED_VALUES else ""
    return f"The values are: {', '.join(f'«{value}»' for value in counts.index[:MAX_LISTED_VALUES])}{remainder}."
