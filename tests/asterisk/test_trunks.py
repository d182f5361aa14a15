"""Placing calls through Asterisk and through the built-in trunk, which must behave alike."""

import asyncio
import contextlib

import pytest

from telephony.ari import AriEndpoint
from telephony.ari.client import AriClient, AriError
from telephony.rtp.g711 import PCMU
from telephony.sip import SipTrunk
from tests.asterisk.steps import EventLink, bot, bot_process, echoes, leftovers
from tests.support.asterisk import run_asterisk
from tests.support.callees import CALLER_ID, HOST, NUMBERS, Callee, carrier_at, outcome, sipp_callees
from tests.support.switchboard import FakeSwitchboard, eventually, hear, no_socket_left, tone, tone_frames

CARRIER = "PJSIP/{number}@trunk"
CHALLENGE = {"WWW-Authenticate": 'Digest realm="carrier", nonce="1"'}
DIALLING_BOT = """
import asyncio, sys
from config.settings import Settings
from telephony.ari import AriEndpoint, dialled
from tests.support.switchboard import FakeSwitchboard, eventually

async def main(dial_string, lease_s, ring_s):
    dialled.LEASE_S = int(lease_s)
    async with AriEndpoint(Settings(), FakeSwitchboard()) as endpoint:
        await eventually(lambda: endpoint.connected)
        trunk = endpoint.trunk(dial_string)
        async with trunk.dial("200", "1", int(ring_s)):
            print("ready", flush=True)
            async with trunk.dial("180", "1", int(ring_s)):
                pass

asyncio.run(main(*sys.argv[1:]))
"""


def towards(port):
    return f"PJSIP/trunk/sip:{{number}}@{HOST}:{port}"


@pytest.fixture(scope="module")
def sipp():
    recordings = {"voicemail": tone(500, 2) + tone(1000, 0.4), "early_media": tone(700, 5)}
    with sipp_callees(**{name: PCMU.encode(pcm) for name, pcm in recordings.items()}) as port:
        yield port


@pytest.fixture(scope="module")
def asterisks(sipp):
    # As on most other Asterisks. SIPp drops a call that gets a re-INVITE.
    updating = {"pjsip.conf": "[trunk](+type=endpoint)\nsend_connected_line = yes"}
    with (
        run_asterisk(22, env=carrier_at(sipp), extra_conf=updating) as new,
        run_asterisk(16, env=carrier_at(sipp)) as old,
    ):
        yield {22: new, 16: old}


@pytest.fixture
def asterisk(asterisks):
    return asterisks[22]


@pytest.fixture
def trunk_to(asterisks, sipp):
    """A trunk of either kind to the callees on a port. It must leave nothing behind, while still open."""

    @contextlib.asynccontextmanager
    async def opened(way, port):
        if way == "built-in":
            with no_socket_left():
                yield SipTrunk(HOST, port, "account", "secret")
            return
        async with bot(asterisks[way], board := FakeSwitchboard()) as endpoint:
            yield endpoint.trunk(CARRIER if port == sipp else towards(port))
            assert (await leftovers(asterisks[way]), board.reserved) == ([], 0)

    return opened


def all_ended(callee, count):
    return len(callee.calls) == count and all(call.ended_at for call in callee.calls)


@pytest.mark.parametrize("way", [22, 16, "built-in"])
async def test_each_sipp_callee_gets_its_outcome(trunk_to, sipp, way):
    expected = {
        "answer": "answered",
        "ring_out": "no_answer",
        "early_media": "no_answer",
        "switched_off": "no_answer",
        "busy": "busy",
        "reject": "rejected",
        "invalid": "invalid",
        "congestion": "congestion",
        # Asterisk 16 reports 403 and 603 alike.
        "forbidden": "rejected" if way == 16 else "trunk_down",
    }

    async def voicemail():
        async with trunk.dial(NUMBERS["voicemail"], CALLER_ID, 30) as line:
            return line.number, await hear(line, 1000, frames=15)

    async with trunk_to(way, sipp) as trunk:
        calls = (
            outcome(trunk, NUMBERS[name], 2 if name in ("ring_out", "early_media") else 30)
            for name in expected
        )
        (number, heard), *outcomes = await asyncio.gather(voicemail(), *calls)
    assert dict(zip(expected, outcomes, strict=True)) == expected
    assert (number, tone_frames(heard, 500) > 50) == (NUMBERS["voicemail"], True)


