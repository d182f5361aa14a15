"""Who stated, started, blocked or exported what, and when. Entries are only ever added."""

import json
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Select, func, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from privacy.cipher import Cell, DecryptionError
from storage import chain
from storage.campaign_tables import audit
from storage.races import take_turns
from storage.store import Store
from storage.tables import new_id

_BATCH = 5000


@dataclass(frozen=True)
class Entry:
    at: datetime
    actor: str
    action: str
    details: dict[str, Any]
    subject: str | None


@dataclass(frozen=True)
class Chain:
    entries: int
    head: str  # the last link. Noted elsewhere, it shows later that the log was not put back to an older one
    faults: list[str]


async def record(
    connection: AsyncConnection, store: Store, actor: str, action: str, subject: str | None, **details: object
) -> None:
    """`subject` is the id of the campaign, import or person that the entry is about."""
    tenant, lookup, entry_id = store.tenant, store.keyring.lookup, new_id()
    await take_turns(connection, f"audit {tenant}")
    last = await connection.scalar(select(func.max(audit.c.serial)).where(audit.c.tenant == tenant))
    entry = {"id": entry_id, "tenant": tenant, "serial": (last or 0) + 1, "at": store.clock()}
    entry |= {"actor": actor, "action": action, "subject": subject}
    # A file's name or an operator's note may name someone.
    entry["details"] = lookup.encrypt(json.dumps(details, default=str).encode(), _cell(store, entry_id))
    link = chain.link(lookup, await chain.head(connection, tenant, lookup), entry)
    await connection.execute(insert(audit), entry | {"link": link})
    await chain.set_head(connection, tenant, lookup, link)


async def entries(
    store: Store, subjects: list[str] | None = None, actions: list[str] | None = None
) -> list[Entry]:
    """Oldest first."""
    query = select(audit).where(audit.c.tenant == store.tenant).order_by(audit.c.serial)
    if subjects is not None:
        query = query.where(audit.c.subject.in_(subjects))
    if actions is not None:
        query = query.where(audit.c.action.in_(actions))
    return await _read(store, query)


async def latest(store: Store, skip: int, most: int) -> list[Entry]:
    ours = select(audit).where(audit.c.tenant == store.tenant)
    return await _read(store, ours.order_by(audit.c.serial.desc()).offset(skip).limit(most))


async def _read(store: Store, query: Select[Any]) -> list[Entry]:
    async with store.database.read() as connection:
        rows = await connection.execute(query)
    return [Entry(row.at, row.actor, row.action, _details(store, row), row.subject) for row in rows]


async def check(store: Store, known_head: str | None = None) -> Chain:
    """`known_head` is one that an earlier check gave."""
    tenant, lookup = store.tenant, store.keyring.lookup
    ours, faults = select(audit).where(audit.c.tenant == tenant), list[str]()
    previous, serial, count, is_known = chain.START, 0, 0, known_head in (None, chain.START.hex())
    async with store.database.read() as connection:
        # Read before the entries, since more may be added meanwhile.
        head = await chain.head(connection, tenant, lookup)
        is_whole = head == chain.START
        page = ours.order_by(audit.c.serial).limit(_BATCH)
        while rows := list((await connection.execute(page.where(audit.c.serial > serial))).mappings()):
            for row in rows:
                if row.serial != serial + 1:
                    faults.append(f"Entries {serial + 1} to {row.serial - 1} are missing.")
                elif row.link != _expected(store, previous, row):
                    faults.append(f"Entry {row.serial} was altered, or does not follow the one before it.")
                previous = row.link if isinstance(row.link, bytes) else b""
                serial, count = row.serial, count + 1
                is_whole, is_known = is_whole or previous == head, is_known or previous.hex() == known_head
        strays = ours.with_only_columns(func.count()).where(func.coalesce(audit.c.serial, 0) < 1)
        if stray := await connection.scalar(strays):
            faults.append(f"{stray} entries are outside the chain.")
    if not is_whole:
        faults.append(f"Entries after {serial} are missing, or the record of the last one was altered.")
    if not is_known:
        faults.append("The given head is not in the log, which was cut or put back to an older copy.")
    return Chain(count, previous.hex(), faults)


def _expected(store: Store, previous: bytes, row: Any) -> bytes | None:
    # SQLite lets any column hold any type.
    return chain.link(store.keyring.lookup, previous, row) if isinstance(row.details, bytes) else b"?"


def _details(store: Store, row: Any) -> Any:
    """An altered entry must not hide the others."""
    try:
        return json.loads(store.keyring.lookup.decrypt(row.details, _cell(store, row.id)))
    except DecryptionError:
        return {"unreadable": True}


def _cell(store: Store, entry_id: str) -> Cell:
    return Cell(store.tenant, audit.name, entry_id, "details")
