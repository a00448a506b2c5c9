from fnmatch import fnmatchcase

import pytest

from slovnik.dictionary.model import Collocation, CollocationGroup, Link, Scores
from slovnik.dictionary.sections.slots import RankedCollocation, arrange_slots, find_slot, group_by_meaning
from slovnik.languages import get_language
from slovnik.linguistics.lexical_prior import LexicalPrior, load_prior

RUSSIAN = get_language("ru")


def arrange_relations(lemmas_by_relation, accepted_lemmas=(), pos="NOUN"):
    """`lemmas_by_relation` maps «relation side» to a dict from a collocate to its order."""
    relations = []
    for name, orders in lemmas_by_relation.items():
        rows = [
            RankedCollocation(
                Collocation(
                    lemma, lemma, "", Link(lemma), "", 5, 1, Scores(*[1] * 6), "", None, lemma in accepted_lemmas
                ),
                lemma,
                order,
            )
            for lemma, order in orders.items()
        ]
        relations.append((CollocationGroup(*name.split(), name, (), len(rows)), rows))
    return arrange_slots(relations, pos, RUSSIAN, "en")


def test_arrange_slots_orders_relations_by_slot_and_puts_unknown_relation_last():
    names = ["custom head", "conj head", "obl:в:Loc dependent", "nmod:Gen head", "nsubj dependent", "obj dependent"]
    groups = arrange_relations({name: {"дом": order} for order, name in enumerate([*names, "amod head"])})
    assert [group.label for group in groups] == ["amod head", *reversed(names)]
    assert [group.slot for group in groups[:2]] == ["Adjectives", "Verbs that take it as object"]


def test_arrange_slots_ranks_lines_across_relations_of_one_slot():
    groups = arrange_relations(
        {"obj head": {"письмо": 1, "стихи": 5, "роман": 7}, "obl:Ins head": {"карандаш": 3}},
        accepted_lemmas=["роман"],
        pos="VERB",
    )
    rows = sorted((row for group in groups for row in group.collocations), key=lambda row: row.rank)
    assert [(row.id, row.is_featured) for row in rows] == [
        ("роман", True),
        ("письмо", True),
        ("карандаш", True),
        ("стихи", False),
    ]


def test_arrange_slots_pairs_aspects_with_perfective_first():
    [group] = arrange_relations({"obj dependent": {"читать": 0, "порвать": 1, "прочитать": 2, "прочесть": 3}})
    rows = {row.id: (row.aspect_partner, row.rank) for row in group.collocations}
    assert list(rows)[:2] == ["прочитать", "читать"]
    assert rows == {"прочитать": ("читать", 0), "читать": ("прочитать", 0), "порвать": ("", 1), "прочесть": ("", 2)}


@pytest.mark.parametrize(
    ("language_code", "text", "expected"),
    [
        ("ru", "достать потерять вынуть утратить абвгд", [[0, 2], [1, 3], [4]]),
        ("en", "reduce assess minimize evaluate", [[0, 2], [1, 3]]),
    ],
)
def test_group_by_meaning_clusters_similar_collocates(language_code, text, expected):
    assert group_by_meaning(text.split(), load_prior(get_language(language_code))) == expected


def test_group_by_meaning_keeps_order_without_prior():
    assert group_by_meaning(["a", "b", "a"], LexicalPrior()) == [[0], [1], [2]]


@pytest.mark.parametrize("language_code", ["ru", "en", "de"])
def test_slots_name_existing_relations_and_have_labels_in_both_interface_languages(language_code):
    resources = get_language(language_code).resources
    for slot in (slot for slots in resources.slots.slots.values() for slot in slots):
        assert set(slot.label) in (set(), {"ru", "en"})
        for pattern in slot.relations:
            assert any(fnmatchcase(pattern, f"{name}[ :*]*") for name in resources.collocations.relations), pattern


@pytest.mark.parametrize(
    ("relation", "expected_label"),
    [
        pytest.param("nmod:of", "Nouns with “of” before it", id="presence of a catalyst"),
        pytest.param("nmod:for", "Nouns with a preposition before it", id="need for a catalyst"),
        pytest.param("obl:as", "Verbs and adjectives with a preposition before it", id="act as a catalyst"),
    ],
)
def test_find_slot_names_word_that_governs_preposition(relation, expected_label):
    assert find_slot(relation, "dependent", "NOUN", get_language("en"), "en").label == expected_label
