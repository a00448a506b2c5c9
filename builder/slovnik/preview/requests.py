"""Schemas of the review requests."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from slovnik.runtime.settings import StrictModel

SenseField = Literal["definition", "subject", "usage", "note", "translation", "synonyms"]
EntryField = Literal["status", "headword", "grammar", SenseField, "stress", "variants"]


class DecisionRequest(StrictModel):
    action: Literal["collocation", "relation"]
    entry: str
    """An entry key, as in the other requests."""
    item: str
    """The id of a collocation, or the text of a related term."""
    other: str = ""
    """The id of the related term, if it has an entry."""
    status: str
    """The empty string removes the decision."""
    expected: str = ""


class ExampleDecisionRequest(StrictModel):
    action: Literal["example"]
    entry: str
    item: str
    """The sentence."""
    status: str
    expected: dict[str, str] = Field(default={})
    """The result of `get_example_statuses`. Only the quotations that match `item` are compared."""


class EntryEditRequest(StrictModel):
    action: Literal["entry"]
    entry: str
    fields: dict[EntryField, str]
    expected: dict[EntryField, str] = Field(default={})
    removed_definition: str = ""
    """The text of an extracted definition that the editor cleared."""


class SenseEditRequest(StrictModel):
    action: Literal["sense"]
    entry: str
    sense: str = ""
    """The result of `get_sense_id`, or "" to add a sense."""
    fields: dict[SenseField, str] = Field(default={})
    expected: dict[SenseField, str] = Field(default={})
    is_removal: bool = False


class AssignmentRequest(StrictModel):
    action: Literal["assignment"]
    entry: str
    kind: Literal["collocation", "relation", "example"]
    item: str
    """As in `DecisionRequest` and `ExampleDecisionRequest`, like `other`."""
    other: str = ""
    sense: str
    """A sense id, or "" to remove the assignment."""
    expected: str = ""


class EquivalentDecisionRequest(StrictModel):
    action: Literal["equivalent"]
    entry: str
    language: str
    item: str
    status: Literal["accepted", "rejected", ""]
    """The empty string withdraws a rejection."""
    sense: str = ""
    """The id of the sense that an accepted equivalent belongs to, or "" for the entry."""
    expected: str = ""


class LemmaCorrectionRequest(StrictModel):
    action: Literal["lemma"]
    written: str
    lemma: str
    expected: str = ""


class AddEntryRequest(StrictModel):
    action: Literal["add"]
    text: str
    expected: str = ""
    """The status of the entry that `text` names."""
    allow_unattested: bool = False
    """Whether to add a term that does not occur in the corpus."""


class UndoRequest(StrictModel):
    action: Literal["undo"]


Request = (
    DecisionRequest
    | ExampleDecisionRequest
    | EntryEditRequest
    | SenseEditRequest
    | AssignmentRequest
    | EquivalentDecisionRequest
    | LemmaCorrectionRequest
    | AddEntryRequest
    | UndoRequest
)
REQUEST_ADAPTER: TypeAdapter[Request] = TypeAdapter(Annotated[Request, Field(discriminator="action")])
