"""A calling policy: when, whom and how often a campaign may ring. docs/campaigns.md explains each key."""

import hashlib
import re
from datetime import date, time
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from zoneinfo import ZoneInfo

from pydantic import BeforeValidator, Field, field_validator, model_validator

from config.errors import TrunkcallError
from config.pack.document import Document
from config.pack.schema import Day
from config.pack.shape import Shape, Text

BUNDLED = Path(__file__).with_name("policies")
DAY_MINUTES = 24 * 60

Count = Annotated[int, Field(ge=1, le=10_000)]
Days = Annotated[int, Field(ge=0, le=36_500)]
Minutes = Annotated[int, Field(ge=0, le=366 * DAY_MINUTES)]
Retried = Literal["busy", "rejected", "no_answer", "congestion", "unknown", "machine", "cut_short"]


class PolicyError(TrunkcallError):
    """A policy cannot be found."""


def _span(value: object) -> object:
    if not isinstance(value, str):
        return value
    found = re.fullmatch(r"(\d\d:\d\d) ?[-\N{EN DASH}] ?(\d\d:\d\d)", value)
    if not found or found[1] == found[2]:
        raise ValueError("write two different times, such as 10:00-19:00")
    return found[1], found[2].replace("24:00", "00:00")


# From and until, past midnight if need be. Equal times are the whole day.
Span = Annotated[tuple[time, time], BeforeValidator(_span)]


class Dated(Shape):
    dated: date
    basis: Text


class Hours(Dated):
    open: Span
    quiet: Span | None = (time(22), time(7))
    days: Annotated[tuple[Day, ...], Field(min_length=1)]
    holidays: bool
    closed_on: tuple[date, ...] = ()

    @field_validator("quiet", mode="before")
    @classmethod
    def _may_be_none(cls, value: object) -> object:
        return None if value == "none" else value


class Evidence(Dated):
    max_age_days: Days


class CallerId(Dated):
    pattern: re.Pattern[str]
    example: Text


class Caps(Dated):
    per_day: Count
    per_week: Count
    gap_minutes: Minutes


class CallBacks(Caps):
    on_closed_days: bool
    tries: Count
    retry_minutes: Minutes


class Rests(Dated):
    days: dict[str, Days]  # by how the last talk ended


class Retries(Dated):
    tries: Count
    apart_minutes: Minutes
    after_minutes: dict[Retried, Minutes]


class Register(Dated):
    kept_days: Days


class Policy(Shape):
    name: Text
    region: Annotated[str, Field(pattern=r"^[A-Z]{2}$")]
    numbers: re.Pattern[str]
    zones: Annotated[tuple[ZoneInfo, ...], Field(min_length=1)]
    hours: Hours
    consent: Evidence
    scrub: Evidence
    caller_id: CallerId
    caps: Caps
    call_backs: CallBacks
    rests: Rests
    retries: Retries
    call_register: Register = Register(dated=date(2027, 1, 4), basis="House rule.", kept_days=365)

    @cached_property
    def version(self) -> str:
        """Of the rules that govern a dial."""
        return hashlib.sha256(self.model_dump_json(exclude={"call_register"}).encode()).hexdigest()[:12]

    @model_validator(mode="after")
    def _can_be_followed(self) -> Self:
        import holidays

        if self.hours.holidays and not hasattr(holidays, self.region):
            raise ValueError(f"no holidays are known for {self.region}: list them in hours.closed_on")
        opens, closes = (60 * clock.hour + clock.minute for clock in self.hours.open)
        if 2 * self.retries.apart_minutes >= ((closes - opens) % DAY_MINUTES or DAY_MINUTES):
            raise ValueError("retries.apart_minutes must be less than half of hours.open")
        return self


def policy_source(name: str) -> str:
    """A bundled policy's name, or else a path that holds in any working folder."""
    bundled = sorted(path.stem for path in BUNDLED.glob("*.yaml"))
    if name in bundled:
        return name
    if not (path := Path(name).expanduser()).is_file():
        raise PolicyError(f"There is no policy {name}: name a file, or one of {', '.join(bundled)}.")
    return str(path.resolve())


def load_policy(name: str) -> Policy:
    source = Path(policy_source(name))
    document = Document(source if source.is_absolute() else BUNDLED / f"{source}.yaml")
    if isinstance(document.data, dict) and (base := document.data.pop("extends", None)):
        if not (path := BUNDLED / f"{base}.yaml").is_file():
            raise document.error(["extends"], "this must name a bundled policy")
        document.data = _over(Document(path).data, document.data)
    return document.parse(Policy)


def _over(base: Any, own: Any) -> Any:
    if isinstance(base, dict) and isinstance(own, dict):
        return base | {key: _over(base.get(key), value) for key, value in own.items()}
    return own
