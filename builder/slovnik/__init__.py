"""slovnik: a static dictionary site generator. docs/reference/python.md describes this package's public names."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from slovnik.api import BuildResult, Project, open_project, open_texts
    from slovnik.core.errors import SlovnikError
    from slovnik.dictionary.model import Entry
    from slovnik.stress_api import mark_texts, stress_conflicts, stress_headword, stress_word

__version__ = "0.1.0"
__all__ = [
    "BuildResult",
    "Entry",
    "Project",
    "SlovnikError",
    "mark_texts",
    "open_project",
    "open_texts",
    "stress_conflicts",
    "stress_headword",
    "stress_word",
]

_MODULE_BY_NAME = {
    **dict.fromkeys(("BuildResult", "Project", "open_project", "open_texts"), "api"),
    **dict.fromkeys(("mark_texts", "stress_conflicts", "stress_headword", "stress_word"), "stress_api"),
    "Entry": "dictionary.model",
    "SlovnikError": "core.errors",
}

if not TYPE_CHECKING:  # a type checker would otherwise accept any misspelled name

    def __getattr__(name: str) -> Any:
        """Import a public name on first use, so that the command line and the workers start without it."""
        if name not in _MODULE_BY_NAME:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_MODULE_BY_NAME[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
