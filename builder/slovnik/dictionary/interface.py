"""Interface text, labels and number formatting, from the `interface.yml` of a language."""

from functools import cache, lru_cache
from types import SimpleNamespace

from babel import Locale

from slovnik.core.language import Language
from slovnik.core.tags import parse_features
from slovnik.languages import get_language

LEXICAL_PARAMETERS = ("lemma", "form")


class Interface:
    """A tag without a label in `interface.yml` is never displayed raw."""

    def __init__(self, language: Language) -> None:
        self._locale = Locale(language.code)
        self._select_plural = self._locale.plural_form
        self.resource = language.resources.interface
        self.text = SimpleNamespace(
            **{section: SimpleNamespace(**texts) for section, texts in self.resource.text.items()}
        )
        self.labels = SimpleNamespace(**self.resource.labels)
        number_format = self.resource.numbers
        self._separators = str.maketrans({",": number_format.thousands, ".": number_format.decimal, "-": "−"})
        self._percent_sign: str = number_format.percent
        self.format_features = cache(self._format_features)
        self.get_value_indices = cache(self._index_values)
        self.format_count = lru_cache(maxsize=4096)(self._format_count)

    def format_number(self, value: float, decimals: int = 0) -> str:
        return f"{value:,.{decimals}f}".translate(self._separators)

    def format_rounded(self, value: float) -> str:
        """Format `value` with two significant digits, which are stable under small corpus changes."""
        value = float(f"{value:.2g}")
        return self.format_number(value, len(f"{value:f}".rstrip("0").partition(".")[2]))

    def format_percent(self, ratio: float) -> str:
        return f"{'<1' if 0 < ratio < 0.005 else round(ratio * 100)}{self._percent_sign}"

    def get_plural_form(self, count: int, noun_key: str) -> str:
        return str(self.resource.counts[noun_key][self._select_plural(count)])

    def _format_count(self, count: int, noun_key: str) -> str:
        return f"{self.format_number(count)}\u00a0{self.get_plural_form(count, noun_key)}"

    def get_kind_label(self, kind: str, pos: str) -> str:
        """Return the label of `pos` if `kind` is "word", or else the label of `kind`."""
        return str(self.labels.pos.get(pos, self.labels.kinds["word"]) if kind == "word" else self.labels.kinds[kind])

    def get_language_name(self, code: str) -> str:
        return str(self._locale.languages.get(code, code))

    def get_category_label(self, category: str) -> str:
        return str(self.resource.categories.get(category, ""))

    def get_value_label(self, category: str, value: str, is_abbreviated: bool = False) -> str:
        if category in LEXICAL_PARAMETERS:
            return value
        if category == "pos":
            return self.get_kind_label("word", value)
        if "," in value:
            labels = (self.get_value_label(category, alternative, is_abbreviated) for alternative in value.split(","))
            return " / ".join(filter(None, labels))
        label = self.resource.values.get(category, {}).get(value)
        if label is None:
            return "" if is_abbreviated else str(self.resource.other_value if value else self.resource.no_value)
        return label if isinstance(label, str) else str(label[is_abbreviated])

    def _index_values(self, category: str) -> dict[str, int]:
        """Map each value of `category` to its index in `interface.yml`, which uses the traditional grammar order."""
        return {value: index for index, value in enumerate(self.resource.values.get(category, ()))}

    def _format_features(self, features: str) -> str:
        """Return abbreviated labels for `features`, such as «твор. п., мн. ч.» for «Case=Ins|Number=Plur»."""
        values = parse_features(features)
        labels = (
            self.get_value_label(category, values[category], is_abbreviated=True)
            for category in self.resource.values
            if category in values
        )
        return ", ".join(filter(None, labels))


@cache
def get_interface(language_code: str) -> Interface:
    return Interface(get_language(language_code))
