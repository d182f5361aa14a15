"""Putting a caller through. The people are extensions of the test dialplan, or SIP phones."""

import asyncio
import contextlib
from functools import partial

import pytest

from config.settings import Settings
from telephony.ari.client import AriClient, AriError
from telephony.sip import SipEndpoint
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


@contextlib.asynccontextmanager
async def phone():
    """A real SIP phone: its dial string, and a queue of the lines that it has answered."""
    lines, over = asyncio.Queue(), asyncio.Event()

    async def stay(line):
        lines.put_nowait(line)
        await over.wait()

    async with SipEndpoint(Settings(sip_port=0), board := FakeSwitchboard(stay)) as sip:
        yield f"PJSIP/softphone/sip:{{number}}@127.0.0.1:{sip.port}", lines, board
        over.set()


@contextlib.asynccontextmanager
async def lead_and_desk(asterisk):
    """A lead that the bot has rung, with a way to transfer them."""
    async with (
        phone() as (lead_at, leads, _),
        phone() as (desk_at, desks, desk_board),
        bot(asterisk, FakeSwitchboard()) as endpoint,
    ):
        async with endpoint.trunk(lead_at).dial("+919800000001", "1", 30) as line:
            lead = await leads.get()
            yield line, lead, partial(line.transfer, desk_at.format(number=7), 30), desks
        assert await leftovers(asterisk) == []
        assert set(desk_board.numbers) == {"+919800000001"}


async def test_only_the_person_hears_the_summary_and_the_call_outlives_the_bots_part(asterisk):
    async def talk(lead, person):
        await lead.play(tone(1000, 2))
        await person.play(tone(1500, 2))
        heard = await asyncio.gather(hear(lead, 1500, 10), hear(person, 1000, 10))
        await lead.hang_up()
        await hear(person)
        return heard

    async with lead_and_desk(asterisk) as (line, lead, transfer, desks):
        await lead.play(tone(1200, 0.3))
        assert await transfer(tone(700, 1))
        await hear(line)
        talking = asyncio.create_task(talk(lead, await desks.get()))
    by_lead, by_person = await talking
    assert (tone_frames(by_lead, 700), tone_frames(by_lead, 400) > 20) == (0, True)
    assert (tone_frames(by_person, 700) > 40, tone_frames(by_person, 1200)) == (True, 0)


@pytest.mark.parametrize("mishap", ["person leaves", "lead leaves", "cancelled", "joining fails"])
async def test_no_leg_is_orphaned_when_a_briefing_goes_wrong(asterisk, mishap, monkeypatch):
    async def refusing(client, *path, **query):
        if path[-1] == "addChannel":
            raise AriError("refused", 500)
        return await post(client, *path, **query)

    post = AriClient.post
    async with lead_and_desk(asterisk) as (line, lead, transfer, desks):
        transferring = asyncio.create_task(transfer(tone(700, 1 if mishap == "joining fails" else 60)))
        await hear(person := await desks.get(), 700)
        match mishap:
            case "person leaves":
                await person.hang_up()
            case "lead leaves":
                await lead.hang_up()
            case "cancelled":
                transferring.cancel()
            case "joining fails":
                monkeypatch.setattr(AriClient, "post", refusing)
        await hear(person)
        await asyncio.wait([transferring])
        assert transferring.cancelled() or transferring.result() is False
        if mishap != "lead leaves":
            await line.play(tone(900, 1))
            await hear(lead, 900, 5)
