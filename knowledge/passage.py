"""The unit that is retrieved: one answer of an FAQ, or a few sentences under one heading."""

from dataclasses import dataclass
from datetime import date

from config.errors import TrunkcallError
from config.pack.knowledge import UNANSWERED, Labels

PACK_FAQ = "faq"
"""The document that a pack's own answers are in."""


class KnowledgeError(TrunkcallError):
    """A document cannot be read, or the index cannot be used."""


@dataclass(frozen=True, slots=True)
class Passage:
    document: str
    heading: str
    text: str
    labels: Labels
    questions: tuple[str, ...] = ()  # an FAQ's
    # The pack's own FAQ is answered by one of its lines, or as one of its intents is.
    line: str | None = None
    intent: str | None = None

    @property
    def source(self) -> str:
        return f"{self.document}#{self.heading}" if self.heading else self.document

    @property
    def keys(self) -> tuple[str, ...]:
        """The texts that it is found by."""
        return self.questions or (f"{self.heading}: {self.text}" if self.heading else self.text,)

    def is_usable(self, stage: str | None, today: date) -> bool:
        """Whether a caller may be told it. With no `stage`, at some point of a call."""
        labels = self.labels
        return (
            labels.sensitivity == "public"
            and (labels.expires is None or today <= labels.expires)
            and (stage is None or not labels.stages or stage in labels.stages)
        )


@dataclass(frozen=True, slots=True)
class Hit:
    passage: Passage
    confidence: float  # that it answers the question
    cover: float  # the share of the question's subject that it holds


@dataclass(frozen=True)
class Found:
    hits: tuple[Hit, ...] = ()  # the best first
    is_sufficient: bool = False
    query: str = ""  # that found them
    rewrites: int = 0

    @property
    def is_disowned(self) -> bool:
        """Whether it is most like the questions that the FAQ lists as having no answer."""
        return bool(self.hits) and self.hits[0].passage.intent == UNANSWERED

    @property
    def answer(self) -> Passage | None:
        return self.hits[0].passage if self.is_sufficient else None
