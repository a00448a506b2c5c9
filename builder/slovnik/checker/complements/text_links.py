"""The possible complements of the text to check.

An error misleads the tagger and the parser, so a noun gets every case that its form allows and every nearby head.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
import pandas as pd

from slovnik.checker.complements.extraction import (
    COMPLEMENT_RELATIONS,
    HEAD_POS,
    MODIFIER_FRAME,
    NO_PREPOSITION,
    NOMINAL_POS,
    OBJECT_FRAME,
    OCCURRENCE_FRAME,
    SUBJECT_FRAME,
    UNKNOWN_FRAME,
    build_token_table,
    find_complements,
    find_negated_tokens,
    find_prepositions,
)
from slovnik.checker.complements.lexicon import load_lexicon
from slovnik.checker.input_text import Sentence
from slovnik.core.columns import get_rows
from slovnik.core.identity import normalize_text
from slovnik.core.language import Language
from slovnik.core.tags import parse_features

MAX_HEAD_DISTANCE = 7
"""A word this far before a noun phrase may be its head, whatever the parser says."""
BOUNDARY_POS = ("PUNCT", "SCONJ", "CCONJ")
MODIFIER_RELATIONS = ("amod", "det", "compound", "nmod:poss")
AGREEING_POS = ("ADJ", "DET", "VERB")
CLAUSE_RELATIONS = ("xcomp", "ccomp")


class Link(NamedTuple):
    """`token`, `first_token`, `preposition_token` and `head_token` are indices into `TextLinks.words`."""

    token: int
    first_token: int
    """The start of the noun phrase, with its preposition."""
    preposition_token: int
    head_token: int
    head: str
    frame: str
    noun: str
    is_arc: bool
    """Whether the parser chose this head."""


class TextLinks:
    def __init__(self, sentences: Sequence[Sentence], language: Language) -> None:
        self._language, self._lexicon = language, load_lexicon(language)
        self._canonical_lemmas = language.resources.lemma_variants.canonical_lemmas.get("ADP", {})
        self.words = [word for sentence in sentences for word in sentence.words]
        lengths = [len(sentence.words) for sentence in sentences]
        starts = np.cumsum(lengths) - lengths
        self.sentence_indices = np.repeat(np.arange(len(sentences)), lengths)
        self._sentence_starts: list[int] = starts[self.sentence_indices].tolist()
        self.tokens = self._build_tokens()
        """The columns of `build_token_table`, and properties of the tokens that serve as features."""
        self._heads: list[int] = self.tokens["head"].tolist()
        self._prepositions: list[int] = find_prepositions(self.tokens).tolist()
        self._cases: list[str] = self.tokens["case"].tolist()
        self._is_negated: list[bool] = self.tokens["is_negated"].tolist()
        self._children: list[list[int]] = [[] for _ in self.words]
        for index, head in enumerate(self._heads):
            self._children[head] += [index] * (head != index)
        complements = find_complements(self.tokens, starts)
        is_intensifier = np.array([word.lemma in self._lexicon.intensifiers for word in self.words])
        is_needed = (complements["case"] != MODIFIER_FRAME.strip()) | is_intensifier[complements["head_token"]]
        self.parsed = _build_link_table(
            self._create_link(row.token, row.preposition_token, row.head_token, row.case, row.is_arc)
            for row in get_rows(complements[is_needed & (complements["case"] != OCCURRENCE_FRAME.strip())])
        )
        """The complements as they would be counted in a corpus."""
        self.possible = _build_link_table(
            link for index, word in enumerate(self.words) if word.pos in NOMINAL_POS for link in self._iter_links(index)
        )
        """A row for each noun phrase, each of its possible heads, and each frame that its form allows."""

    def _build_tokens(self) -> pd.DataFrame:
        tag_ids, tags = pd.factorize(pd.Series([(word.pos, word.features) for word in self.words]))
        tag_table = pd.DataFrame([{"pos": pos, **parse_features(features)} for pos, features in tags])
        heads, indices = np.array([word.head for word in self.words]), np.arange(len(self.words))
        heads = np.where(heads < 0, indices, heads + self._sentence_starts)
        relations = pd.Categorical([word.relation for word in self.words])
        tokens = build_token_table(tag_table, tag_ids, relations, heads)

        def has_child(*child_relations: str) -> np.ndarray:
            return np.bincount(heads, relations.isin(child_relations), len(heads)) > 0

        return tokens.assign(
            is_negated=find_negated_tokens(tokens),
            is_animate=["Animacy=Anim" in word.features for word in self.words],
            is_plural=["Number=Plur" in word.features for word in self.words],
            confidence=[word.head_confidence / 100 for word in self.words],
            clause=np.cumsum(tokens["pos"].isin(BOUNDARY_POS)),
            has_clause=has_child(*CLAUSE_RELATIONS),
            has_particle=has_child("compound:prt"),
            has_object=has_child("obj", "nsubj:pass"),
            has_nominal_modifier=has_child("nmod"),
            has_compound=has_child("compound"),
            is_coordinated=has_child("conj") | (relations == "conj"),
        )

    def _create_link(self, token: int, preposition: int, head: int, case: str, is_arc: bool) -> Link:
        lemma = self.words[preposition].lemma if preposition >= 0 else ""
        frame = f"{self._canonical_lemmas.get(lemma, lemma)} {case}"
        first = preposition if preposition >= 0 else self._find_first_modifier(token)
        head_lemma = self._lexicon.get_lexeme(self.words[head].lemma)
        return Link(token, first, preposition, head, head_lemma, frame, self.words[token].lemma, is_arc)

    def _iter_links(self, token: int) -> Iterator[Link]:
        word, preposition, parsed_head = self.words[token], self._prepositions[token], self._heads[token]
        is_bare = preposition == NO_PREPOSITION
        is_subject = word.relation.startswith("nsubj") and token < parsed_head
        if preposition == UNKNOWN_FRAME or word.relation in MODIFIER_RELATIONS:
            return
        first = self._find_first_modifier(token) if is_bare else preposition
        is_partitive = self.words[parsed_head].pos in ("NUM", "DET")
        if is_partitive or (is_bare and self._has_detached_modifier(token, first)):
            return
        heads = self._list_preceding_heads(first)
        if word.relation in COMPLEMENT_RELATIONS and not (is_subject and is_bare):
            heads += [parsed_head, *self._list_related_heads(parsed_head, token)]
        elif is_bare:
            heads = [head for head in heads[:1] if head == first - 1 and self.words[head].pos == "VERB"]
        cases = self._list_cases(token, first)
        for head in dict.fromkeys(heads):
            for case in self._adjust_bare_cases(cases, head, token) if is_bare else cases:
                yield self._create_link(token, preposition, head, case, head == parsed_head)

    def _find_first_modifier(self, token: int) -> int:
        index = token
        while index > self._sentence_starts[token] and index <= self._heads[index - 1] <= token:
            previous_word = self.words[index - 1]
            if previous_word.relation not in MODIFIER_RELATIONS and not (
                previous_word.pos == "ADV" and self._heads[index - 1] < token
            ):
                break
            index -= 1
        return index

    def _has_detached_modifier(self, token: int, first: int) -> bool:
        """Test whether the noun phrase of `token` starts before `first`, where its case cannot be changed with it."""
        relations = (*MODIFIER_RELATIONS, "acl")
        return any(child < first and self.words[child].relation in relations for child in self._children[token])

    def _list_preceding_heads(self, first: int) -> list[int]:
        """Return the possible heads before the token `first`, the nearest first, up to a verb."""
        indices = []
        for index in reversed(range(max(first - MAX_HEAD_DISTANCE, self._sentence_starts[first]), first)):
            word = self.words[index]
            if word.pos in BOUNDARY_POS:
                break
            is_modifier = word.relation in MODIFIER_RELATIONS or word.pos == "ADV"
            if word.pos in HEAD_POS and (index == first - 1 or not is_modifier):
                indices.append(index)
                if word.pos == "VERB":
                    break
        return indices

    def _list_related_heads(self, parsed_head: int, token: int) -> list[int]:
        """Return the head of a noun `parsed_head`, or the verbs that complete a verb `parsed_head`."""
        if self.words[parsed_head].pos in NOMINAL_POS:
            related = [self._heads[parsed_head]]
        else:
            related = [child for child in self._children[parsed_head] if self.words[child].relation == "xcomp"]
        return [index for index in related if index != token and self.words[index].pos in HEAD_POS]

    def _list_cases(self, token: int, first: int) -> list[str]:
        """Return the cases that suit the form of the noun at `token` and of its modifiers, or [""] if it has none."""
        word = self.words[token]
        readings = _get_case_readings(self._language, word.form, word.lemma)
        for index in range(first, token):
            if self._heads[index] == token and self.words[index].pos in AGREEING_POS and self._cases[index]:
                modifier_readings = _get_case_readings(self._language, self.words[index].form, "")
                readings = readings & modifier_readings or readings
        return sorted({case for case, _ in readings} | {self._cases[token]} - {""}) or [""]

    def _adjust_bare_cases(self, cases: list[str], head: int, token: int) -> list[str]:
        """Return the cases in which the noun at `token`, which has no preposition, is counted with `head`."""
        head_word, object_case, subject_case = self.words[head], OBJECT_FRAME.strip(), SUBJECT_FRAME.strip()
        is_verb = head_word.pos == "VERB"
        if cases == [""]:
            return [object_case] if is_verb and head < token and self.words[token].relation != "obl" else []
        has_subject = "VerbForm=Inf" in head_word.features or any(
            self.words[child].relation.startswith("nsubj") and child != token for child in self._children[head]
        )
        is_object = is_verb and "Gen" in cases and self._is_negated[head]
        is_object |= "Voice=Pass" in head_word.features and subject_case in cases and not has_subject
        adjusted_cases = {*cases, *[object_case] * is_object} - {subject_case if has_subject else ""}
        return sorted(adjusted_cases) or cases


@cache
def _get_case_readings(language: Language, form: str, lemma: str) -> frozenset[tuple[str, str]]:
    """Return the case and number of each reading of `form`, preferring the readings of `lemma`."""
    readings = language.morphology.get_readings(form)
    readings = [reading for reading in readings if normalize_text(reading[0]) == lemma] or readings
    feature_sets = (parse_features(tag.features) for _, tag, _ in readings)
    return frozenset(
        (features["Case"].replace("Par", "Gen"), features.get("Number", ""))
        for features in feature_sets
        if "Case" in features
    )


def _build_link_table(links: Iterator[Link]) -> pd.DataFrame:
    types = {name: object if kind is str else kind for name, kind in Link.__annotations__.items()}
    return pd.DataFrame(list(links), columns=list(Link._fields)).astype(types)
