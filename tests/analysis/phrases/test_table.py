import random
from dataclasses import replace

import numpy as np
import pytest

from slovnik.analysis.phrases import find_phrases
from slovnik.core.errors import SlovnikError
from slovnik.linguistics.citation.phrases import get_surface_forms
from slovnik.query.occurrences import locate_occurrences
from slovnik.runtime.settings import PhraseSettings, Thresholds
from tests.support import ROOT

SAMPLE_PATHS = sorted((ROOT / "content/corpora/railway").glob("*.md"))
SUBJECTS = ["Старик", "Доктор", "Сосед", "Кучер", "Солдат", "Учитель", "Купец", "Мальчик", "Гость", "Хозяин", "Брат"]
INTRANSITIVE_VERBS = [
    "ушёл",
    "замолчал",
    "уехал",
    "заплакал",
    "отвернулся",
    "засмеялся",
    "сел",
    "вышел",
    "лёг",
    "уснул",
    "встал",
]
TRANSITIVE_VERBS = ["приехал в", "вернулся в", "любил", "покинул", "увидел", "вспоминал", "проехал через", "хвалил"]


def load_phrases(pipeline):
    return pipeline.get_phrases().load().phrases.set_index("text")


@pytest.fixture(scope="module")
def extract_phrases(railway_pipeline):
    """Runs only the set phrase stage on a pipeline, with the railway corpus's terms or with none."""
    railway_terms = railway_pipeline.get_terms().load()

    def run_stage(pipeline, has_terms=False):
        terms = railway_terms if has_terms else replace(railway_terms, terms=railway_terms.terms[:0])
        result = find_phrases(pipeline.corpus, terms, pipeline.thresholds, PhraseSettings(), pipeline.workers)
        return result.phrases.set_index("text")

    return run_stage


@pytest.fixture(scope="module")
def railway_texts():
    return [path.read_text("utf-8") for path in SAMPLE_PATHS]


@pytest.fixture(scope="module")
def railway_pipeline(create_pipeline, railway_texts):
    return create_pipeline(*railway_texts)


@pytest.fixture(scope="module")
def narrative_phrases(create_pipeline, extract_phrases):
    """The phrases of a generated text in which each has varied neighbors and low-frequency words."""
    rng, sentences = random.Random(1), []
    for index, (subject, predicate) in enumerate(zip(SUBJECTS, INTRANSITIVE_VERBS, strict=True)):
        sentences += [
            f"{subject} махнул рукой{', потом' if index % 3 else ' и' if index % 2 else ', а сам'} {predicate}.",
            f"{subject} {['бежал', 'скакал', 'летел'][index % 3]} сломя голову.",
            f"{subject} {TRANSITIVE_VERBS[index % len(TRANSITIVE_VERBS)]} Нижний Новгород.",
            f"{subject} вошёл в комнату, и он сказал, что Иван Петрович {predicate}.",
            f"{subject} {TRANSITIVE_VERBS[2 + index % 4]} большие глаза.",
            f"{subject}, слава богу, {predicate}.",
            f"{subject} {predicate}, в то время как все спали.",
            f"{subject} {predicate} для того{',' * (index % 2)} чтобы отдохнуть.",
            f"{subject} {predicate} вместе {'со всеми' if index % 2 else 'с другом'}.",
        ]
    sentences += [
        f"{subject} {first_verb} и {second_verb}."
        for subject in SUBJECTS
        for first_verb in INTRANSITIVE_VERBS[:6]
        for second_verb in INTRANSITIVE_VERBS[6:]
    ]
    sentences.append("Вся слава богу досталась.")
    rng.shuffle(sentences)
    return extract_phrases(create_pipeline(" ".join(sentences)))


