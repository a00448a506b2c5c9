"""The links between the entries of a perfective verb and its imperfective partner."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from slovnik.core.identity import build_entry_key
from slovnik.dictionary.index import DictionaryIndex
from slovnik.dictionary.model import Link
from slovnik.dictionary.sections import Section
from slovnik.linguistics.lexical_prior import load_prior


def build_aspect_sections(index: DictionaryIndex, headwords: Sequence[Any]) -> list[Section]:
    partners_by_key = index.get_cached(_find_aspect_partners)
    return [{"aspect_partners": tuple(partners_by_key.get(row.key, ()))} for row in headwords]


def _find_aspect_partners(index: DictionaryIndex) -> dict[str, list[Link]]:
    """Map the key of each verb to the links of its aspect partners that have an entry."""
    partners_by_key = defaultdict(list)
    for lemmas in load_prior(index.language).imperfectives.items():
        perfective_key, imperfective_key = (build_entry_key([lemma], "VERB") for lemma in lemmas)
        if perfective_key in index.links and imperfective_key in index.links:
            partners_by_key[perfective_key].append(index.links[imperfective_key])
            partners_by_key[imperfective_key].append(index.links[perfective_key])
    return partners_by_key
