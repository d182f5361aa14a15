"""What the fields of a packet mean."""

from dataclasses import dataclass

from telephony.rtp.g711 import Codec

# In the order of their RFC 4733 event codes.
KEYS = "0123456789*#ABCD"
KEY_END_BIT = 0x80
# Both counters wrap.
SEQUENCES = 1 << 16
TIMESTAMPS = 1 << 32


@dataclass(frozen=True, slots=True)
class Formats:
    codec: Codec
    audio_type: int
    key_type: int | None = None
