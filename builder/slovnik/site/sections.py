"""Which sections a site has."""

from slovnik.dictionary.dictionary import Dictionary
from slovnik.runtime.settings import Settings
from slovnik.site import routes

MENU = ("alphabet", "equivalents", "tables", "tree", "compare", "method")


def list_menu_sections(settings: Settings) -> list[str]:
    """The menu depends on `settings` alone, so that entry pages do not change when an optional section appears."""
    is_bilingual = settings.mode == "glossary" or any(corpus.translation for corpus in settings.corpora.values())
    return [
        name for name in MENU if name not in settings.hidden_site_sections and (is_bilingual or name != "equivalents")
    ]


def list_available_sections(dictionary: Dictionary) -> list[str]:
    settings = dictionary.settings
    optional_sections = {
        "equivalents": dictionary.reverse_index or "equivalents" in list_menu_sections(settings),
        "classes": dictionary.classes,
        "queries": dictionary.queries,
        "trends": dictionary.has_periods,
        "keywords": dictionary.facets,
        "stress": dictionary.language.stress,
    }
    return [
        name
        for name in routes.SECTIONS
        if name not in settings.hidden_site_sections and optional_sections.get(name, True)
    ]
