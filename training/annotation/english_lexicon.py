"""Construction of the English lexicon from dictionary paradigms and from the counts of readings in training text."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from slovnik.core.tags import Tag, parse_tag
from slovnik.languages.en.inflection import generate_regular_forms
from slovnik.languages.en.lexicon import PRIOR_BUCKET_COUNT, Lexicon, get_frequency, get_lexicon_key
from training.annotation.english_paradigms import Paradigm
from training.annotation.treebanks import Sentence

_SLOT_TAGS = {
    "NOUN": {"base": {"NOUN Number=Sing": 0.7}, "plural": {"NOUN Number=Plur": 0.3}},
    "PROPN": {"base": {"PROPN Number=Sing": 1.0}, "plural": {"PROPN Number=Plur": 0.3}},
    "VERB": {
        "base": {
            "VERB VerbForm=Inf": 0.25,
            "VERB Mood=Ind|Tense=Pres|VerbForm=Fin": 0.1,
            "VERB Mood=Imp|VerbForm=Fin": 0.03,
        },
        "third_person": {"VERB Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin": 0.1},
        "past": {"VERB Mood=Ind|Tense=Past|VerbForm=Fin": 0.15},
        "participle": {"VERB Tense=Past|VerbForm=Part|Voice=Pass": 0.15, "VERB Tense=Past|VerbForm=Part": 0.05},
        "gerund": {"VERB Tense=Pres|VerbForm=Part": 0.1, "VERB VerbForm=Ger": 0.05},
    },
    "ADJ": {
        "base": {"ADJ Degree=Pos": 1.0},
        "comparative": {"ADJ Degree=Cmp": 0.1},
        "superlative": {"ADJ Degree=Sup": 0.1},
    },
    "ADV": {"base": {"ADV": 1.0}, "comparative": {"ADV Degree=Cmp": 0.05}, "superlative": {"ADV Degree=Sup": 0.05}},
    "NUM": {"base": {"NUM NumType=Card": 1.0}},
}
"""The tags of each slot of a paradigm, each with a rough share of the paradigm's occurrences."""
_VERBAL_NOUN_TAG, _VERBAL_NOUN_SHARE = Tag("NOUN", "Number=Sing"), 0.01
_OPEN_CLASSES = {"NOUN", "PROPN", "VERB", "ADJ"}
_CLOSED_CLASSES = {"ADP", "AUX", "CCONJ", "DET", "INTJ", "PART", "PRON", "SCONJ"}
_CONCORDANCE_SIZE = 200_000
_MIN_DICTIONARY_PSEUDOCOUNT = 3
"""The number of occurrences that the dictionary's estimate of a form's readings is worth, however rare the form."""
_MIN_WORD_FREQUENCY = 4
"""A rarer word that no dictionary lists is left out, so that the tagger trains on unknown words."""
_MIN_FUNCTION_WORD_FREQUENCY = 20
_MIN_READING_SHARE = 0.002


class _ReadingKey(NamedTuple):
    lemma: str
    """In lowercase."""
    pos: str
    features: str


def build_lexicon(
    paradigms: Sequence[Paradigm], gold_sentences: Sequence[Sentence], silver_sentences: Sequence[Sentence]
) -> Lexicon:
    """Return the readings from `paradigms` and `gold_sentences`. `silver_sentences` only affect their priors."""
    dictionary_weights: dict[str, dict[_ReadingKey, float]] = defaultdict(dict)
    lemma_spellings: dict[tuple[str, str], str] = {}
    word_classes: dict[tuple[str, str], str] = {}
    # Of «SALT» and «salt», the lowercase lemma is written last and so prevails.
    for paradigm in sorted(paradigms, key=lambda paradigm: paradigm.lemma):
        lemma_spellings[paradigm.lemma.lower(), paradigm.pos] = paradigm.lemma
        word_classes[paradigm.lemma.lower(), paradigm.pos] = paradigm.word_class
        for form, key, weight in _iter_weighted_readings(paradigm):
            dictionary_weights[form][key] = max(weight, dictionary_weights[form].get(key, 0))

    gold_counts: dict[str, Counter[_ReadingKey]] = defaultdict(Counter)
    for token, count in Counter(token[:4] for sentence in gold_sentences for token in sentence).most_common():
        form, lemma, pos, features = token
        if lemma:
            lemma = form if pos in ("PUNCT", "SYM") else lemma
            gold_counts[get_lexicon_key(form)][_ReadingKey(lemma.lower(), pos, features)] += count
            lemma_spellings.setdefault((lemma.lower(), pos), lemma)
    silver_counts = Counter(
        (get_lexicon_key(token.form), token.pos, token.features) for sentence in silver_sentences for token in sentence
    )

    tag_indices: dict[Tag, int] = {}
    packed_readings = {}
    for word in sorted(dictionary_weights.keys() | gold_counts.keys()):
        counts = gold_counts.get(word, Counter())
        weights = _select_readings(word, dictionary_weights.get(word, {}), counts)
        fields: list[str] = []
        for key, prior in _compute_priors(word, weights, counts, silver_counts):
            lemma = lemma_spellings.get(key[:2], key.lemma)
            tag = Tag(key.pos, key.features, word_classes.get(key[:2], ""))
            fields += "" if lemma == word else lemma, str(tag_indices.setdefault(tag, len(tag_indices))), str(prior)
        if fields:
            packed_readings[word] = "\t".join(fields)
    return Lexicon(list(tag_indices), packed_readings, _collect_irregular_forms(paradigms))


