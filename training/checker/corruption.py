"""Synthetic learners' errors: a correct sentence with one verb, intensifier, preposition or case replaced."""

import random
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import yaml

from slovnik.checker.complements.candidates import is_listed, is_named
from slovnik.checker.complements.counts import ComplementCounts
from slovnik.checker.complements.extraction import (
    KEY_COLUMNS,
    MODIFIER_FRAME,
    OBJECT_FRAME,
    OCCURRENCE_FRAME,
    SUBJECT_FRAME,
)
from slovnik.checker.complements.frame_candidates import MAX_HEAD_DISTANCE
from slovnik.checker.complements.lexicon import get_preposition, parse_frame
from slovnik.checker.complements.text_links import TextLinks
from slovnik.checker.inflection import Inflector, count_forms
from slovnik.core.columns import get_rows
from slovnik.core.identity import normalize_text
from slovnik.core.language import Language
from training.checker.sources import Source
from training.scoring.corpora import SEED

CONFUSIONS_FILE = Path(__file__).with_name("confusions.yml")
ERROR_COUNT_BY_KIND = {"word": 750, "frame": 1000, "case": 70}
MAX_SENTENCE_WORDS = 28
MAX_CORRECT_RATIO = 0.1
"""A replacement that is more frequent than this, relative to the original, is probably correct, and is discarded."""
ATTRIBUTE_SHARE = 0.2
"""The share of attributive participles that are replaced. Learners use few of them."""
SYNONYM_COUNT = 8


_get_inflector = cache(Inflector)


class SyntheticError(NamedTuple):
    text: str
    sentence: int
    """The original, as an index into `Source.sentences`."""
    noun_end: int
    """The offset in `text` of the end of the noun."""
    expected_head: str
    """Empty if the error does not depend on the head."""
    expected_frame: str


def load_confusions(language: Language) -> dict[str, Any]:
    return dict(yaml.safe_load(CONFUSIONS_FILE.read_bytes())[language.code])


