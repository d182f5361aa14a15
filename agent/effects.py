"""What a turn asks to have done in the world. The agent only names effects; `app` runs them."""

from dataclasses import dataclass, field
from datetime import datetime


@dataclass(frozen=True)
class BookVisit:
    """Take one of the seats that a place has at a time. It fails if they are all taken."""

    at: datetime
    place: str
    seats: int = field(default=1, compare=False)


@dataclass(frozen=True)
class CallBack:
    """A person from the business should ring the caller: at a time, or as soon as they can."""

    at: datetime | None
    reason: str


@dataclass(frozen=True)
class CaptureLead:
    """Pass on an enquiry that the bot cannot serve."""

    topic: str


@dataclass(frozen=True)
class SendMessage:
    """Send the caller some approved text, through the operator's webhook."""

    text: str


@dataclass(frozen=True)
class Transfer:
    """Put the caller through to a person."""


@dataclass(frozen=True)
class OptOut:
    """Never ring this caller again."""


Stored = BookVisit | CallBack | CaptureLead | OptOut
Effect = Stored | SendMessage | Transfer

ACTIONS: dict[str, type[Effect]] = {
    "book_visit": BookVisit,
    "call_back": CallBack,
    "capture_lead": CaptureLead,
    "message": SendMessage,
    "transfer": Transfer,
    "opt_out": OptOut,
}


def action_name(effect: Effect) -> str:
    return next(name for name, kind in ACTIONS.items() if isinstance(effect, kind))
