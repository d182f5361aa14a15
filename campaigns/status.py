"""Where a campaign stands, and why nothing is dialling if nothing is."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import exists, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from campaigns.campaign import Campaign, published_lanes
from campaigns.queue import Idle, look
from campaigns.terms import DIALER_SILENT, WAITING, Phase, State
from storage.campaign_tables import IS_HELD, dialers, dials, leads, outbox
from storage.store import Store

_WHY = {
    "draft": "It has not gone live: `trunkcall campaign start --live` sets it dialling.",
    "paused": "{campaign.note} `trunkcall campaign resume` goes on.",
    "stopped": "`trunkcall campaign start --live` starts it again.",
    "no_dialer": "No dialer is running for the pack {campaign.pack}: start `trunkcall serve` with it, "
    "and with TRUNKCALL_SIP_TRUNK set or Asterisk connected.",
    "bot_full": "The bot has no room for another call.",
    "at_once": "All {campaign.at_once} of its lines are in use.",
    "pacing": "Dialling, at up to {campaign.per_second:g} a second.",
    "dialling": "Dialling.",
    "not_due": "No lead is due until {until}.",
    "none_waiting": "No lead is waiting.",
    "holiday": "It is a holiday where the leads are, until {until}.",
    "closed_day": "The policy allows no calls today, until {until}.",
    "outside_hours": "It is outside calling hours where the leads are, until {until}.",
    "quiet_hours": "It is quiet hours where the leads are, until {until}.",
}


@dataclass(frozen=True)
class Status:
    campaign: str
    state: Phase
    reason: str
    why: str
    until: datetime | None
    leads: dict[str, int]  # by state
    held: dict[str, int]  # by the gate's reason
    unposted: int  # outcomes that the webhook has yet to accept

    @property
    def finished(self) -> int:
        """Leads that no dial is planned for."""
        return sum(count for state, count in self.leads.items() if state not in (*WAITING, State.DIALLING))


async def status(store: Store, campaign: Campaign) -> Status:
    # A join would start from the campaign's dials, which are far more than the posts that wait.
    is_ours = exists().where(dials.c.id == outbox.c.dial_id, dials.c.campaign_id == campaign.id)
    unposted = select(func.count()).select_from(outbox).where(is_ours)
    async with store.database.read() as connection:
        by_state, held = await _lead_counts(connection, campaign)
        idle = await _idle(connection, store, campaign)
        waiting = (await connection.execute(unposted)).scalar_one()
    until = idle.until and f"{idle.until.astimezone(campaign.policy.zones[0]):%a %d %b %H:%M %Z}"
    return Status(
        campaign.name,
        campaign.state,
        idle.reason,
        _WHY[idle.reason].format(campaign=campaign, until=until),
        idle.until,
        {state: by_state[state] for state in State if by_state[state]},
        dict(held.most_common()),
        waiting,
    )


async def _lead_counts(connection: AsyncConnection, campaign: Campaign) -> tuple[Counter[str], Counter[str]]:
    """By state, and the held ones by reason. An index's range is counted in half the time of a group."""
    of_lanes = leads.c.lane_id.in_(published_lanes(campaign))
    states = [state for state in State if state is not State.HELD]
    counted = (select(func.count()).where(of_lanes, leads.c.state == one).scalar_subquery() for one in states)
    by_state = Counter[str](
        dict(zip(states, (await connection.execute(select(*counted))).one(), strict=True))
    )
    reasons = (
        select(leads.c.reason, func.count())
        .where(of_lanes, IS_HELD)
        .group_by(leads.c.lane_id, leads.c.reason)
    )
    held = Counter[str]()
    for reason, count in await connection.execute(reasons):
        held[reason or ""] += count
    return by_state + Counter({State.HELD: held.total()}), held


async def dialers_full(connection: AsyncConnection, store: Store, pack: str) -> list[bool]:
    """Of each dialer that is running for the pack."""
    alive = select(dialers.c.full).where(
        dialers.c.tenant == store.tenant,
        dialers.c.pack == pack,
        dialers.c.alive_at > store.clock() - DIALER_SILENT,
    )
    return list(await connection.scalars(alive))


async def _idle(connection: AsyncConnection, store: Store, campaign: Campaign) -> Idle:
    now = store.clock()
    found = await look(connection, campaign, now)
    full = await dialers_full(connection, store, campaign.pack)
    if campaign.state is Phase.LIVE and not full:
        return Idle("no_dialer")
    return found if isinstance(found, Idle) else Idle("bot_full" if all(full) else "dialling")
