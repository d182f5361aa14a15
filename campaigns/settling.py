"""Closes a dial: its disposition, the lead's next step, the trunk's health and the webhook, all at once."""

from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

import structlog
from sqlalchemy import Row, exists, or_, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from campaigns import dossiers, gate, outbox, reminders
from campaigns.campaign import Campaign, locked
from campaigns.claims import MOVE_LEAD
from campaigns.dispositions import FAULT_LIMIT, Next, Result, fault_weight, next_step
from campaigns.dossier import Dossier, PastDial
from campaigns.terms import ANSWERED, HUNG_UP, NO_TRY, UNKNOWN, Phase, State
from storage import audit, campaign_tables, tallies
from storage.campaign_tables import campaigns, dials
from storage.people import is_kept
from storage.store import Store
from storage.tables import appointments, call_backs, calls, enquiries

log = structlog.get_logger()

_AFTER_A_FAULT = timedelta(seconds=1)  # so that a moment's outage does not pause the campaign


async def settle(store: Store, dial_id: str, result: Result, *, posting: bool) -> None:
    """The first result stands. With `posting`, it is also queued for the webhook."""
    async with store.database.write() as connection:
        dial = (await connection.execute(select(dials).where(dials.c.id == dial_id))).one()
        campaign, now = await locked(connection, dial.campaign_id), store.clock()
        is_erased = not await is_kept(connection, dial.person_id)
        if result.network in (ANSWERED, UNKNOWN) and result.talk is None:
            result = await _as_the_call_left_it(connection, dial) or result
        this = update(dials).where(dials.c.id == dial_id)
        ending = {"ringing": None, "leased_until": None, "ended_at": now}
        ending |= {name: getattr(result, name) for name in ("network", "talk", "call_id", "stage")}
        if not (await connection.execute(this.where(dials.c.ended_at.is_(None)), ending)).rowcount:
            return
        day = gate.today(campaign.policy, dial.started_at)
        await tallies.count(
            connection, store.keyring, [tallies.Mark("dial", result.network)], campaign.id, day
        )
        step, slots = Next(State.HELD, "erased"), None
        if not is_erased:
            person, dossier = (await dossiers.load(connection, store, [dial.person_id]))[dial.person_id]
            own = await _tries(connection, dial, dossier)
            step = next_step(result, own, await _is_promised(connection, result), campaign.policy, now)
            if step.at and dossier.blocked and not dossier.on_a_call:
                step = Next(State.HELD, "blocked")
            elif step.at and step.state is not State.REMINDER:
                at = gate.first_chance(dossier, campaign.attempt(step.state), campaign.policy, step.at)
                step = replace(step, at=at)
            slots = person.encrypt(dict(result.slots), dials.c.slots, dial_id) if result.slots else None
            await _judge_trunk(connection, store, campaign, result, fault_weight(own))
            if posting:
                await outbox.add(connection, person, dial, campaign, dossier, result, step, now)
        await connection.execute(this, {"next": step.state, "next_at": step.at, "slots": slots})
        if dial.kind != State.REMINDER:
            move = {"state": step.state, "reason": step.reason, "due_at": step.at}
            await connection.execute(MOVE_LEAD, {"person": dial.person_id, "campaign": campaign.id, **move})
        elif await _agreed_at(connection, dial):
            await reminders.move(connection, dial.person_id, step.at)


async def recover(store: Store, *, posting: bool) -> None:
    """Settle the dials of dialers that died. Each may have rung, so it counts."""
    lapsed = select(dials.c.id).where(dials.c.tenant == store.tenant, dials.c.leased_until < store.clock())
    async with store.database.read() as connection:
        dial_ids = list(await connection.scalars(lapsed))
    for dial_id in dial_ids:
        log.warning("dial recovered", dial=dial_id)
        await settle(store, dial_id, Result(UNKNOWN), posting=posting)


async def _tries(connection: AsyncConnection, dial: Row[Any], dossier: Dossier) -> list[PastDial]:
    """The dials of this lead or of this reminder, ending with this one."""
    own = [one for one in dossier.dials if one.campaign_id == dial.campaign_id]
    if dial.kind != State.REMINDER:
        return [one for one in own if one.kind is not State.REMINDER]
    since = await _agreed_at(connection, dial) or dial.started_at
    return [one for one in own if one.kind is State.REMINDER and one.started_at >= since]


async def _agreed_at(connection: AsyncConnection, dial: Row[Any]) -> datetime | None:
    """None if the reminder that was rung has gone, or made way for a new one."""
    reminder = campaign_tables.reminders.c
    query = select(reminder.agreed_at).where(
        reminder.person_id == dial.person_id, reminder.agreed_at <= dial.started_at
    )
    return (await connection.execute(query)).scalar()


async def _as_the_call_left_it(connection: AsyncConnection, dial: Row[Any]) -> Result | None:
    """Whoever booked a visit or a call-back before the crash must not be sold to again."""
    query = (
        select(calls.c.id, calls.c.outcome, appointments.c.due_at.label("visit"))
        .add_columns(call_backs.c.id.label("request"), call_backs.c.due_at)
        .outerjoin(appointments)
        .outerjoin(call_backs)
        .where(calls.c.person_id == dial.person_id, calls.c.channel == "outbound")
        .where(calls.c.started_at >= dial.started_at)
    )
    if not (call := (await connection.execute(query)).first()):
        return None
    talk = call.outcome or ("converted" if call.visit else "follow_up" if call.request else HUNG_UP)
    return Result(ANSWERED, talk, call.id, call_back_at=call.due_at)


async def _is_promised(connection: AsyncConnection, result: Result) -> bool:
    left = (exists().where(table.c.call_id == result.call_id) for table in (call_backs, enquiries))
    return bool(result.call_id and await connection.scalar(select(or_(*left))))


async def _judge_trunk(
    connection: AsyncConnection, store: Store, campaign: Campaign, result: Result, weight: int | None
) -> None:
    # A crash or a shutdown says nothing of the trunk.
    if (weight is None and not campaign.faults) or (result.network == UNKNOWN and not result.fault):
        return
    faults = 0 if weight is None else campaign.faults + weight
    change: dict[str, int | str | datetime] = {"faults": faults}
    if weight and result.network in NO_TRY:
        change["next_dial_at"] = max(campaign.next_dial_at, store.clock() + _AFTER_A_FAULT)
    if faults >= FAULT_LIMIT and campaign.state is Phase.LIVE:
        note = f"The trunk is failing. {result.fault}".strip()
        change |= {"state": Phase.PAUSED, "note": note}
        await audit.record(
            connection, store, "dialer", "pause", campaign.id, campaign=campaign.name, note=note
        )
        log.error("campaign paused", campaign=campaign.id, network=result.network, reason=result.fault)
    await connection.execute(update(campaigns).where(campaigns.c.id == campaign.id), change)
