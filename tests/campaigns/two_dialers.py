"""Two dialer processes share a database and numbers, and one is killed. Calls are counted at the callee.

Run as a program, it is a dialer with no models and short leases.
"""

import asyncio
import contextlib
import subprocess
from collections import defaultdict
from datetime import UTC, datetime, timedelta
from itertools import pairwise

from app.dialling import open_dialer
from campaigns import claims, gate, schedule
from campaigns.campaign import Options, create
from campaigns.importing import Statement, import_leads
from campaigns.sheets import open_sheet
from campaigns.steering import steer
from config.settings import Settings
from storage.store import open_store
from telephony.pickup import Talk
from tests.campaigns.office import CALLER_ID, phone, write_list, write_policy
from tests.storage.sample import PACK, ROOT, environment, sql
from tests.support.callees import Callee

CAP, ROOM, AT_ONCE = 2, 8, 7
HASTY = f"""
caps: {{per_day: {CAP}, gap_minutes: 0}}
retries:
  apart_minutes: 0
  after_minutes: {{busy: 0, no_answer: 0, unknown: 0, machine: 0, cut_short: 0}}
"""


async def crash_run(settings, leads, command):
    """Half of each campaign's numbers are the other's too. Returns what was counted."""
    folder, each = settings.data_dir.parent, leads // 2
    options = Options(write_policy(folder, HASTY), CALLER_ID, AT_ONCE, 200, 2)
    shared, own = range(each // 2), each - each // 2
    lists = {
        name: [*shared, *range(each * at, each * at + own)] for at, name in enumerate(("spring", "summer"), 1)
    }

    async def until(query, is_enough):
        while not is_enough((await asyncio.to_thread(sql, settings, query()))[0][0]):
            assert all(process.poll() is None for process in dialers), log.read_text()
            await asyncio.sleep(0.1)

    def unfinished():
        soon = datetime.now(UTC) + timedelta(hours=1)
        return f"SELECT count(*) FROM leads WHERE state = 'dialling' OR due_at < '{soon}'"

    def launch():
        ours = {
            "SIP_TRUNK": f"sip://127.0.0.1:{callee.port}",
            "MAX_CALLS": ROOM,
            "SIP_PORT": 0,
            "HTTP_PORT": 0,
        }
        variables = environment(settings) | {"TRUNKCALL_LANGUAGES": "en"}
        variables |= {f"TRUNKCALL_{name}": str(value) for name, value in ours.items()}
        with log.open("a") as errors:
            process = stack.enter_context(subprocess.Popen(command, env=variables, cwd=ROOT, stderr=errors))
        stack.callback(process.kill)
        return process

    def status(number):
        return {0: 200, 1: 480}.get(int(number[-3:]) % 20, 486)

    async with open_store(settings) as store, Callee(status, ring_s=0.3, talk_s=0.2) as callee:
        with contextlib.ExitStack() as stack:
            log = folder / "dialers.log"
            dialers = [launch(), launch()]
            for name, serials in lists.items():
                campaign = await create(store, settings, name, options, "asha")
                with open_sheet(write_list(folder / "list.csv", serials), "IN") as sheet:
                    await import_leads(store, campaign, sheet, Statement(), "asha")
            await until(lambda: "SELECT count(*) FROM dialers", lambda count: count == 2)
            for name in lists:
                await steer(store, name, "start", "asha")
            await until(lambda: "SELECT count(*) FROM dials", lambda count: count > leads // 4)
            # Calls that do not end fill both dialers, so each is sure to be in mid-dial.
            callee.ring_s = 1.5
            await until(lambda: "SELECT count(ringing) FROM dials", lambda count: count > ROOM + 3)
            dialers.pop().kill()
            callee.ring_s = 0.3
            dialers.append(launch())
            await until(unfinished, lambda count: count == 0)
    by_number = defaultdict(list)
    for call in callee.calls:
        by_number[call.number].append(call)
    numbers = {phone(serial) for serials in lists.values() for serial in serials}
    ((recovered,),) = sql(settings, "SELECT count(*) FROM dials WHERE network = 'unknown'")
    return {
        "calls": len(callee.calls),
        "dials": sql(settings, "SELECT count(ended_at) FROM dials")[0][0],
        "recovered": recovered,
        "rung twice at once": sum(
            b.at < a.ended_at for calls in by_number.values() for a, b in pairwise(calls)
        ),
        "past the cap": sum(len(calls) > CAP for calls in by_number.values()),
        "never rung": len(numbers - by_number.keys()),
        "lost": leads
        - sql(settings, "SELECT count(*) FROM leads WHERE due_at IS NOT NULL OR state = 'done'")[0][0],
        "most at once": max(sum(b.at <= a.at < b.ended_at for b in callee.calls) for a in callee.calls),
    }


class _Mute:
    calls, is_open = 0, True

    def reserve(self):
        self.calls += (has_room := self.calls < ROOM)
        return has_room

    def release(self):
        self.calls -= 1

    async def call_out(self, line, lead, slots, *, resuming):
        async for _ in line.events():
            pass
        return Talk("nobody")


async def _dial_until_killed():
    claims.LEASE_S, schedule.BEAT_S, gate.CALL_LASTS = 3, 0.3, timedelta(seconds=0.5)
    settings = Settings()
    async with open_store(settings) as store, open_dialer(settings, store, PACK.name, _Mute(), None):
        await asyncio.Event().wait()


if __name__ == "__main__":
    asyncio.run(_dial_until_killed())
