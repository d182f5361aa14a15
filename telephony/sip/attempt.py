"""The calling side of one SIP call: its INVITE, its challenges, and the ACK, CANCEL or BYE that follow."""

import asyncio
import contextlib
import math
from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import quote

from aiosipua import Dialog, SipDigestAuth, SipRequest, SipResponse, generate_call_id, generate_tag

from telephony.complaints import complain
from telephony.rtp.g711 import Codec
from telephony.sip import messages, sdp
from telephony.sip.headers import uri_in
from telephony.sip.line import FAREWELL_S, Path, SipLine
from telephony.sip.transactions import Outgoing, Transactions
from telephony.udp import Address, host_port, local_host_towards

# A NAT or a firewall forgets an idle UDP flow after as little as 30 s, and would then drop the callee's BYE.
KEEP_OPEN_S = 15.0


@dataclass(frozen=True, slots=True)
class Route:
    """The way out. `silent_s` is how long the far end may stay wholly silent."""

    host: str
    port: int
    account: SipDigestAuth | None
    codecs: Sequence[Codec]
    silent_s: float
    public_host: str | None = None
    rtp_ports: tuple[int, int] | None = None


class Attempt:
    def __init__(self, route: Route, peer: Address, number: str, to: str) -> None:
        host = local_host_towards(peer)
        self.cause: int | None = None
        self._route, self._peer, self._number = route, peer, number
        self._transactions = Transactions((host, 0), self._on_request, lambda source: source == peer[0])
        contact = route.public_host or host, self._transactions.port
        # A carrier knows its customers by its own domain, not by the address that this resolves to.
        domain = host_port((route.host, route.port))
        dialog = Dialog(
            call_id=generate_call_id("trunkcall"),
            local_tag=generate_tag(),
            local_uri=f"sip:{quote(number or 'anonymous', safe='+')}@{domain}",
            remote_uri=f"sip:{quote(to, safe='+*')}@{domain}",
        )
        try:
            self.line = SipLine(Path(self._transactions, peer, contact, host, route.rtp_ports), dialog, to)
        except OSError:
            self._transactions.close()
            raise
        self._invites: list[Outgoing] = []
        self._credentials: dict[str, str] = {}
        self._answered = False
        self._keeping_open = asyncio.get_running_loop().call_later(KEEP_OPEN_S, self._keep_open)

    @property
    def responded(self) -> bool:
        return any(invite.progress or invite.response for invite in self._invites)

    @property
    def rang(self) -> bool:
        return self._answered or any(status > 100 for invite in self._invites for status in invite.progress)

    async def ring(self, ring_s: float) -> int:
        """The final status. Early media is not listened to, as the line is connected only on the answer."""
        try:
            async with asyncio.timeout(ring_s):
                response = await self._invite(ring_s)
                # A proxy and the server behind it may each ask once. Asking again means a wrong password.
                while (asked := self._credentials_for(response)) and asked[0] not in self._credentials:
                    self._credentials.update([asked])
                    response = await self._invite(ring_s)
        except TimeoutError:
            return 408
        if not self._confirm():
            self.cause = messages.q850_cause(response)
            return response.status_code
        # Some gateways describe their media only with the ringing.
        described = [one for one in (response, *self._invites[-1].progress.values()) if one.body]
        try:
            self.line.follow(sdp.read(described[0].text if described else ""))
        except sdp.Unacceptable:
            complain("sip answer is malformed or has no common codec", address=self._peer[0])
            return 488
        return response.status_code

    async def end(self) -> None:
        if not self._answered:
            await self._cancel()
        if self._answered or self._confirm():
            await self.line.hang_up()
            await self.line.farewell(self._route.account)

    def close(self) -> None:
        self._keeping_open.cancel()
        self.line.close()
        self._transactions.close()

    async def _invite(self, ring_s: float) -> SipResponse:
        request = self._authorised("INVITE")
        request.set_header("Allow", messages.ALLOW)
        # The far end then stops the ringing even if this process is killed (RFC 3261, 13.3.1).
        request.set_header("Expires", str(math.ceil(ring_s) + 1))
        if self._number:
            request.set_header("P-Asserted-Identity", f"<{self.line.dialog.local_uri}>")
        messages.attach_sdp(request, self.line.media.offer(self._route.codecs))
        self._invites.append(invite := self._transactions.request(request, self._peer))
        async with asyncio.timeout(self._route.silent_s):
            await invite.heard.wait()
        await invite.finished.wait()
        if invite.response is None:
            raise TimeoutError
        return invite.response

    def _credentials_for(self, response: SipResponse) -> tuple[str, str] | None:
        return messages.credentials(self._route.account, self._invites[-1].request, response)

    def _authorised(self, method: str) -> SipRequest:
        request = self.line.request(method)
        for name, value in self._credentials.items():
            request.set_header(name, value)
        return request

    def _confirm(self) -> bool:
        """Acknowledge the answer, if there is one."""
        invite, dialog = self._invites[-1], self.line.dialog
        if not (invite.response and invite.response.status_code < 300):
            return False
        dialog.remote_tag = messages.to_tag(invite.response)
        dialog.remote_target = uri_in(messages.header(invite.response, "Contact"))
        dialog.route_set = invite.response.get_header_values("Record-Route")[::-1]
        ack = self._authorised("ACK")
        dialog.local_cseq = messages.sequence(invite.request)
        ack.set_header("CSeq", f"{dialog.local_cseq} ACK")
        invite.acknowledge(ack)
        self._answered = True
        return True

    async def _cancel(self) -> None:
        invite = self._invites[-1]
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(FAREWELL_S):
                # A CANCEL sent before any response could overtake its INVITE (RFC 3261, 9.1).
                await invite.heard.wait()
                if not invite.finished.is_set():
                    to = messages.header(invite.request, "To")
                    self._transactions.request(messages.sibling(invite.request, "CANCEL", to), self._peer)
                    await invite.finished.wait()

    def _keep_open(self) -> None:
        self._transactions.ping(self._peer)
        self._keeping_open = asyncio.get_running_loop().call_later(KEEP_OPEN_S, self._keep_open)

    def _on_request(self, request: SipRequest, peer: Address) -> None:
        # A BYE can be read before the task that awaits the answer has run; it will be repeated.
        if not self._answered:
            return
        if self.line.owns(request):
            self.line.receive(request, peer)
        elif request.method != "ACK":
            self._transactions.reply(request, 481, peer)
