"""The sections of the site and of an entry that the configuration can switch off, and those that a glossary omits."""

from collections.abc import Mapping
from typing import Literal

Mode = Literal["dictionary", "glossary"]
SiteSection = Literal[
    "equivalents",
    "tables",
    "tree",
    "compare",
    "classes",
    "queries",
    "trends",
    "keywords",
    "documents",
    "corpus",
    "stress",
]
EntrySection = Literal[
    "frequency",
    "definitions",
    "equivalents",
    "collocations",
    "examples",
    "phrases",
    "government",
    "related",
    "similar",
    "profile",
    "surroundings",
    "forms",
    "variants",
    "stresses",
    "corpora",
    "distribution",
    "termhood",
]

GLOSSARY_HIDDEN_SITE_SECTIONS: frozenset[SiteSection] = frozenset(
    ("tables", "compare", "classes", "queries", "trends", "keywords", "corpus", "stress")
)
GLOSSARY_HIDDEN_ENTRY_SECTIONS: frozenset[EntrySection] = frozenset(
    (
        "frequency",
        "government",
        "similar",
        "profile",
        "surroundings",
        "forms",
        "stresses",
        "corpora",
        "distribution",
        "termhood",
    )
)


def select_hidden[Name](
    mode: Mode, hidden_in_glossary: frozenset[Name], switches: Mapping[Name, bool]
) -> frozenset[Name]:
    """Return the sections that `switches` turns off, and those that `mode` hides unless `switches` turns them on."""
    defaults = dict.fromkeys(hidden_in_glossary if mode == "glossary" else (), False)
    return frozenset(name for name, is_shown in {**defaults, **switches}.items() if not is_shown)
