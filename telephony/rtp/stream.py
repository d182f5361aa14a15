"""The socket and timers that drive one call's `Sender` and `Receiver`."""

import asyncio
import errno
import random
from collections.abc import Callable

from telephony.complaints import complain
from telephony.inbox import Inbox
from telephony.rtp.formats import Formats
from telephony.rtp.g711 import PCMU
from telephony.rtp.intake import MAX_PACKET_BYTES, Allowance, is_control, read
from telephony.rtp.receiver import Receiver
from telephony.rtp.sender import Sender
from telephony.udp import Address, UdpSocket

# How long the current source must have been quiet before another port of the peer may take its place.
RELATCH_S = 1.0


def _bind(host: str, ports: tuple[int, int] | None, on_packet: Callable[[bytes, Address], None]) -> UdpSocket:
    """RTP takes an even port; the peer sends RTCP to the odd one above it."""
    if ports is None:
        while (udp := UdpSocket((host, 0), on_packet, MAX_PACKET_BYTES + 1)).port % 2:
            udp.close()
        return udp
    even = range(ports[0] + ports[0] % 2, ports[1] + 1, 2)
    # A random start keeps the stragglers of one call out of the next.
    start = random.randrange(len(even))
    for index in range(len(even)):
        try:
            return UdpSocket((host, even[start - index]), on_packet, MAX_PACKET_BYTES + 1)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise
    raise OSError(errno.EADDRINUSE, "Every port of TRUNKCALL_RTP_PORTS is in use")


class RtpStream:
    """Neither sends nor accepts anything until `connect`."""

    def __init__(self, inbox: Inbox, host: str, ports: tuple[int, int] | None = None) -> None:
        self._loop = asyncio.get_running_loop()
        self._inbox = inbox
        formats = Formats(PCMU, PCMU.payload_type)
        self._sender = Sender(formats)
        self._receiver = Receiver(formats)
        self._peer: Address | None = None
        self._hosts: set[str] = set()
        self._source: Address | None = None
        self._destination: Address | None = None
        self._heard_at = 0.0
        self._allowance = Allowance()
        self._send_timer: asyncio.TimerHandle | None = None
        self._gap_timer: asyncio.TimerHandle | None = None
        self._drained = asyncio.Event()
        self._keys_sent = asyncio.Event()
        self._closed = False
        self._udp = _bind(host, ports, self._on_packet)
        self.port = self._udp.port

    @property
    def last_audio_at(self) -> float:
        """When the latest frame given to `play` went out, on the event loop's clock."""
        return self._sender.last_audio_at

    @property
    def has_brought_keys(self) -> bool:
        return self._receiver.has_heard_keys

    def connect(self, peer: Address, formats: Formats, *, signalling_host: str) -> None:
        """Start, or follow a change. Behind NAT, audio comes from the signalling host, not from `peer`."""
        if self._closed:
            return
        self._sender.formats = self._receiver.formats = formats
        if peer != self._peer:
            self._peer = self._destination = peer
            self._hosts = {peer[0], signalling_host}
            self._source = None
        if self._send_timer is None:
            self._sender.start(self._loop.time())
            self._schedule()

    def mute(self, muted: bool) -> None:
        """While muted nothing is sent, and queued audio runs out unheard."""
        self._sender.muted = muted

    async def play(self, pcm: bytes) -> None:
        if self._closed:
            return
        due, now = self._sender.due, self._loop.time()
        self._sender.play(pcm, now)
        if self._send_timer and self._sender.due < due:
            self._send_timer.cancel()
            self._tick()

    async def stop(self) -> float:
        self._drained.set()
        return self._sender.stop()

    async def drain(self) -> None:
        if self._sender.has_audio and not self._closed:
            self._drained.clear()
            await self._drained.wait()

    async def press(self, keys: str) -> None:
        if keys and not self._closed:
            self._sender.press(keys)
            self._keys_sent.clear()
            await self._keys_sent.wait()

    def transmit(self, packet: bytes) -> None:
        if self._destination:
            self._udp.send(packet, self._destination)

    def close(self) -> None:
        """What is still queued stays so, for `stop` to report as unheard."""
        self._closed = True
        for timer in (self._send_timer, self._gap_timer):
            if timer:
                timer.cancel()
        self._udp.close()
        for event in self._receiver.expire(float("inf")):
            self._inbox.put(event)
        self._drained.set()
        self._keys_sent.set()

    def _schedule(self) -> None:
        self._send_timer = self._loop.call_at(self._sender.due, self._tick)

    def _tick(self) -> None:
        for packet in self._sender.tick(self._loop.time()):
            self.transmit(packet)
        if not self._sender.has_audio:
            self._drained.set()
        if not self._sender.has_keys:
            self._keys_sent.set()
        self._schedule()

    def _on_packet(self, data: bytes, source: Address) -> None:
        now = self._loop.time()
        if self._peer is None or is_control(data):
            return
        if (packet := read(data, self._receiver.formats)) is None:
            complain("malformed rtp ignored", address=source[0])
        elif source != self._source and not self._latch(source, now):
            complain("rtp from an unexpected source ignored", address=source[0])
        elif not self._allowance.admits(packet, now):
            complain("rtp faster than speech ignored", address=source[0])
        else:
            self._heard_at = now
            for event in self._receiver.receive(packet, now):
                self._inbox.put(event)
            self._watch_gap()

    def _latch(self, source: Address, now: float) -> bool:
        vacant = self._source is None or now - self._heard_at > RELATCH_S
        if source != self._peer and not (vacant and source[0] in self._hosts):
            return False
        self._source = source
        self._destination = self._peer if self._peer and source[0] == self._peer[0] else source
        return True

    def _watch_gap(self) -> None:
        if self._gap_timer is None and (deadline := self._receiver.deadline) is not None:
            self._gap_timer = self._loop.call_at(deadline, self._on_gap, deadline)

    def _on_gap(self, deadline: float) -> None:
        self._gap_timer = None
        for event in self._receiver.expire(deadline):
            self._inbox.put(event)
        self._watch_gap()
