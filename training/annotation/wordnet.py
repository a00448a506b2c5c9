"""Reading of the one-word lemmas in the WordNet 3.0 database files, with their frequencies and classes."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

_FILE_NAMES = {"NOUN": "noun", "VERB": "verb", "ADJ": "adj", "ADV": "adv"}
_SENSE_KEY_TYPES = {"n": 1, "v": 2, "a": 3, "r": 4, "s": 5}
_LEMMA_PATTERN = re.compile(r"[A-Za-z]+(?:['-][A-Za-z]+)*")
_FRAME_CLASSES = {
    "intransitive": {1, 2, 3, 4, 12, 13, 22, 23, 27},
    "transitive": {8, 9, 10, 11, 15, 16, 17, 18, 19, 20, 21, 30, 31},
    "predicative": {5, 6, 7},
    "ditransitive": {14},
    "infinitive": {24, 25, 28, 32, 33, 35},
    "clause": {26, 29, 34},
}
"""The numbers of WordNet's verb frames, by the complement that they take."""
_MIN_FRAME_SHARE = 0.2


@dataclass
class WordNetLemma:
    frequency: int = 0
    """The number of tagged occurrences in WordNet's semantic concordance."""
    sense_weight: int = 0
    """`frequency` plus the number of senses."""
    class_weights: Counter[str] = field(default_factory=Counter)
    """The `sense_weight` by lexicographer file or, for a verb, by frame class."""
    is_instance: bool = True
    """Whether every sense is an individual, such as a person or a city."""


def get_word_class(lemma: WordNetLemma, pos: str) -> str:
    """Return the usual complements of a verb, or the commonest lexicographer file of another word."""
    if pos != "VERB":
        return lemma.class_weights.most_common(1)[0][0]
    min_weight = _MIN_FRAME_SHARE * lemma.sense_weight
    return "+".join(name for name in _FRAME_CLASSES if lemma.class_weights[name] >= min_weight)


def read_wordnet_lemmas(directory: Path) -> dict[tuple[str, str], WordNetLemma]:
    """Return the lemmas in `directory` by spelling and part of speech. Cardinal numerals are `NUM`."""
    sense_counts: Counter[str] = Counter()
    for sense_key, _, count_text in map(str.split, (directory / "cntlist.rev").read_text("utf-8").splitlines()):
        sense_counts[sense_key.rsplit(":", 2)[0]] += int(count_text)
    lemmas: dict[tuple[str, str], WordNetLemma] = defaultdict(WordNetLemma)
    for pos, name in _FILE_NAMES.items():
        synsets = list(_read_synsets(directory / f"data.{name}"))
        cardinal_offsets = {fields[0] for fields in synsets if pos == "ADJ" and fields[2:5:2] == ["a", "cardinal"]}
        for fields in synsets:
            words_end = 4 + 2 * int(fields[3], 16)
            pointers_end = words_end + 1 + 4 * int(fields[words_end])
            pointer_symbols, pointer_targets = (fields[words_end + start : pointers_end : 4] for start in (1, 2))
            frames = set(map(int, fields[pointers_end + 2 :: 3]))
            classes = [name for name, numbers in _FRAME_CLASSES.items() if frames & numbers] or [fields[1]]
            is_cardinal = fields[2] == "s" and not cardinal_offsets.isdisjoint(pointer_targets)
            for word, lexical_id in zip(fields[4:words_end:2], fields[5:words_end:2], strict=True):
                spelling = word.partition("(")[0]
                if _LEMMA_PATTERN.fullmatch(spelling):
                    sense_key = f"{spelling.lower()}%{_SENSE_KEY_TYPES[fields[2]]}:{fields[1]}:{int(lexical_id, 16):02}"
                    count = sense_counts.pop(sense_key, 0)
                    lemma = lemmas[spelling, "NUM" if is_cardinal else pos]
                    lemma.frequency += count
                    lemma.sense_weight += count + 1
                    lemma.class_weights.update(dict.fromkeys(classes, count + 1))
                    lemma.is_instance &= "@i" in pointer_symbols
    return dict(lemmas)


def read_wordnet_exceptions(directory: Path) -> dict[tuple[str, str], list[str]]:
    """Return the irregular forms in `directory` by lemma and part of speech."""
    forms = defaultdict(list)
    for pos, name in _FILE_NAMES.items():
        for form, *lemmas in map(str.split, (directory / f"{name}.exc").read_text("utf-8").splitlines()):
            for lemma in lemmas:
                if lemma != form and _LEMMA_PATTERN.fullmatch(form):
                    forms[lemma, pos].append(form)
    return dict(forms)


def _read_synsets(path: Path) -> Iterator[list[str]]:
    """Yield the fields of each synset in the data file at `path`, without its gloss."""
    return (line.partition(" | ")[0].split() for line in path.read_text("utf-8").splitlines() if line[0] != " ")
