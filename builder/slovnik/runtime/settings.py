"""Every setting of `site_config.yml`, with its default. The configuration reference explains them."""

import codecs
import re
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PositiveInt,
    ValidationInfo,
    model_validator,
)

from slovnik.core.language_codes import (
    DEFAULT_LANGUAGE_CODE,
    FALLBACK_LANGUAGE_CODE,
    list_language_codes,
    normalize_language_code,
)
from slovnik.core.messages import Message
from slovnik.core.resources.base import LanguageCode
from slovnik.core.word_lists import read_word_list, split_entries
from slovnik.runtime.sections import (
    GLOSSARY_HIDDEN_ENTRY_SECTIONS,
    GLOSSARY_HIDDEN_SITE_SECTIONS,
    EntrySection,
    Mode,
    SiteSection,
    select_hidden,
)

WORDS_PER_REQUIRED_OCCURRENCE = 2_500_000
IMAGE_SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".ico", ".bmp")


def _resolve_project_path(path: Path, info: ValidationInfo) -> Path:
    root: Path = (info.context or {}).get("root", Path())
    return root / Path(path.as_posix().replace("\\", "/")).expanduser()


def _require_existing_path(path: Path) -> Path:
    if not path.exists():
        raise ValueError(
            Message("missing_path", "{path} does not exist; paths are relative to the configuration file", path=path)
        )
    return path


def _require_directory(path: Path) -> Path:
    if not path.is_dir():
        raise ValueError(Message("path_is_file", "{path} is a file; specify the directory that contains it", path=path))
    return path


def _require_image(path: Path) -> Path:
    if path.suffix.lower() not in IMAGE_SUFFIXES:
        raise ValueError(
            Message(
                "not_image",
                "{path} is not an image; specify a file that ends in {suffixes}",
                path=path,
                suffixes=", ".join(IMAGE_SUFFIXES),
            )
        )
    return path


def _validate_optional_directory(value: Any, info: ValidationInfo) -> Any:
    """Require a configured `value` to exist, so that a typo cannot drop content. The default may be absent."""
    if isinstance(value, str):
        _require_directory(_require_existing_path(_resolve_project_path(Path(value), info)))
    return value


def _normalize_encoding(name: str) -> str:
    try:
        return codecs.lookup(name).name
    except LookupError:
        raise ValueError(
            Message("unknown_encoding", "«{name}» is not an encoding; try utf-8, windows-1251 or koi8-r", name=name)
        ) from None


def _parse_word_list(value: Any, info: ValidationInfo) -> Any:
    """Accept a YAML list, a file name, or words separated by commas. Every item is split at separators."""
    if isinstance(value, str):
        path, entries = _resolve_project_path(Path(value), info), split_entries(value)
        if path.exists():
            value = read_word_list(path)
        elif len(entries) > 1 and not any(re.search(r"\w\.[A-Za-z]{3,4}$", entry) for entry in entries):
            value = entries
        else:
            raise ValueError(
                Message(
                    "missing_word_list",
                    "{path} does not exist; name one file, relative to the configuration, or list words in brackets",
                    path=path,
                )
            )
    if isinstance(value, list | tuple) and all(isinstance(item, str) for item in value):
        return list(dict.fromkeys(entry for item in value for entry in split_entries(item)))
    return value


def _parse_name_list(value: Any) -> Any:
    """Accept a YAML list, or names separated by commas."""
    return split_entries(value) if isinstance(value, str) else value


ProjectPath = Annotated[Path, AfterValidator(_resolve_project_path)]
ExistingPath = Annotated[ProjectPath, AfterValidator(_require_existing_path)]
OptionalDirectory = Annotated[ProjectPath, BeforeValidator(_validate_optional_directory)]
WordList = Annotated[tuple[str, ...], BeforeValidator(_parse_word_list)]
Color = Annotated[str, Field(pattern=r"^#([0-9a-fA-F]{3}){1,2}$")]
Measure = Literal["log_dice", "mi", "mi3", "t_score", "log_likelihood", "dice", "frequency"]
Ranker = Literal["learned", "frequency", "c_value", "tf_idf", "weirdness"]
ExportFormat = Literal["csv", "xlsx", "jsonl", "parquet", "tbx", "tbx3", "tei", "vectors"]


class StrictModel(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True, validate_default=True)


class ReadingSettings(StrictModel):
    encoding: Annotated[str, AfterValidator(_normalize_encoding)] | None = None
    text_column: str | None = None


class TranslationSettings(ReadingSettings):
    language: Annotated[str, AfterValidator(normalize_language_code)]
    path: ExistingPath | None = None
    """If unset, the files of the corpus itself are bilingual."""

    @model_validator(mode="before")
    @classmethod
    def _expand_language_shorthand(cls, value: Any) -> Any:
        return value if isinstance(value, dict) else {"language": value}


class CorpusSettings(ReadingSettings):
    path: ExistingPath
    translation: TranslationSettings | None = None

    @model_validator(mode="before")
    @classmethod
    def _expand_path_shorthand(cls, value: Any) -> Any:
        return value if isinstance(value, dict) else {"path": value}


class Thresholds(StrictModel):
    """The frequency and stop word filters of every analysis."""

    min_frequency: PositiveInt = 3
    max_frequency: PositiveInt | None = None
    stop_words: WordList = ()


class CollocationSettings(StrictModel):
    by: Measure = "log_dice"
    count: Literal["lemmas", "forms"] = "lemmas"
    relations: ExistingPath | None = None
    """A YAML file of additional relations, in the format of the language's `collocations.yml`."""
    min_score: float = Field(default=0.55, ge=0, le=1)
    """The lowest score of a pair that an entry shows."""
    model: ExistingPath | None = None
    """A scorer that the project trained."""


