import pytest

FALSE_POSITIVES = {
    "ru": [
        "Последние 12 разрядов представляют собой смещение внутри страницы памяти.",
        "Оставшиеся 20 бит представляют собой Index, по которому находят строку.",
        "Хранилище данных представляет собой Oracle, к которому обращаются программы.",
        "3-й вагон — место для почты и багажа.",
        "Здесь ключ — это поле таблицы заказов.",
        "Виртуальные стенды представляют собой эффективный инструмент для обучения.",
        "Простейшей опорой является столб из цельного бревна.",
        "Верхние и нижние полки — это места для сна.",
        "Получившееся число называется контрольной суммой.",
        "Цель работы — описание союзов в устной речи.",
        "Статья представляет собой обзор словарей русского языка.",
        "КОРПУС ТЕКСТОВ — НОВЫЙ ТИП СЛОВЕСНОГО ЕДИНСТВА",
        "Сигнал `ready` — это сигнал о готовности памяти.",
        "Защёлка — это ячейка, имеющая входы $D$ и $E$.",
        "offset — константа для условного перехода в программе;",
        "Verilog Primer — Книга о языке описания аппаратуры.",
        "СДВИГ(число; шаг)\n\nШаг — количество разрядов, на которое сдвигается число.",
        "# Параметры\n\nГод — целое число из четырёх цифр.",
    ],
    "en": [
        "The tower is a conical steel construction with two sections.",
        "A gearbox is a heavy unit and the crane must lift it.",
        "Floating turbines are the most promising option for deep water.",
        "Icing is a broad topic in northern countries.",
        "A higher tower means a larger cost of the foundation.",
        "The grid in Norway is defined as a public service.",
    ],
}


@pytest.mark.parametrize("language", FALSE_POSITIVES)
def test_score_shortlists_rejects_non_definitional_cue_matches(create_pipeline, language):
    files = {f"{index}.md": text for index, text in enumerate(FALSE_POSITIVES[language])}
    assert create_pipeline(files, language=language).get_definitions().load().definitions["definition"].tolist() == []
