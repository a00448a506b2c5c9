"""The token store: shards of integer columns, and the lookup tables that they index."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial, wraps
from pathlib import Path
from typing import Any, Concatenate

import numpy as np
import pandas as pd
import pyarrow as pa

from slovnik.core.arrays import Ints, Mask
from slovnik.core.arrow_files import map_table
from slovnik.languages import get_language
from slovnik.runtime.workers import Workers

TEXT, HEADING, ITEM = range(3)
"""The kinds of paragraph."""
NON_WORD_POS = ("PUNCT", "SYM")
MIN_TAG_CONFIDENCE = 80


def load_table(path: Path) -> pa.Table:
    """Read the table at `path` into memory, leaving no open file handle or memory map."""
    with pa.OSFile(str(path)) as source:
        return pa.ipc.open_file(source).read_all()


@dataclass(frozen=True, eq=False)
class ShardSentences:
    """One value for each sentence of a shard."""

    text: pa.ChunkedArray
    document: Ints
    section: Ints
    """A row of `Corpus.sections`. Like `paragraph`, it is a corpus-wide index."""
    paragraph: Ints
    kind: Ints
    page: Ints
    gapped: Mask
    """Whether code, a formula or an image was omitted from the sentence."""
    quality: Ints
    """The example quality score, from 0 to 255."""


@dataclass(frozen=True, eq=False)
class Shard:
    """Consecutive complete sentences, with one value per token in each column. A document may span shards."""

    corpus: "Corpus"
    first_token: int
    """The corpus-wide index of the first token."""
    form: Ints
    word: Ints
    tag: Ints
    head: Ints
    """The index of the head in this shard. A root is its own head."""
    relation: Ints
    tag_confidence: Ints
    head_confidence: Ints
    start: Ints
    """Offsets in the text of the sentence."""
    end: Ints
    emphasis: Ints
    """The flags `BOLD` and `ITALIC` of `core.documents`; 0 in a format without formatting."""
    sentence: Ints
    """An index into `sentences` and `bounds`."""
    bounds: Ints
    """Sentence `i` has the tokens `bounds[i]:bounds[i + 1]`."""
    sentences: ShardSentences

    def __len__(self) -> int:
        return len(self.form)

    @cached_property
    def condition_masks(self) -> dict[Any, Mask]:
        """The cache of `match_condition`. A shard that outlives a pass is copied with `replace` to leave it behind."""
        return {}


class Corpus:
    """Loads its tables lazily and pickles as a path. Ids follow string sort order, so they can break ties."""

    def __init__(self, directory: Path) -> None:
        self.directory = directory
        summary = json.loads((directory / "corpus.json").read_bytes())
        self.language = get_language(summary["language"])
        self.names: list[str] = summary["names"]
        """The names of the subcorpora."""
        self.relations: list[str] = summary["relations"]
        self.shard_starts: list[int] = summary["shard_starts"]
        """The index of each shard's first token, followed by the total token count."""
        self.memo: dict[Any, Any] = {}
        """See `cache_per_corpus`."""

    def __reduce__(self) -> tuple[Any, ...]:
        return open_corpus, (self.directory,)

    def _load_frame(self, name: str) -> pd.DataFrame:
        return map_table(self.directory / f"{name}.arrow").to_pandas()

    @cached_property
    def words(self) -> pd.DataFrame:
        """By `Shard.word`: key, lemma (most frequent casing), folded (see `normalize_text`), pos, frequency,
        compound_frequency (see `get_compound_frequencies`), is_abbreviation, is_tentative, and exclusion: why it gets
        no automatic entry, or "". The last two come from `corpus.words.exclusions`."""
        return self._load_frame("words")

    @cached_property
    def forms(self) -> pd.DataFrame:
        """By `Shard.form`: text, folded, frequency, and two relative frequencies of `folded` in general text:
        compound_frequency, as in `words`, and listed_frequency, of that exact spelling."""
        return self._load_frame("forms")

    @cached_property
    def tags(self) -> pd.DataFrame:
        """By `Shard.tag`: pos, features, frequency, and a column for each category (Case…), "" where it is absent."""
        return self._load_frame("tags")

    @cached_property
    def inflections(self) -> pd.DataFrame:
        """Each attested combination of word, form and tag, with its frequency, sorted by word."""
        return self._load_frame("inflections")

    @cached_property
    def documents(self) -> pd.DataFrame:
        """Columns: corpus (an index into `names`), name, title, author, date, url, words, file."""
        return self._load_frame("documents")

    @cached_property
    def metadata(self) -> pd.DataFrame:
        """By document, a string column for each field, "" where it is absent: corpus (its name), file, directory,
        title, author, date, url, then the user's own fields by lowercase name. It is private: a site publishes only
        the citation fields and `site.facets`."""
        return self._load_frame("metadata")

    @cached_property
    def dates(self) -> pd.DataFrame:
        """By document: start and end, the first and the last day that its date covers; NaT if it is undated."""
        return self._load_frame("dates")

    @cached_property
    def sections(self) -> pd.DataFrame:
        """Columns: document, heading, level, words. Long text under one heading is split into several sections."""
        return self._load_frame("sections")

    @cached_property
    def files(self) -> pd.DataFrame:
        """The corpus report: corpus (its name), name, format, encoding, documents, words, repeated_words,
        foreign_words, status (read, duplicate, foreign or unreadable), reason, omitted_words, omissions (by cause)."""
        return self._load_frame("files")

    @cached_property
    def warnings(self) -> list[str]:
        """Messages about the metadata tables. They contain local paths, so they are for the terminal only."""
        return list(json.loads((self.directory / "warnings.json").read_bytes()))

    @cached_property
    def corrections(self) -> pd.DataFrame:
        """The matches of the lemma corrections: correction (its index), old and new (entry keys), frequency,
        and tokens, their positions."""
        return self._load_frame("corrections")

    @cached_property
    def replacements(self) -> pd.DataFrame:
        """The keys `old` and `new` of each annotated word that the corpus-wide decisions merged into another."""
        return self._load_frame("replacements")

    @cached_property
    def is_word(self) -> Mask:
        """By `Shard.word`: false for punctuation and symbols."""
        return np.asarray(~self.words["pos"].isin(NON_WORD_POS))

    @cached_property
    def has_regular_capital(self) -> Mask:
        """By `Shard.word`: true for the common nouns of a language that capitalizes them all, as German does."""
        is_noun, lemmas = self.words["pos"] == "NOUN", self.words["lemma"]
        is_capitalized = lemmas[is_noun] != lemmas[is_noun].str.lower()
        return np.asarray(is_noun & (not self.language.has_annotator and bool(is_capitalized.mean() > 0.5)))

    @cached_property
    def sizes(self) -> Ints:
        """The word count of each subcorpus."""
        return np.bincount(self.documents["corpus"], self.documents["words"], len(self.names)).astype(np.int64)

    @property
    def size(self) -> int:
        return int(self.sizes.sum())

    @property
    def shard_count(self) -> int:
        return len(self.shard_starts) - 1

    def load_shard(self, shard_index: int) -> Shard:
        tokens, sentences = (
            map_table(self.directory / f"{name}-{shard_index}.arrow") for name in ("tokens", "sentences")
        )
        return build_shard(self, self.shard_starts[shard_index], tokens, sentences)

    def iter_shards(self) -> Iterator[Shard]:
        return map(self.load_shard, range(self.shard_count))

    def map_shards[Result](self, function: Callable[[Shard], Result], workers: Workers) -> Iterator[Result]:
        """Yield `function(shard)` for each shard, in order. Bind other arguments with `functools.partial`."""
        return workers.map(partial(_apply_to_shard, self, function), range(self.shard_count))


