"""The public Python interface, which `slovnik` exports and the command line calls. See docs/reference/python.md.

Imports are deferred, so that the workers start while this process imports pandas.
"""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Self, get_args

from slovnik.core.errors import SlovnikError
from slovnik.core.pattern_syntax import parse_pattern
from slovnik.runtime.project import load_project, validate_overrides
from slovnik.runtime.settings import Ranker
from slovnik.session import Session

if TYPE_CHECKING:
    import pandas as pd

    from slovnik.dictionary.model import Entry
    from slovnik.dictionary.urls import Changes
    from slovnik.pipeline import Pipeline

type PathArgument = str | os.PathLike[str]
type Where = str | Sequence[str] | Mapping[str, object] | None
"""Conditions on metadata: "genre=prose", a list of such strings, or {"genre": ["prose", "drama"], "date": 1995}."""
PhraseKind = Literal["name", "cliche", "preposition", "conjunction", "term"]
SortOrder = Literal["left", "right", "document"]
RelationType = Literal["genus", "whole", "synonym", "cause"]


def open_project(
    path: PathArgument = ".", *, jobs: int | None = None, settings: Mapping[str, Any] | None = None
) -> Project:
    """Open the project whose directory or configuration file is `path`.

    `jobs` is the number of worker processes. `settings` overrides the configuration: {"terms.by": "c_value"}.
    """
    return _open_session([], _resolve_path(path), {"machine.jobs": jobs}, settings)


def open_texts(
    paths: PathArgument | Iterable[PathArgument],
    language: str | None = None,
    *,
    jobs: int | None = None,
    settings: Mapping[str, Any] | None = None,
) -> Project:
    """Open files or directories with the default settings. The cache and the site go to the working directory.

    `language` is an ISO 639 code, "ru" by default. `jobs` and `settings` are as in `open_project`.
    """
    texts = _resolve_paths(paths)
    if not texts:
        raise SlovnikError("paths is empty. Pass at least one file or directory.")
    return _open_session(texts, None, {"language": language, "machine.jobs": jobs}, settings)


@dataclass(frozen=True)
class BuildResult:
    output_directory: Path
    entry_count: int
    file_count: int
    byte_count: int
    written_file_count: int
    """The number of files that differ from the previous build."""
    read_source_count: int
    skipped_source_count: int
    word_count: int
    document_count: int
    annotated_document_count: int
    """The number of documents whose annotation was not cached."""
    warnings: tuple[str, ...]
    changes: Changes | None
    """The headwords that differ from the previous build, or None for the first build."""


