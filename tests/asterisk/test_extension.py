"""The `pjsua2` extra, registered with our Asterisk."""

import asyncio
import contextlib
import re
import subprocess
import sys

import psutil
import pytest
from structlog.testing import capture_logs

from config.settings import SettingError, Settings, load_settings
from telephony.extension.endpoint import Extension, NotRegistered
from telephony.sip import dial, sdp
from tests.asterisk.steps import echoes, leftovers, refusal
from tests.support.asterisk import require, run_asterisk
from tests.support.callees import Callee, outcome
from tests.support.certificates import tls_variables
from tests.support.extension import DIALPLAN, account_at, require_pjsua2, ring_extension
from tests.support.fetch import LAUNCHERS
from tests.support.malformed import SDP, SIP_STATUSES, broken_rtp, broken_sip, flood
from tests.support.switchboard import FakeSwitchboard, eventually, hear, tone, tone_frames
from tests.telephony.test_sip_protocol import Peer

pytestmark = pytest.mark.usefixtures("no_complaints_yet")

LONELY_EXTENSION = """
import socket, subprocess, sys
from telephony.extension import wire

with socket.socket(type=socket.SOCK_DGRAM) as registrar:
    registrar.bind(("127.0.0.1", 5060))
    setup = wire.Setup("1", "127.0.0.1", "127.0.0.1", "1", "", None, 4, "127.0.0.1", 0, "", None)
    command = [sys.executable, "-m", "telephony.extension.phone"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as phone:
        phone.stdin.write(wire.packed(setup))
        phone.stdin.flush()
        assert registrar.recv(9999).startswith(b"REGISTER")
print(open("/proc/net/snmp").read())
"""


def run_pbx(**variables):
    # A registration lasts 10 s, so that the extension soon finds out about a restart.
    brief = "[softphone](+type=aor)\nminimum_expiration = 1\nmaximum_expiration = 10"
    return run_asterisk(env=variables, extra_conf={"extensions.conf": DIALPLAN, "pjsip.conf": brief})


@pytest.fixture(scope="module")
def pbx():
    with run_pbx() as running:
        yield running


@contextlib.asynccontextmanager
async def registered(pbx, board, **settings):
    async with Extension(Settings(**account_at(pbx) | settings), board) as extension:
        await extension.registered()
        yield extension
    assert board.busy == 0


async def contacts(pbx):
    return re.findall(
        r"softphone/sip:softphone@(\S+?):(\d+)", await asyncio.to_thread(pbx.cli, "pjsip show contacts")
    )


def phone_process():
    [phone] = [one for one in psutil.Process().children() if "telephony.extension.phone" in one.cmdline()]
    return phone


async def test_four_calls_have_audio_keys_and_caller_ids_and_a_fifth_is_busy(pbx):
    board, numbers = FakeSwitchboard(), [f"+91980000000{index}" for index in range(4)]

    async def hears_only_itself(line, hertz):
        await line.play(tone(hertz, 3))
        heard = await hear(line, hertz, frames=10)
        return not any(tone_frames(heard, other) for other in {500, 700, 900, 1100} - {hertz})

    with capture_logs() as logs:
        async with registered(pbx, board), contextlib.AsyncExitStack() as calls:
            lines = [await calls.enter_async_context(ring_extension(pbx, number)) for number in numbers]
            assert await refusal(ring_extension(pbx)) == 486
            assert all(await asyncio.gather(*map(hears_only_itself, lines, (500, 700, 900, 1100))))
            await lines[0].press("11*#")
            await eventually(lambda: board.keys == "11*#")
            await lines[1].hang_up()
            await eventually(lambda: board.busy == 3)
            async with ring_extension(pbx, "", codec="PCMA") as line:
                assert await echoes(line)
    assert board.numbers == [*numbers, ""]
    assert [log["event"] for log in logs] == ["extension registered", "call to a full extension refused"]
    assert (await leftovers(pbx), await contacts(pbx)) == ([], [])


async def test_an_interruption_stops_the_speech_and_the_goodbye_is_heard(pbx):
    unheard = []

    async def session(line):
        await line.play(tone(500, 60))
        async for event in line.events():
            if tone_frames(event.pcm, 700):
                break
        unheard.append(await line.stop())
        await line.play(tone(900, 1))
        await line.drain()

    async with registered(pbx, FakeSwitchboard(session)), ring_extension(pbx) as line:
        heard = await hear(line, 500, frames=25)
        await line.play(tone(700, 5))
        heard += await hear(line)
    assert tone_frames(heard, 500) * 0.02 + unheard[0] == pytest.approx(60, abs=2)
    assert tone_frames(heard, 900) > 40


