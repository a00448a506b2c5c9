"""Digests of the code, resources and libraries that each group of cached results depends on.

Each group covers the one before it. A resource belongs to the first group whose code reads it.
"""

import sys
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from pathlib import Path

from slovnik.runtime.cache import compute_cache_key, compute_checksum
from slovnik.runtime.gensim_support import get_gensim_version

PACKAGE_DIRECTORY = Path(__file__).parent.parent

IGNORED_SUFFIXES = (".md", ".pyc", ".nbi", ".nbc")


@dataclass(frozen=True)
class KeyGroup:
    """What one group adds to the previous group's key. Patterns are globs relative to `PACKAGE_DIRECTORY`."""

    patterns: tuple[str, ...]
    excluded_patterns: tuple[str, ...] = ()
    libraries: tuple[str, ...] = ()


def _get_resource_patterns(*resource_names: str) -> tuple[str, ...]:
    """Return the patterns of the schema module and the YAML files of each of `resource_names`."""
    return tuple(path for name in resource_names for path in (f"core/resources/{name}.py", f"languages/*/{name}.yml"))


INTERFACE_FILES = _get_resource_patterns("interface", "credits", "review", "glossary", "grammar_labels", "termbase")
_ANNOTATION_MODELS = tuple(f"languages/*/models/{name}.npz" for name in ("network", "tagger", "parser"))

ANNOTATION_GROUP = KeyGroup(
    patterns=(
        "core/*.py",
        "core/resources/__init__.py",
        "core/resources/base.py",
        "nlp/**/*.py",
        "readers/**/*.py",
        "runtime/external_programs.py",
        "corpus/reading.py",
        "corpus/shards.py",
        "corpus/store.py",
        "languages/*.py",
        "languages/*/*.py",
        "languages/*/morphology.yml",
        *_ANNOTATION_MODELS,
        "languages/*/models/lexicon.*",
        *_get_resource_patterns("splitting"),
    ),
    excluded_patterns=("languages/*/inflection.py",),
    libraries=(
        *("chardet", "lxml", "markdown-it-py", "pypdfium2", "python-calamine", "pyyaml"),
        *("babel", "python-dateutil"),
        *("docutils", "python-pptx", "webvtt-py"),
        *("dawg2", "langcodes", "msgpack", "pymorphy3", "pymorphy3-dicts-ru", "wordfreq"),
        *("llvmlite", "numba", "numpy", "pandas", "pyarrow", "rapidfuzz"),
    ),
)
INDEX_GROUP = KeyGroup(
    patterns=(
        "build_context.py",
        "corpus/**/*.py",
        "linguistics/examples/*.py",
        "linguistics/lexical_prior.py",
        "linguistics/prior_rows.py",
        "languages/*/models/lexical_prior.npz",
        "languages/*/models/examples.npz",
        *_get_resource_patterns("examples", "lemma_variants", "words"),
    ),
    excluded_patterns=tuple(
        f"linguistics/examples/{name}.py" for name in ("headword_tokens", "quotations", "selection")
    ),
)
ANALYSIS_GROUP = KeyGroup(
    patterns=(
        "runtime/stages.py",
        "core/resources/*.py",
        "query/**/*.py",
        "linguistics/**/*.py",
        "analysis/**/*.py",
        "languages/**/*.*",
    ),
    # The annotation key covers the models, which are too large to hash twice.
    excluded_patterns=(*INTERFACE_FILES, *_ANNOTATION_MODELS),
    libraries=("duckdb", "scipy"),
)
SITE_GROUP = KeyGroup(
    patterns=(
        "__init__.py",
        "pipeline.py",
        "runtime/*.py",
        "dictionary/**/*.py",
        "site/**/*.py",
        "exports/**/*.py",
        *INTERFACE_FILES,
    ),
    excluded_patterns=("runtime/gensim_installer.py",),
    libraries=(
        *("jinja2", "markupsafe", "msgspec", "pydantic", "xlsxwriter", "zlib-ng"),
        *("markdown", "mkdocs", "mkdocs-material", "pygments", "pymdown-extensions"),
    ),
)


def get_bundled_path(name: str) -> Path:
    """`templates`, `content` or `site_config.yml`: inside the package in a wheel, at the root in a checkout."""
    bundled_directory = PACKAGE_DIRECTORY / "bundled"
    return (bundled_directory if bundled_directory.is_dir() else PACKAGE_DIRECTORY.parent.parent) / name


def find_package_files(patterns: Iterable[str]) -> dict[str, Path]:
    """Return the files matching the glob `patterns`, by relative name. Raise if a pattern has no match."""
    paths: set[Path] = set()
    for pattern in patterns:
        matches = {path for path in PACKAGE_DIRECTORY.glob(pattern) if path.suffix not in IGNORED_SUFFIXES}
        if not matches:
            raise FileNotFoundError(f"{PACKAGE_DIRECTORY / pattern} matches no file, so the cache key is incomplete")
        paths |= matches
    return dict(sorted((path.relative_to(PACKAGE_DIRECTORY).as_posix(), path) for path in paths))


def find_group_files(group: KeyGroup) -> dict[str, Path]:
    excluded_files = find_package_files(group.excluded_patterns)
    return {name: path for name, path in find_package_files(group.patterns).items() if name not in excluded_files}


def _hash_group(group: KeyGroup, *inputs: object) -> str:
    checksums = {name: compute_checksum(path) for name, path in find_group_files(group).items()}
    return compute_cache_key(checksums, *map(version, group.libraries), *inputs)


@cache
def compute_annotation_version() -> str:
    """Covers Python's minor version too, which determines the Unicode tables and the standard parsers."""
    return _hash_group(ANNOTATION_GROUP, sys.version_info[:2])


@cache
def compute_index_version() -> str:
    return _hash_group(INDEX_GROUP, compute_annotation_version())


@cache
def compute_analysis_version() -> str:
    return _hash_group(ANALYSIS_GROUP, compute_index_version(), get_gensim_version())


@cache
def compute_site_version() -> str:
    return _hash_group(SITE_GROUP, compute_analysis_version(), get_bundled_path("templates"))
