"""Copies some of a campaign's leads to a scratch database, with all that the gate knows of their numbers."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import SecretStr
from sqlalchemy import ColumnElement, Table, insert, select, true, update

from campaigns.campaign import Campaign, published_lanes
from campaigns.terms import Phase, State
from config.settings import Settings
from storage.campaign_tables import amendments, campaigns, dials, imports, lanes, leads, objections, scrubs
from storage.database import open_database
from storage.memory_tables import profiles
from storage.schema import migrate
from storage.store import Store
from storage.tables import appointments, blocks, calls, people, tenants


@asynccontextmanager
async def scratch_copy(
    store: Store, settings: Settings, campaign: Campaign, most: int
) -> AsyncIterator[Settings]:
    """Gives the settings that open it. The rows stay encrypted, and the key is not written beside them."""
    sample = (
        select(leads.c.person_id)
        .where(
            leads.c.lane_id.in_(published_lanes(campaign)),
            leads.c.state != State.DIALLING,
            leads.c.details != b"",
        )
        .order_by(leads.c.id)
        .limit(most)
    )
    with TemporaryDirectory(prefix="trunkcall-rehearsal-") as folder:
        key = SecretStr(store.keyring.master.secret.hex())
        scratch = settings.model_copy(
            update={"data_dir": Path(folder), "database_url": None, "backup_dir": None, "master_key": key}
        )
        async with open_database(scratch) as database:
            await migrate(database)
            async with store.database.read() as source, database.write() as target:
                ids = list(await source.scalars(sample))
                parts: dict[Table, ColumnElement[bool]] = {
                    **dict.fromkeys((tenants, campaigns, imports, lanes), true()),
                    people: people.c.id.in_(ids),
                    **{
                        table: table.c.person_id.in_(ids)
                        for table in (leads, amendments, scrubs, objections, calls, appointments, profiles)
                    },
                    dials: dials.c.person_id.in_(ids) & dials.c.ended_at.is_not(None),
                    blocks: blocks.c.phone_hash.in_(select(people.c.phone_hash).where(people.c.id.in_(ids))),
                }
                for table, wanted in parts.items():
                    found = await source.execute(select(table).where(table.c.tenant == store.tenant, wanted))
                    if rows := [row._asdict() for row in found]:
                        await target.execute(insert(table), rows)
                await target.execute(update(campaigns), {"state": Phase.DRAFT})
        yield scratch
