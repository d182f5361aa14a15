"""A change that is asked for, and what is told of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from config.pack.edits import Edit, Phrasing
from config.pack.knowledge import Labels
from config.pack.shape import Shape

DOCUMENT = "document "  # before its name, among those of edits


@dataclass(frozen=True)
class NewDocument:
    name: str
    content: bytes
    labels: Labels


class Difference(Shape):
    what: str
    before: str
    after: str


@dataclass(frozen=True)
class Change:
    summary: str
    based_on: int  # the serial of the last change that its author had seen
    differences: tuple[Difference, ...] = ()
    edits: Mapping[str, Edit | None] = field(default_factory=dict)  # none drops an edit
    typed: dict[str, Phrasing] = field(default_factory=dict)
    upload: NewDocument | None = None
    removed: str | None = None  # a document
    back_to: int | None = None

    @property
    def names(self) -> list[str]:
        documents = (self.upload.name if self.upload else None, self.removed)
        return [*self.edits, *(DOCUMENT + name for name in documents if name)]


class Replayed(Shape):
    dialogue: str
    why: str
    transcript: tuple[str, ...]


class Report(Shape):
    state: Literal["checking", "applying", "applied", "refused"] = "checking"
    differences: tuple[Difference, ...] = ()
    typed: dict[str, Phrasing] = {}  # by language, so that a refusal loses nothing
    doing: str = "Waiting to start"
    done: int = 0
    dialogues: int = 0
    problem: str | None = None
    broken: tuple[Replayed, ...] = ()
    detours: tuple[Replayed, ...] = ()  # they rightly take another course
    notes: tuple[str, ...] = ()