def _iter_weighted_readings(paradigm: Paradigm) -> Iterator[tuple[str, _ReadingKey, float]]:
    """Yield each form of `paradigm` with a reading and that reading's estimated count in WordNet's concordance."""
    lemma = paradigm.lemma.lower()
    # The frequency of the inflected forms estimates that of a paradigm which is too rare for the concordance.
    distinctive_slots = ("past", "gerund") if paradigm.pos == "VERB" else ("plural",)
    inflected_forms = {form.lower() for slot in distinctive_slots for form in paradigm.forms.get(slot, [])} - {lemma}
    base_frequency = 0 if paradigm.pos == "VERB" else get_frequency(lemma) / 10
    frequency = (
        0.01
        + paradigm.frequency
        + _CONCORDANCE_SIZE * (base_frequency + sum(map(get_frequency, sorted(inflected_forms))) / 4)
    )
    for slot, forms in paradigm.forms.items():
        for form in map(get_lexicon_key, forms):
            for tag_text, share in _SLOT_TAGS[paradigm.pos][slot].items():
                yield form, _ReadingKey(lemma, *parse_tag(tag_text)[:2]), frequency * share
            if slot == "gerund":
                yield form, _ReadingKey(form, *_VERBAL_NOUN_TAG[:2]), frequency * _VERBAL_NOUN_SHARE


def _select_readings(
    word: str, weights: dict[_ReadingKey, float], counts: Counter[_ReadingKey]
) -> dict[_ReadingKey, float]:
    """Return the readings of `word` with their dictionary `weights`, which are 0 for those only in the treebank."""
    total_count = counts.total()
    attested_keys = [
        key
        for key, count in counts.items()
        if key in weights
        or (total_count < _MIN_WORD_FREQUENCY and key.pos in _CLOSED_CLASSES and word.isalpha() and key.lemma == word)
        or (not weights and "Abbr=Yes" in key.features and key.pos != "PROPN")
        or (count > max(1, _MIN_READING_SHARE * total_count) and (weights or total_count >= _MIN_WORD_FREQUENCY))
    ]
    open_class_count = sum(count for key, count in counts.items() if key.pos in _OPEN_CLASSES)
    min_weight = _MIN_READING_SHARE * sum(weights.values())
    if total_count >= _MIN_FUNCTION_WORD_FREQUENCY and open_class_count < total_count / _MIN_FUNCTION_WORD_FREQUENCY:
        # The dictionaries list function words as symbols and abbreviations too: «as» for arsenic, «in» for inch.
        min_weight = max(min_weight, total_count / 100) if len(word) > 2 else math.inf
    # The treebank's features, such as `PronType`, replace the bare tag of an adverb or a numeral.
    refined_keys = {key[:2] for key in attested_keys if key.pos in ("ADV", "NUM")}
    plausible_keys = {
        key[:2] for key, weight in weights.items() if weight >= min_weight or (key.pos == "PROPN" and len(word) > 2)
    } - refined_keys
    return dict.fromkeys(attested_keys, 0.0) | {
        key: weight for key, weight in weights.items() if key in counts or key[:2] in plausible_keys
    }


def _compute_priors(
    word: str,
    weights: dict[_ReadingKey, float],
    gold_counts: Counter[_ReadingKey],
    silver_counts: Counter[tuple[str, str, str]],
) -> list[tuple[_ReadingKey, int]]:
    """Return the readings in `weights` with their priors, the most probable first."""
    weight_scale = 0.5 + _MIN_DICTIONARY_PSEUDOCOUNT / (sum(weights.values()) or 1)
    # Silver text has no lemmas, so its count of a tag goes to the most probable lemma.
    ranked_keys = sorted(weights, key=lambda key: (-gold_counts[key] - weight_scale * weights[key], key))
    key_by_tag = {key[1:]: key for key in reversed(ranked_keys)}
    counts = {key: gold_counts[key] + (key_by_tag[key[1:]] == key) * silver_counts[word, *key[1:]] for key in weights}
    # Subtracting one occurrence gives a training token the prior that it would have in unseen text.
    estimates = {key: max(counts[key] - 1, 0) + weight_scale * weights[key] for key in ranked_keys}
    total = sum(estimates.values()) or 1
    common_word_total = sum(estimate for key, estimate in estimates.items() if key.pos != "PROPN") or 1
    offset = PRIOR_BUCKET_COUNT * (sum(counts.values()) <= _MIN_WORD_FREQUENCY)
    return [
        (key, offset + int(64.5 * estimate / (total if key.pos == "PROPN" else common_word_total)).bit_length())
        for key, estimate in sorted(estimates.items(), key=lambda item: -item[1])
    ]


def _collect_irregular_forms(paradigms: Sequence[Paradigm]) -> dict[str, dict[str, list[str]]]:
    """Return the forms that `generate_regular_forms` does not produce, by part of speech and lemma."""
    irregular_forms: dict[str, dict[str, list[str]]] = defaultdict(dict)
    for paradigm in paradigms:
        forms = {form for slot_forms in paradigm.forms.values() for form in slot_forms} - {paradigm.lemma}
        if (
            forms
            and paradigm.lemma.islower()
            and (forms := forms - set(generate_regular_forms(paradigm.lemma, paradigm.pos)))
        ):
            irregular_forms[paradigm.pos][paradigm.lemma] = sorted(forms)
    return dict(irregular_forms)
