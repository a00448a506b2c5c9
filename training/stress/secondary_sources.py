"""Stress evidence from festvox-ru and silero-stress, which ranks the stresses that Wiktionary lists unranked."""

from collections import Counter, defaultdict
from dataclasses import dataclass

import pandas as pd

from slovnik.languages.ru.stress.syllables import Syllables

# The festvox-ru dictionary has many errors (до́говор beside догово́ра), so its weight is below 1.
FESTVOX_WEIGHT = 0.6
MIN_UNINFLECTED_FREQUENCY = 3
MIN_UNINFLECTED_RATIO = 0.75


@dataclass(frozen=True)
class SecondarySources:
    festvox: dict[str, int]
    silero: dict[str, int]
    usage_counts: dict[str, Counter[Syllables]]
    """The counts of each homograph's stresses in a sample of its contexts."""
    uninflected_stresses: dict[str, Syllables]
    """The stress of a homograph when it is an adverb or a function word: до́ма, уже́."""

    def get_confirmed_stresses(self) -> dict[str, int]:
        """Return the stressed syllable of each form on which `festvox` and `silero` agree."""
        return {form: syllable for form, syllable in self.festvox.items() if self.silero.get(form) == syllable}

    def compute_votes(self, form: str) -> dict[Syllables, float]:
        """Return the weighted votes of both sources for each stress of `form`."""
        votes: dict[Syllables, float] = defaultdict(float)
        if form in self.festvox:
            votes[(self.festvox[form],)] += FESTVOX_WEIGHT
        if usage_counts := self.usage_counts.get(form):
            for stress, count in usage_counts.items():
                votes[stress] += count / usage_counts.total()
        elif form in self.silero:
            votes[(self.silero[form],)] += 1
        return votes


def _count_stresses(context_labels: pd.DataFrame) -> dict[str, Counter[Syllables]]:
    counts: dict[str, Counter[Syllables]] = defaultdict(Counter)
    for form, syllable in zip(context_labels["form"], context_labels["syllable"].tolist(), strict=True):
        counts[form][(syllable,)] += 1
    return dict(counts)


def build_secondary_sources(
    festvox: dict[str, int], word_labels: pd.DataFrame, context_labels: pd.DataFrame
) -> SecondarySources:
    """Combine `festvox` with the results of `label_words` (`word_labels`) and `label_homographs` (`context_labels`)."""
    uninflected_stresses = {
        form: stress
        for form, usage_counts in _count_stresses(context_labels[context_labels["pos"] != ""]).items()
        for stress, count in usage_counts.items()
        if count >= max(MIN_UNINFLECTED_FREQUENCY, MIN_UNINFLECTED_RATIO * usage_counts.total())
    }
    silero = dict(zip(word_labels["form"], word_labels["syllable"].tolist(), strict=True))
    return SecondarySources(
        festvox, silero, _count_stresses(context_labels[context_labels["pos"] == ""]), uninflected_stresses
    )
