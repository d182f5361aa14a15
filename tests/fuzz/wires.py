"""What arrives from the network."""

import asyncio
import json
import re
import struct
from contextlib import suppress
from types import SimpleNamespace
from unittest import mock

from aiohttp import WSMessage, WSMsgType
from aiortp import RtpPacket
from aiosipua import SipResponse
from structlog.testing import capture_logs

from agent.llm.sentences import sentences_of
from inference.llm_answer import Answer, Broken, LlmError
from language.table import load_table
from speech.audio import FRAME_BYTES, to_samples
from telephony.ari.leg import Ending, Leg
from telephony.ari.websocket import WebSocketMedia
from telephony.inbox import Inbox
from telephony.line import Audio
from telephony.rtp.formats import KEYS, Formats
from telephony.rtp.g711 import PCMU
from telephony.rtp.receiver import RESTART_PACKETS, Receiver
from telephony.sip import headers, messages, sdp, transactions
from telephony.sip.transactions import MAX_MESSAGE_BYTES
from tests.fuzz.target import target, text_of
from tests.support.scripted_llm import calls, chunk, says

OFFER = (
    "v=0\r\no=- 1 1 IN IP4 127.0.0.1\r\ns=-\r\nc=IN IP4 127.0.0.1\r\nt=0 0\r\nm=video 4002 RTP/AVP 99\r\n"
    "m=audio 4000 RTP/AVP 8 0 96\r\nc=IN IP6 ::1\r\na=rtpmap:96 telephone-event/8000/1\r\na=sendonly\r\n"
)
_PEER = ("127.0.0.1", 5060)
_PACKET_END = b"\xff\xfe\xff"


def _sip():
    common = (
        "Via: SIP/2.0/UDP 127.0.0.1:5060;branch=z9hG4bK1;rport, SIP/2.0/UDP [::1]\r\n"
        'f: "A, \\"B\\"" <sip:%2B919876543210@[::1];user=phone>;tag=1\r\nTo: <tel:100>\r\nCall-ID: a@b\r\n'
        "CSeq: 1 INVITE\r\nm: <sip:a@[::1]>\r\nRecord-Route: <sip:127.0.0.1;lr>,\r\n <sip:[::1];lr>\r\n"
    )
    yield f"INVITE sip:100@127.0.0.1 SIP/2.0\r\n{common}Content-Length: {len(OFFER)}\r\n\r\n{OFFER}"
    yield f'SIP/2.0 486 Busy Here\r\n{common}Reason: Q.850;cause=17;text="x"\r\nl: 0\r\n\r\n'


@target(_sip, MAX_MESSAGE_BYTES)
def sip(data):
    """Through the transaction layer, on a socket that sends nothing."""

    def answer(request, peer):
        for name in ("From", "To", "Contact"):
            assert re.fullmatch(r"(\+?[0-9]+)?", headers.number_in(messages.header(request, name)))
        assert messages.key_in(request) in (None, *KEYS)
        layer.reply(request, 503, peer)

    with mock.patch.object(transactions, "UdpSocket") as socket, capture_logs():
        layer = transactions.Transactions(_PEER, answer, lambda _: True)
        layer._on_packet(data, _PEER)
    if isinstance(message := messages.parse(data), SipResponse):
        assert 0 <= (messages.q850_cause(message) or 0) < 1000
    for (sent, (host, port)), _ in socket().send.call_args_list:
        assert host == _PEER[0] and 0 < port < 65536
        # Whatever a header held, it must not have become a header of its own in our response.
        assert not re.search(rb"[\r\n]", sent.replace(b"\r\n", b""))
        assert messages.parse(sent).call_id == message.call_id


@target(lambda: [OFFER], MAX_MESSAGE_BYTES)
def descriptions(data):
    with suppress(sdp.Unacceptable):
        offered = sdp.read(text_of(data))
        answer = sdp.LocalMedia(("127.0.0.1", 5000)).answer(offered)
        try:
            answered = sdp.read(answer)
        except sdp.Unacceptable:
            raise AssertionError("we cannot read our own answer") from None
        assert (answered.address, answered.formats) == (("127.0.0.1", 5000), offered.formats)


def _rtp():
    def packet(kind, sequence, payload):
        return struct.pack("!BBHII", 0x80, kind, sequence, 160 * sequence, 7) + payload

    yield _PACKET_END.join(packet(0, sequence, bytes(8)) for sequence in (65534, 65535, 2, 0, 9, 9, 500))
    yield _PACKET_END.join(
        [packet(0, 1, bytes(8)), packet(96, 2, b"\1\0\0\xa0"), packet(96, 4, b"\1\x80\1\0")]
    )


