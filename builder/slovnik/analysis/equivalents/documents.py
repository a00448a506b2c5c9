"""Pairs each document with its translation by name."""

import re
from pathlib import PurePosixPath

import numpy as np
import pandas as pd

from slovnik.corpus.store import Corpus


def pair_documents(source: Corpus, target: Corpus) -> pd.DataFrame:
    """Return the columns source and target: document ids, with -1 for a source document that has no translation.

    A subcorpus of `target` translates the subcorpus of `source` with the same name. If no names are shared, `target`
    translates all of `source`. Exact names pair first, then names without the file type and the language code, and
    then the only documents of two subcorpora.
    """
    has_shared_names = not set(source.names).isdisjoint(target.names)
    language_codes = (source.language.code, target.language.code)
    source_keys, target_keys = (_build_keys(corpus, has_shared_names, language_codes) for corpus in (source, target))
    source_keys = source_keys[source_keys["corpus"].isin(target_keys["corpus"])]
    pairs = pd.Series(-1, source_keys.index)
    for key_columns in (["corpus", "name"], ["corpus", "stem"], ["only_document_of"]):
        source_candidates, target_candidates = (
            keys[key_columns].dropna().drop_duplicates(keep=False).reset_index(names=name)
            for name, keys in (
                ("source", source_keys[pairs < 0]),
                ("target", target_keys[~target_keys.index.isin(pairs)]),
            )
        )
        matches = source_candidates.merge(target_candidates, on=key_columns)
        pairs[matches["source"].to_numpy()] = matches["target"].to_numpy()
    return pd.DataFrame({"source": pairs.index, "target": pairs.to_numpy()}, dtype=np.int64)


def _build_keys(corpus: Corpus, has_shared_names: bool, language_codes: tuple[str, str]) -> pd.DataFrame:
    documents = corpus.documents
    corpus_names = pd.Series(np.array(corpus.names)[documents["corpus"]] if has_shared_names else "", documents.index)
    code_pattern = re.compile(rf"(?<![^\W_])(?:{'|'.join(language_codes)})(?:[-_][A-Z]{{2}})?(?![^\W_])", re.IGNORECASE)
    stem_by_file = {
        file: "/".join(re.findall(r"[^\W_]+", code_pattern.sub("", file.removesuffix(PurePosixPath(file).suffix))))
        for file in documents["file"].unique()
    }
    stems = [
        stem_by_file[file].casefold() + name.removeprefix(file)
        for file, name in zip(documents["file"], documents["name"], strict=True)
    ]
    return pd.DataFrame(
        {
            "corpus": corpus_names,
            "name": documents["name"],
            "stem": stems,
            "only_document_of": corpus_names.mask(corpus_names.duplicated(keep=False)),
        }
    )
