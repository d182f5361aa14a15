"""What happens to calls when the link, the bot or Asterisk itself fails."""

import asyncio

import pytest

from telephony.ari import AriEndpoint, AriError, probe
from tests.asterisk.steps import EventLink, bot, bot_process, echoes, leftovers, refusal
from tests.support.switchboard import FakeSwitchboard, eventually, hear

ECHO_BOT = """
import asyncio
from config.settings import Settings
from telephony.ari import AriEndpoint
from tests.support.switchboard import FakeSwitchboard, eventually

async def main():
    async with AriEndpoint(Settings(), FakeSwitchboard()) as endpoint:
        await eventually(lambda: endpoint.connected)
        print("ready", flush=True)
        await asyncio.sleep(60)

asyncio.run(main())
"""


async def test_calls_outlive_a_dropped_event_socket_and_missed_hang_ups_are_found(asterisk):
    board = FakeSwitchboard()
    async with EventLink(asterisk) as link, bot(asterisk, board, ari_url=link.url) as endpoint:
        async with asterisk.dial() as staying:
            async with asterisk.dial():
                await eventually(lambda: len(board.numbers) == 2)
                link.cut()
                await eventually(lambda: not endpoint.connected)
            assert await echoes(staying)
            assert await refusal(asterisk.dial()) == 503
            link.up = True
            await eventually(lambda: endpoint.connected and board.busy == 1)
            assert len(await leftovers(asterisk, 3)) == 3
            await staying.press("5")
            await eventually(lambda: board.keys == "5")
        assert await leftovers(asterisk) == []
    assert (board.reserved, board.released) == (2, 2)


async def test_a_call_whose_start_was_missed_is_answered_after_the_reconnect(asterisk):
    async def ring():
        async with asterisk.dial() as line:
            return await echoes(line)

    async with EventLink(asterisk) as link, bot(asterisk, FakeSwitchboard(), ari_url=link.url):
        link.deaf = True
        caller = asyncio.create_task(ring())
        assert len(await leftovers(asterisk, 1)) == 1
        link.cut()
        link.up = True
        assert await caller
    assert await leftovers(asterisk) == []


async def test_a_half_open_event_socket_is_replaced_and_its_late_closing_does_no_harm(asterisk, monkeypatch):
    monkeypatch.setattr("telephony.ari.client.HEARTBEAT_S", 4)
    board = FakeSwitchboard()
    async with EventLink(asterisk) as link, bot(asterisk, board, ari_url=link.url):
        async with asterisk.dial() as staying:
            assert await echoes(staying)
            link.forget()
            async with asterisk.dial() as unseen:
                assert await echoes(unseen)
            link.close_forgotten()
            await eventually(lambda: board.busy == 1)
            assert len(await leftovers(asterisk, 3)) == 3
            await staying.press("5")
            await eventually(lambda: board.keys == "5")
        async with asterisk.dial() as line:
            assert await echoes(line)
    assert await leftovers(asterisk) == []


async def test_a_restart_clears_up_after_a_crash_and_spares_other_applications(asterisk):
    async with (
        bot_process(asterisk, ECHO_BOT) as crashing,
        bot(asterisk, FakeSwitchboard(), ari_app="other"),
        asterisk.dial(to="203") as bystander,
        asterisk.dial() as stranded,
    ):
        assert await echoes(stranded)
        crashing.kill()
        board = FakeSwitchboard()
        async with bot(asterisk, board):
            await hear(stranded)
            assert len(await leftovers(asterisk, 3)) == 3
        assert await echoes(bystander)
    assert board.reserved == 0
    assert await leftovers(asterisk) == []


async def test_a_replaced_bot_stands_by_until_the_other_leaves(asterisk):
    first, second = FakeSwitchboard(), FakeSwitchboard()
    async with bot(asterisk, first) as earlier:
        async with bot(asterisk, second), asterisk.dial() as line:
            await eventually(lambda: not earlier.connected)
            await asyncio.sleep(1.5)
            assert await echoes(line)
        await eventually(lambda: earlier.connected)
        async with asterisk.dial() as line:
            assert await echoes(line)
    assert (first.reserved, second.reserved) == (1, 1)


async def test_a_lost_media_channel_ends_the_call(asterisk):
    board = FakeSwitchboard()
    async with bot(asterisk, board), asterisk.dial() as line:
        assert await echoes(line)
        [media] = [row for row in asterisk.leftovers() if row.startswith(("WebSocket/", "UnicastRTP/"))]
        asterisk.cli(f"channel request hangup {media.partition('!')[0]}")
        await hear(line)
        await eventually(lambda: board.busy == 0)
        assert await leftovers(asterisk) == []


async def test_the_bot_waits_for_asterisk_and_survives_its_crash(asterisk):
    board = FakeSwitchboard()
    asterisk.kill()
    with pytest.raises(AriError, match="No Asterisk answers"):
        await probe(asterisk.settings())
    async with AriEndpoint(asterisk.settings(), board) as endpoint:
        await asyncio.to_thread(asterisk.start)
        await eventually(lambda: endpoint.connected)
        async with asterisk.dial() as line:
            assert await echoes(line)
            asterisk.kill()
            await eventually(lambda: not endpoint.connected)
            await asyncio.to_thread(asterisk.start)
            await eventually(lambda: endpoint.connected and board.busy == 0)
        async with asterisk.dial() as line:
            assert await echoes(line)
    assert (board.reserved, board.released) == (2, 2)
