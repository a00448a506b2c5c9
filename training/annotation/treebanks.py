"""Reading and writing of training treebanks, normalized to one annotation convention."""

import gzip
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from slovnik.core.sentences import Sentences

RETAINED_SUBTYPES = {
    "nsubj:pass",
    "obl:agent",
    "acl:relcl",
    "aux:pass",
    "flat:name",
    "nummod:gov",
    "compound:prt",
    "nmod:poss",
}


class Token(NamedTuple):
    """An annotated token. A missing value is "", or -1 for `head`."""

    form: str
    lemma: str
    pos: str
    features: str
    head: int
    relation: str


Sentence = list[Token]


def read_treebank(path: Path) -> list[Sentence]:
    """Return the sentences of the CoNLL-U file at `path`, which is compressed if its suffix is `.gz`."""
    text = gzip.decompress(path.read_bytes()).decode() if path.suffix == ".gz" else path.read_text("utf-8")
    blocks = ([line.split("\t") for line in block.split("\n")] for block in text.split("\n\n"))
    sentences = ([_parse_token(row) for row in rows if row[0].isdigit()] for rows in blocks)
    return [sentence for sentence in sentences if sentence]


def _parse_token(row: list[str]) -> Token:
    _, form, lemma, pos, _, features, head, relation, *_ = row
    return Token(
        form.replace("\u0301", "").replace("``", '"').replace("''", '"').replace("&#39;&#39;", '"').replace("--", "—")
        or form,
        "" if lemma == "_" else lemma.replace("\u0301", ""),
        pos,
        features.strip("_"),
        int(head) if head.isdigit() else -1,
        relation if relation in RETAINED_SUBTYPES else relation.partition(":")[0],
    )


def write_treebank(sentences: Iterable[Sentence], path: Path) -> None:
    with path.open("w", encoding="utf-8") as file:
        for sentence in sentences:
            for token_id, (form, lemma, pos, features, head, relation) in enumerate(sentence, 1):
                print(
                    token_id,
                    form,
                    lemma or "_",
                    pos,
                    "_",
                    features or "_",
                    head,
                    relation or "_",
                    "_",
                    "_",
                    sep="\t",
                    file=file,
                )
            print(file=file)


def get_sentence_key(sentence: Sentence) -> str:
    """Return a deduplication key for `sentence` that is independent of tokenization, case and punctuation."""
    return "".join(filter(str.isalnum, "".join(token.form for token in sentence).lower()))


def build_sentence_table(sentences: Sequence[Sentence]) -> Sentences:
    index_by_form: dict[str, int] = {}
    form_ids = np.array(
        [index_by_form.setdefault(token.form, len(index_by_form)) for sentence in sentences for token in sentence],
        np.int64,
    )
    bounds = np.cumsum([0, *map(len, sentences)])
    zero_offsets = np.zeros_like(form_ids)
    return Sentences(
        [""] * len(sentences),
        np.arange(len(sentences)),
        bounds,
        list(index_by_form),
        form_ids,
        zero_offsets,
        zero_offsets,
    )
