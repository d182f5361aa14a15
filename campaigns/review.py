"""Holds or releases waiting leads when what is known of their numbers changes. The gate has the last word."""

from collections.abc import Sequence

from sqlalchemy import select

from campaigns import dossiers, gate
from campaigns.campaign import all_campaigns
from campaigns.claims import MOVE_LEAD, Refused, note_refusals, set_aside
from campaigns.terms import State
from storage.campaign_tables import leads
from storage.store import Store

_BATCH = 250  # people to a transaction, which an opt-out may have to wait for


async def review(store: Store, person_ids: Sequence[str]) -> None:
    for first in range(0, len(person_ids), _BATCH):
        # A call-back keeps its place, and meets the gate at its time.
        query = select(*leads.c["person_id", "campaign_id", "state", "reason"]).where(
            leads.c.person_id.in_(person_ids[first : first + _BATCH]),
            leads.c.state.in_([State.NEW, State.RETRY, State.HELD]),
        )
        async with store.database.write() as connection:
            await store.keyring.hold(connection)
            rows = list(await connection.execute(query.order_by(leads.c.id).with_for_update(key_share=True)))
            known, now = (
                await dossiers.load(connection, store, {row.person_id for row in rows}),
                store.clock(),
            )
            policies = {one.id: one.policy for one in await all_campaigns(connection, store.tenant)}
            refused, released = [], []
            for person_id, campaign_id, state, was in rows:
                dossier = known[person_id][1] if person_id in known else None
                # With no listing, the lead is one that an import is still staging.
                if not dossier or all(one.campaign_id != campaign_id for one in dossier.listings):
                    continue
                policy = policies[campaign_id]
                reason = gate.standing_refusal(dossier, campaign_id, policy, gate.today(policy, now))
                if reason and (state, was) != (State.HELD, reason):
                    refused.append(Refused(person_id, campaign_id, gate.Refusal(reason)))
                elif not reason and state == State.HELD:
                    tried = any(
                        dial.campaign_id == campaign_id
                        for dial in dossier.rung
                        if dial.kind is not State.REMINDER
                    )
                    move = {"state": State.RETRY if tried else State.NEW, "reason": None, "due_at": now}
                    released.append({"person": person_id, "campaign": campaign_id, **move})
            await note_refusals(connection, store, refused, now)
            await set_aside(connection, refused, State.HELD)
            if released:
                await connection.execute(MOVE_LEAD, released)
        await store.database.give_way()
