"""The `Language` base class, and the interfaces that the code in a language directory implements.

Code outside `slovnik.languages` contains no word of any language and never tests a language code.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Literal, NamedTuple, Protocol, Self

from slovnik.core.language_codes import LANGUAGES_DIRECTORY
from slovnik.core.resources import Resources

if TYPE_CHECKING:
    import pandas as pd

    from slovnik.core.arrays import Floats, Mask
    from slovnik.core.stems import Stem
    from slovnik.core.tags import Reading


class Morphology(Protocol):
    """Analysis of one spelling, without context."""

    def get_readings(self, spelling: str) -> list[Reading]:
        """Every reading that the tagger may choose; never empty."""

    def is_known_word(self, word: str) -> bool:
        """Whether `word` is a form of the language, however rare."""

    def is_established_word(self, word: str) -> bool:
        """A stricter `is_known_word`, for deciding whether two halves of a hyphenated word are words."""

    def is_guessed_lemma(self, spelling: str, reading: Reading) -> bool:
        """Whether `reading` takes `spelling` for a lemma only because any unknown spelling could be one."""

    def match_dictionary_lemmas(self, lemmas: Sequence[str], reference_shares: Floats) -> Mask:
        """Which `lemmas` a general dictionary lists. `reference_shares` are their frequencies in general text."""


class Inflection(Protocol):
    """Generation of word forms. Arguments are Universal Dependencies values; "" is returned for a missing form."""

    def decline_noun(self, form: str, lemma: str, case: str, number: str, gender: str) -> str: ...

    def inflect_modifier(self, form: str, lemma: str, case: str, number: str, gender: str, animacy: str) -> str: ...

    def conjugate_verb(self, lemma: str, number: str, gender: str, past: bool) -> str: ...

    def get_inherent_features(self, lemma: str) -> tuple[str, str]:
        """The gender of a noun, and its number if it has only one."""

    def restore_spelling(self, form: str, lemma: str, number: str) -> str:
        """`form` with the diacritics that running text may omit."""

    def select_allomorph(self, word: str, next_word: str) -> str:
        """The variant of a preposition or article that `next_word` requires."""

    def is_intransitive(self, lemma: str) -> bool: ...

    def generate_stems(self, word: str, pos: str) -> list[Stem]:
        """Every form of `word`, attested or not. `word` has no accents or capitals; `pos` may be "" for any."""


class Stress(NamedTuple):
    marked: str
    """The word with U+0301 after the stressed vowel, or unchanged if it gets no mark."""
    status: Literal["norm", "doublet", "inferred", "homograph", "unknown", "plain"]
    also_recorded: tuple[str, ...] = ()
    """Stresses that the source lists besides the main one. Some are substandard."""
    readings: tuple[str, ...] = ()
    """The homographs that lemma and features do not disambiguate, most frequent first."""


class StressModel(Protocol):
    """Word stress, for a language whose dictionaries mark it."""

    marked_vowel_pattern: str
    """An RE2 expression that matches, ignoring case, a vowel with a stress mark."""

    def stress_word(self, form: str, lemma: str = "", pos: str = "", features: str = "") -> Stress: ...

    def stress_headword(self, lemma: str, pos: str) -> Stress: ...

    def restore_diacritics(self, form: str, lemma: str, pos: str, features: str) -> str:
        """`form` with the letters that imply a stress and that running text may omit."""

    def stress_form(self, form: str, lemma: str, pos: str, features: str, editor_stress: str = "") -> str:
        """`form` as the table of forms of `lemma` shows it. `editor_stress` is the marked headword, if any."""

    def parse_stress(self, text: str, headword: str) -> str | None:
        """Return `headword` with the stress that the editor's `text` indicates, or None if `text` is invalid."""

    def mark_texts(self, texts: Sequence[str]) -> list[str]: ...

    def stress_conflicts(self, texts: Sequence[str]) -> pd.DataFrame: ...

    def find_marked_syllables(self, word: str) -> tuple[int, ...]: ...

    def add_stress_marks(self, word: str, syllables: Iterable[int]) -> str: ...


class Language(ABC):
    """Everything that differs between languages. There is one instance of each language per process.

    Subclasses import their morphology, inflection and stress modules on first access, because loading them is slow.
    """

    code: str
    """The ISO 639 code, which is also the name of the language directory, if there is one."""
    script: Literal["Latin", "Cyrillic"]
    """The script to which a word that mixes Latin and Cyrillic homoglyphs is normalized."""
    headword_pattern: ClassVar[str]
    """A regular expression that every automatic one-word headword must match in full."""
    default_translation_code: ClassVar[str]
    """The language of a translation that the editor gave no code."""
    sample_sentence: ClassVar[str]
    """Annotated in idle workers to load the models."""
    has_annotator: ClassVar[bool] = True
    """If false, there is no tagger, parser or language detection, and the input must be CoNLL-U."""
    has_inflection: ClassVar[bool] = True
    """If false, `inflection` generates no forms, and phrases are cited in an attested wording."""

    def __init__(self) -> None:
        self.directory: Path = LANGUAGES_DIRECTORY / self.code
        self.models_directory = self.directory / "models"
        self.resources = Resources(self.directory)

    @classmethod
    @cache
    def get_instance(cls) -> Self:
        return cls()

    def __str__(self) -> str:
        return self.code

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).get_instance, ()

    @property
    def letter_class(self) -> str:
        """The contents of an RE2 character class for the letters of words, including foreign words in Latin script."""
        return rf"\p{{{self.script}}}\p{{Latin}}"

    @property
    @abstractmethod
    def morphology(self) -> Morphology: ...

    @property
    @abstractmethod
    def inflection(self) -> Inflection: ...

    @property
    def stress(self) -> StressModel | None:
        return None