@pytest.mark.parametrize("way", [22, "built-in"])
async def test_the_trunk_is_down_only_if_nobody_can_have_been_rung(asterisk, way, monkeypatch):
    async def tried(number, patience_s=30, **behaviour):
        async with Callee(**behaviour) as callee:
            trunk = (
                endpoint.trunk(towards(callee.port)) if way == 22 else SipTrunk(HOST, callee.port, "a", "b")
            )
            return await outcome(trunk, number, patience_s)

    monkeypatch.setattr("telephony.sip.attempt.FAREWELL_S", 0.5)
    cases = [
        (tried("200", patience_s=2, status=lambda number: None), "trunk_down"),
        (tried("401", headers=CHALLENGE), "trunk_down"),
        (tried("488"), "trunk_down"),
        (tried("100", patience_s=2), "no_answer"),
        (tried("403", ring_s=0.2), "rejected"),
        (tried("302", headers={"Contact": f"<sip:100@{HOST}>"}), "congestion"),
    ]
    # Asterisk 22 does not pass a Reason header on.
    if way == "built-in":
        cases.append((tried("403", headers={"Reason": "Q.850;cause=17"}), "busy"))
        cases.append((tried("404", headers={"Reason": 'Q.850;cause=3;text="No route"'}), "congestion"))
    async with bot(asterisk, board := FakeSwitchboard()) as endpoint:
        assert await asyncio.gather(*(call for call, _ in cases)) == [network for _, network in cases]
        assert (await leftovers(asterisk), board.reserved) == ([], 0)


@pytest.mark.parametrize("way", [22, "built-in"])
async def test_only_digits_reach_the_trunk(trunk_to, way):
    hostile = [
        "",
        "200@other",
        "200&PJSIP/softphone",
        "200\r\nX-Evil: 1",
        "${EXTEN}",
        "२००",
        "200\n",
        "1" * 99,
    ]
    async with Callee() as callee, trunk_to(way, callee.port) as trunk:
        for text in hostile:
            assert await outcome(trunk, text) == "invalid"
        for text in [*hostile[1:], '"Bank" <1>']:
            assert await outcome(trunk, "200", caller_id=text) == "trunk_down"
        assert await outcome(trunk, "+91 98000-00486") == "busy"
        assert await outcome(trunk, "486", caller_id="") == "busy"
    shown, _ = callee.calls
    assert shown.number == "+919800000486"
    assert f"<sip:{CALLER_ID}@" in shown.invite.get_header("P-Asserted-Identity")


@pytest.mark.parametrize("way", [22, 16, "built-in"])
async def test_calls_given_up_at_any_moment_leave_no_phone_ringing(trunk_to, way):
    async def give_up_after(seconds):
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(seconds), trunk.dial("200", CALLER_ID, 30) as line:
                await hear(line)

    async with Callee(ring_s=0.1) as callee, trunk_to(way, callee.port) as trunk:
        await asyncio.gather(*(give_up_after(step * 0.03) for step in range(20)))
        assert await outcome(trunk, "200") == "answered"
        await eventually(lambda: all_ended(callee, len(callee.calls)))


@pytest.mark.parametrize("way", [22, "built-in"])
async def test_a_callee_who_hangs_up_at_once_has_answered(trunk_to, way):
    async with (
        Callee(talk_s=0.05) as callee,
        trunk_to(way, callee.port) as trunk,
        trunk.dial("200", CALLER_ID, 30) as line,
    ):
        await hear(line)
    assert all_ended(callee, 1)


async def test_passwords_and_audio_between_two_asterisks_and_the_built_in_trunk():
    ours, theirs = FakeSwitchboard(), FakeSwitchboard()
    with run_asterisk() as carrier:
        account = carrier_at(carrier.sip_port) | {"ASTERISK_TRUNK_PASSWORD": carrier.trunk_password}
        promptly = {"pjsip.conf": "[trunk](+type=registration)\nmax_random_initial_delay = 1"}
        with run_asterisk(env=account, extra_conf=promptly) as customer:
            async with bot(carrier, theirs) as far, bot(customer, ours) as near:
                for trunk in (
                    near.trunk(CARRIER),
                    SipTrunk(HOST, carrier.sip_port, "trunk", carrier.trunk_password),
                ):
                    async with trunk.dial("100", CALLER_ID, 30) as line:
                        assert await echoes(line)
                assert (
                    await outcome(SipTrunk(HOST, carrier.sip_port, "trunk", "wrong"), "100") == "trunk_down"
                )
                await eventually(lambda: "trunk/sip:" in carrier.cli("pjsip show contacts"))
                async with far.trunk(CARRIER).dial("100", CALLER_ID, 30) as line:
                    assert await echoes(line)
    assert (theirs.reserved, ours.numbers) == (2, [CALLER_ID])


