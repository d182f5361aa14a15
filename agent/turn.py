"""The agent's side of a call: events in, proposed turns out. Nothing here changes anything."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING

from agent.effects import Effect
from language.reading import Reading

if TYPE_CHECKING:
    from agent.state import State


@dataclass(frozen=True)
class Said:
    """The caller's whole turn so far, as transcribed or typed."""

    text: str
    confidence: float = 1.0


@dataclass(frozen=True)
class Keyed:
    """One keypad entry: a single key, digits ended by `#`, or `*` and one key."""

    entry: str


@dataclass(frozen=True)
class Settled:
    """The effects of the turn before have run."""

    failed: tuple[Effect, ...] = ()


class Signal(Enum):
    """Something the session noticed."""

    SILENCE = auto()  # the caller has not answered
    DOUBT = auto()  # a binding answer failed its second check
    TIME_UP = auto()  # the call reached its maximum length
    FAULT = auto()  # the bot can no longer hear, or can say only pre-rendered sentences


Event = Said | Keyed | Settled | Signal


@dataclass(frozen=True)
class Sentence:
    line: str  # the pack's id for it, safe to log
    text: str  # as written: "Rs. 2,50,000"
    spoken: str  # as the voice is given it: "two lakh fifty thousand rupees"
    personal: bool = False  # holds a caller's details, so its audio never touches the disk
    notice: bool = False  # required wording, which counts only when heard from start to end


@dataclass(frozen=True)
class Expecting:
    """What the caller is likely to say or key next."""

    prompt: str  # primes the recogniser: the question, and words that may be in the answer
    figure: bool = False  # keys are digits, ended by `#`


SlotValues = Mapping[str, str | int | float]


@dataclass(frozen=True)
class Turn:
    """A proposal. It becomes the conversation only if the session speaks it and goes on from `state`."""

    state: "State"
    sentences: tuple[Sentence, ...]
    effects: tuple[Effect, ...]
    reading: Reading
    expecting: Expecting
    intent: str | None = None
    binding: bool = False  # acts on spoken words that book or consent, so they need a second check
    upcoming: tuple[Sentence, ...] = ()  # personal sentences that the next turn very likely needs
