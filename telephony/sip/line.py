"""One SIP call, inbound or dialled, from its answer to its BYE."""

import asyncio
import contextlib
from collections.abc import AsyncIterator
from dataclasses import dataclass

from aiosipua import Dialog, SipDigestAuth, SipMessage, SipRequest
from aiosipua.dialog import remote_cseq_valid

from telephony.calls import GOODBYE_TAIL_S
from telephony.complaints import complain
from telephony.inbox import Inbox
from telephony.line import Audio, KeyPress
from telephony.rtp.g711 import CODECS
from telephony.rtp.stream import RtpStream
from telephony.sip import messages, sdp
from telephony.sip.headers import uri_in
from telephony.sip.transactions import Outgoing, Transactions
from telephony.udp import Address, host_port

# Long enough for a BYE or a CANCEL to be sent three times.
FAREWELL_S = 2.0


@dataclass(frozen=True, slots=True)
class Path:
    """Where a call's packets go. `contact` is our address as the peer must write it."""

    transactions: Transactions
    peer: Address
    contact: Address
    rtp_host: str
    rtp_ports: tuple[int, int] | None = None


class SipLine:
    def __init__(self, path: Path, dialog: Dialog, number: str, dialled: str = "") -> None:
        self.number, self.dialled = number, dialled
        self.dialog = dialog
        self._path = path
        self._inbox = Inbox()
        self.rtp = RtpStream(self._inbox, path.rtp_host, path.rtp_ports)
        self.media = sdp.LocalMedia((path.contact[0], self.rtp.port))
        self._remote: sdp.RemoteMedia | None = None
        self._answer_in_ack = False
        self._muted = False
        self._ended = False
        self._settled = asyncio.Event()
        self._bye: Outgoing | None = None

    def events(self) -> AsyncIterator[Audio | KeyPress]:
        return self._inbox

    async def play(self, pcm: bytes) -> None:
        await self.rtp.play(pcm)

    async def stop(self) -> float:
        return await self.rtp.stop()

    async def drain(self) -> None:
        await self.rtp.drain()

    async def press(self, keys: str) -> None:
        """Send RFC 4733 keys; return when the last has gone out."""
        await self.rtp.press(keys)

    def mute(self, muted: bool = True) -> None:
        """Send no RTP at all, not even silence, until `mute(False)`."""
        self._muted = muted
        self.rtp.mute(muted or not (self._remote and self._remote.listening))

    async def hang_up(self) -> None:
        if self._ended:
            return
        try:
            if not await self.stop():
                now = asyncio.get_running_loop().time()
                await asyncio.sleep(max(0, self.rtp.last_audio_at + GOODBYE_TAIL_S - now))
        finally:
            self.disconnect()

    def disconnect(self) -> None:
        """Hang up this instant."""
        if not self._ended:
            self.close()
            self._bye = self._path.transactions.request(self.request("BYE"), self._path.peer)

    def close(self) -> None:
        """Free the line without telling the far end."""
        self._ended = True
        self.rtp.close()
        self._inbox.close()
        self._settled.set()

    async def established(self) -> bool:
        """Wait for the ACK of our answer. False if the call ended first."""
        await self._settled.wait()
        return not self._ended

    async def farewell(self, account: SipDigestAuth | None = None) -> None:
        """Give our BYE time to arrive before its socket closes. Some carriers challenge it."""
        if self._bye:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(FAREWELL_S):
                    await self._bye.finished.wait()
                    if asked := messages.credentials(account, self._bye.request, self._bye.response):
                        (bye := self.request("BYE")).set_header(*asked)
                        await self._path.transactions.request(bye, self._path.peer).finished.wait()

    def request(self, method: str) -> SipRequest:
        host, port = self._path.contact
        request = self.dialog.create_request(method, via_host=host, via_port=port)
        if method == "INVITE":
            self._add_contact(request)
        return request

    def follow(self, remote: sdp.RemoteMedia) -> None:
        self._remote = remote
        self.mute(self._muted)
        self.rtp.connect(remote.address, remote.formats, signalling_host=self._path.peer[0])

    def accept(self, request: SipRequest, peer: Address, offer: sdp.RemoteMedia | None) -> None:
        """Say 200 to an INVITE or UPDATE. An INVITE with no offer gets ours, and its ACK answers it."""
        response = messages.response_to(request, 200, self.dialog.local_tag)
        self._add_contact(response)
        if offer:
            messages.attach_sdp(response, self.media.answer(offer))
            self.follow(offer)
        elif request.method == "INVITE":
            self._answer_in_ack = True
            if self._remote:
                messages.attach_sdp(response, self.media.answer(self._remote, "sendrecv"))
            else:
                messages.attach_sdp(response, self.media.offer(list(CODECS.values())))
        if contact := request.get_header("Contact"):
            self.dialog.remote_target = uri_in(contact)
        self._path.transactions.respond(request, response, peer, self._on_no_ack)

    def owns(self, request: SipRequest) -> bool:
        return (request.call_id, messages.to_tag(request), messages.from_tag(request)) == self.dialog.id

    def receive(self, request: SipRequest, peer: Address) -> None:
        reply = self._path.transactions.reply
        if request.method == "ACK":
            self._on_ack(request)
        elif not remote_cseq_valid(self.dialog, request):
            reply(request, 500, peer)
        elif request.method == "BYE":
            reply(request, 200, peer)
            self.close()
        elif self._ended:
            reply(request, 481, peer)
        elif request.method in ("INVITE", "UPDATE"):
            try:
                self.accept(request, peer, sdp.read(request.text) if request.body else None)
            except sdp.Unacceptable:
                complain("sip offer is malformed or has no common codec", address=peer[0])
                reply(request, 488, peer)
        elif request.method == "INFO":
            reply(request, 200, peer)
            # Some phones report each press in both ways.
            if (key := messages.key_in(request)) and not self.rtp.has_brought_keys:
                self._inbox.put(KeyPress(key))
        else:
            reply(request, 200 if request.method == "OPTIONS" else 405, peer)

    def _on_ack(self, ack: SipRequest) -> None:
        if self._answer_in_ack:
            self._answer_in_ack = False
            try:
                self.follow(sdp.read(ack.text))
            except sdp.Unacceptable:
                complain("sip answer is malformed or has no common codec", address=self._path.peer[0])
                self.disconnect()
        self._settled.set()

    def _on_no_ack(self) -> None:
        if not self._ended:
            complain("sip answer was never acknowledged", address=self._path.peer[0])
            self.disconnect()

    def _add_contact(self, message: SipMessage) -> None:
        message.set_header("Contact", f"<sip:trunkcall@{host_port(self._path.contact)}>")
