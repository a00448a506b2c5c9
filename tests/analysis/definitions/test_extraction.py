import pytest

DEFINITION_CASES = {
    "ru": [
        ("Под страховой премией понимается плата за страхование.", "страховая премия", "плата за страхование", "плата"),
        (
            "Рельс — это стальная балка, по которой катятся колёса.",
            "рельс",
            "стальная балка, по которой катятся колёса",
            "стальная балка",
        ),
        ("Перегоном называется линия между двумя станциями.", "перегон", "линия между двумя станциями", "линия"),
        (
            "1. Задатком признаётся денежная сумма, выданная в счёт платежей.",
            "задаток",
            "денежная сумма, выданная в счёт платежей",
            "денежная сумма",
        ),
        (
            "Филиалом является подразделение, расположенное в другом городе.",
            "филиал",
            "подразделение, расположенное в другом городе",
            "подразделение",
        ),
        (
            "2) тарифная сетка - совокупность тарифных разрядов работ;",
            "тарифная сетка",
            "совокупность тарифных разрядов работ",
            "",
        ),
        (
            "По договору аренды арендодатель обязуется передать имущество.",
            "договор аренды",
            "По договору аренды арендодатель обязуется передать имущество",
            "",
        ),
        ("Шпала представляет собой опору для рельсов.", "шпала", "Шпала представляет собой опору для рельсов", "опора"),
        (
            "Машина, которая тянет вагоны, называется локомотивом.",
            "локомотив",
            "Машина, которая тянет вагоны",
            "машина",
        ),
        (
            "Функция — это правило, которое сопоставляет числа.",
            "функция",
            "правило, которое сопоставляет числа",
            "правило",
        ),
        (
            "Для целей настоящей главы под «вахтой» понимается период работы (смена).",
            "вахта",
            "период работы (смена)",
            "период работы",
        ),
        (
            "Задержка, то есть стоянка вагона независимо от того, занят он или свободен.",
            "задержка",
            "стоянка вагона независимо от того, занят он или свободен",
            "стоянка",
        ),
        (
            "Мнимая сделка, то есть сделка, совершённая для вида, ничтожна.",
            "мнимая сделка",
            "сделка, совершённая для вида",
            "сделка",
        ),
    ],
    "en": [
        ("Noise is defined as unwanted sound.", "noise", "unwanted sound", "unwanted sound"),
        (
            "A wind turbine is a machine that makes electricity.",
            "wind turbine",
            "a machine that makes electricity",
            "machine",
        ),
        (
            "The trot is a gait in which the legs move in pairs.",
            "trot",
            "a gait in which the legs move in pairs",
            "gait",
        ),
        ("A device that measures wind is called an anemometer.", "anemometer", "A device that measures wind", "device"),
        (
            "Viscosity refers to the resistance of a fluid to flow (Figure 3).",
            "viscosity",
            "the resistance of a fluid to flow",
            "resistance",
        ),
        (
            "An artery is a vessel that carries blood from the heart, whereas a vein is a vessel that returns it.",
            "artery",
            "a vessel that carries blood from the heart",
            "vessel",
        ),
        (
            "Osmosis, the diffusion of water through a membrane, occurs in all cells.",
            "osmosis",
            "the diffusion of water through a membrane",
            "diffusion",
        ),
        (
            "Thus, when a solid turns directly into a gas, it is called sublimation.",
            "sublimation",
            "When a solid turns directly into a gas, it is called sublimation",
            "",
        ),
        (
            "Plants release water through pores in their leaves. This process is called transpiration.",
            "transpiration",
            "Plants release water through pores in their leaves. This process is called transpiration",
            "",
        ),
    ],
}
NON_DEFINITIONS = [
    "Задатком не признаётся сумма, выданная после платежа.",
    "Договор признаётся заключённым с момента передачи вещи.",
    "Основной причиной аварии является износ рельсов на кривых участках.",
    "Такая сделка — это нарушение закона о торговле.",
    "Сдельщикам - не менее чем по двойным расценкам.",
    "Примечание — таблица составлена по данным завода.",
    "Охраняемыми категориями являются клон, линия и гибрид первого поколения.",
    "Лицо - гражданин или организация, - владеющее вещью, приобретает право на неё.",
    "Вагон — это повозка на рельсах?",
    "Перевозчик - юридическое лицо, получившее лицензию на перевозки, обязан выдать билет.",
    "Перевозчик - владелец судна, который внесён в реестр, и его агент вправе отказать в посадке.",
    "Кривые задаются двумя точками, которые называются привязками.",
]


@pytest.fixture(scope="module")
def definitions_by_language(create_pipeline):
    return {
        language: create_pipeline(*(case[0] for case in cases), language=language).get_definitions().load().definitions
        for language, cases in DEFINITION_CASES.items()
    }


@pytest.mark.parametrize(
    ("language", "case"), [(language, case) for language in DEFINITION_CASES for case in DEFINITION_CASES[language]]
)
def test_extract_definition_returns_term_text_and_genus(definitions_by_language, language, case):
    assert case[1:] in definitions_by_language[language][["text", "definition", "genus_text"]].itertuples(
        index=False, name=None
    )


def test_extract_definition_skips_non_definitional_statements(create_pipeline):
    assert create_pipeline(*NON_DEFINITIONS).get_definitions().load().definitions["text"].tolist() == []
