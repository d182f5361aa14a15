"""Starts, pauses and stops campaigns. Dialers see each change in the database within a tick."""

import asyncio
from dataclasses import replace

from sqlalchemy import select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from campaigns import dossiers, gate
from campaigns.campaign import Campaign, Options, locked, named
from campaigns.claims import MOVE_LEAD, Refused, note_refusals
from campaigns.review import review
from campaigns.terms import CampaignError, Phase, State
from storage import audit, people
from storage.campaign_tables import campaigns, leads
from storage.store import Store

# From which phases each action may be taken, and to which it leads.
_ACTIONS = {
    "start": ((Phase.DRAFT, Phase.LIVE, Phase.PAUSED, Phase.STOPPED), Phase.LIVE),
    "resume": ((Phase.LIVE, Phase.PAUSED), Phase.LIVE),
    "pause": ((Phase.LIVE, Phase.PAUSED), Phase.PAUSED),
    "stop": (tuple(Phase), Phase.STOPPED),
    "change": (tuple(Phase), None),
}
_HOLDING_NOBODY = {"hours", "retries"}  # parts of a policy that only make a lead wait


async def steer(store: Store, name: str, action: str, by: str, options: Options | None = None) -> Campaign:
    """Going live reads the policy file afresh. Calls in progress are left to finish."""
    before, (allowed, phase) = await named(store, name), _ACTIONS[action]
    note = f"Paused by {by}." if phase is Phase.PAUSED else ""
    change = {"state": phase, "faults": 0, "note": note} if phase else {}
    if sets_terms := phase in (Phase.LIVE, None):
        options = options or Options()
        policy, narrowing = options.policy or before.policy_source, options.narrowing or before.narrowing
        options = replace(options, policy=policy, narrowing=narrowing)
        change |= await asyncio.to_thread(options.columns)
    async with store.database.write() as connection:
        if (state := (await locked(connection, before.id)).state) not in allowed:
            raise CampaignError(f"{name} is {state}: `trunkcall campaign start --live` sets it dialling.")
        await connection.execute(update(campaigns).where(campaigns.c.id == before.id), change)
        after, details = await locked(connection, before.id), {}
        if after.state is Phase.LIVE or (sets_terms and after.caller_id):
            check_caller_id(after)
        if sets_terms:
            details = {key: getattr(after, key) for key in ("caller_id", "at_once", "per_second", "ring_s")}
            details |= {
                "policy_version": after.policy.version,
                "policy": after.policy.model_dump(mode="json"),
            }
        await audit.record(connection, store, by, action, after.id, campaign=name, **details)
    if after.policy.model_dump(exclude=_HOLDING_NOBODY) != before.policy.model_dump(exclude=_HOLDING_NOBODY):
        held = select(leads.c.person_id).where(leads.c.campaign_id == after.id, leads.c.state == State.HELD)
        async with store.database.read() as connection:
            person_ids = list(await connection.scalars(held))
        await review(store, person_ids)
    return after


async def pause_all(store: Store, by: str) -> list[str]:
    """Returns the names of those that were live."""
    live = update(campaigns).where(campaigns.c.tenant == store.tenant, campaigns.c.state == Phase.LIVE)
    change = {"state": Phase.PAUSED, "faults": 0, "note": f"All dialling was stopped by {by}."}
    async with store.database.write() as connection:
        paused = list(await connection.execute(live.values(change).returning(*campaigns.c["id", "name"])))
        for campaign_id, name in paused:
            await audit.record(connection, store, by, "pause", campaign_id, campaign=name, everything=True)
    return sorted(name for _, name in paused)


def check_caller_id(campaign: Campaign) -> None:
    rule = campaign.policy.caller_id
    if not rule.pattern.fullmatch(campaign.caller_id):
        fault = (
            f"does not allow the caller id {campaign.caller_id}"
            if campaign.caller_id
            else "needs a caller id"
        )
        raise CampaignError(
            f"The policy {campaign.policy.name} {fault}: give --caller-id with a number like {rule.example}."
        )


async def ask_for_call(store: Store, name: str, phone: str, by: str) -> gate.Refusal | None:
    """Put one lead ahead of the others, unless the gate refuses. The gate is asked again at the dial."""
    campaign_id = (await named(store, name)).id
    async with store.database.write() as connection:
        await store.keyring.hold(connection)
        campaign, now = await locked(connection, campaign_id), store.clock()
        check_live(campaign)
        person_id = person.id if (person := await people.find(connection, store.keyring, phone)) else ""
        own = select(leads.c.id).where(leads.c.person_id == person_id, leads.c.campaign_id == campaign.id)
        if await connection.scalar(own.with_for_update(key_share=True)) is None:
            raise CampaignError(f"{name} has no lead with that number: import it, with its consent.")
        _, dossier = (await dossiers.load(connection, store, [person_id]))[person_id]
        refusal = gate.refusal(dossier, campaign.attempt(State.ASKED), campaign.policy, now)
        await note_asked(connection, store, campaign, person_id, refusal, by)
        return refusal


def check_live(campaign: Campaign) -> None:
    if campaign.state is not Phase.LIVE:
        raise CampaignError(f"{campaign.name} is {campaign.state}: only a live campaign can ring a number.")


async def note_asked(
    connection: AsyncConnection,
    store: Store,
    campaign: Campaign,
    person_id: str | None,
    refusal: gate.Refusal | None,
    by: str,
) -> None:
    """Put the lead first, or store why not."""
    own = select(leads.c.state).where(leads.c.person_id == person_id, leads.c.campaign_id == campaign.id)
    if refusal:
        refused = [Refused(person_id, campaign.id, refusal)] if person_id else []
        await note_refusals(connection, store, refused, store.clock())
    elif await connection.scalar(own) == State.CALL_BACK:
        raise CampaignError("That lead has agreed a time for a call-back: wait for it.")
    else:
        move = {"state": State.ASKED, "reason": None, "due_at": store.clock()}
        await connection.execute(MOVE_LEAD, {"person": person_id, "campaign": campaign.id, **move})
    details = {"campaign": campaign.name, "refused": refusal and refusal.reason}
    await audit.record(connection, store, by, "call", person_id, **details)
