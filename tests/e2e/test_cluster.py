"""Two nodes of Asterisk and `trunkcall serve` behind Kamailio. They are dear to start, so it is one test."""

import asyncio
import contextlib
import signal
from datetime import UTC, datetime

import aiohttp

from app.records import open_records
from app.script.change import Change
from app.script.edited import edited_pack
from app.script.revising import Revising
from config.pack.editing import digest_of
from config.pack.edits import Repriced
from config.settings import Settings
from telephony.caller import on_the_line
from tests.campaigns.office import Office, phone, write_policy
from tests.storage.sample import PACK, sql
from tests.support.callees import HOST, Callee
from tests.support.kamailio import run_cluster
from tests.support.server import run_server, trunkcall
from tests.support.switchboard import eventually

KEY = "ab" * 32
PATIENCE_S = 90
_TOO_SLOW = "call may have an older script"


async def until(condition):
    await eventually(condition, PATIENCE_S)


class Site:
    def __init__(self, stack, kamailio, carrier, office):
        self.stack, self.kamailio, self.carrier, self.office = stack, kamailio, carrier, office
        self.servers = [None, None]

    async def start(self, node):
        settings = self.office.settings
        (folder := settings.data_dir.with_name(f"node{node}")).mkdir(exist_ok=True)
        variables = {
            "TRUNKCALL_DATABASE_URL": settings.database_url.get_secret_value(),
            "TRUNKCALL_MASTER_KEY": KEY,
            "TRUNKCALL_VOICE_VARIATION": 0,
            "TRUNKCALL_DRAIN_S": 600,
            "TRUNKCALL_SILENCE_WAIT_MS": 600_000,  # calls are kept open for as long as a step needs them
        }
        starting = run_server(folder, **self.kamailio.nodes[node].env, **variables)
        self.servers[node] = await asyncio.to_thread(self.stack.enter_context, starting)

    def started(self):
        return [server.events("call started") for server in self.servers]

    async def ring(self, number):
        """The node that took the call, and the caller."""
        before, enter = self.started(), self.stack.enter_async_context
        caller = await enter(on_the_line(await enter(self.kamailio.dial(number))))
        await until(lambda: self.started() != before)
        await caller.first_sound()
        return int(self.started()[1] != before[1]), caller

    async def ring_each(self, *numbers):
        callers = dict([await self.ring(number) for number in numbers])
        assert sorted(callers) == [0, 1], "calls spread"
        return callers[0], callers[1]

    async def calls(self):
        return {call.number: call for call in await self.office.records.recent(99)}

    async def opts_out(self, caller):
        """Which shows that the bot is still on the line."""
        before = sum(call.blocked for call in (await self.calls()).values())
        assert not caller.hung_up
        await caller.line.press("9")
        await until(lambda: caller.hung_up)
        assert sum(call.blocked for call in (await self.calls()).values()) == before + 1


async def another_key_is_refused(site):
    settings = site.office.settings
    (folder := settings.data_dir.with_name("stranger")).mkdir()
    url = {"TRUNKCALL_DATABASE_URL": settings.database_url.get_secret_value()}
    keyless = await asyncio.to_thread(trunkcall, folder, "calls", **url)
    assert keyless.returncode and "copy it from another node" in keyless.stderr
    assert not (folder / "master.key").exists()
    (folder / "master.key").write_text("cd" * 32)  # as an earlier start on SQLite would have made
    refused = await asyncio.to_thread(trunkcall, folder, "serve", **url)
    assert refused.returncode and "master.key is not this database's" in refused.stderr


async def an_edit_and_an_opt_out_hold_everywhere_at_once(site):
    office, name = site.office, "rates.our_rate"
    await office.add(range(1, 13))
    entry = PACK.rates.figures["our_rate"].model_copy(update={"value": 10.25})
    change = Change("Cheaper", 0, edits={name: Repriced(over=digest_of(PACK, name), entry=entry)})
    await (revising := Revising(office.store, PACK, "asha", change)).begin()
    assert await revising.apply(await revising.plan())
    callers = await site.ring_each(phone(1), phone(2))
    version = (await edited_pack(office.settings, office.store)).version
    assert version != PACK.version
    for server in site.servers:  # on an overloaded machine the wait may run out, which must then be told
        assert server.wait_for("call started")["version"] == version or server.events(_TOO_SLOW)

    for caller in callers:
        await site.opts_out(caller)
    await office.steer(per_second=20, ring_s=120)
    await until(lambda: sum(len(server.events("dial ended")) for server in site.servers) == 10)
    assert sorted(call.number for call in site.carrier.calls) == [phone(serial) for serial in range(3, 13)]


