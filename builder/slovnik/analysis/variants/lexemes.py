"""Groups words into lexemes: one per known lemma, and one for all the predicted lemmas of an unknown stem."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from slovnik.analysis.variants.pairs import VariantForm, format_selector
from slovnik.core.arrays import Ints
from slovnik.corpus.store import Corpus
from slovnik.linguistics.orthography import MAX_WORD_LENGTH, get_orthography

MIN_CAPITALIZED_RATIO = 0.9


@dataclass(frozen=True)
class Lexemes:
    table: pd.DataFrame
    """One row per lexeme.

    - word, key, pos, folded, form: its most frequent word, and the most frequent normalized form of that word.
    - text: the lemma, or `form` if the lemma is unreliable.
    - frequency; reference_frequency: its relative frequency in general language.
    - is_known (in the dictionary), is_native (in the language's script), is_name, is_typo_candidate.
    """
    by_corpus: Ints
    lexeme_by_word: Ints
    """-1 for numbers, punctuation and other non-alphabetic words."""
    spellings: pd.DataFrame
    """spelling (a normalized form or lemma), lexeme and frequency (0 for an unattested lemma), most frequent first."""

    @cached_property
    def columns(self) -> dict[str, list[Any]]:
        return {str(name): column.tolist() for name, column in self.table.items()}

    @cached_property
    def lexeme_by_spelling(self) -> pd.Series:
        """The id of the most frequent lexeme for each spelling."""
        return self.spellings.drop_duplicates("spelling").set_index("spelling")["lexeme"]

    def build_variant_form(self, lexeme_id: int, text: str = "") -> VariantForm:
        columns = self.columns
        word_ids, bounds = self._words_by_lexeme
        selector = format_selector("word", word_ids[bounds[lexeme_id] : bounds[lexeme_id + 1]])
        return VariantForm(
            columns["key"][lexeme_id], text or columns["text"][lexeme_id], self.by_corpus[lexeme_id], selector
        )

    @cached_property
    def _words_by_lexeme(self) -> tuple[Ints, Ints]:
        """The word ids sorted by lexeme, and the start of each lexeme among them."""
        word_ids = np.argsort(self.lexeme_by_word, kind="stable")
        return word_ids, np.searchsorted(self.lexeme_by_word[word_ids], np.arange(len(self.table) + 1))


def build_lexemes(corpus: Corpus, word_ids: Ints, word_counts: Ints) -> Lexemes:
    """Build the lexemes of `corpus`. `word_counts` has one row of per-corpus frequencies for each of `word_ids`."""
    orthography = get_orthography(corpus.language)
    spelling_by_form, spellings = corpus.forms["folded"].factorize()
    form_counts = corpus.inflections.assign(spelling=spelling_by_form[corpus.inflections["form"]])
    is_capitalized = np.asarray(corpus.forms["text"] != corpus.forms["text"].str.lower())[form_counts["form"]]
    capitalized_counts = np.bincount(form_counts["word"], form_counts["frequency"] * is_capitalized, len(corpus.words))
    form_counts = form_counts.groupby(["word", "spelling"], as_index=False)["frequency"].sum()
    top_forms = form_counts.sort_values("frequency", ascending=False, kind="stable")
    top_forms = top_forms.drop_duplicates("word").sort_values("word")

    table = corpus.words.assign(word=corpus.words.index, capitalized_count=capitalized_counts).iloc[top_forms["word"]]
    table = table.assign(form=spellings.array[top_forms["spelling"].to_numpy()])
    word_pattern = f"{orthography.letter_pattern}+(?:-{orthography.letter_pattern}+)?"
    is_alphabetic = table["form"].str.fullmatch(word_pattern) & (table["form"].str.len() < MAX_WORD_LENGTH)
    table = table[is_alphabetic & corpus.is_word[table["word"]]]
    table = table.sort_values("frequency", ascending=False, kind="stable")
    forms, lemmas = table["form"].tolist(), table["folded"].tolist()
    known_mask = [
        orthography.is_known(form) or orthography.is_known(lemma) for form, lemma in zip(forms, lemmas, strict=True)
    ]
    group_keys = [
        lemma if is_known else f"{orthography.get_stem(form)}?"
        for form, lemma, is_known in zip(forms, table["lemma"].str.lower().tolist(), known_mask, strict=True)
    ]
    lexeme_ids = pd.factorize(np.array(group_keys, object))[0]
    lexeme_by_word = np.full(len(corpus.words), -1, np.int32)
    lexeme_by_word[table["word"]] = lexeme_ids
    frequency = np.bincount(lexeme_ids, table["frequency"]).astype(np.int64)
    is_usually_capitalized = np.bincount(lexeme_ids, table["capitalized_count"]) >= MIN_CAPITALIZED_RATIO * frequency
    table = table.assign(is_known=np.array(known_mask, bool))[~pd.Index(lexeme_ids).duplicated()].reset_index(drop=True)

    form_counts = form_counts.assign(lexeme=lexeme_by_word[form_counts["word"]]).query("lexeme >= 0")
    form_counts = form_counts.groupby(["lexeme", "spelling"], as_index=False)["frequency"].sum()
    spelling_ids = form_counts["spelling"].to_numpy()
    form_counts["spelling"] = spellings.array[spelling_ids]
    # A predicted lemma is reliable only if it is attested, or is a noun with several attested forms.
    has_several_forms = np.bincount(form_counts["lexeme"], minlength=len(table)) > 1
    is_lemma = form_counts["spelling"].array == table["folded"].array[form_counts["lexeme"].to_numpy()]
    has_attested_lemma = np.bincount(form_counts["lexeme"], is_lemma, len(table)) > 0
    has_reliable_lemma = table["is_known"] | has_attested_lemma | has_several_forms & (table["pos"] == "NOUN")
    lemma_rows = pd.DataFrame({"lexeme": table.index, "spelling": table["folded"], "frequency": 0})[~has_attested_lemma]
    # Look up forms, because a lookup by lemma would give a typo the frequency of its predicted lemma.
    reference_frequencies = np.zeros(len(spellings))
    reference_frequencies[spelling_by_form] = corpus.forms["listed_frequency"]
    table = table.assign(
        text=table["lemma"].where(has_reliable_lemma, table["form"]),
        frequency=frequency,
        is_native=table["form"].str.match(orthography.native_letter_pattern),
        is_name=is_usually_capitalized & (~table["is_known"] | (table["pos"] == "PROPN")),
        reference_frequency=np.bincount(form_counts["lexeme"], reference_frequencies[spelling_ids], len(table)),
    )
    is_rare = table["reference_frequency"] < orthography.min_established_frequency
    table["is_typo_candidate"] = (~table["is_known"] | is_rare) & ~table["is_name"]
    by_corpus = np.zeros((len(table), len(corpus.names)), np.int64)
    has_lexeme = lexeme_by_word[word_ids] >= 0
    np.add.at(by_corpus, lexeme_by_word[word_ids][has_lexeme], word_counts[has_lexeme])
    spelling_table = pd.concat([form_counts, lemma_rows])
    spelling_table = spelling_table.sort_values("frequency", ascending=False, kind="stable", ignore_index=True)
    return Lexemes(table.drop(columns=["lemma", "capitalized_count"]), by_corpus, lexeme_by_word, spelling_table)
