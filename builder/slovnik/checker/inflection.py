"""Inflection of a suggested word or phrase to match the text that it replaces."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, cached_property

from rapidfuzz.distance import OSA

from slovnik.checker.input_text import Word
from slovnik.core.identity import normalize_text
from slovnik.core.language import Language
from slovnik.core.tags import parse_features
from slovnik.corpus.store import Corpus
from slovnik.linguistics.lexical_prior import load_prior
from slovnik.linguistics.orthography import apply_edit, get_orthography

INFLECTIONAL_CATEGORIES = (
    "Case",
    "Number",
    "Gender",
    "Person",
    "Tense",
    "VerbForm",
    "Mood",
    "Voice",
    "Variant",
    "Degree",
)


class Inflector:
    def __init__(self, language: Language) -> None:
        self._language = language
        self.orthography = get_orthography(language)
        self.get_readings = language.morphology.get_readings
        self.inflection = language.inflection
        self._get_paradigm = cache(self._list_paradigm)
        self._subcase_prepositions = language.resources.checker.subcase_prepositions.split()

    def inflect_word(self, lemma: str, original: Word, attested_forms: Sequence[str] = ()) -> str:
        """Return the form of `lemma` that replaces `original`. `attested_forms` are sorted by descending frequency."""
        lowercase_lemma, get_stem, features = lemma.lower(), self.orthography.get_stem, original.feature_values
        generated_forms = [
            apply_edit(original.form, original.lemma, normalize_text(lowercase_lemma)),
            get_stem(lowercase_lemma) + original.form[len(get_stem(original.form)) :],
        ]
        if case := features.get("Case"):
            number, gender = features.get("Number", "Sing"), features.get("Gender", "")
            animacy = features.get("Animacy", "")
            generated_forms += [
                self.inflection.decline_noun(lowercase_lemma, lowercase_lemma, case, number, ""),
                self.inflection.inflect_modifier(lowercase_lemma, lowercase_lemma, case, number, gender, animacy),
            ]
        if self.orthography.is_known(lowercase_lemma):
            generated_forms = list(filter(self.orthography.is_known, generated_forms))
        mismatch_counts = {
            form: self._count_feature_mismatches(form, lowercase_lemma, features)
            for form in [*attested_forms, *filter(None, generated_forms), lowercase_lemma]
        }
        candidates = [
            form
            for form, mismatch_count in mismatch_counts.items()
            if mismatch_count < len(INFLECTIONAL_CATEGORIES) or form in (*attested_forms, lowercase_lemma)
        ]

        def compute_sort_key(form: str) -> tuple[bool, bool, int, int]:
            # A single-letter typo preserves the intended ending, so edit distance takes precedence over the tag.
            distance = OSA.distance(normalize_text(form), original.form)
            return distance > 1, distance == 1 and form[-1] != original.form[-1], mismatch_counts[form], distance

        best_form = min(candidates, key=compute_sort_key)
        if best_form.startswith(lowercase_lemma):
            best_form = lemma + best_form[len(lemma) :]
        return match_letter_case(best_form, original.text)

    def inflect_phrase(self, words: Sequence[Word], text: str, original_words: Sequence[Word], head: Word) -> str:
        """Inflect `text`, annotated as `words`, for the case and number of `head`, the head of `original_words`."""
        nouns = [word for word in words if word.lemma == head.lemma] or [word for word in words if word.pos == "NOUN"]
        if not nouns or head.pos != "NOUN":
            return match_letter_case(text, original_words[0].text)
        noun, head_features = nouns[0], head.feature_values
        if noun.lemma == head.lemma:
            noun_form, noun_features = head.text.lower(), head_features
        else:
            noun_form, noun_features = self.inflect_word(noun.lemma, head._replace(text=head.form)), noun.feature_values
        case, number = head_features.get("Case", ""), head_features.get("Number", "Sing")
        gender, animacy = noun_features.get("Gender", ""), noun_features.get("Animacy", "")
        for word in reversed(words[: words.index(noun) + 1]):
            form = ""
            if word is noun:
                form = noun_form
            elif case and word.pos in ("ADJ", "VERB"):
                form = self.inflection.inflect_modifier(word.text.lower(), word.lemma, case, number, gender, animacy)
            text = text[: word.start] + match_letter_case(form or word.text, word.text) + text[word.end :]
        return match_letter_case(text, original_words[0].text)

    def get_aspect_partners(self, lemma: str) -> list[str]:
        """Return `lemma`, followed by the verbs that differ from it only in aspect."""
        return [lemma, *self._partners_by_verb.get(lemma, ())]

    def inflect_head(self, lemma: str, original: Word, form_counts: Mapping[str, int]) -> str:
        """Return the form of the verb or adjective `lemma`, or of an aspect partner, that replaces `original`.

        `form_counts` decide between forms with the same features.
        """
        features, categories = original.feature_values, ("Aspect", "Animacy", *INFLECTIONAL_CATEGORIES)

        def compute_sort_key(reading: tuple[str, dict[str, str]]) -> tuple[int, int]:
            form, form_features = reading
            return sum(form_features.get(name) != features.get(name) for name in categories), -form_counts.get(form, 0)

        paradigm = self._get_paradigm(lemma, "ADJ" if original.pos == "ADJ" else "VERB")
        form, _ = min(paradigm, key=compute_sort_key, default=(lemma, features))
        return match_letter_case(form, original.text)

    def _list_paradigm(self, lemma: str, pos: str) -> list[tuple[str, dict[str, str]]]:
        """Return the known forms of `lemma` and its perfective partners, each with the features of one reading."""
        partners = self.get_aspect_partners(lemma)
        return [
            (form, parse_features(tag.features))
            for partner in partners
            for stem, endings in self.inflection.generate_stems(partner, pos)
            for ending in endings
            if self.orthography.is_known(form := stem + ending)
            for reading_lemma, tag, _ in self.get_readings(form)
            if normalize_text(reading_lemma) == partner and tag.pos == pos
            # A perfective homonym of an imperfective, such as «проводить» 'to see off', is another verb.
            if not (partner == lemma and len(partners) > 1 and "Aspect=Perf" in tag.features)
        ]

    def apply_frame(
        self, words: Sequence[Word], has_preposition: bool, frame: str, form_counts: Mapping[str, int]
    ) -> str:
        """Return the noun phrase `words`, which ends in its head, with the preposition and the case of `frame`."""
        preposition, _, case = frame.partition(" ")
        noun, features = words[-1], words[-1].feature_values
        number, gender = features.get("Number", "Sing"), features.get("Gender", "")
        changes_case = features.get("Case", case) != case
        text, previous_end = "", words[has_preposition].start
        for word in words[has_preposition:]:
            form = ""
            if changes_case and word is noun:
                form = self.inflection.decline_noun(word.text.lower(), word.lemma, case, number, gender)
                if preposition in self._subcase_prepositions:
                    subcase_forms = self._list_subcase_forms(word.lemma, case, number)
                    form = max([form, *subcase_forms], key=lambda item: form_counts.get(normalize_text(item), 0))
            elif "Case" in word.feature_values and word.pos in ("ADJ", "DET", "VERB") and word is not noun:
                agreement = case, number, gender, features.get("Animacy", "")
                form = self.inflection.inflect_modifier(word.text.lower(), word.lemma, *agreement)
            form = match_letter_case(form or word.text, word.text)
            if word is words[0] and word.pos != "PROPN" and word.text.istitle():
                form = form.lower()
            text, previous_end = text + " " * (word.start > previous_end) + form, word.end
        text = f"{self.inflection.select_allomorph(preposition, text.lower())} {text}".strip()
        return text if words[0].pos == "PROPN" else match_letter_case(text, words[0].text[:1])

    def _list_subcase_forms(self, lemma: str, case: str, number: str) -> list[str]:
        return [
            form
            for form, features in self._get_paradigm(lemma, "NOUN")
            if "Subcase" in features and (features["Case"], features["Number"]) == (case, number)
        ]

    @cached_property
    def _partners_by_verb(self) -> dict[str, list[str]]:
        partners = defaultdict(list)
        for perfective, imperfective in load_prior(self._language).imperfectives.items():
            partners[perfective].append(imperfective)
            partners[imperfective].append(perfective)
        return dict(partners)

    def get_lemmas(self, form: str) -> set[str]:
        """Return the normalized dictionary lemmas of `form`, or an empty set for an out-of-vocabulary form."""
        return (
            {normalize_text(lemma) for lemma, _, _ in self.get_readings(form)}
            if self.orthography.is_known(form)
            else set()
        )

    def _count_feature_mismatches(self, form: str, lemma: str, expected_features: Mapping[str, str]) -> int:
        """Count the categories in which the closest reading of `form` differs; all of them if none has `lemma`."""
        reading_features = [
            parse_features(tag.features)
            for reading_lemma, tag, _ in self.get_readings(form)
            if normalize_text(reading_lemma) == normalize_text(lemma)
        ]
        mismatch_counts = (
            sum(features.get(name) != expected_features.get(name) for name in INFLECTIONAL_CATEGORIES)
            for features in reading_features
        )
        return min(mismatch_counts, default=len(INFLECTIONAL_CATEGORIES))


def count_forms(corpus: Corpus) -> dict[str, int]:
    """Return the frequency of each normalized form in `corpus`."""
    counts = corpus.forms.groupby("folded")["frequency"].sum()
    return dict(zip(counts.index.tolist(), counts.tolist(), strict=True))


def match_letter_case(suggestion: str, original: str) -> str:
    if original.isupper() and len(original) > 1:
        return suggestion.upper()
    return suggestion[:1].upper() + suggestion[1:] if original[:1].isupper() else suggestion
