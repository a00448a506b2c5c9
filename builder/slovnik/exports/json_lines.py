"""JSON Lines: an entry on each line."""

from functools import lru_cache
from typing import Any

from slovnik.core.identity import get_entry_url
from slovnik.core.json_output import serialize_json
from slovnik.dictionary.curation.language_names import resolve_language_code
from slovnik.dictionary.dictionary import Dictionary
from slovnik.dictionary.model import Definition, Entry, Equivalent, Example, Related, Sense, Source
from slovnik.dictionary.sections.similarity import NEIGHBOR_KINDS
from slovnik.exports.entry_format import EntryFormat

COPIED_FIELDS = ("id", "headword", "kind", "pos", "grammar", "frequency", "documents", "reviewed", "note")


def _serialize_example(example: Example | None) -> dict[str, Any] | None:
    if not example:
        return None
    return {"text": example.text, **_serialize_source(example.source)}


@lru_cache(maxsize=1 << 15)
def _serialize_source(source: Source) -> dict[str, Any]:
    return {name: value for name, value in source._asdict().items() if value}


def _serialize_definition(definition: Definition) -> dict[str, Any]:
    return {"text": definition.text, "evidence": _serialize_example(definition.quotation)}


def _serialize_relation(relation: Related) -> dict[str, Any]:
    evidence = _serialize_example(relation.evidence)
    return {"kind": relation.kind, **relation.target._asdict(), "method": relation.method, "evidence": evidence}


def _serialize_equivalent(dictionary: Dictionary, equivalent: Equivalent) -> dict[str, Any]:
    aligned_example = equivalent.example
    return {
        "language": resolve_language_code(equivalent.language, dictionary.language),
        "text": equivalent.text,
        "status": None if equivalent.is_automatic else equivalent.status,
        "automatic": equivalent.is_automatic,
        "frequency": equivalent.frequency,
        "example": _serialize_example(aligned_example.example) if aligned_example else None,
        "example_translation": "".join(aligned_example.translation) if aligned_example else None,
    }


def _serialize_terminology(dictionary: Dictionary, scope: Entry | Sense) -> dict[str, Any]:
    return {
        "subject": scope.subject,
        "usage": scope.usage,
        "equivalents": [_serialize_equivalent(dictionary, equivalent) for equivalent in scope.equivalents],
        "synonyms": [synonym._asdict() for synonym in scope.synonyms],
    }


def _serialize_sense(dictionary: Dictionary, sense: Sense) -> dict[str, Any]:
    return {
        "number": sense.number,
        "definitions": list(map(_serialize_definition, sense.definitions)),
        "note": sense.note,
        **_serialize_terminology(dictionary, sense),
        "collocations": [
            {"id": row.id, "text": row.text} for group in sense.collocations for row in group.collocations
        ],
        "examples": list(map(_serialize_example, sense.examples)),
        "related": list(map(_serialize_relation, sense.related)),
    }


def _render_entry(dictionary: Dictionary, entry: Entry) -> str:
    record = {name: getattr(entry, name) for name in COPIED_FIELDS} | {
        "language": dictionary.language.code,
        "url": get_entry_url(entry.id),
        "stressed": entry.stress.marked if entry.stress else entry.headword,
        "by_corpus": {counts.corpus: counts.frequency for counts in entry.by_corpus},
        "term_rank": entry.termhood.rank if entry.termhood else None,
        "definitions": list(map(_serialize_definition, entry.definitions)),
        "context": _serialize_example(entry.context),
        "translations": dict(entry.translations),
        **_serialize_terminology(dictionary, entry),
        "senses": [_serialize_sense(dictionary, sense) for sense in entry.senses],
        "examples": list(map(_serialize_example, entry.examples)),
        "collocations": [
            {
                "id": collocation.id,
                "text": collocation.text,
                "relation": group.relation,
                "slot": group.slot or group.label,
                "meaning_group": collocation.meaning_group,
                "aspect_partner": collocation.aspect_partner or None,
                "frequency": collocation.frequency,
                "log_dice": round(collocation.scores.log_dice, 2),
            }
            for group in entry.collocations
            for collocation in group.collocations
        ],
        "aspect_partners": [partner.id for partner in entry.aspect_partners],
        "forms": [{"text": text, "features": features, "frequency": count} for text, features, count in entry.forms],
        "abbreviations": [link.text for link in entry.abbreviations],
        "full_forms": [link.text for link in entry.full_forms],
        "variants": [
            {"text": variant.text, "kind": variant.kind, "frequency": variant.frequency} for variant in entry.variants
        ],
        "government": [
            {
                "preposition": pattern.preposition and pattern.preposition.text,
                "complement": pattern.complement,
                "share": pattern.share,
            }
            for pattern in entry.government
        ],
        "related": list(map(_serialize_relation, entry.related)),
        **{kind: [neighbor.word.id for neighbor in getattr(entry, kind)] for kind in NEIGHBOR_KINDS},
    }
    return serialize_json(record) + "\n"


JSON_LINES = EntryFormat(lambda _: "", _render_entry, "")
