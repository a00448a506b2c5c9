"""Entry identity, stable across builds: the key, and the id and URL derived from it."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

FROZEN = "FROZEN"
"""Replaces the part of speech in a key built from word forms: «в силу» is not «в силах»."""

MAX_SLUG_LENGTH = 48
TRANSLITERATION_TABLE = dict(
    zip(
        map(ord, "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"),
        "a,b,v,g,d,e,yo,zh,z,i,j,k,l,m,n,o,p,r,s,t,u,f,kh,ts,ch,sh,shch,,y,,e,yu,ya".split(","),  # noqa: SIM905
        strict=True,
    )
)


def normalize_text(text: str) -> str:
    """Normalize `text` for comparison: lowercase, е for ё, no stress marks, ASCII apostrophes."""
    return text.lower().replace("ё", "е").replace("\u0301", "").replace("\u0300", "").replace("’", "'")


def build_entry_key(lemmas: Iterable[str], pos: str) -> str:
    """Join `lemmas` and the head's part of speech `pos`, as in «трудовой договор/NOUN»."""
    return f"{' '.join(lemmas).lower()}/{pos}"


def build_frozen_key(forms: Iterable[str]) -> str:
    return build_entry_key(map(normalize_text, forms), FROZEN)


def get_key_words(key: str) -> list[str]:
    return key.rpartition("/")[0].split(" ")


def get_key_pos(key: str) -> str:
    return key.rpartition("/")[2]


@lru_cache(maxsize=100_000)
def compute_stable_id(language_code: str, key: str) -> str:
    """Return an ASCII slug and a digest of `key`, as in «dogovor-5b1e09c4». The digest separates мел from мель."""
    words = (key.rpartition("/")[0] or key).lower()
    ascii_text = (
        unicodedata.normalize("NFKD", words.translate(TRANSLITERATION_TABLE)).encode("ascii", "ignore").decode()
    )
    slug = re.sub("[^a-z0-9]+", "-", ascii_text)[:MAX_SLUG_LENGTH].strip("-") or "x"
    # An id in XML may not start with a digit.
    slug = f"n{slug}" if slug[0].isdigit() else slug
    return f"{slug}-{hashlib.sha256(f'{language_code}:{key}'.encode()).hexdigest()[:8]}"


def compute_collocation_id(language_code: str, head_key: str, relation: str, dependent_key: str) -> str:
    return "c" + hashlib.sha256(f"{language_code}:{head_key}:{relation}:{dependent_key}".encode()).hexdigest()[:12]


def get_entry_url(entry_id: str) -> str:
    return f"entries/{entry_id}.html"
