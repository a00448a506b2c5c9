"""A short Russian text with its English translation, sentence by sentence."""

PARAGRAPHS = [
    [
        (
            "Стрелочный перевод направляет поезд с одного пути на другой.",
            "A turnout guides a train from one track to another.",
        ),
        ("Каждый стрелочный перевод осматривают 2 раза в месяц.", "Every turnout is inspected 2 times a month."),
        ("Диспетчер видит стрелочный перевод на мониторе.", "The dispatcher sees the turnout on a monitor."),
    ],
    [
        ("Контактная сеть питает электрический локомотив.", "The overhead line powers an electric locomotive."),
        (
            "Напряжение контактной сети достигает 25 киловольт.",
            "The voltage of the overhead line reaches 25 kilovolts.",
        ),
        (
            "Зимой лёд повреждает контактную сеть, и тогда ремонтная бригада работает всю ночь.",
            "In winter ice damages the overhead line, and then a repair crew works all night.",
        ),
    ],
    [
        ("Шпала — это опора, на которой лежит рельс.", "A sleeper is a support on which a rail lies."),
        ("Бетонная шпала служит 50 лет.", "A concrete sleeper lasts 50 years."),
        (
            "Балласт удерживает шпалы и отводит дождевую воду от пути.",
            "Ballast holds the sleepers and drains rain water from the track.",
        ),
        ("Длина стандартного рельса составляет 25 метров.", "The length of a standard rail is 25 metres."),
    ],
    [
        ("Локомотив тянет 60 вагонов.", "The locomotive pulls 60 wagons."),
        (
            "Диспетчер планирует маршрут для каждого поезда и передаёт команды по радио.",
            "The dispatcher plans a route for every train and sends commands by radio.",
        ),
        ("Машинист останавливает поезд перед красным сигналом.", "The driver stops the train before a red signal."),
        ("Диспетчер открывает сигнал.", "The dispatcher opens the signal."),
    ],
    [
        (
            "Инженер проверяет рельсы и шпалы ультразвуковым детектором.",
            "An engineer checks the rails and the sleepers with an ultrasonic detector.",
        ),
        (
            "Новый локомотив потребляет на 15 процентов меньше энергии.",
            "The new locomotive consumes 15 percent less energy.",
        ),
        (
            "На станции Курск построили 12 стрелочных переводов и новую контактную сеть.",
            "At Kursk station they built 12 turnouts and a new overhead line.",
        ),
    ],
]
SENTENCE_PAIRS = [pair for paragraph in PARAGRAPHS for pair in paragraph]


def build_text(language_index, paragraphs=PARAGRAPHS):
    return "\n\n".join(" ".join(pair[language_index] for pair in paragraph) for paragraph in paragraphs)
