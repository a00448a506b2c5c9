"""The whole flow, and the only module that knows its order:

    files → documents → token shards → counts → scores → curation → Dictionary → site, exports

`Pipeline` reads from the top: the site, the dictionary, the corpus, then one cached stage for each analysis.
A stage's arguments are its dependencies and its cache key. Imports are deferred, so a command loads only what it runs.
"""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, NamedTuple

from slovnik import analysis
from slovnik.build_context import BuildContext, open_build_context
from slovnik.languages import get_language
from slovnik.runtime.gensim_support import check_gensim, drop_unavailable_downloads
from slovnik.runtime.progress import Progress
from slovnik.runtime.project import Project, Translations
from slovnik.runtime.settings import Thresholds
from slovnik.runtime.sources import build_collections
from slovnik.runtime.workers import PoolFactory, start_workers

if TYPE_CHECKING:
    import pandas as pd

    from slovnik.analysis import results
    from slovnik.core.retraining import RetrainingResult
    from slovnik.corpus.store import Corpus
    from slovnik.dictionary.curation import Curation
    from slovnik.dictionary.dictionary import Dictionary
    from slovnik.runtime.stages import CachedResult
    from slovnik.site.exporter import Exporter
    from slovnik.site.release import BuildSummary

ANALYSIS_MODULES = tuple(f"slovnik.analysis.{name}" for name in analysis.__all__ if name != "equivalents")
SITE_MODULES = ("slovnik.site.rendering", "slovnik.exports")
EDITED_PHRASES = "Edited phrases"


