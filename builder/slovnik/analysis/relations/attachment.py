"""The alternative readings of a cue's argument: the nouns that the cue may attach to, and the extents of a genus."""

from collections.abc import Iterator

from slovnik.linguistics.cues import ChunkSequence
from slovnik.linguistics.noun_phrases import Chunks, NounPhrase

MAX_PREPOSITIONS = 2
MAX_SITES = 4


def find_attachment_sites(units: ChunkSequence, unit: int, max_prepositions: int) -> list[NounPhrase]:
    """Return the phrase of each noun in `unit` and in the units that govern it by a preposition, nearest first.

    In "liquids in tanks, such as diesel", these are "tanks" and "liquids".
    """
    chunks, site_units = units.chunks, [unit]
    while (
        len(site_units) <= max_prepositions
        and units.is_preceded_by(unit, "ADP")
        and units.is_preceded_by(unit - 1, chunks.rules.noun)
    ):
        site_units.append(unit := unit - 2)
    phrases = [
        chunks.extract_phrase(max(chunks.find_phrase_start(token), int(units.first[site])), int(units.last[site]))
        for site in site_units
        for token in range(units.last[site], units.first[site] - 1, -1)
        if chunks.is_head[token]
    ]
    return list(filter(None, phrases))[:MAX_SITES]


def iter_genus_extents(chunks: Chunks, phrase: NounPhrase) -> Iterator[NounPhrase]:
    """Yield the parts of `phrase` that may name a class: itself, itself without its complement, and its head.

    A noun such as "kind" only introduces the class: «счета» in «иные виды счетов».
    """
    head = phrase.first + phrase.head
    if chunks.get_lemma(head) in chunks.corpus.language.resources.definitions.kind_nouns.split() and head < phrase.last:
        if complement := chunks.extract_phrase(head + 1, phrase.last):
            yield from iter_genus_extents(chunks, complement)
        return
    yield phrase
    for first, last in dict.fromkeys([(phrase.first, head), (head, head)]):
        if (first, last) != (phrase.first, phrase.last):
            yield chunks.build_phrase(first, last, head, phrase.is_anaphoric)
