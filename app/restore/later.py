"""Fetches what the live database, a newer backup or the trail of opt-outs knows, into the schema `later`."""

from collections.abc import Callable, Iterable
from contextlib import AbstractAsyncContextManager, aclosing
from datetime import UTC, datetime, timedelta
from pathlib import Path

from sqlalchemy import ColumnElement, Table, exists, func, or_, select
from sqlalchemy.ext.asyncio import AsyncConnection

from app.restore.draft import Draft
from campaigns.terms import PUBLISHED
from storage.backups import trail
from storage.backups.rows import read_rows
from storage.backups.sealed import Batch
from storage.campaign_tables import amendments, dialled_for, dials, imports, lanes, leads
from storage.database import Damaged
from storage.every_table import metadata
from storage.transcript_tables import recordings

_LONGEST_CALL = timedelta(days=1)

Source = Callable[[], AbstractAsyncContextManager[AsyncConnection]]


async def fetch(draft: Draft, source: Source) -> set[str]:
    """Returns the tables that are damaged. What could be read of them is fetched."""
    await draft.clear_later()
    wanted, damaged = await _wanted(draft), set()
    for table in metadata.sorted_tables:
        where = or_(wanted[table], table.c.tenant.not_in(draft.lookups)) if table in wanted else None
        try:
            async with source() as connection, aclosing(read_rows(connection, table, where)) as batches:
                async for batch in batches:
                    await draft.add_later(batch)
        except Damaged:
            damaged.add(table.name)
    return damaged


async def fetch_trail(draft: Draft, folders: Iterable[Path]) -> bool:
    """As the rows of `blocks` and `erasures` that the draft lacks. False if there are no notes."""
    await draft.clear_later()
    columns = "id", "tenant", "phone_hash", "permanent", "created_at", "erased_at"
    for folder in folders:
        for tenant, lookup in draft.lookups.items():
            for hashes, at, is_erasure, person_id in trail.notes(folder, tenant, lookup):
                when, mark = _as_stored(at), "e" if is_erasure else "b"
                rows = [
                    (mark + one.hex()[:23], tenant, one, 1, when, when if is_erasure else None)
                    for one in hashes
                ]
                if rows:
                    await draft.add_later(Batch("blocks", columns, rows))
                elif person_id:
                    erasure = Batch("erasures", ("person_id", "tenant", "at"), [(person_id, tenant, when)])
                    await draft.add_later(erasure)
    await draft.sql(
        "DELETE FROM later.blocks AS l WHERE EXISTS (SELECT 1 FROM main.blocks b "
        "WHERE (b.tenant, b.phone_hash) = (l.tenant, l.phone_hash) AND b.permanent "
        "AND (l.erased_at IS NULL OR b.erased_at >= l.erased_at))"
    )
    return bool(draft.arrived)


async def _wanted(draft: Draft) -> dict[Table, ColumnElement[bool]]:
    """Of the largest tables, only the rows that could change the draft."""
    known = list(await draft.connection.scalars(select(imports.c.id).where(imports.c.state == PUBLISHED)))
    is_later = leads.c.lane_id.in_(select(lanes.c.id).where(lanes.c.import_id.not_in(known)))
    was_rung = exists().where(dials.c.person_id == leads.c.person_id, dialled_for == leads.c.campaign_id)
    wanted: dict[Table, ColumnElement[bool]] = {
        # A row that says no is always held.
        leads: (is_later & leads.c.held_at_import.is_not(None)) | was_rung,
        amendments: amendments.c.import_id.not_in(known),
    }
    if last := await draft.connection.scalar(select(func.max(recordings.c.expires_at))):
        wanted[recordings] = recordings.c.expires_at > last - _LONGEST_CALL
    return wanted


def _as_stored(at: datetime) -> str:
    return f"{at.astimezone(UTC):%Y-%m-%d %H:%M:%S.%f}"