class DraftCorpus(Corpus):
    """A corpus whose shards are still being written. It maps no table, because the cache is about to rename its
    directory, and Windows refuses that while any process has a file in it open or mapped."""

    def __reduce__(self) -> tuple[Any, ...]:
        return _open_draft_corpus, (self.directory,)

    def _load_frame(self, name: str) -> pd.DataFrame:
        return load_table(self.directory / f"{name}.arrow").to_pandas()


def cache_per_corpus[**Arguments, Result](
    function: Callable[Concatenate[Corpus, Arguments], Result],
) -> Callable[Concatenate[Corpus, Arguments], Result]:
    """Memoize `function` by its arguments in `corpus.memo`, for vocabulary-derived values that every shard needs."""

    @wraps(function)
    def get_cached_result(
        corpus: Corpus, /, *arguments: Arguments.args, **keyword_arguments: Arguments.kwargs
    ) -> Result:
        key = (function, *arguments, *keyword_arguments.items())
        result: Result | None = corpus.memo.get(key)
        if result is None:
            result = corpus.memo[key] = function(corpus, *arguments, **keyword_arguments)
        return result

    return get_cached_result


def build_shard(corpus: Corpus, first_token: int, tokens: pa.Table, sentences: pa.Table) -> Shard:
    sentence_columns = {name: sentences[name].to_numpy() for name in sentences.column_names if name != "text"}
    bounds = np.concatenate([[0], np.cumsum(sentence_columns.pop("length"))])
    return Shard(
        corpus,
        first_token,
        **{name: tokens[name].to_numpy() for name in tokens.column_names},
        bounds=bounds,
        sentences=ShardSentences(sentences["text"], **sentence_columns),
    )


@lru_cache(maxsize=2)
def open_corpus(directory: Path) -> Corpus:
    return Corpus(directory)


@lru_cache(maxsize=1)
def _open_draft_corpus(directory: Path) -> DraftCorpus:
    return DraftCorpus(directory)


def _apply_to_shard[Result](corpus: Corpus, function: Callable[[Shard], Result], shard_index: int) -> Result:
    return function(corpus.load_shard(shard_index))
