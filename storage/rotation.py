"""Changing the master key. One small transaction switches it, and people's keys follow in batches."""

from sqlalchemy import bindparam, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from privacy.cipher import DecryptionError, Key
from privacy.master_key import make_next_key, promote_next_key
from storage import audit
from storage.keyring import KEYS, tenant_cell
from storage.people import key_cell
from storage.races import take_turns
from storage.store import Store
from storage.tables import people, tenants

_BATCH = 1000  # people to a transaction, which an opt-out may have to wait for
_REWRAP = update(people).where(people.c.id == bindparam("person"))


async def rotate(store: Store, actor: str) -> int:
    """For every tenant. After an interruption it finishes that rotation. Returns the keys re-wrapped."""
    keyring, database = store.keyring, store.database
    async with database.write() as connection:
        await take_turns(connection, KEYS)
        await keyring.follow(connection)
        # The new key is on the disk before anything is under it.
        if not await is_unfinished(connection) and (new := make_next_key(keyring.settings)) != keyring.master:
            await _switch(connection, keyring.master, new)
            await audit.record(connection, store, actor, "key rotated", None)
    async with database.write() as connection:
        await take_turns(connection, KEYS)
        await keyring.follow(connection)
        promote_next_key(keyring.settings, master := keyring.master, store.clock())
    done, after = 0, ""
    page = select(people.c.id, people.c.tenant, people.c.key).where(people.c.key.is_not(None))
    while True:
        async with database.write() as connection:
            # No erasure can come between reading a key and writing it back.
            await keyring.hold(connection)
            if keyring.master != master:  # another process finished this rotation, and began the next
                return done
            query = page.where(people.c.id > after).order_by(people.c.id).limit(_BATCH)
            if not (rows := list(await connection.execute(query))):
                await connection.execute(update(tenants), {"retired_key": None})
                break
            changes = []
            for person_id, tenant, stored in rows:
                cell = key_cell(tenant, person_id)
                try:
                    changes.append(
                        {"person": person_id, "key": master.wrap(keyring.unwrap(stored, cell), cell)}
                    )
                except DecryptionError:
                    continue  # lost already, and no reason to leave the others under the old key
            if changes:
                await connection.execute(_REWRAP, changes)
        done, after = done + len(changes), rows[-1].id
        await database.give_way()
    await database.scrub()
    return done


async def is_unfinished(connection: AsyncConnection) -> bool:
    return bool(await connection.scalar(select(tenants.c.tenant).where(tenants.c.retired_key.is_not(None))))


async def _switch(connection: AsyncConnection, old: Key, new: Key) -> None:
    """The look-up keys are only re-wrapped, so every hash stays as it is."""
    for row in list(await connection.execute(select(tenants))):
        cell = tenant_cell(row.tenant)
        keys = {
            "lookup_key": new.wrap(old.unwrap(row.lookup_key, cell), cell),
            "retired_key": new.wrap(old, tenant_cell(row.tenant, "retired_key")),
        }
        await connection.execute(update(tenants).where(tenants.c.tenant == row.tenant), keys)
