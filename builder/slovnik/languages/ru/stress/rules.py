"""Infers the stress of a word that is missing from the stress table, by the rules in `stress.yml`."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

from slovnik.languages.ru.resources import load_stress_resource
from slovnik.languages.ru.stress.syllables import ACUTE, count_syllables
from slovnik.languages.ru.stress.table import Entry

MAX_INFERENCE_DEPTH = 2
"""The maximum number of rule applications between a word and a table entry."""
MAX_WORD_LENGTH = 48
MIN_STEM_LENGTH = 3
MIN_PREFIXED_BASE_LENGTH = 5
MIN_FIRST_PART_LENGTH = 4
MIN_SECOND_PART_LENGTH = 7


@dataclass(frozen=True)
class Inference:
    syllable: int
    rule: str


@dataclass(frozen=True)
class _ParadigmAnalogy:
    name: str
    related_endings: list[str]
    stem_only: bool


@dataclass(frozen=True)
class _CompoundPattern:
    name: str
    endings: tuple[str, ...]
    stem_only: bool


class StressRules:
    def __init__(self, get_entry: Callable[[str], Entry | None]) -> None:
        self._get_entry = get_entry
        self._resource = load_stress_resource()

    @cached_property
    def _analogies_by_ending(self) -> dict[str, list[_ParadigmAnalogy]]:
        analogies_by_ending = defaultdict(list)
        for name, rules in self._resource.paradigms.items():
            for rule in rules:
                for ending in self._expand_endings(rule.forms):
                    analogy = _ParadigmAnalogy(name, self._expand_endings(rule.like), rule.stem_only)
                    analogies_by_ending[ending].append(analogy)
        return dict(analogies_by_ending)

    @cached_property
    def _compound_rules_by_first_part(self) -> dict[str, list[_CompoundPattern]]:
        rules_by_first_part = defaultdict(list)
        for name, rules in self._resource.joins.items():
            for rule in rules:
                compound_rule = _CompoundPattern(name, tuple(self._expand_endings(rule.forms)), rule.stem_only)
                for first_part in rule.first.split():
                    rules_by_first_part[first_part].append(compound_rule)
        return dict(rules_by_first_part)

    @cached_property
    def _stressed_suffixes(self) -> dict[str, int]:
        """Map each stress-determining suffix to the count of syllables after the stressed one."""
        return {
            ending.replace(ACUTE, ""): count_syllables(ending.partition(ACUTE)[2])
            for pattern in self._resource.stressed_suffixes
            for ending in self._expand_endings(pattern)
        }

    def _expand_endings(self, patterns: str) -> list[str]:
        """Expand whitespace-separated `patterns`: «ющ+ADJ» to ющий, ющего and so on, and «-» to the empty ending."""
        endings = []
        for pattern in patterns.split():
            prefix, _, set_name = pattern.partition("+")
            suffixes = self._resource.endings[set_name].split() if set_name else [""]
            endings += [(prefix + suffix).replace("-", "") for suffix in suffixes]
        return endings

    def infer_stress(self, form: str, max_depth: int = MAX_INFERENCE_DEPTH) -> Inference | None:
        """Return the inference of the first strategy that applies to `form`; None if none applies or its rules
        disagree.
        """
        if len(form) > MAX_WORD_LENGTH or not re.fullmatch("[а-я]+", form):
            return None
        for strategy in (self._infer_from_paradigm, self._infer_from_suffix, self._infer_from_last_part):
            if inferences := list(strategy(form, max_depth)):
                return inferences[0] if len({inference.syllable for inference in inferences}) == 1 else None
        return None

    def _look_up_stressed_syllables(self, form: str) -> set[int]:
        if entry := self._get_entry(form):
            return {stress[-1] for reading in entry.readings for stress in reading.norm}
        return set()

    def _infer_from_paradigm(self, form: str, _max_depth: int) -> Iterator[Inference]:
        for split_index in range(MIN_STEM_LENGTH, len(form) + 1):
            stem = form[:split_index]
            for analogy in self._analogies_by_ending.get(form[split_index:], ()):
                for related_form in (stem + ending for ending in analogy.related_endings):
                    if syllables := self._look_up_stressed_syllables(related_form):
                        syllable_limit = count_syllables(stem if analogy.stem_only else form)
                        if max(syllables) < syllable_limit:
                            yield from (Inference(syllable, analogy.name) for syllable in sorted(syllables))
                        break

    def _infer_from_suffix(self, form: str, _max_depth: int) -> Iterator[Inference]:
        for split_index in range(MIN_STEM_LENGTH, len(form)):
            if (trailing_syllable_count := self._stressed_suffixes.get(form[split_index:])) is not None:
                if trailing_syllable_count < count_syllables(form):
                    yield Inference(count_syllables(form) - 1 - trailing_syllable_count, "suffixes")
                return

    def _infer_from_last_part(self, form: str, max_depth: int) -> Iterator[Inference]:
        for split_index in range(1, len(form) - MIN_PREFIXED_BASE_LENGTH + 1):
            first_part, last_part = form[:split_index], form[split_index:]
            compound_rules = self._compound_rules_by_first_part.get(first_part, [])
            if not compound_rules and len(last_part) >= MIN_SECOND_PART_LENGTH and self._is_linked_stem(first_part):
                compound_rules = self._compound_rules_by_first_part["LINKED"]
            for compound_rule in compound_rules:
                if last_part.endswith(compound_rule.endings):
                    syllables = self._look_up_stressed_syllables(last_part)
                    if not syllables and max_depth > 1 and (inference := self.infer_stress(last_part, max_depth - 1)):
                        syllables = {inference.syllable}
                    if syllables and compound_rule.stem_only:
                        ending = max(
                            (ending for ending in compound_rule.endings if last_part.endswith(ending)), key=len
                        )
                        if max(syllables) >= count_syllables(last_part.removesuffix(ending)):
                            continue
                    yield from (
                        Inference(count_syllables(first_part) + syllable, compound_rule.name)
                        for syllable in sorted(syllables)
                    )

    def _is_linked_stem(self, part: str) -> bool:
        """Return whether `part` is the stem of a table entry plus a linking vowel: «нефте», «сложно»."""
        return (
            len(part) >= MIN_FIRST_PART_LENGTH
            and part[-1] in "ое"
            and any(self._get_entry(part[:-1] + ending) for ending in self._resource.endings["STEM"].split())
        )
