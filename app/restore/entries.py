"""Puts later audit entries on the end of the backup's chain. One that follows from it keeps its link."""

from datetime import UTC, datetime

from app.restore.draft import Draft
from app.restore.rekeying import resealed
from privacy.cipher import Cell, Key
from storage import chain
from storage.backups.sealed import Batch
from storage.campaign_tables import audit

_LATER = (
    "SELECT * FROM (SELECT *, lag(link) OVER (ORDER BY serial) AS previous FROM later.audit "
    "WHERE tenant = ?) WHERE id NOT IN (SELECT id FROM main.audit) ORDER BY serial"
)


async def append_later(draft: Draft, tenant: str, theirs: Key) -> int:
    """Returns how many were left out as altered, since linking them anew would vouch for them."""
    ours, altered, rows = draft.lookups[tenant], 0, []
    link = await chain.head(draft.connection, tenant, ours)
    serial = (
        await draft.sql("SELECT coalesce(max(serial), 0) FROM audit WHERE tenant = ?", tenant)
    ).scalar_one()
    for row in (await draft.sql(_LATER, tenant)).mappings():
        try:
            entry = {**row, "at": datetime.fromisoformat(row["at"]).replace(tzinfo=UTC)}
            is_intact = row["link"] == chain.link(theirs, row["previous"] or chain.START, entry)
        except (AttributeError, TypeError, ValueError):  # SQLite lets any column hold any type
            is_intact = False
        if not is_intact:
            altered += 1
            continue
        entry["serial"] = serial = serial + 1
        if theirs != ours:
            entry["details"] = resealed(
                row["details"], Cell(tenant, audit.name, row["id"], "details"), theirs, ours
            )
        link = chain.link(ours, link, entry)
        rows.append([(entry | {"link": link, "at": row["at"]})[name] for name in audit.c.keys()])  # noqa: SIM118
    if rows:
        await draft.add(Batch(audit.name, audit.c.keys(), rows))
        await chain.set_head(draft.connection, tenant, ours, link)
    return altered
