import pyarrow as pa
from hypothesis import given, settings
from hypothesis import strategies as st

from slovnik.core.identity import normalize_text
from slovnik.corpus.vocabulary import FormEncoder, normalize_tokens

TOKENS = st.lists(st.text("аЁё\u0301’ΣİA -", max_size=4))


@settings(derandomize=True, deadline=None)
@given(TOKENS)
def test_normalize_tokens_matches_normalize_text(tokens):
    assert normalize_tokens(pa.array(tokens, pa.string())).to_pylist() == list(map(normalize_text, tokens))


@settings(derandomize=True, deadline=None)
@given(st.lists(st.lists(TOKENS, min_size=1, max_size=3), max_size=3))
def test_form_encoder_keeps_ids_stable_across_batches(batches):
    encoder = FormEncoder()
    columns = [
        pa.chunked_array([pa.array(tokens, pa.string()).dictionary_encode() for tokens in batch]) for batch in batches
    ]
    id_arrays = [encoder.encode_values(column) for column in columns]
    assert [encoder.texts.take(form_ids).to_pylist() for form_ids in id_arrays] == [
        column.to_pylist() for column in columns
    ]
    assert len(encoder) == len({token for column in columns for token in column.to_pylist()})
