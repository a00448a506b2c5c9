import pytest

from slovnik.core.identity import compute_stable_id
from tests.dictionary.support import get_entry


@pytest.mark.parametrize(
    ("grammar", "pos", "features"),
    [
        ("сущ., ж. р.", "NOUN", "Animacy=Inan|Gender=Fem"),
        ("Существительное мужского рода; нескл.", "NOUN", "Animacy=Inan|Gender=Masc|InflClass=Ind"),
        ("м./ж.", "NOUN", "Animacy=Inan|Gender=Masc,Fem"),
        ("VERB Aspect=Perf|Subcat=Tran", "VERB", "Aspect=Perf|Subcat=Tran"),
        ("adjective", "ADJ", ""),
    ],
)
def test_parse_grammar_overrides_tags_and_keeps_id(build_dictionary, grammar, pos, features):
    entry = get_entry(build_dictionary(f"поезд:\n  grammar: {grammar}"), "поезд")
    assert (entry.id, entry.pos, entry.grammar) == (compute_stable_id("ru", "поезд/NOUN"), pos, features)
