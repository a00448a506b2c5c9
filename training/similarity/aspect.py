"""The aspect pairs of Russian verbs, from the suffix rules and the lists in `aspect.yml`."""

import re
from pathlib import Path

import pymorphy3
import yaml

from slovnik.core.arrays import Floats

MIN_COSINE = 0.3
"""A rule also matches unrelated verbs, such as «купить» and «купать», but their vectors are far apart."""


def find_aspect_pairs(lemmas: list[str], vectors: Floats) -> list[tuple[int, int]]:
    """Return the rows of `lemmas` of each perfective verb and its imperfective partner."""
    rules = yaml.safe_load(Path(__file__).with_suffix(".yml").read_bytes())
    analyzer, row_by_lemma = pymorphy3.MorphAnalyzer(), {lemma: row for row, lemma in enumerate(lemmas)}
    aspects = {
        lemma: {reading.tag.aspect for reading in analyzer.parse(lemma) if reading.tag.POS == "INFN"}
        for lemma in lemmas
        if lemma.endswith(("ть", "ти", "чь", "ться", "тись", "чься"))
    }
    listed_pairs = [pair.split("/") for pair in rules["pairs"].split()]
    excluded_pairs = {tuple(pair.split("/")) for pair in rules["non_pairs"].split()}
    pairs = []
    for perfective in (lemma for lemma in aspects if "perf" in aspects[lemma]):
        base, reflexive_suffix = re.subn("с[яь]$", "", perfective)
        listed_partners = [second for first, second in listed_pairs if first == perfective] or [
            _add_reflexive_suffix(second) for first, second in listed_pairs if first == base and reflexive_suffix
        ]
        derived_partners = [
            re.sub(f"{ending}$", replacement, base)
            for ending, replacements in rules["endings"].items()
            if re.search(f"{ending}$", base)
            for replacement in replacements.split()
        ]
        if reflexive_suffix:
            derived_partners = list(map(_add_reflexive_suffix, derived_partners))
        row = row_by_lemma[perfective]
        cosines = {
            partner: float(vectors[row] @ vectors[row_by_lemma[partner]])
            for partner in listed_partners or derived_partners
            if "impf" in aspects.get(partner, ()) and partner != perfective
            if (perfective, partner) not in excluded_pairs
        }
        partner = max(cosines, key=cosines.__getitem__, default="")
        if partner and (cosines[partner] >= MIN_COSINE or [perfective, partner] in listed_pairs):
            pairs.append((row, row_by_lemma[partner]))
    return pairs


def _add_reflexive_suffix(infinitive: str) -> str:
    return infinitive + ("сь" if infinitive.endswith("и") else "ся")
