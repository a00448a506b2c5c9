from tests.dictionary.support import get_entry


def test_build_variant_sections_lists_merged_variants_with_frequencies(build_small_dictionary):
    unmerged_entries = "железная дорога:\n  status: accepted\nземляное полотно:\n  status: accepted"
    frequencies = build_small_dictionary(unmerged_entries).headwords.set_index("headword")["frequency"]
    dictionary = build_small_dictionary("поезд:\n  variants: [вагон]\nжелезная дорога:\n  variants: земляное полотно")
    for preferred, variant in (("поезд", "вагон"), ("железная дорога", "земляное полотно")):
        entry = get_entry(dictionary, preferred)
        assert entry.frequency == frequencies[preferred] + frequencies[variant]
        assert [(member.text, member.frequency) for member in entry.variants[:2]] == [
            (preferred, frequencies[preferred]),
            (variant, frequencies[variant]),
        ]
        assert variant not in dictionary.headwords["headword"].tolist()
        assert variant in dictionary.forms.query("id == @entry.id")["form"].tolist()
