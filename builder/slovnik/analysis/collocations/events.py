"""Extraction of one event per pair occurrence in a shard, with the features that determine its citation form."""

from functools import cached_property
from typing import Any

import numpy as np

from slovnik.analysis.collocations.extended_spans import HASH_BASE, find_extended_spans
from slovnik.analysis.collocations.frames import find_frames
from slovnik.analysis.collocations.links import Arcs, LinkFinder
from slovnik.analysis.collocations.slots import Extents, find_extents, hash_slots
from slovnik.analysis.collocations.term_arcs import TermSequences, match_term_arcs
from slovnik.analysis.collocations.tree import NONE, DependencyTree
from slovnik.core.arrays import Ints, Mask, pack_masks
from slovnik.core.identity import normalize_text
from slovnik.core.resources.collocations import CASES, SketchGrammar
from slovnik.corpus.store import TEXT, Shard
from slovnik.linguistics.citation.lexicon import Lexicon, get_lexicon
from slovnik.linguistics.citation.units import encode_units, has_name_capital
from slovnik.linguistics.examples.scoring import is_offensive
from slovnik.query.occurrences import decode_quality, encode_pairs, encode_spans
from slovnik.query.patterns import match_condition
from slovnik.query.sentence_selection import select_sentences
from slovnik.query.sequences import find_sequences

MIN_PARSE_CONFIDENCE = 55
CONTEXT_WINDOW_SIZE = 2
FLAGS = (
    *("confident", "excluded", "formulaic", "swapped", "dependent_first", "negated", "passive", "postposed"),
    *("genitive", "accusative", "determined", "qualified", "quantified", "animate", "inanimate"),
    *("adjacent", "outside_text", "transitive", "clausal", "coordinated", "head_nonfinite"),
    *("head_modifies", "has_other_oblique"),
    *(f"{side}_{flag}" for side in ("head", "dependent") for flag in ("plural", "capitalized", "lowercase")),
)
"""The bits of the column `flags`. Like `confidence`, each is summed over the occurrences of a pair."""
MODE_COLUMNS = (
    *("head_inflection", "dependent_inflection", "complement_inflection"),
    *("head_article", "dependent_article", "marker", "frame", "previous_word", "next_word"),
)
"""The columns whose most frequent non-negative value is computed for each pair.

An inflection packs a form id and a tag id into one integer. An article is twice its code, plus 1 if the noun is plural;
the code is `NO_ARTICLE`, `POSSESSIVE`, or `FIRST_ARTICLE` plus a word id. For `frame`, see `find_frames`.
"""
NO_ARTICLE, POSSESSIVE, FIRST_ARTICLE = range(3)


def extract_pair_events(
    grammar: SketchGrammar, by_forms: bool, terms: TermSequences | None, shard: Shard
) -> dict[str, Ints]:
    """Return the events of word pairs or, if `terms` is given, of the pairs of a word and one of those terms.

    `head_variant` and `dependent_variant` are the spelling id if `by_forms`, 1 plus the index of a term, or else 0.
    """
    if terms is None:
        return _PairEventExtractor(grammar, shard).extract_events(by_forms, None)
    selection = select_sentences(shard, find_sequences(terms, shard).first)
    events = _PairEventExtractor(grammar, selection.shard).extract_events(by_forms, terms)
    return events | {
        name: selection.restore_occurrences(events[name]) for name in events if name.endswith("occurrence")
    }