async def test_a_bot_with_no_room_is_busy_and_a_stranger_is_forbidden(pbx, monkeypatch):
    with capture_logs() as logs:
        async with registered(pbx, board := FakeSwitchboard(room=0)):
            assert await refusal(ring_extension(pbx)) == 486
            board.room, [(host, port)] = 1, await contacts(pbx)
            monkeypatch.setattr("telephony.sip.attempt.local_host_towards", lambda peer: "127.0.0.2")
            assert await refusal(dial(host, int(port), number="1", to="softphone")) == 403
    assert (board.reserved, logs[-1]["event"]) == (0, "call from outside the registrar refused")


async def test_campaigns_dial_through_it(pbx):
    expected = {"200": "answered", "486": "busy", "603": "rejected", "404": "invalid", "180": "no_answer"}
    async with Callee(ring_s=0.05) as callee, registered(pbx, board := FakeSwitchboard()) as extension:
        await asyncio.to_thread(pbx.cli, f"dialplan set global CALLEE_PORT {callee.port}")
        for status, network in expected.items():
            assert await outcome(extension, f"+91{status}", 2 if status == "180" else 30) == network
        assert await outcome(extension, "200@elsewhere") == "invalid"
        async with extension.dial("300", "", 30) as line:  # the PBX rings the extension back
            assert await echoes(line)
        await eventually(lambda: all(call.ended_at for call in callee.calls))
    assert (len(callee.calls), board.reserved, await leftovers(pbx)) == (5, 1, [])


async def test_a_provider_s_names_are_used_and_its_transfers_and_broken_packets_get_nowhere():
    async def ask(method, number, body="", extra=""):
        request = provider.request(method, number, body, extra).replace(
            b"tel:+15550100", b"sip:1@phone.invalid"
        )
        provider.sip.send(
            request.replace(b"phone.invalid", f"127.0.0.1:{provider.sip.port}".encode()), provider.far
        )
        while method != "ACK" and (response := await provider.expect(method, number)).status_code < 200:
            pass
        return method == "ACK" or response

    require_pjsua2()
    with Peer() as provider:
        settings = Settings(
            extension="sip://100@provider.invalid",
            extension_proxy=f"127.0.0.1:{provider.sip.port}",
            extension_auth_user="login",
            extension_password="secret",
            extension_port=0,
            sip_public_host="127.0.0.9",
            rtp_ports="9200-9299",
        )
        async with Extension(settings, board := FakeSwitchboard()) as extension:
            challenge = {"WWW-Authenticate": 'Digest realm="provider", nonce="1"'}
            provider.respond(first := await provider.expect("REGISTER"), 401, headers=challenge)
            provider.respond(register := await provider.expect("REGISTER", first.cseq.seq + 1), 200)
            await extension.registered()
            assert register.uri == "sip:provider.invalid"
            assert 'username="login"' in register.get_header("Authorization")

            offer = SDP.replace("audio 9", f"audio {provider.rtp.port}")
            answer = await ask("INVITE", 1, offer, "Content-Type: application/sdp\r\n")
            provider.tag, (host, port) = f";tag={answer.to_addr.tag}", sdp.read(answer.text).address
            assert (host, answer.contact[0].uri.host, port in range(9200, 9299)) == (
                "127.0.0.9",
                "127.0.0.9",
                True,
            )
            await ask("ACK", 1)
            await flood(
                provider.far[1], [broken_sip(kind) for kind, status in SIP_STATUSES.items() if not status]
            )
            await flood(port, broken_rtp(b"\x80" + bytes(11)).values())
            assert (await ask("REFER", 2, extra="Refer-To: <sip:200@127.0.0.1:9>\r\n")).status_code == 603
            await ask("INFO", 3, "Signal=5\r\nDuration=100\r\n", "Content-Type: application/dtmf-relay\r\n")
            await eventually(lambda: board.keys.endswith("5"))
            assert {link.laddr.ip for link in phone_process().net_connections()} == {"127.0.0.1"}
    assert board.numbers == ["1"]


