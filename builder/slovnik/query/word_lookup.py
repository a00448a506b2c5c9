"""Maps words in user input to the word ids of the corpus."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import chain

from slovnik.core.arrays import Mask
from slovnik.core.columns import is_in
from slovnik.core.identity import normalize_text
from slovnik.core.language import Language
from slovnik.core.tags import Tag
from slovnik.corpus.store import Corpus
from slovnik.nlp.sentence_splitter import split_sentences
from slovnik.runtime.settings import Thresholds


@lru_cache(maxsize=100_000)
def tokenize_text(text: str, language: Language) -> tuple[str, ...]:
    if text.isalpha():
        return (text,)
    sentences = split_sentences([text], language)
    return tuple(sentences.spellings[form] for form in sentences.form)


def get_readings(word: str, language: Language) -> list[tuple[str, Tag]]:
    """Return the lemmas and tags that the morphology allows for `word`. Guessed lemmas are omitted."""
    morphology = language.morphology
    return [
        (lemma, tag)
        for lemma, tag, prior in morphology.get_readings(word.replace("\u0301", ""))
        if (tag.pos != "PROPN" or not word.islower()) and not (morphology.is_guessed_lemma(word, (lemma, tag, prior)))
    ]


def find_word_ids(corpus: Corpus, spellings: Sequence[str]) -> dict[str, list[int]]:
    """Map each of `spellings` to the ids of the words that have it as a lemma, then of those that have it as a form."""
    normalized_spellings = set(map(normalize_text, spellings))
    ids_by_spelling: dict[str, list[int]] = defaultdict(list)
    lemmas = corpus.words[corpus.words["folded"].isin(normalized_spellings)]
    lemmas = lemmas.sort_values("frequency", ascending=False, kind="stable")
    forms = corpus.forms.loc[corpus.forms["folded"].isin(normalized_spellings), ["folded"]]
    inflections = corpus.inflections[corpus.inflections["form"].isin(forms.index)].join(forms, on="form")
    inflections = inflections.sort_values("frequency", ascending=False, kind="stable")
    for table, word_ids in ((lemmas, lemmas.index), (inflections, inflections["word"])):
        for spelling, word_id in zip(table["folded"], word_ids, strict=True):
            ids_by_spelling[spelling].append(word_id)
    return {spelling: list(dict.fromkeys(ids_by_spelling[normalize_text(spelling)])) for spelling in spellings}


def find_candidate_word_ids(corpus: Corpus, tokens: Collection[str]) -> dict[str, list[int]]:
    """Map each of `tokens` to the ids of the words that it can be a form of, even if `corpus` lacks that form."""
    lemmas = {token: [lemma for lemma, _ in get_readings(token, corpus.language)] for token in tokens}
    ids_by_spelling = find_word_ids(corpus, [*tokens, *chain.from_iterable(lemmas.values())])
    normalized_lemmas = corpus.words["folded"].array
    ids_by_token = {}
    for token in tokens:
        lemma_ids = [
            word_id
            for lemma in lemmas[token]
            for word_id in ids_by_spelling[lemma]
            if normalized_lemmas[word_id] == normalize_text(lemma)
        ]
        ids_by_token[token] = list(dict.fromkeys(ids_by_spelling[token] + lemma_ids))
    return ids_by_token


def match_stop_words(corpus: Corpus, thresholds: Thresholds) -> Mask:
    """Return a mask, indexed by word id, of the words whose lemma is in `thresholds.stop_words`."""
    return is_in(corpus.words["folded"], list(map(normalize_text, thresholds.stop_words)))
