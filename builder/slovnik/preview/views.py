"""JSON-serializable views of a dictionary for the review script."""

from typing import Any

import pandas as pd

from slovnik.core.columns import get_rows, is_in
from slovnik.core.identity import compute_stable_id, get_key_pos
from slovnik.dictionary.curation import VERDICTS
from slovnik.dictionary.curation.decisions import get_longest_fragment
from slovnik.dictionary.curation_queries import (
    get_edits,
    get_example_paths,
    get_example_statuses,
    get_extracted_definitions,
    get_headword,
    get_member_pairs,
    get_relation_status,
    list_definition_candidates,
)
from slovnik.dictionary.dictionary import Dictionary
from slovnik.dictionary.interface import get_interface
from slovnik.preview.edits import get_related_keys, is_in_sense, match_examples
from slovnik.preview.sense_edits import get_sense_id, list_rejected_equivalents
from slovnik.preview.sense_suggestions import suggest_senses
from slovnik.query.word_lookup import find_word_ids, tokenize_text

QUEUE_NAMES = ("terms", "phrases", "words", "unpublished", "accepted", "rejected")
CARDS_PER_PAGE = 25
MAX_CARD_EXAMPLES = 2


def build_entry_view(dictionary: Dictionary, key: str) -> dict[str, Any]:
    """Includes every curated value on the page of `key`, which the script sends back as `expected`."""
    statuses, pairs = dictionary.decisions.collocations, get_member_pairs(dictionary, key)
    decided_pairs = pairs.loc[[row_index for row_index in pairs.index if row_index in statuses]]
    pair_ids = dictionary.compute_collocation_ids(decided_pairs)
    return get_form_values(dictionary, key) | {
        "collocations": {
            pair_id: statuses[row_index] for pair_id, row_index in zip(pair_ids, decided_pairs.index, strict=True)
        },
        "relations": {
            name: status
            for name, related_key in get_related_keys(dictionary, key).items()
            if (status := get_relation_status(dictionary, key, related_key))
        },
        "expected_examples": get_example_statuses(dictionary, key),
        "examples": {
            get_longest_fragment(text): status for text, status in get_example_statuses(dictionary, key).items()
        },
        "withdrawable": _list_hidden_decisions(dictionary, key, decided_pairs),
        **_build_sense_view(dictionary, key),
    }


def _build_sense_view(dictionary: Dictionary, key: str) -> dict[str, Any]:
    senses = dictionary.decisions.senses.get(key, [])
    suggestions: dict[str, dict[str, int]] = {}
    if len(senses) > 1 and key in dictionary.ids:
        [entry] = dictionary.build_entries([dictionary.ids[key]])
        for (kind, item), number in suggest_senses(dictionary, entry).items():
            suggestions.setdefault(kind, {})[item] = number
    return {
        "senses": [
            {"id": get_sense_id(sense.key_path), "number": number, "fields": sense.edits.format_fields()}
            for number, sense in enumerate(senses, 1)
        ],
        "has_implicit_sense": get_edits(dictionary, key).has_implicit_sense,
        "example_senses": {
            get_longest_fragment(key_path[-1]): get_sense_id(key_path)
            for key_path in filter(is_in_sense, get_example_paths(dictionary, key))
        },
        "suggestions": suggestions,
    }


def get_form_values(dictionary: Dictionary, key: str) -> dict[str, Any]:
    return {
        "key": key,
        "headword": get_headword(dictionary, key),
        "fields": get_edits(dictionary, key).format_fields(),
        "definition": next(iter(get_extracted_definitions(dictionary, key)["definition"]), ""),
        "definition_candidates": list_definition_candidates(dictionary, key),
    }


def suggest_lemmas(dictionary: Dictionary, text: str) -> str:
    """Return one lemma per token of `text`, as the initial value of the correction form."""
    tokens = tokenize_text(text, dictionary.language)
    word_ids_by_token, lemmas = find_word_ids(dictionary.corpus, tokens), dictionary.corpus.words["lemma"]
    return " ".join(next((lemmas[word_id] for word_id in word_ids_by_token[token]), token) for token in tokens)


def find_rejected_key(dictionary: Dictionary, entry_id: str) -> str | None:
    rejected_keys = dictionary.decisions.get_keys_by_status("rejected")
    return next((key for key in rejected_keys if compute_stable_id(dictionary.language.code, key) == entry_id), None)


