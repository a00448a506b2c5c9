"""Template filters for elements that occur by the hundred thousand, where a Jinja loop would be too slow."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cache, lru_cache
from html import escape
from itertools import groupby, zip_longest
from textwrap import shorten
from typing import Any, NamedTuple

from markupsafe import Markup
from rapidfuzz.distance import Prefix

from slovnik.core.identity import normalize_text
from slovnik.dictionary.interface import Interface
from slovnik.dictionary.model import Collocation, CollocationGroup, Example, Link, Source
from slovnik.site import routes
from slovnik.site.shell import Shell

MAX_SOURCE_PART_CHARACTERS = 60
ROW_STATISTICS = ("frequency", "documents", "log_dice", "mi", "mi3", "t_score", "log_likelihood", "dice")
"""The values in a row's `data-s` attribute, from which the script builds the statistics table."""
MIN_FOLDED_ROW_COUNT = 5
"""The script never folds a list to fewer lines, so only the later lines need a `data-rank` attribute."""


class RowLink(NamedTuple):
    """A link to a collocation's row in an entry."""

    text: str
    id: str
    """The entry id, or "" if no entry displays the row."""
    collocation_id: str


class MarkupFilters:
    def __init__(self, shell: Shell, interface: Interface, root: str, entries_prefix: str) -> None:
        self._shell, self._interface, self._root, self._entries_prefix = shell, interface, root, entries_prefix
        self._text = interface.text.entry
        self.lang = "" if shell.language == shell.interface else f' lang="{shell.language}"'
        self._reviewed_badge = self._render_badge(self._text.reviewed)
        self._get_source_link = lru_cache(maxsize=1 << 15)(self._render_source_link)
        self.render_link = lru_cache(maxsize=1 << 15)(self._render_link)

    def get_filters(self) -> dict[str, Callable[..., Any]]:
        return {
            "link": lambda link: Markup(self.render_link(link)),
            "links": self.render_links,
            "example": lambda example: Markup(self.render_example(example)),
            "examples": lambda examples: Markup("".join(map(self.render_example, examples))),
            "neighbours": lambda neighbors: self.render_links([neighbor.word for neighbor in neighbors]),
            "source_name": self._format_source_name,
            "collocation_groups": self.render_collocation_groups,
            "collocation_rows": self.render_collocation_rows,
            "document_url": self.get_document_url,
            "tick": lambda is_reviewed: Markup(self._reviewed_badge if is_reviewed else ""),
        }

    def _render_link(self, link: Link | RowLink) -> str:
        text, fragment = escape(link.text, False), f"#{link.collocation_id}" if isinstance(link, RowLink) else ""
        return f'<a href="{self._entries_prefix}{link.id}.html{fragment}">{text}</a>' if link.id else text

    def render_links(self, links: Iterable[Link | RowLink], style: str = "words") -> Markup:
        return Markup(f'<ul class="{style}"{self.lang}><li>{"<li>".join(map(self.render_link, links))}</ul>')

    def get_document_url(self, document_id: str) -> str:
        """Return "" if the pages of documents are switched off."""
        if "documents" in self._shell.hidden_sections:
            return ""
        return self._root + routes.get_document_url(document_id, self._shell.shared_document_pages)

    def render_example(self, example: Example | None) -> str:
        if example is None:
            return ""
        pieces, source, is_pinned = example
        if any(map("".join(pieces).__contains__, "<>&")):
            pieces = tuple(escape(piece, False) for piece in pieces)
        sentence, pinned_badge = (
            _build_highlight_template(len(pieces)) % pieces,
            self._render_badge(self._text.pinned) if is_pinned else "",
        )
        source_link = self._get_source_link(source)
        return f'<p class="example"><span class="sentence"{self.lang}>{sentence}</span>{pinned_badge} {source_link}</p>'

    def render_collocation_groups(
        self, groups: Iterable[CollocationGroup], headword: str, anchored_ids: Collection[str] = ()
    ) -> Markup:
        """Render each heading with its lines. Only the collocations in `anchored_ids` get an `id` attribute."""
        slot_elements = []
        for _, adjacent_groups in groupby(groups, lambda group: group.slot or (group.relation, group.side)):
            slot_groups = list(adjacent_groups)
            visible_count = sum(len(group.collocations) for group in slot_groups)
            total_count = sum(group.total for group in slot_groups)
            truncation_note = (
                f" <small>{self._text.of_total.format(shown=visible_count, total=total_count)}</small>"
                if visible_count < total_count
                else ""
            )
            heading = _format_heading(slot_groups[0].slot or slot_groups[0].label)
            lines_html = self._render_collocation_lines(slot_groups, headword, anchored_ids)
            slot_elements.append(f'<div><h3>{heading}{truncation_note}</h3><ul class="rows">{lines_html}</ul></div>')
        return Markup("".join(slot_elements))

    def render_collocation_rows(self, rows: Iterable[Collocation], headword: str) -> Markup:
        rows_html = "".join(self._render_collocation_row(row, headword, [row.id]) for row in rows)
        return Markup(f'<ul class="rows">{rows_html}</ul>')

    def _render_collocation_lines(
        self, groups: Sequence[CollocationGroup], headword: str, anchored_ids: Collection[str]
    ) -> str:
        elements = []
        for group in groups:
            previous_meaning_group = None
            for line in split_lines(group.collocations):
                first_row = line[0]
                class_names = ["aspects"] * (len(line) > 1)
                class_names += ["joined"] * (first_row.meaning_group == previous_meaning_group)
                previous_meaning_group = first_row.meaning_group
                attributes = f' class="{" ".join(class_names)}"' if class_names else ""
                attributes += f' data-rank="{first_row.rank}"' if first_row.rank >= MIN_FOLDED_ROW_COUNT else ""
                if len(line) == 1:
                    elements.append(self._render_collocation_row(first_row, headword, anchored_ids, attributes))
                    continue
                rows_html = "".join(self._render_collocation_row(row, headword, anchored_ids) for row in line)
                elements.append(
                    f"<li{attributes}><span{self.lang}>{self._render_aspect_pair(line, headword)}</span>"
                    f'<ul class="rows">{rows_html}</ul>'
                )
        return "".join(elements)

    def _render_collocation_row(
        self, row: Collocation, headword: str, anchored_ids: Collection[str], attributes: str = ""
    ) -> str:
        mi, mi3, t_score, log_likelihood, dice, log_dice = row.scores
        anchor = f' id="{row.id}"' if row.id in anchored_ids else ""
        notes = self._render_notes(row) if row.wording or row.typical_of or row.entry else ""
        title = f' title="{escape(row.text)}"' if row.aspect_partner else ""
        return (
            f'<li data-collocation="{row.id}"{anchor}{attributes} data-s="{row.frequency} {row.documents} '
            f'{log_dice:.2f} {mi:.2f} {mi3:.2f} {t_score:.2f} {log_likelihood:.1f} {dice:.4f}">'
            f"<span{self.lang}>{self._render_phrase(row, headword)}</span>"
            f"{self._reviewed_badge if row.reviewed else ''}"
            f"{f' <small>{escape(row.typical_of)}</small>' if row.typical_of else ''}"
            f"<details><summary{title}>{row.frequency}</summary>{self.render_example(row.example)}{notes}</details>"
        )

    def _render_phrase(self, collocation: Collocation, headword: str) -> str:
        """Link the whole phrase to its entry if it has one, or else link the collocate to the collocate's entry."""
        if collocation.entry or not collocation.collocate.id:
            return self.render_link(Link(collocation.text, collocation.entry))
        words = escape(collocation.text, False).split(" ")
        collocate_index = find_collocate_index(words, collocation.collocate.text, headword)
        words[collocate_index] = (
            f'<a href="{self._entries_prefix}{collocation.collocate.id}.html">{words[collocate_index]}</a>'
        )
        return " ".join(words)

    def _render_aspect_pair(self, rows: Sequence[Collocation], headword: str) -> str:
        """Render two phrases with a slash between them. If they differ only in the verb, the rest appears once."""
        first_words, second_words = word_lists = [row.text.split(" ") for row in rows]
        indices = [index for index, words in enumerate(zip_longest(*word_lists)) if words[0] != words[1]]
        if len(indices) != 1 or len(first_words) != len(second_words):
            return " / ".join(self._render_phrase(row, headword) + self._reviewed_badge * row.reviewed for row in rows)
        rendered_words = [escape(word, False) for word in first_words]
        rendered_words[indices[0]] = "\u00a0/ ".join(
            self.render_link(Link(words[indices[0]], row.entry or row.collocate.id))
            + self._reviewed_badge * row.reviewed
            for row, words in zip(rows, word_lists, strict=True)
        )
        return " ".join(rendered_words)

    def _render_notes(self, collocation: Collocation) -> str:
        notes = []
        if collocation.wording:
            notes.append(f"{self._text.wording} <i{self.lang}>{escape(collocation.wording)}</i>")
        if collocation.typical_of:
            notes.append(f"{self._text.typical_of} {escape(collocation.typical_of)}")
        if collocation.entry and collocation.collocate.id:
            notes.append(f"→ {self.render_link(collocation.collocate)}")
        return f'<p class="hint">{"<br>".join(notes)}</p>' if notes else ""

    def _render_source_link(self, source: Source) -> str:
        url, name = self.get_document_url(source.document), escape(self._format_source_name(source), False)
        return f'<a href="{url}">{name}</a>' if url else f"<a>{name}</a>"

    def _format_source_name(self, source: Source) -> str:
        page_label = self._interface.text.shell.page.format(page=source.page) if source.page > 0 else ""
        citation = (source.author, source.title, source.qualifier, source.date)
        parts = dict.fromkeys(filter(None, (*citation, source.section, page_label)))
        return " · ".join(map(_truncate_text, parts)) or self._interface.text.documents.source

    @staticmethod
    def _render_badge(label: str) -> str:
        return f'<i class="tick" role="img" aria-label="{label}" title="{label}">✓</i>'