async def test_a_wrong_password_is_named_and_nothing_is_dialled(pbx):
    with capture_logs() as logs:
        settings = Settings(**account_at(pbx) | {"extension_password": "hunter2"})
        async with Extension(settings, FakeSwitchboard()) as extension:
            with pytest.raises(NotRegistered, match=r"401.*TRUNKCALL_EXTENSION_PASSWORD"):
                await extension.registered()
            assert await outcome(extension, "+91200") == "trunk_down"
    assert [log["event"] for log in logs] == ["extension not registered"]
    assert "hunter2" not in str(logs)


async def test_a_second_bot_on_the_same_port_leaves_the_registration_alone(pbx):
    async with registered(pbx, FakeSwitchboard()):
        [(_, port)] = before = await contacts(pbx)
        with pytest.raises(NotRegistered, match="TRUNKCALL_EXTENSION_PORT"):
            async with registered(pbx, FakeSwitchboard(), extension_port=port):
                pass
        assert await contacts(pbx) == before


async def test_it_registers_again_after_the_pbx_or_its_own_process_dies(pbx):
    async with registered(pbx, board := FakeSwitchboard()) as extension:
        pbx.kill()
        (pbx.folder / "lib" / "astdb.sqlite3").unlink()
        await asyncio.to_thread(pbx.start)
        while not await contacts(pbx):  # noqa: ASYNC110
            await asyncio.sleep(1)
        async with ring_extension(pbx) as line:
            assert await echoes(line)
            phone_process().kill()
            await eventually(lambda: not (extension.connected or board.busy))
        await eventually(lambda: extension.connected)
        async with ring_extension(pbx) as line:
            assert await echoes(line)


async def test_closing_hangs_up_but_a_signal_to_its_process_does_not(pbx):
    async with contextlib.AsyncExitStack() as call:
        async with registered(pbx, FakeSwitchboard()):
            line = await call.enter_async_context(ring_extension(pbx))
            (phone := phone_process()).terminate()
            assert await echoes(line)
        await hear(line)
    assert not phone.is_running()


async def test_tls_and_srtp_with_a_registrar_whose_certificate_is_checked(tmp_path):
    tls = tls_variables(tmp_path)
    with run_pbx(**tls, ASTERISK_UNENCRYPTED="trunk") as pbx:
        address, trusting = (
            f"sips://softphone@{pbx.host}:{pbx.tls_port}",
            {"extension_ca": tls["ASTERISK_TLS_CA"]},
        )
        async with (
            registered(pbx, FakeSwitchboard(), extension=address, **trusting),
            ring_extension(pbx) as line,
        ):
            assert await echoes(line)
        for wrong in (
            {"extension": address},
            {"extension": address.replace(pbx.host, "localhost"), **trusting},
        ):
            with pytest.raises(NotRegistered, match="certificate"):
                async with registered(pbx, FakeSwitchboard(), **wrong):
                    pass


def test_it_looks_for_no_route_but_the_one_to_its_registrar():
    """In a network of its own, the kernel counts each attempt to reach anything but loopback."""
    require_pjsua2()
    require("Asterisk 22")  # and so a system that allows namespaces
    command = [LAUNCHERS.parent / "tests/support/loopback-only", sys.executable, "-c", LONELY_EXTENSION]
    counters = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    names, values = (line.split() for line in counters if line.startswith("Ip:"))
    assert values[names.index("OutNoRoutes")] == "0"


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "pjsua2", None)
    with pytest.raises(SettingError, match=r"pip install '\.\[pjsua2\]'"):
        Extension(Settings(extension="sip://201@127.0.0.1"), FakeSwitchboard())


def test_a_bot_that_dials_through_it_takes_no_more_calls_than_it_has_lines(monkeypatch):
    monkeypatch.setenv("TRUNKCALL_EXTENSION", "sip://201@127.0.0.1")
    assert (Settings().max_calls, Settings(max_calls=2).max_calls) == (4, 2)
    assert Settings(ari_url="http://127.0.0.1").max_calls is None
    for name, value in (("MAX_CALLS", "5"), ("EXTENSION", "sip://201:hunter2@127.0.0.1")):
        monkeypatch.setenv(f"TRUNKCALL_{name}", value)
        with pytest.raises(SettingError, match=f"TRUNKCALL_{name} is not valid") as refused:
            load_settings()
        assert "hunter2" not in str(refused.value)
