"""The result type of each analysis. The analyses share only these types. Each field is cached as one file.

These columns have the same meaning in every table:

- key: the entry key, such as «трудовой договор/NOUN».
- text: the citation form.
- word, words: a word id (a row of `Corpus.words`), or the word ids of a phrase.
- occurrence: a token span, encoded by `slovnik.query.occurrences`.
- frequency: the number of occurrences.
- documents, sections: the number of documents and of sections that contain an occurrence.
- by_corpus: the frequency in each of `Corpus.names`.
- examples: up to five of the best occurrences.
"""

from dataclasses import dataclass

import pandas as pd
import pyarrow as pa

from slovnik.core.arrays import Floats, Ints


@dataclass(frozen=True)
class WordCounts:
    counts: pd.DataFrame
    """One row per word, excluding punctuation and symbols: word, frequency, documents, by_corpus, examples."""


@dataclass(frozen=True)
class Collocations:
    pairs: pd.DataFrame
    """One row per collocation, sorted by `order`.

    - head, dependent, preposition: word ids; preposition is -1 if there is none.
    - event_key: a hash of the columns by which its events were grouped; see `hash_pair_keys`.
    - slot_mask: the slots that its text includes and that each counted occurrence fills; see `select_units`.
    - is_alternative: whether a more frequent row has the same words and relation, with another filler of those slots.
    - relation: the relation name, followed by its preposition and case if it has them, separated by colons.
    - text; wording: the most frequent longer phrase that contains the pair, or "".
    - frequency, documents, sections, by_corpus, examples.
    - head_frequency, dependent_frequency, relation_frequency: the marginals and the total of the contingency table.
    - mi, mi3, t_score, log_likelihood, dice, log_dice: the association measures.
    - rank_mi, rank_mi3, rank_t_score, rank_log_likelihood, rank_dice, rank_log_dice, rank_frequency: ranks from 1.
    - typical_of: an index into `Corpus.names`, or -1.
    - head_types, dependent_types, valency, subtype_frequency: statistics that the pairs of a term inherit.
    - score: the probability that a dictionary would print it, or 0 if a word list excludes it.
    - publishable: whether entries may show it without the editor's acceptance.
    - order: the row index.
    """
    funnel: pd.DataFrame
    """One row per filtering step.

    - step: its name. The first row is the unfiltered corpus, and each later row is a setting.
    - pairs: the number of pairs that remain after the step.
    """
    by_document: pa.Table
    """The frequency by document, in no order: item (a row of `pairs`), document, frequency."""


@dataclass(frozen=True)
class Sketches:
    pairs: pd.DataFrame
    """One row per collocation of a word, followed by one per collocation of a multiword term.

    - head, dependent: word ids. A term is represented by its head word.
    - head_member, dependent_member: a word id, or `len(Corpus.words)` plus a row index of `terms`.
    - relation, text, frequency, is_alternative, score, publishable: as in `Collocations.pairs`.
    """
    details: pa.Table
    """More columns for the rows of `pairs`, read from disk only for the rows that are displayed.

    - wording, documents, by_corpus, examples, typical_of, mi, mi3, t_score, log_likelihood, dice, log_dice: as in
      `Collocations.pairs`, as are preposition, event_key and slot_mask.
    - event_term: the row of `terms` that each counted event contains, or -1.
    - whole_term: the row of `terms` that has the text of the pair and supplies its counts, or -1.
    """
    terms: pd.DataFrame
    """One row per multiword term: key, text."""


@dataclass(frozen=True)
class Phrases:
    phrases: pd.DataFrame
    """One row per set phrase, sorted by descending `score`.

    - key, text, words, frequency, documents, sections, by_corpus, examples.
    - kind: a phrase kind of the language's `phrases.yml`.
    - pos: the part of speech of the head, or "" for a frozen phrase.
    - mi: the mutual information of its words.
    - score: the ranking score, from cohesion and dispersion.
    - listed: whether the language lists it as a closed-class phrase.
    - pair: the row of `Sketches.pairs` that supplies its counts, or -1. `adopt_pair_counts` adds this column.
    - phrase: the id of its spans; see `PhraseSpans.phrase`.
    """
    by_document: pa.Table
    """The frequency by document, in no order: item (a row of `phrases`), document, frequency."""


