"""Writes that outlive whoever asked for them: a hang-up cancels the call's tasks, never its writes."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress

import structlog

from config.errors import TrunkcallError
from storage.journal import Journal, Owed
from storage.visits import SlotFull

SLOW_S = 0.25  # an opt-out that takes longer goes into the journal meanwhile
FIRST_RETRY_S = 0.25
LONGEST_RETRY_S = 2.0  # well within the time that dialers wait after an outage

log = structlog.get_logger()

Write = Callable[[], Awaitable[object]]
Key = tuple[str, str]
"""What is written, and for which call."""


class Writes:
    def __init__(self, journal: Journal | None = None) -> None:
        self._journal = journal
        self._tasks: set[asyncio.Task[bool]] = set()
        self._unawaited: set[asyncio.Task[bool]] = set()
        self._unstored: dict[Key, object] = {}  # a mark of the latest write of each
        self._closing = asyncio.Event()
        self.overdue: set[Key] = set()  # those that have failed and are still being tried

    async def once(self, write: Write, what: str, call: str) -> bool:
        """Whether it was stored. A fault is logged."""
        return await asyncio.shield(self._spawn(_attempt(write, what, call)))

    async def until_stored(self, write: Write, what: str, call: str, owed: Owed | None = None) -> bool:
        """Whether the first try stored it, or the journal has `owed`. Tries go on behind.

        It takes the place of the call's earlier writes of `what`, so it must store the latest state.
        """
        self._unstored[what, call] = mark = object()
        return await asyncio.shield(self._spawn(self._try_first(write, (what, call), mark, owed)))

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

    async def _try_first(self, write: Write, key: Key, mark: object, owed: Owed | None) -> bool:
        attempt = self._spawn(_attempt(write, *key))
        await asyncio.wait([attempt], timeout=None if key[0] == "end" else SLOW_S)
        if self._journal and not (attempt.done() and attempt.result()) and self._unstored.get(key) is mark:
            await self._journal.set(key, owed)
        if await attempt:
            await self._cross_off(key, mark)
            return True
        if self._unstored.get(key) is mark:
            self.overdue.add(key)
            if self._is_in_journal(key):
                log.warning("write kept in the journal", write=key[0], call=key[1])
            self._spawn(self._retry(write, key, mark))
        return self._is_in_journal(key)

    async def _retry(self, write: Write, key: Key, mark: object) -> bool:
        pause_s, is_last = FIRST_RETRY_S, False
        while not is_last:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._closing.wait(), pause_s)
            if self._unstored.get(key) is not mark:
                return False
            pause_s, is_last = min(2 * pause_s, LONGEST_RETRY_S), self._closing.is_set()
            with suppress(TrunkcallError):  # the first failure was logged
                await write()
                log.warning("write stored on retry", write=key[0], call=key[1])
                await self._cross_off(key, mark)
                return True
        if self._is_in_journal(key):
            log.warning("write left in the journal", write=key[0], call=key[1])
        else:
            log.error("write lost at shutdown", write=key[0], call=key[1])
        return False

    async def _cross_off(self, key: Key, mark: object) -> None:
        if self._unstored.get(key) is mark:
            del self._unstored[key]
            self.overdue.discard(key)
            if self._journal:
                await self._journal.set(key, None)

    def _is_in_journal(self, key: Key) -> bool:
        return self._journal is not None and key in self._journal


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
