"""Conventional spellings that differ from the lemma. The lemma itself is unchanged, as entry ids derive from it."""

import re

import pandas as pd

from slovnik.core.identity import normalize_text
from slovnik.core.language import Language


def apply_conventional_spelling(texts: pd.Series, language: Language) -> pd.Series:
    """Remove the optional diacritics from the stems that are usually written without them: «желчь» for «жёлчь»."""
    replacements: dict[str, str] = {}
    for stem in language.resources.variants.usually_without_yo.split():
        replacements |= {stem: normalize_text(stem), stem.title(): normalize_text(stem).title()}
    if not replacements:
        return texts
    has_stem = texts.str.contains("|".join(map(re.escape, replacements))).to_numpy(bool)
    if not has_stem.any():
        return texts
    respelled_texts, texts = texts[has_stem], texts.copy()
    for stem, replacement in replacements.items():
        respelled_texts = respelled_texts.str.replace(stem, replacement, regex=False)
    texts[has_stem] = respelled_texts.array
    return texts
