"""The Markdown extension that turns `[[headword]]` into a link to the entry."""

import re
from functools import cached_property
from urllib.parse import urlencode
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.inlinepatterns import InlineProcessor
from markdown.util import AtomicString

from slovnik.core.identity import get_entry_url, normalize_text
from slovnik.core.normalization import clean_text, normalize_spelling
from slovnik.dictionary.dictionary import Dictionary
from slovnik.site import routes

WIKILINK_PATTERN = r"\[\[([^\[\]\x02]+)\]\]"
"""U+0002 starts the placeholder of an element that Markdown has already parsed, such as a code span."""
WORDS_PATTERN = re.compile(r"\w[\w\u0300-\u036f'’. -]*")
PRIORITY = 75
"""That of the `wikilinks` extension of Python-Markdown: after links, before emphasis."""


class WikilinkExtension(Extension):  # type: ignore[misc]
    def __init__(self, dictionary: Dictionary, root_url: str) -> None:
        super().__init__()
        self._processor = _WikilinkProcessor(dictionary, root_url)

    def extendMarkdown(self, md: Markdown) -> None:
        md.inlinePatterns.register(self._processor, "wikilink", PRIORITY)


class _WikilinkProcessor(InlineProcessor):  # type: ignore[misc]
    """Words that are no headword link to a search. Other text, such as `[[1, 2]]`, stays literal."""

    def __init__(self, dictionary: Dictionary, root_url: str) -> None:
        super().__init__(WIKILINK_PATTERN)
        self._dictionary, self._root_url = dictionary, root_url

    @cached_property
    def _ids_by_spelling(self) -> dict[str, str]:
        """An exact headword takes precedence over a normalized one, and a frequent entry over a rare one."""
        links = list(self._dictionary.links.values())[::-1]
        return {normalize_text(link.text): link.id for link in links} | {link.text: link.id for link in links}

    def handleMatch(self, match: re.Match[str], data: str) -> tuple[Element, int, int] | tuple[None, None, None]:
        label = clean_text(match[1])
        spelling = normalize_spelling(label, self._dictionary.language)
        if entry_id := self._ids_by_spelling.get(spelling) or self._ids_by_spelling.get(normalize_text(spelling)):
            url = get_entry_url(entry_id)
        elif WORDS_PATTERN.fullmatch(label):
            url = f"{routes.SECTIONS['alphabet']}?{urlencode({'q': label})}"
        else:
            return None, None, None
        link = Element("a", {"class": "wikilink", "href": self._root_url + url})
        link.text = AtomicString(label)
        return link, match.start(), match.end()
