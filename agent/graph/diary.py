"""Chooses a time within a pack's days and hours. Every datetime here is in the pack's zone."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from config.pack.schema import Hours, Visits
from language.dates import When

_STEP_MINUTES = 30
_PART_OF_DAY_HOURS = 1


def is_at(wish: When, at: datetime) -> bool:
    """Whether the caller named `at`, in whole or in part, and nothing else."""
    if wish.day not in (None, at.date()) or at.date() in wish.refused_days:
        return False
    if wish.time is None:
        return wish.day is not None
    return 0 <= at.hour - wish.time.hour <= _PART_OF_DAY_HOURS if wish.approximate else wish.time == at.time()


@dataclass(frozen=True)
class Diary:
    hours: Hours
    now: datetime
    is_full: Callable[[datetime], bool] = lambda _: False

    def suggestion(
        self, not_days: Collection[date] = (), not_times: Collection[datetime] = ()
    ) -> datetime | None:
        """The first usual time from tomorrow that was not turned down or, if it is full, the next free."""
        for day in self._days(self.now.date() + timedelta(days=1)):
            for clock in self.hours.suggest if day not in not_days else ():
                at = self._first_free(day, [step for step in self._steps() if step >= clock])
                if at and not any(no.date() == day and clock <= no.time() <= at.time() for no in not_times):
                    return at
        return None

    def as_wished(self, wish: When, offered: datetime | None) -> datetime | None:
        """The time that the caller named, with what they left unsaid filled in, if it is open and free."""
        if wish.day:
            days = [wish.day]
        elif offered and offered.date() not in wish.refused_days:
            days = [offered.date()]
        else:
            days = [day for day in self._days(self.now.date()) if day not in wish.refused_days]
        return next(filter(None, (self._first_free(day, self._clocks(wish, offered)) for day in days)), None)

    def nearest(self, wish: When, offered: datetime | None) -> datetime | None:
        """The free time nearest to a wish that cannot be met, on its day or the next that has one."""
        first = max(wish.day or (offered or self.now).date(), self.now.date())
        wanted = _minutes(wish.time or self.hours.suggest[0])
        clocks = sorted(self._steps(), key=lambda step: abs(_minutes(step) - wanted))
        if first > self.now.date() + timedelta(days=self.hours.horizon_days):
            return None
        days = (day for day in self._days(first) if day not in wish.refused_days)
        return next(filter(None, (self._first_free(day, clocks) for day in days)), None)

    def _first_free(self, day: date, clocks: list[time]) -> datetime | None:
        hours, now = self.hours, self.now
        earliest, latest = (
            now + timedelta(minutes=hours.notice_minutes - 1),
            now + timedelta(days=hours.horizon_days),
        )
        for clock in clocks if day.weekday() in hours.weekdays else ():
            at = datetime.combine(day, clock, now.tzinfo)
            if hours.opens <= clock <= hours.closes and earliest <= at <= latest and not self.is_full(at):
                return at
        return None

    def _days(self, first: date) -> Iterator[date]:
        return (first + timedelta(days=ahead) for ahead in range(self.hours.horizon_days))

    def _steps(self) -> list[time]:
        hours = self.hours
        length = int(hours.slot_minutes) if isinstance(hours, Visits) else _STEP_MINUTES
        return [
            time(*divmod(at, 60)) for at in range(_minutes(hours.opens), _minutes(hours.closes) + 1, length)
        ]

    def _clocks(self, wish: When, offered: datetime | None) -> list[time]:
        steps = self._steps()
        if wish.time is None:
            usual = [
                next((step for step in steps if step >= clock), steps[-1]) for clock in self.hours.suggest
            ]
            return [*([offered.time()] if offered else []), *usual, *steps]
        begun = [step for step in steps if step <= wish.time][-1:]
        if not wish.approximate:
            # Seats are counted by the slot, so a visit starts when its slot does.
            return begun if isinstance(self.hours, Visits) and wish.time <= self.hours.closes else [wish.time]
        # "This afternoon" can still be met late in the afternoon, but "this morning" cannot.
        start = (begun or steps)[0]
        return [step for step in steps if start <= step and step.hour <= start.hour + _PART_OF_DAY_HOURS]


def _minutes(clock: time) -> int:
    return 60 * clock.hour + clock.minute
