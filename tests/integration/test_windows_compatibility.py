"""The restrictions of Windows that can be checked on Linux."""

import sys
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
from gensim.models import Word2Vec

from tests.support import read_sample_chapters, write_files


def list_open_paths(directory):
    """The files under `directory` that this process or a descendant has open or mapped, according to /proc."""
    paths = set()
    for process in (psutil.Process(), *psutil.Process().children(recursive=True)):
        with suppress(psutil.NoSuchProcess):  # an exited child of an earlier test holds no file
            paths.update(item.path for item in (*process.open_files(), *process.memory_maps()))
    return sorted(path for path in paths if Path(path).is_relative_to(directory))


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize("jobs", [1, 2])
def test_build_in_non_ascii_directory_renames_no_open_file(run_cli, tmp_path, monkeypatch, jobs):
    files = {f"content/corpora/пути/{name}": text for name, text in read_sample_chapters(2).items()}
    config = {"site_config.yml": "max_entries: 30\nmachine: {shard_words: 500}"}
    project = write_files(tmp_path / "Иван Петров/словарь", files | config)
    open_paths_by_target, rename = {}, Path.rename

    def record_rename(source, target):
        open_paths_by_target[Path(target)] = list_open_paths(source)
        return rename(source, target)

    monkeypatch.setattr(Path, "rename", record_rename)
    run_cli("build", "--config", project, "--jobs", jobs)
    assert {"corpus", "vectors", "thesaurus"} <= {target.parent.name for target in open_paths_by_target}
    assert {target: paths for target, paths in open_paths_by_target.items() if paths} == {}
    assert (project / "site/downloads/vectors.txt.gz").exists()


def test_train_vectors_passes_no_path_to_gensim(create_pipeline, monkeypatch):
    monkeypatch.delattr(Word2Vec, "_train_epoch_corpusfile")
    assert create_pipeline(*read_sample_chapters(1).values()).get_vectors().tables.matrix.any()
