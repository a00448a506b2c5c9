import random

DRINKS, TOOLS = ["чай", "кисель", "сок", "квас", "компот"], ["молоток", "топор", "нож", "рубанок", "лом"]


def generate_texts():
    rng = random.Random(5)
    topics = [
        (DRINKS, ["пьёт", "наливает", "варит", "пробует"], ["горячий", "сладкий", "вкусный", "крепкий"], "за столом"),
        (TOOLS, ["точит", "чинит", "держит", "роняет"], ["тяжёлый", "острый", "ржавый", "старый"], "в сарае"),
    ]
    subjects = ["Отец", "Сосед", "Брат", "Гость", "Хозяин", "Мальчик"]
    return [
        " ".join(" ".join([*map(rng.choice, (subjects, verbs, adjectives, nouns)), adverbial]) + "." for _ in range(12))
        + " Там были {} и {}, {} или {}.".format(*rng.sample(nouns, 4))
        for nouns, verbs, adjectives, adverbial in topics * 20
    ]


SYNONYM_TRIPLES = [("врач", "доктор", "учитель"), ("муж", "супруг", "жена"), ("враг", "противник", "друг")]
"""A word, its near-synonym, and its opposite or sibling."""


def generate_synonym_texts():
    """The words of a triple have the same contexts, so only the prior and the connectives tell them apart."""
    rng = random.Random(5)
    predicates = [
        ["лечит детей", "работает в городе", "ведёт приём", "пишет отчёт"],
        ["ждёт дома", "готовит обед", "спит в комнате", "встречает гостей"],
        ["стоит у реки", "готовит удар", "идёт по полю", "знает дорогу"],
    ]
    return [
        " ".join(f"{rng.choice(words).title()} {rng.choice(phrases)}." for _ in range(12))
        + f" Пришли {words[0]} и {words[2]}."
        for words, phrases in list(zip(SYNONYM_TRIPLES, predicates, strict=True)) * 8
    ]
