"""The endpoint and `dial` against a peer that sends each packet by hand."""

import asyncio
import contextlib
import random
import socket

import pytest
from aiortp import RtpPacket
from aiosipua import SipMessage, SipRequest

from config.settings import Settings
from telephony.rtp.g711 import PCMU
from telephony.sip import CallRefused, SipEndpoint, SipTrunk, dial, messages, sdp, transactions
from telephony.udp import UdpSocket
from tests.support.callees import outcome
from tests.support.namespace import loopback_only
from tests.support.switchboard import PATIENCE_S, FakeSwitchboard, eventually, no_socket_left


@pytest.fixture(autouse=True)
def _quick_timers_and_no_leaks(monkeypatch):
    monkeypatch.setattr(transactions, "FIRST_REPEAT_S", 0.05)
    monkeypatch.setattr("telephony.sip.line.FAREWELL_S", 0.05)
    with no_socket_left():
        yield


class Peer:
    def __init__(self, port=None, host="127.0.0.1"):
        self.far = "127.0.0.1", port
        self.host = host
        self.tag = ""
        self.inbox = asyncio.Queue()
        self.audio = []
        self.sip = UdpSocket((host, 0), lambda *packet: self.inbox.put_nowait(packet), 9999)
        self.rtp = UdpSocket((host, 0), lambda data, _: self.audio.append(RtpPacket.parse(data)), 9999)

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.sip.close()
        self.rtp.close()

    def offer(self, formats="0 97", direction="sendrecv"):
        return (
            f"v=0\r\nc=IN IP4 {self.host}\r\nm=audio {self.rtp.port} RTP/AVP {formats}\r\n"
            f"a=rtpmap:97 telephone-event/8000\r\na={direction}\r\n"
        )

    def request(self, method, number=1, body="", extra="", call="call"):
        return (
            f"{method} sip:100@127.0.0.1 SIP/2.0\r\nVia: SIP/2.0/UDP phone.invalid;branch=z9hG4bK{number}\r\n"
            f"From: <tel:+15550100>;tag=a\r\nTo: <sip:100@127.0.0.1>{self.tag}\r\nCall-ID: {call}\r\n"
            f"CSeq: {number} {method}\r\nContact: <sip:me@phone.invalid>\r\n{extra}"
            f"Content-Length: {len(body)}\r\n\r\n{body}"
        ).encode()

    def send(self, *request, **options):
        self.sip.send(self.request(*request, **options), self.far)

    async def expect(self, method, number=None):
        """The next request or response of that method."""
        async with asyncio.timeout(PATIENCE_S):
            while True:
                data, self.far = await self.inbox.get()
                message = SipMessage.parse(data)
                if message.cseq.method == method and number in (None, message.cseq.seq):
                    return message

    async def ask(self, method, number=1, *rest, **options):
        self.send(method, number, *rest, **options)
        return await self.expect(method, number)

    async def invite(self, number=1, body=None, answer="", **options):
        response = await self.ask("INVITE", number, self.offer() if body is None else body, **options)
        if response.status_code == 200:
            self.tag = f";tag={response.to_addr.tag}"
            self.media = sdp.read(response.text).address
        self.send("ACK", number, answer)
        return response

    def respond(self, request, status, body="", headers=None):
        response = messages.response_to(request, 200, "b")
        response.status_code, response.text = status, body
        for name, value in (headers or {}).items():
            response.set_header(name, value)
        self.sip.send(bytes(response), self.far)

    def speak(self, sequence, level, to=None):
        packet = RtpPacket(0, 0, sequence, sequence * 160, 1, bytes([level]) * 160)
        self.rtp.send(packet.serialize(), to or self.media)

    def echoed(self):
        return {packet.payload[0] for packet in self.audio} - {0xFF}


@contextlib.asynccontextmanager
async def answering(**settings):
    board = FakeSwitchboard()
    async with SipEndpoint(Settings(sip_port=0, **settings), board) as sip:
        with Peer(sip.port) as peer:
            yield board, peer
    assert board.busy == 0


async def test_requests_outside_a_call_get_their_status():
    async with answering() as (board, peer):
        for number, (method, status) in enumerate(
            [("OPTIONS", 200), ("REGISTER", 405), ("BYE", 481), ("CANCEL", 481)], 1
        ):
            assert (await peer.ask(method, number)).status_code == status
        assert (await peer.invite(5, peer.offer("18"))).status_code == 488
        assert (await peer.invite(6, extra="Require: 100rel\r\n")).status_code == 420
        board.is_open = False
        assert (await peer.ask("OPTIONS", 7)).status_code == 503
    assert board.reserved == 0


