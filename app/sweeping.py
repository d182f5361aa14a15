"""Enforces every expiry: once, or every hour."""

from collections import Counter
from datetime import timedelta

import structlog

from campaigns.expiry import old_leads
from storage import audit, retention
from storage.jobs import Job
from storage.store import Store

log = structlog.get_logger()

BETWEEN_SWEEPS = timedelta(hours=1)


async def sweep(store: Store, actor: str) -> Counter[str]:
    if swept := await retention.sweep(store, [old_leads(store)]):
        async with store.database.write() as connection:
            await audit.record(connection, store, actor, "sweep", None, **swept)
    return swept


def hourly_sweep(store: Store) -> Job:
    async def run() -> None:
        log.info("swept", rows=(await sweep(store, "server")).total())

    return Job("sweep", run, lambda last: last + BETWEEN_SWEEPS, at_once=True)
