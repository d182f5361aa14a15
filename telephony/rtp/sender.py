"""Queued audio and keys in, timed packets out. No I/O."""

import math
import secrets
import struct
from collections import deque

from speech.audio import FRAME_BYTES, FRAME_S, FRAME_SAMPLES, RATE_HZ, whole_frames
from telephony.rtp.formats import KEY_END_BIT, KEYS, SEQUENCES, TIMESTAMPS, Formats

KEY_FRAMES = 5
KEY_GAP_FRAMES = 4
KEY_END_PACKETS = 3
KEY_VOLUME_DBM0 = 10
# After a longer stall, a burst of the packets we owe would overflow the far end's jitter buffer.
CATCH_UP_S = 0.2

_HEADER = struct.Struct("!BBHII")
_KEY = struct.Struct("!BBH")


class Sender:
    """Fills one 20 ms slot after another, with silence when there is nothing to say.

    Speech that follows silence does not wait for its slot: the whole talkspurt runs early by up to a
    frame, and the silence after it falls back, so the stream never drifts from the clock.
    """

    def __init__(self, formats: Formats) -> None:
        self.formats = formats
        self.muted = False
        self.last_audio_at = -math.inf
        self._slot = 0
        self._lead_s = 0.0
        self._talking = False
        self._marker = True
        self._pcm = bytearray()
        self._key_slots: deque[tuple[int, int] | None] = deque()
        self._ssrc = secrets.randbits(32)
        self._sequence = secrets.randbits(15)
        self._first_timestamp = secrets.randbits(32)
        self._key_timestamp = 0

    @property
    def due(self) -> float:
        """When to call `tick`."""
        return self._slot * FRAME_S - self._lead_s

    @property
    def has_audio(self) -> bool:
        return bool(self._pcm)

    @property
    def has_keys(self) -> bool:
        return bool(self._key_slots)

    def start(self, now: float) -> None:
        # All streams share one grid, so that a single wake-up of the event loop serves the idle ones.
        self._slot = math.ceil(now / FRAME_S)

    def play(self, pcm: bytes, now: float) -> None:
        self._pcm += whole_frames(pcm)
        if self._pcm and not self._talking:
            self._talking = self._marker = True
            self._lead_s = max(0.0, self._slot * FRAME_S - now)

    def stop(self) -> float:
        unheard_s = len(self._pcm) / (2 * RATE_HZ)
        self._pcm.clear()
        return unheard_s

    def press(self, keys: str) -> None:
        if self.formats.key_type is None:
            raise ValueError("The far end did not agree to RFC 4733 keys.")
        if not set(keys) <= set(KEYS):
            raise ValueError(f"Keys must be among {KEYS}.")
        for key in keys:
            self._key_slots.extend((KEYS.index(key), frame) for frame in range(1, KEY_FRAMES + 1))
            self._key_slots.extend([None] * KEY_GAP_FRAMES)

    def tick(self, now: float) -> list[bytes]:
        """The packets of the slot that is due."""
        if self._talking and not self._pcm:
            self._talking, self._lead_s = False, 0.0
            if now < self.due:
                return []
        if (late_s := now - self.due) > CATCH_UP_S:
            self._slot += int(late_s / FRAME_S)
            self._marker = True
        timestamp = (self._first_timestamp + self._slot * FRAME_SAMPLES) % TIMESTAMPS
        self._slot += 1
        if self._key_slots and (key := self._key_slots.popleft()):
            return self._key_packets(*key, timestamp)
        payload = self.formats.codec.silence
        if self._pcm:
            payload = self.formats.codec.encode(self._pcm[:FRAME_BYTES])
            del self._pcm[:FRAME_BYTES]
            self.last_audio_at = now
        marker, self._marker = self._marker, self.muted
        return self._packets(self.formats.audio_type, marker, timestamp, [payload])

    def _key_packets(self, code: int, frame: int, timestamp: int) -> list[bytes]:
        if self.formats.key_type is None:
            return []
        if frame == 1:
            self._key_timestamp = timestamp
        last = frame == KEY_FRAMES
        payload = _KEY.pack(code, KEY_VOLUME_DBM0 | (KEY_END_BIT if last else 0), frame * FRAME_SAMPLES)
        copies = [payload] * (KEY_END_PACKETS if last else 1)
        return self._packets(self.formats.key_type, frame == 1, self._key_timestamp, copies)

    def _packets(self, payload_type: int, marker: bool, timestamp: int, payloads: list[bytes]) -> list[bytes]:
        if self.muted:
            return []
        packets = []
        for payload in payloads:
            self._sequence = (self._sequence + 1) % SEQUENCES
            header = _HEADER.pack(0x80, marker << 7 | payload_type, self._sequence, timestamp, self._ssrc)
            packets.append(header + payload)
        return packets
