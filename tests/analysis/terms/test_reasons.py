from slovnik.languages import get_language


def test_reason_codes_are_identical_across_languages():
    assert list(get_language("ru").resources.terms.reasons) == list(get_language("en").resources.terms.reasons)
