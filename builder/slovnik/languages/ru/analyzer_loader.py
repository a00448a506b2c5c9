"""Loads pymorphy3's analyzer from an environment at any path.

`DAWG.load` passes a UTF-8 path to a C++ stream. Windows decodes it in the ANSI code page, so a non-ASCII path fails.
pymorphy3 has no parameter for the loader, so `load` is overridden on its own DAWG subclasses.
"""

from pathlib import Path
from typing import Any

from pymorphy3 import MorphAnalyzer
from pymorphy3.dawg import ConditionalProbDistDAWG, WordsDawg


def load_analyzer() -> MorphAnalyzer:
    for dawg_class in (WordsDawg, ConditionalProbDistDAWG):
        dawg_class.load = _load_dawg
    return MorphAnalyzer()


def _load_dawg(dawg: Any, path: str) -> Any:
    dawg.frombytes(Path(path).read_bytes())
    return dawg
