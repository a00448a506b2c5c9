from typing import NamedTuple


class SiteFile(NamedTuple):
    path: str
    """Relative to the site, with forward slashes."""
    content: bytes
