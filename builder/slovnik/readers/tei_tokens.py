"""Restores the spacing of TEI text whose words and punctuation are tagged as `w` and `pc`."""

from itertools import pairwise

from lxml import etree

from slovnik.readers.markup import Element, get_tag, get_text

type _TextSlot = tuple[Element, str]
"""An element and the name of one of its text properties: «text» or «tail»."""

_TOKEN_TAGS = ("w", "pc")
_OPENING_PUNCTUATION, _CLOSING_PUNCTUATION = tuple("([{«„“‘-"), tuple(".,;:!?…)]}»”’%-")
_CLITIC_PREFIXES = ("'", "’", "n't", "n’t")


def restore_token_spacing(root: Element) -> None:
    """Set the whitespace between the tokens of `root` by their `join` attributes, or else by their punctuation.

    Whitespace without a line break is the author's. If most words are separated by it, so is its absence.
    """
    if root.find(".//{*}w") is None:
        return
    tokens, separators = _list_tokens(root)
    texts = list(map(get_text, tokens))
    separator_texts = ["".join(getattr(*slot) or "" for slot in slots) for slots in separators]
    spaced_count = sum(
        (separator != "" and "\n" not in separator) or text.endswith(" ")
        for separator, text in zip(separator_texts, texts, strict=False)
    )
    has_join_attributes = any(token.get("join") for token in tokens)
    has_literal_spacing = not has_join_attributes and 2 * spaced_count > len(separators)
    is_in_quotes = False
    for index, (left, right) in enumerate(pairwise(tokens)):
        left_text, right_text = texts[index].strip(), texts[index + 1].strip()
        is_in_quotes ^= left_text == '"'
        if separator_texts[index].strip() or (has_literal_spacing and "\n" not in separator_texts[index]):
            continue
        if has_join_attributes:
            is_joined = left.get("join") in ("right", "both") or right.get("join") in ("left", "both")
        else:
            is_joined = (
                left_text in _OPENING_PUNCTUATION
                or (right_text.startswith(_CLOSING_PUNCTUATION) and not right_text[-1].isalnum())
                or (get_tag(right) == "w" and right_text.startswith(_CLITIC_PREFIXES) and len(right_text) <= 3)
                or (is_in_quotes and '"' in (left_text, right_text))
            )
        for element, property_name in separators[index]:
            setattr(element, property_name, "" if is_joined else " ")


def _list_tokens(root: Element) -> tuple[list[Element], list[list[_TextSlot]]]:
    """Return the outermost tokens, and the text slots between each token and the next."""
    tokens: list[Element] = []
    separators: list[list[_TextSlot]] = [[]]
    walker = etree.iterwalk(root, events=("start", "end"))
    for event, element in walker:
        if event == "end":
            separators[-1].append((element, "tail"))
        elif get_tag(element) in _TOKEN_TAGS or (get_tag(element) == "c" and get_text(element).strip()):
            _remove_indentation(element)
            tokens.append(element)
            separators.append([])
            walker.skip_subtree()
        else:
            separators[-1].append((element, "text"))
    return tokens, separators[1:-1]


def _remove_indentation(token: Element) -> None:
    for element in token.iter():
        if "\n" in (element.text or ""):
            element.text = element.text.strip()
        if element is not token and "\n" in (element.tail or ""):
            element.tail = element.tail.strip()
