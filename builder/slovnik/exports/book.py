"""The dictionary as a printed book. `templates/book/book.typ` typesets the data that this module prepares.

The data reaches Typst as JSON strings, so no text of a user's is ever parsed as markup or code.
"""

import json
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain, groupby, zip_longest
from typing import Any

import typst

from slovnik.core.collation import compute_sort_keys, find_initial_letters
from slovnik.dictionary.dictionary import Dictionary
from slovnik.dictionary.interface import get_interface
from slovnik.dictionary.model import Entry, Equivalent, Example, Sense, Synonym
from slovnik.exports.entry_format import get_title
from slovnik.runtime.versions import get_bundled_path

MAX_COLLOCATIONS = 8
MAX_EXAMPLES = 1
MAX_RELATED = 5

type Span = tuple[str, str]
"""The name of a style of the template, and a text."""


def serialize_book(dictionary: Dictionary, entries: Iterable[Entry]) -> bytes:
    template = get_bundled_path("templates") / "book/book.typ"
    data = json.dumps(build_book(dictionary, entries), ensure_ascii=False)
    # A fixed timestamp keeps the bytes reproducible.
    content: bytes = typst.compile(template.read_bytes(), sys_inputs={"book": data}, timestamp=0, pdf_tags=False)
    return content


def build_book(dictionary: Dictionary, entries: Iterable[Entry]) -> dict[str, Any]:
    settings, interface = dictionary.settings, get_interface(dictionary.settings.interface)
    formatter, language_code = _EntryFormatter(dictionary), dictionary.language.code
    ordered_ids = [entry_id for _, entry_id in sorted(_list_sort_keys(dictionary))]
    entry_by_id = {entry.id: entry for entry in entries}
    articles = [formatter.format_entry(entry_by_id[entry_id]) for entry_id in ordered_ids]
    has_reverse_index = "equivalents" not in settings.hidden_site_sections
    return {
        "title": get_title(dictionary),
        "description": settings.description,
        "author": settings.site.author,
        "url": settings.site.url or "",
        "size": interface.format_count(len(articles), "entries"),
        "language": language_code,
        "interface": settings.interface,
        "text": interface.resource.text["book"],
        "letters": _group_by_letter(articles, language_code),
        "reverse": [
            {
                "title": f"{interface.text.sections.equivalents[0]}: {interface.get_language_name(code)}",
                "language": code,
                "letters": _group_by_letter([_format_reverse_entry(*row) for row in rows], code),
            }
            for code, rows in (dictionary.reverse_index.items() if has_reverse_index else ())
        ],
        "sources": list(formatter.source_numbers),
    }


