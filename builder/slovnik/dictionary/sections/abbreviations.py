"""The abbreviations of a full form, and the full forms of an abbreviation that has its own entry."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from slovnik.dictionary.index import DictionaryIndex
from slovnik.dictionary.model import Link
from slovnik.dictionary.sections import Section


def build_abbreviation_sections(index: DictionaryIndex, headwords: Sequence[Any]) -> list[Section]:
    links = index.get_cached(_build_links)
    return [
        {name: tuple(links.get((row.key, name), ())) for name in ("abbreviations", "full_forms")} for row in headwords
    ]


def list_abbreviation_forms(index: DictionaryIndex) -> list[tuple[str, str, int]]:
    """Return the entry id, the text and the frequency of each abbreviation that shares the entry of its full form."""
    return [
        (index.ids[full_key], str(index.candidates.at[key, "headword"]), int(index.candidates.at[key, "frequency"]))
        for key, full_key in index.decisions.abbreviations.items()
        if full_key in index.ids
    ]


def _build_links(index: DictionaryIndex) -> dict[tuple[str, str], list[Link]]:
    """Map an entry key and a field of `Entry` to its links. An abbreviation on the same page has no id."""
    links: dict[tuple[str, str], list[Link]] = defaultdict(list)
    for abbreviation, reading in index.publication.list_readings(index.abbreviations):
        full_key = index.decisions.merged.get(reading.key, reading.key)
        word_key = next((key for key in abbreviation.word_keys if key in index.ids), "")
        edited_texts = filter(None, map(index.decisions.headwords.get, abbreviation.word_keys))
        links[full_key, "abbreviations"].append(
            index.links.get(word_key) or Link(next(edited_texts, abbreviation.text))
        )
        for key in abbreviation.word_keys:
            links[key, "full_forms"].append(index.links.get(full_key) or Link(reading.text))
    return links
