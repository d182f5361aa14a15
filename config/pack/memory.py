"""The shape of memory.yaml: what a pack asks to remember, and what it may suggest."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from config.pack.shape import Shape, Text, Texts
from config.remembered import Domain, Kind

Relevance = Annotated[float, Field(ge=0.3, le=0.95)]


class Kept(Shape):
    say: Text  # the line that tells the caller of it, which is also the memory's text
    kind: Kind = "semantic"
    domain: Domain = "general"


class Suggestion(Shape):
    ask: Text
    accepted: Texts = ()  # lines
    about: Annotated[Texts, Field(min_length=1)]  # talk to which it is relevant
    usefulness: Annotated[float, Field(ge=0, le=1)]
    effect: Literal["remind"] | None = None

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if not (self.accepted or self.effect):
            raise ValueError("a suggestion needs lines to say when it is accepted, or an effect")
        return self


class Keeping(Shape):
    notice: Text  # the line that says what would be kept
    domains: tuple[Domain, ...] = ()  # those that it names, besides `general`
    slots: dict[str, Kept] = {}
    intents: dict[str, Kept] = {}
    suggestions: dict[str, Suggestion] = {}
    relevance: Relevance | None = None  # that a suggestion needs

    @model_validator(mode="after")
    def _asks_for_what_it_keeps(self) -> Self:
        for name, kept in (*self.slots.items(), *self.intents.items()):
            if kept.domain not in ("general", *self.domains):
                raise ValueError(
                    f"{name} needs consent for {kept.domain}: add that to domains and the notice"
                )
        return self
