"""TEI Lex-0."""

from dataclasses import replace

from slovnik.dictionary.dictionary import Dictionary
from slovnik.dictionary.model import Entry, Equivalent, Example, Link, Related, Sense, Synonym
from slovnik.exports.entry_format import (
    PARTS_OF_SPEECH,
    XML_DECLARATION,
    EntryFormat,
    escape_xml,
    format_citation,
    get_title,
    group_equivalents,
)

CROSS_REFERENCES = {"broader": "hypernymy", "narrower": "hyponymy", "synonym": "synonymy", "part": "meronymy"}


def _render_header(dictionary: Dictionary) -> str:
    title, language = escape_xml(get_title(dictionary)), dictionary.language.code
    return (
        f'{XML_DECLARATION}<TEI xmlns="http://www.tei-c.org/ns/1.0" type="lex-0">\n'
        f"<teiHeader><fileDesc><titleStmt><title>{title}</title></titleStmt>"
        f"<publicationStmt><publisher>{escape_xml(dictionary.settings.site.author) or title}</publisher>"
        '<availability status="unknown"><p>The terms of use are set by the publisher.</p></availability>'
        "</publicationStmt></fileDesc>"
        f'<profileDesc><langUsage><language ident="{language}" role="objectLanguage"/></langUsage></profileDesc>'
        "</teiHeader>\n<text><body>\n"
    )


def _render_example(example: Example, attributes: str = "") -> str:
    source = escape_xml(format_citation(example.source))
    return (
        f'<cit type="example"{attributes}><quote>{escape_xml(example.text)}</quote>'
        f"<bibl><title>{source}</title></bibl></cit>"
    )


def _render_reference(link: Link | Synonym) -> str:
    target = f' target="#{link.id}"' if link.id else ""
    return f'<ref type="entry"{target}>{escape_xml(link.text)}</ref>'


def _render_cross_reference(related: Related) -> str:
    kind = CROSS_REFERENCES.get(related.kind) or f'related" subtype="{related.kind}'
    return f'<xr type="{kind}">{_render_reference(related.target)}</xr>'


def _render_usage(usage_type: str, label: str) -> str:
    return f'<usg type="{usage_type}">{escape_xml(label)}</usg>' if label else ""


def _render_equivalent(code: str, equivalent: Equivalent) -> str:
    subtype = ' subtype="automatic"' if equivalent.is_automatic else ""
    status = "" if equivalent.is_automatic else _render_usage("normativity", equivalent.status)
    form = f"<form><orth>{escape_xml(equivalent.text)}</orth></form>"
    return f'<cit type="translationEquivalent"{subtype} xml:lang="{code}">{form}{status}</cit>'


def _render_sense(dictionary: Dictionary, sense: Sense) -> str:
    """Return the children of the `sense` element."""
    parts = [_render_usage("domain", sense.subject), _render_usage("hint", sense.usage)]
    parts += [f"<def>{escape_xml(definition.text)}</def>" for definition in sense.definitions]
    parts += [
        _render_equivalent(code, equivalent)
        for code, equivalents in group_equivalents(dictionary, sense.equivalents).items()
        for equivalent in equivalents
    ]
    parts += map(_render_example, sense.examples)
    parts += [
        f'<cit type="example" subtype="collocation" n="{collocation.id}">'
        f"<quote>{escape_xml(collocation.text)}</quote></cit>"
        for group in sense.collocations
        for collocation in group.collocations
    ]
    parts += [
        f'<xr type="synonymy">{_render_usage("normativity", synonym.status)}{_render_reference(synonym)}</xr>'
        for synonym in sense.synonyms
    ]
    parts += map(_render_cross_reference, sense.related)
    parts += [f"<note>{escape_xml(sense.note)}</note>"] if sense.note else []
    return "".join(parts)


def _render_entry(dictionary: Dictionary, entry: Entry) -> str:
    stressed_headword = entry.stress.marked if entry.stress else entry.headword
    parts = [f'<entry xml:id="{entry.id}" xml:lang="{dictionary.language.code}">']
    parts += [f'<form type="lemma"><orth>{escape_xml(entry.headword)}</orth>']
    parts += [
        f"<stress>{escape_xml(stressed_headword)}</stress></form>" if stressed_headword != entry.headword else "</form>"
    ]
    parts += [
        f'<form type="variant"><orth>{escape_xml(variant.text)}</orth></form>'
        for variant in entry.variants
        if variant.kind not in ("preferred", "typo", "layout") and variant.text != entry.headword
    ]
    if entry.pos in PARTS_OF_SPEECH:
        parts += [f'<gramGrp><gram type="pos" norm="{entry.pos}">{PARTS_OF_SPEECH[entry.pos]}</gram></gramGrp>']
    parts += [f'<usg type="frequency">{entry.frequency}</usg>']
    parts += [_render_example(entry.context, ' subtype="context"')] if entry.context else []
    unassigned = entry.unassigned
    if entry.senses:
        parts += [
            f'<sense xml:id="{entry.id}.{sense.number}" n="{sense.number}">{_render_sense(dictionary, sense)}</sense>'
            for sense in entry.senses
        ]
        # An entry admits every child of a sense except `def`.
        parts += [f'<note type="definition">{escape_xml(item.text)}</note>' for item in unassigned.definitions]
        parts += [_render_sense(dictionary, replace(unassigned, definitions=()))]
    else:
        parts += [f'<sense xml:id="{entry.id}.1">{_render_sense(dictionary, unassigned)}</sense>']
    return "".join(parts) + "</entry>\n"


TEI_LEX_0 = EntryFormat(_render_header, _render_entry, "</body></text>\n</TEI>\n")
