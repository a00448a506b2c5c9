"""Removes the template tags of static site generators from Markdown: Hugo, Jekyll, Jinja, MDX and MkDocs."""

import re

from slovnik.core.omissions import Omissions
from slovnik.readers.markup import CODE_CAUSE
from slovnik.readers.paragraphs import GAP_PLACEHOLDER, NOTE_PLACEHOLDER

_CAUSE = "template tags"

_TAG_START = r"(?:\{\{[<%]|\{%-?) *"
_NON_PROSE_BLOCK = re.compile(
    rf"^[ \t]*{_TAG_START}(highlight|comment|code|codeblock|mermaid|katex|math)\b"
    rf"(?:(?!{_TAG_START}\1\b).){{0,20000}}?{_TAG_START}(?:/ *|end)\1\b[^{{}}\n]*\}}+",
    re.MULTILINE | re.DOTALL,
)
_TAG_BODY = r"(?:(?!\n\n|\{[{%#]).){0,1000}?"
_STATEMENT = rf"\{{\{{[<%]{_TAG_BODY}[>%]\}}\}}|\{{%{_TAG_BODY}%\}}|\{{# {_TAG_BODY}#\}}|\{{/\*{_TAG_BODY}\*/\}}"
_TAG = re.compile(rf"(?P<statement>{_STATEMENT})|\{{\{{{_TAG_BODY}\}}\}}", re.DOTALL)
_DIRECTIVE_LINE = re.compile(
    r"""^(?:import (?:[\w{},* ]{1,200} from )?["'][^"'\n]+["'];?|export (?:const|default|function) .*|--8<--.*)$""",
    re.MULTILINE,
)
_WIKI_LINK = re.compile(r"(!)?\[\[(?:[^\[\]|\n]{1,200}\|)?([^\[\]|\n]{1,200})\]\](?![(\[])")


def remove_site_tags(text: str, omissions: Omissions) -> str:
    """Return `text` without tags. The prose between paired tags stays, and a variable becomes a gap."""

    def remove_block(match: re.Match[str]) -> str:
        omissions.record_text(CODE_CAUSE, match[0])
        return "\n"

    def replace_tag(match: re.Match[str]) -> str:
        omissions.record_text(_CAUSE, match[0])
        return NOTE_PLACEHOLDER if match["statement"] else GAP_PLACEHOLDER

    text = _DIRECTIVE_LINE.sub(remove_block, _NON_PROSE_BLOCK.sub(remove_block, text))
    text = re.sub(rf"(?m)^[ \t]*(?:{NOTE_PLACEHOLDER}[ \t]*)+$", "", _TAG.sub(replace_tag, text))
    return _WIKI_LINK.sub(lambda link: GAP_PLACEHOLDER if link[1] else link[2], text)
