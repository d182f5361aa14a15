"""Opt-outs that were heard in part of a turn, by a node that then died. Nobody can lift them now."""

from datetime import timedelta
from functools import partial

import structlog
from sqlalchemy import exists, select, update

from storage.backups import trail
from storage.calls import ABANDONED_AFTER
from storage.jobs import Job
from storage.store import Store
from storage.tables import blocks, calls

log = structlog.get_logger()

_BETWEEN_RUNS = timedelta(minutes=1)


def settling_of_holds(store: Store) -> Job:
    return Job("holds", partial(settle_holds, store), lambda last: last + _BETWEEN_RUNS, at_once=True)


async def settle_holds(store: Store) -> None:
    """They have blocked the number all along, but only a permanent entry is exported."""
    old = store.clock() - ABANDONED_AFTER
    is_live = exists().where(calls.c.id == blocks.c.call_id, calls.c.alive_at >= old)
    left = blocks.c.tenant == store.tenant, ~blocks.c.permanent, blocks.c.created_at < old, ~is_live
    # Found by a read, which holds up no opt-out however long the block list is.
    async with store.database.read() as connection:
        holds = list(await connection.execute(select(blocks.c.call_id, blocks.c.phone_hash).where(*left)))
    for call_id, phone_hash in holds:
        async with store.database.write() as connection:
            await connection.execute(update(blocks).where(blocks.c.call_id == call_id), {"permanent": True})
        await trail.add(store, [phone_hash])
        log.warning("opt-out of an interrupted call made permanent", call=call_id)
