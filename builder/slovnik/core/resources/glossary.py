"""Schema of `glossary.yml`: the headings of a document glossary."""

from slovnik.core.resources.base import Resource


class GlossaryLabels(Resource):
    keywords: str
    glossary: str
    index: str
    sections: str
    page: str
    no_keywords: str
    no_definitions: str
    no_terms: str
    by_page: str
    by_section: str
