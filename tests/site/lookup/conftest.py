"""Two sites whose counts are chosen to test the search and the comparison."""

import pytest

from slovnik.exports import DOWNLOADS
from slovnik.site import RENDERERS, create_shell, render_entry_pages
from tests.support import write_files

RUSSIAN_SENTENCES = {
    "Врач оказал помощь {} раз.": 8,
    "Врач сделал операцию {} раз.": 6,
    "Врач выпил крепкий чай {} раз.": 6,
    "Вчера начался сильный дождь {} раз.": 6,
    "Прошло {}5 лет.": 9,
    "Птица продолжила лёт {} раз.": 3,
    "Это удивило меня {} раз.": 6,
    "Мама купила три книги {} раз.": 6,
    "Мама будет тереть морковь {} раз.": 3,
    "Яркое солнце принесло счастье {} раз.": 4,
    "Кошка хорошо пила молоко {} раз.": 4,
    "Суд отсрочил оплату задолженности {} раз.": 8,
    "Суд отсрочил уплату задолженности {} раз.": 8,
    "Суд проверил оплату труда {} раз.": 24,
    "Суд проверил уплату налога {} раз.": 24,
    "Суд проверил оплату товара {} раз.": 3,
    "Суд проверил уплату штрафа {} раз.": 5,
    # A personal pronoun keeps a phrase from being a term, whose entry would have a status of its own.
    "Он проверил уплату взятки {} раз.": 5,
    "Суд проверил оплату пошлины {} раз.": 5,
    "Он проверил уплату пошлины {} раз.": 5,
}
RUSSIAN_CURATION = """
лёт: {status: accepted}
взятка: {status: rejected}
уплата:
  collocations: {уплата пошлины: rejected}
"""
ENGLISH_SENTENCES = {
    "Astronomers have found a black hole in {} galaxies.": 8,
    "They want to found a school in {} towns.": 3,
    "Dense clouds form stars in {} galaxies.": 6,
    "Light comes from stars in {} galaxies.": 9,
    "The solar system has {} planets.": 6,
    "The telescope detected an X-ray in {} galaxies.": 6,
    "Scientists share knowledge with me in {} towns.": 4,
}
ENGLISH_CURATION = "black hole: {status: accepted}\nsolar system: {status: accepted}\nX-ray: {status: accepted}"


def build_dictionary(create_pipeline, sentence_counts, curation, **settings):
    sentences = [
        sentence.format(number) for sentence, count in sentence_counts.items() for number in range(2, 2 + count)
    ]
    texts = {f"{index}.txt": "\n\n".join(sentences[index::3]) for index in range(3)}
    return create_pipeline(texts | {"../curation/entries.yml": curation}, **settings).build_dictionary()


def write_site(dictionary, shell, directory):
    files = [file for renderer in RENDERERS for file in renderer(dictionary, shell)]
    files += render_entry_pages(dictionary, shell, dictionary.build_entries(dictionary.headwords["id"].tolist()))
    return write_files(directory, dict(files))


@pytest.fixture(scope="session")
def russian_dictionary(create_pipeline):
    dictionary = build_dictionary(create_pipeline, RUSSIAN_SENTENCES, RUSSIAN_CURATION)
    # Independently of the collocation filters, one pair is on no page and two others are published.
    pairs = dictionary.results.collocations.tables.pairs
    pairs.loc[pairs["text"] == "оплата задолженности", "publishable"] = False
    pairs.loc[pairs["text"] == "уплата задолженности", "publishable"] = True
    pairs.loc[pairs["text"] == "сильный дождь", "publishable"] = True
    return type(dictionary)(dictionary.settings, dictionary.results, dictionary.curation)


@pytest.fixture(scope="session")
def russian_shell(russian_dictionary, tmp_path_factory):
    return create_shell(russian_dictionary, tmp_path_factory.mktemp("shell"), DOWNLOADS)


@pytest.fixture(scope="session")
def russian_site(russian_dictionary, russian_shell, tmp_path_factory):
    return write_site(russian_dictionary, russian_shell, tmp_path_factory.mktemp("site"))


@pytest.fixture(scope="session")
def english_site(create_pipeline, tmp_path_factory):
    dictionary = build_dictionary(create_pipeline, ENGLISH_SENTENCES, ENGLISH_CURATION, language="en")
    shell = create_shell(dictionary, tmp_path_factory.mktemp("shell"), DOWNLOADS)
    return write_site(dictionary, shell, tmp_path_factory.mktemp("site"))


@pytest.fixture(scope="module")
def browser_page(browser):
    with browser.new_page() as page:
        page.set_default_timeout(20_000)
        yield page


@pytest.fixture
def page(browser_page):
    """One page per module, for speed. Fails the test on a script error."""
    errors = []

    def record_error(error):
        errors.append(error)

    browser_page.on("pageerror", record_error)
    yield browser_page
    browser_page.remove_listener("pageerror", record_error)
    assert not errors
