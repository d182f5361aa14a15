"""Makes the writes that processes left in their journals when they stopped or died."""

from contextlib import suppress
from itertools import chain

import structlog

from privacy.cipher import DecryptionError
from storage import calls
from storage.backups import trail
from storage.block_list import Block, set_block
from storage.erasure import erase, remains
from storage.journal import Journal, Owed, unclaimed
from storage.store import Store
from storage.traces import Gist, Reached, sum_up

log = structlog.get_logger()

_ORDER = ("opt_out", "erase", "end")


async def replay(store: Store, own: Journal | None = None) -> None:
    """Making one of them twice does no harm."""
    for journal in chain(filter(None, [own]), unclaimed(store)):
        for key, owed in sorted(journal.left.items(), key=lambda item: _ORDER.index(item[1].what)):
            await _store(store, owed)
            await journal.set(key, None)
            log.warning("write stored from the journal", write=owed.what, call=owed.call.id)


async def _store(store: Store, owed: Owed) -> None:
    if owed.what == "opt_out" and owed.phone:
        # A hold too, as the call that could have lifted it is over.
        async with store.database.write() as connection:
            await set_block(connection, store.keyring, owed.phone, owed.call.id, Block.PERMANENT, owed.at)
        await trail.add(store, [store.keyring.lookup.digest(owed.phone)])
    if owed.what == "erase":
        async with store.database.read() as connection:
            who = owed.phone or await calls.caller_of(connection, store.keyring, owed.call.id)
        if who:
            await erase(store, who, calls.CALLER)
    # A person whose key is lost must not hold up the entries of others.
    with suppress(DecryptionError):
        await _store_call(store, owed)


async def _store_call(store: Store, owed: Owed) -> None:
    erased = await remains(store, owed.phone) if owed.phone else None
    phone = None if erased and erased.erased_at >= owed.call.started_at else owed.phone
    async with store.database.write() as connection:
        person = await calls.find_or_add_call(connection, store.keyring, owed.call, phone, owed.at)
        if owed.what == "end":
            await calls.end_call(connection, person, owed.call, owed.outcome, owed.slots, owed.at)
            gist = Gist(owed.outcome, owed.call.started_at, Reached(owed.reached))
            await sum_up(connection, store.keyring, person, owed.call.id, gist)
