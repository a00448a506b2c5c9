"""Reads one language of a bilingual file: TMX, XLIFF 1.2 and 2, or a gettext catalog. Each unit is a document.

A unit has the same name in both languages, which pairs it with its translation.
"""

import io
import re
from collections.abc import Iterable, Iterator, Mapping

from babel.messages.pofile import PoFileError, read_po

from slovnik.core.documents import Document, Paragraph, UnreadableFileError
from slovnik.core.language_codes import DEFAULT_LANGUAGE_CODE
from slovnik.readers.input_file import InputFile, read_decoded_text
from slovnik.readers.markup import (
    Dialect,
    Element,
    Role,
    build_role_map,
    extract_paragraphs,
    get_attribute,
    get_tag,
    parse_xml,
)
from slovnik.readers.paragraphs import GAP_PLACEHOLDER, normalize_paragraphs

type _Unit = Mapping[str, list[Paragraph]]
"""The paragraphs of one unit, by language tag. The tag is "" if the file does not give it."""

_ROLES = build_role_map(silent="bpt ept it ut ph x bx ex sc ec sm em cp")
"""These elements hold or stand for the formatting codes of the translated document."""
_DIALECT = Dialect(
    lambda element: _ROLES.get(get_tag(element), Role.INLINE), lambda _: 0, get_emphasis=lambda element: 0
)
_UNTRANSLATED_STATES = ("new", "needs-translation")
_FORMAT_CODE = re.compile(r"%(?:\(\w+\)|\d+\$)?[-+#0-9.]*l{0,2}[sdifux]|%\d+|\$?\{\w*\}")
_TAG_OR_ACCELERATOR = re.compile(r"</?[A-Za-z][^<>]{0,200}>|(?<!\w)[&_~](?=[^\W\d_]+(?![\w;]))")
_PO_LANGUAGE = re.compile(r'^"Language: *([\w-]+)', re.MULTILINE)


def read_translation_memory(file: InputFile) -> Iterator[Document]:
    source = read_decoded_text(file.stream, file.encoding)
    return parse_translation_memory(parse_xml(source.text), source.encoding, file)


def parse_translation_memory(root: Element, encoding: str, file: InputFile) -> Iterator[Document]:
    match get_tag(root):
        case "tmx":
            return _select_language(map(_parse_tmx_unit, root.iter("{*}tu")), "TMX", encoding, file)
        case "xliff":
            return _select_language(_iter_xliff_units(root), "XLIFF", encoding, file)
        case root_tag:
            raise UnreadableFileError(f"the XML is not TMX or XLIFF (root element <{root_tag[:40]}>); export it again")


def read_gettext_catalog(file: InputFile) -> Iterator[Document]:
    source = read_decoded_text(file.stream, file.encoding)
    try:
        catalog = read_po(io.StringIO(source.text), ignore_obsolete=True, abort_invalid=True)
    except (PoFileError, ValueError, LookupError) as error:
        raise UnreadableFileError(f"the file is not a valid PO catalog ({str(error)[:200]}); correct it") from error
    language_match = _PO_LANGUAGE.search(source.text)
    if not language_match:
        raise UnreadableFileError('the catalog does not name its language; add "Language: CODE\\n" to its header')
    units = (
        {"": _parse_message(message.id), language_match[1]: [] if message.fuzzy else _parse_message(message.string)}
        for message in catalog
        if message.id
    )
    return _select_language(units, "PO", source.encoding, file)


def _parse_tmx_unit(unit: Element) -> _Unit:
    return {
        get_attribute(variant, "lang"): extract_paragraphs(variant.iterfind("{*}seg"), _DIALECT)
        for variant in reversed(unit.findall("{*}tuv"))
    }


def _iter_xliff_units(root: Element) -> Iterator[_Unit]:
    for file_element in root.iterfind("{*}file"):
        source_tag = file_element.get("source-language") or root.get("srcLang", "")
        target_tag = file_element.get("target-language") or root.get("trgLang", "")
        for unit in file_element.iter("{*}trans-unit", "{*}segment"):
            targets = [
                target for target in unit.iterfind("{*}target") if target.get("state") not in _UNTRANSLATED_STATES
            ]
            yield {
                target_tag: extract_paragraphs(targets, _DIALECT),
                source_tag: extract_paragraphs(unit.iterfind("{*}source"), _DIALECT),
            }


def _parse_message(forms: str | Iterable[str] | None) -> list[Paragraph]:
    """Return the text of a message, or of its first plural form, without format codes, tags and accelerator keys."""
    text = forms if isinstance(forms, str) else next(iter(forms or ()), "")
    text = _FORMAT_CODE.sub(GAP_PLACEHOLDER, _TAG_OR_ACCELERATOR.sub("", text))
    return [paragraph for block in text.split("\n\n") for paragraph in normalize_paragraphs(block)]


def _select_language(units: Iterable[_Unit], format_name: str, encoding: str, file: InputFile) -> Iterator[Document]:
    """Yield each unit's text in the language of `file`, or else its text that has no language tag."""
    code = file.language.code if file.language else DEFAULT_LANGUAGE_CODE
    file_codes: set[str] = set()
    for unit_number, unit in enumerate(units, 1):
        paragraphs_by_code = {re.split("[-_]", tag.lower())[0]: paragraphs for tag, paragraphs in unit.items()}
        file_codes.update(paragraphs_by_code)
        if paragraphs := paragraphs_by_code.get(code, paragraphs_by_code.get("")):
            yield Document(f"unit {unit_number}", format_name, paragraphs, encoding)
    if file_codes and file_codes.isdisjoint((code, "")):
        raise UnreadableFileError(
            f"the file has no text in «{code}», only in {', '.join(sorted(file_codes))[:200]}; check the languages"
        )
