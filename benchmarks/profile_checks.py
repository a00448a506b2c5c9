"""Check profiles against known facts of Russian: `python -m benchmarks.profile_checks [TEXTS]`."""

import argparse
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

from slovnik.analysis.profiles import parse_query, run_query
from slovnik.core.identity import normalize_text
from slovnik.corpus.store import Corpus
from slovnik.pipeline import open_pipeline
from slovnik.runtime.project import load_project
from slovnik.runtime.settings import Thresholds

Row = Mapping[Any, Any]

# The usual cases, the rare ones, and the prepositions that take them.
GOVERNMENT = (
    ("Gen", "", "без для до из из-за из-под кроме от ради у"),
    ("Dat", "", "к"),
    ("Acc", "", "про сквозь через"),
    ("Ins", "", "над перед"),
    ("Loc", "", "при"),
    ("Acc Loc", "", "на"),
    ("Acc Loc", "Nom", "в"),
    ("Acc Ins", "", "под"),
    ("Acc Ins", "Nom", "за"),
    ("Loc", "Acc", "о"),
    ("Ins", "Gen", "между"),
    ("Dat", "Acc Loc", "по"),
    ("Ins Gen", "Acc", "с"),
)


def get_noun_row(corpus: Corpus, query: str) -> Row:
    rows = run_query(corpus, parse_query(query), Thresholds(), limit=10).to_dict("records")
    return next(
        (row for row in rows if row["pos"] == "NOUN"), {"hits": 0, "verdict": "", "parameters": [], "fillers": []}
    )


def get_stable_cases(row: Row) -> dict[str, int]:
    values: list[Row] = next(
        (parameter["values"] for parameter in row["parameters"] if parameter["name"] == "Case"), []
    )
    return {value["value"]: value["frequency"] for value in values if value["stable"]}


def get_top_fillers(row: Row, count: int) -> list[str]:
    return [normalize_text(filler["lemma"]) for filler in row["fillers"][:count]]


PHRASE_CHECKS: dict[str, Callable[[Row], bool]] = {
    "слово в X": lambda row: get_top_fillers(row, 1) == ["слово"],
    "X знает что": lambda row: set(get_top_fillers(row, 2)) == {"бог", "черт"},
    "сломя X": lambda row: row["verdict"] == "collocation" and get_top_fillers(row, 1) == ["голова"],
    "не до X": lambda row: row["verdict"] in ("colligation", "both") and set(get_stable_cases(row)) == {"Gen", "Par"},
}


def run_checks(corpus: Corpus) -> Iterator[str]:
    case_rank_results, case_set_results = [], []
    for common_cases, rare_cases, prepositions in GOVERNMENT:
        for preposition in prepositions.split():
            row = get_noun_row(corpus, f"{preposition} X")
            parameter_names = [
                parameter["name"]
                for parameter in row["parameters"]
                if (preposition, parameter["name"]) != ("у", "Animacy")
            ]
            cases = {"Gen" if case == "Par" else case for case in get_stable_cases(row)}
            case_rank_results.append(parameter_names[:1] == ["Case"])
            case_set_results.append(set(common_cases.split()) <= cases <= set(f"{common_cases} {rare_cases}".split()))
            yield _format_result(f"{preposition} X", row, case_rank_results[-1] and case_set_results[-1])
    for query, predicate in PHRASE_CHECKS.items():
        row = get_noun_row(corpus, query)
        yield f"{_format_result(query, row, predicate(row))}; {', '.join(get_top_fillers(row, 3))}"
    total = len(case_rank_results)
    yield f"Case first: {sum(case_rank_results)} of {total}. Correct cases: {sum(case_set_results)} of {total}."


def _format_result(query: str, row: Row, has_passed: bool) -> str:
    parameters = ", ".join(f"{parameter['name']} {parameter['divergence']:.2f}" for parameter in row["parameters"][:2])
    cases = ", ".join(f"{case} {frequency}" for case, frequency in get_stable_cases(row).items())
    return f"{'ok' if has_passed else 'MISS':<5}{query:<12}{row['hits']:>7}  {row['verdict']:<12} {parameters}; {cases}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("texts", nargs="*", type=Path, default=[Path("../shared/data/corpora/ru-fiction")])
    with open_pipeline(load_project(parser.parse_args().texts)) as pipeline:
        print(*run_checks(pipeline.corpus), sep="\n")


if __name__ == "__main__":
    main()
