"""Readers of the sources of the priors: lemma vectors and dictionary senses."""

import re
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import numpy as np
import pymorphy3
from wordfreq import get_frequency_dict

from slovnik.analysis.similarity.vectors import normalize_vectors
from slovnik.core.arrays import Floats
from slovnik.core.identity import normalize_text

MAX_LEMMAS = 45_000
MAX_RUSSIAN_FORMS = 300_000
RUSSIAN_CONTENT_POS = {"NOUN", "ADJF", "ADJS", "VERB", "INFN", "ADVB", "PRED"}
RUSSIAN_NAME_TAGS = {"Name", "Surn", "Patr"}
MIN_READING_SCORE = 0.2
WORDNET_POS = {"n": "noun", "v": "verb", "a": "adj", "s": "adj", "r": "adv"}

type FormWeights = dict[str, dict[str, float]]
"""Maps each lemma to the weight of each form whose vector it averages."""


@dataclass
class Synset:
    weights: dict[str, float] = field(default_factory=dict)
    """For each lemma, the prominence of this sense among its senses, up to 1."""
    gloss_words: list[str] = field(default_factory=list)
    synonyms: list[str] = field(default_factory=list)
    """The words that form a whole clause of a definition."""
    hypernyms: list[str] = field(default_factory=list)
    """Synset ids, as are `similar_synsets` and `antonyms`."""
    similar_synsets: list[str] = field(default_factory=list)
    antonyms: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class PriorSources:
    lemmas: list[str]
    """In descending order of frequency."""
    pos: list[str]
    """The main part of speech of each lemma, in the tag set of its source."""
    vectors: Floats
    synsets: dict[str, Synset]


def read_russian_sources(directory: Path) -> PriorSources:
    from navec import Navec

    fiction_vectors = _load_spacy_vectors(directory, "ru")
    news_vectors = Navec.load(_find_source(directory, "navec_news_v1_*.tar"))
    analyzer = pymorphy3.MorphAnalyzer()
    frequencies: dict[str, float] = defaultdict(float)
    form_weights: FormWeights = defaultdict(dict)
    for form, frequency in list(get_frequency_dict("ru").items())[:MAX_RUSSIAN_FORMS]:
        if not re.fullmatch("[а-яё]{2,}", form):
            continue
        reading_scores: dict[str, float] = defaultdict(float)
        for reading in analyzer.parse(form):
            if reading.tag.POS in RUSSIAN_CONTENT_POS and not RUSSIAN_NAME_TAGS & reading.tag.grammemes:
                reading_scores[normalize_text(reading.normal_form)] += reading.score
        for lemma, score in reading_scores.items():
            if score >= MIN_READING_SCORE or lemma == form:
                frequencies[lemma] += frequency * score
                form_weights[lemma][form] = frequency**0.5 * score**2
    lemmas = sorted(frequencies, key=lambda lemma: (-frequencies[lemma], lemma))[:MAX_LEMMAS]
    vectors = np.hstack(
        [_average_forms(lemmas, form_weights, get_vector) for get_vector in (fiction_vectors, news_vectors.get)]
    )
    lemmatize = cache(lambda word: normalize_text(analyzer.parse(word)[0].normal_form))
    pos = [str(analyzer.tag(lemma)[0].POS) for lemma in lemmas]
    return PriorSources(lemmas, pos, vectors, _read_wiktionary(_find_source(directory, "wikiwordnet.db"), lemmatize))


