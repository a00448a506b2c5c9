"""English paradigms, merged from WordNet and from LemmInflect's tables of the SPECIALIST Lexicon."""

import gzip
import re
from collections.abc import Mapping
from dataclasses import dataclass
from importlib.metadata import distribution
from pathlib import Path

from slovnik.languages.en.guessing import add_s_suffix
from slovnik.languages.en.lexicon import get_frequency
from training.annotation.wordnet import WordNetLemma, get_word_class, read_wordnet_exceptions, read_wordnet_lemmas

_SPECIALIST_SLOTS = {
    "NOUN": ("plural",),
    "VERB": ("past", "participle", "gerund", "third_person"),
    "ADJ": ("comparative", "superlative"),
    "ADV": ("comparative", "superlative"),
}
_TREEBANK_ONLY_VERBS = ("be",)
"""Their forms do not fit the slots of other verbs, and the treebank has them all."""
_MIN_INDEPENDENT_RATIO = 20
"""A listed noun that is this many times as frequent as its apparent singular is no form of it: «physics», «agenda»."""

Forms = dict[str, list[str]]
"""The spellings of each inflectional slot."""


@dataclass(frozen=True)
class Paradigm:
    lemma: str
    pos: str
    forms: Forms
    word_class: str
    frequency: int
    """The number of occurrences in WordNet's semantic concordance."""


def build_paradigms(wordnet_directory: Path) -> list[Paradigm]:
    """Return the paradigms of both sources. SPECIALIST's forms take precedence over generated ones."""
    wordnet_lemmas = read_wordnet_lemmas(wordnet_directory)
    exceptions = read_wordnet_exceptions(wordnet_directory)
    specialist_forms = _read_specialist_forms()
    forms_by_key = {
        key: _complete_forms(*key, specialist_forms.get(key, {}), exceptions.get(key, []), wordnet_lemmas.get(key))
        for key in sorted(wordnet_lemmas.keys() | specialist_forms.keys())
        if key[0] not in _TREEBANK_ONLY_VERBS
    }
    _resolve_inflected_lemmas(forms_by_key, specialist_forms)
    return [
        Paradigm(
            lemma,
            "PROPN" if pos == "NOUN" and lemma[0].isupper() and not lemma.isupper() and len(lemma) > 2 else pos,
            {"base": [lemma], **forms},
            get_word_class(source, pos) if (source := wordnet_lemmas.get((lemma, pos))) else "",
            source.frequency if source else 0,
        )
        for (lemma, pos), forms in forms_by_key.items()
    ]


def _read_specialist_forms() -> dict[tuple[str, str], Forms]:
    path = Path(str(distribution("lemminflect").locate_file("lemminflect/resources/infl_lu.csv.gz")))
    rows = (line.split(",") for line in gzip.decompress(path.read_bytes()).decode().splitlines())
    return {
        (lemma, pos.upper()): {
            slot: cell.split("/") for slot, cell in zip(_SPECIALIST_SLOTS[pos.upper()], cells, strict=True) if cell
        }
        for lemma, pos, *cells in rows
        # A hyphenated variant, such as «under-go», is listed with the forms of the solid spelling.
        if "-" not in lemma or all("-" in form for cell in cells if cell for form in cell.split("/"))
    }


def _complete_forms(lemma: str, pos: str, forms: Forms, exceptions: list[str], source: WordNetLemma | None) -> Forms:
    """Fill the slots that `forms` lacks from WordNet's `exceptions` and by the regular rules."""
    if pos == "NOUN":
        return {"plural": _list_plurals(lemma, forms.get("plural", []) + exceptions, source)}
    if pos == "VERB":
        stem = lemma[:-1] if re.search("[^eoy]e$", lemma) else lemma
        gerunds = [form for form in exceptions if form.endswith("ing")]
        past_forms = [form for form in exceptions if not form.endswith(("ing", "s"))]
        regular_past = re.sub("(?<=[^aeiou])y$", "i", lemma).removesuffix("e") + "ed"
        past_forms += [regular_past] if not past_forms or get_frequency(regular_past) else []
        past_forms = forms.get("past", past_forms)
        return {
            "past": past_forms,
            # A weak past tense is also a participle, although SPECIALIST lists only «learnt» for «learn».
            "participle": [*forms["participle"], *(form for form in past_forms if form.endswith("ed"))]
            if "participle" in forms
            else past_forms,
            "gerund": forms.get("gerund", gerunds or [stem + "ing"]),
            "third_person": forms.get("third_person", [add_s_suffix(lemma)]),
        }
    stem = re.sub("(?<=[^aeiou])y$", "i", lemma).removesuffix("e")
    if pos == "ADJ" and lemma.islower() and get_frequency(stem + "er") and get_frequency(stem + "est"):
        exceptions = [*exceptions, stem + "er", stem + "est"]
    return {
        "comparative": [form for form in exceptions if form.endswith("er")],
        "superlative": [form for form in exceptions if form.endswith("est")],
    } | forms


def _list_plurals(lemma: str, listed_plurals: list[str], source: WordNetLemma | None) -> list[str]:
    """Return the plurals of `lemma`. SPECIALIST lists the lemma itself as the plural of any uncountable noun."""
    if len(lemma) < 3 or not lemma.islower():
        is_countable_name = lemma.istitle() and len(lemma) > 3 and source is not None and not source.is_instance
        if is_countable_name and lemma[-1] != "s":
            return [lemma + "s"]
        return [form for form in listed_plurals if form.islower() and len(form) > 3]
    plurals = [form for form in listed_plurals if form != lemma]
    if re.search("[^siu]s$", lemma):
        return plurals + [lemma] * (lemma in listed_plurals or not plurals)
    regular_plural = lemma + "s" if lemma.endswith("o") else re.sub("sises$", "ses", add_s_suffix(lemma))
    if lemma.endswith("man") and get_frequency(lemma[:-2] + "en") >= get_frequency(regular_plural):
        regular_plural = lemma[:-2] + "en"
    return list(dict.fromkeys(plurals + [regular_plural] * (not plurals or get_frequency(regular_plural) > 0)))


def _resolve_inflected_lemmas(
    forms_by_key: dict[tuple[str, str], Forms], specialist_forms: Mapping[tuple[str, str], Forms]
) -> None:
    """Where a lemma is also a form of another lemma, remove the form («physics») or the lemma («spectra», «larger»).

    Both stay if the lemma is a word in its own right: «means», «opera», «found».
    """
    redundant_keys = set()
    for (lemma, pos), forms in forms_by_key.items():
        for spellings in forms.values():
            for form in [form for form in spellings if form != lemma and (form, pos) in forms_by_key]:
                min_frequency = get_frequency(form.lower()) / _MIN_INDEPENDENT_RATIO
                if pos != "NOUN" or form.endswith("s"):
                    is_independent = (form, pos) in specialist_forms
                else:
                    is_independent = get_frequency(form + "s") > min_frequency
                if pos == "NOUN" and get_frequency(lemma.lower()) < min_frequency:
                    spellings.remove(form)
                elif form.islower() and not is_independent:
                    redundant_keys.add((form, pos))
    for key in redundant_keys:
        del forms_by_key[key]
