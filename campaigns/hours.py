"""When a phone may ring: the policy's hours, days and holidays and a person's quiet hours, in their zones."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from typing import get_args
from zoneinfo import ZoneInfo

import holidays
import phonenumbers

from config.pack.schema import Day
from config.policy import Policy, Span

_DAYS = get_args(Day)
_HORIZON_DAYS = 45
_STEP_S = 60  # no span is shorter


def within(clock: time, span: Span) -> bool:
    start, end = span
    return start <= clock < end if start < end else not end <= clock < start


def zones_of_number(phone: str, policy: Policy) -> tuple[ZoneInfo, ...]:
    """Every zone that the number may be in, or none if the policy does not cover it."""
    if not policy.numbers.fullmatch(phone):
        return ()
    if len(policy.zones) == 1:
        return policy.zones
    from phonenumbers.timezone import time_zones_for_geographical_number

    names = set(time_zones_for_geographical_number(phonenumbers.parse(phone)))
    zones = tuple(zone for zone in policy.zones if zone.key in names)
    return zones if len(zones) == len(names) else ()


@dataclass(frozen=True)
class Window:
    """Open only if it is so in every zone, and for as long as the phone may ring."""

    policy: Policy
    zones: Collection[ZoneInfo]
    ring_s: int
    is_call_back: bool = False
    quiet: Collection[Span] = ()

    def closed(self, now: datetime) -> str | None:
        """Why it is closed, if it is."""
        now = now.astimezone(UTC)
        instants = [now + timedelta(seconds=s) for s in (*range(0, self.ring_s, _STEP_S), self.ring_s)]
        reasons = (self._closed(at.astimezone(zone)) for at in instants for zone in self.zones)
        return next(filter(None, reasons), None)

    def opens(self, after: datetime) -> datetime | None:
        """None if the spans leave no time at all."""
        return next((at for at in self._edges(after.astimezone(UTC)) if not self.closed(at)), None)

    @property
    def _quiet(self) -> list[Span]:
        return [span for span in (self.policy.hours.quiet, *self.quiet) if span]

    def _closed(self, local: datetime) -> str | None:
        hours, day = self.policy.hours, local.date()
        if not (self.is_call_back and self.policy.call_backs.on_closed_days):
            if day in hours.closed_on or (hours.holidays and day in _holidays(self.policy.region, day.year)):
                return "holiday"
            if _DAYS[day.weekday()] not in hours.days:
                return "closed_day"
        if not within(local.time(), hours.open):
            return "outside_hours"
        return "quiet_hours" if any(within(local.time(), span) for span in self._quiet) else None

    def _edges(self, after: datetime) -> Iterator[datetime]:
        """The instants at which it may open, a day at a time."""
        clocks = {time(0), self.policy.hours.open[0], *(end for _, end in self._quiet)}
        for ahead in range(_HORIZON_DAYS):
            start = after + timedelta(days=ahead)
            edges = (
                datetime.combine(start.astimezone(zone).date() + timedelta(days=more), clock, zone)
                for zone in self.zones
                for clock in clocks
                for more in (0, 1)
            )
            instants = (edge.astimezone(UTC) for edge in edges)
            yield from sorted(at for at in instants if start < at <= start + timedelta(days=1))


@cache
def _holidays(region: str, year: int) -> frozenset[date]:
    return frozenset(holidays.country_holidays(region, years=year))
