"""A clock that jumps to whatever happens next, and drives a real dialer by it."""

import asyncio
from collections.abc import AsyncIterator
from datetime import datetime, timedelta

from campaigns.dialer import Dialer


class SimulatedClock:
    """It also stands in for the bot's capacity, which is how it knows how many calls there are."""

    def __init__(self, now: datetime) -> None:
        self._now, self._calls = now, 0
        self._sleepers: list[tuple[datetime, asyncio.Event]] = []
        self._changed = asyncio.Event()

    def __call__(self) -> datetime:
        return self._now

    def reserve(self) -> bool:
        self._calls += 1
        return True

    def release(self) -> None:
        self._calls -= 1
        self._changed.set()

    async def sleep(self, seconds: float) -> None:
        self._sleepers.append((self._now + timedelta(seconds=seconds), woken := asyncio.Event()))
        self._changed.set()
        await woken.wait()

    async def drive(self, dialer: Dialer, until: datetime) -> AsyncIterator[datetime]:
        """Gives the time after each step, until nothing is left to happen by `until`."""
        while True:
            due = await dialer.step() if self._now <= until else None
            await self._all_asleep()
            first = min(self._sleepers, key=lambda sleeper: sleeper[0], default=None)
            if first and (due is None or first[0] <= due):
                self._sleepers.remove(first)
                self._now = first[0]
                first[1].set()
                await self._all_asleep()
            elif due and (first or due <= until):
                self._now = due
            else:
                return
            yield self._now

    async def _all_asleep(self) -> None:
        while len(self._sleepers) < self._calls:
            self._changed.clear()
            await self._changed.wait()
