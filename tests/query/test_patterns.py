import random

import numpy as np
import pytest

from slovnik.core.pattern_syntax import Condition, Pattern, parse_condition, parse_pattern
from slovnik.query.patterns import find_matches, match_condition, match_inflections

LEXICON = [
    {"form": "Дом", "lemma": "дом", "pos": "NOUN", "features": "Case=Nom|Number=Sing"},
    {"form": "дома", "lemma": "дом", "pos": "NOUN", "features": "Case=Gen|Number=Sing"},
    {"form": "дома", "lemma": "дома", "pos": "ADV", "features": "_"},
    {"form": "ёлок", "lemma": "ёлка", "pos": "NOUN", "features": "Case=Gen|Number=Plur"},
    {"form": "новый", "lemma": "новый", "pos": "ADJ", "features": "Case=Nom|Number=Sing"},
    {"form": "у", "lemma": "у", "pos": "ADP", "features": "_"},
    {"form": ",", "lemma": ",", "pos": "PUNCT", "features": "_"},
]
TOKEN_TESTS = ["X", "дома", "Елок", '"дом"', "[дом]", "[елка|у]", "NOUN", "ADJ", ",", "Case=Gen,Nom", "Number=Plur"]
TOKEN_TESTS += ["Tense=Past", "@nmod", "@nmod:poss", "@obj"]


@pytest.fixture(scope="module")
def sentences():
    rng = random.Random(1)
    return [
        [
            rng.choice(LEXICON if position else LEXICON[:-1])
            | {"relation": rng.choice(["nmod", "nmod:poss", "obj"]) if position else "root"}
            for position in range(length)
        ]
        for length in [*range(1, 9), 5, 6, 7, 8]
    ]


@pytest.fixture(scope="module")
def shard(create_pipeline, sentences):
    line_format = "{0}\t{form}\t{lemma}\t{pos}\t_\t{features}\t{1}\t{relation}\t_\t_\n"
    blocks = [
        "".join(line_format.format(index + 1, min(index, 1), **token) for index, token in enumerate(sentence))
        for sentence in sentences
    ]
    shard = create_pipeline({"text.conllu": "\n".join(blocks)}).corpus.load_shard(0)
    assert np.diff(shard.bounds).tolist() == list(map(len, sentences))
    return shard


def evaluate_token_test(test, token):
    normalized = {column: token[column].lower().replace("ё", "е") for column in ("form", "lemma")}
    result_by_kind = {
        "any": True,
        "form": normalized["form"] in test.values,
        "lemma": normalized["lemma"] in test.values,
        "pos": token["pos"] in test.values,
        "feature": any(f"{test.category}={value}" in token["features"].split("|") for value in test.values),
        "relation": bool({token["relation"], token["relation"].split(":")[0]} & set(test.values)),
    }
    return result_by_kind[test.kind] != test.negated


def advance_states(body, tokens, states):
    """The reference matcher. Return the `(position, captures)` states reached from `states` by matching `body` once."""
    if isinstance(body, Condition):
        return {
            (position + 1, captures)
            for position, captures in states
            if position < len(tokens)
            and all(any(evaluate_token_test(test, tokens[position]) for test in clause) for clause in body.clauses)
        }
    if not isinstance(body, Pattern):
        anchor_position = 0 if body == "^" else len(tokens)
        return {(position, captures) for position, captures in states if position == anchor_position}
    final_states = set()
    for sequence in body.alternatives:
        current_states = states
        for element in sequence:
            current_states = {
                next_state for state in current_states for next_state in iter_repeat_states(element, tokens, state)
            }
        final_states |= current_states
    return final_states


def iter_repeat_states(element, tokens, state):
    if not element.min_repeats:
        yield state
    current_states = {state}
    for _ in range(element.max_repeats):
        current_states = advance_states(element.body, tokens, current_states)
        for position, captures in current_states:
            new_captures = {element.name: (state[0], position)} if element.name else {}
            yield position, frozenset((dict(captures) | new_captures).items())


