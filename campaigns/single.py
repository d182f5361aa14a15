"""One call to a number that need be in no list, and test calls."""

from dataclasses import asdict
from datetime import date

from sqlalchemy import insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from campaigns import dossiers, gate
from campaigns.campaign import Campaign, Options, create, find, locked
from campaigns.dossier import Dossier, Listing
from campaigns.importing import Statement
from campaigns.narrowing import Narrowing
from campaigns.sheets import Lead, merged
from campaigns.steering import check_caller_id, check_live, note_asked, steer
from campaigns.terms import PUBLISHED, State
from storage import audit, people
from storage.block_list import is_blocked
from storage.campaign_tables import amendments, imports, lanes, leads
from storage.people import Person
from storage.races import insert_if_new
from storage.store import Store

_TESTS = "Test calls"


async def ring_vouched(
    store: Store, campaign: Campaign, lead: Lead, statement: Statement, by: str
) -> gate.Refusal | None:
    """Refused, it adds no lead, which would be rung later when nobody expects it."""
    statement.check(day := gate.today(campaign.policy, store.clock()))
    lead, keyring = statement.applied(lead, flagged=False), store.keyring
    # A day's single calls are one list, since the dialer looks at every list at every tick.
    list_id = keyring.lookup.digest(f"single calls {campaign.id} {day}").hex()[: len(campaign.id)]
    async with store.database.write() as connection:
        await keyring.hold(connection)
        check_live(campaign := await locked(connection, campaign.id))
        dossier = Dossier(lead.phone, await is_blocked(connection, keyring, lead.phone))
        if person := await people.find(connection, keyring, lead.phone):
            _, dossier = (await dossiers.load(connection, store, [person.id]))[person.id]
        if any(one.campaign_id == campaign.id for one in dossier.listings):
            lead = merged(lead, dossier.lead(campaign.id))
        dossier.listings.append(Listing(lead, campaign.id, list_id, day))
        if not (
            refusal := gate.refusal(dossier, campaign.attempt(State.ASKED), campaign.policy, store.clock())
        ):
            person = person or await people.find_or_add(connection, keyring, lead.phone)
            await _list(connection, store, campaign, person, dossier, day)
            stated = {"campaign": campaign.name, "list": list_id, **asdict(statement)}
            await audit.record(connection, store, by, "statement", person.id, **stated)
        await note_asked(connection, store, campaign, person.id if person else None, refusal, by)
        return refusal


async def ring_test(store: Store, like: Campaign, lead: Lead, by: str) -> gate.Refusal | None:
    """In a campaign of its own, so that `like` need not be live and its results leave the test out."""
    check_caller_id(like)
    name, today = f"{_TESTS} - {like.pack}", gate.today(like.policy, store.clock())
    options = Options(like.policy_source, like.caller_id, ring_s=like.ring_s, narrowing=Narrowing(tries=1))
    if not await find(store, name):
        await create(store, store.keyring.settings, name, options, by, like.pack)
    tests = await steer(store, name, "start", by, options)
    return await ring_vouched(store, tests, lead, Statement("Agreed to a test call", today, today), by)


async def _list(
    connection: AsyncConnection, store: Store, campaign: Campaign, person: Person, dossier: Dossier, day: date
) -> None:
    """Store the dossier's last listing."""
    lead, _, list_id, _ = dossier.listings[-1]
    ours, theirs = {"tenant": store.tenant}, {"tenant": store.tenant, "person_id": person.id}
    row = {"id": list_id, "campaign_id": campaign.id, "state": PUBLISHED, "started_at": store.clock()}
    await connection.execute(insert_if_new(connection, imports), ours | row | {"listed_on": day})
    own = leads.c.person_id == person.id, leads.c.campaign_id == campaign.id
    if await connection.scalar(select(leads.c.id).where(*own)):
        details = dossiers.sealed(person, lead, amendments.c.details, list_id)
        await connection.execute(insert(amendments), theirs | {"import_id": list_id, "details": details})
        return
    lane = {"import_id": list_id, "zones": " ".join(zone.key for zone in dossier.zones(campaign.policy))}
    lane_id = await connection.scalar(select(lanes.c.id).filter_by(**lane)) or await connection.scalar(
        insert(lanes).values(ours | lane).returning(lanes.c.id)
    )
    place = {"campaign_id": campaign.id, "lane_id": lane_id, "state": State.NEW}
    details = dossiers.sealed(person, lead, leads.c.details, list_id)
    await connection.execute(insert(leads), theirs | place | {"details": details})