class Project:
    """An open project or set of texts. Create it with `open_project` or `open_texts`; `close` stops its workers.

    Each listing method returns the rows and columns of its command, and shares these parameters: `where` selects
    documents by metadata, `top` limits the rows (0 for all), and `min_frequency` overrides that setting.
    An empty result has the cause in `attrs["empty_reason"]`. Bad input raises `SlovnikError`.
    """

    def __init__(self, session: Session) -> None:
        self._session = session

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception_info: object) -> None:
        self.close()

    def close(self) -> None:
        self._session.close()

    def get_files(self, *, where: Where = None, top: int = 0) -> pd.DataFrame:
        """`slovnik corpus`: each file with its format, encoding and word count, or why it was skipped."""
        with self._open_listing(where, top) as pipeline:
            return _build_result(pipeline.corpus.files, top)

    def get_collocations(
        self,
        word: str | None = None,
        *,
        relation: str | None = None,
        by: str | None = None,
        forms: bool = False,
        where: Where = None,
        top: int = 0,
        min_frequency: int | None = None,
    ) -> pd.DataFrame:
        """`slovnik collocations`: pairs of words in a grammatical relation, the most strongly associated first.

        `word` may be in any form, `relation` includes its subtypes, `by` names the measure to sort by, and `forms`
        counts word forms instead of lemmas. `attrs["measure"]` is the measure that ordered the rows.
        """
        from slovnik.analysis.collocations.queries import CollocationQuery, list_collocations, parse_measure_name

        overrides = {
            "collocations.by": parse_measure_name(by) if by else None,
            "collocations.count": "forms" if forms else None,
        }
        with self._open_listing(where, top, min_frequency, overrides) as pipeline:
            query = CollocationQuery(word, relation, strict_order=bool(by), limit=top)
            settings = pipeline.settings.scale_thresholds(pipeline.corpus.size)
            result = list_collocations(pipeline.corpus, pipeline.load_collocation_listing(), settings, query)
        rows = _build_result(result.rows, top, result.empty_reason)
        rows.attrs["measure"] = settings.collocations.by
        return rows

    def get_phrases(
        self, *, kind: PhraseKind | None = None, where: Where = None, top: int = 0, min_frequency: int | None = None
    ) -> pd.DataFrame:
        """`slovnik phrases`: names, clichés, compound prepositions and conjunctions, and terms."""
        _check_choice("kind", kind, get_args(PhraseKind))
        with self._open_listing(where, top, min_frequency) as pipeline:
            rows, threshold = pipeline.get_phrases().load().phrases, pipeline.thresholds.min_frequency
        rows = rows[rows["kind"] == kind] if kind else rows
        columns = ["text", "kind", "frequency", "documents", "mi", "score", "sections", "pos", "listed", "key"]
        subject = f"No set phrase of the kind «{kind}»" if kind else "No set phrase"
        advice = "Add texts, or lower --min-frequency." if threshold > 1 else "Add texts."
        return _build_result(rows[columns], top, f"{subject} has a frequency of {threshold} or more. {advice}")

    def get_terms(
        self, *, by: Ranker | None = None, where: Where = None, top: int = 0, min_frequency: int | None = None
    ) -> pd.DataFrame:
        """`slovnik terms`: the candidate terms, sorted by the ranker `by`."""
        with self._open_listing(where, top, min_frequency, {"terms.by": by}) as pipeline:
            from slovnik.analysis.terms import format_reasons

            candidates, threshold = pipeline.get_terms().load().terms, pipeline.thresholds.min_frequency
        candidates = candidates[candidates["frequency"] >= threshold]
        rows = candidates.head(top or len(candidates)).drop(columns=["words", "head", "by_corpus", "examples"])
        rows["reasons"] = [" ".join(format_reasons(keys, pipeline.interface_language)) for keys in rows["reasons"]]
        leading_columns = ["text", "frequency", "score", "documents", "is_term"]
        advice = " Lower --min-frequency." if threshold > 1 else ""
        empty_reason = f"No candidate term has a frequency of {threshold} or more.{advice}"
        return _build_result(rows[[*leading_columns, *rows.columns.drop(leading_columns)]], top, empty_reason)

    def get_trends(self, *, where: Where = None, top: int = 0, min_frequency: int | None = None) -> pd.DataFrame:
        """`slovnik trends`: the items that rise or fall over time, the most significant first."""
        with self._open_listing(where, top, min_frequency) as pipeline:
            rows = pipeline.get_trends()
        return _build_result(rows, top, "Nothing changes significantly over time. A test needs dozens of dated texts.")

    def get_keywords(self, where: Where, *, top: int = 0, min_frequency: int | None = None) -> pd.DataFrame:
        """`slovnik keywords`: what is typical of the documents that match `where`, against the rest."""
        with self._open_listing(None, top, min_frequency) as pipeline:
            rows = pipeline.get_keywords(_format_conditions(where))
        rows = rows[rows["frequency"] >= (min_frequency or 0)]
        return _build_result(rows, top, "Nothing is significantly more frequent in these documents than in the rest.")

    def get_definitions(
        self, *, doubtful: bool = False, where: Where = None, top: int = 0, min_frequency: int | None = None
    ) -> pd.DataFrame:
        """`slovnik definitions`: definitions from the texts. `doubtful` includes those below the site's threshold."""
        with self._open_listing(where, top, min_frequency) as pipeline:
            from slovnik.analysis.definitions import list_definitions

            rows = list_definitions(pipeline.corpus, pipeline.get_definitions().load(), doubtful, pipeline.workers)
        empty_reason = (
            f"No defined term has a frequency of {min_frequency} or more. Lower --min-frequency."
            if min_frequency and len(rows)
            else "No definitions were found. Try --doubtful, or add cues under the setting definitions.patterns."
        )
        return _build_result(rows[rows["frequency"] >= (min_frequency or 0)], top, empty_reason)

    def get_relations(
        self,
        *,
        relation: RelationType | None = None,
        doubtful: bool = False,
        where: Where = None,
        top: int = 0,
        min_frequency: int | None = None,
    ) -> pd.DataFrame:
        """`slovnik relations`: typed relations. `doubtful` includes those below the site's confidence threshold."""
        _check_choice("relation", relation, get_args(RelationType))
        with self._open_listing(where, top, min_frequency) as pipeline:
            from slovnik.analysis.relations import MIN_DOUBTFUL_CONFIDENCE, add_evidence_columns

            rows = pipeline.get_relations().load().relations
            rows = rows[rows["confidence"] >= MIN_DOUBTFUL_CONFIDENCE if doubtful else rows["is_confident"]]
            rows = rows[rows["frequency"] >= (min_frequency or 0)]
            rows = rows[rows["relation"] == relation] if relation else rows
            rows = add_evidence_columns(pipeline.corpus, rows.head(top) if top else rows)
        rows = rows.assign(source=rows["source_text"], target=rows["target_text"])
        columns = ["source", "relation", "target", "method", "confidence", "evidence"]
        empty_reason = (
            f"No relation has a frequency of {min_frequency} or more. Lower --min-frequency."
            if min_frequency and min_frequency > 1
            else "No relations were found. Try --doubtful, or add cues under relations.patterns in the configuration."
        )
        return _build_result(rows[[*columns, "frequency", "pattern", "document"]], top, empty_reason)

    def get_equivalents(
        self,
        parallel: PathArgument | Iterable[PathArgument] | None = None,
        parallel_language: str | None = None,
        *,
        terms: Iterable[str] | None = None,
        where: Where = None,
        top: int = 0,
        min_frequency: int | None = None,
    ) -> pd.DataFrame:
        """`slovnik equivalents`: the equivalents of the terms, or of `terms`, each with its best equivalent first.

        `parallel` and `parallel_language` replace the configured translations. Bilingual texts need only the language.
        """
        texts = None if terms is None else list(dict.fromkeys([terms] if isinstance(terms, str) else terms))
        with self._open_listing(where, top, min_frequency) as pipeline:
            from slovnik.analysis.equivalents import format_listing

            translations = pipeline.project.select_translations(_resolve_paths(parallel or ()), parallel_language)
            pairs = pipeline.get_equivalents(translations, texts).load().pairs
            pairs = pairs[pairs["is_term"] & (pairs["text_frequency"] >= (min_frequency or 0))]
            rows = format_listing(pipeline.corpus, pairs.head(top or len(pairs)))
        return _build_result(rows, top, "No term occurs in an aligned sentence. Check the warnings and the terms.")

    def get_variants(self, *, where: Where = None, top: int = 0, min_frequency: int | None = None) -> pd.DataFrame:
        """`slovnik variants`: spellings, typos and abbreviations, each beside its preferred form."""
        with self._open_listing(where, top, min_frequency) as pipeline:
            rows, threshold = pipeline.get_variants().load().variants, pipeline.thresholds.min_frequency
        return _build_result(rows, top, f"No word or term with a frequency of {threshold} or more has a variant.")

    def get_profile(
        self, query: str, *, where: Where = None, top: int = 0, min_frequency: int | None = None
    ) -> pd.DataFrame:
        """`slovnik profile`: what is stable in each open slot of `query`. `top` also limits the fillers of a row."""
        from slovnik.analysis.profiles import explain_empty_result, parse_query, run_query

        parsed_query = parse_query(query)
        with self._open_listing(where, top, min_frequency) as pipeline:
            rows = run_query(pipeline.corpus, parsed_query, pipeline.thresholds, top)
            empty_reason = explain_empty_result(pipeline.corpus, parsed_query) if rows.empty else ""
        result = _build_result(rows, top, empty_reason)
        result.attrs["hits_by_slot"] = rows.groupby("slot")["hits"].sum().to_dict()
        return result

    def search_corpus(
        self,
        pattern: str,
        *,
        sort: SortOrder = "document",
        where: Where = None,
        top: int = 0,
        min_frequency: int = 1,
    ) -> pd.DataFrame:
        """`slovnik concordance`: a row for each hit of `pattern`, with its context and its document's metadata.

        `min_frequency` applies to the lemmas of a match. `attrs["hit_count"]` is the number of hits before `top`.
        """
        parse_pattern(pattern)  # report a syntax error before the slow annotation
        _check_choice("sort", sort, get_args(SortOrder))
        with self._open_listing(None, top, min_frequency) as pipeline:
            from slovnik.query.concordance import build_concordance, explain_missing_hits

            conditions = _format_conditions(where)
            rows, hit_count = build_concordance(pipeline.corpus, pattern, conditions, sort, min_frequency or 1, top)
            result = _build_result(rows, top, "" if hit_count else explain_missing_hits(pipeline.corpus, pattern))
        result.attrs["hit_count"] = hit_count
        return result

    def get_similar(
        self,
        word: str | None = None,
        *,
        analogy: tuple[str, str, str] | None = None,
        pairs: Iterable[tuple[str, str]] | None = None,
        where: Where = None,
        top: int = 0,
        min_frequency: int | None = None,
    ) -> pd.DataFrame:
        """`slovnik similar`: the neighbors of `word`, the solutions of `analogy`, or the similarity of `pairs`."""
        if sum(argument is not None for argument in (word, analogy, pairs)) != 1:
            raise SlovnikError("Pass exactly one of word, analogy and pairs.")
        if analogy is not None and (isinstance(analogy, str) or len(analogy) != 3):
            raise SlovnikError(f"analogy={analogy!r}: expected three words (A, B, C).")
        with self._open_listing(where, top, min_frequency) as pipeline:
            from slovnik.analysis import similarity
            from slovnik.runtime.gensim_support import check_gensim

            check_gensim(pipeline.settings.vectors, self._session.progress.warn)
            corpus, thesaurus = pipeline.corpus, pipeline.get_thesaurus().load()
            if word is not None:
                rows = similarity.get_neighbors(corpus, thesaurus, word)
            elif analogy:
                rows = similarity.solve_analogy(corpus, thesaurus, analogy)
            else:
                word_pairs, contexts = [] if pairs is None else list(pairs), pipeline.get_contexts().load()
                rows = similarity.compute_pair_similarity(corpus, thesaurus, contexts, word_pairs)
        return _build_result(rows, top, "No results: the corpus has too few occurrences. Add texts.")

    def check_file(
        self, path: PathArgument, *, where: Where = None, top: int = 0, min_frequency: int | None = None
    ) -> pd.DataFrame:
        """`slovnik check`: the broken collocations, wrong stress marks and non-preferred variants in a file."""
        from slovnik.checker import ReferenceData, check_input_text, read_input_text
        from slovnik.checker.curated_reference import build_curated_reference

        input_text = read_input_text(Path(path).expanduser())
        with self._open_listing(where, top, min_frequency) as pipeline:
            if not pipeline.language.has_annotator:
                raise SlovnikError(
                    f"{path}: cannot be checked, because slovnik has no tagger for «{pipeline.language}»."
                )
            collocations = pipeline.load_collocation_listing()
            if pipeline.curation.entries:
                reference = build_curated_reference(pipeline.build_dictionary(), collocations)
            else:
                reference = ReferenceData(pipeline.corpus, collocations.pairs, pipeline.get_variants().load().variants)
            if "min_frequency" in pipeline.settings.model_fields_set:
                reference = replace(reference, min_frequency=pipeline.settings.min_frequency)
            return _build_result(check_input_text(input_text, reference, pipeline.workers), top)

    def get_entry(self, headword: str) -> Entry:
        """Return the published entry for `headword`, which may be in any form, with the editor's decisions applied.

        A part of speech selects among homonyms, as in the curation files: "печь (VERB)".
        """
        with self._session.open_pipeline() as pipeline:
            from slovnik.dictionary.lookup import find_entry

            return find_entry(self._session.get_dictionary(pipeline), headword)

    def build_site(
        self,
        output_directory: PathArgument | None = None,
        *,
        url: str | None = None,
        max_entries: int | None = None,
        min_frequency: int | None = None,
        clean: bool = False,
        strict: bool = False,
        allow_removal: bool = False,
    ) -> BuildResult:
        """`slovnik build`. `clean` clears the cache first, `strict` rejects unreadable files, and `allow_removal`
        confirms that a published corpus was removed or the language changed.
        """
        overrides = {
            "output": output_directory,
            "site.url": url,
            "max_entries": max_entries,
            "min_frequency": min_frequency,
        }
        with self._session.open_pipeline(overrides) as pipeline:
            if clean:
                pipeline.context.cache.clear()
            if strict and len(unreadable_files := pipeline.corpus.files.query("status == 'unreadable'")):
                raise SlovnikError(
                    f"{', '.join(unreadable_files['name'])}: cannot be read (--strict). Repair or remove each file."
                )
            summary, corpus = pipeline.build_site(allow_removal), pipeline.corpus
            read_count = int((corpus.files["status"] == "read").sum())
            return BuildResult(
                output_directory=pipeline.settings.output,
                entry_count=summary.entries,
                file_count=summary.files,
                byte_count=summary.size,
                written_file_count=summary.written,
                read_source_count=read_count,
                skipped_source_count=len(corpus.files) - read_count,
                word_count=corpus.size,
                document_count=len(corpus.documents),
                annotated_document_count=pipeline.context.annotated_document_count,
                warnings=tuple(summary.warnings),
                changes=summary.changes,
            )

    @contextmanager
    def _open_listing(
        self, where: Where, top: int, min_frequency: int | None = None, overrides: Mapping[str, Any] | None = None
    ) -> Iterator[Pipeline]:
        """Validate the shared parameters of a listing, and yield a pipeline over the documents that match `where`."""
        if not hasattr(top, "__index__") or top < 0:
            raise SlovnikError(f"top={top!r}: expected a number of rows, or 0 for all.")
        with self._session.open_pipeline({"min_frequency": min_frequency, **(overrides or {})}) as pipeline:
            yield pipeline.select_subcorpus(_format_conditions(where))


