import pytest

from slovnik.analysis.profiles import explain_empty_result, parse_query, run_query
from slovnik.runtime.settings import Thresholds

SAMPLE_TEXT = """
Он ничтоже сумняшеся взял чужую книгу. Соседка ничтоже сумняшеся вошла в комнату без стука.
Чиновник ничтоже сумняшеся подписал бумагу. Мы ничтоже сумняшеся поехали в город на поезде.
Автор ничтоже сумняшеся переписал главу романа. Гость ничтоже сумняшеся сел за стол у окна.
Он вертелся как уж на сковородке. Она крутилась как карась на сковородке. Сторож прыгал как грешник на сковородке.
Купец вертелся как чёрт на сковородке. Мы бились как рыба на сковородке. Ты вьёшься как угорь на сковородке.
Писарь юлил как окунь на сковородке. Вор вертелся как змея на сковородке.
Эта мысль греет душу. Песня грела душу. Письмо греет душу. Похвала грела душу. Надежда греет душу.
Хозяйка греет воду. Мы грели воду в котле. Повар будет греть воду. Солнце грело спину. Печь греет комнату.
Она грела кашу. Лампа греет руку. Шарф греет шею. Огонь грел землю. Котёл греет баню.
В углу двора стоял сарай с крышей из соломы. Ветер дул с моря, и волны шумели у берега. Дорога шла по лесу к реке.
На столе лежали книги, письма и карты. Утром над полем поднялся туман. Дождь стучал по стеклу до вечера.
Окна дома выходили в сад. После обеда началась гроза с градом. В городе нет ни театра, ни музея, ни парка.
Бог знает что он сказал. Чёрт знает, что там было. Он знает, дом далеко. Никто не знает. Что это?
"""


def get_result_row(corpus, query, pos="NOUN", **thresholds):
    rows = run_query(corpus, parse_query(query), Thresholds(**thresholds)).to_dict("records")
    return next(row for row in rows if pos in (None, row["pos"]))


def get_value_records(row, name):
    return {
        record["value"]: record
        for parameter in row["parameters"]
        if parameter["name"] == name
        for record in parameter["values"]
    }


def get_stable_values(row, name):
    return {value for value, record in get_value_records(row, name).items() if record["stable"]}


@pytest.fixture(scope="module")
def annotated_corpus(create_pipeline):
    return create_pipeline(SAMPLE_TEXT).corpus


@pytest.mark.parametrize(
    ("query", "verdict", "top_parameter", "cases"),
    [
        ("от X", "colligation", "Case", {"Gen"}),
        ("с X", "colligation", "Case", {"Ins", "Gen"}),
        ("не до X", "both", "Case", {"Gen", "Par"}),
        ("ради X", "both", None, {"Gen"}),
        ("про X", None, None, {"Acc"}),
        ("сломя X", "collocation", "lemma", {"Acc"}),
        ("вот X", "free", None, set()),
        ("вне X", "too-few", None, set()),
        ("от X&Case=Gen", "free", None, set()),
        ("[зависеть] от NOUN", "colligation", "Case", {"Gen"}),
    ],
)
def test_run_query_returns_verdict_and_stable_cases(synthetic_pipeline, query, verdict, top_parameter, cases):
    row = get_result_row(synthetic_pipeline.corpus, query)
    assert get_stable_values(row, "Case") == cases
    assert verdict in (None, row["verdict"])
    assert not top_parameter or row["parameters"][0]["name"] == top_parameter


def test_run_query_discounts_features_of_dominant_word(synthetic_pipeline):
    assert get_result_row(synthetic_pipeline.corpus, "ради X")["profile"] == "Case=Gen"


def test_run_query_omits_parameters_below_min_hits(synthetic_pipeline):
    row = get_result_row(synthetic_pipeline.corpus, "вне X", min_frequency=1)
    assert (row["hits"], row["parameters"], sum(record["frequency"] for record in row["fillers"])) == (3, [], 3)


