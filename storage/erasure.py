"""Forgetting a person: their number is blocked, their key destroyed, and all but the proof removed."""

import asyncio
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import cache

import structlog
from sqlalchemy import ColumnElement, Table, delete, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from config.policy import Register, load_policy
from storage import audit
from storage.backups import trail
from storage.block_list import block_erased
from storage.campaign_tables import dials, leads, outbox, refusals
from storage.every_table import metadata
from storage.keyring import KEYS
from storage.memory_tables import consents
from storage.people import Person, destroy_keys
from storage.races import take_turns
from storage.store import Store
from storage.tables import blocks, calls, erasures, people
from storage.traces import PERSONAL

log = structlog.get_logger()

# Any other table that names a person or a call is emptied of them, so a new one is covered by default.
_REMAINING = (blocks, calls, consents, dials, erasures, leads, refusals)


@dataclass(frozen=True)
class Remains:
    """All that is left of an erased person, besides a keyed hash on the block list, which never lapses."""

    erased_at: datetime
    purge_on: date | None  # when the rest has gone too; None if there is none
    consents: int  # each yes and no, as proof
    calls: int  # in the register: times and outcomes
    dials: int  # likewise, each with the dates of the consent and scrub that it rested on


async def erase(store: Store, who: str | Person, actor: str) -> Remains:
    """By phone, known or not, or as a `Person` if the number was withheld. It is one transaction."""
    await load_register(store)  # before the lock is taken
    if isinstance(who, str):
        this = people.c.phone_hash == (phone_hash := store.keyring.lookup.digest(who))
    else:
        this, phone_hash = people.c.id == who.id, None
    async with store.database.write() as connection:
        await take_turns(connection, KEYS)
        now, ours = store.clock(), (people.c.tenant == store.tenant, people.c.key.is_not(None))
        found = select(people.c.id, people.c.phone_hash).where(this, *ours).with_for_update()
        person_id, phone_hash = (await connection.execute(found)).first() or (None, phone_hash)
        if phone_hash:
            await block_erased(connection, store.tenant, phone_hash, now)
        if person_id:
            await destroy(connection, store, person_id, phone_hash, now)
        await audit.record(connection, store, actor, "erase", person_id)
        theirs = (
            erasures.c.phone_hash == phone_hash if isinstance(who, str) else erasures.c.person_id == who.id
        )
        left = await _remains(connection, store, theirs, now)
    await trail.add(store, [phone_hash] if phone_hash else [], now, person_id)
    if not await store.database.scrub():
        log.warning("write-ahead log in use, to be emptied by the next sweep")
    return left


async def destroy(
    connection: AsyncConnection, store: Store, person_id: str, phone_hash: bytes | None, at: datetime
) -> None:
    """All of an erasure but the block."""
    await empty(connection, person_id)
    row = {"person_id": person_id, "tenant": store.tenant, "phone_hash": phone_hash, "at": at}
    kept = timedelta(days=(await load_register(store)).kept_days)
    await connection.execute(insert(erasures), row | {"purge_at": at + kept})


async def remains(store: Store, phone: str) -> Remains | None:
    """None if the number was never erased."""
    phone_hash = store.keyring.lookup.digest(phone)
    erased = select(func.max(blocks.c.erased_at)).where(
        blocks.c.tenant == store.tenant, blocks.c.phone_hash == phone_hash
    )
    async with store.database.read() as connection:
        at = await connection.scalar(erased)
        return await _remains(connection, store, erasures.c.phone_hash == phone_hash, at) if at else None


async def load_register(store: Store) -> Register:
    """The rule of `TRUNKCALL_POLICY`. Reading a policy takes long enough to be heard in a call."""
    return await asyncio.to_thread(_register, store.settings.policy)


@cache
def _register(policy: str) -> Register:
    return load_policy(policy).call_register


async def empty(connection: AsyncConnection, person_id: str) -> None:
    for table in reversed(metadata.sorted_tables):
        if table not in _REMAINING and (theirs := _theirs(table, person_id)) is not None:
            await connection.execute(delete(table).where(theirs))
    # Empty rows stay, so that a campaign's counts still add up.
    lead = {"details": b"", "state": "held", "reason": "erased", "due_at": None}
    for statement, values in (
        (update(leads).where(leads.c.person_id == person_id), lead),
        (update(dials).where(dials.c.person_id == person_id, dials.c.slots.is_not(None)), {"slots": b""}),
        (update(calls).where(calls.c.person_id == person_id), dict.fromkeys(("slots", *PERSONAL))),
    ):
        await connection.execute(statement, values)
    await destroy_keys(connection, people.c.id == person_id)


def _theirs(table: Table, person_id: str) -> ColumnElement[bool] | None:
    if "person_id" in table.c:
        return table.c.person_id == person_id
    if table is outbox:
        return outbox.c.dial_id.in_(select(dials.c.id).where(dials.c.person_id == person_id))
    if "call_id" in table.c:
        return table.c.call_id.in_(select(calls.c.id).where(calls.c.person_id == person_id))
    return None


async def _remains(
    connection: AsyncConnection, store: Store, theirs: ColumnElement[bool], at: datetime
) -> Remains:
    ids = select(erasures.c.person_id).where(erasures.c.tenant == store.tenant, theirs)
    purge_at = await connection.scalar(ids.with_only_columns(func.max(erasures.c.purge_at)))
    counts = [
        (await connection.execute(select(func.count()).where(table.c.person_id.in_(ids)))).scalar_one()
        for table in (consents, calls, dials)
    ]
    return Remains(at, purge_at and purge_at.date(), *counts)
