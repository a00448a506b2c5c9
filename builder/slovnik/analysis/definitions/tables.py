"""The definitions stage: extracts definitions and abbreviations from each shard and merges them into tables."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import compress

import numpy as np
import pandas as pd

from slovnik.analysis.definitions.abbreviations import Abbreviation, extract_alias, find_initialisms
from slovnik.analysis.definitions.extraction import ExtractedDefinition
from slovnik.analysis.definitions.plurals import find_plural_terms
from slovnik.analysis.definitions.scoring import (
    MIN_DEFINITION_CONFIDENCE,
    ScoringInputs,
    Shortlist,
    prepare_scoring,
    score_shortlists,
    select_shortlist,
)
from slovnik.analysis.results import Definitions
from slovnik.core.arrays import Floats
from slovnik.corpus.padding import pad_shard
from slovnik.corpus.store import Corpus, Shard
from slovnik.linguistics.citation.lexicon import get_lexicon
from slovnik.linguistics.citation.phrases import get_surface_forms
from slovnik.linguistics.cues import (
    MIN_PUBLISHED_CONFIDENCE,
    Cue,
    match_cues,
    parse_language_cues,
)
from slovnik.linguistics.noun_phrases import Chunks, NounPhrase, build_phrase_citations
from slovnik.query.occurrences import decode_position
from slovnik.runtime.settings import DefinitionSettings
from slovnik.runtime.workers import Workers

MAX_ALTERNATIVES = 5


@dataclass(frozen=True)
class _ShardResult:
    shortlist: Shortlist
    abbreviations: list[Abbreviation]


def find_definitions(corpus: Corpus, settings: DefinitionSettings, workers: Workers) -> Definitions:
    """Extract definitions and abbreviations from `corpus` with the language's cues and `settings.patterns`."""
    inputs = prepare_scoring(corpus, settings, workers)
    alias_cues = parse_language_cues(corpus.language.resources.definitions.aliases, corpus.language)
    shard_results = list(corpus.map_shards(partial(_extract_from_shard, inputs, alias_cues), workers))
    abbreviations = [abbreviation for shard_result in shard_results for abbreviation in shard_result.abbreviations]
    definitions, confidence = score_shortlists([result.shortlist for result in shard_results], inputs, corpus, workers)
    is_definition = confidence >= MIN_DEFINITION_CONFIDENCE
    return Definitions(
        _build_definition_table(list(compress(definitions, is_definition)), confidence[is_definition], corpus, workers),
        _build_abbreviation_table(abbreviations, corpus, workers),
        _build_alternative_table(list(compress(definitions, ~is_definition)), confidence[~is_definition]),
    )


def _extract_from_shard(inputs: ScoringInputs, alias_cues: Sequence[Cue], shard: Shard) -> _ShardResult:
    chunks = Chunks(pad_shard(shard))
    positions = range(shard.first_token, shard.first_token + len(shard))
    abbreviations = list(find_initialisms(chunks))
    initialism_occurrences = {abbreviation.short.occurrence for abbreviation in abbreviations}
    for match in match_cues(alias_cues, chunks, inputs.document_weights, MIN_PUBLISHED_CONFIDENCE):
        if (alias := extract_alias(match)) and alias.short.occurrence not in initialism_occurrences:
            abbreviations.append(alias)
    abbreviations = [item for item in abbreviations if chunks.shard.first_token + item.short.first in positions]
    return _ShardResult(select_shortlist(inputs, chunks, positions), abbreviations)


def _tabulate_definitions(definitions: list[ExtractedDefinition], confidence: Floats) -> pd.DataFrame:
    """Return the columns that `Definitions.definitions` and `Definitions.alternatives` share."""
    columns = {
        "key": [definition.term.key for definition in definitions],
        "definition": [definition.definition for definition in definitions],
        "pattern": [definition.pattern for definition in definitions],
    }
    return pd.DataFrame(columns, dtype="str").assign(
        words=pd.Series([list(definition.term.words) for definition in definitions], dtype=object),
        occurrence=np.array([definition.term.occurrence for definition in definitions], np.int64),
        paired_occurrence=np.array([definition.paired_occurrence for definition in definitions], np.int64),
        confidence=confidence,
    )


def _sort_definitions(table: pd.DataFrame) -> pd.DataFrame:
    """Sort `table` by descending confidence and drop repeated texts.

    Ties are broken by position, because a text defines a term before it refines it.
    """
    table = table.assign(position=decode_position(table["occurrence"]))
    table = table.sort_values(["confidence", "key", "position"], ascending=[False, True, True])
    return table.drop_duplicates(["key", "definition"]).drop(columns="position").reset_index(drop=True)


