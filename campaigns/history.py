"""Everything that happened to one number, in every campaign: the proof that a compliance officer asks for."""

from collections.abc import Iterator, Mapping
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Row, select

from campaigns import dossiers
from campaigns.campaign import all_campaigns
from campaigns.dossier import Dossier, Listing
from storage import audit, grounds, people
from storage.campaign_tables import dials, imports, leads, refusals
from storage.store import Store
from storage.tables import blocks, calls, erasures

HEADINGS = ("at", "campaign", "event", "details")


class Event(NamedTuple):
    at: datetime
    campaign: str
    event: str
    details: str


async def history(store: Store, phone: str) -> list[Event]:
    """Oldest first."""
    phone_hash, dossier = store.keyring.lookup.digest(phone), Dossier(phone)
    async with store.database.read() as connection:
        blocked, erased = [
            list(
                await connection.execute(
                    select(table).where(table.c.tenant == store.tenant, table.c.phone_hash == phone_hash)
                )
            )
            for table in (blocks, erasures)
        ]
        ids = [row.person_id for row in erased]
        if person := await people.find(connection, store.keyring, phone):
            _, dossier = (await dossiers.load(connection, store, [person.id])).get(person.id, (None, dossier))
            ids.append(person.id)
        names = {one.id: one.name for one in await all_campaigns(connection, store.tenant)}
        subjects = [one.import_id for one in dossier.listings]
        times = select(imports.c.id, imports.c.started_at).where(imports.c.id.in_(subjects))
        began = {row.id: row.started_at for row in await connection.execute(times)}
        listed, refused, dialled, talked = [
            list(await connection.execute(select(table).where(table.c.person_id.in_(ids))))
            for table in (leads, refusals, dials, calls)
        ]
    events = [Event(row.created_at, "", "blocked", _blocked_by(row)) for row in blocked]
    events += [Event(row.at, "", "erased", _pairs({"purge_on": row.purge_at.date()})) for row in erased]
    held = {row.campaign_id: row.held_at_import for row in listed}
    for one in dossier.listings:
        events.append(Event(began[one.import_id], names[one.campaign_id], "listed", _listing(one)))
        if reason := held.pop(one.campaign_id, None):
            events.append(Event(began[one.import_id], names[one.campaign_id], "refused", reason))
    for scrub in dossier.scrubs:
        at = datetime.fromisoformat(f"{scrub.on}T00:00Z")
        events.append(Event(at, "", "scrubbed", f"{'on DND' if scrub.listed else 'clear'} on {scrub.on}"))
    for row in refused:
        details = _pairs({"until": row.until})
        events.append(Event(row.at, names[row.campaign_id], "refused", f"{row.reason} {details}".strip()))
    for row in dialled:
        events += _dial(store, row, names[row.campaign_id])
    for row in talked:
        details = _pairs({"channel": row.channel, "outcome": row.outcome, "call": row.id})
        events.append(Event(row.started_at, "", "call", details))
    events += map(audited, await audit.entries(store, [*ids, *subjects]))
    return sorted(events, key=lambda event: event.at)


def audited(entry: audit.Entry) -> Event:
    details = {"by": entry.actor, **entry.details}
    return Event(entry.at, details.pop("campaign", ""), entry.action, _pairs(details))


def _listing(listing: Listing) -> str:
    names = ("row", "crm_id", "consent", "consent_on", "dnd", "scrubbed_on", "zone")
    quiet = "-".join(f"{clock:%H:%M}" for clock in listing.lead.quiet_hours or ())
    return _pairs({**{name: getattr(listing.lead, name) for name in names}, "quiet_hours": quiet})


def _blocked_by(row: Row[Any]) -> str:
    return "by an erasure" if row.erased_at else f"in call {row.call_id}" if row.call_id else "by an operator"


def _dial(store: Store, row: Row[Any], campaign: str) -> Iterator[Event]:
    why = grounds.opened(store.keyring, row.id, row.grounds)
    details = {"kind": row.kind, "caller_id": row.caller_id, "policy_version": row.policy_version, **why}
    yield Event(row.started_at, campaign, "dialled", _pairs(details))
    if row.ended_at:
        details = {name: getattr(row, name) for name in ("network", "talk", "next", "next_at")}
        yield Event(row.ended_at, campaign, "ended", _pairs(details))


def _pairs(details: Mapping[str, object]) -> str:
    return "; ".join(
        f"{name}={value.isoformat(timespec='seconds') if isinstance(value, datetime) else value}"
        for name, value in details.items()
        if value not in (None, "")
    )
