"""The table of a corpus's candidate relations."""

from collections.abc import Sequence
from dataclasses import fields
from functools import partial
from itertools import chain

import pandas as pd

from slovnik.analysis.relations.extraction import CAPTURES, Argument, Candidate, extract_candidates
from slovnik.analysis.relations.lists import ListMember
from slovnik.analysis.results import Definitions, Terms
from slovnik.corpus.store import Corpus
from slovnik.linguistics.cues import parse_custom_cues, parse_language_cues
from slovnik.linguistics.noun_phrases import NounPhrase
from slovnik.query.occurrences import decode_position
from slovnik.runtime.settings import RelationSettings
from slovnik.runtime.workers import Workers

DTYPES: dict[object, str] = {str: "str", int: "int64", float: "float64", bool: "bool"}
SIDES = ("source", "target")
MEMBER_COLUMNS = ["match_position", "method", "pattern", "relation", "source_member_index", "target_member_index"]
"""Candidates that agree in these columns are alternative readings of one statement."""
SITE_COLUMNS = [*MEMBER_COLUMNS, "source_head_position", "target_head_position"]
"""Candidates that agree in these columns differ only in the extent of the genus."""


def list_candidates(
    corpus: Corpus, definitions: Definitions, terms: Terms, settings: RelationSettings, workers: Workers
) -> pd.DataFrame:
    """Return one row per candidate, in corpus order, with the scalar fields of `Candidate`.

    The columns source and target are keys. With the prefixes source_ and target_, there are the scalar fields of
    `Argument` and `ListMember`, and phrase, occurrence, head_position and length.
    """
    language = corpus.language
    custom_patterns = {str(relation): patterns for relation, patterns in settings.patterns.items()}
    cues = {
        relation: parse_custom_cues(
            custom_patterns.get(relation, ()), captures, f"relations.patterns.{relation}", language
        )
        + parse_language_cues(language.resources.relations.cues_by_relation[relation], language)
        for relation, captures in CAPTURES.items()
    }
    broader_definitions = definitions.definitions[definitions.definitions["broader_head"] >= 0]
    extract_from_shard = partial(extract_candidates, cues, broader_definitions)
    candidates = list(chain.from_iterable(corpus.map_shards(extract_from_shard, workers)))
    table = _tabulate_fields(candidates, Candidate)
    for side in SIDES:
        arguments = [getattr(candidate, side) for candidate in candidates]
        members = [argument.member for argument in arguments]
        phrases = _tabulate_fields([member.phrase for member in members], NounPhrase)
        columns = _tabulate_fields(arguments, Argument).join(_tabulate_fields(members, ListMember))
        columns = columns.assign(
            phrase=pd.Series([member.phrase for member in members], dtype=object),
            occurrence=phrases["occurrence"],
            head_position=decode_position(phrases["occurrence"]) + phrases["head"],
            length=phrases["last"] - phrases["first"] + 1,
        )
        table = table.join(columns.add_prefix(f"{side}_")).assign(**{side: phrases["key"]})
    table = table.sort_values([*SITE_COLUMNS, "target_omitted_word_count"], kind="stable")
    table = table.drop_duplicates([*SITE_COLUMNS, "target"])
    # The head of a term need not be its genus: «акция» is a «ценная бумага», and no «бумага».
    is_term = table["target"].isin(terms.terms.loc[terms.terms["is_term"], "key"])
    longer_term_counts = is_term.groupby([table[column] for column in SITE_COLUMNS]).cumsum() - is_term
    return table[longer_term_counts == 0].reset_index(drop=True)


def _tabulate_fields(records: Sequence[object], record_type: type) -> pd.DataFrame:
    """Return a column for each scalar field of the dataclass `record_type`."""
    return pd.DataFrame(
        {
            field.name: pd.Series([getattr(record, field.name) for record in records], dtype=DTYPES[field.type])
            for field in fields(record_type)
            if field.type in DTYPES
        }
    )