def generate_element(rng, capture_names, depth):
    if rng.random() < 0.08:
        return rng.choice("^$")
    capture_prefix = f"{capture_names.pop()}:" if capture_names and rng.random() < 0.25 else ""
    if depth < 2 and rng.random() < 0.2:
        group = generate_pattern(rng, capture_names, depth + 1)
        return f"{capture_prefix}({group}){rng.choice(['', '?', '' if depth else '+'])}"
    tests = ["!" * (rng.random() < 0.2) + rng.choice(TOKEN_TESTS) for _ in range(rng.randint(1, 3))]
    condition = "".join(test + rng.choice("||&") for test in tests)[:-1]
    return capture_prefix + condition + rng.choice(["", "", "", "?", "*", "+"])


def generate_pattern(rng, capture_names, depth=0):
    return " / ".join(
        " ".join(generate_element(rng, capture_names, depth) for _ in range(rng.randint(1, 3)))
        for _ in range(rng.randint(1, 2))
    )


def convert_to_tuples(matches):
    return [
        (
            start,
            end,
            frozenset(
                (name, (spans.start[row], spans.end[row]))
                for name, spans in matches.captures.items()
                if spans.start[row] >= 0
            ),
        )
        for row, (start, end) in enumerate(zip(matches.start, matches.end, strict=True))
    ]


@pytest.mark.parametrize("seed", range(10))
def test_find_matches_equals_reference_matcher(shard, sentences, seed):
    rng, match_count = random.Random(seed), 0
    for _ in range(15):
        pattern = generate_pattern(rng, ["a", "b"])
        expected = {
            (
                offset + start,
                offset + end,
                frozenset((name, (offset + span[0], offset + span[1])) for name, span in captures),
            )
            for offset, tokens in zip(shard.bounds, sentences, strict=False)
            for start in range(len(tokens))
            for end, captures in advance_states(parse_pattern(pattern), tokens, {(start, frozenset())})
            if end > start
        }
        actual = convert_to_tuples(find_matches(pattern, shard))
        assert set(actual) == expected, pattern
        assert len(actual) == len(expected), pattern
        assert [match[:2] for match in actual] == sorted(match[:2] for match in actual), pattern
        match_count += len(actual)
    assert match_count


def test_find_matches_restricts_start_tokens(shard):
    starts = np.arange(0, len(shard), 3)
    expected = [match for match in convert_to_tuples(find_matches("X a:NOUN+", shard)) if match[0] % 3 == 0]
    assert convert_to_tuples(find_matches("X a:NOUN+", shard, starts)) == expected


def test_find_matches_deduplicates_nested_repeats(shard):
    assert len(find_matches(" ".join(["(X* X*)*"] * 12), shard).start) == len(find_matches("X+ X*", shard).start)


@pytest.mark.parametrize("condition", ["NOUN&Case=Gen", "[дом]|ADJ&!дома", "X"])
def test_match_inflections_agrees_with_match_condition(shard, condition):
    row_mask = match_inflections(parse_condition(condition), shard.corpus)
    assert shard.corpus.inflections["frequency"][row_mask].sum() == match_condition(condition, shard).sum()


def test_match_condition_returns_independent_copies_of_cached_masks(shard, monkeypatch):
    tokens, conditions = np.arange(-1, len(shard) - 1, 2), [*TOKEN_TESTS, "NOUN&Case=Gen"] * 2
    expected_masks = [match_condition(condition, shard) for condition in conditions]
    monkeypatch.setattr("slovnik.query.patterns.MIN_CACHED_SHARD_TOKENS", 0)
    for condition, expected_mask in zip(conditions, expected_masks, strict=True):
        mask = match_condition(condition, shard)
        assert mask.tolist() == expected_mask.tolist()
        mask[:] = ~mask
        assert match_condition(condition, shard, tokens).tolist() == expected_mask[tokens].tolist()
    assert shard.condition_masks
