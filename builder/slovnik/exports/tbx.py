"""TermBase eXchange: the 2008 version that OmegaT reads, and version 3. Each sense is a concept."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial

from slovnik.dictionary.curation.term_lists import find_term_status
from slovnik.dictionary.dictionary import Dictionary
from slovnik.dictionary.model import Entry, Related, Sense, TermStatus
from slovnik.exports.entry_format import (
    XML_DECLARATION,
    EntryFormat,
    escape_xml,
    format_citation,
    get_title,
    group_equivalents,
)

BASIC_PARTS_OF_SPEECH = {"NOUN": "noun", "PROPN": "noun", "VERB": "verb", "ADJ": "adjective", "ADV": "adverb"}
"""The picklist of TBX-Basic in version 3, which also has "other"."""
AUTOMATIC_NOTE = "automatic"


@dataclass(frozen=True)
class Dialect:
    """The two versions differ in the names of their elements and in their values of partOfSpeech."""

    root: str
    attributes: str
    concept: str
    language: str
    term: str
    parts_of_speech: Mapping[str, str]
    has_usage_note: bool
    """TBX-Basic lacks the data category usageNote, so a usage label is a plain note there."""


def _render_header(dialect: Dialect, dictionary: Dictionary) -> str:
    return (
        f'{XML_DECLARATION}<{dialect.root} {dialect.attributes} xml:lang="{dictionary.language.code}">\n'
        f"<{dialect.root}Header><fileDesc><titleStmt><title>{escape_xml(get_title(dictionary))}</title></titleStmt>"
        f"<sourceDesc><p>{escape_xml(', '.join(dictionary.corpus.names))}</p></sourceDesc>"
        f"</fileDesc></{dialect.root}Header>\n"
        "<text><body>\n"
    )


def _render_description(description_type: str, text: str, source: str) -> str:
    element = f'<descrip type="{description_type}">{escape_xml(text)}</descrip>'
    return f'<descripGrp>{element}<admin type="source">{escape_xml(source)}</admin></descripGrp>' if source else element


def _render_note(text: str, label: str = "") -> str:
    return f"<note>{label and f'{label}: '}{escape_xml(text)}</note>" if text else ""


def _render_term(dialect: Dialect, text: str, status: TermStatus | None, annotations: str = "") -> str:
    status_note = f'<termNote type="administrativeStatus">{status}Term-admn-sts</termNote>' if status else ""
    return f"<{dialect.term}><term>{escape_xml(text)}</term>{status_note}{annotations}</{dialect.term}>"


def _render_relation(relation: Related) -> str:
    if not relation.target.id:
        return _render_note(relation.target.text, relation.kind)
    text = escape_xml(relation.target.text)
    return f'<ref type="crossReference" target="{relation.target.id}">{relation.kind}: {text}</ref>'


def _render_headword(dialect: Dialect, entry: Entry, sense: Sense) -> str:
    status = find_term_status(sense.usage)
    if sense.synonyms and not status:
        status = "admitted" if any(synonym.status == "preferred" for synonym in sense.synonyms) else "preferred"
    annotations = f'<termNote type="partOfSpeech">{dialect.parts_of_speech.get(entry.pos, "other")}</termNote>'
    if sense.usage and dialect.has_usage_note:
        annotations += f'<termNote type="usageNote">{escape_xml(sense.usage)}</termNote>'
    else:
        annotations += _render_note(sense.usage, "usage")
    annotations += "".join(
        _render_description("context", example.text, format_citation(example.source)) for example in sense.examples
    )
    collocations = [row.text for group in sense.collocations for row in group.collocations if row.reviewed]
    annotations += _render_note("; ".join(collocations), "collocations")
    return _render_term(dialect, entry.headword, status, annotations)


def _render_concept(dialect: Dialect, dictionary: Dictionary, entry: Entry, sense: Sense) -> str:
    """The first concept of `entry` has its id, so that a cross-reference to the entry resolves."""
    elements = [
        _render_description(
            "definition", definition.text, format_citation(definition.quotation.source) if definition.quotation else ""
        )
        for definition in sense.definitions[:1]
    ]
    elements += [_render_note(sense.note), _render_headword(dialect, entry, sense)]
    terms: dict[str, TermStatus | None] = {}
    for synonym in sense.synonyms:
        terms.setdefault(synonym.text, synonym.status)
    for variant in entry.variants:
        if variant.kind in ("editor", "abbreviation") and not variant.id:
            terms.setdefault(variant.text, None)
    elements += [_render_term(dialect, text, status) for text, status in terms.items()]
    sections = {dictionary.language.code: elements}
    for code, equivalents in group_equivalents(dictionary, sense.equivalents).items():
        sections.setdefault(code, []).extend(
            _render_term(dialect, equivalent.text, None, _render_note(AUTOMATIC_NOTE))
            if equivalent.is_automatic
            else _render_term(dialect, equivalent.text, equivalent.status)
            for equivalent in equivalents
        )
    content = _render_description("subjectField", sense.subject, "") if sense.subject else ""
    content += "".join(_render_relation(relation) for relation in sense.related if relation.reviewed)
    content += "".join(
        f'<{dialect.language} xml:lang="{code}">{"".join(parts)}</{dialect.language}>'
        for code, parts in sections.items()
    )
    concept_id = f"{entry.id}.{sense.number}" if sense.number > 1 else entry.id
    return f'<{dialect.concept} id="{concept_id}">{content}</{dialect.concept}>\n'


def _inherit_fields(entry: Entry, sense: Sense) -> Sense:
    """Return `sense` with what the editor wrote for `entry` as a whole: a concept has no parent to refer to."""
    general_definitions = tuple(definition for definition in entry.unassigned.definitions if not definition.quotation)
    definitions = (*sense.definitions, *general_definitions)
    notes = (sense.note, entry.note, *(definition.text for definition in definitions[1:] if not definition.quotation))
    preferred_codes = {item.language for item in sense.equivalents if item.status == "preferred"}
    general_equivalents = (
        replace(item, status="admitted") if item.status == "preferred" and item.language in preferred_codes else item
        for item in entry.equivalents
        if not item.is_automatic
    )
    return replace(
        sense,
        definitions=definitions,
        subject=sense.subject or entry.subject,
        usage=sense.usage or entry.usage,
        note="\n".join(filter(None, notes)),
        equivalents=(*sense.equivalents, *general_equivalents),
        synonyms=(*sense.synonyms, *entry.synonyms),
    )


def _render_entry(dialect: Dialect, dictionary: Dictionary, entry: Entry) -> str:
    senses = [_inherit_fields(entry, sense) for sense in entry.senses]
    senses = senses or [replace(entry.unassigned, examples=(entry.context,) if entry.context else entry.examples[:1])]
    return "".join([_render_concept(dialect, dictionary, entry, sense) for sense in senses])


def _build_entry_format(dialect: Dialect) -> EntryFormat:
    return EntryFormat(
        partial(_render_header, dialect), partial(_render_entry, dialect), f"</body></text>\n</{dialect.root}>\n"
    )


TBX_2008 = _build_entry_format(
    Dialect(
        "martif",
        'type="TBX"',
        "termEntry",
        "langSet",
        "tig",
        BASIC_PARTS_OF_SPEECH | {"PROPN": "properNoun"},
        has_usage_note=True,
    )
)
TBX_3 = _build_entry_format(
    Dialect(
        "tbx",
        'xmlns="urn:iso:std:iso:30042:ed-2" type="TBX-Basic" style="dca"',
        "conceptEntry",
        "langSec",
        "termSec",
        BASIC_PARTS_OF_SPEECH,
        has_usage_note=False,
    )
)
