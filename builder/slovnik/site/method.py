"""The method page: corpus sizes, settings, measures and credits."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from slovnik.core.output_files import SiteFile
from slovnik.dictionary.dictionary import Dictionary
from slovnik.dictionary.interface import Interface, get_interface
from slovnik.query.measures import MEASURES
from slovnik.runtime.gensim_support import get_gensim_version
from slovnik.runtime.settings import Settings
from slovnik.site.pages import render_section
from slovnik.site.sections import list_available_sections
from slovnik.site.shell import Shell


class CorpusSize(NamedTuple):
    name: str
    documents: int
    words: int


def render_method_page(dictionary: Dictionary, shell: Shell) -> Iterator[SiteFile]:
    corpus, settings, interface = dictionary.corpus, dictionary.settings, get_interface(shell.interface)
    document_counts = np.bincount(corpus.documents["corpus"], minlength=len(corpus.names)).tolist()
    yield render_section(
        shell,
        "method",
        "method.html",
        corpora=list(map(CorpusSize, corpus.names, document_counts, corpus.sizes.tolist())),
        total=CorpusSize(interface.text.method.total, len(corpus.documents), corpus.size),
        settings=_format_public_settings(settings, interface),
        association=list(MEASURES),
        rankers=("learned", "c_value", "tf_idf", "weirdness"),
        length="|a|" if settings.terms.c_value == "classic" else "|a| + 1",
        has_gensim=bool(get_gensim_version()),
        credits=[
            (credit, interface.resource.credits[credit.key]) for credit in dictionary.language.resources.credits.sources
        ],
        present=[
            name
            for name in list_available_sections(dictionary)
            if name in ("documents", "corpus", "stress", "downloads")
        ],
    )


def _format_public_settings(settings: Settings, interface: Interface) -> dict[str, str]:
    """Map the label of each setting that affects the content to its formatted value. Paths are excluded."""
    text, measures, format_number = interface.text.method, interface.resource.measures, interface.format_number
    values = {
        "min_frequency": format_number(settings.min_frequency),
        "max_frequency": format_number(settings.max_frequency) if settings.max_frequency else text.unlimited,
        "stop_words": format_number(len(settings.stop_words)),
        "max_entries": format_number(settings.max_entries),
        "collocations_by": measures[settings.collocations.by][0],
        "count": text.setting_values[settings.collocations.count],
        "per_relation": format_number(settings.site.collocations_per_relation),
        "terms_by": measures[settings.terms.by][0],
        "reference": text.setting_values["own_reference" if settings.terms.reference else "wordfreq"],
        "published": text.setting_values["reviewed" if settings.site.reviewed_only else "everything"],
    }
    return {text.setting_names[name]: value for name, value in values.items()}
