"""Which datagrams reach the `Receiver`. No I/O."""

import struct

from aiortp import RtpPacket

from speech.audio import FRAME_S, RATE_HZ
from telephony.rtp.formats import KEY_BYTES, Formats

# Room for 200 ms of audio, the most that a receiver should expect (RFC 3551, 4.2).
MAX_PACKET_BYTES = 2048
# After a stall of ours, the socket's whole buffer arrives at once.
BURST_S = 10.0
FASTEST = 2.0  # seconds of audio a second

_COMFORT_NOISE = 13
# RTCP's packet types (RFC 5761, 4), and what marks a message of STUN.
_RTCP_TYPES = range(192, 224)
_STUN_COOKIE = bytes.fromhex("2112a442")


def is_control(data: bytes) -> bool:
    """Whether it is something else that phones send to this port, to report or to keep a NAT open."""
    return not data or (len(data) > 1 and data[1] in _RTCP_TYPES) or data[4:8] == _STUN_COOKIE


def read(data: bytes, formats: Formats) -> RtpPacket | None:
    """None if it is malformed, too long or of a kind that was not agreed."""
    try:
        packet = RtpPacket.parse(data)
    except (ValueError, struct.error):
        return None
    kind = packet.payload_type
    is_key = formats.is_key(kind) and len(packet.payload) >= KEY_BYTES
    is_agreed = formats.codec_of(kind) or is_key or kind == _COMFORT_NOISE
    return packet if is_agreed and len(data) <= MAX_PACKET_BYTES else None


class Allowance:
    """Keeps a flood from the session, which would spend the cores of every call on listening to it."""

    def __init__(self) -> None:
        self._spent_until = 0.0

    def admits(self, packet: RtpPacket, now: float) -> bool:
        if self._spent_until - now > BURST_S / FASTEST:
            return False
        lasts_s = max(len(packet.payload) / RATE_HZ, FRAME_S / 2)
        self._spent_until = max(self._spent_until, now) + lasts_s / FASTEST
        return True
