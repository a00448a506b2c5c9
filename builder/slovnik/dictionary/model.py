"""The data model of a dictionary. The site and the exports render these values without further computation.

Names of relations, categories and kinds are identifiers; their labels are language resources. Users' templates read
the fields, so their names are a public interface.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from slovnik.core.language import Stress

EntryKind = Literal["word", "term", "name", "cliche", "preposition", "conjunction"]
"""A single word, or a multiword entry of one of the other kinds."""
RelatedKind = Literal["broader", "narrower", "whole", "part", "synonym", "cause", "effect"]
"""The role of the related entry relative to the headword."""
TermStatus = Literal["preferred", "admitted", "deprecated"]


class Link(NamedTuple):
    text: str
    id: str = ""
    """The entry id, or "" if `text` has no entry."""


class Source(NamedTuple):
    document: str
    """The id of the document's page."""
    title: str
    author: str
    date: str
    url: str
    section: str
    page: int
    qualifier: str = ""
    """The file name, if another document has the same title, author and date."""


class Example(NamedTuple):
    pieces: tuple[str, ...]
    """The sentence, split so that the pieces at odd indices are highlighted. An omission is marked with «…»."""
    source: Source
    pinned: bool = False

    @property
    def text(self) -> str:
        return "".join(self.pieces)


class Scores(NamedTuple):
    mi: float
    mi3: float
    t_score: float
    log_likelihood: float
    dice: float
    log_dice: float


class Collocation(NamedTuple):
    """A named tuple, like the other high-volume rows, because it is faster to construct than a dataclass."""

    id: str
    text: str
    wording: str
    """The most frequent longer wording, or ""."""
    collocate: Link
    """The other word of the pair."""
    entry: str
    """The id of the entry whose headword is `text`, or ""."""
    frequency: int
    documents: int
    scores: Scores
    typical_of: str
    """The named corpus that it is typical of, or ""."""
    example: Example | None
    """None if the collocation is accepted and all its examples are rejected."""
    reviewed: bool
    rank: int = 0
    """The position of its line by strength among the lines under one heading, from 0."""
    is_featured: bool = False
    """It is among the best lines of a slot that the entry's summary must represent."""
    meaning_group: int = 0
    """Adjacent collocations of a `CollocationGroup` with the same value have collocates of similar meaning."""
    aspect_partner: str = ""
    """The id of the adjacent collocation with the other aspect of the same verb, or "". The perfective is first."""


class CollocationGroup(NamedTuple):
    relation: str
    side: Literal["head", "dependent"]
    """Which member of each pair the headword is."""
    label: str
    """In the language of the interface."""
    collocations: tuple[Collocation, ...]
    total: int
    """The number of collocations before `site.collocations_per_relation` is applied."""
    slot: str = ""
    """The heading that it shares with adjacent groups, or "" if it is shown under `label`."""


@dataclass(frozen=True, slots=True)
class Definition:
    text: str
    quotation: Example | None
    """The source sentence; None when the editor wrote the text."""
    pieces: tuple[Link, ...] = ()
    """The text of a quoted definition, split so that its terms, phrases and infrequent words link to their entries."""


@dataclass(frozen=True, slots=True)
class CorpusFrequency:
    corpus: str
    frequency: int
    per_million: float


class GroupFrequency(NamedTuple):
    label: str
    frequency: int
    per_million: float
    follows_gap: bool
    """Whether a period without documents precedes this one."""


class FacetChart(NamedTuple):
    name: str
    values: tuple[CorpusFrequency, ...]
    """The frequency in the subcorpus of each displayed value."""
    value_count: int
    """The number of values before truncation."""


class WordForm(NamedTuple):
    text: str
    """With its stress mark, where that is known."""
    features: str
    """The inflectional features, in CoNLL-U notation: «Case=Ins|Number=Plur»."""
    frequency: int


@dataclass(frozen=True, slots=True)
class Termhood:
    rank: int
    score: float
    reasons: tuple[str, ...]
    """Plain sentences, in the language of the interface."""


class ProfileValue(NamedTuple):
    value: str
    frequency: int
    share: float
    corpus_share: float
    ratio: float
    stable: bool


class Parameter(NamedTuple):
    name: str
    """A category of Universal Dependencies, or «lemma» or «form»."""
    divergence: float
    values: tuple[ProfileValue, ...]


class Filler(NamedTuple):
    word: Link
    frequency: int
    ratio: float
    score: float