class _PairEventExtractor:
    def __init__(self, grammar: SketchGrammar, shard: Shard) -> None:
        self.grammar, self.conditions, self.shard = grammar, grammar.tokens, shard
        self.tree = DependencyTree(shard)
        self.lexicon: Lexicon = get_lexicon(shard.corpus)
        self.link_finder = LinkFinder(grammar, self.tree)
        self.prepositions, self.case_by_tag = self.link_finder.prepositions, self.link_finder.case_by_tag
        self.styles = np.array([relation.cite for relation in grammar.relations.values()])

    def extract_events(self, by_forms: bool, terms: TermSequences | None) -> dict[str, Ints]:
        shard = self.shard
        arcs_by_relation = [self.link_finder.find_arcs(relation) for relation in self.grammar.relations.values()]
        arc_counts = [len(arcs.head) for arcs in arcs_by_relation]
        relation_ids = np.repeat(np.arange(len(arc_counts), dtype=np.int16), arc_counts)
        arcs = Arcs.from_parts(arcs_by_relation)
        if terms is not None:
            return self._extract_term_events(relation_ids, arcs, terms)
        events, head, dependent = self._describe_arcs(relation_ids, arcs)
        spelling_by_form = self.lexicon.spelling if by_forms else np.zeros_like(self.lexicon.spelling)
        extents = find_extents(self.tree, self.conditions, head, dependent, (self.styles == "attribute")[relation_ids])
        for side, tokens, side_extents in zip(("head", "dependent"), (head, dependent), extents, strict=True):
            events |= self._describe_slots(side, tokens, side_extents)
            events[f"{side}_variant"] = spelling_by_form[shard.form[tokens]]
        return events

    def _extract_term_events(self, relation_ids: Ints, arcs: Arcs, terms: TermSequences) -> dict[str, Ints]:
        """The other words of a term take the place of the slots of its head, and have no slot value."""
        matches = match_term_arcs(self.shard, terms, self.conditions.attribute, arcs.head, arcs.dependent)
        matches = matches[(self.styles != "coordination")[relation_ids[matches["arc"]]]]
        rows, first, last, term, is_head = (
            matches[name].to_numpy() for name in ("arc", "first", "last", "term", "is_head")
        )
        relation_ids = relation_ids[rows]
        events, head, dependent = self._describe_arcs(relation_ids, Arcs(*(column[rows] for column in arcs)))
        extents = find_extents(self.tree, self.conditions, head, dependent, (self.styles == "attribute")[relation_ids])
        sides = zip(("head", "dependent"), (head, dependent), extents, (is_head, ~is_head), strict=True)
        for side, tokens, (left, right), is_term in sides:
            # The left slot of the head of an attribute reaches up to that attribute, so it may contain the term.
            overlaps_term = (tokens > last) & (tokens - left <= last) | (tokens < first) & (tokens + right >= first)
            left, right = np.where(overlaps_term, 0, left), np.where(overlaps_term, 0, right)
            side_extents = Extents(np.where(is_term, tokens - first, left), np.where(is_term, last - tokens, right))
            events |= self._describe_slots(side, tokens, side_extents)
            events[f"{side}_variant"] = np.where(is_term, term + 1, 0)
            for slot in (f"{side}_left", f"{side}_right"):
                events[slot] = np.where(is_term, NONE, events[slot])
        first, last = np.minimum(first, np.minimum(head, dependent)), np.maximum(last, np.maximum(head, dependent))
        return events | {"occurrence": encode_spans(self.shard, first, last, decode_quality(events["occurrence"]))}

    def _describe_arcs(self, relation_ids: Ints, arcs: Arcs) -> tuple[dict[str, Ints], Ints, Ints]:
        """Return the event columns that do not depend on the extents, and the head and dependent of each event."""
        shard, tree, (head, dependent, confidence) = self.shard, self.tree, arcs
        has_subtypes = np.array([relation.subtypes for relation in self.grammar.relations.values()])[relation_ids]
        is_coordination = (self.styles == "coordination")[relation_ids]
        is_confident = confidence >= MIN_PARSE_CONFIDENCE

        preposition = np.where(has_subtypes, self.prepositions[dependent], NONE)
        marker = np.where(is_coordination, tree.find_last_child(self.conditions.conjunction)[dependent], preposition)
        quality = shard.sentences.quality[shard.sentence[head]] * (confidence + 20) // (117 + 3 * abs(head - dependent))
        occurrence = encode_pairs(shard, head, dependent, np.where(marker == NONE, head, marker), quality)
        extended_spans = find_extended_spans(tree, self.conditions, head, dependent, is_confident, quality)
        has_adjacent_marker = (marker != NONE) & (is_coordination | (marker == dependent - 1))
        has_article = tree.find_last_child(self.conditions.article)[dependent] > head
        is_adjacent = abs(head - dependent) <= 1 + (marker != NONE) + has_article

        # Sort the members of a coordination by word id, so that both word orders count as one pair.
        is_swapped = is_coordination & (shard.word[head] > shard.word[dependent])
        head, dependent = np.where(is_swapped, dependent, head), np.where(is_swapped, head, dependent)
        flags = self._compute_flags(head, dependent)
        is_subject = (self.styles == "subject")[relation_ids]
        frame, animacy = find_frames(self.link_finder, head, dependent, is_subject, self._formula_mask)
        flags |= {"swapped": is_swapped, "confident": is_confident, "adjacent": is_adjacent}
        flags |= {"animate": animacy > 0, "inanimate": animacy < 0}
        flags["formulaic"] |= (preposition != NONE) & self._formula_mask[preposition]
        complement = self._find_complements(head, dependent, preposition)
        head_preposition = tree.find_last_child(self.conditions.leading_preposition)[head]
        head_preposition = np.where(match_condition("NOUN|PROPN", shard, head), head_preposition, NONE)
        head_preposition_code = shard.word[head_preposition] * len(CASES) + self.case_by_tag[shard.tag[head]]
        events = {
            "relation": relation_ids,
            "preposition": np.where(preposition == NONE, NONE, shard.word[preposition]),
            "governed_case": self.case_by_tag[shard.tag[dependent]] * has_subtypes,
            "head": shard.word[head],
            "dependent": shard.word[dependent],
            "occurrence": occurrence,
            "context": self._hash_contexts(np.minimum(head, dependent), np.maximum(head, dependent)),
            "confidence": confidence.astype(np.int8),
            "flags": pack_masks(flags[name] for name in FLAGS),
            "head_inflection": self._encode_inflections(head),
            "dependent_inflection": self._encode_inflections(dependent),
            "head_article": np.where(head_preposition == NONE, NONE, self._encode_articles(head)),
            "dependent_article": self._encode_articles(dependent),
            "marker": np.where(has_adjacent_marker, self.lexicon.spelling[shard.form[marker]], NONE),
            "head_preposition": np.where(head_preposition == NONE, NONE, head_preposition_code),
            "complement": np.where(complement == NONE, NONE, shard.word[complement] + 1),
            "complement_inflection": np.where(complement == NONE, NONE, self._encode_inflections(complement)),
            "frame": frame,
            "previous_word": self._get_neighbor_words(np.minimum(head, dependent), -1),
            "next_word": self._get_neighbor_words(np.maximum(head, dependent), 1),
            **extended_spans,
        }
        return events, head, dependent

    def _describe_slots(self, side: str, tokens: Ints, extents: Extents) -> dict[str, Ints]:
        left, right, form_digest = hash_slots(self.tree, tokens, extents)
        return {
            f"{side}_left": left,
            f"{side}_right": right,
            f"{side}_unit": form_digest,
            f"{side}_unit_occurrence": encode_units(self.shard, tokens, *extents),
        }

    def _encode_articles(self, nouns: Ints) -> Ints:
        """Return the article column. It is NONE if another determiner or a numeral takes the place of an article."""
        shard, tree = self.shard, self.tree
        if not self.grammar.possessive_placeholder:
            return np.full(len(nouns), NONE, np.int8)
        article = tree.find_last_child(self.conditions.article)[nouns]
        code = np.where(tree.find_last_child(self.conditions.possessive)[nouns] == NONE, NO_ARTICLE, POSSESSIVE)
        code = np.where(article == NONE, code, FIRST_ARTICLE + shard.word[article])
        is_plural = self.lexicon.is_plural[shard.tag[nouns]]
        is_replaced = (code == NO_ARTICLE) & (tree.find_last_child("@det|@nummod|@nmod:poss")[nouns] != NONE)
        is_replaced |= is_plural & (article != NONE) & match_condition("Definite=Ind", shard, article)
        return np.where(is_replaced, NONE, 2 * code + is_plural)

    def _encode_inflections(self, tokens: Ints) -> Ints:
        return self.shard.form[tokens].astype(np.int64) * len(self.lexicon.grammars) + self.shard.tag[tokens]

    def _find_complements(self, head: Ints, dependent: Ints, preposition: Ints) -> Ints:
        """Return the token of a particle or a bare complement of each `head` besides `dependent`, or NONE."""
        shard, tree = self.shard, self.tree
        complement = tree.find_last_child(self.conditions.complement)[head]
        is_excluded = (shard.word[complement] == shard.word[dependent]) | (self.prepositions[complement] != NONE)
        is_excluded |= is_offensive(shard.corpus)[shard.word[complement]]
        is_excluded |= tree.find_last_child(self.conditions.numeral)[complement] != NONE
        is_excluded |= match_condition(self.conditions.passive, shard, head) & match_condition(
            "!ADP&!ADV&!PART", shard, complement
        )
        # The first word of a double preposition, as in "drop out of school", has any of several analyses.
        previous = np.maximum(preposition - 1, 0)
        has_particle = (previous > head) & match_condition(self.conditions.particle, shard, previous)
        return np.where(has_particle, previous, np.where(is_excluded, NONE, complement))

    def _get_neighbor_words(self, tokens: Ints, offset: int) -> Ints:
        """Return the word id at `offset` from each of `tokens`, or NONE at punctuation or the sentence boundary."""
        shard, neighbors = self.shard, np.clip(tokens + offset, 0, len(self.shard) - 1)
        is_word = self.tree.is_word[neighbors] & (shard.sentence[neighbors] == shard.sentence[tokens])
        return np.where(is_word & (neighbors != tokens), shard.word[neighbors], NONE)

    def _hash_contexts(self, first: Ints, last: Ints) -> Ints:
        """Hash the `CONTEXT_WINDOW_SIZE` words before `first` and after `last`, clipped to the sentence."""
        shard, digest = self.shard, np.zeros(len(first), np.int32)
        start, stop = shard.bounds[shard.sentence[first]], shard.bounds[shard.sentence[first] + 1]
        for offset in range(1, CONTEXT_WINDOW_SIZE + 1):
            for token in (np.maximum(first - offset, start), np.minimum(last + offset, stop - 1)):
                digest = digest * HASH_BASE + shard.word[token]
        return digest

    def _compute_flags(self, head: Ints, dependent: Ints) -> dict[str, Any]:
        shard, tree, conditions = self.shard, self.tree, self.conditions
        is_negated = tree.find_last_child(conditions.negation) != NONE
        is_affirmative = ~is_negated[head] & ~(
            is_negated[shard.head[head]] & match_condition("VerbForm=Inf", shard, head)
        )
        has_numeral = tree.find_last_child(conditions.numeral) != NONE
        is_quantified = has_numeral[dependent]
        case = self.case_by_tag[shard.tag[dependent]]
        is_excluded = match_condition(conditions.excluded, shard)
        is_passive = match_condition(conditions.passive, shard, head)
        head_object, conjunct = tree.find_last_child("@obj")[head], tree.find_last_child("@conj")
        clause, oblique = tree.find_last_child("@ccomp|@xcomp")[head], tree.find_last_child("@obl|@iobj")[head]
        flags = {
            "excluded": is_excluded[head] | is_excluded[dependent],
            "quantified": has_numeral[head] | is_quantified,
            "dependent_first": dependent < head,
            "negated": is_negated[head],
            "passive": is_passive,
            "formulaic": self._formula_mask[head] | self._formula_mask[dependent],
            "postposed": (shard.head[head] == dependent) & (head > dependent),
            "outside_text": shard.sentences.kind[shard.sentence[head]] != TEXT,
            "transitive": (head_object != NONE) & (head_object != dependent),
            "clausal": (clause != NONE) & (clause != dependent),
            "coordinated": (conjunct[dependent] != NONE) & (conjunct[dependent] != head),
            "head_modifies": match_condition(conditions.attribute, shard, head) & (shard.head[head] != dependent),
            "has_other_oblique": (oblique != NONE) & (oblique != dependent),
            "head_nonfinite": match_condition("VerbForm=Part,Ger", shard, head),
            "genitive": ~is_passive & is_affirmative & ~is_quantified & (case == CASES.index("Gen")),
            "accusative": is_passive | is_quantified | (case != CASES.index("Gen")),
            "qualified": tree.find_last_child(conditions.qualifier)[dependent] != NONE,
            "determined": tree.find_last_child(conditions.determiner)[dependent] != NONE,
        }
        for side, tokens in (("head", head), ("dependent", dependent)):
            flags[f"{side}_plural"] = self.lexicon.is_plural[shard.tag[tokens]]
            flags[f"{side}_capitalized"] = has_name_capital(shard, tokens)
            flags[f"{side}_lowercase"] = ~self.lexicon.is_capitalized[shard.form[tokens]]
        return flags

    @cached_property
    def _formula_mask(self) -> Mask:
        """True for each token that has the relation `fixed` or lies in a match of `grammar.formulas`."""
        shard = self.shard
        mask = match_condition("@fixed", shard)
        formulas = [formula.split() for formula in map(normalize_text, self.grammar.formulas)]
        spelling_ids = self.lexicon.find_spelling_ids({word for words in formulas for word in words})
        spelling_by_token = self.lexicon.spelling[shard.form]
        starts_by_word: dict[str, Ints] = {}
        for words in formulas:
            if words and all(word in spelling_ids for word in words):
                if words[0] not in starts_by_word:
                    starts_by_word[words[0]] = np.flatnonzero(spelling_by_token == spelling_ids[words[0]])
                starts = starts_by_word[words[0]]
                starts = starts[starts + len(words) <= len(shard)]
                for offset, word in enumerate(words[1:], 1):
                    starts = starts[spelling_by_token[starts + offset] == spelling_ids[word]]
                starts = starts[shard.sentence[starts] == shard.sentence[starts + len(words) - 1]]
                mask[starts[:, None] + np.arange(len(words))] = True
        return mask
