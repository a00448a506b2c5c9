"""Schema of `interface.yml`: the text, labels and number formats of the site."""

from typing import Any

from slovnik.core.resources.base import Resource


class NumberFormat(Resource):
    thousands: str
    decimal: str
    percent: str


class InterfaceText(Resource):
    numbers: NumberFormat
    quotes: Any
    alphabet: str
    counts: dict[str, dict[str, str]]
    """Noun forms by noun key and CLDR plural category."""
    text: dict[str, dict[str, Any]]
    script: dict[str, Any]
    measures: dict[str, Any]
    labels: dict[str, Any]
    categories: dict[str, str]
    values: dict[str, dict[str, str | list[str]]]
    no_value: str
    other_value: str
    credits: dict[str, str]