@target(_rtp, 8000)
def rtp(data):
    receiver, events, parts = Receiver(Formats(PCMU, 0, 96)), [], data.split(_PACKET_END)
    for at, part in enumerate(parts):
        try:
            packet = RtpPacket.parse(part)
        except (ValueError, struct.error):
            continue
        events += receiver.receive(packet, 0.02 * at) + receiver.expire(0.02 * at)
    events += receiver.expire(float("inf"))
    assert receiver.deadline is None and len(events) <= len(parts) * (RESTART_PACKETS + 1)
    assert all(len(to_samples(one.pcm)) if isinstance(one, Audio) else one.key in KEYS for one in events)


def _events():
    yield "StasisStart media\nChannelEnteredBridge phone ours\nChannelDtmfReceived phone 5\nStasisEnd phone"
    yield "ChannelDtmfReceived media #\nChannelLeftBridge media ours\nChannelDestroyed phone\nDial other"


@target(_events, 2000)
def ari_events(data):
    """Each line is an event's type, its channel, and its digit or bridge."""

    async def follow():
        leg, keys, has_left = Leg(SimpleNamespace(app="app"), "phone"), [], False
        ids = {"media": leg.media_id, "ours": leg.bridge_id}
        for line in text_of(data).splitlines():
            kind, channel, detail, *_ = (ids.get(word, word) for word in [*line.split(), "", "", ""])
            if (kind, channel) == ("ChannelDtmfReceived", "phone") and detail in set(KEYS) and not leg.ending:
                keys.append(detail)
            has_left |= channel == "phone" and kind in ("StasisEnd", "ChannelDestroyed")
            leg.on_event(kind, channel, {"type": kind, "digit": detail, "bridge": {"id": detail}})
        assert (leg.ending is Ending.LEFT) == has_left
        leg.inbox.close()
        assert [event.key async for event in leg.inbox] == keys

    asyncio.run(follow())


class _MediaSocket:
    """A line that starts with a brace is a text message, and any other is audio."""

    def __init__(self, lines):
        self.unread = lines

    async def __aiter__(self):
        while self.unread:
            line = self.unread.pop(0)
            is_text = line.startswith(b"{")
            yield (
                WSMessage(WSMsgType.TEXT, text_of(line), "")
                if is_text
                else WSMessage(WSMsgType.BINARY, line, "")
            )

    async def _ignore(self, *_):
        pass

    send_bytes = send_str = close = _ignore


def _media():
    events = [
        {"event": "MEDIA_MARK_PROCESSED", "correlation_id": "0"},
        {"event": "STATUS", "queue_length": 20},
    ]
    yield from (f"{json.dumps(event)}\naudio." for event in [*events, {"event": "MEDIA_XOFF"}])


@target(_media, 2000)
def ari_media(data):
    async def follow(is_stopped):
        socket, inbox, lost = _MediaSocket(data.split(b"\n")), Inbox(), asyncio.Event()
        media = WebSocketMedia(socket, inbox, lambda: (lost.set(), media.close(), inbox.close()))
        await media.play(bytes(50 * FRAME_BYTES))
        assert not is_stopped or 0 <= await media.stop() <= 12
        await lost.wait()
        await media.disconnect()
        assert not socket.unread, "one odd message ended the call"
        async for audio in inbox:
            to_samples(audio.pcm)

    with capture_logs():
        for is_stopped in (False, True):
            asyncio.run(follow(is_stopped))


def _completions():
    thinking = [chunk({"reasoning": "Hm", "content": None}), *says("<think>a</think>Rs. 5. Yes!", "length")]
    for chunks in (
        says("It is 9.5%. Shall I?"),
        calls("savings", rate=18),
        thinking,
        [{"error": {"code": 500}}],
    ):
        yield "".join(f"data: {json.dumps(one)}\n\n" for one in chunks) + ": ping\r\n\r\ndata: [DONE]\n\n"


@target(_completions, 20_000)
def llm_stream(data):
    async def pieces():
        for line in [*data.splitlines(keepends=True), b""]:
            if not answer.is_over and (text := answer.read(line)):
                yield text
        for call in answer.tool_calls():
            yield call

    async def follow():
        with suppress(Broken, LlmError):
            async for piece in sentences_of(pieces(), load_table("en")):
                said.append(piece if isinstance(piece, str) else piece.name + piece.arguments)

    answer, said = Answer(20), []
    asyncio.run(follow())
    assert len("".join(said).encode().decode()) <= 20 * 32
