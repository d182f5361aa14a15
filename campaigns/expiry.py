"""Removes leads that nothing has happened to for a year. A refusal in one outlives it."""

from collections.abc import Collection
from datetime import timedelta
from functools import partial

from sqlalchemy import ColumnElement, delete, exists, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from campaigns import dossiers
from campaigns.terms import STAGING, WAITING, Phase, State
from storage.campaign_tables import (
    amendments,
    campaigns,
    dialled_for,
    dials,
    imports,
    lanes,
    leads,
    objections,
)
from storage.retention import Expiry
from storage.store import Store

LEADS_KEPT = timedelta(days=365)  # after the last import or dial
_LONGEST_IMPORT = timedelta(days=1)
_BATCH = 50


def old_leads(store: Store) -> Expiry:
    now, lead = store.clock(), leads.c
    old = now - LEADS_KEPT
    live = select(campaigns.c.id).where(campaigns.c.state == Phase.LIVE)
    importing = select(imports.c.campaign_id).where(
        imports.c.state == STAGING, imports.c.started_at > now - _LONGEST_IMPORT
    )
    amended = exists().where(
        amendments.c.person_id == lead.person_id,
        imports.c.id == amendments.c.import_id,
        imports.c.campaign_id == lead.campaign_id,
        imports.c.started_at > old,
    )
    dialled = exists().where(
        dials.c.person_id == lead.person_id, dialled_for == lead.campaign_id, dials.c.started_at > old
    )
    is_old = lead.lane_id.in_(select(lanes.c.id).join(imports).where(imports.c.started_at <= old))
    is_queued = lead.state.in_([*WAITING, State.DIALLING]) & lead.campaign_id.in_(live)
    due = is_old & ~amended & ~dialled & ~is_queued & lead.campaign_id.not_in(importing)
    return Expiry("leads", leads, due, partial(_remove, store), _BATCH)


async def keep_objections(connection: AsyncConnection, store: Store, person_ids: Collection[str]) -> None:
    """Before some of their leads are removed."""
    for person, dossier in (await dossiers.load(connection, store, person_ids)).values():
        if dossier.is_flagged or dossier.last_refusal:
            await connection.execute(delete(objections).where(objections.c.person_id == person.id))
            row = {"person_id": person.id, "tenant": person.tenant, "on_dnd": dossier.is_flagged}
            await connection.execute(insert(objections), row | {"refused_on": dossier.last_refusal})


async def _remove(store: Store, connection: AsyncConnection, due: ColumnElement[bool]) -> int:
    rows = list(await connection.execute(select(*leads.c["id", "person_id", "campaign_id"]).where(due)))
    await keep_objections(connection, store, {row.person_id for row in rows})
    for campaign_id in {row.campaign_id for row in rows}:
        await connection.execute(
            delete(amendments).where(
                amendments.c.person_id.in_([row.person_id for row in rows if row.campaign_id == campaign_id]),
                amendments.c.import_id.in_(select(imports.c.id).where(imports.c.campaign_id == campaign_id)),
            )
        )
    return (await connection.execute(delete(leads).where(leads.c.id.in_([row.id for row in rows])))).rowcount
