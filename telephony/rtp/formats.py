"""What the fields of a packet mean."""

from dataclasses import dataclass

from telephony.rtp.g711 import CODECS, Codec

# In the order of their RFC 4733 event codes.
KEYS = "0123456789*#ABCD"
KEY_END_BIT = 0x80
KEY_BYTES = 4
OFFERED_KEY_TYPE = 101
# Both counters wrap.
SEQUENCES = 1 << 16
TIMESTAMPS = 1 << 32

_STATIC = {codec.payload_type: codec for codec in CODECS.values()}


@dataclass(frozen=True, slots=True)
class Formats:
    """What we send. The far end may send anything that we offered, under our numbers (RFC 3264, 5.1)."""

    codec: Codec
    audio_type: int
    key_type: int | None = None

    def codec_of(self, payload_type: int) -> Codec | None:
        return self.codec if payload_type == self.audio_type else _STATIC.get(payload_type)

    def is_key(self, payload_type: int) -> bool:
        ours = self.key_type is not None and payload_type == OFFERED_KEY_TYPE != self.audio_type
        return ours or payload_type == self.key_type
