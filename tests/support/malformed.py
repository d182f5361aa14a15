"""Broken SIP and RTP, of the kinds that RFC 4475 and RFC 3550 describe. Every address in it is loopback."""

import asyncio
import random
import socket
import struct

# In every broken message, to show that none of it reaches a log.
SECRETS = ("9811122233", "Kamala")

SDP = "v=0\r\no=- 1 1 IN IP4 127.0.0.1\r\ns=-\r\nc=IN IP4 127.0.0.1\r\nt=0 0\r\nm=audio 9 RTP/AVP 0\r\n"


def invite(call, body=SDP):
    return (
        "INVITE sip:100@127.0.0.1 SIP/2.0\r\n"
        f"Via: SIP/2.0/UDP 127.0.0.1:9;rport;branch=z9hG4bK{call}\r\nMax-Forwards: 70\r\n"
        'From: "Kamala" <sip:+919811122233@127.0.0.1>;tag=1\r\nTo: <sip:100@127.0.0.1>\r\n'
        f"Call-ID: {call}\r\nCSeq: 1 INVITE\r\nContact: <sip:a@127.0.0.1:9>\r\n"
        f"Content-Type: application/sdp\r\nContent-Length: {len(body)}\r\n\r\n{body}"
    )


def _with(old, new):
    return lambda call: invite(call).replace(old, new, 1)


def _offering(old, new):
    return lambda call: invite(call, SDP.replace(old, new, 1))


_START, _LENGTH = "INVITE sip:100@127.0.0.1 SIP/2.0", f"Content-Length: {len(SDP)}"
# Each with the status that the built-in endpoint gives, or None where it cannot tell whom to answer.
_SIP = {
    "noise": (lambda call: random.Random(0).randbytes(900).decode("latin-1"), None),
    "cut short": (lambda call: invite(call)[:150], None),
    "no version": (_with(" SIP/2.0\r", "\r"), None),
    "unknown version": (_with("SIP/2.0", "SIP/7.0"), None),
    "space in the uri": (_with("sip:100@", "sip: Kamala@"), None),
    "no via": (_with("Via:", "X-Via:"), None),
    "no call id": (_with("Call-ID:", "X-Call-ID:"), None),
    "words for a sequence": (_with("CSeq: 1", "CSeq: one"), None),
    "oversize": (_with("Max-Forwards", f"Subject: {'Kamala ' * 8000}\r\nMax-Forwards"), None),
    "thousands of headers": (_with("Max-Forwards", "a:b\r\n" * 3000 + "Max-Forwards"), None),
    "huge status": (_with(_START, "SIP/2.0 4294967301 Kamala"), None),
    "negative status": (_with(_START, "SIP/2.0 -200 OK"), None),
    "two methods": (_with("1 INVITE", "1 OPTIONS"), 400),
    "huge sequence": (_with("CSeq: 1", f"CSeq: {2**65}"), 400),
    "two senders": (_with("To:", "From: <sip:2@127.0.0.1>;tag=2\r\nTo:"), 400),
    "two lengths": (_with(_LENGTH, f"{_LENGTH}\r\nl: 5"), 400),
    "negative length": (_with(_LENGTH, "Content-Length: -9"), 400),
    "body shorter than its length": (_with(_LENGTH, "Content-Length: 9999"), 400),
    "unknown method": (lambda call: invite(call).replace("INVITE", "RE%47IST!ER"), 405),
    "unknown requirement": (_with("To:", "Require: Kamala\r\nTo:"), 420),
    "unknown dialog": (_with("To: <sip:100@127.0.0.1>", "To: <sip:100@127.0.0.1>;tag=9"), 481),
    "sdp that is prose": (lambda call: invite(call, "Kamala, 9811122233"), 488),
    "sdp with no address": (_offering("c=IN", "x=IN"), 488),
    "sdp with a bad address": (_offering("c=IN IP4 127.0.0.1", "c=IN IP4 127.0.0.999"), 488),
    "sdp with a huge port": (_offering("audio 9", "audio 9811122233"), 488),
    "sdp with no formats": (_offering("RTP/AVP 0", "RTP/AVP"), 488),
    "sdp with a bad rtpmap": (_offering("AVP 0", "AVP 96\r\na=rtpmap:x PCMU/Kamala"), 488),
}
SIP_STATUSES = {kind: status for kind, (_, status) in _SIP.items()}


def broken_sip(kind, serial=0):
    return _SIP[kind][0](f"{kind.replace(' ', '-')}-{serial}").encode("latin-1")


def all_broken_sip(rounds):
    return [broken_sip(kind, serial) for serial in range(rounds) for kind in _SIP]


def broken_rtp(whole, key_type=101):
    """Each kind of damage to a packet of a live stream. None of these may be heard."""
    header, loud = whole[:12], bytes(160)  # full scale, in µ-law
    return {
        "one byte": whole[:1],
        "half a header": whole[:7],
        "version 1": b"\x40" + header[1:] + loud,
        "padding longer than the packet": b"\xa0" + header[1:] + loud[:-1] + b"\xff",
        "padding of no length": b"\xa0" + header[1:] + loud,
        "extension longer than the packet": b"\x90" + header[1:] + b"\xbe\xde\xff\xff" + loud,
        "missing contributors": b"\x8f" + header[1:] + loud[:8],
        "payload type not agreed": b"\x80\x12" + header[2:] + loud,
        "short key": bytes([0x80, key_type]) + header[2:] + b"\x0f\x8a",
        "oversize": header + loud * 300,
    }


def jumping_rtp(whole):
    """Well-formed silence, far out of step with the stream of which `whole` is a packet."""
    first, kind, sequence, timestamp, source = struct.unpack("!BBHII", whole[:12])
    return [
        struct.pack("!BBHII", first, kind, (sequence + ahead) % 2**16, (timestamp + later) % 2**32, source)
        + b"\xff" * 160
        for ahead, later in ((30000, 0), (-30000, 2**31), (45, 2**32 - 999))
    ]


def spoil(line, every=10, bursts=5):
    """Has a dialled line send bursts of broken and jumping packets among its own."""
    transmit, sent = line.rtp.transmit, 0

    def transmit_with_damage(packet):
        nonlocal sent
        transmit(packet)
        if (sent := sent + 1) % every == 0 and sent <= every * bursts:
            for damaged in (*broken_rtp(packet).values(), *jumping_rtp(packet)):
                transmit(damaged)

    line.rtp.transmit = transmit_with_damage


async def flood(port, packets):
    with socket.socket(type=socket.SOCK_DGRAM) as sender:
        for index, packet in enumerate(packets):
            sender.sendto(packet, ("127.0.0.1", port))
            await asyncio.sleep(0 if index % 10 else 0.001)
