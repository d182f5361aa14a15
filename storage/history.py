"""Recent calls, decrypted for an operator."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal

from sqlalchemy import ColumnElement, Row, exists, select
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.calls import ABANDONED_AFTER
from storage.keyring import Keyring
from storage.people import Person, unlock
from storage.store import Store
from storage.tables import appointments, blocks, call_backs, calls, enquiries, people
from storage.traces import PERSONAL

Status = Literal["live", "ended", "interrupted"]


@dataclass(frozen=True)
class Appointment:
    at: datetime
    place: str
    replaced: bool


@dataclass(frozen=True)
class CallBackRequest:
    at: datetime | None
    reason: str
    id: str = field(default="", compare=False)
    done_at: datetime | None = None


@dataclass(frozen=True)
class CallSummary:
    id: str
    started_at: datetime
    ended_at: datetime | None
    number: str | None
    blocked: bool
    channel: str
    pack: str
    pack_version: str
    status: Status
    outcome: str | None
    slots: dict[str, str | int | float]
    appointment: Appointment | None
    call_backs: tuple[CallBackRequest, ...]
    enquiry: str | None
    erased: bool
    person_id: str
    campaign_id: str | None
    language: str | None
    sentiment: float | None
    reply_ms: int | None
    rating: int | None
    variants: str | None


async def calls_of(
    connection: AsyncConnection, keyring: Keyring, person_id: str, now: datetime
) -> list[CallSummary]:
    """Newest first."""
    return await _summaries(connection, keyring, calls.c.person_id == person_id, None, now)


async def latest_calls(store: Store, limit: int) -> list[CallSummary]:
    """Newest first."""
    async with store.database.read() as connection:
        return await _summaries(
            connection, store.keyring, calls.c.tenant == store.tenant, limit, store.clock()
        )


async def calls_by_id(
    connection: AsyncConnection, keyring: Keyring, ids: Collection[str], now: datetime
) -> dict[str, CallSummary]:
    found = await _summaries(connection, keyring, calls.c.id.in_(ids), None, now) if ids else []
    return {one.id: one for one in found}


async def _summaries(
    connection: AsyncConnection,
    keyring: Keyring,
    which: ColumnElement[bool],
    limit: int | None,
    now: datetime,
) -> list[CallSummary]:
    blocked = exists().where(blocks.c.tenant == people.c.tenant, blocks.c.phone_hash == people.c.phone_hash)
    latest = (
        select(
            calls,
            people.c.key,
            people.c.phone,
            appointments.c.details.label("visit"),
            appointments.c.replaced,
            enquiries.c.topic,
            blocked.label("blocked"),
        )
        .join(people, people.c.id == calls.c.person_id)
        .outerjoin(appointments, appointments.c.call_id == calls.c.id)
        .outerjoin(enquiries, enquiries.c.call_id == calls.c.id)
        .where(which)
        .order_by(calls.c.started_at.desc(), calls.c.alive_at.desc())
        .limit(limit)
        .subquery()
    )
    # One statement, so that a call which starts meanwhile cannot shift the window between two.
    query = (
        select(
            latest,
            call_backs.c.id.label("request_id"),
            call_backs.c.details.label("request"),
            call_backs.c.done_at,
        )
        .outerjoin(call_backs, call_backs.c.call_id == latest.c.id)
        .order_by(latest.c.started_at.desc(), latest.c.alive_at.desc(), call_backs.c.due_at.nulls_first())
    )
    by_call = defaultdict(list)
    for row in await connection.execute(query):
        by_call[row.id].append(row)
    return [_summary(keyring, rows, now) for rows in by_call.values()]


def _summary(keyring: Keyring, rows: list[Row[Any]], now: datetime) -> CallSummary:
    call = rows[0]
    person = unlock(keyring, call.person_id, call.key)
    return CallSummary(
        id=call.id,
        started_at=call.started_at,
        ended_at=call.ended_at,
        number=person.decrypt(call.phone, people.c.phone, person.id) if call.phone else None,
        blocked=call.blocked or not call.key,
        channel=call.channel,
        pack=call.pack,
        pack_version=call.pack_version,
        status=_status(call, now),
        outcome=call.outcome,
        slots=person.decrypt(call.slots, calls.c.slots, call.id) if call.slots else {},
        appointment=_appointment(person, call) if call.visit else None,
        call_backs=tuple(_request(person, row) for row in rows if row.request),
        enquiry=person.decrypt(call.topic, enquiries.c.topic, call.id) if call.topic else None,
        erased=not call.key,
        **{
            name: getattr(call, name)
            for name in ("person_id", "campaign_id", "reply_ms", "variants", *PERSONAL)
        },
    )


def _status(call: Row[Any], now: datetime) -> Status:
    # Judged on reading and never written, so no process can close another's live call.
    if call.ended_at:
        return "ended"
    return "interrupted" if now - call.alive_at > ABANDONED_AFTER else "live"


def _appointment(person: Person, call: Row[Any]) -> Appointment:
    details = person.decrypt(call.visit, appointments.c.details, call.id)
    return Appointment(datetime.fromisoformat(details["at"]), details["place"], call.replaced)


def _request(person: Person, row: Row[Any]) -> CallBackRequest:
    details = person.decrypt(row.request, call_backs.c.details, row.request_id)
    at = details["at"] and datetime.fromisoformat(details["at"])
    return CallBackRequest(at, details["reason"], row.request_id, row.done_at)
