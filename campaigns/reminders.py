"""Calls that remind a person of their visit. Each goes out under a live campaign's policy and caller id."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from sqlalchemy import delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from campaigns import dossiers, gate
from campaigns.campaign import Campaign, all_campaigns
from campaigns.dossier import Dossier
from campaigns.terms import DIALER_SILENT, CampaignError, Phase, State
from storage import consents
from storage.calls import Call
from storage.campaign_tables import campaigns, dialers, reminders
from storage.people import Person, require_kept
from storage.store import Store
from storage.tables import appointments

_LAST_CHANCE = timedelta(minutes=5)  # before the visit


class NoReminder(CampaignError):
    """It could not be rung, so it must not be promised."""


@dataclass(frozen=True)
class Reminder:
    person: Person
    dossier: Dossier
    about: datetime
    visit: str | None  # its time as the person heard it, unless it has been replaced

    def refusal(self, campaign: Campaign, at: datetime) -> gate.Refusal | None:
        """The gate's, which is final if it lasts until the visit."""
        attempt, latest = campaign.attempt(State.REMINDER), self.about - _LAST_CHANCE
        if not self.visit or at > latest:
            return gate.Refusal("too_late" if self.visit else "visit_replaced")
        refusal = gate.refusal(self.dossier, attempt, campaign.policy, at)
        if refusal and refusal.until:
            until = gate.first_chance(self.dossier, attempt, campaign.policy, refusal.until)
            return gate.Refusal(refusal.reason, until if until <= latest else None)
        return refusal


async def can_remind(store: Store, pack: str) -> bool:
    """Whether a campaign of the pack is live, and a dialer is running for it."""
    query = (
        select(campaigns.c.id)
        .join(dialers, (dialers.c.tenant == campaigns.c.tenant) & (dialers.c.pack == campaigns.c.pack))
        .where(campaigns.c.tenant == store.tenant, campaigns.c.pack == pack, campaigns.c.state == Phase.LIVE)
        .where(dialers.c.alive_at > store.clock() - DIALER_SILENT)
    )
    async with store.database.read() as connection:
        return bool(await connection.scalar(query.limit(1)))


async def add_reminder(
    connection: AsyncConnection, store: Store, person: Person, call: Call, at: datetime, about: datetime
) -> None:
    """In place of any other of theirs. The visit and the consent to `suggestions` must be stored already."""
    await require_kept(connection, person)
    now = store.clock()
    if not (reminder := await load(connection, store, person.id, now, about)):
        raise NoReminder("A caller with no number cannot be reminded.")
    # This call will be over by then.
    dossier = replace(reminder.dossier, on_a_call=False)
    theirs, reason = {one.campaign_id for one in dossier.listings}, "no_live_campaign"
    every = await all_campaigns(connection, store.tenant)
    for campaign in sorted(every, key=lambda one: one.id not in theirs):
        if campaign.state is Phase.LIVE and campaign.pack == call.pack:
            refusal = replace(reminder, dossier=dossier).refusal(campaign, max(at, now))
            if not refusal or refusal.until:
                await drop(connection, person.id)
                row = {"person_id": person.id, "tenant": person.tenant, "campaign_id": campaign.id}
                times = {"agreed_at": now, "due_at": at, "expires_at": about}
                await connection.execute(insert(reminders), row | times)
                return
            reason = refusal.reason
    raise NoReminder(f"The reminder could not be rung before the visit ({reason}).")


async def load(
    connection: AsyncConnection, store: Store, person_id: str, agreed_at: datetime, about: datetime
) -> Reminder | None:
    if not (known := (await dossiers.load(connection, store, [person_id])).get(person_id)):
        return None
    person, dossier = known
    if "suggestions" in await consents.in_force(connection, person_id, store.clock()):
        dossier.reminder_agreed_at = agreed_at
    standing = select(appointments).where(
        appointments.c.person_id == person_id, appointments.c.due_at == about, ~appointments.c.replaced
    )
    row = (await connection.execute(standing)).first()
    visit = person.decrypt(row.details, appointments.c.details, row.call_id)["at"] if row else None
    return Reminder(person, dossier, about, visit)


async def move(connection: AsyncConnection, person_id: str, to: datetime | None) -> None:
    if to:
        await connection.execute(update(reminders).where(reminders.c.person_id == person_id), {"due_at": to})
    else:
        await drop(connection, person_id)


async def drop(connection: AsyncConnection, person_id: str) -> None:
    await connection.execute(delete(reminders).where(reminders.c.person_id == person_id))
