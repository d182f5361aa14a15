"""What a turn asks to have done in the world. The agent only names effects; `app` runs them."""

from dataclasses import dataclass, field
from datetime import datetime

from config.remembered import Purpose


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


@dataclass(frozen=True)
class Consent:
    """The caller's yes or no to being remembered in some domains, or to suggestions."""

    domains: tuple[Purpose, ...]
    granted: bool
    line: str  # that asked
    code: str = field(default="", repr=False)


@dataclass(frozen=True)
class Forget:
    """Delete some memories, or the name."""

    ids: tuple[str, ...] = ()
    topics: tuple[str, ...] = ()
    name: bool = False


@dataclass(frozen=True)
class Erase:
    """Destroy all that is kept of this caller, but for what the law requires."""


@dataclass(frozen=True)
class Remind:
    """Ring the caller before their visit."""

    at: datetime
    visit: datetime


Arranged = BookVisit | CallBack | CaptureLead | Consent | Forget | Remind
Stored = Arranged | OptOut | Erase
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
    """The effects that are not among `ACTIONS` are offered to no model or client."""
    names = (name for name, kind in ACTIONS.items() if isinstance(effect, kind))
    return next(names, type(effect).__name__.lower())
