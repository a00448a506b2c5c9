"""Checks of a typed pattern against a corpus: unknown features, and the cause of an empty result."""

from collections.abc import Iterator

from slovnik.core.pattern_syntax import Condition, Pattern, PatternError, TokenTest, normalize_pattern, parse_pattern
from slovnik.core.yaml_files import format_suggestion
from slovnik.corpus.store import Corpus
from slovnik.query.word_lookup import tokenize_text


def get_category_names(corpus: Corpus) -> list[str]:
    return [name for name in corpus.tags if name not in ("pos", "features", "frequency")]


def validate_features(pattern_text: str, corpus: Corpus) -> None:
    """Raise `PatternError` for a category or value in `pattern_text` that neither the language nor `corpus` has."""
    text = normalize_pattern(pattern_text)
    values_by_category = {name: set(values) for name, values in corpus.language.resources.profiles.features.items()}
    for name in get_category_names(corpus):
        values_by_category[name] = values_by_category.get(name, set()) | set(corpus.tags[name].unique()) - {""}
    for test in (test for test in _iter_token_tests(parse_pattern(text)) if test.kind == "feature"):
        offset = test.position + test.negated
        if test.category not in values_by_category:
            suggestion = format_suggestion(test.category, sorted(values_by_category))
            raise PatternError(text, offset, f"«{test.category}» is not a grammatical category. {suggestion}")
        offset += len(test.category) + 1
        for value in test.values:
            if value not in values_by_category[test.category]:
                suggestion = format_suggestion(value, sorted(values_by_category[test.category]))
                raise PatternError(text, offset, f"«{value}» is not a value of {test.category}. {suggestion}")
            offset += len(value) + 1


def explain_missing_matches(pattern_text: str, corpus: Corpus) -> str:
    """Return the most probable reason why `pattern_text` has no match in `corpus`, with a remedy."""
    text = normalize_pattern(pattern_text)
    relations = {name for relation in corpus.relations for name in (relation, relation.partition(":")[0])}
    for test in (test for test in _iter_token_tests(parse_pattern(text)) if not test.negated):
        is_form, is_lemma = (table["folded"].isin(test.values).any() for table in (corpus.forms, corpus.words))
        word = "|".join(test.values)
        if test.kind == "form" and not is_form:
            if not is_lemma and len(tokens := tokenize_text(word, corpus.language)) > 1:
                quoted_tokens = " ".join(f'"{token}"' for token in tokens)
                return f"«{word}» is {len(tokens)} tokens. Write {quoted_tokens}."
            return f"The form «{word}» is not in the texts." + f" To match the lemma, write [{word}]." * int(is_lemma)
        if test.kind == "lemma" and not is_lemma:
            return f"The lemma «{word}» is not in the texts." + " To match the form, drop the brackets." * int(is_form)
        if test.kind == "relation" and word not in relations:
            return f"The relation «{word}» is not in the texts. {format_suggestion(word, sorted(relations))}"
    return f"Nothing matches «{text}». A word without brackets matches one form; a [lemma] matches all its forms."


def _iter_token_tests(pattern: Pattern) -> Iterator[TokenTest]:
    for element in (element for sequence in pattern.alternatives for element in sequence):
        if isinstance(element.body, Pattern):
            yield from _iter_token_tests(element.body)
        elif isinstance(element.body, Condition):
            yield from (test for clause in element.body.clauses for test in clause)
