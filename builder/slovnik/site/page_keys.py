"""Digests of all that an entry's page depends on. A page whose digest has not changed is not rendered again."""

import hashlib

import msgspec

from slovnik.dictionary.model import Entry
from slovnik.runtime.cache import compute_cache_key
from slovnik.runtime.versions import compute_site_version
from slovnik.site.shell import Shell

_encode_entry = msgspec.msgpack.Encoder(enc_hook=repr).encode


def compute_shell_key(shell: Shell) -> str:
    fields = {name: sorted(value) if isinstance(value, frozenset) else value for name, value in vars(shell).items()}
    # A template cannot read files, so their content does not matter.
    fields |= {
        "static_files": None,
        "owner_pages": [(page.url, page.title, page.description) for page in shell.owner_pages],
    }
    return compute_cache_key(compute_site_version(), fields)


def compute_page_key(shell_key: str, entry: Entry) -> str:
    return hashlib.blake2b(_encode_entry(entry), digest_size=16, key=shell_key.encode()).hexdigest()
