import numpy as np
import pandas as pd
import pytest
import yaml

from slovnik.analysis.terms import format_reasons, rank_terms
from slovnik.analysis.terms.ranking import RANKERS
from slovnik.core.identity import normalize_text
from slovnik.languages import get_language
from slovnik.runtime.settings import Settings, TermSettings, Thresholds

RAILWAY_TEXTS = (
    "Рельсовая цепь контролирует занятость пути. Проблема возникла на следующем этапе. Иванов проверил рельсовую цепь.",
    "В рельсовой цепи течёт сигнальный ток. Стрелочный перевод входит в рельсовую цепь. Петров ждёт.",
    "Длина рельсовой цепи зависит от балласта. Стрелочный перевод лежит на балласте. Вот стрелочный перевод.",
)
MIXED_TEXTS = {
    "en": (
        "The tip-speed ratio depends on the angle of attack. A rotor has a high tip-speed ratio - and thin blades.",
        "Astronomers measure the Doppler effect. They use the Doppler effect in New Mexico. Stars rise in New Mexico.",
        "Lungs hold air sacs. The air sacs expand. Blood passes the air sacs.",
        "They demand civil rights. The court protects civil rights.",
    ),
    "ru": (
        "Мы чиним стрелочные переводы. Стрелочные переводы стары. Нет стрелочных переводов.",
        "Транзистор открыт. Ток идёт через транзистор. Транзистор греется. Мы купили транзистр.",
        "Матрос должен отдать швартовы.",
    ),
}
"""The texts of one language share a build, so no two of them have a term in common."""


def extract_terms(create_pipeline, *texts, **settings):
    return create_pipeline(*texts, **{"min_frequency": 1} | settings).get_terms().load().terms.set_index("text")


def rerank_terms(pipeline, thresholds, keep_rare_terms=False):
    """Rank the corpus of `pipeline` again with other thresholds, without annotating it again."""
    inputs = (pipeline.corpus, pipeline.get_definitions().load(), None, thresholds, TermSettings(), keep_rare_terms)
    return rank_terms(*inputs, pipeline.workers).terms.set_index("text")


@pytest.fixture(scope="module")
def railway_pipeline(create_pipeline):
    return create_pipeline(*RAILWAY_TEXTS, min_frequency=1)


@pytest.fixture(scope="module")
def railway_terms(railway_pipeline):
    return railway_pipeline.get_terms().load()


@pytest.fixture(scope="module")
def english_terms(create_pipeline):
    return extract_terms(create_pipeline, *MIXED_TEXTS["en"], language="en")


@pytest.fixture(scope="module")
def russian_terms(create_pipeline):
    return extract_terms(create_pipeline, *MIXED_TEXTS["ru"], terms__patterns=("head:VERB NOUN",))


def test_rank_terms_lists_citation_forms_of_shared_cases(shared, create_pipeline):
    cases = pd.DataFrame(yaml.safe_load((shared / "cases.yml").read_bytes())["terms"]).fillna({"lang": "ru"})
    for language, language_cases in cases.groupby("lang"):
        terms = extract_terms(create_pipeline, *language_cases["text"], language=language)
        assert set(map(normalize_text, language_cases["term"])) <= set(map(normalize_text, terms.index))


def test_rank_terms_counts_inflected_forms_and_nested_occurrences(railway_terms):
    terms = railway_terms.terms.set_index("text")
    assert terms.loc["рельсовая цепь", ["key", "frequency", "documents"]].tolist() == ["рельсовый цепь/NOUN", 5, 3]
    assert terms.loc["цепь", "frequency"] == 5
    assert terms.loc["рельсовая цепь", "c_value"] == pytest.approx(np.log2(3) * (5 - 1))
    assert terms.loc["рельсовая цепь", "tf_idf"] == pytest.approx(5 * np.log(4 / 3))


def test_rank_terms_ranks_domain_terms_first_with_reasons(railway_terms):
    top_terms = railway_terms.terms.head(4).set_index("text").loc[["рельсовая цепь", "стрелочный перевод"]]
    assert top_terms["is_term"].all()
    assert "В его составе есть слово, характерное для этих текстов." in format_reasons(
        top_terms["reasons"].iloc[0], get_language("ru")
    )


@pytest.mark.parametrize("text", ["проблема", "этап", "следующий этап", "Иванов", "Петров"])
def test_rank_terms_excludes_academic_words_and_personal_names(railway_terms, text):
    assert text not in set(railway_terms.terms["text"])


@pytest.mark.parametrize("ranker", RANKERS)
def test_rank_terms_assigns_consecutive_ranks_by_descending_score(railway_terms, ranker):
    sorted_terms = railway_terms.terms.sort_values(f"rank_{ranker}")
    assert sorted_terms[ranker].is_monotonic_decreasing
    assert sorted_terms[f"rank_{ranker}"].tolist() == list(range(1, len(sorted_terms) + 1))


def test_rank_terms_assigns_keywords_to_containing_documents(railway_terms):
    documents = railway_terms.keywords.groupby("text")["document"].agg(list)
    assert documents["сигнальный ток"] == [1]
    assert documents["стрелочный перевод"] == [1, 2]


