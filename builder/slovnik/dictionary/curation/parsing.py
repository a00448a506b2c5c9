"""Validates the YAML of the curation files and converts it to a `Curation`."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from slovnik.core.identity import normalize_text
from slovnik.core.language import Language
from slovnik.core.messages import Message, get_error_message
from slovnik.core.yaml_files import YamlFile, format_suggestion
from slovnik.corpus.corrections import LemmaCorrection
from slovnik.dictionary.curation.model import ENTRIES_FILE, LEMMAS_FILE, CuratedEntry, Curation, EntryEdits
from slovnik.dictionary.curation.names import QUALIFIERS, EntryName, normalize_input
from slovnik.dictionary.curation.shorthand import expand_entries
from slovnik.dictionary.curation.word_merges import find_word_merges, is_word_merge
from slovnik.query.word_lookup import tokenize_text


def parse_curation(files: Mapping[str, YamlFile], language: Language) -> Curation:
    """`files` is keyed by ENTRIES_FILE and LEMMAS_FILE, both optional. Raises SlovnikError for invalid content."""
    entries = _parse_entries(expand_entries(files[ENTRIES_FILE])) if ENTRIES_FILE in files else []
    corrections = _parse_corrections(files[LEMMAS_FILE], language) if LEMMAS_FILE in files else {}
    targets = find_word_merges(entries, language)
    corrections = {_apply_merges(correction, targets): metadata for correction, metadata in corrections.items()}
    for entry in entries:
        for variant in entry.edits.variants:
            if is_word_merge(variant, entry, targets, language):
                word = EntryName.from_entry_key(variant).text
                target = targets.get(normalize_text(word), entry).parsed_name
                correction = LemmaCorrection(
                    tokenize_text(word, language), tokenize_text(target.text, language), target.qualifier
                )
                corrections[correction] = entry.build_variant_warning(variant), ""
    messages, keys = (tuple(values[index] for values in corrections.values()) for index in (0, 1))
    return Curation(tuple(entries), tuple(corrections), messages, keys)


def format_unattested(name: str) -> Message:
    return Message("unattested", "«{name}» does not occur in the texts.", name=name)


def _apply_merges(correction: LemmaCorrection, targets: Mapping[str, CuratedEntry]) -> LemmaCorrection:
    """Corrections do not cascade, so a corrected lemma that is also a variant is replaced by its merge target."""
    target_names = [
        targets[normalize_text(lemma)].parsed_name if normalize_text(lemma) in targets else None
        for lemma in correction.lemmas
    ]
    lemmas = tuple(name.text if name else lemma for name, lemma in zip(target_names, correction.lemmas, strict=True))
    pos = target_names[0].qualifier if len(target_names) == 1 and target_names[0] else correction.pos
    return replace(correction, lemmas=lemmas, pos=pos)


def _parse_entries(file: YamlFile) -> list[CuratedEntry]:
    entries = [CuratedEntry(key, file.validate_model(EntryEdits, (key,)), file) for key in file.content]
    for entry in entries:
        qualifier = EntryName.from_key(entry.key).qualifier if "(" in entry.key else ""
        if not entry.parsed_name.text:
            raise entry.build_error(Message("empty_key", "the key is empty. Type the headword before the colon."))
        if qualifier and not entry.parsed_name.qualifier and " " not in EntryName.from_key(entry.key).text:
            raise entry.build_error(
                Message(
                    "unknown_pos",
                    "«{pos}» is not a part of speech. {hint}",
                    pos=qualifier,
                    hint=format_suggestion(qualifier, QUALIFIERS),
                )
            )
    return entries


def _parse_corrections(file: YamlFile, language: Language) -> dict[LemmaCorrection, tuple[str, str]]:
    """Map each correction in `file` to the warning to report if it matches no token, and to its YAML key."""
    corrections = {}
    value: Any
    for key, value in file.content.items():
        if not isinstance(value, str):
            cause = Message(
                "missing_lemma", "expected the correct lemma after «{key}:», as in «варенья: варенье».", key=key
            )
            raise file.build_error((key,), cause)
        target = EntryName.from_entry_key(value)
        forms, lemmas = (tuple(tokenize_text(text, language)) for text in (normalize_input(key), target.text))
        if len(forms) != len(lemmas) or not forms:
            cause = Message("lemma_count", "give one lemma for each word, as in «из стали: из сталь».")
            raise file.build_error((key,), cause)
        if target.qualifier and len(forms) > 1:
            cause = Message("phrase_pos", "a part of speech can be given only for a single word. Remove it.")
            raise file.build_error((key,), cause)
        warning = file.build_error((key,), format_unattested(key))
        corrections[LemmaCorrection(forms, lemmas, target.qualifier)] = get_error_message(warning), key
    return corrections
