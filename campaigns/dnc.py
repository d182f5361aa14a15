"""Manages the block list, and takes in the results of scrubs against a DND register."""

from collections.abc import Awaitable, Callable, Collection, Mapping
from datetime import date, datetime, timedelta
from typing import Any

from sqlalchemy import func, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from campaigns.dossier import Scrub
from campaigns.review import review
from campaigns.sheets import Lead, Rejected, Sheet, merged
from campaigns.terms import CampaignError
from storage import audit
from storage.backups import trail
from storage.block_list import erased_hashes
from storage.campaign_tables import scrubs
from storage.people import ids_of, new_person, unlock
from storage.races import insert_if_new
from storage.store import Store
from storage.tables import blocks, new_id, people

BLOCK_HEADINGS = ("phone", "blocked at", "source")
_BATCH = 1000
_FURTHEST_ZONE = timedelta(hours=14)


def has_dnd_column(sheet: Sheet) -> bool:
    """One that can say of a number that it is clear."""
    return not sheet.mapping.keys().isdisjoint(("dnd", "callable", "scrubbed", "scrub_result"))


async def import_sheet(
    store: Store, sheet: Sheet, scrubbed_on: date | None, by: str
) -> tuple[dict[str, int], list[Rejected]]:
    """With a date it holds a scrub's results, in which a number with no status beside it is on DND."""
    if scrubbed_on and scrubbed_on > (store.clock() + _FURTHEST_ZONE).date():
        raise CampaignError(f"A scrub cannot be dated {scrubbed_on}, which is yet to come: correct the date.")
    flagged, leads, rejected = has_dnd_column(sheet), dict[str, Lead](), []
    if scrubbed_on and not flagged and (column := sheet.mapping.get("remarks")):
        raise CampaignError(
            f'If {column!r} says which numbers are on DND, add --map dnd="{column}". '
            f'If all of them are, add --map ignore="{column}".'
        )
    # A status speaks of one number, not of its owner's others.
    for row in sheet.rows() if scrubbed_on and flagged else sheet.every_number():
        if isinstance(row, Rejected):
            rejected.append(row)
        elif isinstance(row, Lead) and scrubbed_on and flagged and row.dnd is None:
            rejected.append(Rejected(row.row, "its DND status is blank or unclear", ()))
        elif isinstance(row, Lead):
            leads[row.phone] = merged(leads[row.phone], row) if row.phone in leads else row
    if scrubbed_on:
        results = {
            phone: Scrub(min(lead.scrubbed_on or scrubbed_on, scrubbed_on), lead.dnd is not False)
            for phone, lead in leads.items()
        }
        await note_scrubs(store, results, by, file=sheet.path.name, scrubbed_on=scrubbed_on)
        listed = sum(scrub.listed for scrub in results.values())
        return {"on DND": listed, "clear": len(results) - listed}, rejected
    if clear := next((lead for lead in leads.values() if lead.dnd is False), None):
        raise CampaignError(
            f"Row {clear.row} says that its number is clear: give --scrubbed-on if these are a scrub's "
            "results, or remove the rows that are not to be blocked for good."
        )
    added = await block(store, leads, by, file=sheet.path.name)
    return {"blocked": added, "already blocked": len(leads) - added}, rejected


async def block(store: Store, phones: Collection[str], by: str, **details: object) -> int:
    """For good. Returns how many were not yet so blocked. Each batch takes effect as it is written."""

    async def write(connection: AsyncConnection, ids: Mapping[bytes, str]) -> set[bytes]:
        known = select(blocks.c.phone_hash).where(
            blocks.c.tenant == store.tenant, blocks.c.permanent, blocks.c.phone_hash.in_(list(ids))
        )
        shared = {"tenant": store.tenant, "permanent": True, "created_at": store.clock()}
        if new := ids.keys() - set(await connection.scalars(known)):
            await connection.execute(
                insert(blocks), [{**shared, "id": new_id(), "phone_hash": h} for h in new]
            )
        return new

    return await _in_batches(store, phones, write, by, "dnc_add", details)


