import re

import pytest
from hypothesis import given, seed
from hypothesis import strategies as st

from slovnik.core.identity import build_entry_key, build_frozen_key, compute_stable_id


@pytest.mark.parametrize(
    ("key", "expected"),
    [
        ("договор/NOUN", "dogovor-0679a339"),
        ("железный дорога/NOUN", "zheleznyj-doroga-50088efb"),
        ("3d/X", "n3d-28085924"),
    ],
)
def test_compute_stable_id_matches_published_ids(key, expected):
    assert compute_stable_id("ru", key) == expected


def test_compute_stable_id_distinguishes_keys_with_same_slug():
    keys = [
        "мел/NOUN",
        "мель/NOUN",
        "печь/NOUN",
        "печь/VERB",
        build_frozen_key(["в", "силу"]),
        build_entry_key(["в", "сила"], "NOUN"),
    ]
    assert len({compute_stable_id(language, key) for key in keys for language in ("ru", "en")}) == 12


@seed(1)
@given(st.text())
def test_compute_stable_id_is_valid_filename_and_xml_id(key):
    assert re.fullmatch("[a-z][a-z0-9-]{0,48}-[0-9a-f]{8}", compute_stable_id("ru", key))
