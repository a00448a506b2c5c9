"""Schema of `review.yml`: the text of the review mode and of the workbook."""

from typing import Any

from slovnik.core.resources.base import Resource


class ReviewText(Resource):
    script: dict[str, Any]
    refusals: dict[str, str]
    matches: dict[str, str]
    messages: dict[str, str]
    """Translations of the English diagnostics, by `Message.code`."""
    workbook: dict[str, Any]
    conflicts: dict[str, Any]