async def test_a_repeated_invite_is_the_same_call():
    async with answering() as (board, peer):
        first = await peer.ask("INVITE", 1, peer.offer())
        assert bytes(await peer.ask("INVITE", 1, peer.offer())) == bytes(first)
        assert (await peer.ask("INVITE", 2, peer.offer())).status_code == 482
        assert (await peer.ask("CANCEL")).status_code == 200
        peer.tag = ";tag=guessed"
        assert (await peer.ask("BYE", 3)).status_code == 481
        peer.tag = f";tag={first.to_addr.tag}"
        for _ in range(2):
            assert (await peer.ask("BYE", 4)).status_code == 200
        await eventually(lambda: board.released)
    assert (board.reserved, board.numbers) == (1, [])


async def test_an_answer_that_is_never_acknowledged_is_repeated_and_then_hung_up(monkeypatch):
    monkeypatch.setattr(transactions, "TRANSACTION_S", 0.5)
    routes = ["<sip:near.invalid;lr>", "<sip:far.invalid;lr>"]
    async with answering() as (board, peer):
        answer = await peer.ask("INVITE", 1, peer.offer(), f"Record-Route: {', '.join(routes)}\r\n")
        assert (await peer.expect("INVITE")).get_header_values("Record-Route") == routes
        bye = await peer.expect("BYE")
        assert (bye.uri, bye.get_header_values("Route")) == ("sip:me@phone.invalid", routes)
        assert (bye.get_header("To"), bye.from_addr.tag) == ("<tel:+15550100>;tag=a", answer.to_addr.tag)
        await eventually(lambda: board.released)
    assert board.numbers == []


async def test_hold_stops_the_audio_and_a_new_offer_changes_the_codec():
    async with answering() as (board, peer):
        await peer.invite()
        held = await peer.invite(2, peer.offer(direction="sendonly"))
        assert "a=recvonly" in held.text
        await asyncio.sleep(0.1)
        peer.audio.clear()
        assert (await peer.invite(3, peer.offer("18"))).status_code == 488
        await asyncio.sleep(0.1)
        assert peer.audio == []
        assert (await peer.ask("UPDATE", 4, peer.offer("8"))).status_code == 200
        await eventually(lambda: peer.audio)
        assert peer.audio[0].payload_type == 8
        assert (await peer.ask("OPTIONS", 2)).status_code == 500
    assert board.numbers == ["+15550100"]


async def test_an_invite_without_an_offer_is_answered_in_its_ack():
    async with answering() as (board, peer):
        await peer.invite(body="", answer=peer.offer())
        await eventually(lambda: board.numbers)
        peer.rtp.send(RtpPacket(97, 1, 1, 0, 1, b"\x09\x8a\x03\x20").serialize(), peer.media)
        await eventually(lambda: board.keys == "9")
        await peer.invite(2, body="", answer=peer.offer("18"))
        assert isinstance(await peer.expect("BYE"), SipRequest)


async def test_an_unusual_but_lawful_invite_is_answered_and_hung_up_by_its_own_names():
    async with answering() as (board, peer):
        unusual = (
            "\r\nINVITE sip:100@127.0.0.1;unknown SIP/2.0\r\n"
            "v : SIP / 2.0 / UDP phone.invalid ; branch = z9hG4bK1 ,\r\n SIP/2.0/TCP far.invalid;branch=2\r\n"
            'fROM: "A \\"<b>\\", c" <sip:%2B15550100@host> ; tag = a\r\nt:\r\n sip:100@127.0.0.1\r\n'
            'i: call\r\nCSeq: 0009\r\n INVITE\r\nm: <sip:me@phone.invalid>;+sip.instance="<urn:uuid:1>"\r\n'
            "c: multipart/mixed;boundary=x\r\n\r\n--x\r\nContent-Type: application/sdp\r\n\r\n"
            f"{peer.offer()}\r\n--x\r\nContent-Type: application/isup\r\n\r\n\x01\x00\x49\r\n--x--\r\n"
        )
        board.session = lambda line: line.hang_up()
        peer.sip.send(unusual.encode(), peer.far)
        answer = await peer.expect("INVITE")
        assert answer.get_header_values("Via")[1] == "SIP/2.0/TCP far.invalid;branch=2"
        peer.tag = f";tag={answer.to_addr.tag}"
        peer.send("ACK", 9)
        bye = await peer.expect("BYE")
    assert (bye.uri, bye.to_addr.tag, board.numbers) == ("sip:me@phone.invalid", "a", ["+15550100"])


async def test_a_gateway_that_sends_from_another_port_is_answered_where_it_listens():
    async with answering() as (_, peer):
        with Peer() as sender:
            for number, (asks, hearer) in enumerate([("", peer), (";rport", sender)]):
                via = f"127.0.0.1:{peer.sip.port}{asks};".encode()
                sender.sip.send(peer.request("OPTIONS", number).replace(b"phone.invalid;", via), peer.far)
                response = await hearer.expect("OPTIONS", number)
            assert response.via[0].rport == str(sender.sip.port)