def test_rank_terms_is_independent_of_shard_size(create_pipeline, railway_terms):
    sharded_terms = create_pipeline(*RAILWAY_TEXTS, min_frequency=1, machine__shard_words=7).get_terms().load()
    pd.testing.assert_frame_equal(sharded_terms.terms, railway_terms.terms)
    pd.testing.assert_frame_equal(sharded_terms.keywords, railway_terms.keywords)


def test_rank_terms_thresholds_filter_rows_without_changing_scores(railway_pipeline, railway_terms):
    terms = rerank_terms(railway_pipeline, Thresholds(min_frequency=3, max_frequency=4, stop_words=("стрелочный",)))
    assert terms.index.tolist() == ["перевод"]
    assert terms["learned"].iloc[0] == pytest.approx(railway_terms.terms.set_index("text").loc["перевод", "learned"])


def test_rank_terms_scores_do_not_depend_on_min_frequency_in_large_corpus(railway_pipeline, monkeypatch):
    monkeypatch.setattr("slovnik.runtime.settings.WORDS_PER_REQUIRED_OCCURRENCE", railway_pipeline.corpus.size // 4 + 1)
    all_terms, frequent_terms = (rerank_terms(railway_pipeline, Thresholds(min_frequency=count)) for count in (1, 4))
    assert 0 < len(frequent_terms) < (all_terms["frequency"] >= 3).sum()
    assert frequent_terms["learned"].tolist() == pytest.approx(all_terms.loc[frequent_terms.index, "learned"].tolist())


def test_rank_terms_never_calls_fragment_whole(create_pipeline):
    terms = extract_terms(create_pipeline, *(f"Видеозапись лекции по физике длится {hours} ч." for hours in range(4)))
    assert {"whole", "fragment"} & set(terms.loc["видеозапись лекции", "reasons"]) == {"fragment"}


def test_rank_terms_does_not_split_hyphenated_compounds(english_terms):
    assert english_terms.loc[["tip-speed ratio", "angle of attack"], "frequency"].tolist() == [2, 1]
    assert not {"speed ratio", "tip"} & set(english_terms.index)
    assert not english_terms.index.str.contains(" -").any()


def test_rank_terms_publishes_eponyms_but_not_names(english_terms):
    assert english_terms.loc[["Doppler effect", "New Mexico"], "is_term"].tolist() == [True, False]


def test_rank_terms_cites_plural_only_for_plural_only_terms(english_terms, russian_terms):
    assert {"air sac", "civil rights"} <= set(english_terms.index)
    assert "стрелочный перевод" in russian_terms.index


def test_rank_terms_ranks_misspelling_below_its_word(russian_terms):
    assert russian_terms.loc["транзистр", "learned"] < min(russian_terms.loc["транзистор", "learned"], 0.1)


def test_rank_terms_keeps_rare_emphasized_term_unless_min_frequency_is_set(create_pipeline):
    def create_markup_pipeline(markup):
        files = {"a.md": f"The pump moves water through a {markup}suction line{markup} into a big tank."}
        return create_pipeline(files, language="en")

    pipeline = create_markup_pipeline("**")
    assert "suction line" in pipeline.get_terms().load().terms["text"].tolist()
    assert "suction line" not in create_markup_pipeline("").get_terms().load().terms["text"].tolist()
    settings = Settings(min_frequency=3)
    assert rerank_terms(pipeline, settings.thresholds, settings.keeps_rare_terms).empty


def test_rank_terms_applies_custom_patterns(russian_terms):
    assert "отдать швартов/VERB" in set(russian_terms["key"])


def test_rank_terms_computes_weirdness_from_custom_reference_corpus(create_pipeline, tmp_path):
    (tmp_path / "general.txt").write_text("Цепь звенит. Собака лает.", "utf-8")
    terms = extract_terms(create_pipeline, "Цепь держит якорь.", terms__reference=tmp_path)
    assert terms.loc["цепь", "weirdness"] == pytest.approx((1 / 3) / (1 / 4))
    assert terms.loc["якорь", "weirdness"] == pytest.approx((1 / 3) / (0.5 / 4))


def test_rank_terms_classifies_no_terms_in_narrative_text(create_pipeline):
    narrative_text = "Я надел старый сюртук. Он взял мой сюртук и ушёл! Ты видел сюртук? Она зашила сюртук."
    terms = extract_terms(create_pipeline, narrative_text)
    assert "сюртук" in terms.index
    assert not terms["is_term"].any()


def test_rank_terms_publishes_terms_of_report_in_past_tense(create_pipeline):
    report = (
        "Артериальная гипертензия встречалась часто. Врачи выявили артериальную гипертензию у 40 больных. "
        "Риск артериальной гипертензии вырос. Лечение артериальной гипертензии длилось год."
    )
    assert extract_terms(create_pipeline, report).loc["артериальная гипертензия", "is_term"]


def test_rank_terms_returns_empty_tables_without_candidates(create_pipeline, railway_terms):
    empty_result = create_pipeline("И вот мы тут.").get_terms().load()
    assert empty_result.terms.empty and empty_result.keywords.empty
    assert empty_result.terms.dtypes.equals(railway_terms.terms.dtypes)
