"""Broken and unusual SIP and RTP at each socket that we open, while a call goes on."""

import asyncio

import pytest
from aiortp import RtpPacket
from structlog.testing import capture_logs

from telephony import complaints
from telephony.rtp.intake import BURST_S
from telephony.sip import SipTrunk, dial, sdp
from tests.asterisk.steps import echoes
from tests.support.malformed import (
    SECRETS,
    SIP_STATUSES,
    all_broken_sip,
    broken_rtp,
    broken_sip,
    flood,
    spoil,
)
from tests.support.switchboard import eventually, hear, tone, tone_frames
from tests.telephony.test_sip_protocol import Peer, answering


@pytest.fixture
def warnings(no_complaints_yet, caplog):
    """Gives what has been logged so far, by us or by a library."""

    def logged():
        assert not caplog.records and not any(secret in str(logs) for secret in SECRETS)
        return sorted(log["event"] for log in logs if log["log_level"] != "info")

    with capture_logs() as logs:
        yield logged


async def test_each_broken_request_gets_its_status_and_is_no_call(warnings):
    statuses = {}
    async with answering() as (board, peer):
        for number, kind in enumerate(SIP_STATUSES):
            peer.sip.send(broken_sip(kind), peer.far)
            peer.send("OPTIONS", number, call="after")
            while b"Call-ID: after" not in (data := (await peer.inbox.get())[0]):
                statuses[kind] = int(data.split()[1])
    assert {kind: statuses.get(kind) for kind in SIP_STATUSES} == SIP_STATUSES
    assert board.reserved == 0
    assert warnings() == ["malformed sip ignored", "sip offer is malformed or has no common codec"]


async def test_a_call_outlasts_a_flood_and_the_next_is_answered(warnings):
    async with answering() as (board, peer):
        async with dial(*peer.far, number="1") as line:
            await line.play(tone(500, 3))
            spoil(line)
            await flood(peer.far[1], all_broken_sip(rounds=20))
            await line.press("12")
            assert tone_frames(await hear(line, 500, frames=45), 500) >= 45
            await eventually(lambda: board.keys == "12")
        async with dial(*peer.far, number="2") as line:
            assert await echoes(line)
    assert board.numbers == ["1", "2"]
    assert warnings() == [
        "malformed rtp ignored",
        "malformed sip ignored",
        "sip offer is malformed or has no common codec",
    ]


async def test_a_placed_call_outlasts_broken_responses_and_a_flood(warnings):
    async def first_sound():
        async with SipTrunk("127.0.0.1", peer.sip.port).dial("1", "2", 30) as line:
            return await anext(line.events())

    with Peer() as peer:
        caller = asyncio.create_task(first_sound())
        invite = await peer.expect("INVITE")
        peer.media = sdp.read(invite.text).address
        for status in (0, 99, 700, 2**32 + 200):
            peer.respond(invite, status)
        peer.respond(invite, 486, headers={"CSeq": "1 BYE"})
        await flood(peer.far[1], all_broken_sip(rounds=3))
        while not peer.inbox.empty():
            peer.inbox.get_nowait()
        peer.respond(invite, 200, peer.offer())
        await peer.expect("ACK")
        for packet in broken_rtp(RtpPacket(0, 0, 1, 160, 1).serialize(), key_type=97).values():
            peer.rtp.send(packet, peer.media)
        peer.speak(2, 0xFF)
        peer.respond(await peer.expect("BYE"), 200)
        assert (await caller).pcm == bytes(320)
    assert warnings() == ["malformed rtp ignored", "malformed sip ignored"]


async def test_a_flood_of_audio_is_cut_down_to_what_a_phone_could_send(warnings):
    async with answering() as (board, peer):
        heard = []

        async def listen(line):
            async for event in line.events():
                heard.append(event.pcm)

        board.session = listen
        await peer.invite()
        began = asyncio.get_running_loop().time()
        for sequence in range(1000):
            peer.rtp.send(RtpPacket(0, 0, sequence, 1600 * sequence, 1, bytes(1600)).serialize(), peer.media)
            await asyncio.sleep(0)
            await asyncio.sleep(0)
        assert BURST_S <= 0.2 * len(heard) <= BURST_S + 1 + 2 * (asyncio.get_running_loop().time() - began)
    assert warnings() == ["rtp faster than speech ignored"]


async def test_what_phones_send_to_keep_a_nat_open_is_no_fault(warnings):
    report, stun = bytes.fromhex("80c90001 00000001"), bytes.fromhex("00010000 2112a442") + bytes(12)
    async with answering() as (_, peer):
        await peer.invite()
        for packet in (b"\r\n\r\n", b"\r\n", bytes(4)):
            peer.sip.send(packet, peer.far)
        for packet in (b"", report, stun, RtpPacket(13, 0, 1, 160, 1, b"\x7f").serialize()):
            peer.rtp.send(packet, peer.media)
        peer.speak(2, 20)
        await eventually(lambda: peer.echoed() == {20})
    assert warnings() == []


def test_a_complaint_is_logged_once_an_interval_with_its_count(no_complaints_yet, monkeypatch):
    with capture_logs() as logs:
        for _ in range(3):
            complaints.complain("trouble")
        monkeypatch.setattr(complaints, "INTERVAL_S", 0)
        complaints.complain("trouble")
    assert [log["times"] for log in logs] == [1, 3]
