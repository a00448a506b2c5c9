import lxml.html
import pytest

from slovnik.core.errors import SlovnikError
from slovnik.core.identity import get_entry_url
from slovnik.dictionary.curation.directory import read_curation
from slovnik.dictionary.dictionary import Dictionary
from slovnik.exports import DOWNLOADS
from slovnik.site import RENDERERS, create_shell, render_entry_pages
from slovnik.site.trends import render_trend_pages
from tests.dated_corpus import GENRES, PRIVATE_VALUE
from tests.support import write_files


@pytest.fixture(scope="module")
def dated_dictionary(dated_pipeline):
    return dated_pipeline.build_dictionary()


@pytest.fixture(scope="module")
def shell(dated_dictionary, tmp_path_factory):
    return create_shell(dated_dictionary, tmp_path_factory.mktemp("shell"), DOWNLOADS)


def curate_dictionary(dictionary, directory, entries_yaml, **site_settings):
    curation = read_curation(write_files(directory, {"entries.yml": entries_yaml}), dictionary.language)
    site = dictionary.settings.site.model_copy(update=site_settings)
    return Dictionary(dictionary.settings.model_copy(update={"site": site}), dictionary.results, curation)


def list_linked_texts(dictionary, shell):
    pages = [lxml.html.fromstring(file.content.decode()) for file in render_trend_pages(dictionary, shell)]
    return {text for page in pages for text in page.xpath("//section//a[contains(@href, 'entries/')]/text()")}


def test_build_entries_charts_add_up_to_the_frequency_even_after_a_merge(dated_dictionary, tmp_path):
    dictionary = curate_dictionary(dated_dictionary, tmp_path, "поезд:\n  variants: [старый кочегар]\n")
    entries = dictionary.build_entries(dictionary.headwords["id"].tolist())
    assert "старый кочегар" not in [entry.headword for entry in entries]
    for entry in entries:
        [facet] = entry.facets
        assert sum(period.frequency for period in entry.timeline) == entry.frequency, entry.headword
        assert sum(value.frequency for value in facet.values) == entry.frequency, entry.headword


def test_render_site_publishes_facets_as_text_and_no_other_field(dated_dictionary, shell):
    entries = dated_dictionary.build_entries(dated_dictionary.headwords["id"].tolist())
    files = [file for renderer in RENDERERS for file in renderer(dated_dictionary, shell)]
    files = dict([*files, *render_entry_pages(dated_dictionary, shell, entries)])
    assert [path for path, content in files.items() if PRIVATE_VALUE.encode() in content] == []
    entry_url = get_entry_url(dated_dictionary.ids["паровоз/NOUN"])
    for path in (entry_url, "reports/keywords.html", f"documents/{dated_dictionary.document_ids[1]}.html"):
        assert GENRES[1] in lxml.html.fromstring(files[path].decode()).text_content()
    timeline = lxml.html.fromstring(files[entry_url].decode()).get_element_by_id("timeline")
    assert (len(timeline.xpath(".//tr")), timeline.xpath(".//a/text()")) == (15, ["Частота падает"])
    assert b"reports/trends.html" in files["index.html"]


def test_render_trend_pages_omits_rejected_entries_and_their_collocations(dated_dictionary, shell, tmp_path):
    assert {"паровоз", "топить паровоз", "стих", "читать стихи"} <= list_linked_texts(dated_dictionary, shell)
    dictionary = curate_dictionary(dated_dictionary, tmp_path, "паровоз: {status: rejected}\nстих: {status: rejected}")
    texts = list_linked_texts(dictionary, shell)
    assert "система" in texts
    assert not texts & {"паровоз", "топить паровоз", "стих", "читать стихи"}


def test_render_trend_pages_lists_only_reviewed_items(dated_dictionary, shell, tmp_path):
    dictionary = curate_dictionary(dated_dictionary, tmp_path, "паровоз: {status: accepted}", reviewed_only=True)
    assert list_linked_texts(dictionary, shell) == {"паровоз"}


def test_build_site_reports_an_unknown_facet(create_pipeline):
    with pytest.raises(SlovnikError, match=r"site.facets: No document has the field «genre». The fields are: corpus"):
        create_pipeline("Поезд идёт.", site__facets=["genre"]).build_site()
