from training.annotation.english_lexicon import build_lexicon
from training.annotation.english_paradigms import Paradigm
from training.annotation.treebanks import Token

MASS_NOUN = Paradigm("mass", "NOUN", {"base": ["mass"], "plural": ["masses"]}, "07", 0)


def repeat_token(count, form, lemma, pos, features=""):
    return [[Token(form, lemma, pos, features, 0, "root")]] * count


def list_readings(lexicon, word):
    return [(lemma, tag.pos) for lemma, tag, _ in lexicon.look_up_word(word)]


def test_build_lexicon_keeps_dictionary_reading_that_treebank_lacks():
    lexicon = build_lexicon([MASS_NOUN], repeat_token(30, "mass", "mass", "ADJ", "Degree=Pos"), [])
    assert list_readings(lexicon, "mass") == [("mass", "ADJ"), ("mass", "NOUN")]
    assert list_readings(lexicon, "masses") == [("mass", "NOUN")]


def test_build_lexicon_omits_single_annotation_that_dictionary_contradicts():
    lexicon = build_lexicon([MASS_NOUN], repeat_token(1, "masses", "masse", "VERB"), [])
    assert list_readings(lexicon, "masses") == [("mass", "NOUN")]


def test_build_lexicon_omits_symbol_reading_of_function_word():
    arsenic = Paradigm("As", "NOUN", {"base": ["As"]}, "27", 0)
    lexicon = build_lexicon([arsenic], repeat_token(50, "as", "as", "ADP"), [])
    assert list_readings(lexicon, "as") == [("as", "ADP")]


def test_build_lexicon_lists_only_irregular_forms_for_inflection():
    spectrum = Paradigm("spectrum", "NOUN", {"base": ["spectrum"], "plural": ["spectrums", "spectra"]}, "19", 0)
    assert build_lexicon([MASS_NOUN, spectrum], [], []).irregular_forms == {"NOUN": {"spectrum": ["spectra"]}}


def test_build_lexicon_ranks_readings_by_silver_text_and_adds_none():
    gold_sentences = repeat_token(6, "mass", "mass", "ADJ", "Degree=Pos")
    silver_sentences = repeat_token(30, "mass", "", "NOUN", "Number=Sing") + repeat_token(30, "mass", "", "ADV")
    lexicon = build_lexicon([MASS_NOUN], gold_sentences, silver_sentences)
    assert list_readings(lexicon, "mass") == [("mass", "NOUN"), ("mass", "ADJ")]
