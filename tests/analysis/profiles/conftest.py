import pytest

from tests.analysis.profiles.support import CONFIGURED_QUERIES
from tests.analysis.profiles.synthetic_treebank import generate_treebank


@pytest.fixture(scope="session")
def synthetic_pipeline(create_pipeline):
    return create_pipeline({"synthetic/text.conllu": generate_treebank()}, profiles__queries=CONFIGURED_QUERIES)
