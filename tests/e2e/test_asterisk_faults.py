"""Asterisk fails under the whole bot, which has a caller, a callee, and a phone ringing."""

import asyncio
import contextlib
import signal
from datetime import UTC, datetime
from types import SimpleNamespace

import pytest
from structlog.testing import capture_logs

from app.bot import open_bot
from app.dialling import open_dialer
from app.draining import drain
from app.records import open_records
from campaigns.schedule import TICK_S
from telephony.ari import AriEndpoint
from telephony.caller import on_the_line
from tests.asterisk.steps import EventLink, leftovers, refusal
from tests.campaigns.office import Office, write_policy
from tests.support.asterisk import run_asterisk
from tests.support.callees import NUMBERS, Callee, carrier_at
from tests.support.switchboard import eventually

CALLER = "+919876543210"
LEADS = TALKING, RINGING, NEXT = NUMBERS["answer"], NUMBERS["ring_out"], NUMBERS["busy"]
PATIENCE_S = 120


@pytest.fixture(autouse=True)
def quicker_pings(monkeypatch):
    monkeypatch.setattr("telephony.ari.client.HEARTBEAT_S", 6)


async def until(condition):
    await eventually(condition, PATIENCE_S)


@contextlib.asynccontextmanager
async def busy_node(rig, tmp_path, version):
    """The block breaks something and mends it. Nothing may be lost by that."""
    async with contextlib.AsyncExitStack() as stack:
        enter, logged = stack.enter_async_context, stack.enter_context(capture_logs())
        carrier = await enter(Callee())
        asterisk = stack.enter_context(run_asterisk(version, env=carrier_at(carrier.port)))
        link = await enter(EventLink(asterisk))
        ours = {"data_dir": tmp_path / "data", "policy": write_policy(tmp_path), "voice_variation": 0}
        # Nobody here answers the bot, and it must not give up on them first.
        settings = asterisk.settings(ari_url=link.url, silence_wait_ms=600_000, **ours)
        records = await enter(open_records(settings))
        office = Office(settings, records, lambda: datetime.now(UTC))
        await office.add([f"{number},Y,N" for number in (TALKING, RINGING)])
        await office.steer(ring_s=120)
        bot = await enter(open_bot(settings, rig.engines, records))
        ari = await enter(AriEndpoint(settings, bot))
        await enter(open_dialer(settings, records.store, rig.engines.agent.pack.name, bot, ari))
        opting_out = await asyncio.to_thread(rig.speech, "Do not call me again.") + bytes(3200)

        def events(name):
            return [line for line in logged if line["event"] == name]

        await until(lambda: len(carrier.calls) == 2 and events("call started"))
        caller = await enter(on_the_line(await enter(asterisk.dial(CALLER))))
        await caller.listen(quiet_s=0.5)

        async def leaves_a_new_lead_alone():
            await office.add([f"{NEXT},Y,N"])
            await asyncio.sleep(6 * TICK_S)
            assert (await office.leads())[NEXT]["state"] == "new" and len(events("dial ended")) <= 2

        node = SimpleNamespace(asterisk=asterisk, link=link, ari=ari, bot=bot, carrier=carrier, events=events)
        node.opt_out, node.leaves_a_new_lead_alone = lambda: caller.say(opting_out), leaves_a_new_lead_alone
        node.rung = lambda number: next(call for call in carrier.calls if call.number == number)
        yield node

        await until(lambda: len(events("dial ended")) == len(LEADS) and not bot.admission.calls)
        assert sorted(call.number for call in carrier.calls) == sorted(LEADS)
        assert {one["state"] for one in (await office.leads()).values()} == {"retry"}
        assert (await office.status()).state == "live"
        calls = {call.number: call for call in await records.recent(9)}
        assert {number: call.status for number, call in calls.items()} == {CALLER: "ended", TALKING: "ended"}
        assert (calls[CALLER].outcome, calls[CALLER].blocked) == ("opted_out", True)
        assert await leftovers(asterisk) == []


@pytest.mark.parametrize(
    ("version", "fault"),
    [(22, signal.SIGKILL), (16, signal.SIGKILL), (22, signal.SIGTERM), (22, signal.SIGSTOP)],
)
async def test_asterisk_is_killed_restarted_or_frozen(rig, tmp_path, version, fault):
    async with busy_node(rig, tmp_path, version) as node:
        await node.opt_out()
        node.asterisk.process.send_signal(fault)
        # Its calls are settled though it stays away.
        await until(lambda: node.events("ari unavailable") and not node.bot.admission.calls)
        await node.leaves_a_new_lead_alone()
        assert fault == signal.SIGTERM or node.events("ari call lost")
        node.asterisk.kill()
        await asyncio.to_thread(node.asterisk.start)


@pytest.mark.parametrize("fault", [EventLink.cut, EventLink.forget])
async def test_the_event_socket_drops_or_goes_silent(rig, tmp_path, fault):
    async with busy_node(rig, tmp_path, 22) as node:
        fault(node.link)
        node.link.up = False
        await node.opt_out()
        await until(lambda: node.events("ari disconnected") and node.events("call ended"))
        await until(lambda: node.rung(RINGING).ended_at)
        await node.leaves_a_new_lead_alone()
        node.link.up = True
        await until(lambda: node.ari.connected)
        assert not node.rung(TALKING).ended_at
        node.carrier.hang_up(node.rung(TALKING))


async def test_a_drain_waits_for_a_ringing_phone_too_but_not_for_ever(rig, tmp_path):
    async with busy_node(rig, tmp_path, 22) as node:
        await drain(node.bot.admission, lambda: 0, longest_s=0.1)
        assert node.events("drain ran out of time")[0]["calls"] == 3
        draining = asyncio.create_task(drain(node.bot.admission, lambda: 0, longest_s=600))
        assert await refusal(node.asterisk.dial()) == 503
        await node.leaves_a_new_lead_alone()
        await node.opt_out()
        node.carrier.hang_up(node.rung(TALKING))
        await until(lambda: node.bot.admission.calls == 1)
        assert not draining.done()
        node.carrier._decide(node.rung(RINGING), 480)
        await draining
        node.bot.admission.is_open = True