def read_english_sources(directory: Path) -> PriorSources:
    synsets = _read_wordnet(_find_source(directory, "data.noun").parent)
    wordnet_lemmas = {lemma for synset in synsets.values() for lemma in synset.weights}
    lemmas = [
        word
        for rank, word in enumerate(get_frequency_dict("en"))
        if re.fullmatch("[a-z]{2,}", word)
        and (word in wordnet_lemmas or (rank < MAX_LEMMAS // 2 and not word.endswith(("s", "ed", "ing"))))
    ][:MAX_LEMMAS]
    for synset in synsets.values():
        synset.gloss_words = [_strip_inflection(word, wordnet_lemmas) for word in synset.gloss_words]
    form_weights = {lemma: {lemma: 1.0, lemma.title(): 0.2} for lemma in lemmas}
    pos_counts: dict[str, Counter[str]] = defaultdict(Counter)
    for synset_id, synset in synsets.items():
        for lemma in synset.weights:
            pos_counts[lemma][synset_id.rstrip("0123456789")] += 1
    pos = [max(pos_counts[lemma], key=pos_counts[lemma].__getitem__, default="noun") for lemma in lemmas]
    return PriorSources(
        lemmas, pos, _average_forms(lemmas, form_weights, _load_spacy_vectors(directory, "en")), synsets
    )


def _find_source(directory: Path, pattern: str) -> Path:
    paths = sorted(directory.rglob(pattern, recurse_symlinks=True))
    if not paths:
        raise SystemExit(f"{directory} has no file matching {pattern}. See docs/development/training.md.")
    return paths[0]


def _load_spacy_vectors(directory: Path, language_code: str) -> Callable[[str], Floats | None]:
    from spacy.strings import hash_string
    from spacy.vectors import Vectors

    path = _find_source(directory, f"{language_code}_core_*_lg-*/vocab/vectors")
    table = Vectors().from_disk(path.parent, exclude=["strings"])
    return lambda form: table[key] if (key := hash_string(form)) in table else None


def _average_forms(lemmas: list[str], form_weights: FormWeights, get_vector: Callable[[str], Floats | None]) -> Floats:
    """Return the normalized weighted mean of the form vectors of each of `lemmas`, or zeros if it has none."""
    sums = [
        sum(
            weight * vector / (np.linalg.norm(vector) + 1e-9)
            for form, weight in form_weights[lemma].items()
            if (vector := get_vector(form)) is not None
        )
        for lemma in lemmas
    ]
    return normalize_vectors(np.array(np.broadcast_arrays(*sums)))


def _strip_inflection(word: str, lemmas: set[str]) -> str:
    candidates = (
        word,
        *(re.sub(f"{ending}$", stem, word) for ending in ("i?e?s", "ed", "ing") for stem in ("e", "", "y")),
    )
    return next((candidate for candidate in candidates if candidate in lemmas), word)


def _read_wordnet(directory: Path) -> dict[str, Synset]:
    synsets: dict[str, Synset] = defaultdict(Synset)
    for pos in dict.fromkeys(WORDNET_POS.values()):
        for line in _read_wordnet_lines(directory / f"index.{pos}"):
            lemma, _, sense_count, *fields = line.split()
            for rank, offset in enumerate(fields[-int(sense_count) :], 1):
                synsets[f"{pos}{offset}"].weights[lemma] = rank**-0.75
        for line in _read_wordnet_lines(directory / f"data.{pos}"):
            header, _, gloss = line.partition(" | ")
            synset, definition = synsets[f"{pos}{header[:8]}"], gloss.partition('"')[0].lower()
            synset.gloss_words = re.findall("[a-z]+", definition)
            synset.synonyms = _find_one_word_clauses(definition)
            targets_by_pointer = {"@": synset.hypernyms, "!": synset.antonyms} | dict.fromkeys(
                "&$^", synset.similar_synsets
            )
            for pointer, offset, target_pos in re.findall(r" ([@!&$^]) (\d{8}) (\w)", header):
                targets_by_pointer[pointer].append(f"{WORDNET_POS[target_pos]}{offset}")
    return dict(synsets)


def _read_wordnet_lines(path: Path) -> Iterator[str]:
    """Yield the lines after the licence header, whose lines are indented."""
    return (line for line in path.read_text("latin-1").splitlines() if not line.startswith(" "))


def _read_wiktionary(path: Path, lemmatize: Callable[[str], str]) -> dict[str, Synset]:
    """Read the database of wiki-ru-wordnet. It does not order senses, so all senses of a lemma have equal weights."""
    with closing(sqlite3.connect(path)) as database:
        senses = database.execute("SELECT synset_id, lemma, definition FROM synsets ORDER BY rowid").fetchall()
        hypernym_pairs = database.execute("SELECT sid, hypersid FROM hypernyms ORDER BY rowid").fetchall()
    sense_counts: Mapping[str, int] = Counter(lemma for _, lemma, _ in senses)
    synsets: dict[str, Synset] = defaultdict(Synset)
    for synset_id, lemma, record in senses:
        markup = record.partition("~ru~")[2].partition("~ru~")[2].partition("{{пример")[0].partition("~")[0]
        markup = re.sub(r"\{\{(?:=|t:=|действие|свойство|состояние)\|([^|}]*)[^}]*}}", r"\1;", markup)
        markup = re.sub(r"\{\{[^}]*}}|\([^)]*\)", "", markup)
        definition = normalize_text(re.sub(r"\[\[([^]|#]*)[^]]*]]\w*", r"\1", markup))
        synset = synsets[str(synset_id)]
        synset.weights[normalize_text(lemma)] = sense_counts[lemma] ** -0.4
        synset.gloss_words += map(lemmatize, re.findall("[а-я]{3,}", definition))
        synset.synonyms += _find_one_word_clauses(definition)
    for synset_id, hypernym_id in hypernym_pairs:
        synsets[str(synset_id)].hypernyms.append(str(hypernym_id))
    return dict(synsets)


def _find_one_word_clauses(definition: str) -> list[str]:
    """Return the words of each semicolon-separated clause of `definition` that is a comma-separated word list."""
    clauses = (clause.strip(" ,.") for clause in definition.split(";"))
    return [word for clause in clauses if re.fullmatch(r"\w+(, \w+)*", clause) for word in clause.split(", ")]
