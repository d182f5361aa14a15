"""Notices within seconds that the database is away, and keeps the dialer back until it is safe again."""

import asyncio
from contextlib import AbstractAsyncContextManager

import structlog

from config.background import alongside
from storage.database import StorageError
from storage.store import Store

PROBE_S = 1.0
# After an outage, every node gets this long to store the opt-outs that it heard, and to renew its leases.
GRACE_S = 15.0
_OUTAGE = "outage"

log = structlog.get_logger()


def watching(store: Store) -> AbstractAsyncContextManager[None]:
    return alongside(_watch(store))


async def _watch(store: Store) -> None:
    now = asyncio.get_running_loop().time
    changed_at = now()
    while True:
        await asyncio.sleep(PROBE_S)
        before, store.fault = store.fault, await _fault(store)
        if store.fault and not before:
            store.doubts.add(_OUTAGE)
            log.error("database away, dialling stopped", reason=store.fault)
            changed_at = now()
        elif before and not store.fault:
            log.warning("database back", away_s=round(now() - changed_at), reason=before)
            changed_at = now()
        elif not store.fault and _OUTAGE in store.doubts and now() - changed_at >= GRACE_S:
            store.doubts.remove(_OUTAGE)
            log.warning("dialling may resume")


async def _fault(store: Store) -> str | None:
    try:
        await store.database.probe()
    except StorageError as error:
        return str(error)
    return None
