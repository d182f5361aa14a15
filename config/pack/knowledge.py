"""The shape of an FAQ, and of the part of pack.yaml that says how answers are looked up."""

from datetime import date
from typing import Annotated, Literal, Self

from pydantic import AliasChoices, BeforeValidator, Field, model_validator

from config.pack.shape import OneOrMore, Shape, Text, Texts

Stage = Literal["greeting", "discovery", "needs", "pitch", "comparison", "objection", "closing"]
Sensitivity = Annotated[Literal["public", "internal"], BeforeValidator(lambda value: str(value).lower())]
Confidence = Annotated[float, Field(ge=0.3, le=0.95)]
Passages = Annotated[int, Field(ge=1, le=20)]

USUAL_K = 8
UNANSWERED = "question.other"
"""The intent of a question that has no approved answer."""


class Labels(Shape):
    """What is known about a document or one answer. An internal one is never said, nor shown to an LLM."""

    title: Text | None = None
    dated: date | None = Field(default=None, validation_alias=AliasChoices("dated", "date"))
    expires: date | None = Field(default=None, validation_alias=AliasChoices("expires", "expiry"))
    stages: Annotated[tuple[Stage, ...], OneOrMore] = Field(
        default=(), validation_alias=AliasChoices("stages", "stage")
    )
    sensitivity: Sensitivity = "public"


class Faq(Labels):
    questions: Annotated[Texts, OneOrMore] = Field(
        min_length=1, validation_alias=AliasChoices("questions", "question", "q")
    )
    answer: Text | None = Field(default=None, validation_alias=AliasChoices("answer", "a"))
    intent: Text | None = None
    id: Text | None = None

    @model_validator(mode="after")
    def _one_answer(self) -> Self:
        if (self.answer is None) == (self.intent is None):
            raise ValueError("an entry needs an answer, or in a pack an intent instead")
        return self


class Lookup(Shape):
    timing: Literal["prefetch", "sequential", "lead_in"] = "prefetch"
    deadline_ms: Annotated[int, Field(ge=1, le=2000)] = 150
    k: Passages = USUAL_K
    confidence: Confidence = 0.5
    synonyms: dict[Text, Texts] = {}
