"""Reads a termbase from TBX 2008 or TBX 3. A data category may be an attribute (DCA) or a tag (DCT)."""

from collections.abc import Iterator
from pathlib import Path
from typing import get_args

from lxml import etree

from slovnik.core.archive_limits import check_parsed_size, get_stream_size
from slovnik.core.decoding import open_input
from slovnik.core.errors import SlovnikError
from slovnik.dictionary.curation.language_names import find_language_code
from slovnik.dictionary.curation.term_lists import parse_terms
from slovnik.dictionary.model import RelatedKind
from slovnik.exports.tbx import AUTOMATIC_NOTE
from slovnik.preview.termbase.columns import IGNORE, ColumnMatcher
from slovnik.preview.termbase.concepts import ENTRY_FIELDS, SEPARATOR_BY_FIELD, ConceptBuilder, Termbase
from slovnik.readers.markup import Element, parse_xml

TBX_SUFFIXES = (".tbx", ".xml")
CONCEPT_TAGS = ("{*}termEntry", "{*}conceptEntry")
LANGUAGE_TAGS = ("langSet", "langSec")
TERM_TAGS = ("tig", "ntig", "termSec")
XML_LANGUAGE = "{http://www.w3.org/XML/1998/namespace}lang"
NOTE_LABELS = ("usage", "collocations", *get_args(RelatedKind))
"""The export writes these as «label: text» in a note, for lack of a data category."""


def read_tbx_termbase(path: Path, matcher: ColumnMatcher) -> Termbase:
    with open_input(path) as stream:
        check_parsed_size(get_stream_size(stream))
        root = parse_xml(stream.read())
    if _get_name(root) not in ("martif", "tbx"):
        raise SlovnikError(f"{path}: the root element is «{_get_name(root)}», not «martif» or «tbx». Export it as TBX.")
    termbase = Termbase()
    for concept in root.iter(*CONCEPT_TAGS):
        builder = ConceptBuilder(termbase, f"{path}, line {concept.sourceline}")
        _ConceptReader(builder, termbase, matcher).read_concept(concept)
        builder.finish_concept(matcher.language.code)
    return termbase


class _ConceptReader:
    def __init__(self, builder: ConceptBuilder, termbase: Termbase, matcher: ColumnMatcher) -> None:
        self.builder, self.termbase, self.matcher = builder, termbase, matcher

    def read_concept(self, concept: Element) -> None:
        for category, text in _iter_values(concept):
            self.read_value(category, text, None)
        for section in (child for child in concept if _get_name(child) in LANGUAGE_TAGS):
            tag = section.get(XML_LANGUAGE) or section.get("lang", "")
            tag = find_language_code(tag) or tag
            code = None if self.matcher.is_own_language(tag) else tag
            for category, text in _iter_values(section):
                self.read_value(category, text, code)
            for term in (child for child in section if _get_name(child) in TERM_TAGS):
                self.read_term(list(_iter_values(term)), code)

    def read_term(self, values: list[tuple[str, str]], code: str | None) -> None:
        if ("note", AUTOMATIC_NOTE) in values:
            return
        status_label = ""
        for category, text in values:
            if (column := self.matcher.match_heading(category)) and column.field == "status":
                status_label = text
            elif category != "term" and (category, text) != ("partOfSpeech", "other"):
                self.read_value(category, text, code)
        self.builder.add_terms(code, {text: "" for category, text in values if category == "term"}, status_label)

    def read_value(self, category: str, text: str, code: str | None) -> None:
        """A value in another language than the dictionary's has the heading «category (code)»."""
        heading = category if code is None else f"{category} ({code})"
        column = self.matcher.match_heading(heading)
        field = column.field if column else ""
        if (
            column
            and (field in SEPARATOR_BY_FIELD or field in ENTRY_FIELDS)
            and (not column.language or field == "subject")
        ):
            self.builder.add_text(field, text)
        elif field == "synonyms":
            self.builder.add_terms(code, parse_terms(text), "admitted")
        elif field != IGNORE:
            self.termbase.add_unused_column(heading)


def _iter_values(parent: Element) -> Iterator[tuple[str, str]]:
    """Yield the data category and the text of each value of `parent`, except those of its languages and terms."""
    for element in parent:
        name = _get_name(element)
        if name.endswith("Grp"):
            yield from _iter_values(element)
        elif name not in (*LANGUAGE_TAGS, *TERM_TAGS) and (text := "".join(element.itertext()).strip()):
            label, separator, remainder = text.partition(": ")
            if name == "note" and separator and label in NOTE_LABELS:
                yield label, remainder
            else:
                yield name if name in ("term", "note") else element.get("type", name), text


def _get_name(element: Element) -> str:
    return str(etree.QName(element).localname)
