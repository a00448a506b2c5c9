"""Rebuild the English word classes of the term ranker: python -m training.terms.wordnet /usr/share/wordnet"""

import argparse
import gzip
import json
import re
from collections.abc import Iterator
from pathlib import Path

from slovnik.languages import get_language

NOUN_CLASS_BY_FILE_NUMBER = {
    file_number: name
    for name, file_numbers in {
        "natural": (5, 8, 13, 17, 20, 27),
        "artifact": (6, 15, 21, 25),
        "social": (14, 18),
        "event": (4, 11, 19, 22, 26),
        "measure": (7, 23, 24, 28),
    }.items()
    for file_number in file_numbers
}
"""Groups WordNet's lexicographer files: noun.animal is 5, noun.body is 8, and so on."""
MIN_POLYSEMOUS_SENSES = 4


def read_records(path: Path) -> Iterator[list[str]]:
    """Yield the fields of each line of an index or data file, without the licence header and the glosses."""
    return (line.partition("|")[0].split() for line in path.read_text("ascii").splitlines() if line[0] != " ")


def build_word_classes(directory: Path) -> dict[str, list[str]]:
    """Map each class to its sorted members. A word is classified by its first sense."""
    members: dict[str, set[str]] = {}
    for part_of_speech in ("noun", "adj"):
        synsets = {record[0]: record for record in read_records(directory / f"data.{part_of_speech}")}
        for lemma, _, sense_count, *fields in read_records(directory / f"index.{part_of_speech}"):
            synset = synsets[fields[-int(sense_count)]]
            if "@i" in synset:  # an instance: a person, a place or an event
                continue
            text = re.sub("[-_]", " ", lemma)
            if " " in text:
                names = ["compound"] * (part_of_speech == "noun")
            elif part_of_speech == "adj":
                names = ["classifying" if synset[1] == "01" else "descriptive"]
            else:
                names = [NOUN_CLASS_BY_FILE_NUMBER.get(int(synset[1]), "abstract")]
                names += ["polysemous"] * (int(sense_count) >= MIN_POLYSEMOUS_SENSES)
            for name in names:
                members.setdefault(name, set()).add(text)
    return {name: sorted(words) for name, words in sorted(members.items())}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("directory", type=Path, help="the database files of WordNet 3.0")
    content = json.dumps(build_word_classes(parser.parse_args().directory), separators=(",", ":"))
    language = get_language("en")
    path = language.models_directory / language.resources.terms.word_class_file
    path.write_bytes(gzip.compress(content.encode(), mtime=0))


if __name__ == "__main__":
    main()
