"""Schema of `credits.yml`: the third-party data and software that the method page credits."""

from slovnik.core.resources.base import Resource


class Credit(Resource):
    key: str
    """The key of its description under `credits` in `interface.yml`."""
    name: str
    url: str = ""
    licence: str


class Credits(Resource):
    sources: tuple[Credit, ...]
