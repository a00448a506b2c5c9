import pytest

from slovnik.core.collation import compute_sort_keys, find_initial_letters


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("ru", "все,всё,всегда,ежевика,ёлка,ель,из за,избрать,из-за,ими,йод,мир,Мир"),
        ("de", "Abend,Ärger,Arm,Maße,Mast,Öl,Zug"),
        ("sv", "arm,zon,år,ära,öl"),
        ("uk", "гора,ґанок,дім,ера,єдність,ирій,ім'я,їжа,йод"),
        ("cs", "cukr,čaj,hrad,chata,idea"),
        ("es", "nube,ñu,oso"),
    ],
)
def test_compute_sort_keys_follows_alphabet_of_language(code, expected):
    words = expected.split(",")
    assert sorted(words[1::2] + words[::2], key=compute_sort_keys(words, code).get) == words


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("ru", {"Ёлка": "е", "йод": "й", "«яма»": "я", "1С": "", "USB": "u", "": ""}),
        ("en", {"Éclair": "e", "æon": "a", "øre": "o", "chat": "c", "α-ray": "α"}),
        ("de", {"Ärger": "a", "Übung": "u"}),
        ("sv", {"Ära": "ä", "år": "å", "arm": "a"}),
        ("uk", {"Їжа": "ї", "ґанок": "ґ", "ім'я": "і", "єдність": "є"}),
        ("cs", {"Chata": "ch", "cukr": "c", "čaj": "č", "úl": "u"}),
        ("hu", {"dzsungel": "dzs", "szó": "sz", "sör": "s", "őr": "ö", "öt": "ö"}),
        ("tr", {"Irmak": "ı", "İzmir": "i", "ılık": "ı", "çay": "ç"}),
        ("el", {"Άνθρωπος": "α"}),
    ],
)
def test_find_initial_letters_follows_alphabet_of_language(code, expected):
    assert find_initial_letters(expected, code) == expected