async def an_upgrade_drops_nothing(site):
    leaving, (first, second) = site.servers[0], await site.ring_each(phone(21), phone(22))
    url = {"TRUNKCALL_DATABASE_URL": site.office.settings.database_url.get_secret_value()}
    arguments = ("tokens", "create", "--role", "manager")
    token = await asyncio.to_thread(trunkcall, leaving.folder, *arguments, **url, TRUNKCALL_MASTER_KEY=KEY)
    headers = {"Authorization": f"Bearer {token.stdout.strip()}"}
    async with aiohttp.ClientSession(f"http://{HOST}:{leaving.http_port}", headers=headers) as api:
        typed = await (await api.post("/conversations", json={"number": phone(23)})).json()
        leaving.process.terminate()
        await until(lambda: leaving.events("draining"))
        assert [leaving.get(path)[0] for path in ("/readyz", "/healthz")] == [503, 200]
        assert (await api.post("/conversations", json={})).status == 503
        for serial in (24, 25):
            node, caller = await site.ring(phone(serial))
            assert node == 1
            await caller.line.hang_up()
        turns = f"/conversations/{typed['id']}/turns"
        assert (await api.post(turns, json={"key": "1"})).status == 200
        await site.opts_out(first)
        assert (await (await api.post(turns, json={"text": "Stop calling me."})).json())["ended"]
    assert await asyncio.to_thread(leaving.process.wait, PATIENCE_S) == 0
    assert leaving.events("drained") and "Traceback" not in leaving.log
    sweeps = sum(len(server.events("swept")) for server in site.servers)

    # The other node has a call and a dial, which one that starts must leave alone.
    site.carrier.status = lambda _: 180
    await site.office.add([31])
    await until(lambda: site.carrier.calls[-1].number == phone(31))
    await site.start(0)
    assert sweeps + len(site.servers[0].events("swept")) == 1
    assert not site.servers[0].events("dial recovered") and not site.carrier.calls[-1].ended_at
    await site.opts_out(second)


async def a_death_loses_only_its_own_calls(site):
    survivor, (first, _) = site.servers[0], await site.ring_each(phone(41), phone(42))
    site.servers[1].process.kill()
    site.kamailio.nodes[1].kill()
    later = [await site.ring(phone(serial)) for serial in (43, 44)]
    assert [node for node, _ in later] == [0, 0]
    await site.opts_out(first)

    # As if the leases had run out.
    (lost,) = site.started()[1][-1:]
    sql(site.office.settings, f"UPDATE calls SET alive_at = '2000-01-01' WHERE id = '{lost['call']}'")
    sql(site.office.settings, "UPDATE dials SET leased_until = '2000-01-01' WHERE ended_at IS NULL")
    await until(lambda: survivor.events("dial recovered"))
    assert [call.id for call in (await site.calls()).values() if call.status == "interrupted"] == [
        lost["call"]
    ]
    assert [call.number for call in site.carrier.calls].count(phone(31)) == 1

    survivor.process.terminate()
    await until(lambda: survivor.events("draining"))
    survivor.process.send_signal(signal.SIGTERM)
    assert await asyncio.to_thread(survivor.process.wait, PATIENCE_S) == 0
    assert [(await site.calls())[phone(serial)].status for serial in (43, 44)] == ["ended"] * 2


async def test_a_day_of_two_nodes(postgres, tmp_path):
    given = {"database_url": postgres.new_database(), "master_key": KEY, "policy": write_policy(tmp_path)}
    settings = Settings(data_dir=tmp_path / "office", **given)
    async with contextlib.AsyncExitStack() as stack:
        records = await stack.enter_async_context(open_records(settings))
        carrier = await stack.enter_async_context(Callee(lambda _: 486))
        kamailio = stack.enter_context(run_cluster())
        kamailio.restart(carrier=f"{HOST}:{carrier.port}")
        site = Site(stack, kamailio, carrier, Office(settings, records, lambda: datetime.now(UTC)))
        await asyncio.gather(site.start(0), site.start(1))

        await another_key_is_refused(site)
        await an_edit_and_an_opt_out_hold_everywhere_at_once(site)
        await an_upgrade_drops_nothing(site)
        await a_death_loses_only_its_own_calls(site)