class PhraseSettings(StrictModel):
    max_words: int = Field(default=5, ge=2, le=5)
    model: ExistingPath | None = None
    """A scorer that the project trained."""


class TermSettings(StrictModel):
    by: Ranker = "learned"
    c_value: Literal["plus_one", "classic"] = "plus_one"
    patterns: tuple[str, ...] = ()
    reference: ExistingPath | None = None
    """A general-language reference corpus that replaces wordfreq."""
    model: ExistingPath | None = None
    """A ranker that the project trained."""


class DefinitionSettings(StrictModel):
    patterns: tuple[str, ...] = ()


class RelationSettings(StrictModel):
    patterns: dict[Literal["genus", "whole", "synonym", "cause"], tuple[str, ...]] = {}


class ProfileSettings(StrictModel):
    queries: tuple[str, ...] = ()


class VectorSettings(StrictModel):
    """Unset values are derived from the corpus size."""

    architecture: Literal["cbow", "skip-gram"] | None = None
    window: int | None = Field(default=None, ge=1, le=50)
    size: int | None = Field(default=None, ge=2, le=1000)
    epochs: int | None = Field(default=None, ge=1, le=1000)
    pretrained: ExistingPath | None = None


class SiteSettings(StrictModel):
    interface: LanguageCode | None = None
    url: Annotated[str, Field(pattern=r"^https?://\S+$")] | None = None
    author: str = ""
    logo: Annotated[ExistingPath, AfterValidator(_require_image)] | None = None
    primary_colour: Color = "#1f4e6b"
    accent_colour: Color = "#b3431d"
    pages: OptionalDirectory = Path("content/pages")
    templates: Annotated[ExistingPath, AfterValidator(_require_directory)] | None = None
    collocations_per_relation: PositiveInt = 12
    examples: int = Field(default=4, ge=1, le=5)
    min_example_score: float = Field(default=0.88, ge=0, le=1)
    """The lowest probability of being a good example that a sentence needs for an entry to list it."""
    downloads: tuple[ExportFormat, ...] = ("csv", "xlsx", "jsonl", "parquet", "tbx", "tbx3", "tei", "vectors")
    sections: dict[SiteSection, bool] = {}
    entry_sections: dict[EntrySection, bool] = {}
    reviewed_only: bool = False
    concordance: bool = False
    facets: Annotated[tuple[str, ...], BeforeValidator(_parse_name_list)] = ()
    """The metadata fields to publish besides the citation fields."""


class MachineSettings(StrictModel):
    """Execution settings. None of them changes the output."""

    jobs: PositiveInt | None = None
    memory_mb: int = Field(default=3000, ge=1000)
    scheduler: str | None = None
    shard_words: PositiveInt = 500_000


class Settings(Thresholds):
    title: str = ""
    description: str = ""
    mode: Mode = "dictionary"
    language: Annotated[str, AfterValidator(normalize_language_code)] = DEFAULT_LANGUAGE_CODE
    corpora: dict[str, CorpusSettings] = {}
    """If empty, each directory in `content/corpora` is a corpus."""
    curation: OptionalDirectory = Path("content/curation")
    output: ProjectPath = Path("site")
    min_entries: PositiveInt = 100
    """Words without content get pages until there are this many entries."""
    max_entries: PositiveInt = 10_000
    collocations: CollocationSettings = CollocationSettings()
    phrases: PhraseSettings = PhraseSettings()
    terms: TermSettings = TermSettings()
    definitions: DefinitionSettings = DefinitionSettings()
    relations: RelationSettings = RelationSettings()
    profiles: ProfileSettings = ProfileSettings()
    vectors: VectorSettings = VectorSettings()
    site: SiteSettings = Field(default={})  # type: ignore[assignment]  # validated, so that its paths get their root
    machine: MachineSettings = MachineSettings()

    def scale_thresholds(self, word_count: int) -> "Settings":
        """Raise the default `min_frequency` in proportion to `word_count`. An explicit value is unchanged."""
        scaled_min_frequency = compute_required_frequency(word_count)
        if "min_frequency" in self.model_fields_set or scaled_min_frequency <= self.min_frequency:
            return self
        return self.model_copy(update={"min_frequency": scaled_min_frequency})

    @property
    def keeps_rare_terms(self) -> bool:
        """Whether a term is published below `min_frequency`. It is, unless the user or `scale_thresholds` set that."""
        return "min_frequency" not in self.model_fields_set

    @property
    def thresholds(self) -> Thresholds:
        return Thresholds(**{name: getattr(self, name) for name in Thresholds.model_fields})

    @property
    def hidden_site_sections(self) -> frozenset[SiteSection]:
        return select_hidden(self.mode, GLOSSARY_HIDDEN_SITE_SECTIONS, self.site.sections)

    @property
    def hidden_entry_sections(self) -> frozenset[EntrySection]:
        return select_hidden(self.mode, GLOSSARY_HIDDEN_ENTRY_SECTIONS, self.site.entry_sections)

    @property
    def interface(self) -> str:
        return self.site.interface or (
            self.language if self.language in list_language_codes() else FALLBACK_LANGUAGE_CODE
        )


def compute_required_frequency(word_count: int) -> int:
    """Return the frequency below which an item of a corpus of `word_count` words is too rare to count by default."""
    return -(-word_count // WORDS_PER_REQUIRED_OCCURRENCE)
