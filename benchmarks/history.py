"""Fills a database with three months of made-up calls, by bulk inserts."""

import random
from collections import Counter, defaultdict
from datetime import datetime, timedelta

from sqlalchemy import insert, text, update

from app.insight.trace import Played, Trace
from campaigns import dossiers
from campaigns.campaign import Options, create
from campaigns.sheets import Lead
from campaigns.terms import MACHINES
from config.pack.loading import load_pack
from config.settings import Settings
from storage import gaps, grounds, tallies, traces
from storage.bulk import insert_rows, refresh_statistics
from storage.campaign_tables import campaigns, dials, imports, lanes, leads
from storage.every_table import metadata
from storage.people import Person, new_person
from storage.store import Store
from storage.tables import appointments, call_backs, calls, people
from storage.trace_tables import tallies as tally_table
from storage.trace_tables import traces as trace_table
from storage.traces import Gist, Reached

CAMPAIGN = "spring"
DAYS = 90
TRACED_EVERY = 20  # a call's page reads only its own trace
_BATCH = 5000
_OUTCOMES = {"converted": 11, "follow_up": 9, "escalated": 2, "declined": 27, "hung_up": 22, "opted_out": 4}
_OUTCOMES |= {"not_eligible": 5, "wrong_number": 2, "no_response": 2, "voicemail": 13, "nobody": 3}
_NAMES = ("Asha Nair", "R. Venkat", "Imran Shaikh", "Gurpreet Singh", "Deepa Menon")
_SOURCES = ("Website", "Branch walk-in", "Referral", "Facebook", "Partner list", "")
_LINES = ("opening", "ask_lender", "ask_amount", "ask_rate", "ask_check", "ask_visit", "offer", "ask_book")
# Leads that were never rung. They are as large as real ones, but have no key, which is what takes the time.
_OF_A_LEAD = "tenant, person_id, campaign_id, lane_id, details, state, reason, held_at_import, due_at"
_FILLER = """
WITH RECURSIVE serial(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM serial WHERE n < {count})
INSERT INTO {table} SELECT {values} FROM serial
"""


