"""English inflection. Citation forms need few rules, because irregular plurals come from the corpus."""

import re

from slovnik.core.stems import Stem, build_stem_from_forms
from slovnik.languages.en.guessing import add_s_suffix
from slovnik.languages.en.lexicon import load_lexicon
from slovnik.languages.en.resources import load_paradigm_rules

IRREGULAR_VERBS = {"be": ("is", "are"), "have": ("has", "have")}


def decline_noun(form: str, lemma: str, case: str, number: str, gender: str) -> str:
    return form if number == "Plur" else lemma


def inflect_modifier(form: str, lemma: str, case: str, number: str, gender: str, animacy: str) -> str:
    return form


def conjugate_verb(lemma: str, number: str, gender: str, past: bool) -> str:
    """Return the present tense regardless of `past`, as English dictionaries cite a subject with its verb."""
    if lemma in IRREGULAR_VERBS:
        return IRREGULAR_VERBS[lemma][number == "Plur"]
    return lemma if number == "Plur" else add_s_suffix(lemma)


def get_inherent_features(lemma: str) -> tuple[str, str]:
    return "", ""


def restore_spelling(form: str, lemma: str, number: str) -> str:
    return form


def is_intransitive(lemma: str) -> bool:
    return False


def select_allomorph(word: str, following: str) -> str:
    if word not in ("a", "an"):
        return word
    return (
        "an" if re.match("(?!uni[^mn]|us[aeu]|ut[io]|eu|on[ec]e?\\b)[aeiou]|hour|hono|honest|heir", following) else "a"
    )


def generate_regular_forms(word: str, pos: str) -> list[str]:
    """Return every form that a rule of `inflection.yml` allows for `word`, including some that do not exist."""
    rules = load_paradigm_rules().root.get(pos, ())
    return [re.sub(lemma_pattern, ending, word, count=1) for lemma_pattern, endings in rules for ending in endings]


def generate_stems(word: str, pos: str) -> list[Stem]:
    forms = generate_regular_forms(word, pos or "NOUN")
    irregular_forms = load_lexicon().irregular_forms.get(pos or "NOUN", {}).get(word, [])
    return [build_stem_from_forms([word, *forms]), *(build_stem_from_forms([form]) for form in irregular_forms)]