@pytest.mark.parametrize(
    ("text", "kind", "key"),
    [
        ("за счёт", "preposition", "за счет/FROZEN"),
        ("несмотря на", "preposition", "несмотря на/FROZEN"),
        ("в первую очередь", "cliche", "в первую очередь/FROZEN"),
        ("потому что", "conjunction", "потому что/FROZEN"),
        ("железная дорога", "term", "железный дорога/NOUN"),
        ("принимать во внимание", "cliche", "принимать в внимание/VERB"),
    ],
)
def test_find_phrases_returns_kind_and_key(railway_pipeline, text, kind, key):
    row = load_phrases(railway_pipeline).loc[text]
    assert (row["kind"], row["key"]) == (kind, key)


@pytest.mark.parametrize(
    ("text", "kind", "pos"),
    [
        ("махнуть рукой", "cliche", "VERB"),
        ("сломя голову", "cliche", ""),
        ("Нижний Новгород", "name", "PROPN"),
        ("в то время как", "conjunction", ""),
        ("для того чтобы", "conjunction", ""),
        ("вместе с", "preposition", ""),
    ],
)
def test_find_phrases_merges_spelling_variants(narrative_phrases, text, kind, pos):
    assert narrative_phrases.loc[text, ["kind", "pos", "frequency"]].tolist() == [kind, pos, len(SUBJECTS)]


@pytest.mark.parametrize(
    "text", ["он сказал", "в комнату", "войти в комнату", "большие глаза", "Иван Петрович", "в то время", "время как"]
)
def test_find_phrases_omits_free_combinations_personal_names_and_fragments(narrative_phrases, text):
    assert text not in narrative_phrases.index


def test_find_phrases_shares_keys_with_term_extraction(railway_pipeline):
    phrases = load_phrases(railway_pipeline)
    terms = railway_pipeline.get_terms().load().terms.set_index("text")
    shared_texts = phrases.index[phrases["kind"] == "term"].intersection(
        terms.index[~terms.index.duplicated(keep=False)]
    )
    assert len(shared_texts) > 30
    assert phrases["key"][shared_texts].tolist() == terms["key"][shared_texts].tolist()


def test_find_phrases_labels_only_ranked_terms_as_terms(railway_pipeline):
    phrases, terms = load_phrases(railway_pipeline), railway_pipeline.get_terms().load().terms
    is_ranked_term = phrases["key"].isin(terms.loc[terms["is_term"], "key"])
    assert is_ranked_term[phrases["kind"] == "term"].all()
    assert set(phrases.loc[is_ranked_term, "kind"]) <= {"term", "name"}


def test_find_phrases_counts_formula_only_between_pauses(narrative_phrases):
    assert narrative_phrases.loc["слава богу", ["kind", "frequency"]].tolist() == ["cliche", len(SUBJECTS)]


def test_find_phrases_reports_invalid_model(railway_pipeline, tmp_path):
    (tmp_path / "model.npz").write_text("not a model")
    inputs = (railway_pipeline.corpus, railway_pipeline.get_terms().load(), Thresholds())
    with pytest.raises(SlovnikError, match=r"model\.npz: this is not a set phrase scorer.*`slovnik train phrases`"):
        find_phrases(*inputs, PhraseSettings(model=tmp_path / "model.npz"), railway_pipeline.workers)


def test_find_phrases_checks_context_of_closed_class_phrase(create_pipeline, extract_phrases):
    text = "Он верил в силу. Она верила в силу и в правду. Договор вступил в силу. Он ушёл в силу привычки."
    assert extract_phrases(create_pipeline(text, min_frequency=1))["frequency"].to_dict() == {"в силу": 1}


def test_find_phrases_supports_english(create_pipeline, extract_phrases):
    prepositions = ["in the", "from the", "across the", "outside the"]
    text = " ".join(
        f"On the other hand, {subject} {preposition} United Kingdom {verb} early "
        f"in order to {infinitive} as well as rest."
        for subject, preposition, verb, infinitive in zip(
            ["farmers", "people", "workers", "students"],
            prepositions,
            ["leave", "rise", "arrive", "return"],
            ["eat", "read", "work", "swim"],
            strict=True,
        )
    )
    # Association is measured against the rest of the corpus.
    text += "".join(f" Only {number} of them stayed." for number in range(600))
    assert extract_phrases(create_pipeline(text, language="en"))["kind"].to_dict() == {
        "on the other hand": "cliche",
        "United Kingdom": "name",
        "in order to": "conjunction",
        "as well as": "conjunction",
    }


