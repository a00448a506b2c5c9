import pytest

from tests.analysis.variants.support import ENGLISH_TEMPLATES, RUSSIAN_TEMPLATES, generate_text

RUSSIAN_COUNTS = {
    **{"шаурму": 5, "шаурма": 1, "шаверму": 3, "шаверма": 1, "шаварму": 2, "шаварма": 1},
    **{"счастье": 4, "счастие": 2, "матрас": 4, "матрац": 2, "ёлку": 3, "елку": 2},
    **{"интернет-магазин": 5, "интернет магазин": 2, "видеоурок": 4, "видео-урок": 2},
    **{"avito": 4, "авито": 3, "google": 5, "пщщпду": 1},
    **{"документ": 8, "докумнет": 1, "процессор": 8, "процесор": 2, "библиотеку": 6, "библотеку": 1},
    **{"дисковый контроллер": 5, "контроллер диска": 2},
    **{"компанию": 8, "кампанию": 1, "Марину": 8, "Карину": 1, "Зорбина": 6, "Зарбина": 1, "небо": 4, "нёбо": 2},
    **{"воскресенье": 4, "воскресение": 2, "решить": 6, "решать": 1, "адресата": 6, "адресанта": 1},
    **{"кабинете": 8, "кабинетце": 1, "вернуться": 8, "ввернуться": 1, "поддержался": 1, "подержался": 6},
}
ENGLISH_COUNTS = {
    **{"colour": 4, "color": 2, "offshore turbine": 5, "off-shore turbine": 2, "wind farm": 5, "windfarm": 2},
    **{"generator": 6, "genertaor": 1, "assessment": 6, "assesment": 1, "wind speed": 5, "speed of wind": 2},
    **{"form": 6, "farm": 1, "trial": 6, "trail": 1, "desert": 6, "dessert": 1, "tour": 3, "tor": 3},
    **{"broader": 6, "brooder": 1},
}


def get_variant_pairs(pipeline):
    return {(row.preferred, row.variant): row for row in pipeline.get_variants().load().variants.itertuples()}


@pytest.fixture(scope="module")
def variant_pairs(create_pipeline):
    abbreviation_text = "Центральный банк (ЦБ) снизил ставку. Потом ЦБ повысил её. Центральный банк молчит."
    russian_pipeline = create_pipeline(
        {
            "a/1.txt": generate_text(RUSSIAN_COUNTS, RUSSIAN_TEMPLATES),
            "b/2.txt": abbreviation_text + " Он купил матрац.",
        }
    )
    return get_variant_pairs(russian_pipeline) | get_variant_pairs(
        create_pipeline(generate_text(ENGLISH_COUNTS, ENGLISH_TEMPLATES), language="en")
    )


EXPECTED = [
    ("шаурма", "шаверма", "spelling", 6, 4),
    ("шаурма", "шаварма", "spelling", 6, 3),
    ("счастье", "счастие", "spelling", 4, 2),
    ("матрас", "матрац", "spelling", 4, 3),
    ("ёлка", "елка", "yo", 3, 2),
    ("интернет-магазин", "интернет магазин", "hyphen", 5, 2),
    ("видеоурок", "видео-урок", "hyphen", 4, 2),
    ("avito", "авито", "transliteration", 4, 3),
    ("google", "пщщпду", "layout", 5, 1),
    ("документ", "докумнет", "typo", 8, 1),
    ("процессор", "процесор", "typo", 8, 2),
    ("библиотека", "библотеку", "typo", 6, 1),
    ("дисковый контроллер", "контроллер диска", "term", 5, 2),
    ("центральный банк", "ЦБ", "abbreviation", 2, 2),
    ("colour", "color", "spelling", 4, 2),
    ("offshore", "off-shore", "hyphen", 5, 2),
    ("wind farm", "windfarm", "hyphen", 5, 2),
    ("generator", "genertaor", "typo", 6, 1),
    ("assessment", "assesment", "typo", 6, 1),
    ("wind speed", "speed of wind", "term", 5, 2),
]


@pytest.mark.parametrize(("preferred", "variant", "kind", "preferred_count", "variant_count"), EXPECTED)
def test_find_variants_classifies_and_counts_pair(
    variant_pairs, preferred, variant, kind, preferred_count, variant_count
):
    row = variant_pairs[preferred, variant]
    assert (row.kind, row.preferred_frequency, row.variant_frequency) == (kind, preferred_count, variant_count)


def test_find_variants_excludes_distinct_words_and_names(variant_pairs):
    assert set(variant_pairs) == {expected[:2] for expected in EXPECTED}


def test_find_variants_counts_by_corpus(variant_pairs):
    row = variant_pairs["матрас", "матрац"]
    assert (list(row.preferred_by_corpus), list(row.variant_by_corpus)) == ([4, 0], [2, 1])


def test_find_variants_applies_min_frequency_to_group(create_pipeline):
    text = generate_text(
        {"документ": 8, "докумнет": 1, "матрас": 4, "матрац": 2, "калошу": 3, "галошу": 2}, RUSSIAN_TEMPLATES
    )
    assert set(get_variant_pairs(create_pipeline(text, min_frequency=6))) == {
        ("документ", "докумнет"),
        ("матрас", "матрац"),
    }


def test_get_renamed_keys_redirects_typo_to_correction(create_pipeline):
    dictionary = create_pipeline(generate_text({"документ": 20, "докумнет": 1}, RUSSIAN_TEMPLATES)).build_dictionary()
    [typo_key] = dictionary.variant_pairs["variant_key"]
    assert dictionary.get_renamed_keys([typo_key])[typo_key] == "документ/NOUN"


@pytest.mark.parametrize(("text", "language"), [("Да.", "ru"), ("1 2 3 да", "ru"), ("Yes.", "en")])
def test_find_variants_returns_empty_table_for_minimal_corpus(create_pipeline, text, language):
    assert get_variant_pairs(create_pipeline(text, language=language, min_frequency=1)) == {}


def test_find_variants_skips_misspelled_full_form(create_pipeline):
    text = "Это память RAM (Randoom Access Memory). Есть random. Нет random. Взят ROM (Read Only Memory)."
    assert set(get_variant_pairs(create_pipeline(text, min_frequency=1))) == {("Read Only Memory", "ROM")}


def test_find_variants_counts_initialism_separately_from_homograph(create_pipeline):
    text = "We count the baseline emissions (BE). They are low. It is so. The site was calm. We were glad."
    row = get_variant_pairs(create_pipeline(text, language="en", min_frequency=1))["baseline emissions", "BE"]
    assert (row.variant_frequency, row.variant_key) == (1, "be/NOUN")


def test_headword_uses_conventional_spelling_and_keeps_key(create_pipeline):
    text = generate_text({"горькую желчь": 4, "жёлчь": 1, "гостя издалека": 3, "елку": 3}, RUSSIAN_TEMPLATES)
    dictionary = create_pipeline(text).build_dictionary()
    headwords = [dictionary.links[key].text for key in ("жёлчь/NOUN", "издалёка/ADV", "ёлка/NOUN")]
    assert headwords == ["желчь", "издалека", "ёлка"]
    assert "горькая желчь" in set(dictionary.collocations["text"])
    assert dictionary.variant_pairs[["preferred", "variant"]].to_numpy().tolist() == [["желчь", "жёлчь"]]
