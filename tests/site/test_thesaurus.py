from types import SimpleNamespace

import pandas as pd

from slovnik.dictionary.model import Link
from slovnik.languages import get_language
from slovnik.site.thesaurus import Branch, build_term_tree


def test_build_term_tree_places_entry_under_best_genus_that_has_entry():
    links = {text: Link(text, text) for text in ("oak", "tree", "plant")}
    rows = [
        ("oak", "genus", "", 0.99),
        ("oak", "genus", "plant", 0.9),
        ("oak", "genus", "tree", 0.95),
        ("", "genus", "tree", 0.95),
        ("tree", "whole", "plant", 0.95),
    ]
    relations = pd.DataFrame(rows, columns=["source_id", "relation", "target_id", "confidence"])
    dictionary = SimpleNamespace(relations=relations, links_by_id=links, language=get_language("en"))
    assert build_term_tree(dictionary) == [Branch(links["tree"], (Branch(links["oak"], (), 0),), 1)]
