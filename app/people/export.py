"""Everything that is held on a person, but for their recall code."""

from dataclasses import asdict, replace
from datetime import datetime
from typing import Annotated, Any, get_args

from phonenumbers import PhoneNumberMatcher
from pydantic import Field
from sqlalchemy import ColumnElement, LargeBinary, Table, select
from sqlalchemy.ext.asyncio import AsyncConnection

from app.desk import Desk
from app.people.finding import find
from app.people.known import Known, Lookup, Remembered, known_of, left_of
from campaigns import dossiers
from campaigns.campaign import all_campaigns
from config.remembered import Purpose
from privacy.phone import masked
from storage import audit, consents, grounds, memories, memory_tables, profiles, tables
from storage.audit import Entry
from storage.campaign_tables import dials, imports, leads, refusals, reminders, scrubs
from storage.consents import Consent
from storage.history import CallSummary, calls_of
from storage.people import Person
from storage.tables import blocks, erasures
from storage.traces import turns_of
from storage.transcripts import Utterance, recorded_calls, transcripts_of
from storage.trial_tables import trial_people

Rows = list[dict[str, Any]]

_OURS = {"tenant", "person_id", "lane_id", "ringing", "leased_until"}  # columns that say nothing of a person


class Export(Known):
    exported_at: datetime
    consent_history: list[Consent] = []
    profile_versions: list[profiles.Version] = []
    calls: Annotated[list[CallSummary], Field(description="With their visits and call-backs.")] = []
    transcripts: Annotated[dict[str, list[Utterance]], Field(description="By call.")] = {}
    traces: Annotated[dict[str, Rows], Field(description="What each turn of each call did.")] = {}
    recordings: Annotated[dict[str, datetime], Field(description="When each call's expires.")] = {}
    listings: Annotated[Rows, Field(description="What each imported list said.")] = []
    leads: Rows = []
    dials: Rows = []
    refusals: Rows = []
    reminders: Rows = []
    scrubs: Rows = []
    blocks: Rows = []
    experiments: Rows = []
    audit: list[Entry] = []
    left_by_erasure: Annotated[dict[str, Rows], Field(description="What `erased` counts.")] = {}


async def export(desk: Desk, asked: Lookup) -> Export:
    """Export everything that is held on a person. This is audited."""
    store = desk.store
    async with store.database.write() as connection:
        subject = phone, person = await find(connection, desk, asked.user_id)
        details = {"report": "person", "full_numbers": asked.full_numbers}
        await audit.record(connection, store, desk.actor, "export", person.id if person else None, **details)
    async with store.database.read() as connection:
        known = await known_of(connection, desk, subject, full_numbers=asked.full_numbers)
        held = dict(known) | {"exported_at": store.clock()}
        if phone:
            held |= await _of_number(connection, desk, store.keyring.lookup.digest(phone))
        if person:
            held |= await _of_calls(connection, desk, person, known.number)
        if person and phone:
            held |= await of_campaigns(connection, desk, person, asked.full_numbers)
    held["erased"] = await left_of(desk, subject)
    held["audit"] = await audit.entries(store, [person.id]) if person else []
    return Export.model_validate(held)


async def blocks_of(connection: AsyncConnection, desk: Desk, phone_hash: bytes) -> Rows:
    return await _rows(
        connection, blocks, (blocks.c.tenant == desk.store.tenant) & (blocks.c.phone_hash == phone_hash)
    )


async def _of_number(connection: AsyncConnection, desk: Desk, phone_hash: bytes) -> dict[str, object]:
    erased = (erasures.c.tenant == desk.store.tenant) & (erasures.c.phone_hash == phone_hash)
    ids = [] if desk.own else list(await connection.scalars(select(erasures.c.person_id).where(erased)))
    left = (memory_tables.consents, tables.calls, dials) if ids else ()
    return {
        "blocks": await blocks_of(connection, desk, phone_hash),
        "left_by_erasure": {one.name: await _rows(connection, one, one.c.person_id.in_(ids)) for one in left},
    }


async def _of_calls(
    connection: AsyncConnection, desk: Desk, person: Person, number: str | None
) -> dict[str, object]:
    now = desk.store.clock()
    # Also what a lapsed consent has left for the next sweep.
    remembered = await memories.of_person(connection, person, get_args(Purpose), now)
    calls = await calls_of(connection, desk.store.keyring, person.id, now)
    return {
        "memories": list(map(Remembered.of, remembered)),
        "consent_history": await consents.history(connection, person.id),
        "profile_versions": await profiles.versions(connection, person),
        "calls": [replace(call, number=number) for call in calls],
        "transcripts": await transcripts_of(connection, person, now),
        "traces": {call.id: await turns_of(connection, person, call.id) for call in calls},
        "experiments": await _rows(connection, trial_people, trial_people.c.person_id == person.id),
        "recordings": await recorded_calls(connection, person, now),
    }


async def of_campaigns(
    connection: AsyncConnection, desk: Desk, person: Person, full_numbers: bool
) -> dict[str, Rows]:
    found = {
        table.name: await _rows(connection, table, table.c.person_id == person.id)
        for table in (leads, dials, refusals, reminders, scrubs)
    }
    sealed = select(dials.c.id, dials.c.grounds, dials.c.slots).where(dials.c.person_id == person.id)
    by_id = {row.id: row for row in await connection.execute(sealed)}
    for dial in found["dials"]:
        row = by_id[dial["id"]]
        dial["grounds"] = grounds.opened(desk.store.keyring, row.id, row.grounds)
        dial["slots"] = person.decrypt(row.slots, dials.c.slots, row.id) if row.slots else {}
    found["listings"] = []
    for _, dossier in (await dossiers.load(connection, desk.store, [person.id])).values():
        for lead, campaign_id, import_id, listed_on in dossier.listings:
            said = asdict(lead) if full_numbers else _masked(asdict(lead), desk.region)
            at = await connection.scalar(select(imports.c.started_at).where(imports.c.id == import_id))
            source = {"campaign_id": campaign_id, "import_id": import_id, "imported_at": at}
            found["listings"].append({**source, "listed_on": listed_on, **said})
    names = {one.id: one.name for one in await all_campaigns(connection, desk.store.tenant)}
    for one in (one for rows in found.values() for one in rows if "campaign_id" in one):
        one["campaign"] = names[one.pop("campaign_id")]
    return found


async def _rows(connection: AsyncConnection, table: Table, theirs: ColumnElement[bool]) -> Rows:
    """What is stored in the clear, oldest first."""
    plain = [one for one in table.c if one.name not in _OURS and not isinstance(one.type, LargeBinary)]
    times = [one for one in plain if one.name in ("at", "started_at", "created_at")]
    return list(
        map(dict, (await connection.execute(select(*plain).where(theirs).order_by(*times))).mappings())
    )


def _masked(value: Any, region: str) -> Any:
    """Any cell of a list can hold a number."""
    if isinstance(value, dict):
        return {name: _masked(cell, region) for name, cell in value.items()}
    for number in PhoneNumberMatcher(value, region) if isinstance(value, str) else ():
        value = value.replace(number.raw_string, masked(number.raw_string))
    return value
