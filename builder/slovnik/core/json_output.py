"""Compact JSON, for the outputs that are too large for the standard library's encoder."""

from typing import Any

import msgspec


def _convert_subclass(value: Any) -> str | float:
    """msgspec encodes only the exact built-in types, not `Markup` or `np.float64`."""
    return str.__str__(value) if isinstance(value, str) else float(value)


_encoder = msgspec.json.Encoder(enc_hook=_convert_subclass)


def serialize_json(value: Any) -> str:
    return _encoder.encode(value).decode()