async def note_scrubs(store: Store, results: Mapping[str, Scrub], by: str, **details: object) -> None:
    by_hash = {store.keyring.lookup.digest(phone): scrub for phone, scrub in results.items()}

    async def write(connection: AsyncConnection, ids: Mapping[bytes, str]) -> set[bytes]:
        rows = [
            {
                "tenant": store.tenant,
                "person_id": one,
                "scrubbed_on": by_hash[h].on,
                "listed": by_hash[h].listed,
            }
            for h, one in ids.items()
        ]
        await connection.execute(insert_if_new(connection, scrubs), rows)
        return set()

    await _in_batches(store, results, write, by, "dnc_scrub", details)


async def blocked_numbers(store: Store) -> list[tuple[str, datetime, str]]:
    """A block keeps only a hash, so the number is the person's. Once they are erased it is empty."""
    first = (
        select(
            blocks.c.phone_hash,
            func.min(blocks.c.created_at).label("at"),
            func.max(blocks.c.call_id).label("call"),
            func.max(blocks.c.erased_at).label("erased"),
        )
        .where(blocks.c.tenant == store.tenant)
        .group_by(blocks.c.phone_hash)
        .subquery()
    )
    query = (
        select(first.c.at, first.c.call, first.c.erased, people.c.id, people.c.key, people.c.phone)
        .outerjoin(people, (people.c.tenant == store.tenant) & (people.c.phone_hash == first.c.phone_hash))
        .order_by(first.c.at, people.c.id)
    )
    async with store.database.read() as connection:
        rows = await connection.execute(query)
    return [
        (
            _number(store, row, row.erased),
            row.at,
            "erased" if row.erased else f"call {row.call}" if row.call else "operator",
        )
        for row in rows
    ]


async def latest_blocks(
    store: Store, skip: int, most: int
) -> list[tuple[str | None, str | None, datetime, str | None]]:
    """Each with its person's id and number, unless they were erased, its time, and the call that made it."""
    # So put, the tenant's index is passed over for the one that is in order.
    ours = select(blocks).where(blocks.c.tenant + "" == store.tenant)
    page = ours.order_by(blocks.c.created_at.desc()).offset(skip).limit(most).subquery()
    theirs = (people.c.tenant == store.tenant) & (people.c.phone_hash == page.c.phone_hash)
    query = select(page.c.created_at, page.c.call_id, page.c.erased_at, *people.c["id", "key", "phone"])
    async with store.database.read() as connection:
        rows = await connection.execute(query.outerjoin(people, theirs).order_by(page.c.created_at.desc()))
    return [(row.id, _number(store, row, row.erased_at) or None, row.created_at, row.call_id) for row in rows]


def _number(store: Store, row: Any, erased: datetime | None) -> str:
    if erased or not row.key:
        return ""
    return str(unlock(store.keyring, row.id, row.key).decrypt(row.phone, people.c.phone, row.id))


async def _in_batches(
    store: Store,
    phones: Collection[str],
    write: Callable[[AsyncConnection, Mapping[bytes, str]], Awaitable[set[bytes]]],
    by: str,
    action: str,
    details: Mapping[str, object],
) -> int:
    """`write` gets each batch's people by phone hash, and returns those that it blocked, which are counted.

    An erased number is not stored again.
    """
    keyring, listed, erased, written = store.keyring, list(phones), set[bytes](), 0
    for first in range(0, len(listed), _BATCH):
        batch = {keyring.lookup.digest(phone): phone for phone in listed[first : first + _BATCH]}
        async with store.database.write() as connection:
            await keyring.hold(connection)
            erased = await erased_hashes(connection, store.tenant, erased)
            ids, blocked = {}, set[bytes]()
            if hashes := sorted(batch.keys() - erased):
                rows = [new_person(keyring, new_id(), batch[one], one)[1] for one in hashes]
                await connection.execute(insert_if_new(connection, people), rows)
                ids = await ids_of(connection, store.tenant, hashes)
                blocked = await write(connection, ids)
            if not first:
                subject = next(iter(ids.values()), None) if len(listed) == 1 else None
                await audit.record(connection, store, by, action, subject, numbers=len(listed), **details)
        if blocked:
            written += len(blocked)
            await trail.add(store, blocked)
        await store.database.give_way()
        await review(store, list(ids.values()))
    return written
