"""Parses the `grammar:` field of entries.yml into Universal Dependencies tags."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from slovnik.core.identity import normalize_text
from slovnik.core.language import Language
from slovnik.core.messages import Message
from slovnik.core.yaml_files import format_suggestion
from slovnik.languages import list_languages

POS, KIND = "pos", "kind"
"""Pseudo-categories for the part of speech and for the kind of a phrase."""
LABEL_TOKEN = re.compile(r"[^\s.,;|/()]+")


@dataclass(frozen=True)
class EditedGrammar:
    pos: str = ""
    kind: str = ""
    features: tuple[tuple[str, str], ...] = ()

    def override_features(self, automatic_features: str, automatic_pos: str) -> str:
        """Return `automatic_features` with the edited categories replaced. A changed `pos` discards all of them."""
        pairs = automatic_features.split("|") if self.pos in ("", automatic_pos) else []
        values = dict(pair.partition("=")[::2] for pair in pairs if pair) | dict(self.features)
        return "|".join(f"{category}={value}" for category, value in sorted(values.items()))


@cache
def parse_grammar(text: str) -> EditedGrammar:
    """Raises ValueError if `text` has an unknown label, two parts of speech or two kinds of phrase."""
    tags, tokens = _get_tags_by_label(), _split_label(text)
    values: dict[str, list[str]] = {}
    while tokens:
        length = next((length for length in range(len(tokens), 0, -1) if tokens[:length] in tags), 0)
        if not length:
            suggestion = format_suggestion(tokens[0], map(" ".join, tags))
            hint = suggestion if suggestion.endswith("?") else ""
            raise ValueError(
                Message(
                    "unknown_label",
                    "«{label}» is not a part of speech or a grammatical feature. {hint}{separator}"
                    "Use labels such as «существительное, м. р.», «noun, plural» or «NOUN Gender=Masc», "
                    "and put free text in «note»",
                    label=tokens[0],
                    hint=hint,
                    separator=hint and " ",
                )
            )
        category, value = tags[tokens[:length]]
        values[category] = list(dict.fromkeys([*values.get(category, ()), value]))
        tokens = tokens[length:]
    for category, name in ((POS, Message("pos", "part of speech")), (KIND, Message("kind", "kind of phrase"))):
        if len(values.get(category, ())) > 1:
            raise ValueError(
                Message(
                    "conflicting_labels",
                    "«{text}» has more than one {category} ({labels}). Keep one",
                    text=text,
                    category=name,
                    labels=", ".join(values[category]),
                )
            )
    joined_values = {category: ",".join(alternatives) for category, alternatives in values.items()}
    return EditedGrammar(joined_values.pop(POS, ""), joined_values.pop(KIND, ""), tuple(joined_values.items()))


def _split_label(label: str) -> tuple[str, ...]:
    return tuple(LABEL_TOKEN.findall(normalize_text(label)))


@cache
def _get_tags_by_label() -> dict[tuple[str, ...], tuple[str, str]]:
    """Map the tokens of each label in every language to its category and value. Earlier labels take precedence."""
    tags: dict[tuple[str, ...], tuple[str, str]] = {}
    for language in list_languages():
        for label, category, value in _list_labels(language):
            if label:
                tags.setdefault(_split_label(label), (category, value))
    return tags


def _list_labels(language: Language) -> Iterator[tuple[str, str, str]]:
    interface = language.resources.interface
    for pos, label in interface.labels["pos"].items():
        yield from ((pos, POS, pos), (label, POS, pos))
    for kind, label in interface.labels["kinds"].items():
        if kind != "word":
            yield label, KIND, kind
    for tag, extra_labels in language.resources.grammar_labels.root.items():
        category, _, value = tag.rpartition("=")
        yield from ((label, category or POS, value) for label in extra_labels)
    for category, values in interface.values.items():
        for value, labels in values.items():
            labels = [labels] if isinstance(labels, str) else labels
            qualified_label = f"{labels[0]} {interface.categories.get(category, '')}"
            yield from ((label, category, value) for label in (f"{category}={value}", *labels, qualified_label))
