import numpy as np

from slovnik.linguistics.examples.quotations import MAX_EXCERPT_LENGTH, extract_quotations
from slovnik.query.occurrences import encode_pairs, encode_spans

CLAUSE = "если иное не предусмотрено договором между арендатором и собственником земельного участка или здания"


def find_tokens(corpus, *forms):
    shard = corpus.load_shard(0)
    texts = corpus.forms["text"].to_numpy()[shard.form]
    return shard, *(np.flatnonzero(texts == form)[:1] for form in forms)


def test_extract_quotations_highlights_only_pair_tokens(create_pipeline):
    corpus = create_pipeline("— Закон вступил в полную силу весной.").corpus
    shard, verb, preposition, noun = find_tokens(corpus, "вступил", "в", "силу")
    pair, span = extract_quotations(
        corpus, [*encode_pairs(shard, noun, verb, preposition), *encode_spans(shard, verb, noun)]
    ).pieces
    assert pair == ("Закон ", "вступил в", " полную ", "силу", " весной.")
    assert span == ("Закон ", "вступил в полную силу", " весной.")


def test_extract_quotations_truncates_at_clause_boundary(create_pipeline):
    main_clause = "Арендатор обязан своевременно вносить плату за пользование имуществом собственника"
    text = f"2. {main_clause}, {CLAUSE} и не установлено законом либо иным правовым актом, {CLAUSE}."
    corpus = create_pipeline(text).corpus
    shard, token = find_tokens(corpus, "плату")
    occurrences = encode_spans(shard, token, token)
    assert "".join(extract_quotations(corpus, occurrences).pieces[0]) == f"{main_clause}…"
    assert "".join(extract_quotations(corpus, occurrences, truncate=False).pieces[0]).endswith(text[3:])


def test_extract_quotations_falls_back_to_word_boundary(create_pipeline):
    corpus = create_pipeline(f"Очень {'долго ' * 70}ждали {'снова ' * 70}его.").corpus
    shard, token = find_tokens(corpus, "ждали")
    prefix, highlight, suffix = extract_quotations(corpus, encode_spans(shard, token, token)).pieces[0]
    assert (prefix[:7], highlight, suffix[-7:]) == ("…долго ", "ждали", " снова…")
    assert len(prefix + suffix) < MAX_EXCERPT_LENGTH
