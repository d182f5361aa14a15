"""What a turn asks to have done in the world. The agent only names effects; `app` runs them."""

from dataclasses import dataclass
from datetime import datetime


@dataclass(frozen=True)
class BookVisit:
    at: datetime
    place: str


@dataclass(frozen=True)
class CallBack:
    """A person from the business should ring the caller: at a time, or as soon as they can."""

    at: datetime | None
    reason: str


@dataclass(frozen=True)
class OptOut:
    """Never ring this caller again."""


Effect = BookVisit | CallBack | OptOut
