"""Generated texts for variant tests."""

RUSSIAN_TEMPLATES = [
    "Вчера мы обсуждали {} с друзьями.",
    "Он долго хвалил {} за ужином.",
    "Мой сосед выбрал {} без колебаний.",
    "Она увидела {} возле дома.",
    "Никто не заметил {} в темноте.",
    "Гости вспоминали {} весь вечер.",
    "Утром брат искал {} на рынке.",
    "Позже отец показал {} детям.",
]
ENGLISH_TEMPLATES = [
    "They discussed the {} at length.",
    "We measured the {} in March.",
    "Nobody noticed the {} before.",
    "She described the {} to us.",
    "He checked the {} again.",
    "Engineers like the {} very much.",
]


def generate_text(counts, templates):
    return "\n\n".join(template.format(phrase) for phrase, count in counts.items() for template in templates[:count])
