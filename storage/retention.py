"""How long each thing is kept, and the sweep that removes it afterwards."""

from collections import Counter
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Table, and_, delete, exists, or_, select, tuple_, update
from sqlalchemy.ext.asyncio import AsyncConnection

from storage import consents, memory_tables
from storage.campaign_tables import dials, outbox, refusals, scrubs
from storage.database import Conflict
from storage.erasure import load_register
from storage.every_table import metadata
from storage.gaps import KEPT_DAYS
from storage.memory_tables import holders, memories, profiles
from storage.people import discard
from storage.races import take_turns
from storage.store import Store
from storage.tables import appointments, blocks, call_backs, calls, enquiries, erasures, gaps, people
from storage.tallies import ANALYTICS
from storage.transcript_tables import recordings

BUSINESS_RECORDS = timedelta(days=180)

_PAGE = 10_000  # rows found by one read, which holds up nobody
_BATCH = 200  # rows to a transaction, which an opt-out may have to wait for
_CONSENTS = memory_tables.consents

Change = Callable[[AsyncConnection, ColumnElement[bool]], Awaitable[int]]
"""Deals with the rows that meet a condition, so that they no longer do, and counts them."""


class Expiry(NamedTuple):
    what: str
    table: Table
    due: ColumnElement[bool]
    change: Change | None = None  # by default the rows are removed
    batch: int = _BATCH


async def sweep(store: Store, more: Sequence[Expiry] = ()) -> Counter[str]:
    """One tenant's. Several processes may sweep at once. `more` is enforced before people are removed."""
    now, swept = store.clock(), Counter[str]()
    proof = timedelta(days=(await load_register(store)).kept_days)
    for expiry in (*_expiries(now, proof), *more, Expiry("people", people, has_nothing_left(), discard)):
        swept[expiry.what] += await _enforce(store, expiry)
    await store.database.scrub()
    return +swept


def has_nothing_left() -> ColumnElement[bool]:
    """Of a person. A blocked one stays, for `dnc export` to give their number, unless they were erased."""
    theirs = blocks.c.tenant == people.c.tenant, blocks.c.phone_hash == people.c.phone_hash
    # Most people are leads, so that is asked first.
    tables = sorted(metadata.sorted_tables, key=lambda table: table.name != "leads")
    return and_(
        *(~exists().where(table.c.person_id == people.c.id) for table in tables if "person_id" in table.c),
        or_(~exists().where(*theirs), exists().where(*theirs, blocks.c.erased_at.is_not(None))),
        people.c.key.is_not(None),
    )


