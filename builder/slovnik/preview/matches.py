"""Finds what a typed term or variant denotes in the corpus, before it is saved."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from rapidfuzz import fuzz, process

from slovnik.core.errors import SlovnikError
from slovnik.core.identity import get_key_pos, get_key_words, normalize_text
from slovnik.core.messages import get_error_message, translate_message
from slovnik.dictionary.curation import EntryName, normalize_input
from slovnik.dictionary.curation.name_resolution import AmbiguousNameError, NameResolver
from slovnik.dictionary.curation_queries import get_curation_name, get_edits, get_headword
from slovnik.dictionary.dictionary import Dictionary
from slovnik.dictionary.interface import get_interface
from slovnik.preview.curation_update import apply_curation
from slovnik.query.word_lookup import tokenize_text

MIN_SUGGESTION_SIMILARITY = 75
QUOTED_NAME = re.compile(r'«([^«»]+)»|"([^"]+)"|“([^“”]+)”')
COMMA_OUTSIDE_QUOTES = re.compile(r',(?![^«»]*»|[^“”]*”|[^"]*"(?:[^"]*"[^"]*")*[^"]*$)')


@dataclass(frozen=True)
class NameMatch:
    text: str
    description: str
    """The match and its frequency, or why there is none, in the interface language."""
    is_valid: bool
    example: Sequence[str] = ()

    def serialize(self) -> dict[str, Any]:
        return {"description": self.description, "is_valid": self.is_valid, "example": self.example}


class NameMatcher:
    def __init__(self, dictionary: Dictionary, temp_directory: Path) -> None:
        self.dictionary, self.temp_directory = dictionary, temp_directory
        self.interface = get_interface(dictionary.settings.interface)

    def match_term(self, text: str) -> NameMatch:
        """A `text` that is the edited headword of an entry denotes that entry."""
        text = normalize_input(text)
        keys = {normalize_text(headword): key for key, headword in self.dictionary.decisions.headwords.items()}
        return self._match_candidate(text, known_key=keys.get(normalize_text(text)))

    def match_variants(self, key: str, text: str) -> list[NameMatch]:
        """Return a match for each variant of the entry `key` in `text`. One that is already saved is valid.

        Semicolons, line breaks and commas separate variants. Quotes keep a comma inside a variant.
        """
        matches: dict[str, NameMatch] = {}
        for segment in filter(None, map(normalize_input, re.split(r"[;\n]", text))):
            matches |= {match.text: match for match in self._match_segment(key, segment)}
        return list(matches.values())

    def _match_segment(self, key: str, segment: str) -> list[NameMatch]:
        saved_variants = get_edits(self.dictionary, key).variants

        def match_variant(text: str) -> NameMatch:
            match = self._match_variant(key, text)
            return replace(match, is_valid=True) if text in saved_variants else match

        if segment in saved_variants:
            return [match_variant(segment)]
        parts = [part for part in map(str.strip, COMMA_OUTSIDE_QUOTES.split(segment)) if part]
        names = [part[1:-1].strip() if QUOTED_NAME.fullmatch(part) else part for part in parts]
        matches = list(map(match_variant, names))
        if len(parts) < 2 or names != parts or not (whole_match := self._match_variant(key, segment)).is_valid:
            return matches
        if all(match.is_valid for match in matches):
            return [self._reject_name(segment, "ambiguous_comma")]
        return [whole_match]

    def _match_variant(self, key: str, text: str) -> NameMatch:
        words = [EntryName.from_entry_key(name).text for name in (text, get_curation_name(self.dictionary, key))]
        if all(len(tokenize_text(word, self.dictionary.language)) == 1 for word in words):
            return self._match_merged_word(key, text, normalize_text(words[0]))
        return self._match_candidate(text, excluded_key=key)

    def _match_merged_word(self, key: str, text: str, spelling: str) -> NameMatch:
        """Count the tokens that a lemma correction moves to `key`: those with `spelling` as their form or lemma."""
        corpus, target_lemma = self.dictionary.corpus, normalize_text(get_key_words(key)[0])
        inflections = corpus.inflections
        tokens = inflections[
            inflections["word"].isin(corpus.words.index[corpus.words["folded"] == spelling])
            | inflections["form"].isin(corpus.forms.index[corpus.forms["folded"] == spelling])
        ]
        moved_tokens = tokens[corpus.words["folded"].to_numpy()[tokens["word"]] != target_lemma]
        if len(moved_tokens):
            word = corpus.words.iloc[int(moved_tokens.groupby("word")["frequency"].sum().idxmax())]
            frequency = int(moved_tokens["frequency"].sum())
            if word["folded"] == spelling:
                return self._describe_candidate(self.dictionary, text, word["key"], frequency)
            return self._accept_name(text, "form", frequency, headword=word["lemma"])
        correction_indices = [
            index
            for index, correction in enumerate(self.dictionary.curation.corrections)
            if tuple(map(normalize_text, correction.source_words)) == (spelling,)
        ]
        changes = corpus.corrections[corpus.corrections["correction"].isin(correction_indices)]
        if frequency := int(changes.loc[(changes["new"] == key) & (changes["old"] != key), "frequency"].sum()):
            return self._accept_name(text, "merged", frequency)
        return self._reject_name(text, "same_entry") if len(tokens) else self._reject_unattested(text)

    def _match_candidate(self, text: str, known_key: str | None = None, excluded_key: str = "") -> NameMatch:
        dictionary = apply_curation(self.dictionary, self.dictionary.curation, self.temp_directory, [text])
        resolver = NameResolver([text], dictionary.results, dictionary.candidates)
        try:
            key = known_key or resolver.find_key(text) or resolver.find_retagged_key(text)
        except AmbiguousNameError as error:
            templates = self.dictionary.interface_language.resources.review.messages
            return NameMatch(text, translate_message(get_error_message(error), templates), False)
        if key is None or key not in dictionary.candidates.index:
            # A nominalized participle is attested, but is counted under its verb.
            if not excluded_key and (lemma := resolver.find_source_lemma(text)):
                return NameMatch(text, self._format_text("form_only", subject=text, headword=lemma), True)
            return self._reject_unattested(text)
        if key == excluded_key:
            return self._reject_name(text, "same_entry")
        return self._describe_candidate(dictionary, text, key, int(dictionary.candidates["frequency"][key]))

    def _describe_candidate(self, dictionary: Dictionary, text: str, key: str, frequency: int) -> NameMatch:
        if key not in dictionary.candidates.index:
            return self._accept_name(text, "word", frequency)
        candidate = dictionary.candidates.loc[key]
        label = self.interface.get_kind_label(str(candidate["kind"]), get_key_pos(key))
        occurrences = list(map(int, candidate["examples"]))
        examples = dictionary.publication.quote_first_occurrences([occurrences], 1).values()
        match = self._accept_name(text, "entry", frequency, headword=get_headword(dictionary, key), label=label)
        return replace(match, example=next((example.pieces for example in examples), ()))

    def _accept_name(self, text: str, code: str, frequency: int, **values: str) -> NameMatch:
        count = self.interface.format_count(frequency, "times")
        return NameMatch(text, self._format_text(code, subject=text, count=count, **values), True)

    def _reject_name(self, text: str, code: str) -> NameMatch:
        return NameMatch(text, self._format_text(code, subject=text), False)

    def _reject_unattested(self, text: str) -> NameMatch:
        match = self._reject_name(text, "unattested")
        headwords = self.dictionary.candidates["headword"].tolist()
        closest = process.extractOne(text.lower(), headwords, scorer=fuzz.ratio, score_cutoff=MIN_SUGGESTION_SIMILARITY)
        if not closest:
            return match
        return replace(match, description=f"{match.description} {self._format_text('suggestion', subject=closest[0])}")

    def _format_text(self, code: str, **values: str) -> str:
        return self.dictionary.interface_language.resources.review.matches[code].format_map(values)


def require_valid_matches(matches: Sequence[NameMatch]) -> None:
    if descriptions := [match.description for match in matches if not match.is_valid]:
        raise SlovnikError("\n".join(descriptions))
