import pytest

from slovnik.runtime import cache as cache_module
from slovnik.runtime.cache import Cache, compute_cache_key, get_existing_path
from tests.support import write_files


def create_writer(text):
    return lambda directory: (directory / "result").write_text(text)


@pytest.mark.parametrize("corrupt_content", [b"", b"firsT", None])
def test_get_or_create_recreates_corrupt_entry(tmp_path, corrupt_content):
    cache = Cache(tmp_path)
    result_file = cache.get_or_create("stage", "key", create_writer("first")) / "result"
    assert (cache.get_or_create("stage", "key", create_writer("second")) / "result").read_text() == "first"
    result_file.unlink() if corrupt_content is None else result_file.write_bytes(corrupt_content)
    assert (cache.get_or_create("stage", "key", create_writer("third")) / "result").read_text() == "third"


def test_get_or_create_leaves_no_entry_if_write_fails(tmp_path):
    with pytest.raises(ZeroDivisionError):
        Cache(tmp_path).get_or_create("stage", "key", lambda directory: create_writer("half")(directory) / 0)
    assert [path.name for path in tmp_path.iterdir()] == [".gitignore"]


def test_compute_cache_key_hashes_file_content_not_path(tmp_path):
    write_files(tmp_path, {"a": "same", "b": "same", "c": "other"})
    assert compute_cache_key(tmp_path / "a") == compute_cache_key(tmp_path / "b") != compute_cache_key(tmp_path / "c")


def test_prune_entries_preserves_retained_keys(tmp_path, monkeypatch):
    monkeypatch.setattr(cache_module, "MAX_UNUSED_BYTES", 0)
    cache = Cache(tmp_path)
    for key in "abc":
        cache.get_or_create("stage", key, create_writer(key))
    cache.prune_entries("stage", {"b"})
    assert list(cache.iter_keys("stage")) == ["b"]


def test_compute_cache_key_rejects_missing_path(tmp_path):
    with pytest.raises(FileNotFoundError, match="absent"):
        compute_cache_key({"model": tmp_path / "absent"})


def test_get_existing_path_distinguishes_absent_file_from_empty_file(tmp_path):
    path = tmp_path / "optional"
    absent_key = compute_cache_key(get_existing_path(path))
    path.touch()
    assert compute_cache_key(get_existing_path(path)) != absent_key
