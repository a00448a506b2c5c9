"""The resources of one command: the cache and its lock, the workers, and the fingerprints of the source files."""

from __future__ import annotations

import shutil
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack, contextmanager
from functools import cached_property, partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from filelock import FileLock, Timeout

from slovnik.core.omissions import format_omission_warning
from slovnik.languages import get_language
from slovnik.readers import compute_program_fingerprints
from slovnik.runtime.cache import Cache, compute_cache_key, get_existing_path
from slovnik.runtime.progress import Progress
from slovnik.runtime.project import Project
from slovnik.runtime.sources import (
    Collection,
    SourceFile,
    classify_workload,
    compute_fingerprint,
    has_changed_since,
    list_files,
)
from slovnik.runtime.versions import (
    compute_analysis_version,
    compute_annotation_version,
    compute_index_version,
    compute_site_version,
)
from slovnik.runtime.workers import PoolFactory, Workers

if TYPE_CHECKING:
    from slovnik.core.arrays import Mask
    from slovnik.corpus.corrections import LemmaCorrection
    from slovnik.corpus.store import Corpus
    from slovnik.dictionary.curation import Curation
    from slovnik.runtime.stages import StageRunner

MIN_CONCURRENT_STAGES, MAX_CONCURRENT_STAGES = 2, 5
"""The minimum lets another stage run concurrently with Word2Vec."""
WORDS_PER_STAGE_MB = 25_000
MAX_DELEGATED_SHARDS = 3
"""Up to this many shards, the merges dominate, so the workers run whole stages instead of shards."""


