"""Reads dossiers from the database, many at a time, and gives a lead the form that it is stored in."""

from collections.abc import Collection
from datetime import date, time
from typing import Any

from sqlalchemy import Column, bindparam, exists, literal, or_, select, union_all
from sqlalchemy.ext.asyncio import AsyncConnection

from campaigns.dossier import Dossier, Listing, PastDial, PastTalk, Scrub
from campaigns.sheets import Lead
from campaigns.terms import MACHINES, PUBLISHED, State
from storage.calls import ABANDONED_AFTER
from storage.campaign_tables import amendments, dials, imports, lanes, leads, objections, scrubs
from storage.memory_tables import profiles
from storage.people import Person, unlock
from storage.profiles import current as current_profile
from storage.store import Store
from storage.tables import blocks, calls, people

_IDS = bindparam("ids", expanding=True, type_=people.c.id.type)
_BLOCKED = exists().where(blocks.c.tenant == people.c.tenant, blocks.c.phone_hash == people.c.phone_hash)
_PEOPLE = (
    select(people.c.id, people.c.key, people.c.phone, _BLOCKED.label("blocked"))
    .add_columns(objections.c.on_dnd, objections.c.refused_on, scrubs.c.scrubbed_on, scrubs.c.listed)
    .add_columns(exists().where(profiles.c.person_id == people.c.id).label("has_profile"))
    .select_from(people.outerjoin(scrubs).outerjoin(objections))
    .where(people.c.id.in_(_IDS), people.c.phone.is_not(None))
)
_SOURCE = imports.c.campaign_id, imports.c.id.label("import_id"), imports.c.started_at, imports.c.listed_on
_SEEN = or_(imports.c.state == PUBLISHED, imports.c.id == bindparam("staging"))
_LISTINGS = union_all(
    select(leads.c.person_id, leads.c.details, literal(False).label("amends"), *_SOURCE)
    .select_from(leads.join(lanes).join(imports))
    .where(leads.c.person_id.in_(_IDS), _SEEN, leads.c.details != b""),
    select(amendments.c.person_id, amendments.c.details, literal(True), *_SOURCE)
    .join(imports)
    .where(amendments.c.person_id.in_(_IDS), _SEEN),
)
_DIALS = (
    select(*dials.c["person_id", "campaign_id", "kind", "started_at", "ended_at", "network", "talk"])
    .where(dials.c.person_id.in_(_IDS))
    .order_by(dials.c.started_at)
)
_CALLS = select(*calls.c["person_id", "alive_at", "ended_at", "outcome"]).where(calls.c.person_id.in_(_IDS))


async def load(
    connection: AsyncConnection, store: Store, person_ids: Collection[str], staging: str = ""
) -> dict[str, tuple[Person, Dossier]]:
    """An erased person is left out. `staging` names an unpublished import whose rows are to count."""
    ids, found = {"ids": list(person_ids)}, dict[str, tuple[Person, Dossier]]()
    if not person_ids:
        return found
    for row in await connection.execute(_PEOPLE, ids):
        if row.id not in found:
            person = unlock(store.keyring, row.id, row.key)
            dossier = Dossier(person.decrypt(row.phone, people.c.phone, row.id), row.blocked)
            dossier.on_dnd, dossier.refused_on = bool(row.on_dnd), row.refused_on
            dossier.zone = (await current_profile(connection, person)).zone if row.has_profile else None
            found[row.id] = person, dossier
        if row.scrubbed_on:
            found[row.id][1].scrubs.append(Scrub(row.scrubbed_on, row.listed))
    ids = {"ids": list(found)}
    listings = await connection.execute(_LISTINGS, {**ids, "staging": staging})
    for row in sorted(listings, key=lambda row: row.started_at):
        person, dossier = found[row.person_id]
        column = amendments.c.details if row.amends else leads.c.details
        lead = _unpacked(dossier.phone, person.decrypt(row.details, column, row.import_id))
        dossier.listings.append(Listing(lead, row.campaign_id, row.import_id, row.listed_on))
    for person_id, campaign_id, kind, *rest in await connection.execute(_DIALS, ids):
        dossier, dial = found[person_id][1], PastDial(campaign_id, State(kind), *rest)
        dossier.dials.append(dial)
        dossier.on_a_call |= dial.ended_at is None
        if dial.ended_at and dial.talk and dial.talk not in MACHINES:
            dossier.talks.append(PastTalk(dial.ended_at, dial.talk))
    # Calls that the person made count too.
    for row in await connection.execute(_CALLS, ids):
        dossier = found[row.person_id][1]
        if row.ended_at:
            dossier.talks.append(PastTalk(row.ended_at, row.outcome))
        else:
            dossier.on_a_call |= store.clock() - row.alive_at <= ABANDONED_AFTER
    return found


def sealed(person: Person, lead: Lead, column: Column[bytes], import_id: str) -> bytes:
    return person.encrypt(_packed(lead), column, import_id)


def _packed(lead: Lead) -> list[Any]:
    """A list, as names would double the size of the largest table."""
    days = [day and day.isoformat() for day in (lead.consent_on, lead.consent_until, lead.scrubbed_on)]
    quiet = lead.quiet_hours and [clock.isoformat() for clock in lead.quiet_hours]
    plain = lead.row, lead.name, lead.full_name, lead.crm_id, lead.amount, lead.rate
    return [plain, lead.consent, lead.dnd, days, lead.zone, quiet, dict(lead.fields)]


def _unpacked(phone: str, packed: list[Any]) -> Lead:
    (row, name, full_name, crm_id, amount, rate), consent, dnd, days, zone, quiet, fields = packed
    consent_on, consent_until, scrubbed_on = (day and date.fromisoformat(day) for day in days)
    hours = quiet and (time.fromisoformat(quiet[0]), time.fromisoformat(quiet[1]))
    return Lead(
        row,
        phone,
        name,
        full_name,
        crm_id,
        amount,
        rate,
        consent,
        consent_on,
        consent_until,
        dnd,
        scrubbed_on,
        zone,
        hours,
        fields,
    )
