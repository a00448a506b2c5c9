"""Applies the editor's lemma corrections to tokens before counting."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from slovnik.core.arrays import Ints, Mask
from slovnik.core.identity import normalize_text
from slovnik.corpus.vocabulary import Vocabulary, normalize_tokens


@dataclass(frozen=True)
class LemmaCorrection:
    source_words: tuple[str, ...]
    """Consecutive words, each specified by its form or its incorrect lemma."""
    lemmas: tuple[str, ...]
    """The correct lemma of each source word."""
    pos: str = ""
    """The correct part of speech of a single word, or "" if unspecified."""


class Corrector:
    """Applies `corrections` to provisional ids and records the changes in `changed_tokens`."""

    def __init__(self, corrections: Sequence[LemmaCorrection], vocabulary: Vocabulary, word_frequencies: Ints) -> None:
        self.corrections, self.vocabulary, self.frequencies = corrections, vocabulary, word_frequencies
        self.words = list(vocabulary.words.ids)
        self.form_ids_by_spelling: dict[str, list[int]] = defaultdict(list)
        self.word_ids_by_spelling: dict[str, list[int]] = defaultdict(list)
        spellings = normalize_tokens(vocabulary.forms.texts)
        source_spellings = pa.array(
            [normalize_text(word) for correction in corrections for word in correction.source_words], pa.string()
        )
        for form_id in np.flatnonzero(pc.is_in(spellings, source_spellings)).tolist():
            self.form_ids_by_spelling[spellings[form_id].as_py()].append(form_id)
        for (lemma, _), word_id in vocabulary.words.ids.items():
            self.word_ids_by_spelling[normalize_text(lemma)].append(word_id)
        self.changed_tokens: dict[tuple[int, tuple[str, str], tuple[str, str]], list[Ints]] = defaultdict(list)
        """Corpus-wide token positions by (correction index, old word, new word)."""

    def apply_corrections(
        self, tokens: dict[str, Ints], tagged_word_ids: Ints, sentence_ids: Ints, first_token: int
    ) -> Ints:
        """Update the `word` and `tag` columns of `tokens` in place and return the indices of the matched tokens.

        A lemma also matches as annotated, in `tagged_word_ids`, so a correction outlives a corpus-wide decision.
        """
        original_word_ids, match_mask = tokens["word"].copy(), np.zeros(len(sentence_ids), bool)
        word_ids = np.stack([original_word_ids, tagged_word_ids])
        candidate_starts = np.flatnonzero(
            self._match_spellings(
                [correction.source_words[0] for correction in self.corrections], tokens["form"], word_ids
            )
        )
        # Longer corrections are applied last, so that they override single-word ones.
        for correction_index, correction in sorted(
            enumerate(self.corrections), key=lambda item: len(item[1].source_words)
        ):
            starts = self._find_sequence_starts(
                correction.source_words, candidate_starts, tokens["form"], word_ids, sentence_ids
            )
            for offset, lemma in enumerate(correction.lemmas):
                token_indices = starts + offset
                for old_word_id in np.unique(original_word_ids[token_indices]):
                    changed_indices = token_indices[original_word_ids[token_indices] == old_word_id]
                    new_word = self._resolve_word(lemma, correction.pos, self.words[old_word_id][1])
                    tokens["word"][changed_indices] = self.vocabulary.words.encode_values([new_word])[0]
                    match_mask[changed_indices] = True
                    if new_word[1] != self.words[old_word_id][1]:
                        tokens["tag"][changed_indices] = self.vocabulary.tags.encode_values([(new_word[1], "")])[0]
                    change = correction_index, self.words[old_word_id], new_word
                    self.changed_tokens[change].append(changed_indices + first_token)
        return np.flatnonzero(match_mask)

    def _find_sequence_starts(
        self, source_words: Sequence[str], starts: Ints, form_ids: Ints, word_ids: Ints, sentence_ids: Ints
    ) -> Ints:
        starts = starts[starts + len(source_words) <= len(form_ids)]
        for offset, text in enumerate(source_words):
            starts = starts[self._match_spellings([text], form_ids[starts + offset], word_ids[:, starts + offset])]
        return np.asarray(starts[sentence_ids[starts] == sentence_ids[starts + len(source_words) - 1]])

    def _match_spellings(self, texts: Sequence[str], form_ids: Ints, word_ids: Ints) -> Mask:
        matching_form_ids, matching_word_ids = (
            [value_id for text in texts for value_id in ids_by_spelling.get(normalize_text(text), ())]
            for ids_by_spelling in (self.form_ids_by_spelling, self.word_ids_by_spelling)
        )
        return np.asarray(np.isin(form_ids, matching_form_ids) | np.isin(word_ids, matching_word_ids).any(axis=0))

    def _resolve_word(self, lemma: str, explicit_pos: str, tagged_pos: str) -> tuple[str, str]:
        """Return the (lemma, part of speech) to assign, preferring a word attested in the corpus.

        «стали: сталь» changes a token tagged as a verb to a noun, because «сталь» is attested only as a noun.
        """
        attested_ids = [
            word_id for word_id in self.word_ids_by_spelling[normalize_text(lemma)] if self.frequencies[word_id]
        ]
        attested_ids.sort(key=lambda word_id: (-self.frequencies[word_id], self.words[word_id]))
        attested_words = [self.words[word_id] for word_id in attested_ids]
        target_pos = explicit_pos or (
            tagged_pos
            if not attested_words or tagged_pos in {pos for _, pos in attested_words}
            else attested_words[0][1]
        )
        pos_matches = [word for word in attested_words if word[1] == target_pos]
        exact_matches = [word for word in pos_matches if word[0].lower() == lemma.lower()]
        return next(iter(exact_matches or (pos_matches if "ё" not in lemma.lower() else [])), (lemma, target_pos))
