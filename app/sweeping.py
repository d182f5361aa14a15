"""Enforces every expiry: once, or for as long as a server runs."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import structlog

from campaigns.expiry import old_leads
from config.errors import TrunkcallError
from storage import audit, retention
from storage.store import Store

log = structlog.get_logger()

SWEEP_S = 3600.0


async def sweep(store: Store, actor: str) -> Counter[str]:
    if swept := await retention.sweep(store, [old_leads(store)]):
        async with store.database.write() as connection:
            await audit.record(connection, store, actor, "sweep", None, **swept)
    return swept


@asynccontextmanager
async def sweeping(store: Store) -> AsyncIterator[None]:
    async def keep_sweeping() -> None:
        while True:
            try:
                log.info("swept", rows=(await sweep(store, "server")).total())
            except TrunkcallError as error:
                log.error("sweep failed", reason=str(error))
            await asyncio.sleep(SWEEP_S)

    task = asyncio.create_task(keep_sweeping())
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])
