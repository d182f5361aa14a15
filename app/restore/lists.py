"""Campaigns and lead lists go back to the backup. A later list's refusals stay, and so do later dials."""

from sqlalchemy import update

from app.restore.draft import Draft
from campaigns.expiry import keep_objections
from campaigns.terms import PUBLISHED, Phase
from storage.campaign_tables import campaigns

TABLES = {"campaigns", "imports", "lanes", "leads", "amendments"}
"""Their later rows come in for long enough to be read."""

_BATCH = 500
_OF_THE_BACKUP = "tenant IN (SELECT tenant FROM later.ages)"
_NOTE = "Paused by a restore: check its leads, and resume it."


async def follow_dials(draft: Draft) -> None:
    """A lead that has been rung since stands where that left it."""
    await draft.sql(
        "UPDATE leads AS own SET state = l.state, reason = l.reason, due_at = l.due_at FROM later.leads l "
        "WHERE (own.person_id, own.campaign_id) = (l.person_id, l.campaign_id) AND length(own.details) "
        "AND (l.person_id, l.campaign_id) IN (SELECT person_id, campaign_id FROM later.dials "
        " WHERE id NOT IN (SELECT id FROM main.dials WHERE ended_at NOT NULL))"
    )


async def prepare(draft: Draft) -> None:
    """Leave in `later` only the campaigns and imports that the draft lacks, under names that are free."""
    await _remove_imports(draft, f"SELECT id FROM main.imports WHERE state <> '{PUBLISHED}'")
    first_free = (await draft.sql("SELECT coalesce(max(id), 0) FROM main.lanes")).scalar()
    for statement in (
        f"UPDATE campaigns SET state = '{Phase.STOPPED}' WHERE state = '{Phase.LIVE}' "
        f"AND id IN (SELECT id FROM later.campaigns WHERE state = '{Phase.STOPPED}')",
        "DELETE FROM later.campaigns WHERE id IN (SELECT id FROM main.campaigns)",
        f"UPDATE later.campaigns SET state = '{Phase.STOPPED}', note = '' WHERE {_OF_THE_BACKUP}",
        "UPDATE later.campaigns SET name = substr(name, 1, 57) || '-' || substr(id, 1, 6) "
        "WHERE (tenant, name) IN (SELECT tenant, name FROM main.campaigns)",
        f"DELETE FROM later.imports WHERE state <> '{PUBLISHED}' OR id IN (SELECT id FROM main.imports)",
        "DELETE FROM later.lanes WHERE import_id NOT IN (SELECT id FROM later.imports)",
        "DELETE FROM later.leads WHERE lane_id NOT IN (SELECT id FROM later.lanes)",
        "DELETE FROM later.amendments WHERE import_id NOT IN (SELECT id FROM later.imports)",
        f"UPDATE later.lanes SET id = id + {first_free}",
        f"UPDATE later.leads SET lane_id = lane_id + {first_free}",
    ):
        await draft.sql(statement)


async def note_news(draft: Draft) -> None:
    """Before the later rows go in, while they can still be told from the backup's."""
    news = await draft.sql(
        "SELECT tenant, id FROM main.people WHERE (tenant, phone_hash) IN "
        "(SELECT tenant, phone_hash FROM later.blocks WHERE id NOT IN (SELECT id FROM main.blocks)) "
        "UNION SELECT tenant, person_id FROM (SELECT * FROM later.scrubs EXCEPT SELECT * FROM main.scrubs) "
        "UNION SELECT tenant, person_id FROM later.leads WHERE held_at_import NOT NULL "
        "UNION SELECT tenant, person_id FROM later.amendments"
    )
    for tenant, person_id in news:
        draft.to_review[tenant].add(person_id)


async def undo_later(draft: Draft) -> None:
    """A tenant that the backup lacks keeps all it has."""
    for (tenant,) in list(await draft.sql("SELECT tenant FROM later.ages")):
        listed = "SELECT person_id FROM later.leads WHERE tenant = ?1 AND held_at_import NOT NULL"
        found = await draft.sql(
            f"{listed} UNION SELECT person_id FROM later.amendments WHERE tenant = ?1", tenant
        )
        person_ids, store = list(found.scalars()), draft.of_tenant(tenant)
        for first in range(0, len(person_ids), _BATCH):
            await keep_objections(draft.connection, store, person_ids[first : first + _BATCH])
    await _remove_imports(draft, f"SELECT id FROM later.imports WHERE {_OF_THE_BACKUP}")
    unused = (
        f"SELECT id FROM later.campaigns WHERE {_OF_THE_BACKUP} "
        "EXCEPT SELECT campaign_id FROM main.dials EXCEPT SELECT campaign_id FROM main.reminders"
    )
    await draft.sql(f"DELETE FROM main.refusals WHERE campaign_id IN ({unused})")
    await draft.sql(f"DELETE FROM main.campaigns WHERE id IN ({unused})")


async def pause(draft: Draft) -> list[str]:
    """Returns the names of those that were live."""
    live = update(campaigns).where(campaigns.c.state == Phase.LIVE).returning(campaigns.c.name)
    return sorted(await draft.connection.scalars(live.values(state=Phase.PAUSED, note=_NOTE, faults=0)))


async def _remove_imports(draft: Draft, ids: str) -> None:
    await draft.sql(
        f"DELETE FROM main.leads WHERE lane_id IN (SELECT id FROM main.lanes WHERE import_id IN ({ids}))"
    )
    for table, column in (("amendments", "import_id"), ("lanes", "import_id"), ("imports", "id")):
        await draft.sql(f"DELETE FROM main.{table} WHERE {column} IN ({ids})")