class _EntryFormatter:
    def __init__(self, dictionary: Dictionary) -> None:
        self._interface = get_interface(dictionary.settings.interface)
        self._text = self._interface.text.book
        self.source_numbers: dict[str, int] = {}
        """The number of each cited document, from 1, in the order of first citation."""

    def format_entry(self, entry: Entry) -> dict[str, Any]:
        label = self._text.pos.get(entry.pos if entry.kind == "word" or entry.is_pos_edited else entry.kind, "")
        grammar = ", ".join(filter(None, (label, self._interface.format_features(entry.grammar))))
        spans = [("headword", entry.stress.marked if entry.stress else entry.headword), ("label", grammar)]
        other_names = ", ".join(link.text for link in (*entry.abbreviations, *entry.full_forms, *entry.aspect_partners))
        spans += [("plain", f"({other_names})")] if other_names else []
        general_sense = entry.unassigned
        if entry.context:
            general_sense = replace(general_sense, examples=(entry.context, *general_sense.examples))
        general_spans = self._format_sense(general_sense, has_example=not entry.senses)
        for sense in entry.senses:
            spans += [("number", f"{sense.number}."), *self._format_sense(sense, has_example=True)]
        spans += [("sign", "‖")] if entry.senses and general_spans else []
        return {"head": entry.headword, "spans": [span for span in (*spans, *general_spans) if span[1]]}

    def _format_sense(self, sense: Sense, has_example: bool) -> list[Span]:
        spans = [("label", ", ".join(filter(None, (sense.subject, sense.usage))))]
        for code, equivalents in groupby(sense.equivalents, key=lambda equivalent: equivalent.language):
            spans += [("language", code), ("equivalent", "; ".join(map(self._format_term, equivalents)))]
        for definition in sense.definitions[:1]:
            spans += [("plain", _add_full_stop(definition.text[:1].upper() + definition.text[1:]))]
            spans += [self._cite_source(definition.quotation)] if definition.quotation else []
        spans += self._format_list(self._text.synonyms, map(self._format_term, sense.synonyms))
        spans += self._format_list("◊", _select_collocations(sense))
        definition_quotations = {definition.quotation.text for definition in sense.definitions if definition.quotation}
        examples = [example for example in sense.examples if has_example and example.text not in definition_quotations]
        for example in examples[: max(MAX_EXAMPLES, sum(example.pinned for example in examples))]:
            spans += [("example", example.text), self._cite_source(example)]
        spans += self._format_list(
            "→", [relation.target.text for relation in sense.related if relation.target.id][:MAX_RELATED]
        )
        spans += self._format_list(self._text.note, filter(None, [sense.note]))
        return [span for span in spans if span[1]]

    def _format_term(self, term: Equivalent | Synonym) -> str:
        if isinstance(term, Equivalent) and term.is_automatic:
            return f"{term.text}°"
        return (
            f"{term.text} ({self._interface.labels.term_statuses[term.status]})"
            if term.status == "deprecated"
            else term.text
        )

    @staticmethod
    def _format_list(sign: str, texts: Iterable[str]) -> list[Span]:
        text = "; ".join(dict.fromkeys(texts))
        return [("sign", sign), ("plain", _add_full_stop(text))] if text else []

    def _cite_source(self, example: Example) -> Span:
        source = example.source
        parts = filter(None, (source.author, source.title, source.qualifier, source.date))
        citation = " ".join([*map(_add_full_stop, parts), source.url]).strip()
        return "source", f"[{self.source_numbers.setdefault(citation, len(self.source_numbers) + 1)}]"


def _list_sort_keys(dictionary: Dictionary) -> list[tuple[Any, str]]:
    headwords = dictionary.headwords
    sort_keys = compute_sort_keys(headwords["headword"], dictionary.language.code)
    return list(zip(map(sort_keys.__getitem__, headwords["headword"]), headwords["id"], strict=True))


def _select_collocations(sense: Sense) -> list[str]:
    """Take the reviewed rows and the strongest of each group in turn, and return them in the order of the entry."""
    groups = [group.collocations for group in sense.collocations]
    ranked_groups = [sorted(group, key=lambda row: row.rank) for group in groups]
    rows = sorted(filter(None, chain.from_iterable(zip_longest(*ranked_groups))), key=lambda row: not row.reviewed)
    selected_ids = {row.id for row in rows[:MAX_COLLOCATIONS]}
    return [row.text for row in chain.from_iterable(groups) if row.id in selected_ids]


def _format_reverse_entry(text: str, entries: Sequence[Any], is_automatic: bool) -> dict[str, Any]:
    spans = [("equivalent", f"{text}°" if is_automatic else text), ("plain", ", ".join(link.text for link in entries))]
    return {"head": text, "spans": spans}


def _group_by_letter(articles: Sequence[dict[str, Any]], language_code: str) -> list[dict[str, Any]]:
    letters = find_initial_letters([article["head"] for article in articles], language_code)
    articles_by_letter: dict[str, list[dict[str, Any]]] = {}
    for article in articles:
        articles_by_letter.setdefault(letters[article["head"]].title() or "0–9", []).append(article)
    return [{"letter": letter, "articles": group} for letter, group in articles_by_letter.items()]


def _add_full_stop(text: str) -> str:
    return text if text.endswith((".", "!", "?", "…")) else f"{text}."
