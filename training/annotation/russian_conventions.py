"""Conversion of the Russian treebanks to one set of conventions, where they disagree with each other."""

from slovnik.core.tags import parse_features
from slovnik.languages.ru.resources import load_morphology_rules
from training.annotation.treebanks import Sentence, Token

_NOMINAL_POS = ("NOUN", "PROPN", "X")
_SEMI_COPULAS = ("стать", "становиться", "являться", "явиться")


def harmonize_relations(sentence: Sentence) -> Sentence:
    """Return `sentence` with the relations that docs/reference/annotation.md states."""
    return [
        token._replace(relation=_select_relation(sentence, token_id))
        if token.head > 0 and token.relation in ("det", "obj", "parataxis")
        else token
        for token_id, token in enumerate(sentence, 1)
    ]


def _select_relation(sentence: Sentence, token_id: int) -> str:
    token = sentence[token_id - 1]
    head = sentence[token.head - 1]
    if token.relation == "det" and token.lemma in load_morphology_rules().pronominal_adjectives:
        return "amod"
    if token.relation == "obj" and head.lemma in _SEMI_COPULAS and "Case=Ins" in token.features:
        return "xcomp"
    if token.relation == "parataxis" and token.head < token_id and _can_be_apposition(token, head):
        children = [child for child in sentence if child.head == token_id]
        if any(child.form == "(" for child in children) and all(
            child.relation not in ("case", "nsubj") for child in children
        ):
            return "appos"
    return token.relation


def _can_be_apposition(token: Token, head: Token) -> bool:
    cases = {parse_features(word.features).get("Case") for word in (token, head)} - {None}
    return token.pos in _NOMINAL_POS and head.pos in _NOMINAL_POS and len(cases) < 2
