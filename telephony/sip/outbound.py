"""Places a SIP call."""

import asyncio
import contextlib
from collections.abc import AsyncIterator
from urllib.parse import quote

from aiosipua import Dialog, SipDigestAuth, SipRequest, SipResponse, generate_call_id, generate_tag
from aiosipua.auth import answer_challenge

from config.errors import TrunkcallError
from telephony.rtp.g711 import CODECS
from telephony.sip import messages, sdp
from telephony.sip.line import FAREWELL_S, Path, SipLine
from telephony.sip.transactions import Outgoing, Transactions
from telephony.udp import Address, host_port, local_host_towards, resolve

RING_S = 30.0

_ADVICE = {
    401: "check the user name and password",
    403: "check the user name and password",
    404: "check the number dialled",
    407: "check the user name and password",
    408: "check that something answers SIP at that address",
    488: "offer a codec that it speaks",
}


class CallRefused(TrunkcallError):
    """`status` is the final SIP status, or 408 if none came in time."""

    def __init__(self, status: int) -> None:
        super().__init__(f"The call failed with SIP status {status}: {_ADVICE.get(status, 'try later')}.")
        self.status = status


class _Attempt:
    def __init__(self, peer: Address, number: str, to: str) -> None:
        host = local_host_towards(peer)
        self._peer = peer
        self.transactions = Transactions((host, 0), self._on_request, lambda source: source == peer[0])
        contact = host, self.transactions.port
        dialog = Dialog(
            call_id=generate_call_id("trunkcall"),
            local_tag=generate_tag(),
            local_uri=f"sip:{quote(number or 'anonymous', safe='+')}@{host_port(contact)}",
            remote_uri=f"sip:{quote(to, safe='+*')}@{host_port(peer)}",
        )
        try:
            self.line = SipLine(Path(self.transactions, peer, contact, host), dialog, to)
        except OSError:
            self.transactions.close()
            raise
        self._invite: Outgoing | None = None
        self._answered = False

    async def ring(self, codec: str, account: SipDigestAuth | None) -> None:
        offer = self.line.media.offer([CODECS[codec]])
        response = await self._send_invite(offer)
        status = response.status_code
        if account and status in (401, 407):
            credentials = answer_challenge(account, response, status, "INVITE", self.line.dialog.remote_uri)
            if credentials:
                response = await self._send_invite(offer, credentials)
        if not self._confirm():
            raise CallRefused(response.status_code)
        try:
            self.line.follow(sdp.read(response.text))
        except sdp.Unacceptable:
            raise CallRefused(488) from None

    async def end(self) -> None:
        if not self._answered:
            await self._cancel()
        if self._answered or self._confirm():
            await self.line.hang_up()
            await self.line.farewell()

    async def _send_invite(self, offer: str, credentials: tuple[str, str] | None = None) -> SipResponse:
        request = self.line.request("INVITE")
        messages.attach_sdp(request, offer)
        if credentials:
            request.set_header(*credentials)
        self._invite = self.transactions.request(request, self._peer)
        await self._invite.finished.wait()
        if self._invite.response is None:
            raise CallRefused(408)
        return self._invite.response

    def _confirm(self) -> bool:
        """Acknowledge the answer, if there is one."""
        invite, dialog = self._invite, self.line.dialog
        if not (invite and invite.response and invite.response.status_code < 300):
            return False
        dialog.remote_tag = messages.to_tag(invite.response)
        dialog.remote_target = messages.uri_in(messages.header(invite.response, "Contact"))
        dialog.route_set = invite.response.get_header_values("Record-Route")[::-1]
        ack = self.line.request("ACK")
        dialog.local_cseq = messages.sequence(invite.request)
        ack.set_header("CSeq", f"{dialog.local_cseq} ACK")
        invite.acknowledge(ack)
        self._answered = True
        return True

    async def _cancel(self) -> None:
        if not (invite := self._invite):
            return
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(FAREWELL_S):
                # A CANCEL sent before any response could overtake its INVITE (RFC 3261, 9.1).
                await invite.heard.wait()
                if not invite.finished.is_set():
                    to = messages.header(invite.request, "To")
                    self.transactions.request(messages.sibling(invite.request, "CANCEL", to), self._peer)
                    await invite.finished.wait()

    def _on_request(self, request: SipRequest, peer: Address) -> None:
        # A BYE can be read before the task that awaits the answer has run; it will be repeated.
        if not self._answered:
            return
        if self.line.owns(request):
            self.line.receive(request, peer)
        elif request.method != "ACK":
            self.transactions.reply(request, 481, peer)


@contextlib.asynccontextmanager
async def dial(
    host: str,
    port: int,
    *,
    number: str,
    to: str = "100",
    codec: str = "PCMU",
    username: str | None = None,
    password: str | None = None,
    ring_s: float = RING_S,
) -> AsyncIterator[SipLine]:
    """Ring `to` from `number` (empty to withhold it). Leaving hangs up, or cancels if it still rings."""
    if codec not in CODECS:
        raise ValueError(f"The codec must be {' or '.join(CODECS)}.")
    try:
        attempt = _Attempt(await resolve(host, port), number, to)
    except OSError as error:
        raise TrunkcallError(f"{host} cannot be called ({error.strerror}): check the address.") from None
    try:
        try:
            async with asyncio.timeout(ring_s):
                await attempt.ring(codec, SipDigestAuth(username, password or "") if username else None)
        except TimeoutError:
            raise CallRefused(408) from None
        yield attempt.line
    finally:
        try:
            await attempt.end()
        finally:
            attempt.line.close()
            attempt.transactions.close()
