"""Seats at a place and time. A constraint gives each to one visit, whichever process books it."""

from collections import Counter
from datetime import datetime

from sqlalchemy import bindparam, delete, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from config.errors import TrunkcallError
from storage.calls import Call
from storage.people import Person, require_kept
from storage.races import take_turns
from storage.tables import appointments

_visit = appointments.c
_DROP = delete(appointments).where(_visit.call_id == bindparam("call"))
_REPLACE = (
    update(appointments)
    .where(_visit.person_id == bindparam("person"), _visit.due_at > bindparam("after"))
    .values(replaced=True, seat=None)
)
_SEATS = select(_visit.seat).where(
    _visit.tenant == bindparam("tenant"),
    _visit.due_at == bindparam("due_at"),
    _visit.place_hash == bindparam("place_hash"),
)


class SlotFull(TrunkcallError):
    """Every seat is taken."""


async def book_visit(
    connection: AsyncConnection,
    person: Person,
    call: Call,
    at: datetime,
    place: str,
    place_hash: bytes,
    seats: int,
) -> None:
    """The visit replaces one booked earlier in this call, and the person's other future ones."""
    await require_kept(connection, person)
    await take_turns(connection, f"visits {person.tenant}")
    await connection.execute(_DROP, {"call": call.id})
    await connection.execute(_REPLACE, {"person": person.id, "after": call.started_at})
    slot = {"tenant": person.tenant, "due_at": at, "place_hash": place_hash}
    taken = set(await connection.scalars(_SEATS, slot)) - {None}
    if len(taken) >= seats:
        raise SlotFull("The slot has no seat left.")
    # The details keep the offset, so that the time is shown as the caller heard it.
    details = person.encrypt({"at": at.isoformat(), "place": place}, _visit.details, call.id)
    seat = min(set(range(seats)) - taken)
    await connection.execute(
        insert(appointments),
        {
            **slot,
            "call_id": call.id,
            "person_id": person.id,
            "details": details,
            "replaced": False,
            "seat": seat,
        },
    )


async def booked_seats(
    connection: AsyncConnection, tenant: str, since: datetime
) -> Counter[tuple[bytes, datetime]]:
    slot = _visit.place_hash, _visit.due_at
    query = (
        select(*slot, func.count(_visit.seat))
        .where(_visit.tenant == tenant, _visit.due_at >= since)
        .group_by(*slot)
    )
    return Counter({(place, at): seats for place, at, seats in await connection.execute(query)})
