"""The agent's side of a call: events in, proposed turns out. Nothing here changes anything."""

import secrets
from collections.abc import AsyncGenerator, Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import Enum, auto
from typing import TYPE_CHECKING, Any

import structlog

from agent.effects import Effect
from language.reading import Reading

if TYPE_CHECKING:
    from agent.state import State


@dataclass(frozen=True)
class Said:
    """The caller's whole turn so far, as transcribed or typed."""

    text: str
    confidence: float = 1.0
    language: str | None = None  # the one that the recogniser took it for, if it was asked


@dataclass(frozen=True)
class Keyed:
    """One keypad entry: a single key, digits ended by `#`, or `*` and one key."""

    entry: str


@dataclass(frozen=True)
class Drafted:
    """Text from outside the pack, to be said if the compliance gate lets it through."""

    text: str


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


Event = Said | Keyed | Drafted | Settled | Signal


def cause_of(event: Event) -> str:
    """Of a turn that answers no words, for its trace."""
    return (
        event.name.lower() if isinstance(event, Signal) else "keys" if isinstance(event, Keyed) else "draft"
    )


@dataclass(frozen=True)
class Sentence:
    line: str  # the pack's id for it, safe to log
    text: str  # as written: "Rs. 2,50,000"
    spoken: str  # as the voice is given it: "two lakh fifty thousand rupees"
    personal: bool = False  # holds a caller's details, so its audio never touches the disk
    notice: bool = False  # required wording, which counts only when heard from start to end
    runs_on: bool = False  # it ends in a comma, and the next one finishes it
    # A personal sentence as it is voiced: cut at its commas, with whether each phrase is personal.
    phrases: tuple[tuple[str, bool], ...] = ()
    language: str = "en"
    slow: bool = field(default=False, compare=False)  # the caller has asked for slower speech
    wording: str = field(default="", compare=False)  # as the pack has it, with the caller's details as blanks


def as_text(sentences: Iterable[Sentence]) -> str:
    texts, runs_on = [], False
    for sentence in sentences:
        first_word = sentence.text.partition(" ")[0]
        is_plain_word = first_word[1:].islower() and first_word[1] != "'"
        texts.append(
            sentence.text[0].lower() + sentence.text[1:] if runs_on and is_plain_word else sentence.text
        )
        runs_on = sentence.runs_on
    return " ".join(texts)


@dataclass(frozen=True)
class Breach:
    """A rule that a sentence broke. It names no words, so it is safe to log."""

    rule: str
    severity: str
    line: str

    def log(self) -> None:
        structlog.get_logger().warning("compliance breach", **vars(self))


@dataclass(frozen=True)
class Expecting:
    """What the caller is likely to say or key next."""

    prompt: str  # primes the recogniser: the question, and words that may be in the answer
    figure: bool = False  # keys are digits, ended by `#`
    language: str = "en"
    secret: bool = False  # it is a recall code, which nothing may keep


SlotValues = Mapping[str, str | int | float]

Taken = Callable[[str, datetime], int]
"""How many seats at a place and time are booked, or on offer to other callers."""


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
    breaches: tuple[Breach, ...] = ()
    sentiment: float = 0.0  # of the caller's words, from -1 to 1
    sources: tuple[str, ...] = ()  # the passages and tools that it draws on
    llm: str | None = None  # the job that an LLM did for it, and the version of the prompts
    labels: tuple[str, ...] = ()  # every intent that was heard
    memories: tuple[str, ...] = ()  # the ids of those that it draws on
    marks: tuple[str, ...] = ()  # what else its trace should count, such as "suggestion.made"
    timings: dict[str, Any] = field(default_factory=dict, compare=False)  # filled in by whoever plays it
    # While more is being worked out, the turn is what would be said if nothing came of that. Each revision
    # is such a turn too, and keeps the `firm` sentences of the one before, so those may be spoken meanwhile.
    revisions: Callable[[], AsyncGenerator["Turn"]] | None = None
    firm: int | None = None
    trace: str = field(default_factory=lambda: secrets.token_hex(8), compare=False)  # names it in the log

    def as_it_stands(self) -> "Turn":
        return replace(self, revisions=None, firm=None) if self.firm is not None else self

    async def whole(self) -> "Turn":
        """The last revision."""
        turn = self
        if self.revisions:
            async for turn in self.revisions():  # noqa: B007
                pass
        return turn.as_it_stands()


def reply_text(turns: Iterable[Turn]) -> str:
    """A reply and what followed its effects, as one text."""
    return as_text(sentence for turn in turns for sentence in turn.sentences)
