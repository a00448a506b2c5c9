"""Evaluation of the stress rules on forms that Wiktionary lacks, inferring only from Wiktionary's forms."""

from collections.abc import Mapping

import pandas as pd

from slovnik.languages.ru.stress.rules import StressRules
from slovnik.languages.ru.stress.table import Entry


def measure_rules(entries: Mapping[str, Entry], held_out_stresses: Mapping[str, int]) -> pd.DataFrame:
    """Return, for each kind of rule, the number of forms in `held_out_stresses` that it covers and its accuracy in
    percent.
    """
    rules = StressRules({form: entry for form, entry in entries.items() if not entry.inferred}.get)
    predictions = pd.DataFrame(
        [
            (inference.rule, 100 * (inference.syllable == syllable))
            for form, syllable in held_out_stresses.items()
            if entries[form].inferred and (inference := rules.infer_stress(form))
        ],
        columns=["rule", "accuracy"],
    )
    predictions = pd.concat([predictions, predictions.assign(rule="total")])
    return predictions.groupby("rule", sort=False)["accuracy"].agg(forms="size", accuracy="mean").round(1)
