import random
import re

import pytest

from slovnik.core.errors import SlovnikError
from slovnik.query.concordance import build_concordance, find_pattern_hits
from slovnik.query.occurrences import locate_occurrences
from slovnik.query.pattern_validation import explain_missing_matches
from tests.support import read_sample_chapters

TEXTS = {
    "a/1.txt": "Новый трудовой договор подписан. Яркий, но ёмкий договор устарел. Договор",
    "a/2.txt": "Старый договор, безусловно, действует. Да да да да да.",
    "a/metadata.csv": "file,genre,match,date\n1.txt,закон,x,1995\n2.txt,проза,y,2005\n",
}


@pytest.fixture(scope="module")
def corpus(create_pipeline):
    return create_pipeline(TEXTS).corpus


def generate_element(generator, sentence, depth=0):
    """Return a pattern element, and a function from a token list and a start to the set of ends of its matches."""
    if depth < 1 and generator.random() < 0.2:
        alternatives = [generate_sequence(generator, sentence, depth + 1) for _ in range(2)]
        text = f"({alternatives[0][0]} / {alternatives[1][0]})"

        def match_once(tokens, start):
            return {end for _, match in alternatives for end in match(tokens, start)}
    else:
        token, field = generator.choice(sentence), generator.choice(["form", "lemma", "pos", "pos"])
        value, is_negated = token[field], generator.random() < 0.15
        text = "!" * is_negated + {"form": f'"{value}"', "lemma": f"[{value}]", "pos": value}[field]

        def match_once(tokens, start):
            return {start + 1} if start < len(tokens) and (tokens[start][field] == value) != is_negated else set()

    quantifier, min_count, max_count = generator.choice([("", 1, 1)] * 4 + [("?", 0, 1), ("*", 0, 6), ("+", 1, 6)])

    def match_repeats(tokens, start):
        ends, frontier = set() if min_count else {start}, {start}
        for _ in range(max_count):
            frontier = {end for position in frontier for end in match_once(tokens, position)}
            ends |= frontier
        return ends

    return text + quantifier, match_repeats


def generate_sequence(generator, sentence, depth=0):
    elements = [generate_element(generator, sentence, depth) for _ in range(generator.randint(1, 3 - depth))]

    def match_sequence(tokens, start):
        ends = {start}
        for _, match in elements:
            ends = {end for position in ends for end in match(tokens, position)}
        return ends

    return " ".join(text for text, _ in elements), match_sequence


def read_sentences(corpus):
    forms, lemmas, pos = corpus.forms["folded"].tolist(), corpus.words["folded"].tolist(), corpus.tags["pos"].tolist()
    return [
        [
            {"form": forms[shard.form[token]], "lemma": lemmas[shard.word[token]], "pos": pos[shard.tag[token]]}
            | {"position": shard.first_token + token}
            for token in range(start, stop)
        ]
        for shard in corpus.iter_shards()
        for start, stop in zip(shard.bounds[:-1], shard.bounds[1:], strict=True)
    ]


def test_find_pattern_hits_equals_naive_scan(create_pipeline):
    corpus = create_pipeline(read_sample_chapters(1), machine__shard_words=400).corpus
    sentences, generator, nonempty_count = read_sentences(corpus), random.Random(21), 0
    assert corpus.shard_count > 1
    for _ in range(150):
        source_tokens = [
            token for token in generator.choice(sentences) if token["form"].isalpha() and token["pos"] != "X"
        ]
        pattern, match = generate_sequence(generator, source_tokens)
        expected = []
        for tokens in sentences:
            spans = [range(start, end) for start in range(len(tokens)) for end in match(tokens, start) if end > start]
            covered = set()
            for span in sorted(spans, key=lambda span: (-len(span), span.start)):
                if covered.isdisjoint(span):
                    covered.update(span)
                    expected.append((tokens[span[0]]["position"], tokens[span[-1]]["position"]))
        actual = [
            (first + batch.shard.first_token, last + batch.shard.first_token)
            for batch in locate_occurrences(corpus, find_pattern_hits(corpus, pattern))
            for first, last in zip(batch.first, batch.last, strict=True)
        ]
        assert actual == sorted(expected), pattern
        nonempty_count += bool(expected)
    assert nonempty_count > 75


def test_build_concordance_lists_longest_overlapping_match(corpus):
    lines, total = build_concordance(corpus, "ADJ* [договор]")
    assert lines["match"].tolist() == ["Новый трудовой договор", "ёмкий договор", "Договор", "Старый договор"]
    assert (total, *lines.loc[1, ["left", "right", "document"]]) == (4, "Яркий, но", "устарел.", "1.txt")
    assert build_concordance(corpus, "да да")[0]["left"].tolist() == ["", "Да да"]


@pytest.mark.parametrize(
    ("order", "expected"),
    [
        ("left", ["Яркий, но ёмкий", "Старый", "Новый трудовой", ""]),
        ("right", ["Старый", "Новый трудовой", "Яркий, но ёмкий", ""]),
    ],
)
def test_build_concordance_sorts_by_nearest_words(corpus, order, expected):
    assert build_concordance(corpus, "договор", order=order)[0]["left"].tolist() == expected


def test_build_concordance_filters_and_adds_metadata(corpus):
    lines, total = build_concordance(corpus, "договор", ["date=1990..1999"], max_rows=2)
    assert (total, lines["genre"].tolist(), lines["metadata_match"].tolist()) == (3, ["закон"] * 2, ["x"] * 2)
    assert set(build_concordance(corpus, "!PUNCT", min_frequency=5)[0]["match"].str.lower()) == {"да"}
    assert build_concordance(corpus, "кит", ["genre=проза"], "left", 2)[1] == 0


@pytest.mark.parametrize(("pattern", "column"), [("ADJ (NOUN", 9), ("(ADJ / NOUN&Case=Genn)+", 17), ("", 0)])
def test_build_concordance_marks_malformed_pattern_with_caret(corpus, pattern, column):
    with pytest.raises(SlovnikError, match=re.escape(f"\n  {pattern}\n  {' ' * column}^") + "$"):
        build_concordance(corpus, pattern)


@pytest.mark.parametrize(
    ("pattern", "hint"), [("подписать", "write [подписать]"), ("@amodd", "«amod»"), ('"да да"', 'Write "да" "да"')]
)
def test_explain_missing_matches_gives_remedy(corpus, pattern, hint):
    assert hint in explain_missing_matches(pattern, corpus)
