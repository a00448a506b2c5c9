"""Derivation of the stress table entries from Wiktionary's records and the secondary sources."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import replace

from slovnik.languages.ru.lexicon import get_analyzer
from slovnik.languages.ru.resources import load_stress_resource
from slovnik.languages.ru.stress.syllables import Syllables, count_syllables, normalize_word
from slovnik.languages.ru.stress.table import Analysis, Entry, Reading
from training.stress.grammar import get_analysis, is_standard
from training.stress.lexemes import Cells, LexemeResolver
from training.stress.secondary_sources import SecondarySources
from training.stress.shares import assign_shares
from training.stress.sources import Record

MIN_UNLISTED_FREQUENCY = 2
MIN_UNLISTED_RATIO = 0.15
MAX_SYLLABLES_AFTER_YO = 3
MAX_LOCATIVE_SYLLABLES = 3
SECOND_LOCATIVE = "Case=Loc|Class=Nominal|Number=Sing|Subcase=Loc2"


def _group_stresses_by_analysis(form: str, records: list[Record]) -> Cells:
    """Return the stresses of each analysis of `form` in `records`, using only the standard records if there are any."""
    standard_records = [record for record in records if is_standard(record)] or records
    cells = defaultdict(set)
    for record in standard_records:
        if analysis := get_analysis(record):
            cells[analysis].add(record.syllables)
    if not cells:
        cells[Analysis(form, "")] = {record.syllables for record in standard_records}
    return {analysis: sorted(stresses) for analysis, stresses in sorted(cells.items())}


def _get_analyzer_lemmas(form: str) -> set[str]:
    return {normalize_word(parse.normal_form) for parse in get_analyzer().parse(form) if parse.is_known}


def _add_analyzer_lemmas(form: str, reading: Reading) -> Reading:
    """Add to `reading` the lemmas that pymorphy assigns to `form`: деньга for деньги, or the verb for a participle."""
    (analysis,) = reading.analyses
    if analysis.lemma in _get_analyzer_lemmas(form):
        return reading
    extra_lemmas = sorted(_get_analyzer_lemmas(analysis.lemma) & _get_analyzer_lemmas(form))
    return replace(reading, analyses=(analysis, *(replace(analysis, lemma=lemma) for lemma in extra_lemmas)))


def _build_second_locative_readings(form: str) -> list[Reading]:
    """Return the second locative readings of `form`, which Wiktionary often lacks. The stress is final: на берегу́."""
    if not form.endswith(("у", "ю", "и")) or count_syllables(form) > MAX_LOCATIVE_SYLLABLES:
        return []
    parses = [parse for parse in get_analyzer().parse(form) if parse.is_known and parse.tag.case == "loc2"]
    final_stress = (count_syllables(form) - 1,)
    return [
        Reading((final_stress,), (), (Analysis(normalize_word(parse.normal_form), SECOND_LOCATIVE),))
        for parse in parses
    ]


def _find_missing_analyses(form: str, readings: list[Reading]) -> tuple[Analysis, ...]:
    """Return an analysis for each pymorphy lemma of `form` that `readings` lacks."""
    listed_lemmas = {analysis.lemma for reading in readings for analysis in reading.analyses}
    return tuple(Analysis(lemma, "") for lemma in sorted(_get_analyzer_lemmas(form) - listed_lemmas))


def _find_nonparadigm_readings(
    form: str, records: list[Record], paradigm_readings: list[Reading], secondary_sources: SecondarySources
) -> list[Reading]:
    """Return the readings of `form` that belong to no Wiktionary paradigm: пото́м beside по́том, у́же beside уже́."""
    paradigm_stresses = {record.syllables for record in records if get_analysis(record)}
    paradigm_stresses |= {stress for reading in paradigm_readings for stress in reading.norm + reading.also_recorded}
    usage_counts = secondary_sources.usage_counts.get(form, Counter())
    attested_stresses = {
        stress
        for stress, count in usage_counts.items()
        if count >= max(MIN_UNLISTED_FREQUENCY, MIN_UNLISTED_RATIO * usage_counts.total())
    }
    missing_analyses = _find_missing_analyses(form, paradigm_readings)
    listed_stresses = {record.syllables for record in records if missing_analyses and is_standard(record)}
    readings = [
        Reading((stress,), (), missing_analyses or (Analysis("", ""),))
        for stress in sorted((attested_stresses | listed_stresses) - paradigm_stresses)
    ]
    if form in secondary_sources.uninflected_stresses and any(
        secondary_sources.uninflected_stresses[form] == record.syllables for record in records
    ):
        readings.append(Reading((secondary_sources.uninflected_stresses[form],), (), (Analysis(form, "Class=Fixed"),)))
    return readings


def _merge_readings(readings: list[Reading], recorded_stresses: set[Syllables]) -> list[Reading]:
    """Merge the `readings` that have the same norm. `recorded_stresses` that are no norm become `also_recorded`."""
    readings_by_norm = defaultdict(list)
    for reading in readings:
        readings_by_norm[reading.norm].append(reading)
    unassigned_stresses = recorded_stresses.difference(*readings_by_norm)
    return [
        Reading(
            norm,
            tuple(sorted(unassigned_stresses.union(*(reading.also_recorded for reading in group)))),
            tuple(sorted({analysis for reading in group for analysis in reading.analyses})),
        )
        for norm, group in sorted(readings_by_norm.items())
    ]


def _has_unstressed_yo(record: Record) -> bool:
    prefix, yo, _ = record.spelling.lower().rpartition("ё")
    return bool(yo) and count_syllables(prefix) < record.syllables[-1]


def derive_entries(wiktionary: Mapping[str, list[Record]], secondary_sources: SecondarySources) -> dict[str, Entry]:
    """Return the stress table. `wiktionary` overrides `secondary_sources`, which overrides inference from ё."""
    cells_by_form = {
        form: _group_stresses_by_analysis(form, records)
        for form, records in wiktionary.items()
        if form in secondary_sources.usage_counts
        or len({record.syllables for record in records}) > 1
        or _build_second_locative_readings(form)
    }
    resolver = LexemeResolver(cells_by_form, secondary_sources)
    entries = {}
    for form, records in wiktionary.items():
        readings = [Reading((records[0].syllables,))]
        if cells := cells_by_form.get(form):
            readings = [reading for analysis in cells for reading in resolver.resolve_readings(form, analysis, cells)]
            readings = [_add_analyzer_lemmas(form, reading) for reading in readings] + _build_second_locative_readings(
                form
            )
            readings += _find_nonparadigm_readings(form, records, readings, secondary_sources)
            readings = _merge_readings(readings, {record.syllables for record in records})
            readings = assign_shares(
                readings, resolver.get_usage_counts(form, cells), secondary_sources.compute_votes(form)
            )
        unstressed_yo = any(map(_has_unstressed_yo, records))
        entries[form] = Entry(tuple(readings), unstressed_yo=unstressed_yo)
    confirmed_entries = {
        form: _build_inferred_entry(syllable) for form, syllable in secondary_sources.get_confirmed_stresses().items()
    }
    return _infer_entries_from_yo() | confirmed_entries | entries


def _build_inferred_entry(syllable: int) -> Entry:
    return Entry((Reading(((syllable,),)),), inferred=True)


def _infer_entries_from_yo() -> dict[str, Entry]:
    """Return entries for the forms that pymorphy spells only with ё, unless ё is in the first part of a compound."""
    words = get_analyzer().dictionary.words
    compound_prefixes = tuple(load_stress_resource().unstressed_yo.split())
    entries = {}
    for word in words.iterkeys():
        if (
            "ё" in word
            and "-" not in word
            and (form := normalize_word(word)) not in words
            and count_syllables(word) > 1
        ):
            prefix, _, suffix = word.rpartition("ё")
            if count_syllables(suffix) <= MAX_SYLLABLES_AFTER_YO and not form.startswith(compound_prefixes):
                entries[form] = _build_inferred_entry(count_syllables(prefix))
    return entries