class History:
    def __init__(self, store: Store, settings: Settings) -> None:
        self._store, self._settings, self._chance = store, settings, random.Random(1)
        self._pack, self._now = load_pack(settings.pack), store.clock()
        self._objections = [label for label in self._pack.intents if label.startswith("objection.")]
        self._rows = defaultdict(list)
        self._counts = Counter()

    async def write(self, lead_count: int, call_count: int) -> None:
        store, now = self._store, self._now
        campaign = await create(store, self._settings, CAMPAIGN, Options(caller_id="1400123456"), "benchmark")
        self._campaign = campaign.id
        self._ours = {"tenant": store.tenant, "campaign_id": campaign.id}
        listed = {"id": campaign.id, "state": "published", "started_at": now, "listed_on": now.date()}
        self._turns = [self._turn(at, line) for at, line in enumerate(_LINES)]
        async with store.database.write() as connection:
            await connection.execute(update(campaigns), {"state": "paused", "note": "Paused by benchmark."})
            await connection.execute(insert(imports), self._ours | listed)
            lane = {"tenant": store.tenant, "import_id": campaign.id, "zones": "Asia/Kolkata"}
            self._lane = await connection.scalar(insert(lanes).returning(lanes.c.id), lane)
            await traces.keep_wordings(
                connection, store.tenant, [self._pack.lines[one].text[0] for one in _LINES]
            )
            rung = 0
            for first in range(0, call_count, _BATCH):
                for serial in range(first, min(first + _BATCH, call_count)):
                    self._call(serial, now - timedelta(days=DAYS * (1 - serial / call_count)))
                rung += len(self._rows[leads])
                for table in metadata.sorted_tables:
                    await insert_rows(connection, table, self._rows.pop(table, []))
            await self._never_rung(connection, lead_count - rung)
            counted = [tallies.row_of(store.keyring, *key) | {"number": n} for key, n in self._counts.items()]
            await connection.execute(insert(tally_table), counted)
            asked = (
                f"do you lend against item {int(self._chance.paretovariate(1))}"
                for _ in range(call_count // 50)
            )
            await gaps.add_gaps(connection, store.keyring, self._pack.name, asked, now.date())
            await refresh_statistics(connection, *metadata.sorted_tables)

    def _call(self, serial: int, day: datetime) -> None:
        chance, keyring, pack = self._chance, self._store.keyring, self._pack
        at = day.astimezone(pack.zone).replace(hour=int(chance.triangular(9, 21, 12)), minute=serial % 60)
        at -= timedelta(days=at > self._now)
        phone, call_id, is_outbound = f"+9196{serial:08}", chance.randbytes(12).hex(), serial % 5 > 0
        person, row = new_person(keyring, f"{serial:024x}", phone, keyring.lookup.digest(phone))
        self._rows[people].append(row)
        (outcome,) = chance.choices(list(_OUTCOMES), list(_OUTCOMES.values()))
        gist = self._gist(outcome, at, chance.choice(_SOURCES) if is_outbound else "")
        slots = {"lender": "Kaveri Finance", "amount": 1000 * chance.randrange(40, 900), "rate": 18}
        slots = slots if gist.reached >= Reached.DETAILS else {}
        ended, campaign_id = (
            at + timedelta(seconds=chance.randrange(15, 200)),
            self._campaign if is_outbound else None,
        )
        own = {"tenant": person.tenant, "person_id": person.id}
        self._rows[calls].append(
            own
            | gist.columns()
            | {"id": call_id, "channel": "outbound" if is_outbound else "phone", "campaign_id": campaign_id}
            | {
                "pack": pack.name,
                "pack_version": pack.version,
                "outcome": outcome,
                "reached": int(gist.reached),
            }
            | {"started_at": at, "alive_at": ended, "ended_at": ended}
            | {"slots": person.encrypt(slots, calls.c.slots, call_id)}
        )
        self._counts.update((mark, campaign_id, at.date()) for mark in gist.marks())
        if serial % TRACED_EVERY == 1:
            self._rows[trace_table].append(traces.row_of(person, call_id, 1, self._turns))
        self._arrange(person, call_id, outcome, at, serial)
        if is_outbound:
            self._dial(person, Lead(serial, phone, full_name=chance.choice(_NAMES)), call_id, gist, slots)

    def _gist(self, outcome: str, at: datetime, source: str) -> Gist:
        chance = self._chance
        if outcome in MACHINES:
            return Gist(outcome, at, Reached.NOBODY)
        reached = Reached.BOOKING if outcome == "converted" else Reached(chance.randint(1, 3))
        language, delay_ms = chance.choice(("en", "en", "hi")), chance.randrange(250, 600)
        objections = [self._objections[int(chance.triangular(0, len(self._objections), 0))]] * (
            chance.random() < 0.4
        )
        return Gist(outcome, at, reached, language, source, objections, chance.uniform(-0.4, 0.5), delay_ms)

    def _arrange(self, person: Person, call_id: str, outcome: str, at: datetime, serial: int) -> None:
        due, own = at + timedelta(days=3), {"tenant": person.tenant, "call_id": call_id}
        if outcome == "converted":
            details = person.encrypt(
                {"at": due.isoformat(), "place": "Pune branch"}, appointments.c.details, call_id
            )
            visit = {"person_id": person.id, "place_hash": b"place", "seat": serial, "replaced": False}
            self._rows[appointments].append(own | visit | {"due_at": due, "details": details})
        elif outcome in ("follow_up", "escalated"):
            when, reason = (due, "requested") if outcome == "follow_up" else (None, "human")
            details = person.encrypt(
                {"at": when and when.isoformat(), "reason": reason}, call_backs.c.details, call_id
            )
            self._rows[call_backs].append(own | {"id": call_id, "due_at": when, "details": details})

    def _dial(self, person: Person, lead: Lead, call_id: str, gist: Gist, slots: dict) -> None:
        own, at = self._ours | {"person_id": person.id}, gist.began
        details = dossiers.sealed(person, lead, leads.c.details, self._campaign)
        self._rows[leads].append(
            own | {"lane_id": self._lane, "details": details, "state": "done", "reason": gist.outcome}
        )
        for network in (*[self._chance.choice(("no_answer", "busy"))] * (lead.row % 2), "answered"):
            dial_id, is_answered = self._chance.randbytes(12).hex(), network == "answered"
            self._counts[tallies.Mark("dial", network), self._campaign, at.date()] += 1
            self._rows[dials].append(
                own
                | {"id": dial_id, "kind": "new", "caller_id": "1400123456", "policy_version": "benchmark"}
                | {"grounds": grounds.sealed(self._store.keyring, dial_id, {}), "network": network}
                | {"started_at": at, "ended_at": at, "talk": gist.outcome if is_answered else None}
                | {"call_id": call_id if is_answered else None}
                | {"slots": person.encrypt(slots, dials.c.slots, dial_id) if is_answered and slots else None}
            )

    def _turn(self, at: int, line: str) -> dict:
        steps = {"pause": 60, "stt": self._chance.randrange(90, 260), "agent": 9, "wait": 40, "voice": 2}
        return Trace(
            trace=f"{at:016x}",
            at_ms=9000 * at,
            cause="speech" if at else "opening",
            stage="discovery" if at else "greeting",
            language="en",
            labels=("inform",) if at else (),
            played=(
                Played(line=line, wording=traces.wording_id(self._pack.lines[line].text[0]), cut=at == 3),
            ),
            steps_ms=steps if at else {},
        ).model_dump(mode="json", exclude_defaults=True)

    async def _never_rung(self, connection, count: int) -> None:
        is_sqlite = connection.dialect.name == "sqlite"
        person = "printf('f%023x', n)" if is_sqlite else "'f' || lpad(to_hex(n), 23, '0')"
        blob = "randomblob({})" if is_sqlite else "substr(convert_to(repeat(md5(n::text), 5), 'UTF8'), 1, {})"
        hashed = f"CAST({person} AS BLOB)" if is_sqlite else f"convert_to({person}, 'UTF8')"
        state = "CASE WHEN n % 4 = 0 THEN 'held' ELSE 'new' END"
        reason = "CASE WHEN n % 8 = 0 THEN 'dnd' WHEN n % 4 = 0 THEN 'no_consent' END"
        due = "CASE WHEN n % 4 > 0 THEN (SELECT started_at FROM imports) END"
        tenant, campaign = f"'{self._store.tenant}'", f"'{self._campaign}'"
        for table, values in {
            "people (id, tenant, phone_hash)": (person, tenant, hashed),
            f"leads ({_OF_A_LEAD})": (
                *(tenant, person, campaign, str(self._lane), blob.format(130), state, reason, reason, due),
            ),
        }.items():
            await connection.execute(text(_FILLER.format(count=count, table=table, values=", ".join(values))))
