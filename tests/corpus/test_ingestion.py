import random

import pytest

from slovnik.core.errors import SlovnikError
from slovnik.corpus import batch_counts
from slovnik.pipeline import open_pipeline
from slovnik.runtime.project import load_project
from tests.support import ROOT, write_files


def test_write_store_lists_files_when_no_text_is_found(create_pipeline):
    with pytest.raises(SlovnikError, match=r"empty\.txt: .*empty"):
        _ = create_pipeline({"empty.txt": ""}).corpus


def test_write_store_is_independent_of_cache_state(tmp_path, monkeypatch):
    monkeypatch.setattr(batch_counts, "MAX_BATCH_SHARDS", 2)
    paragraphs = (ROOT / "content/corpora/railway/01-zheleznaya-doroga.md").read_text("utf-8").split("\n\n")
    rng = random.Random(3)

    def build_store(project_directory):
        with open_pipeline(
            load_project((), write_files(project_directory, {"site_config.yml": ""}) / "site_config.yml")
        ) as pipeline:
            files = {path.name: path.read_bytes() for path in pipeline.corpus.directory.iterdir()}
            return files, pipeline.context.annotated_document_count

    texts = {}
    for step in range(6):
        changed_files = {
            f"content/corpora/c/{rng.randrange(8)}.md": "\n\n".join(rng.sample(paragraphs, 5)) for _ in range(2)
        }
        texts |= changed_files
        write_files(tmp_path / "incremental", changed_files)
        if step % 2:
            (tmp_path / "incremental" / min(texts.keys() - changed_files.keys())).unlink()
            del texts[min(texts.keys() - changed_files.keys())]
        incremental_store, annotated_count = build_store(tmp_path / "incremental")
        assert annotated_count == len(changed_files)
        assert incremental_store == build_store(write_files(tmp_path / f"clean{step}", texts))[0]
