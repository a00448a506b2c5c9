"""Chooses between the listed lemmas of a form by the evidence of the corpus, where context cannot decide."""

from collections.abc import Iterator

from slovnik.core.columns import get_rows, is_in
from slovnik.core.identity import build_entry_key, normalize_text
from slovnik.corpus.lexicon import get_lexicon_readings
from slovnik.corpus.words.table import Revision, Row, WordTable, group_readings, revise_row

MAX_CONFIDENT_RATIO = 0.75
MIN_EVIDENCE_RATIO = 2
"""The ratio of the confident counts of the two words."""


def remove_unattested_diacritics(table: WordTable) -> Iterator[Revision]:
    """Prefer the lemma without a diacritic if it is a word of its own: «падежа» is «падеж», not «падёж».

    The lemma with the diacritic is kept if the corpus writes it so more often than it has the other word.
    """
    rows = table.predicted_rows
    rows = rows[rows["key"].str.contains("ё")]
    is_written = rows["text"].str.lower() != rows["folded"]
    written_counts = (rows["frequency"] * is_written).groupby(rows["key"]).sum().to_dict()
    for row in get_rows(rows[~is_written]):
        plain_key = build_entry_key([normalize_text(row.lemma)], row.pos)
        readings = group_readings(get_lexicon_readings(row.text, table.language)).get(plain_key)
        if readings and written_counts[row.key] <= table.words["frequency"].get(plain_key, 0):
            yield revise_row(row, readings)


def replace_unattested_lemmas(table: WordTable) -> Iterator[Revision]:
    """Replace each lemma that the corpus lacks with one that it has, if they share all forms with the same features.

    "Ellipses" is then "ellipse" and not "ellipsis", and "programmed" is "program" and not "programme".
    """
    rows, words = table.predicted_rows, table.words
    lemmas = rows["lemma"].str.lower()
    attested_lemmas = lemmas[rows["folded"] == lemmas.str.replace("ё", "е")]
    attested_set = set(attested_lemmas.tolist())
    for word_rows in table.group_rows(words.index[~is_in(words["lemma"], attested_lemmas)]).values():
        rivals = attested_set
        for row in word_rows:
            readings = get_lexicon_readings(row.text, table.language)
            rivals = rivals & {lemma for lemma, tag in readings if tag[:2] == (row.pos, row.features)}
            if not rivals:
                break
        if len(rivals) == 1 and normalize_text(rival := min(rivals)) != normalize_text(word_rows[0].lemma):
            yield from (Revision(row.row_id, rival, row.pos, row.features) for row in word_rows)


def merge_homographs(table: WordTable) -> Iterator[Revision]:
    """Merge each uncertain word that has no form of its own into a more certain one: «падежей» is not «падёж»."""
    words = table.words[is_in(table.words["pos"], ["NOUN", "ADJ"])]
    counts = {word.key: word for word in get_rows(words.reset_index())}
    for key, rows in table.group_rows(
        words.index[words["confident"] < MAX_CONFIDENT_RATIO * words["frequency"]]
    ).items():
        word = counts[key]
        readings = [group_readings(get_lexicon_readings(row.text, table.language)) for row in rows]
        rivals = [
            rival
            for rival in map(counts.get, sorted(set(readings[0]).intersection(*readings)))
            if rival
            and rival.pos == word.pos
            and rival.frequency > word.frequency
            and rival.confident >= MIN_EVIDENCE_RATIO * max(word.confident, 1)
        ]
        if rivals and not _is_attested_plurale_tantum(word, rows, table):
            rival_key = max(rivals, key=lambda rival: rival.confident).key
            yield from (revise_row(row, options[rival_key]) for row, options in zip(rows, readings, strict=True))


def _is_attested_plurale_tantum(word: Row, rows: list[Row], table: WordTable) -> bool:
    """Such a noun, as «часы», shares all its forms with a plural, so their absence is no evidence."""
    is_attested = any(row.text.lower() == word.lemma for row in rows)
    return is_attested and word.pos == "NOUN" and bool(table.language.inflection.get_inherent_features(word.lemma)[1])
