"""Writes an import's rows in short transactions. Nothing sees them until one more row publishes them all."""

import asyncio
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from itertools import count
from operator import attrgetter, itemgetter
from typing import Any

from sqlalchemy import delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from campaigns import dossiers, gate
from campaigns.campaign import Campaign, locked
from campaigns.dossier import Dossier, Listing
from campaigns.hours import zones_of_number
from campaigns.sheets import Lead, merged
from campaigns.terms import ABANDONED, STAGING, CampaignError, State
from privacy.cipher import Key
from storage.block_list import blocked_among, erased_hashes
from storage.bulk import insert_rows
from storage.campaign_tables import amendments, imports, lanes, leads
from storage.database import Conflict
from storage.people import Person, are_kept, discard, ids_of, new_person
from storage.retention import has_nothing_left
from storage.store import Store
from storage.tables import new_id, people

BATCH = 4000  # rows to a transaction, which an opt-out may have to wait for
_TRIES = 3
_ROWS_A_BREATH = 16
_DETAILS = leads.c.details
_FLAGS = attrgetter("consent", "consent_on", "consent_until", "dnd", "scrubbed_on", "zone")

Rows = list[dict[str, Any]]


@dataclass
class _Batch:
    master: Key
    hashes: set[bytes]
    known: set[str] = field(default_factory=set)
    people: Rows = field(default_factory=list)
    leads: Rows = field(default_factory=list)
    amendments: Rows = field(default_factory=list)
    rewritten: list[str] = field(default_factory=list)
    changed: list[str] = field(default_factory=list)