async def test_an_unknown_endpoint_or_an_absent_asterisk_is_a_trunk_down(asterisk):
    async with bot(asterisk, FakeSwitchboard()) as endpoint:
        assert await outcome(endpoint.trunk("PJSIP/{number}@nowhere"), "200") == "trunk_down"
        assert await leftovers(asterisk) == []
    assert await outcome(endpoint.trunk(CARRIER), "200") == "trunk_down"
    async with AriEndpoint(asterisk.settings(ari_password="wrong"), FakeSwitchboard()) as endpoint:
        assert await outcome(endpoint.trunk(CARRIER), "200") == "trunk_down"


async def test_a_call_whose_request_got_no_response_may_have_rung(asterisk, monkeypatch):
    async def losing_the_response(client, *path, **query):
        response = await post(client, *path, **query)
        if "endpoint" in query:
            await eventually(lambda: callee.calls)
            raise AriError("lost")
        return response

    post = AriClient.post
    monkeypatch.setattr(AriClient, "post", losing_the_response)
    async with Callee() as callee, bot(asterisk, FakeSwitchboard()) as endpoint:
        assert await outcome(endpoint.trunk(towards(callee.port)), "100") == "congestion"
        await eventually(lambda: all_ended(callee, 1))


async def test_shutting_down_ends_ringing_and_answered_calls(asterisk):
    async with Callee() as callee, contextlib.AsyncExitStack() as calls:
        async with bot(asterisk, FakeSwitchboard()) as endpoint:
            trunk = endpoint.trunk(towards(callee.port))
            ringing = asyncio.create_task(outcome(trunk, "180"))
            line = await calls.enter_async_context(trunk.dial("200", CALLER_ID, 30))
            await eventually(lambda: len(callee.calls) == 2)
        await hear(line)
        assert await ringing in ("no_answer", "congestion")
        await eventually(lambda: all_ended(callee, 2))
    assert await leftovers(asterisk) == []


async def test_a_dropped_event_socket_stops_the_ringing_and_spares_answered_calls(asterisk):
    async with (
        Callee() as callee,
        EventLink(asterisk) as link,
        bot(asterisk, FakeSwitchboard(), ari_url=link.url) as endpoint,
    ):
        trunk = endpoint.trunk(towards(callee.port))
        async with trunk.dial("1200", CALLER_ID, 30), trunk.dial("2200", CALLER_ID, 30) as leaving:
            ringing = asyncio.create_task(outcome(trunk, "180"))
            await eventually(lambda: len(callee.calls) == 3)
            link.cut()
            assert await ringing in ("no_answer", "congestion")
            assert await outcome(trunk, "200") == "trunk_down"
            callee.hang_up(callee.calls[1])
            assert len(await leftovers(asterisk, 5)) == 5
            link.up = True
            await hear(leaving)
            assert len(await leftovers(asterisk, 3)) == 3
            assert [bool(call.ended_at) for call in callee.calls] == [False, True, True]
        assert await leftovers(asterisk) == []


async def test_a_restart_ends_the_calls_of_a_killed_bot_and_no_others(asterisk):
    async with (
        Callee() as callee,
        bot(asterisk, FakeSwitchboard(), ari_app="other") as other,
        other.trunk(towards(callee.port)).dial("1200", CALLER_ID, 30),
        bot_process(asterisk, DIALLING_BOT, towards(callee.port), "600", "600") as killed,
    ):
        await eventually(lambda: len(callee.calls) == 3)
        killed.kill()
        async with bot(asterisk, board := FakeSwitchboard()):
            assert len(await leftovers(asterisk, 3)) == 3
            await eventually(lambda: [bool(call.ended_at) for call in callee.calls] == [False, True, True])
    assert (await leftovers(asterisk), board.reserved) == ([], 0)


async def test_the_calls_of_a_killed_bot_end_by_themselves_and_a_live_bots_do_not(asterisks, monkeypatch):
    async def killed_on(asterisk):
        async with (
            Callee() as callee,
            bot_process(asterisk, DIALLING_BOT, towards(callee.port), "2", "2") as killed,
        ):
            await eventually(lambda: len(callee.calls) == 2)
            killed.kill()
            await eventually(lambda: all_ended(callee, 2))

    async def outlasting_its_lease():
        async with (
            Callee() as callee,
            bot(asterisks[22], FakeSwitchboard(), ari_app="other") as endpoint,
            endpoint.trunk(towards(callee.port)).dial("200", CALLER_ID, 2),
        ):
            await asyncio.sleep(4.5)
            assert callee.calls[0].ended_at is None

    monkeypatch.setattr("telephony.ari.dialled.LEASE_S", 2)
    await asyncio.gather(outlasting_its_lease(), *map(killed_on, asterisks.values()))
    for asterisk in asterisks.values():
        async with bot(asterisk, FakeSwitchboard()):
            assert await leftovers(asterisk) == []
