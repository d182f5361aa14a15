"""Scheduled jobs that run once, however many nodes share the database."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, suppress
from dataclasses import dataclass
from datetime import datetime, timedelta

import structlog
from sqlalchemy import Column, ColumnElement, PrimaryKeyConstraint, String, Table, select, update

from config.background import alongside
from config.errors import TrunkcallError
from storage.database import StorageError
from storage.races import insert_if_new
from storage.store import Store
from storage.tables import Instant, metadata, of_tenant

log = structlog.get_logger()

POLL_S = 30.0  # how soon a due job is noticed, and how often a running one renews its lease
LEASE = timedelta(minutes=2)  # a job whose node has died is run again after this
AFTER_A_FAULT = timedelta(minutes=10)

jobs = Table(
    "jobs",
    metadata,
    of_tenant(),
    Column("name", String, nullable=False),
    Column("done_at", Instant),
    Column("not_before", Instant, nullable=False),  # its first time, the end of a lease, or a retry
    PrimaryKeyConstraint("tenant", "name"),
)


@dataclass(frozen=True)
class Job:
    """`run` may be cut short and started again. Times that were missed are made up for by one run."""

    name: str
    run: Callable[[], Awaitable[object]]
    due_after: Callable[[datetime], datetime]  # from the end of the last run
    at_once: bool = False  # on a database where it has never run


def scheduled(store: Store, job: Job) -> AbstractAsyncContextManager[None]:
    async def watch() -> None:
        while True:
            try:
                await run_if_due(store, job)
            except StorageError as error:
                log.error("job not checked", job=job.name, reason=str(error))
            await asyncio.sleep(POLL_S)

    return alongside(watch())


async def run_if_due(store: Store, job: Job) -> None:
    if not await _claim(store, job):
        return
    try:
        async with alongside(_renew_lease(store, job)):
            await job.run()
    except Exception as error:
        # Whatever went wrong, the job must have its next turn.
        expected = isinstance(error, TrunkcallError)
        log.error("job failed", job=job.name, reason=str(error) if expected else None, exc_info=not expected)
        await _note(store, job, not_before=store.clock() + AFTER_A_FAULT)
    else:
        await _note(store, job, not_before=store.clock(), done_at=store.clock())


async def _claim(store: Store, job: Job) -> bool:
    now = store.clock()
    first = {
        "tenant": store.tenant,
        "name": job.name,
        "not_before": now if job.at_once else job.due_after(now),
    }
    free = select(jobs.c.done_at).where(_row_of(store, job), jobs.c.not_before <= now)
    async with store.database.write() as connection:
        await connection.execute(insert_if_new(connection, jobs), first)
        row = (await connection.execute(free.with_for_update(skip_locked=True))).first()
        if row is None or (row.done_at and job.due_after(row.done_at) > now):
            return False
        await connection.execute(update(jobs).where(_row_of(store, job)), {"not_before": now + LEASE})
    return True


async def _renew_lease(store: Store, job: Job) -> None:
    while True:
        await asyncio.sleep(POLL_S)
        with suppress(StorageError):  # the lease outlasts a short outage
            await _note(store, job, not_before=store.clock() + LEASE)


async def _note(store: Store, job: Job, **times: datetime) -> None:
    async with store.database.write() as connection:
        await connection.execute(update(jobs).where(_row_of(store, job)), times)


def _row_of(store: Store, job: Job) -> ColumnElement[bool]:
    return (jobs.c.tenant == store.tenant) & (jobs.c.name == job.name)
