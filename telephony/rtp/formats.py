"""What the payload types of one stream mean."""

from dataclasses import dataclass

from telephony.rtp.g711 import Codec

# In the order of their RFC 4733 event codes.
KEYS = "0123456789*#ABCD"
KEY_END_BIT = 0x80


@dataclass(frozen=True, slots=True)
class Formats:
    codec: Codec
    audio_type: int
    key_type: int | None = None