async def test_keys_come_by_info_unless_they_also_come_by_rtp():
    async def inform(number, signal):
        body, kind = f"Signal={signal}\r\nDuration=100", "Content-Type: application/dtmf-relay\r\n"
        assert (await peer.ask("INFO", number, body, kind)).status_code == 200

    async with answering() as (board, peer):
        await peer.invite()
        for number, signal in enumerate(["5", " #", "10", "16", "x"], 2):
            await inform(number, signal)
        peer.rtp.send(RtpPacket(97, 1, 1, 0, 1, b"\x09\x8a\x03\x20").serialize(), peer.media)
        await eventually(lambda: "9" in board.keys)
        await inform(9, "9")
    assert board.keys == "5#*9"


async def test_strangers_are_neither_answered_nor_heard():
    async with answering(sip_host="127.0.0.1", sip_peers="127.0.0.1") as (board, peer):
        with Peer(peer.far[1], host="127.0.0.2") as stranger, Peer() as neighbour:
            stranger.send("INVITE", 1, stranger.offer(), call="other")
            await peer.invite()
            stranger.speak(1, 10, to=peer.media)
            peer.speak(2, 20)
            neighbour.speak(3, 30, to=peer.media)
            peer.speak(3, 40)
            await eventually(lambda: 40 in peer.echoed())
            assert (peer.echoed(), stranger.inbox.qsize(), stranger.audio) == ({20, 40}, 0, [])
    assert board.reserved == 1


async def test_audio_follows_a_caller_behind_nat():
    async with answering(sip_public_host="127.0.0.9") as (_, peer):
        answer = await peer.invite(body=peer.offer().replace("127.0.0.1", "127.0.0.3"))
        assert answer.contact[0].uri.host == peer.media[0] == "127.0.0.9"
        peer.speak(1, 20, to=("127.0.0.1", peer.media[1]))
        await eventually(lambda: peer.echoed() == {20})


@pytest.mark.skipif(not loopback_only(), reason="listens on every interface, so needs a network namespace")
async def test_on_all_interfaces_the_answer_names_the_one_that_the_peer_reached():
    async with answering(sip_peers="127.0.0.0/8") as (_, peer):
        await peer.invite()
        assert peer.media[0] == "127.0.0.1"


async def test_damaged_packets_disturb_nothing(monkeypatch):
    faults = []
    asyncio.get_running_loop().set_exception_handler(lambda _, context: faults.append(context))
    chance = random.Random(0)
    async with answering() as (board, peer):
        await peer.invite()
        with Peer(peer.far[1]) as vandal:
            send = UdpSocket.send
            ports = (peer.far[1], peer.media[1], peer.sip.port, peer.rtp.port, vandal.sip.port)
            ours = {("127.0.0.1", port) for port in ports}
            # A damaged offer may name any address, and only this test's sockets should get packets.
            monkeypatch.setattr(
                UdpSocket, "send", lambda udp, data, peer: peer in ours and send(udp, data, peer)
            )
            for index in range(1000):
                whole = vandal.request(chance.choice(["INVITE", "BYE", "ACK"]), 1, vandal.offer(), call=index)
                at = chance.randrange(len(whole))
                noise = bytes(chance.choices(b' \r\n:;<>[]"/=9\x00\xff', k=chance.randrange(4)))
                vandal.sip.send(whole[:at] + noise + whole[at + chance.randrange(40) :], vandal.far)
                peer.rtp.send(chance.randbytes(chance.randrange(40)), peer.media)
                await asyncio.sleep(0)
                await asyncio.sleep(0)
        peer.speak(1, 20)
        await eventually(lambda: 20 in peer.echoed())
    assert (faults, board.numbers) == ([], ["+15550100"])


async def ring(peer, **options):
    async with dial("127.0.0.1", peer.sip.port, number="1", **options) as line:
        return line


async def test_dial_repeats_its_invite_and_acknowledges_a_refusal():
    with Peer() as peer:
        caller = asyncio.create_task(ring(peer))
        first, second = await peer.expect("INVITE"), await peer.expect("INVITE")
        assert bytes(first) == bytes(second)
        peer.respond(second, 486)
        ack = await peer.expect("ACK")
        assert (ack.via[0].branch, ack.to_addr.tag) == (first.via[0].branch, "b")
        with pytest.raises(CallRefused, match="486"):
            await caller


async def test_dial_hangs_up_an_answer_that_crosses_its_cancel():
    with Peer() as peer:
        caller = asyncio.create_task(ring(peer, ring_s=0.1))
        invite = await peer.expect("INVITE")
        peer.respond(invite, 180)
        await peer.expect("CANCEL")
        peer.respond(invite, 200, peer.offer())
        await peer.expect("ACK", 1)
        peer.respond(await peer.expect("BYE", 2), 200)
        with pytest.raises(CallRefused, match="408"):
            await caller


