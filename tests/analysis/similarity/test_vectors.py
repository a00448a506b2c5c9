import numpy as np
import pytest

from slovnik.core.errors import SlovnikError
from tests.analysis.similarity.support import generate_texts
from tests.support import write_files


def test_train_vectors_applies_vector_settings(create_pipeline):
    vectors = create_pipeline(
        *generate_texts(), vectors__architecture="skip-gram", vectors__size=7, vectors__window=2
    ).get_vectors()
    assert vectors.tables.matrix.shape == (len(vectors.tables.keys), 7)


def test_train_vectors_loads_pretrained_file_and_rejects_invalid_format(create_pipeline, tmp_path):
    write_files(tmp_path, {"valid.vec": "3 2\nчай_NOUN 1 0\nТопор 0 1\nкенгуру 1 1\n", "invalid.vec": "чай 1 0\n"})
    assert set(
        create_pipeline(*generate_texts(), vectors__pretrained=tmp_path / "valid.vec").get_vectors().tables.keys["text"]
    ) == {
        "чай",
        "топор",
    }
    with pytest.raises(SlovnikError, match=r"invalid\.vec: .*word2vec format"):
        create_pipeline(*generate_texts(), vectors__pretrained=tmp_path / "invalid.vec").get_vectors()


@pytest.mark.parametrize("file_name", ["plain.vec", "bom.vec", "binary.bin"])
def test_train_vectors_uses_first_pretrained_vector_of_duplicate_word(create_pipeline, tmp_path, file_name):
    rows = [("чай", (1, 0)), ("чай", (0, 1)), ("Чай", (0, 1)), ("топор", (0, -1))]
    text = "4 2\n" + "".join(f"{word} {x} {y}\n" for word, (x, y) in rows)
    binary = b"4 2\n" + b"".join(f"{word} ".encode() + np.array(vector, "<f4").tobytes() for word, vector in rows)
    write_files(tmp_path, {"plain.vec": text, "bom.vec": text.encode("utf-8-sig"), "binary.bin": binary})
    vectors = create_pipeline(*generate_texts(), vectors__pretrained=tmp_path / file_name).get_vectors().tables
    assert dict(zip(vectors.keys["text"], vectors.matrix.tolist(), strict=True)) == {"чай": [1, 0], "топор": [0, -1]}