def _build_alternative_table(definitions: list[ExtractedDefinition], confidence: Floats) -> pd.DataFrame:
    table = _sort_definitions(_tabulate_definitions(definitions, confidence))
    return table.groupby("key").head(MAX_ALTERNATIVES).reset_index(drop=True)


def _build_definition_table(
    definitions: list[ExtractedDefinition], confidence: Floats, corpus: Corpus, workers: Workers
) -> pd.DataFrame:
    terms, broader_terms = (
        [definition.term for definition in definitions],
        [definition.broader for definition in definitions],
    )
    citation_forms = build_phrase_citations(corpus, [*terms, *filter(None, broader_terms)], workers) | {"": ""}
    plural_terms = find_plural_terms(
        corpus, [definition.term for definition in definitions if definition.is_plural], workers
    )
    citation_forms |= build_phrase_citations(corpus, plural_terms, workers, keep_plural=True)
    columns = {"text": [citation_forms[term.key] for term in terms]}
    for relation in ("genus", "whole"):
        keys = [
            definition.broader.key if definition.broader and definition.relation == relation else ""
            for definition in definitions
        ]
        columns |= {relation: keys, f"{relation}_text": [citation_forms[key] for key in keys]}
    table = _tabulate_definitions(definitions, confidence).join(pd.DataFrame(columns, dtype="str"))
    table = table.assign(
        head=np.array([term.head for term in terms], np.int64),
        is_custom=np.array([definition.is_custom for definition in definitions], bool),
        broader_words=pd.Series([list(phrase.words) if phrase else [] for phrase in broader_terms], dtype=object),
        broader_head=np.array([phrase.head if phrase else -1 for phrase in broader_terms], np.int64),
        broader_occurrence=np.array([phrase.occurrence if phrase else -1 for phrase in broader_terms], np.int64),
    )
    return _sort_definitions(table)


def _format_coordination(corpus: Corpus, phrase: NounPhrase) -> str:
    """Return `phrase` with every noun lemmatized if it is a coordination of bare nouns, and otherwise "".

    An example is «сигнализация, централизация и блокировка».
    """
    lexicon = get_lexicon(corpus)
    pos_tags = [lexicon.parts_of_speech[word_id] for word_id in phrase.words]
    is_coordination = re.fullmatch("(NOUN PUNCT )+NOUN CCONJ NOUN", " ".join(pos_tags))
    return " ".join(lexicon.lemmas[word_id] for word_id in phrase.words).replace(" ,", ",") if is_coordination else ""


def _build_abbreviation_table(abbreviations: list[Abbreviation], corpus: Corpus, workers: Workers) -> pd.DataFrame:
    """Build `Definitions.abbreviations` from `abbreviations`, with one row per pair of short and full form."""
    phrases_by_prefix = {
        "": [abbreviation.short for abbreviation in abbreviations],
        "full_": [abbreviation.full for abbreviation in abbreviations],
    }
    citation_forms = build_phrase_citations(
        corpus, phrases_by_prefix[""] + phrases_by_prefix["full_"], workers, keep_plural=True
    )
    citation_forms |= {
        phrase.key: coordination
        for phrase in phrases_by_prefix["full_"]
        if (coordination := _format_coordination(corpus, phrase))
    }
    table = pd.DataFrame()
    for prefix, phrases in phrases_by_prefix.items():
        table[f"{prefix}key"] = pd.Series([phrase.key for phrase in phrases], dtype="str")
        table[f"{prefix}text"] = pd.Series([citation_forms[phrase.key] for phrase in phrases], dtype="str")
        table[f"{prefix}words"] = pd.Series([list(phrase.words) for phrase in phrases], dtype=object)
        table[f"{prefix}head"] = np.array([phrase.head for phrase in phrases], np.int64)
        table[f"{prefix}occurrence"] = np.array([phrase.occurrence for phrase in phrases], np.int64)
    # An initialism keeps its surface form, because its lemma may be wrong: «УМУ» is not a form of «ум».
    surface_forms = pd.Series(get_surface_forms(corpus, table["occurrence"]), dtype="str")
    table["text"] = surface_forms.where(
        surface_forms.str.fullmatch(corpus.language.resources.noun_phrases.initialism), table["text"]
    )
    table["confidence"] = np.array([abbreviation.confidence for abbreviation in abbreviations], float)
    table["frequency"] = table.groupby(["key", "full_key"])["occurrence"].transform("size")
    table = table.sort_values(
        ["confidence", "frequency", "key", "full_key", "occurrence"], ascending=[False, False, True, True, False]
    )
    return table.drop_duplicates(["key", "full_key"]).reset_index(drop=True)