class SlotProfile(NamedTuple):
    slot: int
    """In a query, the position, from 1. Beside a headword, -1 for its left neighbor and 1 for its right."""
    pos: str
    hits: int
    verdict: str
    parameters: tuple[Parameter, ...]
    fillers: tuple[Filler, ...]
    examples: tuple[Example, ...]


class Government(NamedTuple):
    """A government pattern, such as «зависеть от + род.»."""

    preposition: Link | None
    complement: str
    """A case, or «Inf»; "" in a language without cases."""
    frequency: int
    share: float
    example: Example | None
    """None if its sentence is rejected."""


@dataclass(frozen=True, slots=True)
class Related:
    kind: RelatedKind
    target: Link
    method: str
    """pattern, definition, nesting, abbreviation or editor."""
    confidence: float
    evidence: Example | None
    reviewed: bool


class Neighbour(NamedTuple):
    word: Link
    score: float


@dataclass(frozen=True, slots=True)
class Variant:
    text: str
    kind: str
    """preferred, spelling, yo, hyphen, transliteration, layout, typo, term, abbreviation or editor."""
    id: str
    """The id of the variant's entry, or ""."""
    frequency: int
    share: float
    shares_by_corpus: tuple[float, ...]


@dataclass(frozen=True, slots=True)
class MarkedStress:
    """A stress mark that the corpus or the editor put on the word."""

    marked: str
    norm: str
    verdict: str
    """agrees, also-recorded, conflict or unknown."""
    frequency: int
    """0 for a stress that the editor entered."""


class AlignedExample(NamedTuple):
    """A sentence of the corpus with its translation from a parallel text."""

    example: Example
    translation: tuple[str, ...]
    """Split like `Example.pieces`: the pieces at odd indices are the equivalent."""


@dataclass(frozen=True, slots=True)
class Equivalent:
    language: str
    """A language code, or "" if the editor gave none."""
    text: str
    status: TermStatus = "admitted"
    is_automatic: bool = False
    """Found in a parallel text and not accepted by the editor, so `status` is not displayed."""
    frequency: int = 0
    """The number of aligned sentences that attest it."""
    example: AlignedExample | None = None


class Synonym(NamedTuple):
    text: str
    status: TermStatus
    id: str = ""
    """The id of the entry whose headword is `text`, or ""."""


@dataclass(frozen=True, slots=True)
class Sense:
    """A sense that the editor wrote. Its definitions, collocations, examples and relations are among its entry's."""

    number: int
    """From 1, without gaps. `Entry.unassigned` has the number 0."""
    definitions: tuple[Definition, ...] = ()
    subject: str = ""
    usage: str = ""
    note: str = ""
    equivalents: tuple[Equivalent, ...] = ()
    synonyms: tuple[Synonym, ...] = ()
    collocations: tuple[CollocationGroup, ...] = ()
    examples: tuple[Example, ...] = ()
    related: tuple[Related, ...] = ()