@dataclass(frozen=True)
class Definitions:
    definitions: pd.DataFrame
    """One row per definition. The rows of a term are sorted best first.

    - key, text, words, occurrence: the term; head: the index of its head in `words`.
    - definition: the defining text.
    - paired_occurrence: a token of the other sentence if the text quotes two, otherwise -1.
    - pattern: the name of the cue that matched, or ""; is_custom: whether it is the user's.
    - confidence: the probability that it is a definition.
    - genus, whole: the key of the hypernym and of the holonym, or ""; genus_text, whole_text: their citation forms.
    - broader_words, broader_head, broader_occurrence: words, head and occurrence of the genus or the whole.
    """
    abbreviations: pd.DataFrame
    """One row per pair of an abbreviation and a full form.

    - key, text, words, head, occurrence: the abbreviation, as in `definitions`.
    - full_key, full_text, full_words, full_head, full_occurrence: the full form.
    - confidence: from 0 to 1.
    - frequency: the number of times that the corpus introduces the pair.
    """
    alternatives: pd.DataFrame
    """The best candidates of each term that score too low for `definitions`, best first.

    - key, words, definition, pattern, occurrence, paired_occurrence, confidence: as in `definitions`.
    """


@dataclass(frozen=True)
class DefinedTerms:
    terms: pd.DataFrame
    """One row per defined multiword term: key, text, words, frequency, documents, sections, by_corpus, examples."""


@dataclass(frozen=True)
class UserPhrases:
    phrases: pd.DataFrame
    """One row per phrase that the editor entered and the corpus contains.

    - text: the phrase as entered.
    - key, words, frequency, documents, sections, by_corpus, examples.
    """


@dataclass(frozen=True)
class Terms:
    terms: pd.DataFrame
    """One row per term candidate, sorted by the configured ranker.

    - key, text, pos, words, frequency, documents, sections, by_corpus, examples.
    - head: the word id of the head.
    - learned, c_value, tf_idf, weirdness: the score from each ranker; score: that of the configured ranker.
    - rank_learned, rank_frequency, rank_c_value, rank_tf_idf, rank_weirdness: the rank by each ranker.
    - is_term: whether it qualifies for publication as a term.
    - reasons: the names of the kinds of evidence that it is a term.
    """
    keywords: pd.DataFrame
    """One row per keyword of a document: document (a row of `Corpus.documents`), key, text, score."""
    features: pa.Table
    """The input of the learned ranker: one row per row of `terms`, and one numeric column per model feature."""
    by_document: pa.Table
    """The frequency by document, in no order: item (a row of `terms`), document, frequency. Multiword terms only."""


@dataclass(frozen=True)
class Profiles:
    values: pd.DataFrame
    """One row per value of a grammatical parameter in a slot.

    - subject: "word", "neighbour" or "query"; item: a word id, or the index of a query.
    - slot: 0 for the word itself, -1 and 1 for its neighbors, or the slot number in a query, from 1.
    - pos, hits: the part of speech and the number of the tokens that fill the slot.
    - verdict: "collocation", "colligation", "both", "free" or "too-few".
    - parameter: the parameter name; divergence: that of its distribution in the slot from the corpus distribution.
    - value, frequency: the parameter value and its count in the slot.
    - share, corpus_share, ratio: its relative frequency in the slot and in the corpus, and their ratio.
    - stable: whether the preference for the value is statistically reliable.
    """
    fillers: pd.DataFrame
    """One row per word that fills a slot.

    - subject, item, slot, pos, hits: as in `values`.
    - word, frequency, occurrence: the filler, its count in the slot and an example.
    - ratio: its relative frequency in the slot divided by that in the corpus; score: its ranking score.
    """
    query_slots: pd.DataFrame
    """One row per slot and part of speech of a query, even if `values` has none: item, slot, pos, hits, verdict."""
    government: pd.DataFrame
    """One row per government frame of a word.

    - word, frequency, occurrence; share: the relative frequency of the frame for the word.
    - preposition: a word id, or -1; complement: a case, "Inf" or "".
    """
    grammar: pd.DataFrame
    """One row per word: word, and features (the morphological features that all its tokens have)."""


