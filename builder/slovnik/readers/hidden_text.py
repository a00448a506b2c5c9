"""Removes from DOCX and ODT trees the content that a word processor does not display."""

from collections.abc import Iterable, Mapping, Sequence

from slovnik.core.omissions import Omissions
from slovnik.readers.markup import HIDDEN_CAUSE, Element, get_attribute, get_tag, record_element

_FALSE_VALUES = ("0", "false", "off")


def remove_hidden_docx(
    body: Element, notes: Sequence[Element], styles: Mapping[str, Element], omissions: Omissions
) -> None:
    """Clear hidden runs, table rows and drawings, and the `notes` whose reference is hidden or deleted."""
    hidden_styles = _resolve_hidden_styles(
        {style_id: _get_toggle(style, "{*}rPr/{*}vanish") for style_id, style in styles.items()},
        {style_id: get_attribute(style.find("{*}basedOn"), "val") for style_id, style in styles.items()},
    )

    def is_hidden_run(run: Element) -> bool:
        if (is_hidden := _get_toggle(run, "{*}rPr/{*}vanish")) is not None:
            return is_hidden
        paragraph = next(run.iterancestors("{*}p"), run)
        references = (run.find("{*}rPr/{*}rStyle"), paragraph.find("{*}pPr/{*}pStyle"))
        return any(get_attribute(reference, "val") in hidden_styles for reference in references)

    initial_references = _get_note_references(body)
    for root in (body, *notes):
        runs = root.iter("{*}r") if hidden_styles else root.iterfind(".//{*}r/{*}rPr/{*}vanish/../..")
        drawing_properties = (item for item in root.iter("{*}docPr") if item.get("hidden") in ("1", "true"))
        _clear_elements(
            [
                *filter(is_hidden_run, runs),
                *(row for row in root.iter("{*}tr") if _get_toggle(row, "{*}trPr/{*}hidden")),
                *(properties.getparent() for properties in drawing_properties),
                *root.iter("{*}del", "{*}moveFrom"),
            ],
            omissions,
        )
    removed_references = initial_references - _get_note_references(body)
    _clear_elements(
        (note for root in notes for note in root if (get_tag(note), get_attribute(note, "id")) in removed_references),
        omissions,
    )


def remove_hidden_odt(content: Element, shared_styles: Sequence[Element], omissions: Omissions) -> None:
    """Clear text in a hidden style, hidden sections and table rows, and hidden-text and hidden-paragraph fields."""
    styles = {
        get_attribute(style, "name"): style for root in (*shared_styles, content) for style in root.iter("{*}style")
    }
    displays = {name: get_attribute(style.find("{*}text-properties"), "display") for name, style in styles.items()}
    hidden_styles = _resolve_hidden_styles(
        {name: display == "none" if display else None for name, display in displays.items()},
        {name: get_attribute(style, "parent-style-name") for name, style in styles.items()},
    )

    def is_hidden(element: Element) -> bool:
        match get_tag(element):
            case "section":
                return get_attribute(element, "display") == "none" or get_attribute(element, "is-hidden") == "true"
            case "table-row":
                return get_attribute(element, "visibility") == "collapse"
            case "hidden-text":
                return get_attribute(element, "is-hidden") != "false"
        fields = element.iterfind(".//{*}hidden-paragraph")
        return get_attribute(element, "style-name") in hidden_styles or any(
            get_attribute(field, "is-hidden") == "true" for field in fields
        )

    tags = ("section", "table-row", "hidden-text", "p", "h", "span", "a")
    _clear_elements(filter(is_hidden, content.iter(*(f"{{*}}{tag}" for tag in tags))), omissions)


def _resolve_hidden_styles(is_hidden: Mapping[str, bool | None], parents: Mapping[str, str]) -> set[str]:
    """Return the hidden styles. A style whose `is_hidden` is None inherits from its parent."""
    children: dict[str, list[str]] = {}
    for name, parent in parents.items():
        if is_hidden[name] is None:
            children.setdefault(parent, []).append(name)
    hidden_styles = [name for name, value in is_hidden.items() if value and name]
    for name in hidden_styles:  # breadth-first: the list grows during the loop
        hidden_styles.extend(filter(None, children.get(name, ())))
    return set(hidden_styles)


def _get_toggle(element: Element, path: str) -> bool | None:
    toggle = element.find(path)
    return None if toggle is None else get_attribute(toggle, "val") not in _FALSE_VALUES


def _get_note_references(body: Element) -> set[tuple[str, str]]:
    references = body.iter("{*}footnoteReference", "{*}endnoteReference")
    return {(get_tag(reference).removesuffix("Reference"), get_attribute(reference, "id")) for reference in references}


def _clear_elements(elements: Iterable[Element], omissions: Omissions) -> None:
    for element in reversed(list(elements)):  # descendants first, so that no text is recorded twice
        record_element(omissions, HIDDEN_CAUSE, element)
        element.clear(keep_tail=True)