class Stage:
    def __init__(self, store: Store, campaign: Campaign) -> None:
        self.id, self._store, self._campaign = new_id(), store, campaign
        self._at: datetime = store.clock()
        self._day: date = gate.today(campaign.policy, self._at)
        self._lanes: dict[str, int] = {}
        self._places: dict[object, dict[str, Any]] = {}
        # Ids that ascend go on the end of each index, which keeps a large import's writes few.
        self._prefix, self._serials = secrets.token_hex(8), count()
        self.changed: list[str] = []  # people who were leads already, of whom this import says something new
        self.erased: set[str] = set()  # numbers that were left out
        self._erased_hashes: set[bytes] = set()
        self._writing: asyncio.Task[None] | None = None
        self._on_its_way: set[str] = set()

    async def begin(self) -> None:
        """An import that died cannot be told from a slow one, so the newest of a campaign always wins."""
        store, campaign = self._store, self._campaign
        row = {"id": self.id, "tenant": store.tenant, "campaign_id": campaign.id, "state": STAGING}
        async with store.database.write() as connection:
            await locked(connection, campaign.id)
            others = update(imports).where(imports.c.campaign_id == campaign.id, imports.c.state == STAGING)
            await connection.execute(others, {"state": ABANDONED})
            await connection.execute(insert(imports), {**row, "started_at": self._at, "listed_on": self._day})
            self._erased_hashes = await erased_hashes(connection, store.tenant, set())
        await self._sweep()

    async def abandon(self) -> None:
        if self._writing:
            await asyncio.gather(self._writing, return_exceptions=True)
        async with self._store.database.write() as connection:
            await connection.execute(self._this_import(), {"state": ABANDONED})
        await self._sweep()

    async def mark(self, connection: AsyncConnection, state: str) -> None:
        if not (await connection.execute(self._this_import(), {"state": state})).rowcount:
            raise CampaignError(
                f"Another import into {self._campaign.name} began meanwhile: run this one again after it."
            )

    async def add(self, found: Mapping[str, Lead]) -> dict[str, Lead]:
        """A server writes one batch while the next is made. Returns the leads that must wait for that."""
        waiting = {phone: found[phone] for phone in found.keys() & self._on_its_way}
        found = {phone: lead for phone, lead in found.items() if phone not in waiting}
        batch = await self._prepare(found)
        await self.flush()
        self._writing, self._on_its_way = asyncio.create_task(self._store_batch(found, batch)), set(found)
        # SQLite's thread would only fight this one for the interpreter, and keep the write lock longer.
        if self._store.database.is_local:
            await self.flush()
        return waiting

    async def flush(self) -> None:
        if self._writing:
            await self._writing
        self._writing, self._on_its_way = None, set()

    async def breathe(self, row: int) -> None:
        """In a loop over rows, so that the batch on its way is sent."""
        if self._writing and not row % _ROWS_A_BREATH:
            await asyncio.sleep(0)

    async def _store_batch(self, found: Mapping[str, Lead], batch: _Batch) -> None:
        for tries_left in reversed(range(_TRIES)):
            try:
                await self._write(batch)
            except Conflict:
                # A call or another import has just added one of these people, or `_write` found a change.
                if not tries_left:
                    raise
                batch = await self._prepare(found)
            else:
                self.changed += batch.changed
                return

    def _this_import(self) -> Any:
        return update(imports).where(imports.c.id == self.id, imports.c.state == STAGING)

    async def _prepare(self, found: Mapping[str, Lead]) -> _Batch:
        """All the reading and encrypting, done before the write lock is taken."""
        store = self._store
        hashed = {store.keyring.lookup.digest(phone): lead for phone, lead in found.items()}
        self.erased.update(hashed.pop(one).phone for one in self._erased_hashes.intersection(hashed))
        batch = _Batch(store.keyring.master, set(hashed))
        async with store.database.read() as connection:
            ids = await ids_of(connection, store.tenant, hashed)
            known = await dossiers.load(connection, store, ids.values(), self.id)
            blocked = await blocked_among(connection, store.tenant, hashed)
        batch.known.update(known)
        for at, (phone_hash, lead) in enumerate(hashed.items()):
            await self.breathe(at)
            if ids.get(phone_hash) in known:
                await self._add_known(batch, *known[ids[phone_hash]], lead)
                continue
            person_id = f"{self._prefix}{next(self._serials):08x}"
            person, row = new_person(store.keyring, person_id, lead.phone, phone_hash)
            batch.people.append(row)
            # Nothing else is known of a new number, so rows that agree in these share the gate's verdict.
            facts = phone_hash in blocked, zones_of_number(lead.phone, self._campaign.policy), _FLAGS(lead)
            if facts not in self._places:
                self._places[facts] = await self._place(Dossier(lead.phone, phone_hash in blocked), lead)
            batch.leads.append(self._row(person, lead, self._places[facts]))
        return batch

    async def _add_known(self, batch: _Batch, person: Person, dossier: Dossier, lead: Lead) -> None:
        own = [one for one in dossier.listings if one.campaign_id == self._campaign.id]
        if own and own[0].import_id != self.id:
            if is_news := replace(own[-1].lead, row=lead.row) != lead:
                details = dossiers.sealed(person, lead, amendments.c.details, self.id)
                row = {"tenant": person.tenant, "person_id": person.id, "import_id": self.id}
                batch.amendments.append({**row, "details": details})
            # The import that last amended it may have died before its review.
            if is_news or own[1:]:
                batch.changed.append(person.id)
            return
        if own:
            dossier.listings.remove(own[0])
            batch.rewritten.append(person.id)
            lead = merged(own[0].lead, lead)
        if dossier.listings and not lead.callable:
            batch.changed.append(person.id)
        batch.leads.append(self._row(person, lead, await self._place(dossier, lead)))

    async def _place(self, dossier: Dossier, lead: Lead) -> dict[str, Any]:
        """The columns that put a lead in the queue, or hold it."""
        campaign = self._campaign
        dossier.listings.append(Listing(lead, campaign.id, self.id, self._day))
        reason = gate.standing_refusal(dossier, campaign.id, campaign.policy, self._day)
        zones = " ".join(zone.key for zone in dossier.zones(campaign.policy))
        if zones not in self._lanes:
            lane = insert(lanes).values(tenant=campaign.tenant, import_id=self.id, zones=zones)
            async with self._store.database.write() as connection:
                self._lanes[zones] = (await connection.execute(lane.returning(lanes.c.id))).scalar_one()
        return {
            "tenant": campaign.tenant,
            "campaign_id": campaign.id,
            "lane_id": self._lanes[zones],
            "held_at_import": reason,
            "state": (State.HELD if reason else State.NEW).value,
            "reason": reason,
            "due_at": None if reason else self._at,
        }

    def _row(self, person: Person, lead: Lead, place: dict[str, Any]) -> dict[str, Any]:
        return {**place, "person_id": person.id, "details": dossiers.sealed(person, lead, _DETAILS, self.id)}

    async def _write(self, batch: _Batch) -> None:
        # In one order, two imports that share numbers cannot deadlock.
        batch.people.sort(key=itemgetter("phone_hash"))
        keyring = self._store.keyring
        async with self._store.database.write() as connection:
            await keyring.hold(connection)
            self._erased_hashes = await erased_hashes(connection, keyring.tenant, self._erased_hashes)
            is_sound = keyring.master == batch.master and self._erased_hashes.isdisjoint(batch.hashes)
            if not (is_sound and await are_kept(connection, batch.known)):
                raise Conflict("People were erased or keys rotated meanwhile: run the import again.")
            await self.mark(connection, STAGING)
            if batch.rewritten:
                ours = leads.c.campaign_id == self._campaign.id
                await connection.execute(delete(leads).where(ours, leads.c.person_id.in_(batch.rewritten)))
            for table, rows in ((people, batch.people), (leads, batch.leads), (amendments, batch.amendments)):
                await insert_rows(connection, table, rows)

    async def _sweep(self) -> None:
        """Remove what the campaign's abandoned imports wrote, and the people whom nothing else knows."""
        dead = select(imports.c.id).where(
            imports.c.campaign_id == self._campaign.id, imports.c.state == ABANDONED
        )
        their_lanes = select(lanes.c.id).where(lanes.c.import_id.in_(dead))
        for table, theirs in (
            (amendments, amendments.c.import_id.in_(dead)),
            (leads, leads.c.lane_id.in_(their_lanes)),
        ):
            some = delete(table).where(table.c.id.in_(select(table.c.id).where(theirs).limit(BATCH)))
            while True:
                async with self._store.database.write() as connection:
                    if not (ids := list(await connection.scalars(some.returning(table.c.person_id)))):
                        break
                    await discard(connection, people.c.id.in_(ids) & has_nothing_left())
                await self._store.database.give_way()
