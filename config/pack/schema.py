"""The shape of a pack's plan, lines and intents. docs/packs.md explains each key."""

from datetime import time
from typing import Annotated, Any, Literal, Self, get_args
from zoneinfo import ZoneInfo

from pydantic import Field, field_validator, model_validator

from config.pack.knowledge import Lookup
from config.pack.shape import OneOrMore, Shape, Text, Texts, zone_named

Key = Annotated[str, Field(pattern=r"^[1-8]$")]
Day = Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
Primed = Literal["interest", "check", "need", "visit", "book", "when", "call_back", "call_time", "stop"]
Period = Literal["year", "month"]
Kind = Literal["name", "money", "rate", "weight", "number"]


class Line(Shape):
    text: Annotated[Texts, Field(min_length=1), OneOrMore]
    notice: bool = False
    for_segment: dict[str, Annotated[Texts, Field(min_length=1)]] = Field(default={}, alias="for")

    @property
    def wordings(self) -> list[str]:
        return [*self.text, *(text for texts in self.for_segment.values() for text in texts)]

    @model_validator(mode="before")
    @classmethod
    def _short_form(cls, value: object) -> object:
        return value if isinstance(value, dict) else {"text": value}


class Slot(Shape):
    kind: Kind
    ask: Text | None = None
    help: Text | None = None
    implausible: Text | None = None
    menu: Text | None = None
    prime: str = ""
    cues: Texts = ()
    least: float = 0
    most: float = 1e12
    monthly_up_to: float = 0
    per: Period | None = None
    counted_in: Text | None = None
    digits: int = 0
    optional: bool = False
    names: dict[Text, Texts] = {}
    kinds: dict[Text, Texts] = {}
    endings: Texts = ()

    @property
    def unit(self) -> str | None:
        """As the language table names it."""
        return {"money": "rupees", "rate": "percent", "weight": "grams"}.get(self.kind, self.counted_in)

    @model_validator(mode="after")
    def _range_is_ordered(self) -> Self:
        if self.least > self.most:
            raise ValueError("least must not be above most")
        return self


class Result(Shape):
    say: Texts
    end: Text | None = None


class Use(Shape):
    """A tool, as one pack sets it up."""

    run: Text | None = None
    settings: dict[str, Any] = {}
    inputs: dict[str, Text]
    results: dict[str, Result]


class Discovery(Shape):
    slots: Texts
    read_back: Texts


class Needs(Shape):
    ask: Text


class Pitch(Shape):
    tool: Text
    without_figures: Texts


class Comparison(Shape):
    tool: Text


class Stages(Shape):
    discovery: Discovery
    needs: Needs | None = None
    pitch: Pitch
    comparison: Comparison | None = None


class Segment(Shape):
    lead: dict[str, Texts] = {}
    intents: Texts = ()
    at_least: dict[str, float] = {}


class Hours(Shape):
    days: Annotated[tuple[Day, ...], Field(min_length=1)]
    opens: time
    closes: time
    suggest: Annotated[tuple[time, ...], Field(min_length=1)]
    notice_minutes: Annotated[int, Field(ge=0, le=7 * 24 * 60)]
    horizon_days: Annotated[int, Field(ge=14, le=366)]

    @model_validator(mode="after")
    def _suggestions_are_open(self) -> Self:
        if any(at.tzinfo for at in (self.opens, self.closes, *self.suggest)):
            raise ValueError("times are in the pack's zone and take no offset")
        if not all(self.opens <= at <= self.closes for at in self.suggest):
            raise ValueError("each time in suggest must lie from opens to closes")
        return self

    @property
    def weekdays(self) -> set[int]:
        return {get_args(Day).index(day) for day in self.days}


class Visits(Hours):
    place: Text
    place_tool: Text | None = None
    slot_minutes: Literal["10", "15", "20", "30", "60"] = "30"
    seats: Annotated[int, Field(ge=1, le=1000)] = 1


class Choice(Shape):
    intent: Text | None = None
    answer: Text | None = None

    @model_validator(mode="after")
    def _one_meaning(self) -> Self:
        if (self.intent is None) == (self.answer is None):
            raise ValueError("a key needs either an intent or an answer")
        return self


class Menu(Shape):
    line: Text
    keys: dict[Key, Choice]


class Intent(Shape):
    say: Texts = ()
    tool: Text | None = None
    stage: Literal["pitch", "comparison"] | None = None
    effect: Literal["opt_out", "call_back", "transfer", "erase", "capture_lead", "message"] | None = None
    end: Text | None = None
    refusal: bool = False
    mood: Annotated[float, Field(ge=-1, le=1)] = 0

    @model_validator(mode="after")
    def _effect_ends_the_call(self) -> Self:
        if self.effect and bool(self.end) == (self.effect == "message"):
            raise ValueError("an intent with an effect needs an end, unless it only sends a message")
        return self


class Plan(Shape):
    """pack.yaml"""

    name: Text
    language: Text
    region: Annotated[str, Field(pattern=r"^[A-Z]{2}$")]
    zone: ZoneInfo
    facts: dict[str, Text] = {}
    slots: dict[str, Slot]
    vocabulary: Texts = ()
    prime: dict[Primed, str] = {}
    stages: Stages
    tools: dict[str, Use]
    segments: dict[str, Segment] = {}
    visits: Visits
    call_backs: Hours
    menus: dict[str, Menu] = {}
    knowledge: Lookup = Lookup()

    @field_validator("zone", mode="before")
    @classmethod
    def _known_zone(cls, name: object) -> ZoneInfo:
        return zone_named(name)
