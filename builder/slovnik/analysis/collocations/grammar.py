"""Loading of the sketch grammar with a project's extension, and the labels of its relations."""

from functools import cache
from pathlib import Path

from slovnik.core.language import Language
from slovnik.core.resources.collocations import GrammarExtension, Side, SketchGrammar
from slovnik.core.yaml_files import read_yaml
from slovnik.runtime.settings import CollocationSettings


def load_sketch_grammar(language: Language, options: CollocationSettings) -> SketchGrammar:
    path = options.relations
    return _load_extended_grammar(language, path, path.read_bytes() if path else b"")


@cache
def _load_extended_grammar(language: Language, path: Path | None, content: bytes) -> SketchGrammar:
    """Merge the extension at `path` into the grammar of `language`. `content` serves only as a cache key."""
    base_grammar = language.resources.collocations
    extension = read_yaml(path).validate_model(GrammarExtension) if path else GrammarExtension()
    return base_grammar.model_copy(
        update={
            "relations": base_grammar.relations | extension.relations,
            "light_words": base_grammar.light_words + extension.light_words,
            "formulas": base_grammar.formulas + extension.formulas,
        }
    )


def get_relation_label(
    relation: str,
    side: Side,
    headword_pos: str,
    language: Language,
    interface_language: Language,
    options: CollocationSettings,
) -> str:
    """Return the heading for the collocates of a headword that is the `side` of its pairs in `relation`."""
    grammar, language_code = load_sketch_grammar(language, options), interface_language.code
    base_names = [name for name in grammar.relations if f"{relation}:".startswith(f"{name}:")]
    if not base_names:
        return relation
    base_name = max(base_names, key=len)
    subtype_parts = relation.removeprefix(base_name).split(":")[1:]
    marker = " + ".join(grammar.cases[part][language_code] if part in grammar.cases else part for part in subtype_parts)
    overrides = grammar.subtype_labels.get(f"{relation} {headword_pos}", grammar.subtype_labels.get(relation, {}))
    labels = overrides.get(side) or grammar.relations[base_name].labels.get(side, {})
    return labels.get(language_code, next(iter(labels.values()), relation)).replace("{}", marker)