async def test_dial_hangs_up_an_answer_that_it_cannot_use():
    with Peer() as peer:
        caller = asyncio.create_task(ring(peer))
        peer.respond(await peer.expect("INVITE"), 200, peer.offer("18"))
        peer.respond(await peer.expect("BYE"), 200)
        with pytest.raises(CallRefused, match="488"):
            await caller


async def answered_through(peer, **options):
    trunk = SipTrunk("localhost", peer.sip.port, "account", "secret", **options)
    async with trunk.dial("+919800000001", "1401234567", 30) as line:
        return await anext(line.events())


async def test_a_trunk_meets_each_challenge_and_names_its_public_address(monkeypatch):
    monkeypatch.setattr("telephony.sip.line.FAREWELL_S", PATIENCE_S)
    challenge = 'Digest realm="carrier", nonce="1", qop="auth"'
    with Peer() as peer:
        caller = asyncio.create_task(answered_through(peer, public_host="127.0.0.9", rtp_ports=(9000, 9099)))
        peer.respond(await peer.expect("INVITE", 1), 407, headers={"Proxy-Authenticate": challenge})
        choice = messages.response_to(await peer.expect("INVITE", 2), 200)
        choice.status_code = 401
        for algorithm in ("SHA-512-256", "MD5"):
            choice.add_header("WWW-Authenticate", f"{challenge}, algorithm={algorithm}")
        peer.sip.send(bytes(choice), peer.far)
        invite = await peer.expect("INVITE", 3)
        host, port = sdp.read(invite.text).address
        assert invite.uri == f"sip:+919800000001@localhost:{peer.sip.port}"
        assert (invite.via[0].host, invite.contact[0].uri.host, host) == ("127.0.0.9",) * 3
        assert (port in range(9000, 9099), invite.get_header("Expires")) == (True, "31")
        peer.respond(invite, 200, peer.offer("8"))
        ack = await peer.expect("ACK", 3)
        for name in ("Proxy-Authorization", "Authorization"):
            assert 'username="account"' in ack.get_header(name) == invite.get_header(name)
        peer.rtp.send(RtpPacket(8, 0, 1, 160, 1, bytes(160)).serialize(), ("127.0.0.1", port))
        peer.respond(await peer.expect("BYE", 4), 401, headers={"WWW-Authenticate": challenge})
        peer.respond(bye := await peer.expect("BYE", 5), 200)
        assert bye.get_header("Authorization")
        await caller


async def test_early_media_is_neither_heard_nor_talked_over_but_may_describe_the_call():
    with Peer() as peer:
        caller = asyncio.create_task(answered_through(peer))
        invite = await peer.expect("INVITE")
        peer.media = sdp.read(invite.text).address
        peer.respond(invite, 183, peer.offer())
        peer.speak(1, 10)
        await asyncio.sleep(0.1)
        assert (caller.done(), peer.audio) == (False, [])
        peer.respond(invite, 200)
        await peer.expect("ACK")
        peer.speak(2, 20)
        assert (await caller).pcm == PCMU.decode(bytes([20]) * 160)


async def test_a_trunk_that_responds_as_we_give_up_may_have_rung_the_phone():
    with Peer() as peer:
        caller = asyncio.create_task(outcome(SipTrunk("127.0.0.1", peer.sip.port), "1", ring_s=0))
        invite = await peer.expect("INVITE")
        await peer.expect("INVITE")
        peer.respond(invite, 180)
        peer.respond(await peer.expect("CANCEL"), 200)
        peer.respond(invite, 487)
        await peer.expect("ACK")
        assert await caller == "no_answer"


async def test_a_placed_call_keeps_its_way_through_a_firewall_open(monkeypatch):
    monkeypatch.setattr("telephony.sip.attempt.KEEP_OPEN_S", 0.01)
    with Peer() as peer:
        caller = asyncio.create_task(outcome(SipTrunk("127.0.0.1", peer.sip.port), "1"))
        invite = await peer.expect("INVITE")
        async with asyncio.timeout(PATIENCE_S):
            while (await peer.inbox.get())[0].strip():
                pass
        peer.respond(invite, 486)
        assert await caller == "busy"


async def test_a_trunk_with_no_address_or_no_rtp_port_is_down():
    with Peer() as peer, socket.socket(type=socket.SOCK_DGRAM) as taken:
        taken.bind(("127.0.0.1", 9100))
        assert (
            await outcome(SipTrunk("127.0.0.1", peer.sip.port, rtp_ports=(9100, 9101)), "1") == "trunk_down"
        )
        assert await outcome(SipTrunk("a..b", peer.sip.port), "1") == "trunk_down"
        assert peer.inbox.empty()
