"""Tokenizes running text with offsets into the original, and annotates the grammar that determines stress."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, groupby, pairwise

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from slovnik.core.arrays import Ints, Mask
from slovnik.core.language import Language
from slovnik.core.sentences import Sentences
from slovnik.languages.ru.stress.grammar import Context, Grammar
from slovnik.languages.ru.stress.meter import Beats, find_beats
from slovnik.languages.ru.stress.syllables import find_marked_syllables, normalize_word
from slovnik.languages.ru.stress.words import stress_word
from slovnik.nlp.sentence_splitter import split_sentences

MAX_BATCH_CHARACTERS = 1_000_000
MAX_PHRASE_WORDS = 5
MAX_PREPOSITION_DISTANCE = 5

_PARAGRAPH_END_PATTERN = re.compile(r"[.!?…\n][^\S\n]*\n")
_INVISIBLE_IN_WORD_PATTERN = re.compile("(?<=[\\w\u0301])[\xad\u200b-\u200d\u2060](?=\\w)")
_GRAPHEME_JOINER = "\u034f"
_UNICODE_HYPHEN_PATTERN = re.compile("[\u2010\u2011]")


@dataclass(frozen=True)
class TextBatch:
    """Concatenated whole paragraphs of one or more texts."""

    text: str
    offset: int
    """The offset of `text` in the concatenation of all texts."""
    sentences: Sentences
    start: Ints
    """For each token, its offsets in `text`."""
    end: Ints
    beats: Beats
    language: Language

    def match_characters(self, character_mask: Mask) -> Mask:
        """Return a mask of the tokens that contain a character selected by `character_mask`."""
        cumulative_counts = np.concatenate([[0], np.cumsum(character_mask)])
        return np.asarray(cumulative_counts[self.end] > cumulative_counts[self.start])


def iter_text_batches(texts: Sequence[str], language: Language) -> Iterator[TextBatch]:
    """Yield `texts` in batches. Only a text over `MAX_BATCH_CHARACTERS` is split, at offsets independent of other
    texts.
    """
    sections: list[list[str]] = []
    offset = batch_length = 0
    for paragraphs in chain.from_iterable(map(_split_sections, texts)):
        section_length = sum(map(len, paragraphs))
        if batch_length and batch_length + section_length > MAX_BATCH_CHARACTERS:
            yield _build_text_batch(sections, offset, language)
            sections, offset, batch_length = [], offset + batch_length, 0
        sections.append(paragraphs)
        batch_length += section_length
    if batch_length:
        yield _build_text_batch(sections, offset, language)


def _split_sections(text: str) -> Iterator[list[str]]:
    spans = pairwise([0, *(match.end() for match in _PARAGRAPH_END_PATTERN.finditer(text)), len(text)])
    for _, section in groupby(spans, lambda span: span[0] // MAX_BATCH_CHARACTERS):
        yield [text[start:end] for start, end in section]


def _get_unambiguous_stress(spelling: str) -> int:
    """Return the index of the stressed syllable of `spelling`, or -1 unless it has exactly one recorded stress."""
    stress = stress_word(spelling)
    syllables = find_marked_syllables(stress.marked)
    return syllables[-1] if stress.status == "norm" and not stress.also_recorded else -1


def _build_text_batch(sections: list[list[str]], offset: int, language: Language) -> TextBatch:
    paragraphs = list(chain.from_iterable(sections))
    # Substitutions preserve length, so offsets remain valid in the original text.
    normalized_paragraphs = [
        _UNICODE_HYPHEN_PATTERN.sub("-", _INVISIBLE_IN_WORD_PATTERN.sub(_GRAPHEME_JOINER, paragraph))
        for paragraph in paragraphs
    ]
    sentences = split_sentences(normalized_paragraphs, language)
    normalized_text, cursor, sentence_starts = "".join(normalized_paragraphs), 0, []
    for sentence in sentences.texts:
        sentence_starts.append(normalized_text.index(sentence, cursor))
        cursor = sentence_starts[-1] + len(sentence)
    sentence_offsets = np.repeat(np.array(sentence_starts, np.int64), np.diff(sentences.bounds))
    section_starts = np.cumsum([0, *(sum(map(len, section)) for section in sections[:-1])])
    stressed_syllables = np.array([_get_unambiguous_stress(spelling) for spelling in sentences.spellings], np.int64)[
        sentences.form
    ]
    beats = find_beats(normalized_text, section_starts, sentences.start + sentence_offsets, stressed_syllables)
    return TextBatch(
        "".join(paragraphs),
        offset,
        sentences,
        sentences.start + sentence_offsets,
        sentences.end + sentence_offsets,
        beats,
        language,
    )


def annotate_tokens(batch: TextBatch, token_mask: Mask) -> tuple[Ints, list[Grammar]]:
    """Return an index per token and the list of grammars. Tokens outside `token_mask` get index 0, an empty grammar."""
    if not token_mask.any():
        return np.zeros(len(token_mask), np.int64), [Grammar()]
    from slovnik.nlp.annotator import annotate_sentences

    sentences = batch.sentences
    sentence_mask = np.logical_or.reduceat(token_mask, sentences.bounds[:-1])
    keep_mask = np.repeat(sentence_mask, np.diff(sentences.bounds))
    selected_sentences = _select_sentences(sentences, sentence_mask, keep_mask)
    annotation = annotate_sentences(selected_sentences, batch.language)
    token_indices = np.flatnonzero(token_mask[keep_mask])
    sentence_indices = np.searchsorted(selected_sentences.bounds, token_indices, "right") - 1
    words = pa.DictionaryArray.from_arrays(
        selected_sentences.form, [normalize_word(spelling) for spelling in selected_sentences.spellings]
    )

    def take_values(column: pa.DictionaryArray, offset: int = 0) -> list[str]:
        is_outside_sentence = (token_indices + offset < selected_sentences.bounds[sentence_indices]) | (
            token_indices + offset >= selected_sentences.bounds[sentence_indices + 1]
        )
        return [
            value or "" for value in column.take(pa.array(token_indices + offset, mask=is_outside_sentence)).to_pylist()
        ]

    prepositions = [""] * len(token_indices)
    for offset in range(-MAX_PREPOSITION_DISTANCE, 0):
        neighbors = zip(take_values(words, offset), take_values(annotation.pos, offset), prepositions, strict=True)
        prepositions = [word if pos == "ADP" else preposition for word, pos, preposition in neighbors]
    contexts = map(
        Context,
        annotation.tag_confidence[token_indices].tolist(),
        take_values(annotation.relation),
        take_values(words, -2),
        take_values(words, -1),
        take_values(words, 1),
        take_values(annotation.features, -1),
        take_values(annotation.features, 1),
        prepositions,
        _infer_phrase_cases(selected_sentences, annotation.pos)[token_indices].tolist(),
        batch.beats.foot[token_mask].tolist(),
        batch.beats.phase[token_mask].tolist(),
    )
    grammars = map(
        Grammar, take_values(annotation.lemma), take_values(annotation.pos), take_values(annotation.features), contexts
    )
    return np.where(token_mask, np.cumsum(token_mask), 0), [Grammar(), *grammars]


def _infer_phrase_cases(sentences: Sentences, pos: pa.DictionaryArray) -> NDArray[np.str_]:
    """Return the case of each token in a short verbless phrase, and "" for any other token.

    The tagger is unreliable on such phrases (права́ челове́ка). The first noun is nominative, the next genitive.
    """

    def match_pos(*tags: str) -> Mask:
        return np.asarray(np.isin(pos.dictionary.to_pylist(), tags)[pos.indices.to_numpy()])

    sentence_starts, sentence_lengths = sentences.bounds[:-1], np.diff(sentences.bounds)
    is_phrase = (sentence_lengths <= MAX_PHRASE_WORDS) & np.logical_and.reduceat(
        match_pos("NOUN", "PROPN", "ADJ", "ADP"), sentence_starts
    )
    is_nominal = match_pos("NOUN", "ADJ")
    preceding_head_counts: Ints = np.cumsum(~match_pos("ADJ")) - ~match_pos("ADJ")
    is_first_constituent: Mask = preceding_head_counts == np.repeat(
        preceding_head_counts[sentence_starts], sentence_lengths
    )
    cases = np.where(is_first_constituent, "Nom", np.where(np.roll(match_pos("NOUN"), 1), "Gen", ""))
    return np.where(np.repeat(is_phrase, sentence_lengths) & is_nominal, cases, "")


def _select_sentences(sentences: Sentences, sentence_mask: Mask, keep_mask: Mask) -> Sentences:
    used_form_ids, form_ids = np.unique(sentences.form[keep_mask], return_inverse=True)
    return Sentences(
        texts=[sentences.texts[index] for index in np.flatnonzero(sentence_mask)],
        paragraph=sentences.paragraph[sentence_mask],
        bounds=np.concatenate([[0], np.cumsum(np.diff(sentences.bounds)[sentence_mask])]),
        spellings=[sentences.spellings[index] for index in used_form_ids],
        form=form_ids.astype(sentences.form.dtype),
        start=sentences.start[keep_mask],
        end=sentences.end[keep_mask],
    )
