"""Schema of `slots.yml`: the order in which an entry shows its collocations, for each part of speech."""

from typing import Annotated

from pydantic import Field, NonNegativeInt

from slovnik.core.resources.base import LanguageCode, Resource


class Slot(Resource):
    relations: tuple[Annotated[str, Field(pattern=r"^\S+ (head|dependent)$")], ...] = Field(min_length=1)
    """Each is a relation name, in which `*` matches any text, and the side that the headword is on."""
    label: dict[LanguageCode, str] = Field(default={})
    """The common heading of `relations`. Without it, each relation keeps its own heading."""
    featured_count: NonNegativeInt = 0
    """The number of this slot's best lines that the summary at the top of an entry always includes."""


class SlotRules(Resource):
    slots: dict[str, tuple[Slot, ...]]
    """By part of speech of the headword. A relation belongs to the first slot that matches it."""
