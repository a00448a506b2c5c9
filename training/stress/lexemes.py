"""Classification of a paradigm cell with several stresses as homonyms, a doublet, or a main stress with variants.

A single form has too few observations, so the votes of the secondary sources are aggregated over the lexeme.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

import yaml

from slovnik.languages.ru.lexicon import get_analyzer
from slovnik.languages.ru.stress.syllables import Syllables, normalize_word
from slovnik.languages.ru.stress.table import Analysis, Reading
from training.stress.secondary_sources import SecondarySources

Cells = dict[Analysis, list[Syllables]]
"""The stresses that Wiktionary lists for each analysis of one form, sorted by syllable."""

MIN_HOMONYM_FREQUENCY = 2
MIN_HOMONYM_RATIO = 0.06
MIN_DOUBLET_VOTES = 2
MIN_DOUBLET_RATIO = 0.3
PARADIGM_WEIGHT = 1.5
SHARED_FORM_WEIGHT = 0.2
VERBS_WITH_STRESSED_PREFIXES = ("дать", "нять", "жить", "лить", "пить", "быть")
BIASPECTUAL = re.compile("(ова|и|у)(ть|вш|ем|ющ)")
"""Verbs of these classes have both aspects without a change of stress."""


@dataclass
class _StressVotes:
    """Vote counts from each source, keyed by the index of the stress within its cell."""

    festvox: Counter[int] = field(default_factory=Counter)
    silero: Counter[int] = field(default_factory=Counter)
    usage_counts: Counter[int] = field(default_factory=Counter)


def _has_split_votes(votes: Counter[int], min_count: int, min_ratio: float) -> bool:
    """Return whether more than one stress in `votes` reaches both `min_count` and `min_ratio` of the total."""
    return sum(vote_count >= max(min_count, min_ratio * votes.total()) for vote_count in votes.values()) > 1


def _is_regular_doublet(analysis: Analysis) -> bool:
    """Return whether the standard stress patterns allow two stresses for `analysis`: ве́рны́, по́дня́л."""
    if "Tense=Past|VerbForm=Fin" in analysis.features:
        return "Gender=Fem" not in analysis.features and analysis.lemma.endswith(VERBS_WITH_STRESSED_PREFIXES)
    return "Number=Plur|Variant=Short" in analysis.features


def _get_subparadigm_key(analysis: Analysis) -> tuple[str, bool, bool]:
    """Return (lemma, is plural nominal, is past) for `analysis`. Stress varies independently in these subparadigms."""
    return analysis.lemma, "Plur" in analysis.features and "Case" in analysis.features, "Past" in analysis.features


def _has_uniform_stresses(cells: Cells) -> bool:
    """Return whether all `cells` have the same stresses, so that a vote on the form applies to each (unlike руки)."""
    return len({tuple(stresses) for stresses in cells.values()}) == 1


def _is_aspect_pair(form: str, lemma: str) -> bool:
    """Return whether `form` has both aspects. The imperfective has the later stress: отре́зать, отреза́ть."""
    aspects = {parse.tag.aspect for parse in get_analyzer().parse(form)}
    return aspects >= {"perf", "impf"} and (lemma.startswith("вы") or not BIASPECTUAL.search(lemma))


class LexemeResolver:
    def __init__(self, cells_by_form: Mapping[str, Cells], secondary_sources: SecondarySources) -> None:
        self._secondary_sources = secondary_sources
        self._doublets = set(map(normalize_word, yaml.safe_load(Path(__file__).with_name("doublets.yml").read_bytes())))
        self._votes_by_subparadigm: dict[tuple[str, bool, bool], _StressVotes] = defaultdict(_StressVotes)
        self._votes_by_lemma: dict[str, _StressVotes] = defaultdict(_StressVotes)
        self._varying_lemmas = {
            form
            for form, cells in cells_by_form.items()
            if any(analysis.lemma == form and len(stresses) > 1 for analysis, stresses in cells.items())
        }
        for form, cells in cells_by_form.items():
            if _has_uniform_stresses(cells) and len(stresses := next(iter(cells.values()))) > 1:
                subparadigm_votes = [self._votes_by_subparadigm[key] for key in set(map(_get_subparadigm_key, cells))]
                for votes in subparadigm_votes + [
                    self._votes_by_lemma[lemma] for lemma in {analysis.lemma for analysis in cells}
                ]:
                    for rank, stress in enumerate(stresses):
                        votes.festvox[rank] += stress == (secondary_sources.festvox.get(form),)
                        votes.silero[rank] += stress == (secondary_sources.silero.get(form),)
                        votes.usage_counts[rank] += secondary_sources.usage_counts.get(form, Counter())[stress]

    def resolve_readings(self, form: str, analysis: Analysis, cells: Cells) -> list[Reading]:
        """Return the readings of `form` for `analysis`: one for a doublet or a main stress, several for homonyms."""
        stresses = cells[analysis]
        if len(stresses) == 1:
            return [Reading(tuple(stresses), (), (analysis,))]
        if len(stresses) == 2 and self._is_doublet(analysis):
            return [Reading(tuple(stresses), (), (analysis,))]
        if len(stresses) == 2 and _is_aspect_pair(form, analysis.lemma):
            return [
                Reading((stress,), (), (replace(analysis, features=f"Aspect={aspect}|{analysis.features}"),))
                for stress, aspect in zip(stresses, ("Perf", "Imp"), strict=True)
            ]
        if self._are_homonyms(form, analysis.lemma, cells):
            return [Reading((stress,), (), (analysis,)) for stress in stresses]
        scores = self._score_stresses(form, analysis, cells)
        main_stresses = [stress for stress, score in zip(stresses, scores, strict=True) if score == max(scores)]
        if len(main_stresses) > 1:
            return [Reading((stress,), (), (analysis,)) for stress in stresses]
        return [
            Reading(
                tuple(main_stresses), tuple(stress for stress in stresses if stress not in main_stresses), (analysis,)
            )
        ]

    def get_usage_counts(self, form: str, cells: Cells) -> Counter[Syllables]:
        """Return the corpus counts of the stresses of `form`, or of its lexeme for an unsampled homonym form."""
        analysis, stresses = min(cells.items())
        if (
            form in self._secondary_sources.usage_counts
            or not _has_uniform_stresses(cells)
            or analysis.lemma not in self._varying_lemmas
        ):
            return self._secondary_sources.usage_counts.get(form, Counter())
        return Counter(
            {stress: self._votes_by_lemma[analysis.lemma].usage_counts[rank] for rank, stress in enumerate(stresses)}
        )

    def _are_homonyms(self, form: str, lemma: str, cells: Cells) -> bool:
        """Return whether corpora attest both stresses, for `lemma` (за́мок, замо́к) or for `form` (клу́бы, клубы́)."""
        if lemma in self._varying_lemmas:
            return _has_split_votes(self._votes_by_lemma[lemma].usage_counts, MIN_HOMONYM_FREQUENCY, MIN_HOMONYM_RATIO)
        usage_counts = self._secondary_sources.usage_counts.get(form, Counter())
        counts_by_rank = Counter({rank: usage_counts[stress] for rank, stress in enumerate(next(iter(cells.values())))})
        return _has_uniform_stresses(cells) and _has_split_votes(
            counts_by_rank, MIN_HOMONYM_FREQUENCY, MIN_HOMONYM_RATIO
        )

    def _is_doublet(self, analysis: Analysis) -> bool:
        if analysis.lemma in self._doublets:
            return True
        if analysis.lemma not in self._varying_lemmas:
            return _is_regular_doublet(analysis)
        lemma_votes = self._votes_by_lemma[analysis.lemma]
        return not lemma_votes.usage_counts.total() and all(
            _has_split_votes(votes, MIN_DOUBLET_VOTES, MIN_DOUBLET_RATIO)
            for votes in (lemma_votes.festvox, lemma_votes.silero)
        )

    def _score_stresses(self, form: str, analysis: Analysis, cells: Cells) -> list[float]:
        """Score each stress of `cells[analysis]` by the weighted votes for `form` and for its subparadigm."""
        form_votes = self._secondary_sources.compute_votes(form)
        weight = 1 if _has_uniform_stresses(cells) else SHARED_FORM_WEIGHT
        source_votes = self._votes_by_subparadigm[_get_subparadigm_key(analysis)]
        paradigm_votes = source_votes.silero + source_votes.silero + source_votes.festvox
        return [
            weight * form_votes.get(stress, 0) + PARADIGM_WEIGHT * paradigm_votes[rank] / max(paradigm_votes.total(), 1)
            for rank, stress in enumerate(cells[analysis])
        ]
