"""Alphabetical order and index letters by the Unicode collation of a language, from the ICU that DuckDB includes."""

import re
import unicodedata
from collections.abc import Iterable

import pyarrow as pa

from slovnik.core.database import connect_to_shared_instance

MAX_LETTER_LENGTH = 3
"""The characters in the longest multigraph that an alphabet counts as one letter, such as Hungarian «dzs»."""
_LEVEL_SEPARATOR = b"\x01"
_PUNCTUATION = r"[^\pL\pM\pN ]"

type SortKey = tuple[bytes, str]


def compute_sort_keys(texts: Iterable[str], language_code: str) -> dict[str, SortKey]:
    """Map each of `texts` to a key that sorts word by word, ignoring punctuation; accents and case only break ties."""
    table = pa.table({"text": pa.array(list(set(texts)), pa.string())})
    with connect_to_shared_instance() as database:
        database.register("texts", table)
        query = f"SELECT text, icu_sort_key(regexp_replace(text, '{_PUNCTUATION}', '', 'g'), ?) FROM texts"
        rows = database.execute(query, [language_code]).fetchall()
    return {text: (bytes.fromhex(key), text) for text, key in rows}


def find_initial_letters(texts: Iterable[str], language_code: str) -> dict[str, str]:
    """Map each of `texts` to the lowercase letter that it is filed under, or to "" if it starts with no letter.

    «Ä» is filed under «a» in German and under «ä» in Swedish, and «chata» under «ch» in Czech.
    """
    prefixes = {text: re.sub(r"^[\W_]+", "", text)[:MAX_LETTER_LENGTH] for text in texts}
    candidates = {prefix: _list_letter_candidates(prefix) for prefix in set(prefixes.values()) if prefix[:1].isalpha()}
    sort_keys = compute_sort_keys(
        [*candidates, *(letter for letters in candidates.values() for letter in letters)], language_code
    )
    primary_keys = {text: key.partition(_LEVEL_SEPARATOR)[0] for text, (key, _) in sort_keys.items()}
    letter_by_prefix = {
        prefix: next(
            (letter for letter in letters if primary_keys[prefix].startswith(primary_keys[letter] or b"\0")),
            prefix.lower()[0],
        )
        for prefix, letters in candidates.items()
    }
    # Letters with equal primary keys, such as Hungarian «ö» and «ő», share the first of them.
    letter_by_key = {
        primary_keys[letter]: letter for letter in sorted(letter_by_prefix.values(), key=sort_keys.__getitem__)[::-1]
    }
    letter_by_prefix = {prefix: letter_by_key[primary_keys[letter]] for prefix, letter in letter_by_prefix.items()}
    return {text: letter_by_prefix.get(prefix, "") for text, prefix in prefixes.items()}


def _list_letter_candidates(prefix: str) -> list[str]:
    """Return the letters that `prefix` may be filed under: a Latin or base letter, its initial, then multigraphs.

    The Latin letters cover those that collate as another without decomposing to it: «ø», «ł», «æ», Turkish «I».
    """
    lowercase_prefix = prefix.lower()
    base_letter = unicodedata.normalize("NFKD", lowercase_prefix[0])[0]
    latin_letters = "abcdefghijklmnopqrstuvwxyzı" if "LATIN" in unicodedata.name(prefix[0], "") else ""
    initials = (lowercase_prefix[:end] for end in range(1, len(lowercase_prefix) + 1))
    return [*latin_letters, base_letter, *initials]
