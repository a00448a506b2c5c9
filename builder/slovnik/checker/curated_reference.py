"""The checker's reference data with the editor's curation applied."""

from collections.abc import Callable

from slovnik.analysis.results import Collocations
from slovnik.checker.types import ReferenceData
from slovnik.dictionary.curation import EntryName
from slovnik.dictionary.curation.model import EntryEdits
from slovnik.dictionary.curation_queries import get_headword
from slovnik.dictionary.dictionary import Dictionary


def build_curated_reference(dictionary: Dictionary, collocations: Collocations) -> ReferenceData:
    """Apply the decisions of `dictionary`. The rows of `collocations` must be the first rows of its sketch table."""
    decisions, results = dictionary.decisions, dictionary.results
    pairs, variants = collocations.pairs, results.variants.tables.variants
    status = pairs.index.map(decisions.collocations)
    is_rejected_word = dictionary.corpus.words["key"].isin(decisions.get_keys_by_status("rejected")).to_numpy()
    is_rejected = (status == "rejected") | is_rejected_word[pairs["head"]] | is_rejected_word[pairs["dependent"]]
    is_accepted = status == "accepted"
    is_rejected &= ~is_accepted
    # A variant that the editor accepted, merged or used as a merge target overrides the corpus frequencies.
    merge_target_keys = [key for key, entry in decisions.entries.items() if entry.edits.variants]
    is_curated = variants["variant_key"].isin(
        [
            *decisions.get_keys_by_status("accepted"),
            *merge_target_keys,
            *(decisions.merged.keys() - decisions.abbreviations.keys()),
        ]
    )
    is_curated &= variants["variant_key"] != variants["preferred_key"]
    headwords = {key: get_headword(dictionary, key) for key in decisions.entries}
    is_known_word = dictionary.language.morphology.is_known_word
    preferred_by_variant = {
        variant: headword
        for key, headword in headwords.items()
        if key not in decisions.merged
        for edits in decisions.list_edits(key)
        for variant in _list_reported_variants(edits, is_known_word)
    }
    return ReferenceData(
        dictionary.corpus,
        pairs.assign(score=pairs["score"].mask(is_accepted, 1))[~is_rejected],
        variants[~is_curated & ~variants["preferred_key"].isin(decisions.get_keys_by_status("rejected"))],
        preferred_by_variant,
        tuple(
            entry.apply_stress(headwords[key], dictionary.language)
            for key, entry in decisions.entries.items()
            if entry.stress
        ),
        pairs[is_rejected],
        frozenset(dictionary.corpus.words["folded"][is_rejected_word]),
    )


def _list_reported_variants(edits: EntryEdits, is_known_word: Callable[[str], bool]) -> list[str]:
    """Return the merged variants, except for correct words, and the synonyms that the editor deprecated."""
    variants = (EntryName.from_entry_key(variant).text for variant in edits.variants)
    synonyms = (item for _, scope_edits in edits.list_scopes() for item in scope_edits.synonyms.items())
    return [
        *(variant for variant in variants if " " in variant or not is_known_word(variant.lower())),
        *(text for text, status in synonyms if status == "deprecated"),
    ]