class Pipeline:
    def __init__(self, context: BuildContext) -> None:
        self.context, self.project, self.workers = context, context.project, context.workers
        self.settings = self.project.settings
        self.language = get_language(self.settings.language)
        self.interface_language = get_language(self.settings.interface)
        self.run_stage = context.stage_runner.run_stage
        self.low_priority_workers = self.workers.limit_pending_tasks()
        """For the stages outside the critical path, which leads through terms to Word2Vec."""

    def build_site(self, allow_removal: bool = False) -> BuildSummary:
        """`allow_removal` confirms that a published corpus was removed, or the language changed, on purpose."""
        from slovnik.site.ownership import check_site_ownership, get_site_source
        from slovnik.site.publishing import stage_site
        from slovnik.site.release import Release

        for query in self.settings.profiles.queries:
            analysis.profiles.parse_query(query)  # report a syntax error before the slow annotation
        check_gensim(self.settings.vectors, self.context.progress.warn)
        self.context.modules_to_preload = (*ANALYSIS_MODULES, *SITE_MODULES, "gensim.models")
        with stage_site(self.settings.output, get_site_source(self.project)) as staging:
            check_site_ownership(self.project)
            site_key = self.context.compute_site_key(self.curation)
            release = Release(self.project, self.context.cache, staging, site_key, allow_removal)
            if cached_summary := release.find_cached_summary():
                return cached_summary
            if not self.context.has_changed_texts:
                self.workers.start_phase(SITE_MODULES)
            self.check_facets()
            dictionary = self.build_dictionary()
            # A decision alone recounts at most the edited phrases, which leaves nothing in the workers to free.
            has_run_analyses = bool(self.context.stage_runner.computed_labels - {EDITED_PHRASES})
            if has_run_analyses:
                self.corpus.memo.clear()
            self.workers.start_phase(SITE_MODULES, self.corpus.size * has_run_analyses)
            return release.publish_site(dictionary, create_exporter(), self.workers, self.context.progress)

    def build_dictionary(self, result_by_name: Mapping[str, CachedResult[Any]] | None = None) -> Dictionary:
        """Run every analysis, unless `result_by_name` supplies the fields of `AnalysisResults`, as a preview does."""
        from slovnik.dictionary.analysis_results import AnalysisResults
        from slovnik.dictionary.dictionary import Dictionary

        settings = drop_unavailable_downloads(self.settings.scale_thresholds(self.corpus.size))
        analysis_results = AnalysisResults(self.corpus, **(result_by_name or dict(self.iter_results())))
        return Dictionary(settings, analysis_results, self.curation)

    @cached_property
    def curation(self) -> Curation:
        from slovnik.dictionary.curation import Curation
        from slovnik.dictionary.curation.directory import add_published_headwords, read_curation

        if not self.project.config_file:
            return Curation()
        return add_published_headwords(read_curation(self.settings.curation, self.language), self.project.root)

    @cached_property
    def corpus(self) -> Corpus:
        return self.context.load_corpus(self.project.collections, self.curation.corrections)

    def check_facets(self) -> None:
        from slovnik.corpus.groups import check_facets

        check_facets(self.corpus, self.settings.site.facets)

    def select_subcorpus(self, where: Sequence[str]) -> Pipeline:
        """Return a pipeline for listings over the documents that match the `FIELD=VALUE` conditions in `where`."""
        from slovnik.corpus.subcorpus import match_documents

        if not where:
            return self
        pipeline = Pipeline(self.context)
        pipeline.corpus = self.context.load_subcorpus(self.corpus, match_documents(self.corpus, where))
        return pipeline

    @cached_property
    def thresholds(self) -> Thresholds:
        return self.settings.scale_thresholds(self.corpus.size).thresholds

    def get_words(self) -> CachedResult[results.WordCounts]:
        return self.run_stage("Words", analysis.words.count_words, self.corpus, self.workers)

    def get_collocations(self) -> CachedResult[results.Collocations]:
        inputs = (self.corpus, self.thresholds, self.settings.collocations, self.low_priority_workers)
        return self.run_stage("Collocations", analysis.collocations.find_collocations, *inputs)

    def get_phrases(self) -> CachedResult[results.Phrases]:
        inputs = (self.corpus, self.get_terms(), self.thresholds, self.settings.phrases, self.low_priority_workers)
        phrases = self.run_stage("Set phrases", analysis.phrases.find_phrases, *inputs)
        sources = (self.get_collocations(), self.get_terms(), self.get_sketches())
        return self.run_stage("Phrase counts", analysis.collocations.adopt_pair_counts, phrases, *sources)

    def get_definitions(self) -> CachedResult[results.Definitions]:
        inputs = (self.corpus, self.settings.definitions, self.workers)
        return self.run_stage("Definitions", analysis.definitions.find_definitions, *inputs)

    def get_terms(self) -> CachedResult[results.Terms]:
        options = self.settings.terms
        reference = self.context.load_corpus(build_collections([options.reference])) if options.reference else None
        keep_rare_terms = self.settings.scale_thresholds(self.corpus.size).keeps_rare_terms
        inputs = (self.corpus, self.get_definitions(), reference, self.thresholds, options, keep_rare_terms)
        return self.run_stage("Terms", analysis.terms.rank_terms, *inputs, self.workers)

    def get_sketches(self) -> CachedResult[results.Sketches]:
        inputs = (self.corpus, self.get_collocations(), self.get_terms(), self.thresholds, self.settings.collocations)
        return self.run_stage("Sketches", analysis.collocations.build_sketches, *inputs, self.workers)

    def load_collocation_listing(self) -> results.Collocations:
        """Return the word pairs with the counts of the site, for the commands."""
        return analysis.collocations.apply_sketch_counts(self.get_collocations().load(), self.get_sketches().load())

    def get_profiles(self) -> CachedResult[results.Profiles]:
        inputs = (self.corpus, self.thresholds, self.settings.profiles, self.low_priority_workers)
        return self.run_stage("Profiles", analysis.profiles.profile_corpus, *inputs)

    def get_relations(self) -> CachedResult[results.Relations]:
        inputs = (self.corpus, self.get_definitions(), self.get_terms(), self.thresholds, self.settings.relations)
        return self.run_stage("Relations", analysis.relations.find_relations, *inputs, self.low_priority_workers)

    def get_units(self) -> CachedResult[analysis.similarity.units.LexicalUnits]:
        return self.run_stage("Units", analysis.similarity.units.select_units, self.corpus, self.get_terms())

    def get_vectors(self) -> CachedResult[results.Vectors]:
        inputs = (self.corpus, self.get_units(), self.settings.vectors, self.workers.exclude_own_process())
        return self.run_stage("Word2Vec", analysis.similarity.vectors.train_vectors, *inputs)

    def get_contexts(self) -> CachedResult[analysis.similarity.Contexts]:
        inputs = (self.corpus, self.get_units(), self.workers)
        return self.run_stage("Contexts", analysis.similarity.count_contexts, *inputs)

    def get_thesaurus(self) -> CachedResult[results.Thesaurus]:
        stages = {"vectors": self.get_vectors, "contexts": self.get_contexts}
        models = dict(self.context.run_concurrently(self.corpus, stages))
        inputs = (self.corpus, self.get_units(), models["vectors"], models["contexts"], self.thresholds, self.workers)
        return self.run_stage("Similar words", analysis.similarity.build_thesaurus, *inputs)

    def get_spellings(self) -> CachedResult[analysis.variants.Spellings]:
        inputs = (self.corpus, self.get_words(), self.thresholds, self.low_priority_workers)
        return self.run_stage("Spellings", analysis.variants.find_spellings, *inputs)

    def get_variants(self) -> CachedResult[results.Variants]:
        inputs = (self.corpus, self.get_spellings(), self.get_terms(), self.get_definitions(), self.thresholds)
        return self.run_stage("Variants", analysis.variants.find_variants, *inputs, self.low_priority_workers)

    def get_marked_stresses(self) -> CachedResult[results.StressMarks]:
        inputs = (self.corpus, self.low_priority_workers)
        return self.run_stage("Stress marks", analysis.stress_marks.find_stress_marks, *inputs)

    def get_defined_terms(self) -> CachedResult[results.DefinedTerms]:
        inputs = (self.corpus, self.get_definitions(), self.workers)
        return self.run_stage("Defined terms", analysis.defined_terms.count_defined_terms, *inputs)

    def get_user_phrases(self) -> CachedResult[results.UserPhrases]:
        inputs = (self.corpus, [text for text in self.curation.entry_names if not text.isalpha()], self.workers)
        return self.run_stage(EDITED_PHRASES, analysis.user_phrases.count_user_phrases, *inputs)

    def get_equivalents(
        self, translations: Translations | None = None, texts: Sequence[str] | None = None
    ) -> CachedResult[results.Equivalents]:
        """`translations` replace the configured ones, and `texts` replace the dictionary's words and terms."""
        results_by_language = [
            self._find_equivalents(self.context.load_corpus(collections, language_code=code), texts)
            for code, collections in (translations or self.project.translations).items()
        ]
        return self.run_stage("Equivalents", analysis.equivalents.merge_equivalents, *results_by_language)

    def _find_equivalents(self, target: Corpus, texts: Sequence[str] | None) -> CachedResult[results.Equivalents]:
        module, workers = analysis.equivalents, self.low_priority_workers
        alignment = self.run_stage("Aligning", module.align_corpora, self.corpus, target, workers)
        for warning in module.describe_skipped_files(alignment.tables, target.language.code):
            self.context.progress.warn(warning)
        if texts is None:
            inputs = (self.corpus, self.get_terms(), self.get_defined_terms(), self.get_user_phrases())
            items = self.run_stage("Equivalents", module.list_dictionary_items, *inputs)
        else:
            items = self.run_stage("Equivalents", module.list_requested_items, self.corpus, texts)
        return self.run_stage("Equivalents", module.find_equivalents, self.corpus, target, alignment, items, workers)

    def get_document_counts(self) -> CachedResult[results.DocumentCounts]:
        inputs = (self.corpus, self.get_terms(), self.get_phrases(), self.get_collocations(), self.thresholds)
        count_items = analysis.document_counts.count_items_by_document
        return self.run_stage("Document counts", count_items, *inputs, self.low_priority_workers)

    def get_trends(self) -> pd.DataFrame:
        """Return the rows of `slovnik trends`. Raises `SlovnikError` if the corpus has fewer than two periods."""
        analysis.trends.check_dates(self.corpus)
        return analysis.trends.list_trends(self.corpus, self._get_site_counts().tables, self._get_site_trends().tables)

    def get_keywords(self, where: Sequence[str]) -> pd.DataFrame:
        """Return the rows of `slovnik keywords`: the documents that match `where` against the rest."""
        document_mask = analysis.keywords.select_documents(self.corpus, where)
        return analysis.keywords.list_keywords(self.corpus, self.get_document_counts().tables, document_mask)

    def _get_site_counts(self) -> CachedResult[results.DocumentCounts]:
        if analysis.document_counts.has_groups(self.corpus, self.settings.site.facets):
            return self.get_document_counts()
        return self.run_stage("Document counts", analysis.document_counts.create_empty_counts)

    def _get_site_trends(self) -> CachedResult[results.Trends]:
        return self.run_stage("Trends", analysis.trends.find_trends, self.corpus, self._get_site_counts())

    def _get_facet_keywords(self) -> CachedResult[results.FacetKeywords]:
        inputs = (self.corpus, self._get_site_counts(), self.settings.site.facets)
        return self.run_stage("Keywords", analysis.keywords.find_facet_keywords, *inputs)

    def iter_results(
        self, excluded_names: Container[str] = (), sketches_first: bool = False
    ) -> Iterator[tuple[str, CachedResult[Any]]]:
        """Yield the name and result of each `AnalysisResults` field outside `excluded_names`, in completion order.

        `sketches_first` reaches `SKETCHES_CHECKPOINT` sooner, and may leave a core idle until then.
        """
        # The thesaurus starts first because Word2Vec is single-threaded; the other stages use the remaining cores.
        early_stages = {
            "thesaurus": self.get_thesaurus,
            "words": self.get_words,
            "user_phrases": self.get_user_phrases,
            "terms": self.get_terms,
            "collocations": self.get_sketches,
            "defined_terms": self.get_defined_terms,
            "definitions": self.get_definitions,
        }
        late_stages: dict[str, Callable[[], CachedResult[Any]]] = {
            "relations": self.get_relations,
            "phrases": self.get_phrases,
            "profiles": self.get_profiles,
            "variants": self.get_variants,
            "stress_marks": self.get_marked_stresses,
            "vectors": self.get_vectors,
            "document_counts": self._get_site_counts,
            "trends": self._get_site_trends,
            "facet_keywords": self._get_facet_keywords,
            "equivalents": self.get_equivalents,
        }
        if sketches_first:
            late_stages = {name: partial(self._run_after_sketches, stage) for name, stage in late_stages.items()}
        stages = {name: stage for name, stage in (early_stages | late_stages).items() if name not in excluded_names}
        # These do not wait for the terms, so they run while the thesaurus does.
        leading_stages: dict[str, Callable[[], CachedResult[Any]]] = {
            "thesaurus": self.get_thesaurus,
            "word_pairs": self.get_collocations,
            "profiles": self.get_profiles,
            "spellings": self.get_spellings,
            "stress_marks": self.get_marked_stresses,
        }
        results = self.context.run_concurrently(
            self.corpus, stages if sketches_first or excluded_names else leading_stages | stages
        )
        return ((name, result) for name, result in results if name in stages)

    def _run_after_sketches(self, stage: Callable[[], CachedResult[Any]]) -> CachedResult[Any]:
        """Block until the sketches are complete, so that `stage` does not delay `SKETCHES_CHECKPOINT`."""
        self.get_sketches()
        return stage()

    def run_analyses(
        self,
        reused_results: Mapping[str, CachedResult[Any]],
        on_checkpoint: Callable[[Checkpoint, dict[str, CachedResult[Any]]], None],
    ) -> dict[str, CachedResult[Any]]:
        """Compute the fields of `AnalysisResults` that `reused_results` lacks, and return all fields.

        Calls `on_checkpoint` for each checkpoint in order, with `reused_results` and the results of that checkpoint.
        """
        self.check_facets()
        result_by_name, pending_checkpoints = dict(reused_results), [WORDS_CHECKPOINT, SKETCHES_CHECKPOINT]
        for result_name, result in self.iter_results(reused_results, sketches_first=True):
            result_by_name[result_name] = result
            while pending_checkpoints and result_by_name.keys() >= {*pending_checkpoints[0].result_names}:
                checkpoint = pending_checkpoints.pop(0)
                on_checkpoint(
                    checkpoint, {name: result_by_name[name] for name in (*reused_results, *checkpoint.result_names)}
                )
        return result_by_name

    def get_term_decisions(self) -> dict[str, bool]:
        """Map the key of each entry that has a status to whether the editor accepted it."""
        entries = self.build_dictionary().decisions.entries if self.curation.entries else {}
        return {key: entry.edits.status == "accepted" for key, entry in entries.items() if entry.edits.status}

    def retrain_collocation_scorer(self) -> RetrainingResult:
        """Fine-tune the shipped scorer on the collocations that the editor accepted or rejected."""
        from slovnik.analysis.collocations.scoring import get_model_path
        from slovnik.core.retraining import retrain_scorer
        from slovnik.core.scorer import load_scorer

        statuses = self.build_dictionary().decisions.collocations if self.curation.entries else {}
        event_keys = self.get_sketches().tables.details["event_key"].to_numpy()
        decisions = {int(event_keys[row]): status == "accepted" for row, status in sorted(statuses.items()) if status}
        inputs = (self.corpus, self.get_collocations().tables, self.get_terms().tables, self.thresholds)
        features = analysis.collocations.compute_sketch_features(*inputs, self.settings.collocations, self.workers)
        scorer = load_scorer(get_model_path(self.language))
        return retrain_scorer(scorer, features, decisions, self.settings.collocations.min_score, "collocations")

    def retrain_phrase_scorer(self) -> RetrainingResult:
        """Fine-tune the shipped scorer on the multiword entries that the editor accepted or rejected."""
        from slovnik.analysis.phrases.retraining import retrain_phrase_scorer

        inputs = (self.corpus, self.get_terms().tables, self.get_term_decisions(), self.thresholds.min_frequency)
        return retrain_phrase_scorer(*inputs, self.workers)