class ErrorGenerator:
    """`counts` must cover the reference corpus of `source`."""

    def __init__(self, source: Source, counts: ComplementCounts) -> None:
        self._source, self._form_counts = source, count_forms(source.corpus)
        self._counts, self._lexicon, self._inflector = counts, counts.lexicon, _get_inflector(counts.language)
        self._confusions = load_confusions(counts.language)
        self._wrong_frames = {
            parse_frame(frame): list(map(parse_frame, frames)) for frame, frames in self._confusions["frames"].items()
        }
        objects = counts.table[is_named(counts, [OBJECT_FRAME], counts.table["frame"].to_numpy())]
        self._common_verbs = objects["head"].value_counts().index[:400].to_numpy()
        self._rng = random.Random(SEED)

    def generate_errors(self) -> list[SyntheticError]:
        complements, sentences = self._source.complements, self._source.sentences
        is_usable = sentences["is_prose"] & (sentences["word_count"] <= MAX_SENTENCE_WORDS)
        complements = complements[complements["sentence"].isin(sentences.index[is_usable])]
        targets = self._sample_targets(complements[~complements["frame"].isin((OCCURRENCE_FRAME, SUBJECT_FRAME))])
        originals = self._source.read_sentences(targets["sentence"].to_numpy())
        text, paragraphs = TextLinks(originals, self._counts.language), [sentence.text for sentence in originals]
        links = text.parsed.assign(paragraph=text.sentence_indices[text.parsed["token"]])
        links = links.merge(targets.assign(paragraph=range(len(targets))), on=["paragraph", *KEY_COLUMNS])
        errors = (self._corrupt_link(link, text, paragraphs) for link in get_rows(links.drop_duplicates("paragraph")))
        return [error for error in errors if error]

    def _sample_targets(self, complements: pd.DataFrame) -> pd.DataFrame:
        """Draw conventional phrases, for which alone another wording is an error. Frequency counts sublinearly."""
        counts, lexicon = self._counts, self._lexicon
        rows = complements.assign(head=complements["head"].map(lexicon.get_lexeme).astype("category"))
        heads, frames, nouns = (counts.encode(rows[name].cat.categories)[rows[name].cat.codes] for name in KEY_COLUMNS)
        phrase = counts.get_totals(head=heads, frame=frames, noun=nouns)
        noun_slot = counts.get_totals(frame=frames, noun=nouns)
        is_collocation = is_listed(counts, lexicon.collocations, heads, frames, nouns) & (phrase.corpus >= 2)
        is_object, is_modifier = rows["frame"] == OBJECT_FRAME, rows["frame"] == MODIFIER_FRAME
        is_strong = is_object & (phrase.corpus >= 4) & (phrase.combined >= 0.2 * noun_slot.combined)
        word_weights = np.maximum(is_collocation * np.where(is_modifier, 0.3, 1), 0.15 * is_strong)
        slot_count, is_bare = counts.get_totals(head=heads, frame=frames).corpus, rows["frame"].str.startswith(" ")
        is_governed = is_listed(counts, lexicon.government, heads, frames) & (slot_count >= 3)
        head_share = counts.estimate_frame_share(heads, frames)
        is_typical = ~is_object & (rows["frame"] != " Gen") & (rows["frame"] != "of ") & (phrase.corpus >= 3)
        is_noun_typical = ~is_bare & (noun_slot.corpus >= 0.25 * counts.get_occurrences(nouns).corpus)
        governed_weights = is_governed * np.minimum(3 * head_share, 1) * np.where(is_object, 0.15, 1)
        frame_weights = np.maximum(
            governed_weights * np.where(phrase.corpus >= 2, 1, 0.5) / slot_count.clip(1) ** 0.25,
            0.15 * is_typical * ((head_share >= 0.2) | is_noun_typical | is_collocation),
        )
        frame_weights *= rows["frame"].isin(self._wrong_frames)
        samples = []
        case_weights = ~is_bare * bool(self._confusions["cases"]) / counts.get_totals(frame=frames).corpus ** 0.6
        for kind, weights in (("word", word_weights), ("frame", frame_weights), ("case", case_weights)):
            # Weighted sampling without replacement, by Efraimidis and Spirakis.
            weights = np.asarray(weights / np.sqrt(phrase.corpus.clip(1)))
            keys = np.random.default_rng(SEED).exponential(size=len(rows))[weights > 0] / weights[weights > 0]
            sample = rows[weights > 0].iloc[np.argsort(keys)[: min(ERROR_COUNT_BY_KIND[kind], 2 * len(keys) // 3)]]
            samples.append(sample.assign(kind=kind))
        return pd.concat(samples).astype(dict.fromkeys(KEY_COLUMNS, object))

    def _corrupt_link(self, link: Any, text: TextLinks, paragraphs: list[str]) -> SyntheticError | None:
        noun, head, paragraph = text.words[link.token], text.words[link.head_token], paragraphs[link.paragraph]
        is_attribute = head.pos == "VERB" and head.relation in ("amod", "acl") and link.kind == "word"
        is_attribute = is_attribute and self._rng.random() > ATTRIBUTE_SHARE
        distance = max(link.first_token - link.head_token, link.head_token - link.token)
        if noun.pos != "NOUN" or is_attribute or distance > MAX_HEAD_DISTANCE:
            return None
        wrong_head, wrong_frame = link.head, link.frame
        if link.kind == "word":
            wrong_head, span = self._draw_head(link.head, link.frame), [head]
            replacement = self._inflector.inflect_head(wrong_head, head, self._form_counts)
        else:
            wrong_frame, span = self._draw_frame(link.frame, link.kind), text.words[link.first_token : link.token + 1]
            if not span or (not get_preposition(wrong_frame) and head.pos != "VERB" and wrong_frame != " Gen"):
                return None
            replacement = self._inflector.apply_frame(span, link.preposition_token >= 0, wrong_frame, self._form_counts)
        start, end = span[0].start, span[-1].end
        is_unchanged = normalize_text(replacement) in ("", normalize_text(paragraph[start:end]))
        if is_unchanged or self._is_correct(link, wrong_head, wrong_frame):
            return None
        noun_end = noun.end + (len(replacement) - (end - start)) * (start < noun.end)
        wrong_text, expected_head = paragraph[:start] + replacement + paragraph[end:], link.head * (link.kind != "case")
        return SyntheticError(wrong_text, link.sentence, noun_end, expected_head, link.frame)

    def _is_correct(self, link: Any, head: str, frame: str) -> bool:
        columns = ([link.head, head], [link.frame, frame], [link.noun] * 2)
        heads, frames, nouns = map(self._counts.encode, columns)
        original_count, count = self._counts.get_totals(head=heads, frame=frames, noun=nouns).combined
        is_governed = frame != link.frame and (head, frame) in self._lexicon.government
        is_listed_phrase = (head, frame, link.noun) in self._lexicon.collocations
        return bool(is_governed or is_listed_phrase or count > MAX_CORRECT_RATIO * original_count)

    def _draw_head(self, head: str, frame: str) -> str:
        draw, calques = self._rng.random(), self._confusions["verbs"].get(head, "").split()
        if frame == MODIFIER_FRAME:
            choices = self._confusions["default_intensifiers"].split() if draw < 0.8 else self._lexicon.intensifiers
        elif calques and (draw < 0.35 or frame != OBJECT_FRAME):
            choices = calques
        elif draw < 0.8:
            choices = self._confusions["default_verbs"].split()
        elif draw < 0.9:
            choices = self._lexicon.light_verbs
        else:
            heads = self._counts.encode([head]).repeat(len(self._common_verbs))
            order = np.argsort(-self._counts.compute_similarity(heads, self._common_verbs), kind="stable")
            choices = self._counts.decode(self._common_verbs[order[:SYNONYM_COUNT]])
        return str(self._rng.choice(sorted(choices)))

    def _draw_frame(self, frame: str, kind: str) -> str:
        draw, cases = self._rng.random(), self._confusions["cases"].split()
        if kind == "case":
            return f"{get_preposition(frame)} {self._rng.choice(cases)}"
        return self._rng.choice(self._wrong_frames[frame] if draw < 0.88 else sorted(self._wrong_frames))