@pytest.mark.parametrize(
    ("settings", "excluded_text", "included_text"),
    [
        ({"stop_words": ["дорога"]}, "железная дорога", "за счёт"),
        ({"max_frequency": 20}, "железная дорога", "в первую очередь"),
        ({"min_frequency": 20}, "в первую очередь", "железная дорога"),
        ({"phrases__max_words": 2}, "в первую очередь", "за счёт"),
    ],
)
def test_find_phrases_applies_thresholds_and_max_words(railway_pipeline, settings, excluded_text, included_text):
    options = PhraseSettings(max_words=settings.get("phrases__max_words", 5))
    thresholds = Thresholds(**{name: value for name, value in settings.items() if "__" not in name})
    corpus, terms = railway_pipeline.corpus, railway_pipeline.get_terms().load()
    texts = set(find_phrases(corpus, terms, thresholds, options, railway_pipeline.workers).phrases["text"])
    assert included_text in texts
    assert excluded_text not in texts


@pytest.mark.parametrize("seed", range(3))
def test_find_phrases_respects_sentence_and_document_boundaries(create_pipeline, extract_phrases, seed):
    rng = random.Random(seed)
    words = ["несмотря", "на", "потому", "что", "так", "как", "железная", "дорога", "да"]
    texts = ["\n\n".join(" ".join(rng.choices(words, k=rng.randint(1, 6))) for _ in range(150)) for _ in range(3)]
    pipeline = create_pipeline(*texts, min_frequency=1, machine__shard_words=200)
    phrases = extract_phrases(pipeline)
    assert len(phrases)
    assert np.isfinite(phrases[["mi", "score"]]).all(axis=None)
    for spans in locate_occurrences(pipeline.corpus, np.concatenate(phrases["examples"].tolist())):
        assert (spans.shard.sentence[spans.first] == spans.shard.sentence[spans.last]).all()
    sentences = [text.split() for shard in pipeline.corpus.iter_shards() for text in shard.sentences.text.to_pylist()]
    expected_frequency = sum(
        tokens[index : index + 2] == ["несмотря", "на"] for tokens in sentences for index in range(len(tokens))
    )
    assert phrases.loc["несмотря на", "frequency"] == expected_frequency


def test_find_phrases_ignores_shard_size_and_file_order(
    railway_pipeline, railway_texts, create_pipeline, extract_phrases
):
    def load_comparable_phrases(pipeline):
        phrases = extract_phrases(pipeline, has_terms=True)
        return phrases.assign(
            words=phrases["words"].map(list),
            by_corpus=phrases["by_corpus"].map(list),
            examples=[get_surface_forms(pipeline.corpus, occurrences) for occurrences in phrases["examples"]],
        )

    expected = load_comparable_phrases(railway_pipeline)
    assert load_comparable_phrases(create_pipeline(*railway_texts, machine__shard_words=3000)).equals(expected)
    count_columns = ["key", "kind", "frequency", "documents", "sections", "mi", "score"]
    reordered = load_comparable_phrases(create_pipeline(*reversed(railway_texts)))
    assert reordered[count_columns].values.tolist() == expected[count_columns].values.tolist()


@pytest.mark.parametrize("text", ["да да да да нет", "Кот спит. 1 2 3 !"])
def test_find_phrases_returns_typed_empty_table_for_short_text(
    railway_pipeline, create_pipeline, extract_phrases, text
):
    phrases = extract_phrases(create_pipeline(text, min_frequency=1))
    assert phrases.empty
    assert phrases.dtypes.equals(load_phrases(railway_pipeline).drop(columns="pair").dtypes)


def test_get_phrases_returns_typed_empty_table_through_all_stages(railway_pipeline, create_pipeline):
    phrases = load_phrases(create_pipeline("Да.", min_frequency=1))
    assert phrases.empty
    assert phrases.dtypes.equals(load_phrases(railway_pipeline).dtypes)
