"""The one way to a dial: a transaction that locks a lead, asks the gate and writes down its answer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import bindparam, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from agent.turn import SlotValues
from campaigns import dossiers, gate, reminders
from campaigns.campaign import Campaign, locked
from campaigns.dossier import Dossier
from campaigns.queue import Ready, held_back
from campaigns.terms import State
from storage import campaign_tables, grounds
from storage.campaign_tables import campaigns, dialled_for, dials, leads, refusals
from storage.people import Person
from storage.store import Store
from storage.tables import new_id, people

# How long after its last sign of life a dial is taken for the remains of a crash.
LEASE_S = 60.0
# The first is usually allowed. More would clear a run of refusals sooner, and hold up the audio meanwhile.
_CANDIDATES = (1, 16)

# The person is locked too, as another campaign may have the same number.
_NEXT = (
    select(leads.c.person_id)
    .join(people)
    .where(leads.c.lane_id == bindparam("lane"), leads.c.state == bindparam("state"))
    .where(leads.c.due_at <= bindparam("now"))
    .order_by(leads.c.due_at, leads.c.id)
    .limit(bindparam("limit"))
    .with_for_update(skip_locked=True, key_share=True)
)
MOVE_LEAD = update(leads).where(
    leads.c.person_id == bindparam("person"), leads.c.campaign_id == bindparam("campaign")
)
_REMINDERS = campaign_tables.reminders
_NEXT_REMINDER = (
    select(_REMINDERS)
    .join(people)
    .where(_REMINDERS.c.campaign_id == bindparam("campaign"), _REMINDERS.c.due_at <= bindparam("now"))
    .order_by(_REMINDERS.c.due_at)
    .limit(1)
    .with_for_update(skip_locked=True, key_share=True)
)
_PACE = update(campaigns).where(campaigns.c.id == bindparam("campaign"))
_ADD_DIAL = insert(dials)


@dataclass(frozen=True)
class Dial:
    id: str
    campaign: Campaign
    phone: str
    lead: Mapping[str, str]
    is_call_back: bool
    slots: SlotValues


@dataclass(frozen=True)
class Refused:
    person_id: str
    campaign_id: str
    refusal: gate.Refusal


async def claim(store: Store, campaign_id: str, ready: Ready) -> Dial | None:
    """The dial is on the disk before it is placed, so it counts whatever happens next."""
    async with store.database.write() as connection:
        campaign, now = await locked(connection, campaign_id), store.clock()
        # Asked again here, as the lock may have been waited for through an outage.
        if store.doubts or await held_back(connection, campaign, now):
            return None
        if ready.state is State.REMINDER:
            return await _remind(connection, store, campaign, now)
        for limit in _CANDIDATES:
            due = {"lane": ready.lane_id, "state": ready.state, "now": now, "limit": limit}
            person_ids = list(await connection.scalars(_NEXT, due))
            if dial := await _first_allowed(connection, store, campaign, person_ids, ready.state, now):
                return dial
    return None


async def _first_allowed(
    connection: AsyncConnection,
    store: Store,
    campaign: Campaign,
    person_ids: list[str],
    kind: State,
    now: datetime,
) -> Dial | None:
    known, attempt = await dossiers.load(connection, store, person_ids), campaign.attempt(kind)
    dial, refused = None, []
    for person_id in person_ids:
        if person_id not in known:
            refused.append(Refused(person_id, campaign.id, gate.Refusal("erased")))
            continue
        person, dossier = known[person_id]
        if not (refusal := gate.refusal(dossier, attempt, campaign.policy, now)):
            dial = await _ring_lead(connection, store, campaign, person, dossier, kind, now)
            break
        until = refusal.until and gate.first_chance(dossier, attempt, campaign.policy, refusal.until)
        refused.append(Refused(person_id, campaign.id, gate.Refusal(refusal.reason, until)))
    await note_refusals(connection, store, refused, now)
    await set_aside(connection, refused, kind)
    return dial


async def note_refusals(
    connection: AsyncConnection, store: Store, refused: Sequence[Refused], now: datetime
) -> None:
    if refused:
        shared = {"tenant": store.tenant, "at": now}
        rows = [
            {**shared, "person_id": one.person_id, "campaign_id": one.campaign_id, **vars(one.refusal)}
            for one in refused
        ]
        await connection.execute(insert(refusals), rows)


async def set_aside(connection: AsyncConnection, refused: Sequence[Refused], state: State) -> None:
    """Out of the way of other leads: until the refusal lapses, or for as long as nothing changes."""
    if refused:
        moves = [
            {
                "person": one.person_id,
                "campaign": one.campaign_id,
                "state": state if one.refusal.until else State.HELD,
                "reason": one.refusal.reason,
                "due_at": one.refusal.until,
            }
            for one in refused
        ]
        await connection.execute(MOVE_LEAD, moves)


async def _ring_lead(
    connection: AsyncConnection,
    store: Store,
    campaign: Campaign,
    person: Person,
    dossier: Dossier,
    kind: State,
    now: datetime,
) -> Dial:
    is_call_back, lead = kind is State.CALL_BACK, dossier.lead(campaign.id)
    slots = await _earlier_slots(connection, campaign, person) if is_call_back else {}
    evidence = {"consent": dossier.consent(campaign.id), "scrub": dossier.scrub(campaign.id)}
    why = {
        name: f"{one.on}" if one.dated else f"undated, imported {one.on}" for name, one in evidence.items()
    }
    dial_id = await _begin(connection, store, campaign, person.id, dossier, kind, why, now)
    move = {"state": State.DIALLING, "reason": None, "due_at": None}
    await connection.execute(MOVE_LEAD, {"person": person.id, "campaign": campaign.id, **move})
    # A list's column of that name must not turn a sales call into a reminder.
    fields = {name: value for name, value in lead.fields.items() if name != State.REMINDER}
    return Dial(dial_id, campaign, dossier.phone, {**fields, "name": lead.name}, is_call_back, slots)


async def _remind(
    connection: AsyncConnection, store: Store, campaign: Campaign, now: datetime
) -> Dial | None:
    if not (row := (await connection.execute(_NEXT_REMINDER, {"campaign": campaign.id, "now": now})).first()):
        return None
    reminder = await reminders.load(connection, store, row.person_id, row.agreed_at, row.expires_at)
    assert reminder, "an erasure takes the reminder with it"
    if refusal := reminder.refusal(campaign, now):
        await note_refusals(connection, store, [Refused(row.person_id, campaign.id, refusal)], now)
        await reminders.move(connection, row.person_id, refusal.until)
        return None
    dossier, why = (
        reminder.dossier,
        {"consent": f"to a reminder, {gate.today(campaign.policy, row.agreed_at)}"},
    )
    dial_id = await _begin(connection, store, campaign, row.person_id, dossier, State.REMINDER, why, now)
    await reminders.move(connection, row.person_id, row.expires_at)  # until the dial is settled
    name = dossier.listings[-1].lead.name if dossier.listings else ""
    return Dial(dial_id, campaign, dossier.phone, {"name": name, "reminder": reminder.visit or ""}, False, {})


async def _begin(
    connection: AsyncConnection,
    store: Store,
    campaign: Campaign,
    person_id: str,
    dossier: Dossier,
    kind: State,
    why: Mapping[str, str],
    now: datetime,
) -> str:
    dial_id, zones = new_id(), dossier.zones(campaign.policy)
    local = ", ".join(f"{now.astimezone(zone):%a %H:%M} {zone.key}" for zone in zones)
    await connection.execute(
        _ADD_DIAL,
        {
            "id": dial_id,
            "tenant": store.tenant,
            "person_id": person_id,
            "campaign_id": campaign.id,
            "ringing": person_id,
            "kind": kind,
            "caller_id": campaign.caller_id,
            "policy_version": campaign.policy.version,
            "grounds": grounds.sealed(store.keyring, dial_id, {**why, "local time": local}),
            "started_at": now,
            "leased_until": now + timedelta(seconds=campaign.ring_s + LEASE_S),
        },
    )
    next_dial_at = now + timedelta(seconds=1 / campaign.per_second)
    await connection.execute(_PACE, {"campaign": campaign.id, "next_dial_at": next_dial_at})
    return dial_id


async def _earlier_slots(connection: AsyncConnection, campaign: Campaign, person: Person) -> SlotValues:
    talks = (
        select(dials.c.id, dials.c.slots)
        .where(dials.c.person_id == person.id, dialled_for == campaign.id, dials.c.slots != b"")
        .order_by(dials.c.started_at.desc())
    )
    last = (await connection.execute(talks)).first()
    return dict(person.decrypt(last.slots, dials.c.slots, last.id)) if last else {}
