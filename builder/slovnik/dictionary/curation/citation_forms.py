"""Decides whether a key of entries.yml is a separate citation form or an inflected form of a headword."""

from slovnik.core.identity import normalize_text
from slovnik.core.language import Language
from slovnik.core.tags import Tag
from slovnik.query.word_lookup import get_readings, tokenize_text

Agreement = tuple[str, str, str]
"""Case, number and, in the singular, gender."""


def can_be_nominalized(tag: Tag) -> bool:
    """A nominative adjective or participle («переменная», «сопровождающий») or a gerund can be cited as a noun."""
    return tag.pos in ("ADJ", "VERB") and ("Case=Nom" in tag.features or "VerbForm=Ger" in tag.features)


def is_citation_form(text: str, headword: str, lemmas: list[str], language: Language) -> bool:
    """Whether the phrase `text` should be displayed instead of `headword`, which was generated for the same `lemmas`.

    True for «переменная окружения» against «переменное окружение», whose words do not inflect together, and for
    «стрелочный перевод» against «стрелочные переводы». False for «железной дороги» against «железная дорога».
    """
    tokens, headword_tokens = tokenize_text(text, language), tokenize_text(headword, language)
    if len(tokens) != len(headword_tokens):
        return False
    differing_indices = [
        index for index, token in enumerate(tokens) if normalize_text(token) != normalize_text(headword_tokens[index])
    ]
    if not differing_indices:
        return False
    # A list of lemmas, «железный дорога», is a citation form only if all its words agree.
    is_lemma_list = list(map(normalize_text, tokens)) == list(map(normalize_text, lemmas))
    agreeing_count = len(tokens) if is_lemma_list else differing_indices[-1] + 1
    agreements = [_get_agreements(token, language) for token in tokens[:agreeing_count]]
    if not any(agreements[index] for index in differing_indices):
        return all(_is_lemma(tokens[index], language) for index in differing_indices)
    if not (any(case == "Nom" for case, _, _ in agreements[0]) or _is_lemma(tokens[0], language)):
        return False
    if common_agreements := set.intersection(*agreements):
        return any((case, number) == ("Nom", "Sing") for case, number, _ in common_agreements)
    return not is_lemma_list


def _is_lemma(token: str, language: Language) -> bool:
    return any(normalize_text(lemma) == normalize_text(token) for lemma, _ in get_readings(token, language))


def _get_agreements(token: str, language: Language) -> set[Agreement]:
    agreements = set()
    for _, tag in get_readings(token, language):
        features = dict(feature.partition("=")[::2] for feature in tag.features.split("|"))
        if "Case" in features:
            number = features.get("Number", "")
            agreements.add((features["Case"], number, features.get("Gender", "") if number == "Sing" else ""))
    return agreements
