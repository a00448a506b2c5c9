"""The warning about entries that `site.reviewed_only` leaves with nothing but a headword."""

from collections.abc import Iterator

from slovnik.dictionary.dictionary import Dictionary
from slovnik.dictionary.model import Entry

MAX_NAMED_ENTRIES = 10


def iter_empty_entry_warnings(dictionary: Dictionary) -> Iterator[str]:
    if not dictionary.settings.site.reviewed_only:
        return
    entries = dictionary.build_entries(dictionary.headwords["id"].tolist())
    if headwords := [entry.headword for entry in entries if not _has_content(entry)]:
        names = ", ".join(headwords[:MAX_NAMED_ENTRIES]) + ("…" if len(headwords) > MAX_NAMED_ENTRIES else "")
        yield (
            f"site.reviewed_only leaves {len(headwords):,} of {len(entries):,} entries with no content: {names}. "
            "Accepting an entry does not accept its definitions, equivalents, collocations or examples. "
            "Accept those in review, or turn site.reviewed_only off."
        )


def _has_content(entry: Entry) -> bool:
    sections = (entry.definitions, entry.equivalents, entry.synonyms, entry.collocations, entry.examples, entry.related)
    return any(sections) or bool(entry.senses or entry.note)
