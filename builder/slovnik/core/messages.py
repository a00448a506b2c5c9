"""Diagnostics that are English in the terminal and translated in the preview."""

from collections.abc import Mapping
from functools import partial
from typing import Any, Self


class Message(str):
    """The English text of a diagnostic, with the `code` and the `values` from which it can be translated.

    `code` is a key of `messages` in review.yml. A value may be another `Message`. Concatenation and `str()` return a
    plain string, which is not translatable.
    """

    code: str
    template: str
    values: dict[str, Any]

    def __new__(cls, code: str, template: str, /, **values: Any) -> Self:
        message = super().__new__(cls, template.format_map(values))
        message.code, message.template, message.values = code, template, values
        return message

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Message, self.code, self.template, **self.values), ()


def translate_message(message: str, templates: Mapping[str, str]) -> str:
    """Format `message` with its template in `templates`, or with its English one. A plain string is unchanged."""
    if not isinstance(message, Message):
        return message
    values = {name: translate_message(value, templates) for name, value in message.values.items()}
    return templates.get(message.code, message.template).format_map(values)


def get_error_message(error: BaseException) -> str:
    """Like `str(error)`, but preserves a `Message`."""
    return error.args[0] if len(error.args) == 1 and isinstance(error.args[0], Message) else str(error)


def locate_message(path: object, line_number: int | None, cause: str) -> Message:
    if line_number is None:
        return Message("in_file", "{path}: {cause}", path=str(path), cause=cause)
    return Message("at_line", "{path}, line {line}: {cause}", path=str(path), line=line_number, cause=cause)


def strip_location(message: str) -> str:
    """Return the `cause` of a `message` that `locate_message` gave a line number. Any other is unchanged."""
    cause: str = message.values["cause"] if isinstance(message, Message) and message.code == "at_line" else message
    return cause
