"""Writing a call and what was agreed in it. Doing any of these twice stores it once."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import bindparam, delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.campaign_tables import dials
from storage.keyring import Keyring
from storage.people import Person, find_or_add, is_kept, require_kept, unlock
from storage.tables import call_backs, calls, enquiries, new_id, people

CALLER = "caller"  # the actor in the audit log
HEARTBEAT_S = 10.0
ABANDONED_AFTER = timedelta(seconds=6 * HEARTBEAT_S)

# Built once: on the path of every call, building a statement costs more than running it.
_UPDATE_CALL = update(calls).where(calls.c.id == bindparam("call"))
_CALLER = (
    select(people.c.id, people.c.key)
    .join(calls)
    .where(calls.c.id == bindparam("call"), calls.c.tenant == bindparam("tenant"))
)
_DIALLED_FOR = select(dials.c.campaign_id).where(dials.c.ringing == bindparam("dialled")).scalar_subquery()
_ADD_CALL = insert(calls).values(campaign_id=_DIALLED_FOR)


@dataclass(frozen=True)
class Call:
    id: str
    channel: str
    pack: str
    pack_version: str
    started_at: datetime


@dataclass(frozen=True)
class Disclosure:
    """What the caller heard."""

    notice_heard: bool  # the opening notice, to its end
    lines_heard: int  # others, but for a farewell


async def caller_of(connection: AsyncConnection, keyring: Keyring, call_id: str) -> Person | None:
    """None if there is no such call."""
    row = (await connection.execute(_CALLER, {"call": call_id, "tenant": keyring.tenant})).first()
    return unlock(keyring, row.id, row.key) if row else None


async def find_or_add_call(
    connection: AsyncConnection, keyring: Keyring, call: Call, phone: str | None, alive_at: datetime
) -> Person:
    """A commit may have gone through although its answer never came."""
    if person := await caller_of(connection, keyring, call.id):
        return person
    person = await find_or_add(connection, keyring, phone)
    row = {**vars(call), "tenant": person.tenant, "person_id": person.id, "alive_at": alive_at}
    await connection.execute(_ADD_CALL, row | {"dialled": person.id if call.channel == "outbound" else ""})
    return person


async def mark_alive(connection: AsyncConnection, call_ids: Collection[str], now: datetime) -> None:
    await connection.execute(update(calls).where(calls.c.id.in_(call_ids)), {"alive_at": now})


async def end_call(
    connection: AsyncConnection,
    person: Person,
    call: Call,
    outcome: str,
    slots: Mapping[str, object],
    now: datetime,
    disclosure: Disclosure | None = None,
) -> None:
    ending = {
        "call": call.id,
        "ended_at": now,
        "outcome": outcome,
        **(vars(disclosure) if disclosure else {}),
    }
    if await is_kept(connection, person.id):
        ending["slots"] = person.encrypt(dict(slots), calls.c.slots, call.id)
    await connection.execute(_UPDATE_CALL, ending)


async def capture_lead(connection: AsyncConnection, person: Person, call: Call, topic: str) -> None:
    await require_kept(connection, person)
    await connection.execute(delete(enquiries).where(enquiries.c.call_id == call.id))
    row = {
        "call_id": call.id,
        "tenant": person.tenant,
        "topic": person.encrypt(topic, enquiries.c.topic, call.id),
    }
    await connection.execute(insert(enquiries), row)


async def request_call_back(
    connection: AsyncConnection, person: Person, call: Call, at: datetime | None, reason: str
) -> None:
    """A second request for the same reason in one call moves the first."""
    await require_kept(connection, person)
    for row in await connection.execute(select(call_backs).where(call_backs.c.call_id == call.id)):
        if person.decrypt(row.details, call_backs.c.details, row.id)["reason"] == reason:
            await connection.execute(delete(call_backs).where(call_backs.c.id == row.id))
    row_id, details = new_id(), {"at": at and at.isoformat(), "reason": reason}
    await connection.execute(
        insert(call_backs),
        {
            "id": row_id,
            "tenant": person.tenant,
            "call_id": call.id,
            "due_at": at,
            "details": person.encrypt(details, call_backs.c.details, row_id),
        },
    )
