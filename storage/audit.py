"""Who stated, started, blocked or exported what, and when. Entries are only ever added."""

import json
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from privacy.cipher import Cell
from storage.campaign_tables import audit
from storage.store import Store
from storage.tables import new_id


@dataclass(frozen=True)
class Entry:
    at: datetime
    actor: str
    action: str
    details: dict[str, Any]


async def record(
    connection: AsyncConnection, store: Store, actor: str, action: str, subject: str | None, **details: object
) -> None:
    """`subject` is the id of the campaign, import or person that the entry is about."""
    entry_id = new_id()
    # A file's name or an operator's note may name someone.
    sealed = store.keyring.master.encrypt(json.dumps(details, default=str).encode(), _cell(store, entry_id))
    await connection.execute(
        insert(audit).values(
            id=entry_id,
            tenant=store.tenant,
            at=store.clock(),
            actor=actor,
            action=action,
            subject=subject,
            details=sealed,
        )
    )


async def entries(store: Store, subjects: list[str] | None = None) -> list[Entry]:
    """Oldest first."""
    query = select(audit).where(audit.c.tenant == store.tenant).order_by(audit.c.at)
    if subjects is not None:
        query = query.where(audit.c.subject.in_(subjects))
    async with store.database.read() as connection:
        rows = await connection.execute(query)
    decrypt = store.keyring.master.decrypt
    return [
        Entry(row.at, row.actor, row.action, json.loads(decrypt(row.details, _cell(store, row.id))))
        for row in rows
    ]


def _cell(store: Store, entry_id: str) -> Cell:
    return Cell(store.tenant, audit.name, entry_id, "details")
