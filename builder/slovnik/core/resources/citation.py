"""Schema of `citation.yml`: how the head of a phrase and its agreeing words are identified."""

from slovnik.core.resources.base import Condition, Resource


class CitationRules(Resource):
    head_is_last: bool
    noun: Condition
    verb: Condition
    adjective: Condition
    participle: Condition
    numeral: Condition
    before_head: Condition
    modifier: Condition
    apposition: Condition
    citation_form: Condition
