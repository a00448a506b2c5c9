import pytest

from tests.analysis.similarity.support import generate_synonym_texts, generate_texts


@pytest.fixture(scope="session")
def similarity_pipeline(create_pipeline):
    return create_pipeline(*generate_texts(), "Один раз он пил редкий напиток.")


@pytest.fixture(scope="session")
def synonym_pipeline(create_pipeline):
    return create_pipeline(*generate_synonym_texts())
