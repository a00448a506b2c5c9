"""Detection of variants for which the dictionary prefers another form."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from slovnik.checker.inflection import Inflector
from slovnik.checker.input_text import Sentence, Word, annotate_paragraphs
from slovnik.checker.types import Diagnostic, ReferenceData
from slovnik.core.identity import get_key_words, normalize_text
from slovnik.linguistics.orthography import get_orthography

ACCEPTED_VARIANT_KINDS = ("yo", "abbreviation")
ERROR_KINDS = ("typo", "layout")


@dataclass(frozen=True)
class _Variant:
    words: list[Word]
    lemmas: list[str]
    """Empty if the lemmas do not distinguish the variant from the preferred form."""
    preferred: str
    preferred_words: list[Word]
    evidence: str


class VariantChecker:
    def __init__(self, reference: ReferenceData) -> None:
        language = reference.corpus.language
        self.orthography, self.inflector = get_orthography(language), Inflector(language)
        table = reference.variants[~reference.variants["kind"].isin(ACCEPTED_VARIANT_KINDS)]
        table = table[(table["kind"] != "term") | (table["preferred_frequency"] > table["variant_frequency"])]
        rules: list[tuple[str, str, list[str] | None, str]] = [
            (*pair, None, "the editor's choice") for pair in reference.merged_variants.items()
        ]
        for row in table.to_dict("records"):
            counts = (
                f"«{row['preferred']}»: {row['preferred_frequency']}; «{row['variant']}»: {row['variant_frequency']}"
            )
            matches_by_lemma = row["kind"] not in ERROR_KINDS and row["variant_key"] != row["preferred_key"]
            key_words = get_key_words(normalize_text(row["variant_key"])) if matches_by_lemma else []
            rules.append((row["variant"], row["preferred"], key_words, f"{row['kind']}; in the corpus {counts}"))
        texts = sorted({text for rule in rules for text in rule[:2]})
        words_by_text: dict[str, list[Word]] = defaultdict(list)
        for sentence in annotate_paragraphs(texts, language):
            words_by_text[texts[sentence.paragraph]] += sentence.words
        self.variants_by_first_word: dict[str, list[_Variant]] = defaultdict(list)
        for text, preferred, key_lemmas, evidence in sorted(rules, key=lambda rule: -len(words_by_text[rule[0]])):
            words, preferred_words = words_by_text[text], words_by_text[preferred]
            lemmas = [word.lemma for word in words] if key_lemmas is None else key_lemmas
            if words and preferred_words and normalize_text(text) != normalize_text(preferred):
                is_distinctive = len(lemmas) == len(words) and lemmas != [word.lemma for word in preferred_words]
                variant = _Variant(words, lemmas if is_distinctive else [], preferred, preferred_words, evidence)
                for key in {self.orthography.get_stem(words[0].form), *variant.lemmas[:1]}:
                    self.variants_by_first_word[key].append(variant)

    def iter_diagnostics(self, sentences: Sequence[Sentence]) -> Iterator[Diagnostic]:
        for paragraph, _, words in sentences if self.variants_by_first_word else ():
            previous_match_end = 0
            for index, word in enumerate(words):
                keys = (word.lemma, self.orthography.get_stem(word.form)) if index >= previous_match_end else ()
                for variant in (variant for key in keys for variant in self.variants_by_first_word.get(key, ())):
                    span = words[index : index + len(variant.words)]
                    if self._matches_variant(variant, span) and not _is_inside_preferred_form(variant, words, index):
                        previous_match_end = index + len(span)
                        suggestion = self._build_suggestion(variant, span, index)
                        yield Diagnostic(paragraph, word.start, span[-1].end, "variant", suggestion, variant.evidence)
                        break

    def _matches_variant(self, variant: _Variant, span: Sequence[Word]) -> bool:
        if len(span) > 1 or len(variant.words) > 1:
            forms, lemmas = [word.form for word in span], [word.lemma for word in span]
            return lemmas == variant.lemmas or forms == [word.form for word in variant.words]
        (word,), (variant_word,), get_stem = span, variant.words, self.orthography.get_stem
        if word.form == variant_word.form or [word.lemma] == variant.lemmas:
            return word.pos != "PROPN" or not variant_word.text.islower() or not self.orthography.is_known(word.form)
        # The lemma of an out-of-vocabulary word is unreliable, so only its stem is compared.
        is_lemma_compatible = word.lemma == variant_word.lemma or not self.orthography.is_known(word.form)
        return is_lemma_compatible and (
            get_stem(word.form) == get_stem(variant_word.form) != get_stem(normalize_text(variant.preferred))
        )

    def _build_suggestion(self, variant: _Variant, span: Sequence[Word], start_index: int) -> str:
        if len(span) == len(variant.preferred_words) == 1:
            return self.inflector.inflect_word(variant.preferred, span[0])
        if _concatenate_forms(variant.words) == _concatenate_forms(variant.preferred_words):
            return _copy_separators(variant.preferred, "".join(word.text for word in span))
        roots = [word for word in span if not start_index <= word.head < start_index + len(span)]
        head = min([*roots, *span], key=lambda word: word.pos != "NOUN")
        return self.inflector.inflect_phrase(variant.preferred_words, variant.preferred, span, head)


def _concatenate_forms(words: Sequence[Word]) -> str:
    return "".join(word.form for word in words).replace("-", "")


def _copy_separators(preferred: str, text: str) -> str:
    """Return `text` without its hyphens, and with the hyphens and spaces of `preferred` at the same indices."""
    text = text.replace("-", "")
    for index, character in enumerate(preferred):
        if character in "- ":
            text = text[:index] + character + text[index:]
    return text


def _is_inside_preferred_form(variant: _Variant, words: Sequence[Word], index: int) -> bool:
    """Test whether `words[index]` is part of the preferred form, which may be a longer phrase containing `variant`."""
    lemmas = [word.lemma for word in variant.preferred_words]
    starts = range(max(index - len(lemmas) + 1, 0), index + 1) if len(lemmas) > len(variant.words) else ()
    return any([word.lemma for word in words[start : start + len(lemmas)]] == lemmas for start in starts)
