"""The metadata fields of a TEI header, other than the citation fields."""

from collections import defaultdict

from slovnik.readers.markup import Element, get_tag

_FIELD_TAGS = (
    "editor translator sponsor funder principal edition publisher distributor pubPlace licence language "
    "channel domain factuality purpose term classCode catRef note idno"
)
_TYPE_ATTRIBUTES = ("type", "scheme")


def extract_header_fields(root: Element) -> dict[str, list[str]]:
    """Map field names to their values. A term, a class or a note is named by its `type` or `scheme`, if it has one."""
    fields: dict[str, list[str]] = defaultdict(list)
    for header in root.findall("{*}teiHeader"):
        for element in header.iter(*(f"{{*}}{tag}" for tag in _FIELD_TAGS.split())):
            text = " ".join("".join(element.itertext()).split())
            pointers = element.get("target") or element.get("ident") or element.get("type") or ""
            name = _get_field_name(element) if text or element.get("target") else get_tag(element)
            values = [text] if text else [pointer.removeprefix("#") for pointer in pointers.split()]
            fields[name] += [value for value in values if value not in fields[name]]
        for series in header.iterfind(".//{*}seriesStmt/{*}title"):
            fields["series"].append("".join(series.itertext()))
    return fields


def _get_field_name(element: Element) -> str:
    tag = get_tag(element)
    if tag not in ("term", "classCode", "catRef", "note", "idno"):
        return tag
    candidates = (element, element.getparent()) if tag == "term" else (element,)
    type_names = (candidate.get(name, "").removeprefix("#") for candidate in candidates for name in _TYPE_ATTRIBUTES)
    return next((name for name in type_names if name and "/" not in name), "keywords" if tag == "term" else tag)
