"""`dial` against `SipEndpoint`, over real sockets."""

import asyncio
import contextlib
import socket

import pytest

from config.errors import TrunkcallError
from config.settings import SettingError, Settings
from telephony import calls
from telephony.sip import CallRefused, SipEndpoint, dial
from tests.support.network import impair
from tests.support.switchboard import FakeSwitchboard, eventually, hear, no_socket_left, tone, tone_frames


@pytest.fixture(autouse=True)
def _sockets():
    with no_socket_left():
        yield


def endpoint(board, **settings):
    return SipEndpoint(Settings(**{"sip_port": 0} | settings), board)


def call(sip, number="+919876543210", **options):
    return dial("127.0.0.1", sip.port, number=number, **options)


@pytest.mark.parametrize("codec", ["PCMU", "PCMA"])
async def test_audio_and_keys_get_through(codec):
    board = FakeSwitchboard()
    async with endpoint(board) as sip, call(sip, codec=codec) as line:
        await line.play(tone(500, 0.4))
        await line.press("11*#")
        assert tone_frames(await hear(line, 500, frames=20), 500) == 20
        await eventually(lambda: board.keys == "11*#")
    assert (board.numbers, board.reserved, board.released) == (["+919876543210"], 1, 1)


async def test_the_goodbye_is_heard_in_full():
    async def goodbye(line):
        for _ in range(3):
            await line.play(tone(500, 0.2))
        await line.drain()

    async with endpoint(FakeSwitchboard(goodbye)) as sip, call(sip) as line:
        assert tone_frames(await hear(line), 500) == 30


async def test_stop_reports_exactly_what_went_unheard():
    unheard = []

    async def interrupted(line):
        await line.play(tone(500, 25))
        draining = asyncio.create_task(line.drain())
        await asyncio.sleep(0.2)
        unheard.append(await line.stop())
        await draining

    async with endpoint(FakeSwitchboard(interrupted)) as sip, call(sip) as line:
        heard_s = tone_frames(await hear(line), 500) * 0.02
    assert heard_s + unheard[0] == pytest.approx(25)


async def test_every_method_returns_after_a_hang_up():
    async with endpoint(FakeSwitchboard(lambda line: line.hang_up())) as sip, call(sip) as line:
        await line.play(tone(500, 600))
        await line.drain()
        await hear(line)
        await line.play(tone(500, 600))
        await line.drain()
        await line.press("1" * 5000)
        await line.hang_up()
        assert 0 < await line.stop() <= 600


async def test_a_muted_line_sends_nothing():
    frames = []

    async def count(line):
        async for event in line.events():
            frames.append(event.pcm)

    async with endpoint(FakeSwitchboard(count)) as sip, call(sip) as line:
        line.mute()
        await line.play(tone(500, 0.3))
        await line.drain()
        assert frames == []
        line.mute(False)
        await eventually(lambda: frames)
    assert tone_frames(b"".join(frames), 500) == 0


async def test_a_bad_network_loses_no_key_and_little_audio():
    board = FakeSwitchboard()
    async with endpoint(board) as sip, call(sip) as line:
        impair(line, loss=0.03, reorder=0.05, jitter_s=0.04, seed=1)
        await line.play(tone(500, 1))
        await hear(line, 500, frames=45)
        await line.press("9000#")
        await eventually(lambda: len(board.keys) >= 5)
    assert board.keys == "9000#"


async def test_a_full_switchboard_gives_503():
    board = FakeSwitchboard(room=1)
    async with endpoint(board) as sip, call(sip):
        with pytest.raises(CallRefused) as refusal:
            async with call(sip):
                pass
    assert (refusal.value.status, board.reserved, board.released) == (503, 1, 1)


async def test_no_free_rtp_port_gives_503():
    board = FakeSwitchboard()
    async with endpoint(FakeSwitchboard()) as other, call(other) as line:
        taken = line.rtp.port
        async with endpoint(board, rtp_ports=f"{taken}-{taken + 1}") as sip:
            with pytest.raises(CallRefused, match="503"):
                async with call(sip):
                    pass
    assert (board.reserved, board.released) == (1, 1)


async def test_a_failing_session_hangs_up_its_call():
    async def fail(line):
        raise RuntimeError

    board = FakeSwitchboard(fail)
    async with endpoint(board) as sip, call(sip) as line:
        await hear(line)
    assert (board.reserved, board.released) == (1, 1)


async def test_forty_callers_leave_at_forty_moments():
    async def leave_after(turns):
        async def stay():
            async with call(sip) as line:
                await line.play(tone(500, 5))
                await hear(line)

        caller = asyncio.create_task(stay())
        for _ in range(turns % 10):
            await asyncio.sleep(0)
        if turns >= 10:
            await asyncio.sleep(turns * 0.004)
        caller.cancel()
        with contextlib.suppress(asyncio.CancelledError):
            await caller

    board = FakeSwitchboard()
    async with endpoint(board) as sip:
        await asyncio.gather(*map(leave_after, range(40)))
        await eventually(lambda: board.busy == 0)
    assert board.reserved >= 30


async def test_closing_ends_live_calls_even_if_a_session_hangs(monkeypatch):
    monkeypatch.setattr(calls, "SHUTDOWN_GRACE_S", 0.1)
    board = FakeSwitchboard(lambda line: asyncio.Event().wait())
    async with contextlib.AsyncExitStack() as callers:
        async with endpoint(board) as sip:
            lines = [await callers.enter_async_context(call(sip)) for _ in range(3)]
            await eventually(lambda: len(board.numbers) == 3)
        await asyncio.gather(*map(hear, lines))
    assert board.released == 3


@pytest.mark.parametrize("claimed", ["", "Robert'); DROP TABLE", "1\r\nX-Evil: 1"])
async def test_a_caller_id_that_is_no_number_counts_as_withheld(claimed):
    board = FakeSwitchboard()
    async with endpoint(board) as sip, call(sip, number=claimed):
        await eventually(lambda: board.numbers)
    assert board.numbers == [""]


async def test_a_busy_port_names_the_setting():
    with socket.socket(type=socket.SOCK_DGRAM) as taken:
        taken.bind(("127.0.0.1", 0))
        with pytest.raises(TrunkcallError, match="TRUNKCALL_SIP_PORT"):
            async with endpoint(FakeSwitchboard(), sip_port=taken.getsockname()[1]):
                pass


def test_only_an_allow_list_opens_the_endpoint_to_the_network():
    assert endpoint(None).host == "127.0.0.1"
    assert endpoint(None, sip_peers="192.0.2.0/24").host == "0.0.0.0"
    with pytest.raises(SettingError, match="TRUNKCALL_SIP_PEERS"):
        endpoint(None, sip_host="0.0.0.0")
