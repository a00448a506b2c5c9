"""The YAML resources that every language directory contains. Each module here is the schema of the file of its name."""

from pathlib import Path

from pydantic import BaseModel

from slovnik.core.resources.base import load_resource
from slovnik.core.resources.checker import CheckerRules
from slovnik.core.resources.citation import CitationRules
from slovnik.core.resources.collocations import SketchGrammar
from slovnik.core.resources.credits import Credits
from slovnik.core.resources.definitions import DefinitionRules
from slovnik.core.resources.examples import ExampleRules
from slovnik.core.resources.glossary import GlossaryLabels
from slovnik.core.resources.grammar_labels import GrammarLabels
from slovnik.core.resources.interface import InterfaceText
from slovnik.core.resources.lemma_variants import LemmaVariantRules
from slovnik.core.resources.noun_phrases import NounPhraseRules
from slovnik.core.resources.phrases import PhraseRules
from slovnik.core.resources.profiles import ProfileRules
from slovnik.core.resources.relations import RelationRules
from slovnik.core.resources.review import ReviewText
from slovnik.core.resources.search import SearchRules
from slovnik.core.resources.similarity import SimilarityRules
from slovnik.core.resources.slots import SlotRules
from slovnik.core.resources.splitting import SplittingRules
from slovnik.core.resources.termbase import TermbaseLabels
from slovnik.core.resources.terms import TermRules
from slovnik.core.resources.variants import VariantRules
from slovnik.core.resources.words import WordRules

INTERFACE_RESOURCE_NAMES = ("interface", "grammar_labels", "review", "glossary", "termbase")


class ResourceFile[Schema: BaseModel]:
    """Descriptor that loads and validates `<attribute name>.yml` on first access."""

    def __init__(self, schema: type[Schema]) -> None:
        self.schema = schema

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, resources: "Resources", owner: type) -> Schema:
        directory = resources.interface_directory if self.name in INTERFACE_RESOURCE_NAMES else resources.directory
        resource = load_resource(directory / f"{self.name}.yml", self.schema)
        setattr(resources, self.name, resource)
        return resource


class Resources:
    splitting = ResourceFile(SplittingRules)
    lemma_variants = ResourceFile(LemmaVariantRules)
    words = ResourceFile(WordRules)
    examples = ResourceFile(ExampleRules)
    citation = ResourceFile(CitationRules)
    noun_phrases = ResourceFile(NounPhraseRules)
    collocations = ResourceFile(SketchGrammar)
    slots = ResourceFile(SlotRules)
    phrases = ResourceFile(PhraseRules)
    terms = ResourceFile(TermRules)
    definitions = ResourceFile(DefinitionRules)
    relations = ResourceFile(RelationRules)
    profiles = ResourceFile(ProfileRules)
    similarity = ResourceFile(SimilarityRules)
    variants = ResourceFile(VariantRules)
    checker = ResourceFile(CheckerRules)
    search = ResourceFile(SearchRules)
    interface = ResourceFile(InterfaceText)
    grammar_labels = ResourceFile(GrammarLabels)
    credits = ResourceFile(Credits)
    review = ResourceFile(ReviewText)
    glossary = ResourceFile(GlossaryLabels)
    termbase = ResourceFile(TermbaseLabels)

    def __init__(self, directory: Path, interface_directory: Path | None = None) -> None:
        """`interface_directory` holds the files of `INTERFACE_RESOURCE_NAMES`, if `directory` does not."""
        self.directory, self.interface_directory = directory, interface_directory or directory