def split_lines(collocations: Iterable[Collocation]) -> list[list[Collocation]]:
    """Return the lines that display `collocations`: each has one collocation, or two adjacent aspect partners."""
    lines: list[list[Collocation]] = []
    for collocation in collocations:
        if lines and lines[-1][0].id == collocation.aspect_partner:
            lines[-1].append(collocation)
        else:
            lines.append([collocation])
    return lines


@cache
def _build_highlight_template(piece_count: int) -> str:
    return "".join("<b>%s</b>" if index % 2 else "%s" for index in range(piece_count))


@cache
def _format_heading(label: str) -> str:
    """Escape `label` and insert no-break spaces, so that «в + предл. п.» does not wrap."""
    return escape(label, False).replace(" + ", "\u00a0+\u00a0").replace(". ", ".\u00a0")


def _truncate_text(text: str) -> str:
    if len(text) <= MAX_SOURCE_PART_CHARACTERS:
        return text
    truncated_text = shorten(text, MAX_SOURCE_PART_CHARACTERS, placeholder="…")
    return truncated_text if truncated_text != "…" else text[:MAX_SOURCE_PART_CHARACTERS] + "…"


def find_collocate_index(words: list[str], collocate: str, headword: str) -> int:
    """Return the index in `words` with the highest prefix similarity to `collocate` minus that to `headword`."""
    collocate_prefix = collocate[:3]
    if len(words) == 2 and (first_word_matches := words[0].startswith(collocate_prefix)) != words[1].startswith(
        collocate_prefix
    ):
        return 0 if first_word_matches else 1
    collocate, headword = normalize_text(collocate), normalize_text(headword)
    similarity_scores = [
        (Prefix.similarity(word, collocate) - Prefix.similarity(word, headword), word == collocate, len(word))
        for word in map(normalize_text, words)
    ]
    return similarity_scores.index(max(similarity_scores))
