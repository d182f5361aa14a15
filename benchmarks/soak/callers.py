"""What each caller does, and what must then be stored. SIPp cannot hear, so it acts by the clock."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple


class Say(NamedTuple):
    text: str
    cut_at_s: float | None = None  # the caller goes on to the next step in mid-sentence


class Press(NamedTuple):
    keys: str


Step = Say | Press | float  # a number is a pause, in seconds
Manner = Literal["hangs_up", "stays", "cancels", "never_acks", "has_no_codec"]


@dataclass(frozen=True)
class Caller:
    kind: str
    number: str
    through_asterisk: bool
    manner: Manner = "hangs_up"
    steps: tuple[Step, ...] = ()
    outcomes: tuple[str | None, ...] = ("hung_up",)  # None stands for no record
    keyed: dict[str, float] = field(default_factory=dict)  # slots that must be stored
    spoken: dict[str, float] = field(default_factory=dict)  # slots that may be misheard


SURGE = "in a surge"
# Of every 100 outside the surges. The longest come first, so that they are over when their round is.
_LONG = {"books a visit": 2, "never acknowledges": 2}
_BRIEF = {
    "keys in figures": 10,
    "speaks figures": 8,
    "asks a question": 4,
    "opts out by key": 12,
    "opts out aloud": 8,
    "opts out and is gone": 6,
    "asks for a person": 6,
    "hangs up in the opening": 18,
    "hangs up in mid-sentence": 10,
    "cancels": 8,
    "has no common codec": 6,
}
_OPENING_S = 4.5  # by then it has said who it is
_OPT_OUTS = ("Please stop calling me.", "Do not call me again.")
# A question with no answer is redacted, in a child process, and stored.
UNANSWERED = "Can I pledge my motorcycle along with the tractor?"
_QUESTIONS = ("What are your fees?", UNANSWERED)


def callers(count: int, numbers: Iterator[str], chance: random.Random) -> list[Caller]:
    """Each kind is dealt in turn to Asterisk and to the built-in endpoint."""
    shares = [kind for kind, share in (_LONG | _BRIEF).items() for _ in range(share)]
    kinds = [shares[len(shares) * at // count] for at in range(count)]
    first = chance.randrange(2)
    made = [_caller(kind, next(numbers), at % 2 == first, chance) for at, kind in enumerate(kinds)]
    return sorted(made, key=lambda one: chance.random() * (0.2 if one.kind in _LONG else 1))


def surge(count: int, numbers: Iterator[str]) -> list[Caller]:
    """They all hold on until the last has rung."""
    return [Caller(SURGE, next(numbers), at % 2 == 0, steps=(5.0,)) for at in range(count)]


def _caller(kind: str, number: str, through_asterisk: bool, chance: random.Random) -> Caller:
    def caller(*steps: Step, manner: Manner = "hangs_up", ends=("hung_up",), **slots) -> Caller:
        return Caller(kind, number, through_asterisk, manner, steps, ends, **slots)

    amount, rate = 1000 * chance.randrange(60, 990), chance.randrange(16, 37)
    figures = (_OPENING_S, Press("1"), 1.5, Press("1"), 1.0, Press(f"{amount}#"), 1.0, Press(f"{rate}#"))
    keyed, soon = {"amount": amount, "rate": rate}, chance.uniform(0.5, 2)
    match kind:
        case "books a visit":
            agreeing = (9.0, Press("1"), 20.0, Press("1"), 10.0, Press("1"), 5.0)
            return caller(*figures, *agreeing, ends=("converted",), keyed=keyed)
        case "keys in figures":
            return caller(*figures, 3.0, keyed=keyed)
        case "speaks figures":
            lakhs, rate = chance.randrange(2, 10), chance.choice((18, 20, 22, 24))
            said = Say(f"Yes, I have {lakhs} lakh rupees with a finance company at {rate} percent.")
            return caller(_OPENING_S, said, 4.0, spoken={"amount": lakhs * 100_000, "rate": rate})
        case "asks a question":
            return caller(_OPENING_S, Say(chance.choice(_QUESTIONS)), 4.0)
        case "opts out by key":
            return caller(soon, Press("9"), manner="stays", ends=("opted_out",))
        case "opts out aloud":
            return caller(soon, Say(chance.choice(_OPT_OUTS)), manner="stays", ends=("opted_out",))
        case "opts out and is gone":
            return caller(soon, Say(chance.choice(_OPT_OUTS)), 0.2, ends=("opted_out",))
        case "asks for a person":
            return caller(_OPENING_S, Press("0"), manner="stays", ends=("escalated",))
        case "hangs up in mid-sentence":
            return caller(soon, Say("Yes, my loan is with a finance company in town.", chance.uniform(1, 2)))
        case "cancels":
            return caller(manner="cancels", ends=(None, "hung_up"))
        case "never acknowledges":
            # Asterisk hands the call over without waiting for the ACK.
            ends = ("hung_up", "no_response") if through_asterisk else (None,)
            return caller(manner="never_acks", ends=ends)
        case "has no common codec":
            return caller(manner="has_no_codec", ends=(None,))
    return caller(soon)
