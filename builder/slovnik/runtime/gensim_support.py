"""gensim is optional. This module detects it, and defines what its absence changes."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from importlib import import_module
from importlib.metadata import PackageNotFoundError, version
from importlib.util import find_spec
from types import ModuleType
from typing import TYPE_CHECKING

from slovnik.core.errors import SlovnikError

if TYPE_CHECKING:
    from slovnik.runtime.settings import Settings, VectorSettings

INSTALL_COMMAND = "`slovnik install-gensim`"


@cache
def get_gensim_version() -> str | None:
    """Return None if gensim is not installed. Does not import it, which takes about a second."""
    try:
        return version("gensim") if find_spec("gensim") else None
    except PackageNotFoundError:
        return None


def import_gensim_models() -> ModuleType:
    """The import can fail although gensim was detected: on a cluster's worker, or in a damaged installation."""
    try:
        return import_module("gensim.models")
    except ImportError as error:
        raise SlovnikError(f"gensim cannot be imported ({error}). Run {INSTALL_COMMAND}.") from None


def require_gensim(feature: str) -> None:
    if not get_gensim_version():
        raise SlovnikError(f"{feature} needs gensim, which is not installed. Run {INSTALL_COMMAND}.")


def check_gensim(options: VectorSettings, warn: Callable[[str], object]) -> None:
    """Without gensim, fail if `options.pretrained` is set, and otherwise call `warn` once."""
    if options.pretrained:
        require_gensim(f"vectors.pretrained ({options.pretrained})")
    elif not get_gensim_version():
        warn(f"gensim is not installed, so similar words come from counts alone. For Word2Vec, run {INSTALL_COMMAND}.")


def drop_unavailable_downloads(settings: Settings) -> Settings:
    """Without gensim there are no vectors, so that format is removed from `site.downloads`."""
    if get_gensim_version():
        return settings
    downloads = tuple(name for name in settings.site.downloads if name != "vectors")
    return settings.model_copy(update={"site": settings.site.model_copy(update={"downloads": downloads})})
