"""The shape of compliance.yaml, and of a language's moderation.yaml."""

from typing import Annotated, Literal

from pydantic import Field

from config.pack.shape import Shape, Text, Texts

Severity = Literal["warn", "block", "escalate"]


class Forbidden(Shape):
    phrases: Annotated[Texts, Field(min_length=1)]
    together_with: Texts = ()
    unless: Texts = ()
    except_in: Texts = ()  # lines
    severity: Severity = "block"


class Disclosure(Shape):
    figures: Texts = ()
    phrases: Texts = ()
    unless: Texts = ()
    due: Literal["at_once", "sentence", "turn"]


class CardOnly(Shape):
    phrases: Texts
    unless: Texts = ()


class Topic(Shape):
    words: Texts
    figures: Texts
    card_only: CardOnly | None = None  # where a document may not set this price; by default at any of `words`


class Rules(Shape):
    forbidden: dict[str, Forbidden] = {}
    disclosures: dict[str, Disclosure] = {}
    topics: dict[str, Topic]
    passages: Texts = ()
    replacement: Text
