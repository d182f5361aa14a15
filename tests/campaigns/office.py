"""A campaign on a simulated clock, with a trunk and a bot that follow a script."""

import contextlib
from datetime import datetime, timedelta
from types import SimpleNamespace
from zoneinfo import ZoneInfo

from agent.effects import CallBack
from app.records import open_records
from campaigns import campaign as campaigns
from campaigns.campaign import Options
from campaigns.dialer import Dialer
from campaigns.history import history
from campaigns.importing import Statement, import_leads
from campaigns.rehearsal.clock import SimulatedClock
from campaigns.reports import LEAD_HEADINGS, lead_rows
from campaigns.sheets import open_sheet
from campaigns.status import status
from campaigns.steering import steer
from telephony.pickup import Talk
from telephony.trunk import Network, Unanswered
from tests.storage.sample import PACK

IST = ZoneInfo("Asia/Kolkata")
MONDAY = datetime(2027, 2, 1, 11, 0, tzinfo=IST)
CALLER_ID = "+911400000000"
ALWAYS_OPEN = """
extends: india
hours: {open: 00:00-24:00, quiet: none, holidays: false, days: [mon, tue, wed, thu, fri, sat, sun]}
"""


def phone(serial):
    return f"+9198001{serial:05}"


def write_list(path, rows, heading="Mobile,Consent,DND"):
    """A row is a line of the file, or the serial of a number that may be rung."""
    lines = (row if isinstance(row, str) else f"{phone(row)},Y,N" for row in rows)
    path.write_text("\n".join([heading, *lines]) + "\n")
    return path


def write_policy(folder, more=""):
    (path := folder / "policy.yaml").write_text(ALWAYS_OPEN + more)
    return str(path)


class Office:
    """`script[phone]` lists what each dial meets: a `Network`, a `Talk` or an exception. The last repeats."""

    def __init__(self, settings, records, clock):
        self.settings, self.records, self.store, self.clock = settings, records, records.store, clock
        self.script, self.usually, self.room = {}, Network.NO_ANSWER, 100
        self.rung, self.talks, self.calls, self.most_calls = [], [], 0, 0
        self.dialer = Dialer(self.store, PACK.name, self, self, posting=True)

    async def add(self, rows, name="spring", statement=None, progress=lambda _: None, **file):
        campaign = await campaigns.find(self.store, name) or await campaigns.create(
            self.store, self.settings, name, Options(caller_id=CALLER_ID), "asha"
        )
        with open_sheet(write_list(self.settings.data_dir.parent / "list.csv", rows, **file), "IN") as sheet:
            return await import_leads(self.store, campaign, sheet, statement or Statement(), "asha", progress)

    async def steer(self, action="start", name="spring", **options):
        await steer(self.store, name, action, "asha", Options(**options))

    async def run(self, **time):
        until = self.clock() + timedelta(**time)
        async for _ in self.clock.drive(self.dialer, until):
            pass
        self.clock._now = max(self.clock(), until)

    async def status(self, name="spring"):
        return await status(self.store, await campaigns.named(self.store, name))

    async def leads(self, name="spring", **which):
        rows = lead_rows(self.store, await campaigns.named(self.store, name), **which)
        found = [dict(zip(LEAD_HEADINGS, row, strict=True)) async for row in rows]
        return {row["phone"]: row for row in found}

    async def states(self, name="spring"):
        return [(row["state"], row["reason"]) for row in (await self.leads(name)).values()]

    async def refusals(self, number):
        return [one.details.split()[0] for one in await history(self.store, number) if one.event == "refused"]

    def times(self, number):
        return [f"{at.astimezone(IST):%a %H:%M}" for rung, at in self.rung if rung == number]

    def reserve(self):
        if self.calls >= self.room:
            return False
        self.calls += 1
        self.most_calls = max(self.most_calls, self.calls)
        return self.clock.reserve()

    def release(self):
        self.calls -= 1
        self.clock.release()

    @contextlib.asynccontextmanager
    async def dial(self, number, caller_id, ring_s):
        self.rung.append((number, self.clock()))
        script = self.script.get(number, [self.usually])
        step = script.pop(0) if script[1:] else script[0]
        await self.clock.sleep(10)
        if isinstance(step, Network):
            raise Unanswered(step, "Mend the trunk.")
        if isinstance(step, Exception):
            raise step
        yield SimpleNamespace(number=number, talk=step)

    async def call_out(self, line, lead, slots, *, resuming):
        self.talks.append((lead, slots, resuming))
        record = await self.records.start(line.number, "outbound", PACK, self.clock())
        talk = line.talk
        if talk.outcome in ("follow_up", "escalated"):
            await record.run([CallBack(talk.call_back_at, "requested")])
        await record.finish(talk.outcome or "hung_up", talk.slots, self.clock())
        return Talk(**vars(talk) | {"call_id": record.id})


@contextlib.asynccontextmanager
async def open_office(settings):
    clock = SimulatedClock(MONDAY)
    async with open_records(settings, clock) as records:
        office = Office(settings, records, clock)
        yield office
        await office.dialer.close()
        assert office.calls == 0
