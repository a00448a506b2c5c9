"""Syntactic variants of terms: «дисковый контроллер» and «контроллер диска»."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np

from slovnik.analysis.results import Terms
from slovnik.analysis.variants.pairs import VariantForm, VariantPair, format_selector, sort_by_frequency
from slovnik.analysis.variants.usage import count_usage
from slovnik.core.arrays import Ints, Mask
from slovnik.core.identity import build_entry_key
from slovnik.corpus.store import Corpus, Shard
from slovnik.linguistics.citation.phrases import build_citation_forms
from slovnik.linguistics.orthography import get_orthography
from slovnik.query.sequences import find_sequences
from slovnik.runtime.workers import Workers

Phrase = tuple[int, ...]

MIN_TERM_FIT, MIN_PHRASE_FIT = -0.3, 1.0
"""A non-term needs a higher context fit, as its sense may depend on its syntax: «мужской голос», «голос мужа»."""
MAX_SMALL_CORPUS_CANDIDATES = 50
"""With at most this many candidate pairs, the corpus is too small for the ranker, so all are treated as terms."""
MIN_VARIANT_RATIO = 0.02
MIN_TERMHOOD = 0.3


def iter_term_variants(corpus: Corpus, terms: Terms, workers: Workers) -> Iterator[VariantPair]:
    paraphrases = _generate_paraphrases(corpus, terms)
    if not paraphrases:
        return
    phrases = sorted({phrase for pair in paraphrases for phrase in pair})
    item_by_phrase = {phrase: item_id for item_id, phrase in enumerate(phrases)}
    is_postposed = np.isin(np.arange(len(phrases)), [item_by_phrase[phrase] for _, phrase in paraphrases])
    counts, contexts = count_usage(corpus, partial(find_phrases, phrases, is_postposed), len(phrases), workers)
    frequency = counts.by_corpus.sum(axis=1)
    accepted_terms = {tuple(word_ids) for word_ids in terms.terms.loc[terms.terms["is_term"], "words"]}
    item_pairs = []
    for pair in paraphrases:
        rare_id, frequent_id = sorted(map(item_by_phrase.__getitem__, pair), key=frequency.__getitem__)
        is_term = len(paraphrases) <= MAX_SMALL_CORPUS_CANDIDATES or not accepted_terms.isdisjoint(pair)
        is_term &= frequency[rare_id] >= MIN_VARIANT_RATIO * frequency[frequent_id]
        min_frequency, min_fit = (1, MIN_TERM_FIT) if is_term else (2, MIN_PHRASE_FIT)
        if frequency[rare_id] >= min_frequency and contexts.compute_context_fit(rare_id, frequent_id) > min_fit:
            item_pairs.append((rare_id, frequent_id))
    item_ids = sorted({item_id for item_pair in item_pairs for item_id in item_pair})
    texts = build_citation_forms(corpus, [[int(counts.example[item_id])] for item_id in item_ids], workers)
    lemmas, term_text_by_key = corpus.words["lemma"].array, terms.terms.set_index("key")["text"]
    forms = {}
    for item_id, text in zip(item_ids, texts, strict=True):
        key = build_entry_key((lemmas[word_id] for word_id in phrases[item_id]), "NOUN")
        selector = format_selector("postposed_phrase" if is_postposed[item_id] else "phrase", phrases[item_id])
        forms[item_id] = VariantForm(key, term_text_by_key.get(key, text), counts.by_corpus[item_id], selector)
    for rare_id, frequent_id in item_pairs:
        context_fit = contexts.compute_context_fit(rare_id, frequent_id)
        yield VariantPair(*sort_by_frequency(forms[rare_id], forms[frequent_id]), "term", context_fit)


def _generate_paraphrases(corpus: Corpus, terms: Terms) -> list[tuple[Phrase, Phrase]]:
    """Return pairs of a premodified phrase and its postmodified paraphrase, at least one of them a term candidate."""
    rules = corpus.language.resources.variants.terms
    linkers = [(word_id,) for word_id, key in enumerate(corpus.words["key"].tolist()) if key == rules.link]
    nouns_by_modifier, modifiers_by_noun = defaultdict(list), defaultdict(list)
    for modifier_id, noun_id in _iter_modifier_noun_pairs(corpus):
        nouns_by_modifier[modifier_id].append(noun_id)
        modifiers_by_noun[noun_id].append(modifier_id)
    table = terms.terms[(terms.terms["learned"] >= MIN_TERMHOOD) & (terms.terms["pos"] == "NOUN")]
    paraphrases = set()
    for linker in linkers if rules.link else [()]:
        for word_ids, head_id in zip(table["words"].tolist(), table["head"].tolist(), strict=True):
            phrase = tuple(map(int, word_ids))
            if len(phrase) == 2 and phrase[1] == head_id:
                paraphrases |= {(phrase, (head_id, *linker, noun_id)) for noun_id in nouns_by_modifier[phrase[0]]}
            elif phrase[:-1] == (head_id, *linker):
                paraphrases |= {((modifier_id, head_id), phrase) for modifier_id in modifiers_by_noun[phrase[-1]]}
    return sorted(paraphrases)


def _iter_modifier_noun_pairs(corpus: Corpus) -> Iterator[tuple[int, int]]:
    """Yield the word ids of each premodifier and of the postposed noun that it can replace: «дисковый», «диск»."""
    rules = corpus.language.resources.variants.terms
    lemmas, pos_by_word = corpus.words["folded"].tolist(), corpus.words["pos"].tolist()
    noun_ids = [word_id for word_id, pos in enumerate(pos_by_word) if pos == "NOUN"]
    if not rules.suffixes:
        yield from zip(noun_ids, noun_ids, strict=True)
        return
    orthography, nouns_by_stem = get_orthography(corpus.language), defaultdict(list)
    for noun_id in noun_ids:
        nouns_by_stem[re.sub(rules.noun_endings, "", lemmas[noun_id])].append(noun_id)
    suffixes = rules.suffixes.split()
    adverbs = {lemma for lemma, pos in zip(lemmas, pos_by_word, strict=True) if pos == "ADV"}
    for word_id, lemma in enumerate(lemmas):
        # An adjective with a derived adverb is qualitative, not relational: «законный» does not mean «закона».
        if pos_by_word[word_id] == "ADJ" and (stem := orthography.get_stem(lemma)) + rules.adverb_suffix not in adverbs:
            for root in {stem.removesuffix(suffix) for suffix in suffixes if stem.endswith(suffix)}:
                alternants = (root[:-1] + letter for letter in rules.consonant_alternations.get(root[-1:], ""))
                for noun_stem in {root, *alternants}:
                    yield from ((word_id, noun_id) for noun_id in nouns_by_stem.get(noun_stem, ()))


def find_phrases(phrases: Sequence[Phrase], is_postposed: Mask, shard: Shard) -> tuple[Ints, Ints, Ints]:
    """Find `phrases`. Where `is_postposed`, the last word must depend on the first and not govern the next token."""
    matches = find_sequences(phrases, shard)
    first, last = matches.first, matches.last
    cases = shard.corpus.tags.reindex(columns=["Case"], fill_value="")["Case"]
    has_modifier_case = np.asarray(cases.isin(("Gen", "")))[shard.tag[last]]
    governs_next_token = (shard.head.take(last + 1, mode="clip") == last) & (last + 1 < len(shard))
    is_complete = (shard.head[last] == first) & ~governs_next_token & has_modifier_case
    keep_mask = ~is_postposed[matches.sequence] | is_complete
    return matches.sequence[keep_mask], first[keep_mask], last[keep_mask]