def _expiries(now: datetime, proof: timedelta) -> Iterator[Expiry]:
    for table in metadata.sorted_tables:
        if "expires_at" in table.c and table is not _CONSENTS:
            # A recording's parts are large, and each of their pages is overwritten.
            batch = _BATCH // 10 if table is recordings else _BATCH
            yield Expiry(table.name, table, table.c.expires_at <= now, batch=batch)
    yield Expiry(
        "lapsed consents", _CONSENTS, _has_lapsed(now), partial(_drop_unconsented, now), _BATCH // 10
    )
    yield Expiry("unanswered questions", gaps, gaps.c.day < now.date() - timedelta(days=KEPT_DAYS))

    old = now - BUSINESS_RECORDS
    old_calls = select(calls.c.id).where(calls.c.started_at <= old)
    yield Expiry("visits", appointments, appointments.c.due_at <= old)
    is_past = call_backs.c.call_id.in_(old_calls) & (
        call_backs.c.due_at.is_(None) | (call_backs.c.due_at <= old)
    )
    yield Expiry("call-backs", call_backs, is_past)
    yield Expiry("enquiries", enquiries, enquiries.c.call_id.in_(old_calls))
    yield Expiry("posts", outbox, exists().where(dials.c.id == outbox.c.dial_id, dials.c.started_at <= old))
    # A dial's are left empty, which still shows that details were given.
    for table, blank in ((calls, None), (dials, b"")):
        is_due = (table.c.started_at <= old) & (table.c.slots != b"")
        yield Expiry("details of calls", table, is_due, partial(_set, table, {"slots": blank}))

    yield Expiry("calls", calls, calls.c.started_at <= now - ANALYTICS)
    old = now - max(ANALYTICS, proof)
    yield Expiry("dials", dials, dials.c.started_at <= old)
    yield Expiry("refusals", refusals, refusals.c.at <= old)
    # Being on the register stands until a later scrub says otherwise.
    yield Expiry("scrubs", scrubs, ~scrubs.c.listed & (scrubs.c.scrubbed_on <= old.date()))
    is_used = exists().where(memories.c.consent_id == _CONSENTS.c.id)
    yield Expiry("proofs of consent", _CONSENTS, (_CONSENTS.c.expires_at <= now - proof) & ~is_used)
    purged = select(erasures.c.person_id).where(erasures.c.purge_at <= now)
    yield Expiry("erased people", people, people.c.id.in_(purged), _purge, _BATCH // 10)


async def _enforce(store: Store, expiry: Expiry) -> int:
    table, count = expiry.table, 0
    change = expiry.change or partial(_remove, table)
    key = tuple_(*table.primary_key)
    found = select(*table.primary_key).where(table.c.tenant == store.tenant, expiry.due).limit(_PAGE)
    while True:
        async with store.database.read() as connection:
            rows, before = list(await connection.execute(found)), count
        for first in range(0, len(rows), expiry.batch):
            # A row that has just come back into use makes its batch wait for the next sweep.
            with suppress(Conflict):
                async with store.database.write() as connection:
                    await store.keyring.hold(connection)
                    await take_turns(connection, f"sweep {store.tenant}")
                    count += await change(
                        connection, _among(key, rows[first : first + expiry.batch]) & expiry.due
                    )
            await store.database.give_way()
        if len(rows) < _PAGE or count == before:
            return count


def _among(key: Any, rows: Sequence[Any]) -> ColumnElement[bool]:
    # SQLite uses an index only for the first form.
    first = key.clauses[0].in_([row[0] for row in rows])
    return and_(first, *[key.in_(list(map(tuple, rows)))] * (len(key.clauses) > 1))


def _has_lapsed(now: datetime) -> ColumnElement[bool]:
    """Of a consent that has run out unrenewed, while something still rests on it."""
    own, other = _CONSENTS.c, _CONSENTS.alias()
    renewals = other.c.person_id == own.person_id, other.c.domain == own.domain, other.c.expires_at > now
    has = {table: exists().where(table.c.person_id == own.person_id) for table in (profiles, holders)}
    return and_(
        own.expires_at <= now,
        ~exists().where(*renewals),
        or_(
            exists().where(memories.c.consent_id == own.id),
            has[profiles] & (own.domain == "general"),
            has[holders] & own.granted,
        ),
    )


async def _drop_unconsented(now: datetime, connection: AsyncConnection, due: ColumnElement[bool]) -> int:
    person_ids = sorted(set(await connection.scalars(select(_CONSENTS.c.person_id).where(due))))
    for person_id in person_ids:
        await take_turns(connection, f"memory {person_id}")
        await consents.drop_unconsented(connection, person_id, now)
    left = await connection.scalars(select(_CONSENTS.c.person_id).where(due))
    return len(set(person_ids) - set(left))


async def _set(
    table: Table, values: Mapping[str, object], connection: AsyncConnection, due: ColumnElement[bool]
) -> int:
    return (await connection.execute(update(table).where(due), values)).rowcount


async def _purge(connection: AsyncConnection, due: ColumnElement[bool]) -> int:
    # By id, since `due` rests on a row that goes first.
    erased = people.c.id.in_(list(await connection.scalars(select(people.c.id).where(due))))
    await _remove_dependants(people, connection, erased)
    return await discard(connection, erased)


async def _remove(table: Table, connection: AsyncConnection, due: ColumnElement[bool]) -> int:
    await _remove_dependants(table, connection, due)
    return (await connection.execute(delete(table).where(due))).rowcount


async def _remove_dependants(table: Table, connection: AsyncConnection, due: ColumnElement[bool]) -> None:
    for child in reversed(metadata.sorted_tables):
        for key in child.foreign_keys:
            if key.column.table is table:
                await _remove(
                    child, connection, key.parent.in_(select(key.column).where(due).correlate(None))
                )
