"""SIP transactions over UDP (RFC 3261, section 17): each message is repeated until it has had its effect.

aiosipua's user agents are not used: they take a repeated INVITE for a new call, never repeat their own,
and leave a failed one unacknowledged.
"""

import asyncio
from collections import OrderedDict
from collections.abc import Callable
from functools import partial

from aiosipua import SipMessage, SipRequest, SipResponse
from aiosipua.headers import parse_via

from telephony.complaints import complain
from telephony.sip import headers, messages
from telephony.udp import Address, UdpSocket

FIRST_REPEAT_S = 0.5
LONGEST_REPEAT_S = 4.0
TRANSACTION_S = 32.0
REMEMBERED_RESPONSES = 4096
MAX_MESSAGE_BYTES = 16384

_Key = tuple[str | None, str | None, int, str]


def _key(message: SipMessage, method: str) -> _Key:
    branch = parse_via(messages.header(message, "Via")).branch
    return message.call_id, branch, messages.sequence(message), method


class _Repeater:
    def __init__(self, send: Callable[[], None], give_up: Callable[[], object]) -> None:
        self._send = send
        self._loop = asyncio.get_running_loop()
        self._expiry = self._loop.call_later(TRANSACTION_S, give_up)
        self._repeat(FIRST_REPEAT_S)

    def _repeat(self, wait_s: float) -> None:
        self._send()
        self._timer = self._loop.call_later(wait_s, self._repeat, min(2 * wait_s, LONGEST_REPEAT_S))

    def stop(self) -> None:
        self._timer.cancel()
        self._expiry.cancel()


class Outgoing:
    """A request of ours. `finished` with no `response` means that nobody answered."""

    def __init__(self, request: SipRequest, send: Callable[[bytes], None], forget: Callable[[], object]):
        self.request = request
        self.response: SipResponse | None = None
        self.progress: dict[int, SipResponse] = {}
        self.heard = asyncio.Event()
        self.finished = asyncio.Event()
        self._send = send
        self._forget = forget
        self._ack: bytes | None = None
        self._repeater = _Repeater(partial(send, bytes(request)), self.close)

    def acknowledge(self, ack: SipRequest) -> None:
        """Send the ACK, now and whenever the final response is repeated."""
        self._ack = bytes(ack)
        self._send(self._ack)

    def receive(self, response: SipResponse) -> None:
        self.heard.set()
        invite = self.request.method == "INVITE"
        if invite:
            self._repeater.stop()
        if response.status_code < 200:
            self.progress[response.status_code] = response
            return
        if self.response is None:
            self.response = response
            self.finished.set()
        if not invite:
            self.close()
        elif self._ack:
            self._send(self._ack)
        elif response.status_code >= 300:
            self.acknowledge(messages.sibling(self.request, "ACK", messages.header(response, "To")))

    def close(self) -> None:
        self._repeater.stop()
        self._forget()
        self.heard.set()
        self.finished.set()


class Transactions:
    """Hands each new request to `on_request` once, which must respond before it returns (except to ACK)."""

    def __init__(
        self,
        local: Address,
        on_request: Callable[[SipRequest, Address], None],
        admits: Callable[[str], bool],
    ) -> None:
        self._on_request = on_request
        self._admits = admits
        self._outgoing: dict[_Key, Outgoing] = {}
        self._responses: OrderedDict[_Key, bytes] = OrderedDict()
        self._unacknowledged: dict[tuple[str | None, int], _Repeater] = {}
        self._udp = UdpSocket(local, self._on_packet, MAX_MESSAGE_BYTES + 1)
        self.port = self._udp.port

    def request(self, request: SipRequest, peer: Address) -> Outgoing:
        key = _key(request, request.method)
        send, forget = partial(self._udp.send, peer=peer), partial(self._outgoing.pop, key, None)
        self._outgoing[key] = outgoing = Outgoing(request, send, forget)
        return outgoing

    def respond(
        self,
        request: SipRequest,
        response: SipResponse,
        peer: Address,
        on_no_ack: Callable[[], None] = lambda: None,
    ) -> None:
        data = self._responses[_key(request, request.method)] = bytes(response)
        if len(self._responses) > REMEMBERED_RESPONSES:
            self._responses.popitem(last=False)
        # With no provisional response, the caller repeats its INVITE until our refusal gets through. So a
        # flood of them leaves no timers behind (RFC 3261, 8.2.7).
        if request.method != "INVITE" or response.status_code >= 300:
            self._udp.send(data, peer)
            return
        key = request.call_id, messages.sequence(request)

        def give_up() -> None:
            self._unacknowledged.pop(key).stop()
            on_no_ack()

        if key in self._unacknowledged:
            self._udp.send(data, peer)
        else:
            self._unacknowledged[key] = _Repeater(partial(self._udp.send, data, peer), give_up)

    def reply(self, request: SipRequest, status: int, peer: Address) -> None:
        self.respond(request, messages.response_to(request, status), peer)

    def ping(self, peer: Address) -> None:
        """Blank lines, which every SIP server ignores."""
        self._udp.send(b"\r\n\r\n", peer)

    def close(self) -> None:
        for outgoing in list(self._outgoing.values()):
            outgoing.close()
        while self._unacknowledged:
            self._unacknowledged.popitem()[1].stop()
        self._udp.close()

    def _on_packet(self, data: bytes, source: Address) -> None:
        # Blank lines or zeros only keep a NAT open.
        if not (self._admits(source[0]) and data.strip(b"\r\n \0")):
            return
        message = messages.parse(data) if len(data) <= MAX_MESSAGE_BYTES else None
        if not (is_sound := message is not None and messages.is_sound(message)):
            complain("malformed sip ignored", address=source[0])
        if isinstance(message, SipRequest):
            hops = message.get_header_values("Via")  # the message's own list, which responses copy
            peer, hops[0] = headers.reply_address(hops[0], source), headers.stamped(hops[0], source)
            if is_sound:
                self._on_sound_request(message, peer)
            elif message.method != "ACK":
                self._udp.send(bytes(messages.response_to(message, 400)), peer)
        elif message and is_sound:
            method = cseq.method if (cseq := message.cseq) else ""
            if outgoing := self._outgoing.get(_key(message, method)):
                outgoing.receive(message)

    def _on_sound_request(self, request: SipRequest, peer: Address) -> None:
        if request.method == "ACK":
            if repeater := self._unacknowledged.pop((request.call_id, messages.sequence(request)), None):
                repeater.stop()
                self._on_request(request, peer)
        elif response := self._responses.get(_key(request, request.method)):
            self._udp.send(response, peer)
        elif request.method == "CANCEL":
            # Every INVITE gets its final response at once, so a CANCEL always comes too late to
            # change it. The caller sees the 200 and sends BYE (RFC 3261, 9.2 and 15).
            self.reply(request, 200 if _key(request, "INVITE") in self._responses else 481, peer)
        else:
            self._on_request(request, peer)
