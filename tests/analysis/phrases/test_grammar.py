import pytest

from slovnik.analysis.phrases.grammar import MAX_TOKENS, load_phrase_grammar
from slovnik.core.identity import normalize_text
from slovnik.core.pattern_syntax import parse_condition, parse_pattern
from slovnik.languages import get_language


@pytest.mark.parametrize("language", ["ru", "en"])
def test_load_phrase_grammar_returns_valid_phrases_and_patterns(language):
    grammar = load_phrase_grammar(get_language(language))
    texts = [phrase.text for phrase in grammar.closed_class_phrases]
    assert len(set(texts)) == len(texts)
    assert all(2 <= len(text.split()) <= 5 for text in texts)
    assert all(len(tokens) <= MAX_TOKENS for phrase in grammar.closed_class_phrases for tokens in phrase.spellings)
    assert all(2 <= len(text.split()) <= 5 for text in grammar.idioms)
    assert not grammar.idioms & set(map(normalize_text, texts))
    assert all(parse_pattern(shape.pattern) for shape in grammar.patterns)
    assert all(
        map(parse_condition, [*grammar.cues.values(), *(phrase.next_token for phrase in grammar.closed_class_phrases)])
    )
