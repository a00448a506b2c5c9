"""Compilation of the feature templates in `features_CODE.yml` into the arrays that the models store.

A feature joins up to four atoms: a scalar feature, or `position.column`. Positions and scalar features are listed in
slovnik/nlp/{tagger,parser,labeler}.py, and columns in readings.py. "a,b" stands for two features, one with each.
"""

from itertools import product
from pathlib import Path

import numpy as np
import yaml

from slovnik.nlp.linear import MAX_SCALAR_FEATURES, Features
from slovnik.nlp.readings import COLUMNS, hash_string


def compile_features(
    language_code: str, section: str, positions: tuple[str, ...], scalar_features: tuple[str, ...]
) -> Features:
    """Compile `section` of the templates. An atom is one of `scalar_features` or a column at one of `positions`."""
    lines = yaml.safe_load(Path(__file__).with_name(f"features_{language_code}.yml").read_bytes())[section]
    features = [atoms for line in lines for atoms in product(*(part.split(",") for part in line.split()))]
    column_atoms = sorted({atom for atoms in features for atom in atoms if atom not in scalar_features})
    sources = [(positions.index(name.split(".")[0]), COLUMNS.index(name.split(".")[1])) for name in column_atoms]
    terms = [
        [
            scalar_features.index(atom) if atom in scalar_features else MAX_SCALAR_FEATURES + column_atoms.index(atom)
            for atom in atoms
        ]
        + [MAX_SCALAR_FEATURES - 1] * (4 - len(atoms))
        + [hash_string(" ".join(atoms))]
        for atoms in features
    ]
    return Features(np.array(sources, np.uint32), np.array(terms, np.uint32))
