"""Outcomes on their way to the operator's webhook. Each is kept until it is accepted."""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Row, delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from campaigns.campaign import Campaign
from campaigns.dispositions import Next, Result
from campaigns.dossier import Dossier
from storage.campaign_tables import dials, outbox
from storage.people import Person, unlock
from storage.store import Store
from storage.tables import appointments, people

Post = Callable[[object], Awaitable[bool]]

POST_TIMEOUT_S = 10.0
_FIRST_RETRY_S = 15  # longer than a post can take, so that no other process sends it meanwhile
_LONGEST_RETRY_S = 3600
_AT_ONCE = 10


async def add(
    connection: AsyncConnection,
    person: Person,
    dial: Row[Any],
    campaign: Campaign,
    dossier: Dossier,
    result: Result,
    step: Next,
    now: datetime,
) -> None:
    visit = await connection.scalar(
        select(appointments.c.details).where(appointments.c.call_id == result.call_id)
    )
    listed = [one.lead for one in dossier.listings if one.campaign_id == campaign.id]
    payload = {
        "id": dial.id,
        "campaign": campaign.name,
        "phone": dossier.phone,
        "crm_id": listed[-1].crm_id if listed else "",
        "kind": dial.kind,
        "dialled_at": dial.started_at.isoformat(),
        "network": result.network,
        "talk": result.talk,
        "next": step.state,
        "next_at": step.at and step.at.isoformat(),
        "call": result.call_id,
        "slots": dict(result.slots),
        "visit": visit and person.decrypt(visit, appointments.c.details, result.call_id or ""),
    }
    sealed = person.encrypt(payload, outbox.c.payload, dial.id)
    await connection.execute(
        insert(outbox).values(dial_id=dial.id, tenant=person.tenant, payload=sealed, tries=0, due_at=now)
    )


async def deliver(store: Store, post: Post) -> bool:
    """Post some that are due. True if all were accepted, so that there may be more."""
    now = store.clock()
    due = (
        select(outbox, dials.c.person_id, people.c.key)
        .select_from(outbox.join(dials).join(people))
        .where(outbox.c.tenant == store.tenant, outbox.c.due_at <= now)
        .order_by(outbox.c.due_at)
        .limit(_AT_ONCE)
    )
    async with store.database.read() as connection:
        if not (await connection.execute(due)).first():
            return False
    # The retry is booked before the try, so a crash loses nothing.
    async with store.database.write() as connection:
        rows = list(await connection.execute(due.with_for_update(skip_locked=True, of=outbox)))
        for row in rows:
            wait = timedelta(seconds=min(_FIRST_RETRY_S * 2**row.tries, _LONGEST_RETRY_S))
            retry = {"tries": row.tries + 1, "due_at": now + wait}
            await connection.execute(update(outbox).where(outbox.c.dial_id == row.dial_id), retry)

    async def is_done(row: Row[Any]) -> bool:
        person = unlock(store.keyring, row.person_id, row.key)
        return await post(person.decrypt(row.payload, outbox.c.payload, row.dial_id))

    done = await asyncio.gather(*map(is_done, rows))
    async with store.database.write() as connection:
        accepted = [row.dial_id for row, sent in zip(rows, done, strict=True) if sent]
        await connection.execute(delete(outbox).where(outbox.c.dial_id.in_(accepted)))
    return any(done) and all(done)
