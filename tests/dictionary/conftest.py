import pytest

from tests.dictionary.support import create_dictionary_factory
from tests.support import read_sample_chapters

HOMONYMS = (
    "Старый рабочий пришёл на завод. Молодой рабочий взял молоток. Усталый рабочий сел на скамью. "
    "Рабочий день начался рано. Рабочее место было чистым. Рабочая одежда висела в шкафу. Она пила чай."
)
RAILWAY_SENTENCES = (
    "Поезд прибыл на станцию. Машинист остановил поезд. Вагон стоял в тупике. Железная дорога идёт на север. "
    "Город построил железную дорогу. Земляное полотно осело весной. Бригада укрепила земляное полотно. Рельс лопнул."
)


@pytest.fixture(scope="session")
def build_dictionary(tmp_path_factory):
    """Four chapters of the sample corpus, for tests whose curation needs no new analysis."""
    texts = read_sample_chapters(4) | {"homonyms.txt": HOMONYMS}
    return create_dictionary_factory(tmp_path_factory.mktemp("chapters"), texts, "")


@pytest.fixture(scope="session")
def build_small_dictionary(tmp_path_factory):
    """Fifteen sentences, for tests whose lemma correction, merge or threshold reruns the analyses."""
    texts = {"homonyms.txt": HOMONYMS, "railway.txt": RAILWAY_SENTENCES}
    return create_dictionary_factory(tmp_path_factory.mktemp("sentences"), texts, "min_frequency: 1")
