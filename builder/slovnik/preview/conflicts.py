"""Optimistic concurrency control: a write is rejected if the current value differs from its expected value."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from slovnik.core.errors import SlovnikError
from slovnik.core.language import Language
from slovnik.dictionary.interface import get_interface


class Write(NamedTuple):
    field: str
    """A key of `conflicts.fields` in review.yml."""
    expected: str
    """The value displayed to the editor. "" means no value, as in `current` and `proposed`."""
    current: str
    proposed: str

    def has_conflict(self, normalize: Callable[[str], object] = str) -> bool:
        """Return whether `current` differs from both `expected` and `proposed`, after `normalize`."""
        return normalize(self.current) not in (normalize(self.expected), normalize(self.proposed))


class ConflictError(SlovnikError):
    def __init__(self, message: str, current_value: Any) -> None:
        """A client that has displayed `message` may retry the request with `current_value` as its `expected`."""
        super().__init__(message)
        self.current = current_value


def format_conflicts(subject: str, writes: Sequence[Write], language: Language) -> str:
    """Format one line per item of `writes`, with its current and proposed values, in the interface `language`."""
    messages = language.resources.review.conflicts
    status_labels = {**get_interface(language.code).labels.related_one, **messages["statuses"]}

    def quote_value(field: str, value: str) -> str:
        label = status_labels.get(value, value) if field == "status" else value
        return str(messages["quoted"].format(value=label) if value else messages["empty"])

    return "\n".join(
        messages["message"].format(
            subject=subject,
            field=messages["fields"][write.field],
            current=quote_value(write.field, write.current),
            proposed=quote_value(write.field, write.proposed),
        )
        for write in writes
    )


def format_yaml_value(value: Any) -> str:
    """Format a scalar, list or mapping from a curation file as form text. Returns "" for None."""
    if isinstance(value, dict):
        return "; ".join(f"{key}: {format_yaml_value(item)}".removeprefix(": ") for key, item in value.items())
    return "; ".join(map(format_yaml_value, value)) if isinstance(value, list) else value or ""
