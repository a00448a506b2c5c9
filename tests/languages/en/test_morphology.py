import numpy as np
import pytest

from slovnik.languages.en import inflection, morphology


def get_lemmas(spelling, pos=None):
    return {lemma for lemma, tag, _ in morphology.get_readings(spelling) if pos in (None, tag.pos)}


@pytest.mark.parametrize(
    ("spelling", "pos", "lemma"),
    [
        ("nacelles", "NOUN", "nacelle"),
        ("eddies", "NOUN", "eddy"),
        ("hypotheses", "NOUN", "hypothesis"),
        ("vortices", "NOUN", "vortex"),
        ("horsemen", "NOUN", "horseman"),
        ("yawed", "VERB", "yaw"),
        ("damped", "VERB", "damp"),
        ("dissipating", "VERB", "dissipate"),
        ("modelled", "VERB", "model"),
        ("stalled", "VERB", "stall"),
        ("trotting", "VERB", "trot"),
        ("shrunk", "VERB", "shrink"),
        ("overrode", "VERB", "override"),
        ("windier", "ADJ", "windy"),
        ("HAWTs", "NOUN", "HAWT"),
        ("CPUs", "NOUN", "CPU"),
        ("Spectra", "NOUN", "spectrum"),
        ("protonebulae", "NOUN", "protonebula"),
        ("mis-shot", "VERB", "mis-shoot"),
        ("seventeen", "NUM", "seventeen"),
    ],
)
def test_get_readings_includes_expected_lemma(spelling, pos, lemma):
    assert lemma in get_lemmas(spelling, pos)


@pytest.mark.parametrize(
    ("spelling", "lemma"),
    [
        ("rabies", "rabies"),
        ("diabetes", "diabetes"),
        ("physics", "physics"),
        ("embed", "embed"),
        ("owed", "owe"),
        ("panicking", "panic"),
        ("underwent", "undergo"),
        ("nebulae", "nebula"),
        ("spectra", "spectrum"),
        ("bacteria", "bacterium"),
        ("agenda", "agenda"),
        ("larger", "large"),
        ("Venus", "Venus"),
        ("Kepler", "Kepler"),
    ],
)
def test_get_readings_invents_no_lemma_for_listed_word(spelling, lemma):
    assert get_lemmas(spelling) - {spelling} <= {lemma}
    assert morphology.get_readings(spelling)[0][0] == lemma


@pytest.mark.parametrize("spelling", ["Zwickler", "glorpus", "glorpitis", "glorponomics", "deferens", "PNS", "Na", "—"])
def test_get_readings_keeps_noninflectional_ending_of_unlisted_word(spelling):
    assert {lemma.lower() for lemma in get_lemmas(spelling)} == {spelling.lower()}


def test_get_readings_limits_listed_word_to_its_parts_of_speech():
    assert {tag.pos for _, tag, _ in morphology.get_readings("molecule")} == {"NOUN"}


def test_is_guessed_lemma_distinguishes_listed_and_unlisted_words():
    for spelling, expected in (("nebula", False), ("glorp", True)):
        assert {morphology.is_guessed_lemma(spelling, reading) for reading in morphology.get_readings(spelling)} == {
            expected
        }


def test_match_dictionary_lemmas_rejects_forms_and_fragments():
    lemmas = ["nebula", "Venus", "nebulae", "diabete", "venu"]
    assert morphology.match_dictionary_lemmas(lemmas, np.ones(5)).tolist() == [True, True, False, False, False]


@pytest.mark.parametrize(("lemma", "pos", "form"), [("spectrum", "NOUN", "spectra"), ("undergo", "VERB", "underwent")])
def test_generate_stems_includes_irregular_forms(lemma, pos, form):
    assert form in {stem.text + ending for stem in inflection.generate_stems(lemma, pos) for ending in stem.endings}
