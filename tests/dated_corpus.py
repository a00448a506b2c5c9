"""A synthetic corpus of 30 yearly documents with known trends and keywords."""

RISING, FALLING = "Молодые инженеры проверяют систему", "Старые кочегары топят паровоз"
BURST, TYPICAL = "Наводнение разрушило плотину", "Новые поэты читают стихи"
STABLE = ("Поезд идёт по мосту", "Пассажиры ждут на вокзале", "Мастер ремонтирует вагон", "Погода была хорошая")
ADVERBS = ("сегодня", "снова", "здесь")
PRIVATE_VALUE = "закрытая пометка"
GENRES = ("отчёт", "<i>очерк</i>")


def create_dated_files():
    """`RISING` replaces `FALLING`, `TYPICAL` is in every second document, and `BURST` fills one long, late one."""
    files, rows = {}, ["file,date,Genre,remark"]
    for index in range(30):
        sentences = [RISING] * (index // 4) + [FALLING] * (7 - index // 4) + [*STABLE] * 3
        sentences += [TYPICAL] * 2 * (index % 2) + [BURST] * 150 * (index == 29)
        # A collocation is published only if its contexts vary.
        sentences = [f"{sentence} {ADVERBS[(index + offset) % 3]}." for offset, sentence in enumerate(sentences)]
        files[f"texts/{index:02}.txt"] = " ".join([f"Номер {index}.", *sentences])
        rows.append(f"{index:02}.txt,{1990 + index},{GENRES[index % 2]},{PRIVATE_VALUE}")
    return files | {"texts/metadata.csv": "\n".join(rows)}