class BuildContext:
    def __init__(
        self, project: Project, cache: Cache, progress: Progress, pool_factory: PoolFactory, stack: ExitStack
    ) -> None:
        self.project, self.cache, self.progress = project, cache, progress
        self.annotated_document_count = 0
        self.modules_to_preload: tuple[str, ...] = ()
        """Modules for the workers to import while the corpus is indexed."""
        self._fingerprints: dict[tuple[Collection, ...], dict[SourceFile, str]] = {}
        temp_directory = cache.create_temp_directory()
        stack.callback(shutil.rmtree, temp_directory, ignore_errors=True)
        workers = pool_factory(
            project.settings.machine,
            temp_directory,
            classify_workload(self.get_file_fingerprints(project.collections)),
        )
        self.workers: Workers = stack.enter_context(workers)
        # This module imports neither pandas nor Arrow, so the workers import them concurrently with this process.
        self.has_changed_texts = has_changed_since(
            cache.get_last_access_time("corpus"), self.get_file_fingerprints(project.collections)
        )
        if self.has_changed_texts:
            self.workers.broadcast_task(preload_ingestion, project.settings.language)

    @cached_property
    def stage_runner(self) -> StageRunner:
        from slovnik.runtime.stages import StageRunner

        return StageRunner(self.cache, compute_analysis_version(), self.progress)

    def get_file_fingerprints(self, collections: tuple[Collection, ...]) -> dict[SourceFile, str]:
        """Map each file of `collections` to its fingerprint, in corpus order. The result is memoized."""
        if collections not in self._fingerprints:
            self._fingerprints[collections] = {
                file: compute_cache_key(compute_fingerprint(file), compute_program_fingerprints(file.path))
                for collection in collections
                for file in list_files(collection)
            }
        return self._fingerprints[collections]

    def compute_corpus_key(
        self, collections: tuple[Collection, ...], corrections: Sequence[LemmaCorrection] = (), language_code: str = ""
    ) -> str:
        settings = self.project.settings
        fingerprints = [(file.corpus, key) for file, key in self.get_file_fingerprints(collections).items()]
        return compute_cache_key(
            compute_index_version(),
            language_code or settings.language,
            fingerprints,
            corrections,
            settings.machine.shard_words,
        )

    def load_corpus(
        self, collections: tuple[Collection, ...], corrections: Sequence[LemmaCorrection] = (), language_code: str = ""
    ) -> Corpus:
        """`language_code` defaults to the language of the project."""
        from slovnik.corpus.store import open_corpus

        def write_store(directory: Path) -> None:
            from slovnik.corpus.ingestion import Ingestion
            from slovnik.linguistics.examples.scoring import compute_sentence_quality

            settings = self.project.settings
            ingestion = Ingestion(
                get_language(language_code or settings.language),
                self.cache,
                compute_annotation_version(),
                compute_sentence_quality,
                self.workers,
                self.progress,
            )
            self.annotated_document_count += ingestion.write_store(
                self.get_file_fingerprints(collections),
                corrections,
                settings.machine.shard_words,
                self.modules_to_preload,
                directory,
            )

        corpus = open_corpus(
            self.cache.get_or_create(
                "corpus", self.compute_corpus_key(collections, corrections, language_code), write_store
            )
        )
        if (foreign_word_count := int(corpus.files["foreign_words"].sum())) > corpus.size:
            self.progress.warn(
                f"{foreign_word_count:,} of {foreign_word_count + corpus.size:,} words are not in the language "
                f"«{corpus.language}» and were left out. Check --lang; with CoNLL-U it may be any ISO 639 code."
            )
        for warning in corpus.warnings:
            self.progress.warn(warning)
        for file in corpus.files[corpus.files["status"] != "read"].itertuples():
            self.progress.warn(f"Skipped {file.name}: {file.reason}")
        for file in corpus.files.query("status == 'read' and omitted_words > words").itertuples():
            self.progress.warn(format_omission_warning(file.name, file.words, file.omitted_words, file.omissions))
        return corpus

    def load_subcorpus(self, corpus: Corpus, document_mask: Mask) -> Corpus:
        """Return the documents of `corpus` in `document_mask` as a corpus of their own. Nothing is annotated again."""
        from slovnik.corpus.store import open_corpus
        from slovnik.corpus.subcorpus_store import write_subcorpus_store

        if document_mask.all():
            return corpus
        key = compute_cache_key(corpus.directory.name, document_mask.tobytes().hex())
        return open_corpus(
            self.cache.get_or_create("subcorpus", key, partial(write_subcorpus_store, corpus, document_mask))
        )

    def compute_site_key(self, curation: Curation) -> str:
        """Return a cache key for every input of the site except the URL registry."""
        settings = self.project.settings
        values = {name: value for name, value in settings if name not in ("corpora", "output", "machine")}
        values["curation"] = get_existing_path(settings.curation)
        values["site"] = dict(settings.site) | {"pages": get_existing_path(settings.site.pages)}
        corpus_key = self.compute_corpus_key(self.project.collections, curation.corrections)
        translation_keys = [
            self.compute_corpus_key(texts, (), code) for code, texts in self.project.translations.items()
        ]
        return compute_cache_key(compute_site_version(), corpus_key, translation_keys, values)

    def run_concurrently(self, corpus: Corpus, stages: Mapping[str, Callable[[], Any]]) -> Iterator[tuple[str, Any]]:
        """Run `stages` in threads, which mostly block on the workers, so that no core idles between stages.

        Stages start in insertion order. Yields `(name, result)` in completion order.
        """
        if not self.workers.executor:
            yield from ((name, stage()) for name, stage in stages.items())
            return
        if corpus.shard_count <= MAX_DELEGATED_SHARDS:
            delegate_stages = partial(self.stage_runner.delegate_stages, self.workers)
            thread_pool = ThreadPoolExecutor(self.workers.jobs, initializer=delegate_stages)
        else:
            stage_count = self.project.settings.machine.memory_mb * WORDS_PER_STAGE_MB // max(corpus.size, 1)
            # More stages than jobs would only add memory and delay the critical path.
            stage_count = min(stage_count, self.workers.jobs, MAX_CONCURRENT_STAGES)
            thread_pool = ThreadPoolExecutor(max(stage_count, MIN_CONCURRENT_STAGES))
        try:
            name_by_future = {thread_pool.submit(stage): name for name, stage in stages.items()}
            yield from ((name_by_future[future], future.result()) for future in as_completed(name_by_future))
        finally:
            thread_pool.shutdown(wait=False, cancel_futures=True)


def preload_ingestion(language_code: str) -> None:
    """Load in a worker what reading and annotation need."""
    import_module("slovnik.corpus.ingestion")
    if (language := get_language(language_code)).has_annotator:
        from slovnik.nlp.annotator import preload_annotator

        preload_annotator(language)


@contextmanager
def open_build_context(project: Project, progress: Progress, pool_factory: PoolFactory) -> Iterator[BuildContext]:
    """Hold the cache lock of `project` and start its workers. On success, evict unused cache entries."""
    cache = Cache(project.cache_directory.resolve())
    cache.directory.mkdir(exist_ok=True)
    lock = FileLock(cache.directory / "lock")
    with ExitStack() as stack:
        try:
            stack.enter_context(lock.acquire(timeout=0))
        except Timeout:
            with progress.report_stage("Waiting for another slovnik command in this project"):
                stack.enter_context(lock.acquire())
        cache.remove_temp_directories()
        context = BuildContext(project, cache, progress, pool_factory, stack)
        yield context
        for stage, keys in cache.used_keys.items():
            cache.prune_entries(stage, keys)
