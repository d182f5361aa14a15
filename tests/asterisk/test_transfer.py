"""Putting a caller through. The people are extensions of the test dialplan."""

import asyncio

import pytest

from tests.asterisk.steps import bot, leftovers
from tests.support.switchboard import FakeSwitchboard, eventually, hear, tone, tone_frames


def transferring_to(extension, results, ring_s=3):
    async def session(line):
        results.append(await line.transfer(f"Local/{extension}@inbound/n", ring_s))
        await line.play(tone(700, 0.5))
        await line.drain()

    return FakeSwitchboard(session)


async def test_the_caller_hears_ringing_and_then_talks_with_the_person(asterisk):
    board = transferring_to(205, results := [])
    async with bot(asterisk, board):
        async with asterisk.dial() as line:
            await hear(line, 400, 10)
            await eventually(lambda: results)
            await line.play(tone(1000, 1))
            heard = await hear(line, 1000, 20)
        assert await leftovers(asterisk) == []
    assert (results, tone_frames(heard, 700), board.busy) == ([True], 0, 0)


async def test_the_call_ends_when_the_person_hangs_up(asterisk):
    async with bot(asterisk, transferring_to(206, results := [])), asterisk.dial() as line:
        await hear(line)
        assert await leftovers(asterisk) == []
    assert results == [True]


@pytest.mark.parametrize("extension", [204, 207, "nobody"], ids=["no answer", "busy", "no such extension"])
async def test_the_caller_stays_with_the_bot_if_nobody_takes_the_call(asterisk, extension):
    async with bot(asterisk, transferring_to(extension, results := [], ring_s=1)), asterisk.dial() as line:
        assert tone_frames(await hear(line), 700) > 15
        assert await leftovers(asterisk) == []
    assert results == [False]


async def test_a_hang_up_stops_the_ringing(asterisk):
    async with bot(asterisk, transferring_to(204, results := [], ring_s=60)):
        async with asterisk.dial():
            await asyncio.sleep(0.5)
        assert await leftovers(asterisk) == []
    assert results == [False]
