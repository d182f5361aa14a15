"""Writes that outlive whoever asked for them: a hang-up cancels the call's tasks, never its writes."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress

import structlog

from config.errors import TrunkcallError
from storage.visits import SlotFull

FIRST_RETRY_S = 0.25
LONGEST_RETRY_S = 5.0

log = structlog.get_logger()

Write = Callable[[], Awaitable[object]]


class Writes:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[bool]] = set()
        self._unawaited: set[asyncio.Task[bool]] = set()
        self._retrying: set[tuple[str, str]] = set()
        self._closing = asyncio.Event()

    @property
    def overdue(self) -> int:
        """How many writes have failed and are still being retried."""
        return len(self._retrying)

    async def once(self, write: Write, what: str, call: str) -> bool:
        """Whether it was stored. A fault is logged."""
        return await asyncio.shield(self._spawn(_attempt(write, what, call)))

    async def until_stored(self, write: Write, what: str, call: str) -> bool:
        """Whether the first try stored it; if not, tries go on behind.

        A call has one retry for each `what`, so `write` must store the latest state when it runs.
        """
        return await asyncio.shield(self._spawn(self._try_then_retry(write, what, call)))

    def behind(self, write: Write, what: str, call: str) -> None:
        """Try it once, with nobody waiting."""
        task = self._spawn(_attempt(write, what, call))
        self._unawaited.add(task)
        task.add_done_callback(self._unawaited.discard)

    async def catch_up(self) -> None:
        """Wait for those that run `behind`, which may need the models."""
        while self._unawaited:
            await asyncio.wait(self._unawaited)

    async def close(self) -> None:
        """Wait for writes under way, and give each overdue one a last try."""
        self._closing.set()
        while self._tasks:
            await asyncio.wait(self._tasks)

    def _spawn(self, work: Coroutine[None, None, bool]) -> asyncio.Task[bool]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def _try_then_retry(self, write: Write, what: str, call: str) -> bool:
        stored = await _attempt(write, what, call)
        if not stored and (what, call) not in self._retrying:
            self._retrying.add((what, call))
            self._spawn(self._retry(write, what, call))
        return stored

    async def _retry(self, write: Write, what: str, call: str) -> bool:
        pause_s, stored, last = FIRST_RETRY_S, False, False
        while not (stored or last):
            with suppress(TimeoutError):
                await asyncio.wait_for(self._closing.wait(), pause_s)
            last = self._closing.is_set()
            stored = await _attempt(write, what, call)
            pause_s = min(2 * pause_s, LONGEST_RETRY_S)
        self._retrying.remove((what, call))
        if stored:
            log.warning("write stored on retry", write=what, call=call)
        else:
            log.error("write lost at shutdown", write=what, call=call)
        return stored


async def _attempt(write: Write, what: str, call: str) -> bool:
    try:
        await write()
    except SlotFull:  # no fault: someone else was quicker, and the caller is offered another
        log.info("slot was taken", call=call)
        return False
    except TrunkcallError as error:
        log.error("write failed", write=what, call=call, reason=str(error))
        return False
    return True
