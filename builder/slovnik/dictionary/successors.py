"""Finds the candidate that replaces an entry of an earlier build, whose lemma or part of speech has since changed.

Only the old key is available, because another version of the annotator may have produced it.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import islice, product

import pandas as pd

from slovnik.core.columns import is_in
from slovnik.core.identity import FROZEN, build_entry_key, get_key_pos, get_key_words, normalize_text
from slovnik.corpus.lexicon import is_lexicon_lemma
from slovnik.corpus.store import Corpus
from slovnik.dictionary.candidates import strip_pos

MAX_LEMMA_COMBINATIONS = 64


def find_successors(keys: Iterable[str], corpus: Corpus, candidates: pd.DataFrame) -> dict[str, str]:
    """Map each of `keys` that has a successor to the key of that candidate, which may be unpublished."""
    key_index = pd.Index(sorted(set(keys) - {""}), dtype="str")
    is_candidate = is_in(key_index, candidates.index)
    return _find_retagged_candidates(key_index[is_candidate], candidates) | _find_replacements(
        key_index[~is_candidate].tolist(), corpus, candidates
    )


def find_word_successors(keys: Iterable[str], corpus: Corpus) -> dict[str, str]:
    """Map each one-word key in `keys`, none of which may be in `corpus`, to the word that now has its occurrences.

    Unless it is in `corpus.replacements`, a lemma of the lexicon has a successor only under another part of speech:
    «пила» never becomes «пить».
    """
    language, spellings_by_key = corpus.language, {}
    for key in keys:
        lemma, pos = get_key_words(key)[0], get_key_pos(key)
        stems = language.inflection.generate_stems(normalize_text(lemma), pos)
        forms = {normalize_text(lemma), *(stem.text + ending for stem in stems for ending in stem.endings)}
        spellings_by_key[key] = set() if is_lexicon_lemma(lemma, pos, language) else forms
    if not spellings_by_key:
        return {}
    words = corpus.words[is_in(corpus.words["lemma"].str.lower(), [get_key_words(key)[0] for key in spellings_by_key])]
    words = words.sort_values("frequency", kind="stable")
    keys_by_lemma = dict(zip(strip_pos(words["key"]), words["key"], strict=True))
    counts_by_spelling = _count_keys_by_spelling(set().union(*spellings_by_key.values()), corpus)
    successors = {}
    for key, spellings in spellings_by_key.items():
        counts: dict[str, int] = defaultdict(int)
        for other_key, frequency in (pair for text in sorted(spellings) for pair in counts_by_spelling.get(text, ())):
            counts[other_key] += frequency
        if successor := keys_by_lemma.get(get_key_words(key)[0]) or max(counts, key=counts.__getitem__, default=""):
            successors[key] = successor
    replacements = corpus.replacements[is_in(corpus.replacements["old"], list(spellings_by_key))]
    return successors | dict(zip(replacements["old"], replacements["new"], strict=True))


def resolve_chains(renamed_keys: Mapping[str, str], live_keys: Mapping[str, object]) -> dict[str, str]:
    """Map each key of `renamed_keys` to the first of its transitive successors in `live_keys`, or else to the last."""
    resolved_keys = {}
    for key, successor in renamed_keys.items():
        visited_keys = {key}
        while successor not in live_keys and successor in renamed_keys and successor not in visited_keys:
            visited_keys.add(successor)
            successor = renamed_keys[successor]
        resolved_keys[key] = successor
    return resolved_keys


def _count_keys_by_spelling(spellings: set[str], corpus: Corpus) -> dict[str, list[tuple[str, int]]]:
    """Map each of the normalized `spellings` in `corpus` to the word key and frequency of each of its inflections."""
    rows = corpus.inflections[is_in(corpus.forms["folded"], list(spellings))[corpus.inflections["form"]]]
    texts, keys = corpus.forms["folded"].take(rows["form"]), corpus.words["key"].take(rows["word"])
    counts = defaultdict(list)
    for text, key, frequency in zip(texts, keys, rows["frequency"].tolist(), strict=True):
        counts[text].append((key, frequency))
    return counts


def _find_retagged_candidates(keys: pd.Index, candidates: pd.DataFrame) -> dict[str, str]:
    """Map each unpublishable candidate in `keys` to a publishable one with the same lemmas.

    Proper nouns are excluded, because the name «Лев» is not the noun «лев».
    """
    is_publishable = candidates["is_eligible"] & candidates["is_within_thresholds"]
    keys = keys[~is_in(keys, candidates.index[is_publishable]) & ~keys.str.endswith("/PROPN")]
    if keys.empty:
        return {}
    keys_by_lemmas = _index_by_lemmas(candidates[is_publishable])
    return {key: keys_by_lemmas[lemmas] for key in keys if (lemmas := key.rpartition("/")[0]) in keys_by_lemmas}


def _find_replacements(keys: list[str], corpus: Corpus, candidates: pd.DataFrame) -> dict[str, str]:
    """Return the successors of `keys`, none of which is a candidate."""
    successors = find_word_successors([key for key in keys if " " not in key], corpus)
    phrase_keys = [key for key in keys if " " in key]
    if not phrase_keys:
        return successors
    phrases = candidates[candidates["word"] < 0]
    keys_by_lemmas = _index_by_lemmas(phrases)
    alternatives = _find_lemma_alternatives({word for key in phrase_keys for word in get_key_words(key)}, corpus)
    for key in phrase_keys:
        lemmas = get_key_words(key)
        options = [[lemma] if get_key_pos(key) == FROZEN else alternatives[lemma] for lemma in lemmas]
        texts = map(" ".join, islice(product(*options), MAX_LEMMA_COMBINATIONS))
        if successor := next((keys_by_lemmas[text] for text in texts if text in keys_by_lemmas), ""):
            successors[key] = successor
    return successors


def _find_lemma_alternatives(lemmas: set[str], corpus: Corpus) -> dict[str, list[str]]:
    """Map each of `lemmas` to itself and the lemmas that may have replaced it. Its part of speech is unknown."""
    alternatives = {lemma: [lemma] for lemma in lemmas}
    absent_lemmas = sorted(lemmas.difference(corpus.words["lemma"].str.lower()))
    keys = [build_entry_key([lemma], pos) for lemma in absent_lemmas for pos in ("NOUN", "ADJ", "VERB")]
    for key, successor in find_word_successors(keys, corpus).items():
        alternatives[get_key_words(key)[0]].append(get_key_words(successor)[0])
    for text, counts in _count_keys_by_spelling(lemmas, corpus).items():
        alternatives[text] += [get_key_words(key)[0] for key, _ in counts]
    return {lemma: list(dict.fromkeys(options)) for lemma, options in alternatives.items()}


def _index_by_lemmas(candidates: pd.DataFrame) -> dict[str, str]:
    """Map the lemmas of `candidates` to the key with the highest priority that has them."""
    keys = candidates.index.to_series()[::-1]
    return dict(zip(strip_pos(keys).tolist(), keys.tolist(), strict=True))