def _list_hidden_decisions(dictionary: Dictionary, key: str, pairs: pd.DataFrame) -> list[dict[str, Any]]:
    """List the decisions that have no row on the page of `key`, each with the request that removes it."""
    decisions, language = dictionary.decisions, dictionary.language
    pairs = pairs.loc[[row_index for row_index in pairs.index if decisions.collocations.get(row_index) == "rejected"]]
    undo_requests: list[tuple[str, dict[str, Any]]] = [
        (text, {"action": "collocation", "item": pair_id, "expected": "rejected"})
        for text, pair_id in zip(pairs["text"], dictionary.compute_collocation_ids(pairs), strict=True)
    ]
    for key_pair, status in decisions.relations.items():
        if key in key_pair and status == "rejected":
            related_key = key_pair[key_pair[0] == key]
            text = get_headword(dictionary, related_key)
            request = {"action": "relation", "item": text, "other": compute_stable_id(language.code, related_key)}
            undo_requests.append((text, request | {"expected": get_relation_status(dictionary, key, related_key)}))
    for text in decisions.rejected_examples.get(key, ()):
        expected_examples = match_examples(get_example_statuses(dictionary, key), text)
        undo_requests.append((text, {"action": "example", "item": text, "expected": expected_examples}))
    for _, code, text in list_rejected_equivalents(dictionary, key):
        undo_requests.append((text, {"action": "equivalent", "language": code, "item": text, "expected": "rejected"}))
    rows = [{"text": text, "request": request | {"entry": key, "status": ""}} for text, request in undo_requests]
    corrections = dictionary.corpus.corrections
    for correction_index in corrections.loc[corrections["new"] == key, "correction"].unique():
        if word_form := dictionary.curation.correction_keys[correction_index]:
            correction = dictionary.curation.corrections[correction_index]
            lemmas = " ".join(correction.lemmas)
            request = {"action": "lemma", "written": word_form, "lemma": ""}
            request["expected"] = f"{lemmas} ({correction.pos})" if correction.pos else lemmas
            rows.append({"text": f"{word_form} → {lemmas}", "request": request})
    return rows


def build_queue_view(dictionary: Dictionary, queue_name: str, offset: int) -> dict[str, Any]:
    """Return the cards of `queue_name` from `offset`. An unknown name selects the first non-empty queue."""
    queues = _build_queues(dictionary)
    queue_name = (
        queue_name
        if queue_name in queues
        else next((name for name in QUEUE_NAMES if len(queues[name])), QUEUE_NAMES[0])
    )
    return {
        "list": queue_name,
        "counts": {name: len(keys) for name, keys in queues.items()},
        "cards": build_cards(dictionary, queues[queue_name][offset : offset + CARDS_PER_PAGE].tolist()),
    }


def _build_queues(dictionary: Dictionary) -> dict[str, pd.Series]:
    """Map each queue name to entry keys: unreviewed ones by rank, reviewed ones most recent first."""
    reviewed_queues = {
        status: pd.Series(dictionary.decisions.get_keys_by_status(status)[::-1], dtype="str") for status in VERDICTS
    }
    headwords, term_keys = dictionary.headwords, dictionary.terms["key"]
    non_term_entries = headwords[~is_in(headwords["key"], term_keys)]
    ranked_terms = dictionary.results.terms.tables.terms
    ranked_terms = ranked_terms.loc[~is_in(ranked_terms["text"], headwords["headword"]), "key"]
    is_unpublished = is_in(ranked_terms, dictionary.candidates.index) & ~is_in(
        ranked_terms, [*dictionary.ids, *dictionary.decisions.merged]
    )
    pending_queues = {
        "terms": pd.concat([term_keys, non_term_entries.loc[non_term_entries["kind"] == "term", "key"]]),
        "phrases": non_term_entries.loc[~non_term_entries["kind"].isin(["word", "term"]), "key"],
        "words": non_term_entries.loc[non_term_entries["kind"] == "word", "key"],
        "unpublished": ranked_terms[is_unpublished],
    }
    reviewed_keys = pd.concat(reviewed_queues.values())
    return {name: keys[~is_in(keys, reviewed_keys)] for name, keys in pending_queues.items()} | reviewed_queues


def build_cards(dictionary: Dictionary, keys: list[str]) -> list[dict[str, Any]]:
    interface, candidates = get_interface(dictionary.settings.interface), dictionary.candidates
    candidate_table = candidates.loc[
        [key for key in keys if key in candidates.index], ["kind", "frequency", "examples"]
    ]
    entry_frequencies = dictionary.headwords.set_index("key")["frequency"]  # with the merged variants
    candidate_table.update(entry_frequencies[entry_frequencies.index.isin(keys)])
    rows_by_key = {row.key: row for row in get_rows(candidate_table.reset_index(names="key"))}
    examples_by_occurrence = dictionary.publication.quote_occurrences(
        int(occurrence) for row in rows_by_key.values() for occurrence in row.examples
    )
    cards = []
    for key in keys:
        row = rows_by_key.get(key)
        examples = filter(None, map(examples_by_occurrence.get, row.examples if row else ()))
        card_examples = list({example.text: example for example in examples}.values())[:MAX_CARD_EXAMPLES]
        label = interface.get_kind_label(row.kind, get_key_pos(key)) + ", " if row else ""
        cards.append(
            get_form_values(dictionary, key)
            | {
                "id": dictionary.ids.get(key, ""),
                "label": label + interface.format_count(row.frequency if row else 0, "times"),
                "examples": [{"pieces": example.pieces, "source": example.source.title} for example in card_examples],
            }
        )
    return cards