@dataclass(frozen=True, slots=True)
class Entry:
    """`definitions`, `collocations`, `examples` and `related` include those of the senses. The other fields do not."""

    id: str
    headword: str
    kind: EntryKind
    pos: str
    """For a phrase, the part of speech of its head; "" for a frozen phrase."""
    frequency: int
    per_million: float
    band: int
    """From 1 (rare) to 5 (very common)."""
    documents: int
    by_corpus: tuple[CorpusFrequency, ...]
    """Empty when there is only one corpus."""
    reviewed: bool = False
    stress: Stress | None = None
    marked_stresses: tuple[MarkedStress, ...] = ()
    grammar: str = ""
    """The inherent features: «Animacy=Inan|Gender=Masc»."""
    is_pos_edited: bool = False
    """The editor set `pos`, so the page shows it even for a phrase."""
    aspect_partners: tuple[Link, ...] = ()
    """The entries of the same verb in the other aspect."""
    definitions: tuple[Definition, ...] = ()
    context: Example | None = None
    """For an entry with no definition, a sentence that explains the headword, or the only one that shows it in use."""
    note: str = ""
    subject: str = ""
    usage: str = ""
    equivalents: tuple[Equivalent, ...] = ()
    """The editor's, which hold for every sense, then the automatic ones."""
    synonyms: tuple[Synonym, ...] = ()
    senses: tuple[Sense, ...] = ()
    """Empty unless the editor wrote senses."""
    termhood: Termhood | None = None
    collocations: tuple[CollocationGroup, ...] = ()
    headword_collocations: tuple[Collocation, ...] = ()
    """The rows of other entries whose text is this headword. They have no `collocate` or `entry` to link to."""
    abbreviations: tuple[Link, ...] = ()
    """One that shares this entry has no id."""
    full_forms: tuple[Link, ...] = ()
    """The readings of a headword that is an abbreviation."""
    components: tuple[Link, ...] = ()
    """The words of a phrase."""
    phrases: tuple[Link, ...] = ()
    """The multiword entries that contain this word."""
    examples: tuple[Example, ...] = ()
    forms: tuple[WordForm, ...] = ()
    """The forms attested in the corpus."""
    variants: tuple[Variant, ...] = ()
    profile: tuple[Parameter, ...] = ()
    """The distribution of the word's grammatical categories, compared with that of its part of speech."""
    surroundings: tuple[SlotProfile, ...] = ()
    government: tuple[Government, ...] = ()
    related: tuple[Related, ...] = ()
    interchangeable: tuple[Neighbour, ...] = ()
    characterising: tuple[Neighbour, ...] = ()
    associated: tuple[Neighbour, ...] = ()
    """Entries that co-occur in documents or sections."""
    semantic_class: Link | None = None
    """Its `id` is that of the class's page."""
    timeline: tuple[GroupFrequency, ...] = ()
    """By period. Empty unless the corpus has at least two periods."""
    trend: float = 0
    """The log2 ratio of the last period's frequency to the first's, or 0 if there is no significant trend."""
    facets: tuple[FacetChart, ...] = ()

    @property
    def all_equivalents(self) -> tuple[Equivalent, ...]:
        """Those of the senses, then those of the entry."""
        return (*(equivalent for sense in self.senses for equivalent in sense.equivalents), *self.equivalents)

    @property
    def translations(self) -> tuple[tuple[str, str], ...]:
        """Pairs of a language code and the editor's equivalents that are not deprecated, joined with semicolons."""
        texts_by_code: dict[str, dict[str, None]] = {}
        for equivalent in self.all_equivalents:
            if not equivalent.is_automatic and equivalent.status != "deprecated":
                texts_by_code.setdefault(equivalent.language, {})[equivalent.text] = None
        return tuple((code, "; ".join(texts)) for code, texts in texts_by_code.items())

    @property
    def unassigned(self) -> Sense:
        """The content that belongs to no numbered sense: all of it if there are no `senses`."""
        definitions, collocations, examples, related = self.definitions, self.collocations, self.examples, self.related
        if ids := {row.id for sense in self.senses for group in sense.collocations for row in group.collocations}:
            collocations = filter_collocations(collocations, lambda row_id: row_id not in ids)
        for sense in self.senses:
            definitions = tuple(definition for definition in definitions if definition not in sense.definitions)
            examples = tuple(example for example in examples if example not in sense.examples)
            related = tuple(relation for relation in related if relation not in sense.related)
        terminology = (self.subject, self.usage, self.note, self.equivalents, self.synonyms)
        return Sense(0, definitions, *terminology, collocations, examples, related)


def filter_collocations(
    groups: Iterable[CollocationGroup], predicate: Callable[[str], bool], has_hidden_rows: bool = True
) -> tuple[CollocationGroup, ...]:
    """Keep the collocations whose id satisfies `predicate`, and the groups that then have any.

    With `has_hidden_rows`, the `total` of a group still counts its rows beyond the display limit.
    """
    filtered_groups = []
    for group in groups:
        if rows := tuple(row for row in group.collocations if predicate(row.id)):
            hidden_count = group.total - len(group.collocations) if has_hidden_rows else 0
            filtered_groups.append(group._replace(collocations=rows, total=len(rows) + hidden_count))
    return tuple(filtered_groups)


@dataclass(frozen=True, slots=True)
class SemanticClass:
    id: str
    title: str
    members: tuple[Link, ...]


@dataclass(frozen=True, slots=True)
class QueryProfile:
    id: str
    query: str
    slots: tuple[SlotProfile, ...]
    hits: int
    """The number of matches of the whole query."""


@dataclass(frozen=True, slots=True)
class DocumentSummary:
    id: str
    corpus: str
    name: str
    title: str
    author: str
    date: str
    url: str
    words: int
    keywords: tuple[Link, ...]
    facets: tuple[tuple[str, str], ...] = ()
    """Pairs of a facet name and its value."""
    qualifier: str = ""
    """As in `Source`."""


@dataclass(frozen=True, slots=True)
class RetiredPage:
    """A page that an earlier build published."""

    url: str
    title: str
    successor: str
    """The URL to redirect to, or "" for a notice."""
