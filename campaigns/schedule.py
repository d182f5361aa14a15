"""Runs a dialer and the outbox on the real clock."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from datetime import UTC, datetime

import structlog
from apscheduler.schedulers.asyncio import AsyncIOScheduler

from campaigns import outbox
from campaigns.dialer import Dialer
from config.errors import TrunkcallError
from storage.store import Store

log = structlog.get_logger()

TICK_S = 0.25  # how soon a start, a due lead or a free line is noticed
BEAT_S = 5.0
OUTBOX_S = 1.0
_AFTER_A_FAULT_S = 2.0


@asynccontextmanager
async def dialling(
    store: Store, dialer: Dialer, post: outbox.Post | None, can_dial: Callable[[], bool] = lambda: True
) -> AsyncIterator[None]:
    """While it cannot dial it takes no leads, since failing on them would pause the campaign everywhere."""
    running: set[asyncio.Task[object]] = set()
    closing = False

    async def beat() -> bool:
        if can_dial() or dialer.has_dials:
            await dialer.beat()
            return False
        await asyncio.sleep(TICK_S)
        return True

    async def dial() -> bool:
        if not can_dial():
            return False
        if (at := await dialer.step()) is None or (wait_s := (at - store.clock()).total_seconds()) > TICK_S:
            return False
        await asyncio.sleep(wait_s)
        return True

    async def run(job: Callable[[], Awaitable[bool | None]]) -> None:
        """A job is repeated for as long as it says that there is more to do."""
        running.add(task := asyncio.current_task())  # type: ignore[arg-type]
        try:
            while not closing and await job():
                pass
        except TrunkcallError as error:
            log.error("dialer job failed", reason=str(error))
            await asyncio.sleep(_AFTER_A_FAULT_S)
        finally:
            running.discard(task)

    # It warns of each tick that finds the last one still at work, which is the usual state of a busy dialer.
    logging.getLogger("apscheduler").setLevel(logging.ERROR)
    scheduler = AsyncIOScheduler(timezone=UTC, job_defaults={"coalesce": True, "misfire_grace_time": None})
    jobs: list[tuple[Callable[[], Awaitable[bool | None]], float]] = [(beat, BEAT_S), (dial, TICK_S)]
    if post:
        jobs.append((lambda: outbox.deliver(store, post), OUTBOX_S))
    for job, seconds in jobs:
        scheduler.add_job(run, "interval", [job], seconds=seconds, next_run_time=datetime.now(UTC))
    scheduler.start()
    try:
        yield
    finally:
        # Shutting down would cancel a claim between its commit and its dial.
        closing = True
        scheduler.pause()
        await asyncio.sleep(0)
        if running:
            await asyncio.wait(running)
        scheduler.shutdown()
        await dialer.close()
