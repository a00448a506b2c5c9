"""Schema of `termbase.yml`: the column headings and status values that the import of a foreign termbase recognizes."""

from slovnik.core.resources.base import Resource


class TermbaseLabels(Resource):
    headings: dict[str, tuple[str, ...]]
    """By field, as in `--column HEADING=FIELD`."""
    fillers: tuple[str, ...]
    """Words that may accompany the name of a language in a heading."""
    statuses: dict[str, tuple[str, ...]]
    """By verdict or term status."""
