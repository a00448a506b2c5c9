"""Inflection without paradigms: no form is generated, so every caller falls back to an attested one."""

from slovnik.core.stems import Stem


def decline_noun(form: str, lemma: str, case: str, number: str, gender: str) -> str:
    return ""


def inflect_modifier(form: str, lemma: str, case: str, number: str, gender: str, animacy: str) -> str:
    return ""


def conjugate_verb(lemma: str, number: str, gender: str, past: bool) -> str:
    return ""


def get_inherent_features(lemma: str) -> tuple[str, str]:
    return "", ""


def restore_spelling(form: str, lemma: str, number: str) -> str:
    return form


def select_allomorph(word: str, next_word: str) -> str:
    return word


def is_intransitive(lemma: str) -> bool:
    return False


def generate_stems(word: str, pos: str) -> list[Stem]:
    return [Stem(word)]
