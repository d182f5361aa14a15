"""The shape of a pack's files. docs/conversation.md explains each key."""

from datetime import time
from typing import Annotated, Literal, Self, get_args
from zoneinfo import ZoneInfo

from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator

Text = Annotated[str, Field(min_length=1)]
Texts = tuple[Text, ...]
Key = Annotated[str, Field(pattern=r"^[1-8]$")]
Day = Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
Primed = Literal["interest", "check", "visit", "book", "when", "call_back", "call_time", "stop"]
Kind = Literal["name", "money", "rate", "weight", "number"]


class Shape(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class Line(Shape):
    text: Annotated[Texts, Field(min_length=1)]
    notice: bool = False

    @model_validator(mode="before")
    @classmethod
    def _short_forms(cls, value: object) -> object:
        fields = value if isinstance(value, dict) else {"text": value}
        return {**fields, "text": [fields["text"]]} if isinstance(fields.get("text"), str) else fields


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
    optional: bool = False
    names: dict[Text, Texts] = {}
    kinds: dict[Text, Texts] = {}
    endings: Texts = ()

    @model_validator(mode="after")
    def _range_is_ordered(self) -> Self:
        if self.least > self.most:
            raise ValueError("least must not be above most")
        return self


class Result(Shape):
    say: Texts
    end: Text | None = None


class Pitch(Shape):
    read_back: Texts
    tool: Text
    settings: dict[str, str] = {}
    inputs: dict[str, Text]
    results: dict[str, Result]
    without_figures: Texts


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
    examples: Texts = ()
    say: Texts = ()
    effect: Literal["opt_out", "call_back"] | None = None
    end: Text | None = None
    refusal: bool = False
    pitch: bool = False

    @model_validator(mode="after")
    def _effect_ends_the_call(self) -> Self:
        if self.effect and not self.end:
            raise ValueError("an intent with an effect needs an end")
        return self


class Plan(Shape):
    """pack.yaml"""

    name: Text
    language: Text
    region: Annotated[str, Field(pattern=r"^[A-Z]{2}$")]
    zone: ZoneInfo
    facts: dict[str, Text] = {}
    slots: dict[str, Slot]
    discovery: Texts
    prime: dict[Primed, str] = {}
    pitch: Pitch
    visits: Visits
    call_backs: Hours
    menus: dict[str, Menu] = {}

    @field_validator("zone", mode="before")
    @classmethod
    def _known_zone(cls, name: object) -> ZoneInfo:
        try:
            return ZoneInfo(str(name))
        except (KeyError, ValueError, OSError):
            raise ValueError("this must be a time zone such as Asia/Kolkata") from None


class Words(Shape):
    """The general words of a language, as config/languages/*/words.yaml describes them."""

    yes_no_prime: str
    fillers: frozenset[str]
    courtesies: frozenset[str]
    asides: frozenset[str]
    assents: frozenset[str]
    weak_assents: frozenset[str]
    negations: frozenset[str]
    false_negations: frozenset[str]
    withdrawals: frozenset[str]
    hedges: frozenset[str]
    joiners: frozenset[str]
    soft_joiners: frozenset[str]
    governing: frozenset[str]
    open_opt_outs: frozenset[str]
    introductions: frozenset[str]
    name_leads: frozenset[str]
    dangling: frozenset[str]
    loose_ends: frozenset[str]
    afterthoughts: frozenset[str]
    carriers: frozenset[str]
    supposing: frozenset[str]
    periods: dict[int, frozenset[str]]
