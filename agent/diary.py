"""Chooses a time within a pack's days and hours. Every datetime here is in the pack's zone."""

from collections.abc import Collection, Iterator
from datetime import date, datetime, time, timedelta

from config.pack.schema import Hours
from language.dates import When

_STEP_MINUTES = 30
_PART_OF_DAY_HOURS = 1


def is_open(hours: Hours, at: datetime, now: datetime) -> bool:
    earliest = now + timedelta(minutes=hours.notice_minutes - 1)
    return (
        at.weekday() in hours.weekdays
        and hours.opens <= at.time() <= hours.closes
        and earliest <= at <= now + timedelta(days=hours.horizon_days)
    )


def is_at(wish: When, at: datetime) -> bool:
    """Whether the caller named `at`, in whole or in part, and nothing else."""
    if wish.day not in (None, at.date()) or at.date() in wish.refused_days:
        return False
    if wish.time is None:
        return wish.day is not None
    return 0 <= at.hour - wish.time.hour <= _PART_OF_DAY_HOURS if wish.approximate else wish.time == at.time()


def suggestion(
    hours: Hours, now: datetime, not_days: Collection[date] = (), not_times: Collection[datetime] = ()
) -> datetime | None:
    """The first of the pack's usual times, from tomorrow on, that the caller has not turned down."""
    for day in _days(hours, now.date() + timedelta(days=1)):
        for clock in hours.suggest:
            at = datetime.combine(day, clock, now.tzinfo)
            if day not in not_days and at not in not_times and is_open(hours, at, now):
                return at
    return None


def as_wished(hours: Hours, wish: When, now: datetime, offered: datetime | None) -> datetime | None:
    """The time that the caller named, with what they left unsaid filled in, if it is open."""
    if wish.day:
        days = [wish.day]
    elif offered and offered.date() not in wish.refused_days:
        days = [offered.date()]
    else:
        days = [day for day in _days(hours, now.date()) if day not in wish.refused_days]
    for day in days:
        for clock in _clocks(hours, wish, offered):
            if is_open(hours, at := datetime.combine(day, clock, now.tzinfo), now):
                return at
    return None


def nearest(hours: Hours, wish: When, now: datetime, offered: datetime | None) -> datetime | None:
    """The first open time on or after the day of a wish that cannot be met."""
    first = wish.day or (offered or now).date()
    clock = _clamped(hours, wish.time) if wish.time else hours.suggest[0]
    if first > now.date() + timedelta(days=hours.horizon_days):
        return None
    times = (datetime.combine(day, clock, now.tzinfo) for day in _days(hours, max(first, now.date())))
    return next((at for at in times if at.date() not in wish.refused_days and is_open(hours, at, now)), None)


def _days(hours: Hours, first: date) -> Iterator[date]:
    return (first + timedelta(days=ahead) for ahead in range(hours.horizon_days))


def _clocks(hours: Hours, wish: When, offered: datetime | None) -> list[time]:
    if wish.time and not wish.approximate:
        return [wish.time]
    steps = [time(*divmod(minutes, 60)) for minutes in range(0, 24 * 60, _STEP_MINUTES)]
    if wish.time is None:
        return [*([offered.time()] if offered else []), *hours.suggest, *steps]
    # "This afternoon" can still be met late in the afternoon, but "this morning" cannot.
    start = _clamped(hours, wish.time)
    return [start, *(step for step in steps if start < step and step.hour <= start.hour + _PART_OF_DAY_HOURS)]


def _clamped(hours: Hours, clock: time) -> time:
    return min(max(clock, hours.opens), hours.closes)
