"""The assignment of entries to data files by the hex digest that ends their id, so that a page needs no entry list."""

DIGEST_LENGTH = 8


def get_id_digest(entry_id: str) -> str:
    return entry_id[-DIGEST_LENGTH:]


def get_shard_index(entry_id: str, shard_count: int) -> int:
    return int(entry_id[-4:], 16) % shard_count