class Checkpoint(NamedTuple):
    """A point in `Pipeline.run_analyses` from which a preview can show a draft."""

    result_names: tuple[str, ...]
    """The fields of `AnalysisResults` that are complete."""
    entry_fields: tuple[str, ...]
    """The fields of `Entry` that depend on those results only."""


WORDS_CHECKPOINT = Checkpoint(
    ("words", "user_phrases"), ("frequency", "per_million", "band", "documents", "by_corpus", "examples", "forms")
)
SKETCHES_CHECKPOINT = Checkpoint(
    (*WORDS_CHECKPOINT.result_names, "collocations", "terms", "definitions", "defined_terms"),
    (*WORDS_CHECKPOINT.entry_fields, "collocations", "headword_collocations", "definitions", "context", "termhood"),
)
REUSABLE_RESULTS = ("vectors", "thesaurus")
"""Their tables hold entry keys and no word ids, so they stay valid for a similar corpus."""
HEADWORD_RESULTS = ("terms", "phrases", "defined_terms", "definitions", "variants", "relations")
"""They determine which entries exist. A corpus change keeps their keys valid, but not their word ids or offsets."""


def create_exporter() -> Exporter:
    from slovnik import exports
    from slovnik.site.exporter import Exporter

    return Exporter(exports.DOWNLOADS, tuple(exports.ENTRY_FORMATS), exports.serialize_fragment, exports.export_files)


@contextmanager
def open_pipeline(
    project: Project, progress: Progress | None = None, pool_factory: PoolFactory = start_workers
) -> Iterator[Pipeline]:
    with open_build_context(project, progress or Progress(), pool_factory) as context:
        yield Pipeline(context)
