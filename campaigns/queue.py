"""Which of a campaign's leads are next, or why none is. It reads a few index entries for each lane."""

from dataclasses import dataclass
from datetime import datetime
from zoneinfo import ZoneInfo

from sqlalchemy import bindparam, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from campaigns.campaign import Campaign
from campaigns.hours import Window
from campaigns.terms import PUBLISHED, WAITING, Phase, State
from storage.campaign_tables import dials, imports, lanes, leads, reminders

_OPEN_DIALS = select(func.count()).where(dials.c.campaign_id == bindparam("id"), dials.c.ended_at.is_(None))
_FIRST_REMINDER = select(func.min(reminders.c.due_at)).where(reminders.c.campaign_id == bindparam("id"))
_FIRST_DUE = [
    select(func.min(leads.c.due_at))
    .where(leads.c.lane_id == lanes.c.id, leads.c.state == state)
    .scalar_subquery()
    for state in WAITING
]
_LANES = (
    select(lanes.c.id, lanes.c.zones, *_FIRST_DUE)
    .join(imports)
    .where(imports.c.campaign_id == bindparam("id"), imports.c.state == PUBLISHED)
)


@dataclass(frozen=True)
class Ready:
    lane_id: int | None  # a reminder has none
    state: State


@dataclass(frozen=True)
class Idle:
    reason: str
    until: datetime | None = None


async def held_back(connection: AsyncConnection, campaign: Campaign, now: datetime) -> Idle | None:
    """What keeps the whole campaign from dialling."""
    if campaign.state is not Phase.LIVE:
        return Idle(campaign.state)
    if campaign.next_dial_at > now:
        return Idle("pacing", campaign.next_dial_at)
    if (await connection.execute(_OPEN_DIALS, {"id": campaign.id})).scalar_one() >= campaign.at_once:
        return Idle("at_once")
    return None


async def look(connection: AsyncConnection, campaign: Campaign, now: datetime) -> Ready | Idle:
    """Only a forecast, which takes no lock: the gate decides when a lead is claimed."""
    if idle := await held_back(connection, campaign, now):
        return idle
    ready, waits = [], []
    if reminder_at := await connection.scalar(_FIRST_REMINDER, {"id": campaign.id}):
        if reminder_at <= now:
            return Ready(None, State.REMINDER)
        waits.append((reminder_at, "not_due"))
    for lane_id, names, *dues in await connection.execute(_LANES, {"id": campaign.id}):
        zones = [ZoneInfo(name) for name in names.split()]
        for rank, (state, due_at) in enumerate(zip(WAITING, dues, strict=True)):
            window = Window(campaign.policy, zones, campaign.ring_s, state is State.CALL_BACK)
            if due_at and due_at > now:
                waits.append((due_at, "not_due"))
            elif due_at and not (closed := window.closed(now)):
                ready.append((rank, due_at, lane_id))
            elif due_at and closed and (opens := window.opens(now)):
                waits.append((opens, closed))
    if ready:
        rank, _, lane_id = min(ready)
        return Ready(lane_id, WAITING[rank])
    until, reason = min(waits, default=(None, "none_waiting"))
    return Idle(reason, until)
