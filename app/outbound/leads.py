"""A campaign's leads: a page of them, the latest dials, and its reports as files."""

from collections.abc import AsyncGenerator
from datetime import datetime
from pathlib import Path
from typing import Literal

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from app.apart import apart, last_of
from app.desk import Desk
from app.files import File
from app.outbound.campaigns import OneCampaign, PageNumber, campaign_by
from app.outbound.saving import Saving, saved
from campaigns import dossiers, reports
from campaigns.campaign import named, published_lanes
from campaigns.exports import export
from campaigns.terms import State
from config.pack.shape import Shape
from config.settings import Settings
from privacy.phone import masked
from storage.campaign_tables import dials, leads
from storage.store import open_store

_PAGE = 50
_LATEST_DIALS = 10


class WhichLeads(OneCampaign):
    state: State | None = None
    page: PageNumber = 1


class Report(Saving, OneCampaign):
    report: Literal["funnel", "leads", "hot"] = "leads"


class Named(Shape):
    """Of someone who was erased, all three are null."""

    person_id: str | None = None
    name: str | None = None
    number: str | None = None


class Listed(Named):
    state: State
    reason: str | None
    due_at: datetime | None


class Dialled(Named):
    started_at: datetime
    ended_at: datetime | None
    network: str | None
    talk: str | None
    call_id: str | None


class Leads(Shape):
    leads: list[Listed]
    next_page: int | None


class Dials(Shape):
    dials: list[Dialled]


async def list_leads(desk: Desk, asked: WhichLeads) -> Leads:
    """List a campaign's leads, with masked numbers."""
    campaign, lead = await campaign_by(desk, asked.campaign_id), leads.c
    query = select(*lead["person_id", "state", "reason", "due_at"]).where(
        lead.lane_id.in_(published_lanes(campaign))
    )
    if asked.state:
        query = query.where(lead.state == asked.state)
    # In the order of an index, so that nothing is sorted.
    query = query.order_by(*lead["lane_id", "state", "due_at", "id"]).offset(_PAGE * (asked.page - 1))
    async with desk.store.database.read() as connection:
        rows = list(await connection.execute(query.limit(_PAGE + 1)))
        who = await _named(connection, desk, campaign.id, [row.person_id for row in rows])
    listed = [Listed.model_validate(row._asdict() | who[row.person_id]) for row in rows[:_PAGE]]
    return Leads(leads=listed, next_page=asked.page + 1 if rows[_PAGE:] else None)


async def latest_dials(desk: Desk, asked: OneCampaign) -> Dials:
    """List a campaign's dials in progress, and those that ended last."""
    campaign, ended_at = await campaign_by(desk, asked.campaign_id), dials.c.ended_at
    theirs = select(*dials.c["person_id", "started_at", "ended_at", "network", "talk", "call_id"])
    theirs = theirs.where(dials.c.campaign_id == campaign.id).order_by(ended_at.desc()).limit(_LATEST_DIALS)
    async with desk.store.database.read() as connection:
        parts = ended_at.is_(None), ended_at.is_not(None)
        rows = [row for part in parts for row in await connection.execute(theirs.where(part))]
        who = await _named(connection, desk, campaign.id, [row.person_id for row in rows])
    return Dials(dials=[Dialled.model_validate(row._asdict() | who[row.person_id]) for row in rows])


async def export_report(desk: Desk, asked: Report) -> File:
    """Export a row for each lead, the hot leads or the funnel. This is audited."""
    name = (await campaign_by(desk, asked.campaign_id)).name
    return saved(
        desk,
        asked,
        f"{name} {asked.report}",
        lambda path: last_of(apart(_write, desk.settings, name, asked, path, desk.actor)),
    )


async def _write(settings: Settings, name: str, asked: Report, path: Path, by: str) -> AsyncGenerator[None]:
    async with open_store(settings) as store:
        table = await reports.table(store, await named(store, name), asked.report, asked.full_numbers)
        await export(
            store, path, *table, by, campaign=name, report=asked.report, full_numbers=asked.full_numbers
        )
    yield


async def _named(
    connection: AsyncConnection, desk: Desk, campaign_id: str, person_ids: list[str]
) -> dict[str, dict[str, object]]:
    found = {one: Named().model_dump() for one in person_ids}
    for person, dossier in (await dossiers.load(connection, desk.store, person_ids)).values():
        names = [one.lead.full_name for one in dossier.listings if one.campaign_id == campaign_id]
        found[person.id] = {
            "person_id": person.id,
            "name": (names or [""])[-1],
            "number": masked(dossier.phone),
        }
    return found
