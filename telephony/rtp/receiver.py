"""Packets in, ordered audio and keys out. No I/O, and no delay unless a packet is missing."""

from collections import deque

from aiortp import RtpPacket

from telephony.line import Audio, KeyPress
from telephony.rtp.formats import KEY_BYTES, KEY_END_BIT, KEYS, SEQUENCES, TIMESTAMPS, Formats

GAP_WAIT_S = 0.06
# A sequence number further off than this is a sender that started afresh, not loss or lateness.
RESTART_PACKETS = 50
# Packets that seem late, one after another, when nothing else has come for this long, are the stream.
LOST_TRACK_S = 0.2
_LONGEST_EVENT_SAMPLES = 0xFFFF


class Receiver:
    def __init__(self, formats: Formats) -> None:
        self.formats = formats
        self._ssrc: int | None = None
        self._next_sequence = 0
        self._next_timestamp = 0
        self._last_pcm = b""
        self._last_arrived_at = 0.0
        self._has_jumped = False
        self._next_late: int | None = None
        self._early: dict[int, tuple[float, RtpPacket]] = {}
        self._presses: deque[tuple[int, int, int]] = deque(maxlen=16)
        self._held: tuple[int, int, int] | None = None

    @property
    def deadline(self) -> float | None:
        """When to call `expire`, if a packet is missing. A stray one waits while the stream goes on."""
        if not self._early:
            return None
        return max(next(iter(self._early.values()))[0], self._last_arrived_at) + GAP_WAIT_S

    @property
    def has_heard_keys(self) -> bool:
        return bool(self._presses)

    def receive(self, packet: RtpPacket, now: float) -> list[Audio | KeyPress]:
        events: list[Audio | KeyPress] = []
        sequence = packet.sequence_number
        ahead = (sequence - self._next_sequence + SEQUENCES // 2) % SEQUENCES - SEQUENCES // 2
        # A jump counts for nothing until the next packet bears it out (RFC 3550, A.1).
        lost_track = self._has_jumped or (
            sequence == self._next_late and now - self._last_arrived_at > LOST_TRACK_S
        )
        self._next_late, self._has_jumped = None, False
        if packet.ssrc != self._ssrc or abs(ahead) > RESTART_PACKETS or (ahead < 0 and lost_track):
            if packet.ssrc != self._ssrc and not self.formats.codec_of(packet.payload_type):
                # Some senders, SIPp among them, give keys a stream of their own.
                return self._keys(packet)
            events = self.expire(float("inf"))
            self._has_jumped = self._ssrc is not None
            self._ssrc, self._next_sequence, ahead = packet.ssrc, sequence, 0
        if ahead < 0:
            self._next_late = (sequence + 1) % SEQUENCES
            return self._keys(packet)
        if ahead > 0:
            self._early.setdefault(sequence, (now, packet))
            return events
        self._deliver(now, packet, events)
        return events

    def expire(self, now: float) -> list[Audio | KeyPress]:
        """Give up on the packets that are overdue."""
        events: list[Audio | KeyPress] = []
        while (deadline := self.deadline) is not None and deadline <= now:
            lost = min((sequence - self._next_sequence) % SEQUENCES for sequence in self._early)
            arrived_at, packet = self._early.pop((self._next_sequence + lost) % SEQUENCES)
            events += self._conceal(lost, packet)
            self._deliver(arrived_at, packet, events)
        return events

    def _deliver(self, arrived_at: float, packet: RtpPacket, events: list[Audio | KeyPress]) -> None:
        while True:
            if not (codec := self.formats.codec_of(packet.payload_type)):
                events += self._keys(packet)
            elif packet.payload:
                self._last_pcm = codec.decode(packet.payload)
                self._next_timestamp = packet.timestamp + len(packet.payload)
                events.append(Audio(self._last_pcm))
            self._last_arrived_at = max(self._last_arrived_at, arrived_at)
            self._next_sequence = (packet.sequence_number + 1) % SEQUENCES
            if self._next_sequence not in self._early:
                return
            arrived_at, packet = self._early.pop(self._next_sequence)

    def _conceal(self, lost: int, following: RtpPacket) -> list[Audio]:
        if not (self.formats.codec_of(following.payload_type) and self._last_pcm):
            return []
        # What was lost may have been a key's packets, which take no time of their own.
        missing_samples = (following.timestamp - self._next_timestamp) % TIMESTAMPS
        frames = min(lost, missing_samples // (len(self._last_pcm) // 2))
        # One repeat bridges a vowel; more would buzz.
        return [Audio(bytes(len(self._last_pcm)) if index else self._last_pcm) for index in range(frames)]

    def _keys(self, packet: RtpPacket) -> list[Audio | KeyPress]:
        """Every packet of one press has the same timestamp, so whichever comes first reports it."""
        payload = packet.payload
        if (
            not self.formats.is_key(packet.payload_type)
            or len(payload) < KEY_BYTES
            or payload[0] >= len(KEYS)
        ):
            return []
        press = (packet.ssrc, payload[0], packet.timestamp)
        # A key held for over 8 s goes on under a new timestamp (RFC 4733, 2.5.1.3).
        continued = self._held == (*press[:2], (packet.timestamp - _LONGEST_EVENT_SAMPLES) % TIMESTAMPS)
        self._held = None if payload[1] & KEY_END_BIT else press
        if press in self._presses:
            return []
        self._presses.append(press)
        return [] if continued else [KeyPress(KEYS[payload[0]])]
