"""Rebuild the taggers and parsers that ship in builder/slovnik/languages/*/models."""

import argparse
import gc
from pathlib import Path

from slovnik.languages import get_language
from training.annotation.english import train_english
from training.annotation.russian import train_russian


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.annotation", description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"), help="treebanks, corpora and terms")
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"), help="WordNet 3.0 database files")
    parser.add_argument(
        "--work", type=Path, default=Path(".slovnik/training"), help="cache directory for model-labelled text"
    )
    parser.add_argument("--lang", choices=("ru", "en"), help="train only this language")
    arguments = parser.parse_args()
    if not (arguments.data / "treebanks").is_dir():
        parser.error(f"{arguments.data} has no treebanks directory; pass the data directory with --data")
    if arguments.lang != "ru" and not (arguments.wordnet / "data.noun").is_file():
        parser.error(f"{arguments.wordnet} has no data.noun; install WordNet 3.0 and pass its directory with --wordnet")
    gc.disable()  # collections would repeatedly scan millions of tokens, none of which is in a cycle
    if arguments.lang != "en":
        train_russian(arguments.data, get_language("ru").models_directory)
    if arguments.lang != "ru":
        train_english(arguments.data, arguments.wordnet, arguments.work, get_language("en").models_directory)


if __name__ == "__main__":
    main()
