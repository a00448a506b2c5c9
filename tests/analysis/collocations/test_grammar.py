import pytest

from slovnik.analysis.collocations import get_relation_label
from slovnik.core.errors import SlovnikError
from slovnik.languages import get_language
from slovnik.runtime.settings import CollocationSettings
from tests.treebank_notation import find_pairs


def test_load_sketch_grammar_adds_and_validates_project_relation(create_pipeline, tmp_path):
    path = tmp_path / "relations.yml"
    path.write_text("relations:\n  det:\n    cite: attribute\n    links:\n      - pattern: dependent:DET head:NOUN\n")
    sentence = "всякого/всякий/DET/Gen,Sing,Masc/2/det рода/род/NOUN/Gen,Sing,Masc/0/root"
    assert find_pairs(create_pipeline, [sentence], collocations__relations=path)["text"].tolist() == ["всякий род"]
    path.write_text("relations:\n  det:\n    links:\n      - head: NOUNS\n")
    with pytest.raises(SlovnikError, match=r"relations\.yml, line 4.*NOUN"):
        find_pairs(create_pipeline, [sentence], collocations__relations=path)


@pytest.mark.parametrize(
    ("relation", "side", "language", "interface_language", "label"),
    [
        ("amod", "head", "ru", "ru", "Определения"),
        ("obl:в:Acc", "head", "ru", "ru", "Зависимые слова: в + вин. п."),
        ("nmod:Gen", "dependent", "ru", "en", "Nouns that take it in the genitive"),
        ("compound:prt", "head", "en", "en", "Particles"),
        ("obl:on", "head", "en", "en", "Followed by “on”"),
    ],
)
def test_get_relation_label_formats_subtype_in_interface_language(relation, side, language, interface_language, label):
    assert (
        get_relation_label(
            relation, side, "NOUN", get_language(language), get_language(interface_language), CollocationSettings()
        )
        == label
    )
