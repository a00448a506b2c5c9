"""Detection of stress marks that differ from the editor's stress or, if there is none, from the norm."""

from collections.abc import Iterator, Sequence

from slovnik.checker.types import Diagnostic
from slovnik.core.identity import normalize_text
from slovnik.core.language import StressModel

EVIDENCE_TEMPLATES = {
    "conflict": "the norm is «{norm}»",
    "also-recorded": "recorded, but the norm is «{norm}»",
}


def iter_stress_diagnostics(
    paragraphs: Sequence[str], stressed_headwords: Sequence[str], model: StressModel
) -> Iterator[Diagnostic]:
    editor_syllables_by_word = {
        normalize_text(word): set(model.find_marked_syllables(word))
        for headword in stressed_headwords
        for word in headword.split()
    }
    for row in model.stress_conflicts(paragraphs).to_dict("records"):
        word, span = row["word"], (row["text"], row["start"], row["end"])
        marked_syllables, unmarked_word = set(model.find_marked_syllables(word)), word.replace("\u0301", "")
        editor_syllables = editor_syllables_by_word.get(normalize_text(word), set())
        allowed_syllables = editor_syllables or editor_syllables_by_word.get(normalize_text(row["lemma"]), set())
        if marked_syllables and marked_syllables <= allowed_syllables:
            continue
        is_valid_homograph = row["verdict"] == "agrees" and model.stress_word(unmarked_word).status == "homograph"
        if editor_syllables and marked_syllables and not is_valid_homograph:
            suggestion = model.add_stress_marks(unmarked_word, editor_syllables)
            yield Diagnostic(*span, "stress", suggestion, f"the editor's stress is «{suggestion}»")
        elif row["verdict"] in EVIDENCE_TEMPLATES:
            evidence = EVIDENCE_TEMPLATES[row["verdict"]].format(**row) if row["norm"] else "the mark is on a consonant"
            yield Diagnostic(*span, "stress", row["norm"] or unmarked_word, evidence)
