"""Unfiltered access to corpus sentences. Only `filter.py` may import this module."""

from collections.abc import Sequence

import numpy as np
import pyarrow.compute as pc

from slovnik.core.arrays import Ints, factorize_rows
from slovnik.core.columns import get_rows
from slovnik.corpus.store import Corpus
from slovnik.dictionary.document_labels import get_document_qualifiers
from slovnik.dictionary.model import Example, Source
from slovnik.linguistics.examples.quotations import extract_quotations


def quote_occurrences(
    corpus: Corpus, document_ids: Sequence[str], occurrences: Sequence[int], truncate: bool
) -> dict[int, Example]:
    """Return examples by occurrence. With `truncate`, a long sentence is shortened to an excerpt."""
    quotations = extract_quotations(corpus, occurrences, truncate)
    source_indices, first_rows = factorize_rows(quotations.sections, quotations.pages)
    sources = _build_sources(corpus, document_ids, quotations.sections[first_rows], quotations.pages[first_rows])
    examples = map(Example, quotations.pieces, map(sources.__getitem__, source_indices.tolist()))
    return dict(zip(occurrences, examples, strict=True))


def _build_sources(corpus: Corpus, document_ids: Sequence[str], sections: Ints, pages: Ints) -> list[Source]:
    section_rows = corpus.sections.take(sections)
    documents, indices = np.unique(section_rows["document"], return_inverse=True)
    citations = get_rows(corpus.documents[["title", "author", "date", "url"]].take(documents))
    ids, sources = [document_ids[document] for document in documents.tolist()], []
    qualifiers = get_document_qualifiers(corpus)
    for index, heading, page in zip(indices.tolist(), section_rows["heading"].tolist(), pages.tolist(), strict=True):
        title, author, date, url = citations[index]
        section = "" if heading == title else heading
        sources.append(Source(ids[index], title, author, date, url, section, page, qualifiers[documents[index]]))
    return sources


def find_sentence_bounds(corpus: Corpus, fragments: Sequence[tuple[int, str]]) -> Ints:
    """Find every sentence that contains both the word id and the text of one of the `fragments`.

    Returns sorted corpus token positions: the start of each sentence, followed by its exclusive end.
    Results are memoized by fragment, so that a decision in the preview searches only for the new fragment.
    """
    cache: dict[tuple[int, str], set[tuple[int, int]]] = corpus.memo.setdefault(find_sentence_bounds, {})
    new_spans: dict[tuple[int, str], set[tuple[int, int]]] = {key: set() for key in fragments if key not in cache}
    for shard in corpus.iter_shards() if new_spans else ():
        tokens = np.flatnonzero(np.isin(shard.word, [word for word, _ in new_spans]))
        token_words, bounds = shard.word[tokens], shard.bounds.astype(np.int64) + shard.first_token
        for (word, text), spans in new_spans.items():
            sentences = shard.sentence[tokens[token_words == word]]
            if len(sentences):
                matches = sentences[pc.match_substring(shard.sentences.text.take(sentences), text).to_numpy()]
                spans.update(zip(bounds[matches].tolist(), bounds[matches + 1].tolist(), strict=True))
    cache.update(new_spans)
    return np.array(sorted({span for key in fragments for span in cache[key]}), np.int64).ravel()