@dataclass(frozen=True)
class Relations:
    relations: pd.DataFrame
    """One row per semantic relation between two terms.

    - source, target: entry keys; source_text, target_text: their citation forms.
    - relation: "genus", "whole", "synonym" or "cause". The target is the genus, the whole, a synonym or the effect.
    - method: "pattern", "definition", "abbreviation" or "nesting"; pattern: the name of the cue that matched, if any.
    - confidence: the probability that it is right; is_confident: whether that suffices for publication.
    - frequency: the number of sentences that state it, or for nesting the phrase frequency.
    - occurrence: both terms in their best sentence, or only the item if the evidence is a list; -1 for nesting.
    - lead_in: for a list item, the other term in the sentence that introduces the list; otherwise -1.
    """


@dataclass(frozen=True)
class Vectors:
    keys: pd.DataFrame
    """One row per lexical unit: key, text, frequency. It has no word ids, as a preview may reuse older vectors."""
    matrix: Floats
    """The word vector of each row of `keys`."""
    contexts: Floats
    """The context vector of each row of `keys`. All zeros for pretrained vectors, which have none."""


@dataclass(frozen=True)
class Thesaurus:
    units: pd.DataFrame
    """One row per lexical unit.

    - key, text, pos, frequency.
    - attested: whether there is enough evidence to list its neighbors.
    """
    blend: Floats
    """One row per row of `units`. The dot product of two is their similarity in the corpus and in the prior."""
    neighbours: pd.DataFrame
    """One row per neighbor of a unit.

    - key: the unit; neighbour, neighbour_text: the key and the citation form of the neighbor.
    - kind: "interchangeable", "characterising" or "associated".
    - score: the strength of the link.
    - interchangeability: from 0 to 1, high for near-synonyms.
    """
    classes: pd.DataFrame
    """One row per member of a semantic class, the most central first: number (the class id), key, text."""


@dataclass(frozen=True)
class Variants:
    variants: pd.DataFrame
    """One row per variant of a preferred form.

    - preferred, variant: the two spellings.
    - kind: "spelling", "yo", "hyphen", "transliteration", "layout", "typo", "term" or "abbreviation".
    - preferred_key, variant_key: entry keys, which are equal if the annotator gives both spellings one lemma.
    - preferred_frequency, variant_frequency, preferred_by_corpus, variant_by_corpus.
    """
    selectors: pd.DataFrame
    """preferred_selector and variant_selector for each row of `variants`; see `format_selector`."""


@dataclass(frozen=True)
class StressMarks:
    marks: pd.DataFrame
    """One row per distinct stress-marked form in the corpus, sorted by descending frequency.

    - word, frequency.
    - marked, norm: the lowercase form with the stress that the corpus marks, and with the standard stress.
    - verdict: the stress model's classification of `marked` against `norm`.
    """


@dataclass(frozen=True)
class DocumentCounts:
    items: pd.DataFrame
    """One row per word, set phrase, multiword term candidate and publishable collocation.

    - key: "" for a collocation; pair: its row in `Collocations.pairs` and in `Sketches.pairs`, otherwise -1.
    - text, pos, frequency.
    - kind: word, term, phrase or collocation.
    - is_listed: whether it is a candidate for trends and keywords.
    """
    row_starts: Ints
    """With `documents` and `frequencies`, the CSR arrays of a matrix of items by documents."""
    documents: Ints
    frequencies: Ints


@dataclass(frozen=True)
class Trends:
    trends: pd.DataFrame
    """One row per item with a significant trend, the most significant first.

    - item: a row of `DocumentCounts.items`.
    - trend: the log2 ratio of the fitted frequency in the last period to that in the first.
    - p_value: adjusted for multiple comparisons.
    """


@dataclass(frozen=True)
class FacetKeywords:
    keywords: pd.DataFrame
    """The best keywords of each value of each facet, in rank order: field, value, item (as in `Trends`)."""


@dataclass(frozen=True)
class Equivalents:
    pairs: pd.DataFrame
    """One row per equivalent of a word or a term. The best terms come first, each with its best equivalent first.

    - key, text, is_term: the word or the term; text_frequency: its frequency in aligned sentences.
    - language, equivalent: the language code and the citation form of the equivalent.
    - frequency: the number of the aligned occurrences that it translates; score: their weighted share, from 0 to 1.
    - is_confident: whether it qualifies for publication.
    - occurrence: an example; translation: the aligned sentence, as in `Quotations.pieces`.
    """
