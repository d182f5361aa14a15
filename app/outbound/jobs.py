"""Work that goes on after its request is answered, and whose progress can be asked for."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import Generic, Literal, TypeVar

from app.api.reception import fault_of
from app.desk import Desk

T = TypeVar("T")
JobState = Literal["working", "done", "failed"]

KEPT_S = 3600  # an upload, or a rehearsal's results
_AT_ONCE = 2  # each is a process, of up to some hundreds of megabytes


class Turns(asyncio.Semaphore):
    def __init__(self) -> None:
        super().__init__(_AT_ONCE)


class Job(Generic[T]):
    def __init__(self, desk: Desk, work: AsyncGenerator[T]) -> None:
        self.latest: T | None = None
        self.error: str | None = None
        self.task = desk.chores.start(self._follow(work, desk.chores.the(Turns)))
        self.task.set_name("job")

    @property
    def state(self) -> JobState:
        return "failed" if self.error else "done" if self.task.done() else "working"

    async def _follow(self, work: AsyncGenerator[T], turns: Turns) -> None:
        try:
            async with turns, aclosing(work):
                async for report in work:
                    self.latest = report
        except Exception as error:  # noqa: BLE001 - each is told or logged
            self.error = fault_of(error, None).message
