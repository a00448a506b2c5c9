import pytest

from slovnik.analysis.relations import add_evidence_columns
from tests.analysis.relations.support import get_triples

RUSSIAN_CASES = [
    ("Используют такие металлы, как медь, цинк и олово.", "genus", "медь, цинк, олово", "металл"),
    ("Такие преступления, как отмывание денег, наказуемы.", "genus", "отмывание денег", "преступление"),
    ("В саду растут плодовые деревья, такие как яблоня и груша.", "genus", "яблоня, груша", "плодовое дерево"),
    ("Банк покупает акции, облигации и другие ценные бумаги.", "genus", "акция, облигация", "ценная бумага"),
    ("К хищникам относятся волк и лиса.", "genus", "волк, лиса", "хищник"),
    ("Тепловоз — это локомотив, который работает на дизеле.", "genus", "тепловоз", "локомотив"),
    ("Рельс состоит из головки, шейки и подошвы.", "whole", "головка, шейка, подошва", "рельс"),
    ("Ядро является частью клетки.", "whole", "ядро", "клетка"),
    ("В состав бетона входят цемент и песок.", "whole", "цемент, песок", "бетон"),
    ("Мост состоит из опор, а не из свай.", "whole", "опора", "мост"),
    ("Вагон состоит из:\n\n1) кузова;\n\n2) тележки.\n\nОкраска бывает разной.", "whole", "кузов, тележка", "вагон"),
    ("Языкознание, или лингвистика, изучает язык.", "synonym", "языкознание", "лингвистика"),
    (
        "Компоновщик, также называемый редактором связей, собирает программу.",
        "synonym",
        "компоновщик",
        "редактор связей",
    ),
    ("Перегрев приводит к деформации и разрушению.", "cause", "перегрев", "деформация, разрушение"),
    ("Нарушение договора влечёт за собой штраф.", "cause", "нарушение договора", "штраф"),
    ("Он требует возмещения убытков, вызванных пожаром.", "cause", "пожар", "убыток"),
    ("Цена включает плату за воду, газ, плату за отопление.", "whole", "плата за воду, плата за отопление", "цена"),
    ("Завод строит цистерны и другие виды вагонов.", "genus", "цистерна", "вагон"),
    ("Поезд везёт уголь или иной более тяжёлый груз.", "genus", "уголь", "груз"),
    ("Запрещена порча пассажирами и иными лицами вагонов.", "genus", "пассажир", "лицо"),
    ("Плуг состоит из рамы, а также лемеха.", "whole", "рама, лемех", "плуг"),
    ("К компетенции совета относятся выборы директора.", "", "", ""),
    ("Опоздание влечёт обязанность перевозчика вернуть деньги.", "", "", ""),
    ("Сговор влечёт признание конкурса недействительным.", "", "", ""),
    ("Закон знает аренду и иные способы вовлечения в оборот.", "", "", ""),
    ("Он увидел состав, состоящий из цистерн.", "", "", ""),
    ("Метод состоит из нагрева и охлаждения.", "", "", ""),
    ("Нарушение срока не влечёт расторжения договора.", "", "", ""),
    ("Контроллер состоит из логики:", "", "", ""),
    ("Атом не состоит из молекул.", "", "", ""),
    ("Охлаждение не может привести к пожару.", "", "", ""),
    ("Кит не относится к рыбам.", "", "", ""),
    ("Неверно, что закалка приводит к коррозии.", "", "", ""),
    ("Приводит ли нагрев к коррозии?", "", "", ""),
    ("Нарушение этих правил влечёт штраф.", "", "", ""),
    ("Они объехали такие страны, как Франция и Испания.", "", "", ""),
    ("Программа вызывает функцию.", "", "", ""),
]
ENGLISH_CASES = [
    ("They fight such crimes as tax fraud.", "genus", "tax fraud", "crime"),
    ("We burn fuels such as coal, oil, and gas.", "genus", "coal, oil, gas", "fuel"),
    ("They saw eagles, hawks and other birds.", "genus", "eagle, hawk", "bird"),
    ("A wind turbine consists of a tower, a nacelle and a rotor.", "whole", "tower, nacelle, rotor", "wind turbine"),
    ("The blade is part of the rotor.", "whole", "blade", "rotor"),
    ("The hub, also known as the nose, is heavy.", "synonym", "hub", "nose"),
    ("Friction leads to damage.", "cause", "friction", "damage"),
    ("Corrosion is caused by moisture.", "cause", "moisture", "corrosion"),
    ("Anemia often results from malaria.", "cause", "malaria", "anemia"),
    ("They store liquids in tanks, such as diesel.", "genus", "diesel", "liquid"),
    ("They visited countries such as France and Spain.", "", "", ""),
    ("Noise does not cause cancer.", "", "", ""),
    ("Wind never leads to pollution.", "", "", ""),
]
CASES = {"ru": RUSSIAN_CASES, "en": ENGLISH_CASES}


@pytest.fixture(scope="module")
def relations_by_language(create_pipeline):
    def extract_stated_relations(language):
        pipeline = create_pipeline(*(case[0] for case in CASES[language]), language=language)
        table = add_evidence_columns(pipeline.corpus, pipeline.get_relations().load().relations)
        return table[table["method"] != "nesting"]

    return {language: extract_stated_relations(language) for language in CASES}


@pytest.mark.parametrize(
    ("language", "case_index"), [(language, index) for language in CASES for index in range(len(CASES[language]))]
)
def test_extract_relations_returns_exactly_the_expected_triples(relations_by_language, language, case_index):
    _, relation, sources, targets = CASES[language][case_index]
    table = relations_by_language[language]
    expected = {
        (source, relation, target) for source in sources.split(", ") for target in targets.split(", ") if relation
    }
    rows = table[table["document"].str.endswith(f"{case_index:03}.txt")]
    assert get_triples(rows[rows["confidence"] >= 0.5]) == expected