def _open_session(
    texts: Sequence[Path], config_file: Path | None, arguments: Mapping[str, Any], settings: Mapping[str, Any] | None
) -> Project:
    """Bind every relative path to the current working directory, which the caller may change later."""
    directory = Path.cwd()
    overrides = validate_overrides(settings or {}, directory) | validate_overrides(arguments, directory)
    session = Session(partial(load_project, texts, config_file, working_directory=directory), overrides)
    session.load_project()  # report a bad path or configuration now, not at the first call
    return Project(session)


def _resolve_path(path: PathArgument) -> Path:
    return Path(path).expanduser().absolute()


def _resolve_paths(paths: PathArgument | Iterable[PathArgument]) -> list[Path]:
    return [_resolve_path(path) for path in ([paths] if isinstance(paths, str | os.PathLike) else paths)]


def _format_conditions(where: Where) -> list[str]:
    """Return `where` as the `FIELD=VALUE` strings of the option `--where`."""
    if not isinstance(where, Mapping):
        return [where] if isinstance(where, str) else list(where or ())
    conditions: list[str] = []
    for field, value in where.items():
        values = list(value) if isinstance(value, Iterable) and not isinstance(value, str) else [value]
        if not values:
            raise SlovnikError(f"where[{field!r}] is empty. Give at least one value, or remove the field.")
        conditions += (f"{field}={item}" for item in values)
    return conditions


def _check_choice(parameter: str, value: str | None, choices: Sequence[str]) -> None:
    if value is not None and value not in choices:
        raise SlovnikError(f"{parameter}={value!r}: expected one of {', '.join(choices)}.")


def _build_result(rows: pd.DataFrame, top: int, empty_reason: str = "") -> pd.DataFrame:
    """Return a writable copy of the first `top` of `rows` (0 for all); cached columns are read-only memory maps."""
    result = rows.head(top or len(rows)).reset_index(drop=True).copy()
    if result.empty and empty_reason:
        result.attrs["empty_reason"] = empty_reason
    return result
