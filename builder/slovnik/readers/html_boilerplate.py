"""Removes navigation, sidebars and other boilerplate from an HTML page, keeping its posts and notes."""

import re

from slovnik.core.omissions import Omissions
from slovnik.readers import gutenberg
from slovnik.readers.markup import Element, get_tag, get_text, record_element

_CAUSE = "navigation, sidebars and footers"
_BOILERPLATE_NAME = re.compile(
    r"(?:^|[_-])(?:nav|navbar|navigation|menu|breadcrumbs?|sidebar|footer|banner|cookies?|share|social|advert\w*|ads|"
    r"toc|pagination|pager|related|comments|contentinfo|complementary|search|editsection|navbox|noprint|topbar)(?:$|[_-])"
)
_BOOK_BOILERPLATE_NAME = re.compile(r"(?:^|[_-])(?:toc|landmarks|page-list)(?:$|[_-])")
# Content management systems add a class for each topic and layout option: «category-social», «has-sidebar».
_MODIFIER_NAME = re.compile(r"(?:categor(?:y|ies)|cat|tags?|topics?|term|rubric|label|author|has|with|without|no)[_-]")
_POST_NAMES = frozenset(("post", "hentry", "h-entry", "entry", "article", "story", "chapter", "type-post"))
_SECTION_CLASS = re.compile(r"(?<!\S)(?:section|sect\d|chapter|appendix|preface|article)(?!\S)")
_NOTES_NAME = re.compile(r"(?:foot|end|rear|side)-?note|\bnotes?\b", re.IGNORECASE)
_NAME_ATTRIBUTES = ("class", "role", "epub:type")
_CANDIDATE_TAGS = ("header", "footer", "aside", "form", "div", "section", "ul", "ol", "p", "td", "table")
_NON_TEXT_TAGS = ("script", "style", "noscript", "template")
_MAX_LINK_DENSITY, _MAX_PROSE_LINK_DENSITY = 0.8, 0.4


def select_content(body: Element, is_book: bool, omissions: Omissions) -> Element:
    """Return the main content of `body` with its boilerplate cleared. A book's asides and sidebars are content."""
    for element in list(body.iter(*_NON_TEXT_TAGS)):
        element.clear(keep_tail=True)
    for element in body.xpath(".//*[contains(@class, 'pg-boilerplate')]"):
        _clear_element(element, gutenberg.CAUSE, omissions)
    content = _extract_main_element(body, omissions)
    max_length = get_text_length(content) / 2
    note_ancestors = {ancestor for notes in _find_notes(content) for ancestor in (notes, *notes.iterancestors())}
    for element in list(content.iterdescendants(*_CANDIDATE_TAGS)):
        is_removable = element not in note_ancestors and element.getparent() is not None
        if is_removable and (
            _is_link_list(element) or (_is_boilerplate(element, is_book) and get_text_length(element) < max_length)
        ):
            _clear_element(element, _CAUSE, omissions)
    return content


def get_text_length(element: Element) -> int:
    return int(element.xpath("string-length(normalize-space())"))


def is_note(element: Element) -> bool:
    """Return whether `element` is marked as a footnote, an endnote or a list of them."""
    return any(_NOTES_NAME.search(element.get(attribute, "")) for attribute in (*_NAME_ATTRIBUTES, "id"))


def _find_notes(root: Element) -> list[Element]:
    return [element for element in root.iterdescendants(*_CANDIDATE_TAGS) if element.attrib and is_note(element)]


def _extract_main_element(body: Element, omissions: Omissions) -> Element:
    """Return the only main element of `body`, with the notes outside it appended. Return `body` if there is none."""
    main_elements = body.xpath(".//main | .//*[@role='main']")
    if len(main_elements) != 1:
        return body
    [main_element] = main_elements
    main_ancestors = {main_element, *main_element.iterancestors()}
    for notes in _find_notes(body):
        if notes not in main_ancestors and main_element not in notes.iterancestors():
            notes.tail = None
            main_element.append(notes)
    main_element.getparent().remove(main_element)
    record_element(omissions, _CAUSE, body)
    return main_element


def _clear_element(element: Element, cause: str, omissions: Omissions) -> None:
    record_element(omissions, cause, element)
    for descendant in reversed(list(element.iter())):  # a cleared descendant cannot be recorded a second time
        descendant.clear(keep_tail=descendant is element)


def _is_boilerplate(element: Element, is_book: bool) -> bool:
    names = " ".join(element.get(attribute, "") for attribute in _NAME_ATTRIBUTES).lower().split()
    if is_book:
        return any(map(_BOOK_BOILERPLATE_NAME.search, names))
    if element.tag == "header":
        return next(element.iterancestors("article", "section", "main"), None) is None
    if element.tag in ("footer", "form"):
        return True
    if element.tag == "aside" or "sidebar" in names:
        if not _is_boxed_prose(element):
            return True
        names = [name for name in names if name not in ("sidebar", "complementary")]
    if not _POST_NAMES.isdisjoint(names):
        return False
    # Site generators derive a section's id from its heading, which may be «Search» or «Related work».
    if not (len(element) and re.fullmatch("h[1-6]", get_tag(element[0]))):
        names.append(element.get("id", "").lower())
    return any(_BOILERPLATE_NAME.search(name) and not _MODIFIER_NAME.match(name) for name in names)


def _is_boxed_prose(aside: Element) -> bool:
    """Return whether `aside` is the author's digression: it is part of an article or a section, and has few links."""
    is_in_text = any(
        ancestor.tag in ("article", "section") or _SECTION_CLASS.search(ancestor.get("class", ""))
        for ancestor in aside.iterancestors()
    )
    return is_in_text and _compute_link_density(aside) < _MAX_PROSE_LINK_DENSITY


def _is_link_list(element: Element) -> bool:
    # Both searches stop at their first match. An XPath union would sort all descendants of each nested element.
    has_block = next(element.iterdescendants("p", "div", "h1", "h2", "h3"), None) is not None
    if has_block or element.find(".//a[@href]") is None:
        return False
    return _compute_link_density(element) > _MAX_LINK_DENSITY


def _compute_link_density(element: Element) -> float:
    link_text_length = sum(sum(map(str.isalnum, get_text(link))) for link in element.iterfind(".//a[@href]"))
    return link_text_length / max(1, sum(map(str.isalnum, get_text(element))))
