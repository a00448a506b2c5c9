import pytest


@pytest.mark.parametrize(
    ("language", "texts", "expected"),
    [
        (
            "ru",
            [
                "Рабочие осмотрели верхнее строение пути (ВСП).",
                "Схему загружают в ПЛИС (программируемую логическую интегральную схему).",
                "Здесь строят гидроэлектростанцию (далее — ГЭС).",
                "Его выдаёт лицензионная комиссия города (далее — лицензионная комиссия).",
                "Он соблюдает правила технической эксплуатации (ПТЭ).",
                "Сломались устройства сигнализации, централизации и блокировки (СЦБ).",
                "Завод выпускает вагоны (США).",
                "Откройте гиперссылку (ГК).",
                "Он читает свод законов (далее — ГК).",
                "Груз хранят в месте, указанном начальником станции (далее — склад).",
                "Мы изучим процессор особого назначения (далее — Kestrel).",
                "Цена не растёт выше предельных тарифов перевозки (далее — предельные тарифы).",
            ],
            {
                "ВСП": "верхнее строение пути",
                "ПЛИС": "программируемая логическая интегральная схема",
                "ПТЭ": "правила технической эксплуатации",
                "СЦБ": "сигнализация, централизация и блокировка",
                "ГЭС": "гидроэлектростанция",
                "предельные тарифы": "предельные тарифы перевозки",
                "лицензионная комиссия": "лицензионная комиссия города",
            },
        ),
        (
            "en",
            ["We lowered the cost of energy (COE).", "Ask the European Environment Agency (EEA)."],
            {"COE": "cost of energy", "EEA": "European Environment Agency"},
        ),
    ],
)
def test_find_definitions_links_abbreviations_to_full_forms(create_pipeline, language, texts, expected):
    abbreviations = create_pipeline(*texts, language=language).get_definitions().load().abbreviations
    assert dict(zip(abbreviations["text"], abbreviations["full_text"], strict=True)) == expected


@pytest.mark.parametrize(
    ("language", "template", "full_forms"),
    [
        (
            "en",
            "The report describes {}.",
            {
                "(mRNA)": "messenger RNA",
                "(qPCR)": "quantitative real-time polymerase chain reaction",
                "(iPSCs)": "induced pluripotent stem cells",
                '("HSA")': "Harbour Safety Act 1998",
                "(TLR4)": "toll-like receptor 4",
            },
        ),
        (
            "ru",
            "В отчёте упомянуты {}.",
            {
                "(мРНК)": "матричная РНК",
                "(кПЦР)": "количественная полимеразная цепная реакция",
                "(иПСК)": "индуцированные плюрипотентные стволовые клетки",
                "(далее — «ЗБП»)": "закон о безопасности портов 1998 года",
            },
        ),
    ],
)
def test_find_initialisms_accepts_lowercase_prefixes_plurals_digits_and_dated_titles(
    create_pipeline, language, template, full_forms
):
    texts = [template.format(f"{full_form} {bracket}") for bracket, full_form in full_forms.items()]
    table = create_pipeline(*texts, language=language).get_definitions().load().abbreviations
    expected = {bracket.split()[-1].strip('()"«»'): full_form for bracket, full_form in full_forms.items()}
    assert dict(zip(table["text"], table["full_text"], strict=True)) == expected
