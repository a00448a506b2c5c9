"""The results of all analyses. Each table is loaded from the cache on first access."""

from dataclasses import dataclass

from slovnik.analysis.results import (
    DefinedTerms,
    Definitions,
    DocumentCounts,
    Equivalents,
    FacetKeywords,
    Phrases,
    Profiles,
    Relations,
    Sketches,
    StressMarks,
    Terms,
    Thesaurus,
    Trends,
    UserPhrases,
    Variants,
    Vectors,
    WordCounts,
)
from slovnik.corpus.store import Corpus
from slovnik.runtime.stages import CachedResult


@dataclass(frozen=True)
class AnalysisResults:
    corpus: Corpus
    words: CachedResult[WordCounts]
    collocations: CachedResult[Sketches]
    phrases: CachedResult[Phrases]
    definitions: CachedResult[Definitions]
    defined_terms: CachedResult[DefinedTerms]
    terms: CachedResult[Terms]
    profiles: CachedResult[Profiles]
    relations: CachedResult[Relations]
    vectors: CachedResult[Vectors]
    thesaurus: CachedResult[Thesaurus]
    variants: CachedResult[Variants]
    stress_marks: CachedResult[StressMarks]
    user_phrases: CachedResult[UserPhrases]
    document_counts: CachedResult[DocumentCounts]
    trends: CachedResult[Trends]
    facet_keywords: CachedResult[FacetKeywords]
    equivalents: CachedResult[Equivalents]