def test_run_query_lists_forms_of_each_value(synthetic_pipeline):
    partitive = get_value_records(get_result_row(synthetic_pipeline.corpus, "не до X"), "Case")["Par"]
    assert (partitive["frequency"], partitive["forms"]) == (8, ["жиру", "смеху"])


def test_run_query_computes_ratios_against_pos_and_selected_profile(synthetic_pipeline):
    corpus = synthetic_pipeline.corpus
    noun_tags = corpus.tags[corpus.tags["pos"] == "NOUN"]
    genitive_count = noun_tags["frequency"][noun_tags["Case"] == "Gen"].sum()
    row = get_result_row(corpus, "ради X")
    assert get_value_records(row, "Case")["Gen"]["ratio"] == pytest.approx(
        noun_tags["frequency"].sum() / genitive_count
    )
    top_filler = row["fillers"][0]
    inflections = corpus.inflections[corpus.words["lemma"].to_numpy()[corpus.inflections["word"]] == "бор"]
    corpus_frequency = inflections["frequency"][corpus.tags["Case"].to_numpy()[inflections["tag"]] == "Gen"].sum()
    assert top_filler["lemma"] == "бор"
    assert top_filler["ratio"] == pytest.approx(
        top_filler["frequency"] / row["hits"] / (corpus_frequency / genitive_count)
    )


@pytest.mark.parametrize("thresholds", [{"stop_words": ("Бор",)}, {"max_frequency": 60}])
def test_run_query_counts_filtered_words_as_hits(synthetic_pipeline, thresholds):
    row = get_result_row(synthetic_pipeline.corpus, "ради X", min_frequency=1, **thresholds)
    assert row["hits"] == 100
    assert not {"бор", "бора"} & {
        *get_value_records(row, "lemma"),
        *get_value_records(row, "form"),
        *(record["lemma"] for record in row["fillers"]),
    }


def test_run_query_returns_rows_for_every_slot(synthetic_pipeline):
    rows = run_query(synthetic_pipeline.corpus, parse_query("X от X"), Thresholds())
    assert rows[["slot", "pos", "hits"]].to_numpy().tolist() == [[1, "VERB", 60], [3, "NOUN", 60]]


@pytest.mark.parametrize("query", ["ничтоже X", "X сумняшеся"])
def test_run_query_classifies_frozen_phrase_as_collocation(annotated_corpus, query):
    row = get_result_row(annotated_corpus, query, pos=None)
    assert row["verdict"] == "collocation"
    assert row["parameters"][0]["name"] in ("form", "lemma")


def test_run_query_detects_animacy_colligation(annotated_corpus):
    row = get_result_row(annotated_corpus, "как X на сковородке")
    assert (row["parameters"][0]["name"], get_stable_values(row, "Animacy"), row["verdict"]) == (
        "Animacy",
        {"Anim"},
        "colligation",
    )


def test_run_query_detects_stable_case_and_stable_lemma_together(annotated_corpus):
    row = get_result_row(annotated_corpus, "[греть] X")
    assert (get_stable_values(row, "Case"), row["fillers"][0]["lemma"], row["verdict"]) == ({"Acc"}, "душа", "both")


@pytest.mark.parametrize(("query", "hits"), [("X знает что", 2), ("знает X", 2), ("знает , X", 2), ("X знает дом", 0)])
def test_run_query_skips_comma_only_before_clause_opener(annotated_corpus, query, hits):
    assert run_query(annotated_corpus, parse_query(query), Thresholds())["hits"].sum() == hits


@pytest.mark.parametrize(
    ("query", "hint"),
    [("душа X", "write [душа]"), ("[душу] X", "drop the brackets"), ("сад сад X", "Nothing matches")],
)
def test_explain_empty_result_names_cause(annotated_corpus, query, hint):
    assert hint in explain_empty_result(annotated_corpus, parse_query(query))
