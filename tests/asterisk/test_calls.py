"""`AriEndpoint` behind real Asterisks: 22 over WebSocket, 16 over RTP."""

import asyncio
import contextlib

import pytest

from speech.audio import FRAME_BYTES
from telephony.ari import AriError, probe, websocket
from telephony.sip import CallRefused
from tests.asterisk.steps import bot, leftovers, refusal
from tests.support.switchboard import FakeSwitchboard, eventually, hear, no_socket_left, tone, tone_frames


@pytest.fixture(autouse=True)
def _sockets(asterisk):
    with no_socket_left():
        yield


@pytest.mark.parametrize(
    ("codec", "to", "media"), [("PCMU", "100", "auto"), ("PCMA", "201", "auto"), ("PCMU", "100", "rtp")]
)
async def test_audio_and_keys_get_through(asterisk, codec, to, media):
    board = FakeSwitchboard()
    async with bot(asterisk, board, ari_media=media):
        async with asterisk.dial(codec=codec, to=to) as line:
            await eventually(lambda: board.numbers)
            await line.play(tone(500, 0.4))
            await hear(line, 500, frames=20)
            await line.press("11#")
            await eventually(lambda: len(board.keys) >= 3)
            assert len(await leftovers(asterisk, 3)) == 3
        assert await leftovers(asterisk) == []
    assert (board.numbers, board.keys, board.reserved, board.released) == (["+919876543210"], "11#", 1, 1)
    assert board.dialled == [to]


async def test_the_first_and_the_last_frame_are_heard(asterisk):
    async def goodbye(line):
        for _ in range(3):
            await line.play(tone(500, 0.2))
        await line.drain()

    async with bot(asterisk, FakeSwitchboard(goodbye)), asterisk.dial() as line:
        assert tone_frames(await hear(line), 500) == 30
    assert await leftovers(asterisk) == []


async def test_stop_reports_what_went_unheard_and_play_goes_on(asterisk):
    unheard = []

    async def interrupted(line):
        for _ in range(5):
            await line.play(tone(500, 5))
        draining = asyncio.create_task(line.drain())
        await asyncio.sleep(0.3)
        unheard.append(await line.stop())
        await draining
        await line.play(tone(1000, 0.2))
        await line.drain()
        unheard.append(await line.stop())

    async with bot(asterisk, FakeSwitchboard(interrupted)), asterisk.dial() as line:
        heard = await hear(line)
    assert tone_frames(heard, 500) * 0.02 + unheard[0] == pytest.approx(25, abs=0.021)
    assert (tone_frames(heard, 1000), unheard[1]) == (10, 0)


async def test_every_method_returns_once_the_caller_has_left(asterisk):
    unheard = []

    async def monologue(line):
        await line.play(tone(500, 60))
        await line.drain()
        await line.play(tone(500, 60))
        await line.drain()
        await line.hang_up()
        await hear(line)
        unheard.append(await line.stop())

    async with bot(asterisk, FakeSwitchboard(monologue)):
        async with asterisk.dial() as line:
            await hear(line, 500)
        await eventually(lambda: unheard)
    assert 0 < unheard[0] < 60


async def test_a_full_or_absent_bot_leaves_the_call_to_the_dialplan(asterisk):
    board = FakeSwitchboard(room=0)
    async with bot(asterisk, board):
        assert await refusal(asterisk.dial()) == 503
        assert await refusal(asterisk.dial(to="202")) == 486
    assert await refusal(asterisk.dial()) == 503
    assert board.released == 0
    assert await leftovers(asterisk) == []


async def test_a_call_without_media_reaches_the_overflow_unanswered(asterisk):
    board = FakeSwitchboard()
    async with bot(asterisk, board) as endpoint, asterisk.dial() as first:
        taken = first.rtp.port
        await eventually(lambda: board.numbers)
        async with bot(asterisk, board, ari_app="other", ari_media="rtp", rtp_ports=(taken, taken + 1)):
            await refusal(asterisk.dial(to="203"))
        assert endpoint.connected
    assert (len(board.numbers), board.reserved, board.released) == (1, 2, 2)
    assert await leftovers(asterisk) == []


async def test_either_side_hangs_up_at_any_moment(asterisk):
    async def leave_after(seconds):
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(seconds), asterisk.dial(number=str(round(seconds * 1000))) as line:
                await hear(line)

    async def impatient(line):
        await line.play(tone(500, 5))
        await asyncio.sleep(int(line.number) % 7 * 0.01)
        if int(line.number) % 5 == 0:
            raise RuntimeError

    board = FakeSwitchboard(impatient)
    async with bot(asterisk, board):
        for milliseconds in range(1, 60, 3):
            await leave_after(milliseconds / 1000)
        await asyncio.gather(*(leave_after(milliseconds / 1000) for milliseconds in range(1, 700, 23)))
        assert await leftovers(asterisk) == []
        await eventually(lambda: board.busy == 0)
    assert board.numbers


async def test_closing_at_any_moment_ends_every_call(asterisk):
    async def stay():
        with contextlib.suppress(CallRefused):
            async with asterisk.dial() as line:
                await hear(line)

    board = FakeSwitchboard()
    for delay_s in (0, 0.005, 0.01, 0.02, 0.04, 0.08, 0.3):
        async with asyncio.TaskGroup() as callers, bot(asterisk, board):
            for _ in range(4):
                callers.create_task(stay())
            await asyncio.sleep(delay_s)
        assert board.busy == 0
    assert await leftovers(asterisk) == []


async def test_giving_up_while_it_rings_cancels_the_call(asterisk):
    assert await refusal(asterisk.dial(to="204", ring_s=0.3)) == 408
    assert await leftovers(asterisk) == []


async def test_only_a_known_account_may_call(asterisk):
    board = FakeSwitchboard()
    async with bot(asterisk, board):
        assert await refusal(asterisk.dial(username=None)) == 401
        assert await refusal(asterisk.dial(password="wrong")) in (401, 403)
        assert await refusal(asterisk.dial(username="trunk")) in (401, 403)
        async with asterisk.dial(number="", username="trunk", password=asterisk.trunk_password, to="+911400"):
            await eventually(lambda: board.numbers)
    assert (board.numbers, board.reserved) == ([""], 1)


async def test_probe_names_the_version_and_the_transport(asterisk):
    report = await probe(asterisk.settings())
    assert report.startswith(f"Asterisk {asterisk.version}.")
    assert report.endswith({22: "WebSocket", 16: "RTP"}[asterisk.version])
    with pytest.raises(AriError, match="TRUNKCALL_ARI_PASSWORD"):
        await probe(asterisk.settings(ari_password="wrong"))
    with pytest.raises(AriError, match="does not lead to ARI"):
        await probe(asterisk.settings(ari_url=asterisk.ari_url + "/elsewhere"))


async def test_audio_longer_than_the_window_plays_without_loss(asterisk, monkeypatch):
    monkeypatch.setattr(websocket, "MESSAGE_BYTES", 5 * FRAME_BYTES)
    monkeypatch.setattr(websocket, "WINDOW_BYTES", 15 * FRAME_BYTES)

    async def speech(line):
        await line.play(tone(500, 1))
        await line.drain()

    async with bot(asterisk, FakeSwitchboard(speech)), asterisk.dial() as line:
        assert tone_frames(await hear(line), 500) == 50
