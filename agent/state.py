"""Everything the agent remembers about a call. A state never changes; each turn makes a new one."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
from enum import Enum, auto
from typing import NamedTuple

from agent.effects import Effect
from agent.memory.caller import Caller
from agent.tools.tool import Finding
from agent.turn import Sentence, SlotValues, as_text
from agent.understanding.heard import Question
from knowledge.passage import Passage


class Ask(Enum):
    """The question that is waiting for an answer."""

    PERSON = auto()  # is this the person who was rung?
    INTEREST = auto()
    SLOT = auto()
    CHECK = auto()  # are the figures that were read back right?
    NEED = auto()  # what matters most to the caller?
    GO_ON = auto()
    VISIT = auto()
    BOOK = auto()  # shall the time that was read out be booked?
    WHEN = auto()
    CALL_BACK = auto()
    CALL_TIME = auto()
    STOP = auto()  # was that an opt-out?
    CODE = auto()  # the recall code, from a returning caller
    REMEMBER = auto()  # may the caller be remembered?
    NEW_CODE = auto()
    SUGGESTIONS = auto()  # may the bot make any?
    SUGGESTED = auto()  # is this one wanted?
    RATING = auto()  # how was the call?


YES_OR_NO = frozenset(
    {Ask.PERSON, Ask.INTEREST, Ask.CHECK, Ask.GO_ON, Ask.VISIT, Ask.BOOK, Ask.CALL_BACK, Ask.STOP}
    | {Ask.REMEMBER, Ask.SUGGESTIONS, Ask.SUGGESTED}
)
ABOUT_CODES = frozenset({Ask.CODE, Ask.NEW_CODE})
ABOUT_MEMORY = ABOUT_CODES | {Ask.REMEMBER, Ask.SUGGESTIONS, Ask.SUGGESTED}
ABOUT_TIME = frozenset({Ask.VISIT, Ask.BOOK, Ask.WHEN, Ask.CALL_BACK, Ask.CALL_TIME})


class Gap(NamedTuple):
    """A question that had no answer. It is redacted after the call, by what the whole turn shows."""

    question: str
    turn: str


@dataclass(frozen=True)
class State:
    stage: str = "greeting"
    slots: SlotValues = field(default_factory=dict)
    outcome: str | None = None
    language: str = "en"
    languages: tuple[str, ...] = ()  # that this call can change to
    chose_language: bool = False  # the caller asked for it, so it no longer follows their words

    # What was known before the call.
    lead: Mapping[str, str] = field(default_factory=dict)  # an outbound call's has a `name`, maybe empty
    earlier_talk: SlotValues | None = None  # a call-back's slots, until the caller has matched one of them
    caller: Caller = field(default_factory=Caller)
    variants: Mapping[str, str] = field(default_factory=dict)  # by experiment
    can: frozenset[str] = frozenset()  # the actions that need something of the line or the operator

    # How far the sale has come.
    identified: bool = True  # on an outbound call, only once the right person is known to be listening
    segment: str | None = None
    willing: bool = False  # to be asked for their details
    skipped: frozenset[str] = frozenset()  # slots to do without
    checked: bool = False  # the figures were read back, and agreed to
    visiting: bool = False
    offer: datetime | None = None  # the time of a visit that was read out
    pencilled: datetime | None = None  # the time that will be offered, kept from other callers meanwhile
    place: str = ""
    refused_times: tuple[datetime, ...] = ()
    refused_days: tuple[date, ...] = ()
    pending: tuple[Effect, ...] = ()

    fetched: Mapping[str, Finding] = field(default_factory=dict)  # from the operator's tools, by request

    # The caller's questions.
    topic: str = ""  # the last one, for a follow-up to lean on
    cited: Passage | None = None  # what last answered one
    postponed: tuple[Question, ...] = ()  # for which the last reply had no room
    gaps: tuple[Gap, ...] = ()

    # How the call is going.
    refusals: int = 0
    mood: float = 0.0
    misses: int = 0
    silences: int = 0
    patience: int = 0  # silences still to let pass, after "hold on"
    rating: int | None = None  # 0 once it has been asked for

    # The turn that produced this state.
    asked: Ask | None = None
    slot: str | None = None
    errand: str | None = None  # the tool that `slot` was asked for, outside discovery
    question: str = ""
    last: tuple[Sentence, ...] = ()
    heard: int = 0  # how many of `last` were played to their end
    question_end: int = 0  # how many of `last` must be heard for a yes to count
    gist: tuple[Sentence, ...] = ()  # what "say that again" repeats, before the question

    said: str = ""  # by the caller

    # The turns before it.
    exchanges: tuple[tuple[str, str], ...] = ()  # the last few, as the caller's words and the reply
    earlier: tuple[str, ...] = ()  # the line of each sentence that was played
    told: frozenset[str] = frozenset()  # lines heard in full that are still true

    @property
    def history(self) -> tuple[str, ...]:
        """The line of each sentence that was played to its end."""
        return self.earlier + tuple(sentence.line for sentence in self.last[: self.heard])

    @property
    def exchanges_now(self) -> tuple[tuple[str, str], ...]:
        """`exchanges`, with this turn as far as it was played."""
        return (*self.exchanges, (self.said, as_text(self.last[: self.heard])))

    @property
    def names(self) -> tuple[str, ...]:
        """That the caller is known by, for the redactor."""
        on_file = self.caller.on_file.profile.name if self.caller.on_file else None
        return tuple(filter(None, (self.lead.get("name"), self.caller.profile.name, on_file)))

    @property
    def is_over(self) -> bool:
        """A call whose outcome is settled may still ask about memory, or for a rating."""
        return self.outcome is not None and self.asked is None

    @property
    def seat(self) -> tuple[str, datetime] | None:
        """The place and time that no other caller should be offered."""
        at = self.offer or self.pencilled
        return (self.place, at) if at and not self.outcome else None

    @property
    def unheard(self) -> tuple[Sentence, ...]:
        return self.last[self.heard :]

    @property
    def told_now(self) -> frozenset[str]:
        """`told`, with this turn's lines that were not cut short."""
        cut = {sentence.line for sentence in self.unheard}
        return self.told | ({sentence.line for sentence in self.last} - cut)

    @property
    def question_heard(self) -> bool:
        return self.heard >= self.question_end
